//! Long work as a service: requests in, reports out, and short turns of work between.

mod failure;
mod helping;
mod only_search;
mod protocol;
mod running_task;
mod service;
mod task;

pub use failure::Failure;
pub use helping::{HelperService, Loan};
pub use protocol::{Finding, PROTOCOL, Report, Request, TaskId, decode, encode};
pub use service::Service;
pub use task::{Sampling, Task, TaskKind};
