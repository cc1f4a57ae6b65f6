read_fault_at = { $format }, { $place }: { $cause }
read_fault = { $format }: { $cause }
read_remark = { $cause } ({ $remark })
read_format = { $format ->
   *[table] tabuleiro
    [json] JSON
    [position] posição
    [mine] posição .mine
    [tatham] ID de jogo do Tatham
    [tathamsave] jogo salvo do Tatham
    [mbf] tabuleiro MBF
    [avf] replay AVF
    [rmv] replay RMV
    [mvf] replay MVF
    [evf] replay EVF
    [rawvf] replay RAWVF
  }
read_byte = byte { $offset }
read_line = linha { $line }
read_line_and_column = linha { $line }, coluna { $column }
read_size = { $rows }x{ $columns }

read_too_large = o arquivo passa do limite de { $megabytes } MB
read_unknown_format = o formato é desconhecido: a partir do byte 0, não é um tabuleiro em texto ou MBF, nem um replay AVF, EVF, MVF, RMV ou RAWVF
read_side = { $side ->
    [rows] o número de linhas deve ser um inteiro de 1 a { $most }, não { $given }
   *[columns] o número de colunas deve ser um inteiro de 1 a { $most }, não { $given }
  }
read_seed = a semente deve ser um número inteiro de 0 a { $most }, não { $given }
read_off_board = { $cell } fica fora do tabuleiro, cujas linhas vão de 1 a { $rows } e as colunas, de 1 a { $columns }
read_no_safe_cell = todas as casas deste tabuleiro são minas, então não dá para jogá-lo
read_first_board = O arquivo contém vários tabuleiros; este é o primeiro de { $boards }.
read_first_game = O arquivo contém vários jogos; este é o primeiro.

read_only_opening = a busca cobriu só os primeiros { $kilobytes } KB
read_bad_link = o link está mal digitado ou incompleto
read_bad_total = o total de minas deve ser um número inteiro, não { $given }
read_second_total = o total de minas já foi informado como { $earlier }
read_not_text = o arquivo não é texto
read_no_total = falta o total de minas
read_frame = Cada "{ $symbol }" foi entendido como moldura ou marcador e ficou de fora.
read_as_size = A linha { $line } foi lida como o tamanho.
read_as_total = A linha { $line } foi lida como o total de minas.
read_labels_differ = esta linha rotula { $labels } colunas, mas as linhas do tabuleiro têm { $columns }
read_labels_left_out = Os rótulos de linhas ou colunas ficaram de fora.
read_cells = { $allowed ->
    [board] uma casa é X ou * para mina, um ponto ou uma contagem para casa segura, ou um código até 29
    [mine] uma casa é um dígito de 0 a 8, H se fechada, F ou M para bandeira, ou m ou ? para mina
   *[position] uma casa é um dígito de 0 a 8, F para bandeira, ou um de . # ? H se fechada
  }
read_no_cell = { $given } não é uma casa; { $cells }
read_no_rows = nenhuma linha é feita de casas; { $cells }
read_too_long = { $side ->
    [rows] um tabuleiro tem no máximo { $most } linhas
   *[columns] um tabuleiro tem no máximo { $most } colunas
  }
read_other_total = { $stated ->
    [1] esta linha anuncia { $stated } mina, mas o tabuleiro tem { $mines }
   *[other] esta linha anuncia { $stated } minas, mas o tabuleiro tem { $mines }
  }
read_another_board = da linha { $line } em diante é outro tabuleiro
read_empty_cell = esta casa está em branco
read_wrong_count = { $mines ->
    [1] este { $given } toca { $mines } mina
   *[other] este { $given } toca { $mines } minas
  }
read_row_with_words = isto parece uma linha de casas com palavras ao lado; tire as palavras ou ponha uma linha em branco entre ela e a tabela
read_gap = esta linha em branco pode ser de casas ou só um espaço; remova-a ou tire as palavras junto dela
read_stray_line = esta linha não é uma linha completa de casas nem o total de minas
read_total_by = Segundo a linha { $line }, o total de minas é { $mines }.
read_more_rows = há mais linhas de casas depois de uma em branco, mas um arquivo contém uma só posição
read_no_legend = os números e o total não batem, seja "{ $symbol }" um 0 aberto ou não
read_ambiguous = { $blank ->
    [yes] um branco (espaço ou campo vazio) é ambíguo, pois pode significar { $one } ou { $other }; diga qual em uma linha como "legend { $symbol }={ $one }"
   *[no] "{ $symbol }" é ambíguo, pois pode significar { $one } ou { $other }; diga qual em uma linha como "legend { $symbol }={ $one }"
  }
read_legend = Lido como uma tabela de { $size } com a legenda { $legend }.
read_unlike_first = { $width ->
    [1] esta linha tem { $width } casa, mas a primeira tem { $columns }
   *[other] esta linha tem { $width } casas, mas a primeira tem { $columns }
  }
read_unlike_others = { $width ->
    [1] esta linha tem { $width } casa, mas outras têm { $columns }
   *[other] esta linha tem { $width } casas, mas outras têm { $columns }
  }
read_part_of_board = estes rótulos mostram só parte de um tabuleiro, e ele precisa estar inteiro
read_bad_legend = { $given } deve ser um símbolo, =, e hidden, flag, mine, safe ou uma contagem, como em .=0,x=hidden
read_symbol_twice = "{ $symbol }" aparece duas vezes
read_long_legend = o limite é de { $most } símbolos

