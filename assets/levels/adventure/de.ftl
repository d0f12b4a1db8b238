### Model-made. No native speaker has read it.

pack = Der Weg zum Meer
    .description = Ein Drache hat seine Monster ins Land getrieben. Folge ihrer Spur von deinem Garten bis zum Hafen.
    .opening = Eines Nachts kam ein Drache vom Meer, und seither wagt sich kein Boot mehr aus dem Hafen.

        Seine Monster flohen ins Land: durch die Gießerei, durch die Wüste und über den Schnee.

        Heute Morgen sitzen sie in deinem Kohl. Du holst deine Bomben und machst dich auf den Weg zum Meer.
    .ending = Der Drache flattert über die Wellen davon, und die Boote stechen wieder in See.

        Du gehst heim und siehst nach dem Garten.
    .world-1 = Kohlgarten
    .world-2 = Frostgipfelpass
    .world-3 = Versunkene Wüste
    .world-4 = Qualmende Gießerei
    .world-5 = Drachenhafen
    .world-6 = Schatzinsel

level-assembly-line = Am Fließband
    .description = Das Werk baut Bomben und schickt sie schon brennend aufs Band.
    .hint = Überquere die Bänder zwischen den Bomben und drück alle drei Schalter.
    .say-1 = Fließbänder befördern dich und auch Bomben. Am Ende geht es in die Tiefe.
    .say-10 = Das war der Alarm. Hunde auf den Stegen!
    .say-11 = Noch mehr Hunde. Lock sie über ein Band, wenn eine Bombe kommt.

level-beetle-drive = Käferrennen
    .description = Käfer rasen in drei Läufen um die Schneeburgen, jedes Mal schneller.
    .hint = Ein Käfer hat die Mauer immer links. So weißt du, wo er sein wird.
    .say-1 = Leg eine Bombe auf die Strecke und sieh aus einer Nische zu.
    .say-2 = Zweiter Lauf!
    .say-3 = Das Finale! Der Panzer des Champions braucht zwei Treffer.

level-blob-king = Der Blobkönig
    .description = Der König der Blobs hält auf dem Rasen Hof.
    .hint = Geh von seiner Markierung und spreng ihn, solange er benommen ist.

level-boarding-party = Klar zum Entern
    .description = Zwei Piratenschiffe liegen längsseits, und beide Crews wollen dein Schiff.
    .hint = Stell dich auf eine Bombe und drück noch mal, um sie übers Wasser zu werfen.
    .say-1 = Sie fahren die Kanonen aus. Achte auf dein Deck!

level-buried-city = Die versunkene Stadt
    .description = Hinter dir strömt Sand durch die Straßen, und das Stadttor ist verschlossen.
    .hint = Als Geist läufst du durch Kisten, die Irrlichter aber auch. Finde den Schlüssel und sei schneller als der Sand.
    .say-2 = Das Stadttor ist offen.
    .say-4 = Der Sand kommt. Lass dich nicht einholen!

level-cabbage-patch = Das Kohlbeet
    .description = Blobs sind ins Gemüse geraten, und manche verstecken sich darunter.
    .hint = Berühre nie einen Blob: Leg ihm eine Bombe in den Weg.
    .say-1 = Der Ausgang öffnet sich, wenn die Blobs weg sind. Pass auf, welchen Kohl du anrührst.
    .say-2 = Da war etwas drunter.
    .say-3 = Da war etwas drunter.
    .say-4 = Da war etwas drunter.
    .say-5 = Zwei weitere kriechen aus der Erde.

level-curling = Curling
    .description = Drei Zielscheiben am Ende von drei Bahnen, und zwei davon haben Kurven.
    .hint = Leg eine Bombe an den Anfang einer Bahn, tritt zurück und lauf dagegen.
    .say-1 = Kick eine Bombe in jede Bahn. Jede Zielscheibe öffnet ein Tor, und Pfeile lenken die Bombe um.
    .say-2 = Mitten ins Haus!
    .say-3 = Ein schöner Bogen!
    .say-4 = An der Guard vorbei und rein!

level-daisy-chain = Blumenkette
    .description = Eine Bombe an der richtigen Stelle räumt ein ganzes Beet ab.
    .hint = Eine Explosion zündet Fässer und andere Bomben, also geh aus der Schusslinie.
    .say-1 = Explosionen gehen übers Wasser. Triff die Zielscheibe, bevor die Beete leer sind.

level-first-steps = Erste Schritte
    .description = Etwas war im Garten, und seine Spur führt am Teich vorbei.
    .hint = Folge den Tafeln zum Ausgang. Stell dich davor, um sie zu lesen.
    .say-1 = Lenk etwas früher zu einer Lücke, und du gleitest hinein.
    .say-2 = Leg eine Bombe neben die Kiste und versteck dich hinter einer Ecke.
    .say-3 = In Kisten können Dinge stecken, die dich stärker machen.
    .say-4 = Jede Etappe birgt ein Juwel. Sieh auf der Insel nach, bevor du gehst.

