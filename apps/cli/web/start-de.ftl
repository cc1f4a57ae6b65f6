m0 = Analyse...
m1 = Stellung analysieren
m2 =
    { $a0 ->
        [touch] Du steckst in irgendeinem Minesweeper fest? Wähle einen Screenshot oder füge ihn ein. Er bleibt auf diesem Gerät.
        [mouse] Du steckst in irgendeinem Minesweeper fest? Füge einen Screenshot ein oder zieh ihn hierher. Er bleibt auf diesem Gerät.
       *[keys] Du steckst in irgendeinem Minesweeper fest? Öffne einen Screenshot oder füge die Stellung als Text ein.
    }
m3 = Bild oder Datei...
m4 = Diese Stellung
m5 = zählt als Hilfe
m6 = Leeres Brett
m7 = Letztes Brett
m8 =
    { $a3 ->
        [yes] Analyse: { $a2 }x{ $a0 }, meist { $a1 } Minen
       *[no]
            { $a1 ->
                [one] Analyse: { $a2 }x{ $a0 }, { $a1 } Mine
               *[other] Analyse: { $a2 }x{ $a0 }, { $a1 } Minen
            }
    }
m9 = Analyse: { $a1 }x{ $a0 }, Minenzahl unbekannt
m10 = Verdeckt
m11 = Bester Zug
m12 = Brett
m13 =
    { $a0 ->
        [yes] Spielen
       *[no] Ab hier spielen
    }
m14 = { CAPITAL($a0) }: { $a1 }.
m15 = Dieses Feld ist offen. Wähle ein verdecktes, um nach dem Warum zu fragen.
m16 =
    { $a1 ->
        [one] Das Bild ist in { $a0 } unklar; erkannt wurde „{ $a2 }“. Bestätige das oder ändere das Feld.
       *[other] Im Bild sind { $a1 } Felder unklar. In { $a0 } wurde „{ $a2 }“ erkannt. Bestätige das oder ändere das Feld.
    }
m17 =
    { $a0 ->
        [one] Ein unklares Feld zählt nicht mit.
       *[other] { $a0 } unklare Felder zählen nicht mit.
    }
m18 =
    { $a0 ->
        [touch] Wähle unten eine Zahl oder die Flagge und tippe auf die Felder, die sie zeigen. Mit „Warum?“ fragst du dann nach einem Feld.
        [mouse] Tippe das Brett ab: 0 bis 8, F oder ein Punkt für verdeckt. Oder wähle oben etwas aus und klicke auf Felder.
       *[keys] Tippe das Brett ab: 0 bis 8, F oder ein Punkt für verdeckt. Die Rücktaste geht zurück, die Leertaste fragt nach dem Warum.
    }
m19 = Das Brett ist { $a0 } abgeschnitten.
m20 =
    { $a0 ->
       *[top] oben
        [bottom] unten
        [left] links
        [right] rechts
    }
m21 = Stimmt
m22 = Keine passende Verteilung gefunden: Vielleicht ist das Brett zu groß oder braucht die Felder hinter einem abgeschnittenen Rand.
m23 = Die Minen werden zufällig aus den passenden Verteilungen gezogen.
m24 = Das ist eine Stellung, kein Spiel. Du kannst sie in der Analyse unter „Brett“ kopieren.
m25 = Das Brett
m26 =
    { $a0 ->
        [yes] Ist ein Rand abgeschnitten, wird die Minenzahl nicht verwendet.
       *[no]
            { $a1 ->
                [0] „Minen“ meint alle Minen. Leer steht für die bei dieser Größe übliche Zahl, ? für beliebig.
                [one] „Minen“ meint alle Minen: den Zählerstand im Spiel plus { $a1 } für die Flagge. Leer steht für die bei dieser Größe übliche Zahl, ? für beliebig.
               *[other] „Minen“ meint alle Minen: den Zählerstand im Spiel plus { $a1 } für die Flaggen. Leer steht für die bei dieser Größe übliche Zahl, ? für beliebig.
            }
    }
m27 = „Minen“ muss eine ganze Zahl von 0 bis { $a0 }, ein Fragezeichen oder leer sein.
m28 = Oben abgeschnitten
m29 = Unten abgeschnitten
m30 = Links abgeschnitten
m31 = Rechts abgeschnitten
m32 = Anwenden
m33 = Felder leeren
m34 = Text kopieren
m35 = Andere Stellung...
m36 =
    { $a0 ->
        [yes] Der Link wurde an die Zwischenablage gesendet.
       *[no] Die Stellung wurde an die Zwischenablage gesendet.
    }
