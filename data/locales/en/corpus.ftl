### Finding, querying, creating and renumbering records.

corpus_cannot_read = Cannot read { $path }
corpus_cannot_read_folder = Cannot read the folder { $folder }
corpus_cannot_read_template = Cannot read the template { $path }
corpus_left_out = { $path } was left out: { $cause }.
corpus_no_match = No record matches "{ $reference }".
    .remedy = { $list } shows the records.
corpus_no_match_for_words = No record matches "{ $reference }".
    .remedy = Name a record by its number or path. { $search } finds records by their words.
corpus_node_is_no_record = No record matches "{ $reference }", which is how a node is named.
    .remedy = Give the record's number. If the node has no record yet, { $draft } writes one.
corpus_on_other_branch = No record matches "{ $reference }" on this branch, but { $branch } has one.
    .remedy = Switch to that branch, or pull it.
corpus_many_matches = "{ $reference }" matches { $count } records:
    { $candidates }
    .remedy = Name one by its path.
corpus_gone = { $path } is no longer a record here.
    .remedy = It may have been moved, or the branch switched.

## Creating and renumbering

corpus_supersession_unclear = { $path } names number { $number } in a supersession, with no link, and more than one record has that number.
    .remedy = Make it a link to the record that is meant, and renumber again. If it is sealed, correct it with { $errata }.
corpus_no_title = A record needs a title.
    .remedy = Say in a few words what is being decided.
corpus_cannot_supersede = { $record } is { $status }, so it cannot be superseded.
    .remedy = Name the record that is in force.
corpus_contents_written = Updated { $pages }.
corpus_contents_current = Nothing to change in { $pages }.
corpus_no_number = { $path } has no number to change.
    .remedy = Rename it with git mv.
corpus_number_taken = { $path } has number { $number }.
    .remedy = Leave out --to, and the next free number is taken.

## Queries

corpus_filter_is_empty = The filter "{ $key }:" has no value.
    .remedy = Put one right after the colon, with no space.
corpus_no_tags = No record has the tag "{ $tag }", or any other.
    .remedy = Search for the word alone.
corpus_unknown_tag = No record has the tag "{ $tag }".
    .remedy = The nearest tags are: { $nearest }.
corpus_unknown_is = "is:{ $value }" is not a filter.
    .remedy = Use is:waiting-for-me, is:stuck, is:stale, is:sealed or is:drifted.
corpus_not_an_age = "{ $value }" is not an age.
    .remedy = Write it as in age:>14d, in d, w, mo or y.
corpus_not_a_date = "{ $value }" is not a date or a range of dates.
    .remedy = Write it as in { $key }:2026, { $key }:<2026-04-01 or { $key }:2025-10..2026-03.
corpus_not_a_number = "{ $value }" is not a number or a range of numbers.
    .remedy = Write it as in { $key }:7, { $key }:<7 or { $key }:3..7.
corpus_unknown_implementation = "{ $name }" is not an implementation status.
    .remedy = Use one of { $names }.
corpus_unknown_folder = No record is in a folder called "{ $folder }".
corpus_unknown_filter = There is no filter called "{ $key }:".
    .remedy = The filters are { $filters }. To search for this text, put it in double quotes.
corpus_unknown_status = "{ $name }" is not a status.
    .remedy = Use draft, proposed, accepted, rejected, deprecated, superseded or unknown.

## Listings

corpus_is_empty = There are no records in { $folders }.
    .remedy = Start one with { $new }.
corpus_nothing_found = No record matches.
corpus_listed_unreadable = (cannot be read: { $cause })
corpus_listed_drifted = (changed since it was sealed)
corpus_listed_stuck = (stuck)
corpus_nothing_governs = No accepted record governs or mentions { $path }.
corpus_governs = governs { $pattern }
corpus_mentions = mentions { $pattern }
corpus_inherited_claim = { $claim }, in place of { $old }

## The sample project

corpus_demo_not_empty = { $folder } is not empty.
    .remedy = Name a new folder.
