### Model-made. No native speaker has read it.

pack = A Estrada para o Mar
    .description = Um dragão espantou seus monstros para o interior. Siga o rastro deles, da sua horta até o porto.
    .opening = Certa noite, um dragão veio do mar, e desde então nenhum barco ousa deixar o porto.

        Os monstros dele fugiram para o interior: pela fundição, pelas areias e pela neve.

        Hoje eles amanheceram nos seus repolhos. Você pega suas bombas e toma a estrada para o mar.
    .ending = O dragão foge voando sobre as ondas, e os barcos voltam ao mar.

        Você vai para casa cuidar da horta.
    .world-1 = Horta dos Repolhos
    .world-2 = Serra Gelada
    .world-3 = Areias Esquecidas
    .world-4 = Fundição Fumacenta
    .world-5 = Porto do Dragão
    .world-6 = Ilha do Tesouro

level-assembly-line = Linha de Montagem
    .description = A fábrica faz bombas e as manda pela linha já acesas.
    .hint = Cruze as esteiras entre as bombas e pise nos três botões.
    .say-1 = As esteiras levam você e as bombas. No fim, há um buraco.
    .say-10 = Era o alarme. Cães nas passarelas!
    .say-11 = Mais cães. Atraia-os para uma esteira quando passar uma bomba.

level-beetle-drive = Corrida de Besouros
    .description = Besouros correm em volta dos fortes de neve em três baterias, cada vez mais rápidas.
    .hint = O besouro segue a parede à esquerda dele, então você sabe por onde vai passar.
    .say-1 = Deixe uma bomba na pista e assista de um recuo.
    .say-2 = Segunda bateria!
    .say-3 = A final! A casca do campeão exige duas explosões.

level-blob-king = O Rei Gosma
    .description = O rei das gosmas reúne a corte no gramado.
    .hint = Saia da marca e ataque enquanto ele estiver tonto.

level-boarding-party = Abordagem
    .description = Dois navios piratas encostaram no seu, e as duas tripulações querem tomá-lo.
    .hint = Fique sobre uma bomba e aperte de novo para arremessá-la sobre a água.
    .say-1 = Estão armando os canhões. Olho no convés!

level-buried-city = A Cidade Soterrada
    .description = A areia invade as ruas atrás de você, e o portão da cidade está trancado.
    .hint = Como fantasma, você atravessa caixas, e os fogos-fátuos também. Ache a chave e fuja da areia.
    .say-2 = O portão da cidade está aberto.
    .say-4 = A areia vem aí. Não fique para trás!

level-cabbage-patch = Canteiro de Repolhos
    .description = As gosmas invadiram as verduras, e algumas se escondem debaixo delas.
    .hint = Nunca toque em uma gosma: deixe uma bomba no caminho dela.
    .say-1 = A saída abre quando as gosmas acabarem. Veja bem em que repolho mexe.
    .say-2 = Tinha algo debaixo desse.
    .say-3 = Tinha algo debaixo desse.
    .say-4 = Tinha algo debaixo desse.
    .say-5 = Mais duas brotam da terra.

level-curling = Curling
    .description = Três alvos no fim de três pistas, e duas delas fazem curva.
    .hint = Solte uma bomba no começo da pista, recue e esbarre nela.
    .say-1 = Chute uma bomba em cada pista. Cada alvo abre um portão, e as setas desviam a bomba.
    .say-2 = Na mosca!
    .say-3 = Que curva!
    .say-4 = Contornou a defesa e entrou!

level-daisy-chain = Efeito Dominó
    .description = Uma bomba no lugar certo limpa um canteiro inteiro.
    .hint = A explosão detona barris e outras bombas, então fique bem fora da linha.
    .say-1 = Explosões cruzam a água. Acerte o alvo antes de terminar os canteiros.

level-first-steps = Primeiros Passos
    .description = Algo andou pela horta, e o rastro passa pelo lago.
    .hint = Siga as placas até a saída. Pare em uma para ler.
    .say-1 = Vire um pouco antes de uma abertura e você desliza para dentro dela.
    .say-2 = Solte uma bomba ao lado da caixa e dobre uma esquina.
    .say-3 = As caixas podem esconder coisas que deixam você mais forte.
    .say-4 = Toda fase esconde uma joia. Olhe a ilha antes de ir.

