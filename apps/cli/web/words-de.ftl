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
m44 = Lernen...
m45 = Lernen
m46 = Der Kurs
m47 = Einstieg
m48 =
    { $a0 ->
        [yes] erledigt
       *[no] zwei Minuten
    }
m49 = Mixrunde
m50 =
    { $a0 ->
        [0] bis zum 3. Fehler
       *[other] Rekord { $a0 }
    }
m51 = Deine Fehler
m52 = { $a0 } fällig
m53 =
    { $a0 ->
        [yes] gemeistert
       *[no]
            { $a2 ->
                [0] { "" }
               *[other] { $a1 } von { $a2 } richtig
            }
    }
m54 =
    { $a0 ->
       *[counting] Zählen
        [one-one] 1-1
        [one-two] 1-2
        [one-two-one] 1-2-1
        [one-two-two-one] 1-2-2-1
        [reduction] Reduktion
        [corner] Ecken und Lücken
        [chain] Ketten
        [total] Die Minenzahl
        [fifty-fifty] 50/50
        [best-guess] Bester Ratezug
    }
m55 =
    { $a0 ->
       *[counting] Berührt eine 2 nur zwei verdeckte Felder, sind beide Minen. Berührt sie schon zwei Flaggen, sind ihre übrigen Felder sicher.
        [one-one] Zwei 1en nebeneinander: Berühren alle verdeckten Felder der einen auch die andere, teilen sie eine Mine. Die übrigen Felder der anderen sind sicher.
        [one-two] Eine 1 neben einer 2: Sie teilen höchstens eine Mine. Hat die 2 nur ein weiteres Feld, ist es eine Mine, und die übrigen Felder der 1 sind sicher.
        [one-two-one] 1-2-1 an einer Wand aus verdeckten Feldern: Das Feld vor jeder 1 ist eine Mine, das vor der 2 ist sicher.
        [one-two-two-one] 1-2-2-1 an einer Wand aus verdeckten Feldern: Die Felder vor den 2en sind Minen, die vor den 1en sind sicher.
        [reduction] Zieh von einer Zahl die Flaggen ab, die sie berührt: Eine 3 mit zwei Flaggen wirkt wie eine 1. Suche dann die Muster, die du kennst.
        [corner] Zwei Zahlen müssen nicht nebeneinander stehen. Auch über Eck oder über eine Lücke können sie verdeckte Felder teilen, und die Logik bleibt gleich.
        [chain] Reichen zwei Zahlen nicht, nimm drei oder mehr. Nimm an, ein Feld sei eine Mine, und folge dem, bis eine Zahl nicht mehr aufgeht.
        [total] Auch der Zähler ist ein Hinweis. Rechne aus, wie viele Minen die Zahlen brauchen, und vergleiche das mit den restlichen Minen.
        [fifty-fifty] Zwei Felder, eine Mine: Berührt jedes Feld, das du noch öffnen könntest, beide oder keines, lassen sie sich nie unterscheiden. Rate gleich.
        [best-guess] Ist nichts sicher, vergleiche die Risiken. Eine Mine auf fünf Felder: je etwa 20 %. Fern der Zahlen gilt: restliche Minen durch restliche Felder.
    }
m56 =
    { $a1 ->
        [one] { CAPITAL($a2) } braucht { $a1 } Mine in { $a0 } Feldern: grob je { $a3 }. Zahlen mit gemeinsamen Feldern verschieben das.
       *[other] { CAPITAL($a2) } braucht { $a1 } Minen in { $a0 } Feldern: grob je { $a3 }. Zahlen mit gemeinsamen Feldern verschieben das.
    }
m57 = Die Felder, die keine Zahl berührt, etwa { $a0 }, teilen sich die übrigen Minen: je { $a1 }.
m58 = Auch in { $a0 } steht es 50 zu 50, aber die Zahl in einem noch verdeckten Feld kann das klären. Das kann also warten.
m59 =
    { $a1 ->
        [touch] Hier sind vier Minen versteckt. Du gewinnst, wenn du alle anderen Felder öffnest. Tippe auf das markierte Feld, um es zu öffnen.
        [mouse] Hier sind vier Minen versteckt. Du gewinnst, wenn du alle anderen Felder öffnest. Klicke auf das markierte Feld, um es zu öffnen.
        [typed] Hier sind vier Minen versteckt. Du gewinnst, wenn du alle anderen Felder öffnest. Gib { $a2 } { $a0 } ein, um Zeile { $a2 }, Spalte { $a0 } zu öffnen.
       *[keys] Hier sind vier Minen versteckt. Du gewinnst, wenn du alle anderen Felder öffnest. Öffne das markierte mit der Leertaste.
    }
m60 =
    { $a1 ->
        [touch] Eine Zahl zählt die Minen ringsum, auch diagonal. Die umkreiste 1 berührt nur ein verdecktes Feld: eine Mine. Halte es gedrückt, um es zu flaggen.
        [mouse] Eine Zahl zählt die Minen ringsum, auch diagonal. Die umkreiste 1 berührt nur ein verdecktes Feld: eine Mine. Flagge es mit einem Rechtsklick.
        [typed] Eine Zahl zählt die Minen ringsum, auch diagonal. Die 1 in { $a2 } berührt nur ein verdecktes Feld: eine Mine. Flagge es mit f { $a3 } { $a0 }.
       *[keys] Eine Zahl zählt die Minen ringsum, auch diagonal. Die markierte 1 berührt nur ein verdecktes Feld: eine Mine. Geh mit den Pfeilen hin und drücke F.
    }
m61 =
    { $a1 ->
        [touch] Diese 1 berührt schon ihre Mine, also ist ihr anderes verdecktes Feld sicher. Tippe darauf.
        [mouse] Diese 1 berührt schon ihre Mine, also ist ihr anderes verdecktes Feld sicher. Klicke darauf.
        [typed] Die 1 in { $a2 } berührt schon ihre Mine, also ist ihr anderes verdecktes Feld sicher. Gib { $a3 } { $a0 } ein.
       *[keys] Diese 1 berührt schon ihre Mine, also ist ihr anderes verdecktes Feld sicher. Geh hin und drücke die Leertaste.
    }
m62 =
    { $a1 ->
        [touch] Auch die neue 1 hat ihre Flagge. Tippe auf die Zahl selbst, um all ihre übrigen Felder auf einmal zu öffnen. Das ist ein Chord.
        [mouse] Auch die neue 1 hat ihre Flagge. Klicke auf die Zahl selbst, um all ihre übrigen Felder auf einmal zu öffnen. Das ist ein Chord.
        [buttons] Auch die neue 1 hat ihre Flagge. Klicke mit beiden Tasten auf sie, um all ihre übrigen Felder auf einmal zu öffnen. Das ist ein Chord.
        [typed] Auch die neue 1 hat ihre Flagge. Gib c { $a2 } { $a0 } ein, um all ihre übrigen Felder auf einmal zu öffnen. Das ist ein Chord.
       *[keys] Auch die neue 1 hat ihre Flagge. Drücke auf der Zahl selbst die Leertaste, um all ihre übrigen Felder auf einmal zu öffnen. Das ist ein Chord.
    }
m63 = Das ist schon alles. Öffne jetzt die übrigen sicheren Felder selbst. Wenn du feststeckst, hilft ein Tipp.
m64 = Das noch nicht. { $a0 }
m65 =
    { $a0 ->
        [yes] Im Spiel hättest du damit verloren: Eine Flagge neben dieser Zahl ist falsch. Entferne sie und zähle noch einmal.
       *[no] Das ist eine Mine, im Spiel hättest du damit verloren. Sieh dir die Zahlen ringsum an und versuche ein anderes Feld.
    }
m66 =
    { $a0 ->
        [touch] Gelöst! Auf Pocket-Brettern musst du zum Sieg auch jede Mine flaggen, und Chords sind aus, bis du sie einschaltest.
       *[other] Gelöst! Starte jetzt ein Spiel oder mach mit dem Kurs weiter. Er zeigt, was zu tun ist, wenn eine Zahl allein nicht reicht.
    }
