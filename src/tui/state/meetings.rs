//! The list of meetings, the one that is being followed, and the one whose items are being looked over.

use crate::meeting::follow::{Conference, Question};
use crate::meeting::{Card, Preview, Saved};
use crate::tui::state::View;
use crate::tui::widgets::{Cursor, Page};

#[derive(Default)]
pub struct State {
    /// Which of the three panes was shown last.
    pub last_view: Option<View>,
    pub rows: Vec<Row>,
    pub cursor: Cursor,
    /// The transcript of the row under the cursor.
    pub transcript: Page,
    /// The model's answer while it reads a meeting.
    pub reading: Page,
    pub followed: Followed,
    pub items: Option<Items>,
}

#[derive(Clone)]
pub enum Row {
    Stored(Saved),
    /// A file of captions in the project, by its path from the root.
    File(String),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum List {
    #[default]
    Questions,
    Items,
    Records,
}

#[derive(Default)]
pub struct Followed {
    pub conference: Conference,
    pub is_replay: bool,
    /// The texts of the questions that the person has put away.
    pub dismissed: Vec<String>,
    pub focus: List,
    /// One for each list.
    pub cursors: [Cursor; 3],
    /// The utterance and the words that the transcript is held at. Otherwise it shows the latest.
    pub quoted: Option<(usize, String)>,
    pub transcript: Page,
}

impl Followed {
    pub fn questions(&self) -> Vec<&Question> {
        self.conference.worth_asking().filter(|question| !self.dismissed.contains(&question.text)).collect()
    }

    pub fn count(&self, list: List) -> usize {
        match list {
            List::Questions => self.questions().len(),
            List::Items => self.conference.items.len(),
            List::Records => self.conference.records.len(),
        }
    }

    /// The row under the cursor of the list in focus.
    pub fn at(&self) -> usize {
        self.cursors[self.focus as usize].at
    }

    pub fn question(&self) -> Option<&Question> {
        if self.focus == List::Questions { self.questions().get(self.at()).copied() } else { None }
    }
}

pub struct Items {
    pub preview: Preview,
    pub back_to: View,
    pub cursor: Cursor,
    pub card: Page,
    pub transcript: Page,
}

impl Items {
    pub fn new(preview: Preview, back_to: View) -> Self {
        Self {
            preview,
            back_to,
            cursor: Cursor::default(),
            card: Page::default(),
            transcript: Page::default(),
        }
    }

    pub fn current(&self) -> Option<&Card> {
        self.preview.cards.get(self.cursor.at)
    }
}
