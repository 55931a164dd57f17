//! Text that was typed and never sent or saved: keeping it, telling of it, showing it and discarding it.

use crate::error::Result;
use crate::message::{Message, msg};
use crate::present::Doc;
use crate::text;
use crate::tui::action::Global;
use crate::tui::layers::Unsaved;
use crate::tui::layers::unsent::Unsent;
use crate::tui::state::board::UnsavedText;
use crate::tui::state::{App, Menu};
use crate::workspace::Workspace;

/// In cells. The board shows this much of a text.
const LONGEST_START: usize = 4000;

type Discard = Box<dyn FnOnce(&Workspace) -> Result<()>>;

struct Waiting {
    /// The dialog's title, or the record's path.
    place: Message,
    path: Option<String>,
    text: String,
    discard: Discard,
}

fn all(workspace: &Workspace) -> Vec<Waiting> {
    let in_forms = Unsent::all(workspace).into_iter().map(|unsent| Waiting {
        place: unsent.title.clone(),
        path: None,
        text: unsent.values.join("\n\n").trim().to_owned(),
        discard: Box::new(move |workspace| unsent.discard(workspace)),
    });
    let in_editors = Unsaved::all(workspace).into_iter().map(|(path, unsaved)| Waiting {
        place: Message::verbatim(&path),
        path: Some(path.clone()),
        text: unsaved.text,
        discard: Box::new(move |workspace| Unsaved::discard(workspace, &path)),
    });
    in_forms.chain(in_editors).collect()
}

/// Keeps the text of a dialog that has closed.
pub fn keep(app: &mut App, unsent: Option<Unsent>) {
    match unsent.map(|unsent| unsent.keep(&app.workspace)) {
        Some(Ok(())) => app.say(msg!(shell_unsent_kept)),
        Some(Err(error)) => app.fail(&error),
        None => {}
    }
}

/// Puts each text among what needs this person.
pub fn list(app: &mut App) {
    let listed = |Waiting { place, path, text, .. }| UnsavedText {
        place,
        path,
        start: text::truncate(&text, LONGEST_START).into_owned(),
    };
    let texts: Vec<_> = all(&app.workspace).into_iter().map(listed).collect();
    if texts != app.corpus.needs.texts {
        app.corpus.needs.texts = texts;
        app.corpus.lay_out();
    }
}

pub fn announce(app: &mut App) {
    let places: Vec<Message> = all(&app.workspace).into_iter().map(|waiting| waiting.place).collect();
    if !places.is_empty() {
        let key = app.look.keymap.label(Global::WaitingText);
        app.warn(msg!(shell_unsent_waiting, key, places = Message::list(places)));
    }
}

pub fn open(app: &mut App) {
    let waiting = all(&app.workspace);
    if waiting.is_empty() {
        return app.say(msg!(shell_unsent_none));
    }
    let mut menu = Menu::new(msg!(shell_unsent_title)).about(Doc::of(msg!(shell_unsent_about)));
    for each in waiting {
        let start = text::truncate(&text::one_line(&each.text), 40).into_owned();
        menu = menu.item(each.place.clone(), start, |app| choose(app, each));
    }
    app.open(menu);
}

fn choose(app: &mut App, waiting: Waiting) {
    let Waiting { place, text, discard, .. } = waiting;
    let menu = Menu::new(place.clone())
        .item(msg!(shell_unsent_read), "", move |app| app.show(place, Doc::of(text)))
        .item(msg!(shell_unsent_discard), "", |app| match discard(&app.workspace) {
            Ok(()) => app.say(msg!(shell_unsent_discarded)),
            Err(error) => app.fail(&error),
        });
    app.open(menu.on_cancel(open));
}
