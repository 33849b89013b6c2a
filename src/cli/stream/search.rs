//! `natsy stream search`.
