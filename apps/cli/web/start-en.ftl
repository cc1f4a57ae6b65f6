m0 = Analyse...
m1 = Analyse a position
m2 =
    { $a0 ->
        [touch] Stuck in any Minesweeper? Pick or paste a screenshot of it. It never leaves this device.
        [mouse] Stuck in any Minesweeper? Paste a screenshot of it, or drop one here. It never leaves this device.
       *[keys] Stuck in any Minesweeper? Open a screenshot of it, or paste the position as text.
    }
m3 = Picture or file...
m4 = This position
m5 = makes the game assisted
m6 = An empty board
m7 = The last board
m8 =
    { $a3 ->
        [yes] Analysis: { $a2 }x{ $a0 }, usually { $a1 } mines
       *[no]
            { $a1 ->
                [one] Analysis: { $a2 }x{ $a0 }, { $a1 } mine
               *[other] Analysis: { $a2 }x{ $a0 }, { $a1 } mines
            }
    }
m9 = Analysis: { $a1 }x{ $a0 }, total unknown
m10 = Hidden
m11 = Best move
m12 = Board
m13 =
    { $a0 ->
        [yes] Play
       *[no] Play from here
    }
m14 = { CAPITAL($a0) }: { $a1 }.
m15 = That cell is open. Pick a hidden one to ask why.
m16 =
    { $a1 ->
        [one] The picture is unclear at { $a0 }, which reads as "{ $a2 }". Confirm that, or set the cell.
       *[other] The picture is unclear in { $a1 } cells. { CAPITAL($a0) } reads as "{ $a2 }". Confirm that, or set the cell.
    }
m17 =
    { $a0 ->
        [one] One unclear cell is not counted.
       *[other] { $a0 } unclear cells are not counted.
    }
m18 =
    { $a0 ->
        [touch] Pick a number or the flag below, and tap the cells that show it. Then pick "Why?" to ask about a cell.
        [mouse] Type the board as you read it: 0 to 8, F, or a full stop for hidden. Or pick one above, and click cells.
       *[keys] Type the board as you read it: 0 to 8, F, or a full stop for hidden. Backspace goes back, and Space asks why.
    }
m19 = The board is cut off { $a0 }.
m20 =
    { $a0 ->
       *[top] at the top
        [bottom] at the bottom
        [left] on the left
        [right] on the right
    }
m21 = Confirm
m22 = No layout of this board was found that fits: it may be too large, or need the cells beyond a cut edge.
m23 = The mines are drawn at random from the layouts that fit.
m24 = This is a position, not a game. The analysis board can copy it, from its Board page.
m25 = The board
m26 =
    { $a0 ->
        [yes] With an edge cut off, the total of mines is not used.
       *[no]
            { $a1 ->
                [0] Mines is the total. Left empty, it is the usual one for the size; ? is any.
                [one] Mines is the total: what the game's counter shows, plus { $a1 } for the flag. Left empty, it is the usual one for the size; ? is any.
               *[other] Mines is the total: what the game's counter shows, plus { $a1 } for the flags. Left empty, it is the usual one for the size; ? is any.
            }
    }
m27 = Mines must be a whole number from 0 to { $a0 }, or a question mark, or empty.
m28 = Cut off at the top
m29 = Cut off at the bottom
m30 = Cut off on the left
m31 = Cut off on the right
m32 = Apply
m33 = Clear the cells
m34 = Copy as text
m35 = Another position...
m36 =
    { $a0 ->
        [yes] The link was sent to the clipboard.
       *[no] The position was sent to the clipboard.
    }
m37 = unclear in the picture
m38 = Reading the picture...
m39 = That cell in the picture, with its neighbours
m40 = No Minesweeper board was found in the picture.
m41 = The picture is too large: the most is { $a0 } megapixels.
m42 = The picture is damaged or cut short.
m43 = The file is not a PNG, JPEG, WebP or BMP picture.
m124 = English
m125 = row { $a1 }, column { $a0 }
m126 = { $a0 } { $a1 }
m127 = { $a0 }, { $a1 }
m128 = { $a0 }; { $a1 }
m129 = { $a1 } and { $a0 }
m130 = -
m131 = { $a1 }.{ $a0 }
m132 = { $a0 } s
m133 = { $a0 }%
m134 = under 1%
m135 = over 99%
m136 = { $a2 }-{ $a1 }-{ $a0 }
m137 = { CAPITAL($a0) }
m138 = { CAPITAL($a0) }.
m173 = fair
m174 = strict
m175 = Fair: a forced guess is safe
m176 = Strict: a needless guess loses
m177 = The fair rule is on: when no cell is certainly safe, any cell that could be safe is safe.
m178 = The strict rule is on: while some cell is certainly safe, opening one that could be a mine is a mine.
m179 = No cell is certainly safe, so any guess is safe now.
m180 = By the fair rule, any cell that could be safe is safe now, such as { $a0 }.
m181 = Under the strict rule, such a guess always finds a mine.
m182 = This position is too large to judge, so the move was played as the mines lie.
m282 = Daily
m283 = Daily board
m284 = Daily { $a0 }
m285 =
    { $a0 ->
        [easy] easy
        [medium] medium
       *[hard] hard
    }
