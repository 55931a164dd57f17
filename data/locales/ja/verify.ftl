verify_nothing_sealed = 封印された記録がまだないため、検証したものはありません。
    .remedy = 決定済みの記録は{ $init }で封印できます。
verify_checked = 封印済みの記録 { $sealed } 件と証跡 { $receipts } 件
verify_passed = { $checked }を検証しました。
verify_tolerated = このコミットは続行できますが、未対応の指摘が { $count } 件あります。
verify_failed = { $checked }に指摘が { $count } 件あります。
verify_shallow = 浅いクローンのため、最も古いコミットより前に削除または改変された証跡は検出できません。
    .remedy = 「git fetch --unshallow」で残りの履歴を取得してください。
verify_needs_git = { $flag } には git リポジトリが必要です。
    .remedy = このオプションを外してください。
verify_unknown_base = 「{ $revision }」はこのクローンにあるコミットではありません。
    .remedy = 先にフェッチしてください。CI では履歴全体をチェックアウトしてください。
verify_base_lacks_signers = { $base } では署名が必須ですが、{ $path } がありません。
    .remedy = 許可された署名者のファイルをそこにコミットしてください。
verify_empty = { $root } には記録も証跡もないため、何も検証していません。
    .remedy = プロジェクトのチェックアウト内で実行するか、--adr-dir でフォルダを指定してください。
verify_commit_lacks = コミット { $commit } に { $file } がありません。
verify_history_unreadable = 証跡の履歴を読み込めません
verify_version_missing = このクローンには { $path } の以前の版がありません。
    .remedy = 「git fetch --refetch」で取得してください。

## Findings on a record

verify_deleted = 封印済みの記録がなくなっているか、名前と本文の両方が変更されています。
    .remedy = { $revert }で元に戻してください。
verify_conflict = 2 つのブランチで別々に決定されています。{ $file } では{ $event }、{ $rival_file } では{ $rival_event }です。
    .remedy = 採用する本文を残し、{ $errata }で記録してください。
verify_unsigned = 最新の証跡に署名がありません。
    .remedy = 許可された署名者が{ $countersign }で副署できます。
verify_status_differs = { $name } は本文では{ $stated }ですが、新しい証跡では{ $sealed }です。
verify_status_changed = { $name } は{ $sealed }として封印されましたが、現在は{ $stated }と書かれています。
    .remedy = { $revert }で元に戻すか、{ $attest }で記録してください。
verify_status_cannot_change = { $name } は{ $sealed }として封印されましたが、現在は{ $stated }と書かれています。この状態には変更できません。
    .remedy = { $revert }で元に戻してください。
verify_changed = { $name } は封印後に本文が変更されています。
    .remedy = { $errata }で訂正を記録するか、{ $revert }で元に戻してください。
verify_no_receipt = { $name } は{ $status }と書かれていますが、証跡がありません。
    .remedy = { $attest }で決定者を記録してください。
verify_unreadable = 読み込めません: { $cause }。
verify_not_checked_out = チェックアウトされていないため、検証できません。{ $remedy }
verify_cause_not_in_git = git に登録されていません
verify_cause_no_content = このクローンには内容がありません

## Findings on a receipt

verify_receipt_removed = { $path } の証跡が削除されています。
verify_receipt_rewritten = { $path } の証跡が改変されています。
verify_restore_or_write_off = 「{ $restore }」で復元するか、{ $write_off }で紛失を記録してください。
verify_not_a_receipt = 有効な証跡ではありません。{ $error }
verify_rewritten_since = { $path } の証跡は { $base } の後に改変されています。
    .remedy = 復元してください。{ $base } のほうがこのブランチより新しい場合はマージしてください。
verify_removed_since = { $path } の証跡は { $base } の後に削除されています。
    .remedy = 復元してください。{ $base } のほうがこのブランチより新しい場合はマージしてください。
verify_receipt_edited = { $path } の証跡は編集されており、ハッシュと一致しません。
    .remedy = git から復元してください。
verify_receipt_lacks = { $path } の証跡に{ $lack }がありません。
verify_lack_person = 実行者
verify_lack_basis = 根拠
verify_lack_text = 封印と一致する本文
verify_lack_acceptor = 承認者
verify_lack_review = 審査結果の写し
verify_lack_override = 例外承認の理由
verify_previous_missing = { $path } の証跡の前にあるはずの証跡が、存在しないか改変されています。
    .remedy = その証跡を git から復元してください。
verify_illegal_transition = { $path } の証跡にある「{ $event }」は、それまでの経緯からは起こりえません。
verify_untrusted = { $path } の証跡は信頼できません。{ $error }
verify_not_a_decider = { $path } の証跡を発行した { $who } は決定者ではありません。
verify_false_import = { $path } の証跡は取り込みとされていますが、比較元のコミットには同じ本文の未封印の決定がありません。
verify_undeclared_change = { $path } の証跡には、差分に示されていない変更があります。

## Confirmations: the commands that show whether the code follows a record

verify_no_confirmations = 「確認方法」にコマンドが書かれた承認済みの記録がないため、確認したものはありません。
verify_confirmed = 記録 { $count } 件のうち { $obeyed } 件の遵守を確認しました。
verify_not_obeyed = コードが { $label } に従っていません。「{ $command }」が失敗しました（{ $ending }）。
verify_not_kept = この結果は記録の一覧には表示されません。{ $error }
verify_not_confirmed = { $label } の確認コマンドは実行していません。
    .remedy = { $trust }で内容を確認し、許可してください。
verify_no_scratch_folder = 作業用フォルダを作成できません
