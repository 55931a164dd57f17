common_between_items = 、
common_between_sentences = { "" }
common_command = 「{ $line }」
common_command_with_keys = 「{ $line }」（{ $keys }）
common_labelled = { $label }: { $value }
common_task_failed = { $task }: { $cause }。
common_unexpected_data = 保存されたデータの形式が想定と異なります: { $cause }。
    .remedy = { $doctor }を実行してください。

## Counts

common_records = 記録 { $count } 件

## The system's errors

common_io_not_found = ファイルまたはフォルダがありません
common_io_permission_denied = アクセス権がありません
common_io_already_exists = すでに存在します
common_io_is_a_folder = ファイルではなくフォルダです
common_io_not_a_folder = パスの途中がフォルダではありません
common_io_disk_full = ディスクに空きがありません
common_io_read_only = ファイルシステムが読み取り専用です
common_io_connection_refused = 接続が拒否されました

## Documents

common_too_long_to_show = 長すぎるため、ここから先は表示しません。ファイルを開いて読んでください。
