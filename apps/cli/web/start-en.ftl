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
m299 = The daily board is the same for everyone, so it cannot be played under a rule that moves mines.
m300 = Calendar
m301 =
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
m302 =
    { $a0 ->
        [0] Mon
        [1] Tue
        [2] Wed
        [3] Thu
        [4] Fri
        [5] Sat
       *[6] Sun
    }
m303 =
    { $a0 ->
        [won] { $a1 }
        [late] { $a1 }*
        [helped] help
        [lost] lost
       *[unfinished] ...
    }
m304 = { $a0 }:{ $a1 }
m305 = { $a0 }: { $a1 }
m306 = Pick any day to play it or to look back. * marks a late win.
m307 = Earlier
m308 = Later
m309 =
    { $a1 ->
        [touch] Tap the marked cell to start the clock.
        [mouse] Click the marked cell to start the clock.
        [typed] Start the clock by opening { $a0 }.
       *[keys] Space opens the marked cell, and starts the clock.
    }
m310 = Challenge
m311 = { $a0 }, challenge
m312 = challenge
m313 = You
m314 =
    { $a0 ->
        [yes] Friend
       *[no] your friend
    }
m315 =
    { $a3 ->
        [yes]
            { $a0 ->
                [yes] A challenge from { $a1 }, who had help: beat { $a2 }.
               *[no] A challenge from { $a1 }: beat { $a2 }.
            }
       *[no] A challenge from { $a1 }, who did not clear this board.
    }
m316 =
    { $a1 ->
        [ahead] { $a0 } ahead
        [behind] { $a0 } behind
        [beyond] further on
       *[level] level
    }
m317 = You have solved { $a2 } and { $a1 } { $a3 }: { $a0 }.
m318 =
    { $a2 ->
        [faster] You were { $a0 } faster than { $a1 }.
        [slower] You were { $a0 } slower than { $a1 }.
        [tie] You and { $a1 } took the very same time.
        [only_you] You cleared it, and { $a1 } did not.
        [only_they] You did not clear it, and { $a1 } did.
       *[neither] Neither you nor { $a1 } cleared it.
    }
m319 =
    { $a0 ->
        [you] You had help.
        [they] They had help.
       *[both] Both had help.
    }
m320 =
    Your lead as the board was cleared. { $a0 ->
        [yes] You gained most, { $a1 },
       *[no] You lost most, { $a1 },
    } { $a2 ->
        [1] in the first third.
        [2] in the middle.
       *[3] in the last third.
    }
m321 =
    { $a0 ->
        [not_over] only a game that is over can be sent to be beaten
        [first_cell] the game was lost on its first cell, so there is nothing to beat
        [too_long] the game has over a million moves, which is too many for a challenge
       *[no_rival] the game was no challenge, so it has no result to send back
    }
m322 = Compare
m323 = The games of a challenge are compared once it is over.
m324 =
    { $a0 ->
        [yes] Watch your game
       *[no] Watch their game
    }
m325 = Send the result
m326 = Challenge a friend
m327 =
    { $a0 ->
        [yes] Whoever sent the challenge opens this, and sees the same comparison.
       *[no] Your friend gets this board, and races your pace. The link holds the mines, so it rests on trust.
    }
m328 = Scan this to open it in the phone app at { $a0 }
m329 = Your name (optional)
m330 = { $a0 }, no-guess
m331 =
    { $a0 ->
        [easy] easy
        [medium] medium
       *[hard] hard
    }
m332 = { $a0 }, no-guess ({ $a1 })
m333 = { $a0 }, assisted
m334 = Replay: { $a0 }
m335 = Replay from { $a1 }: { $a0 }
m336 = Click to open, right-click to flag, or use the arrows and these keys.
m337 = { $a0 }. Click to open, right-click to flag.
m338 =
    { $a0 ->
        [yes] Tap to open. Double tap or hold to flag.
       *[no] Tap to open. Hold to flag.
    }
m339 = Taps flag now. Switch to Open to begin.
m340 = New game: { $a0 }.
m341 = That applies from the next game.
m342 = Paused.
m343 =
    { $a0 ->
        [keys] Paused. Press P to go on.
        [mouse] Paused. Click the board to go on.
       *[touch] Paused. Tap the board to go on.
    }
