<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Canvas Arcade</source>
        <translation>Über Canvas Arcade</translation>
    </message>
    <message>
        <source>Five arcade games for one keyboard. Free software under the MIT licence.</source>
        <translation>Fünf Arcade-Spiele für eine Tastatur. Freie Software unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>The classic modes follow the rules of Simon Grätzer’s “Achtung die Kurve” and of apelserg’s Tetr, Arcad, Tens and Spots.</source>
        <translation>Die klassischen Modi folgen den Regeln von Simon Grätzers „Achtung die Kurve“ und von apelsergs Tetr, Arcad, Tens und Spots.</translation>
    </message>
</context>
<context>
    <name>BlocksOptions</name>
    <message>
        <source>Well &amp;width:</source>
        <translation>Schacht&amp;breite:</translation>
    </message>
    <message>
        <source>Well &amp;depth:</source>
        <translation>Schacht&amp;tiefe:</translation>
    </message>
    <message>
        <source>Starting &amp;level:</source>
        <translation>Start&amp;level:</translation>
    </message>
    <message>
        <source>&amp;Skill:</source>
        <translation>&amp;Schwierigkeit:</translation>
    </message>
    <message>
        <source>1 (13 pieces)</source>
        <translation>1 (13 Teile)</translation>
    </message>
    <message>
        <source>2 (23 pieces)</source>
        <translation>2 (23 Teile)</translation>
    </message>
    <message>
        <source>3 (32 pieces)</source>
        <translation>3 (32 Teile)</translation>
    </message>
    <message>
        <source>&amp;Visible drop</source>
        <translation>Sichtbarer &amp;Fall</translation>
    </message>
    <message>
        <source>Sl&amp;ide after landing</source>
        <translation>Nach der Landung &amp;verschiebbar</translation>
    </message>
    <message>
        <source>Show &amp;full rows until the next move</source>
        <translation>Volle &amp;Reihen bis zum nächsten Zug zeigen</translation>
    </message>
    <message>
        <source>Show the score &amp;panel</source>
        <translation>&amp;Punktetafel zeigen</translation>
    </message>
    <message>
        <source>Show the &amp;next piece</source>
        <translation>&amp;Nächstes Teil zeigen</translation>
    </message>
    <message>
        <source>Show the &amp;grid</source>
        <translation>&amp;Gitter zeigen</translation>
    </message>
    <message>
        <source>Show the &amp;best three results</source>
        <translation>Die &amp;drei besten Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>Modern modes</source>
        <translation>Moderne Modi</translation>
    </message>
    <message>
        <source>&amp;Marathon starts at level:</source>
        <translation>Startlevel im &amp;Marathon:</translation>
    </message>
    <message>
        <source>Garbage &amp;rows in Dig:</source>
        <translation>Müll&amp;reihen beim Graben:</translation>
    </message>
    <message>
        <source>Wins in Vers&amp;us:</source>
        <translation>Siege im D&amp;uell:</translation>
    </message>
    <message>
        <source>Previews:</source>
        <translation>Teile in der Vorschau:</translation>
    </message>
    <message>
        <source>Show where the piece will land</source>
        <translation>Zeigen, wo das Teil landet</translation>
    </message>
    <message>
        <source>Show the grid</source>
        <translation>Gitter zeigen</translation>
    </message>
    <message>
        <source>Handling: alone, or player 1 of two</source>
        <translation>Steuerung: allein oder als Spieler 1</translation>
    </message>
    <message>
        <source>Repeat delay:</source>
        <translation>Verzögerung:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>How long a direction is held before it repeats</source>
        <translation>Wie lange eine Richtung gehalten wird, bis sie sich wiederholt</translation>
    </message>
    <message>
        <source>Repeat rate:</source>
        <translation>Wiederholung:</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>The time from one repeat to the next</source>
        <translation>Die Zeit von einer Wiederholung zur nächsten</translation>
    </message>
    <message>
        <source>Soft drop:</source>
        <translation>Senken:</translation>
    </message>
    <message>
        <source>How much faster a piece falls while the key is held</source>
        <translation>Wie viel schneller ein Teil fällt, solange die Taste gehalten wird</translation>
    </message>
    <message>
        <source>Handling: player 2 of two</source>
        <translation>Steuerung: als Spieler 2</translation>
    </message>
    <message>
        <source>Classic (Tetr)</source>
        <translation>Klassisch (Tetr)</translation>
    </message>
</context>
<context>
    <name>BricksEditor</name>
    <message>
        <source>&amp;Levels:</source>
        <translation>&amp;Level:</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>&amp;Autor:</translation>
    </message>
    <message>
        <source>The left mouse button paints, and the right one erases.</source>
        <translation>Die linke Maustaste malt, die rechte radiert.</translation>
    </message>
    <message>
        <source>&amp;Bricks and pickups:</source>
        <translation>&amp;Ziegel und Extras:</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Try This Level</source>
        <translation>Level ausprobieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>BricksOptions</name>
    <message>
        <source>&amp;Width in bricks:</source>
        <translation>&amp;Breite in Ziegeln:</translation>
    </message>
    <message>
        <source>&amp;Height in bricks:</source>
        <translation>&amp;Höhe in Ziegeln:</translation>
    </message>
    <message>
        <source>&amp;Ball diameter:</source>
        <translation>Ball&amp;durchmesser:</translation>
    </message>
    <message>
        <source>&amp;Racket length in balls:</source>
        <translation>&amp;Schlägerlänge in Bällen:</translation>
    </message>
    <message>
        <source>&amp;Levels:</source>
        <translation>&amp;Level:</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>&amp;Tempo:</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>Schwierig&amp;keit:</translation>
    </message>
    <message>
        <source>Easy: 7 lives, a slow ball</source>
        <translation>Leicht: 7 Leben, langsamer Ball</translation>
    </message>
    <message>
        <source>Normal: 5 lives</source>
        <translation>Normal: 5 Leben</translation>
    </message>
    <message>
        <source>Hard: 3 lives, a fast ball</source>
        <translation>Schwer: 3 Leben, schneller Ball</translation>
    </message>
    <message>
        <source>Classic (Arcad)</source>
        <translation>Klassisch (Arcad)</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Changed rules apply from the next match.</source>
        <translation>Geänderte Regeln gelten ab der nächsten Partie.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
</context>
<context>
    <name>KurveOptions</name>
    <message>
        <source>&amp;Speed in %:</source>
        <translation>&amp;Tempo in %:</translation>
    </message>
    <message>
        <source>Turning &amp;radius in %:</source>
        <translation>Kurven&amp;radius in %:</translation>
    </message>
    <message>
        <source>&amp;Thickness in %:</source>
        <translation>&amp;Dicke in %:</translation>
    </message>
    <message>
        <source>&amp;Gaps:</source>
        <translation>&amp;Lücken:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Few</source>
        <translation>Wenige</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Many</source>
        <translation>Viele</translation>
    </message>
    <message>
        <source>&amp;Number of teams:</source>
        <translation>A&amp;nzahl der Teams:</translation>
    </message>
    <message>
        <source>&amp;Walls lead to the other side</source>
        <translation>&amp;Wände führen zur anderen Seite</translation>
    </message>
    <message>
        <source>Power-ups in Party and Teams</source>
        <translation>Extras in Party und Teams</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>Bremse</translation>
    </message>
    <message>
        <source>Thin</source>
        <translation>Dünn</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Geist</translation>
    </message>
    <message>
        <source>Nimble</source>
        <translation>Wendig</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Hetze</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>Fat</source>
        <translation>Dick</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Verkehrt</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Masquerade</source>
        <translation>Maskerade</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portale</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>Enge</translation>
    </message>
    <message>
        <source>Shower</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>Target s&amp;core in Party and Teams:</source>
        <translation>&amp;Ziel in Party und Teams:</translation>
    </message>
    <message>
        <source>10 per opponent</source>
        <translation>10 je Gegner</translation>
    </message>
</context>
<context>
    <name>LevelChooser</name>
    <message>
        <source>Level Sets</source>
        <translation>Levelsätze</translation>
    </message>
    <message>
        <source>Level &amp;sets:</source>
        <translation>Level&amp;sätze:</translation>
    </message>
    <message>
        <source>Start at &amp;level:</source>
        <translation>Beginnen mit &amp;Level:</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>&amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>S&amp;pielen</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New Match</source>
        <translation>&amp;Neue Partie</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Leave Match</source>
        <translation>Partie &amp;verlassen</translation>
    </message>
    <message>
        <source>&amp;Results…</source>
        <translation>&amp;Ergebnisse…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;General…</source>
        <translation>&amp;Allgemein…</translation>
    </message>
    <message>
        <source>Game &amp;Options…</source>
        <translation>Spiel&amp;optionen…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>&amp;Tasten…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;About Canvas Arcade</source>
        <translation>Über &amp;Canvas Arcade</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Level &amp;Sets…</source>
        <translation>Level&amp;sätze…</translation>
    </message>
    <message>
        <source>Level &amp;Editor…</source>
        <translation>Levele&amp;ditor…</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Weiterspielen</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Ton aus</translation>
    </message>
