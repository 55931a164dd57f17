decide_status = 「{ $label }」
decide_moment = { $day } { $time } UTC

## Who may decide

decide_not_a_decider = { $who } はこのプロジェクトの決定者（{ $deciders }）に含まれていません。
    .remedy = 決定者に依頼するか、.gavel/config.yaml の decide.deciders を変更してもらってください。
decide_needs_terminal = このプロジェクトでは、端末を操作している人だけが決定できます。
    .remedy = スクリプトやエージェントからではなく、ご自身でコマンドを実行してください。
decide_signature_required = このプロジェクトでは証跡に署名が必要ですが、署名鍵が設定されていません。
    .remedy = 個人の設定ファイルの signing_key に SSH 鍵のパスを指定してください。
decide_signature_refused = この証跡は検証に通りません。{ $error }
    .remedy = あなたの鍵と git のメールアドレスを、許可された署名者のファイルに追加してもらってください。

## Verdicts

decide_final_status = { $label } は{ $status }なので、{ $next }にはできません。
    .remedy = { $reopen }で決定を取り消せます。または、{ $new }で新しい記録を書いてください。この記録が現在も有効なら --supersedes を付けます。
decide_open_status = { $label } は{ $status }なので、{ $next }にはできません。
    .remedy = 承認するか却下してください。
decide_already_by_hand = { $label } はすでに{ $status }です。
    .remedy = 誰がなぜ決めたかを残すには、{ $attest }を使ってください。
decide_already_by = { $label } は、{ $who } が { $when } にすでに{ $status }にしています。
    .remedy = { $audit }で経緯を確認できます。
decide_already = { $label } は { $when } にすでに{ $status }になっています。
    .remedy = { $audit }で経緯を確認できます。
decide_ground_gone = 下書きが根拠にした { $path } の { $line } 行目の文言は、現在のファイルにありません。証跡には含めません。
decide_ground_not_read = 下書きが根拠にした { $path } は、git で管理されていないか、機密ファイルです。証跡には引用しません。
decide_too_many_grounds = 下書きが根拠にした引用のうち、証跡に残すのは最初の { $most } 件だけです。
decide_needs_basis = 決定には根拠が必要です。
    .remedy = 会議、計測、レビューなど、何に基づく決定かを書いてください。
decide_elsewhere_refused = { $news }
    .remedy = そのコミットを取り込んでください。破棄されたものなら、--anyway を付けて決定し直してください。
decide_changed_while_reading = { $label } は確認している間に変更されたため、封印していません。
    .remedy = 変更を確認してから、もう一度確定してください。
decide_status_unclear = { $path } は、変更後も{ $wanted }ではなく{ $read }と読み取られてしまいます。
    .remedy = ステータスを 1 語だけにしてから、もう一度実行してください。
decide_supersedes_uncommitted = 置換される { $path } がコミットされていません。
    .remedy = 先にコミットするか、置換を示す行を削除してください。
decide_supersedes_edited = 置換して封印する { $path } に、未コミットの編集があります。
    .remedy = 先にコミットするかスタッシュしてください。
decide_serious_finding = { "  " }{ $path }:{ $line }: { $message }
decide_needs_override =
    { $label } の審査に重大な指摘が { $count } 件あります:
    { $findings }
    .remedy = 記録を直すか、--override-tag TAG と --override-reason TEXT を付けて例外承認してください。
decide_override_too_short = 例外承認には { $shortest } 文字以上の理由が必要ですが、{ $length } 文字しかありません。
    .remedy = 指摘があってもこの決定を進めてよい理由を書いてください。
decide_elsewhere = { $label } は、{ $who } が { $when } に別のクローンですでに{ $status }にしています。
decide_elsewhere_interrupted = { $label } は、{ $who } が別のクローンで{ $status }にした可能性があります。その gavel は { $when } に中断されており、次回の起動時に結果が確定します。

## Why a review is overridden

decide_tag_incorrect_assumption = 前提の誤り
decide_tag_hallucinated = 事実無根
decide_tag_accepted_risk = リスクを許容
decide_tag_out_of_scope = 対象外
decide_tag_other = その他

## What will be written

decide_change_sealed = { $status }にして封印
decide_change_linked = リンク先（未コミット）
decide_change_listed = 記録の一覧を更新
decide_receipts = 証跡 { $count } 件

## What was done

decide_done_accepted = 「{ $record }」を承認しました。
decide_done_rejected = 「{ $record }」を却下しました。
decide_done_deprecated = 「{ $record }」を廃止しました。
decide_done_attested = 「{ $record }」を事後記録しました。
decide_done_superseded = 「{ $record }」を置換しました。
decide_done_proposed = 「{ $record }」を提案しました。
decide_done_corrected = 「{ $record }」を訂正しました。
decide_done_corrected_several = { $names } を訂正しました。
decide_done_renumbered = 「{ $record }」の番号を { $old } から { $new } に変更しました。
decide_done_implementation = 「{ $record }」の実装状況を「{ $progress }」にしました。
decide_done_adopted = 決定済みの記録 { $count } 件を取り込み、封印しました。
decide_done_adopted_nothing = gavel を設定しました。封印する決定済みの記録はありませんでした。
decide_done_countersigned = 記録 { $count } 件に副署しました。

