menu = メニュー
menu_game = ゲーム
menu_rules = ルール
menu_assist = 補助
menu_view = 表示
menu_help = ヘルプ
menu_more = その他
pocket_size = サイズはお楽しみ、全地雷に旗
custom_entry = カスタム...
records = 記録
history = 履歴
hand_over = 引き継ぎ
open_game_entry = ゲームを開く...
settings = 設定
how_to_play = 遊び方
about = 情報

about_version = Surefoot { $version }：ヒントを証明するマインスイーパーです。
about_privacy = アカウントは不要で、どこにも何も送信しません。ゲームは、書き出さない限りこの端末の外には出ません。
about_licence = MITライセンスのフリーソフトウェアです。

custom_title = カスタム盤面
custom_rows = 行数
custom_columns = 列数
custom_mines = 地雷
custom_seed = シード（任意）
custom_play = 遊ぶ
custom_density = { $cells }マスに地雷{ $mines }個（{ $percent }%）です。20%のように確率でも指定できます。
custom_by_chance = 各マスが、それぞれ独立にその確率で地雷になります。
custom_side_missing = { $rows ->
    [yes] 行数を1～{ $most }で入力してください。
   *[no] 列数を1～{ $most }で入力してください。
  }
refused_side = { $side ->
    [rows] 行数は1～{ $most }の整数にしてください。{ $given }は使えません。
   *[columns] 列数は1～{ $most }の整数にしてください。{ $given }は使えません。
  }
refused_mines = 地雷は10のような個数か、0.1や10%のような0以上1未満の確率にしてください。{ $given }は使えません。
refused_ambiguous_mines = { $given }は個数とも確率とも読めます。個数は1000、確率は0.1のように書いてください。
refused_too_many_mines = { $safe_start ->
    [yes] { $rows }x{ $columns }の盤面で最初のマスを安全にすると、地雷は最大{ $most }個です。{ $given }個は入りません。
   *[no] { $rows }x{ $columns }の盤面では、地雷は最大{ $most }個です。{ $given }個は入りません。
  }
refused_seed = シードは0～{ $most }の整数にしてください。{ $given }は使えません。
refused_no_safe_cell = この盤面はすべてのマスが地雷なので、遊べません。

touch = タッチ
mouse = マウス
keys = キー
settings_look = 外観
settings_hand_over = 引き継ぎ
setting_no_guess = 推測なしの盤面
setting_grade = 推測なしの難易度
option_grade = { $grade ->
   *[any] 任意
    [easy] 簡単
    [medium] 普通
    [hard] 難しい
  }
setting_start = 最初のマス
option_start = { $rule ->
   *[opening] 空白地帯
    [safe] 安全
    [any] 任意
  }
setting_win = 勝利条件
option_win = { $rule ->
   *[usual] 標準
    [open] 全部開く
    [flag] 旗も必須
  }
setting_chording = まとめ開け
setting_pocket_chording = ポケットでまとめ開け
setting_question_marks = ？マーク
setting_left_chords = 数字の左クリックでまとめ開け
setting_double_tap = ダブルタップで旗
setting_gap = ダブルタップ間隔（ms）
setting_hold = 旗の長押し時間（ms）
language_entry = 言語 (Language)...
language_title = 言語
language_system = システムと同じ
language_model_made = 翻訳は言語モデルによるもので、ネイティブスピーカーの確認はまだ受けていません。
language_no_font = There is no font for the language { $language }, so this is English. Install fonts-noto-cjk, or your system's fonts for that language.
setting_theme = テーマ
theme_system = 自動
theme_light = ライト
theme_dark = ダーク
setting_colourful = 数字ごとに色分け
setting_animation = アニメーション
setting_address = スマホアプリのアドレス

open_game_title = ゲームを開く
open_code_label = { $paths ->
    [yes] コード／リンク／ファイル
   *[no] コードかリンク
  }
open_typed = { $paths ->
    [yes] 開く
   *[no] コードを開く
  }
open_file_entry = ファイルを開く...
open_file_kinds = ゲームコード、盤面、またはSurefoot、Arbiter、Viennasweeper、Minesweeper Clone、Metasweeperのリプレイのファイルを開けます。
open_nothing_typed = 先にゲームコードを入力するか、貼り付けてください。
open_is_a_path = それはファイル名です。「ファイルを開く」を選んでください。
path_open_title = ファイルを開く
path_import_title = ゲームの取り込み
path_export_title = 全ゲームの書き出し
path_save_title = ゲームコードを保存
path_label = { $folder ->
    [yes] ファイルかフォルダー
   *[no] ファイル
  }
path_open = 開く
path_save = 保存
import = 取り込み
export = 書き出し

help_rules = 地雷のないマスをすべて開きましょう。数字は周囲の地雷の数です。地雷には旗を立てます。残りの数はカウンターに表示されます。{ $device ->
    [touch] 旗がそろった数字をタップすると、周りの残りのマスが開きます（まとめ開け）。
    [mouse] 旗がそろった数字をクリックすると、周りの残りのマスが開きます（まとめ開け）。
   *[keys] 旗がそろった数字をもう一度開くと、周りの残りのマスが開きます（まとめ開け）。
  }
help_more = 困ったらヒントを3回押しましょう。注目する場所、理由、答えの順に表示されます。ヒント、確率、戻す、透視を使ったゲームは記録の対象外です。ポケットではすべての地雷に旗が必要で、まとめ開けはオフです。
key_ctrl = { $mac ->
    [yes] Cmd
   *[no] Ctrl
  }
help_tap = タップ
help_opens = 開く、数字ならまとめ開け
help_double_tap = { $double_tap ->
    [yes] ダブルタップ、長押し
   *[no] 長押し
  }
help_switch = 「開く／旗」スイッチ
help_switch_does = タップを旗の操作に変更
help_drag = ドラッグ、ピンチ
help_drag_does = 移動、ズーム
help_tap_face = 顔をタップ
help_left_click = 左クリック
help_right_click = { $mac ->
    [yes] 右クリック、Ctrl+クリック
   *[no] 右クリック
  }
help_both_buttons = 左右同時、中、{ $key }+左
help_chord = まとめ開け
help_click_face = 顔をクリック
help_zoom_wheel = { $ctrl }+ホイール
help_zoom = ズーム
help_wheel = ホイール、Shift+ホイール
help_scroll = 大きな盤面をスクロール
help_pan_drag = { $ctrl }+ドラッグ
help_pan = 大きな盤面を移動
help_arrows = 矢印、hjkl、WASD
help_move = 移動
help_shift_arrow = Shift+矢印
help_next_hidden = 次の閉じたマス
help_home_end = Home、End
help_jump_row = 行の端へ移動
help_page_keys = Page Up、Page Down
help_jump_column = 列の端へ移動
help_back = 戻る、またはメニュー
help_zoom_keys = 拡大、縮小、標準
help_shell = シェルへ移動
help_redraw = 再描画
help_tab = 盤面の下のボタン
help_menu_bar = メニューバー
help_full_screen = 全画面表示
help_open_key = { $ctrl }+O
help_paste = 貼り付け
help_paste_does = ゲームコードを開く、局面を解析
