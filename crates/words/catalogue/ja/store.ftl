unreadable_damaged = 保存されたゲームが壊れています
unreadable_newer = { $form ->
    [code] このゲームコードは新しいバージョンのSurefootのものです
    [export] この書き出しデータは新しいバージョンのSurefootのものです
   *[game] 保存されたゲームは新しいバージョンのSurefootのものです
  }
unreadable_mistyped = ゲームコードが間違っているか、途中で切れています
unreadable_symbol = ゲームコードに、使えない文字「{ $symbol }」が含まれています
unreadable_not_kept = すぐに仕切り直したゲームなので、指標しか残っていません
unreadable_json = { $column }列目が正しいJSONではありません
unreadable_not_exported = Surefootが書き出したゲームではありません
unreadable_in_set = セットの{ $game }番目のゲーム：{ $cause }
unreadable_line = { $line }行目：{ $cause }

store_sentence = { $clause }。
store_file_and_clause = { $file }：{ $clause }

store_no_such_game = そのゲームは履歴にありません
browser_store_newer = 保存されたゲームは新しいバージョンのものなので、変更しません
browser_store_full = 保存領域がいっぱいです
browser_store_denied = ブラウザーが保存を許可していません
browser_store_silent = ブラウザーの保存領域が応答しません

store_not_saving = ゲームを保存できていません：{ $cause }。
browser_store_set_aside = 保存されたゲームが壊れていたため、このブラウザーのIndexedDBに「{ $aside }」として退避しました。
browser_game_set_aside = 保存されたゲームの1件が壊れていたため、このブラウザーのIndexedDBの「{ $aside }」に退避しました。
browser_store_erased = ブラウザーが保存領域の破損を検出し、保存されたゲームを消去しました。バックアップがあれば取り込んでください。
store_recovered = { $games ->
    [0] そこから読み込めるゲームはありませんでした。
   *[other] そこから{ $games }件のゲームを復旧しました。
  }
store_lost = 少なくとも{ $games }件のゲームを読み込めませんでした。
worker_stopped_because = ソルバーが停止しました：{ $cause }。
browser_part_missing = アプリの一部を読み込めませんでした
browser_new_version = 新しいバージョンがあるので、ページを再読み込みしてください

file_empty = ファイルが空です

import_added = { $games }件のゲームを取り込みました
import_updated = { $games }件を更新しました
import_known = { $games }件は取り込み済みでした
import_skipped = { $files }個のファイルを飛ばしました
import_clauses = { $first }。{ $second }
import_skipped_file = { $file }：{ $cause }。
import_more_files = ほか{ $files }個のファイルは表示を省略します。
import_nothing = 何も取り込みませんでした：{ $cause }。
import_no_games = ゲームの入ったファイルがありません
export_done = { $games }件のゲームを { $file } に書き出しました。
export_shows_mines = 書き出したデータには、未完了のゲーム{ $games }件の地雷の位置が含まれます。該当するゲームは、勝つことはできますが記録の対象外になります。
export_nothing = 何も書き出しませんでした：{ $cause }。
code_written = コードを { $file } に書き出しました。
replay_written = リプレイを { $file } に書き出しました。
code_not_copied = コードをコピーできませんでした。選択して手動でコピーしてください。
game_not_opened = そのゲームは開けません：{ $cause }。
games_not_read = 保存されたゲームを読み込めません：{ $cause }。
file_has_other_learning = { $file } には、保存データにないコースの進み具合が含まれています
import_learning = コースの進み具合も統合しました。
