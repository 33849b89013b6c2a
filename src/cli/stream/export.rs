//! `natsy stream export`.
