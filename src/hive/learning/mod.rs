//! What finished runs teach the next one.