m344 =
    { $a0 ->
        [keys] Paused where you left off. Press P to go on.
        [mouse] Paused where you left off. Click the board to go on.
       *[touch] Paused where you left off. Tap the board to go on.
    }
m345 = Resumed.
m346 = The clock is not running, so there is nothing to pause.
m347 =
    { $a0 ->
        [yes] Dealing a board that needs no guess, which will wait paused...
       *[no] Dealing a board that needs no guess...
    }
m348 = This no-guess board is { $a0 }.
m349 =
    { $a0 ->
        [one] { $a0 } mine
       *[other] { $a0 } mines
    }
m350 = { $a0 } mines
m351 =
    { $a2 ->
        [no] { $a4 }x{ $a0 } board with { $a3 }
       *[yes] { $a1 } { $a4 }x{ $a0 } board with { $a3 }
    }
m352 = No { $a0 } can be cleared without a guess from { $a1 }.
m353 = No { $a0 } was found that can be cleared without a guess from { $a1 }.
m354 =
    { $a0 ->
        [one] Try { $a0 } mine
       *[other] Try { $a0 } mines
    }
m355 = Ordinary board
m356 = Flagged { $a0 }.
m357 = Put a question mark on { $a0 }.
m358 = Cleared the mark on { $a0 }.
m359 = a mine
m360 = Opened { $a0 }: { $a1 }.
m361 = { $a0 } is { $a1 }
m362 = Opened { $a0 } cells: { $a1 }.
m363 = Opened { $a1 } cells, in rows { $a4 } to { $a0 } and columns { $a2 } to { $a3 }.
m364 = Took back the last move.
m365 =
    { $a0 ->
        [one] Every safe cell is open. Flag the last mine to win.
       *[other] Every safe cell is open. Flag the last { $a0 } mines to win.
    }
m366 = The game is over.
m367 = { CAPITAL($a0) } is off the board.
m368 = Chording is switched off.
m369 = Nothing is left to open around { $a0 }.
m370 =
    { $a1 ->
        [one] The { $a2 } at { $a0 } has { $a1 } flag around it.
       *[other] The { $a2 } at { $a0 } has { $a1 } flags around it.
    }
m371 = { CAPITAL($a0) } is not open, and only a number can be chorded.
m372 = { CAPITAL($a0) } is flagged: take the flag off to open it.
m373 = { CAPITAL($a0) } is already open.
m374 = A win cannot be undone.
m375 = There is nothing to undo.
m376 = Thinking...
m377 = There is no hint for this position.
m378 = { $a0 }/{ $a1 }: { $a2 }
m379 =
    { $a0 ->
        [yes] Odds on.
       *[no] Odds off.
    }
m380 = These odds are estimates: the position is too large to count.
m381 =
    { $a0 ->
        [yes] other cells ~{ $a1 }%
       *[no] other cells { $a1 }%
    }
m382 =
    { $a0 ->
        [yes] X-ray on.
       *[no] X-ray off.
    }
m383 = X-ray shows every mine, and the game will set no record.
m384 = Show the mines
m385 = X-ray shows the mines once the first move places them.
m386 = The bot is thinking.
m387 = The bot has stopped.
m388 = A proof follows a loss. Until then, ask for a hint.
m389 = A game can be retried once it is over.
m390 = The replay is there once the game is over.
m391 = You won in { $a0 }, your best time yet!
m392 =
    { $a2 ->
       *[you] You won in { $a1 }.
        [helped] You won in { $a1 }, with the bot playing.
        [bot] The bot won in { $a1 }.
        [named] { $a0 } won in { $a1 }.
        [unnamed] The player won in { $a1 }.
    }
m393 =
    { $a1 ->
       *[you] You lost.
        [helped] You lost, with the bot playing.
        [bot] The bot lost.
        [named] { $a0 } lost.
        [unnamed] The player lost.
    }
m394 =
    { $a2 ->
       *[you] You stopped after { $a1 }.
        [named] { $a0 } stopped after { $a1 }.
        [unnamed] The player stopped after { $a1 }.
    }
