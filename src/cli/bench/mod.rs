//! `natsy bench`.
