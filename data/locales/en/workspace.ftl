### The workspace: its folders, its lock and its store.

workspace_not_checked_out = The records in { $folder } are not checked out.
    .remedy = Add them with "git sparse-checkout add { $folder }".
workspace_no_folder = The folder of records { $folder } does not exist.
    .remedy = Correct its name in --adr-dir or the settings, or create it.
workspace_folder_outside = { $source } names { $folder }, which is outside the workspace { $root }.
    .remedy = Name a folder inside it, or start gavel there with -C.
workspace_path_outside = { $path } is outside the workspace.
    .remedy = Name a path inside { $root }.
workspace_cannot_open = Cannot open { $path }
workspace_cannot_create = Cannot create { $folder }
workspace_cannot_lock = Cannot lock the workspace
workspace_cannot_open_lock = Cannot open { $path }
    .remedy = { $doctor } names the permission that is missing.
workspace_locked_by_commit = A git hook cannot change records while gavel is committing.
    .remedy = Take that command out of the hook.
workspace_store_unreachable = Cannot reach the shared store in { $folder }
    .remedy = Mount it or join its group, or name another with { $init }.
workspace_too_many_ignored = The checkout has { $count } ignored files, and the sandbox can hide { $most }.
    .remedy = Remove the build's output, or have it written to one ignored folder.
