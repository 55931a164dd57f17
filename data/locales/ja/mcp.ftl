mcp_message_too_large = MCP のメッセージが上限の { $most } MiB を超えています。
    .remedy = 一度に送る量を減らしてください。
mcp_no_session = MCP クライアントがセッションを開始しませんでした
mcp_session_failed = MCP のセッションが失敗しました
mcp_bug = gavel の不具合が発生しました
