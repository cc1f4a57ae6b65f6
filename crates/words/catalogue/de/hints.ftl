hint_goal = { $goal ->
    [start] Noch ist nichts offen, also ist jedes Feld recht.
   *[safe] Es gibt ein sicheres Feld.
    [wrong_flag] Eine deiner Flaggen ist falsch.
    [mine] { $exact ->
       *[yes] Kein Feld ist garantiert sicher, aber eine Mine lässt sich finden.
        [no] Kein sicheres Feld gefunden, aber eine Mine lässt sich finden.
    }
    [guess] { $exact ->
       *[yes] Kein Feld ist garantiert sicher, also musst du raten.
        [no] Die Stellung ist zu groß, um sie ganz zu lösen. Kein sicheres Feld gefunden, also musst du raten.
    }
}
look_at = { $cited ->
    [1] Betrachte { $numbers }.
   *[other] Betrachte { $numbers } zusammen.
}
look_in_turn = Betrachte erst { $first }, dann { $second }.
look_at_total = { $cited ->
    [0] Zähle die restlichen Minen.
   *[other] Zähle die restlichen Minen und betrachte { $numbers }.
}
look_around = Suche rund um { $number }.
look_at_part = Suche { $part ->
    [1] oben links
    [2] oben
    [3] oben rechts
    [4] links
   *[5] mitten
    [6] rechts
    [7] unten links
    [8] unten
    [9] unten rechts
} auf dem Brett.
only_flags_missing = Alle sicheren Felder sind offen. Es fehlen nur noch Flaggen.

hidden_are_mines = Es gibt genauso viele verdeckte Felder wie Minen, also ist jedes davon eine Mine.
doubted_flags = { $n ->
    [one] Deine Flagge in { $cells } könnte falsch sein. Behandle das Feld vorerst als verdeckt.
   *[other] Deine Flaggen in { $cells } könnten falsch sein. Behandle die Felder vorerst als verdeckt.
}
doubted_flags_unnamed = Einige Flaggen könnten falsch sein. Behandle ihre Felder vorerst als verdeckt.
too_many_flags = Rund um { $number } { $n ->
    [one] steht eine Flagge
   *[other] stehen { spelt } Flaggen
}, das ist zu viel. Welche falsch ist, verraten die Zahlen noch nicht.

remove_flags = { $n ->
    [one] Entferne die Flagge in { $cells }.
   *[other] Entferne die Flaggen in { $cells }.
}
remove_flags_unnamed = Entferne rund um { $number } die Flaggen, die nicht bewiesen sind.
play_open = { $unflag ->
   *[no] Öffne { $cells }.
    [yes] Entferne die Flagge in { $cells } und öffne das Feld.
}
play_open_unnamed = { $n ->
    [one] Öffne das eine sichere Feld.
   *[other] Öffne die { spelt } sicheren Felder.
}
play_flag = Flagge { $cells }.
play_flag_unnamed = { $n ->
    [one] Flagge die eine Mine.
   *[other] Flagge die { spelt } Minen.
}
play_guess = Das ist der beste Ratezug, und das Minenrisiko beträgt { $risk }.

risk_estimated = { $risk } (geschätzt)
first_is_safe = Das erste Feld, das du öffnest, ist nie eine Mine.
certainly_safe = Es ist garantiert sicher.
cell_odds = { $others ->
    [no_safer] Das Minenrisiko in { $cell } beträgt { $risk }, und kein Feld ist sicherer.
    [safe] Das Minenrisiko in { $cell } beträgt { $risk }, doch ein anderes Feld ist garantiert sicher.
    [alike] Das Minenrisiko in { $cell } beträgt { $risk }, und viel kleiner ist es nirgends.
   *[safer] Das Minenrisiko in { $cell } beträgt { $risk }; das kleinste auf dem Brett ist { $lowest }.
}
choice_merit = { $merit ->
    [corner] Eine Ecke hat die wenigsten Nachbarn und bringt daher am ehesten eine Öffnung.
    [near_corner] Ein Start nahe einer Ecke bringt eine Öffnung, von der aus es schnell weitergeht.
    [fifty_fifty] Das ist ein 50/50, das kein anderer Zug je klären kann. Rate also am besten gleich.
    [unavoidable] Kein anderer Zug kann das je klären. Geh das Risiko also am besten gleich ein.
    [endgame] Über alle möglichen Spielverläufe gewinnt dieser Zug am häufigsten: { $win } bei perfektem Spiel.
    [look_ahead] Hier ist die Chance am größten, diesen und den nächsten Zug zu überleben.
   *[safest] Kein Feld ist sicherer.
}

