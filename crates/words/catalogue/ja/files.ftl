read_fault_at = { $format }、{ $place }：{ $cause }
read_fault = { $format }：{ $cause }
read_remark = { $cause }（{ $remark }）
read_format = { $format ->
   *[table] 盤面
    [json] JSON
    [position] 局面
    [mine] .mine形式の局面
    [tatham] TathamのゲームID
    [tathamsave] Tathamの保存ゲーム
    [mbf] MBF盤面
    [avf] AVFリプレイ
    [rmv] RMVリプレイ
    [mvf] MVFリプレイ
    [evf] EVFリプレイ
    [rawvf] RAWVFリプレイ
  }
read_byte = バイト位置{ $offset }
read_line = { $line }行目
read_line_and_column = { $line }行目の{ $column }列目
read_size = { $rows }x{ $columns }

read_too_large = ファイルが上限の{ $megabytes } MBを超えています
read_unknown_format = 形式が不明です。バイト位置0からの内容が、テキストやMBFの盤面でも、AVF、EVF、MVF、RMV、RAWVFのリプレイでもありません
read_side = { $side ->
    [rows] 行数は1～{ $most }の整数にしてください。{ $given }は使えません
   *[columns] 列数は1～{ $most }の整数にしてください。{ $given }は使えません
  }
read_seed = シードは0～{ $most }の整数にしてください。{ $given }は使えません
read_off_board = { $cell }は盤面（1～{ $rows }行、1～{ $columns }列）の外です
read_no_safe_cell = この盤面はすべてのマスが地雷なので、遊べません
read_first_board = ファイルには複数の盤面があります。これは{ $boards }個のうち最初の盤面です。
read_first_game = ファイルには複数のゲームがあります。これは最初のゲームです。

read_only_opening = 先頭の{ $kilobytes } KBだけを調べました
read_bad_link = リンクが間違っているか、途中で切れています
read_bad_total = 地雷の総数は整数にしてください。{ $given }は使えません
read_second_total = 地雷の総数はすでに{ $earlier }と指定されています
read_not_text = テキストファイルではありません
read_no_total = 地雷の総数がありません
read_frame = 「{ $symbol }」は枠か行頭記号とみなして、すべて除きました。
read_as_size = { $line }行目をサイズとして読みました。
read_as_total = { $line }行目を地雷の総数として読みました。
read_labels_differ = この行の見出しは{ $labels }列分ですが、各行は{ $columns }列です
read_labels_left_out = 行や列の見出しは除きました。
read_cells = { $allowed ->
    [board] マスに使えるのは、地雷のXか*、安全なマスのピリオドか数字、または29までのコードです
    [mine] マスに使えるのは、0～8の数字、閉じたマスのH、旗のFかM、地雷のmか?です
   *[position] マスに使えるのは、0～8の数字、旗のF、閉じたマスの . # ? H のいずれかです
  }
read_no_cell = { $given }はマスとして読めません。{ $cells }
read_no_rows = マスの並んだ行がありません。{ $cells }
read_too_long = { $side ->
    [rows] 盤面は最大{ $most }行です
   *[columns] 盤面は最大{ $most }列です
  }
read_other_total = この行では地雷が{ $stated }個となっていますが、盤面には{ $mines }個あります
read_another_board = { $line }行目以降は別の盤面です
read_empty_cell = このマスは空欄です
read_wrong_count = この「{ $given }」は地雷{ $mines }個に接しています
read_row_with_words = マスの行の横に文字があるようです。文字を消すか、表との間に空行を入れてください
read_gap = この空の行は、マスなのか単なる間隔なのかわかりません。この行か、隣の文字を消してください
read_stray_line = この行は、マスの完全な1行でも地雷の総数でもありません
read_total_by = { $line }行目によると、地雷の総数は{ $mines }個です。
read_more_rows = 空行のあとにも行が続いていますが、1ファイルに入る局面は1つです
read_no_legend = 「{ $symbol }」を開いた0とみなしてもみなさなくても、数字と総数が合いません
read_ambiguous = { $blank ->
    [yes] 空白（スペースや空欄）は{ $one }とも{ $other }とも読めます。「legend { $symbol }={ $one }」のような行で指定してください
   *[no] 「{ $symbol }」は{ $one }とも{ $other }とも読めます。「legend { $symbol }={ $one }」のような行で指定してください
  }
read_legend = 凡例 { $legend } で、{ $size }の表として読みました。
read_unlike_first = この行は{ $width }マスですが、最初の行は{ $columns }マスです
read_unlike_others = この行は{ $width }マスですが、ほかの行は{ $columns }マスです
read_part_of_board = 見出しによると盤面の一部しかありませんが、全体が必要です
read_bad_legend = { $given }は、記号、=、意味（hidden、flag、mine、safe、数字のいずれか）の順に書いてください（例：.=0,x=hidden）
read_symbol_twice = 「{ $symbol }」が2回指定されています
read_long_legend = 記号は最大{ $most }個です

