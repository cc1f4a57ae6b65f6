board_no_guess = { $board }、推測なし
grade_name = { $grade ->
    [easy] 簡単
    [medium] 普通
   *[hard] 難しい
  }
board_graded = { $board }、推測なし（{ $grade }）
title_assisted = { $board }、補助あり
title_replay = リプレイ：{ $board }
title_replay_from = { $format }のリプレイ：{ $board }

welcome_keys = クリックで開き、右クリックで旗を立てます。矢印と下のキーも使えます。
welcome_mouse = { $board }。クリックで開き、右クリックで旗を立てます。
welcome_touch = { $double_tap ->
    [yes] タップで開き、ダブルタップか長押しで旗を立てます。
   *[no] タップで開き、長押しで旗を立てます。
  }
welcome_flag_mode = 今はタップで旗が立ちます。「開く」に切り替えて始めてください。
new_game_on = 新規ゲーム：{ $board }。
from_next_game = 次のゲームから適用されます。
paused_briefly = 一時停止中です。
paused = { $device ->
    [keys] 一時停止中です。Pで再開します。
    [mouse] 一時停止中です。盤面をクリックすると再開します。
   *[touch] 一時停止中です。盤面をタップすると再開します。
  }
paused_where_left = { $device ->
    [keys] 前回の続きで一時停止中です。Pで再開します。
    [mouse] 前回の続きで一時停止中です。盤面をクリックすると再開します。
   *[touch] 前回の続きで一時停止中です。盤面をタップすると再開します。
  }
resumed = 再開しました。
nothing_to_pause = タイマーが動いていないので、一時停止は不要です。

dealing = { $then_pause ->
    [yes] 推測なしの盤面を作成中です。できたら一時停止して待ちます...
   *[no] 推測なしの盤面を作成中です...
  }
dealt_grade = この推測なしの盤面の難易度は「{ $grade }」です。
so_many_mines = 地雷{ $mines }個
mines_by_chance = 地雷率{ $chance }
wanted_board = { $is_graded ->
    [no] { $rows }x{ $columns }、{ $mines }の盤面
   *[yes] { $rows }x{ $columns }、{ $mines }、難易度「{ $grade }」の盤面
  }
deal_impossible = { $board }で、{ $cell }から推測なしでクリアできるものは存在しません。
deal_not_found = { $board }で、{ $cell }から推測なしでクリアできるものは見つかりませんでした。
deal_fewer = 地雷{ $mines }個で試す
deal_ordinary = 通常の盤面

moved_flag = { $cell }に旗を立てました。
moved_question = { $cell }に？マークを付けました。
moved_clear = { $cell }の印を外しました。
a_mine = 地雷
opened_one = { $cell }を開きました：{ $shows }。
cell_shows = { $cell }は{ $shows }
opened_few = { $count }マス開きました：{ $each }。
opened_many = { $top }～{ $bottom }行、{ $left }～{ $right }列の範囲で{ $count }マス開きました。
undone = 1手戻しました。
flag_the_rest = 安全なマスはすべて開きました。残り{ $mines }個の地雷に旗を立てれば勝ちです。

game_is_over = ゲームは終了しています。
unmoved_off_board = { $cell }は盤面の外です。
unmoved_no_chording = まとめ開けはオフになっています。
unmoved_nothing_left = { $cell }の周りに、開くマスは残っていません。
unmoved_flags = { $cell }の「{ $number }」の周りにある旗は{ $flags }本です。
unmoved_not_open = { $cell }は開いていません。まとめ開けができるのは数字だけです。
unmoved_flagged = { $cell }には旗があります。開くには旗を外してください。
unmoved_open = { $cell }はすでに開いています。
no_undo_after_win = 勝ったあとは戻せません。
nothing_to_undo = 戻せる手がありません。

thinking = 考え中...
no_hint = この局面にはヒントがありません。
page_of_proof = { $page }/{ $pages }：{ $text }
odds_switched = { $on ->
    [yes] 確率を表示します。
   *[no] 確率を隠します。
  }
