<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Language</name>
    <message>
        <source>This translation is machine-made.</source>
        <translation>Cette traduction a été faite par une machine.</translation>
    </message>
</context>
</TS>
