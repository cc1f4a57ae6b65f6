rule_fair = justo
rule_strict = estricto
setting_fair = Justo: una apuesta forzada es segura
setting_strict = Estricto: una apuesta innecesaria pierde
help_fair = El modo justo está activado: si ninguna casilla es segura con certeza, cualquiera que pueda serlo lo es.
help_strict = El modo estricto está activado: mientras alguna casilla sea segura con certeza, si abres una que pueda ser una mina, lo será.

any_guess_is_safe = Ninguna casilla es segura con certeza, así que ahora cualquier apuesta lo es.
guess_is_spared = En el modo justo, ahora es segura cualquier casilla que pueda serlo, como la de la { $cell }.
lost_by_strict_rule = En el modo estricto, una apuesta así siempre da con una mina.
move_not_judged = Esta posición es demasiado grande para evaluarla, así que la jugada se hizo con las minas tal como están.
