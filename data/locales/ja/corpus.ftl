corpus_cannot_read = { $path } を読み込めません
