//! `natsy dlq`.
