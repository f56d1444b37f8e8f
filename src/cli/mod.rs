//! Flags and TOML resolved into one validated setting; one file a subcommand.

mod stream;
mod terminal;

use std::ffi::OsString;

use clap::{Parser, Subcommand};

use crate::{ErrorKind, Result};

/// Extractive summaries with a proof of optimal coverage, and an exact ROUGE.
#[derive(Parser)]
#[command(name = "covsum", version, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Threads to use [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Print no progress and no notes, only results and errors
    #[arg(long, short, global = true)]
    quiet: bool,
}

#[derive(Subcommand)]
enum Command {}

/// How a command that ran to its end went.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Done,
    /// Some records failed; each was reported in its place.
    SomeFailed,
}

/// Runs the command line and returns its exit code. For the binary and the Python package only.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(error) => {
            let _ = error.print();
            return if error.use_stderr() { 2 } else { 0 };
        }
    };
    match dispatch(cli) {
        Ok(Outcome::Done) => 0,
        Ok(Outcome::SomeFailed) => 1,
        Err(error) if error.is_closed_pipe() => 0,
        Err(error) => {
            terminal::error(&error);
            if error.kind() == ErrorKind::Setting { 2 } else { 1 }
        }
    }
}

fn dispatch(cli: Cli) -> Result<Outcome> {
    terminal::set_quiet(cli.quiet);
    let pool = stream::thread_pool(cli.threads.map_or(0, usize::from))?;
    pool.install(|| match cli.command {})
}
