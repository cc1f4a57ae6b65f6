setting_skin = Skin
option_skin = { $skin ->
   *[surefoot] Surefoot
    [classic] Klassisch
    [contrast] Kontrast
  }
speed_entry = Auf Zeit...
speed_title = Spiel auf Zeit
setting_panel = Leiste mit Werten zeigen
setting_tight = Fenster eng ans Brett anpassen
tight_use = Ein enges Fenster hat keine Menüleiste: Drücke Esc oder klicke mit rechts auf den Smiley.
setting_middle_restarts = Mittelklick startet immer ein neues Spiel
setting_sound = Töne
panel_choice = Werte in der Leiste
panel_secrets = Werte, die verdeckte Felder verraten würden, erscheinen erst am Spielende.

keys_entry = Tasten...
setting_letter_keys = Buchstaben und Ziffern als Kürzel
keys_use = Gib jeweils die gewünschte Taste ein. Leer heißt: keine.
keys_reset = Tasten zurücksetzen
help_replay_speed = Replay langsamer, schneller
help_middle_button = Mitte, nach dem Spiel
help_at_pointer = Solange kein Cursor zu sehen ist, wirken die Tasten zum Öffnen und Flaggen unter dem Mauszeiger.

board_ranked = 8x8
board_ranked_detail = 10 Minen, wie in Ranglisten
custom_bbbv = 3BV (optional)
bbbv_refused = Schreibe erst das kleinste, dann das größte 3BV, wie in 100-120.
bbbv_dealing = Ein Brett in diesem 3BV-Bereich wird gesucht...
bbbv_not_found = Kein Brett mit einem 3BV von { $least } bis { $most } gefunden: Bei { $tried } Versuchen war das kleinste { $lowest } und das größte { $highest }.
title_bbbv = { $board }, 3BV { $least }-{ $most }

result_best_flagless = Du hast in { $time } gewonnen: deine Bestzeit ohne Flaggen!
records_times = Zeiten
records_all = Alle
records_flagless = Flaggenlos (NF)
records_by_bbbv = Nach 3BV
records_no_flagless = Noch kein Sieg ohne Flaggen.
history_choose = Sortieren, filtern
history_order = Sortierung
history_newest = Neueste
history_next = Nächste
history_previous = Vorige
history_none_chosen = Kein Spiel passt dazu.
column_verdict = Bewertung
column_player = Spieler

replay_slower = Langsamer
replay_faster = Schneller
replay_speed = Wiedergabe mit { $speed }x.
save_replay_entry = Replay speichern...
save_replay_short = Speichern
save_replay_title = Replay speichern
save_replay_use = Andere Minesweeper-Programme und Websites lesen beide. EVF ist kleiner und neuer, RAWVF ist reiner Text.
save_replay_later = Ein Replay lässt sich speichern, sobald sein Spiel vorbei ist.
save_evf = Als EVF...
save_rawvf = Als RAWVF...
