# Feminine, as "mina", "casa" and "bandeira" are.
spelt = { $n ->
    [0] zero
    [1] uma
    [2] duas
    [3] três
    [4] quatro
    [5] cinco
    [6] seis
    [7] sete
    [8] oito
    [9] nove
   *[other] { $n }
}
number_at = o { $count } na { $cell }
number_of_two = { $side ->
   *[any] o { $count }
    [left] o { $count } da esquerda
    [right] o { $count } da direita
    [upper] o { $count } de cima
    [lower] o { $count } de baixo
}
numbers_at = os números na { $cells }
numbers_near = { $n ->
    [1] o único número perto da { $cell }
    [2] os dois números perto da { $cell }
   *[other] os { spelt } números perto da { $cell }
}
cells_of_row = { $n ->
    [1] linha { $line }, coluna { $places }
   *[other] linha { $line }, colunas { $places }
}
# The column comes first, so that "na" and "da" still fit.
cells_of_column = { $n ->
    [1] linha { $places }, coluna { $line }
   *[other] coluna { $line }, linhas { $places }
}
cells_from_to = { $from } a { $to }
cells_then = { $first }; { $second }
cells_beyond_cut = { $n ->
    [1] uma casa além da borda
   *[other] { spelt } casas além da borda
}
cells_unnamed = { $n ->
    [1] uma casa
   *[other] { spelt } casas
}

found_mines = { $n ->
    [1] { $cells } é mina
   *[other] { $cells } são minas
}
found_safe = { $n ->
    [1] { $cells } é segura
   *[other] { $cells } são seguras
}
found_both = { $mines }, e { $safe }
supposed = { $mine ->
   *[yes] { $cells } fosse mina
    [no] { $cells } fosse segura
}
ending = { $sentence }: { $cells }.
ending_unnamed = { $sentence }.

proof_on_cut = O tabuleiro pode continuar além de uma borda cortada, então um número ali também toca casas que não aparecem. Elas contam como fechadas.
proof_rests_on_total = Isso só vale se o tabuleiro tiver o total usual de { $total } minas.

proof_satisfied = { $count ->
    [0] O zero na { $cell } não toca nenhuma mina, então { $n ->
        [1] sua vizinha fechada é segura
       *[other] suas vizinhas são seguras
    }
   *[other] { CAPITAL($number) } já toca { $count ->
        [1] sua mina
        [2] suas duas minas
       *[other] suas { $count_spelt } minas
    }, então { $n ->
        [1] a outra vizinha fechada é segura
       *[other] as outras vizinhas são seguras
    }
}
proof_only_cells = { $n ->
    [1] { CAPITAL($number) } toca só uma casa fechada, então ela é mina
    [2] { CAPITAL($number) } toca só duas casas fechadas, então ambas são minas
   *[other] { CAPITAL($number) } toca só { spelt } casas fechadas, então todas são minas
}
proof_only_cells_left = { $n ->
    [1] { CAPITAL($number) } precisa de mais uma mina e só lhe resta uma casa fechada, então ela é mina
    [2] { CAPITAL($number) } precisa de mais duas minas e só lhe restam duas casas fechadas, então ambas são minas
   *[other] { CAPITAL($number) } precisa de mais { spelt } minas e só lhe restam { spelt } casas fechadas, então todas são minas
}
proof_safe_aside = { $n ->
    [1] Tirando as seguras, { $number } só tem mais uma casa fechada, então ela é mina
    [2] Tirando as seguras, { $number } só tem mais duas casas fechadas, então ambas são minas
   *[other] Tirando as seguras, { $number } só tem mais { spelt } casas fechadas, então todas são minas
}
proof_many_numbers = { $cited ->
   *[other] { CAPITAL($cited_spelt) } números precisam de todas as casas fechadas que tocam, então
} { $n ->
    [1] essa casa é mina
   *[other] essas { spelt } casas são minas
}

