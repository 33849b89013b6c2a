//! `natsy work`.
