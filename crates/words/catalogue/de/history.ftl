records_empty = Beende ein Spiel, dann stehen hier deine Zeiten und Statistiken.
records_games = Spiele
records_standard = Standard
records_best = { $records ->
    [yes] Bestzeiten
   *[no] Schnellste Siege (keine Rekorde)
  }
records_progress = Fortschritt
column_board = Brett
column_result = Ergebnis
column_time = Zeit
column_when = Wann
column_date = Datum
column_notes = Notiz

history_empty = Noch keine Spiele. Was du spielst, erscheint hier.
history_pick = { $starred ->
    [yes] Wähle ein Spiel zum Fortsetzen oder Ansehen. * heißt: stellt keinen Rekord auf.
   *[no] Wähle ein Spiel zum Fortsetzen oder Ansehen.
  }
history_older = Ältere
history_newer = Neuere
history_won = Sieg
history_lost = Verloren
history_new = Neu
history_left = Abbruch
history_paused = Pause
history_starred = { $result }*
history_loss_undone = Undo nach Mine
history_mines_seen = Minen gesehen
history_unsaved = ungespeichert
history_unsaved_games = { $games ->
    [one] Eines dieser Spiele konnte noch nicht gespeichert werden: Exportiere es, bevor du gehst.
   *[other] { $games } dieser Spiele konnten noch nicht gespeichert werden: Exportiere sie, bevor du gehst.
  }
history_minutes = { $minutes } min
just_now = gerade
minutes_ago = vor { $minutes } min
hours_ago = vor { $hours } h
days_ago = vor { $days } T.

hand_over_title = Übergabe: scannen oder kopieren
code_costs_record = Ein Spielcode enthält die Minen. Sobald er gezeigt wurde, kannst du dieses Spiel noch gewinnen, aber keinen Rekord mehr damit aufstellen.
show_code = Code zeigen
copy_code = Code kopieren
copy_link = Link kopieren
save_code = Als Datei...
copied = { $link ->
    [yes] Der Link wurde an die Zwischenablage gesendet.
   *[no] Der Code wurde an die Zwischenablage gesendet.
  }
qr_too_large = Dieses Brett ist zu groß für einen QR-Code: Kopiere den Spielcode oder speichere ihn als Datei.
qr_leads_to = Scannen, um in der Handy-App weiterzuspielen: { $address }
qr_bare = Dieser QR-Code enthält nur den Spielcode. Für einen Link zur Handy-App starte `surefoot phone --lan` oder gib unten die Adresse der App an.
code_use = Jedes Surefoot nimmt den Code unter „Spiel öffnen“ oder nach --board an.
