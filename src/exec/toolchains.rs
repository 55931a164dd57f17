//! The parts of the machine that a build needs: the system, compilers, interpreters and package caches.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use nix::unistd::{Uid, User};
use regex::Regex;

use super::mounts::Mounts;
use crate::error::Result;
use crate::{disk, text};

const SYSTEM: &str = "/usr /bin /sbin /lib /lib32 /lib64 /libx32 /etc /opt /sys /nix /gnu /snap \
    /run/current-system /home/linuxbrew/.linuxbrew";
/// A login such as root could read these.
const SYSTEM_SECRETS: &str = "/etc/shadow /etc/shadow- /etc/gshadow /etc/gshadow- /etc/ssh /etc/ssl/private \
    /etc/environment /etc/gitconfig /etc/npmrc /etc/pip.conf /etc/apt/auth.conf /etc/apt/auth.conf.d";
/// From the home folder. Where a tool keeps its login beside its cache, only the cache is named.
const IN_HOME: &str = ".rustup .pyenv .nvm .volta .fnm .nodenv .rbenv .rvm .asdf .sdkman .ghcup .opam sdk \
    .nix-profile .bun/bin .deno/bin .local/lib .local/pipx/venvs .local/share/pipx/venvs .local/share/uv/python \
    .local/share/uv/tools .local/share/virtualenvs .local/share/mise .local/share/fnm .local/share/pnpm \
    .local/share/gem/ruby .gem/ruby .virtualenvs .cache/pypoetry/virtualenvs .cache/node/corepack \
    .cache/ms-playwright .yarn/berry/cache .m2/repository .m2/wrapper .gradle/caches/modules-2 .gradle/wrapper \
    .nuget/packages go/pkg/mod .tool-versions .python-version";
/// Variables that name a toolchain's folder.
const NAMED_BY: &str = "RUSTUP_HOME GOROOT GOMODCACHE JAVA_HOME VIRTUAL_ENV CONDA_PREFIX PYENV_ROOT RBENV_ROOT \
    GEM_HOME NVM_DIR VOLTA_HOME ASDF_DATA_DIR";
/// What the programs in a `bin` folder need from beside it.
const BESIDE_BIN: &str = "lib lib64 libexec include pyvenv.cfg";
/// Where a login may lie inside a toolchain or a folder of packages.
const CREDENTIALS: &str = ".env .netrc .npmrc etc/npmrc pip.conf .pypirc .condarc credentials credentials.toml \
    auth.json .git";

/// `~/` stands for the home folder.
pub(super) fn from_home(path: &str) -> PathBuf {
    match path.strip_prefix("~/") {
        Some(rest) => std::env::home_dir().unwrap_or_default().join(rest),
        None => path.into(),
    }
}

/// Adds a folder of programs or packages, without the credentials that it may hold.
pub fn with_packages(mounts: Mounts, folder: &Path) -> Mounts {
    without_credentials(mounts.readable(folder), folder)
}

fn without_credentials(mounts: Mounts, folder: &Path) -> Mounts {
    let files = CREDENTIALS.split_whitespace().map(|name| folder.join(name));
    // What a link leads to is out of sight, unless it is shown for another reason.
    files.filter(|file| !file.is_symlink()).fold(mounts, Mounts::hidden)
}

