<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Album</name>
    <message>
        <source>probably %1</source>
        <translation>vermutlich %1</translation>
    </message>
    <message>
        <source>probably a baby</source>
        <translation>vermutlich ein Baby</translation>
    </message>
    <message>
        <source>a baby</source>
        <translation>als Baby</translation>
    </message>
    <message numerus="yes">
        <source>aged about %n</source>
        <translation>
            <numerusform>etwa %n Jahr alt</numerusform>
            <numerusform>etwa %n Jahre alt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>aged %n</source>
        <translation>
            <numerusform>%n Jahr alt</numerusform>
            <numerusform>%n Jahre alt</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Place: %1</source>
        <translation>Ort: %1</translation>
    </message>
    <message>
        <source>Occasion: %1</source>
        <translation>Anlass: %1</translation>
    </message>
    <message>
        <source>told by %1, and edited since</source>
        <translation>erzählt von %1, später bearbeitet</translation>
    </message>
    <message>
        <source>told by %1</source>
        <translation>erzählt von %1</translation>
    </message>
    <message>
        <source>Born: %1</source>
        <translation>Geboren: %1</translation>
    </message>
    <message>
        <source>Died: %1</source>
        <translation>Gestorben: %1</translation>
    </message>
    <message>
        <source>Also called %1</source>
        <translation>Auch genannt: %1</translation>
    </message>
    <message>
        <source>Parents: %1</source>
        <translation>Eltern: %1</translation>
    </message>
    <message>
        <source>Married to %1</source>
        <translation>Verheiratet mit %1</translation>
    </message>
    <message>
        <source>Partner of %1</source>
        <translation>Verbunden mit %1</translation>
    </message>
    <message>
        <source>Children: %1</source>
        <translation>Kinder: %1</translation>
    </message>
    <message>
        <source>Without a date</source>
        <translation>Ohne Datum</translation>
    </message>
    <message numerus="yes">
        <source>%n of them placed here by a guess</source>
        <translation>
            <numerusform>%n davon nur geschätzt</numerusform>
            <numerusform>%n davon nur geschätzt</numerusform>
        </translation>
    </message>
    <message>
        <source>Probably the %1s</source>
        <translation>Vermutlich die %1er Jahre</translation>
    </message>
    <message>
        <source>The %1s</source>
        <translation>Die %1er Jahre</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>about %1</source>
        <comment>years</comment>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Nr. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>%n Foto</numerusform>
            <numerusform>%n Fotos</numerusform>
        </translation>
    </message>
    <message>
        <source>born %1</source>
        <translation>geb. %1</translation>
    </message>
    <message>
        <source>died %1</source>
        <translation>gest. %1</translation>
    </message>
    <message>
        <source>The people</source>
        <translation>Die Menschen</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Wer ist das?</translation>
    </message>
    <message>
        <source>Nobody has named these faces yet. If you know one, please tell us its number.</source>
        <translation>Diese Gesichter hat noch niemand benannt. Wer eines erkennt, nenne uns bitte die Nummer.</translation>
    </message>
    <message>
        <source>name unknown</source>
        <translation>Name unbekannt</translation>
    </message>
    <message>
        <source>What is in italics is the computer’s guess, which nobody has confirmed. So is the order of photos that have no date.</source>
        <translation>Was kursiv steht, hat der Computer geschätzt und niemand bestätigt. Das gilt auch für die Reihenfolge der Fotos ohne Datum.</translation>
    </message>
    <message>
        <source>Made with Likeness.</source>
        <translation>Erstellt mit Likeness.</translation>
    </message>
    <message>
        <source>Our family album</source>
        <translation>Unser Familienalbum</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>Seite&#xa0;%1</translation>
    </message>
    <message>
        <source>see %1</source>
        <translation>siehe %1</translation>
    </message>
    <message>
        <source>Index of names</source>
        <translation>Namensverzeichnis</translation>
    </message>
    <message>
        <source>The first number is the person’s own page.</source>
        <translation>Die erste Zahl ist die eigene Seite der Person.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>The family tree</source>
        <translation>Der Stammbaum</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n weitere Person</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Teil %1</translation>
    </message>
    <message>
        <source>A photo</source>
        <translation>Ein Foto</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>From the left:</source>
        <translation>Von links:</translation>
    </message>
</context>
</TS>
