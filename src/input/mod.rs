//! What text is in these files, and how is this corpus laid out?

mod block;
mod citation;
#[cfg(feature = "cli")]
mod corpus;
mod document;
mod format;
mod limits;
#[cfg(feature = "cli")]
mod lines;
mod listing;
mod locate;
mod numbering;
mod reader;
mod source_map;
mod warning;
mod writer;

pub use block::Block;
pub(crate) use citation::Citation;
#[cfg(feature = "cli")]
pub(crate) use corpus::{Columns, Corpus, Failure, Record, Request, Topic, id_text, nist_topic};
pub use document::Document;
pub(crate) use document::Origin;
#[cfg(feature = "cli")]
pub(crate) use format::check_nesting;
#[cfg(feature = "cli")]
pub(crate) use lines::{Line, Lines};
#[cfg(feature = "cli")]
pub(crate) use listing::Listing;
pub use locate::Location;
pub(crate) use locate::Locator;
pub use reader::Reader;
pub(crate) use warning::Warning;
#[cfg(feature = "cli")]
pub(crate) use {
    citation::Place,
    warning::{PageFault, page_ranges},
};
