store_no_folder = データフォルダーがありません。SUREFOOT_HOMEで指定してください
store_newer = 保存データ { $store } は新しいバージョンのSurefootのものなので、変更しません
store_damaged = 保存データ { $store } が壊れています
store_not_rescued = 保存データ { $store } は壊れており、復旧できるまでそのままにします：{ $cause }
store_unusable = 保存データ { $store } を使用できません：{ $cause }
store_disk_full = ディスクがいっぱいです
store_disk_failing = ディスクがいっぱいか、故障しています
store_read_only = 読み取り専用です
store_cannot_open = 開けません
store_locked = 別のプログラムがロックしています

store_set_aside = 保存データが壊れていたため、{ $aside } に退避しました。
store_copied_for_pipe = パイプ入力の未完了ゲームがないため、プレイヤーのゲームをコピーしました。元のゲームは、勝つことはできますが記録の対象外になります。
worker_unavailable = ヒントと推測なしの盤面は使えません：{ $cause }。
worker_stopped = ソルバーが停止しました。

file_missing = そのファイルはありません
file_is_folder = ファイルではなくフォルダーです
file_unreadable = ファイルを読み込めません：{ $cause }
file_not_plain = 通常のファイルではありません
file_is_store = 保存データそのものです
file_store_without_games = 読み込めるゲームがありません
file_no_room_to_import = ゲームを一時ファイルに保存できません：{ $cause }
file_cannot_open = { $file } を開けません：{ $cause }
file_cannot_use = { $file } を使用できません：{ $cause }
file_cannot_import = { $file } を取り込めません：{ $cause }
file_cannot_write = { $file } に書き込めません：{ $cause }
file_is_not_export = { $file } はSurefootが書き出したデータではないため、上書きしません
file_is_not_replay = { $file } はSurefootが書き出したリプレイではないため、上書きしません
file_is_not_table = { $file } はSurefootが書き出した表ではないため、上書きしません
file_has_more_rows = { $file } には保存データより多くのゲームが載っているため、上書きしません
file_is_not_code = { $file } はゲームコードではないため、上書きしません
file_has_unreadable_game = { $file } には保存データにないゲームが含まれている可能性があるため、上書きしません（{ $cause }）
file_has_other_games = { $file } には保存データにないゲームが{ $games }件あるため、上書きしません
file_choose_another = { $clause }。別の名前を選んでください。

import_progress = 取り込み中：{ $total }ファイル中{ $done }ファイルを読み込みました。
