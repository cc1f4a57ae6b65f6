### A number on the board stands in guillemets and does not decline. $numbers is only ever placed in
### the nominative or the accusative, and $mines of mines_needed in the accusative.

spelt = { $n ->
    [0] ноль
    [1] одна
    [2] две
    [3] три
    [4] четыре
    [5] пять
    [6] шесть
    [7] семь
    [8] восемь
    [9] девять
   *[other] { $n }
}
spelt_object = { $n ->
    [0] ноль
    [1] одну
    [2] две
    [3] три
    [4] четыре
    [5] пять
    [6] шесть
    [7] семь
    [8] восемь
    [9] девять
   *[other] { $n }
}
mines_subject = { $n ->
    [one] мина
    [few] мины
   *[other] мин
}
mines_object = { $n ->
    [one] мину
    [few] мины
   *[other] мин
}
cells_subject = { $n ->
    [one] клетка
    [few] клетки
   *[other] клеток
}
hidden_subject = { $n ->
    [one] закрытая клетка
    [few] закрытые клетки
   *[other] закрытых клеток
}
so_all_mines = { $n ->
    [1] значит, это мина
    [2] значит, обе — мины
   *[other] значит, все они — мины
}
number_at = «{ $count }» ({ $cell })
number_of_two = { $side ->
   *[any] «{ $count }»
    [left] «{ $count }» слева
    [right] «{ $count }» справа
    [upper] «{ $count }» сверху
    [lower] «{ $count }» снизу
}
numbers_at = числа ({ $cells })
numbers_near = { $n ->
    [1] одно число
    [2] два числа
    [one] { spelt } число
    [few] { spelt } числа
   *[other] { spelt } чисел
} у клетки ({ $cell })
cells_of_row = { $n ->
    [1] ряд { $line }, столбец { $places }
   *[other] ряд { $line }, столбцы { $places }
}
cells_of_column = { $n ->
    [1] ряд { $places }, столбец { $line }
   *[other] ряды { $places }, столбец { $line }
}
cells_from_to = { $from }-{ $to }
cells_then = { $first }; { $second }
cells_beyond_cut = { spelt } { cells_subject } за краем
cells_unnamed = { spelt } { cells_subject }

found_mines = { $n ->
    [1] { $cells } — мина
   *[other] { $cells } — мины
}
found_safe = { $n ->
    [1] { $cells } — без мины
   *[other] { $cells } — без мин
}
found_both = { $mines }, а { $safe }
supposed = { $mine ->
   *[yes] { $cells } — мина
    [no] { $cells } — без мины
}
ending = { $sentence }: { $cells }.
ending_unnamed = { $sentence }.

proof_on_cut = За обрезанным краем поле может продолжаться, поэтому число у края касается и невидимых клеток. Они считаются закрытыми.
proof_rests_on_total = Это верно, только если на поле обычное количество мин: { $total }.

proof_satisfied = { $count ->
    [0] Рядом с нулём ({ $cell }) мин нет, значит,
    [1] У числа { $number } мина уже найдена, значит,
    [2] У числа { $number } обе мины уже найдены, значит,
    [few] У числа { $number } все { $count_spelt } мины уже найдены, значит,
   *[other] У числа { $number } все { $count_spelt } мин уже найдены, значит,
} { $n ->
    [1] оставшийся закрытый сосед безопасен
   *[other] остальные соседи безопасны
}
proof_only_cells = У числа { $number } только { spelt } { hidden_subject }, { so_all_mines }
proof_only_cells_left = Число { $number } требует ещё { spelt_object } { mines_object }, а рядом лишь { spelt } { hidden_subject }, { so_all_mines }
proof_safe_aside = Если не считать безопасных, у числа { $number } только { spelt } { hidden_subject }, { so_all_mines }
proof_many_numbers = { CAPITAL($cited_spelt) } { $cited ->
    [one] число требует
    [few] числа требуют
   *[other] чисел требуют
} мин во всех закрытых клетках рядом, значит, { $n ->
    [1] эта клетка — мина
    [one] { spelt } клетка — мины
   *[other] эти { spelt } { cells_subject } — мины
}

