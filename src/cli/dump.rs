//! `natsy dump`.
