//! Which integer programme do the candidates and the concepts make, and what is its best solution?
//!
//! Summaries and trimming both choose here. It is the only stage that calls [`select`](crate::select), which works on plain
//! numbers and calls candidates "sentences".

mod alternatives;
mod complete;
mod draft;
mod fill;
mod formulate;
mod ranking;
mod repeats;
mod solve;

#[cfg(test)]
mod tests;

pub(crate) use alternatives::alternatives;
pub(crate) use draft::{Draft, Solution};
pub(crate) use fill::{ByTypicality, Filler};
pub(crate) use formulate::{Programme, coverage_problem};
pub(crate) use ranking::Ranking;
pub(crate) use repeats::RepeatCheck;
pub(crate) use solve::solve;