read_key_differs = "{ $key }" é { $given }, mas o arranjo tem { $actual }
read_first_cell = a primeira casa na { $fault }
read_several_positions = o arquivo contém várias posições
read_mistyped_key = a chave { $given } deve ser "{ $key }"
read_bad_cut = "cut" só pode conter top, bottom, left e right
read_no_object = o arquivo não contém nenhum objeto
read_object_cut_short = o texto acaba antes do fim do objeto
read_rows_of_cells = { $rows ->
    [1] { $rows } linha
   *[other] { $rows } linhas
  } de { $columns ->
    [1] { $columns } casa
   *[other] { $columns } casas
  }
read_other_size = esta linha anuncia { $stated }, mas o arquivo tem { $found }
read_unmarked_mines = { $mines ->
    [1] um tabuleiro precisa indicar todas as minas, mas esta posição tem { $mines } mina e indica { $marked }
   *[other] um tabuleiro precisa indicar todas as minas, mas esta posição tem { $mines } minas e indica { $marked }
  }
read_seed_id = este ID contém uma semente, não um arranjo; abra uma casa no Mines e copie o ID em Game, Specific
read_bad_first_cell = a primeira casa deve ser COLUNA,LINHA, não { $given }
read_not_hex = { $given } não é um dígito hexadecimal
read_hex_length = { $needed ->
    [1] um tabuleiro deste tamanho exige { $needed } dígito hexadecimal, não { $given }
   *[other] um tabuleiro deste tamanho exige { $needed } dígitos hexadecimais, não { $given }
  }
read_no_line = falta a linha { $key }
read_other_game = este é um jogo de { $given }, não de Mines
read_no_number = isto não é um número
read_missing_move = o arquivo acaba antes desta jogada
read_bad_move = { $given } não é uma jogada neste tabuleiro

read_no_room = um tabuleiro de { $size } não comporta { $mines } minas
read_mine_off_board = a mina { $number } fica fora do tabuleiro de { $size }
read_mine_twice = a mina na { $cell } aparece duas vezes
read_stray_bytes = { $extra ->
    [1] sobra { $extra } byte depois da última mina
   *[other] sobram { $extra } bytes depois da última mina
  }
read_too_large_for_mbf = o formato comporta no máximo 255 linhas e colunas, não { $size }
read_cut_short = o arquivo está truncado { $what ->
    [banner] no banner
    [board] no tabuleiro
    [board-size] no tamanho do tabuleiro
    [checksum] na soma de verificação
    [date] na data
    [description-game] na descrição do jogo
    [events] nos eventos
    [extensions] nas extensões
   *[header] no cabeçalho
    [level] no nível
    [list-mines] na lista de minas
    [mines] nas minas
    [names-metrics] nos nomes das métricas
    [opening-flags] nas bandeiras iniciais
    [player-details] nos dados do jogador
    [player-name] no nome do jogador
    [program-name] no nome do programa
    [properties] nas propriedades
    [result] no resultado
  }
read_first_of_set = Este conjunto contém { $games } jogos, e este é o primeiro. Importe-o para ter todos.
write_evf_too_large = o EVF comporta no máximo 255 linhas, 255 colunas e 49 dias: salve este jogo como RAWVF
read_no_header_line = o cabeçalho acaba sem uma linha "{ $key }:"
read_bad_number = { $key } deve ser um número inteiro de { $least } a { $most }, não { $given }
read_aid = O jogo foi disputado com { $aid }, que o replay não reproduz, então as jogadas podem diferir.
read_short_board = { $found ->
    [1] o tabuleiro acaba depois de { $found } linha de { $rows }
   *[other] o tabuleiro acaba depois de { $found } linhas de { $rows }
  }
read_bad_rawvf_cell = uma casa deve ser * para mina, ou 0
read_unlike_width = { $width ->
    [1] esta linha tem { $width } casa, mas a largura é { $columns }
   *[other] esta linha tem { $width } casas, mas a largura é { $columns }
  }
read_mines_differ = Mines é { $stated }, mas o tabuleiro tem { $mines }
read_event_without_time = um evento deve começar pelo tempo em segundos
read_event_without_place = este evento não tem uma posição como (24 18)
read_known_board = O jogo foi disputado em um tabuleiro conhecido de antemão.
read_cheat = O jogo foi disputado no modo de trapaça do programa de origem.
read_not_won = O arquivo diz que o jogo foi vencido, mas as jogadas não levam à vitória.
read_rmv_version = não há suporte à versão { $version }, só à 1 e à 2
read_flag = a bandeira na { $fault }
read_mode = não há suporte ao modo de jogo { $mode }
read_no_cell_size = as casas têm tamanho 0
read_event = o tipo de evento { $code } é desconhecido
read_evf_version = não há suporte à versão { $version }, só às de 0 a { $latest }
read_other_rules = não há suporte ao modo de jogo { $mode }, pois ele tem outras regras
read_header_differs = o cabeçalho conta { $stated } minas, mas o tabuleiro tem { $mines }
read_no_description = não há descrição do jogo depois das minas
read_level = o nível { $level } é desconhecido
read_clone_version = não há suporte a esta versão do Minesweeper Clone
