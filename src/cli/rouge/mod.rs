//! `covsum rouge`

mod items;
mod print;
mod xml;

use std::path::PathBuf;

use items::{Inputs, Item, Scored};
use print::Report;

use super::output::{Guard, OutputFlags, earlier, extension};
use super::{Outcome, stream, terminal};
use crate::input::id_text;
use crate::rouge::{Average, Counts, DocumentWeighted, LostLetters, Metric, Options, Scorer};
use crate::{Error, Result};

/// Items go to the threads this many at a time, since one takes only microseconds.
const ITEMS_PER_TASK: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

/// Score summaries against references, exactly as ROUGE-1.5.5 does
#[derive(clap::Args)]
#[command(
    args_override_self = true,
    after_help = r#"Texts have one sentence a line. Inputs:
  PAIRS.jsonl                  lines of {"id": "a", "summary": "...", "references": ["..."]}
  SUMMARY REFERENCE...         one summary file and its reference files
  --lines SUMMARIES REFS...    parallel files with one item a line
  SUMMARIES/ REFERENCES/...    folders whose files are matched by name
  CONFIG.xml [SYSTEM]          the script's own configuration; prints the script's report

Examples:
  covsum rouge pairs.jsonl -n 2 -m
  covsum rouge resume.txt reference1.txt reference2.txt --language fr -m
  covsum rouge -n 2 -m -x -f A -t 0 -b 665 -a -r 1000 -c 95 config.xml"#
)]
pub(super) struct Rouge {
    #[command(flatten)]
    options: Options,
    /// Give each item's scores too
    #[arg(short = 'd', long)]
    per_item: bool,
    /// Score every system of an XML configuration
    #[arg(short = 'a', long)]
    all_systems: bool,
    /// Accepted and ignored: the script's word tables are built in
    #[arg(short = 'e', long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// How to print the scores [default: text, or json by the name of the output file]
    #[arg(long, help_heading = "Output")]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    inputs: Inputs,
}

impl Rouge {
    pub fn run(mut self) -> Result<Outcome> {
        self.inputs.reader.check()?;
        let is_configured = !self.inputs.lines && xml::is_configuration(&self.inputs.paths[0]);
        let configuration = is_configured.then(|| self.read_configuration()).transpose()?;
        // After a configuration comes a system's ID, which is no path.
        let files =
            configuration.as_ref().map_or_else(|| self.inputs.paths.clone(), xml::Configuration::files);
        let guard = Guard::new(files, self.output.overwrite).reading_every_kind();
        let output = guard.open(self.output.path(), &mut self.inputs.reader, earlier::is_scores)?;
        if self.format.is_none() {
            // A configuration gets the script's own report, which is always text.
            let written = [("txt", Format::Text), (extension::JSON, Format::Json)];
            let written = if is_configured { &written[..1] } else { &written };
            self.format = Some(extension::format_named_by(self.output.path(), written)?);
        }

        let (path, lost_letters) = (&self.inputs.paths[0], LostLetters::default());
        let printed = if let Some(configuration) = configuration {
            // The script computes no ROUGE-N unless it is asked to.
            self.options.ngrams.get_or_insert(0);
            self.score_configuration(&configuration, &lost_letters)?
        } else {
            let scorer = self.scorer()?;
            let scored = self.score_items(&scorer, &lost_letters)?;
            let averages = scorer.average(&scored.counts).map_err(|error| error.in_file(path))?;
            let report = self.report(&scorer, scored, averages);
            if self.format == Some(Format::Json) { format!("{}\n", report.json()) } else { report.table() }
        };
        if let Some(warning) = lost_letters.warning(&self.options).filter(|_| !self.inputs.document_weighted)
        {
            terminal::note(warning);
        }
        output.write_whole(crate::report::printable(&printed).as_bytes()).map(|()| Outcome::Done)
    }

