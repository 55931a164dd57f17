//! Trials: candidate implementations, measured by really running them.
