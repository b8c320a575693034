<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Marey</name>
    <message>
        <source>Print the length, rate, joints, unit and up axis of a take or a project.</source>
        <translation>Afficher la durée, la cadence, les articulations, l’unité et l’axe vertical d’une prise ou d’un projet.</translation>
    </message>
    <message>
        <source>Print every joint&apos;s position on every frame, as CSV.</source>
        <translation>Afficher en CSV la position de chaque articulation à chaque image.</translation>
    </message>
    <message>
        <source>Write a file in another format, rate, unit or axes.</source>
        <translation>Écrire un fichier avec un autre format, une autre cadence, une autre unité ou d’autres axes.</translation>
    </message>
    <message>
        <source>Record a take or a project to pictures or a video, without a display.</source>
        <translation>Capturer une prise ou un projet en images ou en vidéo, sans écran.</translation>
    </message>
    <message>
        <source>Rebuild a take from a few keys.</source>
        <translation>Reconstruire une prise à partir de quelques clés.</translation>
    </message>
    <message>
        <source>Measure how far two takes are apart, and graph one angle of both.</source>
        <translation>Mesurer l’écart entre deux prises, et tracer un même angle des deux.</translation>
    </message>
    <message>
        <source>Rebuild a take by all six methods, and write a page that compares them.</source>
        <translation>Reconstruire une prise par les six méthodes, et écrire une page qui les compare.</translation>
    </message>
    <message>
        <source>Keep as few keys as stay within a distance of the take.</source>
        <translation>Garder le moins de clés possible sans dépasser un écart donné avec la prise.</translation>
    </message>
    <message>
        <source>Clean, cut, loop or mirror a take, or report on its health.</source>
        <translation>Nettoyer, couper, boucler ou symétriser une prise, ou en faire le diagnostic.</translation>
    </message>
    <message>
        <source>Put a take on another skeleton.</source>
        <translation>Transférer une prise sur un autre squelette.</translation>
    </message>
    <message>
        <source>Give a Bryce camera a new angle, and print the origin that keeps it in place.</source>
        <translation>Changer l’angle d’une caméra Bryce, et afficher l’origine qui la maintient en place.</translation>
    </message>
    <message>
        <source>Print the Bryce angles and origins along a straight path, as CSV.</source>
        <translation>Afficher en CSV les angles et origines Bryce le long d’un trajet rectiligne.</translation>
    </message>
    <message>
        <source>Bake a flock or a crowd, and write it as a project or any export.</source>
        <translation>Calculer une nuée ou une foule, et l’écrire en projet ou dans tout format d’export.</translation>
    </message>
    <message>
        <source>Write one of the example projects.</source>
        <translation>Écrire l’un des projets d’exemple.</translation>
    </message>
    <message>
        <source>Spike</source>
        <translation>Pic</translation>
    </message>
    <message>
        <source>Euler flip</source>
        <translation>Saut d’Euler</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>Glissement</translation>
    </message>
    <message>
        <source>Below the floor</source>
        <translation>Sous le sol</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Cadence</translation>
    </message>
    <message>
        <source>fps</source>
        <translation>i/s</translation>
    </message>
    <message>
        <source>Take of</source>
        <translation>Prise de</translation>
    </message>
    <message>
        <source>Fix Euler Flips</source>
        <translation>Corriger les sauts d’Euler</translation>
    </message>
    <message>
        <source>Remove Spikes</source>
        <translation>Supprimer les pics</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>A spike throws part of the body at least this far off its way, for one or two frames.</source>
        <translation>Un pic dévie une partie du corps d’au moins cette distance, pendant une ou deux images.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Lisser</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>Coupure</translation>
    </message>
    <message>
        <source>Faster motion than this is removed. Walking lies below about 6 Hz.</source>
        <translation>Les mouvements plus rapides sont supprimés. La marche reste sous 6 Hz environ.</translation>
    </message>
    <message>
        <source>Reduce Keys</source>
        <translation>Réduire les clés</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolérance</translation>
    </message>
    <message>
        <source>No joint or tip moves more than this, on any frame.</source>
        <translation>Aucune articulation ni extrémité ne bouge davantage, à aucune image.</translation>
    </message>
    <message>
        <source>Or keys</source>
        <translation>Ou nb de clés</translation>
    </message>
    <message>
        <source>Above 0, keep exactly this many keys, whatever the tolerance.</source>
        <translation>Au-dessus de 0, garder exactement ce nombre de clés, quelle que soit la tolérance.</translation>
    </message>
    <message>
        <source>Put on the Floor</source>
        <translation>Poser au sol</translation>
    </message>
    <message>
        <source>Find Foot Contacts</source>
        <translation>Détecter les contacts des pieds</translation>
    </message>
    <message>
        <source>Lock Feet</source>
        <translation>Verrouiller les pieds</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Transition</translation>
    </message>
    <message>
        <source>How long a foot takes to go into and out of its lock.</source>
        <translation>Le temps que met un pied à se verrouiller et à se libérer.</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Rogner</translation>
    </message>
    <message>
        <source>Drop Rest Pose</source>
        <translation>Retirer la pose de repos</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Symétriser</translation>
    </message>
    <message>
        <source>In Place</source>
        <translation>Sur place</translation>
    </message>
    <message>
        <source>Keep sway</source>
        <translation>Garder le ballant</translation>
    </message>
    <message>
        <source>Remove only the travel, and let the hips sway and surge about the spot.</source>
        <translation>Ne retirer que le déplacement, et laisser les hanches osciller sur place, de côté et d’avant en arrière.</translation>
    </message>
    <message>
        <source>Make a Loop</source>
        <translation>Créer une boucle</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Durée min.</translation>
    </message>
    <message>
        <source>The least time that the cycle may last.</source>
        <translation>La durée minimale du cycle.</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Durée max.</translation>
    </message>
    <message>
        <source>The most time that the cycle may last.</source>
        <translation>La durée maximale du cycle.</translation>
    </message>
    <message>
        <source>Resample</source>
        <translation>Rééchantillonner</translation>
    </message>
    <message>
        <source>The motion keeps its speed, and gets new frames.</source>
        <translation>Le mouvement garde sa vitesse et reçoit de nouvelles images.</translation>
    </message>
    <message>
        <source>Relabel the Rate</source>
        <translation>Redéfinir la cadence</translation>
    </message>
    <message>
        <source>The same frames play faster or slower.</source>
        <translation>Les mêmes images sont lues plus vite ou plus lentement.</translation>
    </message>
    <message>
        <source>Append a Take</source>
        <translation>Enchaîner une prise</translation>
    </message>
    <message>
        <source>The character whose take follows.</source>
        <translation>Le personnage dont la prise vient ensuite.</translation>
    </message>
    <message>
        <source>Cross-fade</source>
        <translation>Fondu</translation>
    </message>
    <message>
        <source>Retarget a Take onto This</source>
        <translation>Transférer une prise ici</translation>
    </message>
    <message>
        <source>The character whose motion this one takes over.</source>
        <translation>Le personnage dont celui-ci reprend le mouvement.</translation>
    </message>
    <message>
        <source>ZXY, as in Nuke</source>
        <translation>ZXY, comme Nuke</translation>
    </message>
    <message>
        <source>XYZ, as in Blender</source>
        <translation>XYZ, comme Blender</translation>
    </message>
    <message>
        <source>Marey project</source>
        <translation>Projet Marey</translation>
    </message>
    <message>
        <source>Biovision motion</source>
        <translation>Mouvement Biovision</translation>
    </message>
    <message>
        <source>Acclaim motion</source>
        <translation>Mouvement Acclaim</translation>
    </message>
    <message>
        <source>Acclaim skeleton</source>
        <translation>Squelette Acclaim</translation>
    </message>
    <message>
        <source>Nuke camera</source>
        <translation>Caméra Nuke</translation>
    </message>
    <message>
        <source>Swarm table</source>
        <translation>Table d’essaim</translation>
    </message>
    <message>
        <source>Bryce camera table</source>
        <translation>Table de caméra Bryce</translation>
    </message>
    <message>
        <source>glTF, binary</source>
        <translation>glTF, binaire</translation>
    </message>
    <message>
        <source>glTF, text</source>
        <translation>glTF, texte</translation>
    </message>
    <message>
        <source>Matrices for renderers</source>
        <translation>Matrices pour moteurs de rendu</translation>
    </message>
    <message>
        <source>Autodesk FBX</source>
        <translation>Autodesk FBX</translation>
    </message>
    <message>
        <source>Wavefront model</source>
        <translation>Modèle Wavefront</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Palier</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linéaire</translation>
    </message>
    <message>
        <source>Catmull-Rom</source>
        <translation>Catmull-Rom</translation>
    </message>
    <message>
        <source>Bézier</source>
        <translation>Bézier</translation>
    </message>
    <message>
        <source>Euler angles</source>
        <translation>Angles d’Euler</translation>
    </message>
    <message>
        <source>Quaternions</source>
        <translation>Quaternions</translation>
    </message>
    <message>
        <source>Y up</source>
        <translation>Y en haut</translation>
    </message>
    <message>
        <source>Z up</source>
        <translation>Z en haut</translation>
    </message>
    <message>
        <source>Y up, left-handed</source>
        <translation>Y en haut, main gauche</translation>
    </message>
    <message>
        <source>Z up, left-handed</source>
        <translation>Z en haut, main gauche</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>The object or joint that it rides on, instead of its own position. On another swarm, each boid heeds the nearest of that swarm&apos;s.</source>
        <translation>L’objet ou l’articulation qui le porte, au lieu de sa propre position. Sur un autre essaim, chaque boid réagit au boid le plus proche de cet essaim.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>1 is nominal; a negative strength repels.</source>
        <translation>1 est la valeur nominale ; une force négative repousse.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>How far it reaches. It fades over the outer half.</source>
        <translation>Sa portée. L’effet s’estompe sur la moitié extérieure.</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>Attracteur</translation>
    </message>
    <message>
        <source>Smooths the target&apos;s motion over this much of the past. The camera lags by half of it.</source>
        <translation>Lisse le mouvement de la cible sur cette durée écoulée. Le retard de la caméra en vaut la moitié.</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>Focale</translation>
    </message>
    <message>
        <source>A longer lens sees less, and larger.</source>
        <translation>Une focale plus longue voit moins large, et plus gros.</translation>
    </message>
    <message>
        <source>Sensor height</source>
        <translation>Hauteur capteur</translation>
    </message>
    <message>
        <source>With the focal length it gives the vertical field of view. A full-frame stills camera has 24 mm.</source>
        <translation>Avec la focale, elle donne le champ de vision vertical. Elle est de 24 mm sur un appareil photo plein format.</translation>
    </message>
    <message>
        <source>Even speed</source>
        <translation>Vitesse uniforme</translation>
    </message>
    <message>
        <source>Travel the path at one speed from its first key to its last, whatever the times of the keys between.</source>
        <translation>Parcourir le trajet à vitesse constante de la première à la dernière clé, quels que soient les instants des clés intermédiaires.</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Amorti</translation>
    </message>
    <message>
        <source>How the whole move begins and ends.</source>
        <translation>La façon dont le mouvement entier commence et finit.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Slow into the end</source>
        <translation>Lent à la fin</translation>
    </message>
    <message>
        <source>Slow out of the start</source>
        <translation>Lent au début</translation>
    </message>
    <message>
        <source>Slow at both ends</source>
        <translation>Lent aux deux bouts</translation>
    </message>
    <message>
        <source>Aim at</source>
        <translation>Viser</translation>
    </message>
    <message>
        <source>What the camera keeps in the middle of the picture. Its own rotation then only gives the roll.</source>
        <translation>Ce que la caméra garde au centre de l’image. Sa propre rotation ne donne alors que le roulis.</translation>
    </message>
    <message>
        <source>Aim offset</source>
        <translation>Décalage visée</translation>
    </message>
    <message>
        <source>Aim this far from the target, along the scene&apos;s axes.</source>
        <translation>Viser à cette distance de la cible, selon les axes de la scène.</translation>
    </message>
    <message>
        <source>Aim damping</source>
        <translation>Lissage visée</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Suivre</translation>
    </message>
    <message>
        <source>What the camera travels with. Its Position is then the offset from that target.</source>
        <translation>Ce que la caméra accompagne. Sa position est alors le décalage par rapport à cette cible.</translation>
    </message>
    <message>
        <source>Follow damping</source>
        <translation>Lissage suivi</translation>
    </message>
    <message>
        <source>Turn with it</source>
        <translation>Tourner avec</translation>
    </message>
    <message>
        <source>Ride the followed target: take its rotation too.</source>
        <translation>S’embarquer sur la cible suivie : prendre aussi sa rotation.</translation>
    </message>
    <message>
        <source>Keep origin</source>
        <translation>Garder l’origine</translation>
    </message>
    <message>
        <source>Behave as Bryce does: a new angle keeps the origin, and so moves the camera. Otherwise the camera stays and the origin changes.</source>
        <translation>Faire comme Bryce : un nouvel angle garde l’origine, et déplace donc la caméra. Sinon, la caméra reste en place et l’origine change.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>How many Bryce units make a metre.</source>
        <translation>Le nombre d’unités Bryce dans un mètre.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Caméra</translation>
    </message>
    <message>
        <source>&amp;Walking Character</source>
        <translation>&amp;Personnage qui marche</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Caméra</translation>
    </message>
    <message>
        <source>&amp;Marker</source>
        <translation>&amp;Marqueur</translation>
    </message>
    <message>
        <source>Sw&amp;arm</source>
        <translation>&amp;Essaim</translation>
    </message>
    <message>
        <source>Cr&amp;owd</source>
        <translation>&amp;Foule</translation>
    </message>
    <message>
        <source>&amp;Zone</source>
        <translation>&amp;Zone</translation>
    </message>
    <message>
        <source>A&amp;ttractor</source>
        <translation>&amp;Attracteur</translation>
    </message>
    <message>
        <source>&amp;Repeller</source>
        <translation>&amp;Répulseur</translation>
    </message>
    <message>
        <source>&amp;Directional Light</source>
        <translation>Lumière &amp;directionnelle</translation>
    </message>
    <message>
        <source>&amp;Spot Light</source>
        <translation>&amp;Spot</translation>
    </message>
    <message>
        <source>&amp;Point Light</source>
        <translation>&amp;Lumière ponctuelle</translation>
    </message>
    <message>
        <source>&amp;Box</source>
        <translation>&amp;Boîte</translation>
    </message>
    <message>
        <source>Sp&amp;here</source>
        <translation>Sp&amp;hère</translation>
    </message>
    <message>
        <source>C&amp;ylinder</source>
        <translation>C&amp;ylindre</translation>
    </message>
    <message>
        <source>P&amp;lane</source>
        <translation>Pla&amp;n</translation>
    </message>
    <message>
        <source>Town Square</source>
        <translation>Place de ville</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Marche</translation>
    </message>
    <message>
        <source>Fly-Through</source>
        <translation>Survol</translation>
    </message>
    <message>
        <source>Birds</source>
        <translation>Oiseaux</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>When the take begins in the scene.</source>
        <translation>Le moment où la prise commence dans la scène.</translation>
    </message>
    <message>
        <source>Take rate</source>
        <translation>Cadence (prise)</translation>
    </message>
    <message>
        <source>The rate at which the take was captured. Changing it plays the same frames faster or slower.</source>
        <translation>La cadence de capture de la prise. La changer lit les mêmes images plus vite ou plus lentement.</translation>
    </message>
    <message>
        <source>Take unit</source>
        <translation>Unité (prise)</translation>
    </message>
    <message>
        <source>The length of one unit of the take: 0.01 for centimetres. Guessed from the figure&apos;s size where the file does not say.</source>
        <translation>La longueur d’une unité de la prise : 0,01 pour des centimètres. Déduite de la taille du personnage si le fichier ne l’indique pas.</translation>
    </message>
    <message>
        <source>Take axes</source>
        <translation>Axes (prise)</translation>
    </message>
    <message>
        <source>Which way is up in the take. Guessed from how the figure stands.</source>
        <translation>La direction du haut dans la prise. Déduite de la posture du personnage.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>The colour of the limbs.</source>
        <translation>La couleur des membres.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personnage</translation>
    </message>
    <message>
        <source>The rotation as a quaternion. What you type is scaled to length 1.</source>
        <translation>La rotation sous forme de quaternion. Votre saisie est ramenée à une longueur de 1.</translation>
    </message>
    <message>
        <source>Rotation W</source>
        <translation>Rotation W</translation>
    </message>
    <message>
        <source>Rotation XYZ</source>
        <translation>Rotation XYZ</translation>
    </message>
    <message>
        <source>A column of the world matrix: where the node&apos;s own axis points in the scene, times its scale.</source>
        <translation>Une colonne de la matrice monde : la direction de l’axe propre du nœud dans la scène, multipliée par son échelle.</translation>
    </message>
    <message>
        <source>World matrix</source>
        <translation>Matrice monde</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>Axe X</translation>
    </message>
    <message>
        <source>Y axis</source>
        <translation>Axe Y</translation>
    </message>
    <message>
        <source>Z axis</source>
        <translation>Axe Z</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Where it is in the scene on this frame: the world matrix&apos;s last column.</source>
        <translation>Sa place dans la scène à cette image : la dernière colonne de la matrice monde.</translation>
    </message>
    <message>
        <source>Angle X</source>
        <translation>Angle X</translation>
    </message>
    <message>
        <source>Bryce&apos;s x angle. A positive one looks down.</source>
        <translation>L’angle x de Bryce. Positif, il fait regarder vers le bas.</translation>
    </message>
    <message>
        <source>Angle Y</source>
        <translation>Angle Y</translation>
    </message>
    <message>
        <source>Bryce&apos;s y angle. A positive one turns to the right.</source>
        <translation>L’angle y de Bryce. Positif, il fait tourner à droite.</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Bryce&apos;s origin, in Bryce units. It applies in the rotated frame.</source>
        <translation>L’origine de Bryce, en unités Bryce. Elle s’applique dans le repère tourné.</translation>
    </message>
    <message>
        <source>u</source>
        <translation>u</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Monde</translation>
    </message>
    <message>
        <source>Where the camera stands in Bryce&apos;s world, in Bryce units. Y points down there.</source>
        <translation>La place de la caméra dans le monde de Bryce, en unités Bryce. L’axe Y y pointe vers le bas.</translation>
    </message>
    <message>
        <source>Bryce</source>
        <translation>Bryce</translation>
    </message>
    <message>
        <source>Lens and rig</source>
        <translation>Objectif et rig</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Champ de vision</translation>
    </message>
    <message>
        <source>From the picture&apos;s bottom edge to its top. It sets the focal length.</source>
        <translation>Du bas au haut de l’image. Il fixe la focale.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Without rotation, a directional or spot light shines straight down.</source>
        <translation>Sans rotation, une lumière directionnelle ou un spot éclaire droit vers le bas.</translation>
    </message>
    <message>
        <source>Directional</source>
        <translation>Directionnelle</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Ponctuelle</translation>
    </message>
    <message>
        <source>The colour of the light.</source>
        <translation>La couleur de la lumière.</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensité</translation>
    </message>
    <message>
        <source>1 is daylight. For a spot or point light it is the brightness at one metre, falling with the square of the distance.</source>
        <translation>1 est la lumière du jour. Pour un spot ou une lumière ponctuelle, c’est la luminosité à un mètre, qui décroît avec le carré de la distance.</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Cône</translation>
    </message>
    <message>
        <source>The angle across a spot light&apos;s whole beam.</source>
        <translation>L’angle d’ouverture totale du faisceau d’un spot.</translation>
    </message>
    <message>
        <source>Soft edge</source>
        <translation>Bord doux</translation>
    </message>
    <message>
        <source>The share of a spot light&apos;s cone over which it fades.</source>
        <translation>La part du cône d’un spot sur laquelle il s’estompe.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Lumière</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marqueur</translation>
    </message>
    <message>
        <source>The joint&apos;s position channels, in the take&apos;s own unit.</source>
        <translation>Les canaux de position de l’articulation, dans l’unité de la prise.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>The joint&apos;s rotation channels, about its own axes.</source>
        <translation>Les canaux de rotation de l’articulation, autour de ses propres axes.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>The joint&apos;s scale channels.</source>
        <translation>Les canaux d’échelle de l’articulation.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>The bone&apos;s length, in the take&apos;s own unit.</source>
        <translation>La longueur de l’os, dans l’unité de la prise.</translation>
    </message>
    <message>
        <source>Pitch about X, heading about Y and roll about Z. Roll applies first and heading last.</source>
        <translation>Tangage autour de X, cap autour de Y et roulis autour de Z. Le roulis s’applique en premier, le cap en dernier.</translation>
    </message>
    <message>
        <source>Multiplies the object&apos;s size.</source>
        <translation>Multiplie la taille de l’objet.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>A cylinder stands along Y, and a plane faces up. For an imported model, it is only the shape that boids avoid.</source>
        <translation>Un cylindre se dresse selon Y, et un plan est tourné vers le haut. Pour un modèle importé, ce n’est que la forme évitée par les boids.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Boîte</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Sphère</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cylindre</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Its whole width, height and depth.</source>
        <translation>Sa largeur, sa hauteur et sa profondeur totales.</translation>
    </message>
    <message>
        <source>The colour of its surface.</source>
        <translation>La couleur de sa surface.</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstacle</translation>
    </message>
    <message>
        <source>Boids of every swarm steer round it.</source>
        <translation>Les boids de tous les essaims le contournent.</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Accessoire</translation>
    </message>
    <message>
        <source>Frames a second. Changing it keeps every key, and the scene&apos;s length, at the same time in seconds.</source>
        <translation>Images par seconde. Si vous la changez, chaque clé et la durée de la scène gardent leur temps en secondes.</translation>
    </message>
    <message>
        <source>How many frames the scene has, counted from 0.</source>
        <translation>Le nombre d’images de la scène, comptées à partir de 0.</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>images</translation>
    </message>
    <message>
        <source>Picture width</source>
        <translation>Largeur d’image</translation>
    </message>
    <message>
        <source>The width of recordings.</source>
        <translation>La largeur des captures.</translation>
    </message>
    <message>
        <source>Picture height</source>
        <translation>Hauteur d’image</translation>
    </message>
    <message>
        <source>The height of recordings.</source>
        <translation>La hauteur des captures.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>What each boid looks like.</source>
        <translation>L’aspect de chaque boid.</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Oiseau</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>Insect</source>
        <translation>Insecte</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Voiture</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <translation>Hélicoptère</translation>
    </message>
    <message>
        <source>VTOL jet</source>
        <translation>Avion ADAV</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Marcheur</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importé</translation>
    </message>
    <message>
        <source>A boid&apos;s length, or a walker&apos;s height.</source>
        <translation>La longueur d’un boid, ou la taille d’un marcheur.</translation>
    </message>
    <message>
        <source>The boids&apos; colour.</source>
        <translation>La couleur des boids.</translation>
    </message>
    <message>
        <source>Size variation</source>
        <translation>Écart de taille</translation>
    </message>
    <message>
        <source>The share by which a boid may be smaller or larger.</source>
        <translation>La proportion dans laquelle un boid peut être plus petit ou plus grand.</translation>
    </message>
    <message>
        <source>Colour variation</source>
        <translation>Écart de couleur</translation>
    </message>
    <message>
        <source>The share of each boid&apos;s colour that is its own.</source>
        <translation>La part de la couleur de chaque boid qui lui est propre.</translation>
    </message>
    <message>
        <source>Model faces</source>
        <translation>Avant du modèle</translation>
    </message>
    <message>
        <source>The model&apos;s own axis that points the way it travels. The built-in ones face +X.</source>
        <translation>L’axe du modèle qui pointe dans le sens du déplacement. C’est +X pour les modèles intégrés.</translation>
    </message>
    <message>
        <source>Model&apos;s up</source>
        <translation>Haut du modèle</translation>
    </message>
    <message>
        <source>The model&apos;s own axis that points up. The built-in ones have +Y.</source>
        <translation>L’axe du modèle qui pointe vers le haut. C’est +Y pour les modèles intégrés.</translation>
    </message>
    <message>
        <source>Tweener</source>
        <translation>Interpolateur</translation>
    </message>
    <message>
        <source>How the keys are joined.</source>
        <translation>La façon dont les clés sont reliées.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>A prop whose top a planar swarm keeps to. Boids tilt with its slope as far as their pitching factor says.</source>
        <translation>Un accessoire dont un essaim plan suit le dessus. Les boids penchent avec sa pente selon leur facteur de tangage.</translation>
    </message>
    <message>
        <source>The character whose take the walkers walk by; with Nothing, the built-in one.</source>
        <translation>Le personnage dont la prise fait marcher les marcheurs ; avec « Rien », c’est la prise intégrée.</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Attente</translation>
    </message>
    <message>
        <source>The character whose take they play while they stand.</source>
        <translation>Le personnage dont ils jouent la prise à l’arrêt.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>The character whose take they change to at speed.</source>
        <translation>Le personnage dont ils adoptent la prise à vive allure.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>The channels of cyclic motion.</source>
        <translation>Les canaux de mouvement cyclique.</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Essaim</translation>
    </message>
    <message>
        <source>Only for</source>
        <translation>Réservé à</translation>
    </message>
    <message>
        <source>The one swarm that heeds it, and that it is deleted with. With Nothing, every swarm heeds it.</source>
        <translation>Le seul essaim qui en tient compte, et dont la suppression entraîne la sienne. Avec « Rien », tous les essaims en tiennent compte.</translation>
    </message>
    <message>
        <source>A cylinder stands along Y.</source>
        <translation>Un cylindre se dresse selon Y.</translation>
    </message>
    <message>
        <source>Boids</source>
        <translation>Boids</translation>
    </message>
    <message>
        <source>Boids look ahead and steer to obey it, within their limits.</source>
        <translation>Les boids anticipent et manœuvrent pour la respecter, dans leurs limites.</translation>
    </message>
    <message>
        <source>Keep out</source>
        <translation>Rester dehors</translation>
    </message>
    <message>
        <source>Stay inside</source>
        <translation>Rester dedans</translation>
    </message>
    <message>
        <source>1 is nominal, and 0 switches it off.</source>
        <translation>1 est la valeur nominale, et 0 désactive l’effet.</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Left heel</source>
        <translation>Talon gauche</translation>
    </message>
    <message>
        <source>Left ball</source>
        <translation>Plante gauche</translation>
    </message>
    <message>
        <source>Right heel</source>
        <translation>Talon droit</translation>
    </message>
    <message>
        <source>Right ball</source>
        <translation>Plante droite</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>How many boids there are.</source>
        <translation>Le nombre de boids.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>How the boids stand in the start volume.</source>
        <translation>La disposition des boids dans le volume initial.</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>Dispersés</translation>
    </message>
    <message>
        <source>On a grid</source>
        <translation>En grille</translation>
    </message>
    <message>
        <source>In a ring</source>
        <translation>En anneau</translation>
    </message>
    <message>
        <source>Start volume</source>
        <translation>Volume initial</translation>
    </message>
    <message>
        <source>The box, around the swarm&apos;s position, in which the boids start.</source>
        <translation>La boîte d’où partent les boids, autour de la position de l’essaim.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densité</translation>
    </message>
    <message>
        <source>Above 0, the start volume and the bounds become one cube that holds the count at this density.</source>
        <translation>Au-dessus de 0, le volume initial et l’enceinte deviennent un même cube, qui contient tous les boids à cette densité.</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>The scene time of the first key.</source>
        <translation>L’instant de la première clé dans la scène.</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>The scene time of the last key.</source>
        <translation>L’instant de la dernière clé dans la scène.</translation>
    </message>
    <message>
        <source>End with the scene</source>
        <translation>Fin avec la scène</translation>
    </message>
    <message>
        <source>The end time follows the scene&apos;s length, until one is typed.</source>
        <translation>La fin suit la durée de la scène, tant que vous n’en saisissez pas une.</translation>
    </message>
    <message>
        <source>Pre-roll</source>
        <translation>Pré-roll</translation>
    </message>
    <message>
        <source>How long the flock flies and settles before its first key.</source>
        <translation>Le temps pendant lequel la nuée vole et se stabilise avant sa première clé.</translation>
    </message>
    <message>
        <source>Keyframe rate</source>
        <translation>Cadence des clés</translation>
    </message>
    <message>
        <source>How many keys are kept for each second. It never changes the flight.</source>
        <translation>Le nombre de clés gardées par seconde. Il ne change jamais le vol.</translation>
    </message>
    <message>
        <source>Step rate</source>
        <translation>Cadence des pas</translation>
    </message>
    <message>
        <source>How many steps the solver takes for each second.</source>
        <translation>Le nombre de pas du solveur par seconde.</translation>
    </message>
    <message>
        <source>Initial speed</source>
        <translation>Vitesse initiale</translation>
    </message>
    <message>
        <source>The speed at the start, kept within the least and the most.</source>
        <translation>La vitesse au départ, maintenue entre le minimum et le maximum.</translation>
    </message>
    <message>
        <source>Least speed</source>
        <translation>Vitesse min.</translation>
    </message>
    <message>
        <source>Most speed</source>
        <translation>Vitesse max.</translation>
    </message>
    <message>
        <source>No boid flies faster. The rules steer in proportion to it.</source>
        <translation>Aucun boid ne vole plus vite. Les règles agissent en proportion de cette vitesse.</translation>
    </message>
    <message>
        <source>Most acceleration</source>
        <translation>Accél. max.</translation>
    </message>
    <message>
        <source>How fast the velocity may change, turns included.</source>
        <translation>La rapidité avec laquelle le vecteur vitesse peut changer, virages compris.</translation>
    </message>
    <message>
        <source>Most turning</source>
        <translation>Virage max.</translation>
    </message>
    <message>
        <source>How fast the direction of travel over the ground may change. It bends the path, so a boid never slides sideways.</source>
        <translation>La rapidité avec laquelle la direction par rapport au sol peut changer. Le trajet se courbe, si bien qu’un boid ne dérape jamais.</translation>
    </message>
    <message>
        <source>Steepest climb</source>
        <translation>Pente max.</translation>
    </message>
    <message>
        <source>How steeply a boid tries to climb or dive. 90° allows vertical flight.</source>
        <translation>La pente à laquelle un boid tente de monter ou de piquer. 90° permet le vol vertical.</translation>
    </message>
    <message>
        <source>Planar</source>
        <translation>Dans le plan</translation>
    </message>
    <message>
        <source>Move in the ground plane only.</source>
        <translation>Ne se déplacer que dans le plan du sol.</translation>
    </message>
    <message>
        <source>Banking</source>
        <translation>Inclinaison</translation>
    </message>
    <message>
        <source>1 leans into a turn as an aircraft does; 0 never banks.</source>
        <translation>À 1, le boid penche en virage comme un avion ; à 0, il ne s’incline jamais.</translation>
    </message>
    <message>
        <source>Most bank</source>
        <translation>Inclinaison max.</translation>
    </message>
    <message>
        <source>How far a boid may lean, to either side.</source>
        <translation>Jusqu’où un boid peut pencher, de chaque côté.</translation>
    </message>
    <message>
        <source>Most bank rate</source>
        <translation>Vit. incl. max.</translation>
    </message>
    <message>
        <source>How fast the bank may change.</source>
        <translation>La rapidité avec laquelle l’inclinaison peut changer.</translation>
    </message>
    <message>
        <source>Pitching</source>
        <translation>Tangage</translation>
    </message>
    <message>
        <source>1 points the nose along the climb; 0 stays level.</source>
        <translation>À 1, le nez suit la pente ; à 0, il reste à l’horizontale.</translation>
    </message>
    <message>
        <source>Least pitch</source>
        <translation>Tangage min.</translation>
    </message>
    <message>
        <source>How far the nose may point down, as a negative angle.</source>
        <translation>Jusqu’où le nez peut s’abaisser, en angle négatif.</translation>
    </message>
    <message>
        <source>Most pitch</source>
        <translation>Tangage max.</translation>
    </message>
    <message>
        <source>How far the nose may point up.</source>
        <translation>Jusqu’où le nez peut se lever.</translation>
    </message>
    <message>
        <source>Most pitch rate</source>
        <translation>Vit. tang. max.</translation>
    </message>
    <message>
        <source>How fast the pitch may change.</source>
        <translation>La rapidité avec laquelle le tangage peut changer.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Séparation</translation>
    </message>
    <message>
        <source>Keep out of each other&apos;s personal space. 1 is nominal.</source>
        <translation>Rester hors de l’espace vital des autres. 1 est la valeur nominale.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alignement</translation>
    </message>
    <message>
        <source>Match the neighbours&apos; velocity. 1 is nominal.</source>
        <translation>Adopter la vitesse et la direction des voisins. 1 est la valeur nominale.</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Cohésion</translation>
    </message>
    <message>
        <source>Steer to the neighbours&apos; centre. 1 is nominal.</source>
        <translation>Se diriger vers le centre des voisins. 1 est la valeur nominale.</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>Errance</translation>
    </message>
    <message>
        <source>Each boid&apos;s own smooth, random wish. 1 is nominal.</source>
        <translation>L’envie propre à chaque boid, aléatoire et sans à-coups. 1 est la valeur nominale.</translation>
    </message>
    <message>
        <source>Cruise</source>
        <translation>Croisière</translation>
    </message>
    <message>
        <source>Return to the speed half-way between the least and the most. 1 is nominal.</source>
        <translation>Revenir à la vitesse médiane entre le minimum et le maximum. 1 est la valeur nominale.</translation>
    </message>
    <message>
        <source>Neighbour radius</source>
        <translation>Rayon voisinage</translation>
    </message>
    <message>
        <source>How far a boid sees its neighbours.</source>
        <translation>La distance à laquelle un boid voit ses voisins.</translation>
    </message>
    <message>
        <source>Personal space</source>
        <translation>Espace vital</translation>
    </message>
    <message>
        <source>The share of the neighbour radius within which separation pushes.</source>
        <translation>La part du rayon de voisinage dans laquelle la séparation agit.</translation>
    </message>
    <message>
        <source>The whole angle, around its direction of travel, within which a boid sees.</source>
        <translation>L’angle total dans lequel un boid voit, autour de sa direction de déplacement.</translation>
    </message>
    <message>
        <source>Most neighbours</source>
        <translation>Voisins max.</translation>
    </message>
    <message>
        <source>Align with all</source>
        <translation>Align. global</translation>
    </message>
    <message>
        <source>Use the whole flock&apos;s mean velocity, and not the neighbours&apos;.</source>
        <translation>Utiliser la vitesse moyenne de toute la nuée, et non celle des voisins.</translation>
    </message>
    <message>
        <source>Cohere with all</source>
        <translation>Cohésion globale</translation>
    </message>
    <message>
        <source>Use the whole flock&apos;s centre, and not the neighbours&apos;.</source>
        <translation>Utiliser le centre de toute la nuée, et non celui des voisins.</translation>
    </message>
    <message>
        <source>Reaction time</source>
        <translation>Temps de réaction</translation>
    </message>
    <message>
        <source>Smooths the rules over about this long, so that neighbours coming and going cause no jitter.</source>
        <translation>Lisse les règles sur environ cette durée, pour que le va-et-vient des voisins ne cause pas de tremblement.</translation>
    </message>
    <message>
        <source>Keep in bounds</source>
        <translation>Confinement</translation>
    </message>
    <message>
        <source>How firmly boids stay in the swarm&apos;s own box. 0 lets them go.</source>
        <translation>La fermeté avec laquelle les boids restent dans l’enceinte de l’essaim. 0 les laisse partir.</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Enceinte</translation>
    </message>
    <message>
        <source>The swarm&apos;s own box, around its position. It moves with the swarm&apos;s keys.</source>
        <translation>La boîte propre à l’essaim, autour de sa position. Elle se déplace avec les clés de l’essaim.</translation>
    </message>
    <message>
        <source>Avoid the ground</source>
        <translation>Éviter le sol</translation>
    </message>
    <message>
        <source>Pull up before the ground level, except to land.</source>
        <translation>Redresser avant le niveau du sol, sauf pour atterrir.</translation>
    </message>
    <message>
        <source>Ground level</source>
        <translation>Niveau du sol</translation>
    </message>
    <message>
        <source>The height at which boids land, and at which a planar swarm moves.</source>
        <translation>La hauteur à laquelle les boids atterrissent, et à laquelle un essaim plan se déplace.</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Atterrir</translation>
    </message>
    <message>
        <source>Boids land from time to time, rest, and take off again.</source>
        <translation>De temps en temps, les boids atterrissent, se reposent et redécollent.</translation>
    </message>
    <message>
        <source>Start landed</source>
        <translation>Départ au sol</translation>
    </message>
    <message>
        <source>Boids rest on the ground at the first key.</source>
        <translation>Les boids sont posés au sol à la première clé.</translation>
    </message>
    <message>
        <source>Time in the air</source>
        <translation>Temps de vol</translation>
    </message>
    <message>
        <source>The mean time from a take-off to the next approach.</source>
        <translation>Le temps moyen entre un décollage et l’approche suivante.</translation>
    </message>
    <message>
        <source>Least rest</source>
        <translation>Repos min.</translation>
    </message>
    <message>
        <source>The least time that a landed boid stays on the ground.</source>
        <translation>Le temps minimal qu’un boid posé passe au sol.</translation>
    </message>
    <message>
        <source>Most rest</source>
        <translation>Repos max.</translation>
    </message>
    <message>
        <source>The most time that a landed boid stays on the ground.</source>
        <translation>Le temps maximal qu’un boid posé passe au sol.</translation>
    </message>
    <message>
        <source>Take-off pitch</source>
        <translation>Angle d’envol</translation>
    </message>
    <message>
        <source>The angle at which a boid leaves the ground.</source>
        <translation>L’angle sous lequel un boid quitte le sol.</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Nuée</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Déplacement</translation>
    </message>
    <message>
        <source>Attitude</source>
        <translation>Attitude</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Pilotage</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>Foule</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Atterrissage</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>À l’arrêt</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>For each unit of this: what is added to the value, and the share that is added to the amplitude and to the frequency.</source>
        <translation>Pour chaque unité de cette grandeur : ce qui s’ajoute à la valeur, et la part qui s’ajoute à l’amplitude et à la fréquence.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Décalage</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>An end of the swing, in metres, in degrees or as a factor. It is blended by the boid&apos;s speed.</source>
        <translation>Une extrémité de l’oscillation, en mètres, en degrés ou en facteur. Elle est interpolée selon la vitesse du boid.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>The part or bone that moves.</source>
        <translation>La pièce ou l’os qui bouge.</translation>
    </message>
    <message>
        <source>How the part moves. Channels of one part apply in their order.</source>
        <translation>La façon dont la pièce bouge. Les canaux d’une même pièce s’appliquent dans l’ordre.</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Axes</translation>
    </message>
    <message>
        <source>Along or about these axes of the part.</source>
        <translation>Le long ou autour de ces axes de la pièce.</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Forme d’onde</translation>
    </message>
    <message>
        <source>A sawtooth over 360° is a steady spin.</source>
        <translation>Une dent de scie sur 360° donne une rotation continue.</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Sawtooth</source>
        <translation>Dent de scie</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triangle</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>How long one cycle takes; 0 is at rest. Smaller boids cycle faster.</source>
        <translation>La durée d’un cycle ; 0 signifie au repos. Les petits boids ont un cycle plus rapide.</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Roulement</translation>
    </message>
    <message>
        <source>Instead of by durations, cycle once for each turn of a wheel that reaches from the part&apos;s pivot to the ground.</source>
        <translation>Au lieu de suivre les durées, faire un cycle par tour d’une roue allant du pivot de la pièce au sol.</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>En phase</translation>
    </message>
    <message>
        <source>The whole flock shares one phase, at its mean frequency. Otherwise each boid has its own.</source>
        <translation>Toute la nuée partage une même phase, à sa fréquence moyenne. Sinon, chaque boid a la sienne.</translation>
    </message>
    <message>
        <source>Phase offset</source>
        <translation>Déphasage</translation>
    </message>
    <message>
        <source>The share of a cycle by which it runs ahead.</source>
        <translation>Son avance, en fraction de cycle.</translation>
    </message>
    <message>
        <source>Keys a second, when the swarm is frozen or exported.</source>
        <translation>Clés par seconde, quand l’essaim est figé ou exporté.</translation>
    </message>
    <message>
        <source>Turn rate in °/s</source>
        <translation>Virage en °/s</translation>
    </message>
    <message>
        <source>Bank in °</source>
        <translation>Inclinaison en °</translation>
    </message>
    <message>
        <source>Pitch in °</source>
        <translation>Tangage en °</translation>
    </message>
    <message>
        <source>Climb in m/s</source>
        <translation>Montée en m/s</translation>
    </message>
    <message>
        <source>Key frame</source>
        <translation>Image de la clé</translation>
    </message>
    <message>
        <source>The scene frame of the selected key.</source>
        <translation>L’image de la scène où se trouve la clé sélectionnée.</translation>
    </message>
    <message>
        <source>Key value</source>
        <translation>Valeur de la clé</translation>
    </message>
    <message>
        <source>The value of the selected key on the curve that was last clicked, in that curve&apos;s unit.</source>
        <translation>La valeur de la clé sélectionnée sur la dernière courbe cliquée, dans l’unité de cette courbe.</translation>
    </message>
    <message>
        <source>Each angle goes round its shorter side.</source>
        <translation>Chaque angle tourne par le plus court chemin.</translation>
    </message>
    <message>
        <source>In Bryce units. The camera travels the straight line between the two places in the world.</source>
        <translation>En unités Bryce. La caméra va en ligne droite entre les deux points du monde.</translation>
    </message>
    <message>
        <source>Start angle X</source>
        <translation>Angle X initial</translation>
    </message>
    <message>
        <source>Start angle Y</source>
        <translation>Angle Y initial</translation>
    </message>
    <message>
        <source>Start origin</source>
        <translation>Origine initiale</translation>
    </message>
    <message>
        <source>End angle X</source>
        <translation>Angle X final</translation>
    </message>
    <message>
        <source>End angle Y</source>
        <translation>Angle Y final</translation>
    </message>
    <message>
        <source>End origin</source>
        <translation>Origine finale</translation>
    </message>
    <message>
        <source>How many frames the way takes.</source>
        <translation>La durée du trajet, en images.</translation>
    </message>
    <message>
        <source>Include the end</source>
        <translation>Inclure la fin</translation>
    </message>
    <message>
        <source>Key the end too, on one more frame. Leave it out where another path starts there.</source>
        <translation>Poser aussi une clé à la fin, sur une image de plus. Omettez-la si un autre trajet commence là.</translation>
    </message>
    <message>
        <source>First id</source>
        <translation>Premier id</translation>
    </message>
    <message>
        <source>The id of frame 0.</source>
        <translation>L’id de l’image 0.</translation>
    </message>
    <message>
        <source>Id step</source>
        <translation>Pas de l’id</translation>
    </message>
    <message>
        <source>What each frame adds to the id.</source>
        <translation>Ce que chaque image ajoute à l’id.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>The kind of file to write.</source>
        <translation>Le type de fichier à écrire.</translation>
    </message>
    <message>
        <source>Whole scene</source>
        <translation>Toute la scène</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>What to write, for a format that holds one object.</source>
        <translation>L’objet à écrire, pour un format qui n’en contient qu’un.</translation>
    </message>
    <message>
        <source>Another rate than the one offered resamples the motion.</source>
        <translation>Une autre cadence que celle proposée rééchantillonne le mouvement.</translation>
    </message>
    <message>
        <source>Which way is up in the file, and its handedness.</source>
        <translation>La direction du haut dans le fichier, et l’orientation de son repère.</translation>
    </message>
    <message>
        <source>Rotation order</source>
        <translation>Ordre rotations</translation>
    </message>
    <message>
        <source>A .chan file does not state its order, so both programs must be told the same.</source>
        <translation>Un fichier .chan n’indique pas son ordre : il faut donner le même aux deux programmes.</translation>
    </message>
    <message>
        <source>The length of one unit in the file: 0.01 for centimetres.</source>
        <translation>La longueur d’une unité dans le fichier : 0,01 pour des centimètres.</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Première image</translation>
    </message>
    <message>
        <source>The first frame, counted from 0.</source>
        <translation>La première image, comptée à partir de 0.</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Dernière image</translation>
    </message>
    <message>
        <source>The last frame, which is included.</source>
        <translation>La dernière image, incluse.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Clés</translation>
    </message>
    <message>
        <source>Where the keys come from. The character&apos;s take is the original that they are compared with.</source>
        <translation>La provenance des clés. La prise du personnage est l’original auquel elles sont comparées.</translation>
    </message>
    <message>
        <source>Every Nth frame</source>
        <translation>Une image sur N</translation>
    </message>
    <message>
        <source>Listed frames</source>
        <translation>Images listées</translation>
    </message>
    <message>
        <source>Key file, evenly spaced</source>
        <translation>Fichier de clés, à écart fixe</translation>
    </message>
    <message>
        <source>Key file, with its gaps</source>
        <translation>Fichier de clés, avec ses écarts</translation>
    </message>
    <message>
        <source>Key file, with its frames</source>
        <translation>Fichier de clés, avec ses images</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>From one key to the next.</source>
        <translation>D’une clé à la suivante.</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>Fichier de clés</translation>
    </message>
    <message>
        <source>An AMC or BVH that holds only the keys.</source>
        <translation>Un AMC ou un BVH qui ne contient que les clés.</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Frame numbers counted from 1, or gaps: type them, or the path of a file that has one a line.</source>
        <translation>Numéros d’image comptés à partir de 1, ou écarts : saisissez-les, ou donnez le chemin d’un fichier qui en contient un par ligne.</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Articulation</translation>
    </message>
    <message>
        <source>The joint whose rotation is graphed.</source>
        <translation>L’articulation dont la rotation est tracée.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Axe</translation>
    </message>
    <message>
        <source>Which of its angles.</source>
        <translation>Lequel de ses angles.</translation>
    </message>
    <message>
        <source>Preview speed</source>
        <translation>Vitesse d’aperçu</translation>
    </message>
    <message>
        <source>The speed of the boid and the graph here, as a share of the most speed.</source>
        <translation>La vitesse du boid et du graphique affichés ici, en fraction de la vitesse maximale.</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>Images PNG</translation>
    </message>
    <message>
        <source>JPEG pictures</source>
        <translation>Images JPEG</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>Vidéo MP4</translation>
    </message>
    <message>
        <source>WebM video</source>
        <translation>Vidéo WebM</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF animé</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>What the preset is called, here and on the command line.</source>
        <translation>Le nom du préréglage, ici et en ligne de commande.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Where the pictures go. It is made if it does not exist.</source>
        <translation>La destination des images. Le dossier est créé s’il n’existe pas.</translation>
    </message>
    <message>
        <source>The file name. For pictures, a run of # stands for the frame number, padded with zeros.</source>
        <translation>Le nom du fichier. Pour des images, une suite de # représente le numéro d’image, complété par des zéros.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>The width of the pictures, whatever the window&apos;s size.</source>
        <translation>La largeur des images, quelle que soit la taille de la fenêtre.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>The height of the pictures, whatever the window&apos;s size.</source>
        <translation>La hauteur des images, quelle que soit la taille de la fenêtre.</translation>
    </message>
    <message>
        <source>Pictures for each second of the scene.</source>
        <translation>Images par seconde de la scène.</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Surimpressions</translation>
    </message>
    <message>
        <source>Record the grid, the axes, paths, ghosts and guides too.</source>
        <translation>Capturer aussi la grille, les axes, les trajets, les fantômes et les guides.</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparent</translation>
    </message>
    <message>
        <source>Leave out the sky and the ground. Only PNG can.</source>
        <translation>Omettre le ciel et le sol. Seul le PNG le permet.</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>Numéro d’image</translation>
    </message>
    <message>
        <source>Burn the frame number into the picture.</source>
        <translation>Incruster le numéro dans l’image.</translation>
    </message>
    <message>
        <source>Skip existing</source>
        <translation>Sauter l’existant</translation>
    </message>
    <message>
        <source>Keep the files that are there already, to resume a recording.</source>
        <translation>Garder les fichiers déjà présents, pour reprendre une capture.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>The frame under the playhead, counted from 0.</source>
        <translation>L’image sous la tête de lecture, comptée à partir de 0.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Boucle</translation>
    </message>
    <message>
        <source>The first frame that playback loops over.</source>
        <translation>La première image de la boucle de lecture.</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>The last frame that playback loops over.</source>
        <translation>La dernière image de la boucle de lecture.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>How fast playback runs, from 0.1 to 4 times real time.</source>
        <translation>La vitesse de lecture, de 0,1 à 4 fois le temps réel.</translation>
    </message>
    <message>
        <source>2 takes twice as long, and 0.5 half as long. The first selected key stays.</source>
        <translation>2 double la durée, et 0,5 la réduit de moitié. La première clé sélectionnée reste en place.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Deutsch (model-translated)</source>
        <translation>Deutsch (traduit par un modèle)</translation>
    </message>
    <message>
        <source>Français (model-translated)</source>
        <translation>Français (traduit par un modèle)</translation>
    </message>
    <message>
        <source>Default tweener</source>
        <translation>Interpolateur</translation>
    </message>
    <message>
        <source>How the keys of a new swarm are joined.</source>
        <translation>La façon dont les clés d’un nouvel essaim sont reliées.</translation>
    </message>
    <message>
        <source>Autosave every</source>
        <translation>Enreg. auto</translation>
    </message>
    <message>
        <source>How often unsaved changes are copied for recovery; 0 is never.</source>
        <translation>L’intervalle entre deux copies de secours des modifications non enregistrées ; 0 signifie jamais.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>The colours of the window.</source>
        <translation>Les couleurs de la fenêtre.</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Thème sombre</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Thème clair</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The language of the window, and its decimal sign.</source>
        <translation>La langue de la fenêtre, et son séparateur décimal.</translation>
    </message>
    <message>
        <source>Change a scene step by step, as the editor would.</source>
        <translation>Modifier une scène étape par étape, comme le ferait l’éditeur.</translation>
    </message>
    <message>
        <source>Print the kinds of object, or one kind&apos;s keys with units, ranges and defaults.</source>
        <translation>Afficher les types d’objet, ou les clés d’un type avec leurs unités, plages et valeurs par défaut.</translation>
    </message>
    <message>
        <source>Add what the Add menu offers, by kind, shape or swarm preset.</source>
        <translation>Ajouter ce que propose le menu Ajouter, par type, forme ou préréglage d’essaim.</translation>
    </message>
    <message>
        <source>Set a value, as typing it would. NAME is Object, Object/joint or Scene.</source>
        <translation>Définir une valeur, comme en la saisissant. NAME est Objet, Objet/articulation ou Scene.</translation>
    </message>
    <message>
        <source>Set a key.</source>
        <translation>Poser une clé.</translation>
    </message>
    <message>
        <source>Cut to a camera.</source>
        <translation>Couper vers une caméra.</translation>
    </message>
    <message>
        <source>Delete an object, with its children.</source>
        <translation>Supprimer un objet, avec ses enfants.</translation>
    </message>
    <message>
        <source>Put objects under a new group.</source>
        <translation>Placer des objets dans un nouveau groupe.</translation>
    </message>
    <message>
        <source>Delete an object, and leave its children where they stand.</source>
        <translation>Supprimer un objet et laisser ses enfants où ils sont.</translation>
    </message>
    <message>
        <source>Have an object, a joint or a boid carry it from frame A to B.</source>
        <translation>Le faire porter par un objet, une articulation ou un boid de l’image A à l’image B.</translation>
    </message>
    <message>
        <source>Move the playhead, which starts on 0, for the steps that follow.</source>
        <translation>Déplacer la tête de lecture, qui part de 0, pour les étapes suivantes.</translation>
    </message>
    <message>
        <source>Attachments</source>
        <translation>Attaches</translation>
    </message>
    <message>
        <source>Empty &amp;Group</source>
        <translation>&amp;Groupe vide</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Where the object stands, from its parent or else in the scene. Y is up.</source>
        <translation>Où se trouve l’objet, par rapport à son parent ou sinon dans la scène. Y est vers le haut.</translation>
    </message>
    <message>
        <source>Attach to</source>
        <translation>Attacher à</translation>
    </message>
    <message>
        <source>The object, joint or boid that carries it meanwhile.</source>
        <translation>L’objet, l’articulation ou le boid qui le porte pendant ce temps.</translation>
    </message>
    <message>
        <source>When it is picked up.</source>
        <translation>Le moment où il est saisi.</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>When it is put down.</source>
        <translation>Le moment où il est posé.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Parent</translation>
    </message>
    <message>
        <source>The object, joint or boid that it moves with. Choosing another leaves it where it stands.</source>
        <translation>L’objet, l’articulation ou le boid avec lequel il se déplace. En choisir un autre le laisse où il est.</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Whether it is shown, with its children.</source>
        <translation>S’il est affiché, avec ses enfants.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillé</translation>
    </message>
    <message>
        <source>Neither it nor its children can be changed, or picked in the viewport.</source>
        <translation>Ni lui ni ses enfants ne peuvent être modifiés, ni sélectionnés dans la vue.</translation>
    </message>
    <message>
        <source>The times for which something else than its parent carries it.</source>
        <translation>Les périodes pendant lesquelles autre chose que son parent le porte.</translation>
    </message>
    <message>
        <source>Have one character play takes in turn, joined on their feet.</source>
        <translation>Faire jouer des prises à la suite à un personnage, raccordées sur les pieds.</translation>
    </message>
    <message>
        <source>Add a clip or a file as a strip, on the character&apos;s active layer.</source>
        <translation>Ajouter un clip ou un fichier comme bande, sur le calque actif du personnage.</translation>
    </message>
    <message>
        <source>Make a layer the active one, adding it if it is new. No LAYER means the base.</source>
        <translation>Rendre un calque actif, en le créant s’il est nouveau. Sans LAYER, c’est la base.</translation>
    </message>
    <message>
        <source>Bake all that a character plays into one take.</source>
        <translation>Réduire tout ce que joue un personnage à une seule prise.</translation>
    </message>
    <message>
        <source>What the timeline calls it.</source>
        <translation>Son nom dans la timeline.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>An additive layer adds to the pose beneath it, and an override layer replaces it.</source>
        <translation>Un calque additif s’ajoute à la pose du dessous, un calque de remplacement la remplace.</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Additif</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Remplacement</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>How much of the layer plays.</source>
        <translation>La part du calque qui est jouée.</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Articulations</translation>
    </message>
    <message>
        <source>The joints that it moves. Chosen joints are those that were selected then, and all below them.</source>
        <translation>Les articulations qu’il anime. Les articulations choisies sont celles alors sélectionnées, et toutes celles en dessous.</translation>
    </message>
    <message>
        <source>Whole body</source>
        <translation>Corps entier</translation>
    </message>
    <message>
        <source>Upper body</source>
        <translation>Haut du corps</translation>
    </message>
    <message>
        <source>Lower body</source>
        <translation>Bas du corps</translation>
    </message>
    <message>
        <source>Left arm</source>
        <translation>Bras gauche</translation>
    </message>
    <message>
        <source>Right arm</source>
        <translation>Bras droit</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Tête</translation>
    </message>
    <message>
        <source>Chosen joints</source>
        <translation>Articulations choisies</translation>
    </message>
    <message>
        <source>A new key on an additive layer gets a zero key this long before and after it. At 0, it holds.</source>
        <translation>Une nouvelle clé d’un calque additif reçoit une clé nulle à cette distance avant et après. À 0, elle se maintient.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Muet</translation>
    </message>
    <message>
        <source>It does not play.</source>
        <translation>Il n’est pas joué.</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Only the layers with this on play, over the base.</source>
        <translation>Seuls les calques où ceci est activé sont joués sur la base.</translation>
    </message>
    <message>
        <source>When the strip begins in the scene.</source>
        <translation>Quand la bande commence dans la scène.</translation>
    </message>
    <message>
        <source>How long it lasts. Past the clip&apos;s end, it loops the clip&apos;s best cycle.</source>
        <translation>Sa durée. Au-delà de la fin du clip, elle en répète le meilleur cycle.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>À partir de</translation>
    </message>
    <message>
        <source>The second of the clip at which it begins. Typing one turns Match frames off.</source>
        <translation>La seconde du clip où elle commence. En saisir une désactive « Accorder les images ».</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Glissement</translation>
    </message>
    <message>
        <source>How far Marey has moved that second to match the feet.</source>
        <translation>De combien Marey a déplacé cette seconde pour accorder les pieds.</translation>
    </message>
    <message>
        <source>2 plays the same frames in half the time.</source>
        <translation>2 joue les mêmes images en deux fois moins de temps.</translation>
    </message>
    <message>
        <source>Play backwards.</source>
        <translation>Jouer à l’envers.</translation>
    </message>
    <message>
        <source>Swap left and right.</source>
        <translation>Échanger la gauche et la droite.</translation>
    </message>
    <message>
        <source>Toward which ends it repeats the clip&apos;s best cycle. Otherwise it holds the pose beyond the clip.</source>
        <translation>Vers quelles extrémités elle répète le meilleur cycle du clip. Sinon, elle tient la pose au-delà du clip.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Au début</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>À la fin</translation>
    </message>
    <message>
        <source>At both ends</source>
        <translation>Aux deux extrémités</translation>
    </message>
    <message>
        <source>Time curve</source>
        <translation>Courbe de temps</translation>
    </message>
    <message>
        <source>Click to add a point, drag it up to hurry and down to linger, and double-click to remove it.</source>
        <translation>Cliquez pour ajouter un point, montez-le pour presser, descendez-le pour ralentir, double-cliquez pour le retirer.</translation>
    </message>
    <message>
        <source>Match frames</source>
        <translation>Accorder les images</translation>
    </message>
    <message>
        <source>Marey chooses the frames at which it goes on in step with the strip before.</source>
        <translation>Marey choisit les images où elle enchaîne au pas avec la bande précédente.</translation>
    </message>
    <message>
        <source>How long it overlaps the strip before. Type 0 to let Marey choose.</source>
        <translation>Combien de temps elle chevauche la bande précédente. Saisissez 0 pour laisser Marey choisir.</translation>
    </message>
    <message>
        <source>Line up on</source>
        <translation>Aligner sur</translation>
    </message>
    <message>
        <source>What is in the same place in both strips during the cross-fade.</source>
        <translation>Ce qui est au même endroit dans les deux bandes pendant le fondu.</translation>
    </message>
    <message>
        <source>Planted foot</source>
        <translation>Pied d’appui</translation>
    </message>
    <message>
        <source>Left foot</source>
        <translation>Pied gauche</translation>
    </message>
    <message>
        <source>Right foot</source>
        <translation>Pied droit</translation>
    </message>
    <message>
        <source>Hips</source>
        <translation>Hanches</translation>
    </message>
    <message>
        <source>Ease speed</source>
        <translation>Lisser la vitesse</translation>
    </message>
    <message>
        <source>The hips go smoothly from one strip&apos;s speed to the other&apos;s.</source>
        <translation>Les hanches passent en douceur de la vitesse d’une bande à celle de l’autre.</translation>
    </message>
    <message>
        <source>Hold feet</source>
        <translation>Tenir les pieds</translation>
    </message>
    <message>
        <source>Planted feet stay put through the cross-fade.</source>
        <translation>Les pieds posés restent en place pendant le fondu.</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Épinglée</translation>
    </message>
    <message>
        <source>It stays in its place, whatever happens to the strips before it.</source>
        <translation>Elle reste à sa place, quoi qu’il arrive aux bandes précédentes.</translation>
    </message>
    <message>
        <source>Pinned moment</source>
        <translation>Instant épinglé</translation>
    </message>
    <message>
        <source>The second of the clip that the pin holds.</source>
        <translation>La seconde du clip que tient l’épingle.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Épingle</translation>
    </message>
    <message>
        <source>The floor below the hips at the pinned moment, from the character&apos;s own position.</source>
        <translation>Le sol sous les hanches à l’instant épinglé, depuis la position du personnage.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Cap</translation>
    </message>
    <message>
        <source>Where the hips face at the pinned moment.</source>
        <translation>Vers où les hanches sont tournées à l’instant épinglé.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>À</translation>
    </message>
    <message>
        <source>The second of the clip that would play without the curve.</source>
        <translation>La seconde du clip qui serait jouée sans la courbe.</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Montre</translation>
    </message>
    <message>
        <source>The second of the clip that plays instead.</source>
        <translation>La seconde du clip qui est jouée à la place.</translation>
    </message>
    <message>
        <source>How long the two takes overlap. At 0, Marey chooses.</source>
        <translation>Combien de temps les deux prises se chevauchent. À 0, Marey choisit.</translation>
    </message>
    <message>
        <source>Strips</source>
        <translation>Bandes</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Ensuite</translation>
    </message>
    <message>
        <source>What it does after its take or its last strip, until the scene ends.</source>
        <translation>Ce qu’il fait après sa prise ou sa dernière bande, jusqu’à la fin de la scène.</translation>
    </message>
    <message>
        <source>Hold the pose</source>
        <translation>Tenir la pose</translation>
    </message>
    <message>
        <source>Keep feet planted</source>
        <translation>Garder les pieds posés</translation>
    </message>
    <message>
        <source>A planted foot stays where it landed in the scene, whatever layers, keys and parents do.</source>
        <translation>Un pied posé reste où il a atterri dans la scène, quoi que fassent calques, clés et parents.</translation>
    </message>
    <message>
        <source>Cut short</source>
        <translation>Écourtée</translation>
    </message>
    <message>
        <source>How much Marey has taken off its end to match the feet.</source>
        <translation>Ce que Marey a retiré à sa fin pour accorder les pieds.</translation>
    </message>
    <message>
        <source>Give a character the skeleton and the skin of a file&apos;s. It plays on as before.</source>
        <translation>Donner à un personnage le squelette et la peau de celui d&apos;un fichier. Il joue comme avant.</translation>
    </message>
    <message>
        <source>Say which joint is a body part, such as left-knee. Several pairs may follow NAME, with commas.</source>
        <translation>Indiquer quelle articulation est une partie du corps, comme left-knee. Plusieurs paires peuvent suivre NAME, avec des virgules.</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>Centré</translation>
    </message>
    <message>
        <source>An imported model stands with its middle on the position, and not with its own origin.</source>
        <translation>Un modèle importé a son centre sur la position, et non sa propre origine.</translation>
    </message>
    <message>
        <source>Wears</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>The character whose skin the walkers wear; with Nothing, that of the walk, or a mannequin.</source>
        <translation>Le personnage dont les marcheurs portent la peau ; avec Rien, celle de la marche, ou un mannequin.</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Poitrine</translation>
    </message>
    <message>
        <source>Left collar</source>
        <translation>Clavicule gauche</translation>
    </message>
    <message>
        <source>Left shoulder</source>
        <translation>Épaule gauche</translation>
    </message>
    <message>
        <source>Left elbow</source>
        <translation>Coude gauche</translation>
    </message>
    <message>
        <source>Left wrist</source>
        <translation>Poignet gauche</translation>
    </message>
    <message>
        <source>Left hip</source>
        <translation>Hanche gauche</translation>
    </message>
    <message>
        <source>Left knee</source>
        <translation>Genou gauche</translation>
    </message>
    <message>
        <source>Left ankle</source>
        <translation>Cheville gauche</translation>
    </message>
    <message>
        <source>Right collar</source>
        <translation>Clavicule droite</translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translation>Épaule droite</translation>
    </message>
    <message>
        <source>Right elbow</source>
        <translation>Coude droit</translation>
    </message>
    <message>
        <source>Right wrist</source>
        <translation>Poignet droit</translation>
    </message>
    <message>
        <source>Right hip</source>
        <translation>Hanche droite</translation>
    </message>
    <message>
        <source>Right knee</source>
        <translation>Genou droit</translation>
    </message>
    <message>
        <source>Right ankle</source>
        <translation>Cheville droite</translation>
    </message>
    <message>
        <source>Rest frame</source>
        <translation>Image de repos</translation>
    </message>
    <message>
        <source>Begin with one more frame, at rest, as Second Life wants.</source>
        <translation>Commencer par une image de plus, au repos, comme le veut Second Life.</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>Play stepped and curved keys as the file says. Otherwise straight lines join them, as in Blender.</source>
        <translation>Jouer les clés en paliers ou en courbes comme le dit le fichier. Sinon des droites les relient, comme dans Blender.</translation>
    </message>
    <message>
        <source>Add root OFFSET</source>
        <translation>Ajouter l&apos;OFFSET de la racine</translation>
    </message>
    <message>
        <source>For a file whose root positions count from its OFFSET, so that the figure is otherwise under the floor.</source>
        <translation>Pour un fichier dont les positions de la racine comptent depuis son OFFSET, si bien que la figure est sinon sous le sol.</translation>
    </message>
    <message>
        <source>Have one character walk a route.</source>
        <translation>Faire marcher un personnage le long d’un parcours.</translation>
    </message>
    <message>
        <source>Have an object follow the route in a CSV file, or a character walk it from the playhead on.</source>
        <translation>Faire suivre à un objet le parcours d’un fichier CSV, ou le faire marcher à un personnage à partir de la tête de lecture.</translation>
    </message>
    <message>
        <source>Tie the end</source>
        <translation>Lier la fin</translation>
    </message>
    <message>
        <source>If a strip after it is pinned, it ends where that needs it: in its place, facing its way, and on its foot.</source>
        <translation>Si une bande suivante est épinglée, il finit là où elle en a besoin : à sa place, dans sa direction et sur son pied.</translation>
    </message>
    <message>
        <source>How long it lasts. More or less time changes the steps, and never the ends.</source>
        <translation>Sa durée. Plus ou moins de temps change les pas, jamais les extrémités.</translation>
    </message>
    <message>
        <source>The frame on which it is reached. Typing one makes it timed.</source>
        <translation>L’image à laquelle il est atteint. En saisir une fixe son heure.</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Arrivées</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Attentes</translation>
    </message>
    <message>
        <source>Where the route passes. Y is up.</source>
        <translation>Où passe le parcours. Y est vers le haut.</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>The route turns sharply here, and not in a curve.</source>
        <translation>Le parcours tourne ici brusquement, et non en courbe.</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Heure fixe</translation>
    </message>
    <message>
        <source>It is reached at its time, whatever else changes.</source>
        <translation>Il est atteint à son heure, quoi qu’il change par ailleurs.</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>When it is reached, from the route&apos;s start.</source>
        <translation>Quand il est atteint, depuis le début du parcours.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Attente</translation>
    </message>
    <message>
        <source>How long the stay there lasts.</source>
        <translation>La durée de l’arrêt à cet endroit.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>The points that it goes through.</source>
        <translation>Les points par lesquels il passe.</translation>
    </message>
    <message>
        <source>How fast it goes after the last timed point.</source>
        <translation>La vitesse après le dernier point à heure fixe.</translation>
    </message>
    <message>
        <source>Start at rest</source>
        <translation>Départ à l’arrêt</translation>
    </message>
    <message>
        <source>Otherwise it is under way from the first frame.</source>
        <translation>Sinon, il est en mouvement dès la première image.</translation>
    </message>
    <message>
        <source>End at rest</source>
        <translation>Fin à l’arrêt</translation>
    </message>
    <message>
        <source>Otherwise it is under way until the last frame.</source>
        <translation>Sinon, il est en mouvement jusqu’à la dernière image.</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Left hand on</source>
        <translation>Main gauche sur</translation>
    </message>
    <message>
        <source>Right hand on</source>
        <translation>Main droite sur</translation>
    </message>
    <message>
        <source>Left foot on</source>
        <translation>Pied gauche sur</translation>
    </message>
    <message>
        <source>Right foot on</source>
        <translation>Pied droit sur</translation>
    </message>
    <message>
        <source>Look weight</source>
        <translation>Poids du regard</translation>
    </message>
    <message>
        <source>Left hand weight</source>
        <translation>Poids main gauche</translation>
    </message>
    <message>
        <source>Right hand weight</source>
        <translation>Poids main droite</translation>
    </message>
    <message>
        <source>Left foot weight</source>
        <translation>Poids pied gauche</translation>
    </message>
    <message>
        <source>Right foot weight</source>
        <translation>Poids pied droit</translation>
    </message>
    <message>
        <source>The object or joint toward which it turns its eyes, head, neck and chest.</source>
        <translation>L’objet ou l’articulation vers quoi il tourne les yeux, la tête, le cou et le buste.</translation>
    </message>
    <message>
        <source>The object or joint on which it holds that wrist or ankle.</source>
        <translation>L’objet ou l’articulation sur quoi il tient ce poignet ou cette cheville.</translation>
    </message>
    <message>
        <source>How far it goes toward that. Key it to begin and to end.</source>
        <translation>Jusqu’où il va vers cette cible. Posez-y des clés pour commencer et finir.</translation>
    </message>
    <message>
        <source>Tilt with it</source>
        <translation>S’incliner avec</translation>
    </message>
    <message>
        <source>It points up and down as the route climbs and falls.</source>
        <translation>Il pointe vers le haut et le bas selon que le parcours monte ou descend.</translation>
    </message>
    <message>
        <source>Say how a key goes on to the next: step, linear, catmull-rom or bezier.</source>
        <translation>Dire comment une clé rejoint la suivante : step, linear, catmull-rom ou bezier.</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>Interpolation</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Maintenir</translation>
    </message>
    <message>
        <source>Go On Straight</source>
        <translation>Continuer tout droit</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Répéter</translation>
    </message>
    <message>
        <source>Repeat with Offset</source>
        <translation>Répéter avec décalage</translation>
    </message>
    <message>
        <source>Sta&amp;irs</source>
        <translation>Escalier</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Wall with a Doorway</source>
        <translation>Mur avec une porte</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Tremblement</translation>
    </message>
    <message>
        <source>How far it turns at the most, as if held in the hand.</source>
        <translation>De combien elle tourne au plus, comme si elle était tenue à la main.</translation>
    </message>
    <message>
        <source>Shake frequency</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>How often the shake changes its way.</source>
        <translation>À quelle fréquence le tremblement change de sens.</translation>
    </message>
    <message>
        <source>Shake seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Another number gives another shake of the same kind.</source>
        <translation>Un autre nombre donne un autre tremblement du même genre.</translation>
    </message>
    <message>
        <source>The opening keeps its size when the wall changes, as far as it fits.</source>
        <translation>L’ouverture garde sa taille quand le mur change, tant qu’elle y tient.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Escalier</translation>
    </message>
    <message>
        <source>Doorway</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Marches</translation>
    </message>
    <message>
        <source>At 0, there are as many as make each about 17 cm high.</source>
        <translation>À 0, il y en a autant qu’il faut pour que chacune fasse environ 17 cm.</translation>
    </message>
    <message>
        <source>Door width</source>
        <translation>Largeur de porte</translation>
    </message>
    <message>
        <source>Door height</source>
        <translation>Hauteur de porte</translation>
    </message>
    <message>
        <source>Keep the rate</source>
        <translation>Garder la cadence</translation>
    </message>
    <message>
        <source>An import leaves it alone. Typing it turns this on.</source>
        <translation>Un import n’y touche pas. La saisir active cette option.</translation>
    </message>
    <message>
        <source>Keep the length</source>
        <translation>Garder la durée</translation>
    </message>
    <message>
        <source>First of the take</source>
        <translation>Première de la prise</translation>
    </message>
    <message>
        <source>Last of the take</source>
        <translation>Dernière de la prise</translation>
    </message>
    <message>
        <source>The same frame, counted from the take&apos;s start at its own rate.</source>
        <translation>La même image, comptée depuis le début de la prise à sa propre cadence.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Emplacement</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Walk with</source>
        <translation>Marcher avec</translation>
    </message>
    <message>
        <source>Strip</source>
        <translation>Bande</translation>
    </message>
    <message>
        <source>Join with the strip before</source>
        <translation>Raccord avec la bande précédente</translation>
    </message>
    <message>
        <source>In time</source>
        <translation>En temps</translation>
    </message>
    <message>
        <source>In value</source>
        <translation>En valeur</translation>
    </message>
    <message>
        <source>2 swings twice as far about each curve&apos;s middle, and −1 turns it over.</source>
        <translation>2 double l’amplitude autour du milieu de chaque courbe, et −1 la retourne.</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>Which buttons turn, slide and zoom the view. As in Blender or Maya, a plain drag selects.</source>
        <translation>Quels boutons tournent, déplacent et zooment la vue. Comme dans Blender ou Maya, un simple glisser sélectionne.</translation>
    </message>
    <message>
        <source>Navigation lock</source>
        <translation>Vue verrouillée</translation>
    </message>
    <message>
        <source>Navigating leaves this camera, and does not move it.</source>
        <translation>Naviguer quitte cette caméra, sans la déplacer.</translation>
    </message>
    <message>
        <source>Thirds</source>
        <translation>Tiers</translation>
    </message>
    <message>
        <source>Divide a camera&apos;s view into thirds.</source>
        <translation>Diviser la vue d’une caméra en tiers.</translation>
    </message>
    <message>
        <source>Safe areas</source>
        <translation>Zones de sécurité</translation>
    </message>
    <message>
        <source>Outline where action and titles are safe in a camera&apos;s view.</source>
        <translation>Tracer dans la vue d’une caméra les zones sûres pour l’action et les titres.</translation>
    </message>
    <message>
        <source>Aspect mask</source>
        <translation>Cache de format</translation>
    </message>
    <message>
        <source>Mask a camera&apos;s view to this width for a height of 1. With 0, there is no mask.</source>
        <translation>Masquer la vue d’une caméra à cette largeur pour une hauteur de 1. À 0, il n’y a pas de cache.</translation>
    </message>
    <message>
        <source>The same seed gives the same flight.</source>
        <translation>La même graine donne le même vol.</translation>
    </message>
    <message>
        <source>A boid that sees more heeds a sample of this many.</source>
        <translation>Un boid qui en voit davantage ne tient compte que d’un échantillon de cette taille.</translation>
    </message>
    <message>
        <source>This boid</source>
        <translation>Ce boid</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Sink</source>
        <translation>Puits</translation>
    </message>
    <message>
        <source>Pigeon</source>
        <translation>Pigeon</translation>
    </message>
    <message>
        <source>Further skins</source>
        <translation>Autres peaux</translation>
    </message>
    <message>
        <source>Each walker wears one of these, or the first.</source>
        <translation>Chaque marcheur porte l’une de celles-ci, ou la première.</translation>
    </message>
    <message>
        <source>Further takes</source>
        <translation>Autres prises</translation>
    </message>
    <message>
        <source>Each walker keeps to one of those that there are for its state and its pace.</source>
        <translation>Chaque marcheur s’en tient à l’une de celles qui existent pour son état et son allure.</translation>
    </message>
    <message>
        <source>What the walkers turn their heads to.</source>
        <translation>Ce vers quoi les marcheurs tournent la tête.</translation>
    </message>
    <message>
        <source>Plant feet</source>
        <translation>Ancrer les pieds</translation>
    </message>
    <message>
        <source>Each foot is held in a footprint. Otherwise the plain cycles play, with no further takes, gestures or looking.</source>
        <translation>Chaque pied est tenu dans une empreinte. Sinon, les simples cycles sont joués, sans autres prises, gestes ni regards.</translation>
    </message>
    <message>
        <source>Show states</source>
        <translation>Montrer les états</translation>
    </message>
    <message>
        <source>In the viewport, each boid has the colour of its state.</source>
        <translation>Dans la vue, chaque boid a la couleur de son état.</translation>
    </message>
    <message>
        <source>Show walkable ground</source>
        <translation>Montrer le sol praticable</translation>
    </message>
    <message>
        <source>The viewport shows where solid bodies can stand.</source>
        <translation>La vue montre où les corps solides peuvent se tenir.</translation>
    </message>
    <message>
        <source>Single boids</source>
        <translation>Boids individuels</translation>
    </message>
    <message>
        <source>What has been changed of single boids.</source>
        <translation>Ce qui a été modifié sur des boids individuels.</translation>
    </message>
    <message>
        <source>The character whose skin some of the walkers wear.</source>
        <translation>Le personnage dont certains marcheurs portent la peau.</translation>
    </message>
    <message>
        <source>The character whose take is played.</source>
        <translation>Le personnage dont la prise est jouée.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>Whether it is played while they stand, walk or run.</source>
        <translation>Si elle est jouée à l’arrêt, en marchant ou en courant.</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>L’arrêt</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>La marche</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>La course</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>The name of the state in which it holds. Without one, it holds in all.</source>
        <translation>Le nom de l’état où cela s’applique. Sans nom, cela s’applique à tous.</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Tout état</translation>
    </message>
    <message>
        <source>Boid</source>
        <translation>Boid</translation>
    </message>
    <message>
        <source>Its number, counted from 0.</source>
        <translation>Son numéro, compté à partir de 0.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masqué</translation>
    </message>
    <message>
        <source>It is left out of pictures and exports. The others still make room for it.</source>
        <translation>Il est absent des images et des exports. Les autres lui laissent toujours de la place.</translation>
    </message>
    <message>
        <source>Own colour</source>
        <translation>Couleur propre</translation>
    </message>
    <message>
        <source>It has this colour in place of the swarm&apos;s.</source>
        <translation>Il a cette couleur au lieu de celle de l’essaim.</translation>
    </message>
    <message>
        <source>The colour of this boid alone.</source>
        <translation>La couleur de ce seul boid.</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Décalage</translation>
    </message>
    <message>
        <source>How far it is moved from its path. The others do not notice.</source>
        <translation>De combien il est écarté de sa trajectoire. Les autres ne le remarquent pas.</translation>
    </message>
    <message>
        <source>The character that was made of it.</source>
        <translation>Le personnage qui en a été tiré.</translation>
    </message>
    <message>
        <source>Come and go</source>
        <translation>Vont et viennent</translation>
    </message>
    <message>
        <source>How many boids appear in a second, while there is room and the swarm&apos;s count has any left.</source>
        <translation>Combien de boids apparaissent par seconde, tant qu’il y a de la place et qu’il en reste dans l’effectif de l’essaim.</translation>
    </message>
    <message>
        <source>The name of the state that they appear in. Without one, it is the first.</source>
        <translation>Le nom de l’état dans lequel ils apparaissent. Sans nom, c’est le premier.</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>Le premier</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvert</translation>
    </message>
    <message>
        <source>Boids that enter it go away, until a source brings them back.</source>
        <translation>Les boids qui y entrent disparaissent, jusqu’à ce qu’une source les ramène.</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Joue</translation>
    </message>
    <message>
        <source>It fades in and out as a boid lands and takes off.</source>
        <translation>Il apparaît et s’estompe quand un boid atterrit et décolle.</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>En vol</translation>
    </message>
    <message>
        <source>Once landed</source>
        <translation>Une fois posé</translation>
    </message>
    <message>
        <source>Manner</source>
        <translation>Manière</translation>
    </message>
    <message>
        <source>Gather round the goal; stand about it as they started, or each on the opposite side; or stream along its route.</source>
        <translation>Se rassembler autour du but ; s’y placer comme au départ, ou chacun du côté opposé ; ou suivre son parcours en flot.</translation>
    </message>
    <message>
        <source>Gather round it</source>
        <translation>S’y rassembler</translation>
    </message>
    <message>
        <source>Keep formation</source>
        <translation>Garder la formation</translation>
    </message>
    <message>
        <source>Swap sides about it</source>
        <translation>Changer de côté</translation>
    </message>
    <message>
        <source>Stream along its route</source>
        <translation>Suivre son parcours</translation>
    </message>
    <message>
        <source>In this state, the swarm&apos;s own value is multiplied by this.</source>
        <translation>Dans cet état, la valeur de l’essaim est multipliée par ceci.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>But</translation>
    </message>
    <message>
        <source>The object or joint to go to.</source>
        <translation>L’objet ou l’articulation à rejoindre.</translation>
    </message>
    <message>
        <source>Seek the goal</source>
        <translation>Attrait du but</translation>
    </message>
    <message>
        <source>What transitions, clips and motion channels call the state.</source>
        <translation>Le nom que les transitions, les clips et les canaux de mouvement donnent à l’état.</translation>
    </message>
    <message>
        <source>Stands for the state, on the timeline and on the boids.</source>
        <translation>Représente l’état, sur la ligne de temps et sur les boids.</translation>
    </message>
    <message>
        <source>With Nothing, the swarm&apos;s own goals hold.</source>
        <translation>Avec « Rien », les buts de l’essaim s’appliquent.</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>Posé</translation>
    </message>
    <message>
        <source>Boids that fly come down, at their goal if they have one, and potter about at the most speed.</source>
        <translation>Les boids qui volent se posent, à leur but s’ils en ont un, et trottinent à la vitesse maximale.</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Fait face à</translation>
    </message>
    <message>
        <source>What walkers turn to while they stand.</source>
        <translation>Ce vers quoi les marcheurs se tournent à l’arrêt.</translation>
    </message>
    <message>
        <source>Gesture</source>
        <translation>Geste</translation>
    </message>
    <message>
        <source>What walkers do while they stand, unless they have a clip for it. Only those in company talk.</source>
        <translation>Ce que font les marcheurs à l’arrêt, s’ils n’ont pas de clip pour cela. Seuls ceux qui sont accompagnés parlent.</translation>
    </message>
    <message>
        <source>At ease</source>
        <translation>Au repos</translation>
    </message>
    <message>
        <source>Talking</source>
        <translation>Parler</translation>
    </message>
    <message>
        <source>Clapping</source>
        <translation>Applaudir</translation>
    </message>
    <message>
        <source>The state that it leads out of. Without one, it leads out of any other.</source>
        <translation>L’état dont elle fait sortir. Sans état, elle fait sortir de tout autre.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Vers</translation>
    </message>
    <message>
        <source>The state that it leads into. Without one, it leads back to the one before.</source>
        <translation>L’état où elle mène. Sans état, elle ramène au précédent.</translation>
    </message>
    <message>
        <source>The one before</source>
        <translation>Le précédent</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>What sets it off.</source>
        <translation>Ce qui la déclenche.</translation>
    </message>
    <message>
        <source>After a time</source>
        <translation>Après un temps</translation>
    </message>
    <message>
        <source>At a frame</source>
        <translation>À une image</translation>
    </message>
    <message>
        <source>On entering a zone</source>
        <translation>En entrant dans une zone</translation>
    </message>
    <message>
        <source>Near an object</source>
        <translation>Près d’un objet</translation>
    </message>
    <message>
        <source>On arriving</source>
        <translation>À l’arrivée</translation>
    </message>
    <message>
        <source>When a neighbour has changed</source>
        <translation>Quand un voisin a changé</translation>
    </message>
    <message>
        <source>How long a boid has been in the state. If the chance fails, it is tried again as much later.</source>
        <translation>Le temps qu’un boid a passé dans l’état. Si le tirage échoue, il est refait après la même durée.</translation>
    </message>
    <message>
        <source>The scene frame on which it happens.</source>
        <translation>L’image de la scène à laquelle cela se produit.</translation>
    </message>
    <message>
        <source>The zone to enter, or the object to be near. With Nothing, near means any character or repeller.</source>
        <translation>La zone où entrer, ou l’objet à approcher. Avec « Rien », tout personnage ou répulseur proche compte.</translation>
    </message>
    <message>
        <source>How near the object, or the neighbour that has gone into the same state, must be.</source>
        <translation>À quelle distance doit être l’objet, ou le voisin qui est passé dans le même état.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>The share of boids that answer, each time that it is set off.</source>
        <translation>La part des boids qui réagissent à chaque déclenchement.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Délai</translation>
    </message>
    <message>
        <source>Each boid answers after a random time of up to this.</source>
        <translation>Chaque boid réagit après un temps aléatoire, au plus égal à celui-ci.</translation>
    </message>
    <message>
        <source>The object or joint that the boids go to. They may then leave the swarm&apos;s bounds.</source>
        <translation>L’objet ou l’articulation que les boids rejoignent. Ils peuvent alors quitter l’enceinte de l’essaim.</translation>
    </message>
    <message>
        <source>Width of a stream</source>
        <translation>Largeur du flot</translation>
    </message>
    <message>
        <source>Boids that stream along a route keep within this.</source>
        <translation>Les boids qui suivent un parcours restent dans cette largeur.</translation>
    </message>
    <message>
        <source>Further goals</source>
        <translation>Autres buts</translation>
    </message>
    <message>
        <source>They are visited after the first.</source>
        <translation>Ils sont visités après le premier.</translation>
    </message>
    <message>
        <source>Visit them</source>
        <translation>Les visiter</translation>
    </message>
    <message>
        <source>In which order the goals are visited.</source>
        <translation>L’ordre dans lequel les buts sont visités.</translation>
    </message>
    <message>
        <source>Once, in turn</source>
        <translation>Une fois, dans l’ordre</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>En boucle</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Wait at each</source>
        <translation>Attente à chacun</translation>
    </message>
    <message>
        <source>How long a boid stays at a goal before it goes on to the next, on average.</source>
        <translation>Combien de temps un boid reste à un but, en moyenne, avant d’aller au suivant.</translation>
    </message>
    <message>
        <source>There at the start</source>
        <translation>Présents au début</translation>
    </message>
    <message>
        <source>If the swarm has a source: the share of its count that is there from the start.</source>
        <translation>Si l’essaim a une source : la part de son effectif qui est là dès le début.</translation>
    </message>
    <message>
        <source>States</source>
        <translation>États</translation>
    </message>
    <message>
        <source>Boids start in the first.</source>
        <translation>Les boids commencent dans le premier.</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Transitions</translation>
    </message>
    <message>
        <source>When boids go from one state to another.</source>
        <translation>Quand les boids passent d’un état à un autre.</translation>
    </message>
    <message>
        <source>Solid bodies</source>
        <translation>Corps solides</translation>
    </message>
    <message>
        <source>Planar walkers, cars and imported models never overlap, give way, and find their way round the set.</source>
        <translation>Dans le plan, marcheurs, voitures et modèles importés ne se chevauchent jamais, cèdent le passage et trouvent leur chemin dans le décor.</translation>
    </message>
    <message>
        <source>Heed every prop</source>
        <translation>Tous les accessoires</translation>
    </message>
    <message>
        <source>Solid bodies go round and over every still prop that is shown, and not only the obstacles.</source>
        <translation>Les corps solides contournent et gravissent tout accessoire immobile et visible, et pas seulement les obstacles.</translation>
    </message>
    <message>
        <source>Avoid cameras</source>
        <translation>Éviter les caméras</translation>
    </message>
    <message>
        <source>Solid bodies keep clear of cameras, as they do of characters.</source>
        <translation>Les corps solides se tiennent à l’écart des caméras, comme des personnages.</translation>
    </message>
    <message>
        <source>In company</source>
        <translation>En compagnie</translation>
    </message>
    <message>
        <source>The share of walkers that go in twos and threes.</source>
        <translation>La part des marcheurs qui vont par deux ou par trois.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Buts</translation>
    </message>
    <message>
        <source>No boid goes slower, except to land and take off, or on the ground to give way.</source>
        <translation>Aucun boid ne va moins vite, sauf pour atterrir et décoller, ou au sol pour céder le passage.</translation>
    </message>
    <message>
        <source>How much the goal counts beside the other rules. 1 is nominal, and with 0 there is none.</source>
        <translation>Le poids du but face aux autres règles. 1 est la valeur nominale, et avec 0 il n’y en a pas.</translation>
    </message>
    <message>
        <source>Sun height</source>
        <translation>Hauteur du soleil</translation>
    </message>
    <message>
        <source>Degrees above the horizon. The sky follows it, down into the night. Its keys are those of the rotation.</source>
        <translation>Degrés au-dessus de l’horizon. Le ciel la suit jusque dans la nuit. Ses clés sont celles de la rotation.</translation>
    </message>
    <message>
        <source>Sun heading</source>
        <translation>Direction du soleil</translation>
    </message>
    <message>
        <source>Where it stands: at 0° toward +Z, and at 90° toward +X.</source>
        <translation>Où il se trouve : à 0° vers +Z, et à 90° vers +X.</translation>
    </message>
    <message>
        <source>F-stop</source>
        <translation>Ouverture f/</translation>
    </message>
    <message>
        <source>A lower one blurs more of what is out of focus, at Best. At 0, all is sharp.</source>
        <translation>Une valeur plus faible floute davantage ce qui n’est pas net, en qualité Meilleure. À 0, tout est net.</translation>
    </message>
    <message>
        <source>Focus distance</source>
        <translation>Mise au point</translation>
    </message>
    <message>
        <source>How far ahead things are sharp, unless it focuses on something.</source>
        <translation>La distance à laquelle les choses sont nettes, sauf si elle fait le point sur quelque chose.</translation>
    </message>
    <message>
        <source>Focus on</source>
        <translation>Point sur</translation>
    </message>
    <message>
        <source>What stays sharp. A character stands for its head.</source>
        <translation>Ce qui reste net. Un personnage vaut pour sa tête.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspect</translation>
    </message>
    <message>
        <source>How it is drawn and recorded. The usual look is its skin, or a body if it has none.</source>
        <translation>Comment il est dessiné et enregistré. L’aspect habituel est sa peau, ou un corps s’il n’en a pas.</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Habituel</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Squelette</translation>
    </message>
    <message>
        <source>Capsules</source>
        <translation>Capsules</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Own skin</source>
        <translation>Sa propre peau</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Carrure</translation>
    </message>
    <message>
        <source>The shape of its body. Its height and its limbs come from its bones.</source>
        <translation>La forme de son corps. Sa taille et ses membres viennent de ses os.</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Slim</source>
        <translation>Mince</translation>
    </message>
    <message>
        <source>Broad</source>
        <translation>Large</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>Galbée</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Forte</translation>
    </message>
    <message>
        <source>Sky light</source>
        <translation>Lumière du ciel</translation>
    </message>
    <message>
        <source>How strongly the sky and the ground light what the sun does not reach.</source>
        <translation>La force avec laquelle le ciel et le sol éclairent ce que le soleil n’atteint pas.</translation>
    </message>
    <message>
        <source>Haze</source>
        <translation>Brume</translation>
    </message>
    <message>
        <source>The share of a colour that the air hides over 100 m.</source>
        <translation>La part d’une couleur que l’air cache sur 100 m.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Draw an endless ground, which takes shadows.</source>
        <translation>Dessiner un sol infini, qui reçoit les ombres.</translation>
    </message>
    <message>
        <source>Ground colour</source>
        <translation>Couleur du sol</translation>
    </message>
    <message>
        <source>The colour of the ground, which also tints the light from below.</source>
        <translation>La couleur du sol, qui teinte aussi la lumière venue d’en bas.</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Occlusion</translation>
    </message>
    <message>
        <source>How much corners and contacts darken. Draft leaves it out.</source>
        <translation>Combien les coins et les contacts s’assombrissent. Le Brouillon l’omet.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Exposition</translation>
    </message>
    <message>
        <source>Each stop doubles the light.</source>
        <translation>Chaque cran double la lumière.</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>crans</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>Contours</translation>
    </message>
    <message>
        <source>Draw a line along edges, as in a storyboard.</source>
        <translation>Tracer un trait le long des arêtes, comme dans un storyboard.</translation>
    </message>
    <message>
        <source>Outline width</source>
        <translation>Épaisseur des contours</translation>
    </message>
    <message>
        <source>For a picture that is 720 pixels high. It grows with the picture.</source>
        <translation>Pour une image de 720 pixels de haut. Elle grandit avec l’image.</translation>
    </message>
    <message>
        <source>Shutter</source>
        <translation>Obturateur</translation>
    </message>
    <message>
        <source>How long it is open, for motion blur at Best. 360° is a whole frame.</source>
        <translation>Sa durée d’ouverture, pour le flou de mouvement en qualité Meilleure. 360° font une image entière.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Environnement</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Ombres</translation>
    </message>
    <message>
        <source>The first directional light, which is the sun, and spot lights can cast them.</source>
        <translation>La première lumière directionnelle, qui est le soleil, et les spots peuvent en projeter.</translation>
    </message>
    <message>
        <source>Sun size</source>
        <translation>Taille du soleil</translation>
    </message>
    <message>
        <source>The angle across it. A larger one gives softer shadows at Best.</source>
        <translation>Son diamètre angulaire. Plus grand, il adoucit les ombres en qualité Meilleure.</translation>
    </message>
    <message>
        <source>Lamp size</source>
        <translation>Taille de la lampe</translation>
    </message>
    <message>
        <source>The distance across it. A larger one gives softer shadows at Best.</source>
        <translation>Son diamètre. Plus grand, il adoucit les ombres en qualité Meilleure.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>Below 1, what lies behind it shows through.</source>
        <translation>En dessous de 1, ce qui est derrière transparaît.</translation>
    </message>
    <message>
        <source>Smooth up to</source>
        <translation>Lisser jusqu’à</translation>
    </message>
    <message>
        <source>An imported model looks round where its faces bend by less. At 0, it is shaded as its file says.</source>
        <translation>Un modèle importé paraît rond là où ses faces plient moins. À 0, il est ombré comme le dit son fichier.</translation>
    </message>
    <message>
        <source>Behind camera</source>
        <translation>Derrière la caméra</translation>
    </message>
    <message>
        <source>Its picture fills the background of this camera, and is not in the scene.</source>
        <translation>Son image remplit le fond de cette caméra, et n’est pas dans la scène.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Brouillon</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Meilleure</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Toutes les</translation>
    </message>
    <message>
        <source>Frames from one moment to the next.</source>
        <translation>Images d’un instant au suivant.</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Estompage</translation>
    </message>
    <message>
        <source>How much the first moment has faded in the saved picture. The last is solid.</source>
        <translation>Combien le premier instant est estompé dans l’image enregistrée. Le dernier est opaque.</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Draft is quickest. Normal adds smooth edges and occlusion, and Best motion blur, depth of field and soft shadows.</source>
        <translation>Le Brouillon est le plus rapide. Normale ajoute des bords lisses et l’occlusion, et Meilleure le flou de mouvement, la profondeur de champ et des ombres douces.</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Passes</translation>
    </message>
    <message>
        <source>How many draws Best averages. A long blur needs more to be smooth.</source>
        <translation>Le nombre de passes dont Meilleure fait la moyenne. Un long flou en demande plus pour être lisse.</translation>
    </message>
    <message>
        <source>Depth pictures</source>
        <translation>Images de profondeur</translation>
    </message>
    <message>
        <source>Also write each pixel&apos;s depth in metres, as OpenEXR, into the folder “depth”.</source>
        <translation>Écrire aussi la profondeur de chaque pixel en mètres, en OpenEXR, dans le dossier « depth ».</translation>
    </message>
    <message>
        <source>Object ids</source>
        <translation>Identifiants d’objets</translation>
    </message>
    <message>
        <source>Also write pictures with one flat colour for each object, into the folder “ids”.</source>
        <translation>Écrire aussi des images avec une couleur unie par objet, dans le dossier « ids ».</translation>
    </message>
    <message>
        <source>How well the viewports draw. At Best they refine while paused.</source>
        <translation>La qualité de dessin des vues. En Meilleure, elles s’affinent à l’arrêt.</translation>
    </message>
    <message>
        <source>Add a take, a model, a camera or a sound; a project comes in as a group.</source>
        <translation>Ajouter une prise, un modèle, une caméra ou un son ; un projet arrive comme groupe.</translation>
    </message>
    <message>
        <source>Set a shot&apos;s name, camera, first, last, notes, omitted, or its place in the edit from 0.</source>
        <translation>Régler name, camera, first, last, notes ou omitted d’un plan, ou avec place son rang dans le montage, à partir de 0.</translation>
    </message>
    <message>
        <source>Split a shot in two.</source>
        <translation>Scinder un plan en deux.</translation>
    </message>
    <message>
        <source>Show a shot&apos;s frames again, from the next camera.</source>
        <translation>Montrer à nouveau les images d’un plan, depuis la caméra suivante.</translation>
    </message>
    <message>
        <source>Put a marker on the timeline.</source>
        <translation>Poser un marqueur sur la ligne de temps.</translation>
    </message>
    <message>
        <source>Put a marker on each beat of a sound.</source>
        <translation>Poser un marqueur sur chaque temps d’un son.</translation>
    </message>
    <message>
        <source>Insert frames, and move all that follows.</source>
        <translation>Insérer des images, et décaler tout ce qui suit.</translation>
    </message>
    <message>
        <source>Remove frames, and move all that follows.</source>
        <translation>Retirer des images, et décaler tout ce qui suit.</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Plans</translation>
    </message>
    <message>
        <source>In scene frames. Between two cuts&apos; shots, this rolls the cut.</source>
        <translation>En images de la scène. Entre les plans de deux coupes, cela déplace la coupe.</translation>
    </message>
    <message>
        <source>What the shot looks through.</source>
        <translation>Ce par quoi le plan regarde.</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marqueurs</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sons</translation>
    </message>
    <message>
        <source>The scene time at which it is first heard.</source>
        <translation>Le temps de la scène où il commence à s’entendre.</translation>
    </message>
    <message>
        <source>Trim start</source>
        <translation>Rogner le début</translation>
    </message>
    <message>
        <source>How much of the file is left out at its start.</source>
        <translation>La part du fichier omise à son début.</translation>
    </message>
    <message>
        <source>Trim end</source>
        <translation>Rogner la fin</translation>
    </message>
    <message>
        <source>How much of the file is left out at its end.</source>
        <translation>La part du fichier omise à sa fin.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>At 0 it is as loud as its file. 6 less is half as strong.</source>
        <translation>À 0 il est aussi fort que son fichier. 6 de moins, c’est moitié moins fort.</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>Fondu d’entrée</translation>
    </message>
    <message>
        <source>How long it takes to rise from silence.</source>
        <translation>Le temps qu’il met à sortir du silence.</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>Fondu de sortie</translation>
    </message>
    <message>
        <source>How long it takes to fall silent.</source>
        <translation>Le temps qu’il met à se taire.</translation>
    </message>
    <message>
        <source>Neither play it nor record it.</source>
        <translation>Ne pas le jouer ni l’enregistrer.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>It is burnt in, and names the shot&apos;s movie.</source>
        <translation>Il est incrusté, et nomme le film du plan.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>For the storyboard and the editor.</source>
        <translation>Pour le storyboard et le monteur.</translation>
    </message>
    <message>
        <source>The edit plays shots in this order.</source>
        <translation>Le montage joue les plans dans cet ordre.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omettre</translation>
    </message>
    <message>
        <source>The edit skips this shot.</source>
        <translation>Le montage saute ce plan.</translation>
    </message>
    <message>
        <source>Where it stands in the scene.</source>
        <translation>Où il se trouve dans la scène.</translation>
    </message>
    <message>
        <source>It shows on the timeline.</source>
        <translation>Cela apparaît sur la ligne de temps.</translation>
    </message>
    <message>
        <source>Shot name</source>
        <translation>Nom du plan</translation>
    </message>
    <message>
        <source>Burn the name of the shot into the picture.</source>
        <translation>Incruster le nom du plan dans l’image.</translation>
    </message>
    <message>
        <source>Camera name</source>
        <translation>Nom de la caméra</translation>
    </message>
    <message>
        <source>Burn the name of the camera into the picture.</source>
        <translation>Incruster le nom de la caméra dans l’image.</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Burn the focal length into the picture.</source>
        <translation>Incruster la focale dans l’image.</translation>
    </message>
    <message>
        <source>Timecode</source>
        <translation>Timecode</translation>
    </message>
    <message>
        <source>Burn the timecode into the picture.</source>
        <translation>Incruster le timecode dans l’image.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Burn any text into the picture.</source>
        <translation>Incruster un texte libre dans l’image.</translation>
    </message>
    <message>
        <source>Sound as WAV</source>
        <translation>Son en WAV</translation>
    </message>
    <message>
        <source>Also write the mix as a WAV file.</source>
        <translation>Écrire aussi le mixage dans un fichier WAV.</translation>
    </message>
    <message>
        <source>One for each shot</source>
        <translation>Un par plan</translation>
    </message>
    <message>
        <source>Write a movie for each shot of the edit, with an EDL and an OpenTimelineIO file that join them.</source>
        <translation>Écrire un film pour chaque plan du montage, avec une EDL et un fichier OpenTimelineIO qui les assemblent.</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>Poignées</translation>
    </message>
    <message>
        <source>Further frames before and after each shot&apos;s movie.</source>
        <translation>Des images en plus avant et après le film de chaque plan.</translation>
    </message>
    <message>
        <source>The first frame that is new, or that goes.</source>
        <translation>La première image qui est nouvelle, ou qui disparaît.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>All that follows moves by so many, unless it is locked.</source>
        <translation>Tout ce qui suit se décale d’autant, sauf si c’est verrouillé.</translation>
    </message>
    <message>
        <source>One for the scene</source>
        <translation>Une pour la scène</translation>
    </message>
    <message>
        <source>One for each clip</source>
        <translation>Une par clip</translation>
    </message>
    <message>
        <source>USD, text</source>
        <translation>USD, texte</translation>
    </message>
    <message>
        <source>One object</source>
        <translation>Un objet</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>La sélection</translation>
    </message>
    <message>
        <source>None: the frames below</source>
        <translation>Aucun : les images ci-dessous</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>What to write. An object comes with its children.</source>
        <translation>Ce qui est écrit. Un objet vient avec ses enfants.</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Prises</translation>
    </message>
    <message>
        <source>Takes of clips hold one character, as a game engine wants it.</source>
        <translation>Les prises de clips contiennent un seul personnage, comme le veut un moteur de jeu.</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Only this shot&apos;s frames, and its camera.</source>
        <translation>Seulement les images de ce plan, et sa caméra.</translation>
    </message>
    <message>
        <source>Add a plane for the ground to a whole scene.</source>
        <translation>Ajouter à une scène entière un plan pour le sol.</translation>
    </message>
    <message>
        <source>The Gate</source>
        <translation>La Porte</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>It plays on unbroken through the edit, however the shots are ordered. Otherwise it is cut with them.</source>
        <translation>Il se poursuit sans coupure dans le montage, quel que soit l’ordre des plans. Sinon, il est coupé avec eux.</translation>
    </message>
    <message>
        <source>Imports, strips and routes leave it alone. Typing it turns this on.</source>
        <translation>Les imports, les bandes et les parcours ne la changent pas. La saisir active cette option.</translation>
    </message>
    <message>
        <source>Multiplies the file&apos;s sizes: 0.01 for one that was made in centimetres and does not say so.</source>
        <translation>Multiplie les tailles du fichier : 0,01 pour un fichier créé en centimètres qui ne le dit pas.</translation>
    </message>
    <message>
        <source>How long it is heard. It sets the trim at the end.</source>
        <translation>Combien de temps on l’entend. Cela règle le rognage de la fin.</translation>
    </message>
    <message>
        <source>Left hand offset</source>
        <translation>Écart main gauche</translation>
    </message>
    <message>
        <source>Right hand offset</source>
        <translation>Écart main droite</translation>
    </message>
    <message>
        <source>Left foot offset</source>
        <translation>Écart pied gauche</translation>
    </message>
    <message>
        <source>Right foot offset</source>
        <translation>Écart pied droit</translation>
    </message>
    <message>
        <source>Where the wrist or ankle is from that, along its axes.</source>
        <translation>Où se trouve le poignet ou la cheville par rapport à la cible, selon ses axes.</translation>
    </message>
    <message>
        <source>Audience</source>
        <translation>Public</translation>
    </message>
    <message>
        <source>Speed test</source>
        <translation>Test de vitesse</translation>
    </message>
    <message>
        <source>Cars</source>
        <translation>Voitures</translation>
    </message>
    <message>
        <source>Helicopters</source>
        <translation>Hélicoptères</translation>
    </message>
    <message>
        <source>Insects</source>
        <translation>Insectes</translation>
    </message>
    <message>
        <source>Pigeons</source>
        <translation>Pigeons</translation>
    </message>
    <message>
        <source>Starlings</source>
        <translation>Étourneaux</translation>
    </message>
    <message>
        <source>Street crowd</source>
        <translation>Passants</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Circulation</translation>
    </message>
    <message>
        <source>Tilt-rotor aircraft</source>
        <translation>Avions à rotors basculants</translation>
    </message>
    <message>
        <source>Stays with</source>
        <translation>Reste avec</translation>
    </message>
    <message>
        <source>Inserting or removing time leaves it on its beat while this sound plays on.</source>
        <translation>Insérer ou retirer du temps le laisse sur son temps fort tant que ce son continue.</translation>
    </message>
    <message>
        <source>Not converted</source>
        <translation>Sans conversion</translation>
    </message>
    <message>
        <source>One unit is</source>
        <translation>Une unité vaut</translation>
    </message>
    <message>
        <source>Attached</source>
        <translation>Attaché</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>image</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>The skeleton of an AMC, instead of the one beside it.</source>
        <translation>Le squelette d’un AMC, au lieu de celui placé à côté.</translation>
    </message>
    <message>
        <source>The rate of the take that is read.</source>
        <translation>La cadence de la prise lue.</translation>
    </message>
    <message>
        <source>The rotation order of a .chan file: zxy as in Nuke (the default), or xyz as in Blender.</source>
        <translation>L’ordre des rotations d’un fichier .chan : zxy comme dans Nuke (par défaut), ou xyz comme dans Blender.</translation>
    </message>
    <message>
        <source>Its unit: metres as a number, or m, cm, mm, in or ft.</source>
        <translation>Son unité : un nombre de mètres, ou m, cm, mm, in ou ft.</translation>
    </message>
    <message>
        <source>Its up axis: y or z, or the name of a convention such as z-up-left.</source>
        <translation>Son axe vertical : y ou z, ou le nom d’une convention comme z-up-left.</translation>
    </message>
    <message>
        <source>Usage: marey %1 %2 [options]</source>
        <translation>Usage : marey %1 %2 [options]</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>« %1 » est un argument de trop.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Il manque %1.</translation>
    </message>
    <message>
        <source>--%1 must be %2, not “%3”.</source>
        <translation>--%1 doit être %2, et non « %3 ».</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un nombre de %1 à %2</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un nombre entier</translation>
    </message>
    <message>
        <source>%1 numbers with “%2” between them</source>
        <translation>%1 nombres séparés par « %2 »</translation>
    </message>
    <message>
        <source>whole frames A:B, with 0 ≤ A ≤ B</source>
        <translation>une plage d’images entières A:B, avec 0 ≤ A ≤ B</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>l’une des valeurs %1</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Impossible d’écrire sur la sortie standard.</translation>
    </message>
    <message>
        <source>The scene has no object called “%1”.</source>
        <translation>La scène n’a aucun objet nommé « %1 ».</translation>
    </message>
    <message>
        <source>The present angle, in degrees.</source>
        <translation>L’angle actuel, en degrés.</translation>
    </message>
    <message>
        <source>The present origin.</source>
        <translation>L’origine actuelle.</translation>
    </message>
    <message>
        <source>The new angle.</source>
        <translation>Le nouvel angle.</translation>
    </message>
    <message>
        <source>The start&apos;s angle and origin.</source>
        <translation>L’angle et l’origine de départ.</translation>
    </message>
    <message>
        <source>The end&apos;s angle and origin.</source>
        <translation>L’angle et l’origine d’arrivée.</translation>
    </message>
    <message>
        <source>How many frames the way takes.</source>
        <translation>La durée du trajet, en images.</translation>
    </message>
    <message>
        <source>Print the end too, as one more row.</source>
        <translation>Afficher aussi la fin, sur une ligne de plus.</translation>
    </message>
    <message>
        <source>The first row&apos;s id; 1000 if not given.</source>
        <translation>L’id de la première ligne ; 1000 par défaut.</translation>
    </message>
    <message>
        <source>What each row adds to the id; 4 if not given.</source>
        <translation>Ce que chaque ligne ajoute à l’id ; 4 par défaut.</translation>
    </message>
    <message>
        <source>A take. The tools run in the order of this list, whatever that of the flags.</source>
        <translation>Une prise. Les outils s’exécutent dans l’ordre de cette liste, quel que soit celui des options.</translation>
    </message>
    <message>
        <source>The file to write; without it, the health report is printed.</source>
        <translation>Le fichier à écrire ; sans lui, le diagnostic est affiché.</translation>
    </message>
    <message>
        <source>Drop a leading rest pose.</source>
        <translation>Retirer une pose de repos initiale.</translation>
    </message>
    <message>
        <source>Only these frames, counted from 0, with both ends.</source>
        <translation>Seulement ces images, comptées à partir de 0, bornes incluses.</translation>
    </message>
    <message>
        <source>Remove Euler flips without changing a pose.</source>
        <translation>Supprimer les sauts d’Euler sans changer aucune pose.</translation>
    </message>
    <message>
        <source>Remove spikes of one or two frames.</source>
        <translation>Supprimer les pics d’une ou deux images.</translation>
    </message>
    <message>
        <source>How far a spike throws the body, at least; 20 if not given.</source>
        <translation>La déviation minimale du corps lors d’un pic ; 20 par défaut.</translation>
    </message>
    <message>
        <source>Smooth with this cut-off.</source>
        <translation>Lisser avec cette fréquence de coupure.</translation>
    </message>
    <message>
        <source>Put the figure on the floor.</source>
        <translation>Poser le personnage au sol.</translation>
    </message>
    <message>
        <source>Stop planted feet from sliding.</source>
        <translation>Empêcher les pieds en appui de glisser.</translation>
    </message>
    <message>
        <source>Go on with another take.</source>
        <translation>Enchaîner avec une autre prise.</translation>
    </message>
    <message>
        <source>Keep the best cycle, and make it seamless.</source>
        <translation>Garder le meilleur cycle, et le boucler sans raccord visible.</translation>
    </message>
    <message>
        <source>Hold the root over one spot.</source>
        <translation>Maintenir la racine au-dessus d’un même point.</translation>
    </message>
    <message>
        <source>Swap left and right.</source>
        <translation>Échanger la gauche et la droite.</translation>
    </message>
    <message>
        <source>Play backwards.</source>
        <translation>Lire à l’envers.</translation>
    </message>
    <message>
        <source>Resample to this rate.</source>
        <translation>Rééchantillonner à cette cadence.</translation>
    </message>
    <message>
        <source>Play the same frames at this rate.</source>
        <translation>Lire les mêmes images à cette cadence.</translation>
    </message>
    <message>
        <source>Rename a joint. It can be given many times.</source>
        <translation>Renommer une articulation. L’option peut être répétée.</translation>
    </message>
    <message>
        <source>Let an AMC replace a different ASF of its name.</source>
        <translation>Autoriser un AMC à remplacer un ASF différent du même nom.</translation>
    </message>
    <message>
        <source>The take has no joint called “%1”.</source>
        <translation>La prise n’a aucune articulation nommée « %1 ».</translation>
    </message>
    <message>
        <source>A take.</source>
        <translation>Une prise.</translation>
    </message>
    <message>
        <source>Another take of the same joints.</source>
        <translation>Une autre prise des mêmes articulations.</translation>
    </message>
    <message>
        <source>Write a graph of one angle as .png, .svg or .csv.</source>
        <translation>Écrire le graphique d’un angle en .png, .svg ou .csv.</translation>
    </message>
    <message>
        <source>The graph&apos;s joint; the root if not given.</source>
        <translation>L’articulation du graphique ; la racine par défaut.</translation>
    </message>
    <message>
        <source>The graph&apos;s axis; x if not given.</source>
        <translation>L’axe du graphique ; x par défaut.</translation>
    </message>
    <message>
        <source>The file to read.</source>
        <translation>Le fichier à lire.</translation>
    </message>
    <message>
        <source>The file to write; its extension names the format.</source>
        <translation>Le fichier à écrire ; son extension indique le format.</translation>
    </message>
    <message>
        <source>Convert to y-up, z-up, y-up-left or z-up-left.</source>
        <translation>Convertir en y-up, z-up, y-up-left ou z-up-left.</translation>
    </message>
    <message>
        <source>Convert to this unit: metres as a number, or m, cm, mm, in or ft.</source>
        <translation>Convertir dans cette unité : un nombre de mètres, ou m, cm, mm, in ou ft.</translation>
    </message>
    <message>
        <source>Which example, if not the first.</source>
        <translation>L’exemple voulu, si ce n’est pas le premier.</translation>
    </message>
    <message>
        <source>A take or a project.</source>
        <translation>Une prise ou un projet.</translation>
    </message>
    <message>
        <source>A full take, or one that holds only keys.</source>
        <translation>Une prise complète, ou qui ne contient que des clés.</translation>
    </message>
    <message>
        <source>step, linear (the default), catmull-rom or bezier.</source>
        <translation>step, linear (par défaut), catmull-rom ou bezier.</translation>
    </message>
    <message>
        <source>euler, or quaternion (the default).</source>
        <translation>euler, ou quaternion (par défaut).</translation>
    </message>
    <message>
        <source>The keys reach past --length; all %1 frames were written.</source>
        <translation>Les clés dépassent --length ; les %1 images ont toutes été écrites.</translation>
    </message>
    <message>
        <source>IN is a full take: keep frames 0, N, 2N… and the last.</source>
        <translation>IN est une prise complète : garder les images 0, N, 2N… et la dernière.</translation>
    </message>
    <message>
        <source>The keys&apos; frames, counted from 1. If IN has exactly that many frames they are the keys; otherwise they are picked from it.</source>
        <translation>Les images des clés, comptées à partir de 1. Si IN a exactement autant d’images, ce sont les clés ; sinon, elles y sont prélevées.</translation>
    </message>
    <message>
        <source>IN holds only keys, N frames apart.</source>
        <translation>IN ne contient que des clés, espacées de N images.</translation>
    </message>
    <message>
        <source>IN holds only keys; the file has the distance from each to the next.</source>
        <translation>IN ne contient que des clés ; le fichier donne l’écart de chacune à la suivante.</translation>
    </message>
    <message>
        <source>Extend the result to N frames, holding the last key.</source>
        <translation>Prolonger le résultat à N images, en maintenant la dernière clé.</translation>
    </message>
    <message>
        <source>Give exactly one of --every, --key-frames, --spacing and --gaps.</source>
        <translation>Donnez une et une seule des options --every, --key-frames, --spacing et --gaps.</translation>
    </message>
    <message>
        <source>Usage: marey [FILE...]            open the editor
       marey --example [NAME]     open the editor with an example
       marey SUB-COMMAND --help
       marey --language de|fr ... any of these in German or French

