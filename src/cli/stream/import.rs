//! `natsy stream import`.
