//! The file names that mark a secret.

use std::path::Path;
use std::sync::LazyLock;

use globset::{GlobBuilder, GlobSet};

/// Compiled in with no override, so that no setting can open the gate.
const SECRET_FILES: &str = include_str!("../../data/sources/secret-files.txt");

pub fn is_secret(path: &Path) -> bool {
    static GLOBS: LazyLock<GlobSet> = LazyLock::new(compile);
    GLOBS.is_match(path)
}

#[expect(clippy::expect_used, reason = "a mistake in the list shows in the first test that reaches it")]
fn compile() -> GlobSet {
    let lines = SECRET_FILES.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let globs = lines.map(|line| {
        let glob = format!("**/{line}");
        let built = GlobBuilder::new(&glob)
            .case_insensitive(true)
            .literal_separator(true)
            .empty_alternates(true)
            .build();
        built.expect("a valid glob")
    });
    GlobSet::new(globs).expect("valid globs")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn secrets_are_known_by_name_at_any_depth() {
        for path in [
            ".env",
            "api/.env.production",
            "deploy/prod.env",
            ".envs/production/django",
            "certs/Server.PEM",
            "/home/a/.ssh/deploy",
            "keys/id_ed25519",
            "deploy_rsa",
            ".cargo/credentials",
            ".git/config",
        ] {
            assert!(is_secret(Path::new(path)), "{path}");
        }
    }

    #[test]
    fn code_about_secrets_is_no_secret() {
        for path in
            ["src/env.rs", "key.py", "monkey", "docs/credentials.md", ".environment/a.rs", ".gitignore"]
        {
            assert!(!is_secret(Path::new(path)), "{path}");
        }
    }
}
