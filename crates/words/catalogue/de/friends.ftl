daily = Tagesbrett
daily_entry = Tagesbrett
daily_of = Tagesbrett { $day }
daily_grade = { $grade ->
    [easy] leicht
    [medium] mittel
   *[hard] schwer
  }
daily_title = Tagesbrett { $day } ({ $grade })
daily_result = { $result ->
    [won] gewonnen in { $time }
    [late] nachträglich gewonnen, in { $time }
    [helped] mit Hilfe gewonnen, in { $time }
    [lost] verloren
    [unfinished] nicht beendet
   *[none] noch nicht gespielt
  }
daily_today = Das heutige Brett (Stufe „{ $grade }“): { $result }.
daily_about = Alle bekommen dasselbe Brett, und es geht ohne Raten. Dein erster Versuch zählt.
daily_streak = { $days ->
    [one] Serie: { $days } Tag, Rekord: { $best }.
   *[other] Serie: { $days } Tage, Rekord: { $best }.
  }
daily_play = { $result ->
    [none] Heutiges spielen
    [unfinished] Heutiges fortsetzen
   *[other] Heutiges ansehen
  }
daily_copy = Ergebnis kopieren
daily_copied = Das Ergebnis wurde an die Zwischenablage gesendet.
daily_share_title = Surefoot: { $title }
daily_share_streak = { $days } Tage in Folge
daily_intro = { $timing ->
    [late] Dieser Tag ist vorbei, ein Sieg gilt also als nachträglich.
    [early] Dieser Tag kommt erst noch, das hier ist also nur Übung.
   *[today] Es geht ohne Raten, und dein erster Versuch zählt.
  }
daily_late = nachträglich
daily_refused = Ein Tag ab 1970 wird wie 2026-12-31 geschrieben, nicht wie { $given }.
daily_fixed = Das Tagesbrett ist für alle gleich und lässt sich daher nicht mit einer Regel spielen, die Minen verschiebt.

calendar = Kalender
calendar_month = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
  } { $year }
calendar_weekday = { $weekday ->
    [0] Mo
    [1] Di
    [2] Mi
    [3] Do
    [4] Fr
    [5] Sa
   *[6] So
  }
calendar_mark = { $result ->
    [won] { $time }
    [late] { $time }*
    [helped] Hilfe
    [lost] verl.
   *[unfinished] ...
  }
calendar_time = { $minutes }:{ $seconds }
calendar_spoken = { $day }: { $result }
calendar_key = Wähle einen Tag zum Spielen oder Ansehen. * heißt: nachträglich gewonnen.
calendar_earlier = Früher
calendar_later = Später

start_at_given = { $device ->
    [touch] Tippe auf das markierte Feld, um die Uhr zu starten.
    [mouse] Klicke auf das markierte Feld, um die Uhr zu starten.
    [typed] Öffne { $cell }, um die Uhr zu starten.
   *[keys] Die Leertaste öffnet das markierte Feld und startet die Uhr.
  }

## $name is always in the nominative.

challenge = Duell
challenge_title = { $board }, Duell
group_challenge = Duell
challenge_you = Du
challenge_friend = { $label ->
    [yes] Gegner
   *[no] dein Gegner
  }
challenge_invitation = { $won ->
    [yes] { $helped ->
        [yes] Ein Duell! Mit Hilfe hat { $name } { $time } gebraucht. Sei schneller.
       *[no] Ein Duell! Hier hat { $name } { $time } gebraucht. Sei schneller.
      }
   *[no] Ein Duell! Dieses Brett hat { $name } nicht gelöst.
  }
challenge_lead = { $side ->
    [ahead] { $gap } voraus
    [behind] { $gap } zurück
    [beyond] schon weiter
   *[level] gleichauf
  }
challenge_race = Du hast { $own } gelöst, { $name } { $theirs }: { $lead }.
challenge_outcome = { $outcome ->
    [faster] Du warst { $gap } schneller als { $name }.
    [slower] Du warst { $gap } langsamer als { $name }.
    [tie] Du warst genauso schnell wie { $name }.
    [only_you] Du hast es gelöst, { $name } nicht.
    [only_they] Du hast es nicht gelöst, { $name } schon.
   *[neither] Du hast es nicht gelöst, { $name } auch nicht.
  }
challenge_helped = { $who ->
    [you] Du hattest Hilfe.
    [they] Dein Gegner hatte Hilfe.
   *[both] Ihr hattet beide Hilfe.
  }
challenge_chart = Dein Vorsprung im Lauf des Spiels. { $gained ->
    [yes] Am meisten gutgemacht ({ $gap }) hast du
   *[no] Am meisten eingebüßt ({ $gap }) hast du
  } { $third ->
    [1] im ersten Drittel.
    [2] in der Mitte.
   *[3] im letzten Drittel.
  }
challenge_refused = { $why ->
    [not_over] nur ein beendetes Spiel lässt sich als Duell senden
    [first_cell] das Spiel ging beim ersten Feld verloren, also gibt es nichts zu schlagen
    [too_long] das Spiel hat über eine Million Züge, zu viele für ein Duell
   *[no_rival] das Spiel war kein Duell, also gibt es kein Ergebnis zum Zurücksenden
  }

compare = Vergleich
compare_later = Die Spiele eines Duells werden verglichen, sobald es vorbei ist.
watch_rival = { $own ->
    [yes] Dein Replay
   *[no] Replay des Gegners
  }
send_result = Ergebnis senden
send_challenge = Zum Duell fordern
challenge_use = { $result ->
    [yes] Wer dir das Duell geschickt hat, öffnet das hier und sieht denselben Vergleich.
   *[no] Dein Gegner bekommt dieses Brett und spielt gegen dein Tempo. Der Link enthält die Minen, das Duell ist also Vertrauenssache.
  }
challenge_scan = Scannen, um es in der Handy-App zu öffnen: { $address }
setting_name = Dein Name (optional)
