<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Letter</name>
    <message numerus="yes">
        <source>There are %n picture(s), each with a number.</source>
        <translation>
            <numerusform>There is %n picture, with a number.</numerusform>
            <numerusform>There are %n pictures, each with a number.</numerusform>
        </translation>
    </message>
</context>
</TS>
