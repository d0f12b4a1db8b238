### Model-made. No native speaker has read it.

level-ambush = Emboscada
    .hint = Quando o último monstro cai, vêm outros.
    .say-1 = É uma cilada!

level-barrage = Bombardeio
    .hint = Caem bombas nas marcas vermelhas. Não pare.

level-dark = Apagão
    .hint = Você só vê o que está perto e o que a explosão ilumina.

level-first = Rumo ao Fundo
    .hint = Seu escudo leva um golpe. O golpe seguinte encerra a descida.

level-hunt = Caçada
    .hint = Deixe a bomba aonde o monstro vai, não onde ele está.

level-maze = Labirinto
    .hint = Ache a saída. Uma joia vale o desvio.

level-powder = Sala da Pólvora
    .hint = Um barril detona o outro.

level-siege = Cerco
    .hint = Eles não param de vir. Resista por meio minuto.

level-stable = Estábulo
    .hint = Há ovos neste andar. A montaria leva um golpe por você.

level-vault = Caixa-Forte
    .hint = Uma chave abre o primeiro portão, e uma explosão no alvo, o segundo.
    .say-2 = A saída está aberta.
