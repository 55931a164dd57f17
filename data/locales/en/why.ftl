### Questions to the records.

why_no_question = The question is empty.
    .remedy = Ask in your own words, such as "why do we retry payments?"
why_nothing_found = No record has the words of this question.
why_unknown_words = No record mentions { $words }, so these may not answer the question.
why_other_forms = No record has { $words } exactly, so these have words that start the same way.
why_nothing_on_record = Nothing on record answers this.
why_replaces = replaces { $old }
why_decided = Decision: { $decision }
why_proposed = Proposal: { $decision }
why_not_in_force = Decision, not in force: { $decision }
why_assumed = Assumption: { $claim }
why_needs_a_model = Only a model can write this answer.
    .remedy = See your models with { $models }.

## For the model

why_step = answer
why_question = the question
why_claim_is_uncited = "{ $claim }" has no citation. Quote the record that says so, or leave the claim out.

## Ranking by meaning

why_embedding = { $count ->
    [one] Sending { $count } new or changed record to { $model }, to rank by meaning.
   *[other] Sending { $count } new or changed records to { $model }, to rank by meaning.
}
why_embedding_disclosure = In this role it is sent every record once, and each question.
why_embedding_is_off = Records are now ranked by their words only.
why_words_only = The records are ranked by their words only. { $error }
why_kind_cannot_embed = this kind of model gives no embeddings.
    .remedy = Give the role to an embedding model of kind openai or ollama.
why_no_vectors = the answer does not hold one vector for each text.
    .remedy = Check that this is an embedding model.

## In the workbench

why_form_title = Ask the records
why_form_verb = ask
why_form_question = Question
why_form_prompt = Why do we retry payments?
why_best_first = These records bear on it most. Each opens at its passage.
why_ask_another = Ask another question…
why_answer_waits = The answer is ready: press { $key } in the Corpus.
why_closest = none has every word · { $count } closest
