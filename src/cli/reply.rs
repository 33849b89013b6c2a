//! `natsy reply`.
