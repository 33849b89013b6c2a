//! `natsy object`.
