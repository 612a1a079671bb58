<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Album</name>
    <message numerus="yes">
        <source>aged about %n</source>
        <translation>
            <numerusform>aged about %n</numerusform>
            <numerusform>aged about %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>aged %n</source>
        <translation>
            <numerusform>aged %n</numerusform>
            <numerusform>aged %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them placed here by a guess</source>
        <translation>
            <numerusform>%n of them placed here by a guess</numerusform>
            <numerusform>%n of them placed here by a guess</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n photo(s)</source>
        <translation>
            <numerusform>%n photo</numerusform>
            <numerusform>%n photos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n other</numerusform>
            <numerusform>%n others</numerusform>
        </translation>
    </message>
</context>
</TS>