/// What every sandboxed job can read. `more` is the user's own list, and `copies` a folder for edited settings.
pub fn toolchain_mounts(more: &[String], copies: &Path) -> Result<Mounts> {
    let login_home = User::from_uid(Uid::current()).ok().flatten().map(|user| user.dir);
    let mut homes: Vec<PathBuf> = std::env::home_dir().into_iter().chain(login_home).collect();
    homes.retain(|home| home.parent().is_some());
    homes.dedup();
    let is_too_wide = |folder: &Path| folder == "/tmp" || homes.iter().any(|home| home.starts_with(folder));

    let mut mounts = SYSTEM.split_whitespace().fold(Mounts::default(), Mounts::readable);
    mounts = SYSTEM_SECRETS.split_whitespace().fold(mounts, Mounts::hidden);
    let mut folders: Vec<PathBuf> =
        NAMED_BY.split_whitespace().filter_map(std::env::var_os).map(Into::into).collect();
    folders.extend(paths_in("GOPATH").iter().map(|folder| folder.join("pkg/mod")));
    folders.extend(paths_in("LD_LIBRARY_PATH"));
    for home in &homes {
        folders.extend(IN_HOME.split_whitespace().map(|name| home.join(name)));
    }
    for folder in paths_in("PATH") {
        if let Some(prefix) = folder.parent().filter(|prefix| folder.ends_with("bin") && !is_too_wide(prefix))
        {
            folders.extend(BESIDE_BIN.split_whitespace().map(|name| prefix.join(name)));
            mounts = without_credentials(mounts, prefix);
        }
        folders.push(folder);
    }
    for folder in folders.iter().filter(|folder| folder.is_absolute() && !is_too_wide(folder)) {
        mounts = with_packages(mounts, folder);
    }
    let cargo_homes = paths_in("CARGO_HOME").into_iter().chain(homes.iter().map(|home| home.join(".cargo")));
    for (number, folder) in cargo_homes.enumerate() {
        mounts = with_cargo_home(mounts, &folder, &copies.join(format!("cargo-{number}")))?;
    }
    mounts = homes.into_iter().fold(mounts, Mounts::hidden);
    Ok(more.iter().map(|path| from_home(path)).fold(mounts, Mounts::readable))
}

fn paths_in(variable: &str) -> Vec<PathBuf> {
    let paths = std::env::var_os(variable).unwrap_or_default();
    std::env::split_paths(&paths).filter(|path| path.is_absolute()).collect()
}

/// Cargo finds its cache by the mirror that its config names, and that file may hold a token too.
fn with_cargo_home(mut mounts: Mounts, folder: &Path, copies: &Path) -> Result<Mounts> {
    let Ok(real) = folder.canonicalize() else { return Ok(mounts) };
    mounts = mounts.hidden(folder);
    mounts = ["bin", "registry", "git"].iter().map(|name| folder.join(name)).fold(mounts, Mounts::readable);
    for name in ["config", "config.toml"] {
        if let Ok(settings) = disk::read_text(&folder.join(name)) {
            disk::write_private(&copies.join(name), without_tokens(&settings).as_bytes())?;
            mounts = mounts.replaced(real.join(name), copies.join(name));
        }
    }
    Ok(mounts)
}

fn without_tokens(toml: &str) -> String {
    static COMMENT: LazyLock<Regex> = LazyLock::new(|| text::pattern(r"(?m)^\s*#.*$"));
    static LOGIN_IN_URL: LazyLock<Regex> = LazyLock::new(|| text::pattern(r#"://[^/\s"']*@"#));
    static SECRET: LazyLock<Regex> = LazyLock::new(|| {
        text::pattern(concat!(
            r#"(?i)((?:token|secret|password|key)[\w-]*["']?\s*=\s*(?:\{\s*value\s*=\s*)?)"#,
            r#"(?:"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:[^"\\]|\\.)*"|'[^']*')"#
        ))
    });
    let toml = COMMENT.replace_all(toml, "");
    let toml = LOGIN_IN_URL.replace_all(&toml, "://");
    SECRET.replace_all(&toml, "${1}\"\"").into_owned()
}

#[cfg(test)]
mod tests {
    use super::without_tokens;

    #[test]
    fn cargos_config_keeps_its_mirror_and_loses_its_tokens() {
        let config = "[registries]\nown = { index = \"https://me:pw@host/index\", token = 'one' }\n\
            [registry]\ntoken = \"two\"\n# token = three\n[env]\nAPI_KEY = { value = \"four\" }\n";
        let expected = "[registries]\nown = { index = \"https://host/index\", token = \"\" }\n\
            [registry]\ntoken = \"\"\n\n[env]\nAPI_KEY = { value = \"\" }\n";
        assert_eq!(without_tokens(config), expected);
    }
}
