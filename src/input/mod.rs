//! What text is in these files, and how is this corpus laid out?

mod document;

pub use document::Document;
pub(crate) use document::Topic;
