//! Pattern databases that outlive a job. They are built in slices, on first use, and a build that
//! is interrupted carries on in the next job that wants it.

use alloc::{rc::Rc, vec::Vec};

use super::{beads, tiles};

/// Before a table is begun, idle ones are dropped if the whole would pass this.
const COMFORTABLE_BYTES: usize = 24 << 20;

/// The tables built so far. Keep one for as long as there are boards to solve.
#[derive(Default)]
pub struct Tables {
    pub(super) tiles: Shelf<tiles::Database>,
    pub(super) beads: Shelf<beads::Database>,
}

pub(super) trait Table: Sized {
    type Key: Clone + PartialEq;

    fn shelf(tables: &mut Tables) -> &mut Shelf<Self>;

    /// Roughly the memory that the finished table takes.
    fn bytes(key: &Self::Key) -> usize;

    /// Roughly the work of building it.
    fn cost(key: &Self::Key) -> u64;

    /// Allocates it, if there is room.
    fn begin(key: &Self::Key) -> Option<Self>;

    /// Does some of the building. Returns whether it is finished.
    fn build(&mut self, work: usize) -> bool;
}

/// The memory that some tables take, counting each once.
pub(super) fn total_bytes<T: Table>(keys: &[T::Key]) -> usize {
    keys.iter()
        .enumerate()
        .filter(|(i, key)| !keys[..*i].contains(key))
        .map(|(_, key)| T::bytes(key))
        .sum()
}

pub(super) struct Shelf<T: Table> {
    ready: Vec<(T::Key, Rc<T>)>,
    building: Option<(T::Key, T)>,
}

impl<T: Table> Default for Shelf<T> {
    fn default() -> Self {
        Self { ready: Vec::new(), building: None }
    }
}

impl<T: Table> Shelf<T> {
    pub(super) fn get(&self, key: &T::Key) -> Option<Rc<T>> {
        self.ready.iter().find(|(ready, _)| ready == key).map(|(_, table)| table.clone())
    }

    pub(super) fn is_building(&self, key: &T::Key) -> bool {
        self.building.as_ref().is_some_and(|(building, _)| building == key)
    }

    fn bytes(&self) -> usize {
        self.ready.iter().map(|(key, _)| T::bytes(key)).sum()
    }

    fn drop_idle(&mut self) {
        self.ready.retain(|(_, table)| Rc::strong_count(table) > 1);
    }
}

impl Tables {
    /// Does a slice of the work on a table. Returns `None` if there is no memory for it.
    pub(super) fn build<T: Table>(&mut self, key: &T::Key, work: usize) -> Option<()> {
        if !T::shelf(self).is_building(key) {
            (self.tiles.building, self.beads.building) = (None, None);
            if self.tiles.bytes() + self.beads.bytes() + T::bytes(key) > COMFORTABLE_BYTES {
                self.tiles.drop_idle();
                self.beads.drop_idle();
            }
            T::shelf(self).building = Some((key.clone(), T::begin(key)?));
        }
        let shelf = T::shelf(self);
        if let Some((key, table)) = shelf.building.take_if(|(_, table)| table.build(work)) {
            shelf.ready.push((key, Rc::new(table)));
        }
        Some(())
    }
}
