//! One topic's sentences, with their utilities and similarities worked out once for all systems.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashMap;

use super::adw::Adw;
use super::{Similarity, Utility, WordNet};
use crate::ids::StemId;
use crate::input::Topic;
use crate::rouge::{Metric, Options, Scorer};
use crate::text::{Analysis, Source, Splitting, StopList, printed};
use crate::{Error, Language, Result};

static STOP_LIST: StopList = StopList::BuiltIn;

pub(crate) struct Study<'t> {
    pub analysis: Analysis<'t>,
    references: &'t [String],
    /// The topic's sentences, then those of the references.
    texts: Vec<&'t str>,
    /// For each of `texts`, its content stems with their counts, by stem.
    bags: Vec<Vec<(StemId, f64)>>,
    adw: Option<Adw<'t>>,
    utilities: FxHashMap<(Utility, u64), Vec<f64>>,
    likenesses: FxHashMap<(Similarity, usize, usize), f64>,
}

impl<'t> Study<'t> {
    pub fn new(topic: &'t Topic, language: Language, wordnet: Option<&'t WordNet>) -> Result<Self> {
        let mut analysis = Analysis::of(&topic.documents, language, Splitting::Sentences, &STOP_LIST)?;
        let references: Vec<_> =
            topic.references.iter().map(|reference| Source::from(&**reference)).collect();
        let references = Analysis::new(&references, language, Splitting::Sentences, &STOP_LIST);
        let sentences = analysis.sentences.iter().chain(references.sentences.iter());
        let texts: Vec<_> = sentences.map(|sentence| sentence.text).collect();
        let mut bag = |text: &&'t str| {
            let mut tokens = Vec::new();
            analysis.vocabulary.tokenise(text, &mut tokens);
            tokens.retain(|token| !token.is_stop);
            tokens.sort_unstable_by_key(|token| token.stem);
            tokens.chunk_by(|a, b| a.stem == b.stem).map(|same| (same[0].stem, same.len() as f64)).collect()
        };
        let bags = texts.iter().map(&mut bag).collect();
        let adw = wordnet.filter(|_| language == Language::English).map(|wordnet| Adw::new(wordnet, &texts));
        Ok(Self {
            analysis,
            references: &topic.references,
            texts,
            bags,
            adw,
            utilities: FxHashMap::default(),
            likenesses: FxHashMap::default(),
        })
    }

    /// `alpha` is the weight of precision in the F utilities.
    pub fn utilities(&mut self, utility: Utility, alpha: f64, random: &mut ChaCha8Rng) -> Result<Vec<f64>> {
        if let Some(known) = self.utilities.get(&(utility, alpha.to_bits())) {
            return Ok(known.clone());
        }
        let utilities = match utility {
            Utility::Random => return Ok(self.analysis.sentences.iter().map(|_| random.random()).collect()),
            Utility::R1Recall => self.rouge(1, 0.0),
            Utility::R2Recall => self.rouge(2, 0.0),
            Utility::R1Precision => self.rouge(1, 1.0),
            Utility::R2Precision => self.rouge(2, 1.0),
            Utility::R1F => self.rouge(1, alpha),
            Utility::R2F => self.rouge(2, alpha),
            Utility::MaxAdw | Utility::AvgAdw => self.closeness(Similarity::Adw, utility == Utility::MaxAdw),
            Utility::MaxCosine | Utility::AvgCosine => {
                self.closeness(Similarity::Cosine, utility == Utility::MaxCosine)
            }
        }?;
        self.utilities.insert((utility, alpha.to_bits()), utilities.clone());
        Ok(utilities)
    }

    /// F with `alpha` 0 is recall, and with 1 precision.
    fn rouge(&self, order: usize, alpha: f64) -> Result<Vec<f64>> {
        let options = Options::new().stem().alpha(alpha).language(self.analysis.language);
        let scorer = Scorer::of(vec![Metric::N(order)], options);
        let score = |text| Ok(scorer.scores(&scorer.count(printed(text), self.references)?)[0].f);
        self.analysis.sentences.iter().map(|sentence| score(sentence.text)).collect()
    }

    fn closeness(&mut self, likeness: Similarity, takes_highest: bool) -> Result<Vec<f64>> {
        let references = self.analysis.sentences.len()..self.texts.len();
        let closeness = |sentence| {
            let values = references
                .clone()
                .map(|other| self.likeness(likeness, sentence, other))
                .collect::<Result<Vec<_>>>()?;
            Ok(if takes_highest {
                values.into_iter().fold(0.0, f64::max)
            } else {
                values.iter().sum::<f64>() / values.len().max(1) as f64
            })
        };
        (0..references.start).map(closeness).collect()
    }

    fn likeness(&mut self, likeness: Similarity, a: usize, b: usize) -> Result<f64> {
        let key = (likeness, a.min(b), a.max(b));
        let value = match (self.likenesses.get(&key), likeness, &mut self.adw) {
            (Some(&known), ..) => return Ok(known),
            // Without this, copies of a sentence that has no content word would not be alike.
            _ if self.texts[a] == self.texts[b] => 1.0,
            (_, Similarity::Cosine, _) => cosine(&self.bags[a], &self.bags[b]),
            (_, Similarity::Adw, Some(adw)) => adw.similarity(key.1, key.2),
            (_, Similarity::Adw, None) => return Err(Error::setting("ADW needs English text and WordNet")),
        };
        self.likenesses.insert(key, value);
        Ok(value)
    }

    /// Takes sentences by falling utility, in that order, while the summary costs less than `budget`.
    /// The last may overshoot, if that is allowed. One that is too like a chosen one is passed over.
    pub fn rank(
        &mut self,
        utilities: &[f64],
        costs: &[u64],
        budget: u64,
        may_overshoot: bool,
        threshold: Option<(Similarity, f64)>,
    ) -> Result<Vec<usize>> {
        let mut ranking: Vec<_> = (0..utilities.len()).collect();
        ranking.sort_by(|&a, &b| utilities[b].total_cmp(&utilities[a]));
        let (mut chosen, mut used) = (Vec::new(), 0);
        'ranking: for sentence in ranking {
            if used >= budget || !may_overshoot && used + costs[sentence] > budget {
                continue;
            }
            for (&other, (likeness, threshold)) in chosen.iter().zip(threshold.into_iter().cycle()) {
                if self.likeness(likeness, sentence, other)? >= threshold - 1e-9 {
                    continue 'ranking;
                }
            }
            chosen.push(sentence);
            used += costs[sentence];
        }
        Ok(chosen)
    }
}

fn cosine(a: &[(StemId, f64)], b: &[(StemId, f64)]) -> f64 {
    let dot = |a: &[(StemId, f64)], b: &[(StemId, f64)]| -> f64 {
        let count_in_b = |stem| b.binary_search_by_key(stem, |entry| entry.0).ok().map(|place| b[place].1);
        a.iter().filter_map(|(stem, count)| Some(count * count_in_b(stem)?)).sum()
    };
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt().max(1.0)
}