even_odds = Die Zahlen passen mit einer Mine in { $cell } genauso gut wie ohne: Das ist ein 50/50.
no_way_round = { $safe ->
    [0] Kein anderer Zug umgeht dieses Risiko, also schadet es nicht, es gleich einzugehen.
    [one] Ein anderes Feld ist sicher, doch egal, welche Zahl es zeigt: Dieses Risiko bleibt. Es schadet nicht, es zuerst einzugehen.
   *[other] Andere Felder sind sicher, doch egal, welche Zahlen sie zeigen: Dieses Risiko bleibt. Es schadet nicht, es zuerst einzugehen.
}
worth_the_risk = Das sicherste Feld ist nicht immer das beste: Zählt man mit, was danach kommt, hat kein Ratezug bessere Chancen als dieser.
chord_trusts = Ein Chord öffnet eine Mine, wenn eine Flagge daneben falsch ist, und die Flagge in { $cell } stimmt zu { $risk }.

bot_starts = Das erste Feld ist nie eine Mine, und { $cell } ist ein guter Start.
bot_guesses = Ein Ratezug in { $cell }, Minenrisiko { $risk }: { $merit ->
    [corner] Das ist der beste Start.
    [near_corner] Das ist der beste Start.
    [fifty_fifty] Kein anderer Zug kann das je klären.
    [unavoidable] Kein anderer Zug kann das je klären.
    [endgame] Kein Zug gewinnt öfter ({ $win }).
    [look_ahead] Er hat über zwei Züge die besten Chancen.
   *[safest] Kein Feld ist sicherer.
}

findings_certain = { $safe ->
    [0] Es gibt kein sicheres Feld mehr zu öffnen.
   *[other] { $safe } { $safe ->
        [one] Feld ist
       *[other] Felder sind
    } sicher{ $mines ->
        [0] .
        [one] , und { $mines } ist eine Mine.
       *[other] , und { $mines } sind Minen.
    }
}
findings_guess = Kein Feld ist garantiert sicher. Bester Ratezug: { $cell }, Risiko { $risk }.
basis_too_large = Zu groß, um alles zu lösen: Die Risiken sind geschätzt.
basis_no_total = Die Minenzahl ist unbekannt: Die Risiken sind geschätzt.
basis_suggested = { $cells ->
    [0] Die Risiken gelten für die üblichen { $total } Minen.
    [one] { $cells } Feld steht nur bei den üblichen { $total } Minen fest.
   *[other] { $cells } Felder stehen nur bei den üblichen { $total } Minen fest.
}
basis_misfit = Die üblichen { $total } Minen passen nicht: Die Risiken sind geschätzt.
numbers_conflict = { $cited ->
    [1] Diese Stellung ist unmöglich: { CAPITAL($numbers) } hat zu wenige verdeckte Nachbarn.
   *[other] Diese Stellung ist unmöglich: { CAPITAL($numbers) } können nicht zugleich stimmen.
}
total_conflicts = { $fault ->
    [low] Diese Stellung ist unmöglich: Die Minenzahl ist { $total }, aber die Zahlen brauchen mindestens { $fewest }.
    [high] Diese Stellung ist unmöglich: Die Minenzahl ist { $total }, aber es ist nur Platz für höchstens { $most }.
   *[missed] Diese Stellung ist unmöglich: Keine Verteilung, die zu den Zahlen passt, hat genau die Minenzahl { $total }.
}
cell_is_doubtful = { CAPITAL($cell) } war nicht eindeutig zu erkennen. Bestätige zuerst, was das Feld zeigt.
example_layout = { $mine ->
   *[yes] Diese Minen passen zu den Zahlen, mit einer in { $cell }.
    [no] Auch diese Minen passen, ohne eine in { $cell }.
}