m286 = Daily { $a0 } ({ $a1 })
m287 =
    { $a0 ->
        [won] won in { $a1 }
        [late] won late, in { $a1 }
        [helped] won with help, in { $a1 }
        [lost] lost
        [unfinished] not finished
       *[none] not played yet
    }
m288 = Today's board is { $a0 }: { $a1 }.
m289 = Everyone gets the same board, and it needs no guess. Your first try counts.
m290 =
    { $a1 ->
        [one] Streak: { $a1 } day, and { $a0 } at best.
       *[other] Streak: { $a1 } days, and { $a0 } at best.
    }
m291 =
    { $a0 ->
        [none] Play today's
        [unfinished] Go on with today's
       *[other] See today's
    }
m292 = Copy the result
m293 = The result was sent to the clipboard.
m294 = Surefoot: { $a0 }
m295 = { $a0 } days in a row
m296 =
    { $a0 ->
        [late] This day has passed, so a win is marked as late.
        [early] This day is still to come, so this is only practice.
       *[today] No guess is needed, and your first try counts.
    }
m297 = late
m298 = A day is written as 2026-12-31, from 1970 on, not as { $a0 }.
m299 = Calendar
m300 =
    { $a0 ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $a1 }
m301 =
    { $a0 ->
        [0] Mon
        [1] Tue
        [2] Wed
        [3] Thu
        [4] Fri
        [5] Sat
       *[6] Sun
    }
m302 =
    { $a0 ->
        [won] { $a1 }
        [late] { $a1 }*
        [helped] help
        [lost] lost
       *[unfinished] ...
    }
m303 = { $a0 }:{ $a1 }
m304 = { $a0 }: { $a1 }
m305 = Pick any day to play it or to look back. * marks a late win.
m306 = Earlier
m307 = Later
m308 =
    { $a1 ->
        [touch] Tap the marked cell to start the clock.
        [mouse] Click the marked cell to start the clock.
        [typed] Start the clock by opening { $a0 }.
       *[keys] Space opens the marked cell, and starts the clock.
    }
m309 = Challenge
m310 = { $a0 }, challenge
m311 = challenge
m312 = You
m313 =
    { $a0 ->
        [yes] Friend
       *[no] your friend
    }
m314 =
    { $a3 ->
        [yes]
            { $a0 ->
                [yes] A challenge from { $a1 }, who had help: beat { $a2 }.
               *[no] A challenge from { $a1 }: beat { $a2 }.
            }
       *[no] A challenge from { $a1 }, who did not clear this board.
    }
m315 =
    { $a1 ->
        [ahead] { $a0 } ahead
        [behind] { $a0 } behind
        [beyond] further on
       *[level] level
    }
m316 = You have solved { $a2 } and { $a1 } { $a3 }: { $a0 }.
m317 =
    { $a2 ->
        [faster] You were { $a0 } faster than { $a1 }.
        [slower] You were { $a0 } slower than { $a1 }.
        [tie] You and { $a1 } took the very same time.
        [only_you] You cleared it, and { $a1 } did not.
        [only_they] You did not clear it, and { $a1 } did.
       *[neither] Neither you nor { $a1 } cleared it.
    }
m318 =
    { $a0 ->
        [you] You had help.
        [they] They had help.
       *[both] Both had help.
    }
m319 =
    Your lead as the board was cleared. { $a0 ->
        [yes] You gained most, { $a1 },
       *[no] You lost most, { $a1 },
    } { $a2 ->
        [1] in the first third.
        [2] in the middle.
       *[3] in the last third.
    }
