//! `natsy check`.
