### Finding, querying, creating and renumbering records.

corpus_cannot_read = Cannot read { $path }