m320 =
    { $a0 ->
        [not_over] only a game that is over can be sent to be beaten
        [first_cell] the game was lost on its first cell, so there is nothing to beat
        [too_long] the game has over a million moves, which is too many for a challenge
       *[no_rival] the game was no challenge, so it has no result to send back
    }
m321 = Compare
m322 = The games of a challenge are compared once it is over.
m323 =
    { $a0 ->
        [yes] Watch your game
       *[no] Watch their game
    }
m324 = Send the result
m325 = Challenge a friend
m326 =
    { $a0 ->
        [yes] Whoever sent the challenge opens this, and sees the same comparison.
       *[no] Your friend gets this board, and races your pace. The link holds the mines, so it rests on trust.
    }
m327 = Scan this to open it in the phone app at { $a0 }
m328 = Your name (optional)
m329 = { $a0 }, no-guess
m330 =
    { $a0 ->
        [easy] easy
        [medium] medium
       *[hard] hard
    }
m331 = { $a0 }, no-guess ({ $a1 })
m332 = { $a0 }, assisted
m333 = Replay: { $a0 }
m334 = Replay from { $a1 }: { $a0 }
m335 = Click to open, right-click to flag, or use the arrows and these keys.
m336 = { $a0 }. Click to open, right-click to flag.
m337 =
    { $a0 ->
        [yes] Tap to open. Double tap or hold to flag.
       *[no] Tap to open. Hold to flag.
    }
m338 = Taps flag now. Switch to Open to begin.
m339 = New game: { $a0 }.
m340 = That applies from the next game.
m341 = Paused.
m342 =
    { $a0 ->
        [keys] Paused. Press P to go on.
        [mouse] Paused. Click the board to go on.
       *[touch] Paused. Tap the board to go on.
    }
m343 =
    { $a0 ->
        [keys] Paused where you left off. Press P to go on.
        [mouse] Paused where you left off. Click the board to go on.
       *[touch] Paused where you left off. Tap the board to go on.
    }
m344 = Resumed.
m345 = The clock is not running, so there is nothing to pause.
m346 =
    { $a0 ->
        [yes] Dealing a board that needs no guess, which will wait paused...
       *[no] Dealing a board that needs no guess...
    }
m347 = This no-guess board is { $a0 }.
m348 =
    { $a0 ->
        [one] { $a0 } mine
       *[other] { $a0 } mines
    }
m349 = { $a0 } mines
m350 =
    { $a2 ->
        [no] { $a4 }x{ $a0 } board with { $a3 }
       *[yes] { $a1 } { $a4 }x{ $a0 } board with { $a3 }
    }
m351 = No { $a0 } can be cleared without a guess from { $a1 }.
m352 = No { $a0 } was found that can be cleared without a guess from { $a1 }.
m353 =
    { $a0 ->
        [one] Try { $a0 } mine
       *[other] Try { $a0 } mines
    }
m354 = Ordinary board
m355 = Flagged { $a0 }.
m356 = Put a question mark on { $a0 }.
m357 = Cleared the mark on { $a0 }.
m358 = a mine
m359 = Opened { $a0 }: { $a1 }.
m360 = { $a0 } is { $a1 }
m361 = Opened { $a0 } cells: { $a1 }.
m362 = Opened { $a1 } cells, in rows { $a4 } to { $a0 } and columns { $a2 } to { $a3 }.
m363 = Took back the last move.
m364 =
    { $a0 ->
        [one] Every safe cell is open. Flag the last mine to win.
       *[other] Every safe cell is open. Flag the last { $a0 } mines to win.
    }
m365 = The game is over.
m366 = { CAPITAL($a0) } is off the board.
m367 = Chording is switched off.
m368 = Nothing is left to open around { $a0 }.
m369 =
    { $a1 ->
        [one] The { $a2 } at { $a0 } has { $a1 } flag around it.
       *[other] The { $a2 } at { $a0 } has { $a1 } flags around it.
    }
m370 = { CAPITAL($a0) } is not open, and only a number can be chorded.
m371 = { CAPITAL($a0) } is flagged: take the flag off to open it.
m372 = { CAPITAL($a0) } is already open.
m373 = A win cannot be undone.
m374 = There is nothing to undo.
m375 = Thinking...
m376 = There is no hint for this position.
m377 = { $a0 }/{ $a1 }: { $a2 }
m378 =
    { $a0 ->
        [yes] Odds on.
       *[no] Odds off.
    }
