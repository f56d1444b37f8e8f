//! An experiment's results as tables, plots and files.

mod correlation;
mod files;
mod findings;
mod statistics;
mod tables;

pub(crate) use files::{CORRELATION, PLOTS, RESOLVED, result_files, write_results};
