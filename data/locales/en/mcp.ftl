### The MCP server. An agent gets these in English; only what ends the server is shown to a person.

mcp_message_too_large = An MCP message is larger than the limit of { $most } MiB.
    .remedy = Send less at a time.
mcp_no_session = The MCP client did not open a session
mcp_session_failed = The MCP session failed
mcp_bug = gavel hit a bug
