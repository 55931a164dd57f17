workspace_not_checked_out = { $folder } の記録はチェックアウトされていません。
    .remedy = 「git sparse-checkout add」で追加してください。
