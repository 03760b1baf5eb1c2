//! A search's memory of the states that it has been through.

use alloc::vec::Vec;

use crate::values::memory::filled;

/// States, each with a number of moves. Keys are whole states, not hashes, so a match is certain;
/// a clash of slots only forgets. An empty slot reads as the key 0 with no moves.
#[derive(Default)]
pub(crate) struct Seen {
    slots: Vec<Slot>,
}

/// Unaligned, so that the two parts share a cache line without padding.
#[derive(Clone, Copy, Default)]
struct Slot {
    key: [u8; 16],
    moves: u8,
}

impl Seen {
    /// The number of moves that the state was last entered with.
    #[inline]
    pub(crate) fn get(&self, key: u128) -> Option<usize> {
        let slot = self.slots.get(self.index(key))?;
        (u128::from_le_bytes(slot.key) == key).then_some(slot.moves.into())
    }

    #[inline]
    pub(crate) fn insert(&mut self, key: u128, moves: usize) {
        let index = self.index(key);
        if let (Some(slot), Ok(moves)) = (self.slots.get_mut(index), u8::try_from(moves)) {
            *slot = Slot { key: key.to_le_bytes(), moves };
        }
    }

    /// Whether the state has been searched at least this deep. If not, it is about to be.
    #[inline]
    pub(crate) fn covers(&mut self, key: u128, left: usize) -> bool {
        let is_covered = self.get(key).is_some_and(|searched| searched >= left);
        if !is_covered {
            self.insert(key, left);
        }
        is_covered
    }

    /// Grows in a few large steps, so that a short search pays little for it.
    pub(crate) fn grow_towards(&mut self, wanted_slots: usize) {
        const SIZES: [usize; 5] = [1 << 9, 1 << 13, 1 << 16, 1 << 19, 1 << 21];
        let size = SIZES.into_iter().rfind(|&size| size <= wanted_slots && size > self.slots.len());
        if let Some(slots) = size.and_then(|size| filled(Slot::default(), size)) {
            for Slot { key, moves } in core::mem::replace(&mut self.slots, slots) {
                self.insert(u128::from_le_bytes(key), moves.into());
            }
        }
    }

    #[inline]
    fn index(&self, key: u128) -> usize {
        let mixed = (key as u64 ^ ((key >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93))
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (((mixed >> 32) * self.slots.len() as u64) >> 32) as usize
    }
}
