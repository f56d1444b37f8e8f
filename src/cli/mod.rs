//! Flags and TOML resolved into one validated setting; one file a subcommand.

mod batch;
mod experiment;
mod export;
#[cfg(feature = "fitting")]
mod judgment_rows;
mod list;
mod manual;
mod options;
mod oracle;
mod outcome;
mod output;
mod printing;
mod read;
mod records;
mod rouge;
mod serve;
mod solve;
mod sources;
mod stream;
mod summarise;
mod terminal;
mod train;
#[cfg(feature = "fitting")]
mod training_rows;
mod trim;
mod watch;

use std::ffi::OsString;
use std::path::Path;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use outcome::Outcome;

use crate::switch::with_opposites;
use crate::{ErrorKind, Result};

/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

/// Extractive summaries with a proof of optimal coverage, and an exact ROUGE.
#[derive(Parser)]
#[command(name = "covsum", version, max_term_width = 110)]
#[command(after_help = "Examples:
  covsum summarise judgment.pdf --words 300 --cite
  covsum serve judgment.pdf
  covsum trim README.md --tokens 1500
  covsum batch topics.jsonl > summaries.jsonl
  covsum rouge pairs.jsonl -n 2 -m
  covsum experiment configs/diagonal.toml --out results")]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Threads to use [default: all cores]
    #[arg(long, global = true, help_heading = "General", value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Print no progress and no notes, only results and errors
    #[arg(long, short, global = true, help_heading = "General")]
    quiet: bool,
}

#[derive(Subcommand)]
enum Command {
    Summarise(summarise::Summarise),
    Serve(serve::Serve),
    Trim(trim::Trim),
    Read(read::Read),
    Batch(batch::Batch),
    /// List every sentence with its id, offsets and a score of its own
    #[command(after_help = list::SENTENCES_HELP)]
    Sentences(list::List),
    /// List the concepts with their weights, the heaviest first
    #[command(after_help = list::CONCEPTS_HELP)]
    Concepts(list::List),
    Solve(solve::Solve),
    Rouge(rouge::Rouge),
    Experiment(experiment::Experiment),
    Oracle(oracle::Oracle),
    Train(train::Train),
    /// Print a completion script for a shell
    Completions {
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Man,
    /// Print the features behind the default weights
    #[cfg(feature = "fitting")]
    TrainingRows {
        corpus: std::path::PathBuf,
        words: f32,
    },
    /// Print the features behind the models of judgments
    #[cfg(feature = "fitting")]
    JudgmentRows,
}

/// Runs the command line and returns its exit code. For the binary only.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    run_from(std::env::current_exe().ok().as_deref(), arguments)
}

/// As [`run`], for the Python package, whose executable is Python. `code` is the file that holds covsum.
pub fn run_from(code: Option<&Path>, arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let cli =
        match command().try_get_matches_from(arguments).and_then(|matches| Cli::from_arg_matches(&matches)) {
            Ok(cli) => cli,
            Err(error) => {
                let _ = error.print();
                return if error.use_stderr() { 2 } else { 0 };
            }
        };
    match dispatch(cli, code) {
        Ok(Outcome::Done) => 0,
        Ok(Outcome::SomeFailed) => 1,
        Ok(Outcome::StoppedEarly) => INTERRUPTED,
        Err(error) if error.is_closed_pipe() => 0,
        Err(error) => {
            terminal::error(&error);
            match error.kind() {
                ErrorKind::Setting => 2,
                ErrorKind::Interrupted => INTERRUPTED,
                _ => 1,
            }
        }
    }
}

fn command() -> clap::Command {
    with_opposites(Cli::command())
}

fn dispatch(cli: Cli, code: Option<&Path>) -> Result<Outcome> {
    terminal::set_quiet(cli.quiet);
    #[cfg(feature = "embeddings")]
    crate::encoder::hide_progress(cli.quiet);
    let pool = || stream::thread_pool(cli.threads.map_or(0, usize::from));
    match cli.command {
        // These may find their number of threads in a config file.
        Command::Summarise(command) => command.run(cli.threads),
        Command::Serve(command) => command.run(cli.threads),
        Command::Trim(command) => command.run(cli.threads),
        Command::Batch(command) => command.run(cli.threads),
        Command::Sentences(command) => command.run(list::Listed::Sentences, cli.threads),
        Command::Concepts(command) => command.run(list::Listed::Concepts, cli.threads),
        Command::Read(command) => pool()?.install(|| command.run()),
        Command::Solve(command) => pool()?.install(|| command.run()),
        Command::Rouge(command) => pool()?.install(|| command.run()),
        Command::Experiment(command) => pool()?.install(|| command.run(code)),
        Command::Oracle(command) => pool()?.install(|| command.run()),
        Command::Train(command) => pool()?.install(|| command.run()),
        Command::Completions { shell } => manual::completions(command(), shell),
        Command::Man => manual::page(command()),
        #[cfg(feature = "fitting")]
        Command::TrainingRows { corpus, words } => training_rows::run(&corpus, words),
        #[cfg(feature = "fitting")]
        Command::JudgmentRows => judgment_rows::run(),
    }
}