m379 = These odds are estimates: the position is too large to count.
m380 =
    { $a0 ->
        [yes] other cells ~{ $a1 }%
       *[no] other cells { $a1 }%
    }
m381 =
    { $a0 ->
        [yes] X-ray on.
       *[no] X-ray off.
    }
m382 = X-ray shows every mine, and the game will set no record.
m383 = Show the mines
m384 = X-ray shows the mines once the first move places them.
m385 = The bot is thinking.
m386 = The bot has stopped.
m387 = A proof follows a loss. Until then, ask for a hint.
m388 = A game can be retried once it is over.
m389 = The replay is there once the game is over.
m390 = You won in { $a0 }, your best time yet!
m391 =
    { $a2 ->
       *[you] You won in { $a1 }.
        [helped] You won in { $a1 }, with the bot playing.
        [bot] The bot won in { $a1 }.
        [named] { $a0 } won in { $a1 }.
        [unnamed] The player won in { $a1 }.
    }
m392 =
    { $a1 ->
       *[you] You lost.
        [helped] You lost, with the bot playing.
        [bot] The bot lost.
        [named] { $a0 } lost.
        [unnamed] The player lost.
    }
m393 =
    { $a2 ->
       *[you] You stopped after { $a1 }.
        [named] { $a0 } stopped after { $a1 }.
        [unnamed] The player stopped after { $a1 }.
    }
m394 = { $a1 } ({ $a0 })
m395 = No mine ended this game, so there is nothing to prove.
m396 = The same board again, from just before the mistake.
m397 = The same board again, from its first move.
m398 = Next: open { $a0 }.
m399 = Next: flag { $a0 }.
m400 = Next: chord { $a0 }.
m401 = Next: an undo.
m402 = The bot plays games, not replays. Retry this board, and it can take over.
m403 = This replay is now in your history.
m404 = hidden
m405 = flagged
m406 = question mark
m407 = blank
m408 = mine
m409 = exploded mine
m410 = wrong flag
m411 = x-ray { $a0 }
m412 =
    { $a0 ->
        [yes] wrongly, as it is proved safe
       *[no] proved safe
    }
m413 = proved a mine
m414 =
    { $a0 ->
        [yes] about { $a1 }% chance of a mine
       *[no] { $a1 }% chance of a mine
    }
m415 = supposed a mine
m416 = supposed safe
m417 = clue
m418 = guess
m419 = shared by the clues
m420 = Open or chord
m421 = Flag
m422 = New game
m423 = Pause
m424 = Resume
m425 = Undo
m426 = Hint
m427 = Odds
m428 = X-ray
m429 = Watch the bot
m430 = Stop the bot
m431 = Show why
m432 = Retry
m433 = Replay
m434 = Back
m435 = Close
m436 = Cancel
m437 = Quit
m438 = Zoom in
m439 = Zoom out
m440 = Usual size
m441 = Why?
m442 =
    { $a0 ->
        [yes] The move
       *[no] Show the move
    }
m443 = Play it
m444 =
    { $a0 ->
        [yes] Next
       *[no] Next step
    }
m445 =
    { $a0 ->
        [yes] Again
       *[no] From the top
    }
m446 = Play
m447 = Next guess
m448 = Try this board
m449 = Keep
m450 = New here?
m451 = Practise this
m452 = There is no mistake here to practise.
m586 = Menu
m587 = Game
m588 = Rules
m589 = Assist
m590 = View
m591 = Help
m592 = More
m593 = a surprise size, flag every mine
m594 = Custom...
m595 = Records
m596 = History
m597 = Hand over
m598 = Open a game...
m599 = Settings
m600 = How to play
m601 = About
m602 = Surefoot { $a0 }: Minesweeper that proves its hints.
m603 = It needs no account, and sends nothing anywhere. Your games stay on this device until you export them.
m604 = It is free software, under the MIT licence.
m605 = Custom board
m606 = Rows
m607 = Columns
m608 = Mines
m609 = Seed (optional)
m610 = Play
m611 =
    { $a1 ->
        [one] { $a1 } mine
       *[other] { $a1 } mines
    } in { $a0 ->
        [one] { $a0 } cell
       *[other] { $a0 } cells
    }: { $a2 }%. A chance such as 20% works too.
m612 = Each cell holds a mine with that chance, on its own.
m613 =
    { $a1 ->
        [yes] Type a number of rows, from 1 to { $a0 }.
       *[no] Type a number of columns, from 1 to { $a0 }.
    }
