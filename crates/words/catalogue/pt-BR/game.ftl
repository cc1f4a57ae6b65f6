board_no_guess = { $board }, sem chute
grade_name = { $grade ->
    [easy] fácil
    [medium] médio
   *[hard] difícil
  }
board_graded = { $board }, sem chute ({ $grade })
title_assisted = { $board }, com ajuda
title_replay = Replay: { $board }
title_replay_from = Replay de { $format }: { $board }

welcome_keys = Clique para abrir, botão direito para marcar, ou use as setas e estas teclas.
welcome_mouse = { $board }. Clique para abrir, botão direito para marcar.
welcome_touch = { $double_tap ->
    [yes] Toque para abrir. Dê dois toques ou segure para marcar.
   *[no] Toque para abrir. Segure para marcar.
  }
welcome_flag_mode = Agora o toque marca. Mude para Abrir para começar.
new_game_on = Novo jogo: { $board }.
from_next_game = Isso vale a partir do próximo jogo.
paused_briefly = Pausado.
paused = { $device ->
    [keys] Pausado. Aperte P para continuar.
    [mouse] Pausado. Clique no tabuleiro para continuar.
   *[touch] Pausado. Toque no tabuleiro para continuar.
  }
paused_where_left = { $device ->
    [keys] Pausado onde você parou. Aperte P para continuar.
    [mouse] Pausado onde você parou. Clique no tabuleiro para continuar.
   *[touch] Pausado onde você parou. Toque no tabuleiro para continuar.
  }
resumed = Jogo retomado.
nothing_to_pause = O relógio não está correndo, então não há o que pausar.

dealing = { $then_pause ->
    [yes] Gerando um tabuleiro sem chute, que vai esperar pausado...
   *[no] Gerando um tabuleiro sem chute...
  }
dealt_grade = Este tabuleiro sem chute é { $grade }.
so_many_mines = { $mines ->
    [1] { $mines } mina
   *[other] { $mines } minas
  }
mines_by_chance = { $chance } de minas
wanted_board = { $is_graded ->
    [no] tabuleiro de { $rows }x{ $columns } com { $mines }
   *[yes] tabuleiro { $grade } de { $rows }x{ $columns } com { $mines }
  }
deal_impossible = Não existe { $board } que se possa limpar sem chute a partir da { $cell }.
deal_not_found = Não foi encontrado { $board } que se possa limpar sem chute a partir da { $cell }.
deal_fewer = { $mines ->
    [1] Tentar { $mines } mina
   *[other] Tentar { $mines } minas
  }
deal_ordinary = Tabuleiro comum

moved_flag = Bandeira na { $cell }.
moved_question = Interrogação na { $cell }.
moved_clear = Marca retirada da { $cell }.
a_mine = uma mina
opened_one = Casa aberta na { $cell }: { $shows }.
cell_shows = { $cell } é { $shows }
opened_few = { $count } casas abertas: { $each }.
opened_many = { $count } casas abertas, nas linhas { $top } a { $bottom } e colunas { $left } a { $right }.
undone = Última jogada desfeita.
flag_the_rest = { $mines ->
    [1] Todas as casas seguras estão abertas. Marque a última mina para vencer.
   *[other] Todas as casas seguras estão abertas. Marque as últimas { $mines } minas para vencer.
  }

game_is_over = O jogo acabou.
unmoved_off_board = { CAPITAL($cell) } fica fora do tabuleiro.
unmoved_no_chording = Os acordes estão desativados.
unmoved_nothing_left = Não há mais nada para abrir ao redor da { $cell }.
unmoved_flags = { $flags ->
    [0] O { $number } na { $cell } não tem bandeiras ao redor.
    [1] O { $number } na { $cell } tem { $flags } bandeira ao redor.
   *[other] O { $number } na { $cell } tem { $flags } bandeiras ao redor.
  }
unmoved_not_open = { CAPITAL($cell) } não está aberta, e só um número aceita acorde.
unmoved_flagged = { CAPITAL($cell) } está marcada: tire a bandeira para abri-la.
unmoved_open = { CAPITAL($cell) } já está aberta.
no_undo_after_win = Não é possível desfazer uma vitória.
nothing_to_undo = Não há nada para desfazer.

