//! What is known of a topic besides its text. Each signal is one file, and changes the weights or the profits.

mod blend;
mod known;
mod phrases;
mod priority;
mod prominence;
mod scored;
mod utilities;

pub(crate) use known::Known;
pub(crate) use phrases::Phrases;
pub(crate) use priority::Priority;
pub(crate) use prominence::Prominence;
pub(crate) use scored::Scored;
pub(crate) use utilities::Utilities;

use super::Concepts;
use crate::text::Analysis;

pub(crate) trait Signal {
    /// No weight or profit may become negative, and no covering may weigh more than the one before it. After any
    /// signal, counted weights are scaled like the others, unless it says that they are whole.
    fn apply(&self, analysis: &Analysis, concepts: &mut Concepts);
}
