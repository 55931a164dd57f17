### The checks of git, the settings, the store, the models and the terminal.

doctor_title = Doctor
doctor_ok = ok
doctor_warning = warning
doctor_problem = problem
doctor_area_git = git
doctor_area_config = config
doctor_area_store = store
doctor_area_events = events
doctor_area_runs = runs
doctor_area_permissions = permissions
doctor_area_sharing = sharing
doctor_area_models = models
doctor_area_terminal = terminal
doctor_identity = { $root }, committing as { $name } <{ $email }>.
doctor_no_hooks = No hook checks commits in this clone, so a change to a sealed record is found only later. Add the hooks with { $init }.
doctor_no_repository = { $root } is not in a repository, so decisions are not committed.
    .remedy = Run "git init".
doctor_config_read = { $file } was read.
doctor_no_config = { $file } does not exist, so the defaults apply.
doctor_config_writable = Everyone may write to { $file }, so anyone could choose where your prompts go.
    .remedy = Run "chmod o-w" on it.
doctor_hidden_model = Your model "{ $name }" is hidden by the built-in engine.
    .remedy = Rename it.
doctor_no_store = { $file } will be made when something is first saved.
doctor_store_sound = { $file } is sound, format { $version }.
doctor_events_whole = The chain of { $count ->
    [one] { $count } event
   *[other] { $count } events
} is whole.
doctor_run_waits = { $id } ({ $kind }) is { $state }.
    .remedy = Use { $resume } or { $cancel }.
doctor_place_store_folder = the store's folder
doctor_place_store = the store
doctor_place_receipts = receipts
doctor_place_records = records
doctor_place_cache = your cache
doctor_place_log = your log
doctor_cannot_read = This login cannot read { $place }: { $ownership }
doctor_cannot_write = This login cannot write { $place }: { $ownership }
doctor_can_write = This login can write the records, receipts and store.
doctor_networked = The store is on a network file system ({ $kind }), where locks can fail and colleagues' changes go unnoticed.
    .remedy = Put it on a local disk with { $init }.
doctor_wrong_permissions = { $count ->
    [0] { $first }.
   *[other] { $first }, and { $count } more.
}
    .remedy = Its owner can run { $share } again.
doctor_store_writable = Anyone can write in { $folder }.
    .remedy = Keep it to your team with { $share }.
doctor_no_models = None is set up, so "rules" answers.
    .remedy = Add one with { $add }.
doctor_model_set_up = "{ $name }" ({ $label }) is set up. { $test } calls it.
doctor_no_terminal = There is none here. Commands work, and the workbench needs one.
doctor_terminal = { $term }, { $columns }x{ $rows }.
doctor_dumb_terminal = The workbench needs a TERM such as xterm-256color.
doctor_small_terminal = The workbench is made for 80x24 or more.
doctor_not_utf8 = The locale is not UTF-8, so the workbench draws with ASCII by default.
    .remedy = Set LANG=C.UTF-8.
