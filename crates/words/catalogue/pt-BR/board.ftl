analyse = Analisar...
analyse_title = Analisar uma posição
analyse_about = { $device ->
    [touch] Empacou em algum Campo Minado? Escolha ou cole uma captura de tela. Ela nunca sai deste aparelho.
    [mouse] Empacou em algum Campo Minado? Cole uma captura de tela ou solte-a aqui. Ela nunca sai deste aparelho.
   *[keys] Empacou em algum Campo Minado? Abra uma captura de tela ou cole a posição como texto.
  }
analyse_file = Imagem ou arquivo...
analyse_shown = Esta posição
analyse_costs = conta como ajuda no jogo
analyse_empty = Tabuleiro vazio
analyse_last = Último tabuleiro

analysis_title = { $suggested ->
    [yes] Análise: { $rows }x{ $columns }, em geral { $mines } minas
   *[no] { $mines ->
        [1] Análise: { $rows }x{ $columns }, { $mines } mina
       *[other] Análise: { $rows }x{ $columns }, { $mines } minas
      }
  }
analysis_title_no_total = Análise: { $rows }x{ $columns }, total desconhecido
analysis_hidden = Fechada
analysis_best = Sugestão
analysis_position = Tabuleiro
analysis_play = { $short ->
    [yes] Jogar
   *[no] Jogar daqui
  }
analysis_set = { CAPITAL($cell) }: { $shows }.
analysis_pick_hidden = Essa casa está aberta. Escolha uma fechada para perguntar por quê.
analysis_doubt = { $doubts ->
    [1] A imagem está duvidosa na { $cell }, lida como "{ $shows }". Confirme ou corrija a casa.
   *[other] A imagem está duvidosa em { $doubts } casas. { CAPITAL($cell) } foi lida como "{ $shows }". Confirme ou corrija a casa.
  }
analysis_doubts_left = { $doubts ->
    [1] Uma casa duvidosa fica fora da conta.
   *[other] { $doubts } casas duvidosas ficam fora da conta.
  }
analysis_how = { $device ->
    [touch] Escolha abaixo um número ou a bandeira e toque nas casas em que aparece. Depois escolha "Por quê?" para perguntar sobre uma casa.
    [mouse] Digite o tabuleiro na ordem de leitura: 0 a 8, F ou ponto para casa fechada. Ou escolha acima e clique nas casas.
   *[keys] Digite o tabuleiro na ordem de leitura: 0 a 8, F ou ponto para casa fechada. Backspace volta e Espaço pergunta por quê.
  }
analysis_cut = O tabuleiro está cortado { $edges }.
analysis_edge = { $edge ->
   *[top] em cima
    [bottom] embaixo
    [left] à esquerda
    [right] à direita
  }
analysis_confirm = Confirmar
analysis_no_layout = Nenhum arranjo compatível foi encontrado: o tabuleiro pode ser grande demais ou depender das casas além de uma borda cortada.
analysis_played = As minas são sorteadas entre os arranjos compatíveis.
analysis_no_game = Isto é uma posição, não um jogo. Você pode copiá-la na análise, na página Tabuleiro.

position_title = O tabuleiro
position_total_about = { $cut ->
    [yes] Com uma borda cortada, o total de minas não é usado.
   *[no] { $flags ->
        [0] Minas é o total. Em branco, vale o usual para o tamanho; ? é qualquer um.
        [1] Minas é o total: o que o contador do jogo mostra, mais { $flags } da bandeira. Em branco, vale o usual para o tamanho; ? é qualquer um.
       *[other] Minas é o total: o que o contador do jogo mostra, mais { $flags } das bandeiras. Em branco, vale o usual para o tamanho; ? é qualquer um.
      }
  }
position_bad_total = Minas deve ser um número inteiro de 0 a { $most }, uma interrogação ou ficar em branco.
position_cut_top = Cortado em cima
position_cut_bottom = Cortado embaixo
position_cut_left = Cortado à esquerda
position_cut_right = Cortado à direita
position_apply = Aplicar
position_clear = Apagar as casas
position_copy = Copiar texto
position_another = Outra posição...
position_copied = { $link ->
    [yes] O link foi para a área de transferência.
   *[no] A posição foi para a área de transferência.
  }

tile_doubtful = duvidosa na imagem
picture_reading = Lendo a imagem...
picture_excerpt = Essa casa na imagem, com as vizinhas
picture_no_board = Nenhum tabuleiro de Campo Minado foi encontrado na imagem.
picture_too_large = A imagem é grande demais: o máximo é de { $megapixels } megapixels.
picture_damaged = A imagem está danificada ou incompleta.
picture_format = O arquivo não é uma imagem PNG, JPEG, WebP ou BMP.
