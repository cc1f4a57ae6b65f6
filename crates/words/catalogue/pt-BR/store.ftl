unreadable_damaged = o jogo salvo está danificado
unreadable_newer = { $form ->
    [code] o código do jogo é de uma versão mais nova do Surefoot
    [export] a exportação é de uma versão mais nova do Surefoot
   *[game] o jogo salvo é de uma versão mais nova do Surefoot
  }
unreadable_mistyped = o código do jogo está mal digitado ou incompleto
unreadable_symbol = o código do jogo contém '{ $symbol }', que não faz parte do alfabeto dele
unreadable_not_kept = o jogo foi um reinício rápido, então só as métricas foram guardadas
unreadable_json = o JSON é inválido na coluna { $column }
unreadable_not_exported = não é um jogo exportado pelo Surefoot
unreadable_in_set = jogo { $game } do conjunto: { $cause }
unreadable_line = linha { $line }: { $cause }

store_sentence = { CAPITAL($clause) }.
store_file_and_clause = { $file }: { $clause }

store_no_such_game = esse jogo não está no histórico
browser_store_newer = os jogos salvos são de uma versão mais nova e ficam como estão
browser_store_full = o armazenamento está cheio
browser_store_denied = o navegador não permite armazenamento
browser_store_silent = o armazenamento do navegador não responde

store_not_saving = Os jogos não estão sendo salvos: { $cause }.
browser_store_set_aside = Os jogos salvos estavam danificados. Foram guardados à parte no IndexedDB deste navegador, como "{ $aside }".
browser_game_set_aside = Um jogo salvo estava danificado. Foi guardado à parte no IndexedDB deste navegador, em "{ $aside }".
browser_store_erased = O navegador encontrou danos no armazenamento e apagou os jogos salvos. Importe um backup, se tiver.
store_recovered = { $games ->
    [0] Não foi possível ler nenhum jogo dali.
    [1] { $games } jogo foi recuperado dali.
   *[other] { $games } jogos foram recuperados dali.
  }
store_lost = { $games ->
    [1] Pelo menos { $games } jogo não pôde ser lido.
   *[other] Pelo menos { $games } jogos não puderam ser lidos.
  }
worker_stopped_because = O solucionador parou: { $cause }.
browser_part_missing = não foi possível carregar parte do app
browser_new_version = há uma nova versão, então recarregue a página

file_empty = o arquivo está vazio

import_added = { $games ->
    [1] { $games } jogo importado
   *[other] { $games } jogos importados
  }
import_updated = { $games ->
    [1] { $games } atualizado
   *[other] { $games } atualizados
  }
import_known = { $games ->
    [1] { $games } já estava aqui
   *[other] { $games } já estavam aqui
  }
import_skipped = { $files ->
    [1] { $files } arquivo ignorado
   *[other] { $files } arquivos ignorados
  }
import_clauses = { $first }; { $second }
import_skipped_file = { $file }: { $cause }.
import_more_files = { $files ->
    [1] Há mais { $files } arquivo, não listado aqui.
   *[other] Há mais { $files } arquivos, não listados aqui.
  }
import_nothing = Nada foi importado: { $cause }.
import_no_games = nenhum arquivo contém um jogo
export_done = { $games ->
    [1] { $games } jogo gravado em { $file }.
   *[other] { $games } jogos gravados em { $file }.
  }
export_shows_mines = { $games ->
    [1] A exportação contém as minas de um jogo inacabado, que ainda pode ser vencido, mas não vale mais recorde.
   *[other] A exportação contém as minas de { $games } jogos inacabados, que ainda podem ser vencidos, mas não valem mais recorde.
  }
export_nothing = Nada foi exportado: { $cause }.
code_written = O código foi gravado em { $file }.
replay_written = O replay foi gravado em { $file }.
code_not_copied = O código não foi copiado: selecione-o e copie manualmente.
game_not_opened = Não é possível abrir esse jogo: { $cause }.
games_not_read = Não é possível ler os jogos salvos: { $cause }.
file_has_other_learning = { $file } contém progresso no curso que falta no banco de dados
import_learning = O progresso no curso também foi incorporado.
