//! Why an action on a session failed. `Display` gives the English of the JSON interface.

use crate::{Error, ErrorKind};

pub(super) const MAX_FILES: usize = 500;
pub(super) const MAX_TEXT_MEGABYTES: usize = 200;

#[derive(Debug, thiserror::Error)]
pub(crate) enum PageError {
    #[error(transparent)]
    Library(#[from] Error),
    #[error("there is no file {0}; upload it again")]
    NoSuchFile(u64),
    #[error(
        "{name}: at most {MAX_FILES} files with {MAX_TEXT_MEGABYTES} MB of text are held at once; remove some"
    )]
    Full { name: String },
}

impl PageError {
    /// The name by which a program tells this error from others. `docs/serve.md` lists the names.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::NoSuchFile(_) => "not-found",
            Self::Full { .. } => "full",
            Self::Library(error) => match error.kind() {
                ErrorKind::Setting => "setting",
                ErrorKind::TooLarge => "too-large",
                ErrorKind::Input | ErrorKind::Io => "input",
                ErrorKind::NoSentences => "no-sentences",
                ErrorKind::NothingFits => "nothing-fits",
                ErrorKind::UnsupportedLanguage => "unsupported-language",
                ErrorKind::Infeasible => "infeasible",
                ErrorKind::Solver | ErrorKind::Interrupted => "solver",
            },
        }
    }
}
