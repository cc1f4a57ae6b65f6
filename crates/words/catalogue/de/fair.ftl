rule_fair = fair
rule_strict = streng
setting_fair = Fair: Erzwungenes Raten ist sicher
setting_strict = Streng: Unnötiges Raten verliert
help_fair = Die faire Regel ist an: Ist kein Feld garantiert sicher, dann ist jedes Feld sicher, das sicher sein könnte.
help_strict = Die strenge Regel ist an: Solange ein Feld garantiert sicher ist, triffst du in jedem Feld eine Mine, das eine sein könnte.

any_guess_is_safe = Kein Feld ist garantiert sicher, also ist jetzt jeder Ratezug sicher.
guess_is_spared = Nach der fairen Regel ist jetzt jedes Feld sicher, das sicher sein könnte, etwa { $cell }.
lost_by_strict_rule = Nach der strengen Regel trifft so ein Ratezug immer eine Mine.
move_not_judged = Diese Stellung ist zu groß für eine Bewertung, also galt der Zug so, wie die Minen liegen.
