<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>live</name>
    <message numerus="yes">
        <source>You found %n photo(s) of %1.</source>
        <translation>
            <numerusform>You found %n photo of %1.</numerusform>
            <numerusform>You found %n photos of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You matched %n face(s).</source>
        <translation>
            <numerusform>You matched %n face.</numerusform>
            <numerusform>You matched %n faces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You helped with %n date(s).</source>
        <translation>
            <numerusform>You helped with %n date.</numerusform>
            <numerusform>You helped with %n dates.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You told about %n photo(s).</source>
        <translation>
            <numerusform>You told about %n photo.</numerusform>
            <numerusform>You told about %n photos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answered</source>
        <translation>
            <numerusform>%n answered</numerusform>
            <numerusform>%n answered</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s) left</source>
        <translation>
            <numerusform>about %n minute left</numerusform>
            <numerusform>about %n minutes left</numerusform>
        </translation>
    </message>
</context>
</TS>
