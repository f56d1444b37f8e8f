//! Which sentences come closest to the references? For training labels, and for the ceiling in an experiment.

mod costed;
mod hits;
mod labels;
mod target;

pub(crate) use costed::CostedLines;
pub(crate) use hits::Hits;
pub(crate) use labels::{Labels, label};
pub(crate) use target::{Goal, Measure, Orders, Target};
