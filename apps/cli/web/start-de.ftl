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
m299 = Kalender
m300 =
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
m301 =
    { $a0 ->
        [0] Mo
        [1] Di
        [2] Mi
        [3] Do
        [4] Fr
        [5] Sa
       *[6] So
    }
m302 =
    { $a0 ->
        [won] { $a1 }
        [late] { $a1 }*
        [helped] Hilfe
        [lost] verl.
       *[unfinished] ...
    }
m303 = { $a0 }:{ $a1 }
m304 = { $a0 }: { $a1 }
m305 = Wähle einen Tag zum Spielen oder Ansehen. * heißt: nachträglich gewonnen.
m306 = Früher
m307 = Später
m308 =
    { $a1 ->
        [touch] Tippe auf das markierte Feld, um die Uhr zu starten.
        [mouse] Klicke auf das markierte Feld, um die Uhr zu starten.
        [typed] Öffne { $a0 }, um die Uhr zu starten.
       *[keys] Die Leertaste öffnet das markierte Feld und startet die Uhr.
    }
m309 = Duell
m310 = { $a0 }, Duell
m311 = Duell
m312 = Du
m313 =
    { $a0 ->
        [yes] Gegner
       *[no] dein Gegner
    }
m314 =
    { $a3 ->
        [yes]
            { $a0 ->
                [yes] Ein Duell! Mit Hilfe hat { $a1 } { $a2 } gebraucht. Sei schneller.
               *[no] Ein Duell! Hier hat { $a1 } { $a2 } gebraucht. Sei schneller.
            }
       *[no] Ein Duell! Dieses Brett hat { $a1 } nicht gelöst.
    }
m315 =
    { $a1 ->
        [ahead] { $a0 } voraus
        [behind] { $a0 } zurück
        [beyond] schon weiter
       *[level] gleichauf
    }
m316 = Du hast { $a2 } gelöst, { $a1 } { $a3 }: { $a0 }.
m317 =
    { $a2 ->
        [faster] Du warst { $a0 } schneller als { $a1 }.
        [slower] Du warst { $a0 } langsamer als { $a1 }.
        [tie] Du warst genauso schnell wie { $a1 }.
        [only_you] Du hast es gelöst, { $a1 } nicht.
        [only_they] Du hast es nicht gelöst, { $a1 } schon.
       *[neither] Du hast es nicht gelöst, { $a1 } auch nicht.
    }
m318 =
    { $a0 ->
        [you] Du hattest Hilfe.
        [they] Dein Gegner hatte Hilfe.
       *[both] Ihr hattet beide Hilfe.
    }
m319 =
    Dein Vorsprung im Lauf des Spiels. { $a0 ->
        [yes] Am meisten gutgemacht ({ $a1 }) hast du
       *[no] Am meisten eingebüßt ({ $a1 }) hast du
    } { $a2 ->
        [1] im ersten Drittel.
        [2] in der Mitte.
       *[3] im letzten Drittel.
    }
m320 =
    { $a0 ->
        [not_over] nur ein beendetes Spiel lässt sich als Duell senden
        [first_cell] das Spiel ging beim ersten Feld verloren, also gibt es nichts zu schlagen
        [too_long] das Spiel hat über eine Million Züge, zu viele für ein Duell
       *[no_rival] das Spiel war kein Duell, also gibt es kein Ergebnis zum Zurücksenden
    }
m321 = Vergleich
m322 = Die Spiele eines Duells werden verglichen, sobald es vorbei ist.
m323 =
    { $a0 ->
        [yes] Dein Replay
       *[no] Replay des Gegners
    }
m324 = Ergebnis senden
m325 = Zum Duell fordern
m326 =
    { $a0 ->
        [yes] Wer dir das Duell geschickt hat, öffnet das hier und sieht denselben Vergleich.
       *[no] Dein Gegner bekommt dieses Brett und spielt gegen dein Tempo. Der Link enthält die Minen, das Duell ist also Vertrauenssache.
    }