m67 = Spielen
m68 = Zum Kurs
m69 = Öffne ein Feld, das garantiert sicher ist.
m70 = Kein Feld ist sicher. Finde ein echtes 50/50, das sich nie klären lässt, und öffne eines seiner Felder.
m71 = Kein Feld ist garantiert sicher. Öffne das mit dem kleinsten Minenrisiko.
m72 =
    { $a0 ->
        [blunder] Eines deiner Spiele, gespiegelt: Du hast eine eindeutige Mine geöffnet.
        [poor-guess] Eines deiner Spiele, gespiegelt: Du hast schlecht geraten.
       *[needless-guess] Eines deiner Spiele, gespiegelt: Du hast unnötig geraten.
    }
m73 = Richtig.
m74 = Das nicht.
m75 = Nein: { CAPITAL($a0) } ist garantiert eine Mine. Hier ist eine Verteilung, die zu allen Zahlen passt.
m76 = Nein: So könnte { $a0 } eine Mine sein. Das passt zu allen Zahlen.
m77 = Nein: So könnte { $a0 } eine Mine sein. Das Risiko beträgt { $a1 }, und ein anderes Feld ist deutlich sicherer.
m78 = Nein: So könnte { $a0 } eine Mine sein, aber das Risiko beträgt { $a1 }, nicht 50 zu 50.
m79 = Nein: In { $a0 } steht es jetzt 50 zu 50, wie in dieser Verteilung, aber das Öffnen anderer Felder kann das noch klären.
m80 = Die anderen wichtigen Minen lägen in { $a0 }.
m81 =
    { $a0 ->
        [yes] Mit { $a1 } der letzten { $a2 } hast du dieses Thema gemeistert.
       *[no]
            { $a2 ->
                [one] Auf Anhieb richtig: { $a1 } von { $a2 }.
               *[other] Auf Anhieb richtig: { $a1 } der letzten { $a2 }.
            }
    }
m82 =
    { $a0 ->
        [0] Die Aufgabe kommt heute noch einmal.
        [one] Die Aufgabe kommt morgen wieder.
       *[other] Die Aufgabe kommt in { $a0 } Tagen wieder.
    }
m83 = Diese Aufgabe sitzt, sie kommt nicht wieder.
m84 = Deine Spiele werden durchsucht...
m85 =
    { $a0 ->
        [yes] Das waren alle Fehler dieses Spiels.
       *[no] Keine Fehler mehr fällig. Jeder Patzer und jeder unnötige oder schlechte Ratezug aus deinen Spielen wird hier zur Aufgabe.
    }
m86 =
    { $a0 ->
        [one] Das war es fürs Erste. Die ausgelassene Aufgabe bleibt fällig.
       *[other] Das war es fürs Erste. Die { $a0 } ausgelassenen Aufgaben bleiben fällig.
    }
m87 = Zeigen
m88 = Üben
m89 =
    { $a0 ->
        [yes] Aufgeben
       *[no] Auslassen
    }
m90 = Weiter
m91 = Nochmal
m92 = Neues Thema
m93 =
    { $a0 ->
       *[other] Mixrunde: { $a1 } richtig, { $a0 } Fehler
    }
m94 =
    { $a0 ->
        [one] Punkte: { $a1 }; der nächste Fehler beendet die Runde.
       *[other] Punkte: { $a1 }; noch { $a0 } Fehler bis zum Ende.
    }
m95 =
    { $a1 ->
        [yes] Die Runde endet bei { $a2 }: dein neuer Rekord.
       *[no]
            { $a0 ->
                [0] Die Runde endet bei { $a2 }.
               *[other] Die Runde endet bei { $a2 }; dein Rekord ist { $a0 }.
            }
    }
m96 = Neue Runde
m97 = Einblicke
m98 = Üben: { $a0 }
m99 = Für eine Empfehlung braucht es { $a1 } beendete Spiele auf diesem Brett, und du hast { $a0 }.
m100 = Übe „{ $a2 }“: Das hätte dir in den letzten { $a0 } Spielen { $a1 } Fehler erspart.
m101 = Übe „{ $a1 }“: Du findest die Lösung, brauchst aber jedes Mal { $a0 }.
m102 = In deinen letzten { $a0 } Spielen fällt nichts auf. Eine Mixrunde zeigt dir deine Grenze.
m103 = Warum du verlierst
m104 = Du hast kein Spiel verloren.
m105 = Grund
m106 =
    { $a0 ->
        [0] Davor
       *[other] Erste { $a0 }
    }
m107 = Letzte { $a0 }
m108 =
    { $a0 ->
        [blunder] Patzer
        [needless-guess] Unnötig geraten
        [poor-guess] Schlecht geraten
        [unlucky] Pech
       *[unknown] Nicht bewertet
    }
m109 = Durch Fehler verloren: { $a0 } der ersten zehn Spiele und { $a1 } der letzten zehn.
m110 = Glück
m111 =
    Bei deinen Risiken waren { $a0 } Siege in { $a1 ->
        [one] { $a1 } Spiel
       *[other] { $a1 } Spielen
    } zu erwarten. Gewonnen hast du { $a2 }.
m112 = Muster
m113 = Thema
m114 = Verpasst
m115 = Erkannt in
m116 = { $a1 } von { $a0 }
m117 = Wo die Zeit bleibt
m118 = Ratezüge
m119 = Anteil vergeudeter Klicks
m120 = Nichts geöffnet
m121 = Chords ins Leere
m122 = Flaggen entfernt
m123 = Flaggen ohne Chord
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
m183 = { $a1 }, { $a2 }: { $a0 }
m184 = { $a1 }: { $a0 }
m185 = { $a0 } ({ $a1 })
m186 =
    { $a0 ->
       *[table] Brett
        [json] JSON
        [position] Stellung
        [mine] .mine-Stellung
        [tatham] Tatham-Spiel-ID
        [tathamsave] Tatham-Spielstand
        [mbf] MBF-Brett
        [avf] AVF-Replay
        [rmv] RMV-Replay
        [mvf] MVF-Replay
        [evf] EVF-Replay
        [rawvf] RAWVF-Replay
    }
m187 = Byte { $a0 }
m188 = Zeile { $a0 }
m189 = Zeile { $a1 }, Spalte { $a0 }
m190 = { $a1 }x{ $a0 }
m191 = die Datei ist größer als die erlaubten { $a0 } MB
m192 = das Format ist unbekannt: ab Byte 0 ist es weder ein Brett als Text oder MBF noch ein AVF-, EVF-, MVF-, RMV- oder RAWVF-Replay
m193 =
    { $a2 ->
        [rows] die Zeilenzahl muss eine ganze Zahl von 1 bis { $a1 } sein, nicht { $a0 }
       *[columns] die Spaltenzahl muss eine ganze Zahl von 1 bis { $a1 } sein, nicht { $a0 }
    }
m194 = ein Seed muss eine ganze Zahl von 0 bis { $a1 } sein, nicht { $a0 }
m195 = { $a0 } liegt außerhalb des Bretts mit den Zeilen 1 bis { $a2 } und den Spalten 1 bis { $a1 }
m196 = jedes Feld dieses Bretts ist eine Mine, also ist es nicht spielbar
m197 = Die Datei enthält mehrere Bretter; dies ist das erste von { $a0 }.
m198 = Die Datei enthält mehrere Spiele; dies ist das erste.
m199 = nur die ersten { $a0 } KB wurden durchsucht
m200 = der Link ist vertippt oder unvollständig
m201 = die Minenzahl muss eine ganze Zahl sein, nicht { $a0 }
m202 = die Minenzahl wurde schon mit { $a0 } angegeben
m203 = die Datei ist kein Text
m204 = die Minenzahl fehlt
m205 = Jedes „{ $a0 }“ wurde als Rahmen oder Aufzählungszeichen gedeutet und weggelassen.
m206 = Zeile { $a0 } wurde als Größe gelesen.
m207 = Zeile { $a0 } wurde als Minenzahl gelesen.
m208 = diese Zeile beschriftet { $a1 } Spalten, aber die Brettzeilen haben { $a0 }
m209 = Die Beschriftung der Zeilen oder Spalten wurde weggelassen.
m210 =
    { $a0 ->
        [board] ein Feld ist X oder * für eine Mine, ein Punkt oder eine Zahl für ein sicheres Feld oder ein Code bis 29
        [mine] ein Feld ist eine Ziffer von 0 bis 8, H für verdeckt, F oder M für eine Flagge oder m oder ? für eine Mine
       *[position] ein Feld ist eine Ziffer von 0 bis 8, F für eine Flagge oder eines von . # ? H für verdeckt
    }
