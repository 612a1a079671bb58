<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Language</name>
    <message>
        <source>This translation is machine-made.</source>
        <translation>Esta traducción es automática.</translation>
    </message>
</context>
</TS>
