//! Reading and finding, on values.
