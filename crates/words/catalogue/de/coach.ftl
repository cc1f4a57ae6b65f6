learn = Lernen...
learn_title = Lernen
learn_course = Der Kurs
first_steps = Einstieg
first_steps_state = { $done ->
    [yes] erledigt
   *[no] zwei Minuten
  }
mixed_run = Mixrunde
run_best = { $best ->
    [0] bis zum 3. Fehler
   *[other] Rekord { $best }
  }
your_mistakes = Deine Fehler
mistakes_due = { $due } fällig
topic_mastery = { $mastered ->
    [yes] gemeistert
   *[no] { $tried ->
        [0] { "" }
       *[other] { $right } von { $tried } richtig
      }
  }
topic_name = { $topic ->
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
topic_idea = { $topic ->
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
rough_odds = { $n ->
    [one] { CAPITAL($number) } braucht { $n } Mine in { $cells } Feldern: grob je { $risk }. Zahlen mit gemeinsamen Feldern verschieben das.
   *[other] { CAPITAL($number) } braucht { $n } Minen in { $cells } Feldern: grob je { $risk }. Zahlen mit gemeinsamen Feldern verschieben das.
  }
far_odds = Die Felder, die keine Zahl berührt, etwa { $cell }, teilen sich die übrigen Minen: je { $risk }.
can_wait = Auch in { $cell } steht es 50 zu 50, aber die Zahl in einem noch verdeckten Feld kann das klären. Das kann also warten.

steps_open = { $device ->
    [touch] Hier sind vier Minen versteckt. Du gewinnst, wenn du alle anderen Felder öffnest. Tippe auf das markierte Feld, um es zu öffnen.
    [mouse] Hier sind vier Minen versteckt. Du gewinnst, wenn du alle anderen Felder öffnest. Klicke auf das markierte Feld, um es zu öffnen.
    [typed] Hier sind vier Minen versteckt. Du gewinnst, wenn du alle anderen Felder öffnest. Gib { $row } { $column } ein, um Zeile { $row }, Spalte { $column } zu öffnen.
   *[keys] Hier sind vier Minen versteckt. Du gewinnst, wenn du alle anderen Felder öffnest. Öffne das markierte mit der Leertaste.
  }
steps_flag = { $device ->
    [touch] Eine Zahl zählt die Minen ringsum, auch diagonal. Die umkreiste 1 berührt nur ein verdecktes Feld: eine Mine. Halte es gedrückt, um es zu flaggen.
    [mouse] Eine Zahl zählt die Minen ringsum, auch diagonal. Die umkreiste 1 berührt nur ein verdecktes Feld: eine Mine. Flagge es mit einem Rechtsklick.
    [typed] Eine Zahl zählt die Minen ringsum, auch diagonal. Die 1 in { $number } berührt nur ein verdecktes Feld: eine Mine. Flagge es mit f { $row } { $column }.
   *[keys] Eine Zahl zählt die Minen ringsum, auch diagonal. Die markierte 1 berührt nur ein verdecktes Feld: eine Mine. Geh mit den Pfeilen hin und drücke F.
  }
steps_safe = { $device ->
    [touch] Diese 1 berührt schon ihre Mine, also ist ihr anderes verdecktes Feld sicher. Tippe darauf.
    [mouse] Diese 1 berührt schon ihre Mine, also ist ihr anderes verdecktes Feld sicher. Klicke darauf.
    [typed] Die 1 in { $number } berührt schon ihre Mine, also ist ihr anderes verdecktes Feld sicher. Gib { $row } { $column } ein.
   *[keys] Diese 1 berührt schon ihre Mine, also ist ihr anderes verdecktes Feld sicher. Geh hin und drücke die Leertaste.
  }
steps_chord = { $device ->
    [touch] Auch die neue 1 hat ihre Flagge. Tippe auf die Zahl selbst, um all ihre übrigen Felder auf einmal zu öffnen. Das ist ein Chord.
    [mouse] Auch die neue 1 hat ihre Flagge. Klicke auf die Zahl selbst, um all ihre übrigen Felder auf einmal zu öffnen. Das ist ein Chord.
    [buttons] Auch die neue 1 hat ihre Flagge. Klicke mit beiden Tasten auf sie, um all ihre übrigen Felder auf einmal zu öffnen. Das ist ein Chord.
    [typed] Auch die neue 1 hat ihre Flagge. Gib c { $row } { $column } ein, um all ihre übrigen Felder auf einmal zu öffnen. Das ist ein Chord.
   *[keys] Auch die neue 1 hat ihre Flagge. Drücke auf der Zahl selbst die Leertaste, um all ihre übrigen Felder auf einmal zu öffnen. Das ist ein Chord.
  }
steps_alone = Das ist schon alles. Öffne jetzt die übrigen sicheren Felder selbst. Wenn du feststeckst, hilft ein Tipp.
steps_not_yet = Das noch nicht. { $task }
steps_mine = { $chord ->
    [yes] Im Spiel hättest du damit verloren: Eine Flagge neben dieser Zahl ist falsch. Entferne sie und zähle noch einmal.
   *[no] Das ist eine Mine, im Spiel hättest du damit verloren. Sieh dir die Zahlen ringsum an und versuche ein anderes Feld.
  }
steps_done = { $device ->
    [touch] Gelöst! Auf Pocket-Brettern musst du zum Sieg auch jede Mine flaggen, und Chords sind aus, bis du sie einschaltest.
   *[other] Gelöst! Starte jetzt ein Spiel oder mach mit dem Kurs weiter. Er zeigt, was zu tun ist, wenn eine Zahl allein nicht reicht.
  }
steps_play = Spielen
steps_course = Zum Kurs

task_safe = Öffne ein Feld, das garantiert sicher ist.
task_fifty_fifty = Kein Feld ist sicher. Finde ein echtes 50/50, das sich nie klären lässt, und öffne eines seiner Felder.
task_guess = Kein Feld ist garantiert sicher. Öffne das mit dem kleinsten Minenrisiko.
lesson_own = { $verdict ->
    [blunder] Eines deiner Spiele, gespiegelt: Du hast eine eindeutige Mine geöffnet.
    [poor-guess] Eines deiner Spiele, gespiegelt: Du hast schlecht geraten.
   *[needless-guess] Eines deiner Spiele, gespiegelt: Du hast unnötig geraten.
  }
lesson_right = Richtig.
lesson_wrong = Das nicht.
wrong_mine = Nein: { CAPITAL($cell) } ist garantiert eine Mine. Hier ist eine Verteilung, die zu allen Zahlen passt.
wrong_may_be_mine = Nein: So könnte { $cell } eine Mine sein. Das passt zu allen Zahlen.
wrong_riskier = Nein: So könnte { $cell } eine Mine sein. Das Risiko beträgt { $chance }, und ein anderes Feld ist deutlich sicherer.
wrong_not_even = Nein: So könnte { $cell } eine Mine sein, aber das Risiko beträgt { $chance }, nicht 50 zu 50.
wrong_can_be_settled = Nein: In { $cell } steht es jetzt 50 zu 50, wie in dieser Verteilung, aber das Öffnen anderer Felder kann das noch klären.
wrong_other_mines = Die anderen wichtigen Minen lägen in { $cells }.
lesson_standing = { $mastered ->
    [yes] Mit { $right } der letzten { $tried } hast du dieses Thema gemeistert.
   *[no] { $tried ->
        [one] Auf Anhieb richtig: { $right } von { $tried }.
       *[other] Auf Anhieb richtig: { $right } der letzten { $tried }.
      }
  }
lesson_returns = { $days ->
    [0] Die Aufgabe kommt heute noch einmal.
    [one] Die Aufgabe kommt morgen wieder.
   *[other] Die Aufgabe kommt in { $days } Tagen wieder.
  }
lesson_learnt = Diese Aufgabe sitzt, sie kommt nicht wieder.
lesson_searching = Deine Spiele werden durchsucht...
lesson_none_due = { $of_game ->
    [yes] Das waren alle Fehler dieses Spiels.
   *[no] Keine Fehler mehr fällig. Jeder Patzer und jeder unnötige oder schlechte Ratezug aus deinen Spielen wird hier zur Aufgabe.
  }
lesson_still_due = { $skipped ->
    [one] Das war es fürs Erste. Die ausgelassene Aufgabe bleibt fällig.
   *[other] Das war es fürs Erste. Die { $skipped } ausgelassenen Aufgaben bleiben fällig.
  }
lesson_show = Zeigen
lesson_try = Üben
lesson_skip = { $costs ->
    [yes] Aufgeben
   *[no] Auslassen
  }
lesson_next = Weiter
lesson_again = Nochmal
lesson_next_topic = Neues Thema
run_title = { $misses ->
   *[other] Mixrunde: { $score } richtig, { $misses } Fehler
  }
run_standing = { $left ->
    [one] Punkte: { $score }; der nächste Fehler beendet die Runde.
   *[other] Punkte: { $score }; noch { $left } Fehler bis zum Ende.
  }
run_over = { $is_best ->
    [yes] Die Runde endet bei { $score }: dein neuer Rekord.
   *[no] { $best ->
        [0] Die Runde endet bei { $score }.
       *[other] Die Runde endet bei { $score }; dein Rekord ist { $best }.
      }
  }
run_again = Neue Runde

insights = Einblicke
insights_practise = Üben: { $topic }
advice_too_few = Für eine Empfehlung braucht es { $needed } beendete Spiele auf diesem Brett, und du hast { $games }.
advice_missed = Übe „{ $topic }“: Das hätte dir in den letzten { $games } Spielen { $missed } Fehler erspart.
advice_slow = Übe „{ $topic }“: Du findest die Lösung, brauchst aber jedes Mal { $time }.
advice_nothing = In deinen letzten { $games } Spielen fällt nichts auf. Eine Mixrunde zeigt dir deine Grenze.
insights_losses = Warum du verlierst
insights_no_losses = Du hast kein Spiel verloren.
insights_lost_by = Grund
insights_earlier = { $games ->
    [0] Davor
   *[other] Erste { $games }
  }
insights_later = Letzte { $games }
insights_verdict = { $verdict ->
    [blunder] Patzer
    [needless-guess] Unnötig geraten
    [poor-guess] Schlecht geraten
    [unlucky] Pech
   *[unknown] Nicht bewertet
  }
insights_trend = Durch Fehler verloren: { $first } der ersten zehn Spiele und { $last } der letzten zehn.
insights_luck = Glück
insights_expected = Bei deinen Risiken waren { $expected } Siege in { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spielen
  } zu erwarten. Gewonnen hast du { $won }.
insights_patterns = Muster
insights_topic = Thema
insights_missed = Verpasst
insights_time_to_see = Erkannt in
insights_out_of = { $part } von { $all }
insights_time = Wo die Zeit bleibt
insights_guesses = Ratezüge
insights_clicks = Anteil vergeudeter Klicks
insights_idle_opens = Nichts geöffnet
insights_idle_chords = Chords ins Leere
insights_undone_flags = Flaggen entfernt
insights_unused_flags = Flaggen ohne Chord
