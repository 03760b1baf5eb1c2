use permuzzle_solver::{Report, Request, Task, TaskId};
use yew::Callback;

use super::client::{next_task_id, send};

/// A task that goes on until its last report, or until this is dropped.
pub struct TaskHandle(TaskId);

impl TaskHandle {
    pub fn start(task: Task, on_report: &Callback<Report>) -> Self {
        let id = next_task_id();
        send(Request::Start(id, task), on_report);
        Self(id)
    }

    /// Lets the task run to its last report.
    pub fn detach(self) {
        std::mem::forget(self);
    }
}

impl Drop for TaskHandle {
    fn drop(&mut self) {
        send(Request::Cancel(self.0), &Callback::noop());
    }
}
