### Model-made. No native speaker has read it.

pack = La Route de la mer
    .description = Un dragon a chassé ses monstres vers les terres. Suis leur piste, de ton jardin jusqu’au port.
    .opening = Une nuit, un dragon est venu de la mer. Depuis, aucun bateau n’ose quitter le port.

        Ses monstres ont fui dans les terres : par la fonderie, les sables et les neiges.

        Ce matin, les voilà dans tes choux. Tu attrapes tes bombes et prends la route de la mer.
    .ending = Le dragon s’enfuit au-dessus des vagues, et les bateaux reprennent la mer.

        Tu rentres chez toi t’occuper du jardin.
    .world-1 = Jardin des Choux
    .world-2 = Col du Pic-Givré
    .world-3 = Les Sables enfouis
    .world-4 = Fonderie fumante
    .world-5 = Port du Dragon
    .world-6 = Île du Magot

level-assembly-line = Chaîne de montage
    .description = L’usine fabrique des bombes, et les envoie sur la chaîne déjà allumées.
    .hint = Traverse les tapis entre deux bombes, et active les trois dalles.
    .say-1 = Les tapis t’entraînent, et les bombes aussi. Au bout, c’est le vide.
    .say-10 = C’était l’alarme. Des molosses sur les passerelles !
    .say-11 = Encore des molosses. Attire-les sur un tapis quand une bombe passe.

level-beetle-drive = Course de scarabées
    .description = Les scarabées tournent autour des forts de neige en trois courses, toujours plus vite.
    .hint = Un scarabée garde le mur à sa gauche : tu sais donc où il va passer.
    .say-1 = Laisse une bombe sur la piste, et observe depuis un abri.
    .say-2 = Deuxième course !
    .say-3 = La finale ! Il faut deux explosions pour la carapace du champion.

level-blob-king = Le Roi des blobs
    .description = Le roi des blobs tient sa cour sur la pelouse.
    .hint = Sors de sa marque, puis bombarde-le tant qu’il est sonné.

level-boarding-party = À l’abordage
    .description = Deux navires pirates accostent le tien, et les deux équipages le veulent.
    .hint = Reste sur une bombe et appuie encore pour la lancer par-dessus l’eau.
    .say-1 = Ils sortent les canons. Surveille ton pont !

level-buried-city = La Cité enfouie
    .description = Le sable envahit les rues derrière toi, et la porte de la cité est fermée à clé.
    .hint = En fantôme, tu traverses les caisses, comme les feux follets. Trouve la clé, et distance le sable.
    .say-2 = La porte de la cité est ouverte.
    .say-4 = Le sable arrive. Garde ton avance !

level-cabbage-patch = Le Carré de choux
    .description = Des blobs ont envahi le potager, et certains se cachent sous les légumes.
    .hint = Ne touche jamais un blob : pose une bombe sur son chemin.
    .say-1 = La sortie s’ouvre quand il n’y a plus de blobs. Gare aux choux que tu déranges.
    .say-2 = Il y avait quelque chose dessous.
    .say-3 = Il y avait quelque chose dessous.
    .say-4 = Il y avait quelque chose dessous.
    .say-5 = Deux autres sortent de terre.

level-curling = Curling
    .description = Trois cibles au bout de trois pistes, dont deux font un virage.
    .hint = Pose une bombe en début de piste, recule, puis fonce dedans.
    .say-1 = Pousse une bombe sur chaque piste. Chaque cible ouvre une grille, et les flèches dévient la bombe.
    .say-2 = Dans le mille !
    .say-3 = Quel bel effet !
    .say-4 = La garde est contournée !

level-daisy-chain = Bouquet final
    .description = Une bombe bien placée dégage tout un parterre.
    .hint = Une explosion fait sauter les barils et les autres bombes : sors bien de leur axe.
    .say-1 = Les explosions franchissent l’eau. Touche la cible avant de finir les parterres.

level-first-steps = Premiers pas
    .description = Quelque chose est venu au jardin, et sa piste longe la mare.
    .hint = Suis les panneaux jusqu’à la sortie. Place-toi dessus pour les lire.
    .say-1 = Tourne un peu avant un passage, et tu t’y glisses.
    .say-2 = Pose une bombe près de la caisse, puis cache-toi dans un coin.
    .say-3 = Les caisses peuvent cacher de quoi te renforcer.
    .say-4 = Chaque étape cache une gemme. Passe par l’île avant de partir.

