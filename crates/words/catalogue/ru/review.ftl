lost_by_blunder = Это легко не заметить, но можно было доказать, что в клетке ({ $cell }) мина.
lost_by_needless_guess = Это было угадывание, хотя можно было доказать, что клетка ({ $better }) безопасна.
lost_by_poor_guess = { $by ->
   *[you] Вам пришлось угадывать,
    [bot] Боту пришлось угадывать,
    [other] Игроку пришлось угадывать,
} но клетка ({ $better }) была надёжнее: риск { $better_risk } против { $risk }.
lost_at_first_click = Просто не повезло: мину на первом ходу не предугадать.
lost_by_fifty_fifty = Просто не повезло: это было 50/50, которое ничто не могло разрешить.
lost_by_forced_guess = Просто не повезло: { $by ->
   *[you] вам пришлось угадывать,
    [bot] боту пришлось угадывать,
    [other] игроку пришлось угадывать,
} { $rank ->
   *[lowest] и риск { $risk } был не хуже любого другого.
    [close] и риск { $risk } был близок к наименьшему ({ $lowest }).
    [worth_it] и то, что могла показать клетка, оправдывало риск { $risk }, хотя наименьший был { $lowest }.
}
lost_unjudged_beside_safe = Позиция была слишком велика для оценки, но можно было доказать, что клетка ({ $better }) безопасна.
lost_unjudged = Позиция была слишком велика для оценки.
lost_without_move = В этой игре не записан проигрышный ход, так что оценивать нечего.

lost_by_chord = Флаг ({ $flag }) был неверен, поэтому аккорд открыл мину.
chord_opened_certain_mine = Можно было доказать, что в клетке ({ $cell }) мина.
chord_passed_safe_cell = Можно было доказать, что клетка ({ $better }) безопасна.
chord_flag_was_unproved = Флаг стоял наугад, и вероятность того, что он верен, была { $chance }.
chord_was_fair = Впрочем, угадывание было оправданным.

won_after_undo = { $by ->
   *[you] Вы довели игру до конца,
    [bot] Бот довёл игру до конца,
    [other] Игрок довёл игру до конца,
} откатив { $losses ->
    [one] { $losses } поражение.
    [few] { $losses } поражения.
   *[other] { $losses } поражений.
}
won_without_moves = В этой игре не записаны ходы, так что оценивать нечего.
won_unjudged = Некоторые позиции были слишком велики для оценки.
won_with_guesses = { $guesses ->
    [0] Отличная игра: безопасность каждого хода можно доказать.
    [one] Отличная игра, с { $guesses } угадыванием по пути.
   *[other] Отличная игра, с { $guesses } угадываниями по пути.
}
won_by_bot = { $guesses ->
    [0] Боту не пришлось угадывать.
    [one] Бот прошёл поле с { $guesses } угадыванием.
   *[other] Бот прошёл поле с { $guesses } угадываниями.
}
won_by_luck = { $flaw ->
   *[needless] Повезло: один ход был с риском { $risk }, хотя можно было найти точно безопасную клетку.
    [poor] Повезло: один ход был с риском { $risk }, хотя был вариант с риском { $better_risk }.
    [chord] Повезло: один аккорд опирался на флаг, верный с вероятностью { $chance }.
}
bad_guesses_in_all = Лишних или плохих угадываний: { $bad } из { $guesses }.
bad_guesses_survived = { $bad ->
    [one] До этого сошло с рук { $bad } лишнее или плохое угадывание.
    [few] До этого сошли с рук { $bad } лишних или плохих угадывания.
   *[other] До этого сошли с рук { $bad } лишних или плохих угадываний.
}
game_not_over = { $losses ->
    [0] Игра ещё не окончена.
    [one] Игра ещё не окончена: был откат { $losses } поражения.
   *[other] Игра ещё не окончена: был откат { $losses } поражений.
}

next_guess_risk = Далее угадывание: { $cell }, вероятность мины — { $risk }.
guess_was_fair = Оно оправданно.
guess_was_needless = Оно лишнее: можно доказать, что клетка ({ $better }) безопасна.
guess_was_poor = Оно плохое: риск в клетке ({ $better }) — { $better_risk }.
guess_was_poor_chord = Оно плохое: аккорд опирается на флаг, верный с вероятностью { $chance }.
guess_was_not_judged = Оно не оценивалось.

figure_name = { $figure ->
   *[time] Время
    [bbbv] 3BV
    [speed] 3BV/с
    [clicks] Клики
    [efficiency] КПД
    [zini] ZiNi
    [openings] Области
    [islands] Острова
    [estimate] Прогноз
    [click_rate] Клики/с
    [ioe] IOE
    [correctness] Точность
    [throughput] Отдача
    [rqp] RQP
    [stnb] STNB
    [flags] Флаги
    [path] Путь
    [path_rate] Путь/3BV
}
figure_pixels = { $px } px
figure_flagless = 0 (NF)
brief_verdict = { $verdict ->
    [blunder] грубая ошибка
    [needless-guess] лишнее угад.
    [poor-guess] плохое угад.
    [unlucky] невезение
   *[other] -
}
figure_part_solved = { $solved } из { $all }
figure_clicks = { $left } лев., { $right } прав., { $double } двойн.
