//! Long work as a service: requests in, reports out, and short turns of work between.

mod labour;
mod messages;
mod service;

pub use messages::{Finding, PROTOCOL, Report, Request, Task, Work, decode, encode};
pub use service::Service;
