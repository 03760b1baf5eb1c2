//! The lesson as the builder shows it, with its undo and redo.

use std::rc::Rc;

use permuzzle_lessons::Lesson;

use super::edit::Edit;

#[derive(Clone)]
pub struct EditHistory {
    /// The lesson as it is shown, which may be past a limit.
    pub lesson: Rc<Lesson>,
    /// The lesson as it is kept, within the limits.
    pub kept: Rc<Lesson>,
    /// The lessons that Undo goes back to. The nearest is last, here and in the next field.
    earlier: Vec<Rc<Lesson>>,
    later: Vec<Rc<Lesson>>,
    last_edit: Option<Edit>,
}

#[derive(Clone)]
pub enum Step {
    Edit(Edit),
    Undo,
    Redo,
}

impl EditHistory {
    pub fn new(lesson: Rc<Lesson>) -> Self {
        Self {
            kept: lesson.clone(),
            lesson,
            earlier: Vec::new(),
            later: Vec::new(),
            last_edit: None,
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    pub fn take(&mut self, step: Step) {
        let last_edit = self.last_edit.take();
        match step {
            Step::Undo => exchange(&mut self.lesson, &mut self.earlier, &mut self.later),
            Step::Redo => exchange(&mut self.lesson, &mut self.later, &mut self.earlier),
            Step::Edit(edit) => {
                if !last_edit.is_some_and(|last| edit.continues(&last)) {
                    self.earlier.push(self.lesson.clone());
                }
                self.later.clear();
                self.last_edit = Some(edit.clone());
                edit.apply(Rc::make_mut(&mut self.lesson));
            }
        }
        self.kept = self.lesson.within_limits().into();
    }

    /// Takes in what another tab has made of the kept lesson. Undo never takes that back: a step
    /// that would is dropped.
    pub fn catch_up(&mut self, theirs: &Rc<Lesson>) {
        if self.kept == *theirs {
            return;
        }
        let before = std::mem::replace(&mut self.kept, theirs.clone());
        let with_theirs = |ours: &Rc<Lesson>| before.with_both(ours, theirs).map(Rc::new);
        self.lesson = with_theirs(&self.lesson).unwrap_or_else(|| theirs.clone());
        self.earlier = self.earlier.iter().filter_map(with_theirs).collect();
        self.later = self.later.iter().filter_map(with_theirs).collect();
        self.last_edit = None;
    }
}

fn exchange(now: &mut Rc<Lesson>, from: &mut Vec<Rc<Lesson>>, to: &mut Vec<Rc<Lesson>>) {
    if let Some(lesson) = from.pop() {
        to.push(std::mem::replace(now, lesson));
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    fn lesson() -> Lesson {
        Lesson::from_link("lesson?v=1&c=pancakes:2,1&c=pancakes:3,1,2&end").unwrap()
    }

    #[test]
    fn a_run_of_typing_is_one_step_and_each_removal_another() {
        let mut history = EditHistory::new(lesson().into());
        let edits =
            [Edit::Title("A".into()), Edit::Title("Ab".into()), Edit::Remove(0), Edit::Remove(0)];
        edits.into_iter().for_each(|edit| history.take(Step::Edit(edit)));
        let mut undo = || {
            history.take(Step::Undo);
            (history.lesson.title.len(), history.lesson.challenges.len())
        };
        assert_eq!([undo(), undo(), undo()], [(2, 1), (2, 2), (0, 2)]);
        history.take(Step::Redo);
        assert_eq!(history.lesson.title, "Ab");
    }

    #[test]
    fn undo_leaves_another_tabs_edit_alone() {
        let theirs = Lesson { title: "Theirs".into(), ..lesson() };
        let mut history = EditHistory::new(lesson().into());
        history.take(Step::Edit(Edit::Remove(0)));
        history.catch_up(&Rc::new(Lesson { title: "Theirs".into(), ..(*history.kept).clone() }));
        history.take(Step::Undo);
        assert_eq!(*history.lesson, theirs);
    }
}
