setting_skin = Skin
option_skin = { $skin ->
   *[surefoot] Surefoot
    [classic] Clássica
    [contrast] Alto contraste
  }
speed_entry = Velocidade...
speed_title = Velocidade
setting_panel = Mostrar painel de métricas
setting_tight = Ajustar a janela ao tabuleiro
tight_use = A janela ajustada não tem barra de menus: aperte Esc ou clique na carinha com o botão direito.
setting_middle_restarts = O botão do meio sempre inicia um novo jogo
setting_sound = Sons
panel_choice = Métricas do painel
panel_secrets = As que revelariam casas fechadas esperam o fim do jogo.

keys_entry = Teclas...
setting_letter_keys = Letras e dígitos são atalhos
keys_use = Digite a tecla que você quer para cada ação. Deixe em branco para não usar nenhuma.
keys_reset = Restaurar as teclas
help_replay_speed = Replay mais lento, rápido
help_middle_button = Meio, após um jogo
help_at_pointer = Sem cursor à vista, as teclas de abrir e marcar agem onde o mouse está.

board_ranked = 8x8
board_ranked_detail = 10 minas, como nos rankings
custom_bbbv = 3BV (opcional)
bbbv_refused = Escreva o 3BV mínimo e depois o máximo, como em 100-120.
bbbv_dealing = Procurando um tabuleiro nessa faixa de 3BV...
bbbv_not_found = Não saiu nenhum tabuleiro com 3BV de { $least } a { $most }: entre { $tried } testados, o menor foi { $lowest } e o maior, { $highest }.
title_bbbv = { $board }, 3BV { $least }-{ $most }

result_best_flagless = Você venceu em { $time }, seu melhor tempo sem bandeiras!
records_times = Tempos
records_all = Todos
records_flagless = Sem marcar (NF)
records_by_bbbv = Por 3BV
records_no_flagless = Nenhuma vitória sem bandeiras ainda.
history_choose = Ordenar e filtrar
history_order = Ordem
history_newest = Recentes
history_next = Próxima
history_previous = Anterior
history_none_chosen = Nenhum jogo é desse tipo.
column_verdict = Veredito
column_player = Jogador

replay_slower = Devagar
replay_faster = Rápido
replay_speed = Rodando a { $speed }x.
save_replay_entry = Salvar o replay...
save_replay_short = Salvar
save_replay_title = Salvar o replay
save_replay_use = Outros programas e sites de Campo Minado leem os dois. O EVF é menor e mais novo; o RAWVF é texto simples.
save_replay_later = Só dá para salvar o replay depois que o jogo acaba.
save_evf = Em EVF...
save_rawvf = Em RAWVF...
