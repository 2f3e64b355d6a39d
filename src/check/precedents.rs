//! The tests that have passed, so that none is run again on an engine that must answer alike. Sources
//! repeat each other, and rival readings share most of their rules.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::evidence::test::Test;
use crate::ruleset::playable::Playable;

/// A test, with the engines that passed it.
type Precedent = (Test, Vec<Arc<Playable>>);

/// For the readings of one game. Clones share what they know.
#[derive(Clone, Default)]
pub(super) struct Precedents(Arc<Mutex<Vec<Precedent>>>);

impl Precedents {
    pub fn cover(&self, test: &Test, playable: &Arc<Playable>) -> bool {
        let is_alike = |passed: &Arc<Playable>| Arc::ptr_eq(passed, playable) || passed.answers_alike(playable, test);
        self.all().iter().any(|(known, passed)| known == test && passed.iter().any(is_alike))
    }

    pub fn add(&self, test: &Test, playable: &Arc<Playable>) {
        let mut all = self.all();
        match all.iter_mut().find(|(known, _)| known == test) {
            Some((_, passed)) => passed.push(playable.clone()),
            None => all.push((test.clone(), vec![playable.clone()])),
        }
    }

    fn all(&self) -> MutexGuard<'_, Vec<Precedent>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