m37 = im Bild unklar
m38 = Bild wird gelesen...
m39 = Dieses Feld im Bild, mit seinen Nachbarn
m40 = Im Bild wurde kein Minesweeper-Brett gefunden.
m41 = Das Bild ist zu groß: Erlaubt sind höchstens { $a0 } Megapixel.
m42 = Das Bild ist beschädigt oder unvollständig.
m43 = Die Datei ist kein PNG-, JPEG-, WebP- oder BMP-Bild.
m124 = Deutsch
m125 = Zeile { $a1 }, Spalte { $a0 }
m126 = { $a0 } { $a1 }
m127 = { $a0 }, { $a1 }
m128 = { $a0 }; { $a1 }
m129 = { $a1 } und { $a0 }
m130 = -
m131 = { $a1 },{ $a0 }
m132 = { $a0 } s
m133 = { $a0 } %
m134 = unter 1 %
m135 = über 99 %
m136 = { $a0 }.{ $a1 }.{ $a2 }
m137 = { CAPITAL($a0) }
m138 = { CAPITAL($a0) }.
m173 = fair
m174 = streng
m175 = Fair: Erzwungenes Raten ist sicher
m176 = Streng: Unnötiges Raten verliert
m177 = Die faire Regel ist an: Ist kein Feld garantiert sicher, dann ist jedes Feld sicher, das sicher sein könnte.
m178 = Die strenge Regel ist an: Solange ein Feld garantiert sicher ist, triffst du in jedem Feld eine Mine, das eine sein könnte.
m179 = Kein Feld ist garantiert sicher, also ist jetzt jeder Ratezug sicher.
m180 = Nach der fairen Regel ist jetzt jedes Feld sicher, das sicher sein könnte, etwa { $a0 }.
m181 = Nach der strengen Regel trifft so ein Ratezug immer eine Mine.
m182 = Diese Stellung ist zu groß für eine Bewertung, also galt der Zug so, wie die Minen liegen.
m282 = Tagesbrett
m283 = Tagesbrett
m284 = Tagesbrett { $a0 }
m285 =
    { $a0 ->
        [easy] leicht
        [medium] mittel
       *[hard] schwer
    }
m286 = Tagesbrett { $a0 } ({ $a1 })
m287 =
    { $a0 ->
        [won] gewonnen in { $a1 }
        [late] nachträglich gewonnen, in { $a1 }
        [helped] mit Hilfe gewonnen, in { $a1 }
        [lost] verloren
        [unfinished] nicht beendet
       *[none] noch nicht gespielt
    }
m288 = Das heutige Brett (Stufe „{ $a0 }“): { $a1 }.
m289 = Alle bekommen dasselbe Brett, und es geht ohne Raten. Dein erster Versuch zählt.
m290 =
    { $a1 ->
        [one] Serie: { $a1 } Tag, Rekord: { $a0 }.
       *[other] Serie: { $a1 } Tage, Rekord: { $a0 }.
    }
m291 =
    { $a0 ->
        [none] Heutiges spielen
        [unfinished] Heutiges fortsetzen
       *[other] Heutiges ansehen
    }
m292 = Ergebnis kopieren
m293 = Das Ergebnis wurde an die Zwischenablage gesendet.
m294 = Surefoot: { $a0 }
m295 = { $a0 } Tage in Folge
m296 =
    { $a0 ->
        [late] Dieser Tag ist vorbei, ein Sieg gilt also als nachträglich.
        [early] Dieser Tag kommt erst noch, das hier ist also nur Übung.
       *[today] Es geht ohne Raten, und dein erster Versuch zählt.
    }
m297 = nachträglich
m298 = Ein Tag ab 1970 wird wie 2026-12-31 geschrieben, nicht wie { $a0 }.
m299 = Das Tagesbrett ist für alle gleich und lässt sich daher nicht mit einer Regel spielen, die Minen verschiebt.
m300 = Kalender
m301 =
    { $a0 ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $a1 }
m302 =
    { $a0 ->
        [0] Mo
        [1] Di
        [2] Mi
        [3] Do
        [4] Fr
        [5] Sa
       *[6] So
    }
m303 =
    { $a0 ->
        [won] { $a1 }
        [late] { $a1 }*
        [helped] Hilfe
        [lost] verl.
       *[unfinished] ...
    }
m304 = { $a0 }:{ $a1 }
m305 = { $a0 }: { $a1 }
m306 = Wähle einen Tag zum Spielen oder Ansehen. * heißt: nachträglich gewonnen.
m307 = Früher
m308 = Später
m309 =
    { $a1 ->
        [touch] Tippe auf das markierte Feld, um die Uhr zu starten.
        [mouse] Klicke auf das markierte Feld, um die Uhr zu starten.
        [typed] Öffne { $a0 }, um die Uhr zu starten.
       *[keys] Die Leertaste öffnet das markierte Feld und startet die Uhr.
    }
m310 = Duell
m311 = { $a0 }, Duell
m312 = Duell
m313 = Du
m314 =
    { $a0 ->
        [yes] Gegner
       *[no] dein Gegner
    }
m315 =
    { $a3 ->
        [yes]
            { $a0 ->
                [yes] Ein Duell! Mit Hilfe hat { $a1 } { $a2 } gebraucht. Sei schneller.
               *[no] Ein Duell! Hier hat { $a1 } { $a2 } gebraucht. Sei schneller.
            }
       *[no] Ein Duell! Dieses Brett hat { $a1 } nicht gelöst.
    }
m316 =
    { $a1 ->
        [ahead] { $a0 } voraus
        [behind] { $a0 } zurück
        [beyond] schon weiter
       *[level] gleichauf
    }
