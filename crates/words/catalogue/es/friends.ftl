daily = Diario
daily_entry = Tablero diario
daily_of = Diario { $day }
daily_grade = { $grade ->
    [easy] fácil
    [medium] medio
   *[hard] difícil
  }
daily_title = Diario { $day } ({ $grade })
daily_result = { $result ->
    [won] ganado en { $time }
    [late] ganado con retraso, en { $time }
    [helped] ganado con ayuda, en { $time }
    [lost] perdido
    [unfinished] sin terminar
   *[none] aún sin jugar
  }
daily_today = Tablero de hoy ({ $grade }): { $result }.
daily_about = Todo el mundo juega el mismo tablero, y no hace falta adivinar. Cuenta tu primer intento.
daily_streak = { $days ->
    [one] Racha: { $days } día; la mejor, { $best }.
   *[other] Racha: { $days } días; la mejor, { $best }.
  }
daily_play = { $result ->
    [none] Jugar el de hoy
    [unfinished] Seguir el de hoy
   *[other] Ver el de hoy
  }
daily_copy = Copiar resultado
daily_copied = Se envió el resultado al portapapeles.
daily_share_title = Surefoot: { $title }
daily_share_streak = { $days } días seguidos
daily_intro = { $timing ->
    [late] Este día ya pasó, así que una victoria constará como lograda con retraso.
    [early] Este día aún no ha llegado, así que solo es práctica.
   *[today] No hace falta adivinar, y cuenta tu primer intento.
  }
daily_late = con retraso
daily_refused = Un día se escribe como 2026-12-31, de 1970 en adelante, no como { $given }.
daily_fixed = El tablero diario es el mismo para todos, así que no admite una regla que mueva las minas.

calendar = Calendario
calendar_month = { $month ->
    [1] Enero
    [2] Febrero
    [3] Marzo
    [4] Abril
    [5] Mayo
    [6] Junio
    [7] Julio
    [8] Agosto
    [9] Septiembre
    [10] Octubre
    [11] Noviembre
   *[12] Diciembre
  } de { $year }
calendar_weekday = { $weekday ->
    [0] lun
    [1] mar
    [2] mié
    [3] jue
    [4] vie
    [5] sáb
   *[6] dom
  }
calendar_mark = { $result ->
    [won] { $time }
    [late] { $time }*
    [helped] ayuda
    [lost] perd.
   *[unfinished] ...
  }
calendar_time = { $minutes }:{ $seconds }
calendar_spoken = { $day }: { $result }
calendar_key = Elige un día para jugarlo o revisarlo. * indica una victoria con retraso.
calendar_earlier = Antes
calendar_later = Después

start_at_given = { $device ->
    [touch] Toca la casilla señalada para iniciar el reloj.
    [mouse] Haz clic en la casilla señalada para iniciar el reloj.
    [typed] Abre la { $cell } para iniciar el reloj.
   *[keys] Espacio abre la casilla señalada e inicia el reloj.
  }

challenge = Reto
challenge_title = { $board }, reto
group_challenge = reto
challenge_you = Tú
challenge_friend = { $label ->
    [yes] Rival
   *[no] tu rival
  }
challenge_invitation = { $won ->
    [yes] { $helped ->
        [yes] Te reta { $name }, que tuvo ayuda: baja de { $time }.
       *[no] Te reta { $name }: baja de { $time }.
      }
   *[no] Te reta { $name }, que no despejó este tablero.
  }
challenge_lead = { $side ->
    [ahead] { $gap } por delante
    [behind] { $gap } por detrás
    [beyond] más lejos
   *[level] a la par
  }
challenge_race = Llevas resuelto { $own }, y { $name }, { $theirs }: vas { $lead }.
challenge_outcome = { $outcome ->
    [faster] Tardaste { $gap } menos que { $name }.
    [slower] Tardaste { $gap } más que { $name }.
    [tie] Tardaste exactamente lo mismo que { $name }.
    [only_you] Tú lo despejaste, y { $name } no.
    [only_they] Tú no lo despejaste, y { $name } sí.
   *[neither] No lo despejaste tú, ni tampoco { $name }.
  }
challenge_helped = { $who ->
    [you] Tuviste ayuda.
    [they] Tu rival tuvo ayuda.
   *[both] Tuviste ayuda, y tu rival también.
  }
challenge_chart = Tu ventaja a medida que se despejaba el tablero. { $gained ->
    [yes] Donde más ganaste, { $gap }, fue
   *[no] Donde más perdiste, { $gap }, fue
  } { $third ->
    [1] en el primer tercio.
    [2] en el segundo tercio.
   *[3] en el último tercio.
  }
challenge_refused = { $why ->
    [not_over] solo se puede enviar como reto una partida terminada
    [first_cell] la partida se perdió en la primera casilla, así que no hay nada que superar
    [too_long] la partida tiene más de un millón de jugadas, demasiadas para un reto
   *[no_rival] la partida no era un reto, así que no hay resultado que enviar
  }

compare = Comparar
compare_later = Las partidas de un reto se comparan cuando termina.
watch_rival = { $own ->
    [yes] Ver tu partida
   *[no] Ver su partida
  }
send_result = Enviar resultado
send_challenge = Retar a alguien
challenge_use = { $result ->
    [yes] Quien envió el reto abre esto y ve la misma comparación.
   *[no] Tu rival recibe este tablero y compite contra tu ritmo. El enlace contiene las minas, así que es cuestión de confianza.
  }
challenge_scan = Escanea esto para abrirlo en la app móvil, en { $address }
setting_name = Tu nombre (opcional)
