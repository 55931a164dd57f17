# What each template sets. The Guard's rules (tests, lint, scans) run under all four.
speed:
  trial:
    workers: 1
    split: false
    retries: 0
    gates: {impact: false, scenarios: false, mutation: false, anomalies: false, review: false, strict: false}
  discussion: quick
  relay: {drafts: 1, margin: 0}
balanced:
  trial:
    workers: 2
    split: true
    retries: 1
    gates: {impact: true, scenarios: true, mutation: true, anomalies: true, review: true, strict: false}
  discussion: standard
  relay: {drafts: 3, margin: 0}
quality:
  trial:
    workers: 4
    split: true
    retries: 2
    gates: {impact: true, scenarios: true, mutation: true, anomalies: true, review: true, strict: true}
  discussion: deep
  relay: {drafts: 4, margin: 5}
recovery:
  trial:
    workers: 1
    split: false
    retries: 3
    gates: {impact: true, scenarios: true, mutation: true, anomalies: true, review: true, strict: false}
  discussion: deep
  relay: {drafts: 4, margin: 0}
