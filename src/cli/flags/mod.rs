//! Flags that several commands take, and the parsers of their values.

pub mod criteria;
pub mod globals;
pub mod settings;
pub mod switches;
pub mod values;
