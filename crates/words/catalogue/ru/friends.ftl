daily = Поле дня
daily_entry = Поле дня
daily_of = Поле дня { $day }
daily_grade = { $grade ->
    [easy] лёгкое
    [medium] среднее
   *[hard] сложное
  }
daily_title = Поле дня { $day } ({ $grade })
daily_result = { $result ->
    [won] победа за { $time }
    [late] поздняя победа за { $time }
    [helped] победа за { $time }, с помощью
    [lost] поражение
    [unfinished] не закончено
   *[none] ещё не сыграно
  }
daily_today = Сегодня поле { $grade }: { $result }.
daily_about = Поле у всех одинаковое, и угадывать на нём не нужно. В зачёт идёт первая попытка.
daily_streak = Серия: { days_running }, рекорд — { $best }.
days_running = { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[other] { $days } дней
  }
daily_play = { $result ->
    [none] Сыграть
    [unfinished] Продолжить
   *[other] Посмотреть
  }
daily_copy = Копировать итог
daily_copied = Итог отправлен в буфер обмена.
daily_share_title = Surefoot: { $title }
daily_share_streak = { days_running } подряд
daily_intro = { $timing ->
    [late] Этот день прошёл, поэтому победа будет отмечена как поздняя.
    [early] Этот день ещё не настал, так что это лишь тренировка.
   *[today] Угадывать не нужно. В зачёт идёт первая попытка.
  }
daily_late = поздно
daily_refused = День записывается как 2026-12-31, начиная с 1970 года, а не как { $given }.
daily_fixed = Поле дня одно для всех, поэтому его нельзя играть в режиме, который перемещает мины.

calendar = Календарь
calendar_month = { $month ->
    [1] Январь
    [2] Февраль
    [3] Март
    [4] Апрель
    [5] Май
    [6] Июнь
    [7] Июль
    [8] Август
    [9] Сентябрь
    [10] Октябрь
    [11] Ноябрь
   *[12] Декабрь
  } { $year }
calendar_weekday = { $weekday ->
    [0] Пн
    [1] Вт
    [2] Ср
    [3] Чт
    [4] Пт
    [5] Сб
   *[6] Вс
  }
calendar_mark = { $result ->
    [won] { $time }
    [late] { $time }*
    [helped] пом.
    [lost] мина
   *[unfinished] ...
  }
calendar_time = { $minutes }:{ $seconds }
calendar_spoken = { $day }: { $result }
calendar_key = Выберите любой день, чтобы сыграть или посмотреть игру. * — поздняя победа.
calendar_earlier = Раньше
calendar_later = Позже

start_at_given = { $device ->
    [touch] Коснитесь отмеченной клетки, чтобы запустить таймер.
    [mouse] Щёлкните по отмеченной клетке, чтобы запустить таймер.
    [typed] Откройте клетку ({ $cell }), чтобы запустить таймер.
   *[keys] Пробел откроет отмеченную клетку и запустит таймер.
  }

challenge = Вызов
challenge_title = { $board }, вызов
group_challenge = вызов
challenge_you = Вы
challenge_friend = { $label ->
    [yes] Друг
   *[no] ваш друг
  }
challenge_invitation = { $won ->
    [yes] { $helped ->
        [yes] Вам бросает вызов { $name }: побейте время { $time }. Соперник пользовался помощью.
       *[no] Вам бросает вызов { $name }: побейте время { $time }.
      }
   *[no] Вам бросает вызов { $name }: пройти это поле сопернику не удалось.
  }
challenge_lead = { $side ->
    [ahead] впереди на { $gap }
    [behind] позади на { $gap }
    [beyond] вы дальше
   *[level] вровень
  }
challenge_race = Вы решили { $own }, а { $name } — { $theirs }: { $lead }.
challenge_outcome = { $outcome ->
    [faster] Вы на { $gap } быстрее, чем { $name }.
    [slower] Вы на { $gap } медленнее, чем { $name }.
    [tie] Вы и { $name } показали одно и то же время.
    [only_you] Вы прошли поле, а { $name } — нет.
    [only_they] Вы не прошли поле, а { $name } — да.
   *[neither] Ни вы, ни { $name } не прошли поле.
  }
challenge_helped = { $who ->
    [you] Вы пользовались помощью.
    [they] Соперник пользовался помощью.
   *[both] Помощью пользовались оба.
  }
challenge_chart = Ваш отрыв по ходу игры. { $gained ->
    [yes] Больше всего ({ $gap }) вы выиграли
   *[no] Больше всего ({ $gap }) вы потеряли
  } { $third ->
    [1] в первой трети.
    [2] в середине.
   *[3] в последней трети.
  }
challenge_refused = { $why ->
    [not_over] вызовом может стать только законченная игра
    [first_cell] игра проиграна на первой клетке, так что соревноваться не с чем
    [too_long] в игре больше миллиона ходов, для вызова это слишком много
   *[no_rival] эта игра не была вызовом, так что отправить в ответ нечего
  }

compare = Сравнить
compare_later = Игры можно будет сравнить, когда вызов завершится.
watch_rival = { $own ->
    [yes] Ваша игра
   *[no] Игра соперника
  }
send_result = Отправить итог
send_challenge = Бросить вызов
challenge_use = { $result ->
    [yes] Автор вызова откроет это и увидит такое же сравнение.
   *[no] Друг получит это поле и сыграет с вами наперегонки. В ссылке записаны мины, так что всё держится на доверии.
  }
challenge_scan = Отсканируйте, чтобы открыть в мобильном приложении по адресу { $address }
setting_name = Ваше имя (по желанию)
