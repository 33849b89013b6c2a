//! Requests, the answering of them, and the services that describe themselves under `$SRV`.

pub mod discovery;
pub mod echo;
pub mod program;
pub mod requester;
pub mod responder;

/// The headers with which a service says that it failed, and gives the failure a number.
const ERROR: &str = "Nats-Service-Error";
const ERROR_CODE: &str = "Nats-Service-Error-Code";
