menu = Menu
menu_game = Jogo
menu_rules = Regras
menu_assist = Apoio
menu_view = Exibir
menu_help = Ajuda
menu_more = Mais
pocket_size = tamanho surpresa, marque cada mina
custom_entry = Sob medida...
records = Recordes
history = Histórico
hand_over = Transferir
open_game_entry = Abrir um jogo...
settings = Ajustes
how_to_play = Como jogar
about = Sobre

about_version = Surefoot { $version }: o Campo Minado que prova as dicas que dá.
about_privacy = Não precisa de conta e não envia nada a lugar nenhum. Seus jogos ficam neste aparelho até você exportá-los.
about_licence = É software livre, sob a licença MIT.

custom_title = Tabuleiro sob medida
custom_rows = Linhas
custom_columns = Colunas
custom_mines = Minas
custom_seed = Semente (opcional)
custom_play = Jogar
custom_density = { $mines ->
    [1] { $mines } mina
   *[other] { $mines } minas
  } em { $cells ->
    [1] { $cells } casa
   *[other] { $cells } casas
  }: { $percent }%. Também vale uma chance, como 20%.
custom_by_chance = Cada casa tem essa chance de ter mina, independentemente das outras.
custom_side_missing = { $rows ->
    [yes] Digite um número de linhas, de 1 a { $most }.
   *[no] Digite um número de colunas, de 1 a { $most }.
  }
refused_side = { $side ->
    [rows] O número de linhas deve ser um inteiro de 1 a { $most }, não { $given }.
   *[columns] O número de colunas deve ser um inteiro de 1 a { $most }, não { $given }.
  }
refused_mines = Minas deve ser uma quantidade, como 10, ou uma chance de 0 a menos de 1, como 0.1 ou 10%, não { $given }.
refused_ambiguous_mines = { $given } pode ser quantidade ou chance: escreva a quantidade como 1000 e a chance como 0.1.
refused_too_many_mines = { $safe_start ->
    [yes] Um tabuleiro de { $rows }x{ $columns } com a primeira casa segura comporta no máximo { $most } minas, não { $given }.
   *[no] Um tabuleiro de { $rows }x{ $columns } comporta no máximo { $most } minas, não { $given }.
  }
refused_seed = A semente deve ser um número inteiro de 0 a { $most }, não { $given }.
refused_no_safe_cell = Todas as casas deste tabuleiro são minas, então não dá para jogá-lo.

touch = Toque
mouse = Mouse
keys = Teclas
settings_look = Visual
settings_hand_over = Transferência
setting_no_guess = Tabuleiros sem chute
setting_grade = Dificuldade sem chute
option_grade = { $grade ->
   *[any] Livre
    [easy] Fácil
    [medium] Médio
    [hard] Difícil
  }
setting_start = Primeira casa
option_start = { $rule ->
   *[opening] Abertura
    [safe] Segura
    [any] Livre
  }
setting_win = Vencer ao
option_win = { $rule ->
   *[usual] Usual
    [open] Limpar
    [flag] Marcar
  }
setting_chording = Acordes
setting_pocket_chording = Acordes no nível Bolso
setting_question_marks = Interrogações
setting_left_chords = Clique esquerdo em número faz acorde
setting_double_tap = Toque duplo marca
setting_gap = Toque duplo em até (ms)
setting_hold = Segurar e marcar (ms)
language_entry = Idioma (Language)...
language_title = Idioma
language_system = O do sistema
language_model_made = As traduções foram feitas por um modelo de linguagem, e nenhum falante nativo as revisou ainda.
language_no_font = There is no font for the language { $language }, so this is English. Install fonts-noto-cjk, or your system's fonts for that language.
setting_theme = Tema
theme_system = Sistema
theme_light = Claro
theme_dark = Escuro
setting_colourful = Uma cor para cada número
setting_animation = Animações
setting_address = Endereço do app de celular

open_game_title = Abrir um jogo
open_code_label = { $paths ->
    [yes] Código, link ou arquivo
   *[no] Código do jogo ou link
  }
open_typed = { $paths ->
    [yes] Abrir
   *[no] Abrir código
  }
open_file_entry = Abrir arquivo...
open_file_kinds = O arquivo pode conter um código de jogo, um tabuleiro ou um replay do Surefoot, Arbiter, Viennasweeper, Minesweeper Clone ou Metasweeper.
open_nothing_typed = Primeiro digite ou cole um código de jogo.
open_is_a_path = Isso é um nome de arquivo: escolha "Abrir arquivo".
path_open_title = Abrir arquivo
path_import_title = Importar jogos
path_export_title = Exportar todos os jogos
path_save_title = Salvar o código do jogo
path_label = { $folder ->
    [yes] Arquivo ou pasta
   *[no] Arquivo
  }
path_open = Abrir
path_save = Salvar
import = Importar
export = Exportar

help_rules = Abra todas as casas sem mina. Um número conta as minas ao redor dele. Marque cada mina com uma bandeira; o contador mostra quantas restam. { $device ->
    [touch] Quando um número já tiver as bandeiras dele, toque nele para abrir o resto ao redor: é um acorde.
    [mouse] Quando um número já tiver as bandeiras dele, clique nele para abrir o resto ao redor: é um acorde.
   *[keys] Quando um número já tiver as bandeiras dele, abra-o de novo para abrir o resto ao redor: é um acorde.
  }
help_more = Empacou? Peça uma dica três vezes: onde olhar, por quê e a jogada. Um jogo com dica, chances, jogada desfeita ou raio X não vale recorde. No nível Bolso é preciso marcar todas as minas, e os acordes vêm desativados.
key_ctrl = { $mac ->
    [yes] Cmd
   *[no] Ctrl
  }
help_tap = Toque
help_opens = Abrir, ou acorde em número
help_double_tap = { $double_tap ->
    [yes] Toque duplo ou segurar
   *[no] Segurar
  }
help_switch = Seletor Abrir / Marcar
help_switch_does = Faz todo toque marcar
help_drag = Arrastar, pinçar
help_drag_does = Mover, zoom
help_tap_face = Toque na carinha
help_left_click = Clique esquerdo
help_right_click = { $mac ->
    [yes] Clique direito, Ctrl+clique
   *[no] Clique direito
  }
help_both_buttons = Ambos, meio, { $key }+esq.
help_chord = Acorde
help_click_face = Clique na carinha
help_zoom_wheel = { $ctrl }+roda
help_zoom = Zoom
help_wheel = Roda, Shift+roda
help_scroll = Rolar tabuleiro grande
help_pan_drag = { $ctrl }+arrastar
help_pan = Mover tabuleiro grande
help_arrows = Setas, hjkl, WASD
help_move = Mover
help_shift_arrow = Shift+seta
help_next_hidden = Próxima casa fechada
help_home_end = Home, End
help_jump_row = Saltar na linha
help_page_keys = Page Up, Page Down
help_jump_column = Saltar na coluna
help_back = Voltar, ou o menu
help_zoom_keys = Ampliar, reduzir, normal
help_shell = Ir para o shell
help_redraw = Redesenhar
help_tab = Os botões sob o tabuleiro
help_menu_bar = A barra de menus
help_full_screen = Tela cheia
help_open_key = { $ctrl }+O
help_paste = Colar
help_paste_does = Abrir código de jogo ou analisar posição
