# This project's settings for gavel. Models and keys belong in each person's own config.

# stuck_after_days: 14
# decide:
#   deciders: [LOGIN_OR_EMAIL]
#   require_terminal: true
# publish:
#   mode: branch      # commit, branch or none

