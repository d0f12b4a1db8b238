### Model-made. No native speaker has read it.

pack = Exemples
    .description = Douze niveaux courts, chacun avec une idée à reprendre. Leurs fichiers expliquent comment faire.

level-bomb-rain = Pluie de bombes
    .description = Pas de murs qui se resserrent : il pleut des bombes, de plus en plus fort.
    .say-1 = On dirait qu’il va pleuvoir.

level-dark-maze = Dans le noir
    .description = Tu connais le plan du dédale, mais pas ce qu’il contient. Les explosions l’éclairent.

level-deathmatch = Match à mort
    .description = Tout le monde revient, et le premier à cinq KO gagne.

level-hold-out = Une minute
    .description = Les monstres arrivent sans cesse. Survis jusqu’à la fin de la minute.
    .say-2 = Déjà la moitié, et voici les molosses.

level-keys-and-doors = Clés et portes
    .description = Deux clés, une dalle et une cible : chacune ouvre une grille.
    .say-3 = Trois grilles s’ouvrent.
    .say-4 = La sortie est ouverte.

level-one-against-three = Un contre trois
    .description = Ils font équipe, mais tu as de meilleures armes.

level-regrowth = Ça repousse
    .description = La haie du milieu repousse, et les mauvaises herbes sortent de partout.

level-three-bombs = Trois bombes
    .description = Un casse-tête : huit caisses, trois bombes à toi, et deux déjà allumées.
    .hint = Pousse les bombes allumées là où elles seront le plus utiles.

level-tough-monster = Un dur à cuire
    .description = Un scarabée rapide, à faire sauter trois fois, qui laisse une gemme.

level-tutorial = Un tutoriel
    .description = Des panneaux enseignent une chose à la fois.
    .say-1 = Va sur un panneau pour le lire.
    .say-2 = Pose une bombe près de la caisse, et cache-toi dans un coin.
    .say-3 = Les objets te renforcent. Celui-ci allonge les explosions.
    .say-4 = Fais sauter le blob, et la grille s’ouvre.
    .say-5 = Bravo. Maintenant, la sortie.

level-two-hit-blocks = Blocs à deux coups
    .description = Il faut deux explosions pour un coffre : la première laisse une caisse.

level-waves = Vagues
    .description = Chaque vague arrive quand la précédente est vaincue.
    .say-1 = Deuxième vague !
    .say-2 = Dernière vague !