m327 = Scannen, um es in der Handy-App zu öffnen: { $a0 }
m328 = Dein Name (optional)
m329 = { $a0 }, No-Guess
m330 =
    { $a0 ->
        [easy] leicht
        [medium] mittel
       *[hard] schwer
    }
m331 = { $a0 }, No-Guess ({ $a1 })
m332 = { $a0 }, mit Hilfe
m333 = Replay: { $a0 }
m334 = Replay aus { $a1 }: { $a0 }
m335 = Klick öffnet, Rechtsklick flaggt. Oder nimm die Pfeile und diese Tasten.
m336 = { $a0 }. Klick öffnet, Rechtsklick flaggt.
m337 =
    { $a0 ->
        [yes] Tippen öffnet. Doppeltippen oder Halten flaggt.
       *[no] Tippen öffnet. Halten flaggt.
    }
m338 = Tippen flaggt jetzt. Wechsle zum Start auf „Öffnen“.
m339 = Neues Spiel: { $a0 }.
m340 = Das gilt ab dem nächsten Spiel.
m341 = Pausiert.
m342 =
    { $a0 ->
        [keys] Pausiert. Weiter mit P.
        [mouse] Pausiert. Klicke zum Weiterspielen aufs Brett.
       *[touch] Pausiert. Tippe zum Weiterspielen aufs Brett.
    }
m343 =
    { $a0 ->
        [keys] Pausiert, wo du aufgehört hast. Weiter mit P.
        [mouse] Pausiert, wo du aufgehört hast. Klicke zum Weiterspielen aufs Brett.
       *[touch] Pausiert, wo du aufgehört hast. Tippe zum Weiterspielen aufs Brett.
    }
m344 = Es geht weiter.
m345 = Die Uhr läuft nicht, also gibt es nichts zu pausieren.
m346 =
    { $a0 ->
        [yes] Ein No-Guess-Brett wird erzeugt und wartet dann pausiert...
       *[no] Ein No-Guess-Brett wird erzeugt...
    }
m347 = Dieses No-Guess-Brett hat die Stufe „{ $a0 }“.
m348 =
    { $a0 ->
        [one] { $a0 } Mine
       *[other] { $a0 } Minen
    }
m349 = { $a0 } Minen
m350 =
    { $a2 ->
        [no] { $a4 }x{ $a0 }-Brett mit { $a3 }
       *[yes] { $a4 }x{ $a0 }-Brett der Stufe „{ $a1 }“ mit { $a3 }
    }
m351 = Kein { $a0 } lässt sich von { $a1 } aus ohne Raten lösen.
m352 = Es wurde kein { $a0 } gefunden, das sich von { $a1 } aus ohne Raten lösen lässt.
m353 =
    { $a0 ->
        [one] Mit { $a0 } Mine
       *[other] Mit { $a0 } Minen
    }
m354 = Normales Brett
m355 = Flagge auf { $a0 } gesetzt.
m356 = Fragezeichen auf { $a0 } gesetzt.
m357 = Zeichen auf { $a0 } entfernt.
m358 = eine Mine
m359 = { CAPITAL($a0) } geöffnet: { $a1 }.
m360 = { $a0 } ist { $a1 }
m361 = { $a0 } Felder geöffnet: { $a1 }.
m362 = { $a1 } Felder geöffnet, in den Zeilen { $a4 } bis { $a0 } und den Spalten { $a2 } bis { $a3 }.
m363 = Letzter Zug zurückgenommen.
m364 =
    { $a0 ->
        [one] Alle sicheren Felder sind offen. Flagge die letzte Mine, um zu gewinnen.
       *[other] Alle sicheren Felder sind offen. Flagge die letzten { $a0 } Minen, um zu gewinnen.
    }
m365 = Das Spiel ist vorbei.
m366 = { CAPITAL($a0) } liegt außerhalb des Bretts.
m367 = Chords sind ausgeschaltet.
m368 = Rund um { $a0 } gibt es nichts mehr zu öffnen.
m369 =
    { $a1 ->
        [one] Die { $a2 } in { $a0 } berührt { $a1 } Flagge.
       *[other] Die { $a2 } in { $a0 } berührt { $a1 } Flaggen.
    }
