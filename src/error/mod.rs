//! The one error type: a kind to match on, a message for people, and the place at fault.

mod unmet;
mod unreadable;

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

pub(crate) use unmet::{Oversize, Unmet};
pub(crate) use unreadable::{Counted, Damage, Measured, Unreadable, UnsupportedFormat};

/// The result of any covsum operation.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, for programs to match on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A setting is unknown, out of range, or at odds with another.
    Setting,
    /// A file could not be read or written.
    Io,
    /// The input is malformed, binary or wrongly encoded.
    Input,
    /// The input is past a stated limit.
    TooLarge,
    /// The input holds no sentence.
    NoSentences,
    /// Every sentence is larger than the budget.
    NothingFits,
    /// A label names no language, or a trained model is for another one.
    UnsupportedLanguage,
    /// No choice of sentences meets every demand.
    Infeasible,
    /// A solver failed, or stopped before it had any answer.
    Solver,
    /// The caller asked for the work to stop.
    Interrupted,
}

/// Why an operation failed, as a value that the reading page can word in its own language. An error that only the command
/// line or a program can meet, such as a wrong flag, has none.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Cause {
    Unmet(Unmet),
    Unreadable(Unreadable),
}

/// A failure, with the file and line at fault where they are known.
#[derive(Debug, thiserror::Error)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    cause: Option<Box<Cause>>,
    path: Option<PathBuf>,
    line: Option<usize>,
    source: Option<io::Error>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), cause: None, path: None, line: None, source: None }
    }

    pub(crate) fn setting(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Setting, message)
    }

    /// Fails with the first message whose condition holds.
    pub(crate) fn first_setting_fault(faults: &[(bool, &str)]) -> Result<()> {
        faults
            .iter()
            .find(|(is_wrong, _)| *is_wrong)
            .map_or(Ok(()), |(_, message)| Err(Self::setting(*message)))
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    /// Names the file at fault, unless a more exact one is already named.
    pub(crate) fn in_file(mut self, path: impl AsRef<Path>) -> Self {
        self.path.get_or_insert_with(|| path.as_ref().to_owned());
        self
    }

    /// Names the line at fault, unless a file or line is already named.
    pub(crate) fn at_line(mut self, line: usize) -> Self {
        if self.path.is_none() {
            self.line.get_or_insert(line);
        }
        self
    }

    /// Says what was being worked on, such as a topic or an item.
    pub(crate) fn about(mut self, subject: impl fmt::Display) -> Self {
        self.message = format!("{subject}: {}", self.message);
        self
    }

    /// Whether the reader of the output has gone, which is no failure.
    pub(crate) fn is_closed_pipe(&self) -> bool {
        self.source.as_ref().is_some_and(|source| source.kind() == io::ErrorKind::BrokenPipe)
    }

    pub(crate) fn cause(&self) -> Option<&Cause> {
        self.cause.as_deref()
    }

    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The cause and what to do about it, without the file and line.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The file at fault.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.path, self.line) {
            (Some(path), Some(line)) => write!(f, "{}, line {line}: ", path.display())?,
            (Some(path), None) => write!(f, "{}: ", path.display())?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.message)
    }
}

impl From<Unmet> for Error {
    fn from(unmet: Unmet) -> Self {
        let kind = match unmet {
            Unmet::AllExcluded => ErrorKind::NoSentences,
            Unmet::NoSentenceFits { .. }
            | Unmet::OnlyMisleadingFits
            | Unmet::NoPassageFits { .. }
            | Unmet::AllPassagesExcluded => ErrorKind::NothingFits,
            _ => ErrorKind::Infeasible,
        };
        let error = Self::new(kind, unmet.to_string());
        Self { cause: Some(Cause::Unmet(unmet).into()), ..error }
    }
}

impl From<Unreadable> for Error {
    fn from(unreadable: Unreadable) -> Self {
        let kind = match unreadable {
            Unreadable::TooLarge { .. } | Unreadable::TooMany { .. } | Unreadable::TooDeep { .. } => {
                ErrorKind::TooLarge
            }
            _ => ErrorKind::Input,
        };
        let error = Self::new(kind, unreadable.to_string());
        Self { cause: Some(Cause::Unreadable(unreadable).into()), ..error }
    }
}

impl From<Damage> for Error {
    fn from(damage: Damage) -> Self {
        Unreadable::Damaged(damage).into()
    }
}

impl From<io::Error> for Error {
    fn from(source: io::Error) -> Self {
        let message = match source.kind() {
            io::ErrorKind::NotFound => "no such file or folder; check the path".to_owned(),
            _ => source.to_string(),
        };
        Self { source: Some(source), ..Self::new(ErrorKind::Io, message) }
    }
}
