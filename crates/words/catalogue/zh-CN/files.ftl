read_fault_at = { $format }，{ $place }：{ $cause }
read_fault = { $format }：{ $cause }
read_remark = { $cause }（{ $remark }）
read_format = { $format ->
   *[table] 盘面
    [json] JSON
    [position] 局面
    [mine] .mine 局面
    [tatham] Tatham 游戏 ID
    [tathamsave] Tatham 已存对局
    [mbf] MBF 盘面
    [avf] AVF 录像
    [rmv] RMV 录像
    [mvf] MVF 录像
    [evf] EVF 录像
    [rawvf] RAWVF 录像
  }
read_byte = 字节{ $offset }
read_line = 第{ $line }行
read_line_and_column = 第{ $line }行第{ $column }列
read_size = { $rows }x{ $columns }

read_too_large = 文件超过了 { $megabytes } MB 的上限
read_unknown_format = 格式未知：从字节0起，它既不是文本或 MBF 盘面，也不是 AVF、EVF、MVF、RMV 或 RAWVF 录像
read_side = { $side ->
    [rows] 行数必须是1至{ $most }的整数，不能是 { $given }
   *[columns] 列数必须是1至{ $most }的整数，不能是 { $given }
  }
read_seed = 种子必须是0至{ $most }的整数，不能是 { $given }
read_off_board = { $cell }在盘面之外，行号应为1至{ $rows }，列号应为1至{ $columns }
read_no_safe_cell = 这个盘面的每一格都是雷，没法玩
read_first_board = 文件中有{ $boards }个盘面，这是第一个。
read_first_game = 文件中有多局，这是第一局。

read_only_opening = 只搜索了前 { $kilobytes } KB
read_bad_link = 链接有误或不完整
read_bad_total = 总雷数必须是整数，不能是 { $given }
read_second_total = 前面已给出总雷数为{ $earlier }
read_not_text = 该文件不是文本
read_no_total = 缺少总雷数
read_frame = 所有“{ $symbol }”都被视为边框或项目符号，已忽略。
read_as_size = 第{ $line }行被识别为尺寸。
read_as_total = 第{ $line }行被识别为总雷数。
read_labels_differ = 这一行标注了{ $labels }列，但各行有{ $columns }列
read_labels_left_out = 行号或列号已忽略。
read_cells = { $allowed ->
    [board] 格子用 X 或 * 表示雷，用点或数字表示安全格，也可以是不超过29的编码
    [mine] 格子应为0至8的数字，或用 H 表示未开，F 或 M 表示旗，m 或 ? 表示雷
   *[position] 格子应为0至8的数字，或用 F 表示旗，用 . # ? H 之一表示未开
  }
read_no_cell = { $given } 不是格子；{ $cells }
read_no_rows = 没有任何一行是由格子组成的；{ $cells }
read_too_long = { $side ->
    [rows] 盘面最多有{ $most }行
   *[columns] 盘面最多有{ $most }列
  }
read_other_total = 这一行声明有{ $stated }颗雷，但盘面上有{ $mines }颗
read_another_board = 从第{ $line }行起是另一个盘面
read_empty_cell = 这一格没有内容
read_wrong_count = 这个{ $given }周围有{ $mines }颗雷
read_row_with_words = 这像是旁边带有文字的一行格子；请删去文字，或在它与表格之间加一个空行
read_gap = 这个空行可能是格子，也可能只是间隔；请删去它，或删去它旁边的文字
read_stray_line = 这一行既不是完整的一行格子，也不是总雷数
read_total_by = 根据第{ $line }行，总雷数为{ $mines }。
read_more_rows = 空行之后还有格子，但一个文件只能有一个局面
read_no_legend = 无论“{ $symbol }”是不是已翻开的0，数字和总雷数都对不上
read_ambiguous = { $blank ->
    [yes] 空白（空格或空字段）有歧义，可能表示 { $one } 或 { $other }；请加一行说明，如“legend { $symbol }={ $one }”
   *[no] “{ $symbol }”有歧义，可能表示 { $one } 或 { $other }；请加一行说明，如“legend { $symbol }={ $one }”
  }
read_legend = 已按{ $size }的表格读取，图例为 { $legend }。
read_unlike_first = 这一行有{ $width }格，但第一行有{ $columns }格
read_unlike_others = 这一行有{ $width }格，但其他行有{ $columns }格
read_part_of_board = 从行列号看，这只是盘面的一部分，而这里需要完整的盘面
read_bad_legend = { $given } 必须依次由符号、= 以及 hidden、flag、mine、safe 或数字之一组成，如 .=0,x=hidden
read_symbol_twice = “{ $symbol }”给出了两次
read_long_legend = 最多只能有{ $most }个符号

