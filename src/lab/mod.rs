//! Everything that sees reference summaries. No stage of a summary imports from here.

pub(crate) mod experiment;
pub(crate) mod oracle;
pub(crate) mod regression;
#[cfg(feature = "fitting")]
pub(crate) mod training_rows;
