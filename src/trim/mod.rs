//! Candidates and printing for `trim`, which keeps parts of the source in its own form.
//!
//! A [`Form`] is a document as it was written, with its markup. It is divided into [`Pieces`], each of which is kept or dropped
//! whole. [`Priorities`] say how much each is wanted, and a [`Shortlist`] makes the best of them into candidates for the same
//! integer programme that chooses summaries. The [`Printer`] prints the chosen pieces with `[…]` at each gap.

mod form;
mod markdown;
mod numbering;
mod pieces;
mod print;
mod priority;
mod references;
mod shortlist;
mod whole;

pub(crate) use form::Form;
pub(crate) use pieces::Pieces;
pub(crate) use print::Printer;
pub(crate) use priority::Priorities;
pub(crate) use shortlist::Shortlist;
pub(crate) use whole::whole;