level-first-to-the-tomb = Wettlauf zur Gruft
    .description = Noch jemand hat eine Karte der Gruft.
    .hint = Erreiche den Ausgang vor deinem Rivalen. Jeder Umweg ist ein Wagnis.

level-garden-gates = Gartentore
    .description = Ein Heckenlabyrinth mit zwei verschlossenen Toren, und der Gärtner hat die Schlüssel verloren.
    .hint = Ein Schlüssel öffnet das Tor mit dem Schloss in seiner Farbe.
    .say-2 = Sackgassen sind einen Blick wert: Dort geht gern etwas verloren.
    .say-3 = Das erste Tor schwingt auf.
    .say-4 = Und das zweite.

level-long-pier = Der lange Steg
    .description = Drei Abschnitte blanker Planken, und auf jedem stürmt etwas heran.
    .hint = Leg eine Bombe und drück noch mal, um eine ganze Reihe vor dir zu legen.
    .say-1 = Eine Reihe Bomben deckt einen ganzen Gang ab. Wechsle auf den anderen.
    .say-2 = Seehunde der bissigen Art! Jeder braucht zwei Treffer.
    .say-3 = Der letzte Abschnitt. Der Drache beschießt ihn!

level-low-tide = Ebbe
    .description = Jede Schleuse legt eine weitere Sandbank trocken, samt allem, was dort lebt.
    .hint = Explosionen gehen übers Wasser, Schüsse auch. Triff die Zielscheiben, um die Schleusen zu öffnen.
    .say-1 = Jedes Schleusenrad steht auf einem Felsen. Triff es vom Ufer aus.
    .say-3 = Das Wasser sinkt, und sie krabbeln heraus.
    .say-5 = Noch eine Sandbank fällt trocken.
    .say-7 = Niedrigwasser. Der Weg ist frei.

level-night-watch = Nachtwache
    .description = Die Lampen sind aus, die Hunde sind los, und drei Stechuhren warten.
    .hint = Deine Bomben warten auf die Item-Taste. Eine Explosion erhellt das Dunkel ringsum.
    .say-1 = Drück die Schalter in den drei anderen Ecken. Lass für die Hunde eine Bombe zurück.
    .say-2 = Lager: alles ruhig.
    .say-3 = Büro: alles ruhig.
    .say-4 = Kesselraum: Da ist etwas wach.

level-old-wells = Die alten Brunnen
    .description = Ummauerte Höfe, durch Brunnen verbunden. In zweien liegen die Schlüssel zum Ausgang.
    .hint = Steig in einen Brunnen, und du kommst beim nächsten seiner Farbe heraus.
    .say-1 = Jeder Brunnen führt zum nächsten seiner Farbe, und der letzte zurück zum ersten.
    .say-4 = Du hörst Wasser tropfen.

level-pipeworks = Das Rohrwerk
    .description = Der Druck steigt, und eine Dichtung nach der anderen platzt.
    .hint = Öffne beide Ventile und lauf an jeder Dichtung vorbei, gleich nachdem sie geplatzt ist.
    .say-3 = Ein Ventil öffnet sich.
    .say-5 = Etwas kriecht aus den Rohren.
    .say-9 = Ein Ventil öffnet sich und spült zwei Hunde heraus.

level-potting-shed = Der Gartenschuppen
    .description = Der Schuppen ist voller Dinge, mit denen die Arbeit schneller geht.
    .hint = Je mehr du wegräumst, desto mehr Schränke öffnen sich.
    .say-1 = Räum auf, und die drei Schränke öffnen sich nacheinander.
    .say-2 = Eine Truhe braucht zwei Treffer.
    .say-3 = Der erste Schrank geht auf: mehr Bomben.
    .say-4 = Der zweite Schrank geht auf: mehr Reichweite.
    .say-5 = Ein Ei! Der Mampfer darin frisst Kisten, wenn du die Item-Taste drückst.
    .say-6 = Die Mauer über dieser Tafel klingt hohl. Eine Explosion könnte sie lockern.
    .say-7 = Die Mauer gibt nach.

level-powder-train = Pulverspur
    .description = Arbeit für eine ganze Schicht, außer die Fässer erledigen sie für dich.
    .hint = Jede Kette von Fässern braucht eine Bombe und einen sicheren Platz zum Zuschauen.
    .say-1 = Eine späte Lieferung, hinten am Eingang. Die Wachhunde sind los.

level-restless-tomb = Die ruhelose Gruft
    .description = Die Urnen schützen nicht vor dem, was in ihnen schläft.
    .hint = Hol beide Schlüssel und zerbrich so wenige Urnen wie möglich.
    .say-1 = Irrlichter schweben durch Urnen. Jede fünfte zerbrochene Urne weckt ein weiteres.
    .say-4 = Etwas regt sich.
    .say-6 = Die Gruft erwacht.
    .say-9 = Jetzt schläft hier nichts mehr.

