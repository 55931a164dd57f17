# The class of a run that stopped, by the first of these whose words are in the reason that it gave.
# Any other reason is a failure of the environment. A trial that ran to its end is classed by its Guard.
- {class: timeout, words: [has been silent, still answering, timed out, of a budget]}
- {class: implementation, words: [broke the rules, endless loop, looks like a loop]}
- {class: specification, words: [refused to answer, shortest prompt, is ever shortened]}
