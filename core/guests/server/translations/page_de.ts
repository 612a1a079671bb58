<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>cards</name>
    <message>
        <source>I don’t know</source>
        <translation>Weiß nicht</translation>
    </message>
    <message>
        <source>Tap a face to see the photo or tell its story.</source>
        <translation>Tippe auf ein Gesicht, um das Foto zu sehen oder dazu zu erzählen.</translation>
    </message>
    <message>
        <source>The left face</source>
        <translation>Das linke Gesicht</translation>
    </message>
    <message>
        <source>The right face</source>
        <translation>Das rechte Gesicht</translation>
    </message>
    <message>
        <source>%1 is in the future.</source>
        <translation>%1 liegt in der Zukunft.</translation>
    </message>
    <message>
        <source>Such as: 1975, June 1975, about 1975, 1970s</source>
        <translation>Zum Beispiel: 1975, Juni 1975, um 1975, 1970er</translation>
    </message>
    <message>
        <source>Year or date</source>
        <translation>Jahr oder Datum</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>%1, photo %2</source>
        <translation>%1, Foto %2</translation>
    </message>
    <message>
        <source>This person</source>
        <translation>Diese Person</translation>
    </message>
    <message>
        <source>Face %1 of %2</source>
        <translation>Gesicht %1 von %2</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes to the rest</source>
        <translation>Ja zum Rest</translation>
    </message>
    <message>
        <source>No to the rest</source>
        <translation>Nein zum Rest</translation>
    </message>
    <message>
        <source>Done: %1 yes, %2 no</source>
        <translation>Fertig: %1 ja, %2 nein</translation>
    </message>
    <message>
        <source>I don’t know the rest</source>
        <translation>Den Rest weiß ich nicht</translation>
    </message>
    <message>
        <source>Which of these are %1?</source>
        <translation>Wo siehst du %1?</translation>
    </message>
    <message>
        <source>%1, %2 of %3 with this name</source>
        <translation>%1, %2 von %3 mit diesem Namen</translation>
    </message>
    <message>
        <source>More names</source>
        <translation>Weitere Namen</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>Anderer Name</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The face</source>
        <translation>Das Gesicht</translation>
    </message>
    <message>
        <source>That’s me</source>
        <translation>Das bin ich</translation>
    </message>
    <message>
        <source>What should the album call you?</source>
        <translation>Wie sollst du im Album heißen?</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Wer ist das?</translation>
    </message>
    <message>
        <source>The file name says so.</source>
        <translation>So steht es im Dateinamen.</translation>
    </message>
    <message>
        <source>The folder’s name says so.</source>
        <translation>So steht es im Namen des Ordners.</translation>
    </message>
    <message>
        <source>The caption says so.</source>
        <translation>So steht es unter dem Bild.</translation>
    </message>
    <message>
        <source>A keyword says so.</source>
        <translation>So steht es in einem Stichwort.</translation>
    </message>
    <message>
        <source>A name tag says so.</source>
        <translation>Das Foto ist mit diesem Namen markiert.</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>Somebody else</source>
        <translation>Jemand anders</translation>
    </message>
    <message>
        <source>Same person?</source>
        <translation>Dieselbe Person?</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>Dieselbe</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>Eine andere</translation>
    </message>
    <message>
        <source>Which photo is more recent?</source>
        <translation>Welches Foto ist neuer?</translation>
    </message>
    <message>
        <source>The left one</source>
        <translation>Das linke</translation>
    </message>
    <message>
        <source>The right one</source>
        <translation>Das rechte</translation>
    </message>
    <message>
        <source>These are two different people</source>
        <translation>Das sind zwei verschiedene Personen</translation>
    </message>
    <message>
        <source>About when was this taken?</source>
        <translation>Wann etwa war das?</translation>
    </message>
    <message>
        <source>The photo</source>
        <translation>Das Foto</translation>
    </message>
    <message>
        <source>When was %1 born?</source>
        <translation>Wann wurde %1 geboren?</translation>
    </message>
    <message>
        <source>When was this person born?</source>
        <translation>Wann wurde diese Person geboren?</translation>
    </message>
    <message>
        <source>Where else do you see this person?</source>
        <translation>Wo siehst du diese Person noch?</translation>
    </message>
    <message>
        <source>This may settle the year of its whole folder.</source>
        <translation>Das kann das Jahr des ganzen Ordners festlegen.</translation>
    </message>
