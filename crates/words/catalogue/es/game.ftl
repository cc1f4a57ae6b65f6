board_no_guess = { $board }, sin adivinar
grade_name = { $grade ->
    [easy] fácil
    [medium] medio
   *[hard] difícil
  }
board_graded = { $board }, sin adivinar ({ $grade })
title_assisted = { $board }, con ayuda
title_replay = Replay: { $board }
title_replay_from = Replay de { $format }: { $board }

welcome_keys = Clic para abrir, clic derecho para marcar, o usa las flechas y estas teclas.
welcome_mouse = { $board }. Clic para abrir, clic derecho para marcar.
welcome_touch = { $double_tap ->
    [yes] Toca para abrir. Toca dos veces o mantén para marcar.
   *[no] Toca para abrir. Mantén para marcar.
  }
welcome_flag_mode = Ahora cada toque marca. Cambia a Abrir para empezar.
new_game_on = Nueva partida: { $board }.
from_next_game = Se aplicará a partir de la próxima partida.
paused_briefly = En pausa.
paused = { $device ->
    [keys] En pausa. Pulsa P para seguir.
    [mouse] En pausa. Haz clic en el tablero para seguir.
   *[touch] En pausa. Toca el tablero para seguir.
  }
paused_where_left = { $device ->
    [keys] En pausa donde lo dejaste. Pulsa P para seguir.
    [mouse] En pausa donde lo dejaste. Haz clic en el tablero para seguir.
   *[touch] En pausa donde lo dejaste. Toca el tablero para seguir.
  }
resumed = Partida reanudada.
nothing_to_pause = El reloj no está en marcha, así que no hay nada que pausar.

dealing = { $then_pause ->
    [yes] Generando un tablero sin adivinar, que esperará en pausa...
   *[no] Generando un tablero sin adivinar...
  }
dealt_grade = Este tablero sin adivinar es de nivel { $grade }.
so_many_mines = { $mines ->
    [one] { $mines } mina
   *[other] { $mines } minas
  }
mines_by_chance = { $chance } de minas
wanted_board = { $is_graded ->
    [no] tablero de { $rows }x{ $columns } con { $mines }
   *[yes] tablero de nivel { $grade } de { $rows }x{ $columns } con { $mines }
  }
deal_impossible = Ningún { $board } se puede despejar sin adivinar desde la { $cell }.
deal_not_found = No se encontró ningún { $board } que se pueda despejar sin adivinar desde la { $cell }.
deal_fewer = { $mines ->
    [one] Probar { $mines } mina
   *[other] Probar { $mines } minas
  }
deal_ordinary = Tablero normal

moved_flag = Bandera puesta en la { $cell }.
moved_question = Interrogación puesta en la { $cell }.
moved_clear = Marca quitada de la { $cell }.
a_mine = una mina
opened_one = Abierta la { $cell }: { $shows }.
cell_shows = { $cell } ({ $shows })
opened_few = Se abrieron { $count } casillas: { $each }.
opened_many = Se abrieron { $count } casillas, en las filas { $top } a { $bottom } y las columnas { $left } a { $right }.
undone = Se deshizo la última jugada.
flag_the_rest = { $mines ->
    [1] Todas las casillas seguras están abiertas. Marca la última mina para ganar.
   *[other] Todas las casillas seguras están abiertas. Marca las últimas { $mines } minas para ganar.
  }

game_is_over = La partida terminó.
unmoved_off_board = La { $cell } queda fuera del tablero.
unmoved_no_chording = Los acordes están desactivados.
unmoved_nothing_left = No queda nada por abrir alrededor de la { $cell }.
unmoved_flags = { $flags ->
    [one] El { $number } de la { $cell } tiene { $flags } bandera alrededor.
   *[other] El { $number } de la { $cell } tiene { $flags } banderas alrededor.
  }
unmoved_not_open = La { $cell } no está abierta, y un acorde solo se hace sobre un número.
unmoved_flagged = La { $cell } tiene bandera: quítala para abrir la casilla.
unmoved_open = La { $cell } ya está abierta.
no_undo_after_win = Una victoria no se puede deshacer.
nothing_to_undo = No hay nada que deshacer.

