//! Which parts of the source are kept, in its own form?
//!
//! A [`Form`] is a document as it was written. [`Pieces`] are what is kept or goes whole, [`choose`] picks among them,
//! and a [`Cut`] prints them with a mark at each gap.

mod choose;
mod cut;
mod form;
mod markdown;
mod numbering;
mod pieces;
mod references;
mod whole;
mod worth;

pub(crate) use choose::{Choice, choose};
pub(crate) use cut::Cut;
pub(crate) use form::Form;
pub(crate) use pieces::Pieces;
pub(crate) use whole::whole;
pub(crate) use worth::Worth;