## Sealed records

decide_sealed_text_missing = { $path } の封印時の本文が、このクローンの履歴にありません。
    .remedy = 「git fetch --unshallow」で残りの履歴を取得してください。
decide_no_accepted_text = { $label } は封印されていないため、承認時の本文はありません。
decide_diff_broken = { $file } の差分から、その前の本文を復元できません。
    .remedy = { $verify }を実行してください。
decide_is_sealed = { $label } は封印されています。
decide_conflict = { $label } は 2 つのブランチで別々に決定されています。
    .remedy = 採用する本文をファイルに書き、{ $errata }を実行してください。
decide_drifted = { $label } は封印後に本文が変更されています。
    .remedy = { $ways }{ $revert }で封印時の本文に戻せます。
decide_ways_to_change = { $errata }で訂正を記録するか、{ $supersede }で新しい記録に置換してください。
decide_errata_needs_reason = 訂正には理由が必要です。
    .remedy = 何が誤っていたかを書いてください。
decide_errata_no_record = 記録が指定されていません。
decide_errata_unsealed = { $label } は封印されていないため、訂正を記録する必要はありません。
    .remedy = そのまま編集してください。
decide_changed_while_correcting = { $label } は訂正している間に変更されたため、封印していません。
    .remedy = 変更を確認してから、もう一度確定してください。
decide_errata_unchanged = { $label } は封印時のままです。
    .remedy = 先にファイルを直してから、訂正を記録してください。
decide_errata_changes_status = 訂正ではステータスを変更できませんが、{ $label } は{ $from }から{ $to }に変わっています。
    .remedy = ステータスを元に戻してから、記録を廃止するか置換してください。
decide_not_sealed = { $label } は封印されていません。
decide_revert_unchanged = { $path } は封印後に変更されていません。
decide_reverted = { $path } を封印時の本文に戻しました。
decide_reverted_copy = 戻す前の内容は { $copy } にあります。
decide_reverted_staged_copy = ステージされていた内容は { $copy } にあります。
decide_revert_still_staged = { $news }変更はステージされたままです。{ $error }

## Proposing, renumbering and marking progress

decide_progress_not_started = 未着手
decide_progress_in_progress = 実装中
decide_progress_done = 完了
decide_nothing_to_propose = { $label } は{ $status }なので、提案できません。
    .remedy = { $new }で新しい記録を書いてください。
decide_already_proposed = { $label } はすでに提案中で、コミットする変更もありません。
decide_progress_not_accepted = { $label } は{ $status }です。実装状況を記録できるのは承認済みの記録だけです。
decide_progress_unsealed = { $label } には、これを追加する証跡がありません。
    .remedy = 先に{ $init }か{ $attest }で封印してください。
decide_old_name_remains = { $path } に古い名前が残っています。この記録を指しているか確認してください。
decide_old_number_remains = { $path } に古い番号がリンクなしで書かれています。どの記録を指しているか確認してください。

## Setting up, and countersigning

decide_by_hand_since = { $label } はその後 gavel を使わずに決定されています。{ $attest }で決定者を記録してください。
decide_already_set_up = gavel はすでにセットアップされています。
decide_checks_suggested = { $file } に試行用のチェックの案を書きました。{ $trust }で信頼するまでは実行されません。
decide_no_signing_key = 署名鍵が設定されていません。
    .remedy = 個人の設定ファイルの signing_key に SSH 鍵のパスを指定してください。
decide_all_signed = 封印済みの記録はすべて署名されています。
decide_import_ignored = { $path } は git の無視対象なので、封印していません。
decide_import_uncommitted = { $path } は決定がコミットされていないため、封印していません。{ $attest }で記録してください。
decide_import_edited = { $path } はコミット済みの内容で封印しました。手元の編集は{ $errata }で記録してください。
decide_import_nothing_committed = 決定済みの記録が 1 件もコミットされていません。init が封印するのはコミット済みの記録だけです。
    .remedy = 先にコミットしてください。

## Writing off lost receipts

decide_lost_no_match = 「{ $reference }」に該当する紛失した証跡はありません。
    .remedy = { $verify }で一覧を確認し、記録の番号かパスを指定してください。
decide_lost_needs_reason = 証跡の紛失を記録するには理由が必要です。
    .remedy = 紛失の経緯と、復元しない理由を書いてください。
decide_lost_none = 紛失した証跡はないため、記録するものはありません。
decide_lost_still_committed = { $file } は最新のコミットに残っているため、紛失していません。
    .remedy = 「git checkout HEAD -- { $quoted }」で復元してください。
decide_done_written_off = { $names } の証跡 { $count } 件の紛失を記録しました。

## The node that an accepted record was drafted from

decide_node_done = { $node } を完了にしました。
decide_node_left_open = 元のノードは未完了のままです。{ $error }
