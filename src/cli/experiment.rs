//! `covsum experiment`

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::output::{Guard, Output, Overwrite, cannot_write, open_locked, print};
use super::{Outcome, terminal};
use crate::config::Layer;
use crate::input::Columns;
use crate::lab::experiment::{
    CORRELATION, Overrides, PLOTS, Plan, PreparedCorpus, Presentation, RESOLVED, SAVED_WORK, Store,
    identify_build, result_files, run, write_results,
};
use crate::select::Search;
use crate::summary::{BudgetFlags, Flags};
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
    #[arg(long, short, value_name = "DIR", help_heading = "Output")]
    out: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
    /// Use this corpus in place of the config's (repeatable)
    #[arg(long)]
    corpus: Vec<PathBuf>,
    /// A code such as en, fr, es or zh, or auto, for every corpus [default: each record's own, else auto]
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// The folder of WordNet's database files [default: /usr/share/wordnet]
    #[arg(long, value_name = "DIR")]
    wordnet: Option<PathBuf>,
    #[command(flatten)]
    presentation: Presentation,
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
    /// `code` is the file that holds the running covsum.
    pub fn run(self, code: Option<&Path>) -> Result<Outcome> {
        let Self {
            config,
            out,
            overwrite,
            corpus,
            language,
            wordnet,
            presentation,
            budget,
            search,
            reader,
            columns,
        } = self;
        Error::first_setting_fault(&[(
            search.selector.is_some(),
            "each system has its own selector; set it in the config",
        )])?;
        budget.budget()?;
        let mut for_corpora = Flags { budget, language, reader, ..Flags::default() }.table();
        for_corpora.extend(columns.table());
        let overrides =
            Overrides { corpora: corpus, for_corpora, search: search.table(), wordnet, presentation };
        let mut plan = Plan::read(&config, &overrides, identify_build(code))?;
        let folder = Folder::allowed(&out, &plan, &config, overwrite)?;
        plan.pass_over(&folder.earlier_output);
        let corpora = PreparedCorpus::prepare_all(&plan)?;
        corpora.iter().flat_map(|corpus| &corpus.notes).for_each(terminal::note);

        let ((store, outputs), reused) = (folder.open()?, AtomicUsize::new(0));
        let progress =
            terminal::progress(Some(corpora.iter().map(PreparedCorpus::size).sum::<usize>() as u64));
        let advance = |was_saved| {
            reused.fetch_add(usize::from(was_saved), Ordering::Relaxed);
            progress.inc(1);
        };
        let results: Result<Vec<_>> = corpora.iter().map(|corpus| run(corpus, &store, advance)).collect();
        progress.finish_and_clear();
        let results = results?;

        let failures: Vec<_> = results.iter().flat_map(|results| &results.failures).collect();
        failures.iter().for_each(terminal::error);
        let tables = write_results(&plan, &results, |name, contents| match outputs.get(name) {
            Some(output) => output.write_whole(contents),
            None => folder.plot(name)?.write_whole(contents),
        })?;
        let printed: String =
            tables.iter().map(|table| format!("{}\n{}\n\n", table.title, table.plain())).collect();
        print(terminal::printable(&printed).as_bytes())?;
        if let reused @ 1.. = reused.into_inner() {
            terminal::note(format_args!("{reused} results were kept from an earlier run"));
        }
        if !outputs.contains_key(CORRELATION) && out.join(CORRELATION).exists() {
            terminal::note(format_args!("{} is left from an earlier run", out.join(CORRELATION).display()));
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

/// The output folder, checked so that no result will replace an input.
struct Folder<'p> {
    path: &'p Path,
    names: Vec<&'static str>,
    /// Earlier results that lie in an input folder.
    earlier_output: Vec<PathBuf>,
    guard: Guard,
}

impl<'p> Folder<'p> {
    fn allowed(path: &'p Path, plan: &Plan, config: &Path, overwrite: Overwrite) -> Result<Self> {
        let repeats_itself = config.is_file()
            && same_file::is_same_file(config, path.join(RESOLVED)).unwrap_or(false)
            && plan.is_restated_by(config);
        let guard = Guard::new(
            plan.files().into_iter().chain((!repeats_itself).then(|| config.to_owned())),
            overwrite,
        );
        guard.allow_working_file(&path.join(SAVED_WORK))?;
        let (names, has_run_here) = (result_files(plan), path.join(SAVED_WORK).is_file());
        let earlier_output = names.iter().map(|name| guard.allow(&path.join(name), |_| has_run_here));
        let earlier_output = earlier_output.collect::<Result<Vec<_>>>()?.concat();
        Ok(Self { path, names, earlier_output, guard })
    }

    /// Makes the folder, and checks that each result can be written. The folder is locked for as long as the store
    /// lives.
    fn open(&self) -> Result<(Store, HashMap<&'static str, Output>)> {
        std::fs::create_dir_all(self.path).map_err(|cause| cannot_write(self.path, &cause))?;
        let plots = self.path.join(PLOTS);
        std::fs::create_dir_all(&plots).map_err(|cause| cannot_write(&plots, &cause))?;
        let saved_work = self.path.join(SAVED_WORK);
        let store = Store::new(open_locked(&saved_work, self.path)?, saved_work)?;
        let output = |&name: &&'static str| Ok((name, Output::at(&self.path.join(name))?));
        Ok((store, self.names.iter().map(output).collect::<Result<_>>()?))
    }

    fn plot(&self, name: &str) -> Result<Output> {
        Ok(self.guard.open(Some(&self.path.join(name)), |_| false)?.0)
    }
}
