//! Steps that several commands take in the same way.

pub mod accounts;
pub mod add;
pub mod bucket;
pub mod clients;
pub mod edit;
pub mod hosting;
pub mod message_pipeline;
pub mod moves;
pub mod print_loop;
pub mod refresh;
pub mod removal;
pub mod replicas;
