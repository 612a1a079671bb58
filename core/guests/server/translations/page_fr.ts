<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>cards</name>
    <message>
        <source>I don’t know</source>
        <translation>Je ne sais pas</translation>
    </message>
    <message>
        <source>Tap a face to see the photo or tell its story.</source>
        <translation>Touche un visage pour voir la photo ou la raconter.</translation>
    </message>
    <message>
        <source>The left face</source>
        <translation>Le visage de gauche</translation>
    </message>
    <message>
        <source>The right face</source>
        <translation>Le visage de droite</translation>
    </message>
    <message>
        <source>%1 is in the future.</source>
        <translation>%1 est dans le futur.</translation>
    </message>
    <message>
        <source>Such as: 1975, June 1975, about 1975, 1970s</source>
        <translation>Par exemple : 1975, juin 1975, vers 1975, années 1970</translation>
    </message>
    <message>
        <source>Year or date</source>
        <translation>Année ou date</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>%1, photo %2</source>
        <translation>%1, photo %2</translation>
    </message>
    <message>
        <source>This person</source>
        <translation>Cette personne</translation>
    </message>
    <message>
        <source>Face %1 of %2</source>
        <translation>Visage %1 sur %2</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Yes to the rest</source>
        <translation>Oui pour le reste</translation>
    </message>
    <message>
        <source>No to the rest</source>
        <translation>Non pour le reste</translation>
    </message>
    <message>
        <source>Done: %1 yes, %2 no</source>
        <translation>Terminé : %1 oui, %2 non</translation>
    </message>
    <message>
        <source>I don’t know the rest</source>
        <translation>Je ne sais pas pour le reste</translation>
    </message>
    <message>
        <source>Which of these are %1?</source>
        <translation>Où vois-tu %1 ?</translation>
    </message>
    <message>
        <source>%1, %2 of %3 with this name</source>
        <translation>%1, %2 sur %3 de ce nom</translation>
    </message>
    <message>
        <source>More names</source>
        <translation>Autres noms</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>Un autre nom</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>The face</source>
        <translation>Le visage</translation>
    </message>
    <message>
        <source>That’s me</source>
        <translation>C’est moi</translation>
    </message>
    <message>
        <source>What should the album call you?</source>
        <translation>Quel nom te donner dans l’album ?</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Qui est-ce ?</translation>
    </message>
    <message>
        <source>The file name says so.</source>
        <translation>C’est dans le nom du fichier.</translation>
    </message>
    <message>
        <source>The folder’s name says so.</source>
        <translation>C’est dans le nom du dossier.</translation>
    </message>
    <message>
        <source>The caption says so.</source>
        <translation>C’est dans la légende.</translation>
    </message>
    <message>
        <source>A keyword says so.</source>
        <translation>C’est dans un mot-clé.</translation>
    </message>
    <message>
        <source>A name tag says so.</source>
        <translation>La photo est marquée de ce nom.</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1 ?</translation>
    </message>
    <message>
        <source>Somebody else</source>
        <translation>Quelqu’un d’autre</translation>
    </message>
    <message>
        <source>Same person?</source>
        <translation>La même personne ?</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>La même</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>Une autre</translation>
    </message>
    <message>
        <source>Which photo is more recent?</source>
        <translation>Quelle photo est la plus récente ?</translation>
    </message>
    <message>
        <source>The left one</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>The right one</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>These are two different people</source>
        <translation>Ce sont deux personnes différentes</translation>
    </message>
    <message>
        <source>About when was this taken?</source>
        <translation>De quand date cette photo ?</translation>
    </message>
    <message>
        <source>The photo</source>
        <translation>La photo</translation>
    </message>
    <message>
        <source>When was %1 born?</source>
        <translation>Date de naissance de %1 ?</translation>
    </message>
    <message>
        <source>When was this person born?</source>
        <translation>Quand cette personne est-elle née ?</translation>
    </message>
    <message>
        <source>Where else do you see this person?</source>
        <translation>Où revois-tu cette personne ?</translation>
    </message>
    <message>
        <source>This may settle the year of its whole folder.</source>
        <translation>Cela peut fixer l’année de tout son dossier.</translation>
    </message>
