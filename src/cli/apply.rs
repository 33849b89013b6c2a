//! `natsy apply`.