thinking = Pensando...
no_hint = No hay pista para esta posición.
page_of_proof = { $page }/{ $pages }: { $text }
odds_switched = { $on ->
    [yes] Riesgo visible.
   *[no] Riesgo oculto.
  }
odds_estimated = Estos riesgos son estimados: la posición es demasiado grande para calcularlos.
other_odds = { $estimated ->
    [yes] las demás ~{ $percent }%
   *[no] las demás { $percent }%
  }
xray_switched = { $on ->
    [yes] Rayos X activados.
   *[no] Rayos X desactivados.
  }
xray_question = Los rayos X muestran todas las minas, y la partida no valdrá para un récord.
xray_answer = Ver las minas
xray_later = Los rayos X muestran las minas una vez colocadas, al abrir la primera casilla.
bot_thinking = El bot está pensando.
bot_stopped = El bot se detuvo.
proof_later = La demostración llega tras una derrota. Hasta entonces, pide una pista.
retry_later = Una partida se puede reintentar cuando termina.
replay_later = El replay estará disponible cuando termine la partida.

result_best_time = ¡Ganaste en { $time }, tu mejor tiempo hasta ahora!
result_won = { $who ->
   *[you] Ganaste en { $time }.
    [helped] Ganaste en { $time }, con ayuda del bot.
    [bot] El bot ganó en { $time }.
    [named] { $name } ganó en { $time }.
    [unnamed] El jugador ganó en { $time }.
  }
result_lost = { $who ->
   *[you] Perdiste.
    [helped] Perdiste, con el bot jugando.
    [bot] El bot perdió.
    [named] { $name } perdió.
    [unnamed] El jugador perdió.
  }
result_stopped = { $who ->
   *[you] Lo dejaste tras { $time }.
    [named] { $name } lo dejó tras { $time }.
    [unnamed] El jugador lo dejó tras { $time }.
  }
figure_in_full = { $value } ({ $detail })
nothing_to_prove = Esta partida no terminó en una mina, así que no hay nada que demostrar.
retry_from_mistake = El mismo tablero otra vez, desde justo antes del error.
retry_from_start = El mismo tablero otra vez, desde su primera apertura.

next_open = Siguiente: abrir la { $cell }.
next_flag = Siguiente: marcar la { $cell }.
next_chord = Siguiente: acorde en la { $cell }.
next_undo = Siguiente: deshacer.
no_bot_in_replay = El bot juega partidas, no replays. Reintenta este tablero y podrá tomar el control.
replay_kept = Este replay ya está en tu historial.

tile_hidden = oculta
tile_flagged = marcada
tile_question = interrogación
tile_blank = vacía
tile_mine = mina
tile_exploded = mina detonada
tile_wrong_flag = bandera errónea
tile_xray = rayos X: { $under }
tile_proved_safe = { $flagged ->
    [yes] por error, pues está demostrado que es segura
   *[no] segura demostrada
  }
tile_proved_mine = mina demostrada
tile_odds = { $estimated ->
    [yes] cerca de { $percent }% de probabilidad de mina
   *[no] { $percent }% de probabilidad de mina
  }
tile_supposed_mine = se supone mina
tile_supposed_safe = se supone segura
tile_clue = indicio
tile_guess = apuesta
tile_shared = compartida por los indicios

open_or_chord = Abrir o acorde
flag = Marcar
new_game = Nueva partida
pause = Pausa
resume = Seguir
undo = Deshacer
hint = Pista
odds = Riesgo
xray = Rayos X
watch_bot = Ver al bot
stop_bot = Parar el bot
show_why = Explicar
retry = Reintentar
replay = Replay
back = Atrás
close = Cerrar
cancel = Cancelar
quit = Salir
zoom_in = Acercar
zoom_out = Alejar
usual_size = Zoom normal
why = ¿Por qué?
show_move = { $short ->
    [yes] Jugada
   *[no] Ver la jugada
  }
play_hint = Jugarla
next_step = { $short ->
    [yes] Seguir
   *[no] Otro paso
  }
from_the_top = { $short ->
    [yes] Repetir
   *[no] Desde el inicio
  }
play_replay = Ver
go_to_guess = Sig. apuesta
try_this_board = Jugar el tablero
keep_replay = Conservar

new_here = ¿Primera vez?
practise_this = Practicar
nothing_to_practise = Aquí no hay ningún error que practicar.
