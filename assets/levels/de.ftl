### Model-made. No native speaker has read it.

level-brawl = Rauferei
    .description = Niemand bleibt lange draußen. Erziele in zwei Minuten die meisten K. o.

level-bubbles = Blasen
    .description = Zwei gegen zwei. Explosionen fangen dich in einer Blase. Dein Team kann sie öffnen, ein Gegner lässt sie platzen.

level-canvas = Leinwand
    .description = Jede Explosion färbt den Boden. Wer am Ende die meisten Felder hat, gewinnt.

level-chain = Kettenreaktion
    .description = Viele Bomben mit großer Reichweite: Ein Funke sprengt die halbe Karte.

level-classic = Klassisch
    .description = Das Säulenraster, randvoll mit Kisten.

level-crossfire = Kreuzfeuer
    .description = Zwei gegen zwei, übers Wasser. Das erste Team mit sechs K. o. gewinnt.

level-crowd = Gedränge
    .description = Acht Spieler und wenig Platz.

level-duel = Duell
    .description = Eins gegen eins auf kleiner Karte, von Anfang an bewaffnet.

level-factory = Fabrik
    .description = Ein Fließband läuft durch die Halle. Leg eine Bombe darauf, und sie geht woanders hoch.

level-fortress = Festung
    .description = Eine gezeichnete Karte mit den besten Items hinter den dicksten Mauern.

level-gallery = Galerie
    .description = Lange Gänge, kurze Explosionen. Drück auf deiner Bombe noch mal, um den Rest als Reihe zu legen.

level-haunt = Spukhecken
    .description = Alle sind Geister und laufen durch Kisten. Versteck dich in einer, aber nicht, wenn sie brennt.

level-islands = Inseln
    .description = Explosionen kommen übers Wasser, du nicht. Drück auf deiner Bombe noch mal, um sie hinüberzuwerfen.

level-jumble = Kuddelmuddel
    .description = Jede Runde ein neuer Mix aus Eis, Fließbändern, Portalen, Teichen und Fässern, mit allen Items und Flüchen.

level-labyrinth = Irrgarten
    .description = Ein großes Labyrinth mit wenigen Rundwegen. Die nächste Sackgasse ist nie weit.

level-last-stand = Letztes Gefecht
    .description = Haltet gemeinsam neunzig Sekunden durch. Einer von euch muss überleben.

level-maze = Labyrinth
    .description = Ein Labyrinth mit genug Rundwegen. Spreng dich frei, rüste auf und treib die anderen in die Enge.

level-paint-shop = Lackiererei
    .description = Zwei gegen zwei. Schick Bomben übers Fließband und färbe hinter dem Rücken der Gegner.

level-pinball = Flipper
    .description = Gekickte Bomben prallen von allem ab, und die Pfeile lenken sie um die Ecke.

level-powder = Pulverlager
    .description = Jede dritte Kiste ist ein Fass, und eine Explosion kann alle zünden. Schilde sind hier stapelbar.

level-rink = Eisbahn
    .description = Lass auf dem Eis los, und du rutschst weiter. Alle können kicken, also Vorsicht vor den Pucks.

level-rodeo = Rodeo
    .description = Hol dir ein Reittier: Es fängt einen Treffer ab und zeigt per Item-Taste seinen Trick.

level-royal-maze = Schlossgarten
    .description = Lauf mit der Krone durch die Hecken und hoffe, dass sie irgendwohin führen.

level-temple = Portaltempel
    .description = Jedes Portal führt zum Gegenstück auf der anderen Seite. Explosionen können dir nicht folgen.

level-throne-room = Thronsaal
    .description = Spreng dich zur Krone durch und behalte sie. Wer sie trägt, hat keine Bomben und verliert sie bei jedem Treffer.
