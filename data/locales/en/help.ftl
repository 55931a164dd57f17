### The help of each command, under the words that follow "gavel".
###
### An option is the attribute with its long name, and a positional argument the one with its name in capitals.
### One that a command leaves out is taken from help_shared. `.details` and `.examples` end the page.

help_shared =
    .C = Run as if started in DIR
    .adr-dir = Read and write records in this folder
    .json = Print the result as JSON
    .model = Use this model from your config, or "rules" for the built-in rules and no model
    .yes = Answer yes where gavel would ask
    .help = Print help
    .version = Print version
    .REF = A number, ADR-7, an id or a path
    .RUN = A run, such as r3
    .ID = A node, such as n1, or its short id
    .NODE = A node, such as n1, or its short id
    .NODE_OR_RUN = A node, for its newest report, or the run of an earlier one
    .PROPOSAL = A proposal, such as p1
    .CANDIDATE = A candidate, such as worker-1
    .REQUEST = A sentence, a node such as n3, or a record such as ADR-7
    .basis = What the decision rests on. It is committed, and published with the record on its site
    .anyway = Decide although it was decided in another clone, whose commit was abandoned
    .new-branch = Commit on a new branch that is named after the record
    .push = Push the branch afterwards
    .pull-request = Push, and open a pull request with gh or glab, or else print the link. On the default branch, this starts a new one
    .THREAD = A thread's id, as "gavel comment list" shows it
    .mode = How much detail the record must have
    .template = The layout to write it in
    .supersedes = A record that this one replaces, once it is accepted
    .amends = A record that this one changes in part, and that stays in force
    .option = The option's number, counted from 1
    .description = What the option is
    .pro = Can be repeated; replaces the pros
    .con = Can be repeated; replaces the cons
    .risk = Can be repeated; replaces the risks
    .next-action = The first step if it is chosen
    .necessary-info = What to find out before choosing it
    .criteria-note = The priority under which it fits
    .suggested-status = The node's status if it is chosen
    .complexity = Your own rating, from 1 to 5
    .urgency = Your own rating, from 1 to 5

help_gavel = From an open question to an accepted, tamper-evident decision record (ADR)
    .details = With no command, gavel opens the workbench. "gavel demo" opens it on a sample.
    .examples = gavel demo

help_help = List every command, or explain a command or a term
    .examples = gavel help accept

help_demo = Open the workbench on a sample project, in a scratch folder
    .keep = Make the project in this new folder, and leave it there
    .examples = gavel demo --keep /tmp/sample-shop

help_list = List the records
    .view = Proposed, Accepted, Stuck, All, "Waiting for me", Health, or a saved view
    .examples =
        gavel list --view stuck
        gavel search status:accepted tag:payments

help_search = Find records, best match first
    .QUERY = Words and filters to search for
    .MORE = More terms
    .view = Search within a view
    .details =
        A query has words, "phrases", status:, tag:, by:, for:PATH, age:>14d and is:stuck, is:sealed or is:drifted.
        It may also have is:stale, folder:, date:2025..2026-03, review:due, implementation:, score:<7 and churn:>2.
        A leading - negates a term.
    .examples = gavel search 'queue status:accepted -redis'

help_why = Ask the records a question in your own words
    .QUESTION = The question, in English or Japanese
    .limit = The most records to give, besides successors
    .details =
        It gives the records that answer it, each with the passage that does and what was decided. That needs no model.
        A model in the embedding role also ranks them by meaning. A chat model also writes an answer with checked citations.
    .examples = gavel why "why don't we retry failed payments?"

help_for = List the accepted records that govern some files or folders
    .PATH = A file or a folder in the workspace
    .hook = Answer Claude Code's PreToolUse hook, whose event on stdin names the file
    .examples = gavel for src/queue/worker.rs

help_show = Show a record
    .history = The commits that touched it
    .as-accepted = Its text as it was first sealed
    .drift = How the file differs from its sealed text
    .examples = gavel show 31 --history

help_lint = Check numbers, links, statuses and placeholders
    .disable = Switch a rule off for this run
    .known = Also list the findings that are in the baseline
    .github = Print the findings as GitHub Actions annotations
    .baseline = Make the present findings the baseline, so that only new ones fail
    .waive = Add one finding to the baseline
    .reason = Why it may stay
    .matching = Which of several to waive: its rule, or words that it quotes
    .examples =
        gavel lint --disable missing-status
        gavel lint --baseline
        gavel lint --waive 12:30 --reason "The wiki is gone"

