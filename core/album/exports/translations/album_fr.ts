<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Album</name>
    <message>
        <source>probably %1</source>
        <translation>probablement %1</translation>
    </message>
    <message>
        <source>probably a baby</source>
        <translation>probablement bébé</translation>
    </message>
    <message>
        <source>a baby</source>
        <translation>bébé</translation>
    </message>
    <message numerus="yes">
        <source>aged about %n</source>
        <translation>
            <numerusform>environ %n an</numerusform>
            <numerusform>environ %n ans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>aged %n</source>
        <translation>
            <numerusform>%n an</numerusform>
            <numerusform>%n ans</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Place: %1</source>
        <translation>Lieu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Occasion: %1</source>
        <translation>Occasion&#xa0;: %1</translation>
    </message>
    <message>
        <source>told by %1, and edited since</source>
        <translation>raconté par %1, puis retouché</translation>
    </message>
    <message>
        <source>told by %1</source>
        <translation>raconté par %1</translation>
    </message>
    <message>
        <source>Born: %1</source>
        <translation>Naissance&#xa0;: %1</translation>
    </message>
    <message>
        <source>Died: %1</source>
        <translation>Décès&#xa0;: %1</translation>
    </message>
    <message>
        <source>Also called %1</source>
        <translation>Autres noms&#xa0;: %1</translation>
    </message>
    <message>
        <source>Parents: %1</source>
        <translation>Parents&#xa0;: %1</translation>
    </message>
    <message>
        <source>Married to %1</source>
        <translation>Mariage avec %1</translation>
    </message>
    <message>
        <source>Partner of %1</source>
        <translation>En couple avec %1</translation>
    </message>
    <message>
        <source>Children: %1</source>
        <translation>Enfants&#xa0;: %1</translation>
    </message>
    <message>
        <source>Without a date</source>
        <translation>Sans date</translation>
    </message>
    <message numerus="yes">
        <source>%n of them placed here by a guess</source>
        <translation>
            <numerusform>dont %n placée ici par estimation</numerusform>
            <numerusform>dont %n placées ici par estimation</numerusform>
        </translation>
    </message>
    <message>
        <source>Probably the %1s</source>
        <translation>Probablement les années %1</translation>
    </message>
    <message>
        <source>The %1s</source>
        <translation>Les années %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>about %1</source>
        <comment>years</comment>
        <translation>environ %1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Nº&#xa0;%1</translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>%n photo</numerusform>
            <numerusform>%n photos</numerusform>
        </translation>
    </message>
    <message>
        <source>born %1</source>
        <translation>né(e) %1</translation>
    </message>
    <message>
        <source>died %1</source>
        <translation>décès %1</translation>
    </message>
    <message>
        <source>The people</source>
        <translation>Les personnes</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Qui est-ce&#xa0;?</translation>
    </message>
    <message>
        <source>Nobody has named these faces yet. If you know one, please tell us its number.</source>
        <translation>Personne n’a encore mis de nom sur ces visages. Qui en reconnaît un peut nous dire son numéro.</translation>
    </message>
    <message>
        <source>name unknown</source>
        <translation>nom inconnu</translation>
    </message>
    <message>
        <source>What is in italics is the computer’s guess, which nobody has confirmed. So is the order of photos that have no date.</source>
        <translation>Ce qui est en italique est une estimation de l’ordinateur, que personne n’a confirmée. Il en va de même pour l’ordre des photos sans date.</translation>
    </message>
    <message>
        <source>Made with Likeness.</source>
        <translation>Réalisé avec Likeness.</translation>
    </message>
    <message>
        <source>Our family album</source>
        <translation>Notre album de famille</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>page&#xa0;%1</translation>
    </message>
    <message>
        <source>see %1</source>
        <translation>voir %1</translation>
    </message>
    <message>
        <source>Index of names</source>
        <translation>Index des noms</translation>
    </message>
    <message>
        <source>The first number is the person’s own page.</source>
        <translation>Le premier numéro est la page consacrée à la personne.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>The family tree</source>
        <translation>L’arbre généalogique</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n autre</numerusform>
            <numerusform>%n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>A photo</source>
        <translation>Une photo</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Années</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personnes</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivante</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>From the left:</source>
        <translation>De gauche à droite&#xa0;:</translation>
    </message>
</context>
</TS>
