//! The reading page's state and actions, as plain synchronous calls.
//!
//! A [`Session`] holds the files, and [`perform`] does what the page's script asks. Nothing here knows how a request
//! arrives, so that a server or a browser's own worker can carry it. The markup and the script are in `report/`.

mod action;
mod command;
mod error;
mod session;
mod store;

pub(crate) use action::{PageRequest, perform};
pub(crate) use error::PageError;
pub(crate) use session::{Session, StopFlags};
pub(crate) use store::StoredFile;