m614 =
    { $a2 ->
        [rows] Rows must be a whole number from 1 to { $a1 }, not { $a0 }.
       *[columns] Columns must be a whole number from 1 to { $a1 }, not { $a0 }.
    }
m615 = Mines must be a count such as 10, or a chance from 0 to below 1 such as 0.1 or 10%, not { $a0 }.
m616 = { $a0 } could be a count or a chance: write a count as 1000 and a chance as 0.1.
m617 =
    { $a4 ->
        [yes] A board of { $a3 }x{ $a0 } has room for at most { $a2 } mines beside a safe first cell, not { $a1 }.
       *[no] A board of { $a3 }x{ $a0 } has room for at most { $a2 } mines, not { $a1 }.
    }
m618 = A seed must be a whole number from 0 to { $a1 }, not { $a0 }.
m619 = Every cell of this board is a mine, so it cannot be played.
m620 = Touch
m621 = Mouse
m622 = Keys
m623 = Look
m624 = Hand-over
m625 = No-guess boards
m626 = No-guess grade
m627 =
    { $a0 ->
       *[any] Any
        [easy] Easy
        [medium] Medium
        [hard] Hard
    }
m628 = First cell
m629 =
    { $a0 ->
       *[opening] Opening
        [safe] Safe
        [any] Any
    }
m630 = Win by
m631 =
    { $a0 ->
       *[usual] Usual
        [open] Clearing
        [flag] Flagging
    }
m632 = Chording
m633 = Chording at Pocket
m634 = Question marks
m635 = Left click on a number chords
m636 = Double tap flags
m637 = Double tap within (ms)
m638 = Hold to flag (ms)
m639 = Language...
m640 = Language
m641 = As the system
m642 = The translations were made by a language model, and no native speaker has checked them yet.
m643 = There is no font for the language { $a0 }, so this is English. Install fonts-noto-cjk, or your system's fonts for that language.
m644 = Theme
m645 = System
m646 = Light
m647 = Dark
m648 = A colour for every number
m649 = Animations
m650 = Phone app address
m651 = Open a game
m652 =
    { $a0 ->
        [yes] Code, link or file
       *[no] Game code or link
    }
m653 =
    { $a0 ->
        [yes] Open
       *[no] Open the code
    }
m654 = Open a file...
m655 = A file may hold a game code, a board, or a replay from Surefoot, Arbiter, Viennasweeper, Minesweeper Clone or Metasweeper.
m656 = Type or paste a game code first.
m657 = That is a file's name: choose "Open a file" for it.
m658 = Open a file
m659 = Import games
m660 = Export every game
m661 = Save the game code
m662 =
    { $a0 ->
        [yes] File or folder
       *[no] File
    }
m663 = Open
m664 = Save
m665 = Import
m666 = Export
m667 =
    Open every cell that hides no mine. A number counts the mines around it. Flag each mine; the counter shows how many are left. { $a0 ->
        [touch] Once a number has its flags, tap it to open the rest around it: a chord.
        [mouse] Once a number has its flags, click it to open the rest around it: a chord.
       *[keys] Once a number has its flags, open it again to open the rest around it: a chord.
    }
m668 = Stuck? Ask for a hint three times: where to look, why, and the move. A game with a hint, the odds, an undo or x-ray sets no record. At Pocket you must flag every mine, and chording is off.
m669 =
    { $a0 ->
        [yes] Cmd
       *[no] Ctrl
    }
m670 = Tap
m671 = Open, or chord a number
m672 =
    { $a0 ->
        [yes] Double tap, or hold
       *[no] Hold
    }
m673 = The Open / Flag switch
m674 = Makes every tap flag
m675 = Drag, pinch
m676 = Pan, zoom
m677 = Tap the face
m678 = Left click
m679 =
    { $a0 ->
        [yes] Right click, Ctrl+click
       *[no] Right click
    }
m680 = Both, middle, { $a0 }+left
m681 = Chord
m682 = Click the face
m683 = { $a0 }+wheel
m684 = Zoom
m685 = Wheel, Shift+wheel
m686 = Scroll a large board
m687 = { $a0 }+drag
m688 = Pan a large board
m689 = Arrows, hjkl, WASD
m690 = Move
m691 = Shift+arrow
m692 = Next hidden cell
m693 = Home, End
m694 = Jump along the row
m695 = Page Up, Page Down
m696 = Jump along the column
m697 = Back, or the menu
m698 = Zoom in, out, back
m699 = Go to the shell
m700 = Redraw
m701 = The buttons under the board
m702 = The menu bar
m703 = Full screen
m704 = { $a0 }+O
m705 = Paste
m706 = Open a game code, or analyse a position
m707 =
    { $a1 ->
        [yes] r{ $a0 }
       *[no] row { $a0 }
    }