</context>
<context>
    <name>live</name>
    <message>
        <source>No connection to the host’s computer, or the invitation has ended. Trying again…</source>
        <translation>Pas de connexion à l’ordinateur de ton hôte, ou l’invitation est terminée. Nouvel essai…</translation>
    </message>
    <message>
        <source>The address is incomplete</source>
        <translation>L’adresse est incomplète</translation>
    </message>
    <message>
        <source>Scan the code on the host’s screen again.</source>
        <translation>Scanne de nouveau le code sur l’écran de ton hôte.</translation>
    </message>
    <message>
        <source>Your first name</source>
        <translation>Ton prénom</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenue</translation>
    </message>
    <message>
        <source>You get a few pictures at a time, and a question about them.</source>
        <translation>Tu verras quelques images à la fois, avec une question.</translation>
    </message>
    <message>
        <source>The host sees your answers under this name.</source>
        <translation>Ton hôte verra tes réponses sous ce nom.</translation>
    </message>
    <message>
        <source>Give a name of up to 40 letters.</source>
        <translation>Donne un nom de 40 lettres au plus.</translation>
    </message>
    <message>
        <source>There is no room for another guest.</source>
        <translation>Il n’y a plus de place pour un autre invité.</translation>
    </message>
    <message>
        <source>This invitation has ended. Ask the host for the new code.</source>
        <translation>Cette invitation est terminée. Demande le nouveau code à ton hôte.</translation>
    </message>
    <message>
        <source>Somebody called %1 has joined before.</source>
        <translation>Quelqu’un du nom de %1 a déjà participé.</translation>
    </message>
    <message>
        <source>Was that you?</source>
        <translation>Était-ce toi ?</translation>
    </message>
    <message>
        <source>Yes, that was me</source>
        <translation>Oui, c’était moi</translation>
    </message>
    <message>
        <source>No, I am somebody else</source>
        <translation>Non, je suis quelqu’un d’autre</translation>
    </message>
    <message>
        <source>Add an initial or a nickname, so that the host can tell you apart.</source>
        <translation>Ajoute une initiale ou un surnom, pour qu’on te distingue.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n photo(s) of %1.</source>
        <translation>
            <numerusform>Tu as trouvé %n photo de %1.</numerusform>
            <numerusform>Tu as trouvé %n photos de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The album may hold %1.</source>
        <translation>L’album en compte peut-être %1.</translation>
    </message>
    <message numerus="yes">
        <source>You matched %n face(s).</source>
        <translation>
            <numerusform>Tu as reconnu %n visage.</numerusform>
            <numerusform>Tu as reconnu %n visages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You helped with %n date(s).</source>
        <translation>
            <numerusform>Tu as aidé pour %n date.</numerusform>
            <numerusform>Tu as aidé pour %n dates.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You told about %n photo(s).</source>
        <translation>
            <numerusform>Tu as raconté %n photo.</numerusform>
            <numerusform>Tu as raconté %n photos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answered</source>
        <translation>
            <numerusform>%n réponse</numerusform>
            <numerusform>%n réponses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s) left</source>
        <translation>
            <numerusform>encore %n minute environ</numerusform>
            <numerusform>encore %n minutes environ</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Un instant</translation>
    </message>
    <message>
        <source>Your next question depends on what the others answer.</source>
        <translation>Ta prochaine question dépend des réponses des autres.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Merci !</translation>
    </message>
    <message>
        <source>There is nothing more to ask you for now.</source>
        <translation>Il n’y a plus rien à te demander pour l’instant.</translation>
    </message>
    <message>
        <source>That question is no longer open.</source>
        <translation>Cette question n’est plus ouverte.</translation>
    </message>
    <message>
        <source>The host’s computer could not save that.</source>
        <translation>L’ordinateur de ton hôte n’a pas pu l’enregistrer.</translation>
    </message>
    <message>
        <source>That date was not understood. Write one date, with the month as a word and the year in four digits.</source>
        <translation>Cette date n’a pas été comprise. Écris une seule date, le mois en lettres et l’année en quatre chiffres.</translation>
    </message>
    <message>
        <source>That answer was not understood.</source>
        <translation>Cette réponse n’a pas été comprise.</translation>
    </message>
    <message>
        <source>The host has ended your visit.</source>
        <translation>Ton hôte a mis fin à ta visite.</translation>
    </message>
    <message>
        <source>You are signed out: the invitation has ended, or your name has joined on another phone.</source>
        <translation>Ta session est fermée : l’invitation est terminée, ou ton nom est utilisé sur un autre téléphone.</translation>
    </message>
    <message>
        <source>Your last tap was not saved.</source>
        <translation>Ton dernier choix n’a pas été enregistré.</translation>
    </message>
    <message>
        <source>The host’s computer has no question just now. Trying again…</source>
        <translation>L’ordinateur de ton hôte n’a pas de question pour l’instant. Nouvel essai…</translation>
    </message>
    <message>
        <source>Time for a break</source>
        <translation>Une petite pause</translation>
    </message>
    <message>
        <source>Your latest answers do not fit what is known, so they are set aside. In an hour you can go on.</source>
        <translation>Tes dernières réponses ne concordent pas avec ce que l’on sait, et sont donc mises de côté. Tu pourras continuer dans une heure.</translation>
    </message>
