window_title = { $state ->
    [won] Surefoot - { $game } - ganada
    [lost] Surefoot - { $game } - perdida
    [paused] Surefoot - { $game } - en pausa
   *[other] Surefoot - { $game }
  }
window_paused = En pausa
window_drop = Suelta para abrir
window_figure = { $name }: { $value }
window_qr_no_room = El código QR necesita una ventana más grande. Puedes copiar el código o guardarlo.

window_odds = { $estimated ->
    [yes] ~{ $percent }
   *[no] { $roomy ->
      [yes] { $percent }%
     *[no] { $percent }
    }
  }

window_board = Tablero: { $game }
window_counter = Minas restantes: { $value }
window_clock = Segundos: { $value }
window_face = { $mood ->
   *[smile] Nueva partida, cara sonriente
    [wink] Nueva partida, cara guiñando un ojo
    [sad] Nueva partida, cara triste
    [happy] Nueva partida, cara feliz
  }
window_progress = Progreso
window_scrubber = Paso
window_qr = Código QR de esta partida
window_table_cell = { $column } { $value }
