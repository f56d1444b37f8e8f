//! What text is in these files, and how is this corpus laid out?

mod decode;
mod document;
mod lines;

pub(crate) use decode::{decode, encoding_for, read_text};
pub use document::Document;
pub(crate) use document::Topic;
pub(crate) use lines::{Line, Lines};