help_export = Build a site, or print a table of contents, a graph, or every record as JSON
    .examples = gavel export toc > docs/adr/README.md

help_export_toc = A Markdown table with each record's status
    .write = Update the pages that list the records, each in its own style, or start one
    .examples =
        gavel export toc > docs/adr/README.md
        gavel export toc --write

help_export_site = A site of the tracked records, with search, a timeline and a map
    .DIR = A new or empty folder, or one that holds an earlier build
    .serve = Preview it on this machine, and reload after each change. DIR may then be left out
    .port = The port to preview on. Otherwise a free one is taken
    .language = The language of the site's own words. Otherwise that of most records
    .examples =
        gavel export site public
        gavel export site --serve

help_export_graph = A graph of which record supersedes, amends or cites which
    .format = The graph's notation
    .examples = gavel export graph --format dot | dot -Tsvg > decisions.svg

help_export_json = Every record, as "list --json" gives it
    .format = gavel's own fields, or json-adr, which has the text too and which adrs reads
    .examples =
        gavel export json > decisions.json
        gavel export json --format json-adr | adrs import json -

help_views = List, save, rename and delete views
    .examples = gavel views save payments "tag:payments -status:superseded" --team

help_views_save = Save a query under a name
    .NAME = The view's name
    .QUERY = A query, as "search" takes it
    .team = Keep it in the project's settings, for everyone
    .examples = gavel views save mine "tag:api status:proposed"

help_views_rename = Give a view another name
    .NAME = Its present name
    .NEW_NAME = Its new name
    .examples = gavel views rename mine waiting

help_views_delete = Delete a view
    .NAME = The view's name
    .examples = gavel views delete waiting

help_new = Start a Proposed record, blank or from a few lines of notes
    .TITLE = The record's title
    .notes = What you know so far. A sentence such as "We will …" becomes the decision
    .slug = The words of the file's name, instead of the title's
    .tag = A tag for the record. Repeat it for several
    .section = What to write under one of the folder's headings, or in a header field such as Ticket. Repeat it for several
    .context = A record, file or folder to give the record as a source
    .edit = Then open it in your editor
    .examples =
        gavel new "Move the job queue to Postgres" --supersedes 31
        gavel new "Retry limit" --notes "Jobs retry for ever. We will stop after five tries."

help_draft = Write a Proposed record from one of the options of a node, a discussion or a trial
    .NODE = A node such as n1, or a discussion or trial such as r4
    .option = The option to take, by its number or its name. A trial's options are its candidates, by rank
    .because = Your reason for it
    .against = Your reason against another option
    .title = The record's title, instead of one made from the question
    .slug = The words of the file's name, instead of the title's
    .tag = A tag for the record. Repeat it for several
    .section = What to write under one of the folder's headings, or in a header field such as Ticket. Repeat it for several
    .context = A record, file or folder to give the record as a source
    .edit = Then open it in your editor
    .examples = gavel draft n1 --option 1 --because "we already run it" --against "2=one more service"

help_import = Add the records of a JSON-ADR file, in this folder's own style
    .FILE = The file, or - for standard input
    .dry-run = Only show what would be added
    .details = For a transcript, use "gavel meeting import". For an outline or a task list, use "gavel node import".
    .examples =
        gavel import decisions.json --dry-run
        gavel import decisions.json

help_edit = Open a record that is not sealed in your editor, which VISUAL or EDITOR names
    .examples = gavel edit 107

help_relay = Have a model draft an undecided record, or answer the draft that waits for you
    .send-back = Have the draft that waits written again, with this note
    .take = Put the best draft into the record, although it fell short of the threshold
    .discard = Drop the draft. If it is in the record, put the earlier text back
    .last = Show the last Relay's scores and changes, and ask no model
    .diagram = Only add a Mermaid diagram of the decision, or of the option with this name
    .context = A record, file, image or folder for the writer to read
    .examples =
        gavel relay 107
        gavel relay 107 --diagram --context whiteboard.jpg
        gavel relay 107 --yes
        gavel relay 107 --send-back "name the outage"

help_review = Check one record by rule and, if you have one, by a model
    .last = Show how the last review stands against the present text, and ask no model
    .add-analysis = Then add the three agents' analysis to the record
    .supersede = First make the record supersede one that it contradicts
    .context = A record, file or folder for the model to read. It stays among the record's sources
    .findings-only = Have the model find faults in one call, and write no analysis
    .examples =
        gavel review 107
        gavel review 107 --last --add-analysis

