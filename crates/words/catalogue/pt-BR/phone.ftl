ruler_row = { $short ->
    [yes] L{ $number }
   *[no] lin { $number }
  }
ruler_column = { $short ->
    [yes] C{ $number }
   *[no] col { $number }
  }
odds_on_tile = { $estimated ->
    [yes] ~
   *[no] {""}
  }{ $percent }{ $short ->
    [yes] {""}
   *[no] %
  }
switch_open = Abrir
switch_flag = Marcar

share_link = Enviar o link
not_installable = Este endereço é HTTP simples, então não dá para instalar o jogo daqui para jogar offline. Isso exige HTTPS ou localhost: `surefoot phone --export` grava uma cópia para hospedar.
browser_not_pasted = A área de transferência está vazia, ou o navegador não a libera para esta página. Em vez disso, abra uma imagem ou um arquivo.
browser_picture_not_read = Não é possível ler a imagem: { $cause }.
label_not_loaded = Não foi possível carregar parte do app. Verifique a conexão e tente de novo.
label_stopped = O Surefoot parou. Recarregue a página para continuar do último ponto salvo.

backup_reminder = O Safari apaga seus jogos após 7 dias sem uso. Guarde-os...
backup_title = Guarde seus jogos
backup_why = O Safari apaga os jogos e recordes de um site quando você fica sete dias sem visitá-lo.
backup_now = Fazer backup
backup_how = { $mac ->
    [yes] Para guardá-los de vez, escolha Arquivo e depois Adicionar ao Dock. Esse app tem armazenamento próprio, então importe o backup nele.
   *[no] Para guardá-los de vez, toque em Compartilhar e depois em Adicionar à Tela de Início. Esse app tem armazenamento próprio, então importe o backup nele. Links nunca abrem nele: cole-os em "Abrir um jogo".
  }
backup_bring = Já jogou no Safari? Importe seu backup...
backup_apart = { $links ->
    [yes] Links abrem no Safari, nunca neste app. Copie o link e cole acima.
   *[no] Este app e o Safari guardam os jogos separadamente. Para trazê-los para cá, exporte-os no Safari e importe o arquivo.
  }

open_cell = Abrir { $cell }
flag_cell = Marcar { $cell }
face_smile = sorrindo
face_wink = piscando
face_sad = triste
face_happy = feliz
timeline_previous = Passo anterior
timeline_next = Próximo passo
timeline_step = Passo { $step } de { $steps }
label_mines_left = Minas restantes:
label_seconds = Segundos:
label_board = Campo minado
label_board_actions = Ações do tabuleiro
label_board_use = Ativar uma casa a abre ou a marca, conforme o seletor Abrir e Marcar.
label_scroll_up = Rolar para cima
label_scroll_down = Rolar para baixo
label_scroll_left = Rolar para a esquerda
label_scroll_right = Rolar para a direita
label_switch = O que um toque faz
label_dealing = Gerando
label_figures = Métricas
label_timeline = Replay
label_qr_code = QR code