m211 = { $a1 } ist kein Feld; { $a0 }
m212 = keine Zeile besteht aus Feldern; { $a0 }
m213 =
    { $a1 ->
        [rows] ein Brett hat höchstens { $a0 } Zeilen
       *[columns] ein Brett hat höchstens { $a0 } Spalten
    }
m214 =
    { $a1 ->
        [one] diese Zeile nennt { $a1 } Mine, aber das Brett hat { $a0 }
       *[other] diese Zeile nennt { $a1 } Minen, aber das Brett hat { $a0 }
    }
m215 = ab Zeile { $a0 } folgt ein anderes Brett
m216 = dieses Feld ist leer
m217 =
    { $a1 ->
        [one] diese { $a0 } berührt { $a1 } Mine
       *[other] diese { $a0 } berührt { $a1 } Minen
    }
m218 = das sieht aus wie eine Brettzeile mit Wörtern daneben; entferne die Wörter oder setze eine Leerzeile zwischen sie und die Tabelle
m219 = diese leere Zeile kann aus Feldern bestehen oder nur eine Lücke sein; entferne sie oder die Wörter daneben
m220 = diese Zeile ist weder eine ganze Brettzeile noch die Minenzahl
m221 = Laut Zeile { $a0 } ist die Minenzahl { $a1 }.
m222 = nach einer Leerzeile folgen weitere Brettzeilen, aber eine Datei enthält nur eine Stellung
m223 = die Zahlen und die Minenzahl passen nicht zusammen, ob „{ $a0 }“ nun eine offene 0 ist oder nicht
m224 =
    { $a0 ->
        [yes] eine Leerstelle (ein Leerzeichen oder ein leerer Eintrag) ist mehrdeutig, denn sie kann { $a1 } oder { $a2 } bedeuten; lege das mit einer Zeile wie „legend { $a3 }={ $a1 }“ fest
       *[no] „{ $a3 }“ ist mehrdeutig, denn es kann { $a1 } oder { $a2 } bedeuten; lege das mit einer Zeile wie „legend { $a3 }={ $a1 }“ fest
    }
m225 = Gelesen als Tabelle der Größe { $a1 } mit der Legende { $a0 }.
m226 =
    { $a1 ->
        [one] diese Zeile hat { $a1 } Feld, aber die erste hat { $a0 }
       *[other] diese Zeile hat { $a1 } Felder, aber die erste hat { $a0 }
    }
m227 =
    { $a1 ->
        [one] diese Zeile hat { $a1 } Feld, aber andere haben { $a0 }
       *[other] diese Zeile hat { $a1 } Felder, aber andere haben { $a0 }
    }
m228 = diese Beschriftung zeigt nur einen Teil eines Bretts, gebraucht wird aber das ganze
m229 = { $a0 } muss aus einem Zeichen, = und hidden, flag, mine, safe oder einer Zahl bestehen, wie in .=0,x=hidden
m230 = „{ $a0 }“ ist doppelt angegeben
m231 = erlaubt sind höchstens { $a0 } Zeichen
m232 = „{ $a2 }“ ist { $a1 }, aber die Verteilung hat { $a0 }
m233 = das erste Feld in { $a0 }
m234 = die Datei enthält mehrere Stellungen
m235 = der Schlüssel { $a0 } muss „{ $a1 }“ heißen
m236 = „cut“ darf nur top, bottom, left und right enthalten
m237 = die Datei enthält kein Objekt
m238 = der Text endet mitten im Objekt
m239 =
    { $a1 ->
        [one] { $a1 } Zeile
       *[other] { $a1 } Zeilen
    } mit { $a0 ->
        [one] { $a0 } Feld
       *[other] { $a0 } Feldern
    }
m240 = diese Zeile nennt { $a1 }, aber die Datei hat { $a0 }
m241 =
    { $a1 ->
        [one] auf einem Brett muss jede Mine eingetragen sein, aber diese Stellung hat { $a1 } Mine und trägt { $a0 } ein
       *[other] auf einem Brett muss jede Mine eingetragen sein, aber diese Stellung hat { $a1 } Minen und trägt { $a0 } ein
    }
m242 = diese ID enthält einen Seed, keine Verteilung; öffne in Mines ein Feld und kopiere dann die ID unter Game, Specific
m243 = das erste Feld muss die Form SPALTE,ZEILE haben, nicht { $a0 }
m244 = { $a0 } ist keine Hexadezimalziffer
m245 =
    { $a1 ->
        [one] ein Brett dieser Größe braucht { $a1 } Hexadezimalziffer, nicht { $a0 }
       *[other] ein Brett dieser Größe braucht { $a1 } Hexadezimalziffern, nicht { $a0 }
    }
m246 = die Zeile { $a0 } fehlt
m247 = das ist ein Spielstand von { $a0 }, nicht von Mines
m248 = das ist keine Zahl
m249 = die Datei endet vor diesem Zug
m250 = { $a0 } ist auf diesem Brett kein Zug
m251 = ein Brett der Größe { $a1 } hat keinen Platz für { $a0 } Minen
m252 = Mine { $a0 } liegt außerhalb des Bretts der Größe { $a1 }
m253 = die Mine in { $a0 } ist doppelt aufgeführt
m254 =
    { $a0 ->
        [one] auf die letzte Mine folgt { $a0 } überzähliges Byte
       *[other] auf die letzte Mine folgen { $a0 } überzählige Bytes
    }
m255 = das Format fasst höchstens 255 Zeilen und Spalten, nicht { $a0 }
m256 =
    { $a0 ->
        [banner] die Datei bricht im Banner ab
        [board] die Datei bricht im Brett ab
        [board-size] die Datei bricht in der Brettgröße ab
        [checksum] die Datei bricht in der Prüfsumme ab
        [date] die Datei bricht im Datum ab
        [description-game] die Datei bricht in der Spielbeschreibung ab
        [events] die Datei bricht in den Ereignissen ab
        [extensions] die Datei bricht in den Erweiterungen ab
       *[header] die Datei bricht im Header ab
        [level] die Datei bricht im Level ab
        [list-mines] die Datei bricht in der Minenliste ab
        [mines] die Datei bricht in den Minen ab
        [names-metrics] die Datei bricht in den Namen der Messwerte ab
        [opening-flags] die Datei bricht in den Startflaggen ab
        [player-details] die Datei bricht in den Angaben zum Spieler ab
        [player-name] die Datei bricht im Spielernamen ab
        [program-name] die Datei bricht im Programmnamen ab
        [properties] die Datei bricht in den Eigenschaften ab
        [result] die Datei bricht im Ergebnis ab
    }
m257 = Diese Sammlung enthält { $a0 } Spiele, und dies ist das erste. Importiere sie, um alle zu bekommen.
m258 = EVF fasst höchstens 255 Zeilen, 255 Spalten und 49 Tage: speichere dieses Spiel als RAWVF
m259 = der Header endet ohne eine Zeile „{ $a0 }:“
m260 = { $a1 } muss eine ganze Zahl von { $a2 } bis { $a3 } sein, nicht { $a0 }
m261 = Das Spiel wurde mit { $a0 } gespielt. Das wird nicht nachgebildet, daher können die Züge abweichen.
m262 =
    { $a0 ->
       *[other] das Brett endet nach { $a0 } von { $a1 } Zeilen
    }
