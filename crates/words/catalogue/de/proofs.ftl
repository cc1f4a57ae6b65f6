### Numbers ("die 1 in ...") and cells ("zwei Felder") do not decline, so every sentence takes them in
### the nominative or the accusative. $found and $supposed are main clauses. `spelt` counts mines.

spelt = { $n ->
    [0] keine
    [1] eine
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
   *[other] { $n }
}
number_at = die { $count } in { $cell }
number_of_two = { $side ->
   *[any] die { $count }
    [left] die linke { $count }
    [right] die rechte { $count }
    [upper] die obere { $count }
    [lower] die untere { $count }
}
numbers_at = die Zahlen in { $cells }
numbers_near = { $n ->
    [one] die eine Zahl nahe { $cell }
   *[other] die { spelt } Zahlen nahe { $cell }
}
cells_of_row = { $n ->
    [1] Zeile { $line }, Spalte { $places }
   *[other] Zeile { $line }, Spalten { $places }
}
cells_of_column = { $n ->
    [1] Zeile { $places }, Spalte { $line }
   *[other] Zeilen { $places }, Spalte { $line }
}
cells_from_to = { $from } bis { $to }
cells_then = { $first }; { $second }
cells_beyond_cut = { $n ->
    [one] ein Feld hinter dem Rand
   *[other] { spelt } Felder hinter dem Rand
}
cells_unnamed = { $n ->
    [one] ein Feld
   *[other] { spelt } Felder
}

found_mines = { $n ->
    [one] { $cells } ist eine Mine
   *[other] { $cells } sind Minen
}
found_safe = { $n ->
    [one] { $cells } ist sicher
   *[other] { $cells } sind sicher
}
found_both = { $mines }, und { $safe }
supposed = { $mine ->
   *[yes] { $cells } wäre eine Mine
    [no] { $cells } wäre sicher
}
ending = { $sentence }: { $cells }.
ending_unnamed = { $sentence }.

proof_on_cut = Das Brett kann hinter einem abgeschnittenen Rand weitergehen. Eine Zahl dort berührt also auch nicht gezeigte Felder. Sie gelten als verdeckt.
proof_rests_on_total = Das gilt nur, wenn das Brett die üblichen { $total } Minen hat.

proof_satisfied = { $count ->
    [0] Die Null in { $cell } berührt keine Mine, also { $n ->
        [one] ist ihr verdeckter Nachbar sicher
       *[other] sind ihre Nachbarn sicher
    }
    [1] { CAPITAL($number) } berührt schon ihre Mine, also { others_safe }
    [2] { CAPITAL($number) } berührt schon ihre beiden Minen, also { others_safe }
   *[other] { CAPITAL($number) } berührt schon alle ihre { $count_spelt } Minen, also { others_safe }
}
others_safe = { $n ->
    [one] ist ihr anderer verdeckter Nachbar sicher
   *[other] sind ihre übrigen Nachbarn sicher
}
proof_only_cells = { $n ->
    [1] { CAPITAL($number) } berührt nur ein verdecktes Feld, also ist es eine Mine
    [2] { CAPITAL($number) } berührt nur zwei verdeckte Felder, also sind beide Minen
   *[other] { CAPITAL($number) } berührt nur { spelt } verdeckte Felder, also sind sie alle Minen
}
proof_only_cells_left = { $n ->
    [1] { CAPITAL($number) } braucht noch eine Mine und hat nur noch ein verdecktes Feld, also ist es eine Mine
    [2] { CAPITAL($number) } braucht noch zwei Minen und hat nur noch zwei verdeckte Felder, also sind beide Minen
   *[other] { CAPITAL($number) } braucht noch { spelt } Minen und hat nur noch { spelt } verdeckte Felder, also sind sie alle Minen
}
proof_safe_aside = { $n ->
    [1] Ohne die sicheren Felder hat { $number } nur noch ein verdecktes Feld, also ist es eine Mine
    [2] Ohne die sicheren Felder hat { $number } nur noch zwei verdeckte, also sind beide Minen
   *[other] Ohne die sicheren Felder hat { $number } nur noch { spelt } verdeckte, also sind sie alle Minen
}
proof_many_numbers = { $cited ->
   *[other] { CAPITAL($cited_spelt) } Zahlen brauchen jedes verdeckte Feld, das sie berühren, also
} { $n ->
    [one] ist dieses Feld eine Mine
   *[other] sind diese { spelt } Felder Minen
}

