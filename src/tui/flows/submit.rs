//! Writing to the store, and keeping a form open until its work has succeeded.

use super::waiting_text;
use crate::error::Result;
use crate::tui::data;
use crate::tui::layers::FormId;
use crate::tui::state::{App, Layer};
use crate::tui::work::{Then, Work, or_fail};

impl App {
    /// A quick write to the store.
    pub fn change<T: Send + 'static>(&mut self, work: impl Work<T>, then: impl Then<T>) {
        self.write(work, or_fail(then));
    }

    /// Does the top form's work as a quick write to the store.
    pub fn submit<T: Send + 'static>(&mut self, work: impl Work<T>, then: impl Then<T>) {
        let answer = self.answer(then);
        self.write(work, answer);
    }

    fn write<T: Send + 'static>(&mut self, work: impl Work<T>, then: impl Then<Result<T>>) {
        self.quick(work, |app: &mut App, outcome| {
            then(app, outcome);
            data::store_changed(app);
        });
    }

    /// Makes the top form wait. What this gives closes the form on success, and shows a failure in it.
    pub fn answer<T, F: Then<T>>(&mut self, then: F) -> impl Then<Result<T>> + use<T, F> {
        let unsent = self.layers.last().and_then(Layer::unsent);
        if let Some(Layer::Form(form)) = self.layers.last_mut() {
            form.is_busy = true;
        }
        let id = self.top_form();
        move |app: &mut App, outcome| {
            let is_it = |layer: &Layer| matches!(layer, Layer::Form(form) if Some(form.id) == id);
            match (outcome, app.layers.iter_mut().find(|layer| is_it(layer))) {
                (Ok(value), _) => {
                    app.close_form(id);
                    then(app, value);
                }
                (Err(error), Some(Layer::Form(form))) => form.fail(error),
                (Err(error), _) => {
                    waiting_text::keep(app, unsent);
                    app.fail(&error);
                }
            }
        }
    }

    pub fn close_form(&mut self, id: Option<FormId>) {
        self.layers.retain(|layer| !matches!(layer, Layer::Form(form) if Some(form.id) == id));
    }

    pub fn top_form(&self) -> Option<FormId> {
        let Layer::Form(form) = self.layers.last()? else { return None };
        Some(form.id)
    }
}