m263 = ein Feld muss * für eine Mine oder 0 sein
m264 =
    { $a1 ->
        [one] diese Zeile hat { $a1 } Feld, aber die Breite ist { $a0 }
       *[other] diese Zeile hat { $a1 } Felder, aber die Breite ist { $a0 }
    }
m265 = Mines ist { $a1 }, aber das Brett hat { $a0 }
m266 = ein Ereignis muss mit seiner Zeit in Sekunden beginnen
m267 = dieses Ereignis hat keine Position wie (24 18)
m268 = Das Spiel wurde auf einem vorab bekannten Brett gespielt.
m269 = Das Spiel wurde im Schummelmodus seines Programms gespielt.
m270 = Laut Datei wurde das Spiel gewonnen, aber seine Züge führen nicht zum Sieg.
m271 = Version { $a0 } wird nicht unterstützt, nur 1 und 2
m272 = die Flagge in { $a0 }
m273 = Spielmodus { $a0 } wird nicht unterstützt
m274 = die Felder haben die Größe 0
m275 = Ereignistyp { $a0 } ist unbekannt
m276 = Version { $a1 } wird nicht unterstützt, nur 0 bis { $a0 }
m277 = Spielmodus { $a0 } wird nicht unterstützt, da er andere Regeln hat
m278 = der Header nennt { $a1 } Minen, aber das Brett hat { $a0 }
m279 = auf die Minen folgt keine Spielbeschreibung
m280 = Level { $a0 } ist unbekannt
m281 = diese Version von Minesweeper Clone wird nicht unterstützt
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
m454 =
    { $a1 ->
        [start] Noch ist nichts offen, also ist jedes Feld recht.
       *[safe] Es gibt ein sicheres Feld.
        [wrong_flag] Eine deiner Flaggen ist falsch.
        [mine]
            { $a0 ->
               *[yes] Kein Feld ist garantiert sicher, aber eine Mine lässt sich finden.
                [no] Kein sicheres Feld gefunden, aber eine Mine lässt sich finden.
            }
        [guess]
            { $a0 ->
               *[yes] Kein Feld ist garantiert sicher, also musst du raten.
                [no] Die Stellung ist zu groß, um sie ganz zu lösen. Kein sicheres Feld gefunden, also musst du raten.
            }
    }
m455 =
    { $a0 ->
        [1] Betrachte { $a1 }.
       *[other] Betrachte { $a1 } zusammen.
    }
m456 = Betrachte erst { $a0 }, dann { $a1 }.
m457 =
    { $a0 ->
        [0] Zähle die restlichen Minen.
       *[other] Zähle die restlichen Minen und betrachte { $a1 }.
    }
m458 = Suche rund um { $a0 }.
m459 =
    Suche { $a0 ->
        [1] oben links
        [2] oben
        [3] oben rechts
        [4] links
       *[5] mitten
        [6] rechts
        [7] unten links
        [8] unten
        [9] unten rechts
    } auf dem Brett.
m460 = Alle sicheren Felder sind offen. Es fehlen nur noch Flaggen.
m461 = Es gibt genauso viele verdeckte Felder wie Minen, also ist jedes davon eine Mine.
m462 =
    { $a1 ->
        [one] Deine Flagge in { $a0 } könnte falsch sein. Behandle das Feld vorerst als verdeckt.
       *[other] Deine Flaggen in { $a0 } könnten falsch sein. Behandle die Felder vorerst als verdeckt.
    }
m463 = Einige Flaggen könnten falsch sein. Behandle ihre Felder vorerst als verdeckt.
m464 =
    Rund um { $a1 } { $a0 ->
        [one] steht eine Flagge
       *[other]
            stehen { $a0 ->
                [0] keine
                [1] eine
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $a0 }
            } Flaggen
    }, das ist zu viel. Welche falsch ist, verraten die Zahlen noch nicht.
m465 =
    { $a1 ->
        [one] Entferne die Flagge in { $a0 }.
       *[other] Entferne die Flaggen in { $a0 }.
    }
m466 = Entferne rund um { $a0 } die Flaggen, die nicht bewiesen sind.
m467 =
    { $a1 ->
       *[no] Öffne { $a0 }.
        [yes] Entferne die Flagge in { $a0 } und öffne das Feld.
    }
m468 =
    { $a0 ->
        [one] Öffne das eine sichere Feld.
       *[other]
            Öffne die { $a0 ->
                [0] keine
                [1] eine
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $a0 }
            } sicheren Felder.
    }
m469 = Flagge { $a0 }.
m470 =
    { $a0 ->
        [one] Flagge die eine Mine.
       *[other]
            Flagge die { $a0 ->
                [0] keine
                [1] eine
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $a0 }
            } Minen.
    }
m471 = Das ist der beste Ratezug, und das Minenrisiko beträgt { $a0 }.
m472 = { $a0 } (geschätzt)
m473 = Das erste Feld, das du öffnest, ist nie eine Mine.
m474 = Es ist garantiert sicher.
m475 =
    { $a2 ->
        [no_safer] Das Minenrisiko in { $a0 } beträgt { $a3 }, und kein Feld ist sicherer.
        [safe] Das Minenrisiko in { $a0 } beträgt { $a3 }, doch ein anderes Feld ist garantiert sicher.
        [alike] Das Minenrisiko in { $a0 } beträgt { $a3 }, und viel kleiner ist es nirgends.
       *[safer] Das Minenrisiko in { $a0 } beträgt { $a3 }; das kleinste auf dem Brett ist { $a1 }.
    }
m476 =
    { $a0 ->
        [corner] Eine Ecke hat die wenigsten Nachbarn und bringt daher am ehesten eine Öffnung.
        [near_corner] Ein Start nahe einer Ecke bringt eine Öffnung, von der aus es schnell weitergeht.
        [fifty_fifty] Das ist ein 50/50, das kein anderer Zug je klären kann. Rate also am besten gleich.
        [unavoidable] Kein anderer Zug kann das je klären. Geh das Risiko also am besten gleich ein.
        [endgame] Über alle möglichen Spielverläufe gewinnt dieser Zug am häufigsten: { $a1 } bei perfektem Spiel.
        [look_ahead] Hier ist die Chance am größten, diesen und den nächsten Zug zu überleben.
       *[safest] Kein Feld ist sicherer.
    }
m477 = Die Zahlen passen mit einer Mine in { $a0 } genauso gut wie ohne: Das ist ein 50/50.
m478 =
    { $a0 ->
        [0] Kein anderer Zug umgeht dieses Risiko, also schadet es nicht, es gleich einzugehen.
        [one] Ein anderes Feld ist sicher, doch egal, welche Zahl es zeigt: Dieses Risiko bleibt. Es schadet nicht, es zuerst einzugehen.
       *[other] Andere Felder sind sicher, doch egal, welche Zahlen sie zeigen: Dieses Risiko bleibt. Es schadet nicht, es zuerst einzugehen.
    }
m479 = Das sicherste Feld ist nicht immer das beste: Zählt man mit, was danach kommt, hat kein Ratezug bessere Chancen als dieser.
m480 = Ein Chord öffnet eine Mine, wenn eine Flagge daneben falsch ist, und die Flagge in { $a0 } stimmt zu { $a1 }.
m481 = Das erste Feld ist nie eine Mine, und { $a0 } ist ein guter Start.
m482 =
    Ein Ratezug in { $a0 }, Minenrisiko { $a2 }: { $a1 ->
        [corner] Das ist der beste Start.
        [near_corner] Das ist der beste Start.
        [fifty_fifty] Kein anderer Zug kann das je klären.
        [unavoidable] Kein anderer Zug kann das je klären.
        [endgame] Kein Zug gewinnt öfter ({ $a3 }).
        [look_ahead] Er hat über zwei Züge die besten Chancen.
       *[safest] Kein Feld ist sicherer.
    }
m483 =
    { $a1 ->
        [0] Es gibt kein sicheres Feld mehr zu öffnen.
       *[other]
            { $a1 } { $a1 ->
                [one] Feld ist
               *[other] Felder sind
            } sicher{ $a0 ->
                [0] .
                [one] , und { $a0 } ist eine Mine.
               *[other] , und { $a0 } sind Minen.
            }
    }
