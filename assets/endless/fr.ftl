### Model-made. No native speaker has read it.

level-ambush = Embuscade
    .hint = Quand le dernier monstre tombe, d’autres arrivent.
    .say-1 = C’est un piège !

level-barrage = Bombardement
    .hint = Des bombes tombent sur les marques rouges. Bouge !

level-dark = Nuit noire
    .hint = Tu ne vois que ce qui est proche, et ce qu’une explosion éclaire.

level-first = La Descente
    .hint = Ton bouclier encaisse un coup. Le suivant met fin à la descente.

level-hunt = Chasse
    .hint = Pose ta bombe là où va le monstre, pas là où il est.

level-maze = Dédale
    .hint = Trouve la sortie. Une gemme vaut le détour.

level-powder = Soute à poudre
    .hint = Un baril fait sauter le suivant.

level-siege = Siège
    .hint = Il en arrive sans cesse. Tiens trente secondes.

level-stable = Écurie
    .hint = Il y a des œufs à cet étage. Une monture encaisse un coup pour toi.

level-vault = Chambre forte
    .hint = Une clé ouvre la première grille, et une explosion sur la cible la seconde.
    .say-2 = La sortie est ouverte.