pair_needs = { $more ->
   *[no] { $number } braucht { spelt }
    [yes] { $number } braucht noch { spelt }
}
proof_pair_needs = Nach Abzug der bekannten Minen gilt: { CAPITAL($needs) }, und { $other_needs }.
proof_pair_mines = { $need ->
   *[other] { $more ->
       *[no] { $n ->
            [one] { CAPITAL($number) } braucht { $need_spelt }, also ist ihr einziges eigenes Feld eine Mine
           *[other] { CAPITAL($number) } braucht { $need_spelt }, also sind ihre { spelt } eigenen Felder Minen
        }
        [yes] { $n ->
            [one] { CAPITAL($number) } braucht noch { $need_spelt }, also ist ihr einziges eigenes Feld eine Mine
           *[other] { CAPITAL($number) } braucht noch { $need_spelt }, also sind ihre { spelt } eigenen Felder Minen
        }
    }
}
proof_pair_touches = { $n ->
    [one] { $form ->
       *[plain] Egal, wo { $second } ihre Mine hat: { CAPITAL($first) } berührt sie auch.
        [named] Das { $pattern }-Muster. Egal, wo { $second } ihre Mine hat: { CAPITAL($first) } berührt sie auch.
        [reduced] Das ergibt das { $pattern }-Muster. Egal, wo { $second } ihre Mine hat: { CAPITAL($first) } berührt sie auch.
    }
   *[other] { $form ->
       *[plain] Egal, wo { $second } ihre { spelt } Minen hat: { CAPITAL($first) } berührt sie auch.
        [named] Das { $pattern }-Muster. Egal, wo { $second } ihre { spelt } Minen hat: { CAPITAL($first) } berührt sie auch.
        [reduced] Das ergibt das { $pattern }-Muster. Egal, wo { $second } ihre { spelt } Minen hat: { CAPITAL($first) } berührt sie auch.
    }
}
proof_pair_touches_last = { $n ->
    [one] { $form ->
       *[plain] Egal, wo { $second } ihre letzte Mine hat: { CAPITAL($first) } berührt sie auch.
        [reduced] Das ergibt das { $pattern }-Muster. Egal, wo { $second } ihre letzte Mine hat: { CAPITAL($first) } berührt sie auch.
    }
   *[other] { $form ->
       *[plain] Egal, wo { $second } ihre letzten { spelt } Minen hat: { CAPITAL($first) } berührt sie auch.
        [reduced] Das ergibt das { $pattern }-Muster. Egal, wo { $second } ihre letzten { spelt } Minen hat: { CAPITAL($first) } berührt sie auch.
    }
}
proof_pair_allows = { $form ->
   *[plain] { CAPITAL($first) } erlaubt nur { $mines } in ihren Feldern, die auch { $second } berührt.
    [named] Das { $pattern }-Muster: { CAPITAL($first) } erlaubt nur { $mines } in ihren Feldern, die auch { $second } berührt.
    [reduced] Das ergibt das { $pattern }-Muster: { CAPITAL($first) } erlaubt nur { $mines } in ihren Feldern, die auch { $second } berührt.
}
proof_pair_rest = { $n ->
    [one] { CAPITAL($second) } hat ihre letzte Mine in einem gemeinsamen Feld.
   *[other] { CAPITAL($second) } hat ihre übrigen Minen in gemeinsamen Feldern.
}
proof_pair_safe = { $n ->
    [one] Damit ist { $first } erfüllt, also ist ihr eigenes Feld sicher
   *[other] Damit ist { $first } erfüllt, also sind ihre eigenen Felder sicher
}

