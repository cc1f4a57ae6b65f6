line_welcome = Willkommen bei Surefoot, einem Minesweeper-Spiel.
line_nothing_to_resume = es gibt kein unbeendetes Spiel zum Fortsetzen, also beginnt ein neues
line_introduction = { $title }: { $rows ->
    [one] { $rows } Zeile
   *[other] { $rows } Zeilen
  } und { $columns ->
    [one] { $columns } Spalte
   *[other] { $columns } Spalten
  }. Restliche Minen: { $left }.
line_left_off = Hier hast du aufgehört, mit { $seconds } s auf der Uhr.
line_how = Zeile und Spalte öffnen ein Feld: 3 4. Flagge mit f 3 4 oder gib help ein.
line_win_by_flag = Um zu gewinnen, öffne jedes sichere Feld und flagge jede Mine.
line_ask_move = Dein Zug (Zeile Spalte):
line_ask_paused = Gib pause ein, um weiterzuspielen:
line_ask_after_loss = Gib undo, proof, retry oder new ein, oder beende mit Enter:
line_kept = Das Spiel ist gespeichert: --resume setzt es fort.
line_covered = Während der Pause ist das Brett verdeckt.
line_not_offered = Das geht gerade nicht: Gib Zeile und Spalte ein oder help.
line_not_paused = Das Spiel ist nicht pausiert.
line_no_codes = Codes gibt es erst, wenn das erste geöffnete Feld die Minen festlegt.
line_share_again = Gib noch einmal share ein, um ihn zu zeigen.
line_share = Jedes Surefoot spielt mit diesem Spielcode weiter, angegeben nach --board:
line_fewer = { $mines ->
    [one] Gib fewer ein, um es mit { $mines } Mine zu versuchen.
   *[other] Gib fewer ein, um es mit { $mines } Minen zu versuchen.
  }
line_ordinary = Gib ordinary ein für ein Brett, auf dem du vielleicht raten musst.
line_part_of_board = Das ist ein Ausschnitt von { $rows }x{ $columns }; board ZEILE SPALTE zeigt einen anderen.
line_mines_left = Restliche Minen: { $left }
line_status = { $state ->
    [paused] Das Spiel ist pausiert
    [ready] Das Spiel hat noch nicht begonnen
    [won] Das Spiel ist gewonnen
    [lost] Das Spiel ist verloren
   *[playing] Das Spiel läuft
  }: { $open } von { $cells ->
    [one] { $cells } Feld
   *[other] { $cells } Feldern
  } offen, { $flags ->
    [one] { $flags } Flagge
   *[other] { $flags } Flaggen
  }. Zeit: { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
  }.
line_figure = { $name }: { $value }.
line_heading = { $name }:
line_no_records = Beende ein Spiel auf diesem Brett, dann stehen hier seine Zeiten und Statistiken.
line_all_records = Der Befehl surefoot records zeigt sie für alle Bretter.

line_cell = { CAPITAL($cell) }: { $tile }.
line_neighbour = { $place ->
    [0] Oben links
    [1] Oben
    [2] Oben rechts
    [3] Links
    [5] Rechts
    [6] Unten links
    [7] Unten
   *[8] Unten rechts
  }: { $tile }.
line_row = Zeile { $row }.
line_column = Spalte { $column }: { $tile }.
line_columns = Spalten { $first } bis { $last }: { $tile }.

line_odds_key = Hier steht ok für sicher, !! für eine Mine und ein F davor für deine Flagge.
line_certainly_safe = Garantiert sicher: { $cells }.
line_certainly_mines = Garantiert Minen: { $cells }.
line_lowest_risk = { $estimated ->
    [yes] Das kleinste Risiko, etwa { $percent } %: { $cells }.
   *[no] Das kleinste Risiko, { $percent } %: { $cells }.
  }
line_and_more = { $cells }; und noch { $more }
line_no_odds = Es gibt keine Risiken anzuzeigen.

line_empty = Die Eingabe ist leer: Gib Zeile und Spalte ein oder help.
line_too_long = Die Eingabe hat über 64 KB, das ist zu lang für einen Zug.
line_unknown = { $word } ist kein Zug: Gib Zeile und Spalte ein oder help.
line_no_level = Es gibt kein Level { $word }. Zur Wahl stehen { $levels }.
line_needs = { $numbers ->
    [0] Dazu gehört nichts weiter, wie in „{ $example }“.
    [1] Dazu gehört eine Zahl, wie in „{ $example }“.
   *[2] Dazu gehören Zeile und Spalte, wie in „{ $example }“.
  }
line_no_side = { $side ->
    [row] Es gibt keine Zeile { $given }: Nimm eine ganze Zahl von 1 bis { $last }.
   *[column] Es gibt keine Spalte { $given }: Nimm eine ganze Zahl von 1 bis { $last }.
  }

line_help =
    Öffne jedes Feld ohne Mine. Eine Zahl zählt die Minen ringsum.
    Auf dem Brett: . verdeckt, F Flagge, * Mine, @ explodiert, x falsche Flagge.
    Für ein Feld gib erst Zeile, dann Spalte an, ab 1. help zeigt dies erneut.
      3 4       ein Feld öffnen (3,4 geht auch)
      f 3 4     eine Flagge setzen oder entfernen
      c 3 4     Chord: die Nachbarn einer Zahl öffnen, die alle ihre Flaggen hat
      hint      wo du suchen sollst; nochmal: warum; nochmal: der Zug
      odds      das Minenrisiko jedes Felds (odds 3 4: nur für eines)
      bot       den Bot einen Zug machen und begründen lassen
      undo      einen Zug zurücknehmen, auch nach einer Niederlage
      pause     die Uhr anhalten oder weiterlaufen lassen
      status    restliche Minen, offene Felder und die Zeit
      look 3 4  ein Feld und seine Nachbarn, in Worten
      row 3     eine Zeile, in Worten
      board     das Brett zeigen (board 3 4: bei großen den Teil um ein Feld)
      codes     die Tabelle der Feldcodes, die die Minen verrät
      xray      zeigen, was unter jedem verdeckten Feld liegt, oder nicht mehr
      share     der Code, um woanders weiterzuspielen (challenge: als Duell)
      proof     nach einer Niederlage der bessere Zug (retry: davor neu ansetzen)
      records   deine Bestzeiten und Statistiken (insights: was du üben kannst)
      learn     der Kurs (practise: die Fehler des eben beendeten Spiels)
      new       neues Spiel (new expert: in diesem Level; daily: das Tagesbrett)
      quit      beenden; --resume setzt das Spiel fort

line_daily_result = Für deine Freunde:
line_challenge = { $result ->
    [yes] Schick das zurück, um zu zeigen, wie es lief:
   *[no] Dein Gegner öffnet das oder gibt es nach --board an, um gegen dich anzutreten:
  }
line_compared = { $figure }: du { $ours }; { $name } { $theirs }.

line_new_here = Neu bei Minesweeper? Gib first-steps ein für eine Lektion von zwei Minuten.
line_lesson = { $has_state ->
    [yes] { $word }: { $name }; { $state }.
   *[no] { $word }: { $name }.
  }
line_lesson_how = Gib zum Start das erste Wort einer Zeile ein.
line_ask_lesson = Welche Lektion, oder quit:
line_ask_in_lesson = { $moves ->
    [yes] Dein Zug (Zeile Spalte) oder { $words }:
   *[no] Gib { $words } ein:
  }
line_no_lesson = Es gibt keine Lektion namens { $word }: learn zeigt die Liste.
line_practise = Gib learn { $word } ein, um das zu üben.
