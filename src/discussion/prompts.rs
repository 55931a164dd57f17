//! What each call is shown and asked for. A member sees only the rounds before its own, and never
//! who said what.

use regex::{Regex, RegexBuilder};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::choice::same_label;
use super::plan::{Mode, Subject};
use super::roles::Seat;
use super::speech::{NEW, OBJECTION, Speech};
use super::transcript::{Discussion, Findings, RoundKind};
use crate::config::Assets;
use crate::error::{Context, Result};
use crate::message::{Message, msg};
use crate::runs::{Priority, Prompt, Schema};

#[derive(Deserialize, JsonSchema)]
pub struct Framing {
    #[schemars(length(min = 2, max = 5))]
    pub options: Vec<Framed>,
}

#[derive(Deserialize, JsonSchema)]
pub struct Framed {
    #[schemars(length(min = 1, max = 400))]
    pub summary: String,
    #[schemars(length(min = 1, max = 80))]
    pub label: String,
}

impl Framing {
    pub fn violations(&self) -> Vec<Message> {
        let options = self.options.iter().enumerate();
        let repeats = options.filter(|(at, one)| {
            self.options[..*at].iter().any(|earlier| same_label(&earlier.label, &one.label))
        });
        repeats.map(|(_, one)| msg!(speech_same_label, label = one.label)).collect()
    }
}

pub struct Prompts<'a> {
    assets: &'a Assets,
    subject: &'a Subject,
    discussion: &'a Discussion,
    titles: Regex,
}

impl<'a> Prompts<'a> {
    pub fn new(assets: &'a Assets, subject: &'a Subject, discussion: &'a Discussion) -> Result<Self> {
        let titles: Vec<_> =
            discussion.seats.iter().map(|seat| regex::escape(&seat.title).replace('\'', "['’]?")).collect();
        let titles = RegexBuilder::new(&titles.join("|")).case_insensitive(true).build();
        Ok(Self {
            assets,
            subject,
            discussion,
            titles: titles.context(|| msg!(discussion_cannot_hide_titles))?,
        })
    }

    pub fn framing(&self) -> Result<(Prompt, Schema<Framing>)> {
        Ok((self.begin("moderator", 0)?.task(self.words("frame", json!({}))?), Schema::of()))
    }

    pub fn turn(&self, round: usize, seat: &Seat) -> Result<(Prompt, Schema<Speech>)> {
        let rounds = &self.discussion.rounds;
        let kind = rounds[round].kind;
        let advocate = seat.is_advocate();
        let task = if (kind, round) == (RoundKind::Final, 0) { "solo".into() } else { kind.to_string() };
        let fields = self.discussion.fields(round, seat);
        let early = fields.contains(&"early_warning");
        let ids: Vec<&str> = self.discussion.options_before(round).map(|option| option.id.as_str()).collect();
        let backable = ids.iter().copied().chain(fields.contains(&"new_option").then_some(NEW));
        let favourites: Vec<&str> =
            rounds[..round].last().into_iter().flat_map(|last| last.tally.favourites()).collect();
        let targets = if advocate && !favourites.is_empty() { &favourites } else { &ids };
        let schema = Schema::of().one_of("option", backable).one_of("target", targets).only(&fields);

        let task =
            self.words(&task, json!({ "advocate": advocate, "early": early, "favourites": favourites }))?;
        Ok((self.for_member(round, seat)?.task(task), schema))
    }

    pub fn objection(&self, advocate: &Seat) -> Result<(Prompt, Schema<Speech>)> {
        let task =
            self.words("objection", json!({ "leader": self.discussion.leader().map(|option| &option.id) }))?;
        Ok((
            self.for_member(self.discussion.rounds.len(), advocate)?.task(task),
            Schema::of().only(OBJECTION),
        ))
    }

