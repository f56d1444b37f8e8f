//! `covsum experiment`

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::output::{deliver, write_whole};
use super::{Outcome, terminal};
use crate::config::Layer;
use crate::experiment::{Overrides, Plan, Store, Trial, write_results};
use crate::input::Columns;
use crate::select::Search;
use crate::summary::{BudgetFlags, Choices};
use crate::{Error, Reader, Result};

/// Compare systems on corpora, with tables, paired tests and a report
#[derive(clap::Args)]
#[command(mut_arg("selector", |selector| selector.hide(true)), after_help = "Examples:
  covsum experiment configs/diagonal.toml --out results
  covsum experiment configs/regressands.toml --corpus duc2004/ --bytes 665 --out results")]
pub(super) struct Experiment {
    /// The corpora, systems and metrics
    #[arg(value_name = "CONFIG.toml")]
    config: PathBuf,
    /// The folder for the results. A run that was interrupted goes on from there
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
    /// Use this corpus in place of the config's (repeats)
    #[arg(long)]
    corpus: Vec<PathBuf>,
    /// en, fr, de or auto, for every corpus [default: each record's own, else auto]
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// The folder of WordNet's database files [default: /usr/share/wordnet]
    #[arg(long, value_name = "DIR")]
    wordnet: Option<PathBuf>,
    #[command(flatten)]
    budget: BudgetFlags,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    columns: Columns,
}

impl Layer for Columns {}

impl Experiment {
    pub fn run(self) -> Result<Outcome> {
        let Self { config, out, corpus, language, wordnet, budget, search, reader, columns } = self;
        Error::first_setting_fault(&[(
            search.selector.is_some(),
            "each system has its own selector; set it in the config",
        )])?;
        budget.budget()?;
        let mut for_corpora = Choices { budget, language, reader, ..Choices::default() }.table();
        for_corpora.extend(columns.table());
        let plan = Plan::read(
            &config,
            &Overrides { corpora: corpus, for_corpora, search: search.table(), wordnet },
        )?;
        let mut trials = Trial::prepare_all(&plan)?;
        trials.iter().flat_map(|trial| &trial.notes).for_each(terminal::note);

        let (store, reused) = (Store::open(&out)?, AtomicUsize::new(0));
        let progress = terminal::progress(Some(trials.iter().map(Trial::size).sum::<usize>() as u64));
        let advance = |was_saved| {
            reused.fetch_add(usize::from(was_saved), Ordering::Relaxed);
            progress.inc(1);
        };
        let ran = trials.iter_mut().try_for_each(|trial| trial.run(&store, advance));
        progress.finish_and_clear();
        ran?;

        let failures: Vec<_> = trials.iter().flat_map(|trial| &trial.failures).collect();
        failures.iter().for_each(terminal::error);
        let tables = write_results(&plan, &trials, |name, contents| write_whole(&out.join(name), contents))?;
        let printed: String =
            tables.iter().map(|table| format!("{}\n{}\n\n", table.title, table.plain())).collect();
        deliver(terminal::printable(&printed).as_bytes(), None)?;
        if let reused @ 1.. = reused.into_inner() {
            terminal::note(format_args!("{reused} results were kept from an earlier run"));
        }
        terminal::note(format_args!("the report is {}", out.join("report.html").display()));
        if failures.is_empty() {
            return Ok(Outcome::Done);
        }
        terminal::note(format_args!(
            "{} failures; their topics are left out for all systems",
            failures.len()
        ));
        Ok(Outcome::SomeFailed)
    }
}