level-first-to-the-tomb = Course au tombeau
    .description = Quelqu’un d’autre a une carte du tombeau.
    .hint = Atteins la sortie avant ton rival. Chaque détour est un pari.

level-garden-gates = Les Grilles du jardin
    .description = Un dédale de haies, deux grilles fermées, et le jardinier a perdu les clés.
    .hint = Une clé ouvre la grille dont la serrure a sa couleur.
    .say-2 = Fouille les impasses : c’est là que les choses se perdent.
    .say-3 = La première grille s’ouvre.
    .say-4 = Et voilà la seconde.

level-long-pier = La Grande Jetée
    .description = Trois tronçons de planches nues, et sur chacun, quelque chose qui fonce.
    .hint = Pose une bombe et appuie encore pour en aligner une rangée devant toi.
    .say-1 = Une rangée de bombes couvre toute une allée. Passe sur l’autre.
    .say-2 = Des loups de mer sur le deuxième tronçon ! Deux explosions chacun.
    .say-3 = Dernier tronçon. Le dragon le bombarde !

level-low-tide = Marée basse
    .description = Chaque vanne assèche un banc de sable, et découvre ses habitants.
    .hint = Les explosions franchissent l’eau, les tirs aussi. Touche les cibles pour ouvrir les vannes.
    .say-1 = Chaque roue de vanne est sur un rocher. Fais-la sauter depuis la rive.
    .say-3 = L’eau baisse, et les voilà qui sortent.
    .say-5 = Un autre banc s’assèche.
    .say-7 = Marée basse. La voie est libre.

level-night-watch = Ronde de nuit
    .description = Les lampes sont éteintes, les chiens lâchés, et il faut pointer à trois postes.
    .hint = Tes bombes attendent ton bouton objet. Une explosion éclaire les alentours.
    .say-1 = Active la dalle de chacun des trois autres coins. Laisse une bombe derrière toi pour les chiens.
    .say-2 = Réserve : rien à signaler.
    .say-3 = Bureau : rien à signaler.
    .say-4 = Chaufferie : quelque chose ne dort pas.

level-old-wells = Les Vieux Puits
    .description = Des cours murées, reliées par des puits. Deux d’entre elles cachent les clés de la sortie.
    .hint = Entre dans un puits : tu ressors au suivant de même couleur.
    .say-1 = Chaque puits mène au suivant de même couleur, et le dernier ramène au premier.
    .say-4 = Tu entends de l’eau goutter.

level-pipeworks = La Tuyauterie
    .description = La pression monte, et les joints sautent l’un après l’autre.
    .hint = Ouvre les deux vannes, et passe chaque joint juste après qu’il a sauté.
    .say-3 = Une vanne s’ouvre.
    .say-5 = Quelque chose rampe hors des tuyaux.
    .say-9 = Une vanne s’ouvre, et déloge deux molosses.

level-potting-shed = La Cabane à outils
    .description = La cabane regorge de choses qui font avancer le travail.
    .hint = Plus tu déblaies, plus il y a de placards qui s’ouvrent.
    .say-1 = Fais le ménage, et les trois placards s’ouvrent un à un.
    .say-2 = Il faut deux explosions pour un coffre.
    .say-3 = Le premier placard s’ouvre : des bombes en plus.
    .say-4 = Le deuxième placard s’ouvre : de la portée en plus.
    .say-5 = Un œuf ! Son glouton mange les caisses quand tu appuies sur le bouton objet.
    .say-6 = Le mur au-dessus de ce panneau sonne creux. Une explosion pourrait l’ébranler.
    .say-7 = Le mur cède.

level-powder-train = Traînée de poudre
    .description = Une journée de travail, sauf si les barils s’en chargent.
    .hint = Pour chaque file de barils, il faut une bombe, et un abri d’où regarder.
    .say-1 = Livraison tardive, du côté de l’entrée. Les chiens de garde sont lâchés.

level-restless-tomb = Le Tombeau hanté
    .description = Les urnes ne protègent pas de ce qui y dort.
    .hint = Trouve les deux clés, en cassant le moins d’urnes possible.
    .say-1 = Les feux follets traversent les urnes. Toutes les cinq urnes cassées, un autre s’éveille.
    .say-4 = Quelque chose remue.
    .say-6 = Le tombeau s’éveille.
    .say-9 = Plus rien ne dort ici.