thinking = Pensando...
no_hint = Não há dica para esta posição.
page_of_proof = { $page }/{ $pages }: { $text }
odds_switched = { $on ->
    [yes] Chances ativadas.
   *[no] Chances desativadas.
  }
odds_estimated = Estas chances são estimativas: a posição é grande demais para contar.
other_odds = { $estimated ->
    [yes] outras casas ~{ $percent }%
   *[no] outras casas { $percent }%
  }
xray_switched = { $on ->
    [yes] Raio X ativado.
   *[no] Raio X desativado.
  }
xray_question = O raio X mostra todas as minas, e o jogo não valerá recorde.
xray_answer = Mostrar minas
xray_later = O raio X mostra as minas assim que a primeira casa aberta as posicionar.
bot_thinking = O bot está pensando.
bot_stopped = O bot parou.
proof_later = A prova vem depois de uma derrota. Até lá, peça uma dica.
retry_later = Só dá para repetir um jogo depois que ele acaba.
replay_later = O replay fica disponível quando o jogo acaba.

result_best_time = Você venceu em { $time }, seu melhor tempo até agora!
result_won = { $who ->
   *[you] Você venceu em { $time }.
    [helped] Você venceu em { $time }, com o bot jogando.
    [bot] O bot venceu em { $time }.
    [named] { $name } venceu em { $time }.
    [unnamed] O jogador venceu em { $time }.
  }
result_lost = { $who ->
   *[you] Você perdeu.
    [helped] Você perdeu, com o bot jogando.
    [bot] O bot perdeu.
    [named] { $name } perdeu.
    [unnamed] O jogador perdeu.
  }
result_stopped = { $who ->
   *[you] Você parou depois de { $time }.
    [named] { $name } parou depois de { $time }.
    [unnamed] O jogador parou depois de { $time }.
  }
figure_in_full = { $value } ({ $detail })
nothing_to_prove = Este jogo não acabou em mina, então não há o que provar.
retry_from_mistake = O mesmo tabuleiro de novo, de logo antes do erro.
retry_from_start = O mesmo tabuleiro de novo, desde a primeira casa aberta.

next_open = A seguir: abrir { $cell }.
next_flag = A seguir: marcar { $cell }.
next_chord = A seguir: acorde na { $cell }.
next_undo = A seguir: desfazer.
no_bot_in_replay = O bot não joga em replays. Repita este tabuleiro, e ele poderá assumir.
replay_kept = Este replay agora está no seu histórico.

tile_hidden = fechada
tile_flagged = marcada
tile_question = interrogação
tile_blank = vazia
tile_mine = mina
tile_exploded = mina detonada
tile_wrong_flag = bandeira errada
tile_xray = raio X: { $under }
tile_proved_safe = { $flagged ->
    [yes] por engano, pois é comprovadamente segura
   *[no] comprovadamente segura
  }
tile_proved_mine = comprovadamente mina
tile_odds = { $estimated ->
    [yes] cerca de { $percent }% de chance de mina
   *[no] { $percent }% de chance de mina
  }
tile_supposed_mine = mina por suposição
tile_supposed_safe = segura por suposição
tile_clue = pista
tile_guess = chute
tile_shared = compartilhada pelas pistas

open_or_chord = Abrir ou acorde
flag = Marcar
new_game = Novo jogo
pause = Pausa
resume = Retomar
undo = Desfazer
hint = Dica
odds = Chances
xray = Raio X
watch_bot = Ver o bot
stop_bot = Parar o bot
show_why = Explicar
retry = Repetir
replay = Replay
back = Voltar
close = Fechar
cancel = Cancelar
quit = Sair
zoom_in = Ampliar
zoom_out = Reduzir
usual_size = Zoom normal
why = Por quê?
show_move = { $short ->
    [yes] Jogada
   *[no] Ver a jogada
  }
play_hint = Jogar
next_step = { $short ->
    [yes] Seguir
   *[no] Próx. passo
  }
from_the_top = { $short ->
    [yes] Rever
   *[no] Do começo
  }
play_replay = Rodar
go_to_guess = Próx. chute
try_this_board = Jogar este
keep_replay = Guardar

new_here = Começando?
practise_this = Treinar
nothing_to_practise = Não há nenhum erro aqui para treinar.
