app_name = Permuzzle
app_tab_title = { $page } · Permuzzle
number_of_count = { $number } sur { $count }
made_to_order = Sur mesure
dialog_close = Fermer
try_again = Réessayer
part_loading = Chargement…
part_not_loaded_title = Chargement impossible
part_not_loaded = Cette partie de Permuzzle n’a pas pu être chargée. Vérifie le réseau et réessaie. Si le site a été mis à jour, recharge la page.
published_none = Cette copie de Permuzzle n’est que sur cet ordinateur, et personne d’autre ne peut ouvrir un lien vers elle. Un fichier ou une image fonctionne partout. Pour les liens, il faut l’adresse d’une copie sur le Web.
published_in_use = Les liens mènent à la copie située à { $address }
published_address = Adresse d’une copie publiée
published_use = L’utiliser
published_refused = Ce n’est pas une adresse Web que d’autres peuvent ouvrir. Elle se trouve dans la barre d’adresse de la copie publiée.

header_to_home = Permuzzle : tous les casse-tête
header_to_courses = Permuzzle : tous les parcours
header_to_levels = Permuzzle : la carte
header_to_teach = Permuzzle : espace enseignants

notice_bad_link = Ce lien contient une erreur.
notice_unclear_link = La position de ce lien n’est pas claire : le plateau a donc été mélangé.
notice_bad_lesson = Impossible d’ouvrir cette leçon.
notice_bad_lesson_file = Impossible d’ouvrir ce fichier comme une leçon.
notice_kept_lesson = Voici la leçon telle qu’elle a été enregistrée ici la dernière fois. Le lien en contenait une autre version.
notice_open_older = Ouvrir une copie de cette version
notice_dismiss = Fermer

file_too_large = le fichier dépasse la limite de { $megabytes } Mo
file_unreadable = le fichier n’a pas pu être lu
file_not_text = le fichier n’est pas du texte brut ; il faut l’enregistrer au format texte ou CSV
storage_cannot_save = Ce navigateur ne peut rien enregistrer pour l’instant : son stockage est bloqué ou plein. Tu peux continuer, mais si tu recharges ou fermes cet onglet, ton nouveau travail sera perdu.
storage_damaged = Une partie du travail enregistré était illisible et a été mise de côté. Le reste est intact.
copy = Copier
copy_label = Copier : { $what }
copy_done = Copié.
copy_refused = Le navigateur a refusé de copier. Le texte est sélectionné : appuie sur Ctrl+C ou ⌘C.

minimum_pending = Recherche du plus court chemin…
minimum_impossible = Impossible
minimum_too_large = Trop de positions à explorer avec ces seuls coups
minimum_failed = Le solveur s’est arrêté : le minimum n’est pas connu
minimum_retry = Le solveur s’est arrêté avant d’avoir fini.
minimum_proved = Le plus court possible : { $moves }
minimum_best_known = Meilleur connu : { $moves }

keys_title = Touches
keys_anywhere = Partout
keys_anywhere_list = Tab passe du plateau aux boutons. P lance la projection. La touche ? affiche cette aide. Échap la ferme.
keys_playing = En jeu
keys_playing_list = H donne un indice. Ctrl+Z annule et Ctrl+Y rétablit (⌘ sur Mac). La barre d’espace agit comme Entrée.
keys_books_heading = Livres
keys_presenting = En projection
keys_presenting_list = Page suivante, Droite, Bas ou la barre d’espace : le coup suivant, puis la réponse et les comparaisons, puis le défi suivant ou le prochain sujet d’Explorer. Page précédente, Gauche ou Haut : retour. R, B ou le point révèle. C compare. Maj avec une flèche joue sur le plateau. Échap quitte. Un chiffre prend une position de la classe.
keys_letter_shortcuts = Utiliser des lettres seules comme raccourcis

language_title = Langue
language_machine_translated = Toutes les langues sauf l’anglais sont des traductions automatiques, que personne n’a relues.
language_how_to_correct = Pour corriger une erreur, il suffit de modifier la phrase dans le dossier <code>locales</code> du code source de Permuzzle. Le fichier <code>docs/translating.md</code> explique comment faire.
language_not_loaded = Cette langue n’a pas pu être chargée. Il faut une connexion la première fois.
language_of_link = Langue du lien
language_of_reader = Celle de chaque lecteur
start_description = Joue au Top Spin, au taquin, au tri de crêpes et au Backspin, et apprends à les résoudre.
start_loading = Permuzzle se charge.
start_advice = Si ce message reste affiché, recharge la page. Permuzzle a besoin de JavaScript et de l’un de ces navigateurs, ou d’un plus récent : { $browsers }.
start_old_browser = Ce navigateur est trop ancien pour Permuzzle. Les plus anciens qui conviennent sont : { $browsers }.
start_no_wasm = Permuzzle a besoin de WebAssembly, qui est désactivé ou bloqué dans ce navigateur.
start_not_downloaded = Permuzzle n’a pas pu être téléchargé. Vérifie le réseau, puis recharge la page.