m395 = { $a1 } ({ $a0 })
m396 = No mine ended this game, so there is nothing to prove.
m397 = The same board again, from just before the mistake.
m398 = The same board again, from its first move.
m399 = Next: open { $a0 }.
m400 = Next: flag { $a0 }.
m401 = Next: chord { $a0 }.
m402 = Next: an undo.
m403 = The bot plays games, not replays. Retry this board, and it can take over.
m404 = This replay is now in your history.
m405 = hidden
m406 = flagged
m407 = question mark
m408 = blank
m409 = mine
m410 = exploded mine
m411 = wrong flag
m412 = x-ray { $a0 }
m413 =
    { $a0 ->
        [yes] wrongly, as it is proved safe
       *[no] proved safe
    }
m414 = proved a mine
m415 =
    { $a0 ->
        [yes] about { $a1 }% chance of a mine
       *[no] { $a1 }% chance of a mine
    }
m416 = supposed a mine
m417 = supposed safe
m418 = clue
m419 = guess
m420 = shared by the clues
m421 = Open or chord
m422 = Flag
m423 = New game
m424 = Pause
m425 = Resume
m426 = Undo
m427 = Hint
m428 = Odds
m429 = X-ray
m430 = Watch the bot
m431 = Stop the bot
m432 = Show why
m433 = Retry
m434 = Replay
m435 = Back
m436 = Close
m437 = Cancel
m438 = Quit
m439 = Zoom in
m440 = Zoom out
m441 = Usual size
m442 = Why?
m443 =
    { $a0 ->
        [yes] The move
       *[no] Show the move
    }
m444 = Play it
m445 =
    { $a0 ->
        [yes] Next
       *[no] Next step
    }
m446 =
    { $a0 ->
        [yes] Again
       *[no] From the top
    }
m447 = Play
m448 = Next guess
m449 = Try this board
m450 = Keep
m451 = New here?
m452 = Practise this
m453 = There is no mistake here to practise.
m587 = Menu
m588 = Game
m589 = Rules
m590 = Assist
m591 = View
m592 = Help
m593 = More
m594 = a surprise size, flag every mine
m595 = Custom...
m596 = Records
m597 = History
m598 = Hand over
m599 = Open a game...
m600 = Settings
m601 = How to play
m602 = About
m603 = Surefoot { $a0 }: Minesweeper that proves its hints.
m604 = It needs no account, and sends nothing anywhere. Your games stay on this device until you export them.
m605 = It is free software, under the MIT licence.
m606 = Custom board
m607 = Rows
m608 = Columns
m609 = Mines
m610 = Seed (optional)
m611 = Play
m612 =
    { $a1 ->
        [one] { $a1 } mine
       *[other] { $a1 } mines
    } in { $a0 ->
        [one] { $a0 } cell
       *[other] { $a0 } cells
    }: { $a2 }%. A chance such as 20% works too.
m613 = Each cell holds a mine with that chance, on its own.
m614 =
    { $a1 ->
        [yes] Type a number of rows, from 1 to { $a0 }.
       *[no] Type a number of columns, from 1 to { $a0 }.
    }
m615 =
    { $a2 ->
        [rows] Rows must be a whole number from 1 to { $a1 }, not { $a0 }.
       *[columns] Columns must be a whole number from 1 to { $a1 }, not { $a0 }.
    }
m616 = Mines must be a count such as 10, or a chance from 0 to below 1 such as 0.1 or 10%, not { $a0 }.
m617 = { $a0 } could be a count or a chance: write a count as 1000 and a chance as 0.1.
m618 =
    { $a4 ->
        [yes] A board of { $a3 }x{ $a0 } has room for at most { $a2 } mines beside a safe first cell, not { $a1 }.
       *[no] A board of { $a3 }x{ $a0 } has room for at most { $a2 } mines, not { $a1 }.
    }
