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

/// A topic's summary as JSON, with the texts of its documents if they came from files and its programme if one was
/// asked for, or else its fault.
#[derive(IntoPyObject)]
enum Outcome {
    Summary((String, Option<Vec<String>>, Option<String>)),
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

type Weights = Vec<(String, f64)>;

/// What is a topic's own.
#[derive(FromPyObject)]
struct Request {
    query: Option<String>,
    /// In the budget's unit.
    budget: Option<f64>,
    scores: Option<Vec<f64>>,
    weights: Option<Weights>,
}

impl Request {
    /// `None` if it asks for nothing.
    fn applied_to(self, usual: &Summariser) -> Result<Option<Summariser>, Error> {
        let mut own = self.query.map(|query| usual.with_query(query)).transpose()?;
        if let Some(amount) = self.budget {
            own = Some(own.as_ref().unwrap_or(usual).with_budget(usual.budget().with_amount(amount)?)?);
        }
        if let Some(scores) = self.scores {
            own = Some(own.as_ref().unwrap_or(usual).with_scores(scores)?);
        }
        if let Some(weights) = self.weights {
            own = Some(own.as_ref().unwrap_or(usual).with_concept_weights(weights)?);
        }
        Ok(own)
    }
}

fn read(summariser: &Summariser, inputs: Vec<Input>) -> Result<Vec<Document>, Error> {
    let mut documents = Vec::new();
    for input in inputs {
        match input {
            Input::Text(text) => documents.push(Document::new(text)),
            Input::Path(path) => documents.extend(summariser.reader().read(path)?),
        }
    }
    Ok(documents)
}

fn summarise_topic(
    summariser: &Summariser,
    inputs: Vec<Input>,
    request: Request,
    export: Option<&str>,
) -> Result<Outcome, Error> {
    let own = request.applied_to(summariser)?;
    let summariser = own.as_ref().unwrap_or(summariser);

    let has_files = inputs.iter().any(|input| matches!(input, Input::Path(_)));
    let documents = read(summariser, inputs)?;
    let mut summary = summariser.summarise(&documents)?;
    offsets::count_in_characters(&mut summary, &documents);
    let texts = has_files.then(|| documents.iter().map(|document| document.text().to_owned()).collect());
    let programme = summary.programme().map(|programme| match export {
        Some(".lp") => programme.to_lp(),
        Some(".mps") => programme.to_mps(),
        _ => programme.to_json(),
    });
    Ok(Outcome::Summary((serde_json::to_string(&summary).unwrap_or_default(), texts, programme)))
}

fn settings_of(json: &str, config: Option<PathBuf>) -> PyResult<Settings> {
    config
        .map_or(Ok(Settings::new()), Settings::from_file)
        .and_then(|base| base.with_json(json))
        .map_err(failure)
}

/// `weights` are for all topics, and `export` is the extension of a file for the programme.
#[pyfunction]
fn summarise(
    py: Python,
    topics: Vec<(Vec<Bound<PyAny>>, Bound<PyAny>)>,
    settings: &str,
    config: Option<PathBuf>,
    threads: usize,
    weights: Option<Weights>,
    export: Option<String>,
) -> PyResult<Vec<Outcome>> {
    let settings = settings_of(settings, config)?;
    let faulty_request = |error| Fault {
        kind: Kind::Input,
        message: format!("a query must be text, and a budget a number ({error})"),
    };
    let prepare = |(documents, request): &(Vec<_>, Bound<PyAny>)| {
        Ok((inputs(documents)?, request.extract::<Request>().map_err(faulty_request)?))
    };
    let topics: Vec<Result<_, Fault>> = topics.iter().map(prepare).collect();
    pool::run(py, threads, move |interrupt| -> Result<_, Error> {
        let mut summariser = Summariser::new(settings.interrupted_by(interrupt.clone()))?;
        if let Some(weights) = weights {
            summariser = summariser.with_concept_weights(weights)?;
        }
        if export.is_some() {
            summariser = summariser.with_programme();
        }
        let outcome = |topic: Result<_, Fault>| {
            let summarise = |(inputs, request)| {
                summarise_topic(&summariser, inputs, request, export.as_deref()).map_err(Fault::from)
            };
            topic.and_then(summarise).unwrap_or_else(Outcome::Fault)
        };
        Ok(topics.into_par_iter().filter(|_| !interrupt.load(Ordering::Relaxed)).map(outcome).collect())
    })?
    .map_err(failure)
}

/// A topic's concepts, or else its sentences, as JSON.
#[pyfunction]
fn listing(
    py: Python,
    documents: Vec<Bound<PyAny>>,
    settings: &str,
    config: Option<PathBuf>,
    threads: usize,
    of_concepts: bool,
) -> PyResult<String> {
    let (settings, inputs) = (settings_of(settings, config)?, inputs(&documents).map_err(failure)?);
    pool::run(py, threads, move |interrupt| -> Result<_, Error> {
        let summariser = Summariser::new(settings.interrupted_by(interrupt))?;
        let documents = read(&summariser, inputs)?;
        if of_concepts {
            return Ok(json!(summariser.concepts(&documents)?).to_string());
        }
        let mut sentences = summariser.sentences(&documents)?;
        offsets::count_listed_in_characters(&mut sentences, &documents);
        Ok(json!(sentences).to_string())
    })?
    .map_err(failure)
}

/// The result as JSON, with the texts that its offsets index.
#[pyfunction]
fn trim(
    py: Python,
    documents: Vec<Bound<PyAny>>,
    settings: &str,
    config: Option<PathBuf>,
    threads: usize,
) -> PyResult<(String, Vec<String>)> {
    let (settings, inputs) = (settings_of(settings, config)?, inputs(&documents).map_err(failure)?);
    pool::run(py, threads, move |interrupt| -> Result<_, Error> {
        let summariser = Summariser::new(settings.interrupted_by(interrupt))?;
        let documents = read(&summariser, inputs)?;
        let mut trimmed = summariser.trim(&documents)?;
        offsets::count_passages_in_characters(&mut trimmed, &documents);
        let texts = documents.iter().map(|document| document.own_form().to_owned()).collect();
        Ok((serde_json::to_string(&trimmed).unwrap_or_default(), texts))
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
fn solve(py: Python, problem: String, search: &str) -> PyResult<(String, Vec<String>)> {
    let search = Search::from_json(search).map_err(failure)?;
    pool::run(py, 0, move |interrupt| -> Result<_, Error> {
        let problem = Problem::from_json(&problem)?;
        Ok((json!(search.interrupted_by(interrupt).run(&problem)?).to_string(), problem.warnings().to_vec()))
    })?
    .map_err(failure)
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
    module.add_function(wrap_pyfunction!(listing, module)?)?;
    module.add_function(wrap_pyfunction!(trim, module)?)?;
    module.add_function(wrap_pyfunction!(rouge, module)?)?;
    module.add_function(wrap_pyfunction!(solve, module)?)?;
    module.add_function(wrap_pyfunction!(command_line, module)?)
}