</context>
<context>
    <name>ResultsDialog</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>&amp;Spiel:</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regeln:</translation>
    </message>
    <message>
        <source>No results yet.</source>
        <translation>Noch keine Ergebnisse.</translation>
    </message>
    <message>
        <source>C&amp;lear…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>&amp;Show:</source>
        <translation>&amp;Zeigen:</translation>
    </message>
    <message>
        <source>The best</source>
        <translation>Die besten</translation>
    </message>
    <message>
        <source>The latest</source>
        <translation>Die letzten</translation>
    </message>
    <message>
        <source>Over &amp;time:</source>
        <translation>&amp;Verlauf:</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>Ergebnisse im Verlauf</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Aufzeichnung ansehen</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>&amp;Drawing:</source>
        <translation>&amp;Darstellung:</translation>
    </message>
    <message>
        <source>Raster (recommended)</source>
        <translation>Raster (empfohlen)</translation>
    </message>
    <message>
        <source>OpenGL, in step with the display</source>
        <translation>OpenGL, im Takt des Bildschirms</translation>
    </message>
    <message>
        <source>OpenGL is not available on this system.</source>
        <translation>OpenGL ist auf diesem System nicht verfügbar.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Farben:</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Tell colours apart by &amp;shapes too</source>
        <translation>Farben auch durch Fo&amp;rmen unterscheiden</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>Weniger &amp;Bewegung</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Lautstärke:</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation>&amp;Ton aus</translation>
    </message>
    <message>
        <source>Keyboard check</source>
        <translation>Tastaturtest</translation>
    </message>
    <message>
        <source>Most keyboards block some combinations. Hold everyone’s keys together: if one stays dark, give that player others. Esc ends the check.</source>
        <translation>Die meisten Tastaturen blockieren manche Kombinationen. Halte die Tasten aller Spieler zugleich: Bleibt eine dunkel, gib diesem Spieler andere. Esc beendet den Test.</translation>
    </message>
</context>
<context>
    <name>SpotsOptions</name>
    <message>
        <source>Court &amp;width:</source>
        <translation>Feld&amp;breite:</translation>
    </message>
    <message>
        <source>Court &amp;height:</source>
        <translation>Feld&amp;höhe:</translation>
    </message>
    <message>
        <source>Spot &amp;diameter:</source>
        <translation>Kugel&amp;durchmesser:</translation>
    </message>
    <message>
        <source>&amp;Number of spots:</source>
        <translation>An&amp;zahl der Kugeln:</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>&amp;Tempo:</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
</context>
<context>
    <name>TennisOptions</name>
    <message>
        <source>Court &amp;width:</source>
        <translation>Feld&amp;breite:</translation>
    </message>
    <message>
        <source>Court &amp;height:</source>
        <translation>Feld&amp;höhe:</translation>
    </message>
    <message>
        <source>&amp;Racket length:</source>
        <translation>&amp;Schlägerlänge:</translation>
    </message>
    <message>
        <source>&amp;Ball diameter:</source>
        <translation>Ball&amp;durchmesser:</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>&amp;Level:</translation>
    </message>
    <message>
        <source>&amp;Side in training:</source>
        <translation>Seite im &amp;Training:</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>&amp;Points to win a match or doubles:</source>
        <translation>&amp;Punkte zum Sieg in Einzel und Doppel:</translation>
    </message>
    <message>
        <source>Classic and Training</source>
        <translation>Klassisch und Training</translation>
    </message>
    <message>
        <source>Tra&amp;in with aim and spin</source>
        <translation>&amp;Mit Zielen und Drall trainieren</translation>
    </message>
</context>
<context>
    <name>arcade::Archive</name>
    <message>
        <source>Ten matches of %1 were unfinished, so the oldest (%2) has made room.</source>
        <translation>Zehn Partien %1 waren unbeendet, daher hat die älteste (%2) Platz gemacht.</translation>
    </message>
    <message>
        <source>The saved match was set aside.</source>
        <translation>Die gespeicherte Partie wurde beiseitegelegt.</translation>
    </message>
</context>
<context>
    <name>arcade::Canvas</name>
    <message>
        <source>Playing field</source>
        <translation>Spielfeld</translation>
    </message>
</context>
<context>
    <name>arcade::CommandLine</name>
    <message>
        <source>See --help.</source>
        <translation>Siehe --help.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”. See --help.</source>
        <translation>Unerwartetes Argument „%1“. Siehe --help.</translation>
    </message>
    <message>
        <source>Five arcade games. Without options, opens the launcher.</source>
        <translation>Fünf Arcade-Spiele. Ohne Optionen öffnet sich die Spielauswahl.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Zeigt die Version.</translation>
    </message>
    <message>
        <source>Lists the games, modes and options.</source>
        <translation>Listet Spiele, Modi und Optionen auf.</translation>
    </message>
    <message>
        <source>Starts a match of this game.</source>
        <translation>Startet eine Partie dieses Spiels.</translation>
    </message>
    <message>
        <source>The game’s mode.</source>
        <translation>Der Modus des Spiels.</translation>
    </message>
    <message>
        <source>Who plays, in seat order: human, easy, normal or hard, with commas between.</source>
        <translation>Wer spielt, der Reihe nach: human, easy, normal oder hard, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Fixes chance, so that a match can be repeated.</source>
        <translation>Legt den Zufall fest, damit sich eine Partie wiederholen lässt.</translation>
    </message>
    <message>
        <source>Sets an option of the game for this run. May be repeated.</source>
        <translation>Setzt eine Spieloption für diesen Aufruf. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The language for this run.</source>
        <translation>Die Sprache für diesen Aufruf.</translation>
    </message>
    <message>
        <source>How to draw in this run.</source>
        <translation>Die Darstellung für diesen Aufruf.</translation>
    </message>
    <message>
        <source>Fills the screen in this run.</source>
        <translation>Vollbild für diesen Aufruf.</translation>
    </message>
    <message>
        <source>Keeps all stored data in this folder.</source>
        <translation>Legt alle gespeicherten Daten in diesem Ordner ab.</translation>
    </message>
    <message>
        <source>Lets computers play at full speed without a window, and prints the result.</source>
        <translation>Lässt Computer ohne Fenster mit vollem Tempo spielen und gibt das Ergebnis aus.</translation>
    </message>
    <message>
        <source>Ends a simulation after this much game time.</source>
        <translation>Beendet eine Simulation nach dieser Spielzeit.</translation>
    </message>
    <message>
        <source>Saves a picture of a simulation’s last moment.</source>
        <translation>Speichert ein Bild vom letzten Moment einer Simulation.</translation>
    </message>
    <message>
        <source>“%1” is not valid for %2. Valid values: %3.</source>
        <translation>„%1“ ist für %2 ungültig. Gültige Werte: %3.</translation>
    </message>
    <message>
        <source>%1 needs a path.</source>
        <translation>%1 braucht einen Pfad.</translation>
    </message>
    <message>
        <source>%1 needs --game, with one of: %2.</source>
        <translation>%1 braucht --game mit einem dieser Werte: %2.</translation>
    </message>
    <message>
        <source>Wrong number of seats in --seats: %1. This mode takes: %2.</source>
        <translation>Falsche Zahl von Plätzen in --seats: %1. Dieser Modus erlaubt: %2.</translation>
    </message>
    <message>
        <source>%1 needs --simulate.</source>
        <translation>%1 braucht --simulate.</translation>
    </message>
    <message>
        <source>--mode %1: %2; seats: %3</source>
        <translation>--mode %1: %2; Plätze: %3</translation>
    </message>
    <message>
        <source>--set %1=%2 (default %3)</source>
        <translation>--set %1=%2 (Vorgabe %3)</translation>
    </message>
    <message>
        <source>The numbers after @ in --seats must rise, up to %1 at most.</source>
        <translation>Die Zahlen nach @ in --seats müssen aufsteigen, höchstens bis %1.</translation>
    </message>
    <message>
        <source>%1 has no effect in this mode. Choose one of these with --mode: %2.</source>
        <translation>%1 wirkt in diesem Modus nicht. Wähle mit --mode einen von diesen: %2.</translation>
    </message>
    <message>
        <source>Plays this level set in this run.</source>
        <translation>Spielt bei diesem Start diesen Levelsatz.</translation>
    </message>
    <message>
        <source>This mode plays no level sets.</source>
        <translation>Dieser Modus spielt keine Levelsätze.</translation>
    </message>
    <message>
        <source>A replay to watch, or a level set to play.</source>
        <translation>Eine Aufzeichnung zum Ansehen oder ein Levelsatz zum Spielen.</translation>
    </message>
    <message>
        <source>Writes the match’s replay to this file.</source>
        <translation>Schreibt die Aufzeichnung der Partie in diese Datei.</translation>
    </message>
    <message>
        <source>Prints the result of a replay, or how many levels a level set has.</source>
        <translation>Gibt das Ergebnis einer Aufzeichnung oder die Levelzahl eines Levelsatzes aus.</translation>
    </message>
    <message>
        <source>A replay brings its own game and levels.</source>
        <translation>Eine Aufzeichnung bringt ihr Spiel und ihre Level selbst mit.</translation>
    </message>
    <message>
        <source>The match is too long for a replay, which holds 24 hours and 32 MB at most.</source>
        <translation>Die Partie ist zu lang für eine Aufzeichnung, die höchstens 24 Stunden und 32 MB fasst.</translation>
    </message>
