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
m44 = Learn...
m45 = Learn
m46 = The course
m47 = First steps
m48 =
    { $a0 ->
        [yes] done
       *[no] two minutes
    }
m49 = Mixed run
m50 =
    { $a0 ->
        [0] until the third miss
       *[other] best { $a0 }
    }
m51 = Your mistakes
m52 = { $a0 } due
m53 =
    { $a0 ->
        [yes] mastered
       *[no]
            { $a2 ->
                [0] { "" }
               *[other] { $a1 } of { $a2 } right
            }
    }
m54 =
    { $a0 ->
       *[counting] Counting
        [one-one] 1-1
        [one-two] 1-2
        [one-two-one] 1-2-1
        [one-two-two-one] 1-2-2-1
        [reduction] Reduction
        [corner] Corners and holes
        [chain] Chains
        [total] The total
        [fifty-fifty] 50/50s
        [best-guess] The best guess
    }
m55 =
    { $a0 ->
       *[counting] If a 2 touches just two hidden cells, both are mines. If it already touches two flags, its other cells are safe.
        [one-one] Two 1s side by side: if all the hidden cells of one also touch the other, they share one mine. The other's remaining cells are safe.
        [one-two] A 1 beside a 2: they share one mine at most. If the 2 has just one other cell, that is a mine, and the 1's other cells are safe.
        [one-two-one] 1-2-1 along a wall of hidden cells: the cell facing each 1 is a mine, and the one facing the 2 is safe.
        [one-two-two-one] 1-2-2-1 along a wall of hidden cells: the cells facing the 2s are mines, and those facing the 1s are safe.
        [reduction] Subtract the flags that a number touches: a 3 with two flags acts as a 1. Then look for the patterns that you know.
        [corner] Two numbers need not be side by side. Round a corner or across a gap they can share hidden cells, and the same reasoning works.
        [chain] When no two numbers decide, take three or more. Suppose that a cell is a mine, and follow that until a number breaks.
        [total] The counter is a clue too. Work out how many mines the numbers need, and compare that with the mines that are left.
        [fifty-fifty] Two cells, one mine: if every cell that you could still open touches both or neither, nothing will ever tell them apart. Guess now.
        [best-guess] With no safe cell, compare the risks. One mine among five cells is about 20% each. A far cell risks the mines left over the cells left.
    }
m56 =
    { $a1 ->
        [one] { CAPITAL($a2) } needs { $a1 } mine among { $a0 } cells: roughly { $a3 } each. Numbers that overlap shift that.
       *[other] { CAPITAL($a2) } needs { $a1 } mines among { $a0 } cells: roughly { $a3 } each. Numbers that overlap shift that.
    }
m57 = The cells that no number touches, such as { $a0 }, share the other mines: { $a1 } each.
m58 = The chance at { $a0 } is even too, but the number in a cell that is still hidden may settle it. So that one can wait.
m59 =
    { $a1 ->
        [touch] Four mines are hidden here, and you win by opening every other cell. Tap the marked cell to open it.
        [mouse] Four mines are hidden here, and you win by opening every other cell. Click the marked cell to open it.
        [typed] Four mines are hidden here, and you win by opening every other cell. Type { $a2 } { $a0 } to open row { $a2 }, column { $a0 }.
       *[keys] Four mines are hidden here, and you win by opening every other cell. Press Space to open the marked one.
    }
m60 =
    { $a1 ->
        [touch] A number counts the mines around it, corners too. The marked 1 touches one hidden cell, so that is a mine. Hold that cell to flag it.
        [mouse] A number counts the mines around it, corners too. The marked 1 touches one hidden cell, so that is a mine. Right-click that cell to flag it.
        [typed] A number counts the mines around it, corners too. The 1 at { $a2 } touches one hidden cell, so that is a mine. Type f { $a3 } { $a0 } to flag it.
       *[keys] A number counts the mines around it, corners too. The marked 1 touches one hidden cell, so that is a mine. Go there with the arrows, and press F.
    }
m61 =
    { $a1 ->
        [touch] This 1 already touches its mine, so its other hidden cell is safe. Tap it.
        [mouse] This 1 already touches its mine, so its other hidden cell is safe. Click it.
        [typed] The 1 at { $a2 } already touches its mine, so its other hidden cell is safe. Type { $a3 } { $a0 }.
       *[keys] This 1 already touches its mine, so its other hidden cell is safe. Go there, and press Space.
    }
m62 =
    { $a1 ->
        [touch] The new 1 has its flag too. Tap the number itself to open all its other cells at once. That is a chord.
        [mouse] The new 1 has its flag too. Click the number itself to open all its other cells at once. That is a chord.
        [buttons] The new 1 has its flag too. Click it with both buttons to open all its other cells at once. That is a chord.
        [typed] The new 1 has its flag too. Type c { $a2 } { $a0 } to open all its other cells at once. That is a chord.
       *[keys] The new 1 has its flag too. Press Space on the number itself to open all its other cells at once. That is a chord.
    }
m63 = That is all there is to it. Now open the other safe cells by yourself. A hint helps if you are stuck.
m64 = Not that yet. { $a0 }
m65 =
    { $a0 ->
        [yes] In a game that would have lost: a flag beside that number is wrong. Take it off, and count again.
       *[no] That is a mine, and in a game it would have lost. Look at the numbers around it, and try another.
    }
m66 =
    { $a0 ->
        [touch] You cleared it! On Pocket boards you also flag every mine to win, and chords are off until you switch them on.
       *[other] You cleared it! Now play a game, or go on to the course, which teaches what to do when one number is not enough.
    }
m67 = Play
m68 = The course
m69 = Open a cell that is certainly safe.
m70 = No cell is certainly safe. Find a true 50/50, which nothing can ever settle, and open one of its cells.
m71 = No cell is certainly safe. Open the one least likely to be a mine.
m72 =
    { $a0 ->
        [blunder] One of your games, mirrored: you opened a certain mine.
        [poor-guess] One of your games, mirrored: you took a poor guess.
       *[needless-guess] One of your games, mirrored: you guessed with no need.
    }
