//! `covsum solve`

use std::path::PathBuf;

use serde_json::Value;

use super::Outcome;
use super::output::{Guard, Overwrite};
use super::records::{Labelled, json_line, print_records};
use super::terminal::Notes;
use crate::Result;
use crate::input::{Failure, Line, Lines};
use crate::select::{Problem, ProblemRecord, Search};

/// Solve coverage problems given as numbers; one JSON line each
#[derive(clap::Args)]
#[command(after_help = r#"A problem is one line:
  {"id": "p", "budget": 10, "weights": [5, 3], "sentences": [{"cost": 6, "concepts": [0, 1]}]}
A weight may be a list, such as [5, 2], to pay for a second covering. A sentence may have a "profit" of its own.
  "pinned": [0, 3]                                         demands these sentences
  "limits": [{"sentences": [1, 2], "at_most": 1}]          counts them; also "at_least"
  "limits": [{"sentences": [1, 2], "factors": [1, -1], "at_most": 0}]    allows 1 only with 2

Examples:
  covsum solve problems.jsonl
  covsum solve problems.jsonl --solver highs --no-reduce --time-limit 60"#)]
pub(super) struct Solve {
    /// A file of JSON lines, or - for standard input
    #[arg(value_name = "PROBLEMS.jsonl")]
    problems: PathBuf,
    #[command(flatten)]
    search: Search,
}

impl Solve {
    pub fn run(self) -> Result<Outcome> {
        let strategy = self.search.resolve()?;
        Guard::new([self.problems.clone()], Overwrite::default()).allow_streaming()?;
        let lines = Lines::open(&self.problems, &crate::Reader::new())?;
        let notes = Notes::default();
        let solve = |line: Result<Line>| {
            let line = line.map_err(|error| Failure::new(Value::Null, error.in_file(&self.problems)))?;
            let failure = |error: crate::Error| {
                Failure::new(line.field("id"), error.at_line(line.number).in_file(&self.problems))
            };
            let record: ProblemRecord = line.json().map_err(failure)?;
            let problem = Problem::from_record(&record).map_err(failure)?;
            problem.warnings().iter().for_each(|warning| notes.say_once(warning));
            let selection = strategy.run(&problem).map_err(failure)?;
            Ok(json_line(&Labelled { id: &record.id, result: &selection }))
        };
        print_records(lines, solve)
    }
}
