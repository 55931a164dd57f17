-- A formation belongs to its run by id. Format 2 stored it before the run had one.

ALTER TABLE formations RENAME TO unattached;

CREATE TABLE formations (
    run  INTEGER PRIMARY KEY REFERENCES runs,
    body TEXT NOT NULL -- json: what the run was started with
) STRICT;

-- An episode holds the formation that format 2 found for its run.
INSERT INTO formations
    SELECT run, json_object(
        'features', json_object('complexity', complexity, 'risk', risk, 'urgency', urgency),
        'template', template, 'sop_version', sop_version, 'override', 'o' || override, 'rerun_of', 'r' || rerun_of)
    FROM episodes WHERE (sop_version IS NOT NULL OR rerun_of IS NOT NULL) AND run IN (SELECT id FROM runs);

-- Any other goes to the next run of its login and kind. Of several, the last one stands.
INSERT OR IGNORE INTO formations
    SELECT run, body FROM (
        SELECT id, body, (
            SELECT min(runs.id) FROM runs
            WHERE runs.id > after_run AND runs.kind = unattached.kind AND runs.who = unattached.who
        ) AS run FROM unattached
    ) WHERE run IS NOT NULL AND run NOT IN (SELECT run FROM episodes) ORDER BY id DESC;

DROP TABLE unattached;
