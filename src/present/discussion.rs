//! A discussion's plan, its rounds and its members' words.

use super::{Doc, Span, Tone, toned};
use crate::discussion::{Choice, Cue, Discussion, Loaded, Plan, Round, Seat, Speech, Turn};
use crate::message::{Message, msg};
use crate::runs::Summary;

/// A row for each discussion.
pub fn list(runs: &[Summary]) -> Doc {
    Doc::rows(runs.iter().map(|run| {
        [Span::from(run.id), Span::from(run.state.label()), Span::from(&run.model), Span::from(&run.title)]
    }))
}

/// What a plan puts before the members.
pub fn subject(plan: &Plan) -> Doc {
    let mut doc = Doc::of(toned(Tone::Heading, &plan.subject.topic));
    doc.append(options(&plan.options()));
    doc.bullets(plan.subject.files.iter().map(|file| toned(Tone::Muted, &file.name)));
    doc
}

/// The subject, the seats and the cost.
pub fn plan(plan: &Plan) -> Doc {
    let row = |role: &str, holder: Message, duty: Message| {
        [format!("  {role}").into(), holder.into(), toned(Tone::Muted, duty)]
    };
    let seats = plan.seats.iter().map(|seat| row(&seat.role, seat.held_by(), Message::verbatim(&seat.brief)));
    let moderator = row("moderator", Message::verbatim(&plan.moderator), moderators_duty(plan));
    let mut doc = subject(plan);
    doc.append(Doc::rows(seats.chain([moderator])));
    doc.text(msg!(panel_expect, calls = calls(plan), mode = plan.mode.label()));
    doc
}

pub fn moderators_duty(plan: &Plan) -> Message {
    if plan.options().len() < 2 { msg!(panel_moderator_frames) } else { msg!(panel_moderator_writes) }
}

pub fn calls(plan: &Plan) -> Message {
    let (fewest, most) = plan.calls().into_inner();
    if fewest == most { msg!(panel_calls, count = most) } else { msg!(panel_calls_between, fewest, most) }
}

fn options(options: &[Choice]) -> Doc {
    let mut doc = Doc::default();
    doc.notes(
        Tone::Plain,
        options.iter().map(|option| msg!(discussion_option, id = option.id, label = option.label)),
    );
    doc
}

/// The options on one line.
fn legend(options: &[Choice]) -> Vec<Span> {
    let entry = |option: &Choice| [toned(Tone::Heading, &option.id), format!(" {}   ", option.label).into()];
    options.iter().flat_map(entry).collect()
}

/// The seat in which a person is to speak, and the options.
pub fn seat_to_take(cue: &Cue) -> Doc {
    let mut doc = Doc::of(msg!(speech_you_speak_as, member = cue.seat.title, brief = cue.seat.brief));
    doc.append(options(&cue.options));
    doc
}

/// The fields of a person's turn, as they are typed at the command line.
pub fn fields(cue: &Cue) -> Doc {
    let mut doc = seat_to_take(cue);
    doc.append(Doc::rows(cue.questions.iter().map(|question| {
        let needed = if question.required { msg!(speech_needed) } else { Message::default() };
        [format!("  {}=", question.field).into(), Span::from(&question.label), toned(Tone::Muted, needed)]
    })));
    doc
}

/// Every turn so far, round by round.
pub fn transcript(Loaded { discussion, run }: &Loaded) -> Doc {
    let title = msg!(discussion_state, run = run.id, state = run.state.label(), title = run.title);
    let mut doc = Doc::of(toned(Tone::Heading, title));
    doc.notes(Tone::Caution, discussion.warnings()).append(options(&discussion.options));
    for (at, round) in discussion.rounds.iter().enumerate() {
        doc.heading(format!("== {}", discussion.round_summary(at)));
        for seat in &discussion.seats {
            let Some(given) = round.turn(&seat.role) else { continue };
            let member = msg!(discussion_member, member = seat.title, holder = given.by);
            doc.heading(format!("-- {member}")).append(turn(given));
        }
    }
    doc.gap().append(objection(discussion));
    let awaited = discussion.waits_for();
    if !awaited.is_empty() {
        let members =
            awaited.iter().map(|seat| msg!(discussion_member, member = seat.title, holder = seat.held_by()));
        doc.gap().text(msg!(discussion_waiting_for, members = Message::list(members)));
    }
    doc
}

/// The advocate's last objection, if it made one.
pub fn objection(discussion: &Discussion) -> Doc {
    let mut doc = Doc::default();
    if let Some(objection) = discussion.objection() {
        doc.heading(msg!(discussion_last_objection)).append(speech(objection));
    }
    doc
}

/// What a member said, or why that is not shown.
pub fn turn(turn: &Turn) -> Doc {
    match (&turn.speech, &turn.absent) {
        (Some(said), _) => speech(said),
        (None, Some(cause)) => Doc::of(toned(Tone::Caution, msg!(discussion_absent_because, cause))),
        (None, None) => Doc::of(toned(Tone::Muted, msg!(discussion_has_spoken))),
    }
}

fn speech(speech: &Speech) -> Doc {
    let mut doc = Doc::default();
    for (heading, texts) in speech.parts() {
        match &texts[..] {
            [only] => doc.line([toned(Tone::Muted, format!("{heading}: ")), only.into()]),
            _ => doc.text(toned(Tone::Muted, format!("{heading}:"))).bullets(texts),
        };
    }
    doc
}

/// A member's title, with what it backs in a round, or until then who holds the seat.
pub fn member(discussion: &Discussion, round: &Round, seat: &Seat) -> Doc {
    let detail = match round.speech(&seat.role).and_then(|speech| discussion.option(&speech.option)) {
        Some(option) => msg!(discussion_backs, id = option.id, label = option.label),
        None => seat.held_by(),
    };
    let mut doc = Doc::default();
    doc.line([toned(Tone::Selected, &seat.title), toned(Tone::Muted, format!(" {detail}"))]);
    doc
}

/// Who backed what in each round.
pub fn grid(discussion: &Discussion) -> Doc {
    let mut header = vec![Span::default()];
    let mut tallies = vec![toned(Tone::Muted, msg!(discussion_tally))];
    for (at, round) in discussion.rounds.iter().enumerate() {
        header.push(toned(Tone::Muted, discussion.round_label(at)));
        let tally = if round.convergence.is_some() { round.tally.label() } else { Message::default() };
        tallies.push(toned(Tone::Muted, tally));
    }
    let seats = discussion.seats.iter().map(|seat| stances(&discussion.rounds, seat));
    let mut doc = Doc::rows([header].into_iter().chain(seats).chain([tallies]));
    doc.line(legend(&discussion.options));
    doc
}

/// One member's row. A change of mind is marked.
fn stances(rounds: &[Round], seat: &Seat) -> Vec<Span> {
    let mut row = vec![Span::from(&seat.title)];
    let mut before = None;
    for round in rounds {
        row.push(match round.turn(&seat.role) {
            Some(Turn { speech: Some(speech), .. }) => match before.replace(&speech.option) {
                Some(was) if *was != speech.option => toned(Tone::Accent, format!("{was}→{}", speech.option)),
                _ => Span::from(&speech.option),
            },
            Some(turn) if turn.is_hidden() => toned(Tone::Muted, msg!(discussion_hidden)),
            Some(_) => toned(Tone::Caution, msg!(discussion_absent)),
            None => toned(Tone::Muted, "…"),
        });
    }
    row
}
