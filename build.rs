//! Rebuilds the binary when a file that is compiled into it changes, and checks the message catalogues.
//!
//! Each English message becomes a struct with a field for each of its arguments, which `msg!` fills in.
//! So a missing message or argument is a compile error, and an unused message is dead code.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const LOCALES: &str = "data/locales";

/// These files word the rows of a table in the code, which looks them up by name and has its own test.
const LOOKED_UP_BY_NAME: [&str; 3] = ["action", "field", "help"];

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What every translation of a message must have in common.
#[derive(Debug, PartialEq)]
struct Signature {
    arguments: BTreeSet<String>,
    attributes: BTreeSet<String>,
}

type Catalogue = BTreeMap<String, Signature>;

fn main() -> Result<()> {
    for folder in ["data", "keymaps", "themes"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let english = read_catalogue(&Path::new(LOCALES).join("en"))?;
    for folder in entries(Path::new(LOCALES))? {
        compare(&english, &read_catalogue(&folder)?, &folder);
    }
    let generated = Path::new(&std::env::var("OUT_DIR")?).join("signatures.rs");
    Ok(fs::write(generated, structs(&english))?)
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

fn read_catalogue(folder: &Path) -> Result<Catalogue> {
    let mut catalogue = Catalogue::new();
    for file in entries(folder)? {
        read_file(&file, &mut catalogue)?;
    }
    Ok(catalogue)
}

fn read_file(file: &Path, catalogue: &mut Catalogue) -> Result<()> {
    let source = fs::read_to_string(file)?;
    let resource = fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(resource, mistakes)| {
        for mistake in mistakes {
            let line = source.bytes().take(mistake.pos.start).filter(|byte| *byte == b'\n').count() + 1;
            println!("cargo::error={}:{line}: {mistake}", file.display());
        }
        resource
    });
    let prefix = format!("{}_", file.file_stem().unwrap_or_default().display());
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let mut arguments = BTreeSet::new();
        for pattern in message.value.iter().chain(message.attributes.iter().map(|attribute| &attribute.value))
        {
            collect_arguments(pattern, &mut arguments);
        }
        let attributes = message.attributes.iter().map(|attribute| attribute.id.name.to_owned()).collect();
        if !id.starts_with(&prefix) {
            println!("cargo::error={}: {id} must start with {prefix}", file.display());
        }
        if catalogue.insert(id.to_owned(), Signature { arguments, attributes }).is_some() {
            println!("cargo::error={}: {id} is defined twice", file.display());
        }
    }
    Ok(())
}

fn collect_arguments(pattern: &Pattern<&str>, arguments: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                for variant in variants {
                    collect_arguments(&variant.value, arguments);
                }
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            arguments.insert(id.name.to_owned());
        }
    }
}

/// A translation may leave out an argument, as Japanese does with a count that only chooses a plural.
fn compare(english: &Catalogue, translation: &Catalogue, folder: &Path) {
    let folder = folder.display();
    for id in translation.keys().filter(|id| !english.contains_key(*id)) {
        println!("cargo::error={folder} has {id}, which English does not");
    }
    for (id, wanted) in english {
        let Some(found) = translation.get(id) else {
            println!("cargo::error={folder} lacks {id}");
            continue;
        };
        if found.attributes != wanted.attributes || !found.arguments.is_subset(&wanted.arguments) {
            println!("cargo::error={folder}: {id} has {found:?}, and English has {wanted:?}");
        }
    }
}

fn structs(catalogue: &Catalogue) -> String {
    let mut source = String::new();
    for (id, signature) in catalogue {
        let file = id.split('_').next().unwrap_or_default();
        if !LOOKED_UP_BY_NAME.contains(&file) {
            let fields: String =
                signature.arguments.iter().map(|name| format!("pub {name}: Given, ")).collect();
            source += &format!("pub struct {id} {{ {fields}}}\n");
        }
    }
    source
}
