//! Opening a subject's sources, or a citation at its line.

use crate::app;
use crate::corpus::Corpus;
use crate::message::msg;
use crate::present::{self, Doc};
use crate::sources::{self, Quotation};
use crate::store::Subject;
use crate::tui::state::sources::{About, Listing, Row, State};
use crate::tui::state::{App, View};
use crate::tui::widgets::Page;
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

/// Lists the sources of whatever the pane is about.
pub fn open(app: &mut App) {
    match subject_in_view(app) {
        Some(about) => load(app, about, None),
        None => app.warn(msg!(citations_no_subject)),
    }
}

fn subject_in_view(app: &App) -> Option<About> {
    let of_node = |id| {
        let title = present::desk::id_and_title(app.desk.desk.as_ref()?.get(id)?);
        Some(About { subject: Subject::Node(id), title })
    };
    match app.view {
        View::Desk => of_node(app.desk.selected?),
        View::Advisor => of_node(app.advisor.node?),
        View::Discussion => {
            let loaded = app.discussion.loaded.as_ref()?;
            Some(About { subject: loaded.run.subject.clone(), title: loaded.discussion.topic.clone() })
        }
        _ => {
            let (_, record) = app.current_record()?;
            let title = format!("{} {}", record.label(), record.facts.title);
            Some(About { subject: Subject::Record(record.path.clone()), title })
        }
    }
}

/// Gathers them afresh. The cursor goes to `path`, or else stays.
pub fn load(app: &mut App, about: About, path: Option<String>) {
    let gather = move |workspace: &Workspace| {
        let sources = app::sources::of(workspace, &about.subject, &about.title)?.into();
        Ok(Listing::Sources { about, sources })
    };
    app.quick(
        gather,
        or_fail(move |app: &mut App, listing: Listing| {
            let at = listing.rows().iter().position(|row| Some(row.path()) == path.as_deref());
            show(app, listing, at);
        }),
    );
}

/// Opens the citations that the screen shows, or else those that the record under the cursor relies on.
pub fn open_citations(app: &mut App) {
    let on_screen = app.spots.quotations();
    match app.current_record() {
        Some((_, record)) if on_screen.is_empty() => {
            let subject = Subject::Record(record.path.clone());
            app.quick(move |workspace: &Workspace| sources::relied_on(workspace, &subject), or_fail(cite));
        }
        _ => cite(app, on_screen),
    }
}

/// Opens the first at its line, with the others a step away. In the Advisor it is the option's first.
pub fn cite(app: &mut App, quotations: Vec<Quotation>) {
    if quotations.is_empty() {
        return app.warn(msg!(citations_none));
    }
    let option = app.advisor.chosen().filter(|_| app.view == View::Advisor);
    let first = option.and_then(|option| option.quotations().next());
    let at = quotations.iter().position(|quotation| Some(quotation) == first);
    show(app, Listing::Citations(quotations), at);
}

fn show(app: &mut App, listing: Listing, at: Option<usize>) {
    if app.view != View::Sources {
        let layers = std::mem::take(&mut app.layers);
        app.sources = State { back_to: app.view, layers, ..State::default() };
        app.view = View::Sources;
    }
    let state = &mut app.sources;
    state.cursor.at = at.unwrap_or(state.cursor.at).min(listing.rows().len().saturating_sub(1));
    state.listing = listing;
    read(app);
}

/// Reads the text of the row under the cursor.
pub fn read(app: &mut App) {
    let take = or_fail(|app: &mut App, doc| app.sources.page = Page::new(doc));
    match app.sources.row() {
        Some(Row::Citation(quotation)) => {
            let quotation = quotation.clone();
            let render = move |workspace: &Workspace| {
                let text = app::sources::text_at(workspace, &Corpus::load(workspace)?, &quotation.path);
                Ok(present::sources::cited_text(&quotation, text))
            };
            app.quick(render, take);
        }
        Some(Row::Source(source)) if source.image.is_some() => {
            app.quick(|_: &Workspace| Ok(Doc::of(msg!(sources_image_about))), take)
        }
        Some(Row::Source(source)) => {
            let source = source.clone();
            app.quick(move |_: &Workspace| Ok(Doc::file(&source.path, &source.text, None)), take);
        }
        Some(Row::Removed(_)) => app.quick(|_: &Workspace| Ok(Doc::of(msg!(citations_removed_about))), take),
        None => {}
    }
}
