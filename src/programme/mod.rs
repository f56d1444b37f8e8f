//! Which integer programme do the candidates and the concepts make, and what is its best solution?
//!
//! This is the one place where those meet [`select`](crate::select), which knows numbers only.

mod alternatives;
mod complete;
mod draft;
mod fill;
mod formulate;
mod repeats;
mod solve;

#[cfg(test)]
mod tests;

pub(crate) use alternatives::alternatives;
pub(crate) use draft::{Draft, Solution};
pub(crate) use fill::Filler;
pub(crate) use formulate::{Programme, coverage_problem};
pub(crate) use repeats::Said;
pub(crate) use solve::solve;
