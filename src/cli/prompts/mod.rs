//! Ways of asking a user on a terminal.

pub mod editor;
pub mod picker;
pub mod wizard;