help_accept = Accept a record: change its status, seal it, and commit it with its receipt. Where several people must accept, add your approval
    .override-tag = Why you accept it, although the review has serious findings
    .override-reason = The same in words, at least 20 characters
    .examples = gavel accept 107 --basis "Load test of 12 May, and the platform meeting"

help_reject = Reject a record
    .examples = gavel reject 108 --basis "The licence rules it out"

help_deprecate = Retire an accepted record that nothing replaces
    .examples = gavel deprecate 12 --basis "The service was shut down"

help_attest = Record and seal a decision that was made elsewhere
    .approver = Someone who approved it, on your word
    .pr = The pull request
    .examples = gavel attest 107 --basis "Merged after review" --approver LOGIN --pr URL

help_propose = Commit an undecided record, as Proposed, for others to review
    .examples =
        gavel propose 107
        gavel propose 107 --pull-request

help_reopen = Take back an acceptance, a rejection or a deprecation, and restore what the record superseded
    .withdraw = Take back only your own approval of a change that still waits for others. For an open record it is not needed
    .reason = Why the decision is taken back
    .examples = gavel reopen 107 --reason "The load test used the wrong data"

help_errata = Seal the present text of one or more records as a correction
    .lost = Write off the receipts that history held and that are gone: those of these records, or all
    .reason = What was wrong
    .examples =
        gavel errata 31 --reason "The limit is 50, not 500"
        gavel errata 31 32 --reason "The team has a new name"
        gavel errata --lost --reason "Removed in the clean-up of May"

help_revert = Put back the sealed text of a changed or deleted record
    .examples = gavel revert 31

help_implementation = Say how far an accepted record has been carried out
    .STATUS = How far it has come
    .examples = gavel implementation 31 in-progress

help_link = Say that one record amends, supersedes or is related to another
    .KIND = How the first record stands to the other
    .OTHER = The other record
    .basis = Why. Needed once the first record is decided, since the link is then committed
    .examples =
        gavel link 40 amends 31
        gavel link 31 related 12 --basis "Both set a limit on retries"

help_renumber = Give a record another number, and mend the links to it
    .to = The number to give it, instead of the next free one
    .examples = gavel renumber docs/adr/0012-use-redis.md

help_init = Show what lint finds, seal the decided records as imported, and offer hooks and a CI job
    .store = Use the store in this folder, which other clones can share. Joining one seals nothing
    .shared = Let this Unix group write: to the store if it is outside, and otherwise to the whole checkout
    .baseline = Put the present lint findings into a baseline, so that only new ones fail
    .hook = Check each commit. With no KIND, the pre-commit framework does it if the repository uses that
    .ci = Add a job that checks each pull request
    .agents = Add a section for coding agents. With no FILE, it goes into the one that exists
    .agent-hook = Have Claude Code told which decisions govern a file that it reads or edits
    .examples =
        gavel init
        gavel init --baseline --hook --ci github
        gavel init --store /srv/shop-gavel --shared devs

help_countersign = Sign every sealed record whose newest receipt is unsigned
    .examples = gavel countersign

help_trust = Read the commands that this repository names, and allow them
    .revoke = Withdraw your trust in its commands, and the permission for models to read its files
    .revoke-files = Withdraw only the permission to read files, so that gavel asks again
    .env = The environment variables of yours that every command gets, in place of those allowed before
    .publish-env = The same, for publish.then alone
    .examples =
        gavel trust
        gavel trust --env DATABASE_URL --publish-env SSH_AUTH_SOCK

help_deliver = Retry the command that follows a decision's commit (publish.then), where it has not succeeded
    .examples = gavel deliver

help_health = List the accepted records that need another look
    .REF = Give every reason of this record only
    .still-holds = Record in a receipt that it still holds, which quiets its present reasons until the next review
    .next = The next review: a date, or a time from now such as 90d. If left out, the date that it has, or in six months
    .basis = Why it still holds
    .node = Put the question on the desk, with the reasons
    .no-confirm = Do not run the trusted Confirmation commands, and go by how they last ran
    .details =
        The most pressing record comes first. Age alone is no reason. It exits 1 if any record is listed.
    .examples =
        gavel health
        gavel health 15 --still-holds --next 2027-10-01 --basis "We retry within the minute"

help_verify = Check every seal and receipt
    .base = Also compare with this commit, and take the team's rules from it
    .staged = Check git's index, and fail only for what the next commit would introduce
    .github = Print the findings as GitHub Actions annotations
    .confirm = Also run the trusted commands that accepted records name under Confirmation
    .examples =
        gavel verify --base origin/main --github
        gavel verify --staged
        gavel verify --confirm

