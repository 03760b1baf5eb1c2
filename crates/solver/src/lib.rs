//! The solvers as a service: requests in, replies out, and short turns of work between.

mod messages;
mod service;

pub use messages::{PROTOCOL, Reply, Request, Task};
pub use service::Service;
