//! Scores as a table, as JSON, and as the script's own report.

use serde_json::{Value, json};

use super::items::Scored;
use crate::input::id_text;
use crate::report::Table;
use crate::rouge::{Average, Counting, Counts, Options, Scorer};
use crate::signature::Signature;

pub(super) struct Report<'a> {
    pub options: &'a Options,
    pub document_weighted: bool,
    pub per_item: bool,
    pub scorer: &'a Scorer,
    pub scored: Scored,
    pub averages: Vec<Average>,
}

impl Report<'_> {
    fn counting(&self) -> Counting {
        self.options.counting.unwrap_or_default()
    }

    fn names(&self) -> Vec<String> {
        let prefix = if self.document_weighted { "dw-" } else { "" };
        self.scorer.metrics().iter().map(|metric| format!("{prefix}{metric}")).collect()
    }

    fn signature(&self) -> String {
        if !self.document_weighted {
            return self.scorer.signature();
        }
        let scoring = Signature::of_this_version()
            .with("metrics", self.names().join(","))
            .with("language", self.options.stem_language())
            .with("tokens", "unicode")
            .with("stem", "snowball")
            .with("stop-words", if self.options.remove_stop_words { "nltk" } else { "kept" });
        scoring.and(self.options.averaging_signature()).to_string()
    }

    /// The totals of `-t 2`, whose fractions the script drops.
    fn totals(&self, metric: usize) -> [u64; 3] {
        let Counts { reference, system, hits } = self.scored.counts.iter().map(|counts| counts[metric]).sum();
        [reference, system, hits].map(|total| total as u64)
    }

    pub fn json(&self) -> Value {
        let names = self.names();
        let by_metric =
            |value: &dyn Fn(usize) -> Value| names.iter().cloned().zip((0..).map(value)).collect::<Value>();
        let average = |metric: usize| match (self.counting(), self.totals(metric)) {
            (Counting::Raw, [reference, system, hits]) => {
                json!({"ref": reference, "sys": system, "hit": hits})
            }
            _ => json!(self.averages[metric]),
        };
        let mut report = json!({"signature": self.signature(), "average": by_metric(&average)});
        let item = |(id, counts): (&Value, &Vec<Counts>)| {
            let scores = self.scorer.scores(counts);
            let score = |metric: usize| {
                let mut score = json!(scores[metric]);
                if let (Value::Object(score), Value::Object(counts), false) =
                    (&mut score, json!(counts[metric]), self.counting() == Counting::Items)
                {
                    score.extend(counts);
                }
                score
            };
            json!({"id": id, "scores": by_metric(&score)})
        };
        if self.per_item {
            report["items"] = self.scored.ids.iter().zip(&self.scored.counts).map(item).collect();
        }
        report
    }

    pub fn table(&self) -> String {
        let (names, mut printed) = (self.names(), String::new());
        if self.per_item {
            let mut items = Table::new("", ["item", "metric", "recall", "precision", "F"]);
            for (id, counts) in self.scored.ids.iter().zip(&self.scored.counts) {
                for (name, score) in names.iter().zip(self.scorer.scores(counts)) {
                    let values = [score.r, score.p, score.f].map(|value| format!("{value:.5}"));
                    items.push([id_text(id), name.clone()].into_iter().chain(values));
                }
            }
            printed += &format!("{}\n\n", items.plain());
        }
        let is_raw = self.counting() == Counting::Raw;
        let headings =
            if is_raw { ["in references", "in summaries", "hits"] } else { ["recall", "precision", "F"] };
        let mut table = Table::new("", ["metric"].into_iter().chain(headings));
        for (metric, (name, average)) in names.into_iter().zip(&self.averages).enumerate() {
            let cell = |(_, mean, [low, high]): Part| match self.scored.ids.len() {
                1 => format!("{mean:.5}"),
                _ => format!("{mean:.5} ({low:.5} to {high:.5})"),
            };
            let cells = if is_raw {
                self.totals(metric).map(|total| total.to_string())
            } else {
                parts(average).map(cell)
            };
            table.push([name].into_iter().chain(cells));
        }
        let (items, signature) = (self.scored.ids.len(), self.signature());
        format!("{printed}{}\n\nitems: {items}\nsignature: {signature}\n", table.plain())
    }

    /// Byte for byte what ROUGE-1.5.5 prints for one system.
    pub fn as_script(&self, system: &str) -> String {
        let mut items: Vec<_> = self.scored.ids.iter().map(id_text).zip(&self.scored.counts).collect();
        items.sort_by_cached_key(|(id, _)| {
            let digits = id.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
            digits.parse().unwrap_or(u128::MAX)
        });
        let mut lines = Vec::new();
        for (metric, name) in self.names().iter().enumerate() {
            let label = format!("{system} {}", name.to_uppercase());
            lines.push("-".repeat(45));
            if self.counting() == Counting::Raw {
                let [reference, system, hits] = self.totals(metric);
                lines.push(format!("{label} M_count: {reference} P_count: {system} H_count: {hits}"));
            } else {
                let confidence = self.options.confidence_percent();
                for (part, mean, [low, high]) in parts(&self.averages[metric]) {
                    let interval = format!("{confidence}%-conf.int. {low:.5} - {high:.5}");
                    lines.push(format!("{label} Average_{part}: {mean:.5} ({interval})"));
                }
            }
            if self.per_item {
                lines.push(".".repeat(45));
                for (id, counts) in &items {
                    let (score, counts) = (self.scorer.scores(counts)[metric], counts[metric]);
                    let [r, p, f] = match self.counting() {
                        Counting::Items => [score.r, score.p, score.f].map(|value| format!("{value:.5}")),
                        _ => [counts.reference, counts.system, counts.hits].map(as_perl_prints),
                    };
                    lines.push(format!("{label} Eval {id} R:{r} P:{p} F:{f}"));
                }
            }
        }
        lines.join("\n") + "\n"
    }
}

/// A letter, a mean and its interval.
type Part = (char, f64, [f64; 2]);

fn parts(average: &Average) -> [Part; 3] {
    [('R', average.r, average.r_ci), ('P', average.p, average.p_ci), ('F', average.f, average.f_ci)]
}

/// With 15 significant digits, and no trailing zeros.
fn as_perl_prints(value: f64) -> String {
    format!("{value:.14e}").parse().unwrap_or(value).to_string()
}
