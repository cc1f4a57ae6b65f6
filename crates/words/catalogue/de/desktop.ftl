store_no_folder = es gibt keinen Datenordner; gib einen in SUREFOOT_HOME an
store_newer = die Datenbank { $store } stammt aus einer neueren Version von Surefoot und bleibt unverändert
store_damaged = die Datenbank { $store } ist beschädigt
store_not_rescued = die Datenbank { $store } ist beschädigt und bleibt unverändert, bis sie gerettet werden kann: { $cause }
store_unusable = die Datenbank { $store } kann nicht verwendet werden: { $cause }
store_disk_full = der Datenträger ist voll
store_disk_failing = der Datenträger ist voll oder defekt
store_read_only = sie ist schreibgeschützt
store_cannot_open = sie lässt sich nicht öffnen
store_locked = ein anderes Programm sperrt sie

store_set_aside = Die Datenbank war beschädigt und wurde als { $aside } beiseitegelegt.
store_copied_for_pipe = Es gibt kein unbeendetes Pipe-Spiel, daher ist dies eine Kopie des von Hand gespielten. Es kann noch gewonnen werden, aber keinen Rekord mehr aufstellen.
worker_unavailable = Tipps und No-Guess-Bretter sind nicht verfügbar: { $cause }.
worker_stopped = Der Solver ist ausgefallen.

file_missing = diese Datei gibt es nicht
file_is_folder = das ist ein Ordner, keine Datei
file_unreadable = die Datei kann nicht gelesen werden: { $cause }
file_not_plain = das ist keine gewöhnliche Datei
file_is_store = das ist die Datenbank selbst
file_store_without_games = daraus lässt sich kein Spiel lesen
file_no_room_to_import = die Spiele lassen sich nicht in einer temporären Datei ablegen: { $cause }
file_cannot_open = kann { $file } nicht öffnen: { $cause }
file_cannot_use = kann { $file } nicht verwenden: { $cause }
file_cannot_import = kann { $file } nicht importieren: { $cause }
file_cannot_write = kann { $file } nicht schreiben: { $cause }
file_is_not_export = { $file } bleibt unverändert, da die Datei kein Export von Surefoot ist
file_is_not_replay = { $file } bleibt unverändert, da die Datei kein von Surefoot geschriebenes Replay ist
file_is_not_table = { $file } bleibt unverändert, da die Datei keine von Surefoot geschriebene Tabelle ist
file_has_more_rows = { $file } bleibt unverändert, da die Datei mehr Spiele aufführt, als die Datenbank hat
file_is_not_code = { $file } bleibt unverändert, da die Datei kein Spielcode ist
file_has_unreadable_game = { $file } bleibt unverändert, da die Datei ein Spiel enthalten könnte, das in der Datenbank fehlt ({ $cause })
file_has_other_games = { $games ->
    [one] { $file } bleibt unverändert, da die Datei ein Spiel enthält, das in der Datenbank fehlt
   *[other] { $file } bleibt unverändert, da die Datei { $games } Spiele enthält, die in der Datenbank fehlen
  }
file_choose_another = { $clause }. Wähle einen anderen Namen.

import_progress = Import: { $done } von { $total } Dateien gelesen.
