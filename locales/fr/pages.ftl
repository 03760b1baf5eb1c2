home_tagline = Choisis un casse-tête. Mélange-le, remets-le en ordre, ou regarde comment faire.
home_lesson_name = Leçon ou chiffres
home_go = OK
home_continue_game = Continue ta partie
home_recent_games = Tes dernières parties
home_articles = Des articles avec des casse-tête jouables, comme tu peux en mettre sur ton blog
home_article_beads = Renverser une ligne de perles
home_article_tiles = Pourquoi on ne peut pas échanger 14 et 15
home_article_pancakes = Les nombres du tri de crêpes
home_article_backspin = Résoudre le disque à deux faces
home_article_custom = Deux triangles et soixante positions
home_no_such_lesson = Leçon introuvable.
home_no_such_stack = Ces chiffres ne forment pas une position.
home_lesson_names = Aucune ne s’appelle « { $typed } ». Essaie { $names }, ou colle le lien d’une leçon.

puzzle_variants = Variantes
puzzle_other_size = Ma taille
explore_title = Explorer
present_button = Projeter

challenges_title = Défis
challenges_done = { $done ->
    [one] { $done } fait sur { $count }
   *[other] { $done } faits sur { $count }
}
challenges_make = En créer sur mesure

kept_delete = Supprimer
kept_deleted = Suppression de « { $title } » effectuée.

teach_title = Espace enseignants
teach_introduction = Une leçon est un lien. Projetez-la, envoyez-la, puis collez les codes que rendent les élèves. Il n’y a pas de comptes, et rien ne quitte l’appareil de qui que ce soit.
teach_room = Avec toute la salle
wall_title = Le mur
teach_wall = Les trouvailles de la classe s’affichent au projecteur, et la vérité attend que vous la demandiez.
make_title = Fabrique et fais passer
teach_make = Les élèves fabriquent des positions difficiles, et se défient de battre un score.
kit_title = Kit de festival
teach_kit = Des pièces, des cartes et une affiche à imprimer, pour une table sans écran.
teach_ready_lessons = Leçons toutes prêtes
teach_students_type = Les élèves tapent : { $name }
teach_your_lessons = Vos leçons
teach_build = Créer une leçon
teach_open_file = Ouvrir un fichier de leçon
teach_challenge_count = { $count ->
    [one] { $count } défi
   *[other] { $count } défis
}
teach_with_results = Avec résultats · { $detail }
backup_heading = Sauvegarde
backup_advice = Vos leçons, vos résultats et vos murs ne sont que dans ce navigateur. Une sauvegarde est un fichier qui les contient tous, noms des élèves compris. La restaurer complète ce qui est ici, sans rien supprimer.
backup_button = Sauvegarder
backup_restore = Restaurer
backup_file_name = Permuzzle sauvegarde { $day }
backup_last = Dernière sauvegarde : { $time }
backup_never = Aucune sauvegarde faite depuis ce navigateur.
backup_restored = La sauvegarde est restaurée. Leçons ajoutées : { $lessons }. Codes ajoutés : { $codes }.
backup_restored_walls = Classes ajoutées avec leurs murs : { $classes }.
backup_bad_walls = les murs d’une classe y sont abîmés, ou viennent d’une version plus récente
backup_refused = Cette sauvegarde ne peut pas être restaurée.
teach_offline_heading = Sans réseau
teach_offline = Après une première visite, cette page fonctionne hors ligne, et votre navigateur peut l’installer. Pour une clé USB :

one_file_download = Télécharger l’appli en un seul fichier
one_file_downloading = Téléchargement…
one_file_offline = Le fichier n’a pas pu être téléchargé, car le site est injoignable. Vous êtes peut-être hors ligne : connectez-vous à un réseau, puis réessayez.
one_file_missing = Le fichier n’a pas pu être téléchargé, car ce site ne l’a pas pour le moment. Réessayez plus tard.
one_file_other_page = Le fichier n’a pas pu être téléchargé, car le réseau a envoyé une autre page à la place. Identifiez-vous sur le réseau s’il le demande, puis réessayez.
more_title = Plus
more_help = Se faire aider
more_look_back = Revoir les coups
more_play_another = Jouer à autre chose
more_show = Montrer et explorer
more_settings = Réglages
more_sound = Son
more_timer = Chrono
path_link = Niveaux
best_new = Nouveau record à cette taille !
best_so_far = Ton record sur un tel mélange : { $moves }
