board_no_guess = { $board }, No-Guess
grade_name = { $grade ->
    [easy] leicht
    [medium] mittel
   *[hard] schwer
  }
board_graded = { $board }, No-Guess ({ $grade })
title_assisted = { $board }, mit Hilfe
title_replay = Replay: { $board }
title_replay_from = Replay aus { $format }: { $board }

welcome_keys = Klick öffnet, Rechtsklick flaggt. Oder nimm die Pfeile und diese Tasten.
welcome_mouse = { $board }. Klick öffnet, Rechtsklick flaggt.
welcome_touch = { $double_tap ->
    [yes] Tippen öffnet. Doppeltippen oder Halten flaggt.
   *[no] Tippen öffnet. Halten flaggt.
  }
welcome_flag_mode = Tippen flaggt jetzt. Wechsle zum Start auf „Öffnen“.
new_game_on = Neues Spiel: { $board }.
from_next_game = Das gilt ab dem nächsten Spiel.
paused_briefly = Pausiert.
paused = { $device ->
    [keys] Pausiert. Weiter mit P.
    [mouse] Pausiert. Klicke zum Weiterspielen aufs Brett.
   *[touch] Pausiert. Tippe zum Weiterspielen aufs Brett.
  }
paused_where_left = { $device ->
    [keys] Pausiert, wo du aufgehört hast. Weiter mit P.
    [mouse] Pausiert, wo du aufgehört hast. Klicke zum Weiterspielen aufs Brett.
   *[touch] Pausiert, wo du aufgehört hast. Tippe zum Weiterspielen aufs Brett.
  }
resumed = Es geht weiter.
nothing_to_pause = Die Uhr läuft nicht, also gibt es nichts zu pausieren.

dealing = { $then_pause ->
    [yes] Ein No-Guess-Brett wird erzeugt und wartet dann pausiert...
   *[no] Ein No-Guess-Brett wird erzeugt...
  }
dealt_grade = Dieses No-Guess-Brett hat die Stufe „{ $grade }“.
so_many_mines = { $mines ->
    [one] { $mines } Mine
   *[other] { $mines } Minen
  }
mines_by_chance = { $chance } Minen
wanted_board = { $is_graded ->
    [no] { $rows }x{ $columns }-Brett mit { $mines }
   *[yes] { $rows }x{ $columns }-Brett der Stufe „{ $grade }“ mit { $mines }
  }
deal_impossible = Kein { $board } lässt sich von { $cell } aus ohne Raten lösen.
deal_not_found = Es wurde kein { $board } gefunden, das sich von { $cell } aus ohne Raten lösen lässt.
deal_fewer = { $mines ->
    [one] Mit { $mines } Mine
   *[other] Mit { $mines } Minen
  }
deal_ordinary = Normales Brett

moved_flag = Flagge auf { $cell } gesetzt.
moved_question = Fragezeichen auf { $cell } gesetzt.
moved_clear = Zeichen auf { $cell } entfernt.
a_mine = eine Mine
opened_one = { CAPITAL($cell) } geöffnet: { $shows }.
cell_shows = { $cell } ist { $shows }
opened_few = { $count } Felder geöffnet: { $each }.
opened_many = { $count } Felder geöffnet, in den Zeilen { $top } bis { $bottom } und den Spalten { $left } bis { $right }.
undone = Letzter Zug zurückgenommen.
flag_the_rest = { $mines ->
    [one] Alle sicheren Felder sind offen. Flagge die letzte Mine, um zu gewinnen.
   *[other] Alle sicheren Felder sind offen. Flagge die letzten { $mines } Minen, um zu gewinnen.
  }

game_is_over = Das Spiel ist vorbei.
unmoved_off_board = { CAPITAL($cell) } liegt außerhalb des Bretts.
unmoved_no_chording = Chords sind ausgeschaltet.
unmoved_nothing_left = Rund um { $cell } gibt es nichts mehr zu öffnen.
unmoved_flags = { $flags ->
    [one] Die { $number } in { $cell } berührt { $flags } Flagge.
   *[other] Die { $number } in { $cell } berührt { $flags } Flaggen.
  }
unmoved_not_open = { CAPITAL($cell) } ist nicht offen, und ein Chord geht nur auf einer Zahl.
unmoved_flagged = { CAPITAL($cell) } hat eine Flagge: Entferne sie, um das Feld zu öffnen.
unmoved_open = { CAPITAL($cell) } ist schon offen.
no_undo_after_win = Ein Sieg lässt sich nicht zurücknehmen.
nothing_to_undo = Es gibt nichts zurückzunehmen.

