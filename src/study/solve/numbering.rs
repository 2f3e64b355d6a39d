//! Numbers keys in the order in which they are first seen.

use std::collections::TryReserveError;

const FREE: u32 = u32::MAX;

/// A hash table that holds only numbers, and finds their keys in one flat list.
pub(super) struct Numbering {
    words: usize,
    keys: Vec<u64>,
    len: usize,
    /// A power of two long, and at most half full.
    slots: Vec<u32>,
}

impl Numbering {
    pub fn new(words: usize) -> Self {
        Self { words, keys: Vec::new(), len: 0, slots: vec![FREE; 2] }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn key(&self, number: usize) -> &[u64] {
        &self.keys[number * self.words..][..self.words]
    }

    /// The memory that it needs for so many keys.
    pub fn bytes_for(&self, keys: usize) -> u64 {
        keys as u64 * 8 * self.words as u64 + (2 * keys as u64).next_power_of_two() * 4
    }

    /// Adds the number of each key to `numbers`.
    pub fn number_all(&mut self, keys: &[u64], numbers: &mut Vec<u32>) -> Result<(), TryReserveError> {
        let count = keys.len() / self.words;
        self.make_room(self.len + count)?;
        numbers.try_reserve(count)?;
        // Reading the slots first, and then their keys, lets the processor wait for many at once.
        let homes: Vec<usize> = keys.chunks_exact(self.words).map(|key| self.home(key)).collect();
        let held: Vec<u32> = homes.iter().map(|&home| self.slots[home]).collect();
        let first_word = |&number: &u32| self.keys.get((number as usize).wrapping_mul(self.words)).copied();
        std::hint::black_box(held.iter().filter_map(first_word).fold(0, |all, word| all ^ word));
        for (key, mut slot) in keys.chunks_exact(self.words).zip(homes) {
            while self.slots[slot] != FREE && !self.key(self.slots[slot] as usize).iter().eq(key) {
                slot = (slot + 1) & (self.slots.len() - 1);
            }
            if self.slots[slot] == FREE {
                self.slots[slot] = self.len as u32;
                self.keys.extend_from_slice(key);
                self.len += 1;
            }
            numbers.push(self.slots[slot]);
        }
        Ok(())
    }

    fn make_room(&mut self, keys: usize) -> Result<(), TryReserveError> {
        self.keys.try_reserve((keys - self.len) * self.words)?;
        let slots = (2 * keys).next_power_of_two();
        if slots > self.slots.len() {
            // The old slots go first, so that the two are never held at once.
            self.slots = Vec::new();
            self.slots.try_reserve_exact(slots)?;
            self.slots.resize(slots, FREE);
            for number in 0..self.len {
                let mut slot = self.home(self.key(number));
                while self.slots[slot] != FREE {
                    slot = (slot + 1) & (slots - 1);
                }
                self.slots[slot] = number as u32;
            }
        }
        Ok(())
    }

    fn home(&self, key: &[u64]) -> usize {
        const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |hash: u64| (hash ^ hash >> 32).wrapping_mul(GOLDEN);
        let hash = key.iter().fold(0, |hash, word| mix(mix(hash ^ word)));
        (hash >> (64 - self.slots.len().ilog2())) as usize
    }
}
