# The demo's discussion. It is a written sample: no model took part, and the shop and its figures
# are made up. The tallies and ratings are worked out from these turns, as for any other.
topic: "Search: keep Postgres full-text or move to a search engine?"
options:
  - [Keep Postgres full-text, Add trigram matching and a synonym list to the search that we have.]
  - [Run a search engine ourselves, Index the catalogue in OpenSearch on our own cluster.]
  - [Buy hosted search, Send the catalogue to a search service and query it from the storefront.]
rounds:
  - performance:
      option: B
      claim: Move product search to its own engine before the autumn sale.
      grounds: [Search shares the primary with checkout and takes a third of its CPU at peak., Facet counts are the slowest queries that we run.]
      assumptions: [The catalogue keeps doubling each year.]
      risk: A second copy of prices and stock can go stale.
    security:
      option: A
      claim: Keep search inside Postgres, where the access rules already are.
      grounds: [Row-level rules hide trade prices and unreleased products., An index elsewhere would have to copy those rules and keep them right.]
      assumptions: [Trade customers keep their own price lists.]
      risk: A flood of searches can slow checkout down.
    maintainability:
      option: C
      claim: Buy search, because five engineers should neither tune ranking nor nurse a cluster.
      grounds: [Only one of us understands the ranking SQL., Merchandisers could edit synonyms without a deploy.]
      assumptions: [The fee stays below the cost of a day's work a week.]
      risk: Ranking rules end up in a vendor's dashboard, outside review.
    advocate:
      option: A
      claim: Everyone will want new technology. Nobody has shown that search is what loses us sales.
      grounds: [The complaints are about misspellings and not about speed., Nobody has read the log of searches that found nothing.]
      assumptions: [Most failed searches are typos or products that we do not sell.]
      risk: If relevance is the real fault, we lose a quarter finding out.
  - performance:
      option: B
      target: A
      weakness: Trigram matching makes each query dearer, on the very server that takes payments.
      failure_scenario: The sale email goes out, searches fill the connection pool, and checkout times out.
      alternative: At the least, give search its own replica and pool.
    security:
      option: A
      target: C
      weakness: The browser would query the vendor directly, so one filter stands between the public and trade prices.
      failure_scenario: A key is issued without that filter, and a rival downloads every negotiated price.
      alternative: Keep prices out of any outside index.
    maintainability:
      option: A
      target: B
      weakness: A cluster needs upgrades, reindexing and a sync job, and nobody on call has run one.
      failure_scenario: The sync job stalls on a Friday, and we sell stock that has gone until Monday.
      alternative: Put search behind one interface now, so that the engine can change later.
    advocate:
      option: C
      target: A
      weakness: Staying put looks free because nobody counts the weeks spent tuning ranking by hand.
      failure_scenario: A year on we have built a poor search engine in SQL, and still have to move.
      alternative: Try a hosted service on the public catalogue for two weeks, and compare.
      hidden_assumptions: [The shop stays in one language., Shoppers who find nothing search again.]
  - performance:
      option: B
      criticism_accepted: We have nobody to run a cluster before the sale.
      claim: A replica will carry this sale, but facets will outgrow it, so plan the engine now.
      compromise: Use a replica first, with a load test that decides when we move.
      changed: true
      reason: The staffing argument moved my date, and not my destination.
    security:
      option: A
      criticism_accepted: Search must not be able to starve checkout.
      claim: Keep Postgres, on a replica with a read-only login.
      compromise: I would accept an outside index that holds public fields only.
      changed: false
      reason: A replica answers the load and keeps one set of access rules.
    maintainability:
      option: A
      criticism_accepted: Hosted search still needs a sync job, and a second copy of the price rules.
      claim: Keep Postgres behind one interface, with synonyms in a table that merchandisers edit.
      compromise: Cap the tuning at three weeks, and reopen the question if that is not enough.
      changed: true
      reason: Buying would have moved the upkeep and not removed it.
    advocate:
      option: C
      criticism_accepted: Trade prices must not leave the database.
      claim: Without a comparison we will never know how much better search could be.
      compromise: Score any change against 200 real queries, so that a vendor can be scored too.
      changed: false
      reason: Nobody answered the point about the cost of tuning.
  - performance:
      option: B
      final_position: A replica buys a year at most. Start on an engine after the sale, while there is no emergency.
      grounds: [Facet counts grow with the catalogue and a replica does not make them cheaper.]
      non_negotiables: [Search leaves the primary before the sale.]
      remaining_risks: [Replica lag shows stock that has just sold.]
      revisit_when: One search in twenty takes over 300 ms on the replica, or the catalogue passes 200,000 products.
      confidence: MEDIUM
    security:
      option: A
      final_position: Keep Postgres on a replica. It is the only option with one copy of the rules on who sees which price.
      grounds: [Row-level rules go on protecting trade prices., No new service holds our data.]
      non_negotiables: [Trade prices are never copied to an outside index.]
      remaining_risks: [The search endpoint has no rate limit.]
      revisit_when: An index outside the database is found to hold a private field.
      confidence: HIGH
    maintainability:
      option: A
      final_position: Keep Postgres, put it behind one interface, and stop tuning after three weeks.
      grounds: [Everyone on call can already run it., There is no sync job to break.]
      non_negotiables: [Ranking has tests that more than one person understands.]
      remaining_risks: [The ranking SQL keeps growing.]
      revisit_when: Keeping an index in step costs more than a day a month.
      confidence: MEDIUM
    advocate:
      option: C
      final_position: The panel chose what is comfortable to run, and never measured what shoppers fail to find.
      grounds: [Nobody has compared our results with a vendor's.]
      non_negotiables: [Measure failed searches before and after.]
      remaining_risks: [Lost sales appear on no dashboard.]
      revisit_when: More than 8% of searches still find nothing after the tuning, or the shop adds a second language.
      confidence: MEDIUM
findings:
  agreements:
    - Search must stop competing with checkout before the sale.
    - Trade prices stay in the database.
  conflicts:
    - kind: assumption
      severity: high
      about: The performance expert expects the catalogue to keep doubling. The case for Postgres assumes that it levels off.
      question: How many products will the shop list in eighteen months?
    - kind: priority
      severity: medium
      about: The majority puts simple operations first, and the advocate the quality of results.
      question: What share of searches may find nothing before better search is worth a fee?
  actions:
    - {title: Move search queries to a read replica, why: It protects checkout whichever option is chosen.}
    - {title: Build a test set of 200 real searches, why: Tuning and vendors can then be scored alike.}
    - {title: Load-test facets at three times today's catalogue, why: It settles how long a replica will last.}