read_key_differs = “{ $key }”为{ $given }，但布局中是{ $actual }
read_first_cell = 首格有误：{ $fault }
read_several_positions = 文件中有多个局面
read_mistyped_key = 键 { $given } 应为“{ $key }”
read_bad_cut = “cut”只能包含 top、bottom、left 和 right
read_no_object = 文件中没有对象
read_object_cut_short = 对象尚未结束，文本就中断了
read_rows_of_cells = { $rows }行、每行{ $columns }格
read_other_size = 这一行声明为{ $stated }，但文件中是{ $found }
read_unmarked_mines = 盘面需要标出所有的雷，但这个局面有{ $mines }颗雷，标出了{ $marked }颗
read_seed_id = 这个 ID 包含的是种子，不是布局；请先在 Mines 中翻开一格，再复制 Game 菜单中 Specific 里的 ID
read_bad_first_cell = 首格必须写成“列,行”，不能是 { $given }
read_not_hex = { $given } 不是十六进制数字
read_hex_length = 这个尺寸的盘面需要{ $needed }位十六进制数字，而不是{ $given }位
read_no_line = 缺少 { $key } 行
read_other_game = 这是 { $given } 的对局，不是 Mines 的
read_no_number = 这不是数字
read_missing_move = 文件在这一步之前就结束了
read_bad_move = { $given } 不是这个盘面上的有效操作

read_no_room = { $size }的盘面放不下{ $mines }颗雷
read_mine_off_board = 第{ $number }颗雷在{ $size }的盘面之外
read_mine_twice = { $cell }的雷列出了两次
read_stray_bytes = 最后一颗雷之后多出{ $extra }个字节
read_too_large_for_mbf = 它最多容纳255行、255列，放不下{ $size }
read_cut_short = { $what ->
    [banner] 文件在标识信息处中断
    [board] 文件在盘面处中断
    [board-size] 文件在盘面尺寸处中断
    [checksum] 文件在校验和处中断
    [date] 文件在日期处中断
    [description-game] 文件在对局描述处中断
    [events] 文件在事件处中断
    [extensions] 文件在扩展信息处中断
   *[header] 文件在文件头处中断
    [level] 文件在级别处中断
    [list-mines] 文件在雷的列表处中断
    [mines] 文件在雷的数据处中断
    [names-metrics] 文件在指标名称处中断
    [opening-flags] 文件在开局前插的旗处中断
    [player-details] 文件在玩家信息处中断
    [player-name] 文件在玩家名称处中断
    [program-name] 文件在程序名称处中断
    [properties] 文件在属性处中断
    [result] 文件在结果处中断
  }
read_first_of_set = 这个合集有{ $games }局，这是第一局。导入合集即可得到全部对局。
write_evf_too_large = EVF 最多容纳255行、255列和49天：请把本局保存为 RAWVF
read_no_header_line = 文件头缺少“{ $key }:”一行
read_bad_number = { $key } 必须是{ $least }至{ $most }的整数，不能是 { $given }
read_aid = 这一局使用了 { $aid }，回放时不会重现，所以操作可能有出入。
read_short_board = 盘面应有{ $rows }行，但在{ $found }行后就结束了
read_bad_rawvf_cell = 格子必须是表示雷的 * 或 0
read_unlike_width = 这一行有{ $width }格，但宽度为{ $columns }
read_mines_differ = Mines 为{ $stated }，但盘面上有{ $mines }颗雷
read_event_without_time = 事件必须以它的时间（秒）开头
read_event_without_place = 这个事件缺少 (24 18) 这样的位置
read_known_board = 这一局是在事先已知的盘面上进行的。
read_cheat = 这一局是在原程序的作弊模式下进行的。
read_not_won = 文件称这一局已获胜，但其中的操作并不能获胜。
read_rmv_version = 不支持版本{ $version }，只支持1和2
read_flag = 旗的位置有误：{ $fault }
read_mode = 不支持游戏模式{ $mode }
read_no_cell_size = 格子的尺寸为0
read_event = 事件类型{ $code }未知
read_evf_version = 不支持版本{ $version }，只支持0至{ $latest }
read_other_rules = 不支持游戏模式{ $mode }，因为它的规则不同
read_header_differs = 文件头记有{ $stated }颗雷，但盘面上有{ $mines }颗
read_no_description = 雷的数据之后缺少对局描述
read_level = 级别{ $level }未知
read_clone_version = 不支持这个版本的 Minesweeper Clone