help_check = Check a change against the accepted records and their rules
    .base = Compare with this commit in place of the default branch
    .branch = Check this branch in place of the checkout
    .staged = Check what the next commit would introduce
    .all = Check every file, changed or not
    .message-file = Take waivers from this commit message, as a commit-msg hook is given it
    .judge = Also ask a model for advice, which never fails the check
    .format = How to print the result
    .quiet = As text, print only what fails the check
    .details = By default it checks the work that is not yet on the default branch, committed or not. The rules of the branch that it compares with count too, so a change cannot relax them for itself. The trailer "Gavel-Waive: ADR-7 REASON" in a commit message waives one record's rules.
    .examples =
        gavel check
        gavel check --base origin/main --format github
        gavel check --judge

help_enforce = List, add or remove the rules that a record sets for code
    .forbid = No line may match this regular expression
    .require = Each file must have a line that matches this regular expression
    .forbid-dependency = No manifest may depend on this package. * stands for anything
    .in = The files that the rule applies to, as in .gitignore. It can be given several times
    .reason = What to tell whoever breaks the rule, or why the rules change
    .remove = Remove the rule that has this number in the list
    .suggest = Have a model propose rules, and show what each would flag today
    .from-file = Record the rules as they were edited in the file beside the record
    .restore = Write that file anew from the receipts
    .examples =
        gavel enforce
        gavel enforce 7 --forbid 'import .*redis' --in 'src/**' --in '!src/cache/**'
        gavel enforce 7 --forbid-dependency moment --reason "Use Temporal"
        gavel enforce 7 --remove 1 --reason "It flags the tests"

help_audit = Show who decided what, when and why
    .csv = Print the timeline as CSV
    .figures = Print only the statistics
    .examples = gavel audit --csv > decisions.csv

help_node = Add, change and find the nodes on the desk
    .examples = gavel node add "Job queue: Postgres or Redis?"

help_node_add = Put a question or a piece of work on the desk
    .TITLE = The question, or the work to do
    .context = What is known so far
    .parent = Put it under this node
    .status = Its first status
    .due = Such as 2027-03-31, tomorrow or +2w
    .group = Join a group; can be repeated
    .private = Keep it, and all under it, out of every sync
    .examples = gavel node add "Job queue: Postgres or Redis?" --context "We already run Postgres."

help_node_list = Show the tree, or the nodes that match a query
    .QUERY = Words to find, and the filters status:, group:, due:, is:open and is:inactive
    .examples =
        gavel node list is:open
        gavel node list queue status:ready,blocked group:billing due:+1w

help_node_show = Show a node with its relations, history and the statuses that it can go to
    .examples = gavel node show n1

help_node_set = Change one node or several
    .title = A new title
    .context = A new context
    .status = One of those that "node show" lists
    .parent = Move it under this node, or with "none" to the top
    .due = Such as 2027-03-31, tomorrow, +2w or none
    .group = Join a group; can be repeated
    .ungroup = Leave a group; can be repeated
    .private = Keep it, and all under it, out of every sync from now on
    .no-private = Let it be synced again
    .seen = Refuse if the node differs from this saved output of "node show --json"
    .examples =
        gavel node set n1 --status needs-decision --due +1w
        gavel node set n4 n5 --parent n1 --group billing

help_node_settle = Choose between the versions of a text that two people changed at once
    .take = Keep this other version, as "node show" numbers them. Without it, the texts that are shown stay
    .both = Keep all the versions, one after the other
    .examples =
        gavel node settle n1
        gavel node settle n1 --take 1

help_node_reorder = Move a node among its siblings
    .BY = Places to move it down, or up if negative
    .examples = gavel node reorder n4 -1

help_node_relate = Relate one node to another
    .FROM = The node that the relation starts from
    .TYPE = The kind of relation
    .TO = The node that it leads to
    .examples = gavel node relate n2 depends_on n1

help_node_unrelate = Drop the relations from one node to another
    .FROM = The node that the relations start from
    .TO = The node that they lead to
    .examples = gavel node unrelate n2 n1

help_node_remove = Remove nodes with everything under them
    .examples = gavel node remove n7

help_node_undo = Take back your latest change to the desk
    .skip = Leave that change in place, so that the next undo reaches the one before it
    .examples = gavel node undo

help_node_redo = Make again the change that you last undid
    .examples = gavel node redo

