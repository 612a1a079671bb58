<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Language</name>
    <message>
        <source>This translation is machine-made.</source>
        <translation>Diese Übersetzung wurde maschinell erstellt.</translation>
    </message>
</context>
</TS>
