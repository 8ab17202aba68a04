<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>arcade::GameCard</name>
    <message numerus="yes">
        <source>1–%Ln player(s)</source>
        <translation>
            <numerusform>1–%Ln player</numerusform>
            <numerusform>1–%Ln players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>arcade::KeyboardCheck</name>
    <message numerus="yes">
        <source>%Ln key(s) down</source>
        <translation>
            <numerusform>%Ln key down</numerusform>
            <numerusform>%Ln keys down</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>arcade::LevelChooser</name>
    <message numerus="yes">
        <source>%L1 of %Ln level(s) done</source>
        <translation>
            <numerusform>%L1 of %Ln level done</numerusform>
            <numerusform>%L1 of %Ln levels done</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>arcade::ResultsDialog</name>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln player</numerusform>
            <numerusform>%Ln players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all: %Ln match(es), %L1 h %L2 min</source>
        <translation>
            <numerusform>In all: %Ln match, %L1 h %L2 min</numerusform>
            <numerusform>In all: %Ln matches, %L1 h %L2 min</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>arcade::Score</name>
    <message numerus="yes">
        <source>%Ln return(s) in a row</source>
        <translation>
            <numerusform>%Ln return in a row</numerusform>
            <numerusform>%Ln returns in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln win</numerusform>
            <numerusform>%Ln wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>arcade::kurve::Scoreboard</name>
    <message numerus="yes">
        <source>To win: at least %Ln round(s)</source>
        <translation>
            <numerusform>To win: at least %Ln round</numerusform>
            <numerusform>To win: at least %Ln rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and a lead of %Ln point(s)</source>
        <translation>
            <numerusform>and a lead of %Ln point</numerusform>
            <numerusform>and a lead of %Ln points</numerusform>
        </translation>
    </message>
</context>
</TS>