mines_needed = { $more ->
   *[no] { $n ->
        [one] eine Mine
       *[other] { spelt } Minen
    }
    [yes] { $n ->
        [one] eine weitere Mine
       *[other] { spelt } weitere Minen
    }
}
proof_needs = { CAPITAL($number) } braucht { $mines }.
proof_share = { $at_most ->
   *[yes] { CAPITAL($other) } erlaubt nur { $mines } in ihren Feldern, die auch { $number } berührt.
    [no] { CAPITAL($other) } braucht mindestens { $mines } in ihren Feldern, die auch { $number } berührt.
}
proof_unshared_mines = { $n ->
    [one] Damit braucht { $number } noch eine Mine, also ist ihr eigenes Feld eine Mine
   *[other] Damit braucht { $number } noch { spelt } Minen, also sind ihre eigenen Felder Minen
}
proof_unshared_safe = { $n ->
    [one] Zusammen erfüllen sie { $number }, also ist deren eigenes Feld sicher
   *[other] Zusammen erfüllen sie { $number }, also sind deren eigene Felder sicher
}
numbers_in_line = die Zahlen dieser Reihe
proof_wall = { $more ->
   *[no] { $cited ->
       *[3] { CAPITAL($numbers) } bilden das 1-2-1-Muster: Die Minen liegen immer direkt vor den 1en,
        [4] { CAPITAL($numbers) } bilden das 1-2-2-1-Muster: Die Minen liegen immer direkt vor den 2en,
    }
    [yes] { $cited ->
       *[3] Nach Abzug bekannter Minen bilden { $numbers } das 1-2-1-Muster: Die Minen liegen immer direkt vor den äußeren,
        [4] Nach Abzug bekannter Minen bilden { $numbers } das 1-2-2-1-Muster: Die Minen liegen immer direkt vor den inneren,
    }
} der Rest ist sicher.
proof_cases = Probiere jede Verteilung um { $numbers }. In jeder passenden gilt: { CAPITAL($found) }.

proof_suppose = Angenommen, { $supposed }.
proof_then_satisfied = { $safe_count ->
   *[other] { $n ->
        [1] Dann hätte { $numbers } ihre Mine, und { $safe } { would_be_safe }.
        [2] Dann hätte { $numbers } ihre beiden Minen, und { $safe } { would_be_safe }.
       *[other] Dann hätte { $numbers } alle ihre { spelt } Minen, und { $safe } { would_be_safe }.
    }
}
would_be_safe = { $safe_count ->
    [one] wäre sicher
   *[other] wären sicher
}
would_be_mines = { $mine_count ->
    [one] wäre eine Mine
   *[other] wären Minen
}
proof_then_all_mines = Dann bräuchte { $numbers } alle ihre übrigen Felder, und { $mines } { would_be_mines }.
proof_then_pair_safe = { $pattern ->
    [none] Dann wären { $numbers } ein Paar, und { $safe } { would_be_safe }.
   *[named] Dann wären { $numbers } ein { $pattern }, und { $safe } { would_be_safe }.
}
proof_then_pair_mines = { $pattern ->
    [none] Dann wären { $numbers } ein Paar, und { $mines } { would_be_mines }.
   *[named] Dann wären { $numbers } ein { $pattern }, und { $mines } { would_be_mines }.
}
proof_then_pair_both = { $pattern ->
    [none] Dann wären { $numbers } ein Paar: { CAPITAL($mines) } { would_be_mines }, { $safe } { would_be_safe }.
   *[named] Dann wären { $numbers } ein { $pattern }: { CAPITAL($mines) } { would_be_mines }, { $safe } { would_be_safe }.
}
proof_would_exceed = { $n ->
    [one] Aber dann würde { $number } eine Mine berühren.
   *[other] Aber dann würde { $number } { spelt } Minen berühren.
}
proof_would_lack = { $n ->
    [0] Aber dann hätte { $number } keinen Platz für eine Mine.
    [one] Aber dann hätte { $number } nur Platz für eine Mine.
   *[other] Aber dann hätte { $number } nur Platz für { spelt } Minen.
}
proof_would_clash = Aber dann wäre { $second } nur zu erfüllen, wenn { $first } zu viele Minen bekäme.
proof_refuted = Das kann nicht sein, also gilt: { CAPITAL($found) }.

