//! Settings that are checked and typed. Every default of the summariser is applied here, and no stage sees a flag.

use super::{Flags, Preset, Shares};
use crate::budget::Meter;
use crate::candidate::{Demands, Rules};
use crate::concept::{Basis, Counting, Scheme};
use crate::config::name_of;
use crate::outline::KindChoice;
use crate::select::{Selector, Strategy};
use crate::signature::Signature;
use crate::supplied::Supplied;
use crate::text::{LanguageChoice, Splitting};
use crate::{Budget, Error, Kind, Result, Rule, Weighting};

/// Raise this with each release in which the default preset chooses other sentences. A signature without a revision is of
/// revision 1.
const DEFAULT_REVISION: u32 = 3;
const MOST_ALTERNATIVES: usize = 50;

#[derive(Debug, Clone)]
pub(crate) struct Resolved {
    pub preset: Preset,
    pub language: LanguageChoice,
    pub splitting: Splitting,
    pub kind_choice: KindChoice,
    pub meter: Meter,
    pub rules: Rules,
    pub demands: Demands,
    /// The `paper` preset weighs one document in another way than several.
    for_one_document: Scheme,
    for_several: Scheme,
    pub query: Option<String>,
    pub supplied: Supplied,
    pub shares: Shares,
    pub strategy: Strategy,
    /// Spare budget is used.
    pub fills: bool,
    pub alternatives: usize,
    pub explains: bool,
    /// An explanation also traces coverage against length. Only the HTML page shows that.
    pub traces_curve: bool,
    pub keeps_programme: bool,
}

impl Resolved {
    /// Reads no file.
    pub fn new(flags: &Flags) -> Result<Self> {
        let is_on = |switch: Option<bool>| switch == Some(true);
        let preset = flags.preset.unwrap_or_default();
        let (shares, budget) = (Shares::new(flags)?, flags.budget.budget()?);
        let (rules, strategy) = (rules(flags, preset, shares), strategy(flags)?);
        // Filling would spoil a lead summary, and would add to what the caller's scores chose.
        let may_fill =
            strategy.selector != Selector::Lead && (!shares.scores_decide() || budget.counts_sentences());
        let resolved = Self {
            preset,
            language: LanguageChoice::from_flag(flags.language.as_deref())?,
            splitting: match (is_on(flags.one_per_line), rules.follows(Rule::Clauses)) {
                (true, _) => Splitting::Lines,
                (false, true) => Splitting::Clauses,
                (false, false) => Splitting::Sentences,
            },
            kind_choice: kind_choice(flags, preset, &strategy),
            meter: Meter { budget, tokeniser: flags.tokeniser.unwrap_or_default() },
            rules,
            demands: Demands {
                include: flags.include.clone(),
                exclude: flags.exclude.clone(),
                keep: flags.keep.clone(),
                ban: flags.ban.clone(),
                min_per_document: flags.min_per_document.unwrap_or(0),
                max_per_document: flags.max_per_document,
            },
            for_one_document: scheme(flags, preset, false),
            for_several: scheme(flags, preset, true),
            query: flags.query.clone(),
            supplied: flags.supplied.clone(),
            shares,
            fills: !is_on(flags.no_fill) && may_fill,
            strategy,
            alternatives: flags.alternatives.unwrap_or(0),
            explains: is_on(flags.explain),
            traces_curve: false,
            keeps_programme: flags.keeps_programme,
        };
        resolved.check(flags).map(|()| resolved)
    }

    fn check(&self, flags: &Flags) -> Result<()> {
        flags.reader.check()?;
        let Demands { include, exclude, min_per_document, max_per_document, .. } = &self.demands;
        let is_blank = |text: &String| text.trim().is_empty();
        let has_flags_for_counts = flags.min_weight.is_some() || flags.opening_bonus.is_some();
        Error::first_setting_fault(&[
            (!(1..=4).contains(&self.for_several.ngram), "--ngram must be 1, 2, 3 or 4"),
            (include.iter().any(is_blank), "--include needs some text"),
            (exclude.iter().any(is_blank), "--exclude needs some text"),
            (self.query.iter().any(is_blank), "--query needs some text"),
            (*max_per_document == Some(0), "--max-per-document must be at least 1"),
            (
                max_per_document.is_some_and(|most| *min_per_document > most),
                "--min-per-document is above --max-per-document",
            ),
            (
                self.strategy.selector == Selector::Lead && (self.rules.shortens || self.shares.any()),
                "--selector lead takes the opening as it is, and so no --shorten, --scores or --concept-weights",
            ),
            (self.alternatives > MOST_ALTERNATIVES, "--alternatives must be at most 50"),
            (
                flags.stop_words.is_some() && flags.stop_list.is_some(),
                "give stop-words or stop-list, not both",
            ),
            (
                has_flags_for_counts && self.for_several.basis == Basis::Likelihood,
                "--min-weight and --opening-bonus apply to counted weights; add --preset paper or --weighting",
            ),
        ])
    }