</context>
<context>
    <name>arcade::Control</name>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
</context>
<context>
    <name>arcade::Director</name>
    <message>
        <source>Open a Replay or a Level Set</source>
        <translation>Aufzeichnung oder Levelsatz öffnen</translation>
    </message>
</context>
<context>
    <name>arcade::Document</name>
    <message>
        <source>The file is neither a level set nor a replay.</source>
        <translation>Die Datei ist weder ein Levelsatz noch eine Aufzeichnung.</translation>
    </message>
</context>
<context>
    <name>arcade::EndOverlay</name>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>Place %L1 in the top ten</source>
        <translation>Platz %L1 der besten Zehn</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>%1 and %2 win</source>
        <translation>%1 und %2 gewinnen</translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>nicht beendet</translation>
    </message>
    <message>
        <source>%1 s against the best time</source>
        <translation>%1 s gegenüber der Bestzeit</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Ansehen</translation>
    </message>
</context>
<context>
    <name>arcade::Files</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
</context>
<context>
    <name>arcade::GameCard</name>
    <message>
        <source>1 player</source>
        <translation>1 Spieler</translation>
    </message>
    <message numerus="yes">
        <source>1–%Ln player(s)</source>
        <translation>
            <numerusform>1–%Ln Spieler</numerusform>
            <numerusform>1–%Ln Spieler</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>arcade::GameEntry</name>
    <message>
        <source>Noname</source>
        <translation>Namenlos</translation>
    </message>
    <message>
        <source>Player %L1: %2</source>
        <translation>Spieler %L1: %2</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Computer · easy</source>
        <translation>Computer · leicht</translation>
    </message>
    <message>
        <source>Computer · normal</source>
        <translation>Computer · normal</translation>
    </message>
    <message>
        <source>Computer · hard</source>
        <translation>Computer · schwer</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Spieler %L1</translation>
    </message>
    <message>
        <source>Team %L1</source>
        <translation>Team %L1</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
</context>
<context>
    <name>arcade::HelpDialog</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>In every game</source>
        <translation>In jedem Spiel</translation>
    </message>
    <message>
        <source>Pause and resume</source>
        <translation>Anhalten und fortsetzen</translation>
    </message>
    <message>
        <source>Skip the countdown</source>
        <translation>Countdown überspringen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Leave the match</source>
        <translation>Partie verlassen</translation>
    </message>
    <message>
        <source>This help</source>
        <translation>Diese Hilfe</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>If you are the only person playing, any player’s keys work.</source>
        <translation>Spielst du als einziger Mensch, funktionieren die Tasten aller Spieler.</translation>
    </message>
    <message>
        <source>%1: rules and scoring</source>
        <translation>%1: Regeln und Wertung</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>A gamepad joins with any button. Its left stick steers too, and Start pauses.</source>
        <translation>Ein Gamepad tritt mit einer beliebigen Taste bei. Auch sein linker Stick steuert, und Start pausiert.</translation>
    </message>
    <message>
        <source>In a replay</source>
        <translation>In einer Aufzeichnung</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Five seconds back or on</source>
        <translation>Fünf Sekunden zurück oder vor</translation>
    </message>
    <message>
        <source>Slower or faster</source>
        <translation>Langsamer oder schneller</translation>
    </message>
    <message>
        <source>One step back or on</source>
        <translation>Ein Schritt zurück oder vor</translation>
    </message>
</context>
<context>
    <name>arcade::Key</name>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Caps Lock</source>
        <translation>Feststell</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfg</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Entf</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Pos1</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Bild auf</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Bild ab</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>Pfeil links</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Pfeil rechts</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <translation>Pfeil hoch</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Pfeil runter</translation>
    </message>
    <message>
        <source>Left Shift</source>
        <translation>Umschalt links</translation>
    </message>
    <message>
        <source>Right Shift</source>
        <translation>Umschalt rechts</translation>
    </message>
    <message>
        <source>Left Ctrl</source>
        <translation>Strg links</translation>
    </message>
    <message>
        <source>Right Ctrl</source>
        <translation>Strg rechts</translation>
    </message>
    <message>
        <source>Left Alt</source>
        <translation>Alt links</translation>
    </message>
    <message>
        <source>Right Alt</source>
        <translation>Alt Gr</translation>
    </message>
    <message>
        <source>Left Meta</source>
        <translation>Meta links</translation>
    </message>
    <message>
        <source>Right Meta</source>
        <translation>Meta rechts</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>Num %1</translation>
    </message>
    <message>
        <source>Left mouse button</source>
        <translation>Linke Maustaste</translation>
    </message>
    <message>
        <source>Right mouse button</source>
        <translation>Rechte Maustaste</translation>
    </message>
    <message>
        <source>Middle mouse button</source>
        <translation>Mittlere Maustaste</translation>
    </message>
    <message>
        <source>Pad left</source>
        <translation>Kreuz links</translation>
    </message>
    <message>
        <source>Pad right</source>
        <translation>Kreuz rechts</translation>
    </message>
    <message>
        <source>Pad up</source>
        <translation>Kreuz oben</translation>
    </message>
    <message>
        <source>Pad down</source>
        <translation>Kreuz unten</translation>
    </message>
</context>
<context>
    <name>arcade::KeyButton</name>
    <message>
        <source>Press a key…</source>
        <translation>Taste drücken…</translation>
    </message>
</context>
<context>
    <name>arcade::KeyEditor</name>
    <message>
        <source>That key cannot be used.</source>
        <translation>Diese Taste lässt sich nicht verwenden.</translation>
    </message>
    <message>
        <source>%1 is reserved for the program itself.</source>
        <translation>%1 ist für das Programm selbst reserviert.</translation>
    </message>
    <message>
        <source>%1 is already used for “%2”.</source>
        <translation>%1 ist schon mit „%2“ belegt.</translation>
    </message>
    <message>
        <source>“%1” needs at least one key.</source>
        <translation>„%1“ braucht mindestens eine Taste.</translation>
    </message>
    <message>
        <source>Click a key, then press another key or a mouse button. Backspace removes it, Esc keeps it.</source>
        <translation>Klicke eine Taste an und drücke dann eine andere Taste oder Maustaste. Die Rücktaste entfernt sie, Esc behält sie.</translation>
    </message>
</context>
<context>
    <name>arcade::KeyboardCheck</name>
    <message numerus="yes">
        <source>%Ln key(s) down</source>
        <translation>
            <numerusform>%Ln Taste gedrückt</numerusform>
            <numerusform>%Ln Tasten gedrückt</numerusform>
        </translation>
    </message>
    <message>
        <source>Click here to begin</source>
        <translation>Zum Beginnen hier klicken</translation>
    </message>
</context>
<context>
    <name>arcade::Language</name>
    <message>
        <source>System language</source>
        <translation>Systemsprache</translation>
    </message>
</context>
<context>
    <name>arcade::Launcher</name>
    <message>
        <source>Recent matches</source>
        <translation>Letzte Partien</translation>
    </message>
    <message>
        <source>Best results</source>
        <translation>Beste Ergebnisse</translation>
    </message>
    <message>
        <source>None yet. Yours could be the first.</source>
        <translation>Noch keine. Mach du den Anfang.</translation>
    </message>
</context>
<context>
    <name>arcade::LevelChooser</name>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln level(s) done</source>
        <translation>
            <numerusform>%L1 von %Ln Level geschafft</numerusform>
            <numerusform>%L1 von %Ln Leveln geschafft</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>arcade::LevelShelf</name>
    <message>
        <source>%1, from level %2…</source>
        <translation>%1, ab Level %2…</translation>
    </message>
    <message>
        <source>The chosen level set cannot be read, so the built-in one takes its place.</source>
        <translation>Der gewählte Levelsatz ist nicht lesbar, daher tritt der eingebaute an seine Stelle.</translation>
    </message>
</context>
<context>
    <name>arcade::LevelSource</name>
    <message>
        <source>A level set may have 8 MB at most.</source>
        <translation>Ein Levelsatz darf höchstens 8 MB groß sein.</translation>
    </message>
</context>
<context>
    <name>arcade::MainWindow</name>
    <message>
        <source>OpenGL is not available on this system, so the games are drawn without it.</source>
        <translation>OpenGL ist auf diesem System nicht verfügbar, daher werden die Spiele ohne OpenGL dargestellt.</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
</context>
<context>
    <name>arcade::MatchPanel</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Optionen…</translation>
    </message>
    <message>
        <source>Continue · %1</source>
        <translation>Weiter · %1</translation>
    </message>
    <message>
        <source>Level set</source>
        <translation>Levelsatz</translation>
    </message>
</context>
<context>
    <name>arcade::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>arcade::OptionBinder</name>
    <message>
        <source>standard rules</source>
        <translation>Standardregeln</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1: aus</translation>
    </message>
</context>
<context>
    <name>arcade::PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
