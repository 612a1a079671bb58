<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Letter</name>
    <message>
        <source>%1 is Anna</source>
        <translation>%1 es Ana</translation>
    </message>
    <message>
        <source>%1 was 1961, at the wedding</source>
        <translation>%1 fue en 1961, en la boda</translation>
    </message>
    <message>
        <source>Can you help with these old photos?</source>
        <translation>¿Me ayudas con estas fotos antiguas?</translation>
    </message>
    <message>
        <source>Hello %1,</source>
        <translation>Hola, %1:</translation>
    </message>
    <message>
        <source>I am sorting old photos, and you may know what nobody else does.</source>
        <translation>Estoy ordenando fotos antiguas, y quizá tú sepas lo que nadie más sabe.</translation>
    </message>
    <message>
        <source>How to answer</source>
        <translation>Cómo responder</translation>
    </message>
    <message numerus="yes">
        <source>There are %n picture(s), each with a number.</source>
        <translation>
            <numerusform>Hay %n imagen, con un número.</numerusform>
            <numerusform>Hay %n imágenes, cada una con su número.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skip whatever you do not know. Every answer helps, and so does any story that comes to mind.</source>
        <translation>Sáltate lo que no sepas. Cada respuesta ayuda, y también cualquier historia que te venga a la memoria.</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>¿Quién es?</translation>
    </message>
    <message>
        <source>About when was this taken?</source>
        <translation>¿Cuándo fue, más o menos?</translation>
    </message>
    <message>
        <source>What do you remember?</source>
        <translation>¿Qué recuerdas?</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>¡Gracias!</translation>
    </message>
    <message>
        <source>Letter %1 of %2</source>
        <translation>Carta %1 del %2</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>From %1, for %2</source>
        <translation>De %1, para %2</translation>
    </message>
    <message>
        <source>Write beside them and send the pages back. Or answer in a message or on the telephone, like this:</source>
        <translation>Escribe al lado y devuelve las hojas. O responde con un mensaje o por teléfono, así:</translation>
    </message>
    <message>
        <source>Type under the pictures. At the end of this page you get a short text to send back.</source>
        <translation>Escribe debajo de las imágenes. Al final de esta página tendrás un texto corto para enviar.</translation>
    </message>
    <message>
        <source>Reply to the message that this came with, like this:</source>
        <translation>Responde al mensaje con el que llegó esta carta, así:</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Cara %1</translation>
    </message>
    <message>
        <source>Photo %1</source>
        <translation>Foto %1</translation>
    </message>
    <message>
        <source>Show the whole photo</source>
        <translation>Ver la foto entera</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Such as 1961, or summer 1975</source>
        <translation>Como 1961, o verano de 1975</translation>
    </message>
    <message>
        <source>One step is left: send your answers back.</source>
        <translation>Falta un paso: envía tus respuestas.</translation>
    </message>
    <message>
        <source>One step is left: send your answers to %1.</source>
        <translation>Falta un paso: envía tus respuestas a %1.</translation>
    </message>
    <message>
        <source>Copy them, to paste into a message</source>
        <translation>Copiarlas para un mensaje</translation>
    </message>
    <message>
        <source>Copied. Now paste them into a message.</source>
        <translation>Copiadas. Ahora pégalas en un mensaje.</translation>
    </message>
    <message>
        <source>Put them in an e-mail</source>
        <translation>Ponerlas en un correo</translation>
    </message>
    <message>
        <source>Save them as a file</source>
        <translation>Guardarlas en un archivo</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>Tus respuestas</translation>
    </message>
    <message>
        <source>Finish and send</source>
        <translation>Terminar y enviar</translation>
    </message>
    <message>
        <source>This page sends nothing by itself.</source>
        <translation>Esta página no envía nada por sí sola.</translation>
    </message>
    <message>
        <source>A date may also settle the year of the photos kept with that one.</source>
        <translation>Una fecha también puede fijar el año de las fotos guardadas con esa.</translation>
    </message>
</context>
</TS>