m370 = { CAPITAL($a0) } ist nicht offen, und ein Chord geht nur auf einer Zahl.
m371 = { CAPITAL($a0) } hat eine Flagge: Entferne sie, um das Feld zu öffnen.
m372 = { CAPITAL($a0) } ist schon offen.
m373 = Ein Sieg lässt sich nicht zurücknehmen.
m374 = Es gibt nichts zurückzunehmen.
m375 = Denke nach...
m376 = Für diese Stellung gibt es keinen Tipp.
m377 = { $a0 }/{ $a1 }: { $a2 }
m378 =
    { $a0 ->
        [yes] Risiko eingeblendet.
       *[no] Risiko ausgeblendet.
    }
m379 = Die Risiken sind geschätzt: Die Stellung ist zu groß zum Auszählen.
m380 =
    { $a0 ->
        [yes] übrige Felder ~{ $a1 } %
       *[no] übrige Felder { $a1 } %
    }
m381 =
    { $a0 ->
        [yes] Röntgen an.
       *[no] Röntgen aus.
    }
m382 = Röntgen zeigt alle Minen, und das Spiel stellt keinen Rekord auf.
m383 = Minen zeigen
m384 = Röntgen zeigt die Minen, sobald das erste geöffnete Feld sie festlegt.
m385 = Der Bot denkt nach.
m386 = Der Bot hat angehalten.
m387 = Einen Beweis gibt es nach einer Niederlage. Hol dir bis dahin einen Tipp.
m388 = Ein Spiel lässt sich wiederholen, sobald es vorbei ist.
m389 = Das Replay gibt es, sobald das Spiel vorbei ist.
m390 = Du hast in { $a0 } gewonnen: deine neue Bestzeit!
m391 =
    { $a2 ->
       *[you] Du hast in { $a1 } gewonnen.
        [helped] Du hast mit dem Bot in { $a1 } gewonnen.
        [bot] Der Bot hat in { $a1 } gewonnen.
        [named] { $a0 } hat in { $a1 } gewonnen.
        [unnamed] Der Spieler hat in { $a1 } gewonnen.
    }
m392 =
    { $a1 ->
       *[you] Du hast verloren.
        [helped] Du hast verloren; der Bot hat mitgespielt.
        [bot] Der Bot hat verloren.
        [named] { $a0 } hat verloren.
        [unnamed] Der Spieler hat verloren.
    }
m393 =
    { $a2 ->
       *[you] Du hast nach { $a1 } aufgehört.
        [named] { $a0 } hat nach { $a1 } aufgehört.
        [unnamed] Der Spieler hat nach { $a1 } aufgehört.
    }
m394 = { $a1 } ({ $a0 })
m395 = Keine Mine hat dieses Spiel beendet, also gibt es nichts zu beweisen.
m396 = Noch einmal dasselbe Brett, direkt vor dem Fehler.
m397 = Noch einmal dasselbe Brett, ab der ersten Öffnung.
m398 = Als Nächstes: { $a0 } öffnen.
m399 = Als Nächstes: { $a0 } flaggen.
m400 = Als Nächstes: Chord auf { $a0 }.
m401 = Als Nächstes: ein Undo.
m402 = Der Bot spielt Spiele, keine Replays. Spiel dieses Brett nochmal, dann kann er übernehmen.
m403 = Dieses Replay ist jetzt in deinem Verlauf.
m404 = verdeckt
m405 = geflaggt
m406 = Fragezeichen
m407 = leer
m408 = Mine
m409 = explodierte Mine
m410 = falsche Flagge
m411 = Röntgen: { $a0 }
m412 =
    { $a0 ->
        [yes] zu Unrecht, da nachweislich sicher
       *[no] nachweislich sicher
    }
m413 = nachweislich eine Mine
m414 =
    { $a0 ->
        [yes] etwa { $a1 } % Minenrisiko
       *[no] { $a1 } % Minenrisiko
    }
