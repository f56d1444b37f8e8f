//! Counting one item, and turning counts into scores.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::lcs::Lcs;
use super::lexicon::{Lexicon, Mode};
use super::metric::{five_decimals, ratio};
use super::ngrams::{NgramTable, skip_bigrams};
use super::text::Text;
use super::{Average, Counts, LostLetters, Metric, Options, References, Score, bootstrap};
use crate::{Error, ErrorKind, Result};

/// The most pairs of tokens that a metric may compare: two texts of about 31,000 words.
const MOST_PAIRS: usize = 1_000_000_000;

/// Scores summaries against references. One can serve many threads.
#[derive(Debug, Clone)]
pub struct Scorer {
    options: Options,
    metrics: Vec<Metric>,
}

/// What a thread keeps from one item to the next.
#[derive(Default)]
struct Workspace {
    lexicons: FxHashMap<Mode, Lexicon>,
    /// For each stem of the lexicon, its number within the item; 0 between items.
    item_numbers: Vec<u32>,
    item_stems: Vec<u32>,
    texts: Vec<Text>,
    ngrams: NgramTable,
    lcs: Lcs,
}

thread_local! {
    static WORKSPACE: RefCell<Workspace> = RefCell::default();
}

fn lexicon_for<'l>(lexicons: &'l mut FxHashMap<Mode, Lexicon>, options: &Options) -> &'l mut Lexicon {
    let lexicon = lexicons.entry(Mode::of(options)).or_insert_with_key(|&mode| Lexicon::new(mode));
    lexicon.bound_memory();
    lexicon
}

impl Scorer {
    /// Checks the options.
    ///
    /// # Errors
    ///
    /// An option is out of range, or no metric is left.
    pub fn new(options: Options) -> Result<Self> {
        options.check()?;
        Ok(Self { metrics: options.metrics(), options })
    }

    /// A scorer for these metrics, whatever the options name.
    #[cfg(feature = "cli")]
    pub(crate) fn of(metrics: Vec<Metric>, options: Options) -> Self {
        Self { options, metrics }
    }

    /// The metrics, in the order of all results.
    pub fn metrics(&self) -> &[Metric] {
        &self.metrics
    }

    /// Names every setting. Scores compare only where their signatures agree.
    pub fn signature(&self) -> String {
        self.options.scoring_signature(&self.metrics).and(self.options.averaging_signature()).to_string()
    }

    /// What to tell a user if these options would misread these texts, as English mode does Russian.
    pub fn warning(&self, texts: impl IntoIterator<Item: AsRef<[u8]>>) -> Option<String> {
        let lost = LostLetters::default();
        texts.into_iter().for_each(|text| lost.see(text.as_ref()));
        lost.warning(&self.options)
    }

    /// Counts each metric for one summary. Texts have one sentence a line.
    ///
    /// # Errors
    ///
    /// There is no reference, or the texts are too long for a metric that compares all pairs of tokens.
    pub fn count(&self, summary: impl AsRef<[u8]>, references: &[impl AsRef<[u8]>]) -> Result<Vec<Counts>> {
        if references.is_empty() {
            return Err(Error::input("there is no reference to score against"));
        }
        WORKSPACE.with_borrow_mut(|workspace| {
            let texts = std::iter::once(summary.as_ref()).chain(references.iter().map(AsRef::as_ref));
            let kinds = workspace.read(texts, self);
            self.metrics
                .iter()
                .map(|&metric| workspace.count(metric, references.len(), kinds, &self.options))
                .collect()
        })
    }

    /// The stems of each text as far as it is scored, numbered alike for all.
    #[cfg(feature = "cli")]
    pub(crate) fn tokens<'t>(&self, texts: impl IntoIterator<Item = &'t String>) -> Vec<Vec<u32>> {
        WORKSPACE.with_borrow_mut(|workspace| {
            let lexicon = lexicon_for(&mut workspace.lexicons, &self.options);
            let tokens = |source: &String| {
                let mut text = Text::default();
                text.read(source.as_bytes(), &self.options, false, lexicon);
                text.tokens
            };
            texts.into_iter().map(tokens).collect()
        })
    }

    /// The scores of one item's counts.
    pub fn scores(&self, counts: &[Counts]) -> Vec<Score> {
        counts
            .iter()
            .zip(&self.metrics)
            .map(|(counts, &metric)| counts.score(metric, self.options.precision_weight()))
            .collect()
    }

    /// The script's bootstrap mean and interval for each metric. It depends on the items' order.
    ///
    /// # Errors
    ///
    /// There are no items, or some were counted with other metrics.
    pub fn average(&self, items: &[Vec<Counts>]) -> Result<Vec<Average>> {
        // The script numbers a list's items from 1, and sorts those numbers as text.
        let mut order: Vec<_> = (0..items.len()).collect();
        order.sort_by_cached_key(|index| (index + 1).to_string());
        self.average_in_order(&order.into_iter().map(|index| &*items[index]).collect::<Vec<_>>())
    }

    pub(crate) fn average_in_order(&self, items: &[&[Counts]]) -> Result<Vec<Average>> {
        if items.is_empty() {
            return Err(Error::input("there are no items to score"));
        }
        if items.iter().any(|counts| counts.len() != self.metrics.len()) {
            return Err(Error::input("the counts come from a scorer with other metrics"));
        }
        Ok(bootstrap::averages(items, &self.metrics, &self.options))
    }
}