</context>
<context>
    <name>arcade::Replay</name>
    <message>
        <source>This replay comes from a newer version of Canvas Arcade.</source>
        <translation>Diese Aufzeichnung stammt von einer neueren Version von Canvas Arcade.</translation>
    </message>
    <message>
        <source>This replay has been altered or damaged.</source>
        <translation>Diese Aufzeichnung wurde verändert oder beschädigt.</translation>
    </message>
    <message>
        <source>This replay is cut off.</source>
        <translation>Diese Aufzeichnung ist abgeschnitten.</translation>
    </message>
    <message>
        <source>This is no replay of Canvas Arcade.</source>
        <translation>Dies ist keine Aufzeichnung von Canvas Arcade.</translation>
    </message>
    <message>
        <source>A replay may have 32 MB at most.</source>
        <translation>Eine Aufzeichnung darf höchstens 32 MB groß sein.</translation>
    </message>
    <message>
        <source>A replay may last 24 hours at most.</source>
        <translation>Eine Aufzeichnung darf höchstens 24 Stunden dauern.</translation>
    </message>
    <message>
        <source>This replay does not play out as it was recorded.</source>
        <translation>Diese Aufzeichnung verläuft nicht so, wie sie aufgenommen wurde.</translation>
    </message>
</context>
<context>
    <name>arcade::ReplayScreen</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Lädt…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Ein Schritt zurück</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Ein Schritt vor</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Replay viewer</source>
        <translation>Wiedergabe</translation>
    </message>
</context>
<context>
    <name>arcade::Result</name>
    <message>
        <source>today</source>
        <translation>heute</translation>
    </message>
    <message>
        <source>yesterday</source>
        <translation>gestern</translation>
    </message>
</context>
<context>
    <name>arcade::ResultsDialog</name>
    <message>
        <source>recent matches</source>
        <translation>letzte Partien</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Endstand</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Clear Results</source>
        <translation>Ergebnisse löschen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln Spieler</numerusform>
            <numerusform>%Ln Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message numerus="yes">
        <source>In all: %Ln match(es), %L1 h %L2 min</source>
        <translation>
            <numerusform>Insgesamt: %Ln Partie, %L1 h %L2 min</numerusform>
            <numerusform>Insgesamt: %Ln Partien, %L1 h %L2 min</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete all results of %1 and their replays, under all rules? This cannot be undone.</source>
        <translation>Alle Ergebnisse von %1 samt Aufzeichnungen löschen, für alle Regeln? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>The last hundred matches and the best results keep their replays.</source>
        <translation>Die letzten hundert Partien und die besten Ergebnisse behalten ihre Aufzeichnung.</translation>
    </message>
</context>
<context>
    <name>arcade::Score</name>
    <message numerus="yes">
        <source>%Ln return(s) in a row</source>
        <translation>
            <numerusform>%Ln Schlag in Folge</numerusform>
            <numerusform>%Ln Schläge in Folge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln Sieg</numerusform>
            <numerusform>%Ln Siege</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>arcade::Scribe</name>
    <message>
        <source>%1 cannot be written to: it is read-only or its disk is full. You can play on, but changes last only until you quit.</source>
        <translation>In %1 lässt sich nicht schreiben: Der Ordner ist schreibgeschützt oder der Datenträger voll. Du kannst weiterspielen, doch Änderungen gelten nur bis zum Beenden.</translation>
    </message>
</context>
<context>
    <name>arcade::SeatList</name>
    <message>
        <source>+ Add a player</source>
        <translation>+ Spieler hinzufügen</translation>
    </message>
    <message>
        <source>or press</source>
        <translation>oder drücke</translation>
    </message>
</context>
<context>
    <name>arcade::SeatRow</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Namen eingeben</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Gespielt von</translation>
    </message>
    <message>
        <source>Remove this player</source>
        <translation>Diesen Spieler entfernen</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
</context>
<context>
    <name>arcade::SettingsDialog</name>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Keyboard check</source>
        <translation>Tastaturtest</translation>
    </message>
</context>
<context>
    <name>arcade::Store</name>
    <message>
        <source>%1 comes from a newer version and is left as it is. Changes last until you quit.</source>
        <translation>%1 stammt von einer neueren Version und bleibt unverändert. Änderungen gelten bis zum Beenden.</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be read is kept, and the file was set aside as %2.</source>
        <translation>%1 war beschädigt. Was lesbar war, bleibt erhalten; die Datei liegt jetzt als %2 daneben.</translation>
    </message>
</context>
<context>
    <name>arcade::Viewer</name>
    <message>
        <source>Replay: %1, %2</source>
        <translation>Aufzeichnung: %1, %2</translation>
    </message>
    <message>
        <source>Export the Replay</source>
        <translation>Aufzeichnung exportieren</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Aufzeichnungen</translation>
    </message>
</context>
<context>
    <name>arcade::Workshop</name>
    <message>
        <source>New level set</source>
        <translation>Neuer Levelsatz</translation>
    </message>
    <message>
        <source>%1[*] – Level Editor</source>
        <translation>%1[*] – Leveleditor</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to this level set?</source>
        <translation>Die Änderungen an diesem Levelsatz speichern?</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Meine Level</translation>
    </message>
</context>
<context>
    <name>arcade::blocks::Entry</name>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
</context>
<context>
    <name>arcade::blocks::KeySets</name>
    <message>
        <source>One person</source>
        <translation>Eine Person</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Zwei Personen</translation>
    </message>
    <message>
        <source>One person in Classic</source>
        <translation>Eine Person, klassisch</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Senken</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Fallen lassen</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Links drehen</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Rechts drehen</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Halbe Drehung</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Fallen lassen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Best three</source>
        <translation>Beste drei</translation>
    </message>
</context>
<context>
    <name>arcade::blocks::SideColumns</name>
    <message>
        <source>Hold</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Alles leer</translation>
    </message>
    <message>
        <source>Back-to-back × %L1</source>
        <translation>In Folge × %L1</translation>
    </message>
    <message>
        <source>Combo × %L1</source>
        <translation>Kombo × %L1</translation>
    </message>
    <message>
        <source>To best</source>
        <translation>Zur Bestzeit</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Noch Reihen</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Teile/s</translation>
    </message>
