//! `natsy consumer explain`.