m415 = als Mine angenommen
m416 = als sicher angenommen
m417 = Hinweis
m418 = Ratezug
m419 = gemeinsames Feld der Hinweise
m420 = Öffnen/Chord
m421 = Flagge
m422 = Neues Spiel
m423 = Pause
m424 = Weiter
m425 = Undo
m426 = Tipp
m427 = Risiko
m428 = Röntgen
m429 = Bot zusehen
m430 = Bot stoppen
m431 = Beweis
m432 = Nochmal
m433 = Replay
m434 = Zurück
m435 = Schließen
m436 = Abbrechen
m437 = Ende
m438 = Größer
m439 = Kleiner
m440 = Normale Größe
m441 = Warum?
m442 =
    { $a0 ->
        [yes] Der Zug
       *[no] Zug zeigen
    }
m443 = Spielen
m444 =
    { $a0 ->
        [yes] Weiter
       *[no] Weiter
    }
m445 =
    { $a0 ->
        [yes] Von vorn
       *[no] Von vorn
    }
m446 = Start
m447 = Zum Ratezug
m448 = Selbst spielen
m449 = Behalten
m450 = Neu hier?
m451 = Das üben
m452 = Hier gibt es keinen Fehler zum Üben.
m586 = Menü
m587 = Spiel
m588 = Regeln
m589 = Helfer
m590 = Ansicht
m591 = Hilfe
m592 = Mehr
m593 = Zufallsgröße, alle Minen flaggen
m594 = Eigenes...
m595 = Rekorde
m596 = Verlauf
m597 = Übergeben
m598 = Spiel öffnen...
m599 = Optionen
m600 = Anleitung
m601 = Info
m602 = Surefoot { $a0 }: Minesweeper, das seine Tipps beweist.
m603 = Es braucht kein Konto und sendet keine Daten. Deine Spiele bleiben auf diesem Gerät, bis du sie exportierst.
m604 = Es ist freie Software unter der MIT-Lizenz.
m605 = Eigenes Brett
m606 = Zeilen
m607 = Spalten
m608 = Minen
m609 = Seed (optional)
m610 = Spielen
m611 =
    { $a1 ->
        [one] { $a1 } Mine
       *[other] { $a1 } Minen
    } auf { $a0 ->
        [one] { $a0 } Feld
       *[other] { $a0 } Feldern
    }: { $a2 } %. Auch eine Wahrscheinlichkeit wie 20% geht.
m612 = Jedes Feld enthält mit dieser Wahrscheinlichkeit eine Mine, unabhängig von den anderen.
m613 =
    { $a1 ->
        [yes] Gib eine Zeilenzahl von 1 bis { $a0 } ein.
       *[no] Gib eine Spaltenzahl von 1 bis { $a0 } ein.
    }
m614 =
    { $a2 ->
        [rows] Die Zeilenzahl muss eine ganze Zahl von 1 bis { $a1 } sein, nicht { $a0 }.
       *[columns] Die Spaltenzahl muss eine ganze Zahl von 1 bis { $a1 } sein, nicht { $a0 }.
    }
m615 = „Minen“ muss eine Anzahl wie 10 sein oder eine Wahrscheinlichkeit von 0 bis unter 1 wie 0.1 oder 10%, nicht { $a0 }.
m616 = { $a0 } kann eine Anzahl oder eine Wahrscheinlichkeit sein: Schreibe eine Anzahl wie 1000, eine Wahrscheinlichkeit wie 0.1.
m617 =
    { $a4 ->
        [yes] Ein { $a3 }x{ $a0 }-Brett hat neben einem sicheren ersten Feld Platz für höchstens { $a2 } Minen, nicht für { $a1 }.
       *[no] Ein { $a3 }x{ $a0 }-Brett hat Platz für höchstens { $a2 } Minen, nicht für { $a1 }.
    }
m618 = Ein Seed muss eine ganze Zahl von 0 bis { $a1 } sein, nicht { $a0 }.
m619 = Jedes Feld dieses Bretts ist eine Mine, also ist es nicht spielbar.
m620 = Touch
m621 = Maus
m622 = Tasten
m623 = Aussehen
m624 = Übergabe
m625 = No-Guess-Bretter
m626 = No-Guess-Stufe
m627 =
    { $a0 ->
       *[any] Egal
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
    }
