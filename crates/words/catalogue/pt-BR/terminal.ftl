key_open = Abrir
key_step = Passo
key_new = Novo
key_more = Mais

board_paused = Pausado
replay_step = passo { $step } de { $steps }
cell_with_odds = { $estimated ->
    [yes] { $cell }: ~{ $percent }%
   *[no] { $cell }: { $percent }%
  }
legend_areas = { $first }, { $second }: de cada número; { $shared }: de ambos
legend_supposed = { $mine } e { $safe } são só suposições
screen_too_small = Tela pequena: o Surefoot exige { $columns }x{ $rows }. Q sai.
suspended = O Surefoot está pausado. Aperte Enter para continuar.

page_goes_on = mais
qr_needs_room = O QR code precisa de um terminal de { $columns }x{ $rows }: aumente este ou use o texto ou um arquivo.

copy_done = Copiado para a área de transferência.
copy_in_tmux = Copiado para o buffer do tmux e, se o seu terminal permitir, para a área de transferência.
copy_asked = A cópia foi pedida ao seu terminal. Se nada for colado, selecione o código segurando Shift ou salve-o como arquivo.
