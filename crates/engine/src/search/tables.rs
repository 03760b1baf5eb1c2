//! Pattern databases that outlive a job. They are built in slices, on first use, and a build that
//! is interrupted carries on in the next job that wants it.

use alloc::{boxed::Box, sync::Arc, vec::Vec};
use core::{
    any::Any,
    panic::{RefUnwindSafe, UnwindSafe},
};

/// The memory that all tables may take. Before a table is begun, idle ones are dropped if the whole
/// would pass this.
const COMFORTABLE_BYTES: usize = 24 << 20;

/// The lookup tables that solvers have built so far. Keep one for as long as there are boards to
/// solve, since later boards of the same puzzle use the same tables.
#[derive(Default)]
pub struct Tables {
    finished: Vec<FinishedTable>,
    building: Option<Box<AnyTable>>,
}

/// A table of any puzzle. The extra bounds let [`Tables`] be used inside `catch_unwind`.
type AnyTable = dyn Any + Send + Sync + UnwindSafe + RefUnwindSafe;

#[derive(Clone)]
struct FinishedTable {
    table: Arc<AnyTable>,
    bytes: usize,
}

pub(crate) trait Table: Any + Send + Sync + UnwindSafe + RefUnwindSafe + Sized {
    /// What tells one table of this kind from another.
    type Key: Clone + PartialEq;

    /// How many times its finished size it takes while it is being built.
    const BUILDING_SIZE: f64;

    fn key(&self) -> &Self::Key;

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
pub(crate) fn total_bytes<T: Table>(keys: &[T::Key]) -> usize {
    distinct(keys).map(T::bytes).sum()
}

pub(super) fn distinct<K: PartialEq>(keys: &[K]) -> impl Iterator<Item = &K> {
    keys.iter().enumerate().filter(|(i, key)| !keys[..*i].contains(key)).map(|(_, key)| key)
}

impl Tables {
    /// The finished tables, for another thread to read. They are not copied.
    #[doc(hidden)]
    pub fn shared(&self) -> Self {
        Self { finished: self.finished.clone(), building: None }
    }

    /// The table with this key, if it is finished.
    pub(super) fn get<T: Table>(&self, key: &T::Key) -> Option<Arc<T>> {
        let tables = self
            .finished
            .iter()
            .map(|finished| finished.table.clone() as Arc<dyn Any + Send + Sync>);
        tables.filter_map(|table| table.downcast::<T>().ok()).find(|table| table.key() == key)
    }

    /// Does a slice of the work on a table. Returns `None` if there is no memory for it.
    pub(super) fn build<T: Table>(&mut self, key: &T::Key, work: usize) -> Option<()> {
        // Any other table that was being built is dropped here, before the new one is allocated.
        let unfinished = self.building.take().map(|table| table as Box<dyn Any>);
        let resumed = unfinished.and_then(|table| table.downcast::<T>().ok());
        let mut table = match resumed.filter(|table| table.key() == key) {
            Some(table) => table,
            None => {
                self.make_room(T::bytes(key));
                Box::new(T::begin(key)?)
            }
        };
        if table.build(work) {
            self.finished.push(FinishedTable { table: Arc::new(*table), bytes: T::bytes(key) });
        } else {
            self.building = Some(table);
        }
        Some(())
    }

    fn make_room(&mut self, bytes: usize) {
        let held: usize = self.finished.iter().map(|finished| finished.bytes).sum();
        if held + bytes > COMFORTABLE_BYTES {
            self.finished.retain(|finished| Arc::strong_count(&finished.table) > 1);
        }
    }
}
