<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Letter</name>
    <message>
        <source>%1 is Anna</source>
        <translation>%1 ist Anna</translation>
    </message>
    <message>
        <source>%1 was 1961, at the wedding</source>
        <translation>%1 war 1961, bei der Hochzeit</translation>
    </message>
    <message>
        <source>Can you help with these old photos?</source>
        <translation>Hilfst du mir bei diesen alten Fotos?</translation>
    </message>
    <message>
        <source>Hello %1,</source>
        <translation>Hallo %1,</translation>
    </message>
    <message>
        <source>I am sorting old photos, and you may know what nobody else does.</source>
        <translation>ich ordne gerade alte Fotos, und vielleicht weißt du, was sonst niemand mehr weiß.</translation>
    </message>
    <message>
        <source>How to answer</source>
        <translation>So antwortest du</translation>
    </message>
    <message numerus="yes">
        <source>There are %n picture(s), each with a number.</source>
        <translation>
            <numerusform>Es ist %n Bild mit einer Nummer.</numerusform>
            <numerusform>Es sind %n Bilder, jedes mit einer Nummer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skip whatever you do not know. Every answer helps, and so does any story that comes to mind.</source>
        <translation>Lass aus, was du nicht weißt. Jede Antwort hilft, und auch jede Geschichte, die dir einfällt.</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Wer ist das?</translation>
    </message>
    <message>
        <source>About when was this taken?</source>
        <translation>Wann war das ungefähr?</translation>
    </message>
    <message>
        <source>What do you remember?</source>
        <translation>Woran erinnerst du dich?</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Vielen Dank!</translation>
    </message>
    <message>
        <source>Letter %1 of %2</source>
        <translation>Brief %1 vom %2</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>From %1, for %2</source>
        <translation>Von %1, für %2</translation>
    </message>
    <message>
        <source>Write beside them and send the pages back. Or answer in a message or on the telephone, like this:</source>
        <translation>Schreib daneben und schick die Seiten zurück. Oder antworte in einer Nachricht oder am Telefon, zum Beispiel so:</translation>
    </message>
    <message>
        <source>Type under the pictures. At the end of this page you get a short text to send back.</source>
        <translation>Schreib unter die Bilder. Am Ende dieser Seite bekommst du einen kurzen Text zum Zurückschicken.</translation>
    </message>
    <message>
        <source>Reply to the message that this came with, like this:</source>
        <translation>Antworte auf die Nachricht, mit der dieser Brief kam, zum Beispiel so:</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Gesicht %1</translation>
    </message>
    <message>
        <source>Photo %1</source>
        <translation>Foto %1</translation>
    </message>
    <message>
        <source>Show the whole photo</source>
        <translation>Das ganze Foto zeigen</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Such as 1961, or summer 1975</source>
        <translation>Etwa 1961 oder Sommer 1975</translation>
    </message>
    <message>
        <source>One step is left: send your answers back.</source>
        <translation>Ein Schritt fehlt noch: Schick deine Antworten zurück.</translation>
    </message>
    <message>
        <source>One step is left: send your answers to %1.</source>
        <translation>Ein Schritt fehlt noch: Schick deine Antworten an %1.</translation>
    </message>
    <message>
        <source>Copy them, to paste into a message</source>
        <translation>Für eine Nachricht kopieren</translation>
    </message>
    <message>
        <source>Copied. Now paste them into a message.</source>
        <translation>Kopiert. Füge sie jetzt in eine Nachricht ein.</translation>
    </message>
    <message>
        <source>Put them in an e-mail</source>
        <translation>In eine E-Mail einfügen</translation>
    </message>
    <message>
        <source>Save them as a file</source>
        <translation>Als Datei speichern</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>Deine Antworten</translation>
    </message>
    <message>
        <source>Finish and send</source>
        <translation>Abschließen und senden</translation>
    </message>
    <message>
        <source>This page sends nothing by itself.</source>
        <translation>Diese Seite sendet von sich aus nichts.</translation>
    </message>
    <message>
        <source>A date may also settle the year of the photos kept with that one.</source>
        <translation>Ein Datum kann auch das Jahr der Fotos festlegen, die im selben Ordner liegen.</translation>
    </message>
</context>
</TS>
