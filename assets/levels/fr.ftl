### Model-made. No native speaker has read it.

level-brawl = Mêlée
    .description = Personne ne reste longtemps hors jeu. Marque le plus de KO en deux minutes.

level-bubbles = Bulles
    .description = Deux contre deux. Une explosion te piège dans une bulle, qu’un allié peut ouvrir et un adversaire crever.

level-canvas = Toile
    .description = Chaque explosion peint le sol. Aie le plus de cases à ta couleur à la fin du temps.

level-chain = Réaction en chaîne
    .description = Plein de bombes à longue portée : une étincelle, et la moitié du plateau saute.

level-classic = Classique
    .description = Le quadrillage de piliers, bourré de caisses.

level-crossfire = Tirs croisés
    .description = Deux contre deux, par-dessus l’eau. La première équipe à six KO gagne.

level-crowd = Cohue
    .description = Huit joueurs, et très peu de place.

level-duel = Duel
    .description = Un contre un sur un petit plateau, armés dès le début.

level-factory = Usine
    .description = Un tapis fait le tour de l’usine. Poses-y une bombe, et elle explose ailleurs.

level-fortress = Forteresse
    .description = Une carte dessinée, avec les meilleurs objets derrière les murs les plus épais.

level-gallery = Galerie
    .description = Longs couloirs, courte portée. Appuie encore sur ta bombe pour poser les autres en rangée.

level-haunt = Haies hantées
    .description = Tous fantômes, vous traversez les caisses. Cache-toi dedans, mais pas quand elles brûlent.

level-islands = Îles
    .description = Les explosions franchissent l’eau, pas toi. Reste sur ta bombe et appuie encore pour la lancer.

level-jumble = Méli-mélo
    .description = Glace, tapis, portails, mares et barils remélangés à chaque manche, avec tous les objets et malédictions.

level-labyrinth = Labyrinthe
    .description = Un grand dédale avec peu de boucles, où l’impasse n’est jamais loin.

level-last-stand = Dernier carré
    .description = Tenez ensemble pendant 90 secondes. L’un de vous doit survivre.

level-maze = Dédale
    .description = Un dédale avec assez de boucles pour circuler. Creuse, arme-toi, et coince les autres.

level-paint-shop = Atelier peinture
    .description = Deux contre deux. Envoie des bombes sur le tapis pour peindre dans leur dos.

level-pinball = Flipper
    .description = Les bombes poussées rebondissent sur tout obstacle, et les flèches leur font prendre les virages.

level-powder = Poudrière
    .description = Une caisse sur trois est un baril, et une explosion peut tout allumer. Ici, les boucliers se cumulent.

level-rink = Patinoire
    .description = Lâche tout sur la glace, et tu glisses encore. Chacun a le coup de pied : gare aux palets.

level-rodeo = Rodéo
    .description = Fais éclore une monture : elle encaisse un coup pour toi, et le bouton objet active son talent.

level-royal-maze = Dédale royal
    .description = Cours entre les haies avec la couronne, en espérant qu’elles mènent quelque part.

level-temple = Temple des portails
    .description = Chaque portail mène à son jumeau, à l’autre bout du temple. Les explosions ne t’y suivent pas.

level-throne-room = Salle du trône
    .description = Creuse jusqu’à la couronne et garde-la. Son porteur n’a pas de bombes, et le moindre coup la fait tomber.
