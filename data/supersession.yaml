# The words that tell a clear "supersedes ADR-2" from a sentence that only looks like one. Accepting a
# record retires those that it clearly supersedes, so whatever is not listed as harmless counts against.
# Write them in lower case.

# All that may stand in its clause before the statement, beside a status and a date.
before: [this, the, it, adr, decision, record, status, and, also, now, hereby, fully, completely, entirely, on,
         本adrは, このadrは, 本決定は, この決定は, これは, 全面的に, 完全に]
# What may follow the records' names, beside the end of the sentence and a title.
after: [and, because, since, as of, which, whose, see, entirely, completely, fully, in full, in its entirety,
        once accepted, when accepted, on acceptance, upon acceptance]
# What may follow a Japanese verb such as を置換.
japanese_endings: ["", る, ます, ました, た, する, します, した, しました, 済み, です, である, とする, となる, るものとする, するものとする]

# A sentence with one of these denies, supposes, asks or reports.
doubts: ["?", not, "n't", "n’t", no longer, never, neither, nor, if, unless, whether, would, could, should, might, may,
         maybe, perhaps, possibly, probably, tbd, tbc, todo, undecided, unconfirmed, formerly, previously, originally,
         example, e.g., says, said,
         ない, ません, ではなく, もし, 場合, 予定, 検討, 未定, かも, かどうか, 可能性, 候補, 以前は, 例えば, "例:"]
# These say that only a part is replaced, even in the text of a link.
parts: [partial, partially, partly, in part, part of, parts of, section, sections, "§", 一部, 部分]
# These say so too, or that the record is elsewhere, anywhere but in the text of a link.
limits: [only, except, excluding, part, parts, portion, mostly, largely, clause, paragraph, chapter, remain, remains,
         still, otherwise, repo, repository, "://", のみ, だけ, 以外, 除く, 除き, 限り, 限定, 節, 章, リポジトリ]
