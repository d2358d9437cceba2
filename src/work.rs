//! Long work in short steps, so that it can run on a thread or between frames, and be dropped at any point.

/// What one step came to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step<T> {
    /// There is more to do. This fraction, from 0 to 1, is done.
    Going(f32),
    Done(T),
}

impl<T> Step<T> {
    /// The same step with its result changed, for a job that is built round another.
    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U) -> Step<U> {
        match self {
            Self::Going(fraction) => Step::Going(fraction),
            Self::Done(output) => Step::Done(change(output)),
        }
    }
}

/// A job that advances a little at a time.
pub(crate) trait Work {
    type Output;

    /// Works for a few milliseconds at most. It must not be called again once it has returned [`Step::Done`].
    fn step(&mut self) -> Step<Self::Output>;

    /// Does all that is left.
    fn finish(mut self) -> Self::Output
    where
        Self: Sized,
    {
        loop {
            if let Step::Done(output) = self.step() {
                return output;
            }
        }
    }
}