thinking = Denke nach...
no_hint = Für diese Stellung gibt es keinen Tipp.
page_of_proof = { $page }/{ $pages }: { $text }
odds_switched = { $on ->
    [yes] Risiko eingeblendet.
   *[no] Risiko ausgeblendet.
  }
odds_estimated = Die Risiken sind geschätzt: Die Stellung ist zu groß zum Auszählen.
other_odds = { $estimated ->
    [yes] übrige Felder ~{ $percent } %
   *[no] übrige Felder { $percent } %
  }
xray_switched = { $on ->
    [yes] Röntgen an.
   *[no] Röntgen aus.
  }
xray_question = Röntgen zeigt alle Minen, und das Spiel stellt keinen Rekord auf.
xray_answer = Minen zeigen
xray_later = Röntgen zeigt die Minen, sobald das erste geöffnete Feld sie festlegt.
bot_thinking = Der Bot denkt nach.
bot_stopped = Der Bot hat angehalten.
proof_later = Einen Beweis gibt es nach einer Niederlage. Hol dir bis dahin einen Tipp.
retry_later = Ein Spiel lässt sich wiederholen, sobald es vorbei ist.
replay_later = Das Replay gibt es, sobald das Spiel vorbei ist.

result_best_time = Du hast in { $time } gewonnen: deine neue Bestzeit!
result_won = { $who ->
   *[you] Du hast in { $time } gewonnen.
    [helped] Du hast mit dem Bot in { $time } gewonnen.
    [bot] Der Bot hat in { $time } gewonnen.
    [named] { $name } hat in { $time } gewonnen.
    [unnamed] Der Spieler hat in { $time } gewonnen.
  }
result_lost = { $who ->
   *[you] Du hast verloren.
    [helped] Du hast verloren; der Bot hat mitgespielt.
    [bot] Der Bot hat verloren.
    [named] { $name } hat verloren.
    [unnamed] Der Spieler hat verloren.
  }
result_stopped = { $who ->
   *[you] Du hast nach { $time } aufgehört.
    [named] { $name } hat nach { $time } aufgehört.
    [unnamed] Der Spieler hat nach { $time } aufgehört.
  }
figure_in_full = { $value } ({ $detail })
nothing_to_prove = Keine Mine hat dieses Spiel beendet, also gibt es nichts zu beweisen.
retry_from_mistake = Noch einmal dasselbe Brett, direkt vor dem Fehler.
retry_from_start = Noch einmal dasselbe Brett, ab der ersten Öffnung.

next_open = Als Nächstes: { $cell } öffnen.
next_flag = Als Nächstes: { $cell } flaggen.
next_chord = Als Nächstes: Chord auf { $cell }.
next_undo = Als Nächstes: ein Undo.
no_bot_in_replay = Der Bot spielt Spiele, keine Replays. Spiel dieses Brett nochmal, dann kann er übernehmen.
replay_kept = Dieses Replay ist jetzt in deinem Verlauf.

tile_hidden = verdeckt
tile_flagged = geflaggt
tile_question = Fragezeichen
tile_blank = leer
tile_mine = Mine
tile_exploded = explodierte Mine
tile_wrong_flag = falsche Flagge
tile_xray = Röntgen: { $under }
tile_proved_safe = { $flagged ->
    [yes] zu Unrecht, da nachweislich sicher
   *[no] nachweislich sicher
  }
tile_proved_mine = nachweislich eine Mine
tile_odds = { $estimated ->
    [yes] etwa { $percent } % Minenrisiko
   *[no] { $percent } % Minenrisiko
  }
tile_supposed_mine = als Mine angenommen
tile_supposed_safe = als sicher angenommen
tile_clue = Hinweis
tile_guess = Ratezug
tile_shared = gemeinsames Feld der Hinweise

open_or_chord = Öffnen/Chord
flag = Flagge
new_game = Neues Spiel
pause = Pause
resume = Weiter
undo = Undo
hint = Tipp
odds = Risiko
xray = Röntgen
watch_bot = Bot zusehen
stop_bot = Bot stoppen
show_why = Beweis
retry = Nochmal
replay = Replay
back = Zurück
close = Schließen
cancel = Abbrechen
quit = Ende
zoom_in = Größer
zoom_out = Kleiner
usual_size = Normale Größe
why = Warum?
show_move = { $short ->
    [yes] Der Zug
   *[no] Zug zeigen
  }
play_hint = Spielen
next_step = { $short ->
    [yes] Weiter
   *[no] Weiter
  }
from_the_top = { $short ->
    [yes] Von vorn
   *[no] Von vorn
  }
play_replay = Start
go_to_guess = Zum Ratezug
try_this_board = Selbst spielen
keep_replay = Behalten

new_here = Neu hier?
practise_this = Das üben
nothing_to_practise = Hier gibt es keinen Fehler zum Üben.