m73 = Right.
m74 = Not that one.
m75 = No: { $a0 } is certainly a mine. Here is one layout that fits every number.
m76 = No: here is a way for { $a0 } to be a mine. It fits every number.
m77 = No: here is a way for { $a0 } to be a mine. Its risk is { $a1 }, and another cell is clearly safer.
m78 = No: here is a way for { $a0 } to be a mine, but the chance of that is { $a1 }, not even.
m79 = No: { $a0 } is even now, as in this layout, but opening other cells may still settle it.
m80 = The other mines that matter would be at { $a0 }.
m81 =
    { $a0 ->
        [yes] With { $a1 } of your last { $a2 }, this topic is mastered.
       *[no]
            { $a2 ->
                [one] First tries so far: { $a1 } of { $a2 }.
               *[other] First tries so far: { $a1 } of your last { $a2 }.
            }
    }
m82 =
    { $a0 ->
        [0] It will come back later today.
        [one] It will come back tomorrow.
       *[other] It will come back in { $a0 } days.
    }
m83 = You have learnt this one, so it will not come back.
m84 = Looking through your games...
m85 =
    { $a0 ->
        [yes] Those were all the mistakes of this game.
       *[no] No more mistakes are due. Each blunder, needless guess and poor guess of your games comes here as a puzzle.
    }
m86 =
    { $a0 ->
        [one] That is all for now. The one that you skipped is still due.
       *[other] That is all for now. The { $a0 } that you skipped are still due.
    }
m87 = Show me
m88 = Try one
m89 =
    { $a0 ->
        [yes] Give up
       *[no] Skip
    }
m90 = Next
m91 = Try again
m92 = Next topic
m93 =
    { $a0 ->
        [one] Mixed run: { $a1 } right, { $a0 } miss
       *[other] Mixed run: { $a1 } right, { $a0 } misses
    }
m94 =
    { $a0 ->
        [one] Score { $a1 }; the next miss ends the run.
       *[other] Score { $a1 }, with { $a0 } misses to go.
    }
m95 =
    { $a1 ->
        [yes] The run ends at { $a2 }, your best yet.
       *[no]
            { $a0 ->
                [0] The run ends at { $a2 }.
               *[other] The run ends at { $a2 }; your best is { $a0 }.
            }
    }
m96 = New run
m97 = Insights
m98 = Practise: { $a0 }
m99 = It takes { $a1 } finished games on this board to tell what to work on, and you have { $a0 }.
m100 = Work on "{ $a2 }": it would have spared you { $a1 } mistakes in your last { $a0 } games.
m101 = Work on "{ $a1 }": you find it, but it takes you { $a0 } each time.
m102 = Nothing stands out in your last { $a0 } games. A mixed run will show your limit.
m103 = Why games are lost
m104 = You lost none.
m105 = Lost by
m106 =
    { $a0 ->
        [0] Before
       *[other] First { $a0 }
    }
m107 = Last { $a0 }
m108 =
    { $a0 ->
        [blunder] A blunder
        [needless-guess] A needless guess
        [poor-guess] A poor guess
        [unlucky] Bad luck
       *[unknown] Not judged
    }
m109 = Mistakes lost { $a0 } of the first ten games, and { $a1 } of the last ten.
m110 = Luck
m111 =
    The risks that you took should have given { $a0 } wins in { $a1 ->
        [one] { $a1 } game
       *[other] { $a1 } games
    }. You won { $a2 }.
m112 = Patterns
m113 = Topic
m114 = Missed
m115 = Time to see
m116 = { $a1 } of { $a0 }
m117 = Where the time goes
m118 = Guesses
m119 = Wasted clicks, of all clicks
m120 = Opening nothing
m121 = Chording nothing
m122 = Flags taken back
m123 = Flags no chord used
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
m183 = { $a1 }, { $a2 }: { $a0 }
m184 = { $a1 }: { $a0 }
m185 = { $a0 } ({ $a1 })
m186 =
    { $a0 ->
       *[table] board
        [json] JSON
        [position] position
        [mine] .mine position
        [tatham] Tatham game ID
        [tathamsave] Tatham saved game
        [mbf] MBF board
        [avf] AVF replay
        [rmv] RMV replay
        [mvf] MVF replay
        [evf] EVF replay
        [rawvf] RAWVF replay
    }
m187 = byte { $a0 }
m188 = line { $a0 }
m189 = line { $a1 }, column { $a0 }
m190 = { $a1 }x{ $a0 }
m191 = the file is larger than the limit of { $a0 } MB
m192 = the format is unknown: from byte 0 it is neither a board as text or MBF, nor an AVF, EVF, MVF, RMV or RAWVF replay
m193 =
    { $a2 ->
        [rows] rows must be a whole number from 1 to { $a1 }, not { $a0 }
       *[columns] columns must be a whole number from 1 to { $a1 }, not { $a0 }
    }
m194 = a seed must be a whole number from 0 to { $a1 }, not { $a0 }
m195 = { $a0 } is off the board, whose rows run from 1 to { $a2 } and columns from 1 to { $a1 }
m196 = every cell of this board is a mine, so it cannot be played
m197 = The file holds several boards; this is the first of { $a0 }.
m198 = The file holds several games; this is the first.
m199 = only the first { $a0 } KB were searched
m200 = the link is mistyped or cut short
m201 = the total of mines must be a whole number, not { $a0 }
m202 = the total of mines was already given as { $a0 }
m203 = the file is not text
m204 = the total of mines is missing
m205 = Each "{ $a0 }" was taken for a frame or a bullet, and left out.
m206 = Line { $a0 } was read as the size.
m207 = Line { $a0 } was read as the total of mines.
m208 = this line labels { $a1 } columns, but the rows have { $a0 }
m209 = The labels of rows or columns were left out.
m210 =
    { $a0 ->
        [board] a cell is X or * for a mine, a dot or a count for a safe cell, or a code up to 29
        [mine] a cell is a digit from 0 to 8, H when covered, F or M for a flag, or m or ? for a mine
       *[position] a cell is a digit from 0 to 8, F for a flag, or one of . # ? H when hidden
    }
m211 = { $a1 } is not a cell; { $a0 }
m212 = no line is a row of cells; { $a0 }
m213 =
    { $a1 ->
        [rows] a board has at most { $a0 } rows
       *[columns] a board has at most { $a0 } columns
    }