pair_needs = { $number } требует { $more ->
   *[no] { spelt_object }
    [yes] ещё { spelt_object }
}
proof_pair_needs = С учётом уже известных мин { $needs }, а { $other_needs }.
proof_pair_mines = Число { $number } требует { $more ->
   *[no] {""}
    [yes] ещё{" "}
}{ $need ->
    [1] одну мину
    [few] { $need_spelt } мины
   *[other] { $need_spelt } мин
}, значит, { $n ->
    [1] его единственная собственная клетка — мина
    [few] { spelt } его собственные клетки — мины
   *[other] { spelt } его собственных клеток — мины
}
proof_pair_touches = { $form ->
   *[plain] Где
    [named] Паттерн { $pattern }: где
    [reduced] Выходит паттерн { $pattern }: где
} бы ни { $n ->
    [1] стояла мина числа { $second }, число { $first } тоже её касается.
   *[other] стояли { spelt } { mines_subject } числа { $second }, число { $first } тоже их касается.
}
proof_pair_touches_last = { $form ->
   *[plain] Где
    [reduced] Выходит паттерн { $pattern }: где
} бы ни { $n ->
    [1] стояла последняя мина числа { $second }, число { $first } тоже её касается.
   *[other] стояли последние { spelt } { mines_subject } числа { $second }, число { $first } тоже их касается.
}
proof_pair_allows = { $form ->
   *[plain] Число
    [named] Паттерн { $pattern }: число
    [reduced] Выходит паттерн { $pattern }: число
} { $first } допускает максимум { $mines } в клетках, общих с числом { $second }.
proof_pair_rest = { $n ->
    [1] Последняя мина числа { $second } — в общей клетке.
   *[other] Остальные мины числа { $second } — в общих клетках.
}
proof_pair_safe = Числу { $first } этого хватает, значит, { $n ->
    [1] его собственная клетка безопасна
   *[other] его собственные клетки безопасны
}

mines_needed = { $more ->
   *[no] { spelt_object } { mines_object }
    [yes] ещё { spelt_object } { mines_object }
}
proof_needs = Число { $number } требует { $mines }.
proof_share = { $at_most ->
   *[yes] Число { $other } допускает максимум { $mines } в клетках, общих с числом { $number }.
    [no] Число { $other } требует минимум { $mines } в клетках, общих с числом { $number }.
}
proof_unshared_mines = { $n ->
    [1] Числу { $number } нужна ещё одна мина, значит, его собственная клетка — мина
   *[other] Числу { $number } нужны ещё { spelt } { mines_subject }, значит, его собственные клетки — мины
}
proof_unshared_safe = Вместе они дают числу { $number } все нужные мины, значит, { $n ->
    [1] его собственная клетка безопасна
   *[other] его собственные клетки безопасны
}
numbers_in_line = числа на этой линии
proof_wall = { $more ->
   *[no] { $cited ->
       *[3] { CAPITAL($numbers) } образуют паттерн 1-2-1: мины в нём всегда напротив единиц,
        [4] { CAPITAL($numbers) } образуют паттерн 1-2-2-1: мины в нём всегда напротив двоек,
    }
    [yes] { $cited ->
       *[3] За вычетом известных мин { $numbers } — паттерн 1-2-1: мины всегда напротив двух крайних,
        [4] За вычетом известных мин { $numbers } — паттерн 1-2-2-1: мины всегда напротив двух средних,
    }
} а остальные клетки безопасны.
proof_cases = Возьмите { $numbers } и переберите расстановки мин вокруг. Во всех подходящих { $found }.

