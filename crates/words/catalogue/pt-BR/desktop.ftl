store_no_folder = não há pasta de dados; indique uma em SUREFOOT_HOME
store_newer = o banco de dados { $store } é de uma versão mais nova do Surefoot e fica intacto
store_damaged = o banco de dados { $store } está danificado
store_not_rescued = o banco de dados { $store } está danificado e fica como está até poder ser recuperado: { $cause }
store_unusable = o banco de dados { $store } não pode ser usado: { $cause }
store_disk_full = o disco está cheio
store_disk_failing = o disco está cheio ou com defeito
store_read_only = ele é somente leitura
store_cannot_open = não é possível abri-lo
store_locked = outro programa o mantém bloqueado

store_set_aside = O banco de dados estava danificado e foi guardado à parte como { $aside }.
store_copied_for_pipe = Não há jogo via pipe inacabado, então esta é uma cópia do jogo do jogador, que ainda pode ser vencido, mas não vale mais recorde.
worker_unavailable = Dicas e tabuleiros sem chute estão indisponíveis: { $cause }.
worker_stopped = O solucionador parou.

file_missing = esse arquivo não existe
file_is_folder = isto é uma pasta, não um arquivo
file_unreadable = não é possível ler o arquivo: { $cause }
file_not_plain = não é um arquivo comum
file_is_store = é o próprio banco de dados
file_store_without_games = não é possível ler nenhum jogo dele
file_no_room_to_import = não é possível guardar os jogos em um arquivo temporário: { $cause }
file_cannot_open = não é possível abrir { $file }: { $cause }
file_cannot_use = não é possível usar { $file }: { $cause }
file_cannot_import = não é possível importar { $file }: { $cause }
file_cannot_write = não é possível gravar { $file }: { $cause }
file_is_not_export = { $file } fica como está, pois não é uma exportação do Surefoot
file_is_not_replay = { $file } fica como está, pois não é um replay gravado pelo Surefoot
file_is_not_table = { $file } fica como está, pois não é uma tabela gravada pelo Surefoot
file_has_more_rows = { $file } fica como está, pois lista mais jogos do que há no banco de dados
file_is_not_code = { $file } fica como está, pois não é um código de jogo
file_has_unreadable_game = { $file } fica como está, pois pode conter um jogo que falta no banco de dados ({ $cause })
file_has_other_games = { $games ->
    [1] { $file } fica como está, pois contém um jogo que falta no banco de dados
   *[other] { $file } fica como está, pois contém { $games } jogos que faltam no banco de dados
  }
file_choose_another = { $clause }. Escolha outro nome.

import_progress = Importando: { $done } de { $total } arquivos lidos.