m484 = Kein Feld ist garantiert sicher. Bester Ratezug: { $a0 }, Risiko { $a1 }.
m485 = Zu groß, um alles zu lösen: Die Risiken sind geschätzt.
m486 = Die Minenzahl ist unbekannt: Die Risiken sind geschätzt.
m487 =
    { $a0 ->
        [0] Die Risiken gelten für die üblichen { $a1 } Minen.
        [one] { $a0 } Feld steht nur bei den üblichen { $a1 } Minen fest.
       *[other] { $a0 } Felder stehen nur bei den üblichen { $a1 } Minen fest.
    }
m488 = Die üblichen { $a0 } Minen passen nicht: Die Risiken sind geschätzt.
m489 =
    { $a0 ->
        [1] Diese Stellung ist unmöglich: { CAPITAL($a1) } hat zu wenige verdeckte Nachbarn.
       *[other] Diese Stellung ist unmöglich: { CAPITAL($a1) } können nicht zugleich stimmen.
    }
m490 =
    { $a0 ->
        [low] Diese Stellung ist unmöglich: Die Minenzahl ist { $a3 }, aber die Zahlen brauchen mindestens { $a1 }.
        [high] Diese Stellung ist unmöglich: Die Minenzahl ist { $a3 }, aber es ist nur Platz für höchstens { $a2 }.
       *[missed] Diese Stellung ist unmöglich: Keine Verteilung, die zu den Zahlen passt, hat genau die Minenzahl { $a3 }.
    }
m491 = { CAPITAL($a0) } war nicht eindeutig zu erkennen. Bestätige zuerst, was das Feld zeigt.
m492 =
    { $a1 ->
       *[yes] Diese Minen passen zu den Zahlen, mit einer in { $a0 }.
        [no] Auch diese Minen passen, ohne eine in { $a0 }.
    }
m493 = Beende ein Spiel, dann stehen hier deine Zeiten und Statistiken.
m494 = Spiele
m495 = Standard
m496 =
    { $a0 ->
        [yes] Bestzeiten
       *[no] Schnellste Siege (keine Rekorde)
    }
m497 = Fortschritt
m498 = Brett
m499 = Ergebnis
m500 = Zeit
m501 = Wann
m502 = Datum
m503 = Notiz
m504 = Noch keine Spiele. Was du spielst, erscheint hier.
m505 =
    { $a0 ->
        [yes] Wähle ein Spiel zum Fortsetzen oder Ansehen. * heißt: stellt keinen Rekord auf.
       *[no] Wähle ein Spiel zum Fortsetzen oder Ansehen.
    }
m506 = Ältere
m507 = Neuere
m508 = Sieg
m509 = Verloren
m510 = Neu
m511 = Abbruch
m512 = Pause
m513 = { $a0 }*
m514 = Undo nach Mine
m515 = Minen gesehen
m516 = ungespeichert
m517 =
    { $a0 ->
        [one] Eines dieser Spiele konnte noch nicht gespeichert werden: Exportiere es, bevor du gehst.
       *[other] { $a0 } dieser Spiele konnten noch nicht gespeichert werden: Exportiere sie, bevor du gehst.
    }
m518 = { $a0 } min
m519 = gerade
m520 = vor { $a0 } min
m521 = vor { $a0 } h
m522 = vor { $a0 } T.
m523 = Übergabe: scannen oder kopieren
m524 = Ein Spielcode enthält die Minen. Sobald er gezeigt wurde, kannst du dieses Spiel noch gewinnen, aber keinen Rekord mehr damit aufstellen.
m525 = Code zeigen
m526 = Code kopieren
m527 = Link kopieren
m528 = Als Datei...
m529 =
    { $a0 ->
        [yes] Der Link wurde an die Zwischenablage gesendet.
       *[no] Der Code wurde an die Zwischenablage gesendet.
    }
m530 = Dieses Brett ist zu groß für einen QR-Code: Kopiere den Spielcode oder speichere ihn als Datei.
m531 = Scannen, um in der Handy-App weiterzuspielen: { $a0 }
m532 = Dieser QR-Code enthält nur den Spielcode. Für einen Link zur Handy-App starte `surefoot phone --lan` oder gib unten die Adresse der App an.
m533 = Jedes Surefoot nimmt den Code unter „Spiel öffnen“ oder nach --board an.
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
m749 =
    { $a0 ->
        [0] keine
        [1] eine
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $a0 }
    }
m750 = die { $a1 } in { $a0 }
m751 =
    { $a1 ->
       *[any] die { $a0 }
        [left] die linke { $a0 }
        [right] die rechte { $a0 }
        [upper] die obere { $a0 }
        [lower] die untere { $a0 }
    }
m752 = die Zahlen in { $a0 }
m753 =
    { $a1 ->
        [one] die eine Zahl nahe { $a0 }
       *[other]
            die { $a1 ->
                [0] keine
                [1] eine
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $a1 }
            } Zahlen nahe { $a0 }
    }
m754 =
    { $a1 ->
        [1] Zeile { $a0 }, Spalte { $a2 }
       *[other] Zeile { $a0 }, Spalten { $a2 }
    }
m755 =
    { $a1 ->
        [1] Zeile { $a2 }, Spalte { $a0 }
       *[other] Zeilen { $a2 }, Spalte { $a0 }
    }
m756 = { $a0 } bis { $a1 }
m757 = { $a0 }; { $a1 }
m758 =
    { $a0 ->
        [one] ein Feld hinter dem Rand
       *[other]
            { $a0 ->
                [0] keine
                [1] eine
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $a0 }
            } Felder hinter dem Rand
    }
m759 =
    { $a0 ->
        [one] ein Feld
       *[other]
            { $a0 ->
                [0] keine
                [1] eine
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $a0 }
            } Felder
    }
m760 =
    { $a1 ->
        [one] { $a0 } ist eine Mine
       *[other] { $a0 } sind Minen
    }
m761 =
    { $a1 ->
        [one] { $a0 } ist sicher
       *[other] { $a0 } sind sicher
    }
m762 = { $a0 }, und { $a1 }
m763 =
    { $a1 ->
       *[yes] { $a0 } wäre eine Mine
        [no] { $a0 } wäre sicher
    }
m764 = { $a1 }: { $a0 }.
m765 = { $a0 }.
m766 = Das Brett kann hinter einem abgeschnittenen Rand weitergehen. Eine Zahl dort berührt also auch nicht gezeigte Felder. Sie gelten als verdeckt.
m767 = Das gilt nur, wenn das Brett die üblichen { $a0 } Minen hat.
m768 =
    { $a1 ->
        [0]
            Die Null in { $a0 } berührt keine Mine, also { $a3 ->
                [one] ist ihr verdeckter Nachbar sicher
               *[other] sind ihre Nachbarn sicher
            }
        [1]
            { CAPITAL($a4) } berührt schon ihre Mine, also { $a3 ->
                [one] ist ihr anderer verdeckter Nachbar sicher
               *[other] sind ihre übrigen Nachbarn sicher
            }
        [2]
            { CAPITAL($a4) } berührt schon ihre beiden Minen, also { $a3 ->
                [one] ist ihr anderer verdeckter Nachbar sicher
               *[other] sind ihre übrigen Nachbarn sicher
            }
       *[other]
            { CAPITAL($a4) } berührt schon alle ihre { $a2 } Minen, also { $a3 ->
                [one] ist ihr anderer verdeckter Nachbar sicher
               *[other] sind ihre übrigen Nachbarn sicher
            }
    }
m769 =
    { $a0 ->
        [1] { CAPITAL($a1) } berührt nur ein verdecktes Feld, also ist es eine Mine
        [2] { CAPITAL($a1) } berührt nur zwei verdeckte Felder, also sind beide Minen
       *[other]
            { CAPITAL($a1) } berührt nur { $a0 ->
                [0] keine
                [1] eine
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $a0 }
            } verdeckte Felder, also sind sie alle Minen
    }
