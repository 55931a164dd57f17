config_unknown_key = { $origin }: 「{ $key }」という設定はここにはないため、無視します。