m317 = Du hast { $a2 } gelöst, { $a1 } { $a3 }: { $a0 }.
m318 =
    { $a2 ->
        [faster] Du warst { $a0 } schneller als { $a1 }.
        [slower] Du warst { $a0 } langsamer als { $a1 }.
        [tie] Du warst genauso schnell wie { $a1 }.
        [only_you] Du hast es gelöst, { $a1 } nicht.
        [only_they] Du hast es nicht gelöst, { $a1 } schon.
       *[neither] Du hast es nicht gelöst, { $a1 } auch nicht.
    }
m319 =
    { $a0 ->
        [you] Du hattest Hilfe.
        [they] Dein Gegner hatte Hilfe.
       *[both] Ihr hattet beide Hilfe.
    }
m320 =
    Dein Vorsprung im Lauf des Spiels. { $a0 ->
        [yes] Am meisten gutgemacht ({ $a1 }) hast du
       *[no] Am meisten eingebüßt ({ $a1 }) hast du
    } { $a2 ->
        [1] im ersten Drittel.
        [2] in der Mitte.
       *[3] im letzten Drittel.
    }
m321 =
    { $a0 ->
        [not_over] nur ein beendetes Spiel lässt sich als Duell senden
        [first_cell] das Spiel ging beim ersten Feld verloren, also gibt es nichts zu schlagen
        [too_long] das Spiel hat über eine Million Züge, zu viele für ein Duell
       *[no_rival] das Spiel war kein Duell, also gibt es kein Ergebnis zum Zurücksenden
    }
m322 = Vergleich
m323 = Die Spiele eines Duells werden verglichen, sobald es vorbei ist.
m324 =
    { $a0 ->
        [yes] Dein Replay
       *[no] Replay des Gegners
    }
m325 = Ergebnis senden
m326 = Zum Duell fordern
m327 =
    { $a0 ->
        [yes] Wer dir das Duell geschickt hat, öffnet das hier und sieht denselben Vergleich.
       *[no] Dein Gegner bekommt dieses Brett und spielt gegen dein Tempo. Der Link enthält die Minen, das Duell ist also Vertrauenssache.
    }
m328 = Scannen, um es in der Handy-App zu öffnen: { $a0 }
m329 = Dein Name (optional)
m330 = { $a0 }, No-Guess
m331 =
    { $a0 ->
        [easy] leicht
        [medium] mittel
       *[hard] schwer
    }
m332 = { $a0 }, No-Guess ({ $a1 })
m333 = { $a0 }, mit Hilfe
m334 = Replay: { $a0 }
m335 = Replay aus { $a1 }: { $a0 }
m336 = Klick öffnet, Rechtsklick flaggt. Oder nimm die Pfeile und diese Tasten.
m337 = { $a0 }. Klick öffnet, Rechtsklick flaggt.
m338 =
    { $a0 ->
        [yes] Tippen öffnet. Doppeltippen oder Halten flaggt.
       *[no] Tippen öffnet. Halten flaggt.
    }
m339 = Tippen flaggt jetzt. Wechsle zum Start auf „Öffnen“.
m340 = Neues Spiel: { $a0 }.
m341 = Das gilt ab dem nächsten Spiel.
m342 = Pausiert.
m343 =
    { $a0 ->
        [keys] Pausiert. Weiter mit P.
        [mouse] Pausiert. Klicke zum Weiterspielen aufs Brett.
       *[touch] Pausiert. Tippe zum Weiterspielen aufs Brett.
    }
m344 =
    { $a0 ->
        [keys] Pausiert, wo du aufgehört hast. Weiter mit P.
        [mouse] Pausiert, wo du aufgehört hast. Klicke zum Weiterspielen aufs Brett.
       *[touch] Pausiert, wo du aufgehört hast. Tippe zum Weiterspielen aufs Brett.
    }
m345 = Es geht weiter.
m346 = Die Uhr läuft nicht, also gibt es nichts zu pausieren.
m347 =
    { $a0 ->
        [yes] Ein No-Guess-Brett wird erzeugt und wartet dann pausiert...
       *[no] Ein No-Guess-Brett wird erzeugt...
    }
m348 = Dieses No-Guess-Brett hat die Stufe „{ $a0 }“.
m349 =
    { $a0 ->
        [one] { $a0 } Mine
       *[other] { $a0 } Minen
    }
m350 = { $a0 } Minen
m351 =
    { $a2 ->
        [no] { $a4 }x{ $a0 }-Brett mit { $a3 }
       *[yes] { $a4 }x{ $a0 }-Brett der Stufe „{ $a1 }“ mit { $a3 }
    }
m352 = Kein { $a0 } lässt sich von { $a1 } aus ohne Raten lösen.
m353 = Es wurde kein { $a0 } gefunden, das sich von { $a1 } aus ohne Raten lösen lässt.
m354 =
    { $a0 ->
        [one] Mit { $a0 } Mine
       *[other] Mit { $a0 } Minen
    }
