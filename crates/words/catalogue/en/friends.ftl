### The daily board, and challenges.

## The daily board. $day is a date, and $grade is [easy], [medium] or [hard].

daily = Daily
daily_entry = Daily board
daily_of = Daily { $day }
daily_grade = { $grade ->
    [easy] easy
    [medium] medium
   *[hard] hard
  }
daily_title = Daily { $day } ({ $grade })
daily_result = { $result ->
    [won] won in { $time }
    [late] won late, in { $time }
    [helped] won with help, in { $time }
    [lost] lost
    [unfinished] not finished
   *[none] not played yet
  }
daily_today = Today's board is { $grade }: { $result }.
daily_about = Everyone gets the same board, and it needs no guess. Your first try counts.
daily_streak = { $days ->
    [one] Streak: { $days } day, and { $best } at best.
   *[other] Streak: { $days } days, and { $best } at best.
  }
daily_play = { $result ->
    [none] Play today's
    [unfinished] Go on with today's
   *[other] See today's
  }
daily_copy = Copy the result
daily_copied = The result was sent to the clipboard.
daily_share_title = Surefoot: { $title }
daily_share_streak = { $days } days in a row
daily_intro = { $timing ->
    [late] This day has passed, so a win is marked as late.
    [early] This day is still to come, so this is only practice.
   *[today] No guess is needed, and your first try counts.
  }
daily_late = late
daily_refused = A day is written as 2026-12-31, from 1970 on, not as { $given }.
daily_fixed = The daily board is the same for everyone, so it cannot be played under a rule that moves mines.

calendar = Calendar
calendar_month = { $month ->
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
  } { $year }
calendar_weekday = { $weekday ->
    [0] Mon
    [1] Tue
    [2] Wed
    [3] Thu
    [4] Fri
    [5] Sat
   *[6] Sun
  }
# Under the number of a day, with room for five letters.
calendar_mark = { $result ->
    [won] { $time }
    [late] { $time }*
    [helped] help
    [lost] lost
   *[unfinished] ...
  }
calendar_time = { $minutes }:{ $seconds }
calendar_spoken = { $day }: { $result }
calendar_key = Pick any day to play it or to look back. * marks a late win.
calendar_earlier = Earlier
calendar_later = Later

## A board whose first cell is given. $device is [keys], [mouse], [touch] or [typed].

start_at_given = { $device ->
    [touch] Tap the marked cell to start the clock.
    [mouse] Click the marked cell to start the clock.
    [typed] Start the clock by opening { $cell }.
   *[keys] Space opens the marked cell, and starts the clock.
  }

## Challenges. $name is a player's, or challenge_friend; it never begins a sentence.

challenge = Challenge
challenge_title = { $board }, challenge
group_challenge = challenge
challenge_you = You
challenge_friend = { $label ->
    [yes] Friend
   *[no] your friend
  }
challenge_invitation = { $won ->
    [yes] { $helped ->
        [yes] A challenge from { $name }, who had help: beat { $time }.
       *[no] A challenge from { $name }: beat { $time }.
      }
   *[no] A challenge from { $name }, who did not clear this board.
  }
challenge_lead = { $side ->
    [ahead] { $gap } ahead
    [behind] { $gap } behind
    [beyond] further on
   *[level] level
  }
challenge_race = You have solved { $own } and { $name } { $theirs }: { $lead }.
challenge_outcome = { $outcome ->
    [faster] You were { $gap } faster than { $name }.
    [slower] You were { $gap } slower than { $name }.
    [tie] You and { $name } took the very same time.
    [only_you] You cleared it, and { $name } did not.
    [only_they] You did not clear it, and { $name } did.
   *[neither] Neither you nor { $name } cleared it.
  }
challenge_helped = { $who ->
    [you] You had help.
    [they] They had help.
   *[both] Both had help.
  }
challenge_chart = Your lead as the board was cleared. { $gained ->
    [yes] You gained most, { $gap },
   *[no] You lost most, { $gap },
  } { $third ->
    [1] in the first third.
    [2] in the middle.
   *[3] in the last third.
  }
challenge_refused = { $why ->
    [not_over] only a game that is over can be sent to be beaten
    [first_cell] the game was lost on its first cell, so there is nothing to beat
    [too_long] the game has over a million moves, which is too many for a challenge
   *[no_rival] the game was no challenge, so it has no result to send back
  }

compare = Compare
compare_later = The games of a challenge are compared once it is over.
watch_rival = { $own ->
    [yes] Watch your game
   *[no] Watch their game
  }
send_result = Send the result
send_challenge = Challenge a friend
challenge_use = { $result ->
    [yes] Whoever sent the challenge opens this, and sees the same comparison.
   *[no] Your friend gets this board, and races your pace. The link holds the mines, so it rests on trust.
  }
challenge_scan = Scan this to open it in the phone app at { $address }
setting_name = Your name (optional)
