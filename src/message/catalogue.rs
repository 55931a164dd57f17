//! The Fluent files under `data/locales/`. A message's id starts with the name of its file, so each
//! file is parsed only when one of its messages is first needed.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use fluent_syntax::ast::Pattern;
use include_dir::{Dir, include_dir};

use crate::text::Language;

pub type Bundle = FluentBundle<FluentResource>;

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data/locales");

struct File {
    source: &'static [u8],
    parsed: OnceLock<Option<Bundle>>,
}

/// By the language's code and the file's name.
static FILES: LazyLock<HashMap<&str, HashMap<&str, File>>> = LazyLock::new(|| {
    let file = |file: &'static include_dir::File<'static>| {
        let name = file.path().file_stem()?.to_str()?;
        Some((name, File { source: file.contents(), parsed: OnceLock::new() }))
    };
    let language = |folder: &'static Dir<'static>| {
        Some((folder.path().to_str()?, folder.files().filter_map(file).collect()))
    };
    LOCALES.dirs().filter_map(language).collect()
});

/// The parsed file that would hold the message `id`.
pub fn bundle_for(language: Language, id: &str) -> Option<&'static Bundle> {
    let (name, _) = id.split_once('_')?;
    let file = FILES.get(language.code())?.get(name)?;
    file.parsed.get_or_init(|| parse(language, str::from_utf8(file.source).ok()?)).as_ref()
}

/// The pattern that `id` or `id.attribute` names, with its file.
pub fn pattern(language: Language, name: &str) -> Option<(&'static Bundle, &'static Pattern<&'static str>)> {
    let bundle = bundle_for(language, name)?;
    let pattern = match name.split_once('.') {
        Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
        None => bundle.get_message(name)?.value()?,
    };
    Some((bundle, pattern))
}

/// Every `id` and `id.attribute` that has words in one file.
#[cfg(test)]
pub fn names_in(file: &str) -> std::collections::BTreeSet<String> {
    let resource = fluent_syntax::parser::parse(str::from_utf8(FILES["en"][file].source).unwrap()).unwrap();
    let mut names = std::collections::BTreeSet::new();
    for entry in resource.body {
        let fluent_syntax::ast::Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        names.extend(message.value.map(|_| id.to_owned()));
        names.extend(message.attributes.iter().map(|attribute| format!("{id}.{}", attribute.id.name)));
    }
    names
}

/// `build.rs` has checked every file, so this does not fail.
fn parse(language: Language, source: &str) -> Option<Bundle> {
    let mut bundle = Bundle::new_concurrent(vec![language.code().parse().ok()?]);
    // The marks that isolate right-to-left text would be shown as U+FFFD.
    bundle.set_use_isolating(false);
    if cfg!(debug_assertions) && std::env::var_os("GAVEL_PSEUDO_LANGUAGE").is_some() {
        bundle.set_transform(Some(in_cyrillic));
    }
    bundle.add_resource(FluentResource::try_new(source.to_owned()).ok()?).ok()?;
    Some(bundle)
}

/// A pseudo-language for tests. Whatever is then left in Latin letters did not come from the catalogue.
fn in_cyrillic(text: &str) -> Cow<'_, str> {
    let swap = |letter: char| match letter {
        'A'..='Z' => char::from_u32(u32::from(letter) - u32::from('A') + u32::from('А')),
        'a'..='z' => char::from_u32(u32::from(letter) - u32::from('a') + u32::from('а')),
        _ => None,
    };
    text.chars().map(|letter| swap(letter).unwrap_or(letter)).collect()
}
