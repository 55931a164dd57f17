//! A discussion on the screen: the strip of rounds, the grid of stances, and the members' words.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::discussion::{Discussion, Loaded, Round, Seat, Speech};
use crate::present;
use crate::runs::State as RunState;
use crate::tui::action::{Discussion as Do, Global, offer};
use crate::tui::look::Tone;
use crate::tui::state::App;
use crate::tui::state::live::{About, Stream};
use crate::tui::widgets::{Canvas, Doc, Ink, tab, toned};

const NARROWEST_COLUMN: u16 = 30;

/// While members speak at once on a narrow screen, each shows its last lines.
const FEWEST_LIVE_ROWS: u16 = 3;

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let state = &mut app.discussion;
    let Some(loaded @ Loaded { discussion, run }) = &state.loaded else {
        let purpose = "Models take seats, argue a question in rounds with a devil's advocate, and keep their dissent. People can take seats too.";
        let is_starting = app.live.about(About::Discussion).is_some();
        return canvas.empty(
            area,
            "Discussion",
            if is_starting { "Starting…" } else { purpose },
            &offer![Do::Start, Global::Models],
        );
    };
    let may_listen = discussion.cues(&app.workspace.actor.login).is_empty();
    let (at, stream) = (state.round.unwrap_or(state.last()), app.live.of_run(run.id).filter(|_| may_listen));
    let inside = canvas.panel(area, &format!("{} {}", run.id, discussion.topic), false);
    let head = head(loaded, at, state.report.is_some(), inside.height >= 28);
    let head_rows = canvas.height_of(&head, inside.width).min(inside.height / 2);
    let [top, body] = Layout::vertical([Constraint::Length(head_rows), Constraint::Fill(1)]).areas(inside);
    canvas.doc(top, &head);

    let mut doc = Doc::default();
    let moderating = stream.filter(|stream| {
        state.round.is_none() && stream.steps.0.keys().any(|step| discussion.speaker(step).is_none())
    });
    match (moderating, discussion.rounds.get(at), &state.report) {
        (Some(stream), ..) => return state.page.stream(present::run::streams(&stream.steps), canvas, body),
        (_, Some(round), _) => {
            let cells: Vec<(Doc, Doc)> = discussion
                .seats
                .iter()
                .map(|seat| (name(discussion, round, seat), words(discussion, at, seat, stream)))
                .collect();
            if stream.is_some()
                && round.convergence.is_none()
                && state.round.is_none()
                && !state.page.is_scrolled()
                && boxes(canvas, body, &cells)
            {
                return;
            }
            let across = usize::from(body.width / NARROWEST_COLUMN);
            for row in cells.chunks(if across < 3 {
                1
            } else {
                cells.len().div_ceil(cells.len().div_ceil(across)).max(1)
            }) {
                doc.columns(row.iter().map(|(name, words)| name.clone().append(words.clone()).clone())).gap();
            }
        }
        (_, None, Some(report)) => drop(doc.append(report.clone())),
        _ => {}
    }
    if inside.height < 28 {
        doc = if at < discussion.rounds.len() {
            doc.rule().append(grid(discussion)).clone()
        } else {
            grid(discussion).rule().append(doc).clone()
        };
    }
    state.page.set(doc);
    state.page.draw(canvas, body);
}

/// Gives each member a box that follows the end of its words. Says whether there was room.
fn boxes(canvas: &mut Canvas<'_, '_>, area: Rect, cells: &[(Doc, Doc)]) -> bool {
    let across = usize::from(area.width / NARROWEST_COLUMN).clamp(1, cells.len().max(1));
    let down = cells.len().div_ceil(across).max(1);
    if area.height / (down as u16) < FEWEST_LIVE_ROWS {
        return false;
    }
    let rows = Layout::vertical(vec![Constraint::Fill(1); down]).split(area);
    let columns = Layout::horizontal(vec![Constraint::Fill(1); cells.len().div_ceil(down)]).spacing(2);
    for (place, (name, words)) in rows.iter().flat_map(|row| columns.split(*row).to_vec()).zip(cells) {
        let [title, body] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(place);
        canvas.doc(title, name);
        canvas.tail(body, words);
    }
    true
}

