//! The offer of a new branch, a push and a pull request, and the push itself.

use super::publish::{announce, confirm, publish};
use crate::app::pull_request::{self, Offer, Outgoing, Route, Sent};
use crate::corpus::{Corpus, Record};
use crate::decide::{self, Published};
use crate::error::{Error, Result};
use crate::git::{Prompts, Pushed};
use crate::message::{Message, msg};
use crate::present::{self, Doc, Tone, toned};
use crate::tui::state::{App, Form, Layer, Menu, Request};
use crate::tui::work::{Then, or_fail};
use crate::workspace::Workspace;

pub fn propose(app: &mut App, record: &Record) {
    let title = msg!(verdict_propose_title, label = record.label());
    let path = record.path.clone();
    let read = move |workspace: &Workspace| Ok((pull_request::offers(workspace, &path)?, path));
    let offer = |app: &mut App, (offers, path): (Vec<Offer>, String)| {
        let about = msg!(verdict_propose_about);
        if offers.is_empty() {
            return confirm(app, title, about, move |workspace: &Workspace| {
                decide::propose(workspace, &path)
            });
        }
        let mut menu = Menu::new(title).about(Doc::of(about));
        for Offer { route, label } in offers {
            let path = path.clone();
            let work = move |workspace: &Workspace| pull_request::propose(workspace, &path, route);
            menu = menu.item(label, "", |app| publish(app, work, or_fail(announce_and_send)));
        }
        app.open(menu.item(msg!(verdict_not_now), "", |_| ()));
    };
    app.quick(read, or_fail(offer));
}

/// Adds the choice among `offers`, if there are any. [`chosen`] reads its value.
pub fn with_choice(form: Form, offers: &[Offer], route: Route) -> Form {
    if offers.is_empty() {
        return form;
    }
    let at = offers.iter().position(|offer| offer.route == route).unwrap_or(0);
    let options = offers.iter().map(|offer| offer.label.clone()).enumerate();
    form.labelled_choice(msg!(push_field), options, Some(at))
}

pub fn chosen(offers: &[Offer], value: &str) -> Route {
    let offer = value.parse().ok().and_then(|at: usize| offers.get(at));
    offer.map(|offer| offer.route).unwrap_or_default()
}

pub fn announce_and_send(app: &mut App, (published, outgoing): (Published, Option<Outgoing>)) {
    let summary = published.summary.clone();
    announce(app, published);
    if let Some(outgoing) = outgoing {
        app.say(Message::sentences([summary.clone(), msg!(push_under_way, remote = outgoing.remote)]));
        send(app, outgoing, summary, Prompts::Refused);
    }
}

/// `committed` says what the commit did. It is said again once the push is done.
fn send(app: &mut App, outgoing: Outgoing, committed: Message, prompts: Prompts) {
    let then = conclude(outgoing.clone(), committed);
    let work = move |workspace: &Workspace| outgoing.send(workspace, prompts);
    match prompts {
        Prompts::Allowed => app.on_terminal(work, then),
        Prompts::Refused => app.slow(work, then),
    }
}

fn conclude(outgoing: Outgoing, committed: Message) -> impl Then<Result<Pushed<Sent>>> {
    |app: &mut App, outcome: Result<Pushed<Sent>>| match outcome {
        Ok(Pushed::Done(sent)) => report(app, &sent, committed),
        Ok(Pushed::Behind) => offer_pull(app, outgoing, committed),
        Err(error) => offer_retry(app, &error, outgoing, committed),
    }
}

/// A link gets a page, from which it can be copied.
fn report(app: &mut App, sent: &Sent, committed: Message) {
    let has_link = sent.pull_request.is_some() || sent.link.is_some();
    if !has_link || is_in_dialog(app) {
        return app.say(Message::sentences([sent.summary.clone(), committed]));
    }
    let mut doc = Doc::default();
    doc.text(&committed).notes(Tone::Caution, &sent.problem).text(&sent.summary);
    app.notice = None;
    app.show(msg!(push_request_title), doc);
}

fn offer_retry(app: &mut App, error: &Error, outgoing: Outgoing, committed: Message) {
    // A prompt may have been written over the screen.
    app.request.get_or_insert(Request::Redraw);
    let retry = |app: &mut App| send(app, outgoing, committed, Prompts::Allowed);
    offer_remedy(app, error, [msg!(push_retry), msg!(push_retry_detail)], retry);
}

fn offer_pull(app: &mut App, outgoing: Outgoing, committed: Message) {
    let error = Error::new(outgoing.behind());
    let pull = |app: &mut App| {
        let same = outgoing.clone();
        let work = move |workspace: &Workspace| {
            let pushed = same.pull_and_send(workspace);
            Ok((pushed, approvals_now(workspace, &same.path)))
        };
        let then = move |app: &mut App, (pushed, approvals): (Result<Pushed<Sent>>, Option<Message>)| {
            conclude(outgoing, approvals.unwrap_or(committed))(app, pushed);
        };
        app.on_terminal(work, or_fail(then));
    };
    offer_remedy(app, &error, [msg!(push_pull), msg!(push_pull_detail)], pull);
}

/// A pull may bring approvals, and so make it untrue who the commit said was missing.
fn approvals_now(workspace: &Workspace, path: &str) -> Option<Message> {
    let corpus = Corpus::load(workspace).ok()?;
    let record = corpus.at(path).ok()?;
    let approvals = corpus.approvals(record).filter(|approvals| !approvals.approved.is_empty())?;
    Some(msg!(approval_of_record, label = record.label(), summary = present::approvals::summary(&approvals)))
}

fn offer_remedy(
    app: &mut App,
    error: &Error,
    [label, detail]: [Message; 2],
    remedy: impl FnOnce(&mut App) + 'static,
) {
    if is_in_dialog(app) {
        return app.fail(error);
    }
    let menu = Menu::new(msg!(push_failed_title))
        .about(Doc::of(toned(Tone::Caution, error)))
        .item(label, detail, remedy)
        .item(msg!(verdict_not_now), "", |_| ());
    app.notice = None;
    app.open(menu);
}

/// Nothing may open over something that is being typed or chosen.
fn is_in_dialog(app: &mut App) -> bool {
    app.search().is_some() || !matches!(app.layers.last(), None | Some(Layer::Pager(..)))
}