m355 = Normales Brett
m356 = Flagge auf { $a0 } gesetzt.
m357 = Fragezeichen auf { $a0 } gesetzt.
m358 = Zeichen auf { $a0 } entfernt.
m359 = eine Mine
m360 = { CAPITAL($a0) } geöffnet: { $a1 }.
m361 = { $a0 } ist { $a1 }
m362 = { $a0 } Felder geöffnet: { $a1 }.
m363 = { $a1 } Felder geöffnet, in den Zeilen { $a4 } bis { $a0 } und den Spalten { $a2 } bis { $a3 }.
m364 = Letzter Zug zurückgenommen.
m365 =
    { $a0 ->
        [one] Alle sicheren Felder sind offen. Flagge die letzte Mine, um zu gewinnen.
       *[other] Alle sicheren Felder sind offen. Flagge die letzten { $a0 } Minen, um zu gewinnen.
    }
m366 = Das Spiel ist vorbei.
m367 = { CAPITAL($a0) } liegt außerhalb des Bretts.
m368 = Chords sind ausgeschaltet.
m369 = Rund um { $a0 } gibt es nichts mehr zu öffnen.
m370 =
    { $a1 ->
        [one] Die { $a2 } in { $a0 } berührt { $a1 } Flagge.
       *[other] Die { $a2 } in { $a0 } berührt { $a1 } Flaggen.
    }
m371 = { CAPITAL($a0) } ist nicht offen, und ein Chord geht nur auf einer Zahl.
m372 = { CAPITAL($a0) } hat eine Flagge: Entferne sie, um das Feld zu öffnen.
m373 = { CAPITAL($a0) } ist schon offen.
m374 = Ein Sieg lässt sich nicht zurücknehmen.
m375 = Es gibt nichts zurückzunehmen.
m376 = Denke nach...
m377 = Für diese Stellung gibt es keinen Tipp.
m378 = { $a0 }/{ $a1 }: { $a2 }
m379 =
    { $a0 ->
        [yes] Risiko eingeblendet.
       *[no] Risiko ausgeblendet.
    }
m380 = Die Risiken sind geschätzt: Die Stellung ist zu groß zum Auszählen.
m381 =
    { $a0 ->
        [yes] übrige Felder ~{ $a1 } %
       *[no] übrige Felder { $a1 } %
    }
m382 =
    { $a0 ->
        [yes] Röntgen an.
       *[no] Röntgen aus.
    }
m383 = Röntgen zeigt alle Minen, und das Spiel stellt keinen Rekord auf.
m384 = Minen zeigen
m385 = Röntgen zeigt die Minen, sobald das erste geöffnete Feld sie festlegt.
m386 = Der Bot denkt nach.
m387 = Der Bot hat angehalten.
m388 = Einen Beweis gibt es nach einer Niederlage. Hol dir bis dahin einen Tipp.
m389 = Ein Spiel lässt sich wiederholen, sobald es vorbei ist.
m390 = Das Replay gibt es, sobald das Spiel vorbei ist.
m391 = Du hast in { $a0 } gewonnen: deine neue Bestzeit!
m392 =
    { $a2 ->
       *[you] Du hast in { $a1 } gewonnen.
        [helped] Du hast mit dem Bot in { $a1 } gewonnen.
        [bot] Der Bot hat in { $a1 } gewonnen.
        [named] { $a0 } hat in { $a1 } gewonnen.
        [unnamed] Der Spieler hat in { $a1 } gewonnen.
    }
m393 =
    { $a1 ->
       *[you] Du hast verloren.
        [helped] Du hast verloren; der Bot hat mitgespielt.
        [bot] Der Bot hat verloren.
        [named] { $a0 } hat verloren.
        [unnamed] Der Spieler hat verloren.
    }
m394 =
    { $a2 ->
       *[you] Du hast nach { $a1 } aufgehört.
        [named] { $a0 } hat nach { $a1 } aufgehört.
        [unnamed] Der Spieler hat nach { $a1 } aufgehört.
    }
m395 = { $a1 } ({ $a0 })
m396 = Keine Mine hat dieses Spiel beendet, also gibt es nichts zu beweisen.
m397 = Noch einmal dasselbe Brett, direkt vor dem Fehler.
m398 = Noch einmal dasselbe Brett, ab der ersten Öffnung.
m399 = Als Nächstes: { $a0 } öffnen.
m400 = Als Nächstes: { $a0 } flaggen.
m401 = Als Nächstes: Chord auf { $a0 }.
m402 = Als Nächstes: ein Undo.
m403 = Der Bot spielt Spiele, keine Replays. Spiel dieses Brett nochmal, dann kann er übernehmen.
m404 = Dieses Replay ist jetzt in deinem Verlauf.
m405 = verdeckt
m406 = geflaggt
m407 = Fragezeichen
m408 = leer
m409 = Mine
m410 = explodierte Mine
m411 = falsche Flagge
m412 = Röntgen: { $a0 }
m413 =
    { $a0 ->
        [yes] zu Unrecht, da nachweislich sicher
       *[no] nachweislich sicher
    }
m414 = nachweislich eine Mine
m415 =
    { $a0 ->
        [yes] etwa { $a1 } % Minenrisiko
       *[no] { $a1 } % Minenrisiko
    }
