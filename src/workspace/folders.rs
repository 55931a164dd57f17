//! Finds a team's ADR folders: where a setting says, or else by their usual names.

use std::collections::VecDeque;
use std::path::{Component, Path, PathBuf};

use serde::Deserialize;

use super::launch::Launch;
use crate::config::{ProjectConfig, yaml};
use crate::disk;
use crate::error::{Context, Result, refuse};

const DEFAULT: &str = "docs/adr";
const MARKERS: [&str; 4] = [".gavel", ".adr-dir", "adrs.toml", ".log4brains.yml"];
const USUAL_NAMES: [&str; 8] = [
    "adr",
    "adrs",
    "decisions",
    "decision-log",
    "decision-records",
    "architecture-decisions",
    "architectural-decisions",
    "architecture-decision-records",
];
/// Folders of other people's code, or of sample data.
const NOT_OURS: [&str; 9] =
    ["node-modules", "target", "vendor", "third-party", "dist", "build", "fixtures", "testdata", "venv"];
const DEEPEST: usize = 5;
/// Bounds the search in a huge repository, whose team can name its folders in the config.
const MOST_FOLDERS: usize = 3000;

/// Outside git, the root is the nearest folder that shows signs of being one.
pub fn root_without_git(start: &Path) -> PathBuf {
    let is_root = |folder: &&Path| {
        let holds_records = |parent: &Path| subfolders(parent).iter().any(|name| has_usual_name(name));
        let docs = subfolders(folder).into_iter().filter(|name| is_docs(name));
        let is_inner = folder.file_name().is_some_and(|name| is_docs(&name.to_string_lossy()));
        MARKERS.iter().any(|marker| folder.join(marker).exists())
            || docs.into_iter().any(|docs| holds_records(&folder.join(docs)))
            || (!is_inner && holds_records(folder))
    };
    // A folder that everyone may write to, such as /tmp, is nobody's project.
    let is_public = |folder: &Path| {
        use std::os::unix::fs::MetadataExt;
        folder.metadata().is_ok_and(|metadata| metadata.mode() & 0o1002 == 0o1002)
    };
    start.ancestors().take_while(|folder| !is_public(folder)).find(is_root).unwrap_or(start).to_owned()
}

pub fn find(root: &Path, launch: &Launch, project: &ProjectConfig) -> Result<Vec<String>> {
    if let Some(given) = &launch.adr_dir {
        let from_here = launch.folder.join(given);
        let path = if from_here.exists() { from_here } else { root.join(given) };
        return Ok(vec![relative(root, &path, "--adr-dir")?]);
    }
    let mut folders = Vec::new();
    for folder in &project.adr_dirs {
        folders.push(relative(root, &root.join(folder), "adr_dirs")?);
    }
    for folder in launch.folder.ancestors().take_while(|folder| folder.starts_with(root)) {
        if folders.is_empty() {
            folders = named_by_other_tools(root, folder)?;
        }
    }
    if folders.is_empty() {
        folders = search(root);
    }
    if folders.is_empty() {
        let plain = ["docs/architecture", "doc/architecture", ""];
        folders.push(
            plain
                .into_iter()
                .find(|folder| has_numbered_markdown(&root.join(folder)))
                .unwrap_or(DEFAULT)
                .into(),
        );
    }
    // In a monorepo, a new record belongs to the package that the user is in.
    let is_near = |folder: &String| {
        let folder = root.join(folder);
        let mut package = folder
            .ancestors()
            .skip(1)
            .skip_while(|up| up.file_name().is_some_and(|name| is_docs(&name.to_string_lossy())));
        launch.folder.starts_with(&folder)
            || package.next().is_some_and(|package| package != root && launch.folder.starts_with(package))
    };
    folders.sort_by_key(|folder| !is_near(folder));
    Ok(folders)
}

