<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Letter</name>
    <message>
        <source>%1 is Anna</source>
        <translation>%1, c’est Anne</translation>
    </message>
    <message>
        <source>%1 was 1961, at the wedding</source>
        <translation>%1, c’était en 1961, au mariage</translation>
    </message>
    <message>
        <source>Can you help with these old photos?</source>
        <translation>Peux-tu m’aider avec ces vieilles photos ?</translation>
    </message>
    <message>
        <source>Hello %1,</source>
        <translation>Bonjour %1,</translation>
    </message>
    <message>
        <source>I am sorting old photos, and you may know what nobody else does.</source>
        <translation>Je trie de vieilles photos, et tu sais peut-être ce que personne d’autre ne sait.</translation>
    </message>
    <message>
        <source>How to answer</source>
        <translation>Comment répondre</translation>
    </message>
    <message numerus="yes">
        <source>There are %n picture(s), each with a number.</source>
        <translation>
            <numerusform>Il y a %n image, avec un numéro.</numerusform>
            <numerusform>Il y a %n images, chacune avec un numéro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skip whatever you do not know. Every answer helps, and so does any story that comes to mind.</source>
        <translation>Passe ce que tu ne sais pas. Chaque réponse est utile, tout comme les histoires qui te reviennent.</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Qui est-ce ?</translation>
    </message>
    <message>
        <source>About when was this taken?</source>
        <translation>C’était quand, à peu près ?</translation>
    </message>
    <message>
        <source>What do you remember?</source>
        <translation>De quoi te souviens-tu ?</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Merci !</translation>
    </message>
    <message>
        <source>Letter %1 of %2</source>
        <translation>Lettre %1 du %2</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Pour %1</translation>
    </message>
    <message>
        <source>From %1, for %2</source>
        <translation>Pour %2, de la part de %1</translation>
    </message>
    <message>
        <source>Write beside them and send the pages back. Or answer in a message or on the telephone, like this:</source>
        <translation>Écris à côté et renvoie les pages. Ou réponds par message ou par téléphone, comme ceci :</translation>
    </message>
    <message>
        <source>Type under the pictures. At the end of this page you get a short text to send back.</source>
        <translation>Écris sous les images. En bas de cette page, tu obtiendras un court texte à renvoyer.</translation>
    </message>
    <message>
        <source>Reply to the message that this came with, like this:</source>
        <translation>Réponds au message qui accompagnait cette lettre, comme ceci :</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Visage %1</translation>
    </message>
    <message>
        <source>Photo %1</source>
        <translation>Photo %1</translation>
    </message>
    <message>
        <source>Show the whole photo</source>
        <translation>Voir la photo entière</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>Such as 1961, or summer 1975</source>
        <translation>Par exemple 1961, ou été 1975</translation>
    </message>
    <message>
        <source>One step is left: send your answers back.</source>
        <translation>Il reste une étape : renvoie tes réponses.</translation>
    </message>
    <message>
        <source>One step is left: send your answers to %1.</source>
        <translation>Il reste une étape : envoie tes réponses à %1.</translation>
    </message>
    <message>
        <source>Copy them, to paste into a message</source>
        <translation>Les copier pour un message</translation>
    </message>
    <message>
        <source>Copied. Now paste them into a message.</source>
        <translation>C’est copié. Colle-les maintenant dans un message.</translation>
    </message>
    <message>
        <source>Put them in an e-mail</source>
        <translation>Les mettre dans un e-mail</translation>
    </message>
    <message>
        <source>Save them as a file</source>
        <translation>Les enregistrer dans un fichier</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>Tes réponses</translation>
    </message>
    <message>
        <source>Finish and send</source>
        <translation>Terminer et envoyer</translation>
    </message>
    <message>
        <source>This page sends nothing by itself.</source>
        <translation>Cette page n’envoie rien d’elle-même.</translation>
    </message>
    <message>
        <source>A date may also settle the year of the photos kept with that one.</source>
        <translation>Une date peut aussi fixer l’année des photos rangées avec celle-là.</translation>
    </message>
</context>
</TS>
