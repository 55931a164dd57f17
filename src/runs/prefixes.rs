//! What a run keeps so that its calls begin alike, and find that beginning in the provider's cache.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use tokio_util::sync::{CancellationToken, DropGuard};

use crate::llm::{Model, Request};

/// After this long a call goes without the cache.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

#[derive(Default)]
pub(super) struct Prefixes {
    /// By model, where its server took only a shorter prompt than its config allows.
    rooms: RefCell<BTreeMap<String, usize>>,
    /// The models that refused this run's images.
    without_images: RefCell<BTreeSet<String>>,
    /// By model and shared text. Each is cancelled once the first call with that text is being answered.
    first_calls: RefCell<BTreeMap<(String, String), CancellationToken>>,
}

impl Prefixes {
    /// The tokens that a prompt for this model may take.
    pub fn room(&self, model: &Model) -> usize {
        self.rooms.borrow().get(&model.name).copied().unwrap_or_else(|| model.prompt_tokens())
    }

    pub fn note_room(&self, model: &Model, room: usize) {
        if room < self.room(model) {
            self.rooms.borrow_mut().insert(model.name.clone(), room);
        }
    }

    pub fn takes_images(&self, model: &Model) -> bool {
        model.may_take_images() && !self.without_images.borrow().contains(&model.name)
    }

    pub fn note_refused_images(&self, model: &Model) {
        self.without_images.borrow_mut().insert(model.name.clone());
    }

    /// A prompt is cached only once its answer begins, so calls that start together would each pay in
    /// full. The first gets a guard to drop at that moment, and the others wait for it.
    pub async fn wait_for_cache(&self, model: &Model, request: &Request) -> Option<DropGuard> {
        let shared = request.messages.first()?.content.get(..request.shared_bytes)?;
        if shared.is_empty() || !request.schema_in_prompt || !model.caches_by_schema() {
            return None;
        }
        let key = (model.name.clone(), request.system.clone() + shared);
        let first_call = self.first_calls.borrow().get(&key).cloned();
        match first_call {
            Some(first_call) => {
                let _ = tokio::time::timeout(LONGEST_WAIT, first_call.cancelled()).await;
                None
            }
            None => Some(self.first_calls.borrow_mut().entry(key).or_default().clone().drop_guard()),
        }
    }
}