pair_needs = { $number } precisa de { $more ->
   *[no] { spelt }
    [yes] mais { spelt }
}
proof_pair_needs = Contando as minas já conhecidas, { $needs } e { $other_needs }.
proof_pair_mines = { $need ->
   *[other] { CAPITAL($number) } precisa de { $more ->
       *[no] { $need_spelt }
        [yes] mais { $need_spelt }
    }, então { $n ->
        [1] sua única casa exclusiva é mina
       *[other] suas { spelt } casas exclusivas são minas
    }
}
proof_pair_touches = { $form ->
   *[plain] Onde
    [named] Padrão { $pattern }: onde
    [reduced] Isso forma o padrão { $pattern }: onde
} quer que { $second } tenha { $n ->
    [1] sua mina, { $first } também a toca.
   *[other] suas { spelt } minas, { $first } também as toca.
}
proof_pair_touches_last = { $form ->
   *[plain] Onde
    [reduced] Isso forma o padrão { $pattern }: onde
} quer que { $second } tenha { $n ->
    [1] sua última mina, { $first } também a toca.
   *[other] suas { spelt } últimas minas, { $first } também as toca.
}
proof_pair_allows = { $form ->
   *[plain] { CAPITAL($first) } só permite { $mines } nas casas que compartilha com { $second }.
    [named] Padrão { $pattern }: { $first } só permite { $mines } nas casas que compartilha com { $second }.
    [reduced] Isso forma o padrão { $pattern }: { $first } só permite { $mines } nas casas que compartilha com { $second }.
}
proof_pair_rest = { $n ->
    [1] { CAPITAL($second) } tem sua última mina em uma casa compartilhada.
   *[other] { CAPITAL($second) } tem suas outras minas em casas compartilhadas.
}
proof_pair_safe = { $n ->
    [1] Isso satisfaz { $first }, então a casa exclusiva dele é segura
   *[other] Isso satisfaz { $first }, então as casas exclusivas dele são seguras
}

mines_needed = { $more ->
   *[no] { $n ->
        [1] uma mina
       *[other] { spelt } minas
    }
    [yes] { $n ->
        [1] mais uma mina
       *[other] mais { spelt } minas
    }
}
proof_needs = { CAPITAL($number) } precisa de { $mines }.
proof_share = { $at_most ->
   *[yes] { CAPITAL($other) } só permite { $mines } nas casas que compartilha com { $number }.
    [no] { CAPITAL($other) } precisa ter pelo menos { $mines } nas casas que compartilha com { $number }.
}
proof_unshared_mines = { $n ->
    [1] Assim, { $number } ainda precisa de uma mina, então a casa exclusiva dele é mina
   *[other] Assim, { $number } ainda precisa de { spelt } minas, então as casas exclusivas dele são minas
}
proof_unshared_safe = { $n ->
    [1] Juntos, eles satisfazem { $number }, então a casa exclusiva dele é segura
   *[other] Juntos, eles satisfazem { $number }, então as casas exclusivas dele são seguras
}
numbers_in_line = os números dessa fileira
proof_wall = { $more ->
   *[no] { $cited ->
       *[3] { CAPITAL($numbers) } formam o padrão 1-2-1: as minas ficam sempre em frente a cada 1,
        [4] { CAPITAL($numbers) } formam o padrão 1-2-2-1: as minas ficam sempre em frente a cada 2,
    }
    [yes] { $cited ->
       *[3] Tirando as minas conhecidas, { $numbers } formam um 1-2-1: as minas ficam sempre em frente aos das pontas,
        [4] Tirando as minas conhecidas, { $numbers } formam um 1-2-2-1: as minas ficam sempre em frente aos do meio,
    }
} e o resto é seguro.
proof_cases = Teste cada arranjo das minas que cercam { $numbers }. Em todos os compatíveis, { $found }.

