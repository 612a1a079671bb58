<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>cards</name>
    <message>
        <source>I don’t know</source>
        <translation>No lo sé</translation>
    </message>
    <message>
        <source>Tap a face to see the photo or tell its story.</source>
        <translation>Toca una cara para ver la foto o contar su historia.</translation>
    </message>
    <message>
        <source>The left face</source>
        <translation>La cara de la izquierda</translation>
    </message>
    <message>
        <source>The right face</source>
        <translation>La cara de la derecha</translation>
    </message>
    <message>
        <source>%1 is in the future.</source>
        <translation>%1 está en el futuro.</translation>
    </message>
    <message>
        <source>Such as: 1975, June 1975, about 1975, 1970s</source>
        <translation>Por ejemplo: 1975, junio de 1975, hacia 1975, años 1970</translation>
    </message>
    <message>
        <source>Year or date</source>
        <translation>Año o fecha</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>%1, photo %2</source>
        <translation>%1, foto %2</translation>
    </message>
    <message>
        <source>This person</source>
        <translation>Esta persona</translation>
    </message>
    <message>
        <source>Face %1 of %2</source>
        <translation>Cara %1 de %2</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Yes to the rest</source>
        <translation>Sí al resto</translation>
    </message>
    <message>
        <source>No to the rest</source>
        <translation>No al resto</translation>
    </message>
    <message>
        <source>Done: %1 yes, %2 no</source>
        <translation>Listo: %1 sí, %2 no</translation>
    </message>
    <message>
        <source>I don’t know the rest</source>
        <translation>El resto no lo sé</translation>
    </message>
    <message>
        <source>Which of these are %1?</source>
        <translation>¿Dónde ves a %1?</translation>
    </message>
    <message>
        <source>%1, %2 of %3 with this name</source>
        <translation>%1, %2 de %3 con este nombre</translation>
    </message>
    <message>
        <source>More names</source>
        <translation>Más nombres</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>Otro nombre</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>The face</source>
        <translation>La cara</translation>
    </message>
    <message>
        <source>That’s me</source>
        <translation>Soy yo</translation>
    </message>
    <message>
        <source>What should the album call you?</source>
        <translation>¿Cómo quieres llamarte en el álbum?</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>¿Quién es?</translation>
    </message>
    <message>
        <source>The file name says so.</source>
        <translation>Lo dice el nombre del archivo.</translation>
    </message>
    <message>
        <source>The folder’s name says so.</source>
        <translation>Lo dice el nombre de la carpeta.</translation>
    </message>
    <message>
        <source>The caption says so.</source>
        <translation>Lo dice el pie de foto.</translation>
    </message>
    <message>
        <source>A keyword says so.</source>
        <translation>Lo dice una palabra clave.</translation>
    </message>
    <message>
        <source>A name tag says so.</source>
        <translation>Lo dice una etiqueta.</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>¿%1?</translation>
    </message>
    <message>
        <source>Somebody else</source>
        <translation>Otra persona</translation>
    </message>
    <message>
        <source>Same person?</source>
        <translation>¿La misma persona?</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>La misma</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>Otra</translation>
    </message>
    <message>
        <source>Which photo is more recent?</source>
        <translation>¿Qué foto es más reciente?</translation>
    </message>
    <message>
        <source>The left one</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>The right one</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>These are two different people</source>
        <translation>Son dos personas distintas</translation>
    </message>
    <message>
        <source>About when was this taken?</source>
        <translation>¿De cuándo es esta foto?</translation>
    </message>
    <message>
        <source>The photo</source>
        <translation>La foto</translation>
    </message>
    <message>
        <source>When was %1 born?</source>
        <translation>¿Cuándo nació %1?</translation>
    </message>
    <message>
        <source>When was this person born?</source>
        <translation>¿Cuándo nació esta persona?</translation>
    </message>
    <message>
        <source>Where else do you see this person?</source>
        <translation>¿Dónde más ves a esta persona?</translation>
    </message>
    <message>
        <source>This may settle the year of its whole folder.</source>
        <translation>Esto puede fijar el año de toda su carpeta.</translation>
    </message>