Sub-commands:
</source>
        <translation>Usage : marey [FILE...]            ouvrir l’éditeur
        marey --example [NAME]     ouvrir l’éditeur avec un exemple
        marey SUB-COMMAND --help
        marey --language de|fr ... tout cela en allemand ou en français

Sous-commandes :
</translation>
    </message>
    <message>
        <source>marey: warning: %1</source>
        <translation>marey : avertissement : %1</translation>
    </message>
    <message>
        <source>“%1” is no sub-command, option or file.</source>
        <translation>« %1 » n’est ni une sous-commande, ni une option, ni un fichier.</translation>
    </message>
    <message>
        <source>The editor needs a display, and there is none. The sub-commands work without one.</source>
        <translation>L’éditeur a besoin d’un écran, et il n’y en a pas. Les sous-commandes fonctionnent sans écran.</translation>
    </message>
    <message>
        <source>See --help.</source>
        <translation>Voir --help.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>A take, listed in its own unit and axes; or a project, in scene metres.</source>
        <translation>Une prise, listée dans son unité et ses axes ; ou un projet, en mètres de la scène.</translation>
    </message>
    <message>
        <source>A project keeps the keys; a BVH or an AMC gets what they play, on every frame.</source>
        <translation>Un projet garde les clés ; un BVH ou un AMC reçoit le mouvement qu’elles donnent, à chaque image.</translation>
    </message>
    <message>
        <source>No joint or tip moves more than this, on any frame.</source>
        <translation>Aucune articulation ni extrémité ne bouge davantage, à aucune image.</translation>
    </message>
    <message>
        <source>Instead, keep exactly this many keys.</source>
        <translation>Garder plutôt exactement ce nombre de clés.</translation>
    </message>
    <message>
        <source>Give either --tolerance or --keys.</source>
        <translation>Donnez soit --tolerance, soit --keys.</translation>
    </message>
    <message>
        <source>two whole numbers from 1 to %1</source>
        <translation>deux nombres entiers de 1 à %1</translation>
    </message>
    <message>
        <source>“%1” is not a camera.</source>
        <translation>« %1 » n’est pas une caméra.</translation>
    </message>
    <message>
        <source>The picture size, instead of the scene&apos;s.</source>
        <translation>La taille d’image, au lieu de celle de la scène.</translation>
    </message>
    <message>
        <source>Pictures a second, instead of the scene&apos;s rate.</source>
        <translation>Images par seconde, au lieu de la cadence de la scène.</translation>
    </message>
    <message>
        <source>Look through this camera, instead of the cuts, the first camera or the following view.</source>
        <translation>Voir par cette caméra, au lieu des coupes, de la première caméra ou de la vue de suivi.</translation>
    </message>
    <message>
        <source>Draw the grid, the axes and guides through a camera too.</source>
        <translation>Dessiner la grille, les axes et les guides même à travers une caméra.</translation>
    </message>
    <message>
        <source>Leave them out of the following view too.</source>
        <translation>Les omettre même dans la vue de suivi.</translation>
    </message>
    <message>
        <source>Draw figures as solid capsules.</source>
        <translation>Dessiner les personnages en capsules pleines.</translation>
    </message>
    <message>
        <source>Leave out the sky and the ground. Only PNG can.</source>
        <translation>Omettre le ciel et le sol. Seul le PNG le permet.</translation>
    </message>
    <message>
        <source>Burn the frame number into the picture.</source>
        <translation>Incruster le numéro dans l’image.</translation>
    </message>
    <message>
        <source>Keep the files that are there already, to resume a recording.</source>
        <translation>Garder les fichiers déjà présents, pour reprendre une capture.</translation>
    </message>
    <message>
        <source>The full take to compare with.</source>
        <translation>La prise complète qui sert de référence.</translation>
    </message>
    <message>
        <source>The folder for the takes, the graphs and index.html.</source>
        <translation>Le dossier des prises, des graphiques et d’index.html.</translation>
    </message>
    <message>
        <source>The spline in the graphs: catmull-rom, or bezier (the default).</source>
        <translation>La spline des graphiques : catmull-rom, ou bezier (par défaut).</translation>
    </message>
    <message>
        <source>A report takes its length from the original, which has %1 frames.</source>
        <translation>Un rapport reprend la durée de l’original, qui compte %1 images.</translation>
    </message>
    <message>
        <source>A JSON object of target joints and the source joints that drive them.</source>
        <translation>Un objet JSON des articulations cibles et des articulations sources qui les pilotent.</translation>
    </message>
    <message>
        <source>Write the map that was used, to edit.</source>
        <translation>Écrire la correspondance utilisée, pour la modifier.</translation>
    </message>
    <message>
        <source>--set needs KEY=VALUE with a key that --list shows, not “%1”.</source>
        <translation>--set attend KEY=VALUE avec une clé affichée par --list, et non « %1 ».</translation>
    </message>
    <message>
        <source>The model has no part called “%1”.</source>
        <translation>Le modèle n’a aucune pièce nommée « %1 ».</translation>
    </message>
    <message>
        <source>A project, or any export; without it the flight is only measured.</source>
        <translation>Un projet, ou tout export ; sans lui, le vol est seulement mesuré.</translation>
    </message>
    <message>
        <source>The preset to start from; birds if not given.</source>
        <translation>Le préréglage de départ ; birds par défaut.</translation>
    </message>
    <message>
        <source>Set a parameter. It can be given many times.</source>
        <translation>Définir un paramètre. L’option peut être répétée.</translation>
    </message>
    <message>
        <source>A glTF, FBX or OBJ file for the boids&apos; looks.</source>
        <translation>Un fichier glTF, FBX ou OBJ pour l’aspect des boids.</translation>
    </message>
    <message>
        <source>A model whose top a planar swarm keeps to.</source>
        <translation>Un modèle dont un essaim plan suit le dessus.</translation>
    </message>
    <message>
        <source>A take for walkers to walk by.</source>
        <translation>Une prise pour la marche des marcheurs.</translation>
    </message>
    <message>
        <source>A take for them to stand by.</source>
        <translation>Une prise pour leur attente.</translation>
    </message>
    <message>
        <source>A take for them to run by.</source>
        <translation>Une prise pour leur course.</translation>
    </message>
    <message>
        <source>Use at most this many threads. The flight is the same.</source>
        <translation>Utiliser au plus ce nombre de threads. Le vol reste le même.</translation>
    </message>
    <message>
        <source>Store the keys in the project.</source>
        <translation>Stocker les clés dans le projet.</translation>
    </message>
    <message>
        <source>Print the parameters with their values and meanings, as Markdown, and do nothing else.</source>
        <translation>Afficher en Markdown les paramètres, leurs valeurs et leur sens, sans rien faire d’autre.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1 : %2</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>between %1 and %2, not %3</source>
        <translation>entre %1 et %2, et non %3</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>du texte</translation>
    </message>
    <message>
        <source>an object&apos;s id and a node</source>
        <translation>l’id d’un objet et un nœud</translation>
    </message>
    <message>
        <source>a list of at most %1 objects</source>
        <translation>une liste de %1 objets au plus</translation>
    </message>
    <message>
        <source>three numbers</source>
        <translation>trois nombres</translation>
    </message>
    <message>
        <source>The two takes have no joint name in common.</source>
        <translation>Les deux prises n’ont aucun nom d’articulation en commun.</translation>
    </message>
    <message>
        <source>The takes run at %1 and %2 fps; they are compared at the same times in seconds.</source>
        <translation>Les prises sont à %1 et %2 i/s ; elles sont comparées aux mêmes instants en secondes.</translation>
    </message>
    <message>
        <source>Only the %1 joints and tips whose names both takes have are compared.</source>
        <translation>Seules les %1 articulations et extrémités dont le nom figure dans les deux prises sont comparées.</translation>
    </message>
    <message>
        <source>The takes have unequal lengths, %1 and %2 frames; the first %3 are compared.</source>
        <translation>Les prises sont de durées inégales, %1 et %2 images ; les %3 premières sont comparées.</translation>
    </message>
    <message>
        <source>%1, rotation about %2</source>
        <translation>%1, rotation autour de %2</translation>
    </message>
    <message>
        <source>AMC frame number, counted from 1</source>
        <translation>Numéro d’image AMC, à partir de 1</translation>
    </message>
    <message>
        <source>Frame, counted from 0</source>
        <translation>Image, à partir de 0</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Degrés</translation>
    </message>
    <message>
        <source>“%1” does not turn about %2.</source>
        <translation>« %1 » ne tourne pas autour de %2.</translation>
    </message>
    <message>
        <source>No foot stands still on these frames, so there is no contact.</source>
        <translation>Aucun pied n’est immobile sur ces images ; il n’y a donc pas de contact.</translation>
    </message>
    <message>
        <source>The cut-off must be below half the take&apos;s rate, which is %1 Hz.</source>
        <translation>La coupure doit être inférieure à la moitié de la cadence de la prise, soit %1 Hz.</translation>
    </message>
    <message>
        <source>The leg cannot hold the contact on frames %1 to %2. Shorten it on the timeline.</source>
        <translation>La jambe ne peut pas tenir le contact sur les images %1 à %2. Raccourcissez-le dans la timeline.</translation>
    </message>
    <message>
        <source>No cycle was found: no pose comes back after %1 to %2 s.</source>
        <translation>Aucun cycle n’a été trouvé : aucune pose ne revient après %1 à %2 s.</translation>
    </message>
    <message>
        <source>The take has no frames to make keys from.</source>
        <translation>La prise n’a aucune image dont tirer des clés.</translation>
    </message>
    <message>
        <source>Slerp</source>
        <translation>Slerp</translation>
    </message>
    <message>
        <source>%1 Euler</source>
        <translation>%1 Euler</translation>
    </message>
    <message>
        <source>%1 quaternion</source>
        <translation>%1 quaternion</translation>
    </message>
    <message>
        <source>Frame %1 follows frame %2; the list must increase.</source>
        <translation>L’image %1 suit l’image %2 ; la liste doit être croissante.</translation>
    </message>
    <message>
        <source>Frame %1 is out of range: the list counts from 1 and has %2 entries, and the take has %3 frames. A take that holds only keys needs one entry for each.</source>
        <translation>L’image %1 est hors plage : la liste compte à partir de 1 et a %2 entrées, et la prise a %3 images. Une prise qui ne contient que des clés demande une entrée par clé.</translation>
    </message>
    <message>
        <source>The list is too short: it needs at least two frames.</source>
        <translation>La liste est trop courte : il faut au moins deux images.</translation>
    </message>
    <message>
        <source>The list has %1 gaps, but %2 keys need %3.</source>
        <translation>La liste a %1 écarts, mais %2 clés en demandent %3.</translation>
    </message>
    <message>
        <source>A gap of %1 is out of range: each must be at least 1, and all together at most %2.</source>
        <translation>Un écart de %1 est hors plage : chacun doit valoir au moins 1, et leur somme au plus %2.</translation>
    </message>
    <message>
        <source>The chosen joints have no position or rotation channels.</source>
        <translation>Les articulations choisies n’ont aucun canal de position ou de rotation.</translation>
    </message>
    <message>
        <source>These %1 frames need between %2 and %1 keys.</source>
        <translation>Ces %1 images demandent entre %2 et %1 clés.</translation>
    </message>
    <message>
        <source>Nothing is mapped: no joint of one figure is matched to a joint of the other.</source>
        <translation>Aucune correspondance : aucune articulation d’un personnage n’est associée à une articulation de l’autre.</translation>
    </message>
    <message>
        <source>The take has no frames to work on.</source>
        <translation>La prise n’a aucune image à traiter.</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Clés</translation>
    </message>
    <message>
        <source>The original has no frames to compare with.</source>
        <translation>L’original n’a aucune image à comparer.</translation>
    </message>
    <message>
        <source>The take does not begin with a rest pose.</source>
        <translation>La prise ne commence pas par une pose de repos.</translation>
    </message>
    <message>
        <source>No joint has a twin on the other side, such as LeftArm and RightArm, so there is nothing to swap.</source>
        <translation>Aucune articulation n’a de jumelle de l’autre côté, comme LeftArm et RightArm ; il n’y a donc rien à échanger.</translation>
    </message>
    <message>
        <source>The cross-fade is longer than the shorter take, which lasts %1 s.</source>
        <translation>Le fondu est plus long que la prise la plus courte, qui dure %1 s.</translation>
    </message>
    <message>
        <source>A joint needs a name that no other joint of its figure has.</source>
        <translation>Une articulation doit avoir un nom unique dans son personnage.</translation>
    </message>
    <message>
        <source>Joints move %1 mm on average, and %2 mm at most.</source>
        <translation>Les articulations bougent de %1 mm en moyenne, et de %2 mm au plus.</translation>
    </message>
    <message>
        <source>%1 frames at %2 fps.</source>
        <translation>%1 images à %2 i/s.</translation>
    </message>
    <message>
        <source>There is nothing of this kind to mend here.</source>
        <translation>Il n’y a rien de tel à corriger ici.</translation>
    </message>
    <message>
        <source>Values changed: %1.</source>
        <translation>Valeurs modifiées : %1.</translation>
    </message>
    <message>
        <source>Choose a character, or a file.</source>
        <translation>Choisissez un personnage ou un fichier.</translation>
    </message>
    <message>
        <source>%1 keys for %2 frames.</source>
        <translation>%1 clés pour %2 images.</translation>
    </message>
    <message>
        <source>Contacts: %1. They will show on the timeline: drag an end to correct one, drag beside it to draw one, and double-click to remove one.</source>
        <translation>Contacts : %1. Ils apparaîtront dans la timeline : faites glisser une extrémité pour en corriger un, glissez à côté pour en tracer un, et double-cliquez pour en supprimer un.</translation>
    </message>
    <message>
        <source>The best cycle is from frame %1 to %2.</source>
        <translation>Le meilleur cycle va de l’image %1 à l’image %2.</translation>
    </message>
    <message>
        <source>The file has been changed by someone else since it was opened.</source>
        <translation>Quelqu’un d’autre a modifié le fichier depuis son ouverture.</translation>
    </message>
    <message>
        <source>Set Key</source>
        <translation>Poser une clé</translation>
    </message>
    <message>
        <source>%1 between the marks</source>
        <translation>%1 entre les repères</translation>
    </message>
    <message>
        <source>Interpolate Between Marks</source>
        <translation>Interpoler entre les repères</translation>
    </message>
    <message>
        <source>ASF cannot hold some joint names, which were changed: %1.</source>
        <translation>L’ASF n’accepte pas certains noms d’articulation, qui ont été modifiés : %1.</translation>
    </message>
    <message>
        <source>ASF cannot hold scale channels; their effect was written as positions.</source>
        <translation>L’ASF n’accepte pas les canaux d’échelle ; leur effet a été écrit en positions.</translation>
    </message>
    <message>
        <source>This file holds a different skeleton, which other takes may need. Choose another name, or replace it with --force.</source>
        <translation>Ce fichier contient un autre squelette, dont d’autres prises peuvent avoir besoin. Choisissez un autre nom, ou remplacez-le avec --force.</translation>
    </message>
    <message>
        <source>ASF holds only the skeleton; write an AMC for the motion.</source>
        <translation>L’ASF ne contient que le squelette ; écrivez un AMC pour le mouvement.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The frame before this line has no values for the bone “%1”.</source>
        <translation>L’image qui précède cette ligne n’a pas de valeurs pour l’os « %1 ».</translation>
    </message>
    <message>
        <source>The motion has no values for the bone “%1”, which stays at rest. Is this the right ASF?</source>
        <translation>Le mouvement n’a pas de valeurs pour l’os « %1 », qui reste au repos. Est-ce le bon ASF ?</translation>
    </message>
    <message>
        <source>The last frame is cut short and was left out.</source>
        <translation>La dernière image est tronquée et a été omise.</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>Attendu : %1 ; trouvé : %2.</translation>
    </message>
    <message>
        <source>a frame number</source>
        <translation>un numéro d’image</translation>
    </message>
    <message>
        <source>The skeleton has no bone %1. Is this the right ASF?</source>
        <translation>Le squelette n’a pas d’os %1. Est-ce le bon ASF ?</translation>
    </message>
    <message>
        <source>The bone “%1” has %2 values here, but %3 in the skeleton. Check for the wrong ASF, or for decimal commas.</source>
        <translation>L’os « %1 » a %2 valeurs ici, mais %3 dans le squelette. Vérifiez que c’est le bon ASF et qu’il n’y a pas de virgules décimales.</translation>
    </message>
    <message>
        <source>The bone “%1” stands twice in one frame.</source>
        <translation>L’os « %1 » figure deux fois dans une même image.</translation>
    </message>
    <message>
        <source>This is not an ASF skeleton: it has no “:root” section.</source>
        <translation>Ce n’est pas un squelette ASF : il n’a pas de section « :root ».</translation>
    </message>
    <message>
        <source>The file ends inside the bone “%1”.</source>
        <translation>Le fichier s’arrête au milieu de l’os « %1 ».</translation>
    </message>
    <message>
        <source>The “:hierarchy” does not join the bone “%1” to the root.</source>
        <translation>La section « :hierarchy » ne relie pas l’os « %1 » à la racine.</translation>
    </message>
    <message>
        <source>The unit of length must be between 1e-7 and 1e7.</source>
        <translation>L’unité de longueur doit être comprise entre 1e-7 et 1e7.</translation>
    </message>
    <message>
        <source>The skeleton has more than the limit of %1 joints.</source>
        <translation>Le squelette dépasse la limite de %1 articulations.</translation>
    </message>
    <message>
        <source>This bone has no name.</source>
        <translation>Cet os n’a pas de nom.</translation>
    </message>
    <message>
        <source>Two bones are called “%1”, so the hierarchy and the motion cannot tell them apart.</source>
        <translation>Deux os se nomment « %1 » ; la hiérarchie et le mouvement ne peuvent donc pas les distinguer.</translation>
    </message>
    <message>
        <source>%1 is one value too many. Decimal commas split a number in two; use points.</source>
        <translation>%1 est une valeur de trop. Une virgule décimale coupe un nombre en deux ; utilisez des points.</translation>
    </message>
    <message>
        <source>%1 is not a rotation order such as XYZ.</source>
        <translation>%1 n’est pas un ordre de rotation comme XYZ.</translation>
    </message>
    <message>
        <source>%1 is not one of tx, ty, tz, rx, ry, rz and l, or is listed twice.</source>
        <translation>%1 ne fait pas partie de tx, ty, tz, rx, ry, rz et l, ou figure deux fois.</translation>
    </message>
    <message>
        <source>A limit needs two numbers, or “-inf” and “inf”.</source>
        <translation>Une limite demande deux nombres, ou « -inf » et « inf ».</translation>
    </message>
    <message>
        <source>The hierarchy names the bone %1, which “:bonedata” does not have.</source>
        <translation>La hiérarchie cite l’os %1, absent de « :bonedata ».</translation>
    </message>
    <message>
        <source>The “:hierarchy” gives the bone “%1” more than one parent.</source>
        <translation>La section « :hierarchy » donne plusieurs parents à l’os « %1 ».</translation>
    </message>
    <message>
        <source>The model has a number that is infinite or far too large.</source>
        <translation>Le modèle contient un nombre infini ou beaucoup trop grand.</translation>
    </message>
    <message>
        <source>The headings lack %1.</source>
        <translation>Il manque %1 dans les en-têtes.</translation>
    </message>
    <message>
        <source>%1 must be a number, not “%2”.</source>
        <translation>%1 doit être un nombre, et non « %2 ».</translation>
    </message>
    <message>
        <source>The row has %1 cells. Every row needs the same: an id if any has one, two angles and three numbers of origin. Decimal commas need semicolons or tabs between the cells.</source>
        <translation>La ligne a %1 cellules. Toutes doivent avoir les mêmes : un id si l’une en a un, deux angles et trois nombres pour l’origine. Avec des virgules décimales, séparez les cellules par des points-virgules ou des tabulations.</translation>
    </message>
    <message>
        <source>There are no rows of angle and origin.</source>
        <translation>Il n’y a aucune ligne d’angle et d’origine.</translation>
    </message>
    <message>
        <source>The frame time %1 is not between %2 and %3 seconds.</source>
        <translation>La durée d’image %1 n’est pas comprise entre %2 et %3 secondes.</translation>
    </message>
    <message>
        <source>The file ends where %1 should follow.</source>
        <translation>Le fichier s’arrête là où devrait figurer %1.</translation>
    </message>
    <message>
        <source>A second joint is called “%1”; it is now “%2”.</source>
        <translation>Une deuxième articulation se nomme « %1 » ; elle devient « %2 ».</translation>
    </message>
    <message>
        <source>OFFSET or “}”</source>
        <translation>OFFSET ou « } »</translation>
    </message>
    <message>
        <source>OFFSET, CHANNELS, JOINT, End Site or “}”</source>
        <translation>OFFSET, CHANNELS, JOINT, End Site ou « } »</translation>
    </message>
    <message>
        <source>a channel such as Xposition or Zrotation</source>
        <translation>un canal comme Xposition ou Zrotation</translation>
    </message>
    <message>
        <source>“%1” lists the channel %2 twice.</source>
        <translation>« %1 » cite deux fois le canal %2.</translation>
    </message>
    <message>
        <source>The row has %1 values, but the skeleton has %2 channels.</source>
        <translation>La ligne a %1 valeurs, mais le squelette a %2 canaux.</translation>
    </message>
    <message>
        <source>The last row is cut short and was left out.</source>
        <translation>La dernière ligne est tronquée et a été omise.</translation>
    </message>
    <message>
        <source>The header says %1 frames, but the file has %2 whole rows, which were all read.</source>
        <translation>L’en-tête annonce %1 images, mais le fichier a %2 lignes complètes, qui ont toutes été lues.</translation>
    </message>
    <message>
        <source>BVH cannot hold joint limits; they were left out.</source>
        <translation>Le BVH n’accepte pas les limites d’articulation ; elles ont été omises.</translation>
    </message>
    <message>
        <source>The row has %1 values. Every row needs the same: frame tx ty tz rx ry rz, and vfov if any has it.</source>
        <translation>La ligne a %1 valeurs. Toutes doivent avoir les mêmes : frame tx ty tz rx ry rz, et vfov si l’une l’a.</translation>
    </message>
    <message>
        <source>The frame %1 is beyond the limit of %2.</source>
        <translation>L’image %1 dépasse la limite de %2.</translation>
    </message>
    <message>
        <source>The field of view must be between 0 and 180 degrees, not %1.</source>
        <translation>Le champ de vision doit être compris entre 0 et 180 degrés, et non valoir %1.</translation>
    </message>
    <message>
        <source>Cannot read the file: %1.</source>
        <translation>Impossible de lire le fichier : %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Le fichier dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>Cannot write the file: its folder does not exist.</source>
        <translation>Impossible d’écrire le fichier : son dossier n’existe pas.</translation>
    </message>
    <message>
        <source>Cannot write the file: %1.</source>
        <translation>Impossible d’écrire le fichier : %1.</translation>
    </message>
    <message>
        <source>Cannot make the folder.</source>
        <translation>Impossible de créer le dossier.</translation>
    </message>
    <message>
        <source>The skeleton is missing: no ASF beside this file clearly belongs to it. Name one with --skeleton.</source>
        <translation>Le squelette manque : aucun ASF voisin ne correspond clairement à ce fichier. Indiquez-en un avec --skeleton.</translation>
    </message>
    <message>
        <source>A take cannot hold the placement of “%1” in the scene; it was written in its own space.</source>
        <translation>Une prise ne peut pas contenir le placement de « %1 » dans la scène ; elle a été écrite dans son propre repère.</translation>
    </message>
    <message>
        <source>A project is always whole, in metres and Y up; the range, unit and axes asked for were not applied.</source>
        <translation>Un projet est toujours entier, en mètres et avec Y en haut ; la plage, l’unité et les axes demandés n’ont pas été appliqués.</translation>
    </message>
    <message>
        <source>A Bryce table is always in Bryce&apos;s own axes and the camera&apos;s units; those asked for were not applied.</source>
        <translation>Une table Bryce est toujours dans les axes de Bryce et les unités de la caméra ; ceux demandés n’ont pas été appliqués.</translation>
    </message>
    <message>
        <source>glTF is always in metres with Y up; the unit and axes asked for were not applied.</source>
        <translation>Le glTF est toujours en mètres avec Y en haut ; l’unité et les axes demandés n’ont pas été appliqués.</translation>
    </message>
    <message>
        <source>Marey cannot read files with this extension. It reads %1.</source>
        <translation>Marey ne lit pas les fichiers ayant cette extension. Il lit %1.</translation>
    </message>
    <message>
        <source>Marey cannot write files with this extension. It writes %1.</source>
        <translation>Marey n’écrit pas de fichiers ayant cette extension. Il écrit %1.</translation>
    </message>
    <message>
        <source>This format cannot hold “%1”.</source>
        <translation>Ce format ne peut pas contenir « %1 ».</translation>
    </message>
    <message>
        <source>The scene has no object that this format can hold.</source>
        <translation>La scène n’a aucun objet que ce format puisse contenir.</translation>
    </message>
    <message>
        <source>Only “%1” was used, of %2 objects that could be.</source>
        <translation>Seul l’objet « %1 » a été utilisé, sur %2 possibles.</translation>
    </message>
    <message>
        <source>glTF&apos;s times are too coarse to tell such late frames apart at this rate.</source>
        <translation>Les temps du glTF sont trop imprécis pour distinguer des images aussi tardives à cette cadence.</translation>
    </message>
    <message>
        <source>The keyed lens or light of “%1” plays only in programs that read KHR_animation_pointer.</source>
        <translation>L’animation de l’objectif ou de la lumière de « %1 » n’est jouée que par les programmes qui lisent KHR_animation_pointer.</translation>
    </message>
    <message>
        <source>The field “%1” is missing or has an impossible value.</source>
        <translation>Le champ « %1 » manque ou a une valeur impossible.</translation>
    </message>
    <message>
        <source>An entry that should be a JSON object is missing or is something else.</source>
        <translation>Une entrée qui devrait être un objet JSON manque ou est d’un autre type.</translation>
    </message>
    <message>
        <source>The file is not valid JSON: %1.</source>
        <translation>Le fichier n’est pas du JSON valide : %1.</translation>
    </message>
    <message>
        <source>Matrices cannot bend a mesh, so the skin of “%1” was cut into rigid pieces.</source>
        <translation>Des matrices ne peuvent pas déformer un maillage ; la peau de « %1 » a donc été découpée en pièces rigides.</translation>
    </message>
    <message>
        <source>The animation is longer than the limit on frames.</source>
        <translation>L’animation dépasse la limite du nombre d’images.</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 vertices.</source>
        <translation>Le modèle dépasse la limite de %1 sommets.</translation>
    </message>
    <message>
        <source>Assimp cannot read the file: %1</source>
        <translation>Assimp ne peut pas lire le fichier : %1</translation>
    </message>
    <message>
        <source>The file has no triangles to show.</source>
        <translation>Le fichier n’a aucun triangle à afficher.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>The project would be larger than the limit of %1 MB. Unfreeze a swarm, or shorten a take.</source>
        <translation>Le projet dépasserait la limite de %1 Mo. Défigez un essaim, ou raccourcissez une prise.</translation>
    </message>
    <message>
        <source>“%1” cannot have this track for “%2”.</source>
        <translation>« %1 » ne peut pas avoir cette piste pour « %2 ».</translation>
    </message>
    <message>
        <source>In the object “%1”: %2</source>
        <translation>Dans l’objet « %1 » : %2</translation>
    </message>
    <message>
        <source>This is not a Marey project.</source>
        <translation>Ce n’est pas un projet Marey.</translation>
    </message>
    <message>
        <source>The project was saved by a newer Marey (%1), in format version %2. This one reads up to version %3.</source>
        <translation>Le projet a été enregistré par un Marey plus récent (%1), en version %2 du format. Celui-ci lit jusqu’à la version %3.</translation>
    </message>
    <message>
        <source>A scene holds at most %1 objects.</source>
        <translation>Une scène contient au plus %1 objets.</translation>
    </message>
    <message>
        <source>Interpolation of %1</source>
        <translation>Interpolation de %1</translation>
    </message>
    <message>
        <source>%1 frames, rebuilt from %2 keys. Errors are distances from the original over all joints, tips and frames, and angles between the local rotations of the joints that turn.</source>
        <translation>%1 images, reconstruites à partir de %2 clés. Les erreurs sont les distances à l’original sur toutes les articulations, extrémités et images, et les angles entre les rotations locales des articulations qui tournent.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>The graphs plot degrees against AMC frame numbers, counted from 1.</source>
        <translation>Les graphiques donnent les degrés en fonction des numéros d’image AMC, comptés à partir de 1.</translation>
    </message>
    <message>
        <source>%1 against %2: %3</source>
        <translation>%1 contre %2 : %3</translation>
    </message>
    <message>
        <source>Mean mm</source>
        <translation>Moy. mm</translation>
    </message>
    <message>
        <source>Max mm</source>
        <translation>Max. mm</translation>
    </message>
    <message>
        <source>Mean °</source>
        <translation>Moy. °</translation>
    </message>
    <message>
        <source>Max °</source>
        <translation>Max. °</translation>
    </message>
    <message>
        <source>A number is missing from %1.</source>
        <translation>Il manque un nombre dans %1.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 dépasse la limite de %2.</translation>
    </message>
    <message>
        <source>%1 is not a number: this format needs decimal points, not commas.</source>
        <translation>%1 n’est pas un nombre : ce format demande des points décimaux, et non des virgules.</translation>
    </message>
    <message>
        <source>%1 is two numbers run together; put a space between them.</source>
        <translation>%1 est formé de deux nombres accolés ; séparez-les par une espace.</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 n’est pas un nombre.</translation>
    </message>
    <message>
        <source>The take is longer than the limit of %1 frames or %2 samples.</source>
        <translation>La prise dépasse la limite de %1 images ou de %2 échantillons.</translation>
    </message>
    <message>
        <source>The joints are nested deeper than the limit of %1.</source>
        <translation>L’imbrication des articulations dépasse la limite de %1 niveaux.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>Heading in °, at most %1°/s</source>
        <translation>Cap en °, au plus %1°/s</translation>
    </message>
    <message>
        <source>Pitch in °</source>
        <translation>Tangage en °</translation>
    </message>
    <message>
        <source>Bank in °</source>
        <translation>Inclinaison en °</translation>
    </message>
    <message>
        <source>Speed in m/s</source>
        <translation>Vitesse en m/s</translation>
    </message>
    <message>
        <source>There must be between 1 and %1 rows.</source>
        <translation>Il faut entre 1 et %1 lignes.</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Marcheur</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Lumière</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marqueur</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>Attracteur</translation>
    </message>
    <message>
        <source>Repeller</source>
        <translation>Répulseur</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>Foule</translation>
    </message>
    <message>
        <source>There is no example called “%1”. The examples are: %2.</source>
        <translation>Aucun exemple ne se nomme « %1 ». Les exemples sont : %2.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Caméra</translation>
    </message>
    <message>
        <source>“%1” is not a character.</source>
        <translation>« %1 » n’est pas un personnage.</translation>
    </message>
    <message>
        <source>A quaternion of four zeros is no rotation.</source>
        <translation>Un quaternion de quatre zéros n’est pas une rotation.</translation>
    </message>
    <message>
        <source>This camera takes its angle from what it aims at. Set “Aim at” to Nothing to type one.</source>
        <translation>Cette caméra tire son angle de ce qu’elle vise. Réglez « Viser » sur « Rien » pour en saisir un.</translation>
    </message>
    <message>
        <source>%1 from %2%4 to %3%4</source>
        <translation>%1 de %2%4 à %3%4</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>An object needs a name.</source>
        <translation>Un objet doit avoir un nom.</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>Pavage</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Lintel</source>
        <translation>Linteau</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>Globe</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Dome</source>
        <translation>Dôme</translation>
    </message>
    <message>
        <source>Birds</source>
        <translation>Oiseaux</translation>
    </message>
    <message>
        <source>Flying camera</source>
        <translation>Caméra volante</translation>
    </message>
    <message>
        <source>Tracking camera</source>
        <translation>Caméra de suivi</translation>
    </message>
    <message>
        <source>The copied keys belong to joints or parameters that the selected object does not have.</source>
        <translation>Les clés copiées appartiennent à des articulations ou à des paramètres que l’objet sélectionné n’a pas.</translation>
    </message>
    <message>
        <source>There is no kind of object called “%1”.</source>
        <translation>Aucun type d’objet ne se nomme « %1 ».</translation>
    </message>
    <message>
        <source>“%1” has none of the joints of the copied pose.</source>
        <translation>« %1 » n’a aucune des articulations de la pose copiée.</translation>
    </message>
    <message>
        <source>A preset&apos;s name is made of letters, digits, spaces and “.+-”, and differs from the built-in ones.</source>
        <translation>Le nom d’un préréglage se compose de lettres, de chiffres, d’espaces et de « .+- », et diffère de ceux des préréglages intégrés.</translation>
    </message>
    <message>
        <source>There is no preset called “%1”. The presets are: %2.</source>
        <translation>Aucun préréglage ne se nomme « %1 ». Les préréglages sont : %2.</translation>
    </message>
    <message>
        <source>“%1” ends a chain of more than %2 cameras that aim at or follow each other.</source>
        <translation>« %1 » termine une chaîne de plus de %2 caméras qui se visent ou se suivent.</translation>
    </message>
    <message>
        <source>“%1” refers to the object with the id %2, or a joint of it, which does not exist.</source>
        <translation>« %1 » renvoie à l’objet d’id %2, ou à l’une de ses articulations, qui n’existe pas.</translation>
    </message>
    <message>
        <source>The scene has no object with the id %1.</source>
        <translation>La scène n’a aucun objet d’id %1.</translation>
    </message>
    <message>
        <source>“%1” must be of the kind “%2” to serve here.</source>
        <translation>« %1 » doit être du type « %2 » pour servir ici.</translation>
    </message>
    <message>
        <source>This swarm has no imported model yet.</source>
        <translation>Cet essaim n’a pas encore de modèle importé.</translation>
    </message>
    <message>
        <source>“%1” has no parameter “%2”.</source>
        <translation>« %1 » n’a pas de paramètre « %2 ».</translation>
    </message>
    <message>
        <source>The figure has no joint with three position channels, so it cannot be moved.</source>
        <translation>Le personnage n’a aucune articulation à trois canaux de position ; il ne peut donc pas être déplacé.</translation>
    </message>
    <message>
        <source>The take would have %1 frames of %2 channels; the limits are %3 frames and %4 samples.</source>
        <translation>La prise aurait %1 images de %2 canaux ; les limites sont de %3 images et %4 échantillons.</translation>
    </message>
    <message>
        <source>The frames %1:%2 are not a range within 0:%3.</source>
        <translation>Les images %1:%2 ne forment pas une plage comprise dans 0:%3.</translation>
    </message>
    <message>
        <source>%1 is %2, which is above %3 at %4. Change one of the two.</source>
        <translation>%1 vaut %2, soit plus que %3, qui vaut %4. Changez l’une des deux valeurs.</translation>
    </message>
    <message>
        <source>The flight would take %1 GB, and the budget is %2 GB. Lower %3, %4 or %5.</source>
        <translation>Le vol occuperait %1 Go, pour un budget de %2 Go. Réduisez %3, %4 ou %5.</translation>
    </message>
    <message>
        <source>The flight would take more than %1 steps or keys. Lower %2, %3 or %4.</source>
        <translation>Le vol demanderait plus de %1 pas ou clés. Réduisez %2, %3 ou %4.</translation>
    </message>
    <message>
        <source>A walk or a run must travel, and this one stays in place.</source>
        <translation>Une marche ou une course doit avancer, et celle-ci reste sur place.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>degrés</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>mètres</translation>
    </message>
    <message>
        <source>Select a joint or a keyed object to see its curves.</source>
        <translation>Sélectionnez une articulation ou un objet animé pour voir ses courbes.</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>Déplacer les clés</translation>
    </message>
    <message>
        <source>Change Key Value</source>
        <translation>Modifier la valeur de la clé</translation>
    </message>
    <message>
        <source>Move Handle</source>
        <translation>Déplacer la poignée</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>Ajouter une clé</translation>
    </message>
    <message>
        <source>A graph is saved as .png, .svg or .csv.</source>
        <translation>Un graphique s’enregistre en .png, .svg ou .csv.</translation>
    </message>
    <message>
        <source>PNG picture (*.png);;SVG drawing (*.svg);;Table (*.csv)</source>
        <translation>Image PNG (*.png);;Dessin SVG (*.svg);;Table (*.csv)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Angle X</source>
        <translation>Angle X</translation>
    </message>
    <message>
        <source>Angle Y</source>
        <translation>Angle Y</translation>
    </message>
    <message>
        <source>Origin X</source>
        <translation>Origine X</translation>
    </message>
    <message>
        <source>Origin Y</source>
        <translation>Origine Y</translation>
    </message>
    <message>
        <source>Origin Z</source>
        <translation>Origine Z</translation>
    </message>
    <message>
        <source>Path Between</source>
        <translation>Trajet entre deux points</translation>
    </message>
    <message>
        <source>Make Keys</source>
        <translation>Créer les clés</translation>
    </message>
    <message>
        <source>New path</source>
        <translation>Nouveau trajet</translation>
    </message>
    <message>
        <source>Keys frames %1 to %2. The camera stops aiming, following and easing.</source>
        <translation>Pose des clés sur les images %1 à %2. La visée, le suivi et l’amorti de la caméra sont désactivés.</translation>
    </message>
    <message>
        <source>End at the Camera</source>
        <translation>Finir à la caméra</translation>
    </message>
    <message>
        <source>Bryce Table: %1</source>
        <translation>Table Bryce : %1</translation>
    </message>
    <message>
        <source>Copy and Export take the selected rows, or all. Pasted and imported rows become keys from the playhead on.</source>
        <translation>Copier et Exporter prennent les lignes sélectionnées, ou toutes. Les lignes collées ou importées deviennent des clés à partir de la tête de lecture.</translation>
    </message>
    <message>
        <source>Bryce camera table</source>
        <translation>Table de caméra Bryce</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>caméra</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Any file (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Key Bryce Rows</source>
        <translation>Convertir les lignes Bryce en clés</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>All joints of %1</source>
        <translation>Toutes les articulations de %1</translation>
    </message>
    <message>
        <source>Selected joints: %1</source>
        <translation>Articulations sélectionnées : %1</translation>
    </message>
    <message>
        <source>From File…</source>
        <translation>Fichier…</translation>
    </message>
    <message>
        <source>Joint map (*.json)</source>
        <translation>Table de correspondance (*.json)</translation>
    </message>
    <message>
        <source>Load Map…</source>
        <translation>Charger la table…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Save Map…</source>
        <translation>Enreg. la table…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Traitement…</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>Export de %1…</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Exporté : %1</translation>
    </message>
    <message>
        <source>%1 holds a different skeleton, which other takes may need. Replace it?</source>
        <translation>%1 contient un autre squelette, dont d’autres prises peuvent avoir besoin. Le remplacer ?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>shot</source>
        <translation>plan</translation>
    </message>
    <message>
        <source>All that Marey reads (%1)</source>
        <translation>Tout ce que lit Marey (%1)</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 existe déjà. Le remplacer ?</translation>
    </message>
    <message>
        <source>Health Report</source>
        <translation>Diagnostic</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problème</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Articulation</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Problems: %1. Click one to go there.</source>
        <translation>Problèmes : %1. Cliquez sur l’un d’eux pour y aller.</translation>
    </message>
    <message>
        <source>Choose the file that holds the keys.</source>
        <translation>Choisissez le fichier qui contient les clés.</translation>
    </message>
    <message>
        <source>Ticked methods show as ghosts and in the graph. Apply and Export use the highlighted one.</source>
        <translation>Les méthodes cochées s’affichent en fantômes et dans le graphique. Appliquer et Exporter utilisent celle en surbrillance.</translation>
    </message>
    <message>
        <source>Interpolation Lab: %1</source>
        <translation>Labo d’interpolation : %1</translation>
    </message>
    <message>
        <source>Key File…</source>
        <translation>Fichier de clés…</translation>
    </message>
    <message>
        <source>Save Graph…</source>
        <translation>Enreg. graphique…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Rapport…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Choose the Key File</source>
        <translation>Choisir le fichier de clés</translation>
    </message>
    <message>
        <source>Rebuilding…</source>
        <translation>Reconstruction…</translation>
    </message>
    <message>
        <source>%1 keys for %2 frames. The grey curve is the original, and its dots are the keys.</source>
        <translation>%1 clés pour %2 images. La courbe grise est l’original, et ses points sont les clés.</translation>
    </message>
    <message>
        <source>Rebuild from Keys</source>
        <translation>Reconstruire à partir des clés</translation>
    </message>
    <message>
        <source>Save Graph</source>
        <translation>Enregistrer le graphique</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>graphique</translation>
    </message>
    <message>
        <source>Write the Report To</source>
        <translation>Écrire le rapport dans</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Écriture du rapport…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Écrit : %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Marey</source>
        <translation>Marey</translation>
    </message>
    <message>
        <source>Driven by</source>
        <translation>Piloté par</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Add Channel</source>
        <translation>Ajouter un canal</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>What the recording looks through.</source>
        <translation>Le point de vue de la capture.</translation>
    </message>
    <message>
        <source>Through the working view</source>
        <translation>Par la vue de travail</translation>
    </message>
    <message>
        <source>Through the cuts</source>
        <translation>Par les coupes</translation>
    </message>
    <message>
        <source>Through “%1”</source>
        <translation>Par « %1 »</translation>
    </message>
    <message>
        <source>Files of these names exist already: %1 of %2. Replace them?</source>
        <translation>Des fichiers portent déjà ces noms : %1 sur %2. Les remplacer ?</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Capturer</translation>
    </message>
    <message>
        <source>Choose Folder…</source>
        <translation>Dossier…</translation>
    </message>
    <message>
        <source>Record To</source>
        <translation>Capturer dans</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Capture…</translation>
    </message>
    <message>
        <source>Recorded to %1</source>
        <translation>Capturé dans %1</translation>
    </message>
    <message>
        <source>Frozen: only its looks and its tweener take effect until it is unfrozen.</source>
        <translation>Figé : seuls son aspect et son interpolateur prennent effet tant qu’il n’est pas défigé.</translation>
    </message>
    <message>
        <source>Baking: %1%</source>
        <translation>Calcul : %1 %</translation>
    </message>
    <message>
        <source>Baked: %1 steps, with %2 neighbours a boid.</source>
        <translation>Calculé : %1 pas, avec %2 voisins par boid.</translation>
    </message>
    <message>
        <source>Reset This Tab</source>
        <translation>Rétablir l’onglet</translation>
    </message>
    <message>
        <source>Import Model…</source>
        <translation>Importer un modèle…</translation>
    </message>
    <message>
        <source>Start from the crowd preset. Import takes as characters, choose them here, and hide them. Each is looped, and its feet are locked.</source>
        <translation>Partez du préréglage de foule. Importez des prises comme personnages, choisissez-les ici, puis masquez-les. Chacune est bouclée, et ses pieds sont verrouillés.</translation>
    </message>
    <message>
        <source>Choose a preset</source>
        <translation>Choisir un préréglage</translation>
    </message>
    <message>
        <source>Replaces the parameters. The swarm keeps its place, its keys and its times.</source>
        <translation>Remplace les paramètres. L’essaim garde sa place, ses clés, son début et sa fin.</translation>
    </message>
    <message>
        <source>Save as Preset…</source>
        <translation>Enreg. préréglage…</translation>
    </message>
    <message>
        <source>Apply Preset</source>
        <translation>Appliquer le préréglage</translation>
    </message>
    <message>
        <source>Save as Preset</source>
        <translation>Enregistrer comme préréglage</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Reset Parameters</source>
        <translation>Rétablir les paramètres</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>Modèles (%1)</translation>
    </message>
    <message>
        <source>Swarm Properties: %1</source>
        <translation>Propriétés de l’essaim : %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>Supprimer les clés</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Remove the key on this frame</source>
        <translation>Supprimer la clé de cette image</translation>
    </message>
    <message>
        <source>Set a key on this frame</source>
        <translation>Poser une clé sur cette image</translation>
    </message>
    <message>
        <source>Select an object or a joint to see its properties.</source>
        <translation>Sélectionnez un objet ou une articulation pour voir ses propriétés.</translation>
    </message>
    <message>
        <source>%1 Properties…</source>
        <translation>Propriétés : %1…</translation>
    </message>
    <message>
        <source>Change Property</source>
        <translation>Modifier la propriété</translation>
    </message>
    <message>
        <source>Marey needs OpenGL 3.3 to draw, and this system does not offer it. Update the graphics driver, or install Mesa (libgl1-mesa-dri and libegl-mesa0).</source>
        <translation>Marey a besoin d’OpenGL 3.3 pour dessiner, et ce système ne le propose pas. Mettez à jour le pilote graphique, ou installez Mesa (libgl1-mesa-dri et libegl-mesa0).</translation>
    </message>
    <message>
        <source>Cannot encode the picture: %1.</source>
        <translation>Impossible d’encoder l’image : %1.</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw a picture of %1×%2.</source>
        <translation>Le pilote graphique ne peut pas dessiner une image de %1×%2.</translation>
    </message>
    <message>
        <source>The name “%1” must end in .png, .jpg, .mp4, .webm or .gif.</source>
        <translation>Le nom « %1 » doit finir par .png, .jpg, .mp4, .webm ou .gif.</translation>
    </message>
    <message>
        <source>Only PNG pictures can be transparent.</source>
        <translation>Seules les images PNG peuvent être transparentes.</translation>
    </message>
    <message>
        <source>At this rate the frames give %1 pictures; there must be between 1 and %2.</source>
        <translation>À cette cadence, la plage donne %1 images ; il en faut entre 1 et %2.</translation>
    </message>
    <message>
        <source>The name “%1” needs a run of # for the frame number, as in shot_####.png.</source>
        <translation>Le nom « %1 » doit contenir une suite de # pour le numéro d’image, comme dans shot_####.png.</translation>
    </message>
    <message>
        <source>An MP4 needs even sides, so it is %1×%2.</source>
        <translation>Un MP4 exige des dimensions paires ; il fait donc %1×%2.</translation>
    </message>
    <message>
        <source>The graphics driver refused a shader: %1</source>
        <translation>Le pilote graphique a refusé un shader : %1</translation>
    </message>
    <message>
        <source>ffmpeg stopped before the video was finished: %1</source>
        <translation>ffmpeg s’est arrêté avant la fin de la vidéo : %1</translation>
    </message>
    <message>
        <source>Change Contact</source>
        <translation>Modifier le contact</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation>Étirer les clés</translation>
    </message>
    <message>
        <source>Shift Take</source>
        <translation>Décaler la prise</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transport</translation>
    </message>
    <message>
        <source>Move Camera</source>
        <translation>Déplacer la caméra</translation>
    </message>
    <message>
        <source>Not keyed yet: press K to keep it. Another frame or edit drops it.</source>
        <translation>Pas encore de clé : appuyez sur K pour garder ce changement. Une autre image ou modification l’annule.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Move Path Key</source>
        <translation>Déplacer la clé du trajet</translation>
    </message>
    <message>
        <source>A&amp;nimate</source>
        <translation>A&amp;nimer</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Déplacer</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>&amp;Tourner</translation>
    </message>
    <message>
        <source>Respect Joint &amp;Limits</source>
        <translation>Respecter les &amp;limites des articulations</translation>
    </message>
    <message>
        <source>Set &amp;Key</source>
        <translation>Poser une &amp;clé</translation>
    </message>
    <message>
        <source>&amp;Auto-Key</source>
        <translation>Clés &amp;auto</translation>
    </message>
    <message>
        <source>Copy Pose</source>
        <translation>Copier la pose</translation>
    </message>
    <message>
        <source>Paste Pose</source>
        <translation>Coller la pose</translation>
    </message>
    <message>
        <source>&amp;Interpolation</source>
        <translation>&amp;Interpolation</translation>
    </message>
    <message>
        <source>Change Interpolation</source>
        <translation>Modifier l’interpolation</translation>
    </message>
    <message>
        <source>Bézier &amp;Handles</source>
        <translation>&amp;Poignées de Bézier</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>Alignées</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Libres</translation>
    </message>
    <message>
        <source>Flat (Ease In and Out)</source>
        <translation>Plates (amorti en entrée et sortie)</translation>
    </message>
    <message>
        <source>Ease In</source>
        <translation>Amorti en entrée</translation>
    </message>
    <message>
        <source>Ease Out</source>
        <translation>Amorti en sortie</translation>
    </message>
    <message>
        <source>Change Handles</source>
        <translation>Modifier les poignées</translation>
    </message>
    <message>
        <source>Rotations as &amp;Quaternions</source>
        <translation>Rotations en &amp;quaternions</translation>
    </message>
    <message>
        <source>Mark &amp;Start</source>
        <translation>&amp;Repère de début</translation>
    </message>
    <message>
        <source>Mark &amp;End</source>
        <translation>Repère de &amp;fin</translation>
    </message>
    <message>
        <source>&amp;Clear Marks</source>
        <translation>&amp;Effacer les repères</translation>
    </message>
    <message>
        <source>&amp;Play Interpolated Between Marks</source>
        <translation>Lire l’i&amp;nterpolation entre les repères</translation>
    </message>
    <message>
        <source>Apply Interpolation Between Marks</source>
        <translation>Appliquer l’interpolation entre les repères</translation>
    </message>
    <message>
        <source>Interpolation La&amp;b…</source>
        <translation>La&amp;bo d’interpolation…</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Caméra</translation>
    </message>
    <message>
        <source>&amp;Look Through Camera</source>
        <translation>&amp;Voir par la caméra</translation>
    </message>
    <message>
        <source>Look Through the C&amp;uts</source>
        <translation>Voir par les c&amp;oupes</translation>
    </message>
    <message>
        <source>&amp;Key Camera from View</source>
        <translation>Clé de caméra &amp;depuis la vue</translation>
    </message>
    <message>
        <source>&amp;Cut to Camera Here</source>
        <translation>&amp;Coupe vers la caméra ici</translation>
    </message>
    <message>
        <source>Cut to Camera</source>
        <translation>Coupe vers la caméra</translation>
    </message>
    <message>
        <source>&amp;Path Between…</source>
        <translation>T&amp;rajet entre deux points…</translation>
    </message>
    <message>
        <source>Bryce &amp;Table…</source>
        <translation>&amp;Table Bryce…</translation>
    </message>
    <message>
        <source>Paste &amp;Bryce Rows at Playhead</source>
        <translation>Coller les lignes &amp;Bryce à la tête de lecture</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>Path &amp;Shape</source>
        <translation>&amp;Forme du trajet</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Rectiligne</translation>
    </message>
    <message>
        <source>Key Camera from View</source>
        <translation>Clé de caméra depuis la vue</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>Cu&amp;t Keys</source>
        <translation>Co&amp;uper les clés</translation>
    </message>
    <message>
        <source>&amp;Copy Keys</source>
        <translation>&amp;Copier les clés</translation>
    </message>
    <message>
        <source>&amp;Paste Keys at Playhead</source>
        <translation>C&amp;oller les clés à la tête de lecture</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Move Keys a Frame Earlier</source>
        <translation>Décaler les clés d’une image plus tôt</translation>
    </message>
    <message>
        <source>Move Keys a Frame Later</source>
        <translation>Décaler les clés d’une image plus tard</translation>
    </message>
    <message>
        <source>Select Keys Here or Between Marks</source>
        <translation>Sélectionner les clés ici ou entre les repères</translation>
    </message>
    <message>
        <source>Select &amp;All Keys</source>
        <translation>Sélectionner &amp;toutes les clés</translation>
    </message>
    <message>
        <source>Cancel Drag or Deselect</source>
        <translation>Annuler le glissement ou désélectionner</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Re&amp;nommer</translation>
    </message>
    <message>
        <source>&amp;Hide or Show</source>
        <translation>&amp;Masquer ou afficher</translation>
    </message>
    <message>
        <source>Scene Settin&amp;gs…</source>
        <translation>Ré&amp;glages de la scène…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Pré&amp;férences…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>Coller les clés</translation>
    </message>
    <message>
        <source>Duplicate Keys</source>
        <translation>Dupliquer les clés</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Scene Settings</source>
        <translation>Réglages de la scène</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>Ouvrir un exe&amp;mple</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>Récupérer le tra&amp;vail non enregistré…</translation>
    </message>
    <message>
        <source>There is nothing to recover.</source>
        <translation>Il n’y a rien à récupérer.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>Re&amp;cord…</source>
        <translation>&amp;Capturer…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Choose the Skeleton of %1</source>
        <translation>Choisir le squelette de %1</translation>
    </message>
    <message>
        <source>%1: %2 frames at %3 fps, %4, %5 m a unit, so about %6 m tall. Correct a guess in Properties.</source>
        <translation>%1 : %2 images à %3 i/s, %4, %5 m par unité, soit environ %6 m de haut. Corrigez une estimation dans Propriétés.</translation>
    </message>
    <message>
        <source>The project has changes that are not saved. Save them?</source>
        <translation>Le projet a des modifications non enregistrées. Les enregistrer ?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>The pose that is shown has no key yet, so it would not be saved. Key it?</source>
        <translation>La pose affichée n’a pas encore de clé et ne serait donc pas enregistrée. Poser une clé ?</translation>
    </message>
    <message>
        <source>Replace it? Their version will be kept as %1.</source>
        <translation>Le remplacer ? L’autre version sera conservée sous le nom %1.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré : %1</translation>
    </message>
    <message>
        <source>Marey did not close properly. Recover the unsaved changes to “%1”, from %2?</source>
        <translation>Marey ne s’est pas fermé correctement. Récupérer les modifications non enregistrées de « %1 » (%2) ?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>À l’ouverture</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Synoptique</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriétés</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Timeline</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>Boid</source>
        <translation>Boid</translation>
    </message>
    <message>
        <source>Autosave failed: %1</source>
        <translation>Échec de l’enregistrement automatique : %1</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>Fenêt&amp;re</translation>
    </message>
    <message>
        <source>Go to the Viewport</source>
        <translation>Aller à la vue</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Aller au panneau %1</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Rétablir la disposition</translation>
    </message>
    <message>
        <source>%1[*] — Marey</source>
        <translation>%1[*] — Marey</translation>
    </message>
    <message>
        <source>An export, a recording or a bake is still running. Stop it and quit?</source>
        <translation>Un export, une capture ou un calcul est encore en cours. L’arrêter et quitter ?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Theme and language change when Marey next starts.</source>
        <translation>Le thème et la langue changeront au prochain démarrage de Marey.</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Raccourci</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Valeurs par défaut</translation>
    </message>
    <message>
        <source>“%1” no longer has this shortcut.</source>
        <translation>« %1 » n’a plus ce raccourci.</translation>
    </message>
    <message>
        <source>To change a shortcut, choose its command, press Enter, then press the new keys. Escape then leaves it without one.</source>
        <translation>Pour changer un raccourci, choisissez sa commande, appuyez sur Entrée, puis sur les nouvelles touches. Échap la laisse alors sans raccourci.</translation>
    </message>
    <message>
        <source>Pan Left Around</source>
        <translation>Orbiter à gauche</translation>
    </message>
    <message>
        <source>Pan Right Around</source>
        <translation>Orbiter à droite</translation>
    </message>
    <message>
        <source>Tilt Up</source>
        <translation>Basculer vers le haut</translation>
    </message>
    <message>
        <source>Tilt Down</source>
        <translation>Basculer vers le bas</translation>
    </message>
    <message>
        <source>Slide Left</source>
        <translation>Glisser à gauche</translation>
    </message>
    <message>
        <source>Slide Right</source>
        <translation>Glisser à droite</translation>
    </message>
    <message>
        <source>Slide Up</source>
        <translation>Glisser vers le haut</translation>
    </message>
    <message>
        <source>Slide Down</source>
        <translation>Glisser vers le bas</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Default View</source>
        <translation>Vue par défaut</translation>
    </message>
    <message>
        <source>&amp;Frame Selection</source>
        <translation>&amp;Cadrer la sélection</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>A&amp;jouter</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Vue</translation>
    </message>
    <message>
        <source>Follow the &amp;Root</source>
        <translation>Suivre la &amp;racine</translation>
    </message>
    <message>
        <source>End Effector &amp;Paths</source>
        <translation>&amp;Trajets des effecteurs</translation>
    </message>
    <message>
        <source>Solid &amp;Capsules</source>
        <translation>C&amp;apsules pleines</translation>
    </message>
    <message>
        <source>O&amp;nion Skin</source>
        <translation>&amp;Pelure d’oignon</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>S&amp;urimpressions</translation>
    </message>
    <message>
        <source>Zoom Timeline In</source>
        <translation>Zoom avant sur la timeline</translation>
    </message>
    <message>
        <source>Zoom Timeline Out</source>
        <translation>Zoom arrière sur la timeline</translation>
    </message>
    <message>
        <source>Fit Timeline and Curves</source>
        <translation>Ajuster la timeline et les courbes</translation>
    </message>
    <message>
        <source>Ruler in &amp;Seconds</source>
        <translation>Règle en &amp;secondes</translation>
    </message>
    <message>
        <source>C&amp;lean Up</source>
        <translation>Ne&amp;ttoyer</translation>
    </message>
    <message>
        <source>Plant or Lift Between Marks</source>
        <translation>Poser ou lever le pied entre les repères</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Lecture</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>Aller au &amp;début</translation>
    </message>
    <message>
        <source>Previous Key</source>
        <translation>Clé précédente</translation>
    </message>
    <message>
        <source>One Frame &amp;Back</source>
        <translation>Image &amp;précédente</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Lecture ou pause</translation>
    </message>
    <message>
        <source>One Frame &amp;Forward</source>
        <translation>Image &amp;suivante</translation>
    </message>
    <message>
        <source>Next Key</source>
        <translation>Clé suivante</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>Aller à la &amp;fin</translation>
    </message>
    <message>
        <source>Loop from Here</source>
        <translation>Boucler à partir d’ici</translation>
    </message>
    <message>
        <source>Loop to Here</source>
        <translation>Boucler jusqu’ici</translation>
    </message>
    <message>
        <source>Loop the Whole Scene</source>
        <translation>Boucler toute la scène</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Plus lent</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Plus rapide</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutoriel</translation>
    </message>
    <message>
        <source>&amp;About Marey</source>
        <translation>À &amp;propos de Marey</translation>
    </message>
    <message>
        <source>About Marey</source>
        <translation>À propos de Marey</translation>
    </message>
    <message>
        <source>Marey %1

An animation editor for blocking out a shot, named after Étienne-Jules Marey.</source>
        <translation>Marey %1

Un éditeur d’animation pour ébaucher un plan, nommé d’après Étienne-Jules Marey.</translation>
    </message>
    <message>
        <source>&amp;Swarm</source>
        <translation>&amp;Essaim</translation>
    </message>
    <message>
        <source>Swarm &amp;Properties…</source>
        <translation>&amp;Propriétés de l’essaim…</translation>
    </message>
    <message>
        <source>&amp;Freeze</source>
        <translation>&amp;Figer</translation>
    </message>
    <message>
        <source>&amp;Unfreeze</source>
        <translation>&amp;Défiger</translation>
    </message>
    <message>
        <source>Unfreeze</source>
        <translation>Défiger</translation>
    </message>
    <message>
        <source>Select the &amp;Next Boid</source>
        <translation>Sélectionner le boid &amp;suivant</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>Calcul…</translation>
    </message>
    <message>
        <source>The swarm was changed while it baked, so it was not frozen.</source>
        <translation>L’essaim a été modifié pendant son calcul ; il n’a donc pas été figé.</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Figer</translation>
    </message>
    <message>
        <source>Begin a shot</source>
        <translation>Commencer un plan</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>The recording was interrupted.</source>
        <translation>La capture a été interrompue.</translation>
    </message>
    <message>
        <source>Another object has this name.</source>
        <translation>Un autre objet porte ce nom.</translation>
    </message>
    <message>
        <source>The swarm has no key within these frames. Choose more frames, or a rate.</source>
        <translation>L’essaim n’a aucune clé dans ces images. Choisissez plus d’images ou une cadence.</translation>
    </message>
    <message>
        <source>A GIF plays at most %1 pictures a second, so some were left out.</source>
        <translation>Un GIF joue au plus %1 images par seconde ; certaines ont donc été omises.</translation>
    </message>
    <message>
        <source>This file is an input or the main output too, and would be replaced. Choose another name.</source>
        <translation>Ce fichier est aussi une entrée ou la sortie principale, et serait remplacé. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Any file that can be read, or “new” for an empty scene. The steps run in the order given.</source>
        <translation>Tout fichier lisible, ou « new » pour une scène vide. Les étapes s’exécutent dans l’ordre donné.</translation>
    </message>
    <message>
        <source>There is no kind of object called “%1”. The kinds are: %2.</source>
        <translation>Aucun type d’objet ne se nomme « %1 ». Les types sont : %2.</translation>
    </message>
    <message>
        <source>If IN and TARGET are both projects: which character of the one that is not kept.</source>
        <translation>Si IN et TARGET sont tous deux des projets : quel personnage de celui qui n’est pas conservé.</translation>
    </message>
    <message>
        <source>“%1” is no kind, shape or preset. The nearest are: %2.</source>
        <translation>« %1 » n’est ni un type, ni une forme, ni un préréglage. Les plus proches sont : %2.</translation>
    </message>
    <message>
        <source>%1 has keys, so it was keyed on frame %2.</source>
        <translation>%1 a des clés ; une clé a donc été posée à l’image %2.</translation>
    </message>
    <message>
        <source>Which character of a project. All else in it is kept.</source>
        <translation>Quel personnage d’un projet. Tout le reste est conservé.</translation>
    </message>
    <message>
        <source>The items of “%1” are numbered from 0, and the next free number is %2.</source>
        <translation>Les éléments de « %1 » sont numérotés à partir de 0, et le prochain numéro libre est %2.</translation>
    </message>
    <message>
        <source>“%1” has no key “%2”. The nearest are: %3.</source>
        <translation>« %1 » n’a pas de clé « %2 ». Les plus proches sont : %3.</translation>
    </message>
    <message>
        <source>An unexpected failure: %1</source>
        <translation>Une erreur inattendue : %1</translation>
    </message>
    <message>
        <source>The scene has nothing called “%1”. The nearest are: %2.</source>
        <translation>Rien ne se nomme « %1 » dans la scène. Les plus proches sont : %2.</translation>
    </message>
    <message>
        <source>“%1” is frozen with another number of boids than these keys have.</source>
        <translation>« %1 » est figé avec un autre nombre de boids que celui de ces clés.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Choose what to attach it to.</source>
        <translation>Choisissez à quoi l’attacher.</translation>
    </message>
    <message>
        <source>An attachment must end after it starts.</source>
        <translation>Une attache doit finir après son début.</translation>
    </message>
    <message>
        <source>“%1” was on “%2”, which follows the boids that it steers. It now stands by itself, and pulls as before.</source>
        <translation>« %1 » était sur « %2 », qui suit les boids qu’il dirige. Il est maintenant indépendant, et attire comme avant.</translation>
    </message>
    <message>
        <source>An item of “%1” has no key “%2”. The nearest are: %3.</source>
        <translation>Un élément de « %1 » n’a pas de clé « %2 ». Les plus proches sont : %3.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>« %1 »</translation>
    </message>
    <message>
        <source>This would make a circle, in which each depends on the next: %1.</source>
        <translation>Cela formerait un cercle, où chacun dépend du suivant : %1.</translation>
    </message>
    <message>
        <source>Boids cannot steer by what they move themselves. Freeze the swarm, or set “Only for” to another.</source>
        <translation>Des boids ne peuvent pas se diriger d’après ce qu’ils déplacent eux-mêmes. Figez l’essaim, ou réglez « Réservé à » sur un autre.</translation>
    </message>
    <message>
        <source>“%1” is in a chain of more than %2 objects that depend on each other.</source>
        <translation>« %1 » fait partie d’une chaîne de plus de %2 objets qui dépendent les uns des autres.</translation>
    </message>
    <message>
        <source>Each attachment of “%1” needs something to attach to, must end after it starts, and must not overlap another.</source>
        <translation>Chaque attache de « %1 » doit avoir un porteur, finir après son début et n’en chevaucher aucune autre.</translation>
    </message>
    <message>
        <source>“%1” can have at most %2 attachments.</source>
        <translation>« %1 » peut avoir au plus %2 attaches.</translation>
    </message>
    <message>
        <source>“%1” is locked, and this would change it.</source>
        <translation>« %1 » est verrouillé, et ceci le modifierait.</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>Filtrer par nom</translation>
    </message>
    <message>
        <source>%1. Untick to hide it; double-click to rename it; drag it onto its parent.</source>
        <translation>%1. Décochez pour le masquer ; double-cliquez pour le renommer ; faites-le glisser sur son parent.</translation>
    </message>
    <message>
        <source>Locked with its parent</source>
        <translation>Verrouillé avec son parent</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Déverrouiller</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Verrouiller</translation>
    </message>
    <message>
        <source>Set Parent</source>
        <translation>Définir le parent</translation>
    </message>
    <message>
        <source>Clear Parent</source>
        <translation>Retirer le parent</translation>
    </message>
    <message>
        <source>Locked. Click the padlock in the outliner to change it.</source>
        <translation>Verrouillé. Cliquez sur le cadenas du synoptique pour le modifier.</translation>
    </message>
    <message>
        <source>Change Length</source>
        <translation>Changer la durée</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Enregistrement de %1…</translation>
    </message>
    <message>
        <source>Earliest kept</source>
        <translation>Plus ancien état conservé</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>&amp;Objet</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Grouper</translation>
    </message>
    <message>
        <source>&amp;Ungroup: Delete, Keeping Children</source>
        <translation>&amp;Dégrouper : supprimer en gardant les enfants</translation>
    </message>
    <message>
        <source>&amp;Parent to Last Selected</source>
        <translation>&amp;Parenter au dernier sélectionné</translation>
    </message>
    <message>
        <source>&amp;Clear Parent</source>
        <translation>&amp;Retirer le parent</translation>
    </message>
    <message>
        <source>&amp;Attach for a Time…</source>
        <translation>&amp;Attacher pour un temps…</translation>
    </message>
    <message>
        <source>Put &amp;Down Here</source>
        <translation>Poser &amp;ici</translation>
    </message>
    <message>
        <source>Nothing that is selected is attached on this frame.</source>
        <translation>Rien dans la sélection n’est attaché à cette image.</translation>
    </message>
    <message>
        <source>Put Down</source>
        <translation>Poser</translation>
    </message>
    <message>
        <source>&amp;Locked</source>
        <translation>&amp;Verrouillé</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Dégrouper</translation>
    </message>
    <message>
        <source>Attach “%1”</source>
        <translation>Attacher « %1 »</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Attacher</translation>
    </message>
    <message>
        <source>It is picked up where it is on the first frame, and stays where it is left on the last.</source>
        <translation>Il est saisi là où il est à la première image, et reste là où il est laissé à la dernière.</translation>
    </message>
    <message>
        <source>Group Objects</source>
        <translation>Grouper les objets</translation>
    </message>
    <message>
        <source>How long the two takes overlap; otherwise Marey chooses.</source>
        <translation>Combien de temps les deux prises se chevauchent ; sinon Marey choisit.</translation>
    </message>
    <message>
        <source>A kind of object, strip, layer, or Scene for the settings; without it the kinds are listed.</source>
        <translation>Un type d’objet, strip, layer, ou Scene pour les réglages ; sans cela, les types sont listés.</translation>
    </message>
    <message>
        <source>A strip&apos;s rows cannot be keyed.</source>
        <translation>Les valeurs d’une bande ne peuvent pas avoir de clés.</translation>
    </message>
    <message>
        <source>In “%1”, SECONDS must be a number from 0.05 to %2.</source>
        <translation>Dans « %1 », SECONDS doit être un nombre de 0.05 à %2.</translation>
    </message>
    <message>
        <source>The takes in turn, each whole, or looped or cut to SECONDS. The first gives the skeleton.</source>
        <translation>Les prises dans l’ordre, chacune entière, ou bouclée ou coupée à SECONDS. La première donne le squelette.</translation>
    </message>
    <message>
        <source>This file holds no take.</source>
        <translation>Ce fichier ne contient aucune prise.</translation>
    </message>
    <message>
        <source>The strips and layers of “%1” were flattened into one take.</source>
        <translation>Les bandes et calques de « %1 » ont été aplatis en une seule prise.</translation>
    </message>
    <message>
        <source>The items of “%1” are numbered from 0, and there are %2.</source>
        <translation>Les éléments de « %1 » sont numérotés à partir de 0, et il y en a %2.</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Attente</translation>
    </message>
    <message>
        <source>“%1” cannot be played by this figure: %2</source>
        <translation>« %1 » ne peut pas être joué par ce personnage : %2</translation>
    </message>
    <message>
        <source>It is too long for a strip. Trim the take first.</source>
        <translation>C’est trop long pour une bande. Raccourcissez d’abord la prise.</translation>
    </message>
    <message>
        <source>The first take</source>
        <translation>La première prise</translation>
    </message>
    <message>
        <source>The second take</source>
        <translation>La seconde prise</translation>
    </message>
    <message>
        <source>“%1” has no frames.</source>
        <translation>« %1 » n’a aucune image.</translation>
    </message>
    <message>
        <source>The time curve of “%1” must not turn back.</source>
        <translation>La courbe de temps de « %1 » ne doit pas revenir en arrière.</translation>
    </message>
    <message>
        <source>“%1” and “%2” would lie within each other.</source>
        <translation>« %1 » et « %2 » seraient l’une dans l’autre.</translation>
    </message>
    <message>
        <source>A clip needs a name.</source>
        <translation>Un clip a besoin d’un nom.</translation>
    </message>
    <message>
        <source>“%1” is still played. Delete its strips, or its character, first.</source>
        <translation>« %1 » est encore joué. Supprimez d’abord ses bandes ou son personnage.</translation>
    </message>
    <message>
        <source>No joint of this clip drives “%1”.</source>
        <translation>Aucune articulation de ce clip ne pilote « %1 ».</translation>
    </message>
    <message>
        <source>A layer needs a name.</source>
        <translation>Un calque a besoin d’un nom.</translation>
    </message>
    <message>
        <source>“%1” has no such layer.</source>
        <translation>« %1 » n’a pas ce calque.</translation>
    </message>
    <message>
        <source>A character can have at most %1 layers.</source>
        <translation>Un personnage peut avoir au plus %1 calques.</translation>
    </message>
    <message>
        <source>Select the joints that the layer is to move first.</source>
        <translation>Sélectionnez d’abord les articulations que le calque doit animer.</translation>
    </message>
    <message>
        <source>No joint of “%1” belongs to this mask.</source>
        <translation>Aucune articulation de « %1 » n’appartient à ce masque.</translation>
    </message>
    <message>
        <source>“%1” does not play, so merging would lose it. Unmute it, or delete it.</source>
        <translation>« %1 » n’est pas joué, et la fusion le perdrait. Réactivez-le ou supprimez-le.</translation>
    </message>
    <message>
        <source>“%1” plays one take already.</source>
        <translation>« %1 » joue déjà une seule prise.</translation>
    </message>
    <message>
        <source>Adjustment</source>
        <translation>Retouche</translation>
    </message>
    <message>
        <source>The active layer, “%1”, is muted or has too little weight here to give this pose.</source>
        <translation>Le calque actif, « %1 », est muet ou a trop peu de poids ici pour donner cette pose.</translation>
    </message>
    <message>
        <source>The active layer, “%1”, does not move “%2”. Choose another, or change its joints.</source>
        <translation>Le calque actif, « %1 », n’anime pas « %2 ». Choisissez-en un autre ou changez ses articulations.</translation>
    </message>
    <message>
        <source>“%1” overrides “%2” here. Pose in a layer above it, or lower its weight.</source>
        <translation>« %1 » remplace « %2 » ici. Posez dans un calque au-dessus, ou baissez son poids.</translation>
    </message>
    <message>
        <source>“%1” has no such strip.</source>
        <translation>« %1 » n’a pas cette bande.</translation>
    </message>
    <message>
        <source>“%1” holds keys, and a layer holds either keys or strips.</source>
        <translation>« %1 » contient des clés, et un calque contient soit des clés, soit des bandes.</translation>
    </message>
    <message>
        <source>Put the playhead where “%1” plays alone, outside its cross-fades.</source>
        <translation>Placez la tête de lecture là où « %1 » joue seule, hors de ses fondus.</translation>
    </message>
    <message>
        <source>“%1” has no cycle to loop, so it holds its pose beyond its own %2 s.</source>
        <translation>« %1 » n’a pas de cycle à boucler, et tient sa pose au-delà de ses %2 s.</translation>
    </message>
    <message>
        <source>To reach this pin from the one before, the steps make up for %1 m.</source>
        <translation>Pour atteindre cette épingle depuis la précédente, les pas rattrapent %1 m.</translation>
    </message>
    <message>
        <source>reversed</source>
        <translation>inversée</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>en miroir</translation>
    </message>
    <message>
        <source>warped</source>
        <translation>déformée</translation>
    </message>
    <message>
        <source>“%1” plays strips. Flatten it first.</source>
        <translation>« %1 » joue des bandes. Aplatissez-le d’abord.</translation>
    </message>
    <message>
        <source>These keys are a layer&apos;s. Choose a layer of keys on “%1” to paste them into.</source>
        <translation>Ces clés sont celles d’un calque. Choisissez un calque de clés de « %1 » pour les y coller.</translation>
    </message>
    <message>
        <source>“%1” plays strips, and each has its clip&apos;s rate. Change a strip&apos;s speed instead.</source>
        <translation>« %1 » joue des bandes, chacune à la cadence de son clip. Changez plutôt la vitesse d’une bande.</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Drag it onto a character&apos;s row in the timeline, or double-click to add it at the end.</source>
        <translation>Glissez-le sur la ligne d’un personnage dans la timeline, ou double-cliquez pour l’ajouter à la fin.</translation>
    </message>
    <message>
        <source>Drop takes here, or on a character&apos;s row in the timeline.</source>
        <translation>Déposez des prises ici, ou sur la ligne d’un personnage dans la timeline.</translation>
    </message>
    <message>
        <source>%1 s at %2 fps, %3 joints. Strips: %4.</source>
        <translation>%1 s à %2 i/s, %3 articulations. Bandes : %4.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Calques</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Muet</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Choose Layer</source>
        <translation>Choisir le calque</translation>
    </message>
    <message>
        <source>Posing writes into the chosen layer. On a capture, a key makes one by itself.</source>
        <translation>Les poses vont dans le calque choisi. Sur une capture, une clé en crée un d’elle-même.</translation>
    </message>
    <message>
        <source>Select a character to see its layers.</source>
        <translation>Sélectionnez un personnage pour voir ses calques.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Other strips play the clip of “%1” too (%2). Change it for all, or give this strip a copy?</source>
        <translation>D’autres bandes jouent aussi le clip de « %1 » (%2). Le modifier pour toutes, ou donner une copie à cette bande ?</translation>
    </message>
    <message>
        <source>All Strips</source>
        <translation>Toutes les bandes</translation>
    </message>
    <message>
        <source>Only This Strip</source>
        <translation>Cette bande seulement</translation>
    </message>
    <message>
        <source>Choose Joints</source>
        <translation>Choisir les articulations</translation>
    </message>
    <message>
        <source>Warp Time</source>
        <translation>Déformer le temps</translation>
    </message>
    <message>
        <source>Move Strips</source>
        <translation>Déplacer les bandes</translation>
    </message>
    <message>
        <source>Charac&amp;ter</source>
        <translation>Personna&amp;ge</translation>
    </message>
    <message>
        <source>Select the character that is to play it.</source>
        <translation>Sélectionnez le personnage qui doit le jouer.</translation>
    </message>
    <message>
        <source>Add Strips from &amp;Files…</source>
        <translation>Ajouter des bandes depuis des &amp;fichiers…</translation>
    </message>
    <message>
        <source>Add Strips</source>
        <translation>Ajouter des bandes</translation>
    </message>
    <message>
        <source>&amp;Clips</source>
        <translation>&amp;Clips</translation>
    </message>
    <message>
        <source>Import Clips…</source>
        <translation>Importer des clips…</translation>
    </message>
    <message>
        <source>Import Clips</source>
        <translation>Importer des clips</translation>
    </message>
    <message>
        <source>Add the Clip as a Strip</source>
        <translation>Ajouter le clip comme bande</translation>
    </message>
    <message>
        <source>Rename the Clip</source>
        <translation>Renommer le clip</translation>
    </message>
    <message>
        <source>Remove the Clip</source>
        <translation>Retirer le clip</translation>
    </message>
    <message>
        <source>Select the Strip at the Playhead</source>
        <translation>Sélectionner la bande sous la tête de lecture</translation>
    </message>
    <message>
        <source>&amp;Split Strip at Playhead</source>
        <translation>&amp;Scinder la bande à la tête de lecture</translation>
    </message>
    <message>
        <source>Split Strip</source>
        <translation>Scinder la bande</translation>
    </message>
    <message>
        <source>&amp;Reverse Strip</source>
        <translation>&amp;Inverser la bande</translation>
    </message>
    <message>
        <source>&amp;Mirror Strip</source>
        <translation>Mettre la bande en &amp;miroir</translation>
    </message>
    <message>
        <source>&amp;Pin Strip</source>
        <translation>É&amp;pingler la bande</translation>
    </message>
    <message>
        <source>&amp;Keep Feet Planted</source>
        <translation>&amp;Garder les pieds posés</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>Ajouter un calque</translation>
    </message>
    <message>
        <source>New &amp;Additive Layer</source>
        <translation>Nouveau calque &amp;additif</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Additif</translation>
    </message>
    <message>
        <source>New &amp;Override Layer</source>
        <translation>Nouveau calque de &amp;remplacement</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Remplacement</translation>
    </message>
    <message>
        <source>&amp;Delete Layer</source>
        <translation>S&amp;upprimer le calque</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>Supprimer le calque</translation>
    </message>
    <message>
        <source>Move Layer Up</source>
        <translation>Monter le calque</translation>
    </message>
    <message>
        <source>Move Layer Down</source>
        <translation>Descendre le calque</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>Déplacer le calque</translation>
    </message>
    <message>
        <source>Mute Layer</source>
        <translation>Rendre le calque muet</translation>
    </message>
    <message>
        <source>Solo Layer</source>
        <translation>Mettre le calque en solo</translation>
    </message>
    <message>
        <source>Limit Layer to Selected &amp;Joints</source>
        <translation>&amp;Limiter le calque aux articulations sélectionnées</translation>
    </message>
    <message>
        <source>Key &amp;Zero</source>
        <translation>Clé &amp;nulle</translation>
    </message>
    <message>
        <source>Key Zero</source>
        <translation>Clé nulle</translation>
    </message>
    <message>
        <source>Merge Do&amp;wn</source>
        <translation>Fusionner vers le &amp;bas</translation>
    </message>
    <message>
        <source>Merge Down</source>
        <translation>Fusionner vers le bas</translation>
    </message>
    <message>
        <source>F&amp;latten</source>
        <translation>Apla&amp;tir</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Aplatir</translation>
    </message>
    <message>
        <source>The project changed meanwhile, so nothing was done. Try again.</source>
        <translation>Le projet a changé entre-temps, rien n’a donc été fait. Réessayez.</translation>
    </message>
    <message>
        <source>“%1” is no clip, and no file that Marey reads. The nearest clips are: %2.</source>
        <translation>« %1 » n’est ni un clip ni un fichier que Marey lit. Les clips les plus proches sont : %2.</translation>
    </message>
    <message>
        <source>Too few of their joints match: %1.</source>
        <translation>Trop peu de leurs articulations correspondent : %1.</translation>
    </message>
    <message>
        <source>Only a strip of the base can be pinned: a layer does not decide where the figure is.</source>
        <translation>Seule une bande de la base peut être épinglée : un calque ne décide pas où se trouve le personnage.</translation>
    </message>
    <message>
        <source>“%1” loops in place of its stop. To stop later, put a longer strip before it.</source>
        <translation>« %1 » boucle au lieu de s’arrêter. Pour s’arrêter plus tard, placez une bande plus longue avant.</translation>
    </message>
    <message>
        <source>Which animation of a glTF or an FBX plays, instead of the first that moves.</source>
        <translation>L&apos;animation d&apos;un glTF ou d&apos;un FBX à jouer, au lieu de la première qui bouge.</translation>
    </message>
    <message>
        <source>Play an FBX&apos;s stepped and curved keys as it says, and not as Blender does.</source>
        <translation>Jouer les clés en paliers ou en courbes d&apos;un FBX comme il le dit, et non comme Blender.</translation>
    </message>
    <message>
        <source>The encoding of its text, such as windows-1252 or Shift_JIS, if not UTF-8.</source>
        <translation>L&apos;encodage de son texte, comme windows-1252 ou Shift_JIS, si ce n&apos;est pas UTF-8.</translation>
    </message>
    <message>
        <source>Add a BVH root&apos;s OFFSET to its position channels.</source>
        <translation>Ajouter l&apos;OFFSET de la racine d&apos;un BVH à ses canaux de position.</translation>
    </message>
    <message>
        <source>Begin a BVH with a frame at rest, as Second Life wants.</source>
        <translation>Commencer un BVH par une image au repos, comme le veut Second Life.</translation>
    </message>
    <message>
        <source>The skeleton to put it on: an ASF, any take, or a character, which keeps its skin.</source>
        <translation>Le squelette cible : un ASF, une prise quelconque, ou un personnage, qui garde sa peau.</translation>
    </message>
    <message>
        <source>“%1” is no body part. They are: %2.</source>
        <translation>« %1 » n&apos;est pas une partie du corps. Ce sont : %2.</translation>
    </message>
    <message>
        <source>A character whose skin they wear.</source>
        <translation>Un personnage dont ils portent la peau.</translation>
    </message>
    <message>
        <source>The skin of “%1” does not fit the new skeleton, and was left out.</source>
        <translation>La peau de « %1 » ne convient pas au nouveau squelette et a été omise.</translation>
    </message>
    <message>
        <source>Joints mapped: %1.</source>
        <translation>Articulations associées : %1.</translation>
    </message>
    <message>
        <source>Limbs point within %1° of the source&apos;s.</source>
        <translation>Les membres s&apos;écartent d&apos;au plus %1° de ceux de la source.</translation>
    </message>
    <message>
        <source>Not mapped: %1.</source>
        <translation>Non associées : %1.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 autres</translation>
    </message>
    <message>
        <source>No feet were found. Name the legs&apos; joints in the Body Parts dialog.</source>
        <translation>Aucun pied n&apos;a été trouvé. Indiquez les articulations des jambes dans le dialogue Parties du corps.</translation>
    </message>
    <message>
        <source>These body parts are not mapped, and stay at rest: %1.</source>
        <translation>Ces parties du corps ne sont pas associées et restent au repos : %1.</translation>
    </message>
    <message>
        <source>The two figures have no arm or leg in common, so only the mapped joints move.</source>
        <translation>Les deux figures n&apos;ont ni bras ni jambe en commun ; seules les articulations associées bougent.</translation>
    </message>
    <message>
        <source>This file holds no character and no take.</source>
        <translation>Ce fichier ne contient ni personnage ni prise.</translation>
    </message>
    <message>
        <source>“%1” has no skin to wear.</source>
        <translation>« %1 » n&apos;a pas de peau à porter.</translation>
    </message>
    <message>
        <source>Animation layers are not blended, so these were left out. Bake them before you export: %1.</source>
        <translation>Les calques d&apos;animation ne sont pas mélangés ; ceux-ci ont donc été omis. Fusionnez-les avant d&apos;exporter : %1.</translation>
    </message>
    <message>
        <source>Stepped or curved keys are joined by straight lines, as Blender joins them. To play them as the file says, give --input-curves, or tick Curves in the import dialog. They are in: %1.</source>
        <translation>Les clés en paliers ou en courbes sont reliées par des droites, comme dans Blender. Pour les jouer comme le dit le fichier, donnez --input-curves ou cochez Courbes dans le dialogue d&apos;import. Elles sont dans : %1.</translation>
    </message>
    <message>
        <source>The file is FBX %1, and Marey reads FBX 7, which came in 2011. Save it again in a newer version.</source>
        <translation>Le fichier est en FBX %1, et Marey lit FBX 7, paru en 2011. Enregistrez-le dans une version plus récente.</translation>
    </message>
    <message>
        <source>These skins ask for dual quaternions, and are blended linearly: %1.</source>
        <translation>Ces peaux demandent des quaternions duaux et sont mélangées linéairement : %1.</translation>
    </message>
    <message>
        <source>These area or volume lights became point lights: %1.</source>
        <translation>Ces lumières de surface ou de volume sont devenues ponctuelles : %1.</translation>
    </message>
    <message>
        <source>Constraints and look-at targets are not followed, so only the keys play for: %1.</source>
        <translation>Les contraintes et les cibles de visée ne sont pas suivies ; seules les clés jouent pour : %1.</translation>
    </message>
    <message>
        <source>Viewport cameras and control rigs were left out: %1.</source>
        <translation>Les caméras de vue et les rigs de contrôle ont été omis : %1.</translation>
    </message>
    <message>
        <source>This is no FBX file, or it is damaged or cut short.</source>
        <translation>Ce n&apos;est pas un fichier FBX, ou il est endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>A take cannot hold the skin of “%1”. A project, a glTF or an FBX can.</source>
        <translation>Une prise ne peut pas contenir la peau de « %1 ». Un projet, un glTF ou un FBX le peut.</translation>
    </message>
    <message>
        <source>Only a BVH gets a rest frame; none was added.</source>
        <translation>Seul un BVH reçoit une image de repos ; aucune n&apos;a été ajoutée.</translation>
    </message>
    <message>
        <source>The file needs the extension %1, which Marey does not read.</source>
        <translation>Le fichier exige l&apos;extension %1, que Marey ne lit pas.</translation>
    </message>
    <message>
        <source>TinyGLTF cannot read the file: %1</source>
        <translation>TinyGLTF ne peut pas lire le fichier : %1</translation>
    </message>
    <message>
        <source>Draco cannot read a mesh: %1</source>
        <translation>Draco ne peut pas lire un maillage : %1</translation>
    </message>
    <message>
        <source>These meshes are wholly see-through, and were left out: %1.</source>
        <translation>Ces maillages sont entièrement transparents et ont été omis : %1.</translation>
    </message>
    <message>
        <source>These extensions were left out: %1.</source>
        <translation>Ces extensions ont été omises : %1.</translation>
    </message>
    <message>
        <source>These nodes are not in the file&apos;s default scene, and were left out: %1.</source>
        <translation>Ces nœuds ne sont pas dans la scène par défaut du fichier et ont été omis : %1.</translation>
    </message>
    <message>
        <source>The figure is as far under the floor as its root&apos;s OFFSET is high. If the file means the two to be added, give --input-root-offset, or tick it in the import dialog.</source>
        <translation>La figure est sous le sol d&apos;autant que l&apos;OFFSET de sa racine est haut. Si le fichier veut qu&apos;on les additionne, donnez --input-root-offset ou cochez-le dans le dialogue d&apos;import.</translation>
    </message>
    <message>
        <source>The skins of glTF 1.0 are not read, so these meshes stay rigid: %1.</source>
        <translation>Les peaux de glTF 1.0 ne sont pas lues ; ces maillages restent donc rigides : %1.</translation>
    </message>
    <message>
        <source>A vertex follows at most four bones, so the weakest were left out in: %1.</source>
        <translation>Un sommet suit au plus quatre os ; les plus faibles ont donc été omis dans : %1.</translation>
    </message>
    <message>
        <source>Only polygons are drawn, so points, lines or curves were left out of: %1.</source>
        <translation>Seuls les polygones sont dessinés ; des points, lignes ou courbes ont donc été omis de : %1.</translation>
    </message>
    <message>
        <source>Morphs (blend shapes) are not played, so these meshes keep their basic shape: %1.</source>
        <translation>Les morphs (blend shapes) ne sont pas joués ; ces maillages gardent donc leur forme de base : %1.</translation>
    </message>
    <message>
        <source>These cameras are orthographic, and were given a lens: %1.</source>
        <translation>Ces caméras sont orthographiques et ont reçu un objectif : %1.</translation>
    </message>
    <message>
        <source>The keys of these properties were left out: %1.</source>
        <translation>Les clés de ces propriétés ont été omises : %1.</translation>
    </message>
    <message>
        <source>The file has no triangles, rig, camera or light.</source>
        <translation>Le fichier n&apos;a ni triangles, ni rig, ni caméra, ni lumière.</translation>
    </message>
    <message>
        <source>%1 group</source>
        <translation>Groupe %1</translation>
    </message>
    <message>
        <source>A part of a character cannot be hidden by itself, so these always show: %1.</source>
        <translation>Une partie d&apos;un personnage ne peut pas être masquée seule ; celles-ci sont donc toujours visibles : %1.</translation>
    </message>
    <message>
        <source>%1 model</source>
        <translation>Modèle %1</translation>
    </message>
    <message>
        <source>Only characters have clips, so these keys were left out. Choose their animation to get them: %1.</source>
        <translation>Seuls les personnages ont des clips ; ces clés ont donc été omises. Choisissez leur animation pour les obtenir : %1.</translation>
    </message>
    <message>
        <source>These parts turn under an uneven scale, and are drawn without the skew that it gives them: %1.</source>
        <translation>Ces pièces tournent sous une échelle inégale et sont dessinées sans le cisaillement qu&apos;elle leur donne : %1.</translation>
    </message>
    <message>
        <source>The file has no animation.</source>
        <translation>Le fichier n&apos;a pas d&apos;animation.</translation>
    </message>
    <message>
        <source>There is no animation called “%1”. The file has: %2.</source>
        <translation>Il n&apos;y a pas d&apos;animation nommée « %1 ». Le fichier a : %2.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 nodes.</source>
        <translation>Le fichier dépasse la limite de %1 nœuds.</translation>
    </message>
    <message>
        <source>These textures were not found, and were left out: %1.</source>
        <translation>Ces textures sont introuvables et ont été omises : %1.</translation>
    </message>
    <message>
        <source>These textures cannot be read, and were left out: %1.</source>
        <translation>Ces textures sont illisibles et ont été omises : %1.</translation>
    </message>
    <message>
        <source>These textures were too large, and were scaled down: %1.</source>
        <translation>Ces textures étaient trop grandes et ont été réduites : %1.</translation>
    </message>
    <message>
        <source>Only base colours are drawn, so these textures were left out: %1.</source>
        <translation>Seules les couleurs de base sont dessinées ; ces textures ont donc été omises : %1.</translation>
    </message>
    <message>
        <source>Qt knows no encoding called “%1”. Try a name such as windows-1252 or Shift_JIS.</source>
        <translation>Qt ne connaît pas d&apos;encodage nommé « %1 ». Essayez un nom comme windows-1252 ou Shift_JIS.</translation>
    </message>
    <message>
        <source>These names are garbled: %1.</source>
        <translation>Ces noms sont illisibles : %1.</translation>
    </message>
    <message>
        <source>The file&apos;s text is not %1. Name its encoding with --input-encoding, or in the import dialog.</source>
        <translation>Le texte du fichier n&apos;est pas en %1. Indiquez son encodage avec --input-encoding ou dans le dialogue d&apos;import.</translation>
    </message>
    <message>
        <source>“%1” must be a joint below “%2”, or the whole limb must be left empty.</source>
        <translation>« %1 » doit être une articulation sous « %2 », ou tout le membre doit rester vide.</translation>
    </message>
    <message>
        <source>“%1” needs a leg.</source>
        <translation>« %1 » a besoin d&apos;une jambe.</translation>
    </message>
    <message>
        <source>“%1” and “%2” cannot be one joint.</source>
        <translation>« %1 » et « %2 » ne peuvent pas être la même articulation.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figure</translation>
    </message>
    <message>
        <source>Body Parts of %1</source>
        <translation>Parties du corps de %1</translation>
    </message>
    <message>
        <source>Choose a part, and click its joint on the figure or pick it from the list. Drag to turn the figure. Retargeting, feet and mirroring go by these.</source>
        <translation>Choisissez une partie, puis cliquez son articulation sur la figure ou prenez-la dans la liste. Faites glisser pour tourner la figure. Le reciblage, les pieds et le miroir s&apos;y fient.</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>Échanger les côtés</translation>
    </message>
    <message>
        <source>Find Again</source>
        <translation>Rechercher à nouveau</translation>
    </message>
    <message>
        <source>Body Parts</source>
        <translation>Parties du corps</translation>
    </message>
    <message>
        <source>Triangles: %1</source>
        <translation>Triangles : %1</translation>
    </message>
    <message>
        <source>Joints: %1</source>
        <translation>Articulations : %1</translation>
    </message>
    <message>
        <source>No skin</source>
        <translation>Sans peau</translation>
    </message>
    <message>
        <source>Keyed</source>
        <translation>Avec clés</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Ce que c&apos;est</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Choose the one that plays. A character keeps the others as clips.</source>
        <translation>Choisissez celle qui joue. Un personnage garde les autres comme clips.</translation>
    </message>
    <message>
        <source>How the file&apos;s names are stored. Any name that Qt&apos;s decoder knows can be typed.</source>
        <translation>Comment les noms du fichier sont stockés. Tout nom connu du décodeur de Qt peut être saisi.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Play &amp;Take from File…</source>
        <translation>&amp;Jouer une prise d&apos;un fichier…</translation>
    </message>
    <message>
        <source>Play Take</source>
        <translation>Jouer une prise</translation>
    </message>
    <message>
        <source>W&amp;ear Character from File…</source>
        <translation>Porter le perso&amp;nnage d&apos;un fichier…</translation>
    </message>
    <message>
        <source>Wear Character</source>
        <translation>Porter un personnage</translation>
    </message>
    <message>
        <source>&amp;Body Parts…</source>
        <translation>Parties du c&amp;orps…</translation>
    </message>
    <message>
        <source>Import with Op&amp;tions…</source>
        <translation>Importer avec op&amp;tions…</translation>
    </message>
    <message>
        <source>Drop it on “%1” to play a take, or to wear a character.</source>
        <translation>Déposez sur « %1 » pour jouer une prise ou porter un personnage.</translation>
    </message>
    <message>
        <source>One figure&apos;s names have left and right the other way round than its toes do. If the result faces backward, swap that figure&apos;s sides in Body Parts.</source>
        <translation>Les noms d&apos;une figure inversent la gauche et la droite par rapport à ses orteils. Si le résultat regarde en arrière, échangez les côtés de cette figure dans Parties du corps.</translation>
    </message>
    <message>
        <source>These meshes are hidden in the file, and were left out: %1.</source>
        <translation>Ces maillages sont masqués dans le fichier et ont été omis : %1.</translation>
    </message>
    <message>
        <source>These meshes were bound in another pose than the rest of their rig, and may bend a little differently: %1.</source>
        <translation>Ces maillages ont été liés dans une autre pose que le reste de leur rig, et peuvent se plier un peu autrement : %1.</translation>
    </message>
    <message>
        <source>The takes to walk with. The first gives the skeleton; without any, Marey&apos;s own figure walks and runs.</source>
        <translation>Les prises avec lesquelles marcher. La première donne le squelette ; sans prise, le personnage de Marey marche et court.</translation>
    </message>
    <message>
        <source>CSV with the headings x and z, and optionally y, time, wait and corner, in metres and seconds.</source>
        <translation>CSV avec les en-têtes x et z, et éventuellement y, time, wait et corner, en mètres et en secondes.</translation>
    </message>
    <message>
        <source>How fast it goes after the last timed point; otherwise as the first walk does.</source>
        <translation>La vitesse après le dernier point à heure fixe ; sinon, celle de la première marche.</translation>
    </message>
    <message>
        <source>Begin and end in mid-stride, and not at rest.</source>
        <translation>Commencer et finir en pleine foulée, et non à l’arrêt.</translation>
    </message>
    <message>
        <source>This is the route&apos;s own file. Choose another name for the result.</source>
        <translation>C’est le fichier du parcours lui-même. Choisissez un autre nom pour le résultat.</translation>
    </message>
    <message>
        <source>The route stays on one spot and has no wait, so the figure stands there for a second.</source>
        <translation>Le parcours reste sur place et n’a pas d’attente ; le personnage s’y tient donc une seconde.</translation>
    </message>
    <message>
        <source>“%1” is a route, which cannot be reversed, mirrored, looped, warped or pinned. Change its points instead.</source>
        <translation>« %1 » est un parcours, qui ne peut être inversé, mis en miroir, bouclé, déformé dans le temps ni épinglé. Modifiez plutôt ses points.</translation>
    </message>
    <message>
        <source>Only the base can hold a route: a layer does not decide where the figure is.</source>
        <translation>Seule la base peut contenir un parcours : un calque ne décide pas où se trouve le personnage.</translation>
    </message>
    <message>
        <source>A route&apos;s points are not copied. Double-click its line to add one.</source>
        <translation>Les points d’un parcours ne se copient pas. Double-cliquez sur sa ligne pour en ajouter un.</translation>
    </message>
    <message>
        <source>“%1” has no such route.</source>
        <translation>« %1 » n’a pas ce parcours.</translation>
    </message>
    <message>
        <source>Marey&apos;s walk</source>
        <translation>Marche de Marey</translation>
    </message>
    <message>
        <source>Marey&apos;s run</source>
        <translation>Course de Marey</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>The position of “%1” is keyed, and would count from the route. Delete those keys first.</source>
        <translation>La position de « %1 » a des clés, et compterait à partir du parcours. Supprimez d’abord ces clés.</translation>
    </message>
    <message>
        <source>These clips have no steps on level ground, and are not used: %1.</source>
        <translation>Ces clips n’ont pas de pas sur sol plat, et ne sont pas utilisés : %1.</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
    <message>
        <source>The column “%1” must be in metres or seconds.</source>
        <translation>La colonne « %1 » doit être en mètres ou en secondes.</translation>
    </message>
    <message>
        <source>There are two columns “%1”.</source>
        <translation>Il y a deux colonnes « %1 ».</translation>
    </message>
    <message>
        <source>These columns were left out: %1.</source>
        <translation>Ces colonnes ont été ignorées : %1.</translation>
    </message>
    <message>
        <source>This line has more cells than there are headings.</source>
        <translation>Cette ligne a plus de cellules qu’il n’y a d’en-têtes.</translation>
    </message>
    <message>
        <source>The route has no points.</source>
        <translation>Le parcours n’a aucun point.</translation>
    </message>
    <message>
        <source>A route has at most %1 points.</source>
        <translation>Un parcours a au plus %1 points.</translation>
    </message>
    <message>
        <source>The times are out of order: point %1 is due at %2 s, but the times and waits before it allow no less than %3 s.</source>
        <translation>Les heures sont dans le désordre : le point %1 est prévu à %2 s, mais les heures et attentes précédentes n’autorisent pas moins de %3 s.</translation>
    </message>
    <message>
        <source>This figure cannot walk a route, because its hips lack channels to move or to turn.</source>
        <translation>Ce personnage ne peut pas suivre de parcours, car ses hanches n’ont pas de canaux pour se déplacer ou tourner.</translation>
    </message>
    <message>
        <source>A route needs a clip in which the figure takes a few steps on level ground.</source>
        <translation>Un parcours a besoin d’un clip où le personnage fait quelques pas sur sol plat.</translation>
    </message>
    <message>
        <source>The clips of a route can have at most %1 steps.</source>
        <translation>Les clips d’un parcours peuvent avoir au plus %1 pas.</translation>
    </message>
    <message>
        <source>From point %1 to point %2 would need %3 m/s, and these clips give %4 to %5 m/s.</source>
        <translation>Du point %1 au point %2, il faudrait %3 m/s, et ces clips donnent de %4 à %5 m/s.</translation>
    </message>
    <message>
        <source>%1 m step</source>
        <translation>Marche de %1 m</translation>
    </message>
    <message>
        <source>From point %1 to point %2 there is a step of %3 m, which is too high to walk.</source>
        <translation>Du point %1 au point %2, il y a une marche de %3 m, trop haute pour être franchie.</translation>
    </message>
    <message>
        <source>One route of this figure can be at most %1 m long, and last %2 s.</source>
        <translation>Un parcours de ce personnage peut mesurer au plus %1 m, et durer %2 s.</translation>
    </message>
    <message>
        <source>That part of “%1” was not found. Name its joints in the Body Parts dialog.</source>
        <translation>Cette partie de « %1 » est introuvable. Désignez ses articulations dans la boîte Parties du corps.</translation>
    </message>
    <message>
        <source>“%1” is a character, whose routes are strips.</source>
        <translation>« %1 » est un personnage, dont les parcours sont des bandes.</translation>
    </message>
    <message>
        <source>Walk with</source>
        <translation>Marcher avec</translation>
    </message>
    <message>
        <source>Choose Clips</source>
        <translation>Choisir les clips</translation>
    </message>
    <message>
        <source>Point %1 of the route</source>
        <translation>Point %1 du parcours</translation>
    </message>
    <message>
        <source>Change Route Point</source>
        <translation>Modifier un point du parcours</translation>
    </message>
    <message>
        <source>Add Route Point</source>
        <translation>Ajouter un point au parcours</translation>
    </message>
    <message>
        <source>Click to add points, with Ctrl for a corner. Esc or a right click ends.</source>
        <translation>Cliquez pour ajouter des points, avec Ctrl pour un angle. Échap ou un clic droit termine.</translation>
    </message>
    <message>
        <source>Move Route Point</source>
        <translation>Déplacer un point du parcours</translation>
    </message>
    <message>
        <source>Look at Last Selected</source>
        <translation>Regarder le dernier sélectionné</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Reach for Last Selected</source>
        <translation>Atteindre le dernier sélectionné</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Atteindre</translation>
    </message>
    <message>
        <source>Stop Looking and Reaching</source>
        <translation>Cesser de regarder et d’atteindre</translation>
    </message>
    <message>
        <source>&amp;Route</source>
        <translation>&amp;Parcours</translation>
    </message>
    <message>
        <source>&amp;Draw Route</source>
        <translation>&amp;Tracer un parcours</translation>
    </message>
    <message>
        <source>Walk with Clips from &amp;Files…</source>
        <translation>Marcher avec des clips de &amp;fichiers…</translation>
    </message>
    <message>
        <source>Tie the &amp;End to the Next Pin</source>
        <translation>&amp;Lier la fin à l’épingle suivante</translation>
    </message>
    <message>
        <source>Tie the end</source>
        <translation>Lier la fin</translation>
    </message>
    <message>
        <source>Delete &amp;Route</source>
        <translation>Supprime&amp;r le parcours</translation>
    </message>
    <message>
        <source>Delete Route</source>
        <translation>Supprimer le parcours</translation>
    </message>
    <message>
        <source>Select the &amp;Previous Point</source>
        <translation>Sélectionner le point &amp;précédent</translation>
    </message>
    <message>
        <source>Select the &amp;Next Point</source>
        <translation>Sélectionner le point &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Corner</source>
        <translation>&amp;Angle</translation>
    </message>
    <message>
        <source>&amp;Timed</source>
        <translation>&amp;Heure fixe</translation>
    </message>
    <message>
        <source>&amp;Wait</source>
        <translation>Att&amp;ente</translation>
    </message>
    <message>
        <source>Select the character or the object that is to follow the route.</source>
        <translation>Sélectionnez le personnage ou l’objet qui doit suivre le parcours.</translation>
    </message>
    <message>
        <source>Draw Route</source>
        <translation>Tracer un parcours</translation>
    </message>
    <message>
        <source>This route would take %1 s to walk, and a strip can last at most %2 s.</source>
        <translation>Ce parcours prendrait %1 s à pied, et une bande peut durer au plus %2 s.</translation>
    </message>
    <message>
        <source>A line must have the headings x and z, and may have y, time, wait and corner.</source>
        <translation>Une ligne doit avoir les en-têtes x et z, et peut avoir y, time, wait et corner.</translation>
    </message>
    <message>
        <source>The lines above the headings were left out.</source>
        <translation>Les lignes au-dessus des en-têtes ont été ignorées.</translation>
    </message>
    <message>
        <source>“%1” walks to the table&apos;s first point from where it stands, so that is point 2.</source>
        <translation>« %1 » marche de sa place jusqu’au premier point du tableau, qui devient donc le point 2.</translation>
    </message>
    <message>
        <source>“%1” has no key on frame %2.</source>
        <translation>« %1 » n’a pas de clé à l’image %2.</translation>
    </message>
    <message>
        <source>“%1” is a flag or a choice, which can only step.</source>
        <translation>« %1 » est une case ou un choix, qui ne peut aller que par paliers.</translation>
    </message>
    <message>
        <source>These keys are a take&apos;s. To go on after it, set the character&apos;s Afterwards row.</source>
        <translation>Ces clés sont celles d’une prise. Pour continuer après elle, réglez la ligne Ensuite du personnage.</translation>
    </message>
    <message>
        <source>A route is not split. Give one of its points a wait, or drag a strip onto it.</source>
        <translation>Un parcours ne se scinde pas. Donnez une attente à l’un de ses points, ou faites-y glisser une bande.</translation>
    </message>
    <message>
        <source>%1 cannot be keyed.</source>
        <translation>%1 ne peut pas avoir de clés.</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 doit être %2.</translation>
    </message>
    <message>
        <source>in the air</source>
        <translation>en l’air</translation>
    </message>
    <message>
        <source>From point %1 to point %2 it walks on air, up to %3 m above the ground.</source>
        <translation>Du point %1 au point %2, il marche en l’air, jusqu’à %3 m au-dessus du sol.</translation>
    </message>
    <message>
        <source>normalised</source>
        <translation>normalisé</translation>
    </message>
    <message>
        <source>%1 (the take&apos;s %2)</source>
        <translation>%1 (%2 dans la prise)</translation>
    </message>
    <message>
        <source>Take frame</source>
        <translation>Image de la prise</translation>
    </message>
    <message>
        <source>%1, and %2 more with it</source>
        <translation>%1, et %2 de plus</translation>
    </message>
    <message>
        <source>Foot contacts</source>
        <translation>Contacts des pieds</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Côté droit</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>Côté gauche</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Dessus</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Dessous</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Face</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>Arrière</translation>
    </message>
    <message>
        <source>W A S D fly, E and Q rise and sink, a drag looks around. Wheel: %1 m/s. Esc ends.</source>
        <translation>W A S D volent, E et Q montent et descendent, glisser regarde autour. Molette : %1 m/s. Échap termine.</translation>
    </message>
    <message>
        <source>Be&amp;fore the First Key</source>
        <translation>Avant la première clé</translation>
    </message>
    <message>
        <source>Af&amp;ter the Last Key</source>
        <translation>Après la dernière clé</translation>
    </message>
    <message>
        <source>Key &amp;One Channel</source>
        <translation>Clé sur un seul canal</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Position %1</translation>
    </message>
    <message>
        <source>Rotation %1</source>
        <translation>Rotation %1</translation>
    </message>
    <message>
        <source>Automatic, Clamped</source>
        <translation>Automatiques, bornées</translation>
    </message>
    <message>
        <source>Automatic, Smooth</source>
        <translation>Automatiques, lisses</translation>
    </message>
    <message>
        <source>Lock Against &amp;Navigation</source>
        <translation>Verrouiller contre la navigation</translation>
    </message>
    <message>
        <source>&amp;Guides</source>
        <translation>Repères</translation>
    </message>
    <message>
        <source>Thirds</source>
        <translation>Tiers</translation>
    </message>
    <message>
        <source>Safe Areas</source>
        <translation>Zones de sécurité</translation>
    </message>
    <message>
        <source>Mask to %1:%2</source>
        <translation>Masquer en %1:%2</translation>
    </message>
    <message>
        <source>L&amp;ens</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>Change Lens</source>
        <translation>Changer d’objectif</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>Chercher une commande</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>Tapez une partie du nom d’une commande</translation>
    </message>
    <message>
        <source>&amp;Scale Keys…</source>
        <translation>Mettre les clés à l’éc&amp;helle…</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Drop to the Surface &amp;Below</source>
        <translation>Poser sur la surface en dessous</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Poser</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Local A&amp;xes</source>
        <translation>Axes locaux</translation>
    </message>
    <message>
        <source>S&amp;nap to Grid</source>
        <translation>Sur la grille</translation>
    </message>
    <message>
        <source>&amp;On Surfaces</source>
        <translation>Sur surfaces</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Chercher une commande…</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Orthographique</translation>
    </message>
    <message>
        <source>&amp;Viewpoint</source>
        <translation>Point de &amp;vue</translation>
    </message>
    <message>
        <source>&amp;Move the View</source>
        <translation>&amp;Déplacer la vue</translation>
    </message>
    <message>
        <source>Fl&amp;y with the Keyboard</source>
        <translation>Voler au c&amp;lavier</translation>
    </message>
    <message>
        <source>Second Vie&amp;wport</source>
        <translation>Seconde vue</translation>
    </message>
    <message>
        <source>Only Selected Objects&apos; Rows</source>
        <translation>Seulement les lignes des objets sélectionnés</translation>
    </message>
    <message>
        <source>Normalise Curves</source>
        <translation>Normaliser les courbes</translation>
    </message>
    <message>
        <source>The first frame, %L1, comes after the last, %L2.</source>
        <translation>La première image, %L1, vient après la dernière, %L2.</translation>
    </message>
    <message>
        <source>Lock Camera</source>
        <translation>Verrouiller la caméra</translation>
    </message>
    <message>
        <source>Change Guides</source>
        <translation>Modifier les repères</translation>
    </message>
    <message>
        <source>No keys are selected. Press Delete again to delete the selected objects.</source>
        <translation>Aucune clé n’est sélectionnée. Appuyez encore sur Suppr pour supprimer les objets sélectionnés.</translation>
    </message>
    <message>
        <source>The swarm has not been baked yet.</source>
        <translation>L’essaim n’a pas encore été calculé.</translation>
    </message>
    <message>
        <source>“%1” has no route to stream along. Draw one for it, or choose another manner.</source>
        <translation>« %1 » n’a pas de parcours à suivre. Tracez-en un, ou choisissez une autre manière.</translation>
    </message>
    <message>
        <source>There is no way to “%1”, so they go as near as they can.</source>
        <translation>Aucun chemin ne mène à « %1 » ; ils s’en approchent donc autant que possible.</translation>
    </message>
    <message>
        <source>A source, a take or a channel names the state “%1”, and there is none.</source>
        <translation>Une source, une prise ou un canal nomme l’état « %1 », qui n’existe pas.</translation>
    </message>
    <message>
        <source>%1 source</source>
        <translation>Source %1</translation>
    </message>
    <message>
        <source>%1 sink</source>
        <translation>Puits %1</translation>
    </message>
    <message>
        <source>Feeding ground</source>
        <translation>Aire de picorage</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>Circuit</translation>
    </message>
    <message>
        <source>Falcon</source>
        <translation>Faucon</translation>
    </message>
    <message>
        <source>Fear</source>
        <translation>Peur</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Estrade</translation>
    </message>
    <message>
        <source>%1 road</source>
        <translation>Route %1</translation>
    </message>
    <message>
        <source>Pecking</source>
        <translation>Picore</translation>
    </message>
    <message>
        <source>Circling</source>
        <translation>Tournoie</translation>
    </message>
    <message>
        <source>Wheeling</source>
        <translation>Virevolte</translation>
    </message>
    <message>
        <source>Fleeing</source>
        <translation>Fuit</translation>
    </message>
    <message>
        <source>Talking</source>
        <translation>Parle</translation>
    </message>
    <message>
        <source>Eastward</source>
        <translation>Vers l’est</translation>
    </message>
    <message>
        <source>Westward</source>
        <translation>Vers l’ouest</translation>
    </message>
    <message>
        <source>Applauding</source>
        <translation>Applaudit</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Regarde</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Traverse</translation>
    </message>
    <message>
        <source>Each state needs a name of its own.</source>
        <translation>Chaque état doit avoir son propre nom.</translation>
    </message>
    <message>
        <source>A transition names the state “%1”, and there is none. The states are: %2.</source>
        <translation>Une transition nomme l’état « %1 », qui n’existe pas. Les états sont : %2.</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Vole</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Se déplace</translation>
    </message>
    <message>
        <source>Resting</source>
        <translation>Se repose</translation>
    </message>
    <message>
        <source>The set is too intricate to find its walkable ground. Hide some props, or switch off “Heed every prop”.</source>
        <translation>Le décor est trop complexe pour en trouver le sol praticable. Masquez des accessoires, ou désactivez « Tous les accessoires ».</translation>
    </message>
    <message>
        <source>Zones, sources, sinks, attractors and repellers are objects of their own, in the Add menu. A prop becomes an obstacle in its properties.</source>
        <translation>Zones, sources, puits, attracteurs et répulseurs sont des objets à part, dans le menu Ajouter. Un accessoire devient un obstacle dans ses propriétés.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>&amp;Hide Selected Boids</source>
        <translation>&amp;Masquer les boids sélectionnés</translation>
    </message>
    <message>
        <source>Hide Boids</source>
        <translation>Masquer des boids</translation>
    </message>
    <message>
        <source>&amp;Show Hidden Boids</source>
        <translation>&amp;Afficher les boids masqués</translation>
    </message>
    <message>
        <source>Show Boids</source>
        <translation>Afficher des boids</translation>
    </message>
    <message>
        <source>Make the Boid a &amp;Character</source>
        <translation>Faire du boid un pe&amp;rsonnage</translation>
    </message>
    <message>
        <source>Make a Character</source>
        <translation>Créer un personnage</translation>
    </message>
    <message>
        <source>A chronophotograph is one picture, so its name must end in .png or .jpg.</source>
        <translation>Une chronophotographie est une seule image : son nom doit finir par .png ou .jpg.</translation>
    </message>
    <message>
        <source>draft, normal or best. The default is normal.</source>
        <translation>draft, normal ou best. Par défaut, normal.</translation>
    </message>
    <message>
        <source>How many draws Best averages, instead of %1.</source>
        <translation>Le nombre de passes dont Meilleure fait la moyenne, au lieu de %1.</translation>
    </message>
    <message>
        <source>Also write each pixel&apos;s depth in metres, as OpenEXR, into the folder “depth”.</source>
        <translation>Écrire aussi la profondeur de chaque pixel en mètres, en OpenEXR, dans le dossier « depth ».</translation>
    </message>
    <message>
        <source>Also write pictures with one flat colour for each object, into the folder “ids”.</source>
        <translation>Écrire aussi des images avec une couleur unie par objet, dans le dossier « ids ».</translation>
    </message>
    <message>
        <source>Write one picture that has the subjects at every Nth frame.</source>
        <translation>Écrire une image qui montre les sujets toutes les N images.</translation>
    </message>
    <message>
        <source>An object or a boid for it, instead of all characters. It may be repeated.</source>
        <translation>Un objet ou un boid pour elle, au lieu de tous les personnages. Peut être répété.</translation>
    </message>
    <message>
        <source>How much its first moment has faded, from 0 to 1.</source>
        <translation>Combien son premier instant est estompé, de 0 à 1.</translation>
    </message>
    <message>
        <source>--draws needs --quality best.</source>
        <translation>--draws demande --quality best.</translation>
    </message>
    <message>
        <source>The setting “%1” cannot be keyed.</source>
        <translation>Le réglage « %1 » ne peut pas avoir de clés.</translation>
    </message>
    <message>
        <source>This is no picture that Marey can read.</source>
        <translation>Ce n’est pas une image que Marey sait lire.</translation>
    </message>
    <message>
        <source>These materials are said to be wholly see-through, and are drawn solid: %1.</source>
        <translation>Ces matériaux sont dits entièrement transparents, et sont dessinés opaques : %1.</translation>
    </message>
    <message>
        <source>“%1” has no picture to put behind a camera.</source>
        <translation>« %1 » n’a pas d’image à mettre derrière une caméra.</translation>
    </message>
    <message>
        <source>That makes %1 moments, and a chronophotograph holds at most %2. Take fewer frames, or leave more between them.</source>
        <translation>Cela fait %1 instants, et une chronophotographie en contient au plus %2. Prenez moins d’images, ou espacez-les davantage.</translation>
    </message>
    <message>
        <source>A chronophotograph needs a character, a swarm, a boid, a prop or a group to show.</source>
        <translation>Une chronophotographie a besoin d’un personnage, d’un essaim, d’un boid, d’un accessoire ou d’un groupe.</translation>
    </message>
    <message>
        <source>Chronophotograph</source>
        <translation>Chronophotographie</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Look from the Side</source>
        <translation>Regarder de côté</translation>
    </message>
    <message>
        <source>Moments: %1. The picture is what the viewport sees.</source>
        <translation>Instants : %1. L’image est ce que voit la vue.</translation>
    </message>
    <message>
        <source>Save Chronophotograph</source>
        <translation>Enregistrer la chronophotographie</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>Images PNG</translation>
    </message>
    <message>
        <source>JPEG pictures</source>
        <translation>Images JPEG</translation>
    </message>
    <message>
        <source>Refining: %1 of %2</source>
        <translation>Affinage : %1 sur %2</translation>
    </message>
    <message>
        <source>P&amp;icture</source>
        <translation>&amp;Image</translation>
    </message>
    <message>
        <source>Sky and &amp;Ground</source>
        <translation>&amp;Ciel et sol</translation>
    </message>
    <message>
        <source>Add Environment</source>
        <translation>Ajouter un environnement</translation>
    </message>
    <message>
        <source>&amp;Sun</source>
        <translation>&amp;Soleil</translation>
    </message>
    <message>
        <source>Add Sun</source>
        <translation>Ajouter le soleil</translation>
    </message>
    <message>
        <source>&amp;Outlines</source>
        <translation>C&amp;ontours</translation>
    </message>
    <message>
        <source>&amp;Endless Ground</source>
        <translation>Sol &amp;infini</translation>
    </message>
    <message>
        <source>&amp;Reference on a Plane…</source>
        <translation>&amp;Référence sur un plan…</translation>
    </message>
    <message>
        <source>Reference &amp;behind the Camera…</source>
        <translation>Référence &amp;derrière la caméra…</translation>
    </message>
    <message>
        <source>&amp;Chronophotograph…</source>
        <translation>Chrono&amp;photographie…</translation>
    </message>
    <message>
        <source>&amp;Draft Quality</source>
        <translation>Qualité &amp;brouillon</translation>
    </message>
    <message>
        <source>&amp;Normal Quality</source>
        <translation>Qualité &amp;normale</translation>
    </message>
    <message>
        <source>Best &amp;Quality</source>
        <translation>&amp;Meilleure qualité</translation>
    </message>
    <message>
        <source>&amp;Time of Day</source>
        <translation>&amp;Heure du jour</translation>
    </message>
    <message>
        <source>Dawn</source>
        <translation>Aube</translation>
    </message>
    <message>
        <source>Morning</source>
        <translation>Matin</translation>
    </message>
    <message>
        <source>Noon</source>
        <translation>Midi</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>Soir</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Crépuscule</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nuit</translation>
    </message>
    <message>
        <source>Change Time of Day</source>
        <translation>Changer l’heure du jour</translation>
    </message>
    <message>
        <source>Change Environment</source>
        <translation>Modifier l’environnement</translation>
    </message>
    <message>
        <source>Reference Picture</source>
        <translation>Image de référence</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>S&amp;keletons</source>
        <translation>S&amp;quelettes</translation>
    </message>
    <message>
        <source>--%1 and --%2 do not go together.</source>
        <translation>--%1 et --%2 ne vont pas ensemble.</translation>
    </message>
    <message>
        <source>Pictures such as shot_####.png or shot_####.jpg; a video: .mp4, .webm or .gif; or a storyboard: .pdf.</source>
        <translation>Des images comme shot_####.png ou shot_####.jpg ; une vidéo : .mp4, .webm ou .gif ; ou un storyboard : .pdf.</translation>
    </message>
    <message>
        <source>Only this shot, through its camera.</source>
        <translation>Ce plan seulement, par sa caméra.</translation>
    </message>
    <message>
        <source>Follow the edit, and not scene time. --frames then counts its frames.</source>
        <translation>Suivre le montage, et non le temps de la scène. --frames compte alors ses images.</translation>
    </message>
    <message>
        <source>Write a movie for each shot of the edit, with an EDL and an OpenTimelineIO file that join them.</source>
        <translation>Écrire un film pour chaque plan du montage, avec une EDL et un fichier OpenTimelineIO qui les assemblent.</translation>
    </message>
    <message>
        <source>Further frames before and after each shot&apos;s movie.</source>
        <translation>Des images en plus avant et après le film de chaque plan.</translation>
    </message>
    <message>
        <source>Any of shot, camera, lens, frame and timecode, with commas.</source>
        <translation>Au choix parmi shot, camera, lens, frame et timecode, avec des virgules.</translation>
    </message>
    <message>
        <source>Burn any text into the picture.</source>
        <translation>Incruster un texte libre dans l’image.</translation>
    </message>
    <message>
        <source>Also write the mix as a WAV file.</source>
        <translation>Écrire aussi le mixage dans un fichier WAV.</translation>
    </message>
    <message>
        <source>“%1” is no sound.</source>
        <translation>« %1 » n’est pas un son.</translation>
    </message>
    <message>
        <source>The first cut&apos;s shot begins with the scene, and the last one&apos;s ends with it. To lose frames, split the shot and leave a part out.</source>
        <translation>Le plan de la première coupe commence avec la scène, et celui de la dernière finit avec elle. Pour perdre des images, scindez le plan et omettez-en une partie.</translation>
    </message>
    <message>
        <source>A shot needs a camera.</source>
        <translation>Un plan a besoin d’une caméra.</translation>
    </message>
    <message>
        <source>A shot needs a name that no other has.</source>
        <translation>Un plan a besoin d’un nom qu’aucun autre n’a.</translation>
    </message>
    <message>
        <source>To split “%1”, put the playhead on one of its frames after the first.</source>
        <translation>Pour scinder « %1 », placez la tête de lecture sur une de ses images après la première.</translation>
    </message>
    <message>
        <source>A sound plays once. To hear it again, duplicate it in the outliner.</source>
        <translation>Un son ne joue qu’une fois. Pour le réentendre, dupliquez-le dans l’arborescence.</translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translation>Temps %1</translation>
    </message>
    <message>
        <source>No steady beat was found in “%1”. Tap markers in while it plays instead.</source>
        <translation>Aucune pulsation régulière n’a été trouvée dans « %1 ». Tapez plutôt les marqueurs pendant la lecture.</translation>
    </message>
    <message>
        <source>Time can be inserted before the frames 0 to %1, and a scene holds at most %2.</source>
        <translation>Du temps peut être inséré avant les images 0 à %1, et une scène en contient au plus %2.</translation>
    </message>
    <message>
        <source>A scene keeps at least one frame.</source>
        <translation>Une scène garde au moins une image.</translation>
    </message>
    <message>
        <source>An EDL holds at most %1 shots.</source>
        <translation>Une EDL contient au plus %1 plans.</translation>
    </message>
    <message>
        <source>A recording with sound may last at most %1 hours.</source>
        <translation>Un enregistrement sonore peut durer au plus %1 heures.</translation>
    </message>
    <message>
        <source>The mix is too loud in places, and clips there. Lower a sound&apos;s gain.</source>
        <translation>Le mixage est trop fort par endroits, et y sature. Baissez le gain d’un son.</translation>
    </message>
    <message>
        <source>“%1” is damaged, and %2 s of it could be read: %3</source>
        <translation>« %1 » est endommagé, et %2 s ont pu en être lues : %3</translation>
    </message>
    <message>
        <source>“%1” is silent throughout.</source>
        <translation>« %1 » est entièrement silencieux.</translation>
    </message>
    <message>
        <source>“%1” lasts %2 s, so these trims would leave nothing of it.</source>
        <translation>« %1 » dure %2 s : ces rognages n’en laisseraient rien.</translation>
    </message>
    <message>
        <source>The edit has no shot. Cut to a camera first.</source>
        <translation>Le montage n’a aucun plan. Coupez d’abord sur une caméra.</translation>
    </message>
    <message>
        <source>There is no shot called “%1”. The nearest are: %2.</source>
        <translation>Aucun plan ne s’appelle « %1 ». Les plus proches sont : %2.</translation>
    </message>
    <message>
        <source>Sound or video needs the program ffmpeg, which was not found. Install it; PNG and JPEG pictures can be recorded without it.</source>
        <translation>Le son ou la vidéo demande le programme ffmpeg, qui est introuvable. Installez-le ; les images PNG et JPEG s’enregistrent sans lui.</translation>
    </message>
    <message>
        <source>The file holds no sound.</source>
        <translation>Le fichier ne contient aucun son.</translation>
    </message>
    <message>
        <source>The file holds no sound that ffmpeg can read: %1</source>
        <translation>Le fichier ne contient aucun son que ffmpeg sache lire : %1</translation>
    </message>
    <message>
        <source>A sound may last at most %1 minutes.</source>
        <translation>Un son peut durer au plus %1 minutes.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>The shots, as edited</source>
        <translation>Les plans, tels que montés</translation>
    </message>
    <message>
        <source>Burn-ins and further files</source>
        <translation>Incrustations et autres fichiers</translation>
    </message>
    <message>
        <source>A movie for each shot must be an MP4 or a WebM.</source>
        <translation>Un film par plan doit être un MP4 ou un WebM.</translation>
    </message>
    <message>
        <source>A movie for each shot must have the scene&apos;s rate.</source>
        <translation>Un film par plan doit avoir la cadence de la scène.</translation>
    </message>
    <message>
        <source>%1 s, %2 frames (%3 to %4)</source>
        <translation>%1 s, %2 images (%3 à %4)</translation>
    </message>
    <message>
        <source>Plan of the cameras</source>
        <translation>Implantation des caméras</translation>
    </message>
    <message>
        <source>Move Shot</source>
        <translation>Déplacer le plan</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>omis</translation>
    </message>
    <message>
        <source>No shots yet. Add a camera, and press X to cut to it.</source>
        <translation>Pas encore de plan. Ajoutez une caméra, et appuyez sur X pour couper dessus.</translation>
    </message>
    <message>
        <source>The edit lasts %1 s. Drag a shot to reorder it.</source>
        <translation>Le montage dure %1 s. Faites glisser un plan pour le déplacer.</translation>
    </message>
    <message>
        <source>Change Shot</source>
        <translation>Modifier le plan</translation>
    </message>
    <message>
        <source>Move Sound</source>
        <translation>Déplacer le son</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Plans</translation>
    </message>
    <message>
        <source>Se&amp;quence</source>
        <translation>Sé&amp;quence</translation>
    </message>
    <message>
        <source>&amp;Insert Time…</source>
        <translation>&amp;Insérer du temps…</translation>
    </message>
    <message>
        <source>&amp;Remove Time…</source>
        <translation>&amp;Retirer du temps…</translation>
    </message>
    <message>
        <source>Storyboard as P&amp;DF…</source>
        <translation>Storyboard en P&amp;DF…</translation>
    </message>
    <message>
        <source>Add a &amp;Sound at the Playhead…</source>
        <translation>Ajouter un &amp;son à la tête de lecture…</translation>
    </message>
    <message>
        <source>&amp;Hear While Scrubbing</source>
        <translation>&amp;Entendre en parcourant</translation>
    </message>
    <message>
        <source>There is no audio device, so nothing is heard. Recordings still have the sound.</source>
        <translation>Il n’y a pas de périphérique audio : rien ne s’entend. Les enregistrements ont quand même le son.</translation>
    </message>
    <message>
        <source>Add a &amp;Marker</source>
        <translation>Ajouter un &amp;marqueur</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>Ajouter un marqueur</translation>
    </message>
    <message>
        <source>&amp;Edit the Marker…</source>
        <translation>Modi&amp;fier le marqueur…</translation>
    </message>
    <message>
        <source>Markers on the &amp;Beats</source>
        <translation>Marqueurs sur les &amp;temps</translation>
    </message>
    <message>
        <source>Split the Shot a&amp;t the Playhead</source>
        <translation>S&amp;cinder le plan à la tête de lecture</translation>
    </message>
    <message>
        <source>Split Shot</source>
        <translation>Scinder le plan</translation>
    </message>
    <message>
        <source>Show It Again from Another &amp;Camera</source>
        <translation>Le remontrer d’une &amp;autre caméra</translation>
    </message>
    <message>
        <source>Repeat Shot</source>
        <translation>Répéter le plan</translation>
    </message>
    <message>
        <source>Play It Ear&amp;lier</source>
        <translation>Le jouer p&amp;lus tôt</translation>
    </message>
    <message>
        <source>Play It L&amp;ater</source>
        <translation>Le &amp;jouer plus tard</translation>
    </message>
    <message>
        <source>Delete the Sh&amp;ot</source>
        <translation>Su&amp;pprimer le plan</translation>
    </message>
    <message>
        <source>Delete Shot</source>
        <translation>Supprimer le plan</translation>
    </message>
    <message>
        <source>Playback &amp;Follows the Edit</source>
        <translation>La lecture suit le m&amp;ontage</translation>
    </message>
    <message>
        <source>Add a Sound</source>
        <translation>Ajouter un son</translation>
    </message>
    <message>
        <source>Reading the sound…</source>
        <translation>Lecture du son…</translation>
    </message>
    <message>
        <source>Listening for beats…</source>
        <translation>Recherche des temps…</translation>
    </message>
    <message>
        <source>Add Markers</source>
        <translation>Ajouter des marqueurs</translation>
    </message>
    <message>
        <source>Marker on Frame %1</source>
        <translation>Marqueur sur l’image %1</translation>
    </message>
    <message>
        <source>Change Marker</source>
        <translation>Modifier le marqueur</translation>
    </message>
    <message>
        <source>Insert Time</source>
        <translation>Insérer du temps</translation>
    </message>
    <message>
        <source>Remove Time</source>
        <translation>Retirer du temps</translation>
    </message>
    <message>
        <source>Save Storyboard</source>
        <translation>Enregistrer le storyboard</translation>
    </message>
    <message>
        <source>Ruler in &amp;Timecode</source>
        <translation>Règle en &amp;timecode</translation>
    </message>
    <message>
        <source>A sound comes from a file, with --import.</source>
        <translation>Un son vient d’un fichier, avec --import.</translation>
    </message>
    <message>
        <source>Only this object and its children. A format that holds whole scenes takes it many times.</source>
        <translation>Seulement cet objet et ses enfants. Peut être répété pour un format de scènes entières.</translation>
    </message>
    <message>
        <source>Only this shot&apos;s frames, and its camera.</source>
        <translation>Seulement les images de ce plan, et sa caméra.</translation>
    </message>
    <message>
        <source>An FBX gets one take for the scene, or one for each clip or shot.</source>
        <translation>Un FBX reçoit une prise pour la scène, ou une par clip ou par plan.</translation>
    </message>
    <message>
        <source>Add a plane for the ground to a whole scene.</source>
        <translation>Ajouter à une scène entière un plan pour le sol.</translation>
    </message>
    <message>
        <source>This format holds one object, so only “%1” was written.</source>
        <translation>Ce format contient un seul objet ; seul « %1 » a été écrit.</translation>
    </message>
    <message>
        <source>This format cannot hold one shot by itself.</source>
        <translation>Ce format ne peut pas contenir un plan seul.</translation>
    </message>
    <message>
        <source>The shot “%1” lies beyond the scene&apos;s end.</source>
        <translation>Le plan « %1 » se trouve après la fin de la scène.</translation>
    </message>
    <message>
        <source>Only an FBX can have a take for each clip or shot; one was written.</source>
        <translation>Seul un FBX peut avoir une prise par clip ou par plan ; une seule a été écrite.</translation>
    </message>
    <message>
        <source>This format cannot hold the ground.</source>
        <translation>Ce format ne peut pas contenir le sol.</translation>
    </message>
    <message>
        <source>This format cannot hold a selection of several objects.</source>
        <translation>Ce format ne peut pas contenir une sélection de plusieurs objets.</translation>
    </message>
    <message>
        <source>An FBX&apos;s texture takes the place of a colour, so “%1” will show without its tint.</source>
        <translation>Dans un FBX, une texture remplace la couleur ; « %1 » apparaîtra donc sans sa teinte.</translation>
    </message>
    <message>
        <source>An FBX cannot mirror a texture, so that of “%1” repeats.</source>
        <translation>Un FBX ne peut pas refléter une texture ; celle de « %1 » se répète donc.</translation>
    </message>
    <message>
        <source>“%1” takes no light here, but will in the FBX.</source>
        <translation>« %1 » ne reçoit pas de lumière ici, mais en recevra dans le FBX.</translation>
    </message>
    <message>
        <source>The depth of field of “%1” was left out. USD can hold it.</source>
        <translation>La profondeur de champ de « %1 » a été omise. USD peut la contenir.</translation>
    </message>
    <message>
        <source>The file would take %1 GB or more, and this format ends at 2. Export it as USD (.usda), which has no such limit, or export fewer frames or boids.</source>
        <translation>Le fichier prendrait %1 Go ou plus, et ce format s’arrête à 2. Exportez-le en USD (.usda), qui n’a pas cette limite, ou exportez moins d’images ou de boids.</translation>
    </message>
    <message>
        <source>The boids of “%1” have so many colours that like ones were merged, into %2.</source>
        <translation>Les boids de « %1 » ont tant de couleurs que les plus proches ont été fusionnées, en %2.</translation>
    </message>
    <message>
        <source>An instance cannot be sheared, so the parts of “%1” that hang from a squashed one are out of shape by up to %2 mm.</source>
        <translation>Une instance ne peut pas être cisaillée ; les pièces de « %1 » attachées à une pièce écrasée sont donc déformées de %2 mm au plus.</translation>
    </message>
    <message>
        <source>A preview material cannot tint a texture for each instance, so the boids of “%1” show their mean colour.</source>
        <translation>Un matériau d’aperçu ne peut pas teinter une texture par instance ; les boids de « %1 » montrent donc leur couleur moyenne.</translation>
    </message>
    <message>
        <source>A preview material cannot blend a texture with vertex colours, so “%1” has their mean.</source>
        <translation>Un matériau d’aperçu ne peut pas mêler une texture et des couleurs de sommets ; « %1 » a donc leur moyenne.</translation>
    </message>
    <message>
        <source>A take for each clip needs a character to play them.</source>
        <translation>Une prise par clip demande un personnage qui les joue.</translation>
    </message>
    <message>
        <source>With a take for each clip, only the character “%1” is written.</source>
        <translation>Avec une prise par clip, seul le personnage « %1 » est écrit.</translation>
    </message>
    <message>
        <source>The clip “%1” was left out: %2</source>
        <translation>Le clip « %1 » a été omis : %2</translation>
    </message>
    <message>
        <source>The project has no clip that “%1” can play.</source>
        <translation>Le projet n’a aucun clip que « %1 » puisse jouer.</translation>
    </message>
    <message>
        <source>Takes of clips or of shots have frames of their own, so no range or shot can be chosen.</source>
        <translation>Les prises de clips ou de plans ont leurs propres images ; on ne peut donc choisir ni plage ni plan.</translation>
    </message>
    <message>
        <source>USD is always right-handed, so only the up axis was applied.</source>
        <translation>USD est toujours direct ; seul l’axe vertical a été appliqué.</translation>
    </message>
    <message>
        <source>A character&apos;s base, or a layer, holds at most %1 strips.</source>
        <translation>La base d’un personnage, ou un calque, contient au plus %1 bandes.</translation>
    </message>
    <message>
        <source>“%1” has keys for “%2”, which was written as it is on the first frame.</source>
        <translation>« %1 » a des clés pour « %2 », qui a été écrit tel qu’à la première image.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Décor</translation>
    </message>
    <message>
        <source>Terrace</source>
        <translation>Terrasse</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Escalier</translation>
    </message>
    <message>
        <source>Archway</source>
        <translation>Arche</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Maison</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Cypress</source>
        <translation>Cyprès</translation>
    </message>
    <message>
        <source>Wide camera</source>
        <translation>Caméra plan large</translation>
    </message>
    <message>
        <source>Close camera</source>
        <translation>Caméra plan rapproché</translation>
    </message>
    <message>
        <source>Reverse camera</source>
        <translation>Caméra contrechamp</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>A scene holds at most %1 shots.</source>
        <translation>Une scène contient au plus %1 plans.</translation>
    </message>
    <message>
        <source>The timeline holds at most %1 markers.</source>
        <translation>La timeline contient au plus %1 marqueurs.</translation>
    </message>
    <message>
        <source>%1 m tall</source>
        <translation>%1 m de haut</translation>
    </message>
    <message>
        <source>About %1 s left</source>
        <translation>Encore environ %1 s</translation>
    </message>
    <message>
        <source>About %1 min left</source>
        <translation>Encore environ %1 min</translation>
    </message>
    <message>
        <source>Baked. Only about %1 are there at once, since its sources&apos; Rate lets no more in.</source>
        <translation>Calculé. Seuls %1 environ sont présents à la fois, car le débit des sources n’en laisse pas entrer plus.</translation>
    </message>
    <message>
        <source>Re&amp;verse Route</source>
        <translation>In&amp;verser le parcours</translation>
    </message>
    <message>
        <source>Reverse Route</source>
        <translation>Inverser le parcours</translation>
    </message>
    <message>
        <source>Drop a take, a model, a sound or a project on this window,
or choose something from the Add menu.</source>
        <translation>Déposez une prise, un modèle, un son ou un projet sur cette fenêtre,
ou choisissez dans le menu Ajouter.</translation>
    </message>
    <message>
        <source>This route is joined to another strip, which decides where it begins or ends.</source>
        <translation>Ce parcours est raccordé à une autre bande, qui décide où il commence ou finit.</translation>
    </message>
    <message>
        <source>To %1, from frame %2 to %3</source>
        <translation>À %1, de l’image %2 à %3</translation>
    </message>
    <message>
        <source>Zones, attractors and hidden objects are left out: %1.</source>
        <translation>Les zones, attracteurs et objets masqués sont omis : %1.</translation>
    </message>
    <message>
        <source>Sounds and the environment are left out: %1.</source>
        <translation>Les sons et l’environnement sont omis : %1.</translation>
    </message>
    <message>
        <source>The markers on the timeline are left out.</source>
        <translation>Les repères de la ligne de temps sont omis.</translation>
    </message>
    <message>
        <source>blocked by %1</source>
        <translation>bloqué par %1</translation>
    </message>
    <message>
        <source>From point %1 to point %2, “%3” is in the way, and is too high to step on.</source>
        <translation>Du point %1 au point %2, « %3 » barre le chemin, et est trop haut pour y monter.</translation>
    </message>
</context>
</TS>