</context>
<context>
    <name>live</name>
    <message>
        <source>No connection to the host’s computer, or the invitation has ended. Trying again…</source>
        <translation>Keine Verbindung zum Computer des Gastgebers, oder die Einladung ist beendet. Neuer Versuch …</translation>
    </message>
    <message>
        <source>The address is incomplete</source>
        <translation>Der Adresse fehlt etwas</translation>
    </message>
    <message>
        <source>Scan the code on the host’s screen again.</source>
        <translation>Scanne den Code beim Gastgeber noch einmal.</translation>
    </message>
    <message>
        <source>Your first name</source>
        <translation>Dein Vorname</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>You get a few pictures at a time, and a question about them.</source>
        <translation>Du siehst jeweils ein paar Bilder und eine Frage dazu.</translation>
    </message>
    <message>
        <source>The host sees your answers under this name.</source>
        <translation>Der Gastgeber sieht deine Antworten unter diesem Namen.</translation>
    </message>
    <message>
        <source>Give a name of up to 40 letters.</source>
        <translation>Gib einen Namen mit höchstens 40 Buchstaben an.</translation>
    </message>
    <message>
        <source>There is no room for another guest.</source>
        <translation>Es ist kein Platz mehr für weitere Gäste.</translation>
    </message>
    <message>
        <source>This invitation has ended. Ask the host for the new code.</source>
        <translation>Diese Einladung ist beendet. Bitte den Gastgeber um den neuen Code.</translation>
    </message>
    <message>
        <source>Somebody called %1 has joined before.</source>
        <translation>Jemand namens %1 war schon dabei.</translation>
    </message>
    <message>
        <source>Was that you?</source>
        <translation>Warst du das?</translation>
    </message>
    <message>
        <source>Yes, that was me</source>
        <translation>Ja, das war ich</translation>
    </message>
    <message>
        <source>No, I am somebody else</source>
        <translation>Nein, ich bin jemand anders</translation>
    </message>
    <message>
        <source>Add an initial or a nickname, so that the host can tell you apart.</source>
        <translation>Ergänze eine Initiale oder einen Spitznamen, damit man dich nicht verwechselt.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n photo(s) of %1.</source>
        <translation>
            <numerusform>Du hast %n Foto von %1 gefunden.</numerusform>
            <numerusform>Du hast %n Fotos von %1 gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The album may hold %1.</source>
        <translation>Im Album sind es vielleicht %1.</translation>
    </message>
    <message numerus="yes">
        <source>You matched %n face(s).</source>
        <translation>
            <numerusform>Du hast %n Gesicht zugeordnet.</numerusform>
            <numerusform>Du hast %n Gesichter zugeordnet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You helped with %n date(s).</source>
        <translation>
            <numerusform>Du hast bei %n Datum geholfen.</numerusform>
            <numerusform>Du hast bei %n Daten geholfen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You told about %n photo(s).</source>
        <translation>
            <numerusform>Du hast zu %n Foto erzählt.</numerusform>
            <numerusform>Du hast zu %n Fotos erzählt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answered</source>
        <translation>
            <numerusform>%n Antwort</numerusform>
            <numerusform>%n Antworten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s) left</source>
        <translation>
            <numerusform>noch etwa %n Minute</numerusform>
            <numerusform>noch etwa %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Einen Moment</translation>
    </message>
    <message>
        <source>Your next question depends on what the others answer.</source>
        <translation>Deine nächste Frage hängt davon ab, was die anderen antworten.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Vielen Dank!</translation>
    </message>
    <message>
        <source>There is nothing more to ask you for now.</source>
        <translation>Im Moment gibt es keine weiteren Fragen an dich.</translation>
    </message>
    <message>
        <source>That question is no longer open.</source>
        <translation>Diese Frage ist nicht mehr offen.</translation>
    </message>
    <message>
        <source>The host’s computer could not save that.</source>
        <translation>Der Computer des Gastgebers konnte das nicht speichern.</translation>
    </message>
    <message>
        <source>That date was not understood. Write one date, with the month as a word and the year in four digits.</source>
        <translation>Das Datum wurde nicht verstanden. Schreib ein Datum, den Monat als Wort und das Jahr mit vier Ziffern.</translation>
    </message>
    <message>
        <source>That answer was not understood.</source>
        <translation>Diese Antwort wurde nicht verstanden.</translation>
    </message>
    <message>
        <source>The host has ended your visit.</source>
        <translation>Der Gastgeber hat deinen Besuch beendet.</translation>
    </message>
    <message>
        <source>You are signed out: the invitation has ended, or your name has joined on another phone.</source>
        <translation>Du bist abgemeldet: Die Einladung ist beendet, oder dein Name ist auf einem anderen Handy angemeldet.</translation>
    </message>
    <message>
        <source>Your last tap was not saved.</source>
        <translation>Deine letzte Eingabe wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>The host’s computer has no question just now. Trying again…</source>
        <translation>Der Computer des Gastgebers hat gerade keine Frage. Neuer Versuch …</translation>
    </message>
    <message>
        <source>Time for a break</source>
        <translation>Zeit für eine Pause</translation>
    </message>
    <message>
        <source>Your latest answers do not fit what is known, so they are set aside. In an hour you can go on.</source>
        <translation>Deine letzten Antworten passen nicht zu dem, was schon bekannt ist, und bleiben deshalb außen vor. In einer Stunde kannst du weitermachen.</translation>
    </message>
