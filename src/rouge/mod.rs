//! How close is a summary to its references? ROUGE as the ROUGE-1.5.5 script computes it, and with
//! Unicode tokens for other languages.
//!
//! ```
//! use covsum::rouge::{Options, Scorer};
//!
//! let scorer = Scorer::new(Options::new().ngrams(2).stem())?;
//! let counts = scorer.count("Floods killed twelve people.", &["The flood killed twelve."])?;
//! assert_eq!(scorer.metrics()[0].to_string(), "rouge-1");
//! assert_eq!(scorer.scores(&counts)[0].r, 0.75);
//!
//! let averages = scorer.average(&[counts])?;
//! assert_eq!(averages[0].r_ci, [0.75, 0.75]);
//! # Ok::<(), covsum::Error>(())
//! ```

mod bootstrap;
mod lcs;
mod lexicon;
mod lost_letters;
mod metric;
mod ngrams;
mod options;
mod porter;
mod scorer;
mod text;
mod weighted;

#[cfg(test)]
mod tests;

pub use bootstrap::Average;
pub(crate) use lost_letters::LostLetters;
pub use metric::{Counts, Metric, Score};
pub use options::{Counting, Options, References};
pub use scorer::Scorer;
pub use weighted::DocumentWeighted;