proof_count = { $total ->
    [0] Die Minenzahl ist 0.
   *[other] { $known ->
        [0] Zähle die Minen: Die Minenzahl ist { $total }.
       *[other] { $n ->
            [0] Zähle die Minen: Die Minenzahl ist { $total }, und keine ist mehr zu finden.
           *[other] Zähle die Minen: Von insgesamt { $total } { $known ->
                [one] ist
               *[other] sind
            } { $known } bekannt, also { $n ->
                [one] bleibt
               *[other] bleiben
            } { spelt } übrig.
        }
    }
}
proof_need_all = { $cited ->
    [one] { $n ->
        [1] { CAPITAL($numbers) } braucht diese eine.
        [2] { CAPITAL($numbers) } braucht beide.
       *[other] { CAPITAL($numbers) } braucht alle { spelt }.
    }
   *[other] { $n ->
        [1] { CAPITAL($numbers) } brauchen zusammen diese eine.
        [2] { CAPITAL($numbers) } brauchen zusammen beide.
       *[other] { CAPITAL($numbers) } brauchen zusammen alle { spelt }.
    }
}
proof_take_only = { $n ->
    [0] Rund um { $numbers } hat keine davon Platz.
    [one] Rund um { $numbers } hat nur eine davon Platz.
   *[other] Rund um { $numbers } haben nur { spelt } davon Platz.
}
proof_rest_safe = { $cited ->
    [0] { $any_mine ->
       *[yes] Also ist jedes andere verdeckte Feld sicher
        [no] Also ist jedes verdeckte Feld sicher
    }
    [one] Also ist jedes verdeckte Feld sicher, das diese Zahl nicht berührt
   *[other] Also ist jedes verdeckte Feld sicher, das keine dieser Zahlen berührt
}
proof_rest_mines = { $cited ->
    [0] { $n ->
        [one] Nur ein verdecktes Feld bleibt übrig, also ist es eine Mine
       *[other] Nur { spelt } verdeckte Felder bleiben übrig, also sind sie alle Minen
    }
   *[other] { $n ->
        [one] Damit bleibt eine Mine für das eine verdeckte Feld, das
       *[other] Damit bleiben { spelt } Minen für die { spelt } verdeckten Felder, die
    } { $cited ->
        [one] diese Zahl nicht berührt
       *[other] keine dieser Zahlen berührt
    }
}
proof_too_many = { $n ->
    [one] Angenommen, { $supposed }: Für { $numbers } wäre mindestens eine Mine nötig, also zu viel.
   *[other] Angenommen, { $supposed }: Für { $numbers } wären mindestens { spelt } Minen nötig, also zu viele.
}
proof_too_few = { $n ->
    [0] Angenommen, { $supposed }: Durch { $numbers } hätte das Brett keinen Platz für eine Mine.
    [one] Angenommen, { $supposed }: Durch { $numbers } hätte das Brett nur Platz für eine Mine.
   *[other] Angenommen, { $supposed }: Durch { $numbers } hätte das Brett nur Platz für { spelt } Minen.
}
proof_missed = Angenommen, { $supposed }: Keine Lösung für { $numbers } käme auf genau so viele.
proof_so = Also gilt: { CAPITAL($found) }.

proof_summary = { $total ->
    [yes] { $cited ->
        [0] Die Minenzahl zeigt: { CAPITAL($found) }.
       *[other] Die Minenzahl und { $numbers } zeigen: { CAPITAL($found) }.
    }
   *[no] { $pattern ->
        [none] Zusammen zeigen { $numbers }: { CAPITAL($found) }.
       *[named] Als { $pattern }-Muster zeigen { $numbers }: { CAPITAL($found) }.
    }
}
proof_too_long = In jeder passenden Verteilung gilt: { CAPITAL($found) }. Der Beweis ist aber zu lang, um ihn zu zeigen.