m770 =
    { $a0 ->
        [1] { CAPITAL($a1) } braucht noch eine Mine und hat nur noch ein verdecktes Feld, also ist es eine Mine
        [2] { CAPITAL($a1) } braucht noch zwei Minen und hat nur noch zwei verdeckte Felder, also sind beide Minen
       *[other]
            { CAPITAL($a1) } braucht noch { $a0 ->
                [0] keine
                [1] eine
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $a0 }
            } Minen und hat nur noch { $a0 ->
                [0] keine
                [1] eine
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $a0 }
            } verdeckte Felder, also sind sie alle Minen
    }
m771 =
    { $a0 ->
        [1] Ohne die sicheren Felder hat { $a1 } nur noch ein verdecktes Feld, also ist es eine Mine
        [2] Ohne die sicheren Felder hat { $a1 } nur noch zwei verdeckte, also sind beide Minen
       *[other]
            Ohne die sicheren Felder hat { $a1 } nur noch { $a0 ->
                [0] keine
                [1] eine
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $a0 }
            } verdeckte, also sind sie alle Minen
    }
m772 =
    { $a0 ->
       *[other] { CAPITAL($a1) } Zahlen brauchen jedes verdeckte Feld, das sie berühren, also
    } { $a2 ->
        [one] ist dieses Feld eine Mine
       *[other]
            sind diese { $a2 ->
                [0] keine
                [1] eine
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $a2 }
            } Felder Minen
    }
m773 =
    { $a0 ->
       *[no]
            { $a2 } braucht { $a1 ->
                [0] keine
                [1] eine
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $a1 }
            }
        [yes]
            { $a2 } braucht noch { $a1 ->
                [0] keine
                [1] eine
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $a1 }
            }
    }
m774 = Nach Abzug der bekannten Minen gilt: { CAPITAL($a0) }, und { $a1 }.
m775 =
    { $a2 ->
       *[other]
            { $a0 ->
               *[no]
                    { $a1 ->
                        [one] { CAPITAL($a4) } braucht { $a3 }, also ist ihr einziges eigenes Feld eine Mine
                       *[other]
                            { CAPITAL($a4) } braucht { $a3 }, also sind ihre { $a1 ->
                                [0] keine
                                [1] eine
                                [2] zwei
                                [3] drei
                                [4] vier
                                [5] fünf
                                [6] sechs
                                [7] sieben
                                [8] acht
                                [9] neun
                               *[other] { $a1 }
                            } eigenen Felder Minen
                    }
                [yes]
                    { $a1 ->
                        [one] { CAPITAL($a4) } braucht noch { $a3 }, also ist ihr einziges eigenes Feld eine Mine
                       *[other]
                            { CAPITAL($a4) } braucht noch { $a3 }, also sind ihre { $a1 ->
                                [0] keine
                                [1] eine
                                [2] zwei
                                [3] drei
                                [4] vier
                                [5] fünf
                                [6] sechs
                                [7] sieben
                                [8] acht
                                [9] neun
                               *[other] { $a1 }
                            } eigenen Felder Minen
                    }
            }
    }
m776 =
    { $a2 ->
        [one]
            { $a1 ->
               *[plain] Egal, wo { $a4 } ihre Mine hat: { CAPITAL($a0) } berührt sie auch.
                [named] Das { $a3 }-Muster. Egal, wo { $a4 } ihre Mine hat: { CAPITAL($a0) } berührt sie auch.
                [reduced] Das ergibt das { $a3 }-Muster. Egal, wo { $a4 } ihre Mine hat: { CAPITAL($a0) } berührt sie auch.
            }
       *[other]
            { $a1 ->
               *[plain]
                    Egal, wo { $a4 } ihre { $a2 ->
                        [0] keine
                        [1] eine
                        [2] zwei
                        [3] drei
                        [4] vier
                        [5] fünf
                        [6] sechs
                        [7] sieben
                        [8] acht
                        [9] neun
                       *[other] { $a2 }
                    } Minen hat: { CAPITAL($a0) } berührt sie auch.
                [named]
                    Das { $a3 }-Muster. Egal, wo { $a4 } ihre { $a2 ->
                        [0] keine
                        [1] eine
                        [2] zwei
                        [3] drei
                        [4] vier
                        [5] fünf
                        [6] sechs
                        [7] sieben
                        [8] acht
                        [9] neun
                       *[other] { $a2 }
                    } Minen hat: { CAPITAL($a0) } berührt sie auch.
                [reduced]
                    Das ergibt das { $a3 }-Muster. Egal, wo { $a4 } ihre { $a2 ->
                        [0] keine
                        [1] eine
                        [2] zwei
                        [3] drei
                        [4] vier
                        [5] fünf
                        [6] sechs
                        [7] sieben
                        [8] acht
                        [9] neun
                       *[other] { $a2 }
                    } Minen hat: { CAPITAL($a0) } berührt sie auch.
            }
    }
m777 =
    { $a2 ->
        [one]
            { $a1 ->
               *[plain] Egal, wo { $a4 } ihre letzte Mine hat: { CAPITAL($a0) } berührt sie auch.
                [reduced] Das ergibt das { $a3 }-Muster. Egal, wo { $a4 } ihre letzte Mine hat: { CAPITAL($a0) } berührt sie auch.
            }
       *[other]
            { $a1 ->
               *[plain]
                    Egal, wo { $a4 } ihre letzten { $a2 ->
                        [0] keine
                        [1] eine
                        [2] zwei
                        [3] drei
                        [4] vier
                        [5] fünf
                        [6] sechs
                        [7] sieben
                        [8] acht
                        [9] neun
                       *[other] { $a2 }
                    } Minen hat: { CAPITAL($a0) } berührt sie auch.
                [reduced]
                    Das ergibt das { $a3 }-Muster. Egal, wo { $a4 } ihre letzten { $a2 ->
                        [0] keine
                        [1] eine
                        [2] zwei
                        [3] drei
                        [4] vier
                        [5] fünf
                        [6] sechs
                        [7] sieben
                        [8] acht
                        [9] neun
                       *[other] { $a2 }
                    } Minen hat: { CAPITAL($a0) } berührt sie auch.
            }
    }
m778 =
    { $a1 ->
       *[plain] { CAPITAL($a0) } erlaubt nur { $a2 } in ihren Feldern, die auch { $a4 } berührt.
        [named] Das { $a3 }-Muster: { CAPITAL($a0) } erlaubt nur { $a2 } in ihren Feldern, die auch { $a4 } berührt.
        [reduced] Das ergibt das { $a3 }-Muster: { CAPITAL($a0) } erlaubt nur { $a2 } in ihren Feldern, die auch { $a4 } berührt.
    }
m779 =
    { $a0 ->
        [one] { CAPITAL($a1) } hat ihre letzte Mine in einem gemeinsamen Feld.
       *[other] { CAPITAL($a1) } hat ihre übrigen Minen in gemeinsamen Feldern.
    }
m780 =
    { $a1 ->
        [one] Damit ist { $a0 } erfüllt, also ist ihr eigenes Feld sicher
       *[other] Damit ist { $a0 } erfüllt, also sind ihre eigenen Felder sicher
    }
m781 =
    { $a0 ->
       *[no]
            { $a1 ->
                [one] eine Mine
               *[other]
                    { $a1 ->
                        [0] keine
                        [1] eine
                        [2] zwei
                        [3] drei
                        [4] vier
                        [5] fünf
                        [6] sechs
                        [7] sieben
                        [8] acht
                        [9] neun
                       *[other] { $a1 }
                    } Minen
            }
        [yes]
            { $a1 ->
                [one] eine weitere Mine
               *[other]
                    { $a1 ->
                        [0] keine
                        [1] eine
                        [2] zwei
                        [3] drei
                        [4] vier
                        [5] fünf
                        [6] sechs
                        [7] sieben
                        [8] acht
                        [9] neun
                       *[other] { $a1 }
                    } weitere Minen
            }
    }
