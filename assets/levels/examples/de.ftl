### Model-made. No native speaker has read it.

pack = Beispiele
    .description = Zwölf kurze Level, jedes mit einer Idee zum Abgucken. In den Dateien steht, wie es geht.

level-bomb-rain = Bombenregen
    .description = Keine Mauern rücken näher. Dafür regnet es Bomben, immer heftiger.
    .say-1 = Sieht nach Regen aus.

level-dark-maze = Im Dunkeln
    .description = Du kennst den Plan des Labyrinths, aber nicht, was darin ist. Explosionen machen Licht.

level-deathmatch = Deathmatch
    .description = Alle kommen zurück, und wer zuerst fünf K. o. hat, gewinnt.

level-hold-out = Eine Minute
    .description = Es kommen immer mehr Monster. Überlebe, bis die Minute um ist.
    .say-2 = Halbzeit, und da kommen die Hunde.

level-keys-and-doors = Schlüssel und Türen
    .description = Zwei Schlüssel, ein Schalter und eine Zielscheibe öffnen je ein Tor.
    .say-3 = Drei Tore öffnen sich.
    .say-4 = Der Weg hinaus ist frei.

level-one-against-three = Einer gegen drei
    .description = Sie sind ein Team, und du bist besser bewaffnet.

level-regrowth = Wildwuchs
    .description = Die Hecke in der Mitte wächst nach, und überall sprießt Unkraut.

level-three-bombs = Drei Bomben
    .description = Ein Rätsel: acht Kisten, drei eigene Bomben und zwei, die schon scharf sind.
    .hint = Kick die scharfen Bomben dahin, wo sie am meisten bringen.

level-tough-monster = Ein harter Brocken
    .description = Ein flinker Käfer, der drei Treffer braucht und ein Juwel hinterlässt.

level-tutorial = Ein Tutorial
    .description = Tafeln erklären eins nach dem anderen.
    .say-1 = Geh zu einer Tafel, um sie zu lesen.
    .say-2 = Leg eine Bombe neben die Kiste und lauf um eine Ecke.
    .say-3 = Items machen dich stärker. Dieses gibt mehr Reichweite.
    .say-4 = Spreng den Blob, und das Tor öffnet sich.
    .say-5 = Gut gemacht. Jetzt zum Ausgang.

level-two-hit-blocks = Doppelt hält besser
    .description = Eine Truhe braucht zwei Treffer: Nach dem ersten bleibt eine Kiste.

level-waves = Wellen
    .description = Jede Welle kommt, wenn die vorige besiegt ist.
    .say-1 = Zweite Welle!
    .say-2 = Letzte Welle!
