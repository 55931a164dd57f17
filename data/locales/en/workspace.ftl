### The workspace: its folders, its lock and its store.

workspace_not_checked_out = The records in { $folder } are not checked out.
    .remedy = Add them with "git sparse-checkout add".