</context>
<context>
    <name>live</name>
    <message>
        <source>No connection to the host’s computer, or the invitation has ended. Trying again…</source>
        <translation>No hay conexión con el ordenador del anfitrión, o la invitación ha terminado. Reintentando…</translation>
    </message>
    <message>
        <source>The address is incomplete</source>
        <translation>La dirección está incompleta</translation>
    </message>
    <message>
        <source>Scan the code on the host’s screen again.</source>
        <translation>Vuelve a escanear el código de la pantalla del anfitrión.</translation>
    </message>
    <message>
        <source>Your first name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Hola</translation>
    </message>
    <message>
        <source>You get a few pictures at a time, and a question about them.</source>
        <translation>Verás unas pocas imágenes cada vez, con una pregunta.</translation>
    </message>
    <message>
        <source>The host sees your answers under this name.</source>
        <translation>El anfitrión verá tus respuestas con este nombre.</translation>
    </message>
    <message>
        <source>Give a name of up to 40 letters.</source>
        <translation>Escribe un nombre de hasta 40 letras.</translation>
    </message>
    <message>
        <source>There is no room for another guest.</source>
        <translation>No hay sitio para más invitados.</translation>
    </message>
    <message>
        <source>This invitation has ended. Ask the host for the new code.</source>
        <translation>Esta invitación ha terminado. Pide el nuevo código al anfitrión.</translation>
    </message>
    <message>
        <source>Somebody called %1 has joined before.</source>
        <translation>Ya ha entrado alguien con el nombre %1.</translation>
    </message>
    <message>
        <source>Was that you?</source>
        <translation>¿Eras tú?</translation>
    </message>
    <message>
        <source>Yes, that was me</source>
        <translation>Sí, era yo</translation>
    </message>
    <message>
        <source>No, I am somebody else</source>
        <translation>No, soy otra persona</translation>
    </message>
    <message>
        <source>Add an initial or a nickname, so that the host can tell you apart.</source>
        <translation>Añade una inicial o un apodo, para que no haya confusiones.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n photo(s) of %1.</source>
        <translation>
            <numerusform>Has encontrado %n foto de %1.</numerusform>
            <numerusform>Has encontrado %n fotos de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The album may hold %1.</source>
        <translation>Quizá haya %1 en el álbum.</translation>
    </message>
    <message numerus="yes">
        <source>You matched %n face(s).</source>
        <translation>
            <numerusform>Has reconocido %n cara.</numerusform>
            <numerusform>Has reconocido %n caras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You helped with %n date(s).</source>
        <translation>
            <numerusform>Has ayudado con %n fecha.</numerusform>
            <numerusform>Has ayudado con %n fechas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You told about %n photo(s).</source>
        <translation>
            <numerusform>Has contado algo de %n foto.</numerusform>
            <numerusform>Has contado algo de %n fotos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answered</source>
        <translation>
            <numerusform>%n respuesta</numerusform>
            <numerusform>%n respuestas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s) left</source>
        <translation>
            <numerusform>queda %n minuto</numerusform>
            <numerusform>quedan unos %n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>Un momento</translation>
    </message>
    <message>
        <source>Your next question depends on what the others answer.</source>
        <translation>Tu próxima pregunta depende de lo que respondan los demás.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>¡Gracias!</translation>
    </message>
    <message>
        <source>There is nothing more to ask you for now.</source>
        <translation>Por ahora no hay más preguntas para ti.</translation>
    </message>
    <message>
        <source>That question is no longer open.</source>
        <translation>Esa pregunta ya no está abierta.</translation>
    </message>
    <message>
        <source>The host’s computer could not save that.</source>
        <translation>El ordenador del anfitrión no ha podido guardarlo.</translation>
    </message>
    <message>
        <source>That date was not understood. Write one date, with the month as a word and the year in four digits.</source>
        <translation>No se ha entendido la fecha. Escribe una sola, con el mes en letras y el año con cuatro cifras.</translation>
    </message>
    <message>
        <source>That answer was not understood.</source>
        <translation>No se ha entendido la respuesta.</translation>
    </message>
    <message>
        <source>The host has ended your visit.</source>
        <translation>El anfitrión ha terminado tu visita.</translation>
    </message>
    <message>
        <source>You are signed out: the invitation has ended, or your name has joined on another phone.</source>
        <translation>Tu sesión se ha cerrado: la invitación ha terminado, o tu nombre ha entrado en otro teléfono.</translation>
    </message>
    <message>
        <source>Your last tap was not saved.</source>
        <translation>Tu última respuesta no se ha guardado.</translation>
    </message>
    <message>
        <source>The host’s computer has no question just now. Trying again…</source>
        <translation>El ordenador del anfitrión no tiene ahora ninguna pregunta. Reintentando…</translation>
    </message>
    <message>
        <source>Time for a break</source>
        <translation>Un descanso</translation>
    </message>
    <message>
        <source>Your latest answers do not fit what is known, so they are set aside. In an hour you can go on.</source>
        <translation>Tus últimas respuestas no encajan con lo que se sabe, así que quedan aparte. Dentro de una hora podrás seguir.</translation>
    </message>
