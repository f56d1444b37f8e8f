//! How a command went.

/// How a command that ran to its end went.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Outcome {
    Done,
    /// Some records failed; each was reported in its place.
    SomeFailed,
    /// Ctrl-C cut the search short, and its best summary was printed.
    StoppedEarly,
}