/// The folders that adr-tools, adrs or log4brains were told to use.
fn named_by_other_tools(root: &Path, folder: &Path) -> Result<Vec<String>> {
    #[derive(Deserialize)]
    struct Adrs {
        adr_dir: Option<String>,
    }
    #[derive(Deserialize)]
    struct Log4brains {
        project: Package,
    }
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Package {
        adr_folder: Option<String>,
        packages: Option<Vec<Package>>,
    }

    let read = |name: &str| disk::read_text_if_present(&folder.join(name));
    let (source, named): (_, Vec<String>) = if let Some(text) = read(".adr-dir")? {
        (
            ".adr-dir",
            text.lines().map(str::trim).find(|line| !line.is_empty()).map(Into::into).into_iter().collect(),
        )
    } else if let Some(text) = read("adrs.toml")? {
        (
            "adrs.toml",
            toml::from_str::<Adrs>(&text).context(|| "Cannot read adrs.toml")?.adr_dir.into_iter().collect(),
        )
    } else if let Some(text) = read(".log4brains.yml")? {
        let Package { adr_folder, packages } = yaml::parse::<Log4brains>(&text, ".log4brains.yml")?.project;
        let inner = packages.into_iter().flatten().filter_map(|package| package.adr_folder);
        (".log4brains.yml", adr_folder.into_iter().chain(inner).collect())
    } else {
        return Ok(Vec::new());
    };
    named.iter().map(|name| relative(root, &folder.join(name.replace('\\', "/")), source)).collect()
}

/// Folders with a usual name, nearest the root first.
fn search(root: &Path) -> Vec<String> {
    let mut found = Vec::new();
    let mut queue = VecDeque::from([(String::new(), 1)]);
    for _ in 0..MOST_FOLDERS {
        let Some((parent, depth)) = queue.pop_front() else { break };
        for name in subfolders(&root.join(&parent)) {
            let path = if parent.is_empty() { name.clone() } else { format!("{parent}/{name}") };
            // An empty `docs/adr` is waiting for records, while `src/adr` is somebody's code.
            let is_obvious = parent.is_empty() || is_docs(&parent);
            if has_usual_name(&name) && (is_obvious || has_markdown(&root.join(&path), 2)) {
                found.push(path);
            } else if depth < DEEPEST && !name.starts_with('.') && !NOT_OURS.contains(&plain(&name).as_str())
            {
                queue.push_back((path, depth + 1));
            }
        }
    }
    found.sort_by_cached_key(|path| !has_markdown(&root.join(path), 2));
    found
}

fn plain(name: &str) -> String {
    name.to_lowercase().replace(['_', ' '], "-")
}

fn has_usual_name(name: &str) -> bool {
    USUAL_NAMES.contains(&plain(name).trim_start_matches('.'))
}

fn is_docs(name: &str) -> bool {
    ["doc", "docs", "documentation", "architecture"].contains(&plain(name).as_str())
}

fn entries(folder: &Path) -> impl Iterator<Item = (String, bool)> + use<> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries
        .filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.file_type().ok()?.is_dir())))
}

fn subfolders(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = entries(folder).filter_map(|(name, is_dir)| is_dir.then_some(name)).collect();
    names.sort();
    names
}

fn has_markdown(folder: &Path, depth: usize) -> bool {
    entries(folder).any(|(name, is_dir)| match is_dir {
        true => depth > 0 && has_markdown(&folder.join(name), depth - 1),
        false => plain(&name).ends_with(".md"),
    })
}

fn has_numbered_markdown(folder: &Path) -> bool {
    entries(folder).any(|(name, _)| {
        let name = plain(&name);
        let digits =
            name.trim_start_matches("adr").trim_start_matches('-').bytes().take_while(u8::is_ascii_digit);
        name.ends_with(".md") && digits.count() >= 3
    })
}

fn relative(root: &Path, path: &Path, source: &str) -> Result<String> {
    let clean = without_dots(path.canonicalize().as_deref().unwrap_or(path));
    match clean.strip_prefix(root) {
        Ok(inside) => Ok(inside.to_string_lossy().into_owned()),
        Err(_) => refuse!(
            "{source} names {}, which is outside the workspace {}.", clean.display(), root.display();
            "Name a folder inside it, or start gavel there with -C."
        ),
    }
}

/// Follows each `..` by the path's text alone, since what it names may not exist.
pub fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => drop(plain.pop()),
            part => plain.push(part),
        }
    }
    plain
}