help_node_import = Add the nodes of a Markdown outline, a task list or a JSON export
    .FILE = A file, or - for standard input
    .parent = Put them under this node
    .examples = gavel node import notes.md --parent n1

help_node_export = Print every node as JSON, with its history
    .examples = gavel node export > desk.json

help_observe = Show what to look at next, what is being neglected, and what is no longer blocked
    .examples = gavel observe --json

help_organize = Propose how to split, group and relate nodes
    .NODE = Look only at these nodes and those under them; one node alone is split
    .examples =
        gavel organize
        gavel organize n4
        gavel organize apply p1

help_organize_list = List the proposals that are waiting
    .examples = gavel organize list

help_organize_show = Show a proposal, and the tree as it would be
    .examples = gavel organize show p1

help_organize_apply = Apply a proposal, as it is or changed
    .child = Of a split: a child's title; can be repeated, and replaces the children
    .label = Of a group: another name
    .node = Of a group: a member; can be repeated, and replaces the members
    .type = Of a relation: another type
    .reverse = Of a relation: the other way round
    .examples =
        gavel organize apply p1
        gavel organize apply p2 --label billing --node n3 --node n4

help_organize_dismiss = Dismiss proposals until their nodes change
    .examples = gavel organize dismiss p1 p4

help_advise = Lay out the options for a node
    .note = Ask again, with this in mind
    .wordings = Draft alternative wordings of a text
    .context = Add this record, file, image or folder to the node's sources
    .examples =
        gavel advise n1
        gavel advise n1 --note "What about SQS?"

help_meeting = Catch the decisions, open questions and action items of a meeting
    .examples = gavel meeting import standup.mp4

help_meeting_follow = Follow a meeting's captions as they arrive, and suggest what is worth asking
    .FILE = The file that the captions are saved to, or - for standard input
    .replay = Play a finished meeting from its start
    .speed = How many times faster than life to replay it. The default is 5
    .idle = End the meeting when no caption has come for this long
    .details = At a terminal it opens the Conference view. Without one, or with --json or --yes, it prints a line for each item, record and question, until the input ends or you press Ctrl+C. Then it shows the same preview as an import.
    .examples =
        gavel meeting follow captions.vtt
        recorder | gavel meeting follow - --json
        gavel meeting follow standup.vtt --replay

help_meeting_import = Find the items in a transcript, a chat log or notes, and keep them as records and nodes
    .FILE = WebVTT, SRT, text, .docx, audio or video, or - for standard input
    .skip = Leave out the items with these numbers
    .details = It shows a preview first, and --yes keeps all of it. Decisions become Proposed records, and the rest become nodes. The transcript stays in the store.
    .examples =
        gavel meeting import standup.mp4
        gavel meeting import standup.vtt --skip 2,5 --yes

help_comment = Comment on records and nodes, reply, and resolve
    .examples = gavel comment add 107 "Who runs it at night?"

help_comment_add = Start a thread on a record, a passage of it, or a node
    .SUBJECT = A node, such as n1, or a record's REF
    .TEXT = What you have to say
    .quote = The passage, by words that the record has once
    .examples =
        gavel comment add 107 "Is that enough for the audit?" --quote "for thirty days"
        gavel comment add n1 "The load test is ready"

help_comment_list = List the open threads
    .SUBJECT = Only those on this node or record
    .all = Resolved threads too
    .examples = gavel comment list 107

help_comment_reply = Reply in a thread. A resolved one is then open again
    .TEXT = Your reply
    .examples = gavel comment reply 7k2m9x "Changed to ninety"

help_comment_resolve = Mark a thread as resolved
    .examples = gavel comment resolve 7k2m9x

help_interview = Be asked, one question at a time, about what a node or an open record still lacks
    .NODE_OR_REF = A node, such as n1, or a record's REF
    .answer = Save this answer and print the next question, with no prompt
    .skip = Do not ask about this topic
    .context = A record, file or image to read first
    .examples =
        gavel interview n1
        gavel interview 107 --json
        gavel interview n1 --answer inaction="The disk is full by March"

help_sources = List the records and files that a model is given with a node or a record
    .SUBJECT = A node, such as n1, or a record's REF
    .add = Add this record, file, image or folder
    .remove = Take this one out, so that no model is given it or can ask for it
    .examples =
        gavel sources n1
        gavel sources n1 --add src/queue.rs --remove ADR-4

help_advice = Read, change, score and act on the Advisor's reports
    .examples = gavel advice score n1 Cost 4 2

help_advice_list = List the reports on a node, newest first
    .examples = gavel advice list n1

