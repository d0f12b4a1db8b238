### Model-made. No native speaker has read it.

level-ambush = Hinterhalt
    .hint = Wenn das letzte Monster fällt, kommen neue.
    .say-1 = Eine Falle!

level-barrage = Sperrfeuer
    .hint = Bomben fallen auf die roten Markierungen. Bleib in Bewegung.

level-dark = Licht aus
    .hint = Du siehst nur, was nah ist und was eine Explosion erhellt.

level-first = Der Abstieg
    .hint = Dein Schild fängt einen Treffer ab. Der nächste beendet den Lauf.

level-hunt = Jagd
    .hint = Leg die Bombe dahin, wo ein Monster hinwill, nicht wo es ist.

level-maze = Labyrinth
    .hint = Finde den Ausgang. Ein Juwel ist den Umweg wert.

level-powder = Pulverkammer
    .hint = Ein Fass zündet das nächste.

level-siege = Belagerung
    .hint = Es kommen immer mehr. Halte eine halbe Minute durch.

level-stable = Stall
    .hint = Auf dieser Ebene gibt es Eier. Ein Reittier fängt einen Treffer ab.

level-vault = Tresor
    .hint = Ein Schlüssel öffnet das erste Tor, ein Treffer auf die Zielscheibe das zweite.
    .say-2 = Der Weg hinaus ist frei.
