### Exchanging the desk with other clones.

sync_title = 同期
sync_notice = 同期すると、次の内容を { $email } の名前で { $remote }（{ $address }）に送ります。そのリポジトリを読める人は誰でも読めます。送った内容は取り消せません。
sync_notice_nodes = ノード（そこから下書きした記録のパスを含む）: { $count } 件
sync_notice_advice = 助言（メモ、点数、引用を含む）: { $count } 件
sync_notice_discussions = 議論（発言と引用を含む）: { $count } 件
sync_notice_comments = コメント: { $count } 件
sync_notice_stays = プロンプト、モデルの生の応答、キー、非公開のノード（{ $count } 件）と、未プッシュのファイルに基づくものは送りません。認証情報は、見分けられたものを伏せます。
sync_question = 今回と、今後の同期で送りますか？
sync_agree = 今回と、今後の同期で送る
sync_not_agreed = 何も送っていません。
    .remedy = 同意する場合は{ $sync }を実行してください。
sync_in_progress = { $remote } と同期しています…
sync_unfinished = 同期は完了していません。
sync_up_to_date = { $remote } と同期済みです。
sync_done = { $remote } と同期しました（送信 { $sent } 件、受信 { $received } 件）。
sync_news = 追加・変更: { $things }。
sync_news_nodes = ノード { $count } 件
sync_news_advice = 助言と採点 { $count } 件
sync_news_discussions = 議論 { $count } 件
sync_news_comments = コメント { $count } 件
sync_node_closed = 記録が承認されたため、{ $node } を完了にしました。
sync_waiting = 次のものは、元になった文章をプッシュするまで送りません。
sync_waiting_name = { $kind ->
    [advice] 助言 { $id }
    [discussion] 議論 { $id }
   *[other] コメント { $id }
}
sync_lacks_file = { $path } は未プッシュです。
sync_lacks_wording = { $path } のこの版は未プッシュです。
sync_lacks_more = ほかに { $count } 件あります。
sync_how_to_release = それでも送る場合は、内容を確かめてから{ $release }を実行してください。
sync_keep_waiting = 送らずに待つ
sync_release = それでも{ $name } を送る
sync_released = { $name } の保留を解除しました。
sync_not_waiting = ID が { $id } の保留中のものはないため、解除していません。
    .remedy = 保留中のものは{ $sync }で確認できます。
sync_unsettled = { $nodes } の文章に複数の版があります。{ $settle }で選んでください。

sync_needs_git = 同期には git を使いますが、このフォルダはリポジトリの中にありません。
    .remedy = チームのリポジトリのクローンで実行してください。
sync_no_remote = 同期先のリモートがありません。
    .remedy = 「git remote add origin URL」で追加するか、「git config gavel.remote NAME」で指定してください。
sync_no_identity = 同期では git のメールアドレスで作成者を示しますが、設定されていません。
    .remedy = 「git config user.email ADDRESS」で設定してください。
sync_cannot_lock = { $path } をロックできません
sync_not_fetched = { $remote } から取得できません
    .remedy = 作業内容は手元に残っています。リモートに接続できるようになったら{ $sync }を実行してください。git にパスワードが必要な場合は、端末で実行してください。
sync_not_sent = { $remote } が変更を受け付けませんでした
    .remedy = 変更は手元に残っており、ほかの人の変更は届いています。リモートで refs/gavel/desk へのプッシュを許可してから、もう一度{ $sync }を実行してください。

sync_newer_format = より新しい gavel で行われた変更があり、一部をまだ読めません。gavel を更新すると届きます。
sync_invalid_batch = リモートのコミット { $commit } に不正な変更があったため、その変更を読み飛ばしました。
sync_thing_left_out = { $name } は同期していません。{ $error }
sync_incomplete = 届いた内容が不完全か、不正です。
sync_too_large = 変更が { $most } MiB を超えています。
    .remedy = 文章を短くするか、ノードを非公開にしてください。
sync_tells_of_private_node = { $run } は送りません。アドバイザーに伝えた { $node } が、現在は非公開のためです。新しい助言には、そのノードを含めません。
sync_from_transcript = { $run } は送りません。アドバイザーが会議の文字起こしを読んだためです。助言を共有するには、{ $sources }で文字起こしを資料から外して、もう一度依頼してください。
