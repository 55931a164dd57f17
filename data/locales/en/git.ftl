### Running git.

git_no_identity = git does not know who you are, so decisions cannot be committed.
    .remedy = Set user.name and user.email with "git config".
git_distrusts = git does not trust { $root }, which belongs to another login.
    .remedy = Its hooks would run as you. If you trust all who can write to it: git config --global --add safe.directory { $quoted }
git_no_root = git did not say where this repository is.
    .remedy = Run gavel inside the working tree.
git_made_no_repository = git made no repository.
git_cannot_run = Cannot run git
    .remedy = Install git and put it on PATH.
git_says =
    git says:
    { $output }
git_filter_failed =
    git cannot read { $path } through its filter:
    { $output }
git_cannot_read = Cannot read { $name } from git
git_cannot_copy_index = Cannot copy git's index
git_head_moved = Another commit was made or checked out at this very moment.
    .remedy = Try again.
git_cannot_hand_over_lock = Cannot hand the lock to git
git_cannot_list_ignored =
    Cannot tell what git ignores in { $repository }. git says:
    { $output }
git_unmerged = { $path } is unmerged, so nothing can be committed yet.
    .remedy = Resolve it, and stage it with "git add".
git_cannot_read_worktree = Cannot read a new worktree

## An operation that has stopped, inside a sentence

git_merge = merge
git_cherry_pick = cherry-pick
git_revert = revert
