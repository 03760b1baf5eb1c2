//! The worker's jobs for the page on show. One that the page stops asking about is cancelled.

use permuzzle_player::solver::TaskHandle as Job;
use permuzzle_solver::{Report, Task};
use yew::Callback;

/// How many finished studies are kept in case they are wanted again.
const KEPT: usize = 32;

pub struct Studies {
    all: Vec<Study>,
    on_report: Callback<Report>,
}

pub struct Study {
    task: Task,
    /// There is none once it is finished or cancelled.
    pub job: Option<Job>,
    pub report: Option<Report>,
    is_wanted: bool,
}

impl Studies {
    pub fn new(on_report: Callback<Report>) -> Self {
        Self { all: Vec::new(), on_report }
    }

    /// The study of a task, if there is one; it is kept for as long as this is asked.
    pub fn want(&mut self, task: &Task) -> Option<&mut Study> {
        let study = self.all.iter_mut().find(|study| study.task == *task)?;
        study.is_wanted = true;
        Some(study)
    }

    pub fn start(&mut self, task: Task) {
        self.all.retain(|study| study.task != task);
        let job = Some(Job::start(task.clone(), &self.on_report));
        self.all.insert(0, Study { task, job, report: None, is_wanted: true });
    }

    pub fn cancel(&mut self, task: &Task) {
        if let Some(study) = self.want(task) {
            study.job = None;
        }
    }

    pub fn hear(&mut self, report: Report) {
        let is_its =
            |study: &&mut Study| study.job.as_ref().is_some_and(|job| job.id() == report.id);
        if let Some(study) = self.all.iter_mut().find(is_its) {
            study.job.take_if(|_| report.is_last);
            study.report = Some(report);
        }
    }

    pub fn drop_unwanted(&mut self) {
        let mut finished = 0;
        self.all.retain_mut(|study| {
            let is_finished = study.report.as_ref().is_some_and(|report| report.is_last);
            finished += usize::from(is_finished);
            std::mem::take(&mut study.is_wanted) || (is_finished && finished <= KEPT)
        });
    }
}
