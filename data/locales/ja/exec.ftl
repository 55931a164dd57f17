### Running a repository's commands.

exec_exit_code = 終了コード { $code }
exec_timed_out = 制限時間で打ち切り
exec_flooded = 出力が { $mebibytes } MiB を超えたため打ち切り
exec_unsandboxed = 設定に従い、コマンドをサンドボックスなしで実行します。コマンドはネットワークを使い、あなたのファイルを読み書きできます。
exec_no_sandbox = プロジェクトのコマンドはサンドボックスで実行しますが、この環境では bubblewrap（bwrap）が動きません。
    .remedy = bubblewrap をインストールし、ユーザー名前空間を許可してください。サンドボックスなしで実行するには、自分の設定に「hive: { "{" }sandbox: off{ "}" }」と書きます。
exec_cannot_start = sh を起動できません
exec_cannot_wait = コマンドの終了を待てません
exec_bad_variable = 環境変数の名前に使えるのは、英数字とアンダースコアだけです。
    .remedy = DATABASE_URL のように、名前だけを指定してください。
exec_bad_trust_level = 信頼レベルは 0、1、2、3 のいずれかです