impl Workspace {
    /// Reads the summary and then its references, and gives one more than the highest token.
    fn read<'t>(&mut self, sources: impl Iterator<Item = &'t [u8]>, scorer: &Scorer) -> usize {
        let lexicon = lexicon_for(&mut self.lexicons, &scorer.options);
        let needs_sentences = scorer.metrics.iter().any(|metric| matches!(metric, Metric::L | Metric::W(_)));
        for (index, source) in sources.enumerate() {
            self.texts.resize_with(self.texts.len().max(index + 1), Text::default);
            self.texts[index].read(source, &scorer.options, needs_sentences, lexicon);
            self.item_numbers.resize(self.item_numbers.len().max(lexicon.stem_count()), 0);
            self.texts[index].renumber(|stem| {
                let number = &mut self.item_numbers[stem as usize];
                if index == 0 && *number == 0 {
                    self.item_stems.push(stem);
                    *number = self.item_stems.len() as u32;
                }
                *number
            });
        }
        let kinds = self.item_stems.len() + 1;
        self.item_stems.drain(..).for_each(|stem| self.item_numbers[stem as usize] = 0);
        kinds
    }

    fn count(
        &mut self,
        metric: Metric,
        references: usize,
        kinds: usize,
        options: &Options,
    ) -> Result<Counts> {
        let (system, references) = (&self.texts[0], &self.texts[1..=references]);
        references.iter().try_for_each(|reference| check_size(metric, system, reference))?;
        if let Metric::N(order) = metric {
            self.ngrams.fill(&system.tokens, order, kinds);
        }
        let counts = references.iter().map(|reference| match metric {
            Metric::N(_) => self.ngrams.count(&reference.tokens),
            Metric::L => self.lcs.count(system, reference, kinds, None),
            Metric::W(weight) => self.lcs.count(system, reference, kinds, Some(weight)),
            Metric::S(gap) => skip_bigrams(&system.tokens, &reference.tokens, gap, false, kinds),
            Metric::Su(gap) => skip_bigrams(&system.tokens, &reference.tokens, gap, true, kinds),
        });
        let merit = |counts: &Counts| match (metric, ratio(counts.hits, counts.reference)) {
            (Metric::L, recall) => recall,
            (Metric::W(weight), recall) => recall.powf(1.0 / weight),
            (_, recall) => five_decimals(recall),
        };
        let weighted_again = |counts: Counts| match metric {
            Metric::W(weight) => Counts { reference: counts.reference.powf(weight), ..counts },
            _ => counts,
        };
        Ok(match options.formula.unwrap_or_default() {
            References::Average => counts.map(weighted_again).sum(),
            References::Best => counts
                .reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })
                .map(weighted_again)
                .unwrap_or_default(),
        })
    }
}

fn check_size(metric: Metric, system: &Text, reference: &Text) -> Result<()> {
    let lengths = [system, reference].map(|text| text.tokens.len().max(text.in_sentences().len()));
    let longer = lengths[0].max(lengths[1]);
    let pairs = match metric {
        Metric::N(order) => longer * order,
        Metric::L | Metric::W(_) => lengths[0].saturating_mul(lengths[1]),
        Metric::S(gap) | Metric::Su(gap) => longer.saturating_mul(gap.unwrap_or(longer).min(longer)),
    };
    if pairs <= MOST_PAIRS {
        return Ok(());
    }
    let [summary, reference] = lengths;
    let message = format!(
        "texts of {summary} and {reference} words are past the limit of {MOST_PAIRS} word pairs for {metric}; cut them with -l, or leave that metric out"
    );
    Err(Error::new(ErrorKind::TooLarge, message))
}
