//! Which system is better on this corpus, and is the difference real?

mod correlation;
mod files;
mod findings;
mod identity;
mod measure;
mod oracle;
mod plan;
mod ranked;
mod run;
mod statistics;
mod store;
mod system;
mod tables;
mod trial;

pub(crate) use files::{CORRELATION, RESOLVED, result_files, write_results};
pub(crate) use identity::identify_build;
pub(crate) use plan::{Overrides, Plan};
pub(crate) use store::{SAVED_WORK, Store};
pub(crate) use trial::Trial;
