//! The systems of a config, with each grid expanded into one system for each combination of its values.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::kind::{Kind, Method};
use crate::config::{BUDGET_KEYS, Layer, Table, Written, entries, line_at, name_of, overlay, unknown};
use crate::input::id_text;
use crate::select::Search;
use crate::summary::Flags;
use crate::{Error, Result};

const MOST_IN_A_GRID: usize = 10_000;

pub(super) struct System {
    pub name: String,
    /// The name as the config writes it, which all the systems of one grid share.
    pub family: String,
    /// Its place in the grid.
    pub point: Table,
    /// All its settings, those of the grid too.
    pub table: Table,
    pub method: Method,
}

impl System {
    /// The systems of one `[[system]]`. `search` has the command line's flags for the solver.
    pub fn expand(written: &Written, text: &str, folder: &Path, search: &Table) -> Result<Vec<Self>> {
        let line = written.keys().map(|key| line_at(text, key.span().start)).min().unwrap_or(1);
        let expand = || {
            let mut written = written.clone();
            let Some(Value::String(family)) = written.remove("name") else {
                return Err(Error::setting("each system needs a name"));
            };
            let grid = match written.remove("grid") {
                Some(Value::Object(grid)) => grid,
                Some(_) => {
                    return Err(Error::setting("a grid is a table of lists, such as { ngram = [1, 2] }"));
                }
                None => Table::new(),
            };
            let kind = Kind::of(|key| written.contains_key(key) || grid.contains_key(key));
            let mut shared = entries(&written, text, folder, |name, value| kind.entry(name, value))?;
            if written.is_empty() && grid.is_empty() {
                shared = built_in(&family)?;
            }
            let system = |point: Table| {
                let fill = |name: String, (key, value): (&String, &Value)| {
                    name.replace(&format!("{{{key}}}"), &id_text(value))
                        .replace(&format!("{{{}}}", key.replace('_', "-")), &id_text(value))
                };
                let table = overlay(shared.clone(), &point);
                let table = if kind.searches() { overlay(table, search) } else { table };
                Self::new(point.iter().fold(family.clone(), fill), family.clone(), point, table, kind)
            };
            points(grid, kind)?.into_iter().map(system).collect()
        };
        expand().map_err(|error| error.at_line(line))
    }

    fn new(name: String, family: String, point: Table, table: Table, kind: Kind) -> Result<Self> {
        if let Some(key) = BUDGET_KEYS.iter().find(|&&key| table.contains_key(key)) {
            return Err(Error::setting(format!(
                "{name}: the budget ({key}) belongs to a corpus, so that all systems have the same"
            )));
        }
        Ok(Self { name, family, point, method: kind.method(table.clone())?, table })
    }

    /// The files and folders that it reads when it runs on the corpora with these names.
    pub fn files(&self, corpora: &[String]) -> Vec<PathBuf> {
        match &self.method {
            Method::File(pattern) => corpora.iter().map(|corpus| for_corpus(pattern, corpus)).collect(),
            Method::Summariser(flags) => {
                corpora.iter().flat_map(|corpus| flags_for_corpus(flags, corpus).files()).collect()
            }
            Method::Oracle(_) | Method::Ranked(_) => Vec::new(),
        }
    }

    /// Its name in tables.
    pub fn label(&self) -> String {
        self.marked(&self.name)
    }

    /// A name, with this system's mark if it has one.
    pub fn marked(&self, name: &str) -> String {
        self.method.mark().map_or_else(|| name.to_owned(), |mark| format!("{name} ({})", name_of(&mark)))
    }

    /// Whether `other` is this integer programme, solved greedily.
    pub fn is_solved_greedily_by(&self, other: &Self) -> bool {
        let model = |system: &Self| {
            let search = Search::new().all_keys();
            system.table.clone().into_iter().filter(|(key, _)| !search.contains_key(key)).collect::<Table>()
        };
        let is_ilp = match self.table.get("selector") {
            Some(selector) => selector == "ilp",
            None => !self.table.contains_key("model"),
        };
        let is_greedy = other.table.get("selector").is_some_and(|selector| selector == "greedy");
        !matches!(self.method, Method::Ranked(_)) && is_ilp && is_greedy && model(self) == model(other)
    }
}

/// The file that holds another tool's summaries of one corpus.
pub(super) fn for_corpus(pattern: &Path, corpus: &str) -> PathBuf {
    pattern.to_string_lossy().replace("{corpus}", corpus).into()
}

/// The flags with the corpus's name put into the paths of the caller's scores and weights.
pub(super) fn flags_for_corpus(flags: &Flags, corpus: &str) -> Flags {
    let resolve = |pattern: &Option<PathBuf>| pattern.as_deref().map(|pattern| for_corpus(pattern, corpus));
    let (scores, concept_weights) = (resolve(&flags.scores), resolve(&flags.concept_weights));
    Flags { scores, concept_weights, ..flags.clone() }
}

/// The settings of a system that has only a name.
fn built_in(name: &str) -> Result<Table> {
    let (presets, selectors) = (["default", "paper", "frequency"], ["lead", "greedy"]);
    let key = match name {
        _ if presets.contains(&name) => "preset",
        _ if selectors.contains(&name) => "selector",
        _ => {
            return Err(unknown("system", name, presets.into_iter().chain(selectors).map(str::to_owned))
                .about("a system without settings"));
        }
    };
    Ok(Table::from_iter([(key.to_owned(), json!(name))]))
}

/// Every combination of the grid's values.
fn points(grid: Table, kind: Kind) -> Result<Vec<Table>> {
    let mut points = vec![Table::new()];
    for (name, values) in grid {
        let fits = |values: &&Vec<Value>| (1..=MOST_IN_A_GRID).contains(&(values.len() * points.len()));
        let Some(values) = values.as_array().filter(fits) else {
            let message =
                format!("the grid's {name} must be a list, and a grid has 1 to {MOST_IN_A_GRID} systems");
            return Err(Error::setting(message));
        };
        let values =
            values.iter().map(|value| kind.entry(&name, value.clone())).collect::<Result<Vec<_>>>()?;
        let pairs = points.iter().flat_map(|point| values.iter().map(move |value| (point, value)));
        points =
            pairs.map(|(point, value)| point.clone().into_iter().chain([value.clone()]).collect()).collect();
    }
    Ok(points)
}
