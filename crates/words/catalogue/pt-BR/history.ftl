records_empty = Termine um jogo, e seus tempos e estatísticas aparecem aqui.
records_games = Jogos
records_standard = Normal
records_best = { $records ->
    [yes] Melhores tempos
   *[no] Vitórias mais rápidas (sem recorde)
  }
records_progress = Progresso
column_board = Tabuleiro
column_result = Result.
column_time = Tempo
column_when = Quando
column_date = Data
column_notes = Notas

history_empty = Nenhum jogo ainda. Os que você jogar aparecem aqui.
history_pick = { $starred ->
    [yes] Escolha um jogo para retomar ou rever. * indica que ele não vale recorde.
   *[no] Escolha um jogo para retomar ou rever.
  }
history_older = Antigos
history_newer = Recentes
history_won = Venceu
history_lost = Perdeu
history_new = Novo
history_left = Parou
history_paused = Pausado
history_starred = { $result }*
history_loss_undone = derrota desfeita
history_mines_seen = minas vistas
history_unsaved = não salvo
history_unsaved_games = { $games ->
    [1] Um destes jogos ainda não pôde ser salvo: exporte-o antes de sair.
   *[other] { $games } destes jogos ainda não puderam ser salvos: exporte-os antes de sair.
  }
history_minutes = { $minutes } min
just_now = agora
minutes_ago = há { $minutes } min
hours_ago = há { $hours } h
days_ago = há { $days } d

hand_over_title = Transferir: escaneie ou copie
code_costs_record = O código de um jogo contém as minas. Depois de exibi-lo, você ainda pode vencer este jogo, mas ele não vale mais recorde.
show_code = Mostrar código
copy_code = Copiar código
copy_link = Copiar link
save_code = Salvar arquivo...
copied = { $link ->
    [yes] O link foi para a área de transferência.
   *[no] O código foi para a área de transferência.
  }
qr_too_large = Este tabuleiro é grande demais para um QR code: copie o código dele ou salve-o como arquivo.
qr_leads_to = Escaneie para continuar no app de celular em { $address }
qr_bare = Este QR code contém só o código. Para um link que abra o app de celular, execute `surefoot phone --lan` ou informe abaixo o endereço do app.
code_use = Qualquer Surefoot aceita o código em "Abrir um jogo" ou depois de --board.
