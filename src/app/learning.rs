//! Chooses the formation of a run, and passes it down.
