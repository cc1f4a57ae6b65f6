key_open = Откр.
key_step = Шаг
key_new = Новая
key_more = Ещё

board_paused = Пауза
replay_step = шаг { $step } из { $steps }
cell_with_odds = { $estimated ->
    [yes] { $cell }: ~{ $percent }%
   *[no] { $cell }: { $percent }%
  }
legend_areas = { $first }, { $second }: собственные; { $shared }: общие
legend_supposed = { $mine } и { $safe } — лишь допущения
screen_too_small = Тесно: Surefoot нужно { $columns }x{ $rows }. Q — выход.
suspended = Surefoot на паузе. Нажмите Enter, чтобы продолжить.

page_goes_on = ещё
qr_needs_room = Для QR-кода нужен терминал { $columns }x{ $rows }: увеличьте этот или используйте текст либо файл.

copy_done = Скопировано в буфер обмена.
copy_in_tmux = Скопировано в буфер tmux, а если терминал позволяет, то и в буфер обмена.
copy_asked = Терминалу отправлен запрос на копирование. Если ничего не вставляется, выделите код, удерживая Shift, или сохраните его в файл.
