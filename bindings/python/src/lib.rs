//! The native half of the Python package. Settings come in as JSON, and results go out as JSON.

mod fault;
mod offsets;
mod pool;

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::atomic::Ordering;

use covsum::rouge::{Options, Scorer};
use covsum::select::{Problem, Search};
use covsum::{Document, Error, Settings, Summariser};
use fault::{Failure, Fault, Kind, failure};
use pyo3::prelude::*;
use rayon::prelude::*;
use serde_json::json;

enum Input {
    Text(String),
    Path(PathBuf),
}

/// A topic's summary as JSON with the texts of its documents if they came from files, or else its fault.
#[derive(IntoPyObject)]
enum Outcome {
    Summary((String, Option<Vec<String>>)),
    Fault(Fault),
}

fn inputs(documents: &[Bound<PyAny>]) -> Result<Vec<Input>, Fault> {
    let input = |document: &Bound<PyAny>| match document.cast::<pyo3::types::PyString>() {
        Ok(text) => text.extract().map(Input::Text),
        Err(_) => document.extract().map(Input::Path),
    };
    let unreadable = |error| Fault {
        kind: Kind::Input,
        message: format!("the text is not valid Unicode; it may hold a lone surrogate ({error})"),
    };
    documents.iter().map(input).collect::<PyResult<_>>().map_err(unreadable)
}

fn summarise_topic(summariser: &Summariser, inputs: Vec<Input>) -> Result<Outcome, Error> {
    let has_files = inputs.iter().any(|input| matches!(input, Input::Path(_)));
    let mut documents = Vec::new();
    for input in inputs {
        match input {
            Input::Text(text) => documents.push(Document::new(text)),
            Input::Path(path) => documents.extend(summariser.reader().read(path)?),
        }
    }
    let mut summary = summariser.summarise(&documents)?;
    offsets::count_in_characters(&mut summary, &documents);
    let texts = has_files.then(|| documents.iter().map(|document| document.text().to_owned()).collect());
    Ok(Outcome::Summary((serde_json::to_string(&summary).unwrap_or_default(), texts)))
}

#[pyfunction]
fn summarise(
    py: Python,
    topics: Vec<Vec<Bound<PyAny>>>,
    settings: &str,
    config: Option<PathBuf>,
    threads: usize,
) -> PyResult<Vec<Outcome>> {
    let settings = config
        .map_or(Ok(Settings::new()), Settings::from_file)
        .and_then(|base| base.with_json(settings))
        .map_err(failure)?;
    let topics: Vec<_> = topics.iter().map(|documents| inputs(documents)).collect();
    pool::run(py, threads, move |interrupt| -> Result<_, Error> {
        let summariser = Summariser::new(settings.interrupted_by(interrupt.clone()))?;
        let outcome = |inputs: Result<_, Fault>| {
            let outcome = inputs.and_then(|inputs| summarise_topic(&summariser, inputs).map_err(Fault::from));
            outcome.unwrap_or_else(Outcome::Fault)
        };
        Ok(topics.into_par_iter().filter(|_| !interrupt.load(Ordering::Relaxed)).map(outcome).collect())
    })?
    .map_err(failure)
}

#[pyfunction]
fn rouge(
    py: Python,
    items: Vec<(String, Vec<String>)>,
    options: &str,
    averages: bool,
    threads: usize,
) -> PyResult<String> {
    let scorer = Options::from_json(options).and_then(Scorer::new).map_err(failure)?;
    pool::run(py, threads, move |interrupt| {
        let count = |(index, (summary, references)): (usize, &(String, Vec<String>))| {
            scorer.count(summary, references).map_err(|error| Fault::from(error).in_item(index))
        };
        let counts: Vec<_> =
            items.par_iter().enumerate().filter(|_| !interrupt.load(Ordering::Relaxed)).map(count).collect();
        let counts = counts.into_iter().collect::<Result<Vec<_>, _>>()?;
        let average = (averages && !interrupt.load(Ordering::Relaxed))
            .then(|| scorer.average(&counts))
            .transpose()
            .map_err(Fault::from)?;
        let warning = scorer.warning(items.iter().flat_map(|(summary, references)| references.iter().chain([summary])));
        let metrics: Vec<_> = scorer.metrics().iter().map(ToString::to_string).collect();
        let items: Vec<Vec<_>> = counts
            .iter()
            .map(|counts| scorer.scores(counts).iter().map(|score| [score.r, score.p, score.f]).collect())
            .collect();
        Ok(json!({"signature": scorer.signature(), "metrics": metrics, "items": items, "average": average, "warning": warning})
            .to_string())
    })?
    .map_err(|fault: Fault| failure(fault))
}

#[pyfunction]
fn solve(py: Python, problem: String, search: &str) -> PyResult<String> {
    let search = Search::from_json(search).map_err(failure)?;
    let selection = pool::run(py, 0, move |interrupt| {
        search.interrupted_by(interrupt).run(&Problem::from_json(&problem)?)
    })?;
    Ok(json!(selection.map_err(failure)?).to_string())
}

#[pyfunction(pass_module)]
fn command_line(module: &Bound<PyModule>, arguments: Vec<OsString>) -> u8 {
    let code = module.filename().and_then(|name| name.extract::<PathBuf>()).ok();
    module.py().detach(|| covsum::cli::run_from(code.as_deref(), arguments))
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("Failure", module.py().get_type::<Failure>())?;
    module.add_class::<Fault>()?;
    module.add_class::<Kind>()?;
    module.add_function(wrap_pyfunction!(summarise, module)?)?;
    module.add_function(wrap_pyfunction!(rouge, module)?)?;
    module.add_function(wrap_pyfunction!(solve, module)?)?;
    module.add_function(wrap_pyfunction!(command_line, module)?)
}
