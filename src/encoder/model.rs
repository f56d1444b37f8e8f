//! The files that sentence-transformers saves, as a model that turns texts into vectors.

use std::path::PathBuf;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokenizers::{Tokenizer, TruncationParams};

use super::Vector;
use super::bert::{Bert, Shape};
use super::hub::Files;
use super::weights::Weights;
use crate::signature::fingerprint;
use crate::{Error, Result};

const SUITABLE: &str = "try sentence-transformers/all-MiniLM-L6-v2";
/// The fewest tokens that a model must accept. Two of them mark the start and the end, and with fewer the model sees
/// too little of a sentence to tell its meaning.
const LEAST_LENGTH: usize = 8;

/// What a model's small files say, and where its large ones are.
pub(super) struct Description {
    shape: Shape,
    reading: Reading,
    pooling: Pooling,
    tokeniser: PathBuf,
    pub weights: PathBuf,
}

#[derive(Deserialize)]
struct Module {
    path: String,
    #[serde(rename = "type")]
    class: String,
}

#[derive(Clone, Copy, Deserialize)]
struct Reading {
    max_seq_length: Option<usize>,
    #[serde(default)]
    do_lower_case: bool,
}

/// Which tokens' vectors make the text's.
#[derive(Clone, Copy)]
enum Pooling {
    Mean,
    First,
}

impl Description {
    /// The large files come last, so that an unsuitable model is refused before they are downloaded.
    pub fn read(files: &mut Files) -> Result<Self> {
        let config: Value = json(files, "config.json")?;
        let says = |key: &str, usual: &str| config[key].as_str().is_none_or(|value| value == usual);
        if config["model_type"] != "bert"
            || !says("hidden_act", "gelu")
            || !says("position_embedding_type", "absolute")
        {
            return Err(unsuitable(format!(
                "its type is {}, and only plain BERT models are run",
                config["model_type"]
            )));
        }
        let shape =
            serde_json::from_value(config).map_err(|error| Error::input(format!("config.json: {error}")))?;

        let modules: Vec<Module> = json(files, "modules.json")?;
        let classes: Vec<_> = modules.iter().filter_map(|module| module.class.rsplit('.').next()).collect();
        if !matches!(*classes, ["Transformer", "Pooling"] | ["Transformer", "Pooling", "Normalize"]) {
            return Err(unsuitable(format!(
                "its modules are {}, and not a transformer with pooling",
                classes.join(", ")
            )));
        }
        let [transformer, pooling] = [&modules[0].path, &modules[1].path];
        let inside = |folder: &str, name: &str| format!("{folder}/{name}").trim_start_matches('/').to_owned();
        Ok(Self {
            shape,
            pooling: Pooling::of(&json(files, &inside(pooling, "config.json"))?)?,
            reading: json(files, &inside(transformer, "sentence_bert_config.json"))?,
            tokeniser: file(files, &inside(transformer, "tokenizer.json"))?,
            weights: file(files, &inside(transformer, "model.safetensors"))?,
        })
    }
}

impl Pooling {
    /// Reads the pooling mode. Older files have a boolean for each mode, and newer ones name the mode.
    fn of(config: &Value) -> Result<Self> {
        let switches = config.as_object().into_iter().flatten().filter(|(_, is_on)| **is_on == true);
        let switched_on = switches.filter_map(|(key, _)| key.strip_prefix("pooling_mode_"));
        match *Vec::from_iter(switched_on.chain(config["pooling_mode"].as_str())) {
            ["mean" | "mean_tokens"] => Ok(Self::Mean),
            ["cls" | "cls_token"] => Ok(Self::First),
            _ => Err(unsuitable("it pools neither by the mean nor by the first token".to_owned())),
        }
    }
}

fn unsuitable(cause: String) -> Error {
    Error::input(format!("this model cannot be used: {cause}; {SUITABLE}"))
}

fn file(files: &mut Files, name: &str) -> Result<PathBuf> {
    files
        .get(name)?
        .ok_or_else(|| unsuitable(format!("it has no {name}, as a sentence-transformers model does")))
}

fn json<T: DeserializeOwned>(files: &mut Files, name: &str) -> Result<T> {
    serde_json::from_slice(&std::fs::read(file(files, name)?)?)
        .map_err(|error| Error::input(format!("{name}: {error}")))
}

pub(super) struct Model {
    tokeniser: Tokenizer,
    lowers_case: bool,
    bert: Bert,
    pooling: Pooling,
    pub fingerprint: String,
}

impl Model {
    pub fn load(description: &Description) -> Result<Self> {
        let Description { shape, reading, pooling, .. } = *description;
        let mut tokeniser = Tokenizer::from_file(&description.tokeniser).map_err(tokeniser_fault)?;
        let max_length = reading.max_seq_length.unwrap_or(usize::MAX).min(shape.max_position_embeddings);
        if max_length < LEAST_LENGTH {
            return Err(unsuitable(format!("it reads only {max_length} tokens of a sentence")));
        }
        let truncation = TruncationParams { max_length, ..TruncationParams::default() };
        tokeniser.with_padding(None).with_truncation(Some(truncation)).map_err(tokeniser_fault)?;
        let bert = Bert::load(shape, Weights::open(&description.weights)?)?;
        let fingerprint =
            fingerprint(&(max_length, reading.do_lower_case, pooling as u8, bert.sample_of_weights()));
        Ok(Self { tokeniser, lowers_case: reading.do_lower_case, bert, pooling, fingerprint })
    }

    pub fn encode(&self, texts: &[&str]) -> Result<Vec<Vector>> {
        let tokenise = |&text: &&str| {
            let text = if self.lowers_case { text.to_lowercase() } else { text.to_owned() };
            Ok(self.tokeniser.encode_fast(text, true).map_err(tokeniser_fault)?.get_ids().to_vec())
        };
        let tokens = texts.iter().map(tokenise).collect::<Result<Vec<_>>>()?;
        let states = self.bert.run(&tokens)?;
        let mut rows = states.chunks(self.bert.width());
        let pool = |tokens: &Vec<u32>| {
            let states: Vec<_> = rows.by_ref().take(tokens.len()).collect();
            let pooled =
                states.iter().take(if matches!(self.pooling, Pooling::First) { 1 } else { states.len() });
            let mut sum = vec![0.0; self.bert.width()];
            pooled.for_each(|row| sum.iter_mut().zip(*row).for_each(|(sum, part)| *sum += part));
            Vector::towards(&sum)
        };
        Ok(tokens.iter().map(pool).collect())
    }
}

fn tokeniser_fault(cause: tokenizers::Error) -> Error {
    Error::input(format!("tokenizer.json: {cause}"))
}
