# This project's standard operating procedure. Trials, discussions and the Relay follow it.
# "gavel sop" shows it, with the changes that are proposed. After an edit by hand, raise the version.
