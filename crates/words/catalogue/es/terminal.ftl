key_open = Abrir
key_step = Paso
key_new = Nueva
key_more = Más

board_paused = En pausa
replay_step = paso { $step } de { $steps }
cell_with_odds = { $estimated ->
    [yes] { $cell }: ~{ $percent }%
   *[no] { $cell }: { $percent }%
  }
legend_areas = { $first }, { $second }: de cada número; { $shared }: compartidas
legend_supposed = { $mine } y { $safe } son solo suposiciones
screen_too_small = No cabe: Surefoot necesita { $columns }x{ $rows }. Q sale.
suspended = Surefoot está en pausa. Pulsa Enter para seguir.

page_goes_on = más
qr_needs_room = El código QR necesita una terminal de { $columns }x{ $rows }: agranda esta, o usa el texto o un archivo.

copy_done = Copiado al portapapeles.
copy_in_tmux = Copiado al búfer de tmux, y al portapapeles si tu terminal lo permite.
copy_asked = Se pidió a tu terminal que lo copie. Si no se pega nada, selecciona el código con Shift pulsado o guárdalo en un archivo.
