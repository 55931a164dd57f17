//! Survives a library that panics on a record's diagram or links.

use std::cell::Cell;
use std::panic::{self, UnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_EXPECTED: Cell<bool> = const { Cell::new(false) };
}

/// What `work` gives, or `None` if it panics. That panic goes to the log, and not to the terminal.
pub fn caught<T>(work: impl FnOnce() -> T + UnwindSafe) -> Option<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if IS_EXPECTED.get() {
                tracing::warn!(%panic);
            } else {
                report(panic);
            }
        }));
    });
    IS_EXPECTED.set(true);
    let outcome = panic::catch_unwind(work).ok();
    IS_EXPECTED.set(false);
    outcome
}
