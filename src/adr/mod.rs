//! Records as text, in any team's dialect. Pure: text to record, and record plus change to text.

mod amendment;
mod badge;
mod contents;
mod date;
mod dated_folder;
mod defects;
mod diagram;
mod document;
mod edit;
mod entries;
mod escape;
mod facts;
mod fields;
mod header;
mod implementation;
mod layout;
mod link_form;
mod markup;
mod name;
mod outline;
mod prose;
mod reference;
mod reinstate;
mod relation;
mod restate;
mod review_date;
mod sections;
mod slug;
mod statement;
mod status;
mod supersession;
mod table;
mod territory;
mod title_style;
mod vocabulary;
mod wording;
mod words;

#[cfg(test)]
mod tests;

pub use contents::{Contents, Listing};
pub use date::{Order, StatedDate};
pub use dated_folder::{folder_for, undated};
pub use document::{Document, without_numbering};
pub use edit::Citation;
pub use escape::escape_block;
pub use facts::Facts;
pub use fields::{cells, is_rule};
pub use implementation::Implementation;
pub use layout::{
    ARTICLES, Alternative, Content, Dissent, Exemplar, Identity, Layout, PREPOSITIONS, Page, Passage,
    Phrasebook, Phrases, Point, Role, VERB_ENDINGS, Worded, within_sentence,
};
pub use link_form::{LabelForm, Linked, TargetForm};
pub use markup::{LinkSyntax, Markup, link_ends};
pub use name::{Name, folder_of, is_inside, join, relative_link, slug};
pub use outline::span_of;
pub use prose::Sentence;
pub use reference::{Reference, all as references_in, local_path};
pub use relation::Relation;
pub use restate::StatusStyle;
pub use slug::SlugStyle;
pub use status::Status;
pub use territory::Territory;
pub use title_style::TitleStyle;
pub use vocabulary::{Part, Vocabulary};
pub use words::Phrase;