</context>
<context>
    <name>arcade::blocks::Texts</name>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>Clear 150 lines while the pieces fall ever faster.</source>
        <translation>Räume 150 Reihen ab, während die Teile immer schneller fallen.</translation>
    </message>
    <message>
        <source>The level rises every ten lines, counted from the one you start at. From level 19 a piece lands the moment it appears.</source>
        <translation>Das Level steigt alle zehn Reihen, vom Startlevel an gezählt. Ab Level 19 landet ein Teil, sobald es erscheint.</translation>
    </message>
    <message>
        <source>One to four lines earn 100, 300, 500 or 800. A T-spin with no to three lines earns 400, 800, 1,200 or 1,600, and a mini 100, 200 or 400.</source>
        <translation>Eine bis vier Reihen bringen 100, 300, 500 oder 800. Ein T-Spin mit null bis drei Reihen bringt 400, 800, 1.200 oder 1.600, ein Mini 100, 200 oder 400.</translation>
    </message>
    <message>
        <source>Back-to-back earns half as much again, and each step of a combo 50.</source>
        <translation>In Folge gibt es die Hälfte mehr, und jede Stufe einer Kombo bringt 50.</translation>
    </message>
    <message>
        <source>A perfect clear, which empties the well, adds 800, 1,200, 1,800 or 2,000, or 3,200 for a back-to-back quad.</source>
        <translation>Ist der Schacht danach leer, kommen 800, 1.200, 1.800 oder 2.000 hinzu, bei einem Vierer in Folge 3.200.</translation>
    </message>
    <message>
        <source>All of that is multiplied by the level. A soft drop adds 1 for each row, and a hard drop 2.</source>
        <translation>All das wird mit dem Level multipliziert. Senken bringt 1 pro Reihe, Fallenlassen 2.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Clear 40 lines as fast as you can.</source>
        <translation>Räume 40 Reihen ab, so schnell du kannst.</translation>
    </message>
    <message>
        <source>Only the time counts. Each clear shows how far you are ahead of the best run or behind it.</source>
        <translation>Nur die Zeit zählt. Jede abgeräumte Reihe zeigt, wie weit du vor oder hinter dem besten Lauf liegst.</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>Ultra</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>Hole in zwei Minuten so viele Punkte wie möglich.</translation>
    </message>
    <message>
        <source>Points are those of Marathon, at level 1 throughout.</source>
        <translation>Es gelten die Punkte des Marathons, durchgehend in Level 1.</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Dig through the garbage as fast as you can.</source>
        <translation>Grabe dich durch den Müll, so schnell du kannst.</translation>
    </message>
    <message>
        <source>Only grey rows count, and only the time. The well holds ten at once, and more rise until all have come.</source>
        <translation>Nur graue Reihen zählen, und nur die Zeit. Der Schacht fasst zehn auf einmal; weitere steigen nach, bis alle da waren.</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No clock, no hurry, no end.</source>
        <translation>Kein Zeitlimit, keine Eile, kein Ende.</translation>
    </message>
    <message>
        <source>Pieces fall a row a second for as long as you keep the well open. Points are those of Marathon, at level 1.</source>
        <translation>Die Teile fallen eine Reihe pro Sekunde, solange du den Schacht frei hältst. Es gelten die Punkte des Marathons in Level 1.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>Bury your opponent in garbage.</source>
        <translation>Begrabe deinen Gegner unter Müll.</translation>
    </message>
    <message>
        <source>Both get the same pieces. Whoever tops out loses the round, and the level rises every 30 seconds.</source>
        <translation>Beide bekommen dieselben Teile. Wessen Schacht überläuft, verliert die Runde. Das Level steigt alle 30 Sekunden.</translation>
    </message>
    <message>
        <source>Two to four lines send 1, 2 or 4 rows, a T-spin 2 for each line, and a mini double 1. Back-to-back adds 1. A perfect clear sends exactly 10.</source>
        <translation>Zwei bis vier Reihen senden 1, 2 oder 4 Müllreihen, ein T-Spin 2 pro Reihe, ein Mini-Zweier 1. In Folge kommt 1 hinzu. Ein leerer Schacht sendet genau 10.</translation>
    </message>
    <message>
        <source>After two minutes of a round, what gets through counts double, after three triple, and so on.</source>
        <translation>Nach zwei Minuten einer Runde zählt doppelt, was durchkommt, nach drei dreifach und so weiter.</translation>
    </message>
    <message>
        <source>A combo adds 1 from its second step, 2 from its fourth, 3 from its sixth, 4 from its eighth and 5 from its eleventh.</source>
        <translation>Eine Kombo bringt ab der zweiten Stufe 1 dazu, ab der vierten 2, ab der sechsten 3, ab der achten 4 und ab der elften 5.</translation>
    </message>
    <message>
        <source>An attack first cancels the garbage that waits for you, which the bar beside the well shows. After half a second it turns red, and rises with your next piece that clears nothing.</source>
        <translation>Ein Angriff tilgt zuerst den Müll, der auf dich wartet; ihn zeigt der Balken neben dem Schacht. Nach einer halben Sekunde wird er rot und steigt mit deinem nächsten Teil, das nichts abräumt.</translation>
    </message>
    <message>
        <source>Classic (Tetr)</source>
        <translation>Klassisch (Tetr)</translation>
    </message>
    <message>
        <source>Fit odd pieces into a narrow well.</source>
        <translation>Füge sperrige Teile in einen engen Schacht.</translation>
    </message>
    <message>
        <source>There are no kicks, no hold and no soft drop, and a piece locks as soon as it lands.</source>
        <translation>Es gibt kein Ausweichen beim Drehen, keine Reserve und kein Senken, und ein Teil sitzt fest, sobald es landet.</translation>
    </message>
    <message>
        <source>Skill 1 plays with 13 pieces, skill 2 with 23 and skill 3 with all 32.</source>
        <translation>Schwierigkeit 1 spielt mit 13 Teilen, 2 mit 23 und 3 mit allen 32.</translation>
    </message>
    <message>
        <source>Pieces fall a row every 2 seconds at level 1, and five rows a second at level 10.</source>
        <translation>In Level 1 fallen Teile alle 2 Sekunden eine Reihe, in Level 10 fünf Reihen pro Sekunde.</translation>
    </message>
    <message>
        <source>A piece earns its cells × skill + level.</source>
        <translation>Ein Teil bringt seine Zellen × Schwierigkeit + Level.</translation>
    </message>
    <message>
        <source>Each row that it clears adds skill + level.</source>
        <translation>Jede Reihe, die es abräumt, bringt zusätzlich Schwierigkeit + Level.</translation>
    </message>
    <message>
        <source>The level rises when your score reaches 300 × level.</source>
        <translation>Das Level steigt, wenn du 300 × Level Punkte erreichst.</translation>
    </message>
    <message>
        <source>Two players get the same pieces. When both wells are full, the higher score wins.</source>
        <translation>Zwei Spieler bekommen dieselben Teile. Sind beide Schächte voll, gewinnt, wer mehr Punkte hat.</translation>
    </message>
    <message>
        <source>Fill rows to clear them, for as long as there is room for the next piece. These rules hold in every mode but Classic.</source>
        <translation>Fülle Reihen, um sie abzuräumen, solange das nächste Teil Platz hat. Diese Regeln gelten in allen Modi außer dem klassischen.</translation>
    </message>
    <message>
        <source>Pieces come in shuffled bags of all seven, and appear just above the rim. Hold puts one aside, once for each piece that you place.</source>
        <translation>Die Teile kommen in gemischten Sätzen aus allen sieben und erscheinen knapp über dem Rand. Einmal pro gesetztem Teil kannst du eines in Reserve legen.</translation>
    </message>
    <message>
        <source>A blocked turn tries the kicks of the Super Rotation System. A blocked half turn tries one step that keeps the piece in its rows or columns.</source>
        <translation>Eine blockierte Drehung weicht nach dem Super Rotation System aus. Eine blockierte halbe Drehung versucht einen Schritt, der das Teil in seinen Reihen oder Spalten hält.</translation>
    </message>
    <message>
        <source>A piece locks after resting for half a second. A move or turn restarts that time, but the fifteenth locks it. Reaching a lower row gives all fifteen back.</source>
        <translation>Ein Teil sitzt fest, wenn es eine halbe Sekunde liegt. Schieben oder Drehen startet diese Zeit neu, doch beim fünfzehnten Mal sitzt es fest. Eine tiefere Reihe gibt alle fünfzehn zurück.</translation>
    </message>
    <message>
        <source>A turn or hold that you press while waiting for a piece applies to it, and a held direction stays charged.</source>
        <translation>Drehst du oder legst du in Reserve, während du auf ein Teil wartest, gilt das für dieses Teil. Eine gehaltene Richtung bleibt geladen.</translation>
    </message>
    <message>
        <source>A T-spin is a T whose last move was a turn, with three of the four corners around its centre blocked. It is a mini, unless both corners beside its nose are blocked or it took the last kick.</source>
        <translation>Ein T-Spin ist ein T, das zuletzt gedreht wurde und bei dem drei der vier Ecken um seine Mitte besetzt sind. Er ist ein Mini, außer beide Ecken neben der Nase sind besetzt oder es war der letzte Ausweichschritt nötig.</translation>
    </message>
    <message>
        <source>Quads and T-spins that clear lines are back-to-back until a lesser clear comes between. Clearing with piece after piece is a combo.</source>
        <translation>Vierer und T-Spins, die Reihen abräumen, zählen in Folge, bis etwas Geringeres abgeräumt wird. Räumt Teil um Teil etwas ab, ist das eine Kombo.</translation>
    </message>
    <message>
        <source>You top out if a new piece has no room, if a piece locks wholly above the rim, or if garbage pushes the stack more than 20 rows over it.</source>
        <translation>Der Schacht läuft über, wenn ein neues Teil keinen Platz hat, wenn ein Teil ganz über dem Rand festsitzt oder wenn Müll den Stapel mehr als 20 Reihen darüber hebt.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Pieces per second</source>
        <translation>Teile pro Sekunde</translation>
    </message>
    <message>
        <source>Keys per piece</source>
        <translation>Tasten pro Teil</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>Längste Kombo</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Alles leer</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>Mini-T-Spin</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-Spin</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Einer</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Zweier</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Dreier</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Vierer</translation>
    </message>
</context>
<context>
    <name>arcade::blocks::View</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>Übergelaufen</translation>
    </message>
    <message>
        <source>Round won</source>
        <translation>Runde gewonnen</translation>
    </message>
</context>
<context>
    <name>arcade::bricks::Entry</name>
    <message>
        <source>Bricks</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Move the racket</source>
        <translation>Schläger bewegen</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Abschießen</translation>
    </message>
    <message>
        <source>Level reached</source>
        <translation>Erreichtes Level</translation>
    </message>
</context>
<context>
    <name>arcade::bricks::Level</name>
    <message>
        <source>Sunrise</source>
        <translation>Sonnenaufgang</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Zwillinge</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Honig</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Zündschnur</translation>
    </message>
    <message>
        <source>Downpour</source>
        <translation>Wolkenbruch</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Säulen</translation>
    </message>
    <message>
        <source>Invader</source>
        <translation>Eindringling</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Tresor</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translation>Dornen</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Feuerwerk</translation>
    </message>
    <message>
        <source>Gold Rush</source>
        <translation>Goldrausch</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Garten</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnet</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Saat</translation>
    </message>
    <message>
        <source>Pinball</source>
        <translation>Flipper</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Schneeflocke</translation>
    </message>
    <message>
        <source>Mirage</source>
        <translation>Fata Morgana</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Narr</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Strudel</translation>
    </message>
    <message>
        <source>Phantom</source>
        <translation>Phantom</translation>
    </message>
    <message>
        <source>Clockwork</source>
        <translation>Uhrwerk</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Vulkan</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Reactor</source>
        <translation>Reaktor</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Schach</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>Dschungel</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Schädel</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Umlaufbahn</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>Festung</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
</context>
<context>
    <name>arcade::bricks::Panels</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