fn head(Loaded { discussion, run }: &Loaded, at: usize, has_report: bool, with_grid: bool) -> Doc {
    let rounds = discussion.rounds.iter().enumerate().map(|(index, round)| {
        let rating = round.convergence.map_or_else(|| "…".to_owned(), |rating| rating.to_string());
        tab(format!("{} {rating}", discussion.round_name(index)).replace(' ', "\u{a0}"), index == at)
    });
    let mut strip: Vec<Ink> = rounds
        .chain(has_report.then(|| tab("report", at == discussion.rounds.len())))
        .flat_map(|tab| [tab, " ".into()])
        .collect();
    strip.extend((run.state != RunState::Done).then(|| {
        toned(
            if run.state == RunState::Running { Tone::Accent } else { Tone::Caution },
            run.state.to_string(),
        )
    }));
    let mut doc = Doc::default();
    doc.line(strip);
    let reason = run
        .reason
        .iter()
        .filter(|_| matches!(run.state, RunState::Failed | RunState::Suspended))
        .map(ToString::to_string);
    doc.notes(Tone::Caution, reason.chain(discussion.cautions()));
    if with_grid {
        doc.append(grid(discussion));
    }
    doc.rule();
    doc
}

/// Who backed what in each round. A change of mind is marked.
fn grid(discussion: &Discussion) -> Doc {
    let rounds = &discussion.rounds;
    let header = [Ink::default()]
        .into_iter()
        .chain((0..rounds.len()).map(|round| toned(Tone::Muted, discussion.round_name(round))))
        .collect();
    let row = |seat: &Seat| {
        let mut before = "";
        let stances = rounds.iter().map(|round| match (round.speech(&seat.role), round.turn(&seat.role)) {
            (Some(speech), _) => match std::mem::replace(&mut before, &speech.option) {
                was if was.is_empty() || was == speech.option => speech.option.as_str().into(),
                was => toned(Tone::Accent, format!("{was}→{}", speech.option)),
            },
            (None, Some(turn)) if turn.is_hidden() => toned(Tone::Muted, "hidden"),
            (None, Some(_)) => toned(Tone::Caution, "absent"),
            (None, None) => toned(Tone::Muted, "…"),
        });
        [seat.title.as_str().into()].into_iter().chain(stances).collect::<Vec<Ink>>()
    };
    let tallies = rounds.iter().map(|round| {
        toned(Tone::Muted, round.convergence.map(|_| round.tally.to_string()).unwrap_or_default())
    });
    let tally = [toned(Tone::Muted, "Tally, advocate aside")].into_iter().chain(tallies).collect();
    let legend = discussion
        .options
        .iter()
        .flat_map(|option| [toned(Tone::Heading, &option.id), format!(" {}   ", option.label).into()]);
    Doc::default()
        .table(false, [header].into_iter().chain(discussion.seats.iter().map(row)).chain([tally]))
        .line(legend)
        .clone()
}

fn name(discussion: &Discussion, round: &Round, seat: &Seat) -> Doc {
    let backed = round.speech(&seat.role).and_then(|speech| discussion.option(&speech.option));
    let detail = backed.map_or_else(
        || format!(" {}", seat.held_by()),
        |option| format!(" backs {} {}", option.id, option.label),
    );
    Doc::default().line([toned(Tone::Selected, &seat.title), toned(Tone::Muted, detail)]).clone()
}

fn words(discussion: &Discussion, round: usize, seat: &Seat, stream: Option<&Stream>) -> Doc {
    let speaking = stream.and_then(|stream| stream.steps.0.get(&discussion.step(round, seat)));
    match (speaking, discussion.rounds[round].turn(&seat.role)) {
        (Some(call), _) => present::run::streaming(call),
        (_, Some(turn)) if turn.is_hidden() => {
            Doc::of(toned(Tone::Muted, "Has spoken. You see it after your own turn."))
        }
        (_, Some(turn)) => turn.speech.as_ref().map_or_else(
            || {
                Doc::of(toned(
                    Tone::Caution,
                    format!("Absent. {}", turn.absent.as_deref().unwrap_or_default()),
                ))
            },
            speech,
        ),
        _ => Doc::of(toned(Tone::Muted, "Has not spoken yet.")),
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
