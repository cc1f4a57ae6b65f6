ruler_row = { $short ->
    [yes] Z{ $number }
   *[no] Z. { $number }
  }
ruler_column = { $short ->
    [yes] S{ $number }
   *[no] Sp. { $number }
  }
odds_on_tile = { $estimated ->
    [yes] ~
   *[no] {""}
  }{ $percent }{ $short ->
    [yes] {""}
   *[no] %
  }
switch_open = Öffnen
switch_flag = Flagge

share_link = Link teilen
not_installable = Diese Adresse nutzt nur HTTP, daher lässt sich das Spiel von hier nicht zum Offline-Spielen installieren. Das braucht HTTPS oder localhost: `surefoot phone --export` schreibt eine Kopie zum Hosten.
browser_not_pasted = Die Zwischenablage ist leer, oder der Browser sperrt sie für diese Seite. Öffne stattdessen ein Bild oder eine Datei.
browser_picture_not_read = Das Bild kann nicht gelesen werden: { $cause }.
label_not_loaded = Ein Teil der App konnte nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal.
label_stopped = Surefoot wurde angehalten. Lade die Seite neu, um beim letzten Spielstand weiterzumachen.

backup_reminder = Safari löscht deine Spiele nach 7 Tagen ohne Besuch. Sichern...
backup_title = Spiele sichern
backup_why = Safari löscht die Spiele und Rekorde einer Website, wenn du sie sieben Tage lang nicht besucht hast.
backup_now = Jetzt sichern
backup_how = { $mac ->
    [yes] Um sie dauerhaft zu behalten, wähle „Ablage“ und dann „Zum Dock hinzufügen“. Diese App hat ihren eigenen Speicher, also importiere die Sicherung dort.
   *[no] Um sie dauerhaft zu behalten, tippe auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Diese App hat ihren eigenen Speicher, also importiere die Sicherung dort. Links öffnen sich nie in ihr: Füge sie unter „Spiel öffnen“ ein.
  }
backup_bring = Schon in Safari gespielt? Sicherung importieren...
backup_apart = { $links ->
    [yes] Links öffnen sich in Safari, nie in dieser App. Kopiere den Link und füge ihn oben ein.
   *[no] Diese App und Safari speichern ihre Spiele getrennt. Um Spiele hierher zu holen, exportiere sie in Safari und importiere diese Datei.
  }

open_cell = { CAPITAL($cell) } öffnen
flag_cell = { CAPITAL($cell) } flaggen
face_smile = lächelnd
face_wink = zwinkernd
face_sad = traurig
face_happy = glücklich
timeline_previous = Voriger Schritt
timeline_next = Nächster Schritt
timeline_step = Schritt { $step } von { $steps }
label_mines_left = Restliche Minen:
label_seconds = Sekunden:
label_board = Brett
label_board_actions = Aktionen auf dem Brett
label_board_use = Ein Feld zu aktivieren öffnet oder flaggt es, je nach dem Schalter Öffnen / Flagge.
label_scroll_up = Nach oben scrollen
label_scroll_down = Nach unten scrollen
label_scroll_left = Nach links scrollen
label_scroll_right = Nach rechts scrollen
label_switch = Was Tippen bewirkt
label_dealing = Brett wird erzeugt
label_figures = Werte
label_timeline = Replay
label_qr_code = QR-Code
