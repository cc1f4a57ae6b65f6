read_fault_at = { $format }, { $place }: { $cause }
read_fault = { $format }: { $cause }
read_remark = { $cause } ({ $remark })
read_format = { $format ->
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
read_byte = Byte { $offset }
read_line = Zeile { $line }
read_line_and_column = Zeile { $line }, Spalte { $column }
read_size = { $rows }x{ $columns }

read_too_large = die Datei ist größer als die erlaubten { $megabytes } MB
read_unknown_format = das Format ist unbekannt: ab Byte 0 ist es weder ein Brett als Text oder MBF noch ein AVF-, EVF-, MVF-, RMV- oder RAWVF-Replay
read_side = { $side ->
    [rows] die Zeilenzahl muss eine ganze Zahl von 1 bis { $most } sein, nicht { $given }
   *[columns] die Spaltenzahl muss eine ganze Zahl von 1 bis { $most } sein, nicht { $given }
  }
read_seed = ein Seed muss eine ganze Zahl von 0 bis { $most } sein, nicht { $given }
read_off_board = { $cell } liegt außerhalb des Bretts mit den Zeilen 1 bis { $rows } und den Spalten 1 bis { $columns }
read_no_safe_cell = jedes Feld dieses Bretts ist eine Mine, also ist es nicht spielbar
read_first_board = Die Datei enthält mehrere Bretter; dies ist das erste von { $boards }.
read_first_game = Die Datei enthält mehrere Spiele; dies ist das erste.

read_only_opening = nur die ersten { $kilobytes } KB wurden durchsucht
read_bad_link = der Link ist vertippt oder unvollständig
read_bad_total = die Minenzahl muss eine ganze Zahl sein, nicht { $given }
read_second_total = die Minenzahl wurde schon mit { $earlier } angegeben
read_not_text = die Datei ist kein Text
read_no_total = die Minenzahl fehlt
read_frame = Jedes „{ $symbol }“ wurde als Rahmen oder Aufzählungszeichen gedeutet und weggelassen.
read_as_size = Zeile { $line } wurde als Größe gelesen.
read_as_total = Zeile { $line } wurde als Minenzahl gelesen.
read_labels_differ = diese Zeile beschriftet { $labels } Spalten, aber die Brettzeilen haben { $columns }
read_labels_left_out = Die Beschriftung der Zeilen oder Spalten wurde weggelassen.
read_cells = { $allowed ->
    [board] ein Feld ist X oder * für eine Mine, ein Punkt oder eine Zahl für ein sicheres Feld oder ein Code bis 29
    [mine] ein Feld ist eine Ziffer von 0 bis 8, H für verdeckt, F oder M für eine Flagge oder m oder ? für eine Mine
   *[position] ein Feld ist eine Ziffer von 0 bis 8, F für eine Flagge oder eines von . # ? H für verdeckt
  }
read_no_cell = { $given } ist kein Feld; { $cells }
read_no_rows = keine Zeile besteht aus Feldern; { $cells }
read_too_long = { $side ->
    [rows] ein Brett hat höchstens { $most } Zeilen
   *[columns] ein Brett hat höchstens { $most } Spalten
  }
read_other_total = { $stated ->
    [one] diese Zeile nennt { $stated } Mine, aber das Brett hat { $mines }
   *[other] diese Zeile nennt { $stated } Minen, aber das Brett hat { $mines }
  }
read_another_board = ab Zeile { $line } folgt ein anderes Brett
read_empty_cell = dieses Feld ist leer
read_wrong_count = { $mines ->
    [one] diese { $given } berührt { $mines } Mine
   *[other] diese { $given } berührt { $mines } Minen
  }
read_row_with_words = das sieht aus wie eine Brettzeile mit Wörtern daneben; entferne die Wörter oder setze eine Leerzeile zwischen sie und die Tabelle
read_gap = diese leere Zeile kann aus Feldern bestehen oder nur eine Lücke sein; entferne sie oder die Wörter daneben
read_stray_line = diese Zeile ist weder eine ganze Brettzeile noch die Minenzahl
read_total_by = Laut Zeile { $line } ist die Minenzahl { $mines }.
read_more_rows = nach einer Leerzeile folgen weitere Brettzeilen, aber eine Datei enthält nur eine Stellung
read_no_legend = die Zahlen und die Minenzahl passen nicht zusammen, ob „{ $symbol }“ nun eine offene 0 ist oder nicht
read_ambiguous = { $blank ->
    [yes] eine Leerstelle (ein Leerzeichen oder ein leerer Eintrag) ist mehrdeutig, denn sie kann { $one } oder { $other } bedeuten; lege das mit einer Zeile wie „legend { $symbol }={ $one }“ fest
   *[no] „{ $symbol }“ ist mehrdeutig, denn es kann { $one } oder { $other } bedeuten; lege das mit einer Zeile wie „legend { $symbol }={ $one }“ fest
  }
read_legend = Gelesen als Tabelle der Größe { $size } mit der Legende { $legend }.
read_unlike_first = { $width ->
    [one] diese Zeile hat { $width } Feld, aber die erste hat { $columns }
   *[other] diese Zeile hat { $width } Felder, aber die erste hat { $columns }
  }
read_unlike_others = { $width ->
    [one] diese Zeile hat { $width } Feld, aber andere haben { $columns }
   *[other] diese Zeile hat { $width } Felder, aber andere haben { $columns }
  }
read_part_of_board = diese Beschriftung zeigt nur einen Teil eines Bretts, gebraucht wird aber das ganze
read_bad_legend = { $given } muss aus einem Zeichen, = und hidden, flag, mine, safe oder einer Zahl bestehen, wie in .=0,x=hidden
read_symbol_twice = „{ $symbol }“ ist doppelt angegeben
read_long_legend = erlaubt sind höchstens { $most } Zeichen

read_key_differs = „{ $key }“ ist { $given }, aber die Verteilung hat { $actual }
read_first_cell = das erste Feld in { $fault }
read_several_positions = die Datei enthält mehrere Stellungen
read_mistyped_key = der Schlüssel { $given } muss „{ $key }“ heißen
read_bad_cut = „cut“ darf nur top, bottom, left und right enthalten
read_no_object = die Datei enthält kein Objekt
read_object_cut_short = der Text endet mitten im Objekt
read_rows_of_cells = { $rows ->
    [one] { $rows } Zeile
   *[other] { $rows } Zeilen
  } mit { $columns ->
    [one] { $columns } Feld
   *[other] { $columns } Feldern
  }
read_other_size = diese Zeile nennt { $stated }, aber die Datei hat { $found }
read_unmarked_mines = { $mines ->
    [one] auf einem Brett muss jede Mine eingetragen sein, aber diese Stellung hat { $mines } Mine und trägt { $marked } ein
   *[other] auf einem Brett muss jede Mine eingetragen sein, aber diese Stellung hat { $mines } Minen und trägt { $marked } ein
  }
read_seed_id = diese ID enthält einen Seed, keine Verteilung; öffne in Mines ein Feld und kopiere dann die ID unter Game, Specific
read_bad_first_cell = das erste Feld muss die Form SPALTE,ZEILE haben, nicht { $given }
read_not_hex = { $given } ist keine Hexadezimalziffer
read_hex_length = { $needed ->
    [one] ein Brett dieser Größe braucht { $needed } Hexadezimalziffer, nicht { $given }
   *[other] ein Brett dieser Größe braucht { $needed } Hexadezimalziffern, nicht { $given }
  }
read_no_line = die Zeile { $key } fehlt
read_other_game = das ist ein Spielstand von { $given }, nicht von Mines
read_no_number = das ist keine Zahl
read_missing_move = die Datei endet vor diesem Zug
read_bad_move = { $given } ist auf diesem Brett kein Zug

read_no_room = ein Brett der Größe { $size } hat keinen Platz für { $mines } Minen
read_mine_off_board = Mine { $number } liegt außerhalb des Bretts der Größe { $size }
read_mine_twice = die Mine in { $cell } ist doppelt aufgeführt
read_stray_bytes = { $extra ->
    [one] auf die letzte Mine folgt { $extra } überzähliges Byte
   *[other] auf die letzte Mine folgen { $extra } überzählige Bytes
  }
read_too_large_for_mbf = das Format fasst höchstens 255 Zeilen und Spalten, nicht { $size }
read_cut_short = { $what ->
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
read_first_of_set = Diese Sammlung enthält { $games } Spiele, und dies ist das erste. Importiere sie, um alle zu bekommen.
write_evf_too_large = EVF fasst höchstens 255 Zeilen, 255 Spalten und 49 Tage: speichere dieses Spiel als RAWVF
read_no_header_line = der Header endet ohne eine Zeile „{ $key }:“
read_bad_number = { $key } muss eine ganze Zahl von { $least } bis { $most } sein, nicht { $given }
read_aid = Das Spiel wurde mit { $aid } gespielt. Das wird nicht nachgebildet, daher können die Züge abweichen.
read_short_board = { $found ->
   *[other] das Brett endet nach { $found } von { $rows } Zeilen
  }
read_bad_rawvf_cell = ein Feld muss * für eine Mine oder 0 sein
read_unlike_width = { $width ->
    [one] diese Zeile hat { $width } Feld, aber die Breite ist { $columns }
   *[other] diese Zeile hat { $width } Felder, aber die Breite ist { $columns }
  }
read_mines_differ = Mines ist { $stated }, aber das Brett hat { $mines }
read_event_without_time = ein Ereignis muss mit seiner Zeit in Sekunden beginnen
read_event_without_place = dieses Ereignis hat keine Position wie (24 18)
read_known_board = Das Spiel wurde auf einem vorab bekannten Brett gespielt.
read_cheat = Das Spiel wurde im Schummelmodus seines Programms gespielt.
read_not_won = Laut Datei wurde das Spiel gewonnen, aber seine Züge führen nicht zum Sieg.
read_rmv_version = Version { $version } wird nicht unterstützt, nur 1 und 2
read_flag = die Flagge in { $fault }
read_mode = Spielmodus { $mode } wird nicht unterstützt
read_no_cell_size = die Felder haben die Größe 0
read_event = Ereignistyp { $code } ist unbekannt
read_evf_version = Version { $version } wird nicht unterstützt, nur 0 bis { $latest }
read_other_rules = Spielmodus { $mode } wird nicht unterstützt, da er andere Regeln hat
read_header_differs = der Header nennt { $stated } Minen, aber das Brett hat { $mines }
read_no_description = auf die Minen folgt keine Spielbeschreibung
read_level = Level { $level } ist unbekannt
read_clone_version = diese Version von Minesweeper Clone wird nicht unterstützt