level-scrap-eaters = Les Croque-ferraille
    .description = Les croqueurs avalent tout ce qui a une mèche, et accourent quand la cloche sonne.
    .hint = Un croqueur s’arrête pour mâcher : donne-lui une bombe, et poses-en une autre à côté.
    .say-1 = La dalle sonne le dîner. Fais sauter un baril pendant qu’ils mangent.
    .say-2 = Le dîner est servi.
    .say-3 = Voici leur mère, à faire sauter deux fois, et les chiens veulent les restes.

level-sea-fog = Brume de mer
    .description = Par cette brume, aucun bateau ne sortira sans les deux phares du port.
    .hint = Fais sauter les deux cibles pour allumer les phares. Les flammes révèlent ce que cache la brume.
    .say-2 = Un phare s’allume dans la brume.
    .say-4 = Un phare s’allume dans la brume.

level-sentries = Les Sentinelles
    .description = Des gardes de pierre surveillent chaque allée du temple, et les bombes ne les impressionnent guère.
    .hint = Laisse tirer la tourelle, puis passe pendant qu’elle refroidit. Une bombe arrête son tir.
    .say-1 = Active les deux dalles. Une tourelle se charge une seconde avant de tirer.

level-snowball-fight = Le Yéti
    .description = Il garde le col, au milieu d’un lac gelé.
    .hint = Faufile-toi entre les stalactites, et gare à la glace.

level-stone-ram = Le Bélier de pierre
    .description = Il garde la grande salle du tombeau depuis mille ans.
    .hint = Sors de sa trajectoire, et bombarde-le là où il s’arrête. Les portails traversent la salle.

level-the-drake = Le Dragon
    .description = Au bout de la digue, il attend.
    .hint = Reste entre les lignes de feu, et frappe quand il se pose.

level-the-foreman = Le Pilon
    .description = Le contremaître de l’usine est une presse à vapeur, et c’est ton tour d’y passer.
    .hint = Sors du couloir marqué, et prends garde qu’un tapis ne t’y ramène.

level-the-hoard = Le Magot
    .description = Tout ce que le dragon a volé repose dans le volcan, et de vieux ennemis dorment dessus.
    .hint = Bats les gardiens et remplis tes poches. La clé réveille cinq vieux ennemis.
    .say-1 = La salle du trésor est ouverte. Remplis tes poches avant de toucher la clé.
    .say-3 = Au voleur ! Le Roi des blobs s’éveille, et sa cour avec lui.
    .say-5 = Un vent froid, dans un volcan ? Le Yéti a amené la meute.
    .say-7 = Le Bélier de pierre gratte le sol, entre ses sentinelles.
    .say-9 = Le Pilon prend son poste, et les croqueurs réclament leur dîner.
    .say-11 = Le dragon est rentré, et il a compté son or.
    .say-13 = Le volcan entre en éruption ! À droite pour la sortie, ou à gauche pour une dernière gemme.

level-the-pack = La Meute
    .description = La clé est derrière le chenil, et les molosses ont le sommeil léger.
    .hint = Prendre la clé libère la meute : dégage d’abord le chemin du retour.
    .say-1 = Un molosse te suit : mène-le près d’une bombe. Le fonceur de l’œuf s’élance avec ton bouton objet.
    .say-3 = Le chenil est ouvert. Cours !

level-thin-ice = Glace fragile
    .description = Trois étangs gelés, et la dalle de chaque grille est là où la glace est la plus fine.
    .hint = Sur la glace, tu glisses jusqu’à ce que tu tournes ou heurtes quelque chose.
    .say-1 = Une dalle ouvre la grille de même symbole. Elle fend aussi la glace.
    .say-3 = Crac ! Quelque chose remonte.
    .say-5 = Crac !
    .say-7 = Crac ! File vers la rive.

level-warehouse = L’Entrepôt
    .description = Du fret jusqu’au plafond, et des clandestins dans chaque allée.
    .hint = Une explosion perforante traverse toute une rangée de caisses.

level-whiteout = Blizzard
    .description = La tempête est là. Trouve la clé du refuge avant que les congères ne bloquent tout.
    .hint = Tu ne vois qu’à quelques pas. La neige et la grêle tombent sur les marques.
    .say-2 = La clé du refuge !
    .say-4 = Le vent se lève, et la neige s’amoncelle.
    .say-6 = La grêle ! Ne reste pas dans son axe.