level-first-to-the-tomb = Corrida à Tumba
    .description = Mais alguém tem um mapa da tumba.
    .hint = Chegue à saída antes do seu rival. Todo desvio é um risco.

level-garden-gates = Portões do Jardim
    .description = Um labirinto de cercas vivas com dois portões trancados, e o jardineiro perdeu as chaves.
    .hint = A chave abre o portão com fechadura da mesma cor.
    .say-2 = Vale olhar os becos sem saída: é lá que as coisas se perdem.
    .say-3 = O primeiro portão se abre.
    .say-4 = E o segundo também.

level-long-pier = O Longo Píer
    .description = Três trechos só de tábuas, e em cada um algo vem correndo.
    .hint = Solte uma bomba e aperte de novo para pôr uma fileira inteira à sua frente.
    .say-1 = Uma fileira de bombas cobre uma passarela inteira. Passe para a outra.
    .say-2 = Lobos do mar no segundo trecho! Cada um exige duas explosões.
    .say-3 = O último trecho. O dragão está bombardeando!

level-low-tide = Maré Baixa
    .description = Cada comporta seca mais um banco de areia e revela o que vive nele.
    .hint = Explosões cruzam a água, e tiros também. Acerte os alvos para abrir as comportas.
    .say-1 = A roda de cada comporta fica em uma rocha. Acerte-a da margem.
    .say-3 = A água baixa, e lá vêm eles.
    .say-5 = Mais um banco de areia seca.
    .say-7 = Maré baixa. O caminho está aberto.

level-night-watch = Ronda Noturna
    .description = Luzes apagadas, cães soltos e três relógios de ponto para bater.
    .hint = Suas bombas esperam o botão de item. A explosão ilumina o escuro ao redor.
    .say-1 = Pise no botão de cada um dos outros três cantos. Deixe uma bomba para os cães.
    .say-2 = Depósito: tudo calmo.
    .say-3 = Escritório: tudo calmo.
    .say-4 = Caldeiras: algo está acordado.

level-old-wells = Os Velhos Poços
    .description = Pátios fechados, ligados por poços. Dois guardam as chaves da saída.
    .hint = Entre em um poço e você sai no próximo da mesma cor.
    .say-1 = Cada poço leva ao próximo da mesma cor, e o último volta ao primeiro.
    .say-4 = Dá para ouvir água pingando.

level-pipeworks = A Tubulação
    .description = A pressão está subindo, e as juntas estouram uma após a outra.
    .hint = Abra as duas válvulas e passe por cada junta logo depois do estouro.
    .say-3 = Uma válvula se abre.
    .say-5 = Algo está saindo dos canos.
    .say-9 = Uma válvula se abre e despeja dois cães.

level-potting-shed = O Galpão da Horta
    .description = O galpão está cheio de coisas que adiantam o serviço.
    .hint = Quanto mais você limpa, mais armários se abrem.
    .say-1 = Faça a faxina, e os três armários se abrem, um a um.
    .say-2 = Um cofre exige duas explosões.
    .say-3 = O primeiro armário se abre: mais bombas.
    .say-4 = O segundo armário se abre: mais alcance.
    .say-5 = Um ovo! O comilão dele come caixas quando você aperta o botão de item.
    .say-6 = A parede acima desta placa parece oca. Uma explosão pode derrubá-la.
    .say-7 = A parede cede.

level-powder-train = Rastilho de Pólvora
    .description = Trabalho para um turno inteiro, a menos que os barris o façam por você.
    .hint = Cada fila de barris pede uma bomba e um lugar seguro para assistir.
    .say-1 = Entrega atrasada, lá por onde você entrou. Os cães de guarda estão soltos.

level-restless-tomb = A Tumba Inquieta
    .description = As urnas não protegem você do que dorme nelas.
    .hint = Pegue as duas chaves e quebre o mínimo de urnas.
    .say-1 = Os fogos-fátuos atravessam urnas. A cada cinco urnas quebradas, mais um acorda.
    .say-4 = Algo se mexe.
    .say-6 = A tumba está acordando.
    .say-9 = Agora nada mais dorme aqui.

