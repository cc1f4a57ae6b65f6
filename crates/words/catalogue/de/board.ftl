analyse = Analyse...
analyse_title = Stellung analysieren
analyse_about = { $device ->
    [touch] Du steckst in irgendeinem Minesweeper fest? Wähle einen Screenshot oder füge ihn ein. Er bleibt auf diesem Gerät.
    [mouse] Du steckst in irgendeinem Minesweeper fest? Füge einen Screenshot ein oder zieh ihn hierher. Er bleibt auf diesem Gerät.
   *[keys] Du steckst in irgendeinem Minesweeper fest? Öffne einen Screenshot oder füge die Stellung als Text ein.
  }
analyse_file = Bild oder Datei...
analyse_shown = Diese Stellung
analyse_costs = zählt als Hilfe
analyse_empty = Leeres Brett
analyse_last = Letztes Brett

analysis_title = { $suggested ->
    [yes] Analyse: { $rows }x{ $columns }, meist { $mines } Minen
   *[no] { $mines ->
        [one] Analyse: { $rows }x{ $columns }, { $mines } Mine
       *[other] Analyse: { $rows }x{ $columns }, { $mines } Minen
      }
  }
analysis_title_no_total = Analyse: { $rows }x{ $columns }, Minenzahl unbekannt
analysis_hidden = Verdeckt
analysis_best = Bester Zug
analysis_position = Brett
analysis_play = { $short ->
    [yes] Spielen
   *[no] Ab hier spielen
  }
analysis_set = { CAPITAL($cell) }: { $shows }.
analysis_pick_hidden = Dieses Feld ist offen. Wähle ein verdecktes, um nach dem Warum zu fragen.
analysis_doubt = { $doubts ->
    [one] Das Bild ist in { $cell } unklar; erkannt wurde „{ $shows }“. Bestätige das oder ändere das Feld.
   *[other] Im Bild sind { $doubts } Felder unklar. In { $cell } wurde „{ $shows }“ erkannt. Bestätige das oder ändere das Feld.
  }
analysis_doubts_left = { $doubts ->
    [one] Ein unklares Feld zählt nicht mit.
   *[other] { $doubts } unklare Felder zählen nicht mit.
  }
analysis_how = { $device ->
    [touch] Wähle unten eine Zahl oder die Flagge und tippe auf die Felder, die sie zeigen. Mit „Warum?“ fragst du dann nach einem Feld.
    [mouse] Tippe das Brett ab: 0 bis 8, F oder ein Punkt für verdeckt. Oder wähle oben etwas aus und klicke auf Felder.
   *[keys] Tippe das Brett ab: 0 bis 8, F oder ein Punkt für verdeckt. Die Rücktaste geht zurück, die Leertaste fragt nach dem Warum.
  }
analysis_cut = Das Brett ist { $edges } abgeschnitten.
analysis_edge = { $edge ->
   *[top] oben
    [bottom] unten
    [left] links
    [right] rechts
  }
analysis_confirm = Stimmt
analysis_no_layout = Keine passende Verteilung gefunden: Vielleicht ist das Brett zu groß oder braucht die Felder hinter einem abgeschnittenen Rand.
analysis_played = Die Minen werden zufällig aus den passenden Verteilungen gezogen.
analysis_no_game = Das ist eine Stellung, kein Spiel. Du kannst sie in der Analyse unter „Brett“ kopieren.

position_title = Das Brett
position_total_about = { $cut ->
    [yes] Ist ein Rand abgeschnitten, wird die Minenzahl nicht verwendet.
   *[no] { $flags ->
        [0] „Minen“ meint alle Minen. Leer steht für die bei dieser Größe übliche Zahl, ? für beliebig.
        [one] „Minen“ meint alle Minen: den Zählerstand im Spiel plus { $flags } für die Flagge. Leer steht für die bei dieser Größe übliche Zahl, ? für beliebig.
       *[other] „Minen“ meint alle Minen: den Zählerstand im Spiel plus { $flags } für die Flaggen. Leer steht für die bei dieser Größe übliche Zahl, ? für beliebig.
      }
  }
position_bad_total = „Minen“ muss eine ganze Zahl von 0 bis { $most }, ein Fragezeichen oder leer sein.
position_cut_top = Oben abgeschnitten
position_cut_bottom = Unten abgeschnitten
position_cut_left = Links abgeschnitten
position_cut_right = Rechts abgeschnitten
position_apply = Anwenden
position_clear = Felder leeren
position_copy = Text kopieren
position_another = Andere Stellung...
position_copied = { $link ->
    [yes] Der Link wurde an die Zwischenablage gesendet.
   *[no] Die Stellung wurde an die Zwischenablage gesendet.
  }

tile_doubtful = im Bild unklar
picture_reading = Bild wird gelesen...
picture_excerpt = Dieses Feld im Bild, mit seinen Nachbarn
picture_no_board = Im Bild wurde kein Minesweeper-Brett gefunden.
picture_too_large = Das Bild ist zu groß: Erlaubt sind höchstens { $megapixels } Megapixel.
picture_damaged = Das Bild ist beschädigt oder unvollständig.
picture_format = Die Datei ist kein PNG-, JPEG-, WebP- oder BMP-Bild.