help_advice_show = Show a report with its scores
    .matrix = Print only the scores, as the Markdown table that goes into a record
    .examples =
        gavel advice show n1
        gavel advice show r3

help_advice_add = Add an option of your own
    .NAME = The option's name
    .examples = gavel advice add n1 SQS --pro "Nothing to run" --risk "Ties us to AWS"

help_advice_edit = Change an option
    .name = A new name
    .examples = gavel advice edit n1 --option 2 --next-action "Load-test Redis"

help_advice_drop = Drop an option
    .examples = gavel advice drop n1 --option 3

help_advice_score = Score the options on one criterion, which is added if it is new
    .CRITERION = The criterion's name
    .SCORE = One for each option in order: 1 to 5, or - for none
    .weight = How much it counts, from 0 to 100; 1 at first
    .must = Let a score below 3 knock an option out
    .no-must = Take back --must
    .drop = Remove the criterion with its scores
    .examples =
        gavel advice score n1 Cost 4 2 --weight 3
        gavel advice score n1 Durability 5 2 --must

help_advice_next-action = Make an option's next action a child node
    .examples = gavel advice next-action n1 --option 1

help_advice_apply-status = Give the node the status that an option suggests
    .examples = gavel advice apply-status n1 --option 1

help_discuss = Have a panel of models argue out a topic, a node or a record
    .TOPIC_OR_NODE = A question, a node such as n3, or a record such as ADR-7
    .standard = Skip the Challenge round only if first positions are close, whatever the formation
    .quick = Skip the Challenge round
    .deep = Always challenge, and allow five rounds
    .solo = One call a member, with no rebuttal
    .context = A file for every member to read; can be repeated
    .option = An option to choose between; can be repeated
    .role = Seat these roles, or viewpoints of your own, beside the devil's advocate
    .seat = Give one seat, or the moderator, its own model; can be repeated
    .people = Leave every seat open for a person, so that no model is needed
    .output = Save the report here instead of under docs/specs/
    .plan = Show the panel and the number of calls, and make none
    .examples =
        gavel discuss "Job queue: Postgres or Redis?" --context docs/load.md
        gavel discuss n1 --plan
        gavel discuss ADR-7 --deep --role security,cost,legal --seat advocate=local

help_discussions = List, reopen and steer discussions
    .examples =
        gavel discussions
        gavel discussions show r3 --turns

help_discussions_list = List discussions, newest first
    .examples = gavel discussions list --json

help_discussions_show = Show a discussion's report or, until it has one, its turns
    .turns = Show every turn
    .examples = gavel discussions show r3 --turns

help_discussions_remark = Put a remark before the members, from the next round on
    .TEXT = The remark
    .examples = gavel discussions remark r3 "We cannot add a server this year."

help_discussions_speak = Take your turn, from a seat that is yours or is open
    .FIELD = What you say. Repeat a field that is a list. With none, gavel asks, or shows what this turn needs
    .as = The seat to speak from, where more than one is open to you
    .examples =
        gavel discussions speak r3
        gavel discussions speak r3 option=A claim="Keep it in Postgres" grounds="We run it already"

help_discussions_excuse = Go on without the person whom a round is waiting for
    .ROLE = That person's seat
    .examples = gavel discussions excuse r3 security

help_discussions_retry = Ask an absent member again; --model gives its seat another model
    .ROLE = That member's seat
    .examples = gavel discussions retry r3 security --model local

help_discussions_adopt = Adopt a unanimous result although its grounds were alike
    .examples = gavel discussions adopt r3

help_discussions_extend = Hold another Challenge and Synthesis, and take new final positions
    .examples = gavel discussions extend r3

help_discussions_rerun = Start again with one more viewpoint on the panel
    .VIEWPOINT = The role to add, or a viewpoint of your own
    .examples = gavel discussions rerun r3 "legal: data protection in the EU"

help_discussions_actions = Put a discussion's actions on the desk as nodes
    .examples = gavel discussions actions r3

help_trial = Try a goal in code: several candidates, each measured by running it in a worktree of its own
    .GOAL = What the code should do. With --for, it is that title or option unless you give one
    .for = The record or node that it is for
    .option = The node's option to try, counted from 1
    .candidates = How many candidates a model writes [default: by the formation, or none with --branch]
    .branch = An existing branch to try
    .base = What to start from and compare with [default: the checked-out commit]
    .top = How many candidates may be selected [default: 1]
    .built-in = Drive a command model through the built-in Worker (code writing), instead of starting it as an agent
    .examples =
        gavel trial "Cache the price list" --branch cache-lru --branch cache-ttl
        gavel trial "Stop retrying after five tries" -n 3 --for ADR-18
        gavel trial --for n2 --option 1

