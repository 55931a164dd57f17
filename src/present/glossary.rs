//! What gavel's own terms mean.

use strum::VariantArray;

use crate::message::{Message, msg};
use crate::text::{self, Language};

/// The entry for a term in any language, or for its English plural.
pub fn look_up(typed: &str) -> Option<[Message; 2]> {
    let typed = text::fold(typed);
    let is_typed = |term: String| [format!("{term}s"), term].contains(&typed);
    terms().into_iter().find(|[term, _]| {
        Language::VARIANTS.iter().any(|language| is_typed(text::fold(&term.in_language(*language))))
    })
}

/// Each term, and its meaning.
pub fn terms() -> Vec<[Message; 2]> {
    vec![
        [msg!(glossary_record), msg!(glossary_record_meaning)],
        [msg!(glossary_workbench), msg!(glossary_workbench_meaning)],
        [msg!(glossary_node), msg!(glossary_node_meaning)],
        [msg!(glossary_desk), msg!(glossary_desk_meaning)],
        [msg!(glossary_advisor), msg!(glossary_advisor_meaning)],
        [msg!(glossary_basis), msg!(glossary_basis_meaning)],
        [msg!(glossary_seal), msg!(glossary_seal_meaning)],
        [msg!(glossary_receipt), msg!(glossary_receipt_meaning)],
        [msg!(glossary_errata), msg!(glossary_errata_meaning)],
        [msg!(glossary_drifted), msg!(glossary_drifted_meaning)],
        [msg!(glossary_stuck), msg!(glossary_stuck_meaning)],
        [msg!(glossary_stale), msg!(glossary_stale_meaning)],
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
