//! The walls of each class that has used this device, and which class is at the wall now.

use std::{cmp::Reverse, rc::Rc};

use permuzzle_wall::Class;

use crate::records::{Plain, Record, Records};

const FOLDER: &str = "walls/";

pub type ClassId = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptClass {
    pub id: ClassId,
    pub class: Rc<Class>,
}

pub struct Walls<'a>(pub &'a Records);

impl Walls<'_> {
    /// Every class, from the newest.
    pub fn all(&self) -> Vec<KeptClass> {
        let ids = self.0.names_in(FOLDER).into_iter().filter_map(|name| name.parse().ok());
        let mut all = Vec::from_iter(ids.filter_map(|id| self.get(id)));
        all.sort_by_key(|kept| Reverse(kept.class.begun));
        all
    }

    /// The class that was chosen last, or else the newest.
    pub fn open(&self) -> Option<KeptClass> {
        let chosen = self.0.get(&chosen()).and_then(|id| self.get(*id));
        chosen.or_else(|| self.all().into_iter().next())
    }

    pub fn choose(&self, id: ClassId) {
        self.0.set(&chosen(), id);
    }

    /// Keeps a class, and makes it the open one.
    pub fn keep(&self, id: ClassId, class: Class) {
        self.0.set(&ClassRecord(id), class);
        self.choose(id);
        self.0.persist();
    }

    /// Changes a class as it is stored now, so that what another tab has added stays.
    pub fn change<T>(&self, id: ClassId, change: impl FnOnce(&mut Class) -> T) -> Option<T> {
        let mut class = Rc::unwrap_or_clone(self.get(id)?.class);
        let outcome = change(&mut class);
        self.0.set(&ClassRecord(id), class);
        Some(outcome)
    }

    pub fn delete(&self, id: ClassId) {
        self.0.remove(&ClassRecord(id));
    }

    /// Adds those of some classes that are not here already, and returns how many that is. A class that
    /// has changed since is kept both ways.
    pub fn restore(&self, classes: Vec<Class>, mut new_id: impl FnMut() -> ClassId) -> usize {
        let here = self.all();
        // The class that is at the wall stays there.
        self.open().iter().for_each(|open| self.choose(open.id));
        let new = classes.into_iter().filter(|class| here.iter().all(|kept| *kept.class != *class));
        new.map(|class| self.0.set(&ClassRecord(new_id()), class)).count()
    }

    fn get(&self, id: ClassId) -> Option<KeptClass> {
        Some(KeptClass { id, class: self.0.get(&ClassRecord(id))? })
    }
}

fn chosen() -> Plain<ClassId> {
    Plain::new("open-class")
}

struct ClassRecord(ClassId);

impl Record for ClassRecord {
    type Value = Class;

    fn key(&self) -> String {
        format!("{FOLDER}{}", self.0)
    }

    fn read(&self, text: &str) -> Option<Class> {
        Class::read(text)
    }

    fn write(&self, class: &Class) -> String {
        class.write()
    }
}

#[cfg(test)]
mod tests {
    use permuzzle_lessons::Backup;
    use permuzzle_wall::{Call, Subject};

    use super::*;
    use crate::{records::MemoryStorage, stores::back_up};

    fn enter(records: &Records, typed: &str) {
        let (walls, subject) = (Walls(records), Subject::default());
        let Call { board, note } = Call::read(typed, &subject.goal).unwrap();
        let add = |class: &mut Class| class.change(&subject, |wall| wall.add(&board, note));
        walls.change(walls.open().unwrap().id, add).unwrap().unwrap();
    }

    fn sizes(records: &Records) -> Vec<usize> {
        let size = |kept: &KeptClass| kept.class.wall(&Subject::default()).finds().len();
        Walls(records).all().iter().map(size).collect()
    }

    #[test]
    fn two_tabs_add_to_one_wall_and_a_new_class_leaves_it_as_it_was() {
        let storage = MemoryStorage::default();
        let [first, second] = [storage.in_new_tab(), storage].map(Records::new);
        Walls(&first).keep(7, Class::new(1));
        for (tab, typed) in [(&first, "2413"), (&second, "3142"), (&first, "4231")] {
            enter(tab, typed);
        }
        Walls(&second).keep(3, Class::new(2));
        enter(&first, "2413");
        assert_eq!(sizes(&second), [1, 3]);
        Walls(&first).delete(3);
        assert_eq!(Walls(&second).open().map(|open| open.id), Some(7));
    }

    #[test]
    fn a_backup_adds_each_class_once_and_keeps_a_changed_one_both_ways() {
        let (school, home) = (Records::default(), Records::default());
        Walls(&school).keep(1, Class::new(1));
        enter(&school, "2413 5");
        let backup = Backup::read(&back_up(&school, 0).write()).unwrap();
        let classes = Vec::from_iter(backup.walls.iter().filter_map(|text| Class::read(text)));
        let mut ids = 2..;
        let mut restore = |to| Walls(to).restore(classes.clone(), || ids.next().unwrap());
        assert_eq!([restore(&home), restore(&home), restore(&school)], [1, 0, 0]);
        enter(&school, "3142");
        assert_eq!((restore(&school), sizes(&school)), (1, vec![2, 1]));
        assert_eq!(Walls(&school).open().map(|open| open.id), Some(1));
    }
}
