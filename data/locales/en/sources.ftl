### Files that are kept from models.

sources_ignored = git ignores { $path }, so it is not shown to a model.
    .remedy = If it holds nothing private, stop ignoring it, or track it with "git add --force".
sources_secret_name = { $path } is, or leads to, a file for keys or secrets, so it is not shown to a model.
    .remedy = Copy the lines that are not secret into another file.