m628 = Erstes Feld
m629 =
    { $a0 ->
       *[opening] Öffnung
        [safe] Sicher
        [any] Egal
    }
m630 = Sieg durch
m631 =
    { $a0 ->
       *[usual] Normal
        [open] Öffnen
        [flag] Flaggen
    }
m632 = Chords
m633 = Chords bei Pocket
m634 = Fragezeichen
m635 = Chord per Linksklick auf Zahl
m636 = Doppeltippen flaggt
m637 = Doppeltippen in (ms)
m638 = Halten flaggt (ms)
m639 = Sprache (Language)...
m640 = Sprache
m641 = Wie das System
m642 = Die Übersetzungen stammen von einem Sprachmodell und wurden noch nicht von Muttersprachlern geprüft.
m643 = There is no font for the language { $a0 }, so this is English. Install fonts-noto-cjk, or your system's fonts for that language.
m644 = Design
m645 = System
m646 = Hell
m647 = Dunkel
m648 = Eigene Farbe für jede Zahl
m649 = Animationen
m650 = Adresse der Handy-App
m651 = Spiel öffnen
m652 =
    { $a0 ->
        [yes] Code, Link oder Datei
       *[no] Spielcode oder Link
    }
m653 =
    { $a0 ->
        [yes] Öffnen
       *[no] Code öffnen
    }
m654 = Datei öffnen...
m655 = Eine Datei kann einen Spielcode, ein Brett oder ein Replay aus Surefoot, Arbiter, Viennasweeper, Minesweeper Clone oder Metasweeper enthalten.
m656 = Gib zuerst einen Spielcode ein oder füge ihn ein.
m657 = Das ist ein Dateiname: Wähle dafür „Datei öffnen“.
m658 = Datei öffnen
m659 = Spiele importieren
m660 = Alle Spiele exportieren
m661 = Spielcode speichern
m662 =
    { $a0 ->
        [yes] Datei oder Ordner
       *[no] Datei
    }
m663 = Öffnen
m664 = Speichern
m665 = Import
m666 = Export
m667 =
    Öffne jedes Feld ohne Mine. Eine Zahl zählt die Minen ringsum. Setze auf jede Mine eine Flagge; der Zähler zeigt, wie viele übrig sind. { $a0 ->
        [touch] Hat eine Zahl ihre Flaggen, tippe auf sie, um den Rest ringsum zu öffnen: ein Chord.
        [mouse] Hat eine Zahl ihre Flaggen, klicke auf sie, um den Rest ringsum zu öffnen: ein Chord.
       *[keys] Hat eine Zahl ihre Flaggen, öffne sie noch einmal, um den Rest ringsum zu öffnen: ein Chord.
    }
m668 = Du steckst fest? Hol dir dreimal einen Tipp: wo, warum und welcher Zug. Ein Spiel mit Tipp, Risiko, Undo oder Röntgen stellt keinen Rekord auf. Bei Pocket musst du jede Mine flaggen, und Chords sind aus.
m669 =
    { $a0 ->
        [yes] Cmd
       *[no] Strg
    }
m670 = Tippen
m671 = Öffnen, auf einer Zahl Chord
m672 =
    { $a0 ->
        [yes] Doppeltippen, Halten
       *[no] Halten
    }
m673 = Schalter Öffnen / Flagge
m674 = Jedes Tippen flaggt
m675 = Ziehen, Spreizen
m676 = Verschieben, zoomen
m677 = Smiley antippen
m678 = Linksklick
m679 =
    { $a0 ->
        [yes] Rechtsklick, Ctrl+Klick
       *[no] Rechtsklick
    }
