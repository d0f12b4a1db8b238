### Model-made. No native speaker has read it.

level-brawl = Pancadaria
    .description = Ninguém fica fora por muito tempo. Faça mais nocautes em dois minutos.

level-bubbles = Bolhas
    .description = Dois contra dois. A explosão prende você em uma bolha, que um aliado pode abrir e um rival, estourar.

level-canvas = Aquarela
    .description = Toda explosão pinta o piso. Tenha a maior área da sua cor no fim do tempo.

level-chain = Reação em Cadeia
    .description = Muitas bombas de longo alcance: uma faísca detona meio mapa.

level-classic = Clássico
    .description = A grade de pilares, lotada de caixas.

level-crossfire = Fogo Cruzado
    .description = Dois contra dois, com água no meio. Vence o time que fizer seis nocautes.

level-crowd = Multidão
    .description = Oito jogadores e pouco espaço.

level-duel = Duelo
    .description = Um contra um em um mapa pequeno, armados desde o início.

level-factory = Fábrica
    .description = Uma esteira dá a volta no mapa. Solte uma bomba nela, e ela explode em outro lugar.

level-fortress = Fortaleza
    .description = Um mapa desenhado, com os melhores itens atrás das paredes mais grossas.

level-gallery = Galeria
    .description = Pistas longas e explosões curtas. Aperte de novo sobre sua bomba para enfileirar as outras.

level-haunt = Jardim Assombrado
    .description = Todos são fantasmas e atravessam caixas. Esconda-se em uma, mas não quando ela queimar.

level-islands = Ilhas
    .description = As explosões cruzam a água, você não. Fique sobre sua bomba e aperte de novo para arremessá-la.

level-jumble = Bagunça
    .description = A cada rodada, uma nova mistura de gelo, esteiras, portais, lagos e barris, com todos os itens e maldições.

level-labyrinth = Grande Labirinto
    .description = Um labirinto enorme com poucos atalhos, e sempre um beco sem saída por perto.

level-last-stand = Última Trincheira
    .description = Resistam juntos por noventa segundos. Alguém tem que sobrar.

level-maze = Labirinto
    .description = Um labirinto com atalhos de sobra. Abra caminho, arme-se e encurrale os outros.

level-paint-shop = Sala de Pintura
    .description = Dois contra dois. Mande bombas pela esteira para pintar pelas costas deles.

level-pinball = Pinball
    .description = Bombas chutadas quicam no que encontram, e as setas as fazem dobrar esquinas.

level-powder = Paiol
    .description = Uma em cada três caixas é um barril, e uma explosão pode detonar todos. Aqui os escudos se acumulam.

level-rink = Pista de Gelo
    .description = Solte no gelo e você segue deslizando. Todos podem chutar, então cuidado com os discos.

level-rodeo = Rodeio
    .description = Choque uma montaria: ela leva um golpe por você, e o botão de item faz o truque dela.

level-royal-maze = Labirinto Real
    .description = Corra com a coroa entre as cercas vivas e torça para dar em algum lugar.

level-temple = Templo dos Portais
    .description = Cada portal leva ao seu par do outro lado do templo. As explosões não vão atrás de você.

level-throne-room = Sala do Trono
    .description = Abra caminho até a coroa e fique com ela. Quem a usa não tem bombas, e qualquer golpe a derruba.
