<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Marey</name>
    <message>
        <source>Print the length, rate, joints, unit and up axis of a take or a project.</source>
        <translation>Länge, Rate, Gelenke, Einheit und Hochachse eines Takes oder Projekts ausgeben.</translation>
    </message>
    <message>
        <source>Print every joint&apos;s position on every frame, as CSV.</source>
        <translation>Die Position jedes Gelenks in jedem Frame als CSV ausgeben.</translation>
    </message>
    <message>
        <source>Write a file in another format, rate, unit or axes.</source>
        <translation>Eine Datei mit anderem Format, anderer Rate, Einheit oder anderen Achsen schreiben.</translation>
    </message>
    <message>
        <source>Record a take or a project to pictures or a video, without a display.</source>
        <translation>Einen Take oder ein Projekt ohne Bildschirm als Bilder oder Video aufnehmen.</translation>
    </message>
    <message>
        <source>Rebuild a take from a few keys.</source>
        <translation>Einen Take aus wenigen Keys rekonstruieren.</translation>
    </message>
    <message>
        <source>Measure how far two takes are apart, and graph one angle of both.</source>
        <translation>Den Abstand zweier Takes messen und einen Winkel beider als Diagramm zeigen.</translation>
    </message>
    <message>
        <source>Rebuild a take by all six methods, and write a page that compares them.</source>
        <translation>Einen Take mit allen sechs Methoden rekonstruieren und eine Vergleichsseite schreiben.</translation>
    </message>
    <message>
        <source>Keep as few keys as stay within a distance of the take.</source>
        <translation>So wenige Keys behalten, wie ein Höchstabstand zum Take erlaubt.</translation>
    </message>
    <message>
        <source>Clean, cut, loop or mirror a take, or report on its health.</source>
        <translation>Einen Take bereinigen, kürzen, zur Schleife machen, spiegeln oder prüfen.</translation>
    </message>
    <message>
        <source>Put a take on another skeleton.</source>
        <translation>Einen Take auf ein anderes Skelett übertragen.</translation>
    </message>
    <message>
        <source>Give a Bryce camera a new angle, and print the origin that keeps it in place.</source>
        <translation>Einer Bryce-Kamera einen neuen Winkel geben und den Ursprung ausgeben, der sie am Ort hält.</translation>
    </message>
    <message>
        <source>Print the Bryce angles and origins along a straight path, as CSV.</source>
        <translation>Die Bryce-Winkel und -Ursprünge entlang eines geraden Pfads als CSV ausgeben.</translation>
    </message>
    <message>
        <source>Bake a flock or a crowd, and write it as a project or any export.</source>
        <translation>Einen Schwarm oder eine Menge backen und als Projekt oder beliebigen Export schreiben.</translation>
    </message>
    <message>
        <source>Write one of the example projects.</source>
        <translation>Eines der Beispielprojekte schreiben.</translation>
    </message>
    <message>
        <source>Spike</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>Euler flip</source>
        <translation>Euler-Sprung</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>Rutschen</translation>
    </message>
    <message>
        <source>Below the floor</source>
        <translation>Unter dem Boden</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>fps</source>
        <translation>fps</translation>
    </message>
    <message>
        <source>Take of</source>
        <translation>Take von</translation>
    </message>
    <message>
        <source>Fix Euler Flips</source>
        <translation>Euler-Sprünge beheben</translation>
    </message>
    <message>
        <source>Remove Spikes</source>
        <translation>Ausreißer entfernen</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>A spike throws part of the body at least this far off its way, for one or two frames.</source>
        <translation>Ein Ausreißer wirft einen Körperteil für ein oder zwei Frames mindestens so weit aus der Bahn.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>Grenzfrequenz</translation>
    </message>
    <message>
        <source>Faster motion than this is removed. Walking lies below about 6 Hz.</source>
        <translation>Schnellere Bewegung wird entfernt. Gehen liegt unter etwa 6 Hz.</translation>
    </message>
    <message>
        <source>Reduce Keys</source>
        <translation>Keys reduzieren</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>No joint or tip moves more than this, on any frame.</source>
        <translation>Kein Gelenk und kein Endpunkt verschiebt sich in irgendeinem Frame weiter.</translation>
    </message>
    <message>
        <source>Or keys</source>
        <translation>Oder Keys</translation>
    </message>
    <message>
        <source>Above 0, keep exactly this many keys, whatever the tolerance.</source>
        <translation>Über 0 bleiben genau so viele Keys, unabhängig von der Toleranz.</translation>
    </message>
    <message>
        <source>Put on the Floor</source>
        <translation>Auf den Boden stellen</translation>
    </message>
    <message>
        <source>Find Foot Contacts</source>
        <translation>Fußkontakte finden</translation>
    </message>
    <message>
        <source>Lock Feet</source>
        <translation>Füße fixieren</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>How long a foot takes to go into and out of its lock.</source>
        <translation>Wie lange ein Fuß braucht, um in die Fixierung und wieder heraus zu kommen.</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Kürzen</translation>
    </message>
    <message>
        <source>Drop Rest Pose</source>
        <translation>Ruhepose entfernen</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>In Place</source>
        <translation>Auf der Stelle</translation>
    </message>
    <message>
        <source>Keep sway</source>
        <translation>Mit Schwanken</translation>
    </message>
    <message>
        <source>Remove only the travel, and let the hips sway and surge about the spot.</source>
        <translation>Nur die Fortbewegung entfernen; die Hüfte schwingt weiter seitlich, vor und zurück.</translation>
    </message>
    <message>
        <source>Make a Loop</source>
        <translation>Schleife bilden</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Min. Dauer</translation>
    </message>
    <message>
        <source>The least time that the cycle may last.</source>
        <translation>Wie lange der Zyklus mindestens dauert.</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Max. Dauer</translation>
    </message>
    <message>
        <source>The most time that the cycle may last.</source>
        <translation>Wie lange der Zyklus höchstens dauert.</translation>
    </message>
    <message>
        <source>Resample</source>
        <translation>Neu abtasten</translation>
    </message>
    <message>
        <source>The motion keeps its speed, and gets new frames.</source>
        <translation>Die Bewegung behält ihr Tempo und erhält neue Frames.</translation>
    </message>
    <message>
        <source>Relabel the Rate</source>
        <translation>Rate umdeuten</translation>
    </message>
    <message>
        <source>The same frames play faster or slower.</source>
        <translation>Dieselben Frames laufen schneller oder langsamer.</translation>
    </message>
    <message>
        <source>Append a Take</source>
        <translation>Take anhängen</translation>
    </message>
    <message>
        <source>The character whose take follows.</source>
        <translation>Die Figur, deren Take folgt.</translation>
    </message>
    <message>
        <source>Cross-fade</source>
        <translation>Überblendung</translation>
    </message>
    <message>
        <source>Retarget a Take onto This</source>
        <translation>Take hierauf übertragen</translation>
    </message>
    <message>
        <source>The character whose motion this one takes over.</source>
        <translation>Die Figur, deren Bewegung diese übernimmt.</translation>
    </message>
    <message>
        <source>ZXY, as in Nuke</source>
        <translation>ZXY, wie in Nuke</translation>
    </message>
    <message>
        <source>XYZ, as in Blender</source>
        <translation>XYZ, wie in Blender</translation>
    </message>
    <message>
        <source>Marey project</source>
        <translation>Marey-Projekt</translation>
    </message>
    <message>
        <source>Biovision motion</source>
        <translation>Biovision-Bewegung</translation>
    </message>
    <message>
        <source>Acclaim motion</source>
        <translation>Acclaim-Bewegung</translation>
    </message>
    <message>
        <source>Acclaim skeleton</source>
        <translation>Acclaim-Skelett</translation>
    </message>
    <message>
        <source>Nuke camera</source>
        <translation>Nuke-Kamera</translation>
    </message>
    <message>
        <source>Swarm table</source>
        <translation>Schwarmtabelle</translation>
    </message>
    <message>
        <source>Bryce camera table</source>
        <translation>Bryce-Kameratabelle</translation>
    </message>
    <message>
        <source>glTF, binary</source>
        <translation>glTF, binär</translation>
    </message>
    <message>
        <source>glTF, text</source>
        <translation>glTF, Text</translation>
    </message>
    <message>
        <source>Matrices for renderers</source>
        <translation>Matrizen für Renderer</translation>
    </message>
    <message>
        <source>Autodesk FBX</source>
        <translation>Autodesk FBX</translation>
    </message>
    <message>
        <source>Wavefront model</source>
        <translation>Wavefront-Modell</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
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
        <translation>Euler-Winkel</translation>
    </message>
    <message>
        <source>Quaternions</source>
        <translation>Quaternionen</translation>
    </message>
    <message>
        <source>Y up</source>
        <translation>Y oben</translation>
    </message>
    <message>
        <source>Z up</source>
        <translation>Z oben</translation>
    </message>
    <message>
        <source>Y up, left-handed</source>
        <translation>Y oben, linkshändig</translation>
    </message>
    <message>
        <source>Z up, left-handed</source>
        <translation>Z oben, linkshändig</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sitzt auf</translation>
    </message>
    <message>
        <source>The object or joint that it rides on, instead of its own position. On another swarm, each boid heeds the nearest of that swarm&apos;s.</source>
        <translation>Das Objekt oder Gelenk, dessen Position statt der eigenen gilt. Bei einem anderen Schwarm beachtet jeder Boid dessen nächstgelegenen Boid.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>1 is nominal; a negative strength repels.</source>
        <translation>1 ist normal; eine negative Stärke stößt ab.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>How far it reaches. It fades over the outer half.</source>
        <translation>Die Reichweite. In der äußeren Hälfte klingt die Wirkung ab.</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>Attraktor</translation>
    </message>
    <message>
        <source>Smooths the target&apos;s motion over this much of the past. The camera lags by half of it.</source>
        <translation>Glättet die Bewegung des Ziels über diese zurückliegende Zeit. Die Kamera läuft um die Hälfte davon nach.</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>Brennweite</translation>
    </message>
    <message>
        <source>A longer lens sees less, and larger.</source>
        <translation>Eine längere Brennweite zeigt weniger, dafür größer.</translation>
    </message>
    <message>
        <source>Sensor height</source>
        <translation>Sensorhöhe</translation>
    </message>
    <message>
        <source>With the focal length it gives the vertical field of view. A full-frame stills camera has 24 mm.</source>
        <translation>Ergibt mit der Brennweite das vertikale Sichtfeld. Eine Vollformat-Fotokamera hat 24 mm.</translation>
    </message>
    <message>
        <source>Even speed</source>
        <translation>Gleiches Tempo</translation>
    </message>
    <message>
        <source>Travel the path at one speed from its first key to its last, whatever the times of the keys between.</source>
        <translation>Den Pfad vom ersten bis zum letzten Key mit gleichem Tempo abfahren, unabhängig von den Zeiten der Keys dazwischen.</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Easing</translation>
    </message>
    <message>
        <source>How the whole move begins and ends.</source>
        <translation>Wie die ganze Fahrt beginnt und endet.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Slow into the end</source>
        <translation>Sanftes Ende</translation>
    </message>
    <message>
        <source>Slow out of the start</source>
        <translation>Sanfter Anfang</translation>
    </message>
    <message>
        <source>Slow at both ends</source>
        <translation>Beide Enden sanft</translation>
    </message>
    <message>
        <source>Aim at</source>
        <translation>Blickziel</translation>
    </message>
    <message>
        <source>What the camera keeps in the middle of the picture. Its own rotation then only gives the roll.</source>
        <translation>Was die Kamera in der Bildmitte hält. Ihre eigene Rotation bestimmt dann nur das Rollen.</translation>
    </message>
    <message>
        <source>Aim offset</source>
        <translation>Zielversatz</translation>
    </message>
    <message>
        <source>Aim this far from the target, along the scene&apos;s axes.</source>
        <translation>So weit neben das Ziel blicken, entlang der Szenenachsen.</translation>
    </message>
    <message>
        <source>Aim damping</source>
        <translation>Zieldämpfung</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgt</translation>
    </message>
    <message>
        <source>What the camera travels with. Its Position is then the offset from that target.</source>
        <translation>Womit die Kamera mitfährt. Ihre Position ist dann der Versatz zu diesem Ziel.</translation>
    </message>
    <message>
        <source>Follow damping</source>
        <translation>Folgedämpfung</translation>
    </message>
    <message>
        <source>Turn with it</source>
        <translation>Mitdrehen</translation>
    </message>
    <message>
        <source>Ride the followed target: take its rotation too.</source>
        <translation>Auch die Rotation des verfolgten Ziels übernehmen.</translation>
    </message>
    <message>
        <source>Keep origin</source>
        <translation>Ursprung halten</translation>
    </message>
    <message>
        <source>Behave as Bryce does: a new angle keeps the origin, and so moves the camera. Otherwise the camera stays and the origin changes.</source>
        <translation>Wie in Bryce: Ein neuer Winkel behält den Ursprung und verschiebt so die Kamera. Sonst bleibt die Kamera stehen, und der Ursprung ändert sich.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>How many Bryce units make a metre.</source>
        <translation>Wie viele Bryce-Einheiten einen Meter ergeben.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>&amp;Walking Character</source>
        <translation>&amp;Gehende Figur</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Kamera</translation>
    </message>
    <message>
        <source>&amp;Marker</source>
        <translation>&amp;Marker</translation>
    </message>
    <message>
        <source>Sw&amp;arm</source>
        <translation>Schw&amp;arm</translation>
    </message>
    <message>
        <source>Cr&amp;owd</source>
        <translation>Me&amp;nge</translation>
    </message>
    <message>
        <source>&amp;Zone</source>
        <translation>&amp;Zone</translation>
    </message>
    <message>
        <source>A&amp;ttractor</source>
        <translation>A&amp;ttraktor</translation>
    </message>
    <message>
        <source>&amp;Repeller</source>
        <translation>&amp;Repulsor</translation>
    </message>
    <message>
        <source>&amp;Directional Light</source>
        <translation>R&amp;ichtungslicht</translation>
    </message>
    <message>
        <source>&amp;Spot Light</source>
        <translation>&amp;Spotlicht</translation>
    </message>
    <message>
        <source>&amp;Point Light</source>
        <translation>&amp;Punktlicht</translation>
    </message>
    <message>
        <source>&amp;Box</source>
        <translation>&amp;Quader</translation>
    </message>
    <message>
        <source>Sp&amp;here</source>
        <translation>K&amp;ugel</translation>
    </message>
    <message>
        <source>C&amp;ylinder</source>
        <translation>Z&amp;ylinder</translation>
    </message>
    <message>
        <source>P&amp;lane</source>
        <translation>&amp;Ebene</translation>
    </message>
    <message>
        <source>Town Square</source>
        <translation>Marktplatz</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Fly-Through</source>
        <translation>Kameraflug</translation>
    </message>
    <message>
        <source>Birds</source>
        <translation>Vögel</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>When the take begins in the scene.</source>
        <translation>Wann der Take in der Szene beginnt.</translation>
    </message>
    <message>
        <source>Take rate</source>
        <translation>Take-Rate</translation>
    </message>
    <message>
        <source>The rate at which the take was captured. Changing it plays the same frames faster or slower.</source>
        <translation>Die Rate, mit der der Take erfasst wurde. Eine Änderung spielt dieselben Frames schneller oder langsamer ab.</translation>
    </message>
    <message>
        <source>Take unit</source>
        <translation>Take-Einheit</translation>
    </message>
    <message>
        <source>The length of one unit of the take: 0.01 for centimetres. Guessed from the figure&apos;s size where the file does not say.</source>
        <translation>Die Länge einer Einheit des Takes: 0,01 für Zentimeter. Aus der Größe der Figur geschätzt, wenn die Datei sie nicht nennt.</translation>
    </message>
    <message>
        <source>Take axes</source>
        <translation>Take-Achsen</translation>
    </message>
    <message>
        <source>Which way is up in the take. Guessed from how the figure stands.</source>
        <translation>Wo im Take oben ist. Aus dem Stand der Figur geschätzt.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The colour of the limbs.</source>
        <translation>Die Farbe der Gliedmaßen.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>The rotation as a quaternion. What you type is scaled to length 1.</source>
        <translation>Die Rotation als Quaternion. Ihre Eingabe wird auf die Länge 1 normiert.</translation>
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
        <translation>Eine Spalte der Weltmatrix: die Richtung der eigenen Achse des Knotens in der Szene, mal seine Skalierung.</translation>
    </message>
    <message>
        <source>World matrix</source>
        <translation>Weltmatrix</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>X-Achse</translation>
    </message>
    <message>
        <source>Y axis</source>
        <translation>Y-Achse</translation>
    </message>
    <message>
        <source>Z axis</source>
        <translation>Z-Achse</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Where it is in the scene on this frame: the world matrix&apos;s last column.</source>
        <translation>Der Ort in der Szene in diesem Frame: die letzte Spalte der Weltmatrix.</translation>
    </message>
    <message>
        <source>Angle X</source>
        <translation>Winkel X</translation>
    </message>
    <message>
        <source>Bryce&apos;s x angle. A positive one looks down.</source>
        <translation>Der x-Winkel in Bryce. Ein positiver blickt nach unten.</translation>
    </message>
    <message>
        <source>Angle Y</source>
        <translation>Winkel Y</translation>
    </message>
    <message>
        <source>Bryce&apos;s y angle. A positive one turns to the right.</source>
        <translation>Der y-Winkel in Bryce. Ein positiver dreht nach rechts.</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Bryce&apos;s origin, in Bryce units. It applies in the rotated frame.</source>
        <translation>Der Bryce-Ursprung in Bryce-Einheiten. Er gilt im gedrehten Koordinatensystem.</translation>
    </message>
    <message>
        <source>u</source>
        <translation>E</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Where the camera stands in Bryce&apos;s world, in Bryce units. Y points down there.</source>
        <translation>Wo die Kamera in der Bryce-Welt steht, in Bryce-Einheiten. Y zeigt dort nach unten.</translation>
    </message>
    <message>
        <source>Bryce</source>
        <translation>Bryce</translation>
    </message>
    <message>
        <source>Lens and rig</source>
        <translation>Objektiv und Rig</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>From the picture&apos;s bottom edge to its top. It sets the focal length.</source>
        <translation>Vom unteren bis zum oberen Bildrand. Es bestimmt die Brennweite.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Without rotation, a directional or spot light shines straight down.</source>
        <translation>Ohne Rotation leuchtet ein Richtungs- oder Spotlicht senkrecht nach unten.</translation>
    </message>
    <message>
        <source>Directional</source>
        <translation>Gerichtet</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>The colour of the light.</source>
        <translation>Die Farbe des Lichts.</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>1 is daylight. For a spot or point light it is the brightness at one metre, falling with the square of the distance.</source>
        <translation>1 ist Tageslicht. Bei Spot- und Punktlicht ist es die Helligkeit in einem Meter Abstand; sie fällt mit dem Quadrat der Entfernung.</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>The angle across a spot light&apos;s whole beam.</source>
        <translation>Der volle Öffnungswinkel eines Spotlichts.</translation>
    </message>
    <message>
        <source>Soft edge</source>
        <translation>Weicher Rand</translation>
    </message>
    <message>
        <source>The share of a spot light&apos;s cone over which it fades.</source>
        <translation>Der Anteil des Kegels, über den ein Spotlicht ausblendet.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>The joint&apos;s position channels, in the take&apos;s own unit.</source>
        <translation>Die Positionskanäle des Gelenks, in der Einheit des Takes.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>The joint&apos;s rotation channels, about its own axes.</source>
        <translation>Die Rotationskanäle des Gelenks, um seine eigenen Achsen.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>The joint&apos;s scale channels.</source>
        <translation>Die Skalierungskanäle des Gelenks.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>The bone&apos;s length, in the take&apos;s own unit.</source>
        <translation>Die Länge des Knochens, in der Einheit des Takes.</translation>
    </message>
    <message>
        <source>Pitch about X, heading about Y and roll about Z. Roll applies first and heading last.</source>
        <translation>Neigung um X, Kurs um Y und Rollen um Z. Das Rollen wirkt zuerst, der Kurs zuletzt.</translation>
    </message>
    <message>
        <source>Multiplies the object&apos;s size.</source>
        <translation>Multipliziert die Größe des Objekts.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>A cylinder stands along Y, and a plane faces up. For an imported model, it is only the shape that boids avoid.</source>
        <translation>Ein Zylinder steht entlang Y, eine Ebene zeigt nach oben. Bei einem importierten Modell ist es nur die Form, der Boids ausweichen.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Its whole width, height and depth.</source>
        <translation>Die gesamte Breite, Höhe und Tiefe.</translation>
    </message>
    <message>
        <source>The colour of its surface.</source>
        <translation>Die Farbe der Oberfläche.</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Boids of every swarm steer round it.</source>
        <translation>Die Boids aller Schwärme weichen ihm aus.</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Requisite</translation>
    </message>
    <message>
        <source>Frames a second. Changing it keeps every key, and the scene&apos;s length, at the same time in seconds.</source>
        <translation>Frames pro Sekunde. Bei einer Änderung behalten alle Keys und die Szenenlänge ihre Zeit in Sekunden.</translation>
    </message>
    <message>
        <source>How many frames the scene has, counted from 0.</source>
        <translation>Wie viele Frames die Szene hat, gezählt ab 0.</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Picture width</source>
        <translation>Bildbreite</translation>
    </message>
    <message>
        <source>The width of recordings.</source>
        <translation>Die Breite der Aufnahmen.</translation>
    </message>
    <message>
        <source>Picture height</source>
        <translation>Bildhöhe</translation>
    </message>
    <message>
        <source>The height of recordings.</source>
        <translation>Die Höhe der Aufnahmen.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>What each boid looks like.</source>
        <translation>Wie jeder Boid aussieht.</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Vogel</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Insect</source>
        <translation>Insekt</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <translation>Hubschrauber</translation>
    </message>
    <message>
        <source>VTOL jet</source>
        <translation>Senkrechtstarter</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Fußgänger</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>A boid&apos;s length, or a walker&apos;s height.</source>
        <translation>Die Länge eines Boids oder die Größe eines Fußgängers.</translation>
    </message>
    <message>
        <source>The boids&apos; colour.</source>
        <translation>Die Farbe der Boids.</translation>
    </message>
    <message>
        <source>Size variation</source>
        <translation>Größenstreuung</translation>
    </message>
    <message>
        <source>The share by which a boid may be smaller or larger.</source>
        <translation>Der Anteil, um den ein Boid kleiner oder größer sein darf.</translation>
    </message>
    <message>
        <source>Colour variation</source>
        <translation>Farbstreuung</translation>
    </message>
    <message>
        <source>The share of each boid&apos;s colour that is its own.</source>
        <translation>Der individuelle Anteil an der Farbe jedes Boids.</translation>
    </message>
    <message>
        <source>Model faces</source>
        <translation>Modell vorn</translation>
    </message>
    <message>
        <source>The model&apos;s own axis that points the way it travels. The built-in ones face +X.</source>
        <translation>Die Achse des Modells, die in Bewegungsrichtung zeigt. Bei den eingebauten ist es +X.</translation>
    </message>
    <message>
        <source>Model&apos;s up</source>
        <translation>Modell oben</translation>
    </message>
    <message>
        <source>The model&apos;s own axis that points up. The built-in ones have +Y.</source>
        <translation>Die Achse des Modells, die nach oben zeigt. Bei den eingebauten ist es +Y.</translation>
    </message>
    <message>
        <source>Tweener</source>
        <translation>Tweener</translation>
    </message>
    <message>
        <source>How the keys are joined.</source>
        <translation>Wie die Keys verbunden werden.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>A prop whose top a planar swarm keeps to. Boids tilt with its slope as far as their pitching factor says.</source>
        <translation>Eine Requisite, auf deren Oberseite ein ebener Schwarm bleibt. Boids neigen sich mit dem Gefälle, soweit ihr Neigungsfaktor es vorgibt.</translation>
    </message>
    <message>
        <source>The character whose take the walkers walk by; with Nothing, the built-in one.</source>
        <translation>Die Figur, mit deren Take die Fußgänger gehen; bei „Nichts“ die eingebaute.</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Stehen</translation>
    </message>
    <message>
        <source>The character whose take they play while they stand.</source>
        <translation>Die Figur, deren Take sie im Stehen abspielen.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>The character whose take they change to at speed.</source>
        <translation>Die Figur, zu deren Take sie bei hohem Tempo wechseln.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>The channels of cyclic motion.</source>
        <translation>Die Kanäle der zyklischen Bewegung.</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>Only for</source>
        <translation>Nur für</translation>
    </message>
    <message>
        <source>The one swarm that heeds it, and that it is deleted with. With Nothing, every swarm heeds it.</source>
        <translation>Der einzige Schwarm, der dieses Objekt beachtet und mit dem es gelöscht wird. Bei „Nichts“ beachten es alle Schwärme.</translation>
    </message>
    <message>
        <source>A cylinder stands along Y.</source>
        <translation>Ein Zylinder steht entlang Y.</translation>
    </message>
    <message>
        <source>Boids</source>
        <translation>Boids</translation>
    </message>
    <message>
        <source>Boids look ahead and steer to obey it, within their limits.</source>
        <translation>Boids schauen voraus und halten sich im Rahmen ihrer Grenzen daran.</translation>
    </message>
    <message>
        <source>Keep out</source>
        <translation>Bleiben draußen</translation>
    </message>
    <message>
        <source>Stay inside</source>
        <translation>Bleiben drinnen</translation>
    </message>
    <message>
        <source>1 is nominal, and 0 switches it off.</source>
        <translation>1 ist normal, 0 schaltet die Wirkung ab.</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Left heel</source>
        <translation>Linke Ferse</translation>
    </message>
    <message>
        <source>Left ball</source>
        <translation>Linker Ballen</translation>
    </message>
    <message>
        <source>Right heel</source>
        <translation>Rechte Ferse</translation>
    </message>
    <message>
        <source>Right ball</source>
        <translation>Rechter Ballen</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How many boids there are.</source>
        <translation>Wie viele Boids es gibt.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>How the boids stand in the start volume.</source>
        <translation>Wie die Boids im Startvolumen stehen.</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>Verstreut</translation>
    </message>
    <message>
        <source>On a grid</source>
        <translation>Im Raster</translation>
    </message>
    <message>
        <source>In a ring</source>
        <translation>Im Ring</translation>
    </message>
    <message>
        <source>Start volume</source>
        <translation>Startvolumen</translation>
    </message>
    <message>
        <source>The box, around the swarm&apos;s position, in which the boids start.</source>
        <translation>Der Quader um die Position des Schwarms, in dem die Boids starten.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Above 0, the start volume and the bounds become one cube that holds the count at this density.</source>
        <translation>Über 0 werden Startvolumen und Begrenzung zu einem Würfel, der die Anzahl bei dieser Dichte fasst.</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Startzeit</translation>
    </message>
    <message>
        <source>The scene time of the first key.</source>
        <translation>Die Szenenzeit des ersten Keys.</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Endzeit</translation>
    </message>
    <message>
        <source>The scene time of the last key.</source>
        <translation>Die Szenenzeit des letzten Keys.</translation>
    </message>
    <message>
        <source>End with the scene</source>
        <translation>Endet mit Szene</translation>
    </message>
    <message>
        <source>The end time follows the scene&apos;s length, until one is typed.</source>
        <translation>Die Endzeit folgt der Szenenlänge, bis Sie eine eingeben.</translation>
    </message>
    <message>
        <source>Pre-roll</source>
        <translation>Vorlauf</translation>
    </message>
    <message>
        <source>How long the flock flies and settles before its first key.</source>
        <translation>Wie lange der Schwarm vor seinem ersten Key fliegt und sich einpendelt.</translation>
    </message>
    <message>
        <source>Keyframe rate</source>
        <translation>Key-Rate</translation>
    </message>
    <message>
        <source>How many keys are kept for each second. It never changes the flight.</source>
        <translation>Wie viele Keys pro Sekunde behalten werden. Den Flug ändert das nie.</translation>
    </message>
    <message>
        <source>Step rate</source>
        <translation>Schrittrate</translation>
    </message>
    <message>
        <source>How many steps the solver takes for each second.</source>
        <translation>Wie viele Schritte der Solver pro Sekunde rechnet.</translation>
    </message>
    <message>
        <source>Initial speed</source>
        <translation>Starttempo</translation>
    </message>
    <message>
        <source>The speed at the start, kept within the least and the most.</source>
        <translation>Das Tempo beim Start, begrenzt durch Mindest- und Höchsttempo.</translation>
    </message>
    <message>
        <source>Least speed</source>
        <translation>Min. Tempo</translation>
    </message>
    <message>
        <source>Most speed</source>
        <translation>Max. Tempo</translation>
    </message>
    <message>
        <source>No boid flies faster. The rules steer in proportion to it.</source>
        <translation>Kein Boid fliegt schneller. Die Regeln lenken proportional dazu.</translation>
    </message>
    <message>
        <source>Most acceleration</source>
        <translation>Max. Beschl.</translation>
    </message>
    <message>
        <source>How fast the velocity may change, turns included.</source>
        <translation>Wie schnell sich die Geschwindigkeit ändern darf, Kurven eingeschlossen.</translation>
    </message>
    <message>
        <source>Most turning</source>
        <translation>Max. Drehrate</translation>
    </message>
    <message>
        <source>How fast the direction of travel over the ground may change. It bends the path, so a boid never slides sideways.</source>
        <translation>Wie schnell sich die Richtung über Grund ändern darf. Das krümmt die Bahn, sodass ein Boid nie seitlich rutscht.</translation>
    </message>
    <message>
        <source>Steepest climb</source>
        <translation>Max. Steigung</translation>
    </message>
    <message>
        <source>How steeply a boid tries to climb or dive. 90° allows vertical flight.</source>
        <translation>Wie steil ein Boid zu steigen oder zu sinken versucht. 90° erlaubt senkrechten Flug.</translation>
    </message>
    <message>
        <source>Planar</source>
        <translation>Eben</translation>
    </message>
    <message>
        <source>Move in the ground plane only.</source>
        <translation>Nur in der Bodenebene bewegen.</translation>
    </message>
    <message>
        <source>Banking</source>
        <translation>Querlage</translation>
    </message>
    <message>
        <source>1 leans into a turn as an aircraft does; 0 never banks.</source>
        <translation>Bei 1 legt sich ein Boid wie ein Flugzeug in die Kurve, bei 0 nie.</translation>
    </message>
    <message>
        <source>Most bank</source>
        <translation>Max. Querlage</translation>
    </message>
    <message>
        <source>How far a boid may lean, to either side.</source>
        <translation>Wie weit sich ein Boid zu jeder Seite legen darf.</translation>
    </message>
    <message>
        <source>Most bank rate</source>
        <translation>Max. Rollrate</translation>
    </message>
    <message>
        <source>How fast the bank may change.</source>
        <translation>Wie schnell sich die Querlage ändern darf.</translation>
    </message>
    <message>
        <source>Pitching</source>
        <translation>Neigungsfaktor</translation>
    </message>
    <message>
        <source>1 points the nose along the climb; 0 stays level.</source>
        <translation>Bei 1 folgt die Nase der Steigung, bei 0 bleibt sie waagerecht.</translation>
    </message>
    <message>
        <source>Least pitch</source>
        <translation>Min. Neigung</translation>
    </message>
    <message>
        <source>How far the nose may point down, as a negative angle.</source>
        <translation>Wie weit die Nase nach unten zeigen darf, als negativer Winkel.</translation>
    </message>
    <message>
        <source>Most pitch</source>
        <translation>Max. Neigung</translation>
    </message>
    <message>
        <source>How far the nose may point up.</source>
        <translation>Wie weit die Nase nach oben zeigen darf.</translation>
    </message>
    <message>
        <source>Most pitch rate</source>
        <translation>Max. Neigerate</translation>
    </message>
    <message>
        <source>How fast the pitch may change.</source>
        <translation>Wie schnell sich die Neigung ändern darf.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Separation</translation>
    </message>
    <message>
        <source>Keep out of each other&apos;s personal space. 1 is nominal.</source>
        <translation>Den Nahbereich der anderen meiden. 1 ist normal.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Angleichung</translation>
    </message>
    <message>
        <source>Match the neighbours&apos; velocity. 1 is nominal.</source>
        <translation>Die Geschwindigkeit den Nachbarn angleichen. 1 ist normal.</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Kohäsion</translation>
    </message>
    <message>
        <source>Steer to the neighbours&apos; centre. 1 is nominal.</source>
        <translation>Zur Mitte der Nachbarn steuern. 1 ist normal.</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>Umherstreifen</translation>
    </message>
    <message>
        <source>Each boid&apos;s own smooth, random wish. 1 is nominal.</source>
        <translation>Der eigene, sanft wechselnde Zufallsdrang jedes Boids. 1 ist normal.</translation>
    </message>
    <message>
        <source>Cruise</source>
        <translation>Reisetempo</translation>
    </message>
    <message>
        <source>Return to the speed half-way between the least and the most. 1 is nominal.</source>
        <translation>Zur Mitte zwischen Mindest- und Höchsttempo zurückkehren. 1 ist normal.</translation>
    </message>
    <message>
        <source>Neighbour radius</source>
        <translation>Nachbarradius</translation>
    </message>
    <message>
        <source>How far a boid sees its neighbours.</source>
        <translation>Wie weit ein Boid seine Nachbarn sieht.</translation>
    </message>
    <message>
        <source>Personal space</source>
        <translation>Nahbereich</translation>
    </message>
    <message>
        <source>The share of the neighbour radius within which separation pushes.</source>
        <translation>Der Anteil des Nachbarradius, in dem die Separation abstößt.</translation>
    </message>
    <message>
        <source>The whole angle, around its direction of travel, within which a boid sees.</source>
        <translation>Der volle Winkel um die Bewegungsrichtung, in dem ein Boid sieht.</translation>
    </message>
    <message>
        <source>Most neighbours</source>
        <translation>Max. Nachbarn</translation>
    </message>
    <message>
        <source>Align with all</source>
        <translation>Global angleichen</translation>
    </message>
    <message>
        <source>Use the whole flock&apos;s mean velocity, and not the neighbours&apos;.</source>
        <translation>Die mittlere Geschwindigkeit des ganzen Schwarms statt der der Nachbarn verwenden.</translation>
    </message>
    <message>
        <source>Cohere with all</source>
        <translation>Globale Kohäsion</translation>
    </message>
    <message>
        <source>Use the whole flock&apos;s centre, and not the neighbours&apos;.</source>
        <translation>Die Mitte des ganzen Schwarms statt der der Nachbarn verwenden.</translation>
    </message>
    <message>
        <source>Reaction time</source>
        <translation>Reaktionszeit</translation>
    </message>
    <message>
        <source>Smooths the rules over about this long, so that neighbours coming and going cause no jitter.</source>
        <translation>Glättet die Regeln etwa über diese Dauer, damit wechselnde Nachbarn kein Zittern auslösen.</translation>
    </message>
    <message>
        <source>Keep in bounds</source>
        <translation>Eingrenzen</translation>
    </message>
    <message>
        <source>How firmly boids stay in the swarm&apos;s own box. 0 lets them go.</source>
        <translation>Wie strikt Boids im Quader des Schwarms bleiben. 0 lässt sie frei.</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Begrenzung</translation>
    </message>
    <message>
        <source>The swarm&apos;s own box, around its position. It moves with the swarm&apos;s keys.</source>
        <translation>Der Quader des Schwarms um seine Position. Er bewegt sich mit den Keys des Schwarms.</translation>
    </message>
    <message>
        <source>Avoid the ground</source>
        <translation>Boden meiden</translation>
    </message>
    <message>
        <source>Pull up before the ground level, except to land.</source>
        <translation>Vor der Bodenhöhe hochziehen, außer zum Landen.</translation>
    </message>
    <message>
        <source>Ground level</source>
        <translation>Bodenhöhe</translation>
    </message>
    <message>
        <source>The height at which boids land, and at which a planar swarm moves.</source>
        <translation>Die Höhe, auf der Boids landen und sich ein ebener Schwarm bewegt.</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Landen</translation>
    </message>
    <message>
        <source>Boids land from time to time, rest, and take off again.</source>
        <translation>Boids landen ab und zu, rasten und heben wieder ab.</translation>
    </message>
    <message>
        <source>Start landed</source>
        <translation>Start am Boden</translation>
    </message>
    <message>
        <source>Boids rest on the ground at the first key.</source>
        <translation>Beim ersten Key rasten die Boids am Boden.</translation>
    </message>
    <message>
        <source>Time in the air</source>
        <translation>Flugdauer</translation>
    </message>
    <message>
        <source>The mean time from a take-off to the next approach.</source>
        <translation>Die mittlere Zeit vom Abheben bis zum nächsten Anflug.</translation>
    </message>
    <message>
        <source>Least rest</source>
        <translation>Min. Rast</translation>
    </message>
    <message>
        <source>The least time that a landed boid stays on the ground.</source>
        <translation>Wie lange ein gelandeter Boid mindestens am Boden bleibt.</translation>
    </message>
    <message>
        <source>Most rest</source>
        <translation>Max. Rast</translation>
    </message>
    <message>
        <source>The most time that a landed boid stays on the ground.</source>
        <translation>Wie lange ein gelandeter Boid höchstens am Boden bleibt.</translation>
    </message>
    <message>
        <source>Take-off pitch</source>
        <translation>Abflugneigung</translation>
    </message>
    <message>
        <source>The angle at which a boid leaves the ground.</source>
        <translation>Der Winkel, in dem ein Boid vom Boden abhebt.</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Attitude</source>
        <translation>Fluglage</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Lenkung</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Landung</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Stillstand</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Min. Tempo</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Max. Tempo</translation>
    </message>
    <message>
        <source>For each unit of this: what is added to the value, and the share that is added to the amplitude and to the frequency.</source>
        <translation>Je Einheit hiervon: was zum Wert hinzukommt, und welcher Anteil zur Amplitude und zur Frequenz hinzukommt.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>An end of the swing, in metres, in degrees or as a factor. It is blended by the boid&apos;s speed.</source>
        <translation>Ein Ende des Ausschlags, in Metern, in Grad oder als Faktor. Es wird nach dem Tempo des Boids überblendet.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>The part or bone that moves.</source>
        <translation>Das Teil oder der Knochen, der sich bewegt.</translation>
    </message>
    <message>
        <source>How the part moves. Channels of one part apply in their order.</source>
        <translation>Wie sich das Teil bewegt. Die Kanäle eines Teils wirken in ihrer Reihenfolge.</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>Along or about these axes of the part.</source>
        <translation>Entlang dieser Achsen des Teils oder um sie.</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Wellenform</translation>
    </message>
    <message>
        <source>A sawtooth over 360° is a steady spin.</source>
        <translation>Ein Sägezahn über 360° ist eine gleichmäßige Drehung.</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Sawtooth</source>
        <translation>Sägezahn</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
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
        <translation>Dauer</translation>
    </message>
    <message>
        <source>How long one cycle takes; 0 is at rest. Smaller boids cycle faster.</source>
        <translation>Wie lange ein Zyklus dauert; 0 ist Stillstand. Kleinere Boids haben schnellere Zyklen.</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Rollt</translation>
    </message>
    <message>
        <source>Instead of by durations, cycle once for each turn of a wheel that reaches from the part&apos;s pivot to the ground.</source>
        <translation>Statt nach der Dauer ein Zyklus je Umdrehung eines Rads, das vom Drehpunkt des Teils bis zum Boden reicht.</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>Im Gleichtakt</translation>
    </message>
    <message>
        <source>The whole flock shares one phase, at its mean frequency. Otherwise each boid has its own.</source>
        <translation>Der ganze Schwarm teilt eine Phase, bei seiner mittleren Frequenz. Sonst hat jeder Boid seine eigene.</translation>
    </message>
    <message>
        <source>Phase offset</source>
        <translation>Phasenversatz</translation>
    </message>
    <message>
        <source>The share of a cycle by which it runs ahead.</source>
        <translation>Der Anteil eines Zyklus, um den der Kanal vorausläuft.</translation>
    </message>
    <message>
        <source>Keys a second, when the swarm is frozen or exported.</source>
        <translation>Keys pro Sekunde, wenn der Schwarm eingefroren oder exportiert wird.</translation>
    </message>
    <message>
        <source>Turn rate in °/s</source>
        <translation>Drehrate in °/s</translation>
    </message>
    <message>
        <source>Bank in °</source>
        <translation>Querlage in °</translation>
    </message>
    <message>
        <source>Pitch in °</source>
        <translation>Neigung in °</translation>
    </message>
    <message>
        <source>Climb in m/s</source>
        <translation>Steigen in m/s</translation>
    </message>
    <message>
        <source>Key frame</source>
        <translation>Key-Frame</translation>
    </message>
    <message>
        <source>The scene frame of the selected key.</source>
        <translation>Der Szenenframe des ausgewählten Keys.</translation>
    </message>
    <message>
        <source>Key value</source>
        <translation>Key-Wert</translation>
    </message>
    <message>
        <source>The value of the selected key on the curve that was last clicked, in that curve&apos;s unit.</source>
        <translation>Der Wert des ausgewählten Keys auf der zuletzt angeklickten Kurve, in deren Einheit.</translation>
    </message>
    <message>
        <source>Each angle goes round its shorter side.</source>
        <translation>Jeder Winkel nimmt den kürzeren Weg.</translation>
    </message>
    <message>
        <source>In Bryce units. The camera travels the straight line between the two places in the world.</source>
        <translation>In Bryce-Einheiten. Die Kamera fährt auf der Geraden zwischen den beiden Orten in der Welt.</translation>
    </message>
    <message>
        <source>Start angle X</source>
        <translation>Startwinkel X</translation>
    </message>
    <message>
        <source>Start angle Y</source>
        <translation>Startwinkel Y</translation>
    </message>
    <message>
        <source>Start origin</source>
        <translation>Startursprung</translation>
    </message>
    <message>
        <source>End angle X</source>
        <translation>Endwinkel X</translation>
    </message>
    <message>
        <source>End angle Y</source>
        <translation>Endwinkel Y</translation>
    </message>
    <message>
        <source>End origin</source>
        <translation>Endursprung</translation>
    </message>
    <message>
        <source>How many frames the way takes.</source>
        <translation>Wie viele Frames der Weg dauert.</translation>
    </message>
    <message>
        <source>Include the end</source>
        <translation>Mit Ende</translation>
    </message>
    <message>
        <source>Key the end too, on one more frame. Leave it out where another path starts there.</source>
        <translation>Auch am Ende einen Key setzen, in einem weiteren Frame. Lassen Sie ihn weg, wenn dort ein anderer Pfad beginnt.</translation>
    </message>
    <message>
        <source>First id</source>
        <translation>Erste ID</translation>
    </message>
    <message>
        <source>The id of frame 0.</source>
        <translation>Die ID von Frame 0.</translation>
    </message>
    <message>
        <source>Id step</source>
        <translation>ID-Schritt</translation>
    </message>
    <message>
        <source>What each frame adds to the id.</source>
        <translation>Um wie viel jeder Frame die ID erhöht.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>The kind of file to write.</source>
        <translation>Die Art der zu schreibenden Datei.</translation>
    </message>
    <message>
        <source>Whole scene</source>
        <translation>Ganze Szene</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>What to write, for a format that holds one object.</source>
        <translation>Was geschrieben wird, wenn das Format nur ein Objekt fasst.</translation>
    </message>
    <message>
        <source>Another rate than the one offered resamples the motion.</source>
        <translation>Eine andere als die vorgeschlagene Rate tastet die Bewegung neu ab.</translation>
    </message>
    <message>
        <source>Which way is up in the file, and its handedness.</source>
        <translation>Wo in der Datei oben ist, und ihre Händigkeit.</translation>
    </message>
    <message>
        <source>Rotation order</source>
        <translation>Rotationsfolge</translation>
    </message>
    <message>
        <source>A .chan file does not state its order, so both programs must be told the same.</source>
        <translation>Eine .chan-Datei nennt ihre Rotationsfolge nicht; stellen Sie in beiden Programmen dieselbe ein.</translation>
    </message>
    <message>
        <source>The length of one unit in the file: 0.01 for centimetres.</source>
        <translation>Die Länge einer Einheit in der Datei: 0,01 für Zentimeter.</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Erster Frame</translation>
    </message>
    <message>
        <source>The first frame, counted from 0.</source>
        <translation>Der erste Frame, gezählt ab 0.</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Letzter Frame</translation>
    </message>
    <message>
        <source>The last frame, which is included.</source>
        <translation>Der letzte Frame, einschließlich.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>Where the keys come from. The character&apos;s take is the original that they are compared with.</source>
        <translation>Woher die Keys kommen. Der Take der Figur ist das Original, mit dem sie verglichen werden.</translation>
    </message>
    <message>
        <source>Every Nth frame</source>
        <translation>Jeder N-te Frame</translation>
    </message>
    <message>
        <source>Listed frames</source>
        <translation>Frames laut Liste</translation>
    </message>
    <message>
        <source>Key file, evenly spaced</source>
        <translation>Key-Datei, gleiche Abstände</translation>
    </message>
    <message>
        <source>Key file, with its gaps</source>
        <translation>Key-Datei, mit Abständen</translation>
    </message>
    <message>
        <source>Key file, with its frames</source>
        <translation>Key-Datei, mit Frames</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>From one key to the next.</source>
        <translation>Von einem Key zum nächsten.</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>Key-Datei</translation>
    </message>
    <message>
        <source>An AMC or BVH that holds only the keys.</source>
        <translation>Eine AMC oder BVH, die nur die Keys enthält.</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Frame numbers counted from 1, or gaps: type them, or the path of a file that has one a line.</source>
        <translation>Framenummern ab 1 oder Abstände: Geben Sie sie ein, oder den Pfad einer Datei mit einem Wert pro Zeile.</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>The joint whose rotation is graphed.</source>
        <translation>Das Gelenk, dessen Rotation das Diagramm zeigt.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Which of its angles.</source>
        <translation>Welcher seiner Winkel.</translation>
    </message>
    <message>
        <source>Preview speed</source>
        <translation>Vorschautempo</translation>
    </message>
    <message>
        <source>The speed of the boid and the graph here, as a share of the most speed.</source>
        <translation>Das Tempo des Boids und des Diagramms hier, als Anteil des Höchsttempos.</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>JPEG pictures</source>
        <translation>JPEG-Bilder</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4-Video</translation>
    </message>
    <message>
        <source>WebM video</source>
        <translation>WebM-Video</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>Animiertes GIF</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the preset is called, here and on the command line.</source>
        <translation>Wie die Vorlage heißt, hier und in der Befehlszeile.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Where the pictures go. It is made if it does not exist.</source>
        <translation>Wohin die Bilder kommen. Ein fehlender Ordner wird angelegt.</translation>
    </message>
    <message>
        <source>The file name. For pictures, a run of # stands for the frame number, padded with zeros.</source>
        <translation>Der Dateiname. Bei Bildern steht eine Folge von # für die Framenummer, mit Nullen aufgefüllt.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The width of the pictures, whatever the window&apos;s size.</source>
        <translation>Die Breite der Bilder, unabhängig von der Fenstergröße.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The height of the pictures, whatever the window&apos;s size.</source>
        <translation>Die Höhe der Bilder, unabhängig von der Fenstergröße.</translation>
    </message>
    <message>
        <source>Pictures for each second of the scene.</source>
        <translation>Bilder pro Sekunde der Szene.</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Overlays</translation>
    </message>
    <message>
        <source>Record the grid, the axes, paths, ghosts and guides too.</source>
        <translation>Auch Raster, Achsen, Pfade, Geisterbilder und Hilfslinien aufnehmen.</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparent</translation>
    </message>
    <message>
        <source>Leave out the sky and the ground. Only PNG can.</source>
        <translation>Himmel und Boden weglassen. Das kann nur PNG.</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>Framenummer</translation>
    </message>
    <message>
        <source>Burn the frame number into the picture.</source>
        <translation>Die Framenummer ins Bild einbrennen.</translation>
    </message>
    <message>
        <source>Skip existing</source>
        <translation>Nur fehlende</translation>
    </message>
    <message>
        <source>Keep the files that are there already, to resume a recording.</source>
        <translation>Vorhandene Dateien behalten, um eine Aufnahme fortzusetzen.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>The frame under the playhead, counted from 0.</source>
        <translation>Der Frame am Abspielkopf, gezählt ab 0.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>The first frame that playback loops over.</source>
        <translation>Der erste Frame der Wiedergabeschleife.</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>The last frame that playback loops over.</source>
        <translation>Der letzte Frame der Wiedergabeschleife.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast playback runs, from 0.1 to 4 times real time.</source>
        <translation>Wie schnell die Wiedergabe läuft, vom 0,1- bis zum 4-Fachen der Echtzeit.</translation>
    </message>
    <message>
        <source>2 takes twice as long, and 0.5 half as long. The first selected key stays.</source>
        <translation>2 dauert doppelt so lange, 0,5 halb so lange. Der erste ausgewählte Key bleibt stehen.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Deutsch (model-translated)</source>
        <translation>Deutsch (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>Français (model-translated)</source>
        <translation>Français (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>Default tweener</source>
        <translation>Standard-Tweener</translation>
    </message>
    <message>
        <source>How the keys of a new swarm are joined.</source>
        <translation>Wie die Keys eines neuen Schwarms verbunden werden.</translation>
    </message>
    <message>
        <source>Autosave every</source>
        <translation>Sichern alle</translation>
    </message>
    <message>
        <source>How often unsaved changes are copied for recovery; 0 is never.</source>
        <translation>Wie oft ungespeicherte Änderungen zur Wiederherstellung kopiert werden; 0 heißt nie.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>The colours of the window.</source>
        <translation>Die Farben des Fensters.</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Dunkles Design</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Helles Design</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language of the window, and its decimal sign.</source>
        <translation>Die Sprache des Fensters und sein Dezimalzeichen.</translation>
    </message>
    <message>
        <source>Change a scene step by step, as the editor would.</source>
        <translation>Eine Szene Schritt für Schritt ändern, wie es der Editor täte.</translation>
    </message>
    <message>
        <source>Print the kinds of object, or one kind&apos;s keys with units, ranges and defaults.</source>
        <translation>Die Objektarten ausgeben, oder die Schlüssel einer Art mit Einheiten, Bereichen und Vorgaben.</translation>
    </message>
    <message>
        <source>Add what the Add menu offers, by kind, shape or swarm preset.</source>
        <translation>Hinzufügen, was das Menü „Hinzufügen“ bietet, nach Art, Form oder Schwarmvorlage.</translation>
    </message>
    <message>
        <source>Set a value, as typing it would. NAME is Object, Object/joint or Scene.</source>
        <translation>Einen Wert setzen, als würde er eingetippt. NAME ist Objekt, Objekt/Gelenk oder Scene.</translation>
    </message>
    <message>
        <source>Set a key.</source>
        <translation>Einen Key setzen.</translation>
    </message>
    <message>
        <source>Cut to a camera.</source>
        <translation>Auf eine Kamera schneiden.</translation>
    </message>
    <message>
        <source>Delete an object, with its children.</source>
        <translation>Ein Objekt samt seinen Kindern löschen.</translation>
    </message>
    <message>
        <source>Put objects under a new group.</source>
        <translation>Objekte unter eine neue Gruppe stellen.</translation>
    </message>
    <message>
        <source>Delete an object, and leave its children where they stand.</source>
        <translation>Ein Objekt löschen und seine Kinder stehen lassen, wo sie sind.</translation>
    </message>
    <message>
        <source>Have an object, a joint or a boid carry it from frame A to B.</source>
        <translation>Es von Frame A bis B von einem Objekt, Gelenk oder Boid tragen lassen.</translation>
    </message>
    <message>
        <source>Move the playhead, which starts on 0, for the steps that follow.</source>
        <translation>Den Abspielkopf, der bei 0 beginnt, für die folgenden Schritte versetzen.</translation>
    </message>
    <message>
        <source>Attachments</source>
        <translation>Anheftungen</translation>
    </message>
    <message>
        <source>Empty &amp;Group</source>
        <translation>Leere &amp;Gruppe</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Where the object stands, from its parent or else in the scene. Y is up.</source>
        <translation>Wo das Objekt steht, vom Elternobjekt aus oder sonst in der Szene. Y ist oben.</translation>
    </message>
    <message>
        <source>Attach to</source>
        <translation>Anheften an</translation>
    </message>
    <message>
        <source>The object, joint or boid that carries it meanwhile.</source>
        <translation>Das Objekt, das Gelenk oder der Boid, der es so lange trägt.</translation>
    </message>
    <message>
        <source>When it is picked up.</source>
        <translation>Wann es aufgenommen wird.</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>When it is put down.</source>
        <translation>Wann es abgelegt wird.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Elternobjekt</translation>
    </message>
    <message>
        <source>The object, joint or boid that it moves with. Choosing another leaves it where it stands.</source>
        <translation>Das Objekt, das Gelenk oder der Boid, mit dem es sich bewegt. Bei einem Wechsel bleibt es, wo es steht.</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Whether it is shown, with its children.</source>
        <translation>Ob es samt seinen Kindern gezeigt wird.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Neither it nor its children can be changed, or picked in the viewport.</source>
        <translation>Weder es noch seine Kinder lassen sich ändern oder in der Ansicht auswählen.</translation>
    </message>
    <message>
        <source>The times for which something else than its parent carries it.</source>
        <translation>Die Zeiten, in denen etwas anderes als sein Elternobjekt es trägt.</translation>
    </message>
    <message>
        <source>Have one character play takes in turn, joined on their feet.</source>
        <translation>Eine Figur Takes nacheinander spielen lassen, an den Füßen verbunden.</translation>
    </message>
    <message>
        <source>Add a clip or a file as a strip, on the character&apos;s active layer.</source>
        <translation>Einen Clip oder eine Datei als Streifen auf der aktiven Ebene der Figur hinzufügen.</translation>
    </message>
    <message>
        <source>Make a layer the active one, adding it if it is new. No LAYER means the base.</source>
        <translation>Eine Ebene aktiv machen und anlegen, falls sie neu ist. Ohne LAYER ist die Basis gemeint.</translation>
    </message>
    <message>
        <source>Bake all that a character plays into one take.</source>
        <translation>Alles, was eine Figur spielt, zu einem Take zusammenrechnen.</translation>
    </message>
    <message>
        <source>What the timeline calls it.</source>
        <translation>Der Name in der Zeitleiste.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>An additive layer adds to the pose beneath it, and an override layer replaces it.</source>
        <translation>Eine additive Ebene kommt zur Pose darunter hinzu, eine ersetzende tritt an ihre Stelle.</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Additiv</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Ersetzend</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>How much of the layer plays.</source>
        <translation>Wie stark die Ebene wirkt.</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Gelenke</translation>
    </message>
    <message>
        <source>The joints that it moves. Chosen joints are those that were selected then, and all below them.</source>
        <translation>Die Gelenke, die sie bewegt. Gewählte Gelenke sind die damals ausgewählten und alle darunter.</translation>
    </message>
    <message>
        <source>Whole body</source>
        <translation>Ganzer Körper</translation>
    </message>
    <message>
        <source>Upper body</source>
        <translation>Oberkörper</translation>
    </message>
    <message>
        <source>Lower body</source>
        <translation>Unterkörper</translation>
    </message>
    <message>
        <source>Left arm</source>
        <translation>Linker Arm</translation>
    </message>
    <message>
        <source>Right arm</source>
        <translation>Rechter Arm</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Chosen joints</source>
        <translation>Gewählte Gelenke</translation>
    </message>
    <message>
        <source>A new key on an additive layer gets a zero key this long before and after it. At 0, it holds.</source>
        <translation>Ein neuer Key auf einer additiven Ebene bekommt so lange davor und danach einen Null-Key. Bei 0 bleibt er bestehen.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>It does not play.</source>
        <translation>Sie wird nicht gespielt.</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Only the layers with this on play, over the base.</source>
        <translation>Über der Basis spielen nur die Ebenen, bei denen dies an ist.</translation>
    </message>
    <message>
        <source>When the strip begins in the scene.</source>
        <translation>Wann der Streifen in der Szene beginnt.</translation>
    </message>
    <message>
        <source>How long it lasts. Past the clip&apos;s end, it loops the clip&apos;s best cycle.</source>
        <translation>Wie lange er dauert. Über das Ende des Clips hinaus wiederholt er dessen besten Zyklus.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>The second of the clip at which it begins. Typing one turns Match frames off.</source>
        <translation>Die Sekunde des Clips, bei der er beginnt. Eine Eingabe schaltet „Frames abgleichen“ aus.</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>How far Marey has moved that second to match the feet.</source>
        <translation>Wie weit Marey diese Sekunde verschoben hat, damit die Füße passen.</translation>
    </message>
    <message>
        <source>2 plays the same frames in half the time.</source>
        <translation>2 spielt dieselben Frames in der halben Zeit.</translation>
    </message>
    <message>
        <source>Play backwards.</source>
        <translation>Rückwärts abspielen.</translation>
    </message>
    <message>
        <source>Swap left and right.</source>
        <translation>Links und rechts tauschen.</translation>
    </message>
    <message>
        <source>Toward which ends it repeats the clip&apos;s best cycle. Otherwise it holds the pose beyond the clip.</source>
        <translation>Zu welchen Enden hin er den besten Zyklus des Clips wiederholt. Sonst hält er jenseits des Clips die Pose.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Am Anfang</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>At both ends</source>
        <translation>An beiden Enden</translation>
    </message>
    <message>
        <source>Time curve</source>
        <translation>Zeitkurve</translation>
    </message>
    <message>
        <source>Click to add a point, drag it up to hurry and down to linger, and double-click to remove it.</source>
        <translation>Ein Klick setzt einen Punkt; nach oben gezogen eilt die Zeit, nach unten zögert sie; ein Doppelklick entfernt ihn.</translation>
    </message>
    <message>
        <source>Match frames</source>
        <translation>Frames abgleichen</translation>
    </message>
    <message>
        <source>Marey chooses the frames at which it goes on in step with the strip before.</source>
        <translation>Marey wählt die Frames, bei denen er im Tritt an den Streifen davor anschließt.</translation>
    </message>
    <message>
        <source>How long it overlaps the strip before. Type 0 to let Marey choose.</source>
        <translation>Wie lange er den Streifen davor überlappt. Bei 0 wählt Marey.</translation>
    </message>
    <message>
        <source>Line up on</source>
        <translation>Ausrichten an</translation>
    </message>
    <message>
        <source>What is in the same place in both strips during the cross-fade.</source>
        <translation>Was während der Überblendung in beiden Streifen am selben Ort ist.</translation>
    </message>
    <message>
        <source>Planted foot</source>
        <translation>Standfuß</translation>
    </message>
    <message>
        <source>Left foot</source>
        <translation>Linker Fuß</translation>
    </message>
    <message>
        <source>Right foot</source>
        <translation>Rechter Fuß</translation>
    </message>
    <message>
        <source>Hips</source>
        <translation>Hüfte</translation>
    </message>
    <message>
        <source>Ease speed</source>
        <translation>Tempo angleichen</translation>
    </message>
    <message>
        <source>The hips go smoothly from one strip&apos;s speed to the other&apos;s.</source>
        <translation>Die Hüfte geht weich vom Tempo des einen Streifens zu dem des anderen über.</translation>
    </message>
    <message>
        <source>Hold feet</source>
        <translation>Füße halten</translation>
    </message>
    <message>
        <source>Planted feet stay put through the cross-fade.</source>
        <translation>Aufgesetzte Füße bleiben während der Überblendung stehen.</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>It stays in its place, whatever happens to the strips before it.</source>
        <translation>Er bleibt an seinem Ort, was auch mit den Streifen davor geschieht.</translation>
    </message>
    <message>
        <source>Pinned moment</source>
        <translation>Angehefteter Moment</translation>
    </message>
    <message>
        <source>The second of the clip that the pin holds.</source>
        <translation>Die Sekunde des Clips, die die Nadel festhält.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Nadel</translation>
    </message>
    <message>
        <source>The floor below the hips at the pinned moment, from the character&apos;s own position.</source>
        <translation>Der Boden unter der Hüfte im angehefteten Moment, von der Position der Figur aus.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Where the hips face at the pinned moment.</source>
        <translation>Wohin die Hüfte im angehefteten Moment zeigt.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>The second of the clip that would play without the curve.</source>
        <translation>Die Sekunde des Clips, die ohne die Kurve spielen würde.</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Zeigt</translation>
    </message>
    <message>
        <source>The second of the clip that plays instead.</source>
        <translation>Die Sekunde des Clips, die stattdessen spielt.</translation>
    </message>
    <message>
        <source>How long the two takes overlap. At 0, Marey chooses.</source>
        <translation>Wie lange sich die beiden Takes überlappen. Bei 0 wählt Marey.</translation>
    </message>
    <message>
        <source>Strips</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>What it does after its take or its last strip, until the scene ends.</source>
        <translation>Was sie nach ihrem Take oder ihrem letzten Streifen bis zum Ende der Szene tut.</translation>
    </message>
    <message>
        <source>Hold the pose</source>
        <translation>Pose halten</translation>
    </message>
    <message>
        <source>Keep feet planted</source>
        <translation>Füße am Boden halten</translation>
    </message>
    <message>
        <source>A planted foot stays where it landed in the scene, whatever layers, keys and parents do.</source>
        <translation>Ein aufgesetzter Fuß bleibt, wo er in der Szene gelandet ist, was auch Ebenen, Keys und Eltern tun.</translation>
    </message>
    <message>
        <source>Cut short</source>
        <translation>Gekürzt</translation>
    </message>
    <message>
        <source>How much Marey has taken off its end to match the feet.</source>
        <translation>Wie viel Marey von seinem Ende genommen hat, damit die Füße passen.</translation>
    </message>
    <message>
        <source>Give a character the skeleton and the skin of a file&apos;s. It plays on as before.</source>
        <translation>Einer Figur Skelett und Haut aus einer Datei geben. Sie spielt weiter wie zuvor.</translation>
    </message>
    <message>
        <source>Say which joint is a body part, such as left-knee. Several pairs may follow NAME, with commas.</source>
        <translation>Angeben, welches Gelenk ein Körperteil wie left-knee ist. Auf NAME dürfen mehrere Paare folgen, mit Kommas.</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>Zentriert</translation>
    </message>
    <message>
        <source>An imported model stands with its middle on the position, and not with its own origin.</source>
        <translation>Ein importiertes Modell steht mit seiner Mitte auf der Position, nicht mit seinem eigenen Ursprung.</translation>
    </message>
    <message>
        <source>Wears</source>
        <translation>Trägt</translation>
    </message>
    <message>
        <source>The character whose skin the walkers wear; with Nothing, that of the walk, or a mannequin.</source>
        <translation>Die Figur, deren Haut die Gehenden tragen; bei Nichts die des Gangs oder eine Puppe.</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Brust</translation>
    </message>
    <message>
        <source>Left collar</source>
        <translation>Linkes Schlüsselbein</translation>
    </message>
    <message>
        <source>Left shoulder</source>
        <translation>Linke Schulter</translation>
    </message>
    <message>
        <source>Left elbow</source>
        <translation>Linker Ellbogen</translation>
    </message>
    <message>
        <source>Left wrist</source>
        <translation>Linkes Handgelenk</translation>
    </message>
    <message>
        <source>Left hip</source>
        <translation>Linke Hüfte</translation>
    </message>
    <message>
        <source>Left knee</source>
        <translation>Linkes Knie</translation>
    </message>
    <message>
        <source>Left ankle</source>
        <translation>Linker Knöchel</translation>
    </message>
    <message>
        <source>Right collar</source>
        <translation>Rechtes Schlüsselbein</translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translation>Rechte Schulter</translation>
    </message>
    <message>
        <source>Right elbow</source>
        <translation>Rechter Ellbogen</translation>
    </message>
    <message>
        <source>Right wrist</source>
        <translation>Rechtes Handgelenk</translation>
    </message>
    <message>
        <source>Right hip</source>
        <translation>Rechte Hüfte</translation>
    </message>
    <message>
        <source>Right knee</source>
        <translation>Rechtes Knie</translation>
    </message>
    <message>
        <source>Right ankle</source>
        <translation>Rechter Knöchel</translation>
    </message>
    <message>
        <source>Rest frame</source>
        <translation>Ruhe-Frame</translation>
    </message>
    <message>
        <source>Begin with one more frame, at rest, as Second Life wants.</source>
        <translation>Mit einem weiteren Frame in Ruhepose beginnen, wie Second Life es verlangt.</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Play stepped and curved keys as the file says. Otherwise straight lines join them, as in Blender.</source>
        <translation>Gestufte und gekrümmte Keys so spielen, wie die Datei es sagt. Sonst verbinden Geraden sie, wie in Blender.</translation>
    </message>
    <message>
        <source>Add root OFFSET</source>
        <translation>OFFSET der Wurzel addieren</translation>
    </message>
    <message>
        <source>For a file whose root positions count from its OFFSET, so that the figure is otherwise under the floor.</source>
        <translation>Für eine Datei, deren Wurzelpositionen ab dem OFFSET zählen, sodass die Figur sonst unter dem Boden ist.</translation>
    </message>
    <message>
        <source>Have one character walk a route.</source>
        <translation>Eine Figur eine Route gehen lassen.</translation>
    </message>
    <message>
        <source>Have an object follow the route in a CSV file, or a character walk it from the playhead on.</source>
        <translation>Ein Objekt der Route aus einer CSV-Datei folgen oder eine Figur sie ab dem Abspielkopf gehen lassen.</translation>
    </message>
    <message>
        <source>Tie the end</source>
        <translation>Ende anbinden</translation>
    </message>
    <message>
        <source>If a strip after it is pinned, it ends where that needs it: in its place, facing its way, and on its foot.</source>
        <translation>Ist ein Streifen danach angeheftet, endet sie, wo dieser es braucht: an seinem Ort, in seiner Richtung und auf seinem Fuß.</translation>
    </message>
    <message>
        <source>How long it lasts. More or less time changes the steps, and never the ends.</source>
        <translation>Wie lange sie dauert. Mehr oder weniger Zeit ändert die Schritte, aber nie die Enden.</translation>
    </message>
    <message>
        <source>The frame on which it is reached. Typing one makes it timed.</source>
        <translation>Der Frame, in dem er erreicht wird. Eine Eingabe legt seine Zeit fest.</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Ankünfte</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Wartezeiten</translation>
    </message>
    <message>
        <source>Where the route passes. Y is up.</source>
        <translation>Wo die Route verläuft. Y zeigt nach oben.</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>The route turns sharply here, and not in a curve.</source>
        <translation>Die Route biegt hier scharf ab, nicht in einer Kurve.</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Feste Zeit</translation>
    </message>
    <message>
        <source>It is reached at its time, whatever else changes.</source>
        <translation>Er wird zu seiner Zeit erreicht, was auch immer sich sonst ändert.</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Ankunft</translation>
    </message>
    <message>
        <source>When it is reached, from the route&apos;s start.</source>
        <translation>Wann er erreicht wird, ab dem Beginn der Route.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>How long the stay there lasts.</source>
        <translation>Wie lange der Aufenthalt dort dauert.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>The points that it goes through.</source>
        <translation>Die Punkte, durch die sie führt.</translation>
    </message>
    <message>
        <source>How fast it goes after the last timed point.</source>
        <translation>Das Tempo nach dem letzten Punkt mit fester Zeit.</translation>
    </message>
    <message>
        <source>Start at rest</source>
        <translation>Aus dem Stand</translation>
    </message>
    <message>
        <source>Otherwise it is under way from the first frame.</source>
        <translation>Sonst ist es vom ersten Frame an unterwegs.</translation>
    </message>
    <message>
        <source>End at rest</source>
        <translation>Im Stand enden</translation>
    </message>
    <message>
        <source>Otherwise it is under way until the last frame.</source>
        <translation>Sonst ist es bis zum letzten Frame unterwegs.</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>Blicken auf</translation>
    </message>
    <message>
        <source>Left hand on</source>
        <translation>Linke Hand an</translation>
    </message>
    <message>
        <source>Right hand on</source>
        <translation>Rechte Hand an</translation>
    </message>
    <message>
        <source>Left foot on</source>
        <translation>Linker Fuß an</translation>
    </message>
    <message>
        <source>Right foot on</source>
        <translation>Rechter Fuß an</translation>
    </message>
    <message>
        <source>Look weight</source>
        <translation>Gewicht Blick</translation>
    </message>
    <message>
        <source>Left hand weight</source>
        <translation>Gewicht linke Hand</translation>
    </message>
    <message>
        <source>Right hand weight</source>
        <translation>Gewicht rechte Hand</translation>
    </message>
    <message>
        <source>Left foot weight</source>
        <translation>Gewicht linker Fuß</translation>
    </message>
    <message>
        <source>Right foot weight</source>
        <translation>Gewicht rechter Fuß</translation>
    </message>
    <message>
        <source>The object or joint toward which it turns its eyes, head, neck and chest.</source>
        <translation>Das Objekt oder Gelenk, dem sie Augen, Kopf, Hals und Brust zuwendet.</translation>
    </message>
    <message>
        <source>The object or joint on which it holds that wrist or ankle.</source>
        <translation>Das Objekt oder Gelenk, an dem sie dieses Hand- oder Fußgelenk hält.</translation>
    </message>
    <message>
        <source>How far it goes toward that. Key it to begin and to end.</source>
        <translation>Wie weit sie dem folgt. Keys darauf bestimmen Anfang und Ende.</translation>
    </message>
    <message>
        <source>Tilt with it</source>
        <translation>Mitneigen</translation>
    </message>
    <message>
        <source>It points up and down as the route climbs and falls.</source>
        <translation>Es zeigt nach oben und unten, wie die Route steigt und fällt.</translation>
    </message>
    <message>
        <source>Say how a key goes on to the next: step, linear, catmull-rom or bezier.</source>
        <translation>Festlegen, wie ein Key zum nächsten übergeht: step, linear, catmull-rom oder bezier.</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>Interpolation</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Go On Straight</source>
        <translation>Gerade fortsetzen</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Repeat with Offset</source>
        <translation>Mit Versatz wiederholen</translation>
    </message>
    <message>
        <source>Sta&amp;irs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Wall with a Doorway</source>
        <translation>Wand mit Türöffnung</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Wackeln</translation>
    </message>
    <message>
        <source>How far it turns at the most, as if held in the hand.</source>
        <translation>Wie weit sie sich höchstens dreht, als würde sie in der Hand gehalten.</translation>
    </message>
    <message>
        <source>Shake frequency</source>
        <translation>Wackelfrequenz</translation>
    </message>
    <message>
        <source>How often the shake changes its way.</source>
        <translation>Wie oft das Wackeln seine Richtung ändert.</translation>
    </message>
    <message>
        <source>Shake seed</source>
        <translation>Wackel-Startwert</translation>
    </message>
    <message>
        <source>Another number gives another shake of the same kind.</source>
        <translation>Eine andere Zahl ergibt ein anderes Wackeln derselben Art.</translation>
    </message>
    <message>
        <source>The opening keeps its size when the wall changes, as far as it fits.</source>
        <translation>Die Öffnung behält ihre Größe, wenn sich die Wand ändert, soweit sie hineinpasst.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Doorway</source>
        <translation>Türöffnung</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>At 0, there are as many as make each about 17 cm high.</source>
        <translation>Bei 0 sind es so viele, dass jede etwa 17 cm hoch ist.</translation>
    </message>
    <message>
        <source>Door width</source>
        <translation>Türbreite</translation>
    </message>
    <message>
        <source>Door height</source>
        <translation>Türhöhe</translation>
    </message>
    <message>
        <source>Keep the rate</source>
        <translation>Rate beibehalten</translation>
    </message>
    <message>
        <source>An import leaves it alone. Typing it turns this on.</source>
        <translation>Ein Import ändert sie nicht. Eine Eingabe schaltet dies ein.</translation>
    </message>
    <message>
        <source>Keep the length</source>
        <translation>Länge beibehalten</translation>
    </message>
    <message>
        <source>First of the take</source>
        <translation>Erster des Takes</translation>
    </message>
    <message>
        <source>Last of the take</source>
        <translation>Letzter des Takes</translation>
    </message>
    <message>
        <source>The same frame, counted from the take&apos;s start at its own rate.</source>
        <translation>Derselbe Frame, gezählt ab dem Beginn des Takes in dessen eigener Rate.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Walk with</source>
        <translation>Gehen mit</translation>
    </message>
    <message>
        <source>Strip</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>Join with the strip before</source>
        <translation>Übergang vom Streifen davor</translation>
    </message>
    <message>
        <source>In time</source>
        <translation>In der Zeit</translation>
    </message>
    <message>
        <source>In value</source>
        <translation>Im Wert</translation>
    </message>
    <message>
        <source>2 swings twice as far about each curve&apos;s middle, and −1 turns it over.</source>
        <translation>2 schwingt doppelt so weit um die Mitte jeder Kurve, und −1 kehrt sie um.</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>Which buttons turn, slide and zoom the view. As in Blender or Maya, a plain drag selects.</source>
        <translation>Welche Tasten die Ansicht drehen, verschieben und zoomen. Wie in Blender oder Maya wählt einfaches Ziehen aus.</translation>
    </message>
    <message>
        <source>Navigation lock</source>
        <translation>Navigationssperre</translation>
    </message>
    <message>
        <source>Navigating leaves this camera, and does not move it.</source>
        <translation>Navigieren verlässt diese Kamera und bewegt sie nicht.</translation>
    </message>
    <message>
        <source>Thirds</source>
        <translation>Drittel</translation>
    </message>
    <message>
        <source>Divide a camera&apos;s view into thirds.</source>
        <translation>Das Bild einer Kamera in Drittel teilen.</translation>
    </message>
    <message>
        <source>Safe areas</source>
        <translation>Sichere Bereiche</translation>
    </message>
    <message>
        <source>Outline where action and titles are safe in a camera&apos;s view.</source>
        <translation>Im Bild einer Kamera umranden, wo Handlung und Titel sicher sind.</translation>
    </message>
    <message>
        <source>Aspect mask</source>
        <translation>Formatmaske</translation>
    </message>
    <message>
        <source>Mask a camera&apos;s view to this width for a height of 1. With 0, there is no mask.</source>
        <translation>Das Bild einer Kamera auf diese Breite bei einer Höhe von 1 abdecken. Bei 0 gibt es keine Maske.</translation>
    </message>
    <message>
        <source>The same seed gives the same flight.</source>
        <translation>Derselbe Seed ergibt denselben Flug.</translation>
    </message>
    <message>
        <source>A boid that sees more heeds a sample of this many.</source>
        <translation>Sieht ein Boid mehr, beachtet er eine Stichprobe dieser Größe.</translation>
    </message>
    <message>
        <source>This boid</source>
        <translation>Dieser Boid</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Sink</source>
        <translation>Senke</translation>
    </message>
    <message>
        <source>Pigeon</source>
        <translation>Taube</translation>
    </message>
    <message>
        <source>Further skins</source>
        <translation>Weitere Skins</translation>
    </message>
    <message>
        <source>Each walker wears one of these, or the first.</source>
        <translation>Jeder Fußgänger trägt einen von diesen oder den ersten.</translation>
    </message>
    <message>
        <source>Further takes</source>
        <translation>Weitere Takes</translation>
    </message>
    <message>
        <source>Each walker keeps to one of those that there are for its state and its pace.</source>
        <translation>Jeder Fußgänger bleibt bei einem der Takes, die es für seinen Zustand und sein Tempo gibt.</translation>
    </message>
    <message>
        <source>What the walkers turn their heads to.</source>
        <translation>Wohin die Fußgänger den Kopf wenden.</translation>
    </message>
    <message>
        <source>Plant feet</source>
        <translation>Füße festsetzen</translation>
    </message>
    <message>
        <source>Each foot is held in a footprint. Otherwise the plain cycles play, with no further takes, gestures or looking.</source>
        <translation>Jeder Fuß wird in einem Fußabdruck gehalten. Sonst laufen die bloßen Zyklen, ohne weitere Takes, Gesten oder Blicke.</translation>
    </message>
    <message>
        <source>Show states</source>
        <translation>Zustände zeigen</translation>
    </message>
    <message>
        <source>In the viewport, each boid has the colour of its state.</source>
        <translation>In der Ansicht hat jeder Boid die Farbe seines Zustands.</translation>
    </message>
    <message>
        <source>Show walkable ground</source>
        <translation>Begehbaren Boden zeigen</translation>
    </message>
    <message>
        <source>The viewport shows where solid bodies can stand.</source>
        <translation>Die Ansicht zeigt, wo feste Körper stehen können.</translation>
    </message>
    <message>
        <source>Single boids</source>
        <translation>Einzelne Boids</translation>
    </message>
    <message>
        <source>What has been changed of single boids.</source>
        <translation>Was an einzelnen Boids geändert wurde.</translation>
    </message>
    <message>
        <source>The character whose skin some of the walkers wear.</source>
        <translation>Die Figur, deren Skin manche Fußgänger tragen.</translation>
    </message>
    <message>
        <source>The character whose take is played.</source>
        <translation>Die Figur, deren Take gespielt wird.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Whether it is played while they stand, walk or run.</source>
        <translation>Ob er im Stehen, Gehen oder Rennen gespielt wird.</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stehen</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>The name of the state in which it holds. Without one, it holds in all.</source>
        <translation>Der Name des Zustands, in dem es gilt. Ohne Namen gilt es in allen.</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Jeder Zustand</translation>
    </message>
    <message>
        <source>Boid</source>
        <translation>Boid</translation>
    </message>
    <message>
        <source>Its number, counted from 0.</source>
        <translation>Seine Nummer, von 0 an gezählt.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>It is left out of pictures and exports. The others still make room for it.</source>
        <translation>Er fehlt in Bildern und Exporten. Die anderen machen ihm weiterhin Platz.</translation>
    </message>
    <message>
        <source>Own colour</source>
        <translation>Eigene Farbe</translation>
    </message>
    <message>
        <source>It has this colour in place of the swarm&apos;s.</source>
        <translation>Er hat diese Farbe statt der des Schwarms.</translation>
    </message>
    <message>
        <source>The colour of this boid alone.</source>
        <translation>Die Farbe nur dieses Boids.</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>How far it is moved from its path. The others do not notice.</source>
        <translation>Wie weit er von seiner Bahn versetzt ist. Die anderen merken es nicht.</translation>
    </message>
    <message>
        <source>The character that was made of it.</source>
        <translation>Die Figur, die aus ihm gemacht wurde.</translation>
    </message>
    <message>
        <source>Come and go</source>
        <translation>Kommen und gehen</translation>
    </message>
    <message>
        <source>How many boids appear in a second, while there is room and the swarm&apos;s count has any left.</source>
        <translation>Wie viele Boids pro Sekunde erscheinen, solange Platz ist und die Anzahl des Schwarms noch welche übrig hat.</translation>
    </message>
    <message>
        <source>The name of the state that they appear in. Without one, it is the first.</source>
        <translation>Der Name des Zustands, in dem sie erscheinen. Ohne Namen ist es der erste.</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>Der erste</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Boids that enter it go away, until a source brings them back.</source>
        <translation>Boids, die hineingeraten, verschwinden, bis eine Quelle sie zurückbringt.</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Spielt</translation>
    </message>
    <message>
        <source>It fades in and out as a boid lands and takes off.</source>
        <translation>Er wird ein- und ausgeblendet, wenn ein Boid landet und abhebt.</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>Im Flug</translation>
    </message>
    <message>
        <source>Once landed</source>
        <translation>Nach der Landung</translation>
    </message>
    <message>
        <source>Manner</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Gather round the goal; stand about it as they started, or each on the opposite side; or stream along its route.</source>
        <translation>Sich um das Ziel sammeln; darum stehen wie am Anfang oder jeder auf der Gegenseite; oder seiner Route entlangströmen.</translation>
    </message>
    <message>
        <source>Gather round it</source>
        <translation>Darum sammeln</translation>
    </message>
    <message>
        <source>Keep formation</source>
        <translation>Formation halten</translation>
    </message>
    <message>
        <source>Swap sides about it</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Stream along its route</source>
        <translation>Der Route folgen</translation>
    </message>
    <message>
        <source>In this state, the swarm&apos;s own value is multiplied by this.</source>
        <translation>In diesem Zustand wird der Wert des Schwarms hiermit multipliziert.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The object or joint to go to.</source>
        <translation>Das Objekt oder Gelenk, zu dem sie gehen.</translation>
    </message>
    <message>
        <source>Seek the goal</source>
        <translation>Zielstreben</translation>
    </message>
    <message>
        <source>What transitions, clips and motion channels call the state.</source>
        <translation>Wie Übergänge, Clips und Bewegungskanäle den Zustand nennen.</translation>
    </message>
    <message>
        <source>Stands for the state, on the timeline and on the boids.</source>
        <translation>Steht für den Zustand, in der Zeitleiste und auf den Boids.</translation>
    </message>
    <message>
        <source>With Nothing, the swarm&apos;s own goals hold.</source>
        <translation>Mit „Nichts“ gelten die Ziele des Schwarms.</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>Gelandet</translation>
    </message>
    <message>
        <source>Boids that fly come down, at their goal if they have one, and potter about at the most speed.</source>
        <translation>Fliegende Boids landen, an ihrem Ziel, falls sie eines haben, und trippeln mit dem Höchsttempo umher.</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Blickt zu</translation>
    </message>
    <message>
        <source>What walkers turn to while they stand.</source>
        <translation>Wohin sich Fußgänger im Stehen drehen.</translation>
    </message>
    <message>
        <source>Gesture</source>
        <translation>Geste</translation>
    </message>
    <message>
        <source>What walkers do while they stand, unless they have a clip for it. Only those in company talk.</source>
        <translation>Was Fußgänger im Stehen tun, wenn sie keinen Clip dafür haben. Nur wer in Gesellschaft ist, redet.</translation>
    </message>
    <message>
        <source>At ease</source>
        <translation>Entspannt</translation>
    </message>
    <message>
        <source>Talking</source>
        <translation>Reden</translation>
    </message>
    <message>
        <source>Clapping</source>
        <translation>Klatschen</translation>
    </message>
    <message>
        <source>The state that it leads out of. Without one, it leads out of any other.</source>
        <translation>Der Zustand, aus dem er herausführt. Ohne Angabe führt er aus jedem anderen heraus.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>The state that it leads into. Without one, it leads back to the one before.</source>
        <translation>Der Zustand, in den er führt. Ohne Angabe führt er zum vorigen zurück.</translation>
    </message>
    <message>
        <source>The one before</source>
        <translation>Der vorige</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>What sets it off.</source>
        <translation>Was ihn auslöst.</translation>
    </message>
    <message>
        <source>After a time</source>
        <translation>Nach einer Zeit</translation>
    </message>
    <message>
        <source>At a frame</source>
        <translation>Bei einem Frame</translation>
    </message>
    <message>
        <source>On entering a zone</source>
        <translation>Beim Betreten einer Zone</translation>
    </message>
    <message>
        <source>Near an object</source>
        <translation>Nahe einem Objekt</translation>
    </message>
    <message>
        <source>On arriving</source>
        <translation>Bei der Ankunft</translation>
    </message>
    <message>
        <source>When a neighbour has changed</source>
        <translation>Wenn ein Nachbar wechselt</translation>
    </message>
    <message>
        <source>How long a boid has been in the state. If the chance fails, it is tried again as much later.</source>
        <translation>Wie lange ein Boid in dem Zustand war. Trifft die Chance nicht, wird es nach derselben Zeit erneut versucht.</translation>
    </message>
    <message>
        <source>The scene frame on which it happens.</source>
        <translation>Der Frame der Szene, bei dem es geschieht.</translation>
    </message>
    <message>
        <source>The zone to enter, or the object to be near. With Nothing, near means any character or repeller.</source>
        <translation>Die Zone, die zu betreten ist, oder das Objekt in der Nähe. Mit „Nichts“ zählt die Nähe jeder Figur und jedes Repulsors.</translation>
    </message>
    <message>
        <source>How near the object, or the neighbour that has gone into the same state, must be.</source>
        <translation>Wie nah das Objekt sein muss, oder der Nachbar, der in denselben Zustand gewechselt ist.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>The share of boids that answer, each time that it is set off.</source>
        <translation>Der Anteil der Boids, die bei jedem Auslösen reagieren.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzug</translation>
    </message>
    <message>
        <source>Each boid answers after a random time of up to this.</source>
        <translation>Jeder Boid reagiert nach einer zufälligen Zeit bis zu dieser.</translation>
    </message>
    <message>
        <source>The object or joint that the boids go to. They may then leave the swarm&apos;s bounds.</source>
        <translation>Das Objekt oder Gelenk, zu dem die Boids gehen. Sie dürfen dann die Begrenzung des Schwarms verlassen.</translation>
    </message>
    <message>
        <source>Width of a stream</source>
        <translation>Breite des Stroms</translation>
    </message>
    <message>
        <source>Boids that stream along a route keep within this.</source>
        <translation>Boids, die einer Route entlangströmen, bleiben innerhalb dieser Breite.</translation>
    </message>
    <message>
        <source>Further goals</source>
        <translation>Weitere Ziele</translation>
    </message>
    <message>
        <source>They are visited after the first.</source>
        <translation>Sie werden nach dem ersten besucht.</translation>
    </message>
    <message>
        <source>Visit them</source>
        <translation>Besuchen</translation>
    </message>
    <message>
        <source>In which order the goals are visited.</source>
        <translation>In welcher Reihenfolge die Ziele besucht werden.</translation>
    </message>
    <message>
        <source>Once, in turn</source>
        <translation>Einmal, der Reihe nach</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>Immer reihum</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Wait at each</source>
        <translation>Wartezeit je Ziel</translation>
    </message>
    <message>
        <source>How long a boid stays at a goal before it goes on to the next, on average.</source>
        <translation>Wie lange ein Boid im Mittel an einem Ziel bleibt, bevor er zum nächsten geht.</translation>
    </message>
    <message>
        <source>There at the start</source>
        <translation>Zu Beginn da</translation>
    </message>
    <message>
        <source>If the swarm has a source: the share of its count that is there from the start.</source>
        <translation>Wenn der Schwarm eine Quelle hat: der Anteil seiner Anzahl, der von Anfang an da ist.</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Boids start in the first.</source>
        <translation>Boids beginnen im ersten.</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Übergänge</translation>
    </message>
    <message>
        <source>When boids go from one state to another.</source>
        <translation>Wann Boids von einem Zustand in einen anderen wechseln.</translation>
    </message>
    <message>
        <source>Solid bodies</source>
        <translation>Feste Körper</translation>
    </message>
    <message>
        <source>Planar walkers, cars and imported models never overlap, give way, and find their way round the set.</source>
        <translation>Fußgänger, Autos und importierte Modelle in der Ebene überlappen sich nie, weichen aus und finden ihren Weg durch das Set.</translation>
    </message>
    <message>
        <source>Heed every prop</source>
        <translation>Jede Requisite beachten</translation>
    </message>
    <message>
        <source>Solid bodies go round and over every still prop that is shown, and not only the obstacles.</source>
        <translation>Feste Körper gehen um und über jede ruhende, sichtbare Requisite, nicht nur die Hindernisse.</translation>
    </message>
    <message>
        <source>Avoid cameras</source>
        <translation>Kameras meiden</translation>
    </message>
    <message>
        <source>Solid bodies keep clear of cameras, as they do of characters.</source>
        <translation>Feste Körper halten Abstand zu Kameras, wie zu Figuren.</translation>
    </message>
    <message>
        <source>In company</source>
        <translation>In Gesellschaft</translation>
    </message>
    <message>
        <source>The share of walkers that go in twos and threes.</source>
        <translation>Der Anteil der Fußgänger, die zu zweit und zu dritt gehen.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>No boid goes slower, except to land and take off, or on the ground to give way.</source>
        <translation>Kein Boid ist langsamer, außer zum Landen und Abheben oder um am Boden auszuweichen.</translation>
    </message>
    <message>
        <source>How much the goal counts beside the other rules. 1 is nominal, and with 0 there is none.</source>
        <translation>Wie viel das Ziel neben den anderen Regeln zählt. 1 ist der Nennwert, und mit 0 gibt es keines.</translation>
    </message>
    <message>
        <source>Sun height</source>
        <translation>Sonnenhöhe</translation>
    </message>
    <message>
        <source>Degrees above the horizon. The sky follows it, down into the night. Its keys are those of the rotation.</source>
        <translation>Grad über dem Horizont. Der Himmel folgt ihr bis in die Nacht. Ihre Keys sind die der Drehung.</translation>
    </message>
    <message>
        <source>Sun heading</source>
        <translation>Sonnenrichtung</translation>
    </message>
    <message>
        <source>Where it stands: at 0° toward +Z, and at 90° toward +X.</source>
        <translation>Wo sie steht: bei 0° in Richtung +Z, bei 90° in Richtung +X.</translation>
    </message>
    <message>
        <source>F-stop</source>
        <translation>Blendenzahl</translation>
    </message>
    <message>
        <source>A lower one blurs more of what is out of focus, at Best. At 0, all is sharp.</source>
        <translation>Eine kleinere macht bei „Beste“ unschärfer, was nicht im Fokus liegt. Bei 0 ist alles scharf.</translation>
    </message>
    <message>
        <source>Focus distance</source>
        <translation>Fokusabstand</translation>
    </message>
    <message>
        <source>How far ahead things are sharp, unless it focuses on something.</source>
        <translation>In welcher Entfernung es scharf ist, sofern sie nicht auf etwas fokussiert.</translation>
    </message>
    <message>
        <source>Focus on</source>
        <translation>Fokus auf</translation>
    </message>
    <message>
        <source>What stays sharp. A character stands for its head.</source>
        <translation>Was scharf bleibt. Eine Figur steht für ihren Kopf.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>How it is drawn and recorded. The usual look is its skin, or a body if it has none.</source>
        <translation>Wie sie gezeichnet und aufgenommen wird. Üblich ist ihre Haut oder, wenn sie keine hat, ein Körper.</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Üblich</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>Capsules</source>
        <translation>Kapseln</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Own skin</source>
        <translation>Eigene Haut</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Statur</translation>
    </message>
    <message>
        <source>The shape of its body. Its height and its limbs come from its bones.</source>
        <translation>Die Form ihres Körpers. Größe und Glieder kommen von ihren Knochen.</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Slim</source>
        <translation>Schlank</translation>
    </message>
    <message>
        <source>Broad</source>
        <translation>Breit</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>Kurvig</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Sky light</source>
        <translation>Himmelslicht</translation>
    </message>
    <message>
        <source>How strongly the sky and the ground light what the sun does not reach.</source>
        <translation>Wie stark Himmel und Boden beleuchten, was die Sonne nicht erreicht.</translation>
    </message>
    <message>
        <source>Haze</source>
        <translation>Dunst</translation>
    </message>
    <message>
        <source>The share of a colour that the air hides over 100 m.</source>
        <translation>Der Anteil einer Farbe, den die Luft auf 100 m verbirgt.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Draw an endless ground, which takes shadows.</source>
        <translation>Einen endlosen Boden zeichnen, auf den Schatten fallen.</translation>
    </message>
    <message>
        <source>Ground colour</source>
        <translation>Bodenfarbe</translation>
    </message>
    <message>
        <source>The colour of the ground, which also tints the light from below.</source>
        <translation>Die Farbe des Bodens, die auch das Licht von unten tönt.</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Verdeckung</translation>
    </message>
    <message>
        <source>How much corners and contacts darken. Draft leaves it out.</source>
        <translation>Wie stark Ecken und Berührungen abdunkeln. „Entwurf“ lässt das weg.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Each stop doubles the light.</source>
        <translation>Jede Stufe verdoppelt das Licht.</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>Konturen</translation>
    </message>
    <message>
        <source>Draw a line along edges, as in a storyboard.</source>
        <translation>Kanten mit einer Linie nachziehen, wie in einem Storyboard.</translation>
    </message>
    <message>
        <source>Outline width</source>
        <translation>Konturbreite</translation>
    </message>
    <message>
        <source>For a picture that is 720 pixels high. It grows with the picture.</source>
        <translation>Für ein Bild von 720 Pixeln Höhe. Sie wächst mit dem Bild.</translation>
    </message>
    <message>
        <source>Shutter</source>
        <translation>Verschluss</translation>
    </message>
    <message>
        <source>How long it is open, for motion blur at Best. 360° is a whole frame.</source>
        <translation>Wie lange er offen ist, für Bewegungsunschärfe bei „Beste“. 360° ist ein ganzer Frame.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>The first directional light, which is the sun, and spot lights can cast them.</source>
        <translation>Das erste gerichtete Licht, also die Sonne, und Spots können sie werfen.</translation>
    </message>
    <message>
        <source>Sun size</source>
        <translation>Sonnengröße</translation>
    </message>
    <message>
        <source>The angle across it. A larger one gives softer shadows at Best.</source>
        <translation>Ihr Winkeldurchmesser. Ein größerer gibt bei „Beste“ weichere Schatten.</translation>
    </message>
    <message>
        <source>Lamp size</source>
        <translation>Lampengröße</translation>
    </message>
    <message>
        <source>The distance across it. A larger one gives softer shadows at Best.</source>
        <translation>Ihr Durchmesser. Ein größerer gibt bei „Beste“ weichere Schatten.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Below 1, what lies behind it shows through.</source>
        <translation>Unter 1 scheint durch, was dahinter liegt.</translation>
    </message>
    <message>
        <source>Smooth up to</source>
        <translation>Glätten bis</translation>
    </message>
    <message>
        <source>An imported model looks round where its faces bend by less. At 0, it is shaded as its file says.</source>
        <translation>Ein importiertes Modell wirkt rund, wo seine Flächen weniger abknicken. Bei 0 wird es schattiert, wie seine Datei es sagt.</translation>
    </message>
    <message>
        <source>Behind camera</source>
        <translation>Hinter Kamera</translation>
    </message>
    <message>
        <source>Its picture fills the background of this camera, and is not in the scene.</source>
        <translation>Sein Bild füllt den Hintergrund dieser Kamera und steht nicht in der Szene.</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Frames from one moment to the next.</source>
        <translation>Frames von einem Moment zum nächsten.</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Verblassen</translation>
    </message>
    <message>
        <source>How much the first moment has faded in the saved picture. The last is solid.</source>
        <translation>Wie sehr der erste Moment im gespeicherten Bild verblasst ist. Der letzte ist deckend.</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Draft is quickest. Normal adds smooth edges and occlusion, and Best motion blur, depth of field and soft shadows.</source>
        <translation>„Entwurf“ ist am schnellsten. „Normal“ fügt glatte Kanten und Verdeckung hinzu, „Beste“ Bewegungsunschärfe, Schärfentiefe und weiche Schatten.</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>How many draws Best averages. A long blur needs more to be smooth.</source>
        <translation>Wie viele Durchgänge „Beste“ mittelt. Eine lange Unschärfe braucht mehr, um glatt zu sein.</translation>
    </message>
    <message>
        <source>Depth pictures</source>
        <translation>Tiefenbilder</translation>
    </message>
    <message>
        <source>Also write each pixel&apos;s depth in metres, as OpenEXR, into the folder “depth”.</source>
        <translation>Auch die Tiefe jedes Pixels in Metern als OpenEXR in den Ordner „depth“ schreiben.</translation>
    </message>
    <message>
        <source>Object ids</source>
        <translation>Objekt-IDs</translation>
    </message>
    <message>
        <source>Also write pictures with one flat colour for each object, into the folder “ids”.</source>
        <translation>Auch Bilder mit einer einheitlichen Farbe je Objekt in den Ordner „ids“ schreiben.</translation>
    </message>
    <message>
        <source>How well the viewports draw. At Best they refine while paused.</source>
        <translation>Wie gut die Ansichten zeichnen. Bei „Beste“ verfeinern sie in der Pause.</translation>
    </message>
    <message>
        <source>Add a take, a model, a camera or a sound; a project comes in as a group.</source>
        <translation>Eine Aufnahme, ein Modell, eine Kamera oder einen Ton hinzufügen; ein Projekt kommt als Gruppe.</translation>
    </message>
    <message>
        <source>Set a shot&apos;s name, camera, first, last, notes, omitted, or its place in the edit from 0.</source>
        <translation>Name, camera, first, last, notes oder omitted einer Einstellung setzen, oder mit place ihren Platz im Schnitt, ab 0.</translation>
    </message>
    <message>
        <source>Split a shot in two.</source>
        <translation>Eine Einstellung in zwei teilen.</translation>
    </message>
    <message>
        <source>Show a shot&apos;s frames again, from the next camera.</source>
        <translation>Die Frames einer Einstellung noch einmal zeigen, aus der nächsten Kamera.</translation>
    </message>
    <message>
        <source>Put a marker on the timeline.</source>
        <translation>Eine Marke auf die Zeitleiste setzen.</translation>
    </message>
    <message>
        <source>Put a marker on each beat of a sound.</source>
        <translation>Auf jeden Schlag eines Tons eine Marke setzen.</translation>
    </message>
    <message>
        <source>Insert frames, and move all that follows.</source>
        <translation>Frames einfügen und alles Folgende verschieben.</translation>
    </message>
    <message>
        <source>Remove frames, and move all that follows.</source>
        <translation>Frames entfernen und alles Folgende verschieben.</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Shots</translation>
    </message>
    <message>
        <source>In scene frames. Between two cuts&apos; shots, this rolls the cut.</source>
        <translation>In Frames der Szene. Zwischen den Einstellungen zweier Schnitte verschiebt das den Schnitt.</translation>
    </message>
    <message>
        <source>What the shot looks through.</source>
        <translation>Wodurch die Einstellung blickt.</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marken</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Töne</translation>
    </message>
    <message>
        <source>The scene time at which it is first heard.</source>
        <translation>Die Szenenzeit, zu der er zuerst zu hören ist.</translation>
    </message>
    <message>
        <source>Trim start</source>
        <translation>Vorn kürzen</translation>
    </message>
    <message>
        <source>How much of the file is left out at its start.</source>
        <translation>Wie viel von der Datei am Anfang wegfällt.</translation>
    </message>
    <message>
        <source>Trim end</source>
        <translation>Hinten kürzen</translation>
    </message>
    <message>
        <source>How much of the file is left out at its end.</source>
        <translation>Wie viel von der Datei am Ende wegfällt.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Pegel</translation>
    </message>
    <message>
        <source>At 0 it is as loud as its file. 6 less is half as strong.</source>
        <translation>Bei 0 ist er so laut wie seine Datei. 6 weniger ist halb so stark.</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>How long it takes to rise from silence.</source>
        <translation>Wie lange er braucht, um aus der Stille anzuschwellen.</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>How long it takes to fall silent.</source>
        <translation>Wie lange er braucht, um zu verstummen.</translation>
    </message>
    <message>
        <source>Neither play it nor record it.</source>
        <translation>Ihn weder abspielen noch aufnehmen.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>It is burnt in, and names the shot&apos;s movie.</source>
        <translation>Er wird eingebrannt und benennt den Film der Einstellung.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>For the storyboard and the editor.</source>
        <translation>Für das Storyboard und den Schnittraum.</translation>
    </message>
    <message>
        <source>The edit plays shots in this order.</source>
        <translation>Der Schnitt spielt die Einstellungen in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>The edit skips this shot.</source>
        <translation>Der Schnitt überspringt diese Einstellung.</translation>
    </message>
    <message>
        <source>Where it stands in the scene.</source>
        <translation>Wo sie in der Szene steht.</translation>
    </message>
    <message>
        <source>It shows on the timeline.</source>
        <translation>Das erscheint auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>Shot name</source>
        <translation>Name des Shots</translation>
    </message>
    <message>
        <source>Burn the name of the shot into the picture.</source>
        <translation>Den Namen der Einstellung ins Bild brennen.</translation>
    </message>
    <message>
        <source>Camera name</source>
        <translation>Name der Kamera</translation>
    </message>
    <message>
        <source>Burn the name of the camera into the picture.</source>
        <translation>Den Namen der Kamera ins Bild brennen.</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>Burn the focal length into the picture.</source>
        <translation>Die Brennweite ins Bild brennen.</translation>
    </message>
    <message>
        <source>Timecode</source>
        <translation>Timecode</translation>
    </message>
    <message>
        <source>Burn the timecode into the picture.</source>
        <translation>Den Timecode ins Bild brennen.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Burn any text into the picture.</source>
        <translation>Beliebigen Text ins Bild brennen.</translation>
    </message>
    <message>
        <source>Sound as WAV</source>
        <translation>Ton als WAV</translation>
    </message>
    <message>
        <source>Also write the mix as a WAV file.</source>
        <translation>Die Mischung auch als WAV-Datei schreiben.</translation>
    </message>
    <message>
        <source>One for each shot</source>
        <translation>Einer je Shot</translation>
    </message>
    <message>
        <source>Write a movie for each shot of the edit, with an EDL and an OpenTimelineIO file that join them.</source>
        <translation>Für jede Einstellung des Schnitts einen Film schreiben, mit einer EDL und einer OpenTimelineIO-Datei, die sie verbinden.</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>Überhang</translation>
    </message>
    <message>
        <source>Further frames before and after each shot&apos;s movie.</source>
        <translation>Weitere Frames vor und nach dem Film jeder Einstellung.</translation>
    </message>
    <message>
        <source>The first frame that is new, or that goes.</source>
        <translation>Der erste Frame, der neu ist oder wegfällt.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>All that follows moves by so many, unless it is locked.</source>
        <translation>Alles Folgende verschiebt sich um so viele, wenn es nicht gesperrt ist.</translation>
    </message>
    <message>
        <source>One for the scene</source>
        <translation>Einer für die Szene</translation>
    </message>
    <message>
        <source>One for each clip</source>
        <translation>Einer je Clip</translation>
    </message>
    <message>
        <source>USD, text</source>
        <translation>USD, Text</translation>
    </message>
    <message>
        <source>One object</source>
        <translation>Ein Objekt</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Die Auswahl</translation>
    </message>
    <message>
        <source>None: the frames below</source>
        <translation>Keiner: die Bilder unten</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>What to write. An object comes with its children.</source>
        <translation>Was geschrieben wird. Ein Objekt bringt seine Kinder mit.</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Takes</translation>
    </message>
    <message>
        <source>Takes of clips hold one character, as a game engine wants it.</source>
        <translation>Takes aus Clips enthalten eine Figur, wie eine Spiel-Engine es erwartet.</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Shot</translation>
    </message>
    <message>
        <source>Only this shot&apos;s frames, and its camera.</source>
        <translation>Nur die Bilder dieses Shots und seine Kamera.</translation>
    </message>
    <message>
        <source>Add a plane for the ground to a whole scene.</source>
        <translation>Einer ganzen Szene eine Ebene als Boden hinzufügen.</translation>
    </message>
    <message>
        <source>The Gate</source>
        <translation>Das Tor</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>It plays on unbroken through the edit, however the shots are ordered. Otherwise it is cut with them.</source>
        <translation>Er läuft ohne Unterbrechung durch den Schnitt, gleich wie die Shots geordnet sind. Sonst wird er mit ihnen geschnitten.</translation>
    </message>
    <message>
        <source>Imports, strips and routes leave it alone. Typing it turns this on.</source>
        <translation>Importe, Streifen und Routen ändern sie nicht. Eine Eingabe schaltet dies ein.</translation>
    </message>
    <message>
        <source>Multiplies the file&apos;s sizes: 0.01 for one that was made in centimetres and does not say so.</source>
        <translation>Multipliziert die Größen der Datei: 0,01 für eine, die in Zentimetern erstellt wurde und das nicht angibt.</translation>
    </message>
    <message>
        <source>How long it is heard. It sets the trim at the end.</source>
        <translation>Wie lange er zu hören ist. Das bestimmt, wie viel hinten gekürzt wird.</translation>
    </message>
    <message>
        <source>Left hand offset</source>
        <translation>Versatz linke Hand</translation>
    </message>
    <message>
        <source>Right hand offset</source>
        <translation>Versatz rechte Hand</translation>
    </message>
    <message>
        <source>Left foot offset</source>
        <translation>Versatz linker Fuß</translation>
    </message>
    <message>
        <source>Right foot offset</source>
        <translation>Versatz rechter Fuß</translation>
    </message>
    <message>
        <source>Where the wrist or ankle is from that, along its axes.</source>
        <translation>Wo das Hand- oder Fußgelenk davon aus liegt, entlang seiner Achsen.</translation>
    </message>
    <message>
        <source>Audience</source>
        <translation>Publikum</translation>
    </message>
    <message>
        <source>Speed test</source>
        <translation>Tempotest</translation>
    </message>
    <message>
        <source>Cars</source>
        <translation>Autos</translation>
    </message>
    <message>
        <source>Helicopters</source>
        <translation>Hubschrauber</translation>
    </message>
    <message>
        <source>Insects</source>
        <translation>Insekten</translation>
    </message>
    <message>
        <source>Pigeons</source>
        <translation>Tauben</translation>
    </message>
    <message>
        <source>Starlings</source>
        <translation>Stare</translation>
    </message>
    <message>
        <source>Street crowd</source>
        <translation>Passanten</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Tilt-rotor aircraft</source>
        <translation>Kipprotorflugzeuge</translation>
    </message>
    <message>
        <source>Stays with</source>
        <translation>Bleibt bei</translation>
    </message>
    <message>
        <source>Inserting or removing time leaves it on its beat while this sound plays on.</source>
        <translation>Wird Zeit eingefügt oder entfernt, bleibt sie auf ihrem Schlag, solange dieser Ton weiterspielt.</translation>
    </message>
    <message>
        <source>Not converted</source>
        <translation>Nicht umgerechnet</translation>
    </message>
    <message>
        <source>One unit is</source>
        <translation>Eine Einheit ist</translation>
    </message>
    <message>
        <source>Attached</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>Frame</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>The skeleton of an AMC, instead of the one beside it.</source>
        <translation>Das Skelett einer AMC, statt des danebenliegenden.</translation>
    </message>
    <message>
        <source>The rate of the take that is read.</source>
        <translation>Die Rate des gelesenen Takes.</translation>
    </message>
    <message>
        <source>The rotation order of a .chan file: zxy as in Nuke (the default), or xyz as in Blender.</source>
        <translation>Die Rotationsfolge einer .chan-Datei: zxy wie in Nuke (Standard) oder xyz wie in Blender.</translation>
    </message>
    <message>
        <source>Its unit: metres as a number, or m, cm, mm, in or ft.</source>
        <translation>Die Einheit: Meter als Zahl oder m, cm, mm, in oder ft.</translation>
    </message>
    <message>
        <source>Its up axis: y or z, or the name of a convention such as z-up-left.</source>
        <translation>Die Hochachse: y oder z, oder der Name einer Konvention wie z-up-left.</translation>
    </message>
    <message>
        <source>Usage: marey %1 %2 [options]</source>
        <translation>Aufruf: marey %1 %2 [Optionen]</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>„%1“ ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>--%1 must be %2, not “%3”.</source>
        <translation>--%1 muss %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>%1 numbers with “%2” between them</source>
        <translation>eine Folge von %1 Zahlen mit „%2“ dazwischen</translation>
    </message>
    <message>
        <source>whole frames A:B, with 0 ≤ A ≤ B</source>
        <translation>ein Bereich ganzer Frames A:B mit 0 ≤ A ≤ B</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Schreiben auf die Standardausgabe ist nicht möglich.</translation>
    </message>
    <message>
        <source>The scene has no object called “%1”.</source>
        <translation>Die Szene hat kein Objekt namens „%1“.</translation>
    </message>
    <message>
        <source>The present angle, in degrees.</source>
        <translation>Der jetzige Winkel, in Grad.</translation>
    </message>
    <message>
        <source>The present origin.</source>
        <translation>Der jetzige Ursprung.</translation>
    </message>
    <message>
        <source>The new angle.</source>
        <translation>Der neue Winkel.</translation>
    </message>
    <message>
        <source>The start&apos;s angle and origin.</source>
        <translation>Winkel und Ursprung am Start.</translation>
    </message>
    <message>
        <source>The end&apos;s angle and origin.</source>
        <translation>Winkel und Ursprung am Ende.</translation>
    </message>
    <message>
        <source>How many frames the way takes.</source>
        <translation>Wie viele Frames der Weg dauert.</translation>
    </message>
    <message>
        <source>Print the end too, as one more row.</source>
        <translation>Auch das Ende ausgeben, als weitere Zeile.</translation>
    </message>
    <message>
        <source>The first row&apos;s id; 1000 if not given.</source>
        <translation>Die ID der ersten Zeile; ohne Angabe 1000.</translation>
    </message>
    <message>
        <source>What each row adds to the id; 4 if not given.</source>
        <translation>Um wie viel jede Zeile die ID erhöht; ohne Angabe 4.</translation>
    </message>
    <message>
        <source>A take. The tools run in the order of this list, whatever that of the flags.</source>
        <translation>Ein Take. Die Werkzeuge laufen in der Reihenfolge dieser Liste, nicht in der der Optionen.</translation>
    </message>
    <message>
        <source>The file to write; without it, the health report is printed.</source>
        <translation>Die zu schreibende Datei; ohne sie wird der Prüfbericht ausgegeben.</translation>
    </message>
    <message>
        <source>Drop a leading rest pose.</source>
        <translation>Eine Ruhepose am Anfang entfernen.</translation>
    </message>
    <message>
        <source>Only these frames, counted from 0, with both ends.</source>
        <translation>Nur diese Frames, gezählt ab 0, mit beiden Enden.</translation>
    </message>
    <message>
        <source>Remove Euler flips without changing a pose.</source>
        <translation>Euler-Sprünge entfernen, ohne eine Pose zu ändern.</translation>
    </message>
    <message>
        <source>Remove spikes of one or two frames.</source>
        <translation>Ausreißer von ein oder zwei Frames entfernen.</translation>
    </message>
    <message>
        <source>How far a spike throws the body, at least; 20 if not given.</source>
        <translation>Wie weit ein Ausreißer den Körper mindestens auslenkt; ohne Angabe 20.</translation>
    </message>
    <message>
        <source>Smooth with this cut-off.</source>
        <translation>Mit dieser Grenzfrequenz glätten.</translation>
    </message>
    <message>
        <source>Put the figure on the floor.</source>
        <translation>Die Figur auf den Boden stellen.</translation>
    </message>
    <message>
        <source>Stop planted feet from sliding.</source>
        <translation>Aufgesetzte Füße am Rutschen hindern.</translation>
    </message>
    <message>
        <source>Go on with another take.</source>
        <translation>Mit einem anderen Take fortfahren.</translation>
    </message>
    <message>
        <source>Keep the best cycle, and make it seamless.</source>
        <translation>Den besten Zyklus behalten und nahtlos machen.</translation>
    </message>
    <message>
        <source>Hold the root over one spot.</source>
        <translation>Die Wurzel über einer Stelle halten.</translation>
    </message>
    <message>
        <source>Swap left and right.</source>
        <translation>Links und rechts tauschen.</translation>
    </message>
    <message>
        <source>Play backwards.</source>
        <translation>Rückwärts abspielen.</translation>
    </message>
    <message>
        <source>Resample to this rate.</source>
        <translation>Mit dieser Rate neu abtasten.</translation>
    </message>
    <message>
        <source>Play the same frames at this rate.</source>
        <translation>Dieselben Frames mit dieser Rate abspielen.</translation>
    </message>
    <message>
        <source>Rename a joint. It can be given many times.</source>
        <translation>Ein Gelenk umbenennen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Let an AMC replace a different ASF of its name.</source>
        <translation>Einer AMC erlauben, eine abweichende ASF gleichen Namens zu ersetzen.</translation>
    </message>
    <message>
        <source>The take has no joint called “%1”.</source>
        <translation>Der Take hat kein Gelenk namens „%1“.</translation>
    </message>
    <message>
        <source>A take.</source>
        <translation>Ein Take.</translation>
    </message>
    <message>
        <source>Another take of the same joints.</source>
        <translation>Ein weiterer Take mit denselben Gelenken.</translation>
    </message>
    <message>
        <source>Write a graph of one angle as .png, .svg or .csv.</source>
        <translation>Das Diagramm eines Winkels als .png, .svg oder .csv schreiben.</translation>
    </message>
    <message>
        <source>The graph&apos;s joint; the root if not given.</source>
        <translation>Das Gelenk des Diagramms; ohne Angabe die Wurzel.</translation>
    </message>
    <message>
        <source>The graph&apos;s axis; x if not given.</source>
        <translation>Die Achse des Diagramms; ohne Angabe x.</translation>
    </message>
    <message>
        <source>The file to read.</source>
        <translation>Die zu lesende Datei.</translation>
    </message>
    <message>
        <source>The file to write; its extension names the format.</source>
        <translation>Die zu schreibende Datei; ihre Endung bestimmt das Format.</translation>
    </message>
    <message>
        <source>Convert to y-up, z-up, y-up-left or z-up-left.</source>
        <translation>In y-up, z-up, y-up-left oder z-up-left umrechnen.</translation>
    </message>
    <message>
        <source>Convert to this unit: metres as a number, or m, cm, mm, in or ft.</source>
        <translation>In diese Einheit umrechnen: Meter als Zahl oder m, cm, mm, in oder ft.</translation>
    </message>
    <message>
        <source>Which example, if not the first.</source>
        <translation>Welches Beispiel, wenn nicht das erste.</translation>
    </message>
    <message>
        <source>A take or a project.</source>
        <translation>Ein Take oder ein Projekt.</translation>
    </message>
    <message>
        <source>A full take, or one that holds only keys.</source>
        <translation>Ein vollständiger Take oder einer, der nur Keys enthält.</translation>
    </message>
    <message>
        <source>step, linear (the default), catmull-rom or bezier.</source>
        <translation>step, linear (Standard), catmull-rom oder bezier.</translation>
    </message>
    <message>
        <source>euler, or quaternion (the default).</source>
        <translation>euler oder quaternion (Standard).</translation>
    </message>
    <message>
        <source>The keys reach past --length; all %1 frames were written.</source>
        <translation>Die Keys reichen über --length hinaus; alle %1 Frames wurden geschrieben.</translation>
    </message>
    <message>
        <source>IN is a full take: keep frames 0, N, 2N… and the last.</source>
        <translation>IN ist ein vollständiger Take: die Frames 0, N, 2N… und den letzten behalten.</translation>
    </message>
    <message>
        <source>The keys&apos; frames, counted from 1. If IN has exactly that many frames they are the keys; otherwise they are picked from it.</source>
        <translation>Die Frames der Keys, gezählt ab 1. Hat IN genau so viele Frames, sind sie die Keys; sonst werden sie daraus entnommen.</translation>
    </message>
    <message>
        <source>IN holds only keys, N frames apart.</source>
        <translation>IN enthält nur Keys, im Abstand von N Frames.</translation>
    </message>
    <message>
        <source>IN holds only keys; the file has the distance from each to the next.</source>
        <translation>IN enthält nur Keys; die Datei nennt jeweils den Abstand zum nächsten.</translation>
    </message>
    <message>
        <source>Extend the result to N frames, holding the last key.</source>
        <translation>Das Ergebnis auf N Frames verlängern und dabei den letzten Key halten.</translation>
    </message>
    <message>
        <source>Give exactly one of --every, --key-frames, --spacing and --gaps.</source>
        <translation>Geben Sie genau eine der Optionen --every, --key-frames, --spacing und --gaps an.</translation>
    </message>
    <message>
        <source>Usage: marey [FILE...]            open the editor
       marey --example [NAME]     open the editor with an example
       marey SUB-COMMAND --help
       marey --language de|fr ... any of these in German or French

Sub-commands:
</source>
        <translation>Aufruf: marey [DATEI...]           den Editor öffnen
        marey --example [NAME]     den Editor mit einem Beispiel öffnen
        marey UNTERBEFEHL --help
        marey --language de|fr ... all dies auf Deutsch oder Französisch

Unterbefehle:
</translation>
    </message>
    <message>
        <source>marey: warning: %1</source>
        <translation>marey: Warnung: %1</translation>
    </message>
    <message>
        <source>“%1” is no sub-command, option or file.</source>
        <translation>„%1“ ist weder Unterbefehl noch Option noch Datei.</translation>
    </message>
    <message>
        <source>The editor needs a display, and there is none. The sub-commands work without one.</source>
        <translation>Der Editor braucht einen Bildschirm, und es gibt keinen. Die Unterbefehle laufen auch ohne.</translation>
    </message>
    <message>
        <source>See --help.</source>
        <translation>Siehe --help.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>A take, listed in its own unit and axes; or a project, in scene metres.</source>
        <translation>Ein Take, ausgegeben in seiner Einheit und seinen Achsen; oder ein Projekt, in Metern der Szene.</translation>
    </message>
    <message>
        <source>A project keeps the keys; a BVH or an AMC gets what they play, on every frame.</source>
        <translation>Ein Projekt behält die Keys; eine BVH oder AMC erhält deren Bewegung, in jedem Frame.</translation>
    </message>
    <message>
        <source>No joint or tip moves more than this, on any frame.</source>
        <translation>Kein Gelenk und kein Endpunkt verschiebt sich in irgendeinem Frame weiter.</translation>
    </message>
    <message>
        <source>Instead, keep exactly this many keys.</source>
        <translation>Stattdessen genau so viele Keys behalten.</translation>
    </message>
    <message>
        <source>Give either --tolerance or --keys.</source>
        <translation>Geben Sie entweder --tolerance oder --keys an.</translation>
    </message>
    <message>
        <source>two whole numbers from 1 to %1</source>
        <translation>ein Paar ganzer Zahlen von 1 bis %1</translation>
    </message>
    <message>
        <source>“%1” is not a camera.</source>
        <translation>„%1“ ist keine Kamera.</translation>
    </message>
    <message>
        <source>The picture size, instead of the scene&apos;s.</source>
        <translation>Die Bildgröße, statt der der Szene.</translation>
    </message>
    <message>
        <source>Pictures a second, instead of the scene&apos;s rate.</source>
        <translation>Bilder pro Sekunde, statt der Rate der Szene.</translation>
    </message>
    <message>
        <source>Look through this camera, instead of the cuts, the first camera or the following view.</source>
        <translation>Durch diese Kamera blicken, statt durch die Schnitte, die erste Kamera oder die mitlaufende Ansicht.</translation>
    </message>
    <message>
        <source>Draw the grid, the axes and guides through a camera too.</source>
        <translation>Raster, Achsen und Hilfslinien auch beim Blick durch eine Kamera zeichnen.</translation>
    </message>
    <message>
        <source>Leave them out of the following view too.</source>
        <translation>Sie auch in der mitlaufenden Ansicht weglassen.</translation>
    </message>
    <message>
        <source>Draw figures as solid capsules.</source>
        <translation>Figuren als massive Kapseln zeichnen.</translation>
    </message>
    <message>
        <source>Leave out the sky and the ground. Only PNG can.</source>
        <translation>Himmel und Boden weglassen. Das kann nur PNG.</translation>
    </message>
    <message>
        <source>Burn the frame number into the picture.</source>
        <translation>Die Framenummer ins Bild einbrennen.</translation>
    </message>
    <message>
        <source>Keep the files that are there already, to resume a recording.</source>
        <translation>Vorhandene Dateien behalten, um eine Aufnahme fortzusetzen.</translation>
    </message>
    <message>
        <source>The full take to compare with.</source>
        <translation>Der vollständige Take zum Vergleich.</translation>
    </message>
    <message>
        <source>The folder for the takes, the graphs and index.html.</source>
        <translation>Der Ordner für die Takes, die Diagramme und index.html.</translation>
    </message>
    <message>
        <source>The spline in the graphs: catmull-rom, or bezier (the default).</source>
        <translation>Der Spline in den Diagrammen: catmull-rom oder bezier (Standard).</translation>
    </message>
    <message>
        <source>A report takes its length from the original, which has %1 frames.</source>
        <translation>Ein Bericht übernimmt die Länge des Originals, das %1 Frames hat.</translation>
    </message>
    <message>
        <source>A JSON object of target joints and the source joints that drive them.</source>
        <translation>Ein JSON-Objekt aus Zielgelenken und den Quellgelenken, die sie steuern.</translation>
    </message>
    <message>
        <source>Write the map that was used, to edit.</source>
        <translation>Die verwendete Zuordnung zum Bearbeiten schreiben.</translation>
    </message>
    <message>
        <source>--set needs KEY=VALUE with a key that --list shows, not “%1”.</source>
        <translation>--set braucht KEY=VALUE mit einem Schlüssel, den --list zeigt, nicht „%1“.</translation>
    </message>
    <message>
        <source>The model has no part called “%1”.</source>
        <translation>Das Modell hat kein Teil namens „%1“.</translation>
    </message>
    <message>
        <source>A project, or any export; without it the flight is only measured.</source>
        <translation>Ein Projekt oder ein beliebiger Export; ohne Angabe wird der Flug nur gemessen.</translation>
    </message>
    <message>
        <source>The preset to start from; birds if not given.</source>
        <translation>Die Ausgangsvorlage; ohne Angabe birds.</translation>
    </message>
    <message>
        <source>Set a parameter. It can be given many times.</source>
        <translation>Einen Parameter setzen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>A glTF, FBX or OBJ file for the boids&apos; looks.</source>
        <translation>Eine glTF-, FBX- oder OBJ-Datei für das Aussehen der Boids.</translation>
    </message>
    <message>
        <source>A model whose top a planar swarm keeps to.</source>
        <translation>Ein Modell, auf dessen Oberseite ein ebener Schwarm bleibt.</translation>
    </message>
    <message>
        <source>A take for walkers to walk by.</source>
        <translation>Ein Take, mit dem Fußgänger gehen.</translation>
    </message>
    <message>
        <source>A take for them to stand by.</source>
        <translation>Ein Take, mit dem sie stehen.</translation>
    </message>
    <message>
        <source>A take for them to run by.</source>
        <translation>Ein Take, mit dem sie rennen.</translation>
    </message>
    <message>
        <source>Use at most this many threads. The flight is the same.</source>
        <translation>Höchstens so viele Threads verwenden. Der Flug bleibt gleich.</translation>
    </message>
    <message>
        <source>Store the keys in the project.</source>
        <translation>Die Keys im Projekt speichern.</translation>
    </message>
    <message>
        <source>Print the parameters with their values and meanings, as Markdown, and do nothing else.</source>
        <translation>Nur die Parameter mit Wert und Bedeutung als Markdown ausgeben.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>between %1 and %2, not %3</source>
        <translation>zwischen %1 und %2 (nicht %3)</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>an object&apos;s id and a node</source>
        <translation>eine Objekt-ID mit einem Knoten</translation>
    </message>
    <message>
        <source>a list of at most %1 objects</source>
        <translation>eine Liste von höchstens %1 Objekten</translation>
    </message>
    <message>
        <source>three numbers</source>
        <translation>eine Folge von drei Zahlen</translation>
    </message>
    <message>
        <source>The two takes have no joint name in common.</source>
        <translation>Die beiden Takes haben keinen Gelenknamen gemeinsam.</translation>
    </message>
    <message>
        <source>The takes run at %1 and %2 fps; they are compared at the same times in seconds.</source>
        <translation>Die Takes laufen mit %1 und %2 fps; sie werden zu denselben Zeiten in Sekunden verglichen.</translation>
    </message>
    <message>
        <source>Only the %1 joints and tips whose names both takes have are compared.</source>
        <translation>Nur die %1 Gelenke und Endpunkte, deren Namen in beiden Takes vorkommen, werden verglichen.</translation>
    </message>
    <message>
        <source>The takes have unequal lengths, %1 and %2 frames; the first %3 are compared.</source>
        <translation>Die Takes sind ungleich lang, %1 und %2 Frames; die ersten %3 werden verglichen.</translation>
    </message>
    <message>
        <source>%1, rotation about %2</source>
        <translation>%1, Rotation um %2</translation>
    </message>
    <message>
        <source>AMC frame number, counted from 1</source>
        <translation>AMC-Framenummer, gezählt ab 1</translation>
    </message>
    <message>
        <source>Frame, counted from 0</source>
        <translation>Frame, gezählt ab 0</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>“%1” does not turn about %2.</source>
        <translation>„%1“ dreht sich nicht um %2.</translation>
    </message>
    <message>
        <source>No foot stands still on these frames, so there is no contact.</source>
        <translation>In diesen Frames steht kein Fuß still, also gibt es keinen Kontakt.</translation>
    </message>
    <message>
        <source>The cut-off must be below half the take&apos;s rate, which is %1 Hz.</source>
        <translation>Die Grenzfrequenz muss unter der halben Rate des Takes liegen, also unter %1 Hz.</translation>
    </message>
    <message>
        <source>The leg cannot hold the contact on frames %1 to %2. Shorten it on the timeline.</source>
        <translation>Das Bein kann den Kontakt in den Frames %1 bis %2 nicht halten. Kürzen Sie ihn in der Zeitleiste.</translation>
    </message>
    <message>
        <source>No cycle was found: no pose comes back after %1 to %2 s.</source>
        <translation>Kein Zyklus gefunden: Keine Pose kehrt nach %1 bis %2 s wieder.</translation>
    </message>
    <message>
        <source>The take has no frames to make keys from.</source>
        <translation>Der Take hat keine Frames, aus denen Keys entstehen könnten.</translation>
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
        <translation>%1 Quaternion</translation>
    </message>
    <message>
        <source>Frame %1 follows frame %2; the list must increase.</source>
        <translation>Frame %1 folgt auf Frame %2; die Liste muss aufsteigen.</translation>
    </message>
    <message>
        <source>Frame %1 is out of range: the list counts from 1 and has %2 entries, and the take has %3 frames. A take that holds only keys needs one entry for each.</source>
        <translation>Frame %1 liegt außerhalb des Bereichs: Die Liste zählt ab 1 und hat %2 Einträge, der Take hat %3 Frames. Ein Take, der nur Keys enthält, braucht für jeden einen Eintrag.</translation>
    </message>
    <message>
        <source>The list is too short: it needs at least two frames.</source>
        <translation>Die Liste ist zu kurz: Sie braucht mindestens zwei Frames.</translation>
    </message>
    <message>
        <source>The list has %1 gaps, but %2 keys need %3.</source>
        <translation>Die Liste hat %1 Abstände, aber %2 Keys brauchen %3.</translation>
    </message>
    <message>
        <source>A gap of %1 is out of range: each must be at least 1, and all together at most %2.</source>
        <translation>Ein Abstand von %1 ist unzulässig: Jeder muss mindestens 1 betragen, alle zusammen höchstens %2.</translation>
    </message>
    <message>
        <source>The chosen joints have no position or rotation channels.</source>
        <translation>Die gewählten Gelenke haben keine Positions- oder Rotationskanäle.</translation>
    </message>
    <message>
        <source>These %1 frames need between %2 and %1 keys.</source>
        <translation>Diese %1 Frames brauchen zwischen %2 und %1 Keys.</translation>
    </message>
    <message>
        <source>Nothing is mapped: no joint of one figure is matched to a joint of the other.</source>
        <translation>Nichts ist zugeordnet: Kein Gelenk der einen Figur ist mit einem der anderen verknüpft.</translation>
    </message>
    <message>
        <source>The take has no frames to work on.</source>
        <translation>Der Take hat keine Frames zum Bearbeiten.</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>The original has no frames to compare with.</source>
        <translation>Das Original hat keine Frames zum Vergleichen.</translation>
    </message>
    <message>
        <source>The take does not begin with a rest pose.</source>
        <translation>Der Take beginnt nicht mit einer Ruhepose.</translation>
    </message>
    <message>
        <source>No joint has a twin on the other side, such as LeftArm and RightArm, so there is nothing to swap.</source>
        <translation>Kein Gelenk hat ein Gegenstück auf der anderen Seite, wie LeftArm und RightArm; es gibt also nichts zu tauschen.</translation>
    </message>
    <message>
        <source>The cross-fade is longer than the shorter take, which lasts %1 s.</source>
        <translation>Die Überblendung ist länger als der kürzere Take, der %1 s dauert.</translation>
    </message>
    <message>
        <source>A joint needs a name that no other joint of its figure has.</source>
        <translation>Ein Gelenk braucht einen Namen, den kein anderes Gelenk seiner Figur hat.</translation>
    </message>
    <message>
        <source>Joints move %1 mm on average, and %2 mm at most.</source>
        <translation>Die Gelenke verschieben sich im Mittel um %1 mm, höchstens um %2 mm.</translation>
    </message>
    <message>
        <source>%1 frames at %2 fps.</source>
        <translation>%1 Frames bei %2 fps.</translation>
    </message>
    <message>
        <source>There is nothing of this kind to mend here.</source>
        <translation>Hier gibt es nichts dieser Art zu beheben.</translation>
    </message>
    <message>
        <source>Values changed: %1.</source>
        <translation>Geänderte Werte: %1.</translation>
    </message>
    <message>
        <source>Choose a character, or a file.</source>
        <translation>Wählen Sie eine Figur oder eine Datei.</translation>
    </message>
    <message>
        <source>%1 keys for %2 frames.</source>
        <translation>%1 Keys für %2 Frames.</translation>
    </message>
    <message>
        <source>Contacts: %1. They will show on the timeline: drag an end to correct one, drag beside it to draw one, and double-click to remove one.</source>
        <translation>Kontakte: %1. Sie erscheinen in der Zeitleiste: Ziehen an einem Ende korrigiert einen, Ziehen daneben zeichnet einen, ein Doppelklick entfernt einen.</translation>
    </message>
    <message>
        <source>The best cycle is from frame %1 to %2.</source>
        <translation>Der beste Zyklus reicht von Frame %1 bis %2.</translation>
    </message>
    <message>
        <source>The file has been changed by someone else since it was opened.</source>
        <translation>Die Datei wurde seit dem Öffnen von jemand anderem geändert.</translation>
    </message>
    <message>
        <source>Set Key</source>
        <translation>Key setzen</translation>
    </message>
    <message>
        <source>%1 between the marks</source>
        <translation>%1 zwischen den Marken</translation>
    </message>
    <message>
        <source>Interpolate Between Marks</source>
        <translation>Zwischen Marken interpolieren</translation>
    </message>
    <message>
        <source>ASF cannot hold some joint names, which were changed: %1.</source>
        <translation>ASF kann einige Gelenknamen nicht speichern; sie wurden geändert: %1.</translation>
    </message>
    <message>
        <source>ASF cannot hold scale channels; their effect was written as positions.</source>
        <translation>ASF kann keine Skalierungskanäle speichern; ihre Wirkung wurde als Positionen geschrieben.</translation>
    </message>
    <message>
        <source>This file holds a different skeleton, which other takes may need. Choose another name, or replace it with --force.</source>
        <translation>Diese Datei enthält ein anderes Skelett, das andere Takes brauchen könnten. Wählen Sie einen anderen Namen, oder ersetzen Sie sie mit --force.</translation>
    </message>
    <message>
        <source>ASF holds only the skeleton; write an AMC for the motion.</source>
        <translation>ASF enthält nur das Skelett; schreiben Sie für die Bewegung eine AMC.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The frame before this line has no values for the bone “%1”.</source>
        <translation>Der Frame vor dieser Zeile hat keine Werte für den Knochen „%1“.</translation>
    </message>
    <message>
        <source>The motion has no values for the bone “%1”, which stays at rest. Is this the right ASF?</source>
        <translation>Die Bewegung hat keine Werte für den Knochen „%1“; er bleibt in Ruhe. Ist es die richtige ASF?</translation>
    </message>
    <message>
        <source>The last frame is cut short and was left out.</source>
        <translation>Der letzte Frame ist unvollständig und wurde weggelassen.</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>Erwartet: %1. Gefunden: %2.</translation>
    </message>
    <message>
        <source>a frame number</source>
        <translation>eine Framenummer</translation>
    </message>
    <message>
        <source>The skeleton has no bone %1. Is this the right ASF?</source>
        <translation>Das Skelett hat keinen Knochen %1. Ist es die richtige ASF?</translation>
    </message>
    <message>
        <source>The bone “%1” has %2 values here, but %3 in the skeleton. Check for the wrong ASF, or for decimal commas.</source>
        <translation>Der Knochen „%1“ hat hier %2 Werte, im Skelett aber %3. Prüfen Sie, ob die ASF falsch ist oder Dezimalkommas vorkommen.</translation>
    </message>
    <message>
        <source>The bone “%1” stands twice in one frame.</source>
        <translation>Der Knochen „%1“ steht zweimal in einem Frame.</translation>
    </message>
    <message>
        <source>This is not an ASF skeleton: it has no “:root” section.</source>
        <translation>Dies ist kein ASF-Skelett: Der Abschnitt „:root“ fehlt.</translation>
    </message>
    <message>
        <source>The file ends inside the bone “%1”.</source>
        <translation>Die Datei endet mitten im Knochen „%1“.</translation>
    </message>
    <message>
        <source>The “:hierarchy” does not join the bone “%1” to the root.</source>
        <translation>„:hierarchy“ verbindet den Knochen „%1“ nicht mit der Wurzel.</translation>
    </message>
    <message>
        <source>The unit of length must be between 1e-7 and 1e7.</source>
        <translation>Die Längeneinheit muss zwischen 1e-7 und 1e7 liegen.</translation>
    </message>
    <message>
        <source>The skeleton has more than the limit of %1 joints.</source>
        <translation>Das Skelett hat mehr als die erlaubten %1 Gelenke.</translation>
    </message>
    <message>
        <source>This bone has no name.</source>
        <translation>Dieser Knochen hat keinen Namen.</translation>
    </message>
    <message>
        <source>Two bones are called “%1”, so the hierarchy and the motion cannot tell them apart.</source>
        <translation>Zwei Knochen heißen „%1“; Hierarchie und Bewegung können sie daher nicht unterscheiden.</translation>
    </message>
    <message>
        <source>%1 is one value too many. Decimal commas split a number in two; use points.</source>
        <translation>%1 ist ein Wert zu viel. Dezimalkommas teilen eine Zahl in zwei; verwenden Sie Punkte.</translation>
    </message>
    <message>
        <source>%1 is not a rotation order such as XYZ.</source>
        <translation>%1 ist keine Rotationsfolge wie XYZ.</translation>
    </message>
    <message>
        <source>%1 is not one of tx, ty, tz, rx, ry, rz and l, or is listed twice.</source>
        <translation>%1 gehört nicht zu tx, ty, tz, rx, ry, rz und l oder ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>A limit needs two numbers, or “-inf” and “inf”.</source>
        <translation>Eine Grenze braucht zwei Zahlen oder „-inf“ und „inf“.</translation>
    </message>
    <message>
        <source>The hierarchy names the bone %1, which “:bonedata” does not have.</source>
        <translation>Die Hierarchie nennt den Knochen %1, der in „:bonedata“ fehlt.</translation>
    </message>
    <message>
        <source>The “:hierarchy” gives the bone “%1” more than one parent.</source>
        <translation>„:hierarchy“ gibt dem Knochen „%1“ mehr als einen Elternknochen.</translation>
    </message>
    <message>
        <source>The model has a number that is infinite or far too large.</source>
        <translation>Das Modell enthält eine unendliche oder viel zu große Zahl.</translation>
    </message>
    <message>
        <source>The headings lack %1.</source>
        <translation>In den Überschriften fehlt %1.</translation>
    </message>
    <message>
        <source>%1 must be a number, not “%2”.</source>
        <translation>%1 muss eine Zahl sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>The row has %1 cells. Every row needs the same: an id if any has one, two angles and three numbers of origin. Decimal commas need semicolons or tabs between the cells.</source>
        <translation>Die Zeile hat %1 Zellen. Jede Zeile braucht dieselben: eine ID, falls irgendeine Zeile eine hat, zwei Winkel und drei Zahlen für den Ursprung. Bei Dezimalkommas müssen Semikolons oder Tabulatoren die Zellen trennen.</translation>
    </message>
    <message>
        <source>There are no rows of angle and origin.</source>
        <translation>Es gibt keine Zeilen mit Winkel und Ursprung.</translation>
    </message>
    <message>
        <source>The frame time %1 is not between %2 and %3 seconds.</source>
        <translation>Die Framedauer %1 liegt nicht zwischen %2 und %3 Sekunden.</translation>
    </message>
    <message>
        <source>The file ends where %1 should follow.</source>
        <translation>Die Datei endet, wo %1 folgen sollte.</translation>
    </message>
    <message>
        <source>A second joint is called “%1”; it is now “%2”.</source>
        <translation>Ein zweites Gelenk heißt „%1“; es heißt jetzt „%2“.</translation>
    </message>
    <message>
        <source>OFFSET or “}”</source>
        <translation>OFFSET oder „}“</translation>
    </message>
    <message>
        <source>OFFSET, CHANNELS, JOINT, End Site or “}”</source>
        <translation>OFFSET, CHANNELS, JOINT, End Site oder „}“</translation>
    </message>
    <message>
        <source>a channel such as Xposition or Zrotation</source>
        <translation>ein Kanal wie Xposition oder Zrotation</translation>
    </message>
    <message>
        <source>“%1” lists the channel %2 twice.</source>
        <translation>„%1“ führt den Kanal %2 doppelt auf.</translation>
    </message>
    <message>
        <source>The row has %1 values, but the skeleton has %2 channels.</source>
        <translation>Die Zeile hat %1 Werte, das Skelett aber %2 Kanäle.</translation>
    </message>
    <message>
        <source>The last row is cut short and was left out.</source>
        <translation>Die letzte Zeile ist unvollständig und wurde weggelassen.</translation>
    </message>
    <message>
        <source>The header says %1 frames, but the file has %2 whole rows, which were all read.</source>
        <translation>Der Dateikopf nennt %1 Frames, die Datei hat aber %2 vollständige Zeilen; alle wurden gelesen.</translation>
    </message>
    <message>
        <source>BVH cannot hold joint limits; they were left out.</source>
        <translation>BVH kann keine Gelenkgrenzen speichern; sie wurden weggelassen.</translation>
    </message>
    <message>
        <source>The row has %1 values. Every row needs the same: frame tx ty tz rx ry rz, and vfov if any has it.</source>
        <translation>Die Zeile hat %1 Werte. Jede Zeile braucht dieselben: frame tx ty tz rx ry rz, dazu vfov, falls irgendeine Zeile es hat.</translation>
    </message>
    <message>
        <source>The frame %1 is beyond the limit of %2.</source>
        <translation>Der Frame %1 liegt über der Grenze von %2.</translation>
    </message>
    <message>
        <source>The field of view must be between 0 and 180 degrees, not %1.</source>
        <translation>Das Sichtfeld muss zwischen 0 und 180 Grad liegen, nicht bei %1.</translation>
    </message>
    <message>
        <source>Cannot read the file: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Die Datei ist größer als die erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>Cannot write the file: its folder does not exist.</source>
        <translation>Die Datei kann nicht geschrieben werden: Ihr Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>Cannot write the file: %1.</source>
        <translation>Die Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Cannot make the folder.</source>
        <translation>Der Ordner kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>The skeleton is missing: no ASF beside this file clearly belongs to it. Name one with --skeleton.</source>
        <translation>Das Skelett fehlt: Keine ASF neben dieser Datei gehört eindeutig zu ihr. Geben Sie eine mit --skeleton an.</translation>
    </message>
    <message>
        <source>A take cannot hold the placement of “%1” in the scene; it was written in its own space.</source>
        <translation>Ein Take kann die Platzierung von „%1“ in der Szene nicht speichern; er wurde in seinen eigenen Koordinaten geschrieben.</translation>
    </message>
    <message>
        <source>A project is always whole, in metres and Y up; the range, unit and axes asked for were not applied.</source>
        <translation>Ein Projekt ist immer vollständig, in Metern und mit Y oben; die Angaben zu Bereich, Einheit und Achsen wurden nicht angewendet.</translation>
    </message>
    <message>
        <source>A Bryce table is always in Bryce&apos;s own axes and the camera&apos;s units; those asked for were not applied.</source>
        <translation>Eine Bryce-Tabelle verwendet immer die Achsen von Bryce und die Einheiten der Kamera; die gewünschten wurden nicht angewendet.</translation>
    </message>
    <message>
        <source>glTF is always in metres with Y up; the unit and axes asked for were not applied.</source>
        <translation>glTF ist immer in Metern mit Y oben; die Angaben zu Einheit und Achsen wurden nicht angewendet.</translation>
    </message>
    <message>
        <source>Marey cannot read files with this extension. It reads %1.</source>
        <translation>Marey kann Dateien mit dieser Endung nicht lesen. Es liest %1.</translation>
    </message>
    <message>
        <source>Marey cannot write files with this extension. It writes %1.</source>
        <translation>Marey kann Dateien mit dieser Endung nicht schreiben. Es schreibt %1.</translation>
    </message>
    <message>
        <source>This format cannot hold “%1”.</source>
        <translation>Dieses Format kann „%1“ nicht speichern.</translation>
    </message>
    <message>
        <source>The scene has no object that this format can hold.</source>
        <translation>Die Szene hat kein Objekt, das dieses Format speichern kann.</translation>
    </message>
    <message>
        <source>Only “%1” was used, of %2 objects that could be.</source>
        <translation>Von %2 möglichen Objekten wurde nur „%1“ verwendet.</translation>
    </message>
    <message>
        <source>glTF&apos;s times are too coarse to tell such late frames apart at this rate.</source>
        <translation>Die Zeiten in glTF sind zu grob, um so späte Frames bei dieser Rate zu unterscheiden.</translation>
    </message>
    <message>
        <source>The keyed lens or light of “%1” plays only in programs that read KHR_animation_pointer.</source>
        <translation>Die Objektiv- oder Licht-Keys von „%1“ wirken nur in Programmen, die KHR_animation_pointer lesen.</translation>
    </message>
    <message>
        <source>The field “%1” is missing or has an impossible value.</source>
        <translation>Das Feld „%1“ fehlt oder hat einen unmöglichen Wert.</translation>
    </message>
    <message>
        <source>An entry that should be a JSON object is missing or is something else.</source>
        <translation>Ein Eintrag, der ein JSON-Objekt sein sollte, fehlt oder ist etwas anderes.</translation>
    </message>
    <message>
        <source>The file is not valid JSON: %1.</source>
        <translation>Die Datei ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>Matrices cannot bend a mesh, so the skin of “%1” was cut into rigid pieces.</source>
        <translation>Matrizen können kein Mesh verformen; die Haut von „%1“ wurde daher in starre Teile zerlegt.</translation>
    </message>
    <message>
        <source>The animation is longer than the limit on frames.</source>
        <translation>Die Animation hat mehr Frames als erlaubt.</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 vertices.</source>
        <translation>Das Modell hat mehr als die erlaubten %1 Vertices.</translation>
    </message>
    <message>
        <source>Assimp cannot read the file: %1</source>
        <translation>Assimp kann die Datei nicht lesen: %1</translation>
    </message>
    <message>
        <source>The file has no triangles to show.</source>
        <translation>Die Datei hat keine darstellbaren Dreiecke.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>The project would be larger than the limit of %1 MB. Unfreeze a swarm, or shorten a take.</source>
        <translation>Das Projekt wäre größer als die erlaubten %1 MB. Tauen Sie einen Schwarm auf, oder kürzen Sie einen Take.</translation>
    </message>
    <message>
        <source>“%1” cannot have this track for “%2”.</source>
        <translation>„%1“ kann diese Spur für „%2“ nicht haben.</translation>
    </message>
    <message>
        <source>In the object “%1”: %2</source>
        <translation>Im Objekt „%1“: %2</translation>
    </message>
    <message>
        <source>This is not a Marey project.</source>
        <translation>Dies ist kein Marey-Projekt.</translation>
    </message>
    <message>
        <source>The project was saved by a newer Marey (%1), in format version %2. This one reads up to version %3.</source>
        <translation>Das Projekt wurde von einem neueren Marey (%1) in Formatversion %2 gespeichert. Dieses liest bis Version %3.</translation>
    </message>
    <message>
        <source>A scene holds at most %1 objects.</source>
        <translation>Eine Szene fasst höchstens %1 Objekte.</translation>
    </message>
    <message>
        <source>Interpolation of %1</source>
        <translation>Interpolation von %1</translation>
    </message>
    <message>
        <source>%1 frames, rebuilt from %2 keys. Errors are distances from the original over all joints, tips and frames, and angles between the local rotations of the joints that turn.</source>
        <translation>%1 Frames, rekonstruiert aus %2 Keys. Die Fehler sind Abstände zum Original über alle Gelenke, Endpunkte und Frames sowie Winkel zwischen den lokalen Rotationen der Gelenke, die sich drehen.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>The graphs plot degrees against AMC frame numbers, counted from 1.</source>
        <translation>Die Diagramme zeigen Grad über AMC-Framenummern, gezählt ab 1.</translation>
    </message>
    <message>
        <source>%1 against %2: %3</source>
        <translation>%1 gegen %2: %3</translation>
    </message>
    <message>
        <source>Mean mm</source>
        <translation>Mittel mm</translation>
    </message>
    <message>
        <source>Max mm</source>
        <translation>Max. mm</translation>
    </message>
    <message>
        <source>Mean °</source>
        <translation>Mittel °</translation>
    </message>
    <message>
        <source>Max °</source>
        <translation>Max. °</translation>
    </message>
    <message>
        <source>A number is missing from %1.</source>
        <translation>In %1 fehlt eine Zahl.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 liegt über der Grenze von %2.</translation>
    </message>
    <message>
        <source>%1 is not a number: this format needs decimal points, not commas.</source>
        <translation>%1 ist keine Zahl: Dieses Format braucht Dezimalpunkte, keine Kommas.</translation>
    </message>
    <message>
        <source>%1 is two numbers run together; put a space between them.</source>
        <translation>%1 besteht aus zwei Zahlen ohne Trennung; setzen Sie ein Leerzeichen dazwischen.</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 ist keine Zahl.</translation>
    </message>
    <message>
        <source>The take is longer than the limit of %1 frames or %2 samples.</source>
        <translation>Der Take ist länger als die erlaubten %1 Frames oder %2 Abtastwerte.</translation>
    </message>
    <message>
        <source>The joints are nested deeper than the limit of %1.</source>
        <translation>Die Gelenke sind tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Heading in °, at most %1°/s</source>
        <translation>Kurs in °, höchstens %1°/s</translation>
    </message>
    <message>
        <source>Pitch in °</source>
        <translation>Neigung in °</translation>
    </message>
    <message>
        <source>Bank in °</source>
        <translation>Querlage in °</translation>
    </message>
    <message>
        <source>Speed in m/s</source>
        <translation>Tempo in m/s</translation>
    </message>
    <message>
        <source>There must be between 1 and %1 rows.</source>
        <translation>Es müssen zwischen 1 und %1 Zeilen sein.</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Fußgänger</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>Attraktor</translation>
    </message>
    <message>
        <source>Repeller</source>
        <translation>Repulsor</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>There is no example called “%1”. The examples are: %2.</source>
        <translation>Es gibt kein Beispiel namens „%1“. Die Beispiele sind: %2.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>“%1” is not a character.</source>
        <translation>„%1“ ist keine Figur.</translation>
    </message>
    <message>
        <source>A quaternion of four zeros is no rotation.</source>
        <translation>Eine Quaternion aus vier Nullen ist keine Rotation.</translation>
    </message>
    <message>
        <source>This camera takes its angle from what it aims at. Set “Aim at” to Nothing to type one.</source>
        <translation>Der Winkel dieser Kamera ergibt sich aus ihrem Ziel. Setzen Sie „Blickziel“ auf „Nichts“, um einen einzugeben.</translation>
    </message>
    <message>
        <source>%1 from %2%4 to %3%4</source>
        <translation>%1 von %2%4 bis %3%4</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>An object needs a name.</source>
        <translation>Ein Objekt braucht einen Namen.</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>Pflaster</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Säule</translation>
    </message>
    <message>
        <source>Lintel</source>
        <translation>Sturz</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>Globus</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Dome</source>
        <translation>Kuppel</translation>
    </message>
    <message>
        <source>Birds</source>
        <translation>Vögel</translation>
    </message>
    <message>
        <source>Flying camera</source>
        <translation>Flugkamera</translation>
    </message>
    <message>
        <source>Tracking camera</source>
        <translation>Verfolgerkamera</translation>
    </message>
    <message>
        <source>The copied keys belong to joints or parameters that the selected object does not have.</source>
        <translation>Die kopierten Keys gehören zu Gelenken oder Parametern, die das ausgewählte Objekt nicht hat.</translation>
    </message>
    <message>
        <source>There is no kind of object called “%1”.</source>
        <translation>Es gibt keine Objektart namens „%1“.</translation>
    </message>
    <message>
        <source>“%1” has none of the joints of the copied pose.</source>
        <translation>„%1“ hat keines der Gelenke der kopierten Pose.</translation>
    </message>
    <message>
        <source>A preset&apos;s name is made of letters, digits, spaces and “.+-”, and differs from the built-in ones.</source>
        <translation>Der Name einer Vorlage besteht aus Buchstaben, Ziffern, Leerzeichen und „.+-“ und unterscheidet sich von den eingebauten.</translation>
    </message>
    <message>
        <source>There is no preset called “%1”. The presets are: %2.</source>
        <translation>Es gibt keine Vorlage namens „%1“. Die Vorlagen sind: %2.</translation>
    </message>
    <message>
        <source>“%1” ends a chain of more than %2 cameras that aim at or follow each other.</source>
        <translation>„%1“ beendet eine Kette von mehr als %2 Kameras, die aufeinander blicken oder einander folgen.</translation>
    </message>
    <message>
        <source>“%1” refers to the object with the id %2, or a joint of it, which does not exist.</source>
        <translation>„%1“ verweist auf das Objekt mit der ID %2 oder eines seiner Gelenke, das nicht existiert.</translation>
    </message>
    <message>
        <source>The scene has no object with the id %1.</source>
        <translation>Die Szene hat kein Objekt mit der ID %1.</translation>
    </message>
    <message>
        <source>“%1” must be of the kind “%2” to serve here.</source>
        <translation>„%1“ muss hierfür von der Art „%2“ sein.</translation>
    </message>
    <message>
        <source>This swarm has no imported model yet.</source>
        <translation>Dieser Schwarm hat noch kein importiertes Modell.</translation>
    </message>
    <message>
        <source>“%1” has no parameter “%2”.</source>
        <translation>„%1“ hat keinen Parameter „%2“.</translation>
    </message>
    <message>
        <source>The figure has no joint with three position channels, so it cannot be moved.</source>
        <translation>Die Figur hat kein Gelenk mit drei Positionskanälen und lässt sich daher nicht verschieben.</translation>
    </message>
    <message>
        <source>The take would have %1 frames of %2 channels; the limits are %3 frames and %4 samples.</source>
        <translation>Der Take hätte %1 Frames mit %2 Kanälen; die Grenzen sind %3 Frames und %4 Abtastwerte.</translation>
    </message>
    <message>
        <source>The frames %1:%2 are not a range within 0:%3.</source>
        <translation>Die Frames %1:%2 sind kein Bereich innerhalb von 0:%3.</translation>
    </message>
    <message>
        <source>%1 is %2, which is above %3 at %4. Change one of the two.</source>
        <translation>%1 ist %2 und liegt damit über %3 mit %4. Ändern Sie einen der beiden Werte.</translation>
    </message>
    <message>
        <source>The flight would take %1 GB, and the budget is %2 GB. Lower %3, %4 or %5.</source>
        <translation>Der Flug würde %1 GB belegen, verfügbar sind %2 GB. Verringern Sie %3, %4 oder %5.</translation>
    </message>
    <message>
        <source>The flight would take more than %1 steps or keys. Lower %2, %3 or %4.</source>
        <translation>Der Flug bräuchte mehr als %1 Schritte oder Keys. Verringern Sie %2, %3 oder %4.</translation>
    </message>
    <message>
        <source>A walk or a run must travel, and this one stays in place.</source>
        <translation>Ein Take zum Gehen oder Rennen muss sich fortbewegen; dieser bleibt auf der Stelle.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Umdrehungen</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Select a joint or a keyed object to see its curves.</source>
        <translation>Wählen Sie ein Gelenk oder ein Objekt mit Keys, um seine Kurven zu sehen.</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>Keys verschieben</translation>
    </message>
    <message>
        <source>Change Key Value</source>
        <translation>Key-Wert ändern</translation>
    </message>
    <message>
        <source>Move Handle</source>
        <translation>Griff verschieben</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>Key hinzufügen</translation>
    </message>
    <message>
        <source>A graph is saved as .png, .svg or .csv.</source>
        <translation>Ein Diagramm wird als .png, .svg oder .csv gespeichert.</translation>
    </message>
    <message>
        <source>PNG picture (*.png);;SVG drawing (*.svg);;Table (*.csv)</source>
        <translation>PNG-Bild (*.png);;SVG-Zeichnung (*.svg);;Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Angle X</source>
        <translation>Winkel X</translation>
    </message>
    <message>
        <source>Angle Y</source>
        <translation>Winkel Y</translation>
    </message>
    <message>
        <source>Origin X</source>
        <translation>Ursprung X</translation>
    </message>
    <message>
        <source>Origin Y</source>
        <translation>Ursprung Y</translation>
    </message>
    <message>
        <source>Origin Z</source>
        <translation>Ursprung Z</translation>
    </message>
    <message>
        <source>Path Between</source>
        <translation>Pfad von A nach B</translation>
    </message>
    <message>
        <source>Make Keys</source>
        <translation>Keys erzeugen</translation>
    </message>
    <message>
        <source>New path</source>
        <translation>Neuer Pfad</translation>
    </message>
    <message>
        <source>Keys frames %1 to %2. The camera stops aiming, following and easing.</source>
        <translation>Setzt Keys in den Frames %1 bis %2. Blickziel, Folgen und Easing der Kamera werden abgeschaltet.</translation>
    </message>
    <message>
        <source>End at the Camera</source>
        <translation>Ende an Kamera</translation>
    </message>
    <message>
        <source>Bryce Table: %1</source>
        <translation>Bryce-Tabelle: %1</translation>
    </message>
    <message>
        <source>Copy and Export take the selected rows, or all. Pasted and imported rows become keys from the playhead on.</source>
        <translation>Kopieren und Exportieren nehmen die ausgewählten Zeilen oder alle. Eingefügte und importierte Zeilen werden ab dem Abspielkopf zu Keys.</translation>
    </message>
    <message>
        <source>Bryce camera table</source>
        <translation>Bryce-Kameratabelle</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>kamera</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Any file (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Key Bryce Rows</source>
        <translation>Keys aus Bryce-Zeilen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>All joints of %1</source>
        <translation>Alle Gelenke von %1</translation>
    </message>
    <message>
        <source>Selected joints: %1</source>
        <translation>Ausgewählte Gelenke: %1</translation>
    </message>
    <message>
        <source>From File…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>Joint map (*.json)</source>
        <translation>Gelenkzuordnung (*.json)</translation>
    </message>
    <message>
        <source>Load Map…</source>
        <translation>Zuordnung laden…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save Map…</source>
        <translation>Zuordnung speichern…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 wird exportiert…</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>%1 holds a different skeleton, which other takes may need. Replace it?</source>
        <translation>%1 enthält ein anderes Skelett, das andere Takes brauchen könnten. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>shot</source>
        <translation>shot</translation>
    </message>
    <message>
        <source>All that Marey reads (%1)</source>
        <translation>Alles, was Marey liest (%1)</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Health Report</source>
        <translation>Prüfbericht</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Problems: %1. Click one to go there.</source>
        <translation>Probleme: %1. Klicken Sie auf eines, um dorthin zu springen.</translation>
    </message>
    <message>
        <source>Choose the file that holds the keys.</source>
        <translation>Wählen Sie die Datei mit den Keys.</translation>
    </message>
    <message>
        <source>Ticked methods show as ghosts and in the graph. Apply and Export use the highlighted one.</source>
        <translation>Angehakte Methoden erscheinen als Geisterbilder und im Diagramm. Anwenden und Exportieren nutzen die hervorgehobene.</translation>
    </message>
    <message>
        <source>Interpolation Lab: %1</source>
        <translation>Interpolationslabor: %1</translation>
    </message>
    <message>
        <source>Key File…</source>
        <translation>Key-Datei…</translation>
    </message>
    <message>
        <source>Save Graph…</source>
        <translation>Diagramm speichern…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Choose the Key File</source>
        <translation>Key-Datei wählen</translation>
    </message>
    <message>
        <source>Rebuilding…</source>
        <translation>Wird rekonstruiert…</translation>
    </message>
    <message>
        <source>%1 keys for %2 frames. The grey curve is the original, and its dots are the keys.</source>
        <translation>%1 Keys für %2 Frames. Die graue Kurve ist das Original, ihre Punkte sind die Keys.</translation>
    </message>
    <message>
        <source>Rebuild from Keys</source>
        <translation>Aus Keys rekonstruieren</translation>
    </message>
    <message>
        <source>Save Graph</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>diagramm</translation>
    </message>
    <message>
        <source>Write the Report To</source>
        <translation>Bericht schreiben nach</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Bericht wird geschrieben…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Marey</source>
        <translation>Marey</translation>
    </message>
    <message>
        <source>Driven by</source>
        <translation>Gesteuert von</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Add Channel</source>
        <translation>Neuer Kanal</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>What the recording looks through.</source>
        <translation>Wodurch die Aufnahme blickt.</translation>
    </message>
    <message>
        <source>Through the working view</source>
        <translation>Durch die Arbeitsansicht</translation>
    </message>
    <message>
        <source>Through the cuts</source>
        <translation>Durch die Schnitte</translation>
    </message>
    <message>
        <source>Through “%1”</source>
        <translation>Durch „%1“</translation>
    </message>
    <message>
        <source>Files of these names exist already: %1 of %2. Replace them?</source>
        <translation>Dateien mit diesen Namen existieren bereits: %1 von %2. Ersetzen?</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Choose Folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Record To</source>
        <translation>Aufnehmen nach</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Aufnahme läuft…</translation>
    </message>
    <message>
        <source>Recorded to %1</source>
        <translation>Aufgenommen nach %1</translation>
    </message>
    <message>
        <source>Frozen: only its looks and its tweener take effect until it is unfrozen.</source>
        <translation>Eingefroren: Bis zum Auftauen wirken nur Aussehen und Tweener.</translation>
    </message>
    <message>
        <source>Baking: %1%</source>
        <translation>Backen: %1 %</translation>
    </message>
    <message>
        <source>Baked: %1 steps, with %2 neighbours a boid.</source>
        <translation>Gebacken: %1 Schritte, mit %2 Nachbarn pro Boid.</translation>
    </message>
    <message>
        <source>Reset This Tab</source>
        <translation>Tab zurücksetzen</translation>
    </message>
    <message>
        <source>Import Model…</source>
        <translation>Modell importieren…</translation>
    </message>
    <message>
        <source>Start from the crowd preset. Import takes as characters, choose them here, and hide them. Each is looped, and its feet are locked.</source>
        <translation>Beginnen Sie mit der Vorlage „crowd“. Importieren Sie Takes als Figuren, wählen Sie sie hier und blenden Sie sie aus. Jeder Take wird zur Schleife, mit fixierten Füßen.</translation>
    </message>
    <message>
        <source>Choose a preset</source>
        <translation>Vorlage wählen</translation>
    </message>
    <message>
        <source>Replaces the parameters. The swarm keeps its place, its keys and its times.</source>
        <translation>Ersetzt die Parameter. Der Schwarm behält seinen Ort, seine Keys und seine Zeiten.</translation>
    </message>
    <message>
        <source>Save as Preset…</source>
        <translation>Als Vorlage speichern…</translation>
    </message>
    <message>
        <source>Apply Preset</source>
        <translation>Vorlage anwenden</translation>
    </message>
    <message>
        <source>Save as Preset</source>
        <translation>Als Vorlage speichern</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Reset Parameters</source>
        <translation>Parameter zurücksetzen</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>Modelle (%1)</translation>
    </message>
    <message>
        <source>Swarm Properties: %1</source>
        <translation>Schwarmeigenschaften: %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>Keys löschen</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Remove the key on this frame</source>
        <translation>Key in diesem Frame entfernen</translation>
    </message>
    <message>
        <source>Set a key on this frame</source>
        <translation>Key in diesem Frame setzen</translation>
    </message>
    <message>
        <source>Select an object or a joint to see its properties.</source>
        <translation>Wählen Sie ein Objekt oder ein Gelenk, um seine Eigenschaften zu sehen.</translation>
    </message>
    <message>
        <source>%1 Properties…</source>
        <translation>%1: Eigenschaften…</translation>
    </message>
    <message>
        <source>Change Property</source>
        <translation>Eigenschaft ändern</translation>
    </message>
    <message>
        <source>Marey needs OpenGL 3.3 to draw, and this system does not offer it. Update the graphics driver, or install Mesa (libgl1-mesa-dri and libegl-mesa0).</source>
        <translation>Marey braucht zum Zeichnen OpenGL 3.3, und dieses System bietet es nicht. Aktualisieren Sie den Grafiktreiber, oder installieren Sie Mesa (libgl1-mesa-dri und libegl-mesa0).</translation>
    </message>
    <message>
        <source>Cannot encode the picture: %1.</source>
        <translation>Das Bild kann nicht kodiert werden: %1.</translation>
    </message>
    <message>
        <source>The graphics driver cannot draw a picture of %1×%2.</source>
        <translation>Der Grafiktreiber kann kein Bild der Größe %1×%2 zeichnen.</translation>
    </message>
    <message>
        <source>The name “%1” must end in .png, .jpg, .mp4, .webm or .gif.</source>
        <translation>Der Name „%1“ muss auf .png, .jpg, .mp4, .webm oder .gif enden.</translation>
    </message>
    <message>
        <source>Only PNG pictures can be transparent.</source>
        <translation>Nur PNG-Bilder können transparent sein.</translation>
    </message>
    <message>
        <source>At this rate the frames give %1 pictures; there must be between 1 and %2.</source>
        <translation>Bei dieser Rate ergeben die Frames %1 Bilder; es müssen zwischen 1 und %2 sein.</translation>
    </message>
    <message>
        <source>The name “%1” needs a run of # for the frame number, as in shot_####.png.</source>
        <translation>Der Name „%1“ braucht eine Folge von # für die Framenummer, wie in shot_####.png.</translation>
    </message>
    <message>
        <source>An MP4 needs even sides, so it is %1×%2.</source>
        <translation>Ein MP4 braucht gerade Seitenlängen und misst daher %1×%2.</translation>
    </message>
    <message>
        <source>The graphics driver refused a shader: %1</source>
        <translation>Der Grafiktreiber hat einen Shader abgelehnt: %1</translation>
    </message>
    <message>
        <source>ffmpeg stopped before the video was finished: %1</source>
        <translation>ffmpeg hat abgebrochen, bevor das Video fertig war: %1</translation>
    </message>
    <message>
        <source>Change Contact</source>
        <translation>Kontakt ändern</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation>Keys skalieren</translation>
    </message>
    <message>
        <source>Shift Take</source>
        <translation>Take verschieben</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Wiedergabeleiste</translation>
    </message>
    <message>
        <source>Move Camera</source>
        <translation>Kamera bewegen</translation>
    </message>
    <message>
        <source>Not keyed yet: press K to keep it. Another frame or edit drops it.</source>
        <translation>Noch ohne Key: Drücken Sie K, um die Änderung zu behalten. Ein Framewechsel oder eine andere Bearbeitung verwirft sie.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Move Path Key</source>
        <translation>Pfad-Key verschieben</translation>
    </message>
    <message>
        <source>A&amp;nimate</source>
        <translation>A&amp;nimieren</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>Respect Joint &amp;Limits</source>
        <translation>&amp;Gelenkgrenzen beachten</translation>
    </message>
    <message>
        <source>Set &amp;Key</source>
        <translation>&amp;Key setzen</translation>
    </message>
    <message>
        <source>&amp;Auto-Key</source>
        <translation>&amp;Auto-Key</translation>
    </message>
    <message>
        <source>Copy Pose</source>
        <translation>Pose kopieren</translation>
    </message>
    <message>
        <source>Paste Pose</source>
        <translation>Pose einfügen</translation>
    </message>
    <message>
        <source>&amp;Interpolation</source>
        <translation>&amp;Interpolation</translation>
    </message>
    <message>
        <source>Change Interpolation</source>
        <translation>Interpolation ändern</translation>
    </message>
    <message>
        <source>Bézier &amp;Handles</source>
        <translation>&amp;Bézier-Griffe</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>Ausgerichtet</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Flat (Ease In and Out)</source>
        <translation>Flach (Ease In und Out)</translation>
    </message>
    <message>
        <source>Ease In</source>
        <translation>Ease In</translation>
    </message>
    <message>
        <source>Ease Out</source>
        <translation>Ease Out</translation>
    </message>
    <message>
        <source>Change Handles</source>
        <translation>Griffe ändern</translation>
    </message>
    <message>
        <source>Rotations as &amp;Quaternions</source>
        <translation>Rotationen als &amp;Quaternionen</translation>
    </message>
    <message>
        <source>Mark &amp;Start</source>
        <translation>&amp;Startmarke setzen</translation>
    </message>
    <message>
        <source>Mark &amp;End</source>
        <translation>&amp;Endmarke setzen</translation>
    </message>
    <message>
        <source>&amp;Clear Marks</source>
        <translation>&amp;Marken löschen</translation>
    </message>
    <message>
        <source>&amp;Play Interpolated Between Marks</source>
        <translation>&amp;Zwischen Marken interpoliert abspielen</translation>
    </message>
    <message>
        <source>Apply Interpolation Between Marks</source>
        <translation>Interpolation zwischen Marken anwenden</translation>
    </message>
    <message>
        <source>Interpolation La&amp;b…</source>
        <translation>Interpolations&amp;labor…</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Kamera</translation>
    </message>
    <message>
        <source>&amp;Look Through Camera</source>
        <translation>Durch die &amp;Kamera</translation>
    </message>
    <message>
        <source>Look Through the C&amp;uts</source>
        <translation>Durch die &amp;Schnitte blicken</translation>
    </message>
    <message>
        <source>&amp;Key Camera from View</source>
        <translation>Kamera-Key aus &amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Cut to Camera Here</source>
        <translation>&amp;Hier auf Kamera schneiden</translation>
    </message>
    <message>
        <source>Cut to Camera</source>
        <translation>Auf Kamera schneiden</translation>
    </message>
    <message>
        <source>&amp;Path Between…</source>
        <translation>&amp;Pfad von A nach B…</translation>
    </message>
    <message>
        <source>Bryce &amp;Table…</source>
        <translation>Bryce-&amp;Tabelle…</translation>
    </message>
    <message>
        <source>Paste &amp;Bryce Rows at Playhead</source>
        <translation>&amp;Bryce-Zeilen am Abspielkopf einfügen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Path &amp;Shape</source>
        <translation>Pfad&amp;form</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Key Camera from View</source>
        <translation>Kamera-Key aus Ansicht</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Cu&amp;t Keys</source>
        <translation>Keys a&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy Keys</source>
        <translation>Keys &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste Keys at Playhead</source>
        <translation>Keys am Abspielkopf ein&amp;fügen</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Move Keys a Frame Earlier</source>
        <translation>Keys einen Frame früher</translation>
    </message>
    <message>
        <source>Move Keys a Frame Later</source>
        <translation>Keys einen Frame später</translation>
    </message>
    <message>
        <source>Select Keys Here or Between Marks</source>
        <translation>Keys hier oder zwischen Marken auswählen</translation>
    </message>
    <message>
        <source>Select &amp;All Keys</source>
        <translation>&amp;Alle Keys auswählen</translation>
    </message>
    <message>
        <source>Cancel Drag or Deselect</source>
        <translation>Ziehen abbrechen oder abwählen</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>U&amp;mbenennen</translation>
    </message>
    <message>
        <source>&amp;Hide or Show</source>
        <translation>Aus- oder ein&amp;blenden</translation>
    </message>
    <message>
        <source>Scene Settin&amp;gs…</source>
        <translation>&amp;Szeneneinstellungen…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>Keys einfügen</translation>
    </message>
    <message>
        <source>Duplicate Keys</source>
        <translation>Keys duplizieren</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Scene Settings</source>
        <translation>Szeneneinstellungen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>Ungespeichertes &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>There is nothing to recover.</source>
        <translation>Es gibt nichts wiederherzustellen.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Re&amp;cord…</source>
        <translation>&amp;Aufnehmen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>Choose the Skeleton of %1</source>
        <translation>Skelett für %1 wählen</translation>
    </message>
    <message>
        <source>%1: %2 frames at %3 fps, %4, %5 m a unit, so about %6 m tall. Correct a guess in Properties.</source>
        <translation>%1: %2 Frames bei %3 fps, %4, %5 m pro Einheit, also etwa %6 m groß. Schätzungen korrigieren Sie unter „Eigenschaften“.</translation>
    </message>
    <message>
        <source>The project has changes that are not saved. Save them?</source>
        <translation>Das Projekt hat ungespeicherte Änderungen. Speichern?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>The pose that is shown has no key yet, so it would not be saved. Key it?</source>
        <translation>Die gezeigte Pose hat noch keinen Key und würde nicht gespeichert. Key setzen?</translation>
    </message>
    <message>
        <source>Replace it? Their version will be kept as %1.</source>
        <translation>Ersetzen? Die andere Fassung bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Marey did not close properly. Recover the unsaved changes to “%1”, from %2?</source>
        <translation>Marey wurde nicht ordnungsgemäß beendet. Ungespeicherte Änderungen an „%1“ wiederherstellen (Stand: %2)?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Outliner</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Boid</source>
        <translation>Boid</translation>
    </message>
    <message>
        <source>Autosave failed: %1</source>
        <translation>Automatisches Sichern fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>Go to the Viewport</source>
        <translation>Zur Ansicht wechseln</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Zu „%1“ wechseln</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Layout &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>%1[*] — Marey</source>
        <translation>%1[*] — Marey</translation>
    </message>
    <message>
        <source>An export, a recording or a bake is still running. Stop it and quit?</source>
        <translation>Ein Export, eine Aufnahme oder ein Bake läuft noch. Abbrechen und beenden?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Theme and language change when Marey next starts.</source>
        <translation>Design und Sprache ändern sich beim nächsten Start von Marey.</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>“%1” no longer has this shortcut.</source>
        <translation>„%1“ hat dieses Kürzel nicht mehr.</translation>
    </message>
    <message>
        <source>To change a shortcut, choose its command, press Enter, then press the new keys. Escape then leaves it without one.</source>
        <translation>Um ein Kürzel zu ändern, wählen Sie den Befehl, drücken die Eingabetaste und dann die neuen Tasten. Mit Esc bleibt er dann ohne Kürzel.</translation>
    </message>
    <message>
        <source>Pan Left Around</source>
        <translation>Nach links umkreisen</translation>
    </message>
    <message>
        <source>Pan Right Around</source>
        <translation>Nach rechts umkreisen</translation>
    </message>
    <message>
        <source>Tilt Up</source>
        <translation>Nach oben neigen</translation>
    </message>
    <message>
        <source>Tilt Down</source>
        <translation>Nach unten neigen</translation>
    </message>
    <message>
        <source>Slide Left</source>
        <translation>Nach links schieben</translation>
    </message>
    <message>
        <source>Slide Right</source>
        <translation>Nach rechts schieben</translation>
    </message>
    <message>
        <source>Slide Up</source>
        <translation>Nach oben schieben</translation>
    </message>
    <message>
        <source>Slide Down</source>
        <translation>Nach unten schieben</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Default View</source>
        <translation>Standardansicht</translation>
    </message>
    <message>
        <source>&amp;Frame Selection</source>
        <translation>&amp;Auswahl einpassen</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>Hin&amp;zufügen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Follow the &amp;Root</source>
        <translation>Der &amp;Wurzel folgen</translation>
    </message>
    <message>
        <source>End Effector &amp;Paths</source>
        <translation>Endeffektor-&amp;Pfade</translation>
    </message>
    <message>
        <source>Solid &amp;Capsules</source>
        <translation>Massive &amp;Kapseln</translation>
    </message>
    <message>
        <source>O&amp;nion Skin</source>
        <translation>&amp;Zwiebelschalen</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>&amp;Overlays</translation>
    </message>
    <message>
        <source>Zoom Timeline In</source>
        <translation>Zeitleiste vergrößern</translation>
    </message>
    <message>
        <source>Zoom Timeline Out</source>
        <translation>Zeitleiste verkleinern</translation>
    </message>
    <message>
        <source>Fit Timeline and Curves</source>
        <translation>Zeitleiste und Kurven einpassen</translation>
    </message>
    <message>
        <source>Ruler in &amp;Seconds</source>
        <translation>Lineal in &amp;Sekunden</translation>
    </message>
    <message>
        <source>C&amp;lean Up</source>
        <translation>Be&amp;reinigen</translation>
    </message>
    <message>
        <source>Plant or Lift Between Marks</source>
        <translation>Zwischen Marken aufsetzen oder anheben</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>Zum &amp;Anfang</translation>
    </message>
    <message>
        <source>Previous Key</source>
        <translation>Voriger Key</translation>
    </message>
    <message>
        <source>One Frame &amp;Back</source>
        <translation>Einen Frame &amp;zurück</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>Abspielen oder &amp;Pause</translation>
    </message>
    <message>
        <source>One Frame &amp;Forward</source>
        <translation>Einen Frame &amp;vor</translation>
    </message>
    <message>
        <source>Next Key</source>
        <translation>Nächster Key</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>Zum &amp;Ende</translation>
    </message>
    <message>
        <source>Loop from Here</source>
        <translation>Schleife ab hier</translation>
    </message>
    <message>
        <source>Loop to Here</source>
        <translation>Schleife bis hier</translation>
    </message>
    <message>
        <source>Loop the Whole Scene</source>
        <translation>Schleife über die ganze Szene</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>&amp;About Marey</source>
        <translation>Über &amp;Marey</translation>
    </message>
    <message>
        <source>About Marey</source>
        <translation>Über Marey</translation>
    </message>
    <message>
        <source>Marey %1

An animation editor for blocking out a shot, named after Étienne-Jules Marey.</source>
        <translation>Marey %1

Ein Animationseditor für das Blocking einer Einstellung, benannt nach Étienne-Jules Marey.</translation>
    </message>
    <message>
        <source>&amp;Swarm</source>
        <translation>&amp;Schwarm</translation>
    </message>
    <message>
        <source>Swarm &amp;Properties…</source>
        <translation>&amp;Schwarmeigenschaften…</translation>
    </message>
    <message>
        <source>&amp;Freeze</source>
        <translation>&amp;Einfrieren</translation>
    </message>
    <message>
        <source>&amp;Unfreeze</source>
        <translation>&amp;Auftauen</translation>
    </message>
    <message>
        <source>Unfreeze</source>
        <translation>Auftauen</translation>
    </message>
    <message>
        <source>Select the &amp;Next Boid</source>
        <translation>&amp;Nächsten Boid auswählen</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>Wird gebacken…</translation>
    </message>
    <message>
        <source>The swarm was changed while it baked, so it was not frozen.</source>
        <translation>Der Schwarm wurde beim Backen geändert und daher nicht eingefroren.</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Einfrieren</translation>
    </message>
    <message>
        <source>Begin a shot</source>
        <translation>Neuen Shot beginnen</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>The recording was interrupted.</source>
        <translation>Die Aufnahme wurde unterbrochen.</translation>
    </message>
    <message>
        <source>Another object has this name.</source>
        <translation>Ein anderes Objekt hat diesen Namen.</translation>
    </message>
    <message>
        <source>The swarm has no key within these frames. Choose more frames, or a rate.</source>
        <translation>Der Schwarm hat in diesen Frames keinen Key. Wählen Sie mehr Frames oder eine Rate.</translation>
    </message>
    <message>
        <source>A GIF plays at most %1 pictures a second, so some were left out.</source>
        <translation>Ein GIF zeigt höchstens %1 Bilder pro Sekunde; einige wurden daher ausgelassen.</translation>
    </message>
    <message>
        <source>This file is an input or the main output too, and would be replaced. Choose another name.</source>
        <translation>Diese Datei ist auch eine Eingabe oder die Hauptausgabe und würde ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Any file that can be read, or “new” for an empty scene. The steps run in the order given.</source>
        <translation>Jede lesbare Datei, oder „new“ für eine leere Szene. Die Schritte laufen in der angegebenen Reihenfolge.</translation>
    </message>
    <message>
        <source>There is no kind of object called “%1”. The kinds are: %2.</source>
        <translation>Es gibt keine Objektart namens „%1“. Die Arten sind: %2.</translation>
    </message>
    <message>
        <source>If IN and TARGET are both projects: which character of the one that is not kept.</source>
        <translation>Wenn IN und TARGET beide Projekte sind: welche Figur aus dem, das nicht behalten wird.</translation>
    </message>
    <message>
        <source>“%1” is no kind, shape or preset. The nearest are: %2.</source>
        <translation>„%1“ ist weder Art noch Form noch Vorlage. Am nächsten liegen: %2.</translation>
    </message>
    <message>
        <source>%1 has keys, so it was keyed on frame %2.</source>
        <translation>%1 hat Keys, daher wurde auf Frame %2 ein Key gesetzt.</translation>
    </message>
    <message>
        <source>Which character of a project. All else in it is kept.</source>
        <translation>Welche Figur eines Projekts. Alles andere darin bleibt erhalten.</translation>
    </message>
    <message>
        <source>The items of “%1” are numbered from 0, and the next free number is %2.</source>
        <translation>Die Einträge von „%1“ sind ab 0 nummeriert, und die nächste freie Nummer ist %2.</translation>
    </message>
    <message>
        <source>“%1” has no key “%2”. The nearest are: %3.</source>
        <translation>„%1“ hat keinen Schlüssel „%2“. Am nächsten liegen: %3.</translation>
    </message>
    <message>
        <source>An unexpected failure: %1</source>
        <translation>Ein unerwarteter Fehler: %1</translation>
    </message>
    <message>
        <source>The scene has nothing called “%1”. The nearest are: %2.</source>
        <translation>In der Szene heißt nichts „%1“. Am nächsten liegen: %2.</translation>
    </message>
    <message>
        <source>“%1” is frozen with another number of boids than these keys have.</source>
        <translation>„%1“ ist mit einer anderen Zahl von Boids eingefroren, als diese Keys haben.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Choose what to attach it to.</source>
        <translation>Wählen Sie, woran es angeheftet wird.</translation>
    </message>
    <message>
        <source>An attachment must end after it starts.</source>
        <translation>Eine Anheftung muss nach ihrem Beginn enden.</translation>
    </message>
    <message>
        <source>“%1” was on “%2”, which follows the boids that it steers. It now stands by itself, and pulls as before.</source>
        <translation>„%1“ saß auf „%2“, das den von ihm gelenkten Boids folgt. Es steht nun für sich und zieht wie zuvor.</translation>
    </message>
    <message>
        <source>An item of “%1” has no key “%2”. The nearest are: %3.</source>
        <translation>Ein Eintrag von „%1“ hat keinen Schlüssel „%2“. Am nächsten liegen: %3.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>This would make a circle, in which each depends on the next: %1.</source>
        <translation>Das ergäbe einen Kreis, in dem jedes vom nächsten abhängt: %1.</translation>
    </message>
    <message>
        <source>Boids cannot steer by what they move themselves. Freeze the swarm, or set “Only for” to another.</source>
        <translation>Boids können sich nicht nach dem richten, was sie selbst bewegen. Frieren Sie den Schwarm ein, oder stellen Sie „Nur für“ auf einen anderen.</translation>
    </message>
    <message>
        <source>“%1” is in a chain of more than %2 objects that depend on each other.</source>
        <translation>„%1“ steht in einer Kette von mehr als %2 Objekten, die voneinander abhängen.</translation>
    </message>
    <message>
        <source>Each attachment of “%1” needs something to attach to, must end after it starts, and must not overlap another.</source>
        <translation>Jede Anheftung von „%1“ braucht ein Ziel, muss nach ihrem Beginn enden und darf keine andere überlappen.</translation>
    </message>
    <message>
        <source>“%1” can have at most %2 attachments.</source>
        <translation>„%1“ kann höchstens %2 Anheftungen haben.</translation>
    </message>
    <message>
        <source>“%1” is locked, and this would change it.</source>
        <translation>„%1“ ist gesperrt und würde hierdurch geändert.</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>Nach Namen filtern</translation>
    </message>
    <message>
        <source>%1. Untick to hide it; double-click to rename it; drag it onto its parent.</source>
        <translation>%1. Zum Ausblenden Haken entfernen, zum Umbenennen doppelklicken, zum Unterordnen auf das Elternobjekt ziehen.</translation>
    </message>
    <message>
        <source>Locked with its parent</source>
        <translation>Mit dem Elternobjekt gesperrt</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Set Parent</source>
        <translation>Elternobjekt setzen</translation>
    </message>
    <message>
        <source>Clear Parent</source>
        <translation>Elternobjekt lösen</translation>
    </message>
    <message>
        <source>Locked. Click the padlock in the outliner to change it.</source>
        <translation>Gesperrt. Klicken Sie zum Ändern auf das Schloss im Outliner.</translation>
    </message>
    <message>
        <source>Change Length</source>
        <translation>Länge ändern</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>Earliest kept</source>
        <translation>Frühester Stand</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>&amp;Objekt</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Gruppieren</translation>
    </message>
    <message>
        <source>&amp;Ungroup: Delete, Keeping Children</source>
        <translation>&amp;Auflösen: Löschen, Kinder behalten</translation>
    </message>
    <message>
        <source>&amp;Parent to Last Selected</source>
        <translation>Dem zuletzt Gewählten &amp;unterordnen</translation>
    </message>
    <message>
        <source>&amp;Clear Parent</source>
        <translation>&amp;Elternobjekt lösen</translation>
    </message>
    <message>
        <source>&amp;Attach for a Time…</source>
        <translation>&amp;Zeitweise anheften…</translation>
    </message>
    <message>
        <source>Put &amp;Down Here</source>
        <translation>&amp;Hier ablegen</translation>
    </message>
    <message>
        <source>Nothing that is selected is attached on this frame.</source>
        <translation>Nichts aus der Auswahl ist in diesem Frame angeheftet.</translation>
    </message>
    <message>
        <source>Put Down</source>
        <translation>Ablegen</translation>
    </message>
    <message>
        <source>&amp;Locked</source>
        <translation>Ge&amp;sperrt</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Gruppe auflösen</translation>
    </message>
    <message>
        <source>Attach “%1”</source>
        <translation>„%1“ anheften</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>It is picked up where it is on the first frame, and stays where it is left on the last.</source>
        <translation>Es wird aufgenommen, wo es im ersten Frame ist, und bleibt, wo es im letzten abgelegt wird.</translation>
    </message>
    <message>
        <source>Group Objects</source>
        <translation>Objekte gruppieren</translation>
    </message>
    <message>
        <source>How long the two takes overlap; otherwise Marey chooses.</source>
        <translation>Wie lange sich die beiden Takes überlappen; sonst wählt Marey.</translation>
    </message>
    <message>
        <source>A kind of object, strip, layer, or Scene for the settings; without it the kinds are listed.</source>
        <translation>Eine Objektart, strip, layer oder Scene für die Einstellungen; ohne Angabe werden die Arten aufgelistet.</translation>
    </message>
    <message>
        <source>A strip&apos;s rows cannot be keyed.</source>
        <translation>Die Werte eines Streifens können keine Keys haben.</translation>
    </message>
    <message>
        <source>In “%1”, SECONDS must be a number from 0.05 to %2.</source>
        <translation>In „%1“ muss SECONDS eine Zahl von 0.05 bis %2 sein.</translation>
    </message>
    <message>
        <source>The takes in turn, each whole, or looped or cut to SECONDS. The first gives the skeleton.</source>
        <translation>Die Takes der Reihe nach, jeder ganz oder auf SECONDS wiederholt oder gekürzt. Der erste gibt das Skelett vor.</translation>
    </message>
    <message>
        <source>This file holds no take.</source>
        <translation>Diese Datei enthält keinen Take.</translation>
    </message>
    <message>
        <source>The strips and layers of “%1” were flattened into one take.</source>
        <translation>Die Streifen und Ebenen von „%1“ wurden auf einen Take reduziert.</translation>
    </message>
    <message>
        <source>The items of “%1” are numbered from 0, and there are %2.</source>
        <translation>Die Einträge von „%1“ zählen ab 0, und es gibt %2.</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Ruhig stehen</translation>
    </message>
    <message>
        <source>“%1” cannot be played by this figure: %2</source>
        <translation>„%1“ kann von dieser Figur nicht gespielt werden: %2</translation>
    </message>
    <message>
        <source>It is too long for a strip. Trim the take first.</source>
        <translation>Er ist zu lang für einen Streifen. Kürzen Sie den Take zuerst.</translation>
    </message>
    <message>
        <source>The first take</source>
        <translation>Der erste Take</translation>
    </message>
    <message>
        <source>The second take</source>
        <translation>Der zweite Take</translation>
    </message>
    <message>
        <source>“%1” has no frames.</source>
        <translation>„%1“ hat keine Frames.</translation>
    </message>
    <message>
        <source>The time curve of “%1” must not turn back.</source>
        <translation>Die Zeitkurve von „%1“ darf nicht zurücklaufen.</translation>
    </message>
    <message>
        <source>“%1” and “%2” would lie within each other.</source>
        <translation>„%1“ und „%2“ lägen ineinander.</translation>
    </message>
    <message>
        <source>A clip needs a name.</source>
        <translation>Ein Clip braucht einen Namen.</translation>
    </message>
    <message>
        <source>“%1” is still played. Delete its strips, or its character, first.</source>
        <translation>„%1“ wird noch gespielt. Löschen Sie zuerst seine Streifen oder seine Figur.</translation>
    </message>
    <message>
        <source>No joint of this clip drives “%1”.</source>
        <translation>Kein Gelenk dieses Clips steuert „%1“.</translation>
    </message>
    <message>
        <source>A layer needs a name.</source>
        <translation>Eine Ebene braucht einen Namen.</translation>
    </message>
    <message>
        <source>“%1” has no such layer.</source>
        <translation>„%1“ hat keine solche Ebene.</translation>
    </message>
    <message>
        <source>A character can have at most %1 layers.</source>
        <translation>Eine Figur kann höchstens %1 Ebenen haben.</translation>
    </message>
    <message>
        <source>Select the joints that the layer is to move first.</source>
        <translation>Wählen Sie zuerst die Gelenke aus, die die Ebene bewegen soll.</translation>
    </message>
    <message>
        <source>No joint of “%1” belongs to this mask.</source>
        <translation>Kein Gelenk von „%1“ gehört zu dieser Maske.</translation>
    </message>
    <message>
        <source>“%1” does not play, so merging would lose it. Unmute it, or delete it.</source>
        <translation>„%1“ spielt nicht und ginge beim Zusammenführen verloren. Schalten Sie die Ebene ein, oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>“%1” plays one take already.</source>
        <translation>„%1“ spielt bereits einen einzigen Take.</translation>
    </message>
    <message>
        <source>Adjustment</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>The active layer, “%1”, is muted or has too little weight here to give this pose.</source>
        <translation>Die aktive Ebene „%1“ ist stumm oder hat hier zu wenig Gewicht für diese Pose.</translation>
    </message>
    <message>
        <source>The active layer, “%1”, does not move “%2”. Choose another, or change its joints.</source>
        <translation>Die aktive Ebene „%1“ bewegt „%2“ nicht. Wählen Sie eine andere, oder ändern Sie ihre Gelenke.</translation>
    </message>
    <message>
        <source>“%1” overrides “%2” here. Pose in a layer above it, or lower its weight.</source>
        <translation>„%1“ ersetzt hier „%2“. Posieren Sie in einer Ebene darüber, oder senken Sie ihr Gewicht.</translation>
    </message>
    <message>
        <source>“%1” has no such strip.</source>
        <translation>„%1“ hat keinen solchen Streifen.</translation>
    </message>
    <message>
        <source>“%1” holds keys, and a layer holds either keys or strips.</source>
        <translation>„%1“ enthält Keys, und eine Ebene enthält entweder Keys oder Streifen.</translation>
    </message>
    <message>
        <source>Put the playhead where “%1” plays alone, outside its cross-fades.</source>
        <translation>Setzen Sie den Abspielkopf dorthin, wo „%1“ allein spielt, außerhalb der Überblendungen.</translation>
    </message>
    <message>
        <source>“%1” has no cycle to loop, so it holds its pose beyond its own %2 s.</source>
        <translation>„%1“ hat keinen Zyklus zum Wiederholen und hält jenseits der eigenen %2 s die Pose.</translation>
    </message>
    <message>
        <source>To reach this pin from the one before, the steps make up for %1 m.</source>
        <translation>Um diese Nadel von der vorigen aus zu erreichen, gleichen die Schritte %1 m aus.</translation>
    </message>
    <message>
        <source>reversed</source>
        <translation>rückwärts</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>gespiegelt</translation>
    </message>
    <message>
        <source>warped</source>
        <translation>verzerrt</translation>
    </message>
    <message>
        <source>“%1” plays strips. Flatten it first.</source>
        <translation>„%1“ spielt Streifen. Reduzieren Sie die Figur zuerst auf einen Take.</translation>
    </message>
    <message>
        <source>These keys are a layer&apos;s. Choose a layer of keys on “%1” to paste them into.</source>
        <translation>Diese Keys gehören zu einer Ebene. Wählen Sie zum Einfügen eine Key-Ebene von „%1“.</translation>
    </message>
    <message>
        <source>“%1” plays strips, and each has its clip&apos;s rate. Change a strip&apos;s speed instead.</source>
        <translation>„%1“ spielt Streifen, und jeder hat die Rate seines Clips. Ändern Sie stattdessen das Tempo eines Streifens.</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Drag it onto a character&apos;s row in the timeline, or double-click to add it at the end.</source>
        <translation>Ziehen Sie ihn auf die Zeile einer Figur in der Zeitleiste, oder hängen Sie ihn mit einem Doppelklick an.</translation>
    </message>
    <message>
        <source>Drop takes here, or on a character&apos;s row in the timeline.</source>
        <translation>Legen Sie Takes hier oder auf der Zeile einer Figur in der Zeitleiste ab.</translation>
    </message>
    <message>
        <source>%1 s at %2 fps, %3 joints. Strips: %4.</source>
        <translation>%1 s mit %2 fps, %3 Gelenke. Streifen: %4.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Choose Layer</source>
        <translation>Ebene wählen</translation>
    </message>
    <message>
        <source>Posing writes into the chosen layer. On a capture, a key makes one by itself.</source>
        <translation>Posen gehen in die gewählte Ebene. Auf einer Aufnahme legt ein Key von selbst eine an.</translation>
    </message>
    <message>
        <source>Select a character to see its layers.</source>
        <translation>Wählen Sie eine Figur aus, um ihre Ebenen zu sehen.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Other strips play the clip of “%1” too (%2). Change it for all, or give this strip a copy?</source>
        <translation>Auch andere Streifen spielen den Clip von „%1“ (%2). Für alle ändern oder diesem Streifen eine Kopie geben?</translation>
    </message>
    <message>
        <source>All Strips</source>
        <translation>Alle Streifen</translation>
    </message>
    <message>
        <source>Only This Strip</source>
        <translation>Nur dieser Streifen</translation>
    </message>
    <message>
        <source>Choose Joints</source>
        <translation>Gelenke wählen</translation>
    </message>
    <message>
        <source>Warp Time</source>
        <translation>Zeit verzerren</translation>
    </message>
    <message>
        <source>Move Strips</source>
        <translation>Streifen verschieben</translation>
    </message>
    <message>
        <source>Charac&amp;ter</source>
        <translation>Fi&amp;gur</translation>
    </message>
    <message>
        <source>Select the character that is to play it.</source>
        <translation>Wählen Sie die Figur aus, die ihn spielen soll.</translation>
    </message>
    <message>
        <source>Add Strips from &amp;Files…</source>
        <translation>Streifen aus &amp;Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Add Strips</source>
        <translation>Streifen hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Clips</source>
        <translation>&amp;Clips</translation>
    </message>
    <message>
        <source>Import Clips…</source>
        <translation>Clips importieren…</translation>
    </message>
    <message>
        <source>Import Clips</source>
        <translation>Clips importieren</translation>
    </message>
    <message>
        <source>Add the Clip as a Strip</source>
        <translation>Clip als Streifen hinzufügen</translation>
    </message>
    <message>
        <source>Rename the Clip</source>
        <translation>Clip umbenennen</translation>
    </message>
    <message>
        <source>Remove the Clip</source>
        <translation>Clip entfernen</translation>
    </message>
    <message>
        <source>Select the Strip at the Playhead</source>
        <translation>Streifen am Abspielkopf auswählen</translation>
    </message>
    <message>
        <source>&amp;Split Strip at Playhead</source>
        <translation>Streifen am Abspielkopf &amp;teilen</translation>
    </message>
    <message>
        <source>Split Strip</source>
        <translation>Streifen teilen</translation>
    </message>
    <message>
        <source>&amp;Reverse Strip</source>
        <translation>Streifen &amp;umkehren</translation>
    </message>
    <message>
        <source>&amp;Mirror Strip</source>
        <translation>Streifen &amp;spiegeln</translation>
    </message>
    <message>
        <source>&amp;Pin Strip</source>
        <translation>Streifen an&amp;heften</translation>
    </message>
    <message>
        <source>&amp;Keep Feet Planted</source>
        <translation>&amp;Füße am Boden halten</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>New &amp;Additive Layer</source>
        <translation>Neue &amp;additive Ebene</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Additiv</translation>
    </message>
    <message>
        <source>New &amp;Override Layer</source>
        <translation>Neue &amp;ersetzende Ebene</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Ersetzend</translation>
    </message>
    <message>
        <source>&amp;Delete Layer</source>
        <translation>Ebene &amp;löschen</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>Ebene löschen</translation>
    </message>
    <message>
        <source>Move Layer Up</source>
        <translation>Ebene nach oben</translation>
    </message>
    <message>
        <source>Move Layer Down</source>
        <translation>Ebene nach unten</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>Ebene verschieben</translation>
    </message>
    <message>
        <source>Mute Layer</source>
        <translation>Ebene stumm schalten</translation>
    </message>
    <message>
        <source>Solo Layer</source>
        <translation>Ebene solo schalten</translation>
    </message>
    <message>
        <source>Limit Layer to Selected &amp;Joints</source>
        <translation>Ebene auf ausgewählte &amp;Gelenke beschränken</translation>
    </message>
    <message>
        <source>Key &amp;Zero</source>
        <translation>&amp;Null-Key setzen</translation>
    </message>
    <message>
        <source>Key Zero</source>
        <translation>Null-Key setzen</translation>
    </message>
    <message>
        <source>Merge Do&amp;wn</source>
        <translation>Nach unten &amp;zusammenführen</translation>
    </message>
    <message>
        <source>Merge Down</source>
        <translation>Nach unten zusammenführen</translation>
    </message>
    <message>
        <source>F&amp;latten</source>
        <translation>Auf einen Take &amp;reduzieren</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Auf einen Take reduzieren</translation>
    </message>
    <message>
        <source>The project changed meanwhile, so nothing was done. Try again.</source>
        <translation>Das Projekt hat sich inzwischen geändert, daher wurde nichts getan. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>“%1” is no clip, and no file that Marey reads. The nearest clips are: %2.</source>
        <translation>„%1“ ist kein Clip und keine Datei, die Marey liest. Die ähnlichsten Clips sind: %2.</translation>
    </message>
    <message>
        <source>Too few of their joints match: %1.</source>
        <translation>Zu wenige ihrer Gelenke passen zueinander: %1.</translation>
    </message>
    <message>
        <source>Only a strip of the base can be pinned: a layer does not decide where the figure is.</source>
        <translation>Nur ein Streifen der Basis lässt sich anheften: Eine Ebene bestimmt nicht, wo die Figur ist.</translation>
    </message>
    <message>
        <source>“%1” loops in place of its stop. To stop later, put a longer strip before it.</source>
        <translation>„%1“ läuft in der Schleife weiter, statt anzuhalten. Um später anzuhalten, setzen Sie einen längeren Streifen davor.</translation>
    </message>
    <message>
        <source>Which animation of a glTF or an FBX plays, instead of the first that moves.</source>
        <translation>Welche Animation einer glTF- oder FBX-Datei spielt, statt der ersten, die etwas bewegt.</translation>
    </message>
    <message>
        <source>Play an FBX&apos;s stepped and curved keys as it says, and not as Blender does.</source>
        <translation>Gestufte und gekrümmte Keys einer FBX-Datei so spielen, wie sie es sagt, und nicht wie Blender.</translation>
    </message>
    <message>
        <source>The encoding of its text, such as windows-1252 or Shift_JIS, if not UTF-8.</source>
        <translation>Die Kodierung des Texts, etwa windows-1252 oder Shift_JIS, falls nicht UTF-8.</translation>
    </message>
    <message>
        <source>Add a BVH root&apos;s OFFSET to its position channels.</source>
        <translation>Den OFFSET einer BVH-Wurzel zu ihren Positionskanälen addieren.</translation>
    </message>
    <message>
        <source>Begin a BVH with a frame at rest, as Second Life wants.</source>
        <translation>Eine BVH-Datei mit einem Frame in Ruhepose beginnen, wie Second Life es verlangt.</translation>
    </message>
    <message>
        <source>The skeleton to put it on: an ASF, any take, or a character, which keeps its skin.</source>
        <translation>Das Zielskelett: eine ASF-Datei, ein beliebiger Take oder eine Figur, die ihre Haut behält.</translation>
    </message>
    <message>
        <source>“%1” is no body part. They are: %2.</source>
        <translation>„%1“ ist kein Körperteil. Es gibt: %2.</translation>
    </message>
    <message>
        <source>A character whose skin they wear.</source>
        <translation>Eine Figur, deren Haut sie tragen.</translation>
    </message>
    <message>
        <source>The skin of “%1” does not fit the new skeleton, and was left out.</source>
        <translation>Die Haut von „%1“ passt nicht zum neuen Skelett und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Joints mapped: %1.</source>
        <translation>Zugeordnete Gelenke: %1.</translation>
    </message>
    <message>
        <source>Limbs point within %1° of the source&apos;s.</source>
        <translation>Die Glieder weichen um höchstens %1° von denen der Quelle ab.</translation>
    </message>
    <message>
        <source>Not mapped: %1.</source>
        <translation>Nicht zugeordnet: %1.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>No feet were found. Name the legs&apos; joints in the Body Parts dialog.</source>
        <translation>Es wurden keine Füße gefunden. Geben Sie die Gelenke der Beine im Dialog Körperteile an.</translation>
    </message>
    <message>
        <source>These body parts are not mapped, and stay at rest: %1.</source>
        <translation>Diese Körperteile sind nicht zugeordnet und bleiben in Ruhe: %1.</translation>
    </message>
    <message>
        <source>The two figures have no arm or leg in common, so only the mapped joints move.</source>
        <translation>Die beiden Figuren haben weder Arm noch Bein gemeinsam; nur die zugeordneten Gelenke bewegen sich.</translation>
    </message>
    <message>
        <source>This file holds no character and no take.</source>
        <translation>Diese Datei enthält weder eine Figur noch einen Take.</translation>
    </message>
    <message>
        <source>“%1” has no skin to wear.</source>
        <translation>„%1“ hat keine Haut, die sich tragen ließe.</translation>
    </message>
    <message>
        <source>Animation layers are not blended, so these were left out. Bake them before you export: %1.</source>
        <translation>Animationsebenen werden nicht gemischt, daher wurden diese ausgelassen. Backen Sie sie vor dem Export: %1.</translation>
    </message>
    <message>
        <source>Stepped or curved keys are joined by straight lines, as Blender joins them. To play them as the file says, give --input-curves, or tick Curves in the import dialog. They are in: %1.</source>
        <translation>Gestufte oder gekrümmte Keys werden wie in Blender durch Geraden verbunden. Um sie zu spielen, wie die Datei es sagt, geben Sie --input-curves an oder wählen Sie Kurven im Importdialog. Sie stehen in: %1.</translation>
    </message>
    <message>
        <source>The file is FBX %1, and Marey reads FBX 7, which came in 2011. Save it again in a newer version.</source>
        <translation>Die Datei ist FBX %1, und Marey liest FBX 7 von 2011. Speichern Sie sie in einer neueren Version.</translation>
    </message>
    <message>
        <source>These skins ask for dual quaternions, and are blended linearly: %1.</source>
        <translation>Diese Häute verlangen duale Quaternionen und werden linear gemischt: %1.</translation>
    </message>
    <message>
        <source>These area or volume lights became point lights: %1.</source>
        <translation>Diese Flächen- oder Volumenlichter wurden zu Punktlichtern: %1.</translation>
    </message>
    <message>
        <source>Constraints and look-at targets are not followed, so only the keys play for: %1.</source>
        <translation>Constraints und Blickziele werden nicht befolgt; nur die Keys spielen bei: %1.</translation>
    </message>
    <message>
        <source>Viewport cameras and control rigs were left out: %1.</source>
        <translation>Ansichtskameras und Kontroll-Rigs wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>This is no FBX file, or it is damaged or cut short.</source>
        <translation>Dies ist keine FBX-Datei, oder sie ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>A take cannot hold the skin of “%1”. A project, a glTF or an FBX can.</source>
        <translation>Ein Take kann die Haut von „%1“ nicht aufnehmen. Ein Projekt, glTF oder FBX kann es.</translation>
    </message>
    <message>
        <source>Only a BVH gets a rest frame; none was added.</source>
        <translation>Nur eine BVH-Datei erhält einen Ruhe-Frame; es wurde keiner hinzugefügt.</translation>
    </message>
    <message>
        <source>The file needs the extension %1, which Marey does not read.</source>
        <translation>Die Datei braucht die Erweiterung %1, die Marey nicht liest.</translation>
    </message>
    <message>
        <source>TinyGLTF cannot read the file: %1</source>
        <translation>TinyGLTF kann die Datei nicht lesen: %1</translation>
    </message>
    <message>
        <source>Draco cannot read a mesh: %1</source>
        <translation>Draco kann ein Netz nicht lesen: %1</translation>
    </message>
    <message>
        <source>These meshes are wholly see-through, and were left out: %1.</source>
        <translation>Diese Netze sind ganz durchsichtig und wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>These extensions were left out: %1.</source>
        <translation>Diese Erweiterungen wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>These nodes are not in the file&apos;s default scene, and were left out: %1.</source>
        <translation>Diese Knoten gehören nicht zur Standardszene der Datei und wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The figure is as far under the floor as its root&apos;s OFFSET is high. If the file means the two to be added, give --input-root-offset, or tick it in the import dialog.</source>
        <translation>Die Figur ist so weit unter dem Boden, wie der OFFSET ihrer Wurzel hoch ist. Wenn die Datei beides addiert meint, geben Sie --input-root-offset an oder wählen Sie es im Importdialog.</translation>
    </message>
    <message>
        <source>The skins of glTF 1.0 are not read, so these meshes stay rigid: %1.</source>
        <translation>Die Häute von glTF 1.0 werden nicht gelesen, daher bleiben diese Netze starr: %1.</translation>
    </message>
    <message>
        <source>A vertex follows at most four bones, so the weakest were left out in: %1.</source>
        <translation>Ein Vertex folgt höchstens vier Knochen, daher wurden die schwächsten ausgelassen in: %1.</translation>
    </message>
    <message>
        <source>Only polygons are drawn, so points, lines or curves were left out of: %1.</source>
        <translation>Nur Polygone werden gezeichnet, daher fehlen Punkte, Linien oder Kurven in: %1.</translation>
    </message>
    <message>
        <source>Morphs (blend shapes) are not played, so these meshes keep their basic shape: %1.</source>
        <translation>Morphs (Blend Shapes) werden nicht gespielt, daher behalten diese Netze ihre Grundform: %1.</translation>
    </message>
    <message>
        <source>These cameras are orthographic, and were given a lens: %1.</source>
        <translation>Diese Kameras sind orthografisch und haben ein Objektiv erhalten: %1.</translation>
    </message>
    <message>
        <source>The keys of these properties were left out: %1.</source>
        <translation>Die Keys dieser Eigenschaften wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The file has no triangles, rig, camera or light.</source>
        <translation>Die Datei hat weder Dreiecke noch Rig, Kamera oder Licht.</translation>
    </message>
    <message>
        <source>%1 group</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>A part of a character cannot be hidden by itself, so these always show: %1.</source>
        <translation>Ein Teil einer Figur lässt sich nicht allein ausblenden, daher sind diese immer sichtbar: %1.</translation>
    </message>
    <message>
        <source>%1 model</source>
        <translation>Modell %1</translation>
    </message>
    <message>
        <source>Only characters have clips, so these keys were left out. Choose their animation to get them: %1.</source>
        <translation>Nur Figuren haben Clips, daher wurden diese Keys ausgelassen. Wählen Sie ihre Animation, um sie zu erhalten: %1.</translation>
    </message>
    <message>
        <source>These parts turn under an uneven scale, and are drawn without the skew that it gives them: %1.</source>
        <translation>Diese Teile drehen sich unter ungleichmäßiger Skalierung und werden ohne deren Scherung gezeichnet: %1.</translation>
    </message>
    <message>
        <source>The file has no animation.</source>
        <translation>Die Datei hat keine Animation.</translation>
    </message>
    <message>
        <source>There is no animation called “%1”. The file has: %2.</source>
        <translation>Es gibt keine Animation namens „%1“. Die Datei hat: %2.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 nodes.</source>
        <translation>Die Datei hat mehr als die Höchstzahl von %1 Knoten.</translation>
    </message>
    <message>
        <source>These textures were not found, and were left out: %1.</source>
        <translation>Diese Texturen wurden nicht gefunden und ausgelassen: %1.</translation>
    </message>
    <message>
        <source>These textures cannot be read, and were left out: %1.</source>
        <translation>Diese Texturen sind nicht lesbar und wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>These textures were too large, and were scaled down: %1.</source>
        <translation>Diese Texturen waren zu groß und wurden verkleinert: %1.</translation>
    </message>
    <message>
        <source>Only base colours are drawn, so these textures were left out: %1.</source>
        <translation>Nur Grundfarben werden gezeichnet, daher wurden diese Texturen ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Qt knows no encoding called “%1”. Try a name such as windows-1252 or Shift_JIS.</source>
        <translation>Qt kennt keine Kodierung namens „%1“. Versuchen Sie einen Namen wie windows-1252 oder Shift_JIS.</translation>
    </message>
    <message>
        <source>These names are garbled: %1.</source>
        <translation>Diese Namen sind verstümmelt: %1.</translation>
    </message>
    <message>
        <source>The file&apos;s text is not %1. Name its encoding with --input-encoding, or in the import dialog.</source>
        <translation>Der Text der Datei ist nicht %1. Geben Sie seine Kodierung mit --input-encoding oder im Importdialog an.</translation>
    </message>
    <message>
        <source>“%1” must be a joint below “%2”, or the whole limb must be left empty.</source>
        <translation>„%1“ muss ein Gelenk unterhalb von „%2“ sein, oder das ganze Glied muss leer bleiben.</translation>
    </message>
    <message>
        <source>“%1” needs a leg.</source>
        <translation>„%1“ braucht ein Bein.</translation>
    </message>
    <message>
        <source>“%1” and “%2” cannot be one joint.</source>
        <translation>„%1“ und „%2“ können nicht dasselbe Gelenk sein.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Body Parts of %1</source>
        <translation>Körperteile von %1</translation>
    </message>
    <message>
        <source>Choose a part, and click its joint on the figure or pick it from the list. Drag to turn the figure. Retargeting, feet and mirroring go by these.</source>
        <translation>Wählen Sie einen Teil und klicken Sie sein Gelenk an der Figur an oder wählen Sie es aus der Liste. Ziehen dreht die Figur. Retargeting, Füße und Spiegeln richten sich danach.</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Find Again</source>
        <translation>Neu suchen</translation>
    </message>
    <message>
        <source>Body Parts</source>
        <translation>Körperteile</translation>
    </message>
    <message>
        <source>Triangles: %1</source>
        <translation>Dreiecke: %1</translation>
    </message>
    <message>
        <source>Joints: %1</source>
        <translation>Gelenke: %1</translation>
    </message>
    <message>
        <source>No skin</source>
        <translation>Keine Haut</translation>
    </message>
    <message>
        <source>Keyed</source>
        <translation>Mit Keys</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Was es ist</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Choose the one that plays. A character keeps the others as clips.</source>
        <translation>Wählen Sie die, die spielt. Eine Figur behält die anderen als Clips.</translation>
    </message>
    <message>
        <source>How the file&apos;s names are stored. Any name that Qt&apos;s decoder knows can be typed.</source>
        <translation>Wie die Namen der Datei gespeichert sind. Jeder Name, den Qts Decoder kennt, lässt sich eintippen.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Play &amp;Take from File…</source>
        <translation>&amp;Take aus Datei spielen…</translation>
    </message>
    <message>
        <source>Play Take</source>
        <translation>Take spielen</translation>
    </message>
    <message>
        <source>W&amp;ear Character from File…</source>
        <translation>Fi&amp;gur aus Datei tragen…</translation>
    </message>
    <message>
        <source>Wear Character</source>
        <translation>Figur tragen</translation>
    </message>
    <message>
        <source>&amp;Body Parts…</source>
        <translation>Körperte&amp;ile…</translation>
    </message>
    <message>
        <source>Import with Op&amp;tions…</source>
        <translation>Mit Op&amp;tionen importieren…</translation>
    </message>
    <message>
        <source>Drop it on “%1” to play a take, or to wear a character.</source>
        <translation>Auf „%1“ ablegen, um einen Take zu spielen oder eine Figur zu tragen.</translation>
    </message>
    <message>
        <source>One figure&apos;s names have left and right the other way round than its toes do. If the result faces backward, swap that figure&apos;s sides in Body Parts.</source>
        <translation>Die Namen einer Figur haben links und rechts andersherum als ihre Zehen. Wenn das Ergebnis rückwärts blickt, tauschen Sie die Seiten dieser Figur unter Körperteile.</translation>
    </message>
    <message>
        <source>These meshes are hidden in the file, and were left out: %1.</source>
        <translation>Diese Netze sind in der Datei ausgeblendet und wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>These meshes were bound in another pose than the rest of their rig, and may bend a little differently: %1.</source>
        <translation>Diese Netze wurden in einer anderen Pose gebunden als der Rest ihres Rigs und biegen sich vielleicht etwas anders: %1.</translation>
    </message>
    <message>
        <source>The takes to walk with. The first gives the skeleton; without any, Marey&apos;s own figure walks and runs.</source>
        <translation>Die Takes, mit denen gegangen wird. Der erste gibt das Skelett vor; ohne sie geht und rennt Mareys eigene Figur.</translation>
    </message>
    <message>
        <source>CSV with the headings x and z, and optionally y, time, wait and corner, in metres and seconds.</source>
        <translation>CSV mit den Spalten x und z sowie wahlweise y, time, wait und corner, in Metern und Sekunden.</translation>
    </message>
    <message>
        <source>How fast it goes after the last timed point; otherwise as the first walk does.</source>
        <translation>Das Tempo nach dem letzten Punkt mit fester Zeit; sonst das des ersten Gangs.</translation>
    </message>
    <message>
        <source>Begin and end in mid-stride, and not at rest.</source>
        <translation>Mitten im Schritt beginnen und enden, nicht im Stand.</translation>
    </message>
    <message>
        <source>This is the route&apos;s own file. Choose another name for the result.</source>
        <translation>Dies ist die Datei der Route selbst. Wählen Sie für das Ergebnis einen anderen Namen.</translation>
    </message>
    <message>
        <source>The route stays on one spot and has no wait, so the figure stands there for a second.</source>
        <translation>Die Route bleibt an einer Stelle und hat keine Wartezeit, daher steht die Figur dort eine Sekunde lang.</translation>
    </message>
    <message>
        <source>“%1” is a route, which cannot be reversed, mirrored, looped, warped or pinned. Change its points instead.</source>
        <translation>„%1“ ist eine Route und lässt sich nicht umkehren, spiegeln, wiederholen, zeitlich verzerren oder anheften. Ändern Sie stattdessen ihre Punkte.</translation>
    </message>
    <message>
        <source>Only the base can hold a route: a layer does not decide where the figure is.</source>
        <translation>Nur die Basis kann eine Route enthalten: Eine Ebene bestimmt nicht, wo die Figur ist.</translation>
    </message>
    <message>
        <source>A route&apos;s points are not copied. Double-click its line to add one.</source>
        <translation>Die Punkte einer Route werden nicht kopiert. Ein Doppelklick auf ihre Linie fügt einen hinzu.</translation>
    </message>
    <message>
        <source>“%1” has no such route.</source>
        <translation>„%1“ hat keine solche Route.</translation>
    </message>
    <message>
        <source>Marey&apos;s walk</source>
        <translation>Mareys Gang</translation>
    </message>
    <message>
        <source>Marey&apos;s run</source>
        <translation>Mareys Lauf</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>The position of “%1” is keyed, and would count from the route. Delete those keys first.</source>
        <translation>Die Position von „%1“ hat Keys und würde von der Route aus zählen. Löschen Sie zuerst diese Keys.</translation>
    </message>
    <message>
        <source>These clips have no steps on level ground, and are not used: %1.</source>
        <translation>Diese Clips haben keine Schritte auf ebenem Boden und werden nicht verwendet: %1.</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
    <message>
        <source>The column “%1” must be in metres or seconds.</source>
        <translation>Die Spalte „%1“ muss in Metern oder Sekunden sein.</translation>
    </message>
    <message>
        <source>There are two columns “%1”.</source>
        <translation>Es gibt zwei Spalten „%1“.</translation>
    </message>
    <message>
        <source>These columns were left out: %1.</source>
        <translation>Diese Spalten wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>This line has more cells than there are headings.</source>
        <translation>Diese Zeile hat mehr Zellen, als es Spalten gibt.</translation>
    </message>
    <message>
        <source>The route has no points.</source>
        <translation>Die Route hat keine Punkte.</translation>
    </message>
    <message>
        <source>A route has at most %1 points.</source>
        <translation>Eine Route hat höchstens %1 Punkte.</translation>
    </message>
    <message>
        <source>The times are out of order: point %1 is due at %2 s, but the times and waits before it allow no less than %3 s.</source>
        <translation>Die Zeiten sind nicht in Reihenfolge: Punkt %1 ist bei %2 s fällig, doch die Zeiten und Wartezeiten davor erlauben frühestens %3 s.</translation>
    </message>
    <message>
        <source>This figure cannot walk a route, because its hips lack channels to move or to turn.</source>
        <translation>Diese Figur kann keine Route gehen, weil ihrer Hüfte Kanäle zum Bewegen oder Drehen fehlen.</translation>
    </message>
    <message>
        <source>A route needs a clip in which the figure takes a few steps on level ground.</source>
        <translation>Eine Route braucht einen Clip, in dem die Figur einige Schritte auf ebenem Boden macht.</translation>
    </message>
    <message>
        <source>The clips of a route can have at most %1 steps.</source>
        <translation>Die Clips einer Route dürfen höchstens %1 Schritte haben.</translation>
    </message>
    <message>
        <source>From point %1 to point %2 would need %3 m/s, and these clips give %4 to %5 m/s.</source>
        <translation>Von Punkt %1 zu Punkt %2 wären %3 m/s nötig, und diese Clips geben %4 bis %5 m/s her.</translation>
    </message>
    <message>
        <source>%1 m step</source>
        <translation>Stufe von %1 m</translation>
    </message>
    <message>
        <source>From point %1 to point %2 there is a step of %3 m, which is too high to walk.</source>
        <translation>Von Punkt %1 zu Punkt %2 liegt eine Stufe von %3 m, die zum Gehen zu hoch ist.</translation>
    </message>
    <message>
        <source>One route of this figure can be at most %1 m long, and last %2 s.</source>
        <translation>Eine Route dieser Figur darf höchstens %1 m lang sein und %2 s dauern.</translation>
    </message>
    <message>
        <source>That part of “%1” was not found. Name its joints in the Body Parts dialog.</source>
        <translation>Dieser Teil von „%1“ wurde nicht gefunden. Benennen Sie seine Gelenke im Dialog „Körperteile“.</translation>
    </message>
    <message>
        <source>“%1” is a character, whose routes are strips.</source>
        <translation>„%1“ ist eine Figur, deren Routen Streifen sind.</translation>
    </message>
    <message>
        <source>Walk with</source>
        <translation>Gehen mit</translation>
    </message>
    <message>
        <source>Choose Clips</source>
        <translation>Clips wählen</translation>
    </message>
    <message>
        <source>Point %1 of the route</source>
        <translation>Punkt %1 der Route</translation>
    </message>
    <message>
        <source>Change Route Point</source>
        <translation>Routenpunkt ändern</translation>
    </message>
    <message>
        <source>Add Route Point</source>
        <translation>Routenpunkt hinzufügen</translation>
    </message>
    <message>
        <source>Click to add points, with Ctrl for a corner. Esc or a right click ends.</source>
        <translation>Klicken fügt Punkte hinzu, mit Strg eine Ecke. Esc oder ein Rechtsklick beendet.</translation>
    </message>
    <message>
        <source>Move Route Point</source>
        <translation>Routenpunkt verschieben</translation>
    </message>
    <message>
        <source>Look at Last Selected</source>
        <translation>Auf das zuletzt Gewählte blicken</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>Blicken auf</translation>
    </message>
    <message>
        <source>Reach for Last Selected</source>
        <translation>Nach dem zuletzt Gewählten greifen</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Greifen</translation>
    </message>
    <message>
        <source>Stop Looking and Reaching</source>
        <translation>Blicken und Greifen beenden</translation>
    </message>
    <message>
        <source>&amp;Route</source>
        <translation>Rou&amp;te</translation>
    </message>
    <message>
        <source>&amp;Draw Route</source>
        <translation>Route &amp;zeichnen</translation>
    </message>
    <message>
        <source>Walk with Clips from &amp;Files…</source>
        <translation>Mit Clips aus &amp;Dateien gehen…</translation>
    </message>
    <message>
        <source>Tie the &amp;End to the Next Pin</source>
        <translation>Ende an die nächste Nadel &amp;binden</translation>
    </message>
    <message>
        <source>Tie the end</source>
        <translation>Ende anbinden</translation>
    </message>
    <message>
        <source>Delete &amp;Route</source>
        <translation>Route &amp;löschen</translation>
    </message>
    <message>
        <source>Delete Route</source>
        <translation>Route löschen</translation>
    </message>
    <message>
        <source>Select the &amp;Previous Point</source>
        <translation>&amp;Vorigen Punkt wählen</translation>
    </message>
    <message>
        <source>Select the &amp;Next Point</source>
        <translation>&amp;Nächsten Punkt wählen</translation>
    </message>
    <message>
        <source>&amp;Corner</source>
        <translation>&amp;Ecke</translation>
    </message>
    <message>
        <source>&amp;Timed</source>
        <translation>&amp;Feste Zeit</translation>
    </message>
    <message>
        <source>&amp;Wait</source>
        <translation>&amp;Warten</translation>
    </message>
    <message>
        <source>Select the character or the object that is to follow the route.</source>
        <translation>Wählen Sie die Figur oder das Objekt, das der Route folgen soll.</translation>
    </message>
    <message>
        <source>Draw Route</source>
        <translation>Route zeichnen</translation>
    </message>
    <message>
        <source>This route would take %1 s to walk, and a strip can last at most %2 s.</source>
        <translation>Diese Route zu gehen würde %1 s dauern, und ein Streifen darf höchstens %2 s dauern.</translation>
    </message>
    <message>
        <source>A line must have the headings x and z, and may have y, time, wait and corner.</source>
        <translation>Eine Zeile muss die Spalten x und z nennen und darf y, time, wait und corner nennen.</translation>
    </message>
    <message>
        <source>The lines above the headings were left out.</source>
        <translation>Die Zeilen über den Spaltennamen wurden ausgelassen.</translation>
    </message>
    <message>
        <source>“%1” walks to the table&apos;s first point from where it stands, so that is point 2.</source>
        <translation>„%1“ geht vom eigenen Standort zum ersten Punkt der Tabelle, der daher Punkt 2 ist.</translation>
    </message>
    <message>
        <source>“%1” has no key on frame %2.</source>
        <translation>„%1“ hat in Frame %2 keinen Key.</translation>
    </message>
    <message>
        <source>“%1” is a flag or a choice, which can only step.</source>
        <translation>„%1“ ist ein Schalter oder eine Auswahl und kann nur springen.</translation>
    </message>
    <message>
        <source>These keys are a take&apos;s. To go on after it, set the character&apos;s Afterwards row.</source>
        <translation>Diese Keys gehören zu einem Take. Was danach geschieht, legt die Zeile „Danach“ der Figur fest.</translation>
    </message>
    <message>
        <source>A route is not split. Give one of its points a wait, or drag a strip onto it.</source>
        <translation>Eine Route wird nicht geteilt. Geben Sie einem ihrer Punkte eine Wartezeit, oder ziehen Sie einen Streifen darauf.</translation>
    </message>
    <message>
        <source>%1 cannot be keyed.</source>
        <translation>%1 kann keine Keys haben.</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 muss %2 sein.</translation>
    </message>
    <message>
        <source>in the air</source>
        <translation>in der Luft</translation>
    </message>
    <message>
        <source>From point %1 to point %2 it walks on air, up to %3 m above the ground.</source>
        <translation>Von Punkt %1 zu Punkt %2 geht sie in der Luft, bis zu %3 m über dem Boden.</translation>
    </message>
    <message>
        <source>normalised</source>
        <translation>normalisiert</translation>
    </message>
    <message>
        <source>%1 (the take&apos;s %2)</source>
        <translation>%1 (im Take %2)</translation>
    </message>
    <message>
        <source>Take frame</source>
        <translation>Take-Frame</translation>
    </message>
    <message>
        <source>%1, and %2 more with it</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Foot contacts</source>
        <translation>Fußkontakte</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Von rechts</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>Von links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Von unten</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>Von hinten</translation>
    </message>
    <message>
        <source>W A S D fly, E and Q rise and sink, a drag looks around. Wheel: %1 m/s. Esc ends.</source>
        <translation>W A S D fliegen, E und Q steigen und sinken, Ziehen blickt umher. Rad: %1 m/s. Esc beendet.</translation>
    </message>
    <message>
        <source>Be&amp;fore the First Key</source>
        <translation>Vor dem ersten Key</translation>
    </message>
    <message>
        <source>Af&amp;ter the Last Key</source>
        <translation>Nach dem letzten Key</translation>
    </message>
    <message>
        <source>Key &amp;One Channel</source>
        <translation>Key auf einem Kanal</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Position %1</translation>
    </message>
    <message>
        <source>Rotation %1</source>
        <translation>Drehung %1</translation>
    </message>
    <message>
        <source>Automatic, Clamped</source>
        <translation>Automatisch, begrenzt</translation>
    </message>
    <message>
        <source>Automatic, Smooth</source>
        <translation>Automatisch, weich</translation>
    </message>
    <message>
        <source>Lock Against &amp;Navigation</source>
        <translation>Gegen Navigation sperren</translation>
    </message>
    <message>
        <source>&amp;Guides</source>
        <translation>Hilfslinien</translation>
    </message>
    <message>
        <source>Thirds</source>
        <translation>Drittel</translation>
    </message>
    <message>
        <source>Safe Areas</source>
        <translation>Sichere Bereiche</translation>
    </message>
    <message>
        <source>Mask to %1:%2</source>
        <translation>Auf %1:%2 abdecken</translation>
    </message>
    <message>
        <source>L&amp;ens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>Change Lens</source>
        <translation>Objektiv wechseln</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>Einen Teil des Befehlsnamens eingeben</translation>
    </message>
    <message>
        <source>&amp;Scale Keys…</source>
        <translation>Keys &amp;skalieren…</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Drop to the Surface &amp;Below</source>
        <translation>Auf die Fläche darunter fallen lassen</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Fallen lassen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Local A&amp;xes</source>
        <translation>Lokale Achsen</translation>
    </message>
    <message>
        <source>S&amp;nap to Grid</source>
        <translation>Am Raster</translation>
    </message>
    <message>
        <source>&amp;On Surfaces</source>
        <translation>Auf Flächen</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Orthografisch</translation>
    </message>
    <message>
        <source>&amp;Viewpoint</source>
        <translation>&amp;Blickrichtung</translation>
    </message>
    <message>
        <source>&amp;Move the View</source>
        <translation>Ansicht be&amp;wegen</translation>
    </message>
    <message>
        <source>Fl&amp;y with the Keyboard</source>
        <translation>Mit der Tastatur &amp;fliegen</translation>
    </message>
    <message>
        <source>Second Vie&amp;wport</source>
        <translation>&amp;Zweite Ansicht</translation>
    </message>
    <message>
        <source>Only Selected Objects&apos; Rows</source>
        <translation>Nur Zeilen gewählter Objekte</translation>
    </message>
    <message>
        <source>Normalise Curves</source>
        <translation>Kurven normalisieren</translation>
    </message>
    <message>
        <source>The first frame, %L1, comes after the last, %L2.</source>
        <translation>Der erste Frame, %L1, liegt nach dem letzten, %L2.</translation>
    </message>
    <message>
        <source>Lock Camera</source>
        <translation>Kamera sperren</translation>
    </message>
    <message>
        <source>Change Guides</source>
        <translation>Hilfslinien ändern</translation>
    </message>
    <message>
        <source>No keys are selected. Press Delete again to delete the selected objects.</source>
        <translation>Es sind keine Keys ausgewählt. Drücken Sie noch einmal Entf, um die ausgewählten Objekte zu löschen.</translation>
    </message>
    <message>
        <source>The swarm has not been baked yet.</source>
        <translation>Der Schwarm ist noch nicht gebacken.</translation>
    </message>
    <message>
        <source>“%1” has no route to stream along. Draw one for it, or choose another manner.</source>
        <translation>„%1“ hat keine Route, der sie folgen könnten. Zeichnen Sie eine, oder wählen Sie eine andere Art.</translation>
    </message>
    <message>
        <source>There is no way to “%1”, so they go as near as they can.</source>
        <translation>Es gibt keinen Weg zu „%1“, also gehen sie so nah heran wie möglich.</translation>
    </message>
    <message>
        <source>A source, a take or a channel names the state “%1”, and there is none.</source>
        <translation>Eine Quelle, ein Take oder ein Kanal nennt den Zustand „%1“, den es nicht gibt.</translation>
    </message>
    <message>
        <source>%1 source</source>
        <translation>Quelle %1</translation>
    </message>
    <message>
        <source>%1 sink</source>
        <translation>Senke %1</translation>
    </message>
    <message>
        <source>Feeding ground</source>
        <translation>Futterplatz</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>Rundkurs</translation>
    </message>
    <message>
        <source>Falcon</source>
        <translation>Falke</translation>
    </message>
    <message>
        <source>Fear</source>
        <translation>Furcht</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>%1 road</source>
        <translation>Straße %1</translation>
    </message>
    <message>
        <source>Pecking</source>
        <translation>Picken</translation>
    </message>
    <message>
        <source>Circling</source>
        <translation>Kreisen</translation>
    </message>
    <message>
        <source>Wheeling</source>
        <translation>Schwärmen</translation>
    </message>
    <message>
        <source>Fleeing</source>
        <translation>Fliehen</translation>
    </message>
    <message>
        <source>Talking</source>
        <translation>Reden</translation>
    </message>
    <message>
        <source>Eastward</source>
        <translation>Ostwärts</translation>
    </message>
    <message>
        <source>Westward</source>
        <translation>Westwärts</translation>
    </message>
    <message>
        <source>Applauding</source>
        <translation>Applaudieren</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Queren</translation>
    </message>
    <message>
        <source>Each state needs a name of its own.</source>
        <translation>Jeder Zustand braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>A transition names the state “%1”, and there is none. The states are: %2.</source>
        <translation>Ein Übergang nennt den Zustand „%1“, den es nicht gibt. Die Zustände sind: %2.</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Unterwegs</translation>
    </message>
    <message>
        <source>Resting</source>
        <translation>Ruhen</translation>
    </message>
    <message>
        <source>The set is too intricate to find its walkable ground. Hide some props, or switch off “Heed every prop”.</source>
        <translation>Das Set ist zu verwinkelt, um seinen begehbaren Boden zu finden. Verbergen Sie einige Requisiten, oder schalten Sie „Jede Requisite beachten“ aus.</translation>
    </message>
    <message>
        <source>Zones, sources, sinks, attractors and repellers are objects of their own, in the Add menu. A prop becomes an obstacle in its properties.</source>
        <translation>Zonen, Quellen, Senken, Attraktoren und Repulsoren sind eigene Objekte im Menü „Hinzufügen“. Eine Requisite wird in ihren Eigenschaften zum Hindernis.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>&amp;Hide Selected Boids</source>
        <translation>Ausgewählte Boids &amp;verbergen</translation>
    </message>
    <message>
        <source>Hide Boids</source>
        <translation>Boids verbergen</translation>
    </message>
    <message>
        <source>&amp;Show Hidden Boids</source>
        <translation>Verborgene Boids &amp;zeigen</translation>
    </message>
    <message>
        <source>Show Boids</source>
        <translation>Boids zeigen</translation>
    </message>
    <message>
        <source>Make the Boid a &amp;Character</source>
        <translation>Den Boid zur &amp;Figur machen</translation>
    </message>
    <message>
        <source>Make a Character</source>
        <translation>Figur erzeugen</translation>
    </message>
    <message>
        <source>A chronophotograph is one picture, so its name must end in .png or .jpg.</source>
        <translation>Eine Chronofotografie ist ein Bild, ihr Name muss also auf .png oder .jpg enden.</translation>
    </message>
    <message>
        <source>draft, normal or best. The default is normal.</source>
        <translation>draft, normal oder best. Die Vorgabe ist normal.</translation>
    </message>
    <message>
        <source>How many draws Best averages, instead of %1.</source>
        <translation>Wie viele Durchgänge „Beste“ mittelt, statt %1.</translation>
    </message>
    <message>
        <source>Also write each pixel&apos;s depth in metres, as OpenEXR, into the folder “depth”.</source>
        <translation>Auch die Tiefe jedes Pixels in Metern als OpenEXR in den Ordner „depth“ schreiben.</translation>
    </message>
    <message>
        <source>Also write pictures with one flat colour for each object, into the folder “ids”.</source>
        <translation>Auch Bilder mit einer einheitlichen Farbe je Objekt in den Ordner „ids“ schreiben.</translation>
    </message>
    <message>
        <source>Write one picture that has the subjects at every Nth frame.</source>
        <translation>Ein Bild schreiben, das die Motive an jedem N-ten Frame zeigt.</translation>
    </message>
    <message>
        <source>An object or a boid for it, instead of all characters. It may be repeated.</source>
        <translation>Ein Objekt oder ein Boid dafür, statt aller Figuren. Kann wiederholt werden.</translation>
    </message>
    <message>
        <source>How much its first moment has faded, from 0 to 1.</source>
        <translation>Wie sehr ihr erster Moment verblasst ist, von 0 bis 1.</translation>
    </message>
    <message>
        <source>--draws needs --quality best.</source>
        <translation>--draws braucht --quality best.</translation>
    </message>
    <message>
        <source>The setting “%1” cannot be keyed.</source>
        <translation>Die Einstellung „%1“ kann keine Keys haben.</translation>
    </message>
    <message>
        <source>This is no picture that Marey can read.</source>
        <translation>Das ist kein Bild, das Marey lesen kann.</translation>
    </message>
    <message>
        <source>These materials are said to be wholly see-through, and are drawn solid: %1.</source>
        <translation>Diese Materialien gelten als völlig durchsichtig und werden deckend gezeichnet: %1.</translation>
    </message>
    <message>
        <source>“%1” has no picture to put behind a camera.</source>
        <translation>„%1“ hat kein Bild, das hinter eine Kamera kommen könnte.</translation>
    </message>
    <message>
        <source>That makes %1 moments, and a chronophotograph holds at most %2. Take fewer frames, or leave more between them.</source>
        <translation>Das ergibt %1 Momente, und eine Chronofotografie fasst höchstens %2. Nehmen Sie weniger Frames oder größere Abstände.</translation>
    </message>
    <message>
        <source>A chronophotograph needs a character, a swarm, a boid, a prop or a group to show.</source>
        <translation>Eine Chronofotografie braucht eine Figur, einen Schwarm, einen Boid, eine Requisite oder eine Gruppe.</translation>
    </message>
    <message>
        <source>Chronophotograph</source>
        <translation>Chronofotografie</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Look from the Side</source>
        <translation>Von der Seite sehen</translation>
    </message>
    <message>
        <source>Moments: %1. The picture is what the viewport sees.</source>
        <translation>Momente: %1. Das Bild zeigt, was die Ansicht sieht.</translation>
    </message>
    <message>
        <source>Save Chronophotograph</source>
        <translation>Chronofotografie speichern</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>JPEG pictures</source>
        <translation>JPEG-Bilder</translation>
    </message>
    <message>
        <source>Refining: %1 of %2</source>
        <translation>Verfeinern: %1 von %2</translation>
    </message>
    <message>
        <source>P&amp;icture</source>
        <translation>B&amp;ild</translation>
    </message>
    <message>
        <source>Sky and &amp;Ground</source>
        <translation>Himmel und &amp;Boden</translation>
    </message>
    <message>
        <source>Add Environment</source>
        <translation>Umgebung hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Sun</source>
        <translation>&amp;Sonne</translation>
    </message>
    <message>
        <source>Add Sun</source>
        <translation>Sonne hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Outlines</source>
        <translation>&amp;Konturen</translation>
    </message>
    <message>
        <source>&amp;Endless Ground</source>
        <translation>End&amp;loser Boden</translation>
    </message>
    <message>
        <source>&amp;Reference on a Plane…</source>
        <translation>&amp;Vorlage auf einer Fläche…</translation>
    </message>
    <message>
        <source>Reference &amp;behind the Camera…</source>
        <translation>Vorlage &amp;hinter der Kamera…</translation>
    </message>
    <message>
        <source>&amp;Chronophotograph…</source>
        <translation>&amp;Chronofotografie…</translation>
    </message>
    <message>
        <source>&amp;Draft Quality</source>
        <translation>Qualität &amp;Entwurf</translation>
    </message>
    <message>
        <source>&amp;Normal Quality</source>
        <translation>&amp;Normale Qualität</translation>
    </message>
    <message>
        <source>Best &amp;Quality</source>
        <translation>Beste &amp;Qualität</translation>
    </message>
    <message>
        <source>&amp;Time of Day</source>
        <translation>&amp;Tageszeit</translation>
    </message>
    <message>
        <source>Dawn</source>
        <translation>Morgendämmerung</translation>
    </message>
    <message>
        <source>Morning</source>
        <translation>Vormittag</translation>
    </message>
    <message>
        <source>Noon</source>
        <translation>Mittag</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>Abend</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Abenddämmerung</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Change Time of Day</source>
        <translation>Tageszeit ändern</translation>
    </message>
    <message>
        <source>Change Environment</source>
        <translation>Umgebung ändern</translation>
    </message>
    <message>
        <source>Reference Picture</source>
        <translation>Vorlagenbild</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>S&amp;keletons</source>
        <translation>Ske&amp;lette</translation>
    </message>
    <message>
        <source>--%1 and --%2 do not go together.</source>
        <translation>--%1 und --%2 passen nicht zusammen.</translation>
    </message>
    <message>
        <source>Pictures such as shot_####.png or shot_####.jpg; a video: .mp4, .webm or .gif; or a storyboard: .pdf.</source>
        <translation>Bilder wie shot_####.png oder shot_####.jpg; ein Video: .mp4, .webm oder .gif; oder ein Storyboard: .pdf.</translation>
    </message>
    <message>
        <source>Only this shot, through its camera.</source>
        <translation>Nur diese Einstellung, durch ihre Kamera.</translation>
    </message>
    <message>
        <source>Follow the edit, and not scene time. --frames then counts its frames.</source>
        <translation>Dem Schnitt folgen statt der Szenenzeit. --frames zählt dann dessen Frames.</translation>
    </message>
    <message>
        <source>Write a movie for each shot of the edit, with an EDL and an OpenTimelineIO file that join them.</source>
        <translation>Für jede Einstellung des Schnitts einen Film schreiben, mit einer EDL und einer OpenTimelineIO-Datei, die sie verbinden.</translation>
    </message>
    <message>
        <source>Further frames before and after each shot&apos;s movie.</source>
        <translation>Weitere Frames vor und nach dem Film jeder Einstellung.</translation>
    </message>
    <message>
        <source>Any of shot, camera, lens, frame and timecode, with commas.</source>
        <translation>Beliebige von shot, camera, lens, frame und timecode, mit Kommas.</translation>
    </message>
    <message>
        <source>Burn any text into the picture.</source>
        <translation>Beliebigen Text ins Bild brennen.</translation>
    </message>
    <message>
        <source>Also write the mix as a WAV file.</source>
        <translation>Die Mischung auch als WAV-Datei schreiben.</translation>
    </message>
    <message>
        <source>“%1” is no sound.</source>
        <translation>„%1“ ist kein Ton.</translation>
    </message>
    <message>
        <source>The first cut&apos;s shot begins with the scene, and the last one&apos;s ends with it. To lose frames, split the shot and leave a part out.</source>
        <translation>Die Einstellung des ersten Schnitts beginnt mit der Szene, und die des letzten endet mit ihr. Um Frames loszuwerden, teilen Sie die Einstellung und lassen einen Teil weg.</translation>
    </message>
    <message>
        <source>A shot needs a camera.</source>
        <translation>Eine Einstellung braucht eine Kamera.</translation>
    </message>
    <message>
        <source>A shot needs a name that no other has.</source>
        <translation>Eine Einstellung braucht einen Namen, den keine andere hat.</translation>
    </message>
    <message>
        <source>To split “%1”, put the playhead on one of its frames after the first.</source>
        <translation>Um „%1“ zu teilen, setzen Sie den Abspielkopf auf einen ihrer Frames nach dem ersten.</translation>
    </message>
    <message>
        <source>A sound plays once. To hear it again, duplicate it in the outliner.</source>
        <translation>Ein Ton spielt einmal. Um ihn erneut zu hören, duplizieren Sie ihn im Outliner.</translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translation>Schlag %1</translation>
    </message>
    <message>
        <source>No steady beat was found in “%1”. Tap markers in while it plays instead.</source>
        <translation>In „%1“ wurde kein gleichmäßiger Takt gefunden. Tippen Sie die Marken stattdessen beim Abspielen ein.</translation>
    </message>
    <message>
        <source>Time can be inserted before the frames 0 to %1, and a scene holds at most %2.</source>
        <translation>Zeit kann vor den Frames 0 bis %1 eingefügt werden, und eine Szene fasst höchstens %2.</translation>
    </message>
    <message>
        <source>A scene keeps at least one frame.</source>
        <translation>Eine Szene behält mindestens einen Frame.</translation>
    </message>
    <message>
        <source>An EDL holds at most %1 shots.</source>
        <translation>Eine EDL fasst höchstens %1 Einstellungen.</translation>
    </message>
    <message>
        <source>A recording with sound may last at most %1 hours.</source>
        <translation>Eine Aufzeichnung mit Ton darf höchstens %1 Stunden dauern.</translation>
    </message>
    <message>
        <source>The mix is too loud in places, and clips there. Lower a sound&apos;s gain.</source>
        <translation>Die Mischung ist stellenweise zu laut und übersteuert dort. Senken Sie den Pegel eines Tons.</translation>
    </message>
    <message>
        <source>“%1” is damaged, and %2 s of it could be read: %3</source>
        <translation>„%1“ ist beschädigt, und %2 s davon ließen sich lesen: %3</translation>
    </message>
    <message>
        <source>“%1” is silent throughout.</source>
        <translation>„%1“ ist durchgehend still.</translation>
    </message>
    <message>
        <source>“%1” lasts %2 s, so these trims would leave nothing of it.</source>
        <translation>„%1“ dauert %2 s, diese Kürzungen ließen also nichts davon übrig.</translation>
    </message>
    <message>
        <source>The edit has no shot. Cut to a camera first.</source>
        <translation>Der Schnitt hat keine Einstellung. Schneiden Sie zuerst auf eine Kamera.</translation>
    </message>
    <message>
        <source>There is no shot called “%1”. The nearest are: %2.</source>
        <translation>Es gibt keine Einstellung namens „%1“. Am nächsten kommen: %2.</translation>
    </message>
    <message>
        <source>Sound or video needs the program ffmpeg, which was not found. Install it; PNG and JPEG pictures can be recorded without it.</source>
        <translation>Ton oder Video braucht das Programm ffmpeg, das nicht gefunden wurde. Installieren Sie es; PNG- und JPEG-Bilder lassen sich auch ohne aufzeichnen.</translation>
    </message>
    <message>
        <source>The file holds no sound.</source>
        <translation>Die Datei enthält keinen Ton.</translation>
    </message>
    <message>
        <source>The file holds no sound that ffmpeg can read: %1</source>
        <translation>Die Datei enthält keinen Ton, den ffmpeg lesen kann: %1</translation>
    </message>
    <message>
        <source>A sound may last at most %1 minutes.</source>
        <translation>Ein Ton darf höchstens %1 Minuten dauern.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>The shots, as edited</source>
        <translation>Die Shots, wie geschnitten</translation>
    </message>
    <message>
        <source>Burn-ins and further files</source>
        <translation>Einblendungen und weitere Dateien</translation>
    </message>
    <message>
        <source>A movie for each shot must be an MP4 or a WebM.</source>
        <translation>Ein Film je Einstellung muss ein MP4 oder ein WebM sein.</translation>
    </message>
    <message>
        <source>A movie for each shot must have the scene&apos;s rate.</source>
        <translation>Ein Film je Einstellung muss die Rate der Szene haben.</translation>
    </message>
    <message>
        <source>%1 s, %2 frames (%3 to %4)</source>
        <translation>%1 s, %2 Frames (%3 bis %4)</translation>
    </message>
    <message>
        <source>Plan of the cameras</source>
        <translation>Plan der Kameras</translation>
    </message>
    <message>
        <source>Move Shot</source>
        <translation>Shot verschieben</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>weggelassen</translation>
    </message>
    <message>
        <source>No shots yet. Add a camera, and press X to cut to it.</source>
        <translation>Noch keine Shots. Fügen Sie eine Kamera hinzu und drücken Sie X, um auf sie zu schneiden.</translation>
    </message>
    <message>
        <source>The edit lasts %1 s. Drag a shot to reorder it.</source>
        <translation>Der Schnitt dauert %1 s. Ziehen Sie einen Shot, um ihn umzuordnen.</translation>
    </message>
    <message>
        <source>Change Shot</source>
        <translation>Shot ändern</translation>
    </message>
    <message>
        <source>Move Sound</source>
        <translation>Ton verschieben</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Shots</translation>
    </message>
    <message>
        <source>Se&amp;quence</source>
        <translation>Se&amp;quenz</translation>
    </message>
    <message>
        <source>&amp;Insert Time…</source>
        <translation>Zeit e&amp;infügen…</translation>
    </message>
    <message>
        <source>&amp;Remove Time…</source>
        <translation>Zeit &amp;entfernen…</translation>
    </message>
    <message>
        <source>Storyboard as P&amp;DF…</source>
        <translation>Storyboard als P&amp;DF…</translation>
    </message>
    <message>
        <source>Add a &amp;Sound at the Playhead…</source>
        <translation>&amp;Ton am Abspielkopf hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Hear While Scrubbing</source>
        <translation>Beim Scrubben mit&amp;hören</translation>
    </message>
    <message>
        <source>There is no audio device, so nothing is heard. Recordings still have the sound.</source>
        <translation>Es gibt kein Audiogerät, daher ist nichts zu hören. Aufzeichnungen haben den Ton trotzdem.</translation>
    </message>
    <message>
        <source>Add a &amp;Marker</source>
        <translation>&amp;Marke hinzufügen</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>Marke hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Edit the Marker…</source>
        <translation>Marke &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>Markers on the &amp;Beats</source>
        <translation>Marken auf die &amp;Schläge</translation>
    </message>
    <message>
        <source>Split the Shot a&amp;t the Playhead</source>
        <translation>Shot am &amp;Abspielkopf teilen</translation>
    </message>
    <message>
        <source>Split Shot</source>
        <translation>Shot teilen</translation>
    </message>
    <message>
        <source>Show It Again from Another &amp;Camera</source>
        <translation>Noch einmal aus anderer &amp;Kamera</translation>
    </message>
    <message>
        <source>Repeat Shot</source>
        <translation>Shot wiederholen</translation>
    </message>
    <message>
        <source>Play It Ear&amp;lier</source>
        <translation>&amp;Früher spielen</translation>
    </message>
    <message>
        <source>Play It L&amp;ater</source>
        <translation>S&amp;päter spielen</translation>
    </message>
    <message>
        <source>Delete the Sh&amp;ot</source>
        <translation>Shot &amp;löschen</translation>
    </message>
    <message>
        <source>Delete Shot</source>
        <translation>Shot löschen</translation>
    </message>
    <message>
        <source>Playback &amp;Follows the Edit</source>
        <translation>&amp;Wiedergabe folgt dem Schnitt</translation>
    </message>
    <message>
        <source>Add a Sound</source>
        <translation>Ton hinzufügen</translation>
    </message>
    <message>
        <source>Reading the sound…</source>
        <translation>Der Ton wird gelesen…</translation>
    </message>
    <message>
        <source>Listening for beats…</source>
        <translation>Schläge werden gesucht…</translation>
    </message>
    <message>
        <source>Add Markers</source>
        <translation>Marken hinzufügen</translation>
    </message>
    <message>
        <source>Marker on Frame %1</source>
        <translation>Marke auf Frame %1</translation>
    </message>
    <message>
        <source>Change Marker</source>
        <translation>Marke ändern</translation>
    </message>
    <message>
        <source>Insert Time</source>
        <translation>Zeit einfügen</translation>
    </message>
    <message>
        <source>Remove Time</source>
        <translation>Zeit entfernen</translation>
    </message>
    <message>
        <source>Save Storyboard</source>
        <translation>Storyboard speichern</translation>
    </message>
    <message>
        <source>Ruler in &amp;Timecode</source>
        <translation>Lineal in &amp;Timecode</translation>
    </message>
    <message>
        <source>A sound comes from a file, with --import.</source>
        <translation>Ein Ton kommt aus einer Datei, mit --import.</translation>
    </message>
    <message>
        <source>Only this object and its children. A format that holds whole scenes takes it many times.</source>
        <translation>Nur dieses Objekt und seine Kinder. Bei einem Format für ganze Szenen auch mehrfach.</translation>
    </message>
    <message>
        <source>Only this shot&apos;s frames, and its camera.</source>
        <translation>Nur die Bilder dieses Shots und seine Kamera.</translation>
    </message>
    <message>
        <source>An FBX gets one take for the scene, or one for each clip or shot.</source>
        <translation>Ein FBX erhält einen Take für die Szene oder einen je Clip oder Shot.</translation>
    </message>
    <message>
        <source>Add a plane for the ground to a whole scene.</source>
        <translation>Einer ganzen Szene eine Ebene als Boden hinzufügen.</translation>
    </message>
    <message>
        <source>This format holds one object, so only “%1” was written.</source>
        <translation>Dieses Format enthält ein Objekt, daher wurde nur „%1“ geschrieben.</translation>
    </message>
    <message>
        <source>This format cannot hold one shot by itself.</source>
        <translation>Dieses Format kann keinen einzelnen Shot aufnehmen.</translation>
    </message>
    <message>
        <source>The shot “%1” lies beyond the scene&apos;s end.</source>
        <translation>Der Shot „%1“ liegt hinter dem Ende der Szene.</translation>
    </message>
    <message>
        <source>Only an FBX can have a take for each clip or shot; one was written.</source>
        <translation>Nur ein FBX kann einen Take je Clip oder Shot haben; es wurde einer geschrieben.</translation>
    </message>
    <message>
        <source>This format cannot hold the ground.</source>
        <translation>Dieses Format kann den Boden nicht aufnehmen.</translation>
    </message>
    <message>
        <source>This format cannot hold a selection of several objects.</source>
        <translation>Dieses Format kann keine Auswahl mehrerer Objekte aufnehmen.</translation>
    </message>
    <message>
        <source>An FBX&apos;s texture takes the place of a colour, so “%1” will show without its tint.</source>
        <translation>In einem FBX ersetzt eine Textur die Farbe, daher erscheint „%1“ ohne Tönung.</translation>
    </message>
    <message>
        <source>An FBX cannot mirror a texture, so that of “%1” repeats.</source>
        <translation>Ein FBX kann eine Textur nicht spiegeln, daher wiederholt sich die von „%1“.</translation>
    </message>
    <message>
        <source>“%1” takes no light here, but will in the FBX.</source>
        <translation>„%1“ wird hier nicht beleuchtet, im FBX aber schon.</translation>
    </message>
    <message>
        <source>The depth of field of “%1” was left out. USD can hold it.</source>
        <translation>Die Schärfentiefe von „%1“ wurde weggelassen. USD kann sie aufnehmen.</translation>
    </message>
    <message>
        <source>The file would take %1 GB or more, and this format ends at 2. Export it as USD (.usda), which has no such limit, or export fewer frames or boids.</source>
        <translation>Die Datei bräuchte %1 GB oder mehr, und dieses Format endet bei 2. Exportieren Sie sie als USD (.usda), das keine solche Grenze hat, oder exportieren Sie weniger Bilder oder Boids.</translation>
    </message>
    <message>
        <source>The boids of “%1” have so many colours that like ones were merged, into %2.</source>
        <translation>Die Boids von „%1“ haben so viele Farben, dass ähnliche zu %2 zusammengefasst wurden.</translation>
    </message>
    <message>
        <source>An instance cannot be sheared, so the parts of “%1” that hang from a squashed one are out of shape by up to %2 mm.</source>
        <translation>Eine Instanz lässt sich nicht scheren, daher sind die Teile von „%1“, die an einem gestauchten hängen, um bis zu %2 mm verformt.</translation>
    </message>
    <message>
        <source>A preview material cannot tint a texture for each instance, so the boids of “%1” show their mean colour.</source>
        <translation>Ein Vorschaumaterial kann eine Textur nicht je Instanz tönen, daher zeigen die Boids von „%1“ ihre mittlere Farbe.</translation>
    </message>
    <message>
        <source>A preview material cannot blend a texture with vertex colours, so “%1” has their mean.</source>
        <translation>Ein Vorschaumaterial kann eine Textur nicht mit Vertexfarben mischen, daher hat „%1“ deren Mittel.</translation>
    </message>
    <message>
        <source>A take for each clip needs a character to play them.</source>
        <translation>Ein Take je Clip braucht eine Figur, die sie spielt.</translation>
    </message>
    <message>
        <source>With a take for each clip, only the character “%1” is written.</source>
        <translation>Bei einem Take je Clip wird nur die Figur „%1“ geschrieben.</translation>
    </message>
    <message>
        <source>The clip “%1” was left out: %2</source>
        <translation>Der Clip „%1“ wurde weggelassen: %2</translation>
    </message>
    <message>
        <source>The project has no clip that “%1” can play.</source>
        <translation>Das Projekt hat keinen Clip, den „%1“ spielen kann.</translation>
    </message>
    <message>
        <source>Takes of clips or of shots have frames of their own, so no range or shot can be chosen.</source>
        <translation>Takes aus Clips oder Shots haben eigene Bilder, daher lässt sich kein Bereich und kein Shot wählen.</translation>
    </message>
    <message>
        <source>USD is always right-handed, so only the up axis was applied.</source>
        <translation>USD ist immer rechtshändig, daher wurde nur die Hochachse angewandt.</translation>
    </message>
    <message>
        <source>A character&apos;s base, or a layer, holds at most %1 strips.</source>
        <translation>Die Basis einer Figur oder eine Ebene fasst höchstens %1 Streifen.</translation>
    </message>
    <message>
        <source>“%1” has keys for “%2”, which was written as it is on the first frame.</source>
        <translation>„%1“ hat Keys für „%2“; geschrieben wurde der Wert des ersten Frames.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>Terrace</source>
        <translation>Terrasse</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Archway</source>
        <translation>Torbogen</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arkade</translation>
    </message>
    <message>
        <source>Cypress</source>
        <translation>Zypresse</translation>
    </message>
    <message>
        <source>Wide camera</source>
        <translation>Kamera Totale</translation>
    </message>
    <message>
        <source>Close camera</source>
        <translation>Kamera Nah</translation>
    </message>
    <message>
        <source>Reverse camera</source>
        <translation>Kamera Gegenschuss</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>A scene holds at most %1 shots.</source>
        <translation>Eine Szene fasst höchstens %1 Shots.</translation>
    </message>
    <message>
        <source>The timeline holds at most %1 markers.</source>
        <translation>Die Zeitleiste fasst höchstens %1 Marken.</translation>
    </message>
    <message>
        <source>%1 m tall</source>
        <translation>%1 m groß</translation>
    </message>
    <message>
        <source>About %1 s left</source>
        <translation>Noch etwa %1 s</translation>
    </message>
    <message>
        <source>About %1 min left</source>
        <translation>Noch etwa %1 min</translation>
    </message>
    <message>
        <source>Baked. Only about %1 are there at once, since its sources&apos; Rate lets no more in.</source>
        <translation>Gebacken. Nur etwa %1 sind gleichzeitig da, weil die Rate der Quellen nicht mehr hereinlässt.</translation>
    </message>
    <message>
        <source>Re&amp;verse Route</source>
        <translation>Route &amp;umkehren</translation>
    </message>
    <message>
        <source>Reverse Route</source>
        <translation>Route umkehren</translation>
    </message>
    <message>
        <source>Drop a take, a model, a sound or a project on this window,
or choose something from the Add menu.</source>
        <translation>Take, Modell, Ton oder Projekt auf dieses Fenster ziehen
oder etwas aus dem Menü „Hinzufügen“ wählen.</translation>
    </message>
    <message>
        <source>This route is joined to another strip, which decides where it begins or ends.</source>
        <translation>Diese Route schließt an einen anderen Streifen an, der bestimmt, wo sie beginnt oder endet.</translation>
    </message>
    <message>
        <source>To %1, from frame %2 to %3</source>
        <translation>An %1, von Frame %2 bis %3</translation>
    </message>
    <message>
        <source>Zones, attractors and hidden objects are left out: %1.</source>
        <translation>Zonen, Attraktoren und ausgeblendete Objekte werden weggelassen: %1.</translation>
    </message>
    <message>
        <source>Sounds and the environment are left out: %1.</source>
        <translation>Töne und die Umgebung werden weggelassen: %1.</translation>
    </message>
    <message>
        <source>The markers on the timeline are left out.</source>
        <translation>Die Marken auf der Zeitleiste werden weggelassen.</translation>
    </message>
    <message>
        <source>blocked by %1</source>
        <translation>versperrt durch %1</translation>
    </message>
    <message>
        <source>From point %1 to point %2, “%3” is in the way, and is too high to step on.</source>
        <translation>Von Punkt %1 zu Punkt %2 steht „%3“ im Weg und ist zu hoch zum Hinaufsteigen.</translation>
    </message>
</context>
</TS>
