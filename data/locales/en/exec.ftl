### Running a repository's commands.

exec_exit_code = exit code { $code }
exec_timed_out = stopped at its time limit
exec_flooded = stopped after { $mebibytes } MiB of output
exec_unsandboxed = The commands are not sandboxed, as you chose: they can use the network, and read and change your files.
exec_no_sandbox = The project's commands run in a sandbox, and bubblewrap (bwrap) does not work here.
    .remedy = Install bubblewrap and allow user namespaces. To go without a sandbox, put "hive: { "{" }sandbox: off{ "}" }" in your own config.
exec_cannot_start = Cannot start sh
exec_cannot_wait = Cannot wait for a command
exec_bad_variable = A variable's name holds only letters, digits and underscores.
    .remedy = Give the name alone, as in DATABASE_URL.
exec_bad_trust_level = the trust level must be 0, 1, 2 or 3
