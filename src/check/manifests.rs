//! The direct dependencies that a manifest declares.
//!
//! Names are compared in any letter case, with `-`, `_` and `.` alike. A Maven group or a Go major version
//! may be left out.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;
use toml::de::{DeTable, DeValue};

use crate::error::{Error, Result, refuse};
use crate::message::msg;
use crate::text::pattern;

/// The XML parser recurses, and no real manifest comes near this.
const DEEPEST_XML: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Dependency {
    pub name: String,
    pub line: usize,
    /// It is for tests or tooling, or is another part of the same repository.
    pub is_minor: bool,
}

#[derive(Clone, Copy)]
enum Format {
    Cargo,
    Npm,
    Composer,
    Pyproject,
    Requirements,
    Go,
    Maven,
    Gradle,
    GradleCatalogue,
    Ruby,
    NuGet,
}

impl Format {
    fn of(path: &str) -> Option<Self> {
        let path = path.to_lowercase();
        let mut parts = path.rsplit('/');
        let name = parts.next()?;
        let is_about_requirements = name.contains("requirements") || parts.next() == Some("requirements");
        let ends = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
        Some(match name {
            "cargo.toml" => Self::Cargo,
            "package.json" => Self::Npm,
            "composer.json" => Self::Composer,
            "pyproject.toml" => Self::Pyproject,
            "go.mod" => Self::Go,
            "pom.xml" => Self::Maven,
            "gemfile" | "gems.rb" => Self::Ruby,
            "directory.packages.props" | "directory.build.props" => Self::NuGet,
            _ if ends(&[".gradle", ".gradle.kts"]) => Self::Gradle,
            _ if ends(&[".versions.toml"]) => Self::GradleCatalogue,
            _ if ends(&[".gemspec"]) => Self::Ruby,
            _ if ends(&[".csproj", ".fsproj", ".vbproj"]) => Self::NuGet,
            _ if is_about_requirements && ends(&[".txt", ".in"]) => Self::Requirements,
            _ => return None,
        })
    }
}

pub fn is_manifest(path: &str) -> bool {
    Format::of(path).is_some()
}

/// Registries differ on letter case and on `-`, `_` and `.`, so none of them counts.
pub fn plain_name(name: &str) -> String {
    name.to_lowercase().replace(['_', '.'], "-")
}

/// In the order of their lines. A file that is no manifest has none.
pub fn dependencies(path: &str, text: &str) -> Result<Vec<Dependency>> {
    let Some(format) = Format::of(path) else { return Ok(Vec::new()) };
    let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
    let mut manifest = Manifest { path, text, line_ends, found: Vec::new() };
    match format {
        Format::Cargo => manifest.cargo()?,
        Format::Npm => {
            manifest.json(&["dependencies", "optionalDependencies", "peerDependencies"], "devDependencies")?
        }
        Format::Composer => manifest.json(&["require"], "require-dev")?,
        Format::Pyproject => manifest.pyproject()?,
        Format::Requirements => manifest.requirements(),
        Format::Go => manifest.go(),
        Format::Maven => manifest.maven()?,
        Format::Gradle => manifest.gradle(),
        Format::GradleCatalogue => manifest.gradle_catalogue()?,
        Format::Ruby => manifest.ruby(),
        Format::NuGet => manifest.nuget()?,
    }
    manifest.found.sort_by_key(|dependency| dependency.line);
    Ok(manifest.found)
}

struct Manifest<'a> {
    path: &'a str,
    text: &'a str,
    line_ends: Vec<usize>,
    found: Vec<Dependency>,
}

impl<'a> Manifest<'a> {
    /// `at` is a position in the text.
    fn add(&mut self, name: &str, at: usize, is_minor: bool) {
        let line = self.line_ends.partition_point(|end| *end < at) + 1;
        self.found.push(Dependency { name: name.trim().to_owned(), line, is_minor });
    }

    /// Where `words` next stand, for a parser that gives no positions. Failing that, it is `from`.
    fn position(&self, words: &str, from: usize) -> usize {
        self.text[from..].find(words).map_or(from, |at| from + at)
    }

    fn unreadable(&self, error: impl ToString) -> Error {
        let explanation = error.to_string();
        let cause = explanation.lines().next().unwrap_or_default();
        Error::new(msg!(check_bad_manifest, path = self.path, cause))
    }

