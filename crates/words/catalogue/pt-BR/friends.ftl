daily = Diário
daily_entry = Tabuleiro diário
daily_of = Diário { $day }
daily_grade = { $grade ->
    [easy] fácil
    [medium] médio
   *[hard] difícil
  }
daily_title = Diário { $day } ({ $grade })
daily_result = { $result ->
    [won] vitória em { $time }
    [late] vitória atrasada, em { $time }
    [helped] vitória com ajuda, em { $time }
    [lost] derrota
    [unfinished] inacabado
   *[none] ainda não jogado
  }
daily_today = O tabuleiro de hoje é { $grade }: { $result }.
daily_about = Todos recebem o mesmo tabuleiro, e ele não exige chute. Vale a sua primeira tentativa.
daily_streak = { $days ->
    [1] Sequência: { $days } dia; a melhor foi de { $best }.
   *[other] Sequência: { $days } dias; a melhor foi de { $best }.
  }
daily_play = { $result ->
    [none] Jogar o de hoje
    [unfinished] Retomar o de hoje
   *[other] Ver o de hoje
  }
daily_copy = Copiar resultado
daily_copied = O resultado foi para a área de transferência.
daily_share_title = Surefoot: { $title }
daily_share_streak = { $days } dias seguidos
daily_intro = { $timing ->
    [late] Este dia já passou, então uma vitória conta como atrasada.
    [early] Este dia ainda não chegou, então é só treino.
   *[today] Não é preciso chutar, e vale a sua primeira tentativa.
  }
daily_late = atrasado
daily_refused = Um dia se escreve como 2026-12-31, de 1970 em diante, e não como { $given }.
daily_fixed = O tabuleiro diário é o mesmo para todos, por isso não aceita uma regra que mova as minas.

calendar = Calendário
calendar_month = { $month ->
    [1] Janeiro
    [2] Fevereiro
    [3] Março
    [4] Abril
    [5] Maio
    [6] Junho
    [7] Julho
    [8] Agosto
    [9] Setembro
    [10] Outubro
    [11] Novembro
   *[12] Dezembro
  } de { $year }
calendar_weekday = { $weekday ->
    [0] Seg
    [1] Ter
    [2] Qua
    [3] Qui
    [4] Sex
    [5] Sáb
   *[6] Dom
  }
calendar_mark = { $result ->
    [won] { $time }
    [late] { $time }*
    [helped] ajuda
    [lost] mina
   *[unfinished] ...
  }
calendar_time = { $minutes }:{ $seconds }
calendar_spoken = { $day }: { $result }
calendar_key = Escolha qualquer dia para jogar ou rever. * indica vitória atrasada.
calendar_earlier = Anterior
calendar_later = Próximo

start_at_given = { $device ->
    [touch] Toque na casa destacada para iniciar o relógio.
    [mouse] Clique na casa destacada para iniciar o relógio.
    [typed] Inicie o relógio abrindo a casa da { $cell }.
   *[keys] Espaço abre a casa destacada e inicia o relógio.
  }

challenge = Desafio
challenge_title = { $board }, desafio
group_challenge = desafio
challenge_you = Você
challenge_friend = { $label ->
    [yes] Amigo
   *[no] seu amigo
  }
challenge_invitation = { $won ->
    [yes] { $helped ->
        [yes] Desafio de { $name }, que teve ajuda: supere { $time }.
       *[no] Desafio de { $name }: supere { $time }.
      }
   *[no] Desafio de { $name }, que não limpou este tabuleiro.
  }
challenge_lead = { $side ->
    [ahead] { $gap } à frente
    [behind] { $gap } atrás
    [beyond] mais longe
   *[level] empate
  }
challenge_race = Você resolveu { $own } e { $name }, { $theirs }: { $lead }.
challenge_outcome = { $outcome ->
    [faster] Você levou { $gap } a menos que { $name }.
    [slower] Você levou { $gap } a mais que { $name }.
    [tie] Você e { $name } levaram exatamente o mesmo tempo.
    [only_you] Você limpou o tabuleiro, e { $name } não.
    [only_they] Você não limpou o tabuleiro, mas { $name } sim.
   *[neither] Nem você nem { $name } limparam o tabuleiro.
  }
challenge_helped = { $who ->
    [you] Você teve ajuda.
    [they] Seu amigo teve ajuda.
   *[both] Ambos tiveram ajuda.
  }
challenge_chart = Sua vantagem ao longo do jogo. { $gained ->
    [yes] Seu maior ganho, { $gap }, foi
   *[no] Sua maior perda, { $gap }, foi
  } { $third ->
    [1] no primeiro terço.
    [2] no meio.
   *[3] no último terço.
  }
challenge_refused = { $why ->
    [not_over] só um jogo terminado pode ser enviado como desafio
    [first_cell] o jogo foi perdido na primeira casa, então não há o que superar
    [too_long] o jogo tem mais de um milhão de jogadas, o que é demais para um desafio
   *[no_rival] o jogo não era um desafio, então não há resultado para enviar de volta
  }

compare = Comparar
compare_later = Os jogos de um desafio são comparados quando ele acaba.
watch_rival = { $own ->
    [yes] Ver seu jogo
   *[no] Ver jogo do amigo
  }
send_result = Enviar resultado
send_challenge = Desafiar um amigo
challenge_use = { $result ->
    [yes] Quem enviou o desafio abre isto e vê a mesma comparação.
   *[no] Seu amigo recebe este tabuleiro e corre contra o seu ritmo. O link contém as minas, então é na base da confiança.
  }
challenge_scan = Escaneie para abrir no app de celular em { $address }
setting_name = Seu nome (opcional)
