//! Finds the files of a project that a shell command runs.

use std::collections::{BTreeSet, VecDeque};
use std::path::{Component, Path, PathBuf};

use super::recipes;
use super::shell::{self, Call, is_among};
use crate::disk;

/// Their first argument that is a file is run.
const INTERPRETERS: &str = ". source sh bash dash zsh ksh fish python node deno bun tsx ts-node ruby perl php lua \
    awk tclsh Rscript pwsh bats";
/// They run none of their arguments.
const READERS: &str = "grep egrep fgrep rg test [ [[ wc ls echo printf head tail stat git shellcheck";
/// A program and a flag with which it only reads a script.
const SYNTAX_CHECKS: &str = "sh-n bash-n dash-n zsh-n node--check node-c ruby-c perl-c php-l";
const COMPARERS: &str = "diff cmp";
const SCRIPT_ENDINGS: &str = "sh bash zsh py js mjs cjs ts rb pl php lua awk tcl mk bats";
/// Programs, and the files from which they take their commands.
const TASK_FILES: [(&str, &str); 8] = [
    ("npm yarn pnpm bun", "package.json .npmrc .yarnrc.yml"),
    ("make gmake", "GNUmakefile makefile Makefile"),
    ("just", "justfile Justfile .justfile"),
    ("task", "Taskfile.yml Taskfile.yaml"),
    ("rake", "Rakefile"),
    ("tox", "tox.ini"),
    ("nox", "noxfile.py"),
    ("composer", "composer.json"),
];
/// The word after one of these is a folder to work in.
const FOLDER_FLAGS: &str = "-C --prefix --cwd --dir --directory -w --workspace";
/// A bound for scripts that call each other without end.
const MOST_TEXTS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Script {
    /// From the root.
    pub path: String,
    pub usage: Usage,
    /// The script that names it, if the command does not.
    pub caller: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Usage {
    Run,
    /// A `package.json`, a Makefile or the like.
    Tasks,
    /// It is a script, and is handed to a program that may run it.
    Argument,
    /// It is a script, and a pattern such as `hooks/*.sh` matches it.
    Matched,
    /// Something is compared with it.
    Compared,
}

/// Shell text that is still to be read.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Text {
    commands: String,
    caller: Option<String>,
    /// The folders that its paths may start from.
    folders: BTreeSet<PathBuf>,
}

struct Search<'a> {
    root: &'a Path,
    follows: &'a dyn Fn(&Script) -> bool,
    found: BTreeSet<Script>,
    waiting: VecDeque<Text>,
}

/// The files under `root` that `command` names, and those named by each script for which `follows` holds.
pub fn scripts_of(root: &Path, command: &str, follows: &dyn Fn(&Script) -> bool) -> BTreeSet<Script> {
    let first = Text { commands: command.to_owned(), caller: None, folders: [PathBuf::new()].into() };
    let mut search = Search { root, follows, found: BTreeSet::new(), waiting: [first].into() };
    let mut seen = BTreeSet::new();
    while let Some(mut text) = search.waiting.pop_front()
        && seen.len() < MOST_TEXTS
    {
        if seen.insert(text.clone()) {
            for call in shell::calls(&text.commands) {
                search.read_call(&call, &mut text);
            }
        }
    }
    search.found
}