proof_suppose = Imagine que { $supposed }.
proof_then_satisfied = Então { $numbers } já teria { $n ->
    [1] sua mina
   *[other] suas { spelt } minas
}, e { $safe } { would_be_safe }.
proof_then_all_mines = Então { $numbers } precisaria de todas as casas que lhe restam, e { $mines } { would_be_mines }.
proof_then_pair_safe = Então { $numbers } { would_pair }, e { $safe } { would_be_safe }.
proof_then_pair_mines = Então { $numbers } { would_pair }, e { $mines } { would_be_mines }.
proof_then_pair_both = Então { $numbers } { would_pair }: { $mines } { would_be_mines }, e { $safe } { would_be_safe }.
would_pair = { $pattern ->
    [none] agiriam em par
   *[named] formariam um { $pattern }
}
would_be_safe = { $safe_count ->
    [1] seria segura
   *[other] seriam seguras
}
would_be_mines = { $mine_count ->
    [1] seria mina
   *[other] seriam minas
}
proof_would_exceed = { $n ->
    [1] Mas aí { $number } tocaria uma mina.
   *[other] Mas aí { $number } tocaria { spelt } minas.
}
proof_would_lack = { $n ->
    [0] Mas aí { $number } não teria espaço para nenhuma mina.
    [1] Mas aí { $number } só teria espaço para uma mina.
   *[other] Mas aí { $number } só teria espaço para { spelt } minas.
}
proof_would_clash = Mas aí só daria para satisfazer { $second } deixando { $first } com minas demais.
proof_refuted = Isso é impossível, logo { $found }.

proof_count = { $total ->
    [0] O total de minas é 0.
   *[other] { $known ->
        [0] Conte as minas: o total é { $total }.
       *[other] { $n ->
            [0] Conte as minas: o total é { $total }, e não resta nenhuma para achar.
           *[other] Conte as minas: o total é { $total } e { $known } { $known ->
                [1] já é conhecida
               *[other] já são conhecidas
            }, então { $n ->
                [1] resta
               *[other] restam
            } { spelt }.
        }
    }
}
proof_need_all = { $cited ->
    [1] { $n ->
        [1] { CAPITAL($numbers) } precisa dessa mina.
       *[other] { CAPITAL($numbers) } precisa das { spelt }.
    }
   *[other] { $n ->
        [1] Juntos, { $numbers } precisam dessa mina.
       *[other] Juntos, { $numbers } precisam das { spelt }.
    }
}
proof_take_only = { $n ->
    [0] Nenhuma dessas minas pode tocar { $numbers }.
    [1] No máximo uma dessas minas pode tocar { $numbers }.
   *[other] No máximo { spelt } dessas minas podem tocar { $numbers }.
}
proof_rest_safe = { $cited ->
    [0] { $any_mine ->
       *[yes] Logo, todas as outras casas fechadas são seguras
        [no] Logo, todas as casas fechadas são seguras
    }
    [1] Logo, toda casa fechada que ele não toca é segura
   *[other] Logo, toda casa fechada que eles não tocam é segura
}
proof_rest_mines = { $cited ->
    [0] { $n ->
        [1] Só resta uma casa fechada, então ela é mina
       *[other] Só restam { spelt } casas fechadas, então todas são minas
    }
   *[other] { $n ->
        [1] Sobra uma mina para a única casa fechada
       *[other] Sobram { spelt } minas para as { spelt } casas fechadas
    } { $cited ->
        [1] que ele não toca
       *[other] que eles não tocam
    }
}
proof_too_many = { $n ->
    [1] Se { $supposed }, satisfazer { $numbers } exigiria pelo menos uma mina, o que é demais.
   *[other] Se { $supposed }, satisfazer { $numbers } exigiria pelo menos { spelt } minas, o que é demais.
}
proof_too_few = { $n ->
    [0] Se { $supposed }, respeitando { $numbers }, não caberia nenhuma mina no tabuleiro.
    [1] Se { $supposed }, respeitando { $numbers }, só caberia uma mina no tabuleiro.
   *[other] Se { $supposed }, respeitando { $numbers }, só caberiam { spelt } minas no tabuleiro.
}
proof_missed = Se { $supposed }, nenhum modo de satisfazer { $numbers } daria exatamente essa quantidade.
proof_so = Logo, { $found }.

proof_summary = { $total ->
    [yes] { $cited ->
        [0] O total de minas mostra que { $found }.
       *[other] O total de minas e { $numbers } mostram que { $found }.
    }
   *[no] { $pattern ->
        [none] Juntos, { $numbers } mostram que { $found }.
       *[named] Padrão { $pattern }: { $numbers } mostram que { $found }.
    }
}
proof_too_long = Em todo arranjo compatível, { $found }, mas a prova é longa demais para mostrar.
