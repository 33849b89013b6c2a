//! `natsy service`.
