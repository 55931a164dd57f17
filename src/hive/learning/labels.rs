// TRANSITIONAL: until these enums have a `label` of their own, which then takes precedence.

use crate::message::Message;

pub trait Label: ToString {
    fn label(&self) -> Message {
        Message::verbatim(self.to_string())
    }
}

impl Label for crate::discussion::Mode {}