m416 = als Mine angenommen
m417 = als sicher angenommen
m418 = Hinweis
m419 = Ratezug
m420 = gemeinsames Feld der Hinweise
m421 = Öffnen/Chord
m422 = Flagge
m423 = Neues Spiel
m424 = Pause
m425 = Weiter
m426 = Undo
m427 = Tipp
m428 = Risiko
m429 = Röntgen
m430 = Bot zusehen
m431 = Bot stoppen
m432 = Beweis
m433 = Nochmal
m434 = Replay
m435 = Zurück
m436 = Schließen
m437 = Abbrechen
m438 = Ende
m439 = Größer
m440 = Kleiner
m441 = Normale Größe
m442 = Warum?
m443 =
    { $a0 ->
        [yes] Der Zug
       *[no] Zug zeigen
    }
m444 = Spielen
m445 =
    { $a0 ->
        [yes] Weiter
       *[no] Weiter
    }
m446 =
    { $a0 ->
        [yes] Von vorn
       *[no] Von vorn
    }
m447 = Start
m448 = Zum Ratezug
m449 = Selbst spielen
m450 = Behalten
m451 = Neu hier?
m452 = Das üben
m453 = Hier gibt es keinen Fehler zum Üben.
m587 = Menü
m588 = Spiel
m589 = Regeln
m590 = Helfer
m591 = Ansicht
m592 = Hilfe
m593 = Mehr
m594 = Zufallsgröße, alle Minen flaggen
m595 = Eigenes...
m596 = Rekorde
m597 = Verlauf
m598 = Übergeben
m599 = Spiel öffnen...
m600 = Optionen
m601 = Anleitung
m602 = Info
m603 = Surefoot { $a0 }: Minesweeper, das seine Tipps beweist.
m604 = Es braucht kein Konto und sendet keine Daten. Deine Spiele bleiben auf diesem Gerät, bis du sie exportierst.
m605 = Es ist freie Software unter der MIT-Lizenz.
m606 = Eigenes Brett
m607 = Zeilen
m608 = Spalten
m609 = Minen
m610 = Seed (optional)
m611 = Spielen
m612 =
    { $a1 ->
        [one] { $a1 } Mine
       *[other] { $a1 } Minen
    } auf { $a0 ->
        [one] { $a0 } Feld
       *[other] { $a0 } Feldern
    }: { $a2 } %. Auch eine Wahrscheinlichkeit wie 20% geht.
m613 = Jedes Feld enthält mit dieser Wahrscheinlichkeit eine Mine, unabhängig von den anderen.
m614 =
    { $a1 ->
        [yes] Gib eine Zeilenzahl von 1 bis { $a0 } ein.
       *[no] Gib eine Spaltenzahl von 1 bis { $a0 } ein.
    }
m615 =
    { $a2 ->
        [rows] Die Zeilenzahl muss eine ganze Zahl von 1 bis { $a1 } sein, nicht { $a0 }.
       *[columns] Die Spaltenzahl muss eine ganze Zahl von 1 bis { $a1 } sein, nicht { $a0 }.
    }
m616 = „Minen“ muss eine Anzahl wie 10 sein oder eine Wahrscheinlichkeit von 0 bis unter 1 wie 0.1 oder 10%, nicht { $a0 }.
m617 = { $a0 } kann eine Anzahl oder eine Wahrscheinlichkeit sein: Schreibe eine Anzahl wie 1000, eine Wahrscheinlichkeit wie 0.1.
m618 =
    { $a4 ->
        [yes] Ein { $a3 }x{ $a0 }-Brett hat neben einem sicheren ersten Feld Platz für höchstens { $a2 } Minen, nicht für { $a1 }.
       *[no] Ein { $a3 }x{ $a0 }-Brett hat Platz für höchstens { $a2 } Minen, nicht für { $a1 }.
    }
m619 = Ein Seed muss eine ganze Zahl von 0 bis { $a1 } sein, nicht { $a0 }.
m620 = Jedes Feld dieses Bretts ist eine Mine, also ist es nicht spielbar.
m621 = Touch
m622 = Maus
m623 = Tasten
m624 = Aussehen
m625 = Übergabe
m626 = No-Guess-Bretter
m627 = No-Guess-Stufe
m628 =
    { $a0 ->
       *[any] Egal
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
    }
m629 = Erstes Feld
m630 =
    { $a0 ->
       *[opening] Öffnung
        [safe] Sicher
        [any] Egal
    }
m631 = Sieg durch
m632 =
    { $a0 ->
       *[usual] Normal
        [open] Öffnen
        [flag] Flaggen
    }
m633 = Chords
m634 = Chords bei Pocket
m635 = Fragezeichen
m636 = Chord per Linksklick auf Zahl
m637 = Doppeltippen flaggt
m638 = Doppeltippen in (ms)
m639 = Halten flaggt (ms)
m640 = Sprache (Language)...
m641 = Sprache
m642 = Wie das System
m643 = Die Übersetzungen stammen von einem Sprachmodell und wurden noch nicht von Muttersprachlern geprüft.
m644 = There is no font for the language { $a0 }, so this is English. Install fonts-noto-cjk, or your system's fonts for that language.
m645 = Design
m646 = System
m647 = Hell
m648 = Dunkel
m649 = Eigene Farbe für jede Zahl
m650 = Animationen
m651 = Adresse der Handy-App
m652 = Spiel öffnen
m653 =
    { $a0 ->
        [yes] Code, Link oder Datei
       *[no] Spielcode oder Link
    }