m214 =
    { $a1 ->
        [one] this line announces { $a1 } mine, but the board has { $a0 }
       *[other] this line announces { $a1 } mines, but the board has { $a0 }
    }
m215 = the rows from line { $a0 } on are another board
m216 = this cell is empty
m217 =
    { $a1 ->
        [one] this { $a0 } touches { $a1 } mine
       *[other] this { $a0 } touches { $a1 } mines
    }
m218 = this looks like a row with words beside it; remove the words, or put an empty line between it and the table
m219 = this empty row may be cells or only a gap; remove it, or the words next to it
m220 = this line is neither a whole row nor the total of mines
m221 = By line { $a0 }, the total of mines is { $a1 }.
m222 = more rows follow an empty line, but a file holds one position
m223 = the numbers and the total do not add up, whether or not "{ $a0 }" is an open 0
m224 =
    { $a0 ->
        [yes] a blank (a space or an empty field) is ambiguous, as it could mean { $a1 } or { $a2 }; say which in a line such as "legend { $a3 }={ $a1 }"
       *[no] "{ $a3 }" is ambiguous, as it could mean { $a1 } or { $a2 }; say which in a line such as "legend { $a3 }={ $a1 }"
    }
m225 = Read as a table of { $a1 } with the legend { $a0 }.
m226 =
    { $a1 ->
        [one] this row has { $a1 } cell, but the first has { $a0 }
       *[other] this row has { $a1 } cells, but the first has { $a0 }
    }
m227 =
    { $a1 ->
        [one] this row has { $a1 } cell, but others have { $a0 }
       *[other] this row has { $a1 } cells, but others have { $a0 }
    }
m228 = these labels show only a part of a board, and the whole is needed
m229 = { $a0 } must be a symbol, =, and one of hidden, flag, mine, safe or a count, as in .=0,x=hidden
m230 = "{ $a0 }" is given twice
m231 = the limit is { $a0 } symbols
m232 = "{ $a2 }" is { $a1 }, but the layout has { $a0 }
m233 = the first cell at { $a0 }
m234 = the file holds several positions
m235 = the key { $a0 } must be "{ $a1 }"
m236 = "cut" may hold only top, bottom, left and right
m237 = the file holds no object
m238 = the text ends before the object does
m239 =
    { $a1 ->
        [one] { $a1 } row
       *[other] { $a1 } rows
    } of { $a0 ->
        [one] { $a0 } cell
       *[other] { $a0 } cells
    }
m240 = this line announces { $a1 }, but the file has { $a0 }
m241 =
    { $a1 ->
        [one] a board needs every mine marked, but this position has { $a1 } mine and marks { $a0 }
       *[other] a board needs every mine marked, but this position has { $a1 } mines and marks { $a0 }
    }
m242 = this ID holds a seed, not a layout; open a cell in Mines, then copy the ID under Game, Specific
m243 = the first cell must be COLUMN,ROW, not { $a0 }
m244 = { $a0 } is not a hexadecimal digit
m245 =
    { $a1 ->
        [one] a board of this size takes { $a1 } hexadecimal digit, not { $a0 }
       *[other] a board of this size takes { $a1 } hexadecimal digits, not { $a0 }
    }
m246 = it has no line { $a0 }
m247 = this is a game of { $a0 }, not of Mines
m248 = this is no number
m249 = the file ends before this move
m250 = { $a0 } is no move on this board
m251 = a board of { $a1 } has no room for { $a0 } mines
m252 = mine { $a0 } lies off the board of { $a1 }
m253 = the mine at { $a0 } is listed twice
m254 =
    { $a0 ->
        [one] the last mine is followed by { $a0 } stray byte
       *[other] the last mine is followed by { $a0 } stray bytes
    }
m255 = it holds at most 255 rows and columns, not { $a0 }
m256 =
    { $a0 ->
        [banner] it is cut short in the banner
        [board] it is cut short in the board
        [board-size] it is cut short in the board's size
        [checksum] it is cut short in the checksum
        [date] it is cut short in the date
        [description-game] it is cut short in the description of the game
        [events] it is cut short in the events
        [extensions] it is cut short in the extensions
       *[header] it is cut short in the header
        [level] it is cut short in the level
        [list-mines] it is cut short in the list of mines
        [mines] it is cut short in the mines
        [names-metrics] it is cut short in the names of the metrics
        [opening-flags] it is cut short in the opening flags
        [player-details] it is cut short in the player's details
        [player-name] it is cut short in the player's name
        [program-name] it is cut short in the program's name
        [properties] it is cut short in the properties
        [result] it is cut short in the result
    }
m257 = This set holds { $a0 } games, and this is the first. Import it to have them all.
m258 = EVF holds at most 255 rows, 255 columns and 49 days: save this game as RAWVF
m259 = the header ends without a line "{ $a0 }:"
m260 = { $a1 } must be a whole number from { $a2 } to { $a3 }, not { $a0 }
m261 = The game was played with { $a0 }, which is not replayed, so its moves may differ.
m262 =
    { $a0 ->
        [one] the board ends after { $a0 } row of { $a1 }
       *[other] the board ends after { $a0 } rows of { $a1 }
    }
m263 = a cell must be * for a mine, or 0
m264 =
    { $a1 ->
        [one] this row has { $a1 } cell, but the width is { $a0 }
       *[other] this row has { $a1 } cells, but the width is { $a0 }
    }
m265 = Mines is { $a1 }, but the board has { $a0 }
m266 = an event must begin with its time in seconds
m267 = this event has no position such as (24 18)
m268 = The game was played on a board known in advance.
m269 = The game was played in its program's cheat mode.
m270 = The file says that the game was won, but its moves do not win it.
m271 = version { $a0 } is not supported, only 1 and 2
m272 = the flag at { $a0 }
m273 = game mode { $a0 } is not supported
m274 = the cells have a size of 0
m275 = event type { $a0 } is unknown
m276 = version { $a1 } is not supported, only 0 to { $a0 }
m277 = game mode { $a0 } is not supported, as it has other rules
m278 = the header counts { $a1 } mines, but the board has { $a0 }
m279 = no description of the game follows the mines
m280 = level { $a0 } is unknown
m281 = this version of Minesweeper Clone is not supported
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
m454 =
    { $a1 ->
        [start] Nothing is open yet, so any cell will do.
       *[safe] There is a safe cell to find.
        [wrong_flag] One of your flags is wrong.
        [mine]
            { $a0 ->
               *[yes] No cell is certainly safe, but there is a mine to find.
                [no] No safe cell was found, but there is a mine to find.
            }
        [guess]
            { $a0 ->
               *[yes] No cell is certainly safe, so you have to guess.
                [no] This position is too large to solve in full, and no safe cell was found, so you have to guess.
            }
    }
