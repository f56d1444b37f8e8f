//! Errors on their way to Python, which raises each kind as a class of its own.

use covsum::{Error, ErrorKind};
use pyo3::exceptions::PyException;
use pyo3::prelude::*;

pyo3::create_exception!(_native, Failure, PyException, "Carries a `Fault` as its one argument.");

/// [`ErrorKind`], as Python sees it.
#[pyclass(frozen, eq, hash, rename_all = "SCREAMING_SNAKE_CASE")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Setting,
    Io,
    Input,
    TooLarge,
    NoSentences,
    NothingFits,
    UnsupportedLanguage,
    Infeasible,
    Solver,
    Other,
}

#[pyclass(frozen, get_all)]
pub struct Fault {
    pub kind: Kind,
    pub message: String,
}

impl Fault {
    pub fn in_item(self, index: usize) -> Self {
        Self { message: format!("item {index}: {}", self.message), ..self }
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        let kind = match error.kind() {
            ErrorKind::Setting => Kind::Setting,
            ErrorKind::Io => Kind::Io,
            ErrorKind::Input => Kind::Input,
            ErrorKind::TooLarge => Kind::TooLarge,
            ErrorKind::NoSentences => Kind::NoSentences,
            ErrorKind::NothingFits => Kind::NothingFits,
            ErrorKind::UnsupportedLanguage => Kind::UnsupportedLanguage,
            ErrorKind::Infeasible => Kind::Infeasible,
            ErrorKind::Solver => Kind::Solver,
            _ => Kind::Other,
        };
        Self { kind, message: error.to_string() }
    }
}

pub fn failure(fault: impl Into<Fault>) -> PyErr {
    Failure::new_err((fault.into(),))
}