</context>
<context>
    <name>arcade::bricks::Texts</name>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Level after level, alone or together, while your lives last.</source>
        <translation>Level um Level, allein oder zu zweit, solange die Leben reichen.</translation>
    </message>
    <message>
        <source>The further from its middle the racket takes the ball, the flatter it sends it off.</source>
        <translation>Je weiter außen der Schläger den Ball trifft, desto flacher schickt er ihn los.</translation>
    </message>
    <message>
        <source>Losing the last ball costs a life. Two players share lives and score.</source>
        <translation>Der Verlust des letzten Balls kostet ein Leben. Zwei Spieler teilen sich Leben und Punkte.</translation>
    </message>
    <message>
        <source>Bricks that break within two seconds of each other are a combo. Every five raise its multiplier, up to five.</source>
        <translation>Ziegel, die im Abstand von höchstens zwei Sekunden zerbrechen, sind eine Kombo. Je fünf erhöhen ihren Faktor, bis auf fünf.</translation>
    </message>
    <message>
        <source>If no brick breaks for 25 seconds, or for 8 with five or fewer left, seekers clear them for you until you hit again.</source>
        <translation>Zerbricht 25 Sekunden lang kein Ziegel, bei höchstens fünf übrigen 8 Sekunden lang, räumen Sucher für dich ab, bis du wieder triffst.</translation>
    </message>
    <message>
        <source>A ball that achieves nothing for 12 seconds comes back to the racket. A level ends by itself if its last bricks are walled in.</source>
        <translation>Ein Ball, der 12 Sekunden nichts ausrichtet, kommt auf den Schläger zurück. Ein Level endet von selbst, wenn seine letzten Ziegel eingemauert sind.</translation>
    </message>
    <message>
        <source>Round pickups are good, spiked ones bad, and square ones may be either.</source>
        <translation>Runde Extras sind gut, gezackte schlecht, eckige können beides sein.</translation>
    </message>
    <message>
        <source>Classic (Arcad)</source>
        <translation>Klassisch (Arcad)</translation>
    </message>
    <message>
        <source>Break every brick, and keep the ball off the floor.</source>
        <translation>Zerschlage jeden Ziegel und halte den Ball vom Boden fern.</translation>
    </message>
    <message>
        <source>Every brick and every return gives the ball a new speed. The ends of the racket send it off hard, and usually back the way it came.</source>
        <translation>Jeder Ziegel und jeder Schlag gibt dem Ball ein neues Tempo. Die Enden des Schlägers spielen ihn hart und meist dorthin zurück, woher er kam.</translation>
    </message>
    <message>
        <source>Each level has one more row of bricks than the one before.</source>
        <translation>Jedes Level hat eine Ziegelreihe mehr als das vorige.</translation>
    </message>
    <message>
        <source>There are no lives: a ball that you miss bounces off the floor and costs points.</source>
        <translation>Es gibt keine Leben: Ein verpasster Ball prallt vom Boden ab und kostet Punkte.</translation>
    </message>
    <message>
        <source>A brick earns the number on it.</source>
        <translation>Ein Ziegel bringt die Zahl, die auf ihm steht.</translation>
    </message>
    <message>
        <source>A return earns 10 − racket length + level × speed.</source>
        <translation>Ein Schlag bringt 10 − Schlägerlänge + Level × Tempo.</translation>
    </message>
    <message>
        <source>The floor costs 10 + racket length + level.</source>
        <translation>Der Boden kostet 10 + Schlägerlänge + Level.</translation>
    </message>
    <message>
        <source>Two players each have a ball that only their racket returns. Returns earn nothing, the floor costs 5 × racket length × level, and the higher score wins.</source>
        <translation>Zu zweit hat jeder einen Ball, den nur sein Schläger zurückspielt. Rückschläge bringen nichts, der Boden kostet 5 × Schlägerlänge × Level, und wer mehr Punkte hat, gewinnt.</translation>
    </message>
    <message>
        <source>Clear all levels with as many points as you can.</source>
        <translation>Räume alle Level mit möglichst vielen Punkten ab.</translation>
    </message>
    <message>
        <source>While you play with the mouse, it stays inside the window. A pause lets it go.</source>
        <translation>Solange du mit der Maus spielst, bleibt sie im Fenster. Eine Pause gibt sie frei.</translation>
    </message>
    <message>
        <source>Bricks and pickups of the campaign</source>
        <translation>Ziegel und Extras der Kampagne</translation>
    </message>
    <message>
        <source>Plain: one hit.</source>
        <translation>Einfach: ein Treffer.</translation>
    </message>
    <message>
        <source>Armoured: a hit for each mark.</source>
        <translation>Gepanzert: ein Treffer pro Zeichen.</translation>
    </message>
    <message>
        <source>Hidden: four hits, and unseen until the first.</source>
        <translation>Versteckt: vier Treffer, bis zum ersten unsichtbar.</translation>
    </message>
    <message>
        <source>Healing: a hit for each mark. Once hurt, it gains one every 4 seconds.</source>
        <translation>Heilend: ein Treffer pro Zeichen. Einmal verletzt, gewinnt er alle 4 Sekunden eines dazu.</translation>
    </message>
    <message>
        <source>Explosive: breaks its neighbours.</source>
        <translation>Explosiv: zerstört seine Nachbarn.</translation>
    </message>
    <message>
        <source>Growing: fills the space around it when it breaks.</source>
        <translation>Wachsend: füllt den Platz ringsum, wenn er zerbricht.</translation>
    </message>
    <message>
        <source>Solid: only an energy ball breaks it. It may stay.</source>
        <translation>Massiv: Nur ein Energieball zerstört ihn. Er darf stehen bleiben.</translation>
    </message>
    <message>
        <source>Chaotic: solid, and sends the ball anywhere.</source>
        <translation>Chaotisch: massiv, und schickt den Ball irgendwohin.</translation>
    </message>
    <message>
        <source>Wall: never breaks.</source>
        <translation>Mauer: zerbricht nie.</translation>
    </message>
    <message>
        <source>(%L1 s)</source>
        <translation>(%L1 s)</translation>
    </message>
    <message>
        <source>“%1” was expected here.</source>
        <translation>Hier wurde „%1“ erwartet.</translation>
    </message>
    <message>
        <source>“%1” was expected here, after a line each for author and title.</source>
        <translation>Hier wurde „%1“ erwartet, nach je einer Zeile für Autor und Titel.</translation>
    </message>
    <message>
        <source>The grid that ends here lacks a row. It needs 18.</source>
        <translation>Dem Raster, das hier endet, fehlt eine Reihe. Es braucht 18.</translation>
    </message>
    <message>
        <source>This follows the 18 rows of a grid, where a marker such as “Level:” or “Bonus:” belongs.</source>
        <translation>Dies folgt auf die 18 Reihen eines Rasters, wo eine Marke wie „Level:“ oder „Bonus:“ hingehört.</translation>
    </message>
    <message>
        <source>A set may have 5,000 levels at most.</source>
        <translation>Ein Satz darf höchstens 5.000 Level haben.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Gold shower</source>
        <translation>Goldregen</translation>
    </message>
    <message>
        <source>empty bricks drop 1,000 points</source>
        <translation>leere Ziegel lassen 1.000 Punkte fallen</translation>
    </message>
    <message>
        <source>Longer racket</source>
        <translation>Längerer Schläger</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Extraleben</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>Extraball</translation>
    </message>
    <message>
        <source>Sticky</source>
        <translation>Klebrig</translation>
    </message>
    <message>
        <source>the racket holds the ball until you launch it</source>
        <translation>der Schläger hält den Ball, bis du ihn abschießt</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>balls cut through everything but walls</source>
        <translation>Bälle durchschlagen alles außer Mauern</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>no ball is lost</source>
        <translation>kein Ball geht verloren</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Kanone</translation>
    </message>
    <message>
        <source>the racket fires by itself</source>
        <translation>der Schläger feuert von selbst</translation>
    </message>
    <message>
        <source>Slow ball</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>Explosiv</translation>
    </message>
    <message>
        <source>every hit blows up the bricks around it</source>
        <translation>jeder Treffer sprengt die Ziegel ringsum</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnet</translation>
    </message>
    <message>
        <source>good pickups come to you</source>
        <translation>gute Extras kommen zu dir</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>collects all falling good pickups twice, and removes the bad</source>
        <translation>sammelt alle fallenden guten Extras doppelt ein und entfernt die schlechten</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Mehr Zeit</translation>
    </message>
    <message>
        <source>all effects last 7 seconds longer</source>
        <translation>alle Effekte dauern 7 Sekunden länger</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Überraschung</translation>
    </message>
    <message>
        <source>any other pickup</source>
        <translation>irgendein anderes Extra</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Aufhebung</translation>
    </message>
    <message>
        <source>all effects end</source>
        <translation>alle Effekte enden</translation>
    </message>
    <message>
        <source>Shorter racket</source>
        <translation>Kürzerer Schläger</translation>
    </message>
    <message>
        <source>Fast ball</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Weak ball</source>
        <translation>Schwach</translation>
    </message>
    <message>
        <source>two hits in five fail</source>
        <translation>zwei von fünf Treffern versagen</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>Pechmagnet</translation>
    </message>
    <message>
        <source>bad pickups come to you</source>
        <translation>schlechte Extras kommen zu dir</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Eingefroren</translation>
    </message>
    <message>
        <source>the racket cannot move</source>
        <translation>der Schläger kann sich nicht bewegen</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Dunkelheit</translation>
    </message>
    <message>
        <source>you see only the bricks near a ball</source>
        <translation>du siehst nur die Ziegel in der Nähe eines Balls</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>balls rebound at random</source>
        <translation>Bälle prallen zufällig ab</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Geist</translation>
    </message>
    <message>
        <source>the racket vanishes while it stands still</source>
        <translation>der Schläger verschwindet, solange er stillsteht</translation>
    </message>
