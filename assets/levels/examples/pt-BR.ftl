### Model-made. No native speaker has read it.

pack = Exemplos
    .description = Doze níveis curtos, cada um com uma ideia para copiar. Os arquivos explicam como se faz.

level-bomb-rain = Chuva de Bombas
    .description = As paredes não fecham. Em vez disso, chovem bombas, cada vez mais.
    .say-1 = Parece que vai chover.

level-dark-maze = No Escuro
    .description = Você conhece a planta do labirinto, mas não o que há nele. As explosões iluminam o caminho.

level-deathmatch = Mata-Mata
    .description = Todos voltam, e vence quem fizer cinco nocautes primeiro.

level-hold-out = Um Minuto
    .description = Os monstros não param de vir. Resista até o minuto acabar.
    .say-2 = Já foi metade, e lá vêm os cães.

level-keys-and-doors = Chaves e Portas
    .description = Duas chaves, um botão e um alvo, e cada um abre um portão.
    .say-3 = Três portões se abrem.
    .say-4 = A saída está aberta.

level-one-against-three = Um Contra Três
    .description = Eles são um time, mas você tem armas melhores.

level-regrowth = Mato Teimoso
    .description = A cerca viva do meio cresce de novo, e brota mato por toda parte.

level-three-bombs = Três Bombas
    .description = Um quebra-cabeça: oito caixas, três bombas suas e duas já acesas.
    .hint = Chute as bombas acesas para onde forem mais úteis.

level-tough-monster = Osso Duro de Roer
    .description = Um besouro veloz, que exige três explosões e deixa uma joia.

level-tutorial = Um Tutorial
    .description = As placas ensinam uma coisa de cada vez.
    .say-1 = Vá até uma placa para ler.
    .say-2 = Solte uma bomba ao lado da caixa e dobre uma esquina.
    .say-3 = Os itens deixam você mais forte. Este aumenta o alcance.
    .say-4 = Exploda a gosma, e o portão se abre.
    .say-5 = Muito bem. Agora, para a saída.

level-two-hit-blocks = Blocos Reforçados
    .description = Um cofre exige duas explosões: a primeira deixa uma caixa.

level-waves = Ondas
    .description = Cada onda vem quando a anterior é vencida.
    .say-1 = Segunda onda!
    .say-2 = Última onda!