    /// Each line, with its position.
    fn lines(&self) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        let text = self.text;
        text.lines().map(move |line| (crate::adr::span_of(text, line).start, line.trim()))
    }

    fn toml(&self) -> Result<DeValue<'a>> {
        let table = DeTable::parse(self.text).map_err(|error| self.unreadable(error))?;
        Ok(DeValue::Table(table.into_inner()))
    }

    fn xml(&self) -> Result<roxmltree::Document<'a>> {
        static TAG: LazyLock<Regex> = LazyLock::new(|| pattern(r"<[^!?/]|</|/>"));
        let mut depth: usize = 0;
        for tag in TAG.find_iter(self.text) {
            depth = if tag.as_str().contains('/') { depth.saturating_sub(1) } else { depth + 1 };
            if depth > DEEPEST_XML {
                refuse!(check_deep_manifest, path = self.path);
            }
        }
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        roxmltree::Document::parse_with_options(self.text, options).map_err(|error| self.unreadable(error))
    }

    fn cargo(&mut self) -> Result<()> {
        let root = self.toml()?;
        let targets = entries(within(&root, &["target"])).map(|(_, _, target)| target);
        for owner in [&root].into_iter().chain(within(&root, &["workspace"])).chain(targets) {
            for (section, _, table) in
                entries(Some(owner)).filter(|(name, ..)| name.ends_with("dependencies"))
            {
                for (key, at, value) in entries(Some(table)) {
                    let name = string(value, "package").unwrap_or(key);
                    self.add(name, at, section != "dependencies" || string(value, "path").is_some());
                }
            }
        }
        Ok(())
    }

    fn json(&mut self, main: &[&str], for_development: &str) -> Result<()> {
        let root: Value = serde_json::from_str(self.text).map_err(|error| self.unreadable(error))?;
        for section in main.iter().copied().chain([for_development]) {
            let mut at = self.position(&format!("\"{section}\""), 0);
            for (key, version) in root[section].as_object().into_iter().flatten() {
                at = self.position(&format!("\"{key}\""), at);
                let version = version.as_str().unwrap_or_default();
                let is_local =
                    ["workspace:", "file:", "link:"].iter().any(|start| version.starts_with(start));
                let is_minor = section == for_development || is_local || key.starts_with("@types/");
                self.add(
                    version.strip_prefix("npm:").map_or(key.as_str(), without_npm_version),
                    at,
                    is_minor,
                );
            }
        }
        Ok(())
    }

    fn pyproject(&mut self) -> Result<()> {
        let root = self.toml()?;
        self.python_list(within(&root, &["project", "dependencies"]), false);
        self.python_list(within(&root, &["build-system", "requires"]), true);
        self.python_list(within(&root, &["tool", "uv", "dev-dependencies"]), true);
        for groups in [
            &["project", "optional-dependencies"][..],
            &["dependency-groups"],
            &["tool", "pdm", "dev-dependencies"],
        ] {
            entries(within(&root, groups)).for_each(|(_, _, list)| self.python_list(Some(list), true));
        }
        let Some(poetry) = within(&root, &["tool", "poetry"]) else { return Ok(()) };
        let groups =
            entries(within(poetry, &["group"])).map(|(_, _, group)| within(group, &["dependencies"]));
        let minor = groups.chain([within(poetry, &["dev-dependencies"])]).map(|table| (table, true));
        for (table, is_minor) in minor.chain([(within(poetry, &["dependencies"]), false)]) {
            for (name, at, _) in entries(table).filter(|(name, ..)| *name != "python") {
                self.add(name, at, is_minor);
            }
        }
        Ok(())
    }

    fn python_list(&mut self, list: Option<&DeValue<'_>>, is_minor: bool) {
        for item in list.and_then(DeValue::as_array).into_iter().flat_map(|items| items.iter()) {
            if let Some(name) = item.get_ref().as_str().and_then(python_name) {
                self.add(name, item.span().start, is_minor);
            }
        }
    }

    fn requirements(&mut self) {
        let is_minor = ["dev", "test", "doc", "lint"].iter().any(|word| self.path.contains(word));
        for (at, line) in self.lines() {
            if let Some(name) = python_name(line) {
                self.add(name, at, is_minor);
            }
        }
    }

    fn go(&mut self) {
        let mut is_in_block = false;
        for (at, line) in self.lines() {
            let (code, comment) = line.split_once("//").unwrap_or((line, ""));
            let module = match code.strip_prefix("require").map(str::trim) {
                Some("(") => {
                    is_in_block = true;
                    continue;
                }
                _ if code.trim() == ")" => {
                    is_in_block = false;
                    continue;
                }
                _ if is_in_block => code,
                Some(module) => module,
                None => continue,
            };
            if let Some(name) = module.split_whitespace().next()
                && comment.trim() != "indirect"
            {
                self.add(name.trim_matches('"'), at, false);
            }
        }
    }

    fn maven(&mut self) -> Result<()> {
        let document = self.xml()?;
        let mut at = 0;
        for node in document.descendants().filter(|node| node.tag_name().name() == "dependency") {
            let child = |name: &str| node.children().find(|child| child.tag_name().name() == name);
            let value = |name: &str| child(name).and_then(|child| child.text()).unwrap_or_default().trim();
            at = self.position(&format!(">{}<", value("artifactId")), at);
            let is_minor = value("scope") == "test" || value("version").starts_with("${project.");
            self.add(&format!("{}:{}", value("groupId"), value("artifactId")), at, is_minor);
        }
        Ok(())
    }

    /// A build script is a program, so only the coordinates that it spells out are found.
    fn gradle(&mut self) {
        static COORDINATES: LazyLock<Regex> = LazyLock::new(|| {
            pattern(concat!(
                r#"["'](?<group>[A-Za-z][A-Za-z0-9_.-]*)"#,
                r#"(?::|["'] *, *name *[:=] *["'])(?<artifact>[A-Za-z][A-Za-z0-9_.-]*)[:@"']"#
            ))
        });
        for (at, line) in self.lines() {
            let is_comment = ["//", "/*", "*"].iter().any(|start| line.starts_with(start));
            if is_comment || line.contains("exclude") || line.starts_with("include") {
                continue;
            }
            let is_minor = line.starts_with("test") || line.contains("Test") || line.starts_with("classpath");
            for found in COORDINATES.captures_iter(line.split(" //").next().unwrap_or(line)) {
                self.add(&format!("{}:{}", &found["group"], &found["artifact"]), at, is_minor);
            }
        }
    }

    fn gradle_catalogue(&mut self) -> Result<()> {
        let root = self.toml()?;
        for (_, at, library) in entries(within(&root, &["libraries"])) {
            let parts = match library.as_str().or_else(|| string(library, "module")) {
                Some(coordinates) => Vec::from_iter(coordinates.split(':').take(2)),
                None => Vec::from_iter(["group", "name"].into_iter().filter_map(|key| string(library, key))),
            };
            self.add(&parts.join(":"), at, false);
        }
        Ok(())
    }

    fn ruby(&mut self) {
        static GEM: LazyLock<Regex> = LazyLock::new(|| {
            pattern(r#"^(?:gem|[a-z]+\.add_(?:runtime_|development_)?dependency)[ (]+["']([^"']+)["']"#)
        });
        let is_for_development = |line: &str| line.contains("development") || line.contains(":test");
        let mut is_in_minor_group = false;
        for (at, line) in self.lines() {
            if line.starts_with("group") || line == "end" {
                is_in_minor_group = is_for_development(line);
            } else if let Some(found) = GEM.captures(line) {
                self.add(&found[1], at, is_in_minor_group || is_for_development(line));
            }
        }
    }

    fn nuget(&mut self) -> Result<()> {
        let document = self.xml()?;
        let mut at = 0;
        let tags = ["PackageReference", "PackageVersion", "GlobalPackageReference"];
        for node in document.descendants().filter(|node| tags.contains(&node.tag_name().name())) {
            for name in node.attribute("Include").into_iter().flat_map(|names| names.split(';')) {
                at = self.position(&format!("\"{name}\""), at);
                self.add(name, at, self.path.to_lowercase().contains("test"));
            }
        }
        Ok(())
    }
}

