lost_by_blunder = Leicht zu übersehen, aber { $cell } war nachweislich eine Mine.
lost_by_needless_guess = Das war geraten, dabei war { $better } nachweislich sicher.
lost_by_poor_guess = { $by ->
   *[you] Du musstest raten,
    [bot] Der Bot musste raten,
    [other] Der Spieler musste raten,
} aber { $better } war die bessere Wahl: Risiko { $better_risk } statt { $risk }.
lost_at_first_click = Einfach Pech: Beim ersten Klick kann das niemand ahnen.
lost_by_fifty_fifty = Einfach Pech: Das war ein 50/50, das sich nie hätte klären lassen.
lost_by_forced_guess = Einfach Pech: { $by ->
   *[you] Du musstest raten,
    [bot] Der Bot musste raten,
    [other] Der Spieler musste raten,
} { $rank ->
   *[lowest] und besser als mit { $risk } Risiko ging es nicht.
    [close] und { $risk } Risiko lag nah am kleinsten, { $lowest }.
    [worth_it] und was das Feld zeigen konnte, war { $risk } Risiko wert, auch wenn das kleinste { $lowest } betrug.
}
lost_unjudged_beside_safe = Diese Stellung war zu groß für eine Bewertung, aber { $better } war nachweislich sicher.
lost_unjudged = Diese Stellung war zu groß für eine Bewertung.
lost_without_move = Bei diesem Spiel fehlt der Zug, der es verloren hat, also gibt es nichts zu bewerten.

lost_by_chord = Die Flagge in { $flag } war falsch, daher hat der Chord eine Mine geöffnet.
chord_opened_certain_mine = { CAPITAL($cell) } war nachweislich eine Mine.
chord_passed_safe_cell = { CAPITAL($better) } war nachweislich sicher.
chord_flag_was_unproved = Diese Flagge war geraten, und ihre Chance zu stimmen betrug { $chance }.
chord_was_fair = Der Ratezug war aber vertretbar.

won_after_undo = { $by ->
   *[you] Du hast es zu Ende gebracht,
    [bot] Der Bot hat es zu Ende gebracht,
    [other] Der Spieler hat es zu Ende gebracht,
} { $losses ->
    [one] nach { $losses } zurückgenommener Niederlage.
   *[other] nach { $losses } zurückgenommenen Niederlagen.
}
won_without_moves = Bei diesem Spiel fehlen die Züge, also gibt es nichts zu bewerten.
won_unjudged = Einige Stellungen waren zu groß für eine Bewertung.
won_with_guesses = { $guesses ->
    [0] Gut gespielt: Jeder Zug war nachweislich sicher.
    [one] Gut gespielt, mit { $guesses } Ratezug unterwegs.
   *[other] Gut gespielt, mit { $guesses } Ratezügen unterwegs.
}
won_by_bot = { $guesses ->
    [0] Der Bot musste nie raten.
    [one] Der Bot kam mit { $guesses } Ratezug durch.
   *[other] Der Bot kam mit { $guesses } Ratezügen durch.
}
won_by_luck = { $flaw ->
   *[needless] Glück gehabt: Ein Zug hatte { $risk } Risiko, obwohl ein Feld nachweislich sicher war.
    [poor] Glück gehabt: Ein Zug hatte { $risk } Risiko, wo { $better_risk } gereicht hätten.
    [chord] Glück gehabt: Ein Chord verließ sich auf eine Flagge, deren Chance zu stimmen { $chance } betrug.
}
bad_guesses_in_all = { $bad ->
   *[other] Von { $guesses } Ratezügen waren { $bad } unnötig oder schlecht.
}
bad_guesses_survived = { $bad ->
    [one] Zuvor ging { $bad } unnötiger oder schlechter Ratezug gut.
   *[other] Zuvor gingen { $bad } unnötige oder schlechte Ratezüge gut.
}
game_not_over = { $losses ->
    [0] Dieses Spiel ist noch nicht vorbei.
    [one] Dieses Spiel ist nach { $losses } zurückgenommener Niederlage noch nicht vorbei.
   *[other] Dieses Spiel ist nach { $losses } zurückgenommenen Niederlagen noch nicht vorbei.
}

next_guess_risk = Als Nächstes ein Ratezug: { $cell }, Minenrisiko { $risk }.
guess_was_fair = Er ist vertretbar.
guess_was_needless = Er ist unnötig: { CAPITAL($better) } ist nachweislich sicher.
guess_was_poor = Er ist schlecht: Das Risiko in { $better } beträgt { $better_risk }.
guess_was_poor_chord = Er ist schlecht: Der Chord verlässt sich auf eine Flagge, die zu { $chance } stimmt.
guess_was_not_judged = Er wurde nicht bewertet.

figure_name = { $figure ->
   *[time] Zeit
    [bbbv] 3BV
    [speed] 3BV/s
    [clicks] Klicks
    [efficiency] Effizienz
    [zini] ZiNi
    [openings] Öffnungen
    [islands] Inseln
    [estimate] Prognose
    [click_rate] Klicks/s
    [ioe] IOE
    [correctness] Korrektheit
    [throughput] Durchsatz
    [rqp] RQP
    [stnb] STNB
    [flags] Flaggen
    [path] Weg
    [path_rate] Weg/3BV
}
figure_pixels = { $px } px
figure_flagless = 0 (NF)
brief_verdict = { $verdict ->
    [blunder] Patzer
    [needless-guess] unnötig geraten
    [poor-guess] schlecht geraten
    [unlucky] Pech
   *[other] -
}
figure_part_solved = { $solved } von { $all }
figure_clicks = { $left } links, { $right } rechts, { $double } doppelt
