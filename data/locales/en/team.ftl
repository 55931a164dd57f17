### Several logins on one store, and one person's several workspaces.

team_needs_git = Only a git clone can be pointed at a store.
    .remedy = Run "git init" first.
team_cannot_use_folder = Cannot use { $folder } for the store
team_no_group = There is no Unix group "{ $name }".
    .remedy = "id" lists the groups that you are in.
team_foreign_file = { $path } is no part of a store, and the group could change it too.
    .remedy = Give the store a folder of its own, with { $init }.
team_cannot_open = { $count ->
    [one] { $count } path
   *[other] { $count } paths
} could not be opened to { $group }, the first being { $path }: { $cause }.
    .remedy = Run this as their owner, who must be in the group, or as root.
team_uses_store = This clone uses the store in { $folder }.
team_store_is_open = The store is open to the group { $group }.
team_checkout_is_open = This checkout is open to the group { $group }.
team_own_store_stays = Your own nodes and runs stay behind. { $back } goes back to them.

## Permissions

team_store_unreadable = This login cannot read the store, so the desk and the runs look empty. Records can still be read. { $ownership }
team_ownership = { $path } belongs to { $owner }:{ $group }, mode { $mode }.
team_change_mode = Run "chmod u+rw" on it.
team_join_group = Join the group { $group }.
team_ask_owner = Ask { $owner } to run { $share }.
team_other_group = { $path } belongs to another group than its folder
team_writable_by_all = { $path } can be written by anyone
team_closed_to_group = { $path } is not open to the group

## Who is here

team_title = The team
team_store_is_in = The store is in { $folder }.
team_nobody = Nobody has the workbench open, and nothing is running.
team_here = here
team_since = since { $time }
team_watch = Watch { $id } { $title }
team_share = Share the store…
team_share_detail = with the other logins on this machine
team_back_up = Back up the store
team_restore = Restore a backup…
team_repair = Check and repair the store
team_share_title = Share the store
team_share_submit = share
team_share_about = Name a group to open this checkout to it. With a folder, each login keeps their own clone, and the store is there. Decided records that have no seal are sealed as imported.
team_group = Group
team_group_prompt = A Unix group. Leave it empty to join a colleague's store
team_folder = Folder
team_folder_prompt = Outside the repository, such as /srv/gavel/shop
team_group_or_folder = A group or a folder is needed.
team_wrote = Wrote { $file }.
team_no_backup = There is no backup beside the store.
team_restore_title = Restore a backup
team_restore_about = Everyone's nodes and runs go back to that time. What is replaced is kept as one more backup.
team_not_now = Not now

## Workspaces

team_workspaces = Your workspaces
team_current_workspace = { $name } (here)
team_cannot_switch = Switching would cancel { $count ->
    [one] { $count } run
   *[other] { $count } runs
} here. Wait, or cancel first.
team_nothing_waits = nothing waits
team_declines = { $count ->
    [one] { $count } sharp decline
   *[other] { $count } sharp declines
}
team_stopped_runs = { $count ->
    [one] { $count } stopped run
   *[other] { $count } stopped runs
}
team_proposed_records = { $count ->
    [one] { $count } proposed record
   *[other] { $count } proposed records
}
team_sop_proposals = { $count ->
    [one] { $count } SOP proposal
   *[other] { $count } SOP proposals
}
team_open_nodes = { $count ->
    [one] { $count } open node
   *[other] { $count } open nodes
}
