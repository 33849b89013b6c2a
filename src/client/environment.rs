//! A target as environment variables.
