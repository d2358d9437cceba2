//! Locks between programs.

use std::fs::{File, TryLockError};
use std::io;
use std::time::{Duration, Instant};

use super::Faults;
use crate::store::Cause;

const RETRY: Duration = Duration::from_millis(2);

#[derive(Clone, Copy)]
pub(super) enum LockMode {
    Shared,
    Exclusive,
}

/// Tries for a lock until `patience` runs out. It fails only if another program is in the way.
///
/// Some network file systems have no locks. Saving without one is far better than not saving: each append is still a
/// single write at the end of the file, and a journal that a second program writes to is saved afresh.
pub(super) fn take(file: &File, lock: LockMode, patience: Duration, faults: &Faults) -> Result<(), Cause> {
    let start = Instant::now();
    loop {
        let tried = match lock {
            _ if faults.no_locks => Err(TryLockError::Error(io::ErrorKind::Unsupported.into())),
            LockMode::Shared => file.try_lock_shared(),
            LockMode::Exclusive => file.try_lock(),
        };
        match tried {
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(()),
            Err(TryLockError::WouldBlock) if start.elapsed() >= patience => return Err(Cause::Locked),
            Err(TryLockError::WouldBlock) => std::thread::sleep(RETRY),
        }
    }
}
