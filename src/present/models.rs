//! The user's models, the presets, and the roles that a model can answer for.

use super::{Doc, Span, Tone, toned};
use crate::config::Role;
use crate::llm::catalog::{Entry, Preset};
use crate::message::{Message, msg};

/// The roles are named as `--role` takes them.
pub fn list(entries: &[Entry]) -> Doc {
    Doc::rows(entries.iter().map(|entry| {
        [
            Span::from(&entry.name),
            if entry.default { toned(Tone::Accent, msg!(models_default)) } else { Span::default() },
            Span::from(&entry.label),
            toned(Tone::Muted, entry.destination.as_deref().unwrap_or_default()),
            Message::list(entry.roles.iter().map(Role::to_string)).into(),
        ]
    }))
}

/// Each preset, with where it would send a prompt.
pub fn presets(presets: &[Preset], destinations: &[String]) -> Doc {
    Doc::rows(presets.iter().zip(destinations).map(|(preset, destination)| {
        [Span::from(&preset.name), Span::from(&preset.about), toned(Tone::Muted, destination)]
    }))
}

pub fn role(role: Role) -> Message {
    match role {
        Role::Advisor => msg!(models_role_advisor),
        Role::Organizer => msg!(models_role_organizer),
        Role::Moderator => msg!(models_role_moderator),
        Role::Member => msg!(models_role_member),
        Role::Writer => msg!(models_role_writer),
        Role::Reviewer => msg!(models_role_reviewer),
        Role::Worker => msg!(models_role_worker),
        Role::Guard => msg!(models_role_guard),
        Role::Beekeeper => msg!(models_role_beekeeper),
        Role::Answerer => msg!(models_role_answerer),
        Role::Embedding => msg!(models_role_embedding),
        Role::Transcriber => msg!(voice_role),
    }
}

pub fn job(role: Role) -> Message {
    match role {
        Role::Advisor => msg!(models_job_advisor),
        Role::Organizer => msg!(models_job_organizer),
        Role::Moderator => msg!(models_job_moderator),
        Role::Member => msg!(models_job_member),
        Role::Writer => msg!(models_job_writer),
        Role::Reviewer => msg!(models_job_reviewer),
        Role::Worker => msg!(models_job_worker),
        Role::Guard => msg!(models_job_guard),
        Role::Beekeeper => msg!(models_job_beekeeper),
        Role::Answerer => msg!(models_job_answerer),
        Role::Embedding => msg!(models_job_embedding),
        Role::Transcriber => msg!(voice_job),
    }
}