</context>
<context>
    <name>arcade::bricks::View</name>
    <message>
        <source>Level %1 cleared</source>
        <translation>Level %1 geschafft</translation>
    </message>
    <message>
        <source>The rest is out of reach</source>
        <translation>Der Rest ist unerreichbar</translation>
    </message>
    <message>
        <source>Seekers are helping you</source>
        <translation>Sucher helfen dir</translation>
    </message>
</context>
<context>
    <name>arcade::hud::Panel</name>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Best results</source>
        <translation>Beste Ergebnisse</translation>
    </message>
</context>
<context>
    <name>arcade::kurve::Entry</name>
    <message>
        <source>Kurve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Skip the wait, or pause</source>
        <translation>Warten überspringen oder anhalten</translation>
    </message>
    <message>
        <source>Skip the wait</source>
        <translation>Warten überspringen</translation>
    </message>
</context>
<context>
    <name>arcade::kurve::Scoreboard</name>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message numerus="yes">
        <source>To win: at least %Ln round(s)</source>
        <translation>
            <numerusform>Zum Sieg: mindestens %Ln Runde</numerusform>
            <numerusform>Zum Sieg: mindestens %Ln Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and a lead of %Ln point(s)</source>
        <translation>
            <numerusform>und %Ln Punkt Vorsprung</numerusform>
            <numerusform>und %Ln Punkte Vorsprung</numerusform>
        </translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Rekord</translation>
    </message>
</context>
<context>
    <name>arcade::kurve::Texts</name>
    <message>
        <source>Sprint: you go 75% faster.</source>
        <translation>Sprint: Du wirst 75 % schneller.</translation>
    </message>
    <message>
        <source>Brake: you go at half speed.</source>
        <translation>Bremse: Du fährst halb so schnell.</translation>
    </message>
    <message>
        <source>Thin: you are half as thick.</source>
        <translation>Dünn: Du bist halb so dick.</translation>
    </message>
    <message>
        <source>Ghost: you leave no trail and pass through trails, but not through walls.</source>
        <translation>Geist: Du hinterlässt keine Spur und gleitest durch Spuren, aber nicht durch Wände.</translation>
    </message>
    <message>
        <source>Nimble: you turn more tightly.</source>
        <translation>Wendig: Du fährst engere Kurven.</translation>
    </message>
    <message>
        <source>Hurry: your opponents go 75% faster.</source>
        <translation>Hetze: Deine Gegner werden 75 % schneller.</translation>
    </message>
    <message>
        <source>Snail: your opponents go at half speed.</source>
        <translation>Schnecke: Deine Gegner fahren halb so schnell.</translation>
    </message>
    <message>
        <source>Fat: your opponents are twice as thick.</source>
        <translation>Dick: Deine Gegner sind doppelt so dick.</translation>
    </message>
    <message>
        <source>Reverse: your opponents’ keys are swapped, and their heads turn blue.</source>
        <translation>Verkehrt: Die Tasten deiner Gegner sind vertauscht, und ihre Köpfe werden blau.</translation>
    </message>
    <message>
        <source>Corners: your opponents turn a right angle with each press.</source>
        <translation>Ecken: Deine Gegner biegen mit jedem Druck im rechten Winkel ab.</translation>
    </message>
    <message>
        <source>Masquerade: everyone wears someone else’s colour.</source>
        <translation>Maskerade: Alle tragen die Farbe eines anderen.</translation>
    </message>
    <message>
        <source>Portals: the walls lead to the other side.</source>
        <translation>Portale: Die Wände führen zur anderen Seite.</translation>
    </message>
    <message>
        <source>Erase: all trails vanish.</source>
        <translation>Radierer: Alle Spuren verschwinden.</translation>
    </message>
    <message>
        <source>Shrink: the walls close in.</source>
        <translation>Enge: Die Wände rücken zusammen.</translation>
    </message>
    <message>
        <source>Shower: four more power-ups appear.</source>
        <translation>Regen: Vier weitere Extras erscheinen.</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>Grab power-ups, and make life hard for the others.</source>
        <translation>Schnapp dir Extras und mach den anderen das Leben schwer.</translation>
    </message>
    <message>
        <source>The field grows with the number of players, and power-ups appear on it.</source>
        <translation>Das Feld wächst mit der Zahl der Spieler, und es erscheinen Extras darauf.</translation>
    </message>
    <message>
        <source>You get a point for each opponent that you outlive.</source>
        <translation>Für jeden Gegner, den du überlebst, bekommst du einen Punkt.</translation>
    </message>
    <message>
        <source>The goal is 10 points for each opponent. Leaders who are level play on.</source>
        <translation>Das Ziel sind 10 Punkte je Gegner. Bei Gleichstand an der Spitze geht es weiter.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>A party in two to four teams. Cover your mates.</source>
        <translation>Party in zwei bis vier Teams. Deckt einander.</translation>
    </message>
    <message>
        <source>As in Party, but a round ends when one team is left. A mate’s trail is deadly too.</source>
        <translation>Wie Party, aber eine Runde endet, wenn ein Team übrig ist. Auch die Spur eines Mitspielers ist tödlich.</translation>
    </message>
    <message>
        <source>A team gets a point for each opponent that any of its members outlives.</source>
        <translation>Ein Team bekommt einen Punkt für jeden Gegner, den eines seiner Mitglieder überlebt.</translation>
    </message>
    <message>
        <source>Red power-ups spare your mates.</source>
        <translation>Rote Extras verschonen dein Team.</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>The walls close in. How long can you last?</source>
        <translation>Die Wände rücken näher. Wie lange hältst du durch?</translation>
    </message>
    <message>
        <source>One round without power-ups, in a field that keeps shrinking.</source>
        <translation>Eine Runde ohne Extras auf einem Feld, das immer kleiner wird.</translation>
    </message>
    <message>
        <source>Your score is the time that you survive.</source>
        <translation>Gewertet wird die Zeit, die du überlebst.</translation>
    </message>
    <message>
        <source>Classic (Achtung die Kurve)</source>
        <translation>Klassisch (Achtung die Kurve)</translation>
    </message>
    <message>
        <source>Steer, slip through the gaps, be the last one alive.</source>
        <translation>Lenke, schlüpfe durch die Lücken, überlebe alle.</translation>
    </message>
    <message>
        <source>Every crash earns each survivor 10 points.</source>
        <translation>Jeder Unfall bringt allen Überlebenden 10 Punkte.</translation>
    </message>
    <message>
        <source>A match lasts at least two rounds per player. After that, a lead of 20 points wins.</source>
        <translation>Eine Partie dauert mindestens zwei Runden pro Spieler. Danach gewinnt, wer 20 Punkte Vorsprung hat.</translation>
    </message>
    <message>
        <source>Outlive the others. Your curve never stops, and every wall and trail is deadly.</source>
        <translation>Überlebe die anderen. Deine Kurve hält nie an, und jede Wand und jede Spur ist tödlich.</translation>
    </message>
    <message>
        <source>The key that you pressed last steers. Let go of it to go straight.</source>
        <translation>Es lenkt die zuletzt gedrückte Taste. Lass sie los, um geradeaus zu fahren.</translation>
    </message>
    <message>
        <source>Now and then a trail has a gap that anyone can slip through.</source>
        <translation>Ab und zu hat eine Spur eine Lücke, durch die jeder schlüpfen kann.</translation>
    </message>
    <message>
        <source>A round ends when at most one curve is left.</source>
        <translation>Eine Runde endet, wenn höchstens eine Kurve übrig ist.</translation>
    </message>
    <message>
        <source>Once only computers are left, the round fast-forwards.</source>
        <translation>Sind nur noch Computer übrig, läuft die Runde im Zeitraffer.</translation>
    </message>
    <message>
        <source>Green power-ups act on you, red ones on your opponents and blue ones on everyone. A ring at the head shows the time left.</source>
        <translation>Grüne Extras wirken auf dich, rote auf deine Gegner und blaue auf alle. Ein Ring am Kopf zeigt die Restzeit.</translation>
    </message>
    <message>
        <source>Power-ups stack: speeds add up, thicknesses multiply, and two reversals cancel.</source>
        <translation>Extras wirken zusammen: Tempoänderungen addieren sich, Dicken multiplizieren sich, und zweimal Verkehrt hebt sich auf.</translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>(%L1 s)</source>
        <translation>(%L1 s)</translation>
    </message>
</context>
<context>
    <name>arcade::kurve::View</name>
    <message>
        <source>Nobody survives</source>
        <translation>Niemand überlebt</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gewinnt die Runde</translation>
    </message>
    <message>
        <source>Fast forward</source>
        <translation>Zeitraffer</translation>
    </message>
    <message>
        <source>Skip slow motion</source>
        <translation>Zeitlupe beenden</translation>
    </message>
