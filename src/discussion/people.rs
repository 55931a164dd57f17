//! Seats that people hold. A person is asked what a model would be, and sees no more than it would.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;

use super::choice::{Choice, same_label};
use super::plan::place_of;
use super::protocol::Next;
use super::rating::Tally;
use super::roles::Seat;
use super::speech::{NEW, OBJECTION, Speech, Words};
use super::transcript::{Conflict, Discussion, Findings, Round, RoundKind, Turn};
use crate::config::Assets;
use crate::error::{Error, Result, refuse};
use crate::text;

/// A turn that a person can take now.
#[derive(Clone, Debug, Serialize)]
pub struct Cue {
    pub seat: Seat,
    /// `None` is the advocate's last objection.
    pub round: Option<usize>,
    pub questions: Vec<Question>,
    pub options: Vec<Choice>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Question {
    pub field: &'static str,
    pub label: &'static str,
    pub shape: Shape,
    pub required: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Text,
    /// One item on each line.
    List,
    /// An option's id or label.
    Option,
    /// The same, or the name of a new one.
    Open,
    Confidence,
}

/// What a person is asked in place of each field. Whether they changed their mind follows from the rest.
const QUESTIONS: [(&str, &str, Shape, bool); 20] = [
    ("option", "I back", Shape::Option, true),
    ("first_claim", "First claim", Shape::Text, false),
    ("claim", "Claim", Shape::Text, true),
    ("target", "I challenge", Shape::Option, true),
    ("weakness", "Weakness", Shape::Text, true),
    ("failure_scenario", "Failure scenario", Shape::Text, false),
    ("alternative", "Alternative", Shape::Text, false),
    ("hidden_assumptions", "Hidden assumptions", Shape::List, false),
    ("final_position", "Final position", Shape::Text, true),
    ("grounds", "Grounds", Shape::List, true),
    ("assumptions", "Assumptions", Shape::List, false),
    ("risk", "Risk", Shape::Text, false),
    ("criticism_accepted", "Criticism accepted", Shape::Text, false),
    ("compromise", "Compromise", Shape::Text, false),
    ("early_warning", "Early warning", Shape::Text, false),
    ("reason", "Why I changed", Shape::Text, false),
    ("non_negotiables", "Non-negotiables", Shape::List, false),
    ("remaining_risks", "Remaining risks", Shape::List, false),
    ("revisit_when", "Revisit when", Shape::Text, false),
    ("confidence", "Confidence", Shape::Confidence, false),
];

impl Discussion {
    /// The seats that people hold and that have yet to speak, with the round that waits for them.
    fn awaited(&self) -> (Option<usize>, Vec<&Seat>) {
        let people = self.seats.iter().filter(|seat| seat.person().is_some());
        match self.next() {
            Next::Round(round) => {
                (Some(round), people.filter(|seat| self.rounds[round].turn(&seat.role).is_none()).collect())
            }
            Next::Objection => (None, people.filter(|seat| seat.is_advocate()).collect()),
            _ => (None, Vec::new()),
        }
    }

    pub fn waits_for(&self) -> Vec<&Seat> {
        self.awaited().1
    }

    /// The turns that are open to `login`: those of its own seats, and then those that nobody has taken.
    pub fn cues(&self, login: &str) -> Vec<Cue> {
        let (round, mut seats) = self.awaited();
        let has_a_vote = self.seats.iter().any(|seat| seat.person() == Some(login) && !seat.is_advocate());
        seats.retain(|seat| {
            seat.person() == Some(login) || (seat.is_open() && (seat.is_advocate() || !has_a_vote))
        });
        seats.sort_by_key(|seat| seat.is_open());
        seats.into_iter().map(|seat| self.cue(round, seat)).collect()
    }

    fn cue(&self, round: Option<usize>, seat: &Seat) -> Cue {
        let fields = round.map_or_else(|| OBJECTION.to_vec(), |round| self.fields(round, seat));
        let question = |&(field, label, shape, required): &(&'static str, _, _, _)| {
            let shape = if field == "option" && fields.contains(&"new_option") { Shape::Open } else { shape };
            fields.contains(&field).then_some(Question { field, label, shape, required })
        };
        Cue {
            seat: seat.clone(),
            round,
            questions: QUESTIONS.iter().filter_map(question).collect(),
            options: self.options_before(round.unwrap_or(self.rounds.len())).cloned().collect(),
        }
    }

    /// The first round in which `login` has yet to speak, or could still take an open seat. It need not be
    /// the round in play, since a retry can reopen an earlier one.
    pub(super) fn blind_round(&self, login: &str) -> Option<usize> {
        let is_seated = self.seats.iter().any(|seat| seat.person() == Some(login));
        let is_theirs = |seat: &&Seat| if is_seated { seat.person() == Some(login) } else { seat.is_open() };
        let owes_turn =
            |round: &Round| self.seats.iter().filter(is_theirs).any(|seat| round.turn(&seat.role).is_none());
        self.rounds.iter().position(owes_turn)
    }

    /// Hides the round in which `login` has yet to speak.
    pub(super) fn blind(&mut self, login: &str) {
        let Some(at) = self.blind_round(login) else { return };
        let own = Seat::holder(login);
        self.rounds.truncate(at + 1);
        self.rounds[at].tally = Tally::default();
        self.rounds[at].turns.iter_mut().filter(|turn| turn.by != own).for_each(|turn| turn.speech = None);
        self.options.retain(|option| option.brought_in < Some(at));
    }

