//! Checking every frame, and replaying every match.

use std::sync::Arc;

use super::Skipped;
use super::scan::Scan;
use crate::play::Mismatch;
use crate::store::{Error, Storage};
use crate::work::{Step, Work};

const MATCHES_A_STEP: usize = 64;

/// What is wrong with an intact record.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Undecodable,
    Mismatch(Mismatch),
}

#[derive(Debug, Default)]
pub(crate) struct Findings {
    /// Matches replayed, removed ones included.
    pub matches: usize,
    /// The id of each match that does not replay as recorded.
    pub flaws: Vec<(u64, Flaw)>,
    pub skipped: Skipped,
}

pub(crate) struct Verifying {
    scan: Scan,
    findings: Findings,
}

impl Verifying {
    pub(crate) fn new(storage: Arc<dyn Storage>) -> Self {
        Self { scan: Scan::new(storage), findings: Findings::default() }
    }
}

impl Work for Verifying {
    type Output = Result<Findings, Error>;

    fn step(&mut self) -> Step<Self::Output> {
        let read = self.scan.advance(MATCHES_A_STEP, |entry, _, body| {
            let id = entry.summary.meta.id;
            let flaw = match body.into_record(entry.summary) {
                Ok(record) => record.verify().err().map(Flaw::Mismatch),
                Err(_) => Some(Flaw::Undecodable),
            };
            self.findings.matches += 1;
            self.findings.flaws.extend(flaw.map(|flaw| (id, flaw)));
        });
        match read {
            Ok(true) => Step::Going(self.scan.fraction()),
            Ok(false) => {
                (_, self.findings.skipped, _) = self.scan.conclude();
                Step::Done(Ok(std::mem::take(&mut self.findings)))
            }
            Err(error) => Step::Done(Err(error)),
        }
    }
}
