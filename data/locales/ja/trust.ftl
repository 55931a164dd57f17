### Consent to the commands that a repository names.

trust_title = 信頼
trust_scripts = 実行されるスクリプト
trust_variables = 全コマンドに渡す環境変数
trust_publish_variables = publish.then に渡す環境変数
trust_withheld_variables = 参照されるが渡さない環境変数
trust_how_to_give_variables = 環境変数を渡すには、--env NAME または --publish-env NAME を付けてください。
trust_no_commands = このリポジトリにコマンドの指定はありません。
trust_question = これらのコマンドを、あなたの権限で gavel に実行させますか？
trust_declined = 何も信頼していません。
    .remedy = 端末なしで同意するには、--yes を付けてください。
trust_granted = 信頼しました。コマンドかそのスクリプトが変わるまで有効です。
trust_revoked = gavel は、このリポジトリのコマンドを実行しません。

## The workbench's dialogs

trust_about = このリポジトリは、次のコマンドをあなたの権限で実行するよう求めています。どれかが変わると、信頼は失効します。
trust_about_trial = 試行では、このリポジトリのコマンドをあなたの権限で実行します。
trust_grant = 信頼する
trust_grant_detail = どれかが変わるまで
trust_grant_with_variables = 環境変数を指定して信頼する…
trust_revoke = 実行しない
trust_not_now = 今はしない
trust_variables_title = このリポジトリに渡す環境変数
trust_variables_verb = 信頼
trust_variables_about = コマンドには、PATH や HOME など一部の環境変数だけを渡します。ほかに必要なものがあれば、名前を入力してください。
trust_every_command = 全コマンド
trust_every_command_prompt = 試行中のコードからも読めます
trust_publish_prompt = 例: プッシュに使う SSH_AUTH_SOCK
trust_no_sandbox_title = サンドボックスがありません
trust_go_without = 終了するまでサンドボックスなしで実行
trust_go_without_detail = コードがあなたのファイルを読み書きできます
