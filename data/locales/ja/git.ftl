git_no_identity = git に名前とメールアドレスが設定されていないため、決定をコミットできません。
    .remedy = 「git config」で user.name と user.email を設定してください。
git_distrusts = { $root } は別のユーザーのものなので、git が信頼していません。
    .remedy = そのフックはあなたの権限で実行されます。書き込める全員を信頼できる場合は、次を実行してください: git config --global --add safe.directory { $quoted }
git_no_root = git からリポジトリの場所を取得できませんでした。
    .remedy = 作業ツリーの中で gavel を実行してください。
git_made_no_repository = git がリポジトリを作成しませんでした。
git_cannot_run = git を実行できません
    .remedy = git をインストールして PATH に追加してください。
git_says =
    git からのメッセージ:
    { $output }
git_filter_failed =
    git がフィルターを通して { $path } を読み込めません:
    { $output }
git_cannot_read = git から { $name } を読み込めません
git_cannot_copy_index = git のインデックスをコピーできません
git_head_moved = 処理の途中で、別のコミットが作成またはチェックアウトされました。
    .remedy = もう一度実行してください。
git_cannot_hand_over_lock = ロックを git に引き渡せません
git_cannot_list_ignored =
    { $repository } で git が無視するファイルを判別できません。git からのメッセージ:
    { $output }
git_unmerged = { $path } の競合が未解決のため、まだコミットできません。
    .remedy = 競合を解決し、「git add」でステージしてください。
git_cannot_read_worktree = 新しい作業ツリーを読み込めません

## An operation that has stopped, inside a sentence

git_merge = マージ
git_cherry_pick = チェリーピック
git_revert = リバート
