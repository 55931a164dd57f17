//! The machine's Unix users.

use nix::unistd::{Uid, User};

/// The login that owns this process. It comes from the uid, because anyone can set `$USER`.
pub fn current() -> String {
    of(Uid::current().as_raw())
}

pub fn of(uid: u32) -> String {
    // A snapshot of a screen must be the same under any login.
    if cfg!(debug_assertions) && std::env::var_os("GAVEL_SAMPLE_LOGIN").is_some() {
        return "sample".to_owned();
    }
    User::from_uid(uid.into()).ok().flatten().map_or_else(|| format!("uid-{uid}"), |user| user.name)
}

/// A uid that has no name is known by its number.
pub fn exists(login: &str) -> bool {
    User::from_name(login).is_ok_and(|user| user.is_some())
        || login.strip_prefix("uid-").is_some_and(|uid| uid.parse::<u32>().is_ok())
}