m455 =
    { $a0 ->
        [1] Look at { $a1 }.
       *[other] Look at { $a1 } together.
    }
m456 = Look at { $a0 }, and then at { $a1 }.
m457 =
    { $a0 ->
        [0] Count the mines that are left.
       *[other] Count the mines that are left, and look at { $a1 }.
    }
m458 = Look around { $a0 }.
m459 =
    Look at the { $a0 ->
        [1] top left
        [2] top
        [3] top right
        [4] left
       *[5] middle
        [6] right
        [7] bottom left
        [8] bottom
        [9] bottom right
    } of the board.
m460 = Every safe cell is open. Only flags are missing.
m461 = There are just as many hidden cells as mines, so each of them is a mine.
m462 =
    { $a1 ->
        [one] Your flag at { $a0 } may be wrong, so take it as hidden for now.
       *[other] Your flags at { $a0 } may be wrong, so take them as hidden for now.
    }
m463 = Some flags may be wrong, so take them as hidden for now.
m464 =
    { $a0 ->
        [one] There is one flag
       *[other]
            There are { $a0 ->
                [0] no
                [1] one
                [2] two
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
               *[other] { $a0 }
            } flags
    } around { $a1 }, which is too many. The numbers do not yet say which is wrong.
m465 =
    { $a1 ->
        [one] Remove the flag at { $a0 }.
       *[other] Remove the flags at { $a0 }.
    }
m466 = Remove the flags around { $a0 } that are not certain.
m467 =
    { $a1 ->
       *[no] Open { $a0 }.
        [yes] Remove the flag at { $a0 } and open it.
    }
m468 =
    { $a0 ->
        [one] Open the one safe cell.
       *[other]
            Open the { $a0 ->
                [0] no
                [1] one
                [2] two
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
               *[other] { $a0 }
            } safe cells.
    }
m469 = Flag { $a0 }.
m470 =
    { $a0 ->
        [one] Flag the one mine.
       *[other]
            Flag the { $a0 ->
                [0] no
                [1] one
                [2] two
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
               *[other] { $a0 }
            } mines.
    }
m471 = It is the best guess, and the chance of a mine is { $a0 }.
m472 = { $a0 } (an estimate)
m473 = The first cell that you open is never a mine.
m474 = It is certainly safe.
m475 =
    { $a2 ->
        [no_safer] The chance of a mine at { $a0 } is { $a3 }, and no cell is safer.
        [safe] The chance of a mine at { $a0 } is { $a3 }, while another cell is certainly safe.
        [alike] The chance of a mine at { $a0 } is { $a3 }, about as low as any.
       *[safer] The chance of a mine at { $a0 } is { $a3 }; the lowest on the board is { $a1 }.
    }
m476 =
    { $a0 ->
        [corner] A corner has the fewest neighbours, so it is the likeliest to open an area.
        [near_corner] A start near a corner opens an area that is quick to build on.
        [fifty_fifty] It is a 50/50 that no other move can ever settle, so it is best taken now.
        [unavoidable] No other move can ever settle it, so the risk is best taken now.
        [endgame] Of all the ways the game could go, it wins the most: { $a1 } with perfect play.
        [look_ahead] It has the best odds of surviving both this move and the next.
       *[safest] No cell is safer.
    }
m477 = The numbers fit just as well with a mine at { $a0 } as without one: it is a 50/50.
m478 =
    { $a0 ->
        [0] No other move avoids that risk, so nothing is lost by taking it now.
        [one] Another cell is safe, but whatever number it shows, that risk is still to be taken. Nothing is lost by taking it first.
       *[other] Other cells are safe, but whatever numbers they show, that risk is still to be taken. Nothing is lost by taking it first.
    }
m479 = The safest cell is not always the best: counting what follows, no guess has better odds than this one.
m480 = A chord opens a mine if a flag beside it is wrong, and the chance that the flag at { $a0 } is right is { $a1 }.
m481 = The first cell is never a mine, and { $a0 } is a good place to start.
m482 =
    A guess at { $a0 }, where the chance of a mine is { $a2 }: { $a1 ->
        [corner] it is the best place to start.
        [near_corner] it is the best place to start.
        [fifty_fifty] no other move can ever settle it.
        [unavoidable] no other move can ever settle it.
        [endgame] no move wins more often ({ $a3 }).
        [look_ahead] it has the best odds over two moves.
       *[safest] no cell is safer.
    }
m483 =
    { $a1 ->
        [0] No safe cell is left to open.
       *[other]
            { $a1 } { $a1 ->
                [one] cell is
               *[other] cells are
            } safe{ $a0 ->
                [0] .
                [one] , and { $a0 } is a mine.
               *[other] , and { $a0 } are mines.
            }
    }
m484 = No cell is certainly safe. Best guess: { $a0 }, at { $a1 }.
m485 = It is too large to solve in full, so the odds are estimates.
m486 = The total of mines is unknown, so the odds are estimates.
m487 =
    { $a0 ->
        [0] The odds assume the usual total of { $a1 } mines.
        [one] { $a0 } cell is certain only by the usual total of { $a1 } mines.
       *[other] { $a0 } cells are certain only by the usual total of { $a1 } mines.
    }
m488 = The usual total of { $a0 } mines does not fit, so the odds are estimates.
m489 =
    { $a0 ->
        [1] This position is impossible: { $a1 } has too few hidden neighbours.
       *[other] This position is impossible: { $a1 } cannot all be right.
    }
m490 =
    { $a0 ->
        [low] This position is impossible: the total of mines is { $a3 }, but the numbers need at least { $a1 }.
        [high] This position is impossible: the total of mines is { $a3 }, but there is room for at most { $a2 }.
       *[missed] This position is impossible: no layout that fits the numbers has a total of exactly { $a3 }.
    }
