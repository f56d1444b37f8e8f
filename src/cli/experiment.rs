//! `covsum experiment`

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::output::{Guard, Output, Overwrite, cannot_write, open_locked, print};
use super::{Outcome, terminal};
use crate::Result;
use crate::lab::experiment::{
    CORRELATION, Overrides, PLOTS, Plan, PreparedCorpus, RESOLVED, SAVED_WORK, Store, identify_build,
    result_files, run, write_results,
};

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
    #[command(flatten)]
    overrides: Overrides,
}

impl Experiment {
    /// `code` is the file that holds the running covsum.
    pub fn run(self, code: Option<&Path>) -> Result<Outcome> {
        let Self { config, out, overwrite, overrides } = self;
        let mut plan = Plan::read(&config, &overrides, identify_build(code))?;
        let folder = Folder::allowed(&out, &plan, &config, overwrite)?;
        plan.pass_over(&folder.earlier_output);
        let corpora = PreparedCorpus::prepare_all(&plan)?;
        corpora.iter().flat_map(|corpus| &corpus.notes).for_each(terminal::note);

        let (store, reused) = (folder.open()?, AtomicUsize::new(0));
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
        let tables = write_results(&plan, &results, |name, contents| folder.write(name, contents))?;
        let printed: String =
            tables.iter().map(|table| format!("{}\n{}\n\n", table.title, table.plain())).collect();
        print(crate::report::printable(&printed).as_bytes())?;
        if let reused @ 1.. = reused.into_inner() {
            terminal::note(format_args!("{reused} results were kept from an earlier run"));
        }
        if !folder.names.contains(&CORRELATION) && out.join(CORRELATION).exists() {
            terminal::note(format_args!("{} is left from an earlier run", out.join(CORRELATION).display()));
        }
        terminal::note(format_args!("the report is {}", out.join("report.html").display()));
        if failures.is_empty() {
            return Ok(Outcome::Done);
        }
        terminal::note(match failures.len() {
            1 => "1 failure; its topic is left out for all systems".to_owned(),
            count => format!("{count} failures; their topics are left out for all systems"),
        });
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
        let inputs = plan.files().into_iter().chain((!repeats_itself).then(|| config.to_owned()));
        let guard = Guard::new(inputs, overwrite);
        guard.allow_working_file(&path.join(SAVED_WORK))?;
        let (names, has_run_here) = (result_files(plan), path.join(SAVED_WORK).is_file());
        let earlier_output = names.iter().map(|name| guard.allow(&path.join(name), |_| has_run_here));
        let earlier_output = earlier_output.collect::<Result<Vec<_>>>()?.concat();
        Ok(Self { path, names, earlier_output, guard })
    }

    /// Makes the folder, and checks that each result can be written. The folder is locked for as long as the store
    /// lives.
    fn open(&self) -> Result<Store> {
        std::fs::create_dir_all(self.path).map_err(|cause| cannot_write(self.path, &cause))?;
        let plots = self.path.join(PLOTS);
        std::fs::create_dir_all(&plots).map_err(|cause| cannot_write(&plots, &cause))?;
        let saved_work = self.path.join(SAVED_WORK);
        let store = Store::new(open_locked(&saved_work, self.path)?, saved_work)?;
        self.names.iter().try_for_each(|name| Output::at(&self.path.join(name)).map(drop))?;
        Ok(store)
    }

    fn write(&self, name: &str, contents: &[u8]) -> Result<()> {
        let path = self.path.join(name);
        // A plot's name was not known in time to be checked with the others.
        if !self.names.contains(&name) {
            self.guard.allow(&path, |_| false)?;
        }
        Output::at(&path)?.write_whole(contents)
    }
}
