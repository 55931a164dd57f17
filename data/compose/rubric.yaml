# What the Quality Agent scores, each from 1 to 5. A draft's score is the weighted mean, out of 100.
threshold: 75
criteria:
  - name: faithful
    weight: 2
    asks: Every claim comes from the sources, agrees with the decision and keeps to the project contract, if there is one.
  - name: self-contained
    weight: 1
    asks: Someone who has only the repository can tell what the problem was, and why it had to be decided.
  - name: candid
    weight: 1
    asks: The costs and risks that the material gives are as concrete as the benefits.
  - name: complete
    weight: 1
    asks: The options, risks, open questions and real dissent in the material are all there, and no section is filler.