proof_suppose = Допустим, { $supposed }.
proof_then_satisfied = Тогда { $numbers } получает { $n ->
    [1] свою мину
    [2] обе свои мины
   *[other] все свои { spelt } { mines_object }
}, а значит, { then_safe }.
proof_then_all_mines = Тогда { $numbers } требует мин во всех оставшихся клетках, а значит, { then_mines }.
proof_then_pair_safe = Тогда { $numbers } { then_pair }, а значит, { then_safe }.
proof_then_pair_mines = Тогда { $numbers } { then_pair }, а значит, { then_mines }.
proof_then_pair_both = Тогда { $numbers } { then_pair }: { then_mines }, а { then_safe }.
then_pair = { $pattern ->
    [none] работают в паре
   *[named] образуют { $pattern }
}
then_mines = { $mine_count ->
    [1] { $mines } — мина
   *[other] { $mines } — мины
}
then_safe = { $safe_count ->
    [1] { $safe } — без мины
   *[other] { $safe } — без мин
}
proof_would_exceed = Но тогда рядом с числом { $number } — { spelt } { mines_subject }.
proof_would_lack = { $n ->
    [0] Но тогда рядом с числом { $number } нет места для мины.
    [1] Но тогда рядом с числом { $number } поместится только одна мина.
   *[other] Но тогда рядом с числом { $number } поместятся только { spelt } { mines_subject }.
}
proof_would_clash = Но тогда число { $second } сойдётся, только если у числа { $first } будет слишком много мин.
proof_refuted = Так быть не может, значит, { $found }.

proof_count = { $total ->
    [0] Общее количество мин — 0.
   *[other] { $known ->
        [0] Посчитайте мины: всего их { $total }.
       *[other] { $n ->
            [0] Посчитайте мины: всего их { $total }, и все уже найдены.
           *[other] Посчитайте мины: всего их { $total }, { $known ->
                [one] известна
               *[other] известно
            } { $known }, значит, { $n ->
                [one] осталась
               *[other] осталось
            } { spelt }.
        }
    }
}
proof_need_all = { CAPITAL($numbers) } { $cited ->
    [1] требует
   *[other] вместе требуют
} { $n ->
    [1] эту мину.
    [2] обе мины.
    [one] их все ({ spelt }).
   *[other] все { spelt } { mines_object }.
}
proof_take_only = { $n ->
    [0] На { $numbers } не может приходиться ни одной мины.
   *[other] На { $numbers } приходится максимум { spelt } { mines_subject }.
}
proof_rest_safe = { $cited ->
    [0] { $any_mine ->
       *[yes] Значит, все остальные закрытые клетки безопасны
        [no] Значит, все закрытые клетки безопасны
    }
    [1] Значит, все закрытые клетки, которых это число не касается, безопасны
   *[other] Значит, все закрытые клетки, которых эти числа не касаются, безопасны
}
proof_rest_mines = { $cited ->
    [0] Остаётся только { spelt } { hidden_subject }, { so_all_mines }
   *[other] { $n ->
        [1] Остаётся одна мина на единственную закрытую клетку, которой
       *[other] Остаётся { spelt } { mines_subject } на столько же закрытых клеток, которых
    } { $cited ->
        [1] это число не касается
       *[other] эти числа не касаются
    }
}
proof_too_many = Если { $supposed }, то на { $numbers } уйдёт минимум { spelt } { mines_subject }, а это слишком много.
proof_too_few = { $n ->
    [0] Если { $supposed }, то, учитывая { $numbers }, на поле не поместится ни одной мины.
   *[other] Если { $supposed }, то, учитывая { $numbers }, на поле поместится только { spelt } { mines_subject }.
}
proof_missed = Если { $supposed }, то, учитывая { $numbers }, ровно столько мин никак не расставить.
proof_so = Значит, { $found }.

proof_summary = { $total ->
    [yes] { $cited ->
        [0] Общее количество мин показывает, что { $found }.
       *[other] Общее количество мин и { $numbers } показывают, что { $found }.
    }
   *[no] { $pattern ->
        [none] Вместе { $numbers } показывают, что { $found }.
       *[named] Паттерн { $pattern }: { $numbers } показывают, что { $found }.
    }
}
proof_too_long = В любой подходящей расстановке { $found }, но доказательство слишком длинное для показа.
