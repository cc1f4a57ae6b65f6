menu = 菜单
menu_game = 游戏
menu_rules = 规则
menu_assist = 辅助
menu_view = 视图
menu_help = 帮助
menu_more = 更多
pocket_size = 尺寸随机，所有雷都要插旗
custom_entry = 自定义...
records = 战绩
history = 历史
hand_over = 转移对局
open_game_entry = 打开对局...
settings = 设置
how_to_play = 玩法
about = 关于

about_version = Surefoot { $version }：提示自带证明的扫雷。
about_privacy = 无需账号，也不会向任何地方发送数据。除非你自己导出，对局只保存在本设备上。
about_licence = 这是自由软件，采用 MIT 许可证。

custom_title = 自定义盘面
custom_rows = 行数
custom_columns = 列数
custom_mines = 雷数
custom_seed = 种子（选填）
custom_play = 开玩
custom_density = { $cells }格中有{ $mines }颗雷：{ $percent }%。也可以填概率，如20%。
custom_by_chance = 每一格各自独立地按这个概率布雷。
custom_side_missing = { $rows ->
    [yes] 请输入行数，范围是1至{ $most }。
   *[no] 请输入列数，范围是1至{ $most }。
  }
refused_side = { $side ->
    [rows] 行数必须是1至{ $most }的整数，不能是 { $given }。
   *[columns] 列数必须是1至{ $most }的整数，不能是 { $given }。
  }
refused_mines = 雷数必须是个数（如10），或不小于0且小于1的概率（如0.1或10%），不能是 { $given }。
refused_ambiguous_mines = { $given } 既可能是个数，也可能是概率：个数请写成1000这样，概率请写成0.1这样。
refused_too_many_mines = { $safe_start ->
    [yes] 留出安全的首格后，{ $rows }x{ $columns }的盘面最多放得下{ $most }颗雷，放不下{ $given }颗。
   *[no] { $rows }x{ $columns }的盘面最多放得下{ $most }颗雷，放不下{ $given }颗。
  }
refused_seed = 种子必须是0至{ $most }的整数，不能是 { $given }。
refused_no_safe_cell = 这个盘面的每一格都是雷，没法玩。

touch = 触屏
mouse = 鼠标
keys = 按键
settings_look = 外观
settings_hand_over = 转移对局
setting_no_guess = 无猜盘面
setting_grade = 无猜难度
option_grade = { $grade ->
   *[any] 不限
    [easy] 简单
    [medium] 中等
    [hard] 困难
  }
setting_start = 首格
option_start = { $rule ->
   *[opening] 开空
    [safe] 安全
    [any] 不限
  }
setting_win = 获胜条件
option_win = { $rule ->
   *[usual] 默认
    [open] 翻完
    [flag] 插满旗
  }
setting_chording = 双击
setting_pocket_chording = 口袋盘面的双击
setting_question_marks = 问号
setting_left_chords = 左键点数字即双击
setting_double_tap = 连点两下插旗
setting_gap = 连点间隔（毫秒）
setting_hold = 长按插旗（毫秒）
language_entry = 语言 (Language)...
language_title = 语言
language_system = 跟随系统
language_model_made = 译文由语言模型生成，尚未经母语使用者校对。
language_no_font = There is no font for the language { $language }, so this is English. Install fonts-noto-cjk, or your system's fonts for that language.
setting_theme = 主题
theme_system = 系统
theme_light = 浅色
theme_dark = 深色
setting_colourful = 每个数字一种颜色
setting_animation = 动画
setting_address = 手机版地址

open_game_title = 打开对局
open_code_label = { $paths ->
    [yes] 对局码、链接或文件
   *[no] 对局码或链接
  }
open_typed = { $paths ->
    [yes] 打开
   *[no] 打开对局码
  }
open_file_entry = 打开文件...
open_file_kinds = 文件可以是对局码、盘面，或来自 Surefoot、Arbiter、Viennasweeper、Minesweeper Clone、元扫雷（Metasweeper）的录像。
open_nothing_typed = 请先输入或粘贴对局码。
open_is_a_path = 这是文件名：请改用“打开文件”。
path_open_title = 打开文件
path_import_title = 导入对局
path_export_title = 导出全部对局
path_save_title = 保存对局码
path_label = { $folder ->
    [yes] 文件或文件夹
   *[no] 文件
  }
path_open = 打开
path_save = 保存
import = 导入
export = 导出

help_rules = 翻开所有没有雷的格子。数字表示它周围有几颗雷。给每颗雷插旗；计数器会显示还剩几颗。{ $device ->
    [touch] 数字周围的旗插够后，点按它就能翻开周围其余的格子，这叫“双击”。
    [mouse] 数字周围的旗插够后，点击它就能翻开周围其余的格子，这叫“双击”。
   *[keys] 数字周围的旗插够后，在它上面再按翻开键，就能翻开周围其余的格子，这叫“双击”。
  }
help_more = 卡住了？连要三次提示，依次是看哪里、原因和走法。用过提示、概率、撤销或透视的对局不计纪录。口袋盘面必须给所有雷插旗，而且双击默认关闭。
key_ctrl = { $mac ->
    [yes] Cmd
   *[no] Ctrl
  }
help_tap = 点按
help_opens = 翻开；点数字即双击
help_double_tap = { $double_tap ->
    [yes] 连点两下或长按
   *[no] 长按
  }
help_switch = “翻开/插旗”开关
help_switch_does = 让点按一律插旗
help_drag = 拖动、双指捏合
help_drag_does = 平移、缩放
help_tap_face = 点按笑脸
help_left_click = 左键
help_right_click = { $mac ->
    [yes] 右键、Ctrl+点击
   *[no] 右键
  }
help_both_buttons = 左右键齐按、中键、{ $key }+左键
help_chord = 双击
help_click_face = 点击笑脸
help_zoom_wheel = { $ctrl }+滚轮
help_zoom = 缩放
help_wheel = 滚轮、Shift+滚轮
help_scroll = 滚动大盘面
help_pan_drag = { $ctrl }+拖动
help_pan = 平移大盘面
help_arrows = 方向键、hjkl、WASD
help_move = 移动
help_shift_arrow = Shift+方向键
help_next_hidden = 下一个未开格
help_home_end = Home、End
help_jump_row = 跳到行首、行尾
help_page_keys = Page Up、Page Down
help_jump_column = 跳到列首、列尾
help_back = 返回或打开菜单
help_zoom_keys = 放大、缩小、还原
help_shell = 切换到 shell
help_redraw = 重绘
help_tab = 盘面下方的按钮
help_menu_bar = 菜单栏
help_full_screen = 全屏
help_open_key = { $ctrl }+O
help_paste = 粘贴
help_paste_does = 打开对局码，或分析局面
