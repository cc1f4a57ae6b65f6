### Saving, opening, importing and exporting games.

## Why a game cannot be read. Each is a clause, for the sentences below.

unreadable_damaged = the saved game is damaged
unreadable_newer = { $form ->
    [code] the game code comes from a newer version of Surefoot
    [export] the export comes from a newer version of Surefoot
   *[game] the saved game comes from a newer version of Surefoot
  }
unreadable_mistyped = the game code is mistyped or cut short
unreadable_symbol = the game code holds '{ $symbol }', which is not in its alphabet
unreadable_not_kept = the game was a quick restart, so only its figures were kept
unreadable_json = it is not valid JSON at column { $column }
unreadable_not_exported = it is not a game that Surefoot exported
unreadable_in_set = game { $game } of the set: { $cause }
unreadable_line = line { $line }: { $cause }

# Makes a sentence of any clause in this file.
store_sentence = { CAPITAL($clause) }.
store_file_and_clause = { $file }: { $clause }

## Why a store cannot be used. Each is a clause.

store_no_such_game = that game is not in the history
browser_store_newer = the saved games are a newer version's, and are left as they are
browser_store_full = the storage is full
browser_store_denied = the browser denies storage
browser_store_silent = the browser's storage does not answer

## Warnings that stay on the screen

store_not_saving = Games are not being saved: { $cause }.
browser_store_set_aside = The saved games were damaged. They are set aside in this browser's IndexedDB, as "{ $aside }".
browser_game_set_aside = A saved game was damaged. It is set aside in this browser's IndexedDB, in "{ $aside }".
browser_store_erased = The browser found its storage damaged, and erased the saved games. Import a backup, if you have one.
store_recovered = { $games ->
    [0] No game could be read from it.
    [one] { $games } game was recovered from it.
   *[other] { $games } games were recovered from it.
  }
store_lost = { $games ->
    [one] At least { $games } game could not be read.
   *[other] At least { $games } games could not be read.
  }
worker_stopped_because = The solver stopped: { $cause }.
browser_part_missing = part of the app could not be loaded
browser_new_version = there is a new version, so reload the page

## What is wrong with a file. Each is a clause.

file_empty = the file is empty

## Importing and exporting

import_added = { $games ->
    [one] imported { $games } game
   *[other] imported { $games } games
  }
import_updated = brought { $games } up to date
import_known = { $games ->
    [one] { $games } was already here
   *[other] { $games } were already here
  }
import_skipped = { $files ->
    [one] skipped { $files } file
   *[other] skipped { $files } files
  }
# Between the four clauses above.
import_clauses = { $first }; { $second }
import_skipped_file = { $file }: { $cause }.
import_more_files = { $files ->
    [one] { $files } more file is not named here.
   *[other] { $files } more files are not named here.
  }
import_nothing = Nothing was imported: { $cause }.
import_no_games = no file holds a game
export_done = { $games ->
    [one] Wrote { $games } game to { $file }.
   *[other] Wrote { $games } games to { $file }.
  }
export_shows_mines = { $games ->
    [one] The export holds the mines of an unfinished game, which can still be won but can no longer set a record.
   *[other] The export holds the mines of { $games } unfinished games, which can still be won but can no longer set a record.
  }
export_nothing = Nothing was exported: { $cause }.
code_written = The code was written to { $file }.
replay_written = The replay was written to { $file }.
code_not_copied = The code was not copied: select it and copy it by hand.
game_not_opened = That game cannot be opened: { $cause }.
games_not_read = The saved games cannot be read: { $cause }.
file_has_other_learning = { $file } holds progress in the course that the store lacks
import_learning = Progress in the course was merged too.