m619 = A seed must be a whole number from 0 to { $a1 }, not { $a0 }.
m620 = Every cell of this board is a mine, so it cannot be played.
m621 = Touch
m622 = Mouse
m623 = Keys
m624 = Look
m625 = Hand-over
m626 = No-guess boards
m627 = No-guess grade
m628 =
    { $a0 ->
       *[any] Any
        [easy] Easy
        [medium] Medium
        [hard] Hard
    }
m629 = First cell
m630 =
    { $a0 ->
       *[opening] Opening
        [safe] Safe
        [any] Any
    }
m631 = Win by
m632 =
    { $a0 ->
       *[usual] Usual
        [open] Clearing
        [flag] Flagging
    }
m633 = Chording
m634 = Chording at Pocket
m635 = Question marks
m636 = Left click on a number chords
m637 = Double tap flags
m638 = Double tap within (ms)
m639 = Hold to flag (ms)
m640 = Language...
m641 = Language
m642 = As the system
m643 = The translations were made by a language model, and no native speaker has checked them yet.
m644 = There is no font for the language { $a0 }, so this is English. Install fonts-noto-cjk, or your system's fonts for that language.
m645 = Theme
m646 = System
m647 = Light
m648 = Dark
m649 = A colour for every number
m650 = Animations
m651 = Phone app address
m652 = Open a game
m653 =
    { $a0 ->
        [yes] Code, link or file
       *[no] Game code or link
    }
m654 =
    { $a0 ->
        [yes] Open
       *[no] Open the code
    }
m655 = Open a file...
m656 = A file may hold a game code, a board, or a replay from Surefoot, Arbiter, Viennasweeper, Minesweeper Clone or Metasweeper.
m657 = Type or paste a game code first.
m658 = That is a file's name: choose "Open a file" for it.
m659 = Open a file
m660 = Import games
m661 = Export every game
m662 = Save the game code
m663 =
    { $a0 ->
        [yes] File or folder
       *[no] File
    }
m664 = Open
m665 = Save
m666 = Import
m667 = Export
m668 =
    Open every cell that hides no mine. A number counts the mines around it. Flag each mine; the counter shows how many are left. { $a0 ->
        [touch] Once a number has its flags, tap it to open the rest around it: a chord.
        [mouse] Once a number has its flags, click it to open the rest around it: a chord.
       *[keys] Once a number has its flags, open it again to open the rest around it: a chord.
    }
m669 = Stuck? Ask for a hint three times: where to look, why, and the move. A game with a hint, the odds, an undo or x-ray sets no record. At Pocket you must flag every mine, and chording is off.
m670 =
    { $a0 ->
        [yes] Cmd
       *[no] Ctrl
    }
m671 = Tap
m672 = Open, or chord a number
m673 =
    { $a0 ->
        [yes] Double tap, or hold
       *[no] Hold
    }
m674 = The Open / Flag switch
m675 = Makes every tap flag
m676 = Drag, pinch
m677 = Pan, zoom
m678 = Tap the face
m679 = Left click
m680 =
    { $a0 ->
        [yes] Right click, Ctrl+click
       *[no] Right click
    }
m681 = Both, middle, { $a0 }+left
m682 = Chord
m683 = Click the face
m684 = { $a0 }+wheel
m685 = Zoom
m686 = Wheel, Shift+wheel
m687 = Scroll a large board
m688 = { $a0 }+drag
m689 = Pan a large board
m690 = Arrows, hjkl, WASD
m691 = Move
m692 = Shift+arrow
m693 = Next hidden cell
m694 = Home, End
m695 = Jump along the row
m696 = Page Up, Page Down
m697 = Jump along the column
m698 = Back, or the menu
m699 = Zoom in, out, back
m700 = Go to the shell
m701 = Redraw
m702 = The buttons under the board
m703 = The menu bar
m704 = Full screen
m705 = { $a0 }+O
m706 = Paste
m707 = Open a game code, or analyse a position
m708 =
    { $a1 ->
        [yes] r{ $a0 }
       *[no] row { $a0 }
    }
m709 =
    { $a1 ->
        [yes] c{ $a0 }
       *[no] col { $a0 }
    }
m710 =
    { $a0 ->
        [yes] ~
       *[no] { "" }
    }{ $a1 }{ $a2 ->
        [yes] { "" }
       *[no] %
    }
