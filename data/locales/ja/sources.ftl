sources_ignored = { $path } は git の無視対象なので、モデルには渡しません。
    .remedy = 非公開の内容がなければ、無視の設定を外すか「git add --force」で追跡してください。
sources_secret_name = { $path } はキーや機密情報のファイル（またはそのリンク）なので、モデルには渡しません。
    .remedy = 機密でない行を別のファイルにコピーしてください。
sources_not_tracked = { $path } は git で追跡されていません。
sources_not_text = { $path } はテキストファイルではありません。
    .remedy = 必要な部分をテキストとして保存し、それを添付してください。
sources_left_out = { $path } は資料に含めません: { $cause }
sources_past_the_budget = 資料の上限を超えるため、{ $names } は含めません。
    .remedy = 資料を減らすか、sources.tokens を増やすか、コンテキストの大きいモデルを選んでください。

sources_image = 画像
sources_image_about = 画像に対応したモデルには、撮影場所、日時、カメラの情報を除いてこの画像を渡します。画像についてのモデルの説明は、仮定として表示します。
sources_image_format = { $path } は、対応していないモデルがある形式の画像です。
    .remedy = PNG、JPEG、WebP のいずれかで保存して添付してください。
sources_image_damaged = 画像 { $path } は壊れているか、途中で切れています。
    .remedy = 開いて保存し直してから添付してください。
sources_image_too_large = 画像 { $path } は { $mebibytes } MiB を超えています。
    .remedy = 縮小してください。モデルが見るのは長辺 2,000 ピクセル程度までです。
sources_image_gone = 画像 { $path } はストアに残っていないため、モデルには渡していません。
    .remedy = もう一度添付してください。
sources_image_not_permitted = 画像 { $path } にはファイルと同じ許可が必要なため、送信していません。
sources_images_need_a_model = 「rules」は画像を読めないため、{ $names } は使っていません。

sources_reason_attached = 添付
sources_reason_named = 本文で言及
sources_reason_asked = モデルが参照
sources_reason_related = 関連

sources_may_send_files = { $repository } の追跡中のファイルを { $model } に読ませますか？必要なファイルと添付された画像を { $destination } に送ります。無視されたファイル、鍵ファイル、認証情報は送りません。許可しない場合は記録だけを渡します。この回答は保存されます。
sources_records_only = このリポジトリのファイルを読む許可がないため、{ $model } には記録だけを渡しました。許可するには、一度 --yes を付けて実行してください。以前に拒否した場合は、{ $revoke }で確認をやり直せます。

sources_step_look_up = 調査（{ $turn } 回目）
sources_could_not_look_up = { $model } は調べる対象を指定できなかったため、gavel が選んだ資料だけで回答しました。
sources_nothing_found = 何も見つかりませんでした。
sources_more_files_match = [以下省略: ほかにも一致するファイルがあります]

sources_no_such_source = 「{ $name }」という記録や追跡中のファイルはありません。
sources_not_given = 「{ $name }」は資料に含まれていません。
sources_no_such_record = { $name } という記録はありません。
sources_no_such_file = リポジトリに { $path } というファイルはありません。
sources_wrong_status = { $name } のステータスは「{ $stated }」ではなく「{ $actual }」です。
sources_quote_not_there = { $name } に「{ $quote }」という記述はありません。

sources_material_catalogue = 記録の一覧
sources_material_record = 記録 { $label }（{ $status }）、{ $path }
sources_material_transcript = 文字起こし { $path }
sources_material_file = ファイル { $path }
sources_material_result = { $tool } { $argument } の結果
sources_material_top_folder = リポジトリの最上位フォルダ
sources_material_question = 問い
sources_question_title = リポジトリのファイル

sources_already_quoted = これまでの発言は { $path } を引用していますが、{ $model } にはこのリポジトリのファイルを読む許可がありません。
    .remedy = 許可するには、--yes を付けて実行を再開してください。
