//! What can be read off a discussion without asking a model: warnings, changes of mind and dissent.

use std::fmt;

use serde::Serialize;

use super::choice::Choice;
use super::plan::{Mode, SOLO_GIVES_UP};
use super::rating::Similarity;
use super::roles::Seat;
use super::speech::{Confidence, Speech};
use super::transcript::{Discussion, RoundKind};

/// Something to keep in mind when reading the result. It displays in English, and a report's template
/// can word it in another language.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Caution<'a> {
    Sample,
    Solo,
    Absent { member: &'a str, rounds: Vec<String>, cause: &'a str },
    EarlyAgreement { warning: Option<&'a str> },
    Unanimous { similarity: Similarity },
    NoObjection { cause: &'a str },
}

impl fmt::Display for Caution<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sample => f.write_str("This is a written sample. No model took part."),
            Self::Solo => f.write_str(SOLO_GIVES_UP),
            Self::Absent { member, rounds, cause } => {
                write!(f, "{member} was absent from {}. {cause}", rounds.join(", "))
            }
            Self::EarlyAgreement { warning } => {
                f.write_str("Early agreement: the first positions were close, and Challenge was skipped.")?;
                warning.map_or(Ok(()), |warning| write!(f, " The advocate warns: {warning}"))
            }
            Self::Unanimous { similarity } => write!(
                f,
                "Unanimous agreement detected. Verify diversity of reasoning. Similarity of the grounds: {similarity}."
            ),
            Self::NoObjection { cause } => write!(f, "The advocate's last objection is missing. {cause}"),
        }
    }
}

/// A change of mind. `from` and `to` are the same if the member kept its option and changed its claim.
#[derive(Clone, Debug, Serialize)]
pub struct Shift {
    pub member: String,
    pub round: String,
    pub from: Choice,
    pub to: Choice,
    pub why: String,
}

/// A member's last word, in its own words.
#[derive(Clone, Debug, Serialize)]
pub struct Dissent {
    pub member: String,
    /// The advocate dissents because it was told to.
    pub assigned: bool,
    pub option: Choice,
    pub position: String,
    pub confidence: Option<Confidence>,
    pub revisit_when: String,
}

impl Discussion {
    /// What to keep in mind when reading the result.
    pub fn warnings(&self) -> Vec<String> {
        [self.ledger.run_warnings.clone(), self.cautions()].concat()
    }

    /// The warnings that the run did not give as it went.
    pub fn cautions(&self) -> Vec<String> {
        self.causes_for_caution().iter().map(ToString::to_string).collect()
    }

    pub(super) fn causes_for_caution(&self) -> Vec<Caution<'_>> {
        let mut cautions = Vec::new();
        cautions.extend(self.sample.then_some(Caution::Sample));
        cautions.extend((self.mode == Mode::Solo).then_some(Caution::Solo));
        for seat in &self.seats {
            let rounds = self.rounds.iter().enumerate();
            let missed = rounds.filter_map(|(at, round)| {
                Some((self.round_name(at), round.turn(&seat.role)?.absent.as_deref()?))
            });
            let (rounds, causes): (Vec<_>, Vec<_>) = missed.unzip();
            cautions.extend(causes.last().map(|cause| Caution::Absent {
                member: &seat.title,
                rounds,
                cause,
            }));
        }
        if self.agreed_early() {
            cautions.push(Caution::EarlyAgreement { warning: self.early_warning() });
        }
        if let Some(unanimity) = &self.unanimity {
            cautions.push(Caution::Unanimous { similarity: unanimity.similarity });
            let cause = unanimity.objection.as_ref().and_then(|turn| turn.absent.as_deref());
            cautions.extend(cause.map(|cause| Caution::NoObjection { cause }));
        }
        cautions
    }

    /// The advocate's one more objection to an agreement whose grounds were alike.
    pub fn objection(&self) -> Option<&Speech> {
        self.unanimity.as_ref()?.objection.as_ref()?.speech.as_ref()
    }

    fn early_warning(&self) -> Option<&str> {
        let mut speeches = self.rounds.iter().flat_map(|round| &round.turns).flat_map(|turn| &turn.speech);
        speeches.find(|speech| !speech.early_warning.is_empty()).map(|speech| speech.early_warning.as_str())
    }

    pub fn shifts(&self) -> Vec<Shift> {
        let shift = |at: usize, seat: &Seat| {
            let (before, now) = (self.last_speech(at, &seat.role)?, self.rounds[at].speech(&seat.role)?);
            // Only Synthesis asks for a reason. A challenge gives one if it attacks the option that was left.
            let challenge = if now.target == before.option { &now.weakness } else { &now.alternative };
            let why = [&now.reason, &now.final_position]
                .into_iter()
                .find(|text| !text.is_empty())
                .unwrap_or(challenge);
            (before.option != now.option || now.changed == Some(true)).then_some(Shift {
                member: seat.title.clone(),
                round: self.round_name(at),
                from: self.option(&before.option)?.clone(),
                to: self.option(&now.option)?.clone(),
                why: why.to_owned(),
            })
        };
        (0..self.rounds.len())
            .flat_map(|at| self.seats.iter().filter_map(move |seat| shift(at, seat)))
            .collect()
    }

    /// The option that most members back in the end, unless there is a tie.
    pub fn leader(&self) -> Option<&Choice> {
        self.option(self.rounds.last()?.tally.leader()?)
    }

    /// The members who ended on anything but the option `chosen`. With no choice, all of them.
    pub fn dissent(&self, chosen: Option<&str>) -> Vec<Dissent> {
        let dissent = |(seat, speech): (&Seat, &Speech)| {
            Some(Dissent {
                member: seat.title.clone(),
                assigned: seat.is_advocate(),
                option: self.option(&speech.option)?.clone(),
                position: speech.gist().to_owned(),
                confidence: speech.confidence,
                revisit_when: speech.revisit_when.clone(),
            })
        };
        self.last_words().filter(|(_, speech)| Some(&*speech.option) != chosen).filter_map(dissent).collect()
    }

    /// The grounds of those who ended on an option, and the weaknesses that were held against it.
    pub fn case_for(&self, option: &str) -> (Vec<String>, Vec<String>) {
        let backers = self.last_words().filter(|(_, speech)| speech.option == option);
        let challenges = self.rounds.iter().filter(|round| round.kind == RoundKind::Challenge);
        let attacks = challenges.flat_map(|round| &round.turns).flat_map(|turn| &turn.speech);
        (
            backers.flat_map(|(_, speech)| speech.grounds.clone()).collect(),
            attacks.filter(|speech| speech.target == option).map(|speech| speech.weakness.clone()).collect(),
        )
    }

    /// A member that missed the last round keeps what it said before: absence does not undo dissent.
    fn last_words(&self) -> impl Iterator<Item = (&Seat, &Speech)> {
        self.seats.iter().filter_map(|seat| {
            let mut speeches = self.rounds.iter().rev().filter_map(|round| round.speech(&seat.role));
            Some((seat, speeches.find(|speech| speech.target.is_empty())?))
        })
    }
}
