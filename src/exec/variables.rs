//! Which of the user's environment variables another program is given.

use std::ffi::OsString;

/// What every program gets: who and where it is, and where its toolchain lies. A `*` ends a prefix.
const BASIC: &str = "PATH HOME USER LOGNAME SHELL TERM TMPDIR TZ LANG LANGUAGE LC_* CI \
    XDG_CONFIG_HOME XDG_CACHE_HOME XDG_DATA_HOME XDG_STATE_HOME \
    CARGO_HOME RUSTUP_HOME RUSTUP_TOOLCHAIN GOROOT GOPATH GOMODCACHE JAVA_HOME \
    VIRTUAL_ENV CONDA_PREFIX PYENV_ROOT PYENV_VERSION RBENV_ROOT GEM_HOME NVM_DIR VOLTA_HOME ASDF_DATA_DIR \
    LD_LIBRARY_PATH PKG_CONFIG_PATH CC CXX SSL_CERT_FILE SSL_CERT_DIR";

/// Names of variables. One that ends in `*` stands for all that begin so.
#[derive(Clone, Debug)]
pub struct Variables(Vec<String>);

impl Variables {
    pub fn basic() -> Self {
        Self(Vec::new()).with(BASIC.split_whitespace())
    }

    pub fn with(mut self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.0.extend(names.into_iter().map(|name| name.as_ref().to_owned()));
        self
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|own| match own.strip_suffix('*') {
            Some(prefix) => name.starts_with(prefix),
            None => own == name,
        })
    }

    /// Those that are set in this process, with their values.
    pub fn values(&self) -> impl Iterator<Item = (OsString, OsString)> {
        std::env::vars_os().filter(|(name, _)| name.to_str().is_some_and(|name| self.has(name)))
    }
}

/// Puts `$NAME` in the place of each named variable's value, since output is stored and shown to models.
pub fn blank_values(names: &[String], text: &str) -> String {
    // A shorter value is a switch or an ordinary word.
    const SHORTEST_SECRET: usize = 8;
    let mut text = text.to_owned();
    for name in names {
        let value = std::env::var(name).unwrap_or_default();
        if value.trim().len() >= SHORTEST_SECRET {
            text = text.replace(value.trim(), &format!("${name}"));
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_listed_names_and_prefixes_pass() {
        let variables = Variables::basic().with(["DATABASE_URL"]);
        for name in ["PATH", "LC_ALL", "CARGO_HOME", "DATABASE_URL"] {
            assert!(variables.has(name), "{name}");
        }
        for name in
            ["GITHUB_TOKEN", "SSH_AUTH_SOCK", "CARGO_REGISTRY_TOKEN", "PATHS", "GIT_DIR", "HTTPS_PROXY"]
        {
            assert!(!variables.has(name), "{name}");
        }
    }
}