m654 =
    { $a0 ->
        [yes] Öffnen
       *[no] Code öffnen
    }
m655 = Datei öffnen...
m656 = Eine Datei kann einen Spielcode, ein Brett oder ein Replay aus Surefoot, Arbiter, Viennasweeper, Minesweeper Clone oder Metasweeper enthalten.
m657 = Gib zuerst einen Spielcode ein oder füge ihn ein.
m658 = Das ist ein Dateiname: Wähle dafür „Datei öffnen“.
m659 = Datei öffnen
m660 = Spiele importieren
m661 = Alle Spiele exportieren
m662 = Spielcode speichern
m663 =
    { $a0 ->
        [yes] Datei oder Ordner
       *[no] Datei
    }
m664 = Öffnen
m665 = Speichern
m666 = Import
m667 = Export
m668 =
    Öffne jedes Feld ohne Mine. Eine Zahl zählt die Minen ringsum. Setze auf jede Mine eine Flagge; der Zähler zeigt, wie viele übrig sind. { $a0 ->
        [touch] Hat eine Zahl ihre Flaggen, tippe auf sie, um den Rest ringsum zu öffnen: ein Chord.
        [mouse] Hat eine Zahl ihre Flaggen, klicke auf sie, um den Rest ringsum zu öffnen: ein Chord.
       *[keys] Hat eine Zahl ihre Flaggen, öffne sie noch einmal, um den Rest ringsum zu öffnen: ein Chord.
    }
m669 = Du steckst fest? Hol dir dreimal einen Tipp: wo, warum und welcher Zug. Ein Spiel mit Tipp, Risiko, Undo oder Röntgen stellt keinen Rekord auf. Bei Pocket musst du jede Mine flaggen, und Chords sind aus.
m670 =
    { $a0 ->
        [yes] Cmd
       *[no] Strg
    }
m671 = Tippen
m672 = Öffnen, auf einer Zahl Chord
m673 =
    { $a0 ->
        [yes] Doppeltippen, Halten
       *[no] Halten
    }
m674 = Schalter Öffnen / Flagge
m675 = Jedes Tippen flaggt
m676 = Ziehen, Spreizen
m677 = Verschieben, zoomen
m678 = Smiley antippen
m679 = Linksklick
m680 =
    { $a0 ->
        [yes] Rechtsklick, Ctrl+Klick
       *[no] Rechtsklick
    }
m681 = Beide, Mitte, { $a0 }+links
m682 = Chord
m683 = Klick auf Smiley
m684 = { $a0 }+Rad
m685 = Zoomen
m686 = Rad, Shift+Rad
m687 = Großes Brett scrollen
m688 = { $a0 }+Ziehen
m689 = Großes Brett verschieben
m690 = Pfeile, hjkl, WASD
m691 = Bewegen
m692 = Shift+Pfeil
m693 = Zum verdeckten Feld
m694 = Pos1, Ende
m695 = Zum Rand der Zeile
m696 = Bild auf, Bild ab
m697 = Zum Rand der Spalte
m698 = Zurück oder Menü
m699 = Größer, kleiner, normal
m700 = Zur Shell
m701 = Neu zeichnen
m702 = Die Knöpfe unter dem Brett
m703 = Die Menüleiste
m704 = Vollbild
m705 = { $a0 }+O
m706 = Einfügen
m707 = Spielcode öffnen oder Stellung analysieren
m708 =
    { $a1 ->
        [yes] Z{ $a0 }
       *[no] Z. { $a0 }
    }
m709 =
    { $a1 ->
        [yes] S{ $a0 }
       *[no] Sp. { $a0 }
    }
m710 =
    { $a0 ->
        [yes] ~
       *[no] { "" }
    }{ $a1 }{ $a2 ->
        [yes] { "" }
       *[no] %
    }
m711 = Öffnen
m712 = Flagge
m713 = Link teilen
m714 = Diese Adresse nutzt nur HTTP, daher lässt sich das Spiel von hier nicht zum Offline-Spielen installieren. Das braucht HTTPS oder localhost: `surefoot phone --export` schreibt eine Kopie zum Hosten.
m715 = Die Zwischenablage ist leer, oder der Browser sperrt sie für diese Seite. Öffne stattdessen ein Bild oder eine Datei.
m716 = Das Bild kann nicht gelesen werden: { $a0 }.
m717 = Ein Teil der App konnte nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal.
m718 = Surefoot wurde angehalten. Lade die Seite neu, um beim letzten Spielstand weiterzumachen.
m719 = Safari löscht deine Spiele nach 7 Tagen ohne Besuch. Sichern...
m720 = Spiele sichern
m721 = Safari löscht die Spiele und Rekorde einer Website, wenn du sie sieben Tage lang nicht besucht hast.
m722 = Jetzt sichern
m723 =
    { $a0 ->
        [yes] Um sie dauerhaft zu behalten, wähle „Ablage“ und dann „Zum Dock hinzufügen“. Diese App hat ihren eigenen Speicher, also importiere die Sicherung dort.
       *[no] Um sie dauerhaft zu behalten, tippe auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Diese App hat ihren eigenen Speicher, also importiere die Sicherung dort. Links öffnen sich nie in ihr: Füge sie unter „Spiel öffnen“ ein.
    }