m491 = { CAPITAL($a0) } could not be read for sure. Confirm what it shows first.
m492 =
    { $a1 ->
       *[yes] These mines fit the numbers, with one at { $a0 }.
        [no] These mines fit them too, with none at { $a0 }.
    }
m493 = Finish a game, and your times and statistics show here.
m494 = Games
m495 = Standard
m496 =
    { $a0 ->
        [yes] Best times
       *[no] Fastest wins (not records)
    }
m497 = Progress
m498 = Board
m499 = Result
m500 = Time
m501 = When
m502 = Date
m503 = Notes
m504 = No games yet. Those that you play are listed here.
m505 =
    { $a0 ->
        [yes] Pick a game to go on with it or to review it. * marks one that sets no record.
       *[no] Pick a game to go on with it or to review it.
    }
m506 = Older
m507 = Newer
m508 = Won
m509 = Lost
m510 = New
m511 = Left
m512 = Paused
m513 = { $a0 }*
m514 = loss undone
m515 = mines seen
m516 = not saved
m517 =
    { $a0 ->
        [one] One of these games could not be saved yet: export it before you leave.
       *[other] { $a0 } of these games could not be saved yet: export them before you leave.
    }
m518 = { $a0 } min
m519 = just now
m520 = { $a0 } min ago
m521 = { $a0 } h ago
m522 = { $a0 } d ago
m523 = Hand over: scan or copy
m524 = A game code holds the mines. Once it has been shown, this game can still be won, but can no longer set a record.
m525 = Show the code
m526 = Copy the code
m527 = Copy the link
m528 = Save as a file...
m529 =
    { $a0 ->
        [yes] The link was sent to the clipboard.
       *[no] The code was sent to the clipboard.
    }
m530 = This board is too large for a QR code: copy its code, or save it as a file.
m531 = Scan this to go on in the phone app at { $a0 }
m532 = This QR code holds the bare code. For a link that opens the phone app, run `surefoot phone --lan`, or give the app's address below.
m533 = Any Surefoot takes the code under "Open a game", or after --board.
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
m749 =
    { $a0 ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $a0 }
    }
m750 = the { $a1 } at { $a0 }
m751 =
    { $a1 ->
       *[any] the { $a0 }
        [left] the left { $a0 }
        [right] the right { $a0 }
        [upper] the upper { $a0 }
        [lower] the lower { $a0 }
    }
m752 = the numbers at { $a0 }
m753 =
    { $a1 ->
        [one] the one number near { $a0 }
       *[other]
            the { $a1 ->
                [0] no
                [1] one
                [2] two
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
               *[other] { $a1 }
            } numbers near { $a0 }
    }
m754 =
    { $a1 ->
        [1] row { $a0 }, column { $a2 }
       *[other] row { $a0 }, columns { $a2 }
    }
m755 =
    { $a1 ->
        [1] row { $a2 }, column { $a0 }
       *[other] rows { $a2 }, column { $a0 }
    }
m756 = { $a0 } to { $a1 }
m757 = { $a0 }; { $a1 }
m758 =
    { $a0 ->
        [one] one cell beyond the edge
       *[other]
            { $a0 ->
                [0] no
                [1] one
                [2] two
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
               *[other] { $a0 }
            } cells beyond the edge
    }
m759 =
    { $a0 ->
        [one] one cell
       *[other]
            { $a0 ->
                [0] no
                [1] one
                [2] two
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
               *[other] { $a0 }
            } cells
    }
m760 =
    { $a1 ->
        [one] { $a0 } is a mine
       *[other] { $a0 } are mines
    }
m761 =
    { $a1 ->
        [one] { $a0 } is safe
       *[other] { $a0 } are safe
    }
m762 = { $a0 }, and { $a1 }
m763 =
    { $a1 ->
       *[yes] { $a0 } were a mine
        [no] { $a0 } were safe
    }
m764 = { $a1 }: { $a0 }.
m765 = { $a0 }.
m766 = The board may go on beyond a cut edge, so a number there also touches cells that are not shown. They count as hidden.
m767 = This holds only if the board has the usual total of { $a0 } mines.
m768 =
    { $a1 ->
        [0] The zero at { $a0 } touches no mine, so its
        [1] { CAPITAL($a4) } already touches its mine, so its other
        [2] { CAPITAL($a4) } already touches both its mines, so its other
       *[other] { CAPITAL($a4) } already touches all { $a2 } of its mines, so its other
    } { $a3 ->
        [one] hidden neighbour is safe
       *[other] neighbours are safe
    }
m769 =
    { $a0 ->
        [1] { CAPITAL($a1) } touches only one hidden cell, so that cell is a mine
        [2] { CAPITAL($a1) } touches only two hidden cells, so both are mines
       *[other]
            { CAPITAL($a1) } touches only { $a0 ->
                [0] no
                [1] one
                [2] two
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
               *[other] { $a0 }
            } hidden cells, so they are all mines
    }
m770 =
    { $a0 ->
        [1] { CAPITAL($a1) } needs one more mine and has only one hidden cell left, so that cell is a mine
        [2] { CAPITAL($a1) } needs two more mines and has only two hidden cells left, so both are mines
       *[other]
            { CAPITAL($a1) } needs { $a0 ->
                [0] no
                [1] one
                [2] two
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
               *[other] { $a0 }
            } more mines and has only { $a0 ->
                [0] no
                [1] one
                [2] two
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
               *[other] { $a0 }
            } hidden cells left, so they are all mines
    }
m771 =
    { $a0 ->
        [1] Safe cells aside, { $a1 } has only one hidden cell left, so that cell is a mine
        [2] Safe cells aside, { $a1 } has only two hidden cells left, so both are mines
       *[other]
            Safe cells aside, { $a1 } has only { $a0 ->
                [0] no
                [1] one
                [2] two
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
               *[other] { $a0 }
            } hidden cells left, so they are all mines
    }
m772 =
    { $a0 ->
       *[other] { CAPITAL($a1) } numbers need every hidden cell that they touch, so
    } { $a2 ->
        [one] that cell is a mine
       *[other]
            those { $a2 ->
                [0] no
                [1] one
                [2] two
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
               *[other] { $a2 }
            } cells are mines
    }
