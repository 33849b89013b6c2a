//! `natsy stream sync`.