level-scrap-eaters = Schrottfresser
    .description = Schnapper schlucken alles, was eine Lunte hat, und kommen, wenn die Glocke läutet.
    .hint = Ein Schnapper hält zum Kauen an: Gib ihm eine Bombe und leg eine zweite daneben.
    .say-1 = Der Schalter läutet zum Essen. Spreng ein Fass, während sie fressen.
    .say-2 = Es ist angerichtet.
    .say-3 = Da kommt ihre Mutter, die zwei Treffer braucht, und die Hunde wollen die Reste.

level-sea-fog = Seenebel
    .description = Bei diesem Nebel läuft kein Boot aus, ehe beide Leuchtfeuer brennen.
    .hint = Triff beide Zielscheiben, um die Leuchtfeuer zu entzünden. Flammen zeigen, was der Nebel verbirgt.
    .say-2 = Ein Leuchtfeuer flammt im Nebel auf.
    .say-4 = Ein Leuchtfeuer flammt im Nebel auf.

level-sentries = Die Wächter
    .description = Steinwächter bewachen jeden Gang des Tempels, und so schnell wirft sie keine Bombe um.
    .hint = Lass ein Geschütz feuern und lauf, während es abkühlt. Eine Bombe stoppt seinen Schuss.
    .say-1 = Drück beide Schalter. Ein Geschütz lädt eine Sekunde, bevor es feuert.

level-snowball-fight = Der Yeti
    .description = Er bewacht den Pass, mitten auf einem gefrorenen Bergsee.
    .hint = Finde eine Lücke zwischen den Eiszapfen, und Vorsicht, es ist glatt.

level-stone-ram = Der Steinwidder
    .description = Seit tausend Jahren bewacht er die lange Halle der Gruft.
    .hint = Geh aus seiner Bahn und spreng ihn, wo er anhält. Die Portale führen quer durch die Halle.

level-the-drake = Der Drache
    .description = Am Ende der Mole wartet er.
    .hint = Stell dich zwischen die Feuerbahnen und schlag zu, wenn er zum Ausruhen landet.

level-the-foreman = Der Stampfer
    .description = Der Vorarbeiter im Werk ist eine Dampfpresse, und gleich bist du an der Reihe.
    .hint = Geh aus der markierten Bahn und pass auf, dass dich kein Fließband zurückträgt.

level-the-hoard = Der Drachenhort
    .description = Alles, was der Drache je gestohlen hat, liegt im Vulkan, und alte Feinde schlafen darauf.
    .hint = Besiege die Türwächter und füll dir die Taschen. Der Schlüssel weckt fünf alte Feinde.
    .say-1 = Die Schatzkammer ist offen. Füll dir die Taschen, bevor du den Schlüssel anrührst.
    .say-3 = Dieb! Der Blobkönig erwacht, und sein Hofstaat mit ihm.
    .say-5 = Kalter Wind im Vulkan? Der Yeti hat die Meute mitgebracht.
    .say-7 = Der Steinwidder scharrt zwischen seinen Wächtern mit den Hufen.
    .say-9 = Der Stampfer tritt zur Schicht an, und die Schnapper haben Hunger.
    .say-11 = Der Drache ist zu Hause, und er hat sein Gold gezählt.
    .say-13 = Der Vulkan bricht aus! Lauf nach rechts zum Ausgang oder nach links zu einem letzten Juwel.

level-the-pack = Die Meute
    .description = Der Schlüssel liegt hinter den Zwingern, und die Hunde haben einen leichten Schlaf.
    .hint = Nimmst du den Schlüssel, kommt die Meute frei. Räum also erst den Rückweg.
    .say-1 = Ein Hund folgt dir, also lock ihn zu einer Bombe. Der Flitzer aus dem Ei rennt los, wenn du die Item-Taste drückst.
    .say-3 = Die Zwinger sind offen. Lauf!

level-thin-ice = Dünnes Eis
    .description = Drei gefrorene Teiche, und der Schalter für jedes Tor liegt da, wo das Eis am dünnsten ist.
    .hint = Auf Eis rutschst du weiter, bis du lenkst oder anstößt.
    .say-1 = Ein Schalter öffnet das Tor mit seinem Symbol. Er lässt aber auch das Eis brechen.
    .say-3 = Knack! Da kommt etwas hoch.
    .say-5 = Knack!
    .say-7 = Knack! Schnell ans Ufer.

level-warehouse = Das Lagerhaus
    .description = Fracht bis unters Dach und blinde Passagiere in jedem Gang.
    .hint = Mit Durchschuss geht eine Explosion durch eine ganze Reihe Kisten.

level-whiteout = Schneesturm
    .description = Der Sturm ist da. Finde den Schlüssel zur Hütte, bevor alle Wege zugeweht sind.
    .hint = Du siehst nur wenige Schritte weit. Schnee und Hagel landen auf den Markierungen.
    .say-2 = Der Schlüssel zur Hütte!
    .say-4 = Der Wind frischt auf und türmt den Schnee.
    .say-6 = Hagel! Bleib aus der Schusslinie.