read_key_differs = 「{ $key }」は{ $given }ですが、配置では{ $actual }です
read_first_cell = 最初のマスである{ $fault }
read_several_positions = ファイルに複数の局面があります
read_mistyped_key = キー{ $given }は「{ $key }」にしてください
read_bad_cut = 「cut」に使えるのはtop、bottom、left、rightだけです
read_no_object = ファイルにオブジェクトがありません
read_object_cut_short = オブジェクトの途中でテキストが終わっています
read_rows_of_cells = { $columns }マスの行が{ $rows }行
read_other_size = この行では{ $stated }となっていますが、ファイルの内容は{ $found }です
read_unmarked_mines = 盤面にはすべての地雷の印が必要ですが、この局面は地雷{ $mines }個に対して印が{ $marked }個です
read_seed_id = このIDの内容は配置ではなくシードです。Minesでマスを1つ開いてから、GameメニューのSpecificでIDをコピーしてください
read_bad_first_cell = 最初のマスは「列,行」の形にしてください。{ $given }は使えません
read_not_hex = { $given }は16進数の数字ではありません
read_hex_length = このサイズの盤面に必要な16進数は、{ $given }桁ではなく{ $needed }桁です
read_no_line = { $key }の行がありません
read_other_game = これはMinesではなく{ $given }のゲームです
read_no_number = 数値ではありません
read_missing_move = この手の前でファイルが終わっています
read_bad_move = { $given }はこの盤面では無効な手です

read_no_room = { $size }の盤面に地雷{ $mines }個は入りません
read_mine_off_board = { $number }番の地雷が{ $size }の盤面の外にあります
read_mine_twice = { $cell }の地雷が重複しています
read_stray_bytes = 最後の地雷のあとに余分なデータが{ $extra }バイトあります
read_too_large_for_mbf = 行と列は最大255なので、{ $size }は入りません
read_cut_short = { $what ->
    [banner] バナー
    [board] 盤面
    [board-size] 盤面サイズ
    [checksum] チェックサム
    [date] 日付
    [description-game] ゲームの説明
    [events] イベント
    [extensions] 拡張データ
   *[header] ヘッダー
    [level] レベル
    [list-mines] 地雷リスト
    [mines] 地雷データ
    [names-metrics] 指標名
    [opening-flags] 開始時の旗
    [player-details] プレイヤー情報
    [player-name] プレイヤー名
    [program-name] プログラム名
    [properties] プロパティ
    [result] 結果
  }の途中で切れています
read_first_of_set = このセットには{ $games }件のゲームがあり、これは最初のゲームです。取り込むとすべて見られます。
write_evf_too_large = EVFの上限は255行、255列、49日です。このゲームはRAWVFで保存してください
read_no_header_line = ヘッダーに「{ $key }:」の行がありません
read_bad_number = { $key }は{ $least }～{ $most }の整数にしてください。{ $given }は使えません
read_aid = このゲームで使われた{ $aid }は再現されないため、手順が実際と異なることがあります。
read_short_board = 盤面が{ $rows }行中{ $found }行で終わっています
read_bad_rawvf_cell = マスは地雷の*か、0にしてください
read_unlike_width = この行は{ $width }マスですが、幅は{ $columns }です
read_mines_differ = Minesは{ $stated }ですが、盤面には{ $mines }個あります
read_event_without_time = イベントは秒単位の時刻で始めてください
read_event_without_place = このイベントには (24 18) のような位置がありません
read_known_board = このゲームは、事前にわかっている盤面でプレイされました。
read_cheat = このゲームは、元のプログラムのチートモードでプレイされました。
read_not_won = ファイルでは勝ちとなっていますが、この手順では勝ちになりません。
read_rmv_version = バージョン{ $version }には対応していません（1と2のみ対応）
read_flag = 旗のある{ $fault }
read_mode = ゲームモード{ $mode }には対応していません
read_no_cell_size = マスのサイズが0です
read_event = イベントの種類{ $code }は不明です
read_evf_version = バージョン{ $version }には対応していません（0～{ $latest }のみ対応）
read_other_rules = ゲームモード{ $mode }はルールが異なるため、対応していません
read_header_differs = ヘッダーでは地雷が{ $stated }個ですが、盤面には{ $mines }個あります
read_no_description = 地雷データのあとにゲームの説明がありません
read_level = レベル{ $level }は不明です
read_clone_version = このバージョンのMinesweeper Cloneには対応していません
