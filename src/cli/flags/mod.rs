//! Flags that several commands take, and the parsers of their values.

pub mod bodies;
pub mod chaos;
pub mod criteria;
pub mod election;
pub mod globals;
pub mod logging;
pub mod serve_variables;
pub mod settings;
pub mod switches;
pub mod values;