m680 = Beide, Mitte, { $a0 }+links
m681 = Chord
m682 = Klick auf Smiley
m683 = { $a0 }+Rad
m684 = Zoomen
m685 = Rad, Shift+Rad
m686 = Großes Brett scrollen
m687 = { $a0 }+Ziehen
m688 = Großes Brett verschieben
m689 = Pfeile, hjkl, WASD
m690 = Bewegen
m691 = Shift+Pfeil
m692 = Zum verdeckten Feld
m693 = Pos1, Ende
m694 = Zum Rand der Zeile
m695 = Bild auf, Bild ab
m696 = Zum Rand der Spalte
m697 = Zurück oder Menü
m698 = Größer, kleiner, normal
m699 = Zur Shell
m700 = Neu zeichnen
m701 = Die Knöpfe unter dem Brett
m702 = Die Menüleiste
m703 = Vollbild
m704 = { $a0 }+O
m705 = Einfügen
m706 = Spielcode öffnen oder Stellung analysieren
m707 =
    { $a1 ->
        [yes] Z{ $a0 }
       *[no] Z. { $a0 }
    }
m708 =
    { $a1 ->
        [yes] S{ $a0 }
       *[no] Sp. { $a0 }
    }
m709 =
    { $a0 ->
        [yes] ~
       *[no] { "" }
    }{ $a1 }{ $a2 ->
        [yes] { "" }
       *[no] %
    }
m710 = Öffnen
m711 = Flagge
m712 = Link teilen
m713 = Diese Adresse nutzt nur HTTP, daher lässt sich das Spiel von hier nicht zum Offline-Spielen installieren. Das braucht HTTPS oder localhost: `surefoot phone --export` schreibt eine Kopie zum Hosten.
m714 = Die Zwischenablage ist leer, oder der Browser sperrt sie für diese Seite. Öffne stattdessen ein Bild oder eine Datei.
m715 = Das Bild kann nicht gelesen werden: { $a0 }.
m716 = Ein Teil der App konnte nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal.
m717 = Surefoot wurde angehalten. Lade die Seite neu, um beim letzten Spielstand weiterzumachen.
m718 = Safari löscht deine Spiele nach 7 Tagen ohne Besuch. Sichern...
m719 = Spiele sichern
m720 = Safari löscht die Spiele und Rekorde einer Website, wenn du sie sieben Tage lang nicht besucht hast.
m721 = Jetzt sichern
m722 =
    { $a0 ->
        [yes] Um sie dauerhaft zu behalten, wähle „Ablage“ und dann „Zum Dock hinzufügen“. Diese App hat ihren eigenen Speicher, also importiere die Sicherung dort.
       *[no] Um sie dauerhaft zu behalten, tippe auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Diese App hat ihren eigenen Speicher, also importiere die Sicherung dort. Links öffnen sich nie in ihr: Füge sie unter „Spiel öffnen“ ein.
    }
m723 = Schon in Safari gespielt? Sicherung importieren...
m724 =
    { $a0 ->
        [yes] Links öffnen sich in Safari, nie in dieser App. Kopiere den Link und füge ihn oben ein.
       *[no] Diese App und Safari speichern ihre Spiele getrennt. Um Spiele hierher zu holen, exportiere sie in Safari und importiere diese Datei.
    }
m725 = { CAPITAL($a0) } öffnen
m726 = { CAPITAL($a0) } flaggen
m727 = lächelnd
m728 = zwinkernd
m729 = traurig
m730 = glücklich
m731 = Voriger Schritt
m732 = Nächster Schritt
m733 = Schritt { $a0 } von { $a1 }
m734 = Restliche Minen:
m735 = Sekunden:
m736 = Brett
m737 = Aktionen auf dem Brett
m738 = Ein Feld zu aktivieren öffnet oder flaggt es, je nach dem Schalter Öffnen / Flagge.
m739 = Nach oben scrollen
m740 = Nach unten scrollen
m741 = Nach links scrollen
m742 = Nach rechts scrollen
m743 = Was Tippen bewirkt
m744 = Brett wird erzeugt
m745 = Werte
m746 = Replay
m747 = QR-Code
m809 =
    { $a0 ->
        [pocket] Pocket
        [mini] Mini
        [beginner] Anfänger
        [intermediate] Fortgeschritten
       *[expert] Profi
    }
m810 =
    { $a2 }x{ $a0 }, { $a1 ->
        [one] { $a1 } Mine
       *[other] { $a1 } Minen
    }
