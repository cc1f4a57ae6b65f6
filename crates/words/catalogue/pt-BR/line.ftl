line_welcome = Boas-vindas ao Surefoot, um jogo de Campo Minado.
line_nothing_to_resume = não há jogo inacabado para retomar, então este é novo
line_introduction = { $title }: { $rows ->
    [1] { $rows } linha
   *[other] { $rows } linhas
  } e { $columns ->
    [1] { $columns } coluna
   *[other] { $columns } colunas
  }. Minas restantes: { $left }.
line_left_off = Você parou aqui, com { $seconds } s no relógio.
line_how = Digite linha e coluna para abrir uma casa: 3 4. Marque com f 3 4 ou digite help.
line_win_by_flag = Para vencer, abra todas as casas seguras e marque todas as minas.
line_ask_move = Sua jogada (linha coluna):
line_ask_paused = Digite pause para continuar:
line_ask_after_loss = Digite undo, proof, retry ou new, ou aperte Enter para sair:
line_kept = O jogo está guardado: use --resume para retomá-lo.
line_covered = O tabuleiro fica coberto enquanto o jogo está pausado.
line_not_offered = Isso não está disponível agora: digite uma linha e uma coluna, ou help.
line_not_paused = O jogo não está pausado.
line_no_codes = Não há códigos até a primeira casa aberta posicionar as minas.
line_share_again = Digite share de novo para exibi-lo.
line_share = Qualquer Surefoot continua a partir deste código de jogo, passado a --board:
line_fewer = { $mines ->
    [1] Digite fewer para tentar { $mines } mina.
   *[other] Digite fewer para tentar { $mines } minas.
  }
line_ordinary = Digite ordinary para um tabuleiro que pode exigir chute.
line_part_of_board = Essa é uma parte de { $rows }x{ $columns }; board LINHA COLUNA mostra outra.
line_mines_left = Minas restantes: { $left }
line_status = { $state ->
    [paused] O jogo está pausado
    [ready] O jogo não começou
    [won] O jogo está ganho
    [lost] O jogo está perdido
   *[playing] O jogo está em andamento
  }, com { $open } de { $cells ->
    [1] { $cells } casa aberta
   *[other] { $cells } casas abertas
  } e { $flags ->
    [1] { $flags } bandeira
   *[other] { $flags } bandeiras
  }. Tempo: { $seconds ->
    [1] { $seconds } segundo
   *[other] { $seconds } segundos
  }.
line_figure = { $name }: { $value }.
line_heading = { $name }:
line_no_records = Termine um jogo neste tabuleiro, e os tempos e estatísticas dele aparecem aqui.
line_all_records = O comando surefoot records mostra os de todos os tabuleiros.

line_cell = { CAPITAL($cell) }: { $tile }.
line_neighbour = { $place ->
    [0] Acima à esquerda
    [1] Acima
    [2] Acima à direita
    [3] À esquerda
    [5] À direita
    [6] Abaixo à esquerda
    [7] Abaixo
   *[8] Abaixo à direita
  }: { $tile }.
line_row = Linha { $row }.
line_column = Coluna { $column }: { $tile }.
line_columns = Colunas { $first } a { $last }: { $tile }.

line_odds_key = Aqui ok é casa segura, !! é mina, e um F na frente é sua bandeira.
line_certainly_safe = Seguras com certeza: { $cells }.
line_certainly_mines = Minas com certeza: { $cells }.
line_lowest_risk = { $estimated ->
    [yes] O menor risco, de cerca de { $percent }%: { $cells }.
   *[no] O menor risco, de { $percent }%: { $cells }.
  }
line_and_more = { $cells }; e mais { $more }
line_no_odds = Não há chances para mostrar.

line_empty = Você não digitou nada: digite uma linha e uma coluna, ou help.
line_too_long = Esse texto passa de 64 KB, o que é longo demais para uma jogada.
line_unknown = { $word } não é uma jogada: digite uma linha e uma coluna, ou help.
line_no_level = Não existe o nível { $word }: use um destes: { $levels }.
line_needs = { $numbers ->
    [0] Esse comando não leva mais nada, como em '{ $example }'.
    [1] Esse comando leva um número, como em '{ $example }'.
   *[2] Esse comando leva uma linha e uma coluna, como em '{ $example }'.
  }
line_no_side = { $side ->
    [row] Não existe a linha { $given }: use um número inteiro de 1 a { $last }.
   *[column] Não existe a coluna { $given }: use um número inteiro de 1 a { $last }.
  }

line_help =
    Abra todas as casas sem mina. Um número conta as minas ao redor dele.
    No tabuleiro, . é fechada, F bandeira, * mina, @ a fatal, x bandeira errada.
    Indique a linha e depois a coluna, a partir de 1. Digite help para rever isto.
      3 4       abre uma casa (3,4 também)
      f 3 4     põe ou tira a bandeira de uma casa
      c 3 4     acorde: abre as vizinhas de um número com todas as bandeiras
      hint      onde olhar; de novo, o porquê; de novo, a jogada
      odds      a chance de mina em cada casa (odds 3 4: em uma só)
      bot       o bot faz uma jogada e diz por quê
      undo      desfaz uma jogada, mesmo a da derrota
      pause     para o relógio ou o põe para correr de novo
      status    minas restantes, casas abertas e o tempo
      look 3 4  uma casa e as vizinhas, em palavras
      row 3     uma linha, em palavras
      board     mostra o tabuleiro (board 3 4: se for grande, em volta da casa)
      codes     a tabela de códigos das casas, que revela as minas
      xray      mostra o que há em cada casa fechada, ou para de mostrar
      share     o código para transferir este jogo (challenge: desafia um amigo)
      proof     após a derrota, a jogada melhor (retry: retoma de antes dela)
      records   seus melhores tempos e estatísticas (insights: o que treinar)
      learn     o curso (practise: os erros do jogo que acabou)
      new       outro jogo (new expert: nesse nível; daily: o tabuleiro de hoje)
      quit      sai; --resume retoma o jogo

line_daily_result = Para seus amigos:
line_challenge = { $result ->
    [yes] Envie isto de volta para mostrar como foi:
   *[no] Um amigo abre isto, ou passa a --board, para correr contra o seu jogo:
  }
line_compared = { $figure }: você { $ours }; { $name } { $theirs }.

line_new_here = Começando no Campo Minado? Digite first-steps para uma lição de dois minutos.
line_lesson = { $has_state ->
    [yes] { $word }: { $name }; { $state }.
   *[no] { $word }: { $name }.
  }
line_lesson_how = Digite a primeira palavra de uma linha para começar.
line_ask_lesson = Qual lição, ou quit:
line_ask_in_lesson = { $moves ->
    [yes] Sua jogada (linha coluna), ou { $words }:
   *[no] Digite { $words }:
  }
line_no_lesson = Não existe a lição { $word }: digite learn para ver a lista.
line_practise = Digite learn { $word } para treinar isso.