m782 = { CAPITAL($a1) } braucht { $a0 }.
m783 =
    { $a0 ->
       *[yes] { CAPITAL($a3) } erlaubt nur { $a1 } in ihren Feldern, die auch { $a2 } berührt.
        [no] { CAPITAL($a3) } braucht mindestens { $a1 } in ihren Feldern, die auch { $a2 } berührt.
    }
m784 =
    { $a0 ->
        [one] Damit braucht { $a1 } noch eine Mine, also ist ihr eigenes Feld eine Mine
       *[other]
            Damit braucht { $a1 } noch { $a0 ->
                [0] keine
                [1] eine
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $a0 }
            } Minen, also sind ihre eigenen Felder Minen
    }
m785 =
    { $a0 ->
        [one] Zusammen erfüllen sie { $a1 }, also ist deren eigenes Feld sicher
       *[other] Zusammen erfüllen sie { $a1 }, also sind deren eigene Felder sicher
    }
m786 = die Zahlen dieser Reihe
m787 =
    { $a1 ->
       *[no]
            { $a0 ->
               *[3] { CAPITAL($a2) } bilden das 1-2-1-Muster: Die Minen liegen immer direkt vor den 1en,
                [4] { CAPITAL($a2) } bilden das 1-2-2-1-Muster: Die Minen liegen immer direkt vor den 2en,
            }
        [yes]
            { $a0 ->
               *[3] Nach Abzug bekannter Minen bilden { $a2 } das 1-2-1-Muster: Die Minen liegen immer direkt vor den äußeren,
                [4] Nach Abzug bekannter Minen bilden { $a2 } das 1-2-2-1-Muster: Die Minen liegen immer direkt vor den inneren,
            }
    } der Rest ist sicher.
m788 = Probiere jede Verteilung um { $a1 }. In jeder passenden gilt: { CAPITAL($a0) }.
m789 = Angenommen, { $a0 }.
m790 =
    { $a3 ->
       *[other]
            { $a0 ->
                [1]
                    Dann hätte { $a1 } ihre Mine, und { $a2 } { $a3 ->
                        [one] wäre sicher
                       *[other] wären sicher
                    }.
                [2]
                    Dann hätte { $a1 } ihre beiden Minen, und { $a2 } { $a3 ->
                        [one] wäre sicher
                       *[other] wären sicher
                    }.
               *[other]
                    Dann hätte { $a1 } alle ihre { $a0 ->
                        [0] keine
                        [1] eine
                        [2] zwei
                        [3] drei
                        [4] vier
                        [5] fünf
                        [6] sechs
                        [7] sieben
                        [8] acht
                        [9] neun
                       *[other] { $a0 }
                    } Minen, und { $a2 } { $a3 ->
                        [one] wäre sicher
                       *[other] wären sicher
                    }.
            }
    }
m791 =
    Dann bräuchte { $a2 } alle ihre übrigen Felder, und { $a1 } { $a0 ->
        [one] wäre eine Mine
       *[other] wären Minen
    }.
m792 =
    { $a1 ->
        [none]
            Dann wären { $a0 } ein Paar, und { $a2 } { $a3 ->
                [one] wäre sicher
               *[other] wären sicher
            }.
       *[named]
            Dann wären { $a0 } ein { $a1 }, und { $a2 } { $a3 ->
                [one] wäre sicher
               *[other] wären sicher
            }.
    }
m793 =
    { $a3 ->
        [none]
            Dann wären { $a2 } ein Paar, und { $a1 } { $a0 ->
                [one] wäre eine Mine
               *[other] wären Minen
            }.
       *[named]
            Dann wären { $a2 } ein { $a3 }, und { $a1 } { $a0 ->
                [one] wäre eine Mine
               *[other] wären Minen
            }.
    }
m794 =
    { $a3 ->
        [none]
            Dann wären { $a2 } ein Paar: { CAPITAL($a1) } { $a0 ->
                [one] wäre eine Mine
               *[other] wären Minen
            }, { $a4 } { $a5 ->
                [one] wäre sicher
               *[other] wären sicher
            }.
       *[named]
            Dann wären { $a2 } ein { $a3 }: { CAPITAL($a1) } { $a0 ->
                [one] wäre eine Mine
               *[other] wären Minen
            }, { $a4 } { $a5 ->
                [one] wäre sicher
               *[other] wären sicher
            }.
    }
m795 =
    { $a0 ->
        [one] Aber dann würde { $a1 } eine Mine berühren.
       *[other]
            Aber dann würde { $a1 } { $a0 ->
                [0] keine
                [1] eine
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $a0 }
            } Minen berühren.
    }
m796 =
    { $a0 ->
        [0] Aber dann hätte { $a1 } keinen Platz für eine Mine.
        [one] Aber dann hätte { $a1 } nur Platz für eine Mine.
       *[other]
            Aber dann hätte { $a1 } nur Platz für { $a0 ->
                [0] keine
                [1] eine
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $a0 }
            } Minen.
    }
m797 = Aber dann wäre { $a1 } nur zu erfüllen, wenn { $a0 } zu viele Minen bekäme.
m798 = Das kann nicht sein, also gilt: { CAPITAL($a0) }.
m799 =
    { $a2 ->
        [0] Die Minenzahl ist 0.
       *[other]
            { $a0 ->
                [0] Zähle die Minen: Die Minenzahl ist { $a2 }.
               *[other]
                    { $a1 ->
                        [0] Zähle die Minen: Die Minenzahl ist { $a2 }, und keine ist mehr zu finden.
                       *[other]
                            Zähle die Minen: Von insgesamt { $a2 } { $a0 ->
                                [one] ist
                               *[other] sind
                            } { $a0 } bekannt, also { $a1 ->
                                [one] bleibt
                               *[other] bleiben
                            } { $a1 ->
                                [0] keine
                                [1] eine
                                [2] zwei
                                [3] drei
                                [4] vier
                                [5] fünf
                                [6] sechs
                                [7] sieben
                                [8] acht
                                [9] neun
                               *[other] { $a1 }
                            } übrig.
                    }
            }
    }
m800 =
    { $a0 ->
        [one]
            { $a1 ->
                [1] { CAPITAL($a2) } braucht diese eine.
                [2] { CAPITAL($a2) } braucht beide.
               *[other]
                    { CAPITAL($a2) } braucht alle { $a1 ->
                        [0] keine
                        [1] eine
                        [2] zwei
                        [3] drei
                        [4] vier
                        [5] fünf
                        [6] sechs
                        [7] sieben
                        [8] acht
                        [9] neun
                       *[other] { $a1 }
                    }.
            }
       *[other]
            { $a1 ->
                [1] { CAPITAL($a2) } brauchen zusammen diese eine.
                [2] { CAPITAL($a2) } brauchen zusammen beide.
               *[other]
                    { CAPITAL($a2) } brauchen zusammen alle { $a1 ->
                        [0] keine
                        [1] eine
                        [2] zwei
                        [3] drei
                        [4] vier
                        [5] fünf
                        [6] sechs
                        [7] sieben
                        [8] acht
                        [9] neun
                       *[other] { $a1 }
                    }.
            }
    }
m801 =
    { $a0 ->
        [0] Rund um { $a1 } hat keine davon Platz.
        [one] Rund um { $a1 } hat nur eine davon Platz.
       *[other]
            Rund um { $a1 } haben nur { $a0 ->
                [0] keine
                [1] eine
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $a0 }
            } davon Platz.
    }
m802 =
    { $a1 ->
        [0]
            { $a0 ->
               *[yes] Also ist jedes andere verdeckte Feld sicher
                [no] Also ist jedes verdeckte Feld sicher
            }
        [one] Also ist jedes verdeckte Feld sicher, das diese Zahl nicht berührt
       *[other] Also ist jedes verdeckte Feld sicher, das keine dieser Zahlen berührt
    }
