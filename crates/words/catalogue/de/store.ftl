unreadable_damaged = das gespeicherte Spiel ist beschädigt
unreadable_newer = { $form ->
    [code] der Spielcode stammt aus einer neueren Version von Surefoot
    [export] der Export stammt aus einer neueren Version von Surefoot
   *[game] das gespeicherte Spiel stammt aus einer neueren Version von Surefoot
  }
unreadable_mistyped = der Spielcode ist vertippt oder unvollständig
unreadable_symbol = der Spielcode enthält „{ $symbol }“, das nicht zu seinem Alphabet gehört
unreadable_not_kept = das Spiel war ein schneller Neustart, daher wurden nur seine Werte gespeichert
unreadable_json = in Spalte { $column } steht kein gültiges JSON
unreadable_not_exported = das ist kein von Surefoot exportiertes Spiel
unreadable_in_set = Spiel { $game } der Sammlung: { $cause }
unreadable_line = Zeile { $line }: { $cause }

store_sentence = { CAPITAL($clause) }.
store_file_and_clause = { $file }: { $clause }

store_no_such_game = dieses Spiel ist nicht im Verlauf
browser_store_newer = die gespeicherten Spiele stammen aus einer neueren Version und bleiben unverändert
browser_store_full = der Speicher ist voll
browser_store_denied = der Browser verweigert das Speichern
browser_store_silent = der Speicher des Browsers antwortet nicht

store_not_saving = Spiele werden nicht gespeichert: { $cause }.
browser_store_set_aside = Die gespeicherten Spiele waren beschädigt. Sie wurden in der IndexedDB dieses Browsers als „{ $aside }“ beiseitegelegt.
browser_game_set_aside = Ein gespeichertes Spiel war beschädigt. Es wurde in der IndexedDB dieses Browsers in „{ $aside }“ beiseitegelegt.
browser_store_erased = Der Browser hat einen Schaden an seinem Speicher festgestellt und die Spiele gelöscht. Importiere eine Sicherung, falls du eine hast.
store_recovered = { $games ->
    [0] Daraus ließ sich kein Spiel lesen.
    [one] Daraus wurde { $games } Spiel gerettet.
   *[other] Daraus wurden { $games } Spiele gerettet.
  }
store_lost = { $games ->
    [one] Mindestens { $games } Spiel war nicht lesbar.
   *[other] Mindestens { $games } Spiele waren nicht lesbar.
  }
worker_stopped_because = Der Solver ist ausgefallen: { $cause }.
browser_part_missing = ein Teil der App konnte nicht geladen werden
browser_new_version = es gibt eine neue Version, also lade die Seite neu

file_empty = die Datei ist leer

import_added = { $games ->
    [one] { $games } Spiel importiert
   *[other] { $games } Spiele importiert
  }
import_updated = { $games } aktualisiert
import_known = { $games ->
    [one] { $games } war schon da
   *[other] { $games } waren schon da
  }
import_skipped = { $files ->
    [one] { $files } Datei übersprungen
   *[other] { $files } Dateien übersprungen
  }
import_clauses = { $first }; { $second }
import_skipped_file = { $file }: { $cause }.
import_more_files = { $files ->
    [one] { $files } weitere Datei ist hier nicht genannt.
   *[other] { $files } weitere Dateien sind hier nicht genannt.
  }
import_nothing = Nichts wurde importiert: { $cause }.
import_no_games = keine Datei enthält ein Spiel
export_done = { $games ->
    [one] { $games } Spiel in { $file } gespeichert.
   *[other] { $games } Spiele in { $file } gespeichert.
  }
export_shows_mines = { $games ->
    [one] Der Export enthält die Minen eines unbeendeten Spiels. Es kann noch gewonnen werden, aber keinen Rekord mehr aufstellen.
   *[other] Der Export enthält die Minen von { $games } unbeendeten Spielen. Sie können noch gewonnen werden, aber keinen Rekord mehr aufstellen.
  }
export_nothing = Nichts wurde exportiert: { $cause }.
code_written = Der Code wurde in { $file } gespeichert.
replay_written = Das Replay wurde in { $file } gespeichert.
code_not_copied = Der Code wurde nicht kopiert: Wähle ihn aus und kopiere ihn von Hand.
game_not_opened = Dieses Spiel lässt sich nicht öffnen: { $cause }.
games_not_read = Die gespeicherten Spiele können nicht gelesen werden: { $cause }.
file_has_other_learning = { $file } enthält Kursfortschritt, der in der Datenbank fehlt
import_learning = Auch der Kursfortschritt wurde zusammengeführt.
