window_title = { $state ->
    [won] Surefoot - { $game } - победа
    [lost] Surefoot - { $game } - поражение
    [paused] Surefoot - { $game } - пауза
   *[other] Surefoot - { $game }
  }
window_paused = Пауза
window_drop = Отпустите, чтобы открыть
window_figure = { $name }: { $value }
window_qr_no_room = Для QR-кода нужно окно побольше. Скопируйте или сохраните код игры.

window_odds = { $estimated ->
    [yes] ~{ $percent }
   *[no] { $roomy ->
      [yes] { $percent }%
     *[no] { $percent }
    }
  }

window_board = Поле: { $game }
window_counter = Осталось мин: { $value }
window_clock = Секунды: { $value }
window_face = { $mood ->
   *[smile] Новая игра, смайлик улыбается
    [wink] Новая игра, смайлик подмигивает
    [sad] Новая игра, смайлик грустит
    [happy] Новая игра, смайлик радуется
  }
window_progress = Прогресс
window_scrubber = Шаг
window_qr = QR-код этой игры
window_table_cell = { $column } { $value }