m711 = Open
m712 = Flag
m713 = Share the link
m714 = This address is plain HTTP, so the game cannot be installed for offline play from here. That needs HTTPS or localhost: `surefoot phone --export` writes a copy to host.
m715 = The clipboard is empty, or the browser keeps it from this page. Open a picture or a file instead.
m716 = The picture cannot be read: { $a0 }.
m717 = Part of the app could not be loaded. Check the connection, and try again.
m718 = Surefoot has stopped. Reload the page to go on from the last save.
m719 = Safari erases your games after 7 days away. Keep them...
m720 = Keep your games
m721 = Safari erases a site's games and records once you have not visited it for seven days.
m722 = Back up now
m723 =
    { $a0 ->
        [yes] To keep them for good, choose File, then Add to Dock. That app has storage of its own, so import the backup there.
       *[no] To keep them for good, tap Share, then Add to Home Screen. That app has storage of its own, so import the backup there. Links never open in it: paste them under "Open a game".
    }
m724 = Played in Safari before? Import your backup...
m725 =
    { $a0 ->
        [yes] Links open in Safari, never in this app. Copy one, and paste it above.
       *[no] This app and Safari keep their games apart. To bring games here, export them in Safari and import that file.
    }
m726 = Open { $a0 }
m727 = Flag { $a0 }
m728 = smile
m729 = wink
m730 = sad
m731 = happy
m732 = Previous step
m733 = Next step
m734 = Step { $a0 } of { $a1 }
m735 = Mines remaining:
m736 = Seconds:
m737 = Minefield
m738 = Board actions
m739 = Activating a cell opens or flags it, as the Open and Flag switch says.
m740 = Scroll up
m741 = Scroll down
m742 = Scroll left
m743 = Scroll right
m744 = What a tap does
m745 = Dealing
m746 = Figures
m747 = Replay
m748 = QR code
m810 =
    { $a0 ->
        [pocket] Pocket
        [mini] Mini
        [beginner] Beginner
        [intermediate] Intermediate
       *[expert] Expert
    }
m811 =
    { $a2 }x{ $a0 }, { $a1 ->
        [one] { $a1 } mine
       *[other] { $a1 } mines
    }
m812 = { $a2 }x{ $a1 }, { $a0 } mines
m813 = no-guess
m814 =
    { $a0 ->
        [safe] start safe
       *[any] start any
    }
m815 =
    { $a0 ->
        [flag] win by flag
       *[open] win by open
    }
m816 = assisted
m817 = piped
m818 = other programs
m819 = Won
m820 = { $a2 } of { $a0 } ({ $a1 })
m821 = Streak
m822 = { $a1 } now, { $a0 } best
m823 = Mean time
m824 = 3BV/s
m825 = Efficiency
m826 = { $a1 } mean, { $a0 } best
m827 = { $a0 } (paused)
m828 = Times of { $a2 } wins: from { $a0 } at first to { $a1 } lately.
m829 = Times of { $a2 } wins, averaged: from { $a0 } at first to { $a1 } lately.
m865 = Skin
m866 =
    { $a0 ->
       *[surefoot] Surefoot
        [classic] Classic
        [contrast] High contrast
    }
