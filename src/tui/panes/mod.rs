//! The panes. Each says what it offers, acts, and draws itself. None imports another.

mod advisor;
mod cards;
mod check;
mod conference;
mod corpus;
mod decide;
mod desk;
mod discussion;
mod idle;
mod learning;
mod meeting_items;
mod meetings;
mod neighbourhood;
mod preview;
mod reader;
mod runs;
mod scores;
mod sources;
mod trials;

use ratatui::layout::Rect;

use super::action::Action;
use super::state::{App, View};
use super::widgets::Canvas;
use crate::message::Message;

pub struct Pane {
    /// The actions for the hint line, the most useful first.
    pub offers: fn(&App) -> Vec<Action>,
    pub perform: fn(&mut App, Action),
    pub draw: fn(&mut App, &mut Canvas<'_, '_>, Rect),
}

impl Pane {
    /// The actions for the hint line, each with its word where that is not the usual one.
    pub fn hints(app: &App) -> Vec<(Action, Option<Message>)> {
        let offers = (Self::of(app.view).offers)(app);
        let hint = if app.view == View::Reader { neighbourhood::hint } else { advisor::hint };
        offers.into_iter().map(|action| (action, hint(app, action))).collect()
    }

    pub fn of(view: View) -> Self {
        macro_rules! pane {
            ($module:ident) => {
                Self { offers: $module::offers, perform: $module::perform, draw: $module::draw }
            };
        }
        match view {
            View::Desk => pane!(desk),
            View::Cards => pane!(cards),
            View::Meetings => pane!(meetings),
            View::Conference => pane!(conference),
            View::MeetingItems => pane!(meeting_items),
            View::Advisor => pane!(advisor),
            View::Scores => pane!(scores),
            View::Discussion => pane!(discussion),
            View::Decide => pane!(decide),
            View::Corpus => pane!(corpus),
            View::Check => pane!(check),
            View::Reader => pane!(reader),
            View::Trials => pane!(trials),
            View::Learning => pane!(learning),
            View::Runs => pane!(runs),
            View::Sources => pane!(sources),
        }
    }
}
