//! The doctor's checks.

use super::{Doc, Tone, toned};
use crate::app::doctor::{Check, Health};
use crate::message::msg;

pub fn checks(checks: &[Check]) -> Doc {
    Doc::rows(checks.iter().map(|check| {
        let status = match check.status {
            Health::Ok => toned(Tone::Good, msg!(doctor_ok)),
            Health::Warning => toned(Tone::Caution, msg!(doctor_warning)),
            Health::Problem => toned(Tone::Alarm, msg!(doctor_problem)),
        };
        [status, check.area.label().into(), toned(Tone::Plain, &check.message)]
    }))
}