    fn scorer(&self) -> Result<Scorer> {
        let scorer = Scorer::new(self.options.clone())?;
        if !self.inputs.document_weighted {
            return Ok(scorer);
        }
        let longest = self.options.ngrams.unwrap_or(4);
        DocumentWeighted::new(longest, self.options.stem_language())?;
        Ok(Scorer::of((1..=longest).map(Metric::N).collect(), self.options.clone()))
    }

    fn report<'a>(&'a self, scorer: &'a Scorer, scored: Scored, averages: Vec<Average>) -> Report<'a> {
        let (document_weighted, per_item) = (self.inputs.document_weighted, self.per_item);
        Report { options: &self.options, document_weighted, per_item, scorer, scored, averages }
    }

    fn count(&self, scorer: &Scorer, item: &Item) -> Result<Vec<Counts>> {
        if !self.inputs.document_weighted {
            return scorer.count(&*item.summary, &item.references);
        }
        if item.documents.is_empty() {
            return Err(Error::input("there are no \"documents\" to score against"));
        }
        let count = |n| {
            let measure = DocumentWeighted::new(n, self.options.stem_language())?;
            Ok(if self.options.remove_stop_words { measure.remove_stop_words() } else { measure }
                .count(&item.summary, &item.documents))
        };
        (1..=scorer.metrics().len()).map(count).collect()
    }

    fn score_items(&self, scorer: &Scorer, lost_letters: &LostLetters) -> Result<Scored> {
        let (mut sources, path) = (items::sources(&self.inputs)?, &self.inputs.paths[0]);
        let tasks = std::iter::from_fn(|| {
            Some(sources.by_ref().take(ITEMS_PER_TASK).collect::<Vec<_>>()).filter(|task| !task.is_empty())
        });
        let score = |source: Result<items::Source>| {
            let item = source.map_err(|error| error.in_file(path))?.read(&self.inputs)?;
            item.references.iter().chain([&item.summary]).for_each(|text| lost_letters.see(text.as_bytes()));
            let place = |error: Error| item.line.into_iter().fold(error, Error::at_line).in_file(path);
            let counts = self
                .count(scorer, &item)
                .map_err(|error| place(error.about(format_args!("item {}", id_text(&item.id)))))?;
            Ok((item.id, counts))
        };
        let mut scored = Scored::default();
        let keep = |results: Vec<Result<_>>| {
            for result in results {
                let (id, counts) = result?;
                scored.ids.push(id);
                scored.counts.push(counts);
            }
            Ok(())
        };
        stream::in_order(tasks, |task| task.into_iter().map(score).collect(), keep)?;
        Ok(scored)
    }

    fn read_configuration(&self) -> Result<xml::Configuration> {
        let Inputs { paths, reader, document_weighted, .. } = &self.inputs;
        let lacks_system = paths.len() == 1 && !self.all_systems;
        Error::first_setting_fault(&[
            (paths.len() > 2, "an XML configuration is followed by at most one system's ID"),
            (lacks_system, "name a system's ID after the XML configuration, or give -a for all"),
            (*document_weighted, "an XML configuration has no documents for --document-weighted"),
        ])?;
        xml::Configuration::read(&paths[0], reader).map_err(|error| error.in_file(&paths[0]))
    }

    fn score_configuration(
        &self,
        configuration: &xml::Configuration,
        lost_letters: &LostLetters,
    ) -> Result<String> {
        let Inputs { paths, reader, .. } = &self.inputs;
        let system = paths.get(1).map(|system| system.to_string_lossy());
        let scorer = self.scorer()?;
        let only = system.as_deref().filter(|_| !self.all_systems);
        let systems = xml::score(configuration, only, &scorer, reader, lost_letters);
        let mut printed = String::new();
        for (system, scored) in systems.map_err(|error| error.in_file(&paths[0]))? {
            let averages =
                scorer.average_in_order(&scored.counts.iter().map(Vec::as_slice).collect::<Vec<_>>())?;
            let report = self.report(&scorer, scored, averages);
            if self.format == Some(Format::Json) {
                let mut json = report.json();
                json["system"] = system.into();
                printed += &format!("{json}\n");
            } else {
                printed += &report.as_script(&system);
            }
        }
        Ok(printed)
    }
}
