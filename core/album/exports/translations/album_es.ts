<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Album</name>
    <message>
        <source>probably %1</source>
        <translation>probablemente %1</translation>
    </message>
    <message>
        <source>probably a baby</source>
        <translation>probablemente bebé</translation>
    </message>
    <message>
        <source>a baby</source>
        <translation>de bebé</translation>
    </message>
    <message numerus="yes">
        <source>aged about %n</source>
        <translation>
            <numerusform>con %n año, más o menos</numerusform>
            <numerusform>con unos %n años</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>aged %n</source>
        <translation>
            <numerusform>con %n año</numerusform>
            <numerusform>con %n años</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Place: %1</source>
        <translation>Lugar: %1</translation>
    </message>
    <message>
        <source>Occasion: %1</source>
        <translation>Ocasión: %1</translation>
    </message>
    <message>
        <source>told by %1, and edited since</source>
        <translation>contado por %1 y editado después</translation>
    </message>
    <message>
        <source>told by %1</source>
        <translation>contado por %1</translation>
    </message>
    <message>
        <source>Born: %1</source>
        <translation>Nacimiento: %1</translation>
    </message>
    <message>
        <source>Died: %1</source>
        <translation>Fallecimiento: %1</translation>
    </message>
    <message>
        <source>Also called %1</source>
        <translation>Otros nombres: %1</translation>
    </message>
    <message>
        <source>Parents: %1</source>
        <translation>Padres: %1</translation>
    </message>
    <message>
        <source>Married to %1</source>
        <translation>Matrimonio con %1</translation>
    </message>
    <message>
        <source>Partner of %1</source>
        <translation>Pareja de %1</translation>
    </message>
    <message>
        <source>Children: %1</source>
        <translation>Hijos: %1</translation>
    </message>
    <message>
        <source>Without a date</source>
        <translation>Sin fecha</translation>
    </message>
    <message numerus="yes">
        <source>%n of them placed here by a guess</source>
        <translation>
            <numerusform>%n de ellas situada aquí por estimación</numerusform>
            <numerusform>%n de ellas situadas aquí por estimación</numerusform>
        </translation>
    </message>
    <message>
        <source>Probably the %1s</source>
        <translation>Probablemente la década de %1</translation>
    </message>
    <message>
        <source>The %1s</source>
        <translation>La década de %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>about %1</source>
        <comment>years</comment>
        <translation>aproximadamente %1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>N.º %1</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>%n foto</numerusform>
            <numerusform>%n fotos</numerusform>
        </translation>
    </message>
    <message>
        <source>born %1</source>
        <translation>n. %1</translation>
    </message>
    <message>
        <source>died %1</source>
        <translation>m. %1</translation>
    </message>
    <message>
        <source>The people</source>
        <translation>Las personas</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>¿Quién es?</translation>
    </message>
    <message>
        <source>Nobody has named these faces yet. If you know one, please tell us its number.</source>
        <translation>Nadie ha puesto nombre todavía a estas caras. Quien reconozca alguna puede decirnos su número.</translation>
    </message>
    <message>
        <source>name unknown</source>
        <translation>nombre desconocido</translation>
    </message>
    <message>
        <source>What is in italics is the computer’s guess, which nobody has confirmed. So is the order of photos that have no date.</source>
        <translation>Lo que está en cursiva es una estimación del ordenador que nadie ha confirmado. También lo es el orden de las fotos sin fecha.</translation>
    </message>
    <message>
        <source>Made with Likeness.</source>
        <translation>Hecho con Likeness.</translation>
    </message>
    <message>
        <source>Our family album</source>
        <translation>Nuestro álbum familiar</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>página&#xa0;%1</translation>
    </message>
    <message>
        <source>see %1</source>
        <translation>véase %1</translation>
    </message>
    <message>
        <source>Index of names</source>
        <translation>Índice de nombres</translation>
    </message>
    <message>
        <source>The first number is the person’s own page.</source>
        <translation>El primer número es la página dedicada a la persona.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>The family tree</source>
        <translation>El árbol genealógico</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Parte %1</translation>
    </message>
    <message>
        <source>A photo</source>
        <translation>Una foto</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Años</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>From the left:</source>
        <translation>De izquierda a derecha:</translation>
    </message>
</context>
</TS>
