key_open = Öffnen
key_step = Schritt
key_new = Neu
key_more = Mehr

board_paused = Pausiert
replay_step = Schritt { $step }/{ $steps }
cell_with_odds = { $estimated ->
    [yes] { $cell }: ~{ $percent } %
   *[no] { $cell }: { $percent } %
  }
legend_areas = { $first }, { $second }: eigene Felder; { $shared }: gemeinsame
legend_supposed = { $mine } und { $safe } sind nur angenommen
screen_too_small = Zu klein: Surefoot braucht { $columns }x{ $rows }. Q beendet.
suspended = Surefoot ist pausiert. Weiter mit Enter.

page_goes_on = mehr
qr_needs_room = Der QR-Code braucht ein Terminal mit { $columns }x{ $rows }: Vergrößere dieses oder nimm den Text oder eine Datei.

copy_done = In die Zwischenablage kopiert.
copy_in_tmux = In den Puffer von tmux kopiert, und in die Zwischenablage, falls dein Terminal das erlaubt.
copy_asked = Dein Terminal wurde gebeten, es zu kopieren. Lässt sich nichts einfügen, wähle den Code mit gehaltener Shift-Taste aus oder speichere ihn als Datei.
