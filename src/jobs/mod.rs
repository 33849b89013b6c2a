//! The work behind the commands: a module for each thing that has logic of its own. Nothing here
//! knows of the command line.

pub mod apply;
pub mod backup;
pub mod bench;
pub mod body;
pub mod bucket;
pub mod cluster;
pub mod counter;
pub mod dashboard;
pub mod diagnose;
pub mod expression;
pub mod manage;
pub mod metrics;
pub mod publish;
pub mod read;
pub mod rewind;
pub mod schedule;
pub mod scratch_cluster;
pub mod service;
pub mod settings;
pub mod trace;
pub mod transfer;
pub mod variables;
pub mod work;