help_trials = List trials, show their evidence, attach it to a record, and steer colonies (a candidate's parts)
    .examples =
        gavel trials
        gavel trials show r3 worker-1 --diff

help_trials_list = List trials, newest first
    .examples = gavel trials list --json

help_trials_show = Show a trial's scores, or all that is known of one candidate
    .diff = Print the candidate's diff against the base
    .logs = Print the output of the candidate's commands, or with no candidate the base's
    .examples =
        gavel trials show r3
        gavel trials show r3 worker-1 --logs

help_trials_allow = Read what a candidate changes in the tests, allow it, and try the candidate again
    .examples = gavel trials allow r3 worker-1

help_trials_attach = Write a trial's table into an undecided record, or link it to a sealed one
    .REF = The record [default: the one that the trial was for]
    .status = A sealed record's implementation status [default: in-progress, or done once the winner is merged]
    .examples =
        gavel trials attach r3 18
        gavel trials attach r3 ADR-7 --status done

help_trials_colony = Suspend, resume, roll back or quarantine one colony, while the others go on
    .ORDER = What to do with the colony
    .COLONY = Needed where the candidate has several
    .examples = gavel trials colony r3 suspend worker-1 storage

help_trials_clean = Remove the worktrees and processes that a trial left when the machine went down
    .examples = gavel trials clean

help_ask = Say what you want, and have the Beekeeper (planning) propose the next step and how much effort it gets
    .risk = Your own rating, from 1 to 5
    .step = Take this step instead of the one that is proposed
    .recovery = Use the Recovery template, which is for work that has failed before
    .examples =
        gavel ask "Should the job queue move to Postgres?"
        gavel ask n3 --risk 4 --step discuss --yes

help_scout = Show which template did best on similar tasks, and the formation that a run would get
    .risk = Your own rating, from 1 to 5
    .step = The kind of run to look at
    .examples =
        gavel scout "Cap the retries"
        gavel scout n3 --step discuss

help_formations = List the templates that set how much effort a run gets, and override the choice of one
    .examples = gavel formations

help_formations_override = Use one template whatever the rules and past results say, until the expiry
    .TEMPLATE = The template to use
    .reason = Why the usual choice does not fit
    .scope = "all", "trial", "discuss", "draft", a node, a record, or a topic or goal
    .reviewer = Who agreed to it
    .expiry = A span such as 12h or 7d, a date, or a date and time
    .examples = gavel formations override speed --scope trial --expiry 2d --reason "freeze" --reviewer lead

help_formations_end = End an override before its expiry
    .ID = An override, such as o1
    .examples = gavel formations end o1

help_episodes = List the outcomes of finished runs (episodes), correct a failure's class, and rerun one
    .limit = How many of the latest episodes to list
    .failed = List only failures
    .examples =
        gavel episodes --failed
        gavel episodes rerun r7

help_episodes_show = Show the episode of one run
    .examples = gavel episodes show r7

help_episodes_classify = Correct the class of a failure
    .CLASS = Where the cause of the failure lay
    .examples = gavel episodes classify r7 specification

help_episodes_rerun = Run the same task again, to measure its repeatability
    .times = How often, instead of as often as the formula needs (3)
    .examples = gavel episodes rerun r7

help_kpi = Show how well model runs do against their targets (KPIs), with statistics on decisions
    .by = Break the figures down
    .weekly = Draw the trends by week instead of by day
    .as-of = Work the figures out as they stood on this day
    .formulas = Work them out with this version of the formulas
    .check = Exit with 1 if the Sentinel (monitoring) sees a sharp decline
    .examples =
        gavel kpi
        gavel kpi --by sop --weekly
        gavel kpi --as-of 2026-03-31 --formulas 1

help_sop = Show the project's standing rules for model runs (the SOP), and answer the changes proposed to them
    .examples =
        gavel sop
        gavel sop approve implementation

help_sop_approve = Make a proposal the next version of the SOP
    .PROPOSAL = A proposal's name, as "gavel sop" lists it
    .examples = gavel sop approve implementation

help_sop_dismiss = Drop a proposal, until new runs call for it again
    .PROPOSAL = A proposal's name, as "gavel sop" lists it
    .examples = gavel sop dismiss lead-time

help_sop_history = List the versions of the SOP
    .examples = gavel sop history

help_sop_rollback = Make a new version with the rules of an earlier one
    .VERSION = The version before the present one, unless you name another. 0 has no rules
    .examples =
        gavel sop rollback
        gavel sop rollback 2

help_hives = List your workspaces, with what waits in each
    .forget = Take this workspace off the list. Nothing in it is touched
    .examples =
        gavel hives
        gavel hives --forget ~/old-shop

help_models = List, add, test and choose models
    .examples =
        gavel models
        gavel models add ollama --id qwen3 --default

help_models_list = List your models, and the roles that they answer for
    .examples = gavel models list --json

help_models_presets = List the starting points for "models add"
    .examples = gavel models presets

help_models_add = Add a model to your own config
    .NAME = Your name for it. A preset's name also chooses that preset
    .PROGRAM = A program that reads a prompt and prints an answer
    .preset = Start from this preset
    .kind = How gavel talks to the model
    .url = The server's address
    .id = The server's own name for the model
    .key-env = The environment variable that holds the key
    .header = One more HTTP header, and the environment variable that holds its value
    .default = Make it the default
    .replace = Replace your model of this name
    .examples =
        gavel models add ollama --id qwen3 --default
        gavel models add work --kind openai --url https://HOST/v1 --id NAME --key-env WORK_KEY
        gavel models add mine -- /path/to/program --flag

help_models_offered = Ask a server which models it has
    .NAME = One of your models, or a preset
    .examples = gavel models offered ollama

help_models_test = Send a model one small call that holds nothing of yours
    .NAME = Without it, the default model
    .examples = gavel models test ollama

help_models_use = Make a model, or "rules", the default or the one for a role
    .NAME = One of your models, or "rules"
    .role = Use it for this role only
    .examples = gavel models use anthropic --role moderator

help_models_reset = Let a role follow the default model again
    .ROLE = The role
    .examples = gavel models reset moderator

help_models_remove = Remove a model from your config
    .NAME = One of your models
    .examples = gavel models remove ollama

help_runs = List, inspect, resume and cancel model runs
    .limit = How many of the latest runs to list
    .examples =
        gavel runs
        gavel runs show r3

help_runs_show = Show a run's calls, with the exact prompts and raw answers
    .examples = gavel runs show r3

help_runs_resume = Carry on with a run that stopped, without repeating a finished call
    .examples = gavel runs resume r3

help_runs_pause = Let the calls in flight finish, then stop until resumed
    .examples = gavel runs pause r3

help_runs_cancel = Stop a run at once, whichever gavel is running it
    .examples = gavel runs cancel r3

help_look = Show or choose gavel's language, and the workbench's theme, keymap and mouse
    .language = The language of the interface; auto follows your locale
    .theme = One that is built in, or a file of yours in themes/
    .keymap = One that is built in, or a file of yours in keymaps/
    .mouse = Whether the workbench takes clicks and the wheel
    .examples =
        gavel look --theme dark --keymap vim --mouse off
        gavel look --language ja

help_doctor = Check git, the store, permissions, config and the terminal
    .models = Also send each of your models one small test call
    .examples = gavel doctor --models

help_sync = Exchange nodes, advice, discussions and comments with other clones, through the git remote
    .release = Send this advice, discussion or comment although what it draws on is not pushed
    .details = It uses the ref refs/gavel/desk and no branch. The first time, it says what will leave this machine and asks. The remote is origin, or the one that "git config gavel.remote" names.
    .examples = gavel sync

help_who = Show who has the workbench open, and what is running
    .examples = gavel who

help_backup = Copy the store, while others go on working
    .FILE = A new file. Without it, the copy goes beside the store
    .examples = gavel backup ~/shop-store.db

help_restore = Put a backup in the store's place, and keep what it replaces
    .FILE = A file that "gavel backup" made
    .examples = gavel restore ~/shop-store.db

help_repair = Check the whole store and, if it is damaged, set it aside and start a new one
    .examples = gavel repair

help_completions = Print a completion script for your shell
    .SHELL = Your shell
    .details =
        The script completes commands and options, and offers records and nodes by number, with their titles.
        In bash, a word from a title also completes to its number. The script runs the gavel on your PATH.
    .examples = source <(gavel completions bash)

help_man = Print the man page
    .examples = gavel man | man -l -

help_mcp = Serve the records and the desk to a coding agent, over stdin and stdout
    .read-only = Leave out the tools that add a node or propose a record
    .examples = gavel -C ~/shop mcp --read-only