m803 =
    { $a0 ->
        [0]
            { $a1 ->
                [one] Nur ein verdecktes Feld bleibt übrig, also ist es eine Mine
               *[other]
                    Nur { $a1 ->
                        [0] keine
                        [1] eine
                        [2] zwei
                        [3] drei
                        [4] vier
                        [5] fünf
                        [6] sechs
                        [7] sieben
                        [8] acht
                        [9] neun
                       *[other] { $a1 }
                    } verdeckte Felder bleiben übrig, also sind sie alle Minen
            }
       *[other]
            { $a1 ->
                [one] Damit bleibt eine Mine für das eine verdeckte Feld, das
               *[other]
                    Damit bleiben { $a1 ->
                        [0] keine
                        [1] eine
                        [2] zwei
                        [3] drei
                        [4] vier
                        [5] fünf
                        [6] sechs
                        [7] sieben
                        [8] acht
                        [9] neun
                       *[other] { $a1 }
                    } Minen für die { $a1 ->
                        [0] keine
                        [1] eine
                        [2] zwei
                        [3] drei
                        [4] vier
                        [5] fünf
                        [6] sechs
                        [7] sieben
                        [8] acht
                        [9] neun
                       *[other] { $a1 }
                    } verdeckten Felder, die
            } { $a0 ->
                [one] diese Zahl nicht berührt
               *[other] keine dieser Zahlen berührt
            }
    }
m804 =
    { $a0 ->
        [one] Angenommen, { $a2 }: Für { $a1 } wäre mindestens eine Mine nötig, also zu viel.
       *[other]
            Angenommen, { $a2 }: Für { $a1 } wären mindestens { $a0 ->
                [0] keine
                [1] eine
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $a0 }
            } Minen nötig, also zu viele.
    }
m805 =
    { $a0 ->
        [0] Angenommen, { $a2 }: Durch { $a1 } hätte das Brett keinen Platz für eine Mine.
        [one] Angenommen, { $a2 }: Durch { $a1 } hätte das Brett nur Platz für eine Mine.
       *[other]
            Angenommen, { $a2 }: Durch { $a1 } hätte das Brett nur Platz für { $a0 ->
                [0] keine
                [1] eine
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $a0 }
            } Minen.
    }
m806 = Angenommen, { $a1 }: Keine Lösung für { $a0 } käme auf genau so viele.
m807 = Also gilt: { CAPITAL($a0) }.
m808 =
    { $a4 ->
        [yes]
            { $a0 ->
                [0] Die Minenzahl zeigt: { CAPITAL($a1) }.
               *[other] Die Minenzahl und { $a2 } zeigen: { CAPITAL($a1) }.
            }
       *[no]
            { $a3 ->
                [none] Zusammen zeigen { $a2 }: { CAPITAL($a1) }.
               *[named] Als { $a3 }-Muster zeigen { $a2 }: { CAPITAL($a1) }.
            }
    }
m809 = In jeder passenden Verteilung gilt: { CAPITAL($a0) }. Der Beweis ist aber zu lang, um ihn zu zeigen.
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
m830 = Leicht zu übersehen, aber { $a0 } war nachweislich eine Mine.
m831 = Das war geraten, dabei war { $a0 } nachweislich sicher.
m832 =
    { $a2 ->
       *[you] Du musstest raten,
        [bot] Der Bot musste raten,
        [other] Der Spieler musste raten,
    } aber { $a0 } war die bessere Wahl: Risiko { $a1 } statt { $a3 }.
m833 = Einfach Pech: Beim ersten Klick kann das niemand ahnen.
m834 = Einfach Pech: Das war ein 50/50, das sich nie hätte klären lassen.
m835 =
    Einfach Pech: { $a0 ->
       *[you] Du musstest raten,
        [bot] Der Bot musste raten,
        [other] Der Spieler musste raten,
    } { $a2 ->
       *[lowest] und besser als mit { $a3 } Risiko ging es nicht.
        [close] und { $a3 } Risiko lag nah am kleinsten, { $a1 }.
        [worth_it] und was das Feld zeigen konnte, war { $a3 } Risiko wert, auch wenn das kleinste { $a1 } betrug.
    }
m836 = Diese Stellung war zu groß für eine Bewertung, aber { $a0 } war nachweislich sicher.
m837 = Diese Stellung war zu groß für eine Bewertung.
m838 = Bei diesem Spiel fehlt der Zug, der es verloren hat, also gibt es nichts zu bewerten.
m839 = Die Flagge in { $a0 } war falsch, daher hat der Chord eine Mine geöffnet.
m840 = { CAPITAL($a0) } war nachweislich eine Mine.
m841 = { CAPITAL($a0) } war nachweislich sicher.
m842 = Diese Flagge war geraten, und ihre Chance zu stimmen betrug { $a0 }.
m843 = Der Ratezug war aber vertretbar.
m844 =
    { $a0 ->
       *[you] Du hast es zu Ende gebracht,
        [bot] Der Bot hat es zu Ende gebracht,
        [other] Der Spieler hat es zu Ende gebracht,
    } { $a1 ->
        [one] nach { $a1 } zurückgenommener Niederlage.
       *[other] nach { $a1 } zurückgenommenen Niederlagen.
    }
m845 = Bei diesem Spiel fehlen die Züge, also gibt es nichts zu bewerten.
m846 = Einige Stellungen waren zu groß für eine Bewertung.
m847 =
    { $a0 ->
        [0] Gut gespielt: Jeder Zug war nachweislich sicher.
        [one] Gut gespielt, mit { $a0 } Ratezug unterwegs.
       *[other] Gut gespielt, mit { $a0 } Ratezügen unterwegs.
    }
m848 =
    { $a0 ->
        [0] Der Bot musste nie raten.
        [one] Der Bot kam mit { $a0 } Ratezug durch.
       *[other] Der Bot kam mit { $a0 } Ratezügen durch.
    }
m849 =
    { $a2 ->
       *[needless] Glück gehabt: Ein Zug hatte { $a3 } Risiko, obwohl ein Feld nachweislich sicher war.
        [poor] Glück gehabt: Ein Zug hatte { $a3 } Risiko, wo { $a0 } gereicht hätten.
        [chord] Glück gehabt: Ein Chord verließ sich auf eine Flagge, deren Chance zu stimmen { $a1 } betrug.
    }
m850 =
    { $a0 ->
       *[other] Von { $a1 } Ratezügen waren { $a0 } unnötig oder schlecht.
    }
m851 =
    { $a0 ->
        [one] Zuvor ging { $a0 } unnötiger oder schlechter Ratezug gut.
       *[other] Zuvor gingen { $a0 } unnötige oder schlechte Ratezüge gut.
    }
m852 =
    { $a0 ->
        [0] Dieses Spiel ist noch nicht vorbei.
        [one] Dieses Spiel ist nach { $a0 } zurückgenommener Niederlage noch nicht vorbei.
       *[other] Dieses Spiel ist nach { $a0 } zurückgenommenen Niederlagen noch nicht vorbei.
    }
m853 = Als Nächstes ein Ratezug: { $a0 }, Minenrisiko { $a1 }.
m854 = Er ist vertretbar.
m855 = Er ist unnötig: { CAPITAL($a0) } ist nachweislich sicher.
m856 = Er ist schlecht: Das Risiko in { $a0 } beträgt { $a1 }.
m857 = Er ist schlecht: Der Chord verlässt sich auf eine Flagge, die zu { $a0 } stimmt.
m858 = Er wurde nicht bewertet.
m859 =
    { $a0 ->
       *[time] Zeit
        [bbbv] 3BV
        [speed] 3BV/s
        [clicks] Klicks
        [efficiency] Effizienz
        [zini] ZiNi
        [openings] Öffnungen
        [islands] Inseln
        [estimate] Prognose
        [click_rate] Klicks/s
        [ioe] IOE
        [correctness] Korrektheit
        [throughput] Durchsatz
        [rqp] RQP
        [stnb] STNB
        [flags] Flaggen
        [path] Weg
        [path_rate] Weg/3BV
    }
m860 = { $a0 } px
m861 = 0 (NF)
m862 =
    { $a0 ->
        [blunder] Patzer
        [needless-guess] unnötig geraten
        [poor-guess] schlecht geraten
        [unlucky] Pech
       *[other] -
    }
m863 = { $a1 } von { $a0 }
m864 = { $a1 } links, { $a2 } rechts, { $a0 } doppelt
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
