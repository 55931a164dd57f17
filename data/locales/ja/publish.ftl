publish_record_unreadable = { $path } を読み込めません: { $cause }。
publish_record_is_link = { $path } はリンクなので、git には本文ではなくリンクだけが保存されてしまいます。
    .remedy = その場所にファイル本体を置いてください。
publish_ignored = { $path } は git の無視対象なので、gavel はコミットしません。
    .remedy = 「git check-ignore -v { $quoted }」で該当するルールを確認し、例外を追加してください。
publish_during_rebase = リベースの途中です。
    .remedy = 先に完了するか中止してください。
publish_during_operation = { $operation }の途中では、この変更をコミットできません。
    .remedy = 先に完了するか中止してください。
publish_bad_template = { $file } の publish.message を使えません
publish_folder_is_link = { $folder } は { $target } へのシンボリックリンクです。git はリンクの先のファイルをコミットしません。
    .remedy = その場所にフォルダ本体を置くか、.gavel/config.yaml の adr_dirs に実際のフォルダを指定してください。
publish_unmerged = { $path } は git で競合が未解決のままです。
    .remedy = 競合を解決し、「git add { $quoted }」で解決済みにしてください。
publish_conflict_marker = { $path }:{ $line } に競合マーカーがあります。
    .remedy = 採用する本文を残し、マーカーを削除してください。
publish_not_checked_out = { $path } がチェックアウトされていないため、どの記録が封印済みか判別できません。
publish_check_it_out = 「git sparse-checkout add { $folder }」を実行してください。スパースチェックアウトでない場合は「git restore --ignore-skip-worktree-bits { $path }」を実行してください。

## Where the commit will go. The files follow

publish_will_not_commit = git の管理外です。次を書き込み、コミットはしません:
publish_will_leave_commit = 次を書き込みます。コミットはご自身で行ってください:
publish_will_start_branch = 新しいブランチ { $branch } に 1 件コミットします:
publish_will_commit = { $branch } に 1 件コミットします:

## Where it went

publish_committed_on = { $branch } にコミットしました。
publish_committed = コミットしました。
publish_not_in_git = git リポジトリではないため、コミットはしていません。
publish_nothing_to_commit = コミット済みのファイルに変更がないため、コミットはしていません。
publish_left_to_commit = 設定 publish.mode に従い、コミットはしていません。記録と証跡を一緒にコミットしてください。
publish_concluded = これで{ $operation }が完了しました。

## Failures, and what a crash left

publish_file_changed = 記録する前にファイルが変更されました。
    .remedy = 内容を確認してから、もう一度実行してください。
publish_failed = 何も反映していません。{ $cause }
publish_undo_failed =
    何も反映していません。{ $cause }
    元に戻す処理にも失敗しました。{ $error }
    .remedy = gavel の次回起動時に再試行します。
publish_rewritten = 封印の後で、git フックか別の編集によって { $path } が書き換えられました。コミットは取り消しました。
    .remedy = 未決定の記録にはその変更が残っているので、内容を確認してからもう一度実行してください。封印済みの記録では、先にその変更を訂正として記録してください。
publish_filtered = git の clean フィルター「{ $filter }」が { $path } を変更するため、クローン先では封印した本文になりません。
    .remedy = .gitattributes に「-filter」を書き、このファイルのフィルターを無効にしてください。
publish_overtaken = 処理の途中で別のコミットが作成されました。
    .remedy = もう一度実行してください。
publish_finished_interrupted = 中断されていた反映（{ $subject }）を完了しました。
publish_undid_interrupted = 中断されていた反映（{ $subject }）を元に戻しました。
publish_several_records = 証跡
publish_interrupted = gavel が中断されました。
publish_log_behind = 反映は完了しましたが、gavel のログか git のインデックスは次回の起動時まで更新されません。{ $error }
publish_undo_left_alone = { $path } はその後に変更されているため、そのままにしました。gavel による変更が残っている可能性があります。
publish_undo_merged = { $path } は編集されていたため、gavel による変更だけを取り除きました。取り除く前のコピーは { $copy } にあります。
publish_undo_removed = { $path } は編集されていました。ファイルは削除し、コピーを { $copy } に残しました。
publish_undo_moved_back = { $from } を { $to } に戻しました。

## Delivery: the project's command that follows each commit

publish_delivery_interrupted = 処理が中断されました。
publish_not_delivered = { $path } は記録済みですが、配信できていません。{ $error }
    .remedy = { $deliver }で再試行してください。
publish_delivery_untrusted = このリポジトリが決定のたびに実行するコマンド（publish.then）は、未信頼か、信頼した後にコマンドかスクリプトが変更されています。
    .remedy = { $trust }で内容を確認してください。
publish_delivery_cannot_run = 決定の後に実行するコマンド（publish.then）を起動できません
publish_delivery_failed =
    決定の後に実行するコマンド（publish.then）が失敗しました:
    { $output }
publish_delivered = 証跡を { $count } 件配信しました。
