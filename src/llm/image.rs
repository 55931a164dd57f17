//! An image in a request.

use std::fmt;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

/// The journal and the log get its name and type. Only a provider gets its content.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Image {
    pub name: String,
    pub(super) media_type: String,
    #[serde(skip)]
    base64: Arc<str>,
}

impl Image {
    pub fn new(name: &str, media_type: &str, bytes: &[u8]) -> Self {
        let base64 = BASE64_STANDARD.encode(bytes).into();
        Self { name: name.to_owned(), media_type: media_type.to_owned(), base64 }
    }

    pub(super) fn base64(&self) -> &str {
        &self.base64
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Image").field("name", &self.name).finish_non_exhaustive()
    }
}
