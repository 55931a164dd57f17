//! Hands a subject to a trial, and its evidence to a record.