m773 =
    { $a1 ->
        [1] { $a2 } needs one
       *[other]
            { $a2 } needs { $a1 ->
                [0] no
                [1] one
                [2] two
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
               *[other] { $a1 }
            }
    }{ $a0 ->
       *[no] { "" }
        [yes] { " " }more
    }
m774 = Counting the mines already known, { $a0 } and { $a1 }.
m775 =
    { $a2 ->
       *[other]
            { $a0 ->
               *[no]
                    { $a1 ->
                        [one] { CAPITAL($a4) } needs { $a3 }, so its one unshared cell is a mine
                       *[other]
                            { CAPITAL($a4) } needs { $a3 }, so its { $a1 ->
                                [0] no
                                [1] one
                                [2] two
                                [3] three
                                [4] four
                                [5] five
                                [6] six
                                [7] seven
                                [8] eight
                                [9] nine
                               *[other] { $a1 }
                            } unshared cells are mines
                    }
                [yes]
                    { $a1 ->
                        [one] { CAPITAL($a4) } needs { $a3 } more, so its one unshared cell is a mine
                       *[other]
                            { CAPITAL($a4) } needs { $a3 } more, so its { $a1 ->
                                [0] no
                                [1] one
                                [2] two
                                [3] three
                                [4] four
                                [5] five
                                [6] six
                                [7] seven
                                [8] eight
                                [9] nine
                               *[other] { $a1 }
                            } unshared cells are mines
                    }
            }
    }
m776 =
    { $a2 ->
        [one]
            { $a1 ->
               *[plain] Wherever { $a4 } has its mine, { $a0 } touches it too.
                [named] The { $a3 } pattern: wherever { $a4 } has its mine, { $a0 } touches it too.
                [reduced] That makes the { $a3 } pattern: wherever { $a4 } has its mine, { $a0 } touches it too.
            }
       *[other]
            { $a1 ->
               *[plain]
                    Wherever { $a4 } has its { $a2 ->
                        [0] no
                        [1] one
                        [2] two
                        [3] three
                        [4] four
                        [5] five
                        [6] six
                        [7] seven
                        [8] eight
                        [9] nine
                       *[other] { $a2 }
                    } mines, { $a0 } touches them too.
                [named]
                    The { $a3 } pattern: wherever { $a4 } has its { $a2 ->
                        [0] no
                        [1] one
                        [2] two
                        [3] three
                        [4] four
                        [5] five
                        [6] six
                        [7] seven
                        [8] eight
                        [9] nine
                       *[other] { $a2 }
                    } mines, { $a0 } touches them too.
                [reduced]
                    That makes the { $a3 } pattern: wherever { $a4 } has its { $a2 ->
                        [0] no
                        [1] one
                        [2] two
                        [3] three
                        [4] four
                        [5] five
                        [6] six
                        [7] seven
                        [8] eight
                        [9] nine
                       *[other] { $a2 }
                    } mines, { $a0 } touches them too.
            }
    }
m777 =
    { $a2 ->
        [one]
            { $a1 ->
               *[plain] Wherever { $a4 } has its last mine, { $a0 } touches it too.
                [reduced] That makes the { $a3 } pattern: wherever { $a4 } has its last mine, { $a0 } touches it too.
            }
       *[other]
            { $a1 ->
               *[plain]
                    Wherever { $a4 } has its last { $a2 ->
                        [0] no
                        [1] one
                        [2] two
                        [3] three
                        [4] four
                        [5] five
                        [6] six
                        [7] seven
                        [8] eight
                        [9] nine
                       *[other] { $a2 }
                    } mines, { $a0 } touches them too.
                [reduced]
                    That makes the { $a3 } pattern: wherever { $a4 } has its last { $a2 ->
                        [0] no
                        [1] one
                        [2] two
                        [3] three
                        [4] four
                        [5] five
                        [6] six
                        [7] seven
                        [8] eight
                        [9] nine
                       *[other] { $a2 }
                    } mines, { $a0 } touches them too.
            }
    }
m778 =
    { $a1 ->
       *[plain] { CAPITAL($a0) } allows only { $a2 } in the cells that it shares with { $a4 }.
        [named] The { $a3 } pattern: { $a0 } allows only { $a2 } in the cells that it shares with { $a4 }.
        [reduced] That makes the { $a3 } pattern: { $a0 } allows only { $a2 } in the cells that it shares with { $a4 }.
    }
m779 =
    { $a0 ->
        [one] The last mine of { $a1 } is in a shared cell.
       *[other] The other mines of { $a1 } are in shared cells.
    }
m780 =
    { $a1 ->
        [one] That gives { $a0 } all it needs, so its unshared cell is safe
       *[other] That gives { $a0 } all it needs, so its unshared cells are safe
    }
m781 =
    { $a0 ->
       *[no]
            { $a1 ->
                [one] one mine
               *[other]
                    { $a1 ->
                        [0] no
                        [1] one
                        [2] two
                        [3] three
                        [4] four
                        [5] five
                        [6] six
                        [7] seven
                        [8] eight
                        [9] nine
                       *[other] { $a1 }
                    } mines
            }
        [yes]
            { $a1 ->
                [one] one more mine
               *[other]
                    { $a1 ->
                        [0] no
                        [1] one
                        [2] two
                        [3] three
                        [4] four
                        [5] five
                        [6] six
                        [7] seven
                        [8] eight
                        [9] nine
                       *[other] { $a1 }
                    } more mines
            }
    }
m782 = { CAPITAL($a1) } needs { $a0 }.
m783 =
    { $a0 ->
       *[yes] { CAPITAL($a3) } allows only { $a1 } in the cells that it shares with { $a2 }.
        [no] { CAPITAL($a3) } must have at least { $a1 } in the cells that it shares with { $a2 }.
    }
m784 =
    { $a0 ->
        [one] That leaves { $a1 } one mine short, so its unshared cell is a mine
       *[other]
            That leaves { $a1 } { $a0 ->
                [0] no
                [1] one
                [2] two
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
               *[other] { $a0 }
            } mines short, so its unshared cells are mines
    }
m785 =
    { $a0 ->
        [one] Together they give { $a1 } all it needs, so its unshared cell is safe
       *[other] Together they give { $a1 } all it needs, so its unshared cells are safe
    }
