setting_skin = スキン
option_skin = { $skin ->
   *[surefoot] Surefoot
    [classic] クラシック
    [contrast] 高コントラスト
  }
speed_entry = タイムアタック...
speed_title = タイムアタック
setting_panel = 指標パネルを表示
setting_tight = ウィンドウを盤面にぴったり合わせる
tight_use = 盤面に合わせたウィンドウにはメニューバーがありません。Escを押すか、顔を右クリックしてください。
setting_middle_restarts = 中ボタンで常に新規ゲーム
setting_sound = 効果音
panel_choice = パネルに出す指標
panel_secrets = 閉じたマスの手がかりになる指標は、ゲームの終了後に表示します。

keys_entry = キー...
setting_letter_keys = 英数字キーをショートカットにする
keys_use = 各操作に割り当てるキーを入力してください。空欄にすると割り当てなしになります。
keys_reset = 標準のキーに戻す
help_replay_speed = リプレイの減速、加速
help_middle_button = 終了後に中ボタン
help_at_pointer = カーソルが出ていないときは、「開く」と「旗」のキーはマウスの位置に働きます。

board_ranked = 8x8
board_ranked_detail = 地雷10個、ランキング仕様
custom_bbbv = 3BV（任意）
bbbv_refused = 3BVは、100-120のように最小値、最大値の順に書いてください。
bbbv_dealing = その3BVの範囲の盤面を探しています...
bbbv_not_found = 3BVが{ $least }～{ $most }の盤面は見つかりませんでした。試した{ $tried }面の最小は{ $lowest }、最大は{ $highest }でした。
title_bbbv = { $board }、3BV { $least }-{ $most }

result_best_flagless = { $time }でクリア、旗なしの自己ベストです！
records_times = タイム
records_all = すべて
records_flagless = 旗なし（NF）
records_by_bbbv = 3BV別
records_no_flagless = 旗なしでの勝ちはまだありません。
history_choose = 順序と絞り込み
history_order = 順序
history_newest = 新着
history_next = 次へ
history_previous = 前へ
history_none_chosen = 該当するゲームはありません。
column_verdict = 判定
column_player = 名前

replay_slower = 遅く
replay_faster = 速く
replay_speed = { $speed }倍速で再生します。
save_replay_entry = リプレイを保存...
save_replay_short = 保存
save_replay_title = リプレイを保存
save_replay_use = どちらも、ほかのマインスイーパーのソフトやサイトで読めます。EVFは小さくて新しい形式、RAWVFはテキスト形式です。
save_replay_later = リプレイはゲームの終了後に保存できます。
save_evf = EVF形式...
save_rawvf = RAWVF形式...