m724 = Schon in Safari gespielt? Sicherung importieren...
m725 =
    { $a0 ->
        [yes] Links öffnen sich in Safari, nie in dieser App. Kopiere den Link und füge ihn oben ein.
       *[no] Diese App und Safari speichern ihre Spiele getrennt. Um Spiele hierher zu holen, exportiere sie in Safari und importiere diese Datei.
    }
m726 = { CAPITAL($a0) } öffnen
m727 = { CAPITAL($a0) } flaggen
m728 = lächelnd
m729 = zwinkernd
m730 = traurig
m731 = glücklich
m732 = Voriger Schritt
m733 = Nächster Schritt
m734 = Schritt { $a0 } von { $a1 }
m735 = Restliche Minen:
m736 = Sekunden:
m737 = Brett
m738 = Aktionen auf dem Brett
m739 = Ein Feld zu aktivieren öffnet oder flaggt es, je nach dem Schalter Öffnen / Flagge.
m740 = Nach oben scrollen
m741 = Nach unten scrollen
m742 = Nach links scrollen
m743 = Nach rechts scrollen
m744 = Was Tippen bewirkt
m745 = Brett wird erzeugt
m746 = Werte
m747 = Replay
m748 = QR-Code
m810 =
    { $a0 ->
        [pocket] Pocket
        [mini] Mini
        [beginner] Anfänger
        [intermediate] Fortgeschritten
       *[expert] Profi
    }
m811 =
    { $a2 }x{ $a0 }, { $a1 ->
        [one] { $a1 } Mine
       *[other] { $a1 } Minen
    }
m812 = { $a2 }x{ $a1 }, { $a0 } Minen
m813 = No-Guess
m814 =
    { $a0 ->
        [safe] Start sicher
       *[any] Start egal
    }
m815 =
    { $a0 ->
        [flag] Sieg durch Flaggen
       *[open] Sieg durch Öffnen
    }
m816 = mit Hilfe
m817 = per Pipe
m818 = andere Programme
m819 = Siege
m820 = { $a2 } von { $a0 } ({ $a1 })
m821 = Serie
m822 = { $a1 } aktuell, Rekord { $a0 }
m823 = Zeitschnitt
m824 = 3BV/s
m825 = Effizienz
m826 = Schnitt { $a1 }, max. { $a0 }
m827 = { $a0 } (mit Pause)
m828 = Zeiten von { $a2 } Siegen: von anfangs { $a0 } bis zuletzt { $a1 }.
m829 = Zeiten von { $a2 } Siegen, gemittelt: von anfangs { $a0 } bis zuletzt { $a1 }.
m865 = Skin
m866 =
    { $a0 ->
       *[surefoot] Surefoot
        [classic] Klassisch
        [contrast] Kontrast
    }
m867 = Auf Zeit...
m868 = Spiel auf Zeit
m869 = Leiste mit Werten zeigen
m870 = Fenster eng ans Brett anpassen
m871 = Ein enges Fenster hat keine Menüleiste: Drücke Esc oder klicke mit rechts auf den Smiley.
m872 = Mittelklick startet immer ein neues Spiel
m873 = Töne
m874 = Werte in der Leiste
m875 = Werte, die verdeckte Felder verraten würden, erscheinen erst am Spielende.
m876 = Tasten...
m877 = Buchstaben und Ziffern als Kürzel
m878 = Gib jeweils die gewünschte Taste ein. Leer heißt: keine.
m879 = Tasten zurücksetzen
m880 = Replay langsamer, schneller
m881 = Mitte, nach dem Spiel
m882 = Solange kein Cursor zu sehen ist, wirken die Tasten zum Öffnen und Flaggen unter dem Mauszeiger.
m883 = 8x8
m884 = 10 Minen, wie in Ranglisten
m885 = 3BV (optional)
m886 = Schreibe erst das kleinste, dann das größte 3BV, wie in 100-120.
m887 = Ein Brett in diesem 3BV-Bereich wird gesucht...
m888 = Kein Brett mit einem 3BV von { $a1 } bis { $a3 } gefunden: Bei { $a4 } Versuchen war das kleinste { $a2 } und das größte { $a0 }.
m889 = { $a0 }, 3BV { $a1 }-{ $a2 }
m890 = Du hast in { $a0 } gewonnen: deine Bestzeit ohne Flaggen!
m891 = Zeiten
m892 = Alle
m893 = Flaggenlos (NF)
m894 = Nach 3BV
m895 = Noch kein Sieg ohne Flaggen.
m896 = Sortieren, filtern
m897 = Sortierung
m898 = Neueste
m899 = Nächste
m900 = Vorige
m901 = Kein Spiel passt dazu.
m902 = Bewertung
m903 = Spieler
m904 = Langsamer
m905 = Schneller
m906 = Wiedergabe mit { $a0 }x.
m907 = Replay speichern...
m908 = Speichern
m909 = Replay speichern
m910 = Andere Minesweeper-Programme und Websites lesen beide. EVF ist kleiner und neuer, RAWVF ist reiner Text.
m911 = Ein Replay lässt sich speichern, sobald sein Spiel vorbei ist.
m912 = Als EVF...
m913 = Als RAWVF...
m914 = das gespeicherte Spiel ist beschädigt
m915 =
    { $a0 ->
        [code] der Spielcode stammt aus einer neueren Version von Surefoot
        [export] der Export stammt aus einer neueren Version von Surefoot
       *[game] das gespeicherte Spiel stammt aus einer neueren Version von Surefoot
    }
