### The Corpus pane, and the record that is open in it.

board_title = Corpus
board_reading = Reading the records…
board_empty = Your team's decisions will be here. There are none in { $folder } yet. You need no model to write the first.
board_searching = searching…
board_found = { $count } found
board_no_match = No record matches. A query has words, "phrases", status:, tag:, by:, for:PATH and age:>14d, and - negates a term.
board_wait = proposals waiting { $days }d (median)
board_gone = { $count ->
    [one] { $count } sealed record gone: { $key }
   *[other] { $count } sealed records gone: { $key }
}

## What needs this person

board_needs = Needs you
board_need_approval = Approval
board_need_text = Unsaved
board_need_question = Question
board_need_stale = Stale
board_rest = { $status }, { $count } more
board_view_empty = No record is in this view.
board_more = { $count } more…
board_open_more = Press { $key } to see them all.
board_open_question = Press { $key } to take it up on the Desk.
board_position = { $at } of { $count }

## The table

board_record = Record
board_status = Status
board_date = Date
board_in_status = In status
board_review_by = Next review
board_implementation = Implementation
board_score = Score
board_churn = Churn
board_folder = Folder
board_sort_by = Sort by
board_reverse = choose again to reverse

## One record

board_match_of = { $at } of { $count }
board_no_match_in_text = no match
board_record_gone = This record is not here now.