odds_estimated = 局面が大きすぎて数えきれないため、確率は推定値です。
other_odds = { $estimated ->
    [yes] 他のマス 約{ $percent }%
   *[no] 他のマス { $percent }%
  }
xray_switched = { $on ->
    [yes] 透視をオンにしました。
   *[no] 透視をオフにしました。
  }
xray_question = 透視するとすべての地雷が見え、このゲームは記録の対象外になります。
xray_answer = 地雷を表示
xray_later = 最初のマスを開いて地雷が配置されると、透視で見えるようになります。
bot_thinking = ボットが考えています。
bot_stopped = ボットを止めました。
proof_later = 証明は負けたあとに見られます。それまではヒントを使ってください。
retry_later = やり直しはゲームの終了後にできます。
replay_later = リプレイはゲームの終了後に見られます。

result_best_time = { $time }でクリア、自己ベストです！
result_won = { $who ->
   *[you] { $time }でクリアしました。
    [helped] ボットの力を借りて{ $time }でクリアしました。
    [bot] ボットが{ $time }でクリアしました。
    [named] { $name }が{ $time }でクリアしました。
    [unnamed] プレイヤーが{ $time }でクリアしました。
  }
result_lost = { $who ->
   *[you] 負けです。
    [helped] ボットの力を借りましたが、負けです。
    [bot] ボットの負けです。
    [named] { $name }の負けです。
    [unnamed] プレイヤーの負けです。
  }
result_stopped = { $who ->
   *[you] { $time }で中断しました。
    [named] { $name }は{ $time }で中断しました。
    [unnamed] プレイヤーは{ $time }で中断しました。
  }
figure_in_full = { $value }（{ $detail }）
nothing_to_prove = 地雷で終わったゲームではないので、証明することはありません。
retry_from_mistake = 同じ盤面を、ミスの直前からやり直します。
retry_from_start = 同じ盤面を、最初に開いたところからやり直します。

next_open = 次：{ $cell }を開きます。
next_flag = 次：{ $cell }に旗を立てます。
next_chord = 次：{ $cell }でまとめ開けをします。
next_undo = 次：1手戻します。
no_bot_in_replay = ボットはリプレイでは動きません。この盤面をやり直せば、ボットに任せられます。
replay_kept = このリプレイを履歴に追加しました。

tile_hidden = 未開
tile_flagged = 旗
tile_question = はてなマーク
tile_blank = 空白
tile_mine = 地雷
tile_exploded = 爆発した地雷
tile_wrong_flag = 間違った旗
tile_xray = 透視では{ $under }
tile_proved_safe = { $flagged ->
    [yes] ただし安全と証明済みなので間違い
   *[no] 安全と証明済み
  }
tile_proved_mine = 地雷と証明済み
tile_odds = { $estimated ->
    [yes] 地雷の確率は約{ $percent }%
   *[no] 地雷の確率は{ $percent }%
  }
tile_supposed_mine = 地雷と仮定
tile_supposed_safe = 安全と仮定
tile_clue = 手がかり
tile_guess = 推測
tile_shared = 手がかりの共有マス

open_or_chord = 開く／まとめ開け
flag = 旗
new_game = 新規ゲーム
pause = 停止
resume = 再開
undo = 戻す
hint = ヒント
odds = 確率
xray = 透視
watch_bot = ボットを見る
stop_bot = ボットを停止
show_why = 理由
retry = やり直し
replay = リプレイ
back = 戻る
close = 閉じる
cancel = やめる
quit = 終了
zoom_in = 拡大
zoom_out = 縮小
usual_size = 標準サイズ
why = なぜ？
show_move = { $short ->
    [yes] 答え
   *[no] 答えを見る
  }
play_hint = 実行
next_step = { $short ->
    [yes] 次へ
   *[no] 次へ進む
  }
from_the_top = { $short ->
    [yes] 最初へ
   *[no] 最初から
  }
play_replay = 再生
go_to_guess = 次の推測
try_this_board = この盤面で遊ぶ
keep_replay = 残す

new_here = 初めての方
practise_this = 復習する
nothing_to_practise = ここには復習するミスがありません。