fn within<'v, 'i>(value: &'v DeValue<'i>, keys: &[&str]) -> Option<&'v DeValue<'i>> {
    let step = |value: &'v DeValue<'i>, key: &&str| entries(Some(value)).find(|(name, ..)| name == key);
    keys.iter().try_fold(value, |value, key| step(value, key).map(|(_, _, inner)| inner))
}

fn string<'v>(table: &'v DeValue<'_>, key: &str) -> Option<&'v str> {
    within(table, &[key])?.as_str()
}

/// Each key of a table, with its position and its value.
fn entries<'v, 'i>(
    table: Option<&'v DeValue<'i>>,
) -> impl Iterator<Item = (&'v str, usize, &'v DeValue<'i>)> {
    let entries = table.and_then(DeValue::as_table).into_iter().flat_map(|table| table.iter());
    entries.map(|(key, value)| (&**key.get_ref(), key.span().start, value.get_ref()))
}

/// `@scope/name`, of `@scope/name@1.0`.
fn without_npm_version(package: &str) -> &str {
    package.rsplit_once('@').map(|(name, _)| name).filter(|name| !name.is_empty()).unwrap_or(package)
}

/// The name in a requirement such as `requests[socks]>=2`, or in an address that ends in `#egg=NAME`.
fn python_name(requirement: &str) -> Option<&str> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"^[^#]+#egg=([A-Za-z0-9._-]+)|^([A-Za-z0-9][A-Za-z0-9._-]*) *(?:$|[\[(<>=!~;@#\\])")
    });
    let found = NAME.captures(requirement.trim())?;
    Some(found.get(1).or(found.get(2))?.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each as `LINE:NAME`, with `?` after a minor one.
    fn found(path: &str, text: &str) -> String {
        let word =
            |Dependency { name, line, is_minor }| format!("{line}:{name}{}", if is_minor { "?" } else { "" });
        Vec::from_iter(dependencies(path, text).unwrap().into_iter().map(word)).join(" ")
    }

    #[test]
    fn each_format_gives_its_direct_dependencies() {
        for (path, text, wanted) in [
            (
                "a/Cargo.toml",
                "[dependencies]\n# old = \"1\"\nt = { package = \"time\" }\n[target.x.dev-dependencies.nix]\n",
                "3:time 4:nix?",
            ),
            (
                "package.json",
                "{\"name\": \"a\",\n\"dependencies\": {\n\"a\": \"npm:@b/c@1\"},\n\"devDependencies\": {\"d\": \"1\"}}",
                "3:@b/c 4:d?",
            ),
            ("composer.json", "{\"require\": {\"a/b\": \"1\"}}", "1:a/b"),
            (
                "pyproject.toml",
                "[project]\ndependencies = [\n\"a[x]>=1\",\n]\n[tool.poetry.dependencies]\npython = \"3\"\nb = \"1\"",
                "3:a 7:b",
            ),
            ("requirements.txt", "# a\n-r b.txt\nc ==1\n-e git+https://example.com/x#egg=d", "3:c 4:d"),
            (
                "go.mod",
                "module m\nrequire (\n\ta.b/c v1\n\td.e/f v1 // indirect\n)\nrequire g.h/i v1",
                "3:a.b/c 6:g.h/i",
            ),
            (
                "pom.xml",
                "<project><!-- <dependency/> --><dependency><groupId>g</groupId>\n<artifactId>a</artifactId>\
                 <exclusions><exclusion><artifactId>x</artifactId></exclusion></exclusions></dependency></project>",
                "2:g:a",
            ),
            (
                "build.gradle.kts",
                "api(\"g:a:1\")\n// api(\"g:b:1\")\ntestApi group: 'g', name: 'c'\napi(project(\":d\"))",
                "1:g:a 3:g:c?",
            ),
            (
                "libs.versions.toml",
                "[libraries]\na = \"g:a:1\"\nb = { group = \"g\", name = \"b\" }",
                "2:g:a 3:g:b",
            ),
            ("Gemfile", "gem 'a'\n# gem 'b'\ngroup :test do\n  gem \"c\"\nend\ngem('d')", "1:a 4:c? 6:d"),
            ("A.csproj", "<Project>\n<PackageReference Include=\"A.B\" /></Project>", "2:A.B"),
        ] {
            assert_eq!(found(path, text), wanted, "{path}");
        }
    }

    #[test]
    fn a_broken_manifest_is_an_error() {
        for (path, text) in [("Cargo.toml", "["), ("package.json", "{"), ("pom.xml", &"<a>".repeat(100_000))]
        {
            assert!(dependencies(path, text).is_err(), "{path}");
        }
    }
}