</context>
<context>
    <name>page</name>
    <message>
        <source>This page needs JavaScript and at least Safari 15.4, Chrome 88 or Firefox 98. Borrow a newer phone, or ask the host for a letter on paper.</source>
        <translation>Diese Seite braucht JavaScript und mindestens Safari 15.4, Chrome 88 oder Firefox 98. Leih dir ein neueres Handy, oder bitte den Gastgeber um einen Brief auf Papier.</translation>
    </message>
</context>
<context>
    <name>photo</name>
    <message>
        <source>%1. Show the whole photo</source>
        <translation>%1. Das ganze Foto zeigen</translation>
    </message>
    <message>
        <source>Show the photo</source>
        <translation>Foto zeigen</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <translation>Umdrehen</translation>
    </message>
    <message>
        <source>Show its page</source>
        <translation>Albumseite</translation>
    </message>
    <message>
        <source>Change what you told</source>
        <translation>Erzähltes ändern</translation>
    </message>
    <message>
        <source>Tell its story</source>
        <translation>Dazu erzählen</translation>
    </message>
    <message>
        <source>The whole photo, with the face framed</source>
        <translation>Das ganze Foto, mit einem Rahmen um das Gesicht</translation>
    </message>
    <message>
        <source>The back of the photo</source>
        <translation>Die Rückseite des Fotos</translation>
    </message>
    <message>
        <source>The album page, with the photo framed</source>
        <translation>Die Albumseite, mit einem Rahmen um das Foto</translation>
    </message>
    <message>
        <source>Not a face, or a stranger</source>
        <translation>Kein Gesicht, oder jemand Fremdes</translation>
    </message>
    <message>
        <source>Where was it?</source>
        <translation>Wo war das?</translation>
    </message>
    <message>
        <source>What was the occasion?</source>
        <translation>Was war der Anlass?</translation>
    </message>
    <message>
        <source>What do you remember?</source>
        <translation>Woran erinnerst du dich?</translation>
    </message>
    <message>
        <source>It goes into the family’s album under your name.</source>
        <translation>Es kommt unter deinem Namen ins Album der Familie.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>What you told is not saved yet.</source>
        <translation>Dein Text ist noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save it</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>widgets</name>
    <message>
        <source>This picture cannot be shown.</source>
        <translation>Dieses Bild lässt sich nicht anzeigen.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
</TS>
