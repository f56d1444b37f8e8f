//! A model as a linear programme with named columns and constraints.

use std::collections::BTreeMap;

use crate::select::model::Model;

/// The objective is to maximise the weighted sum of the columns. Each column is from 0 to 1.
pub(super) struct Linear {
    /// The columns of the sentences come first, and then those of the concepts' coverings.
    pub columns: Vec<Column>,
    pub constraints: Vec<Constraint>,
}

pub(super) struct Column {
    pub name: String,
    pub weight: i64,
    /// A covering takes whole values by itself, and solvers are faster when they are not told to see to that.
    pub is_binary: bool,
}

/// `Σ factor · column ≤ most`
pub(super) struct Constraint {
    pub name: String,
    /// By column.
    pub factors: BTreeMap<usize, i64>,
    pub most: i64,
}

impl Linear {
    pub fn of(model: &Model) -> Self {
        let sentence = |(index, &weight)| Column { name: format!("x{index}"), weight, is_binary: true };
        let mut columns: Vec<_> = model.profits.iter().enumerate().map(sentence).collect();

        let mut covers = Vec::new();
        for (concept, levels) in model.levels.iter().enumerate() {
            let factors = (0..levels.len()).map(|level| (columns.len() + level, 1)).collect();
            covers.push(Constraint { name: format!("cover{concept}"), factors, most: 0 });
            let covering =
                |(time, &weight)| Column { name: format!("y{concept}_{time}"), weight, is_binary: false };
            columns.extend((1..).zip(levels).map(covering));
        }
        for (sentence, concepts) in model.holds.iter().enumerate() {
            for &concept in concepts {
                *covers[concept as usize].factors.entry(sentence).or_default() -= 1;
            }
        }

        let costs = model.costs.iter().copied().enumerate().collect();
        let budget = Constraint { name: "budget".to_owned(), factors: costs, most: model.budget };
        let limits = model.limits.iter().enumerate().map(|(index, limit)| Constraint {
            name: format!("limit{index}"),
            factors: limit.terms.iter().map(|&(sentence, factor)| (sentence as usize, factor)).collect(),
            most: limit.most,
        });
        Self { columns, constraints: [budget].into_iter().chain(covers).chain(limits).collect() }
    }
}
