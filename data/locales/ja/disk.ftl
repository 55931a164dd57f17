disk_cannot_create = { $path } を作成できません
disk_leads_outside = { $path } はワークスペースの外を指しています。
    .remedy = リンクを実際のファイルかフォルダに置き換えてください。
disk_changed_meanwhile = { $path } は処理の途中で変更されました。
    .remedy = 内容を確認してから、もう一度実行してください。
disk_not_a_file = { $path } は通常のファイルではありません。
    .remedy = 別の場所へ移動してください。
disk_in_the_way = { $path } はすでに存在します。
    .remedy = 別の場所へ移動してください。
disk_cannot_read = { $path } を読み込めません
disk_cannot_keep_copy = { $path } のコピーを { $folder } に保存できません
disk_cannot_move = { $from } を { $to } へ移動できません
disk_cannot_write = { $path } に書き込めません
disk_cannot_remove = { $path } を削除できません
disk_exists = { $path } はすでに存在します。
    .remedy = 新しいファイル名を指定してください。

## Causes, which follow "Cannot read x: "

disk_cause_outside = ワークスペースの外を指すリンクです
disk_cause_not_a_file = 通常のファイルではありません
disk_cause_too_large = { $mebibytes } MiB を超えています