m786 = the numbers in that line
m787 =
    { $a1 ->
       *[no]
            { $a0 ->
               *[3] { CAPITAL($a2) } make the 1-2-1 pattern: its mines are always right beside the 1s,
                [4] { CAPITAL($a2) } make the 1-2-2-1 pattern: its mines are always right beside the 2s,
            }
        [yes]
            { $a0 ->
               *[3] Less known mines, { $a2 } make the 1-2-1 pattern: its mines are always right beside the outer two,
                [4] Less known mines, { $a2 } make the 1-2-2-1 pattern: its mines are always right beside the inner two,
            }
    } and the rest are safe.
m788 = Try each way to place mines around { $a1 }. In all that fit, { $a0 }.
m789 = Suppose { $a0 }.
m790 =
    { $a3 ->
       *[other]
            { $a0 ->
                [1] Then { $a1 } would have its mine, making { $a2 } safe.
                [2] Then { $a1 } would have both its mines, making { $a2 } safe.
               *[other]
                    Then { $a1 } would have all { $a0 ->
                        [0] no
                        [1] one
                        [2] two
                        [3] three
                        [4] four
                        [5] five
                        [6] six
                        [7] seven
                        [8] eight
                        [9] nine
                       *[other] { $a0 }
                    } of its mines, making { $a2 } safe.
            }
    }
m791 =
    { $a0 ->
        [one] Then { $a2 } would need all it has left, making { $a1 } a mine.
       *[other] Then { $a2 } would need all it has left, making { $a1 } mines.
    }
m792 =
    { $a3 ->
       *[other]
            { $a1 ->
                [none] Then { $a0 } would act as a pair, making { $a2 } safe.
               *[named] Then { $a0 } would be a { $a1 }, making { $a2 } safe.
            }
    }
m793 =
    { $a0 ->
        [one]
            { $a3 ->
                [none] Then { $a2 } would act as a pair, making { $a1 } a mine.
               *[named] Then { $a2 } would be a { $a3 }, making { $a1 } a mine.
            }
       *[other]
            { $a3 ->
                [none] Then { $a2 } would act as a pair, making { $a1 } mines.
               *[named] Then { $a2 } would be a { $a3 }, making { $a1 } mines.
            }
    }
m794 =
    { $a5 ->
       *[other]
            { $a0 ->
                [one]
                    { $a3 ->
                        [none] Then { $a2 } would act as a pair, making { $a1 } a mine and { $a4 } safe.
                       *[named] Then { $a2 } would be a { $a3 }, making { $a1 } a mine and { $a4 } safe.
                    }
               *[other]
                    { $a3 ->
                        [none] Then { $a2 } would act as a pair, making { $a1 } mines and { $a4 } safe.
                       *[named] Then { $a2 } would be a { $a3 }, making { $a1 } mines and { $a4 } safe.
                    }
            }
    }
m795 =
    { $a0 ->
        [one] But then { $a1 } would touch one mine.
       *[other]
            But then { $a1 } would touch { $a0 ->
                [0] no
                [1] one
                [2] two
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
               *[other] { $a0 }
            } mines.
    }
m796 =
    { $a0 ->
        [0] But then { $a1 } would have no room for a mine.
        [one] But then { $a1 } would have room for only one mine.
       *[other]
            But then { $a1 } would have room for only { $a0 ->
                [0] no
                [1] one
                [2] two
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
               *[other] { $a0 }
            } mines.
    }
m797 = But then { $a1 } could only be satisfied by giving { $a0 } too many.
m798 = That cannot be, so { $a0 }.
m799 =
    { $a2 ->
        [0] The total of mines is 0.
       *[other]
            { $a0 ->
                [0] Count the mines: the total is { $a2 }.
               *[other]
                    { $a1 ->
                        [0] Count the mines: the total is { $a2 }, and none is left to find.
                       *[other]
                            Count the mines: the total is { $a2 } and { $a0 } { $a0 ->
                                [one] is
                               *[other] are
                            } known, so { $a1 ->
                                [0] no
                                [1] one
                                [2] two
                                [3] three
                                [4] four
                                [5] five
                                [6] six
                                [7] seven
                                [8] eight
                                [9] nine
                               *[other] { $a1 }
                            } { $a1 ->
                                [one] is
                               *[other] are
                            } left.
                    }
            }
    }
m800 =
    { $a0 ->
        [one]
            { $a1 ->
                [1] { CAPITAL($a2) } needs that one.
                [2] { CAPITAL($a2) } needs both.
               *[other]
                    { CAPITAL($a2) } needs all { $a1 ->
                        [0] no
                        [1] one
                        [2] two
                        [3] three
                        [4] four
                        [5] five
                        [6] six
                        [7] seven
                        [8] eight
                        [9] nine
                       *[other] { $a1 }
                    }.
            }
       *[other]
            { $a1 ->
                [1] { CAPITAL($a2) } need that one between them.
                [2] { CAPITAL($a2) } need both between them.
               *[other]
                    { CAPITAL($a2) } need all { $a1 ->
                        [0] no
                        [1] one
                        [2] two
                        [3] three
                        [4] four
                        [5] five
                        [6] six
                        [7] seven
                        [8] eight
                        [9] nine
                       *[other] { $a1 }
                    } between them.
            }
    }
m801 =
    { $a0 ->
        [0] { CAPITAL($a1) } can take none.
       *[other]
            { CAPITAL($a1) } can take only { $a0 ->
                [0] no
                [1] one
                [2] two
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
               *[other] { $a0 }
            }.
    }
m802 =
    { $a1 ->
        [0]
            { $a0 ->
               *[yes] So every other hidden cell is safe
                [no] So every hidden cell is safe
            }
        [one] So every hidden cell that it does not touch is safe
       *[other] So every hidden cell that they do not touch is safe
    }