impl Search<'_> {
    fn read_call(&mut self, call: &Call, text: &mut Text) {
        let name = call.program.rsplit('/').next().unwrap_or_default();
        let name = if name.starts_with("python") { "python" } else { name };
        let after_flags = call.arguments.windows(2).filter(|pair| is_among(&pair[0], FOLDER_FLAGS));
        let entered = call.arguments.first().filter(|_| name == "cd" || name == "pushd");
        for folder in after_flags.map(|pair| &pair[1]).chain(entered) {
            let folders: Vec<_> =
                self.places(folder, text).filter(|path| self.root.join(path).is_dir()).collect();
            text.folders.extend(folders);
        }
        if call.program.contains('/') {
            self.add_files(&call.program, Usage::Run, text);
        }
        for (_, files) in TASK_FILES.iter().filter(|(programs, _)| is_among(name, programs)) {
            let named = call.arguments.windows(2).filter(|pair| pair[0] == "-f").map(|pair| pair[1].as_str());
            for file in files.split_whitespace().chain(named) {
                self.add_tasks(file, call, text);
            }
        }
        let checks_syntax =
            call.arguments.first().is_some_and(|flag| is_among(&format!("{name}{flag}"), SYNTAX_CHECKS));
        if checks_syntax || is_among(name, READERS) {
            return;
        }
        let mut seeks_script = is_among(name, INTERPRETERS);
        for word in &call.arguments {
            let word = word.rsplit_once('=').map_or(word.as_str(), |(_, value)| value);
            if is_among(name, COMPARERS) {
                self.add_files(word, Usage::Compared, text);
            } else if word.contains('*') {
                self.add_matches(word, text);
            } else if seeks_script && !word.starts_with('-') {
                let module = word.replace('.', "/");
                let forms = [
                    word.to_owned(),
                    format!("{word}.js"),
                    format!("{module}.py"),
                    format!("{module}/__main__.py"),
                ];
                // What follows a module, as in "python -m pytest a.py", is not run by the interpreter.
                let is_module = call.arguments.iter().any(|word| word == "-m");
                seeks_script = !forms.iter().any(|form| self.add_files(form, Usage::Run, text)) && !is_module;
            } else {
                self.add_files(word, Usage::Argument, text);
            }
        }
    }

    /// The paths from the root that a word may stand for.
    fn places(&self, word: &str, text: &Text) -> impl Iterator<Item = PathBuf> {
        text.folders.iter().filter_map(move |folder| without_dots(&folder.join(word)))
    }

    fn files(&self, word: &str, text: &Text) -> Vec<PathBuf> {
        self.places(word, text).filter(|path| self.root.join(path).is_file()).collect()
    }

    /// Says whether the word names any.
    fn add_files(&mut self, word: &str, usage: Usage, text: &Text) -> bool {
        let files = self.files(word, text);
        files.iter().for_each(|path| self.add(path, usage, text));
        !files.is_empty()
    }

    fn add_matches(&mut self, word: &str, text: &Text) {
        let (folder, pattern) = word.rsplit_once('/').unwrap_or((".", word));
        let Ok(pattern) = globset::Glob::new(pattern).map(|glob| glob.compile_matcher()) else { return };
        for folder in self.places(folder, text).collect::<Vec<_>>() {
            for entry in self.root.join(&folder).read_dir().into_iter().flatten().flatten() {
                if pattern.is_match(entry.file_name()) && entry.path().is_file() {
                    self.add(&folder.join(entry.file_name()), Usage::Matched, text);
                }
            }
        }
    }

    fn add_tasks(&mut self, file: &str, call: &Call, text: &Text) {
        for path in self.files(file, text) {
            self.add(&path, Usage::Tasks, text);
            let recipes = match path.ends_with("package.json") {
                true => recipes::of_package(&self.read(&path), &call.arguments),
                false => recipes::of_makefile(&self.read(&path), &call.arguments),
            };
            self.waiting.extend(recipes.into_iter().map(|commands| Text { commands, ..text.clone() }));
        }
    }

    fn add(&mut self, path: &Path, usage: Usage, text: &Text) {
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        let is_script = || is_among(&ending, SCRIPT_ENDINGS) || self.read(path).starts_with("#!");
        if matches!(usage, Usage::Argument | Usage::Matched) && !is_script() {
            return;
        }
        let script = Script { path: path.to_string_lossy().into_owned(), usage, caller: text.caller.clone() };
        if !self.found.insert(script.clone()) {
            return;
        }
        // Through a link, it is another file that runs.
        let real = self.root.join(path).canonicalize().unwrap_or_default();
        if let Ok(real) = real.strip_prefix(self.root) {
            self.found.insert(Script { path: real.to_string_lossy().into_owned(), ..script.clone() });
        }
        if !matches!(usage, Usage::Tasks | Usage::Compared) && (self.follows)(&script) {
            let mut folders = text.folders.clone();
            folders.extend(path.parent().map(Path::to_owned));
            self.waiting.push_back(Text { commands: self.read(path), caller: Some(script.path), folders });
        }
    }

    fn read(&self, path: &Path) -> String {
        let bytes = disk::read(&self.root.join(path)).unwrap_or_default();
        let is_binary = bytes.contains(&0);
        if is_binary { String::new() } else { String::from_utf8_lossy(&bytes).into_owned() }
    }
}

/// None if the path leaves the root.
fn without_dots(path: &Path) -> Option<PathBuf> {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => plain.push(name),
            Component::CurDir => {}
            Component::ParentDir if plain.pop() => {}
            _ => return None,
        }
    }
    Some(plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_leads_to_its_scripts_and_not_to_its_data() {
        let scratch = tempfile::tempdir().unwrap();
        let root = scratch.path().canonicalize().unwrap();
        for (path, text) in [
            ("ci/all.sh", ". \"$(dirname \"$0\")/lib.sh\" # sh a.py\n"),
            ("ci/lib.sh", "sh ci/all.sh >> log.sh"),
            ("ci/my hook", "#!/bin/sh"),
            (
                "web/package.json",
                r#"{"scripts": {"pretest": "npm run gen", "gen": "node gen", "x": "sh x.sh"}}"#,
            ),
            ("web/gen.js", ""),
            ("web/x.sh", ""),
            ("Makefile", "PY = python3\nother:\n\t./log.sh\ncheck: first\nfirst:\n\t@$(PY) a.py\n"),
            ("a.py", ""),
            ("log.sh", ""),
            ("notes.md", ""),
        ] {
            std::fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
            std::fs::write(root.join(path), text).unwrap();
        }
        for (command, expected) in [
            ("A=1 timeout 5 bash -e ./ci/all.sh notes.md", &["ci/all.sh", "ci/lib.sh"][..]),
            ("sh -c '\"$GAVEL_CHECKOUT/a.py\" --fast'", &["a.py"]),
            ("true && 'ci/my hook'", &["ci/my hook"]),
            ("cd web && npm test", &["web/gen.js", "web/package.json"]),
            ("npm --prefix web run x", &["web/package.json", "web/x.sh"]),
            ("make check", &["Makefile", "a.py"]),
            ("make", &["Makefile", "log.sh"]),
            ("python3 -m a", &["a.py"]),
            ("cat log.sh notes.md | sh", &["log.sh"]),
            ("for each in web/*.sh; do sh $each; done", &["web/x.sh"]),
            ("! grep eval a.py; sh -n log.sh; sh ../outside.sh /etc/profile", &[]),
        ] {
            let found: BTreeSet<_> =
                scripts_of(&root, command, &|_| true).into_iter().map(|each| each.path).collect();
            assert_eq!(found.iter().collect::<Vec<_>>(), expected, "{command}");
        }
        assert_eq!(scripts_of(&root, "sh ci/all.sh", &|_| false).len(), 1);
    }
}