m811 = { $a2 }x{ $a1 }, { $a0 } Minen
m812 = No-Guess
m813 =
    { $a0 ->
        [safe] Start sicher
       *[any] Start egal
    }
m814 =
    { $a0 ->
        [flag] Sieg durch Flaggen
       *[open] Sieg durch Öffnen
    }
m815 = mit Hilfe
m816 = per Pipe
m817 = andere Programme
m818 = Siege
m819 = { $a2 } von { $a0 } ({ $a1 })
m820 = Serie
m821 = { $a1 } aktuell, Rekord { $a0 }
m822 = Zeitschnitt
m823 = 3BV/s
m824 = Effizienz
m825 = Schnitt { $a1 }, max. { $a0 }
m826 = { $a0 } (mit Pause)
m827 = Zeiten von { $a2 } Siegen: von anfangs { $a0 } bis zuletzt { $a1 }.
m828 = Zeiten von { $a2 } Siegen, gemittelt: von anfangs { $a0 } bis zuletzt { $a1 }.
m864 = Skin
m865 =
    { $a0 ->
       *[surefoot] Surefoot
        [classic] Klassisch
        [contrast] Kontrast
    }
m866 = Auf Zeit...
m867 = Spiel auf Zeit
m868 = Leiste mit Werten zeigen
m869 = Fenster eng ans Brett anpassen
m870 = Ein enges Fenster hat keine Menüleiste: Drücke Esc oder klicke mit rechts auf den Smiley.
m871 = Mittelklick startet immer ein neues Spiel
m872 = Töne
m873 = Werte in der Leiste
m874 = Werte, die verdeckte Felder verraten würden, erscheinen erst am Spielende.
m875 = Tasten...
m876 = Buchstaben und Ziffern als Kürzel
m877 = Gib jeweils die gewünschte Taste ein. Leer heißt: keine.
m878 = Tasten zurücksetzen
m879 = Replay langsamer, schneller
m880 = Mitte, nach dem Spiel
m881 = Solange kein Cursor zu sehen ist, wirken die Tasten zum Öffnen und Flaggen unter dem Mauszeiger.
m882 = 8x8
m883 = 10 Minen, wie in Ranglisten
m884 = 3BV (optional)
m885 = Schreibe erst das kleinste, dann das größte 3BV, wie in 100-120.
m886 = Ein Brett in diesem 3BV-Bereich wird gesucht...
m887 = Kein Brett mit einem 3BV von { $a1 } bis { $a3 } gefunden: Bei { $a4 } Versuchen war das kleinste { $a2 } und das größte { $a0 }.
m888 = { $a0 }, 3BV { $a1 }-{ $a2 }
m889 = Du hast in { $a0 } gewonnen: deine Bestzeit ohne Flaggen!
m890 = Zeiten
m891 = Alle
m892 = Flaggenlos (NF)
m893 = Nach 3BV
m894 = Noch kein Sieg ohne Flaggen.
m895 = Sortieren, filtern
m896 = Sortierung
m897 = Neueste
m898 = Nächste
m899 = Vorige
m900 = Kein Spiel passt dazu.
m901 = Bewertung
m902 = Spieler
m903 = Langsamer
m904 = Schneller
m905 = Wiedergabe mit { $a0 }x.
m906 = Replay speichern...
m907 = Speichern
m908 = Replay speichern
m909 = Andere Minesweeper-Programme und Websites lesen beide. EVF ist kleiner und neuer, RAWVF ist reiner Text.
m910 = Ein Replay lässt sich speichern, sobald sein Spiel vorbei ist.
m911 = Als EVF...
m912 = Als RAWVF...
m913 = das gespeicherte Spiel ist beschädigt
m914 =
    { $a0 ->
        [code] der Spielcode stammt aus einer neueren Version von Surefoot
        [export] der Export stammt aus einer neueren Version von Surefoot
       *[game] das gespeicherte Spiel stammt aus einer neueren Version von Surefoot
    }