m803 =
    { $a0 ->
        [0]
            { $a1 ->
                [one] Only one hidden cell remains, so it is a mine
               *[other]
                    Only { $a1 ->
                        [0] no
                        [1] one
                        [2] two
                        [3] three
                        [4] four
                        [5] five
                        [6] six
                        [7] seven
                        [8] eight
                        [9] nine
                       *[other] { $a1 }
                    } hidden cells remain, so they are all mines
            }
       *[other]
            { $a1 ->
                [one] That leaves one mine for the one hidden cell
               *[other]
                    That leaves { $a1 ->
                        [0] no
                        [1] one
                        [2] two
                        [3] three
                        [4] four
                        [5] five
                        [6] six
                        [7] seven
                        [8] eight
                        [9] nine
                       *[other] { $a1 }
                    } mines for the { $a1 ->
                        [0] no
                        [1] one
                        [2] two
                        [3] three
                        [4] four
                        [5] five
                        [6] six
                        [7] seven
                        [8] eight
                        [9] nine
                       *[other] { $a1 }
                    } hidden cells
            } { $a0 ->
                [one] that it does not touch
               *[other] that they do not touch
            }
    }
m804 =
    { $a0 ->
        [one] If { $a2 }, it would take at least one mine to satisfy { $a1 }, which is too many.
       *[other]
            If { $a2 }, it would take at least { $a0 ->
                [0] no
                [1] one
                [2] two
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
               *[other] { $a0 }
            } mines to satisfy { $a1 }, which is too many.
    }
m805 =
    { $a0 ->
        [0] If { $a2 }, { $a1 } would leave no room on the board for a mine.
        [one] If { $a2 }, { $a1 } would leave room on the board for only one mine.
       *[other]
            If { $a2 }, { $a1 } would leave room on the board for only { $a0 ->
                [0] no
                [1] one
                [2] two
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
               *[other] { $a0 }
            } mines.
    }
m806 = If { $a1 }, no way to satisfy { $a0 } would come to exactly that many.
m807 = So { $a0 }.
m808 =
    { $a4 ->
        [yes]
            { $a0 ->
                [0] The total of mines shows that { $a1 }.
               *[other] The total of mines and { $a2 } show that { $a1 }.
            }
       *[no]
            { $a3 ->
                [none] Taken together, { $a2 } show that { $a1 }.
               *[named] The { $a3 } pattern: { $a2 } show that { $a1 }.
            }
    }
m809 = { CAPITAL($a0) } in every layout that fits, but the proof is too long to show.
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
m830 = Easy to miss, but { $a0 } was provably a mine.
m831 = That was a guess, but { $a0 } was provably safe.
m832 =
    { $a2 ->
       *[you] You had to guess,
        [bot] The bot had to guess,
        [other] The player had to guess,
    } but { $a0 } was a better bet: a risk of { $a1 } against { $a3 }.
m833 = Just bad luck: nobody can see a first click coming.
m834 = Just bad luck: that was a 50/50 that nothing could ever have settled.
m835 =
    Just bad luck: { $a0 ->
       *[you] you had to guess,
        [bot] the bot had to guess,
        [other] the player had to guess,
    } { $a2 ->
       *[lowest] and a risk of { $a3 } was as good as any.
        [close] and a risk of { $a3 } was close to the lowest, { $a1 }.
        [worth_it] and what the cell could show was worth a risk of { $a3 }, though the lowest was { $a1 }.
    }
m836 = That position was too large to judge, but { $a0 } was provably safe.
m837 = That position was too large to judge.
m838 = This game came without its losing move, so there is nothing to judge.
m839 = The flag at { $a0 } was wrong, so the chord opened a mine.
m840 = { CAPITAL($a0) } was provably a mine.
m841 = { CAPITAL($a0) } was provably safe.
m842 = That flag was a guess, and its chance of being right was { $a0 }.
m843 = It was a fair guess, though.
m844 =
    { $a0 ->
       *[you] You saw it through,
        [bot] The bot saw it through,
        [other] The player saw it through,
    } { $a1 ->
        [one] after taking back { $a1 } loss.
       *[other] after taking back { $a1 } losses.
    }
m845 = This game came without its moves, so there is nothing to judge.
m846 = Some positions were too large to judge.
m847 =
    { $a0 ->
        [0] Well played: every move was provably safe.
        [one] Well played, with { $a0 } guess along the way.
       *[other] Well played, with { $a0 } guesses along the way.
    }
m848 =
    { $a0 ->
        [0] The bot needed no guess.
        [one] The bot got through with { $a0 } guess.
       *[other] The bot got through with { $a0 } guesses.
    }
m849 =
    { $a2 ->
       *[needless] That took luck: one move ran a risk of { $a3 } while a cell was provably safe.
        [poor] That took luck: one move ran a risk of { $a3 } where { $a0 } would have done.
        [chord] That took luck: one chord trusted a flag whose chance of being right was { $a1 }.
    }
m850 =
    { $a0 ->
       *[other] Of { $a1 } guesses, { $a0 } were needless or poor.
    }
m851 =
    { $a0 ->
        [one] Earlier, { $a0 } needless or poor guess came off.
       *[other] Earlier, { $a0 } needless or poor guesses came off.
    }
m852 =
    { $a0 ->
        [0] This game is not over yet.
        [one] This game is not over yet, after taking back { $a0 } loss.
       *[other] This game is not over yet, after taking back { $a0 } losses.
    }
m853 = Next, a guess: { $a0 }, whose chance of a mine is { $a1 }.
m854 = It is a fair guess.
m855 = It is needless: { $a0 } is provably safe.
m856 = It is a poor one: the risk at { $a0 } is { $a1 }.
m857 = It is a poor one: the chord trusts a flag whose chance of being right is { $a0 }.
m858 = It was not judged.
m859 =
    { $a0 ->
       *[time] Time
        [bbbv] 3BV
        [speed] 3BV/s
        [clicks] Clicks
        [efficiency] Efficiency
        [zini] ZiNi
        [openings] Openings
        [islands] Islands
        [estimate] Est. time
        [click_rate] Clicks/s
        [ioe] IOE
        [correctness] Correctness
        [throughput] Throughput
        [rqp] RQP
        [stnb] STNB
        [flags] Flags
        [path] Path
        [path_rate] Path/3BV
    }
m860 = { $a0 } px
m861 = 0 (NF)
m862 =
    { $a0 ->
        [blunder] blunder
        [needless-guess] needless guess
        [poor-guess] poor guess
        [unlucky] unlucky
       *[other] -
    }
m863 = { $a1 } of { $a0 }
m864 = { $a1 } left, { $a2 } right, { $a0 } double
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
