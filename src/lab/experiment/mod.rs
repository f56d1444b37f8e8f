//! Which system is better on this corpus, and is the difference real?
//!
//! A [`Plan`] is a checked config. It gives a [`PreparedCorpus`] for each corpus, [`run`] runs the systems on one of
//! those, and `reporting` turns the results into tables and files.

mod corpus;
mod external;
mod identity;
mod kind;
mod measure;
mod oracle;
mod plan;
mod presentation;
mod ranked;
mod reporting;
mod results;
mod run;
mod store;
mod system;
mod topic;
mod training;

pub(crate) use corpus::PreparedCorpus;
pub(crate) use identity::identify_build;
pub(crate) use plan::{Overrides, Plan};
pub(crate) use reporting::{CORRELATION, PLOTS, RESOLVED, result_files, write_results};
pub(crate) use run::run;
pub(crate) use store::{SAVED_WORK, Store};