</context>
<context>
    <name>page</name>
    <message>
        <source>This page needs JavaScript and at least Safari 15.4, Chrome 88 or Firefox 98. Borrow a newer phone, or ask the host for a letter on paper.</source>
        <translation>Cette page a besoin de JavaScript et au moins de Safari 15.4, Chrome 88 ou Firefox 98. Emprunte un téléphone plus récent, ou demande à ton hôte une lettre sur papier.</translation>
    </message>
</context>
<context>
    <name>photo</name>
    <message>
        <source>%1. Show the whole photo</source>
        <translation>%1. Voir la photo entière</translation>
    </message>
    <message>
        <source>Show the photo</source>
        <translation>Voir la photo</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <translation>Voir le dos</translation>
    </message>
    <message>
        <source>Show its page</source>
        <translation>Voir sa page</translation>
    </message>
    <message>
        <source>Change what you told</source>
        <translation>Modifier mon récit</translation>
    </message>
    <message>
        <source>Tell its story</source>
        <translation>Raconter</translation>
    </message>
    <message>
        <source>The whole photo, with the face framed</source>
        <translation>La photo entière, avec le visage encadré</translation>
    </message>
    <message>
        <source>The back of the photo</source>
        <translation>Le dos de la photo</translation>
    </message>
    <message>
        <source>The album page, with the photo framed</source>
        <translation>La page de l’album, avec la photo encadrée</translation>
    </message>
    <message>
        <source>Not a face, or a stranger</source>
        <translation>Pas un visage, ou un inconnu</translation>
    </message>
    <message>
        <source>Where was it?</source>
        <translation>C’était où ?</translation>
    </message>
    <message>
        <source>What was the occasion?</source>
        <translation>À quelle occasion ?</translation>
    </message>
    <message>
        <source>What do you remember?</source>
        <translation>De quoi te souviens-tu ?</translation>
    </message>
    <message>
        <source>It goes into the family’s album under your name.</source>
        <translation>Cela ira dans l’album de famille, sous ton nom.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>What you told is not saved yet.</source>
        <translation>Ton récit n’est pas encore enregistré.</translation>
    </message>
    <message>
        <source>Save it</source>
        <translation>L’enregistrer</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Le jeter</translation>
    </message>
</context>
<context>
    <name>widgets</name>
    <message>
        <source>This picture cannot be shown.</source>
        <translation>Cette image ne peut pas être affichée.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
</TS>
