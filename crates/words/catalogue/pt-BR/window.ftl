window_title = { $state ->
    [won] Surefoot - { $game } - vitória
    [lost] Surefoot - { $game } - derrota
    [paused] Surefoot - { $game } - pausado
   *[other] Surefoot - { $game }
  }
window_paused = Pausado
window_drop = Solte para abrir
window_figure = { $name }: { $value }
window_qr_no_room = O QR code precisa de uma janela maior. Em vez disso, copie ou salve o código.

window_odds = { $estimated ->
    [yes] ~{ $percent }
   *[no] { $roomy ->
      [yes] { $percent }%
     *[no] { $percent }
    }
  }

window_board = Tabuleiro: { $game }
window_counter = Minas restantes: { $value }
window_clock = Segundos: { $value }
window_face = { $mood ->
   *[smile] Novo jogo, carinha sorrindo
    [wink] Novo jogo, carinha piscando
    [sad] Novo jogo, carinha triste
    [happy] Novo jogo, carinha feliz
  }
window_progress = Progresso
window_scrubber = Passo
window_qr = QR code deste jogo
window_table_cell = { $column } { $value }
