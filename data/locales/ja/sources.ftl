sources_ignored = { $path } は git の無視対象なので、モデルには渡しません。
    .remedy = 非公開の内容がなければ、無視の設定を外すか「git add --force」で追跡してください。
sources_secret_name = { $path } はキーや機密情報のファイル（またはそのリンク）なので、モデルには渡しません。
    .remedy = 機密でない行を別のファイルにコピーしてください。
