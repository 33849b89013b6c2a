//! `natsy kv`.
