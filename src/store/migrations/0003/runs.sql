-- The kind of error that ended a run. Format 2 kept only the English of it, which is read here once.

ALTER TABLE runs ADD COLUMN error_kind TEXT;

UPDATE runs SET error_kind = CASE
    WHEN reason LIKE '%has been silent%' OR reason LIKE '%still answering%'
      OR reason LIKE '%timed out%' OR reason LIKE '%of a budget%' THEN 'timeout'
    WHEN reason LIKE '%broke the rules%' OR reason LIKE '%endless loop%'
      OR reason LIKE '%looks like a loop%' THEN 'bad_answer'
    WHEN reason LIKE '%refused to answer%' OR reason LIKE '%shortest prompt%'
      OR reason LIKE '%is ever shortened%' THEN 'unanswerable'
    ELSE 'system'
END WHERE reason IS NOT NULL;

-- What a step is called for people. Format 2 had only its key, which is in English.

ALTER TABLE calls ADD COLUMN step_label TEXT NOT NULL DEFAULT ''; -- json: a message

UPDATE calls SET step_label = json_quote(step);
