### The store and the files of the terminal and the window. store.ftl has what all front ends share.

## Why a store cannot be used. Each is a clause.

store_no_folder = there is no data folder; name one in SUREFOOT_HOME
store_newer = the store { $store } comes from a newer version of Surefoot, and is left untouched
store_damaged = the store { $store } is damaged
store_not_rescued = the store { $store } is damaged, and is left as it is until it can be rescued: { $cause }
store_unusable = the store { $store } cannot be used: { $cause }
store_disk_full = the disk is full
store_disk_failing = the disk is full or failing
store_read_only = it is read-only
store_cannot_open = it cannot be opened
store_locked = another program keeps it locked

## Warnings that stay on the screen

store_set_aside = The store was damaged, and is set aside as { $aside }.
store_copied_for_pipe = No piped game is unfinished, so this is a copy of the player's, which can still be won but can no longer set a record.
worker_unavailable = Hints and no-guess boards are unavailable: { $cause }.
worker_stopped = The solver stopped.

## What is wrong with a file. Each is a clause.

file_missing = there is no such file
file_is_folder = this is a folder, not a file
file_unreadable = the file cannot be read: { $cause }
file_not_plain = it is not a plain file
file_is_store = it is the store itself
file_store_without_games = no game can be read from it
file_no_room_to_import = the games cannot be kept in a temporary file: { $cause }
file_cannot_open = cannot open { $file }: { $cause }
file_cannot_use = cannot use { $file }: { $cause }
file_cannot_import = cannot import { $file }: { $cause }
file_cannot_write = cannot write { $file }: { $cause }
file_is_not_export = { $file } is left as it is, since it is not an export of Surefoot's
file_is_not_replay = { $file } is left as it is, since it is not a replay that Surefoot wrote
file_is_not_table = { $file } is left as it is, since it is not a table that Surefoot wrote
file_has_more_rows = { $file } is left as it is, since it lists more games than the store has
file_is_not_code = { $file } is left as it is, since it is not a game code
file_has_unreadable_game = { $file } is left as it is, since it may hold a game that the store lacks ({ $cause })
file_has_other_games = { $games ->
    [one] { $file } is left as it is, since it holds a game that the store lacks
   *[other] { $file } is left as it is, since it holds { $games } games that the store lacks
  }
file_choose_another = { $clause }. Choose another name.

## Importing and exporting

import_progress = Importing: { $done } of { $total } files read.