level-scrap-eaters = Papa-Sucata
    .description = Os bocões engolem tudo que tem pavio, e vêm quando o sino toca.
    .hint = O bocão para para mastigar: dê uma bomba a ele e solte outra perto.
    .say-1 = O botão toca o sino do jantar. Exploda um barril enquanto eles comem.
    .say-2 = O jantar está servido.
    .say-3 = Lá vem a mãe deles, que exige duas explosões, e os cães querem as sobras.

level-sea-fog = Nevoeiro
    .description = Nenhum barco sai nesta névoa sem os dois faróis do porto acesos.
    .hint = Exploda os dois alvos para acender os faróis. As chamas mostram o que a névoa esconde.
    .say-2 = Um farol brilha na névoa.
    .say-4 = Um farol brilha na névoa.

level-sentries = As Sentinelas
    .description = Guardas de pedra vigiam cada corredor do templo, e não é qualquer bomba que os tira dali.
    .hint = Deixe a torreta atirar e cruze enquanto ela esfria. Uma bomba bloqueia o tiro.
    .say-1 = Pise nos dois botões. A torreta carrega por um segundo antes de atirar.

level-snowball-fight = O Yeti
    .description = Ele guarda a passagem, do meio de um lago congelado.
    .hint = Ache uma brecha entre as estalactites, e cuidado com o gelo.

level-stone-ram = O Carneiro de Pedra
    .description = Há mil anos ele guarda o longo salão da tumba.
    .hint = Saia da frente dele e ataque onde ele parar. Os portais cruzam o salão.

level-the-drake = O Dragão
    .description = Na ponta do quebra-mar, ele espera.
    .hint = Fique entre as linhas de fogo e ataque quando ele pousar para descansar.

level-the-foreman = O Esmagador
    .description = O capataz da fábrica é uma prensa a vapor, e você é a próxima peça.
    .hint = Saia da faixa marcada, e não deixe a esteira levar você de volta.

level-the-hoard = O Tesouro
    .description = Tudo que o dragão já roubou está dentro do vulcão, e velhos inimigos dormem em cima.
    .hint = Vença os porteiros e encha os bolsos. A chave acorda cinco velhos inimigos.
    .say-1 = A sala do tesouro está aberta. Encha os bolsos antes de tocar na chave.
    .say-3 = Pega ladrão! O Rei Gosma acorda, e a corte também.
    .say-5 = Vento frio em um vulcão? O Yeti trouxe a matilha.
    .say-7 = O Carneiro de Pedra raspa o chão, entre suas sentinelas.
    .say-9 = O Esmagador bate o ponto, e os bocões querem jantar.
    .say-11 = O dragão chegou em casa e já contou o ouro.
    .say-13 = O vulcão entrou em erupção! Corra para a direita e saia, ou para a esquerda por uma última joia.

level-the-pack = A Matilha
    .description = A chave fica depois dos canis, e os cães têm sono leve.
    .hint = Pegar a chave solta a matilha, então abra antes o caminho de volta.
    .say-1 = O cão segue você: leve-o até uma bomba. O corredor do ovo dispara quando você aperta o botão de item.
    .say-3 = Os canis estão abertos. Corra!

level-thin-ice = Gelo Fino
    .description = Três lagos congelados, e o botão de cada portão fica onde o gelo é mais fino.
    .hint = No gelo, você desliza até mudar de direção ou bater em algo.
    .say-1 = O botão abre o portão com o mesmo símbolo. E também racha o gelo.
    .say-3 = Crec! Algo está subindo.
    .say-5 = Crec!
    .say-7 = Crec! Corra para a margem.

level-warehouse = O Armazém
    .description = Carga até o teto e clandestinos por todo lado.
    .hint = Com perfuração, a explosão atravessa uma fila inteira de caixas.

level-whiteout = Nevasca
    .description = A tempestade chegou. Ache a chave da cabana antes que a neve feche os caminhos.
    .hint = Você só enxerga alguns passos. Neve e granizo caem nas marcas.
    .say-2 = A chave da cabana!
    .say-4 = O vento aumenta, e a neve começa a se acumular.
    .say-6 = Granizo! Fique fora da linha dele.
