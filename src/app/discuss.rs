//! discuss