    pub fn findings(&self) -> Result<(Prompt, Schema<Findings>)> {
        let Discussion { rounds, seats, mode, .. } = self.discussion;
        let mut prompt = self.begin("moderator", rounds.len())?;
        for (at, round) in rounds.iter().enumerate() {
            let priority = if at + 1 == rounds.len() { Priority::High } else { Priority::Low };
            for (seat, speech) in seats.iter().filter_map(|seat| Some((seat, round.speech(&seat.role)?))) {
                prompt = prompt.quote(
                    Message::list([Message::verbatim(&seat.title), self.discussion.round_label(at)]),
                    &speech.text(),
                    priority,
                );
            }
        }
        if let Some(objection) = self.discussion.objection() {
            prompt = prompt.quote(msg!(material_advocate_last_objection), &objection.text(), Priority::High);
        }
        let tally = rounds.last().map(|last| last.tally.clone()).unwrap_or_default();
        let is_split = tally.votes.len() > 1;
        let task = self.words(
            "findings",
            json!({ "tally": tally.label().in_english(), "split": is_split, "solo": *mode == Mode::Solo }),
        )?;
        // A split panel has a conflict, however much a moderator would like to smooth it over.
        Ok((prompt.task(task), Schema::of().items("conflicts", usize::from(is_split)..=4)))
    }

    fn for_member(&self, round: usize, seat: &Seat) -> Result<Prompt> {
        let Discussion { run, rounds, seats, .. } = self.discussion;
        // The latest claims, and any challenges to them.
        let since =
            rounds[..round].iter().rposition(|earlier| earlier.kind != RoundKind::Challenge).unwrap_or(0);
        let said = |seat: &Seat, as_shown: &dyn Fn(&Speech) -> String| {
            let turns = rounds[since..round]
                .iter()
                .filter_map(|earlier| Some((earlier.kind, earlier.speech(&seat.role)?)));
            turns.map(|(kind, speech)| format!("[{kind}]\n{}\n\n", as_shown(speech))).collect::<String>()
        };
        let anonymous =
            |speech: &Speech| self.titles.replace_all(&speech.unmarked().text(), "[member]").into_owned();

        let mut peers: Vec<&Seat> = seats.iter().filter(|peer| peer.role != seat.role).collect();
        // Each reader gets its own order in each round, and the same one again after a resume.
        peers.sort_by_cached_key(|peer| Sha256::digest(format!("{run} {round} {} {}", seat.role, peer.role)));
        let peers = peers.into_iter().map(|peer| said(peer, &anonymous)).filter(|text| !text.is_empty());

        let prompt = self
            .begin("member", round)?
            .quote(msg!(material_role), &format!("{}. {}", seat.title, seat.brief), Priority::Essential)
            .quote(msg!(material_own_earlier_turns), &said(seat, &Speech::text), Priority::High);
        Ok((1..).zip(peers).fold(prompt, |prompt, (number, text)| {
            prompt.quote(msg!(material_peer, number), &text, Priority::High)
        }))
    }

    /// The subject as it stood when a round began. What never changes comes first, for a server that caches.
    fn begin(&self, speaker: &str, round: usize) -> Result<Prompt> {
        let Subject { topic, background, files, related, .. } = self.subject;
        let instructions =
            self.words(speaker, json!({ "language": self.discussion.language.to_string() }))?;
        let mut prompt = Prompt::new(instructions)
            .quote(msg!(material_topic), topic, Priority::Essential)
            .quote(msg!(material_background), background, Priority::High);
        for (materials, priority) in [(files, Priority::Normal), (related, Priority::Low)] {
            prompt = materials.iter().fold(prompt, |prompt, material| {
                prompt.quote(material.name.clone(), &material.text, priority)
            });
        }
        let options = self.discussion.options_before(round).map(|option| match option.summary.as_str() {
            "" => format!("{}: {}\n", option.id, option.label),
            summary => format!("{}: {} ({summary})\n", option.id, option.label),
        });
        let remarks = self.discussion.remarks.iter().filter(|remark| remark.round <= round);
        let remarks: String = remarks.map(|remark| format!("- {}\n", remark.text)).collect();
        Ok(prompt.quote(msg!(material_options), &options.collect::<String>(), Priority::Essential).quote(
            msg!(material_remarks),
            &remarks,
            Priority::Essential,
        ))
    }

    fn words(&self, name: &str, values: Value) -> Result<String> {
        self.assets.render(&format!("data/discussion/prompts/{name}.md"), values)
    }
}
