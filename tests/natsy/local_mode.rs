//! Local_mode.