m867 = Speed play...
m868 = Speed play
m869 = Show a panel of figures
m870 = Fit the window tightly to the board
m871 = A tight window has no menu bar: press Esc, or right-click the face.
m872 = The middle button always starts a new game
m873 = Sounds
m874 = Figures in the panel
m875 = Those that would give hidden cells away wait for the end of the game.
m876 = Keys...
m877 = Letters and digits are shortcuts
m878 = Type the key that you want for each. Empty it to have none.
m879 = Restore the usual keys
m880 = A replay slower, faster
m881 = Middle, after a game
m882 = While no cursor shows, the keys that open and flag act under the mouse.
m883 = 8x8
m884 = 10 mines, as in the rankings
m885 = 3BV (optional)
m886 = Write the least 3BV and then the most, as in 100-120.
m887 = Looking for a board in that range of 3BV...
m888 = No board with a 3BV from { $a1 } to { $a3 } turned up: of { $a4 } tried, the lowest had { $a2 } and the highest { $a0 }.
m889 = { $a0 }, 3BV { $a1 }-{ $a2 }
m890 = You won in { $a0 }, your best time with no flags!
m891 = Times
m892 = All
m893 = Flagless (NF)
m894 = By 3BV
m895 = No win without flags yet.
m896 = Sort and filter
m897 = Order
m898 = Newest
m899 = Next
m900 = Previous
m901 = No game is of that kind.
m902 = Verdict
m903 = Player
m904 = Slower
m905 = Faster
m906 = Playing at { $a0 }x.
m907 = Save the replay...
m908 = Save
m909 = Save the replay
m910 = Other Minesweeper programs and sites read both. EVF is the smaller and newer; RAWVF is plain text.
m911 = A replay can be saved once its game is over.
m912 = As EVF...
m913 = As RAWVF...
m914 = the saved game is damaged
m915 =
    { $a0 ->
        [code] the game code comes from a newer version of Surefoot
        [export] the export comes from a newer version of Surefoot
       *[game] the saved game comes from a newer version of Surefoot
    }
m916 = the game code is mistyped or cut short
m917 = the game code holds '{ $a0 }', which is not in its alphabet
m918 = the game was a quick restart, so only its figures were kept
m919 = it is not valid JSON at column { $a0 }
m920 = it is not a game that Surefoot exported
m921 = game { $a1 } of the set: { $a0 }
m922 = line { $a1 }: { $a0 }
m923 = { CAPITAL($a0) }.
m924 = { $a1 }: { $a0 }
m925 = that game is not in the history
m926 = the saved games are a newer version's, and are left as they are
m927 = the storage is full
m928 = the browser denies storage
m929 = the browser's storage does not answer
m930 = Games are not being saved: { $a0 }.
m931 = The saved games were damaged. They are set aside in this browser's IndexedDB, as "{ $a0 }".
m932 = A saved game was damaged. It is set aside in this browser's IndexedDB, in "{ $a0 }".
m933 = The browser found its storage damaged, and erased the saved games. Import a backup, if you have one.
m934 =
    { $a0 ->
        [0] No game could be read from it.
        [one] { $a0 } game was recovered from it.
       *[other] { $a0 } games were recovered from it.
    }
m935 =
    { $a0 ->
        [one] At least { $a0 } game could not be read.
       *[other] At least { $a0 } games could not be read.
    }
m936 = The solver stopped: { $a0 }.
m937 = part of the app could not be loaded
m938 = there is a new version, so reload the page
m939 = the file is empty
m940 =
    { $a0 ->
        [one] imported { $a0 } game
       *[other] imported { $a0 } games
    }
m941 = brought { $a0 } up to date
m942 =
    { $a0 ->
        [one] { $a0 } was already here
       *[other] { $a0 } were already here
    }
m943 =
    { $a0 ->
        [one] skipped { $a0 } file
       *[other] skipped { $a0 } files
    }
m944 = { $a0 }; { $a1 }
m945 = { $a1 }: { $a0 }.
m946 =
    { $a0 ->
        [one] { $a0 } more file is not named here.
       *[other] { $a0 } more files are not named here.
    }
m947 = Nothing was imported: { $a0 }.
m948 = no file holds a game
m949 =
    { $a1 ->
        [one] Wrote { $a1 } game to { $a0 }.
       *[other] Wrote { $a1 } games to { $a0 }.
    }
m950 =
    { $a0 ->
        [one] The export holds the mines of an unfinished game, which can still be won but can no longer set a record.
       *[other] The export holds the mines of { $a0 } unfinished games, which can still be won but can no longer set a record.
    }
m951 = Nothing was exported: { $a0 }.
m952 = The code was written to { $a0 }.
m953 = The replay was written to { $a0 }.
m954 = The code was not copied: select it and copy it by hand.
m955 = That game cannot be opened: { $a0 }.
m956 = The saved games cannot be read: { $a0 }.
m957 = { $a0 } holds progress in the course that the store lacks
m958 = Progress in the course was merged too.
