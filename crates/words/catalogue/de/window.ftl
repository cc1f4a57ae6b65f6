window_title = { $state ->
    [won] Surefoot - { $game } - gewonnen
    [lost] Surefoot - { $game } - verloren
    [paused] Surefoot - { $game } - pausiert
   *[other] Surefoot - { $game }
  }
window_paused = Pausiert
window_drop = Zum Öffnen ablegen
window_figure = { $name }: { $value }
window_qr_no_room = Der QR-Code braucht ein größeres Fenster. Kopiere oder speichere stattdessen den Code.

window_odds = { $estimated ->
    [yes] ~{ $percent }
   *[no] { $roomy ->
      [yes] { $percent }%
     *[no] { $percent }
    }
  }

window_board = Brett: { $game }
window_counter = Restliche Minen: { $value }
window_clock = Sekunden: { $value }
window_face = { $mood ->
   *[smile] Neues Spiel, lächelnder Smiley
    [wink] Neues Spiel, zwinkernder Smiley
    [sad] Neues Spiel, trauriger Smiley
    [happy] Neues Spiel, glücklicher Smiley
  }
window_progress = Fortschritt
window_scrubber = Schritt
window_qr = QR-Code dieses Spiels
window_table_cell = { $column } { $value }
