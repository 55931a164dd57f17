receipt_event_accepted = 承認
receipt_event_rejected = 却下
receipt_event_deprecated = 廃止
receipt_event_superseded = 置換
receipt_event_attested = 事後記録
receipt_event_approved = 個別の承認
receipt_event_withdrawn = 承認の撤回
receipt_event_reopened = 再審議
receipt_event_restored = 置換の取り消し
receipt_event_imported = 取り込み
receipt_event_errata = 訂正
receipt_event_renumbered = 番号の変更
receipt_event_relinked = リンクの更新
receipt_event_implementation = 実装状況の更新
receipt_event_enforced = ルールの変更
receipt_event_reaffirmed = 再確認
receipt_event_countersigned = 副署
receipt_event_written_off = 紛失の記録

## People

receipt_person = { $name }（{ $login }）
receipt_person_asserted = { $name }（申告による）
receipt_person_unknown = 不明な人物

## Why a file is no receipt

receipt_unreadable = 読み込めません
receipt_not_json = JSON オブジェクトではありません
receipt_other_format = 形式は { $found } ですが、この gavel が読めるのは形式 { $known } です。
    .remedy = gavel を更新してください。
receipt_no_format = 形式の番号がありません。
receipt_no_hash = ハッシュがありません。
receipt_incomplete = 内容が不足しています
receipt_malformed_id = 記録の ID が ULID ではありません。
receipt_malformed_hash = ハッシュの形式が正しくありません

## Signatures

receipt_cannot_sign = { $key } で署名できません
receipt_cannot_sign_by_agent = { $key } で署名できません
    .remedy = 「ssh-add -L」にその鍵が表示されるか確認してください。
receipt_key_command_failed = gpg.ssh.defaultKeyCommand から鍵を取得できません
receipt_key_command_malformed = 書式が正しくありません
receipt_key_command_empty = コマンドが空です。
receipt_key_command_output = 出力の 1 行目は「key::」か「ssh-」で始まる必要があります。
receipt_no_temporary_folder = 一時フォルダを作成できません
receipt_no_temporary_file = 一時ファイルに書き込めません
receipt_no_signature_written = { $program } が署名を出力しませんでした
receipt_program_does_not_run = { $program } を実行できません
receipt_unsigned = 署名がありません。
receipt_no_email = 署名と照合するメールアドレスが書かれていません。
receipt_key_not_allowed = { $email } に許可された鍵による署名ではありません: { $error }
