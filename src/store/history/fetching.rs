//! Reading one match whole, in steps.

use std::sync::Arc;

use super::Location;
use crate::play::{Match, Record, Replaying};
use crate::store::{Error, Storage};
use crate::work::{Step, Work};

pub(crate) enum Unplayable {
    Unreadable(Error),
    Mismatch,
}

/// Reads a match, and checks that it replays as it was recorded.
pub(crate) struct Fetching {
    storage: Arc<dyn Storage>,
    location: Location,
    read: Option<(Record, Replaying)>,
}

impl Fetching {
    pub(crate) fn new(storage: Arc<dyn Storage>, location: Location) -> Self {
        Self { storage, location, read: None }
    }
}

impl Work for Fetching {
    type Output = Result<Arc<Match>, Unplayable>;

    fn step(&mut self) -> Step<Self::Output> {
        let Some((record, replaying)) = &mut self.read else {
            let mut record = match self.location.read(&*self.storage) {
                Ok(record) => record,
                Err(error) => return Step::Done(Err(Unplayable::Unreadable(error))),
            };
            let replaying = Replaying::new(
                record.summary.setup.clone(),
                std::mem::take(&mut record.actions),
                record.summary.played_ms,
            );
            self.read = Some((record, replaying));
            return Step::Going(0.0);
        };
        replaying.step().map(|replayed| {
            let checked = replayed.ok().and_then(|replayed| record.check(replayed).ok());
            checked.map(Arc::new).ok_or(Unplayable::Mismatch)
        })
    }
}