</context>
<context>
    <name>page</name>
    <message>
        <source>This page needs JavaScript and at least Safari 15.4, Chrome 88 or Firefox 98. Borrow a newer phone, or ask the host for a letter on paper.</source>
        <translation>Esta página necesita JavaScript y al menos Safari 15.4, Chrome 88 o Firefox 98. Pide prestado un teléfono más nuevo, o pide al anfitrión una carta en papel.</translation>
    </message>
</context>
<context>
    <name>photo</name>
    <message>
        <source>%1. Show the whole photo</source>
        <translation>%1. Ver la foto entera</translation>
    </message>
    <message>
        <source>Show the photo</source>
        <translation>Ver la foto</translation>
    </message>
    <message>
        <source>Turn it over</source>
        <translation>Ver el reverso</translation>
    </message>
    <message>
        <source>Show its page</source>
        <translation>Ver su página</translation>
    </message>
    <message>
        <source>Change what you told</source>
        <translation>Cambiar lo que contaste</translation>
    </message>
    <message>
        <source>Tell its story</source>
        <translation>Contar su historia</translation>
    </message>
    <message>
        <source>The whole photo, with the face framed</source>
        <translation>La foto entera, con la cara enmarcada</translation>
    </message>
    <message>
        <source>The back of the photo</source>
        <translation>El reverso de la foto</translation>
    </message>
    <message>
        <source>The album page, with the photo framed</source>
        <translation>La página del álbum, con la foto enmarcada</translation>
    </message>
    <message>
        <source>Not a face, or a stranger</source>
        <translation>No es una cara, o es un extraño</translation>
    </message>
    <message>
        <source>Where was it?</source>
        <translation>¿Dónde fue?</translation>
    </message>
    <message>
        <source>What was the occasion?</source>
        <translation>¿En qué ocasión?</translation>
    </message>
    <message>
        <source>What do you remember?</source>
        <translation>¿Qué recuerdas?</translation>
    </message>
    <message>
        <source>It goes into the family’s album under your name.</source>
        <translation>Irá al álbum familiar con tu nombre.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>What you told is not saved yet.</source>
        <translation>Tu relato aún no está guardado.</translation>
    </message>
    <message>
        <source>Save it</source>
        <translation>Guardarlo</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Descartarlo</translation>
    </message>
</context>
<context>
    <name>widgets</name>
    <message>
        <source>This picture cannot be shown.</source>
        <translation>No se puede mostrar esta imagen.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
</TS>