    /// For a topic in which this many documents have a sentence.
    pub fn scheme(&self, documents: usize) -> Scheme {
        if documents > 1 { self.for_several } else { self.for_one_document }
    }

    /// Names the settings that every signature has, whether they were given or not.
    pub fn signature(&self) -> Signature {
        let Meter { budget, tokeniser } = self.meter;
        Signature::of_this_version()
            .with("budget", budget.to_string().replace(' ', "-"))
            .with("preset", name_of(&self.preset))
            .with_any("revision", (self.preset == Preset::Default).then_some(DEFAULT_REVISION))
            .with("ngram", self.for_several.ngram)
            .with_any("tokeniser", matches!(budget, Budget::Tokens(_)).then(|| name_of(&tokeniser)))
    }
}

/// The fixed presets, the `lead` selector and a trained model are baselines, so they use a document's kind only if `--kind`
/// is given.
fn kind_choice(flags: &Flags, preset: Preset, strategy: &Strategy) -> KindChoice {
    let is_baseline =
        preset != Preset::Default || flags.model.is_some() || strategy.selector == Selector::Lead;
    flags.kind.or((!is_baseline).then_some(Kind::Auto)).map_or(KindChoice::Off, KindChoice::As)
}

fn rules(flags: &Flags, preset: Preset, shares: Shares) -> Rules {
    let min_words = |usual| flags.min_words.unwrap_or(usual);
    let rules = match preset {
        Preset::Default => Rules::readable(min_words(7)),
        Preset::Paper => Rules::plain(min_words(10)),
        Preset::Frequency => Rules::plain(min_words(1)),
    };
    // A model scores whole sentences, and has its own view of their length.
    let for_model = (flags.model.is_some() || shares.scores_decide()).then_some(Rule::Length);
    // What is minor to covsum may be what the caller values.
    let for_caller = shares.any().then_some(Rule::Minor);
    let rules = flags.without.iter().copied().chain(for_model).chain(for_caller).fold(rules, Rules::without);
    rules.shortening(flags.shorten == Some(true))
}

fn scheme(flags: &Flags, preset: Preset, has_several_documents: bool) -> Scheme {
    let ngram = flags.ngram.unwrap_or(2);
    let weighting = flags.weighting.unwrap_or(match preset {
        Preset::Default => Weighting::Likelihood,
        Preset::Paper if has_several_documents => Weighting::Documents,
        Preset::Paper | Preset::Frequency => Weighting::Occurrences,
    });
    let filters_counts = preset != Preset::Frequency && weighting != Weighting::Likelihood;
    let by_document = weighting == Weighting::Documents;
    // The paper's threshold is 3 documents. Longer n-grams are rarer, and one document gives a count of 2 at most.
    let reaches_three = by_document && has_several_documents && ngram <= 2;
    let usual_min_weight = match (filters_counts, reaches_three) {
        (false, _) => 1,
        (true, false) => 2,
        (true, true) => 3,
    };
    let counting = Counting {
        by_document,
        opening_bonus: flags.opening_bonus.unwrap_or(filters_counts && by_document),
        min_weight: flags.min_weight.unwrap_or(usual_min_weight),
    };
    Scheme {
        ngram,
        drop_stop_ngrams: flags.drop_stop_ngrams.unwrap_or(filters_counts),
        basis: if weighting == Weighting::Likelihood { Basis::Likelihood } else { Basis::Counts(counting) },
    }
}

/// With a model, sentences are taken in the order of their scores unless a selector is named.
fn strategy(flags: &Flags) -> Result<Strategy> {
    let as_given = flags.search.resolve()?;
    if flags.model.is_some() && flags.search.selector.is_none() {
        return flags.search.clone().selector(Selector::Greedy).cost_exponent(0.0).resolve();
    }
    Ok(as_given)
}