m915 = der Spielcode ist vertippt oder unvollständig
m916 = der Spielcode enthält „{ $a0 }“, das nicht zu seinem Alphabet gehört
m917 = das Spiel war ein schneller Neustart, daher wurden nur seine Werte gespeichert
m918 = in Spalte { $a0 } steht kein gültiges JSON
m919 = das ist kein von Surefoot exportiertes Spiel
m920 = Spiel { $a1 } der Sammlung: { $a0 }
m921 = Zeile { $a1 }: { $a0 }
m922 = { CAPITAL($a0) }.
m923 = { $a1 }: { $a0 }
m924 = dieses Spiel ist nicht im Verlauf
m925 = die gespeicherten Spiele stammen aus einer neueren Version und bleiben unverändert
m926 = der Speicher ist voll
m927 = der Browser verweigert das Speichern
m928 = der Speicher des Browsers antwortet nicht
m929 = Spiele werden nicht gespeichert: { $a0 }.
m930 = Die gespeicherten Spiele waren beschädigt. Sie wurden in der IndexedDB dieses Browsers als „{ $a0 }“ beiseitegelegt.
m931 = Ein gespeichertes Spiel war beschädigt. Es wurde in der IndexedDB dieses Browsers in „{ $a0 }“ beiseitegelegt.
m932 = Der Browser hat einen Schaden an seinem Speicher festgestellt und die Spiele gelöscht. Importiere eine Sicherung, falls du eine hast.
m933 =
    { $a0 ->
        [0] Daraus ließ sich kein Spiel lesen.
        [one] Daraus wurde { $a0 } Spiel gerettet.
       *[other] Daraus wurden { $a0 } Spiele gerettet.
    }
m934 =
    { $a0 ->
        [one] Mindestens { $a0 } Spiel war nicht lesbar.
       *[other] Mindestens { $a0 } Spiele waren nicht lesbar.
    }
m935 = Der Solver ist ausgefallen: { $a0 }.
m936 = ein Teil der App konnte nicht geladen werden
m937 = es gibt eine neue Version, also lade die Seite neu
m938 = die Datei ist leer
m939 =
    { $a0 ->
        [one] { $a0 } Spiel importiert
       *[other] { $a0 } Spiele importiert
    }
m940 = { $a0 } aktualisiert
m941 =
    { $a0 ->
        [one] { $a0 } war schon da
       *[other] { $a0 } waren schon da
    }
m942 =
    { $a0 ->
        [one] { $a0 } Datei übersprungen
       *[other] { $a0 } Dateien übersprungen
    }
m943 = { $a0 }; { $a1 }
m944 = { $a1 }: { $a0 }.
m945 =
    { $a0 ->
        [one] { $a0 } weitere Datei ist hier nicht genannt.
       *[other] { $a0 } weitere Dateien sind hier nicht genannt.
    }
m946 = Nichts wurde importiert: { $a0 }.
m947 = keine Datei enthält ein Spiel
m948 =
    { $a1 ->
        [one] { $a1 } Spiel in { $a0 } gespeichert.
       *[other] { $a1 } Spiele in { $a0 } gespeichert.
    }
m949 =
    { $a0 ->
        [one] Der Export enthält die Minen eines unbeendeten Spiels. Es kann noch gewonnen werden, aber keinen Rekord mehr aufstellen.
       *[other] Der Export enthält die Minen von { $a0 } unbeendeten Spielen. Sie können noch gewonnen werden, aber keinen Rekord mehr aufstellen.
    }
m950 = Nichts wurde exportiert: { $a0 }.
m951 = Der Code wurde in { $a0 } gespeichert.
m952 = Das Replay wurde in { $a0 } gespeichert.
m953 = Der Code wurde nicht kopiert: Wähle ihn aus und kopiere ihn von Hand.
m954 = Dieses Spiel lässt sich nicht öffnen: { $a0 }.
m955 = Die gespeicherten Spiele können nicht gelesen werden: { $a0 }.
m956 = { $a0 } enthält Kursfortschritt, der in der Datenbank fehlt
m957 = Auch der Kursfortschritt wurde zusammengeführt.
