//! The user's demands, as they bear on one topic's sentences.

use rustc_hash::FxHashSet;

use super::{Choices, Summariser};
use crate::concept::relevance;
use crate::text::{Analysis, Token, fold, printed};
use crate::{Error, ErrorKind, Reason, Result};

#[derive(Default)]
pub(super) struct Steering {
    /// For each `--include`, the sentences that could meet it.
    pub matches: Vec<Vec<usize>>,
    /// The tokens of all that the reader knows.
    pub known: Vec<Token>,
    /// How much each sentence bears on the query.
    pub relevance: Option<Vec<f32>>,
}

pub(super) fn conflict(message: String) -> Error {
    Error::new(ErrorKind::Infeasible, message)
}

/// Text as demands are matched: whatever its case, spacing, accents' encoding and apostrophes.
fn searchable(text: &str) -> String {
    fold(&printed(text)).replace(['’', 'ʼ'], "'")
}

impl Steering {
    /// Also bars the sentences that are excluded or known.
    pub fn new<'t>(
        summariser: &'t Summariser,
        analysis: &mut Analysis<'t>,
        bars: &mut [Option<Reason>],
    ) -> Result<Self> {
        let mut steering = Self::default();
        let choices = &summariser.choices;
        if let Some(query) = &choices.query {
            let mut tokens = Vec::new();
            analysis.vocabulary.tokenise(query, &mut tokens);
            steering.relevance = relevance(analysis, &tokens);
        }
        for text in &summariser.known {
            analysis.vocabulary.tokenise(text, &mut steering.known);
        }
        if !choices.include.is_empty() || !choices.exclude.is_empty() {
            steering.match_texts(choices, analysis, bars)?;
        }
        if !steering.known.is_empty() {
            steering.bar_known(analysis, bars);
        }
        Ok(steering)
    }

    fn match_texts(
        &mut self,
        choices: &Choices,
        analysis: &Analysis,
        bars: &mut [Option<Reason>],
    ) -> Result<()> {
        let texts: Vec<_> = analysis.sentences.iter().map(|sentence| searchable(sentence.text)).collect();
        let holders = |wanted: &String| {
            let wanted = searchable(wanted);
            (0..texts.len()).filter(|&sentence| texts[sentence].contains(&wanted)).collect::<Vec<_>>()
        };
        let banned: Vec<_> = choices.exclude.iter().map(holders).collect();
        banned.iter().flatten().for_each(|&sentence| bars[sentence] = Some(Reason::Excluded));
        for wanted in &choices.include {
            let mut matches = holders(wanted);
            let Some(&first) = matches.first() else {
                return Err(conflict(format!("--include {wanted:?}: no sentence holds that text")));
            };
            matches.retain(|&sentence| !bars[sentence].is_some_and(Reason::is_final));
            if matches.is_empty() {
                let ban = choices.exclude.iter().zip(&banned).find(|(_, banned)| banned.contains(&first));
                let ban = ban.map_or("", |(text, _)| text);
                return Err(conflict(format!(
                    "--include {wanted:?} conflicts with --exclude {ban:?}: every sentence that holds it is excluded"
                )));
            }
            self.matches.push(matches);
        }
        Ok(())
    }

    /// A sentence is known when each pair of its neighbouring words is. One that `--include` cannot do
    /// without stays.
    fn bar_known(&self, analysis: &Analysis, bars: &mut [Option<Reason>]) {
        let pair = |tokens: &[Token]| (tokens[0].stem, tokens.get(1).map(|token| token.stem));
        let known: FxHashSet<_> = self.known.windows(1).chain(self.known.windows(2)).map(pair).collect();
        let is_known = |sentence: usize| {
            let tokens = analysis.tokens_of(&analysis.sentences[sentence]);
            tokens.windows(tokens.len().clamp(1, 2)).all(|tokens| known.contains(&pair(tokens)))
        };
        let needed: FxHashSet<_> =
            self.matches.iter().filter(|matches| matches.iter().all(|&s| is_known(s))).flatten().collect();
        for (sentence, bar) in bars.iter_mut().enumerate() {
            if *bar != Some(Reason::Excluded) && is_known(sentence) && !needed.contains(&sentence) {
                *bar = Some(Reason::Known);
            }
        }
    }
}

/// The demands that can conflict with each other or the budget, as the user wrote them.
pub(super) fn demands(choices: &Choices) -> Vec<String> {
    let limits = [("min", choices.min_per_document), ("max", choices.max_per_document)];
    let limits =
        limits.into_iter().filter_map(|(end, count)| Some(format!("--{end}-per-document {}", count?)));
    choices.include.iter().map(|text| format!("--include {text:?}")).chain(limits).collect()
}