</context>
<context>
    <name>arcade::spots::Entry</name>
    <message>
        <source>Spots</source>
        <translation>Kugeln</translation>
    </message>
    <message>
        <source>Click them all before your points run out.</source>
        <translation>Klicke alle weg, bevor dir die Punkte ausgehen.</translation>
    </message>
    <message>
        <source>Classic (Spots)</source>
        <translation>Klassisch (Spots)</translation>
    </message>
    <message>
        <source>All spots leave the centre together, and take a new course at every wall.</source>
        <translation>Alle Kugeln starten gemeinsam in der Mitte und ändern an jeder Wand ihren Kurs.</translation>
    </message>
    <message>
        <source>A hit earns (1 + speed) × (100 − diameter): 80 with the standard rules.</source>
        <translation>Ein Treffer bringt (1 + Tempo) × (100 − Durchmesser): 80 bei Standardregeln.</translation>
    </message>
    <message>
        <source>A miss costs diameter ÷ speed: 60 with the standard rules.</source>
        <translation>Ein Fehlklick kostet Durchmesser ÷ Tempo: 60 bei Standardregeln.</translation>
    </message>
    <message>
        <source>Every bounce of every spot costs a tenth of the diameter.</source>
        <translation>Jeder Abpraller jeder Kugel kostet ein Zehntel des Durchmessers.</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Ansturm</translation>
    </message>
    <message>
        <source>Sixty seconds. Hit the balls, spare the diamonds.</source>
        <translation>Sechzig Sekunden. Triff die Kugeln, verschone die Rauten.</translation>
    </message>
    <message>
        <source>New spots keep coming for 60 seconds. The better you do, the smaller and faster they get, and the more they earn: 10 to 30.</source>
        <translation>60 Sekunden lang kommen neue Kugeln. Je besser du spielst, desto kleiner und schneller werden sie und desto mehr bringen sie: 10 bis 30.</translation>
    </message>
    <message>
        <source>Every five hits in a row raise your multiplier, up to 5.</source>
        <translation>Je fünf Treffer in Folge erhöhen deinen Faktor, bis höchstens 5.</translation>
    </message>
    <message>
        <source>A miss costs 10 and a diamond costs 50. Both end your streak.</source>
        <translation>Ein Fehlschuss kostet 10, eine Raute 50. Beides beendet deine Serie.</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>Two crosshairs, and whoever is first gets the points.</source>
        <translation>Zwei Fadenkreuze, und wer zuerst trifft, bekommt die Punkte.</translation>
    </message>
    <message>
        <source>A spot earns the number on it. The small, fast ones are worth most.</source>
        <translation>Eine Kugel bringt die Zahl, die auf ihr steht. Die kleinen, schnellen sind am meisten wert.</translation>
    </message>
    <message>
        <source>A miss costs 10, and every shot takes half a second to reload.</source>
        <translation>Ein Fehlschuss kostet 10, und nach jedem Schuss dauert das Nachladen eine halbe Sekunde.</translation>
    </message>
    <message>
        <source>The higher score after 60 seconds wins. A level duel goes on until someone leads.</source>
        <translation>Wer nach 60 Sekunden mehr Punkte hat, gewinnt. Bei Gleichstand geht es weiter, bis jemand führt.</translation>
    </message>
    <message>
        <source>You win with the last spot, and lose when your score falls below −1,000.</source>
        <translation>Mit der letzten Kugel gewinnst du; unter −1.000 Punkten verlierst du.</translation>
    </message>
    <message>
        <source>Hit the moving spots, as quickly and cleanly as you can.</source>
        <translation>Triff die fliegenden Kugeln, so schnell und sauber du kannst.</translation>
    </message>
    <message>
        <source>A click or a touch removes the topmost spot under the pointer.</source>
        <translation>Ein Klick oder ein Antippen entfernt die oberste Kugel unter dem Zeiger.</translation>
    </message>
    <message>
        <source>Keys can move a crosshair and fire instead.</source>
        <translation>Stattdessen kannst du auch mit Tasten ein Fadenkreuz bewegen und schießen.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Schießen</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Zielen</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>Seconds per hit</source>
        <translation>Sekunden pro Treffer</translation>
    </message>
</context>
<context>
    <name>arcade::spots::View</name>
    <message>
        <source>Spots left</source>
        <translation>Kugeln übrig</translation>
    </message>
    <message>
        <source>Click every spot.</source>
        <translation>Klicke jede Kugel an.</translation>
    </message>
    <message>
        <source>You lose below %1.</source>
        <translation>Unter %1 verlierst du.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>arcade::tennis::Entry</name>
    <message>
        <source>Tennis</source>
        <translation>Tennis</translation>
    </message>
    <message>
        <source>Get your racket to the ball, first to 21.</source>
        <translation>Bring den Schläger an den Ball, bis 21.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Classic (Tens)</source>
        <translation>Klassisch (Tens)</translation>
    </message>
    <message>
        <source>Your racket moves up and down, and forwards as far as the centre line.</source>
        <translation>Dein Schläger bewegt sich auf und ab und vorwärts bis zur Mittellinie.</translation>
    </message>
    <message>
        <source>There is one serve, towards the winner of the match before. After a point the ball bounces on.</source>
        <translation>Es gibt nur einen Aufschlag, in Richtung des letzten Siegers. Nach einem Punkt fliegt der Ball weiter.</translation>
    </message>
    <message>
        <source>The middle of the racket plays the fastest returns. Its outer parts play slow ones, and its very tips send the ball back the way it came.</source>
        <translation>Die Mitte des Schlägers spielt die schnellsten Bälle. Weiter außen werden sie langsam, und die Spitzen schicken den Ball zurück, woher er kam.</translation>
    </message>
    <message>
        <source>A ball that touches an end wall is a point for the other side.</source>
        <translation>Berührt der Ball eine Rückwand, bekommt die andere Seite einen Punkt.</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>player</comment>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>player</comment>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Einzel</translation>
    </message>
    <message>
        <source>Aim with the racket, and curve the ball with a swing.</source>
        <translation>Ziele mit dem Schläger und gib dem Ball mit Schwung Drall.</translation>
    </message>
    <message>
        <source>The further from the racket’s middle you take the ball, the steeper it flies.</source>
        <translation>Je weiter außen du den Ball mit dem Schläger triffst, desto steiler fliegt er.</translation>
    </message>
    <message>
        <source>A moving racket gives spin, which curves the ball the way the racket moved.</source>
        <translation>Ein bewegter Schläger gibt Drall, der den Ball in Richtung der Bewegung ablenkt.</translation>
    </message>
    <message>
        <source>Every return is a little faster than the last.</source>
        <translation>Jeder Schlag ist etwas schneller als der vorige.</translation>
    </message>
    <message>
        <source>Each point begins with a serve, two for each side in turn. A match goes to 3, 11 or 21.</source>
        <translation>Jeder Ballwechsel beginnt mit einem Aufschlag, abwechselnd zwei je Seite. Gespielt wird bis 3, 11 oder 21.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Doppel</translation>
    </message>
    <message>
        <source>Two on each side: one at the back, one at the net.</source>
        <translation>Zwei auf jeder Seite: einer hinten, einer am Netz.</translation>
    </message>
    <message>
        <source>A match with shorter rackets. The ball passes through your partner from behind.</source>
        <translation>Wie das Einzel, mit kürzeren Schlägern. Von hinten fliegt der Ball durch deinen Partner hindurch.</translation>
    </message>
    <message>
        <source>How long can you keep a rally going against the wall?</source>
        <translation>Wie lange hältst du den Ball gegen die Wand im Spiel?</translation>
    </message>
    <message>
        <source>Your score is your longest rally. The third miss ends the training.</source>
        <translation>Gewertet wird dein längster Ballwechsel. Der dritte Fehler beendet das Training.</translation>
    </message>
    <message>
        <source>It follows the classic rules, unless you switch on spin in the options.</source>
        <translation>Es gelten die klassischen Regeln, sofern du in den Optionen keinen Drall einschaltest.</translation>
    </message>
    <message>
        <source>A match goes to 21.</source>
        <translation>Gespielt wird bis 21.</translation>
    </message>
    <message>
        <source>Keep the ball off the wall behind you.</source>
        <translation>Halte den Ball von der Wand hinter dir fern.</translation>
    </message>
    <message>
        <source>Move the racket</source>
        <translation>Schläger bewegen</translation>
    </message>
    <message>
        <source>Left net</source>
        <translation>Netz links</translation>
    </message>
    <message>
        <source>Right net</source>
        <translation>Netz rechts</translation>
    </message>
    <message>
        <source>Winning takes a lead of two points. Except in the classic mode, four points past the goal win even without one.</source>
        <translation>Zum Sieg braucht es zwei Punkte Vorsprung. Außer im klassischen Modus gewinnt auch ohne ihn, wer vier Punkte über dem Ziel liegt.</translation>
    </message>
    <message>
        <source>Skip the countdown</source>
        <translation>Countdown überspringen</translation>
    </message>
    <message>
        <source>Longest rally</source>
        <translation>Längster Ballwechsel</translation>
    </message>
</context>
<context>
    <name>arcade::tennis::View</name>
    <message>
        <source>to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Ballwechsel</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Längster</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Fehler</translation>
    </message>
</context>
</TS>