m708 =
    { $a1 ->
        [yes] c{ $a0 }
       *[no] col { $a0 }
    }
m709 =
    { $a0 ->
        [yes] ~
       *[no] { "" }
    }{ $a1 }{ $a2 ->
        [yes] { "" }
       *[no] %
    }
m710 = Open
m711 = Flag
m712 = Share the link
m713 = This address is plain HTTP, so the game cannot be installed for offline play from here. That needs HTTPS or localhost: `surefoot phone --export` writes a copy to host.
m714 = The clipboard is empty, or the browser keeps it from this page. Open a picture or a file instead.
m715 = The picture cannot be read: { $a0 }.
m716 = Part of the app could not be loaded. Check the connection, and try again.
m717 = Surefoot has stopped. Reload the page to go on from the last save.
m718 = Safari erases your games after 7 days away. Keep them...
m719 = Keep your games
m720 = Safari erases a site's games and records once you have not visited it for seven days.
m721 = Back up now
m722 =
    { $a0 ->
        [yes] To keep them for good, choose File, then Add to Dock. That app has storage of its own, so import the backup there.
       *[no] To keep them for good, tap Share, then Add to Home Screen. That app has storage of its own, so import the backup there. Links never open in it: paste them under "Open a game".
    }
m723 = Played in Safari before? Import your backup...
m724 =
    { $a0 ->
        [yes] Links open in Safari, never in this app. Copy one, and paste it above.
       *[no] This app and Safari keep their games apart. To bring games here, export them in Safari and import that file.
    }
m725 = Open { $a0 }
m726 = Flag { $a0 }
m727 = smile
m728 = wink
m729 = sad
m730 = happy
m731 = Previous step
m732 = Next step
m733 = Step { $a0 } of { $a1 }
m734 = Mines remaining:
m735 = Seconds:
m736 = Minefield
m737 = Board actions
m738 = Activating a cell opens or flags it, as the Open and Flag switch says.
m739 = Scroll up
m740 = Scroll down
m741 = Scroll left
m742 = Scroll right
m743 = What a tap does
m744 = Dealing
m745 = Figures
m746 = Replay
m747 = QR code
m809 =
    { $a0 ->
        [pocket] Pocket
        [mini] Mini
        [beginner] Beginner
        [intermediate] Intermediate
       *[expert] Expert
    }
m810 =
    { $a2 }x{ $a0 }, { $a1 ->
        [one] { $a1 } mine
       *[other] { $a1 } mines
    }
m811 = { $a2 }x{ $a1 }, { $a0 } mines
m812 = no-guess
m813 =
    { $a0 ->
        [safe] start safe
       *[any] start any
    }
m814 =
    { $a0 ->
        [flag] win by flag
       *[open] win by open
    }
m815 = assisted
m816 = piped
m817 = other programs
m818 = Won
m819 = { $a2 } of { $a0 } ({ $a1 })
m820 = Streak
m821 = { $a1 } now, { $a0 } best
m822 = Mean time
m823 = 3BV/s
m824 = Efficiency
m825 = { $a1 } mean, { $a0 } best
m826 = { $a0 } (paused)
m827 = Times of { $a2 } wins: from { $a0 } at first to { $a1 } lately.
m828 = Times of { $a2 } wins, averaged: from { $a0 } at first to { $a1 } lately.
m864 = Skin
m865 =
    { $a0 ->
       *[surefoot] Surefoot
        [classic] Classic
        [contrast] High contrast
    }