m916 = der Spielcode ist vertippt oder unvollständig
m917 = der Spielcode enthält „{ $a0 }“, das nicht zu seinem Alphabet gehört
m918 = das Spiel war ein schneller Neustart, daher wurden nur seine Werte gespeichert
m919 = in Spalte { $a0 } steht kein gültiges JSON
m920 = das ist kein von Surefoot exportiertes Spiel
m921 = Spiel { $a1 } der Sammlung: { $a0 }
m922 = Zeile { $a1 }: { $a0 }
m923 = { CAPITAL($a0) }.
m924 = { $a1 }: { $a0 }
m925 = dieses Spiel ist nicht im Verlauf
m926 = die gespeicherten Spiele stammen aus einer neueren Version und bleiben unverändert
m927 = der Speicher ist voll
m928 = der Browser verweigert das Speichern
m929 = der Speicher des Browsers antwortet nicht
m930 = Spiele werden nicht gespeichert: { $a0 }.
m931 = Die gespeicherten Spiele waren beschädigt. Sie wurden in der IndexedDB dieses Browsers als „{ $a0 }“ beiseitegelegt.
m932 = Ein gespeichertes Spiel war beschädigt. Es wurde in der IndexedDB dieses Browsers in „{ $a0 }“ beiseitegelegt.
m933 = Der Browser hat einen Schaden an seinem Speicher festgestellt und die Spiele gelöscht. Importiere eine Sicherung, falls du eine hast.
m934 =
    { $a0 ->
        [0] Daraus ließ sich kein Spiel lesen.
        [one] Daraus wurde { $a0 } Spiel gerettet.
       *[other] Daraus wurden { $a0 } Spiele gerettet.
    }
m935 =
    { $a0 ->
        [one] Mindestens { $a0 } Spiel war nicht lesbar.
       *[other] Mindestens { $a0 } Spiele waren nicht lesbar.
    }
m936 = Der Solver ist ausgefallen: { $a0 }.
m937 = ein Teil der App konnte nicht geladen werden
m938 = es gibt eine neue Version, also lade die Seite neu
m939 = die Datei ist leer
m940 =
    { $a0 ->
        [one] { $a0 } Spiel importiert
       *[other] { $a0 } Spiele importiert
    }
m941 = { $a0 } aktualisiert
m942 =
    { $a0 ->
        [one] { $a0 } war schon da
       *[other] { $a0 } waren schon da
    }
m943 =
    { $a0 ->
        [one] { $a0 } Datei übersprungen
       *[other] { $a0 } Dateien übersprungen
    }
m944 = { $a0 }; { $a1 }
m945 = { $a1 }: { $a0 }.
m946 =
    { $a0 ->
        [one] { $a0 } weitere Datei ist hier nicht genannt.
       *[other] { $a0 } weitere Dateien sind hier nicht genannt.
    }
m947 = Nichts wurde importiert: { $a0 }.
m948 = keine Datei enthält ein Spiel
m949 =
    { $a1 ->
        [one] { $a1 } Spiel in { $a0 } gespeichert.
       *[other] { $a1 } Spiele in { $a0 } gespeichert.
    }
m950 =
    { $a0 ->
        [one] Der Export enthält die Minen eines unbeendeten Spiels. Es kann noch gewonnen werden, aber keinen Rekord mehr aufstellen.
       *[other] Der Export enthält die Minen von { $a0 } unbeendeten Spielen. Sie können noch gewonnen werden, aber keinen Rekord mehr aufstellen.
    }
m951 = Nichts wurde exportiert: { $a0 }.
m952 = Der Code wurde in { $a0 } gespeichert.
m953 = Das Replay wurde in { $a0 } gespeichert.
m954 = Der Code wurde nicht kopiert: Wähle ihn aus und kopiere ihn von Hand.
m955 = Dieses Spiel lässt sich nicht öffnen: { $a0 }.
m956 = Die gespeicherten Spiele können nicht gelesen werden: { $a0 }.
m957 = { $a0 } enthält Kursfortschritt, der in der Datenbank fehlt
m958 = Auch der Kursfortschritt wurde zusammengeführt.
