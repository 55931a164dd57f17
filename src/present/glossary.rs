//! What gavel's own terms mean.

use crate::message::{Message, msg};

/// Each term, and its meaning.
pub fn terms() -> Vec<[Message; 2]> {
    vec![
        [msg!(glossary_record), msg!(glossary_record_meaning)],
        [msg!(glossary_node), msg!(glossary_node_meaning)],
        [msg!(glossary_seal), msg!(glossary_seal_meaning)],
        [msg!(glossary_receipt), msg!(glossary_receipt_meaning)],
        [msg!(glossary_errata), msg!(glossary_errata_meaning)],
        [msg!(glossary_supersede), msg!(glossary_supersede_meaning)],
        [msg!(glossary_corpus), msg!(glossary_corpus_meaning)],
        [msg!(glossary_run), msg!(glossary_run_meaning)],
        [msg!(glossary_rules), msg!(glossary_rules_meaning)],
        [msg!(glossary_relay), msg!(glossary_relay_meaning)],
        [msg!(glossary_trial), msg!(glossary_trial_meaning)],
        [msg!(glossary_hive), msg!(glossary_hive_meaning)],
        [msg!(glossary_formation), msg!(glossary_formation_meaning)],
        [msg!(glossary_episode), msg!(glossary_episode_meaning)],
        [msg!(glossary_sop), msg!(glossary_sop_meaning)],
        [msg!(glossary_store), msg!(glossary_store_meaning)],
    ]
}
