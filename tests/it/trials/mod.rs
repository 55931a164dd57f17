//! Trials, by command and in the workbench.
