//! Flags that several commands take, and the parsers of their values.

pub mod criteria;
pub mod election;
pub mod globals;
pub mod settings;
pub mod switches;
pub mod values;