m866 = Speed play...
m867 = Speed play
m868 = Show a panel of figures
m869 = Fit the window tightly to the board
m870 = A tight window has no menu bar: press Esc, or right-click the face.
m871 = The middle button always starts a new game
m872 = Sounds
m873 = Figures in the panel
m874 = Those that would give hidden cells away wait for the end of the game.
m875 = Keys...
m876 = Letters and digits are shortcuts
m877 = Type the key that you want for each. Empty it to have none.
m878 = Restore the usual keys
m879 = A replay slower, faster
m880 = Middle, after a game
m881 = While no cursor shows, the keys that open and flag act under the mouse.
m882 = 8x8
m883 = 10 mines, as in the rankings
m884 = 3BV (optional)
m885 = Write the least 3BV and then the most, as in 100-120.
m886 = Looking for a board in that range of 3BV...
m887 = No board with a 3BV from { $a1 } to { $a3 } turned up: of { $a4 } tried, the lowest had { $a2 } and the highest { $a0 }.
m888 = { $a0 }, 3BV { $a1 }-{ $a2 }
m889 = You won in { $a0 }, your best time with no flags!
m890 = Times
m891 = All
m892 = Flagless (NF)
m893 = By 3BV
m894 = No win without flags yet.
m895 = Sort and filter
m896 = Order
m897 = Newest
m898 = Next
m899 = Previous
m900 = No game is of that kind.
m901 = Verdict
m902 = Player
m903 = Slower
m904 = Faster
m905 = Playing at { $a0 }x.
m906 = Save the replay...
m907 = Save
m908 = Save the replay
m909 = Other Minesweeper programs and sites read both. EVF is the smaller and newer; RAWVF is plain text.
m910 = A replay can be saved once its game is over.
m911 = As EVF...
m912 = As RAWVF...
m913 = the saved game is damaged
m914 =
    { $a0 ->
        [code] the game code comes from a newer version of Surefoot
        [export] the export comes from a newer version of Surefoot
       *[game] the saved game comes from a newer version of Surefoot
    }
m915 = the game code is mistyped or cut short
m916 = the game code holds '{ $a0 }', which is not in its alphabet
m917 = the game was a quick restart, so only its figures were kept
m918 = it is not valid JSON at column { $a0 }
m919 = it is not a game that Surefoot exported
m920 = game { $a1 } of the set: { $a0 }
m921 = line { $a1 }: { $a0 }
m922 = { CAPITAL($a0) }.
m923 = { $a1 }: { $a0 }
m924 = that game is not in the history
m925 = the saved games are a newer version's, and are left as they are
m926 = the storage is full
m927 = the browser denies storage
m928 = the browser's storage does not answer
m929 = Games are not being saved: { $a0 }.
m930 = The saved games were damaged. They are set aside in this browser's IndexedDB, as "{ $a0 }".
m931 = A saved game was damaged. It is set aside in this browser's IndexedDB, in "{ $a0 }".
m932 = The browser found its storage damaged, and erased the saved games. Import a backup, if you have one.
m933 =
    { $a0 ->
        [0] No game could be read from it.
        [one] { $a0 } game was recovered from it.
       *[other] { $a0 } games were recovered from it.
    }
m934 =
    { $a0 ->
        [one] At least { $a0 } game could not be read.
       *[other] At least { $a0 } games could not be read.
    }
m935 = The solver stopped: { $a0 }.
m936 = part of the app could not be loaded
m937 = there is a new version, so reload the page
m938 = the file is empty
m939 =
    { $a0 ->
        [one] imported { $a0 } game
       *[other] imported { $a0 } games
    }
m940 = brought { $a0 } up to date
m941 =
    { $a0 ->
        [one] { $a0 } was already here
       *[other] { $a0 } were already here
    }
m942 =
    { $a0 ->
        [one] skipped { $a0 } file
       *[other] skipped { $a0 } files
    }
m943 = { $a0 }; { $a1 }
m944 = { $a1 }: { $a0 }.
m945 =
    { $a0 ->
        [one] { $a0 } more file is not named here.
       *[other] { $a0 } more files are not named here.
    }
m946 = Nothing was imported: { $a0 }.
m947 = no file holds a game
m948 =
    { $a1 ->
        [one] Wrote { $a1 } game to { $a0 }.
       *[other] Wrote { $a1 } games to { $a0 }.
    }
m949 =
    { $a0 ->
        [one] The export holds the mines of an unfinished game, which can still be won but can no longer set a record.
       *[other] The export holds the mines of { $a0 } unfinished games, which can still be won but can no longer set a record.
    }
m950 = Nothing was exported: { $a0 }.
m951 = The code was written to { $a0 }.
m952 = The replay was written to { $a0 }.
m953 = The code was not copied: select it and copy it by hand.
m954 = That game cannot be opened: { $a0 }.
m955 = The saved games cannot be read: { $a0 }.
m956 = { $a0 } holds progress in the course that the store lacks
m957 = Progress in the course was merged too.