    /// Takes a person's turn. With that, a seat that was open is theirs.
    pub(super) fn hear(&mut self, assets: &Assets, login: &str, cue: &Cue, answers: &Answers) -> Result<()> {
        let is_same = |open: &Cue| (open.round, &open.seat.role) == (cue.round, &cue.seat.role);
        let Some(cue) = self.cues(login).into_iter().find(is_same) else {
            refuse!("That turn as {} is no longer open to you.", cue.seat.title; "Someone else took the seat, or the discussion went on.");
        };
        let speech = cue.speech(answers)?;
        if let Some(fault) = speech.violations(&Words::load(assets)?).into_iter().next() {
            refuse!("{fault}");
        }
        let place = place_of(&self.seats, &cue.seat.role)?;
        self.seats[place].model = Seat::holder(login);
        self.take_turn(cue.round, place, Ok(speech));
        Ok(())
    }

    /// Goes on without a person, who counts as absent from this round.
    pub(super) fn excuse(&mut self, who: &str, role: &str) -> Result<()> {
        let (place, (round, awaited)) = (place_of(&self.seats, role)?, self.awaited());
        if !awaited.contains(&&self.seats[place]) {
            refuse!("The discussion is not waiting for a person as {}.", self.seats[place].title);
        }
        let cause = self
            .language
            .pick(format!("{who} went on without them."), format!("{who} が発言を待たずに進めました。"));
        self.take_turn(round, place, Err(Error::new(cause)));
        Ok(())
    }

    fn take_turn(&mut self, round: Option<usize>, place: usize, said: Result<Speech>) {
        let seat = self.seats[place].clone();
        match (round, &mut self.unanimity) {
            (Some(round), _) => self.record(round, &seat, said),
            (None, Some(unanimity)) => unanimity.objection = Some(Turn::new(&seat, said)),
            (None, None) => {}
        }
    }

    /// With no model to moderate, the findings are what the final positions show, and no more.
    pub(super) fn plain_findings(&self) -> Findings {
        let language = self.language;
        let last = self.rounds.iter().rfind(|round| round.kind == RoundKind::Final);
        let votes = last.iter().flat_map(|round| &round.tally.votes);
        let backed: Vec<_> =
            votes.filter_map(|votes| Some((&self.option(&votes.option)?.label, votes.count))).collect();
        let mut findings = Findings { agreements: Vec::new(), conflicts: Vec::new(), actions: Vec::new() };
        if let [(label, _)] = backed[..] {
            let agreement = language.pick(
                format!("Every member who spoke backs {label}."),
                format!("発言した全員が{label}を支持した。"),
            );
            findings.agreements.push(agreement);
        } else {
            let split: Vec<_> = backed.iter().map(|(label, count)| format!("{label} {count}")).collect();
            let labels: Vec<_> = backed.iter().map(|(label, _)| label.as_str()).collect();
            let (about, question) = language.pick(
                (format!("The panel is split: {}.", split.join(", ")), format!("{}?", labels.join(" or "))),
                (format!("支持が分かれた：{}。", split.join("、")), format!("{}か。", labels.join("か、"))),
            );
            findings.conflicts.push(Conflict { about, question, kind: None, severity: None });
        }
        findings
    }
}

/// What a person typed, by field.
pub type Answers = BTreeMap<String, String>;

impl Cue {
    fn speech(&self, answers: &Answers) -> Result<Speech> {
        let fields: Vec<_> = self.questions.iter().map(|question| question.field).collect();
        if let Some(stray) = answers.keys().find(|field| !fields.contains(&field.as_str())) {
            refuse!("This turn has no \"{stray}\"."; "It has: {}.", fields.join(", "));
        }
        let gives_reason = answers.get("reason").is_some_and(|reason| !reason.trim().is_empty());
        let mut speech = json!({ "changed": fields.contains(&"reason").then_some(gives_reason) });
        for Question { field, label, shape, required } in &self.questions {
            let said = answers.get(*field).map_or("", |said| said.trim());
            speech[*field] = match (shape, self.option(said)) {
                _ if said.is_empty() && *required => refuse!("{label} ({field}) is needed."),
                _ if said.is_empty() => continue,
                (Shape::Text, _) => json!(said),
                (Shape::List, _) => said.lines().map(str::trim).filter(|line| !line.is_empty()).collect(),
                (Shape::Option | Shape::Open, Some(option)) => json!(option.id),
                (Shape::Open, None) if text::perceived_length(said) > 1 => {
                    speech["new_option"] = json!(said);
                    json!(NEW)
                }
                (Shape::Option | Shape::Open, None) => {
                    let ids: Vec<_> = self.options.iter().map(|option| option.id.as_str()).collect();
                    refuse!("\"{said}\" is not an option."; "Choose among {}.", ids.join(", "))
                }
                (Shape::Confidence, _) => match text::fold(said).as_str() {
                    level @ ("high" | "medium" | "low") => json!(level.to_uppercase()),
                    _ => refuse!("\"{said}\" is no level of confidence."; "Say high, medium or low."),
                },
            };
        }
        Ok(serde_json::from_value(speech)?)
    }

    fn option(&self, said: &str) -> Option<&Choice> {
        let names = |option: &Choice| {
            [option.id.clone(), option.label.clone(), format!("{} {}", option.id, option.label)]
        };
        self.options.iter().find(|option| names(option).iter().any(|name| same_label(name, said)))
    }
}
