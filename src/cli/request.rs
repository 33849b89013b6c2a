//! `natsy request`.
