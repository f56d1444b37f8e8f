//! CPLEX's LP format.

use std::fmt::{self, Display, Formatter};

use super::Linear;

const TERMS_IN_A_LINE: usize = 8;

pub(super) struct Lp<'l>(pub &'l Linear);

impl Display for Lp<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Linear { columns, constraints } = self.0;
        write!(f, "Maximize\n weight:")?;
        self.sum(f, columns.iter().map(|column| column.weight).enumerate().collect())?;
        writeln!(f, "\nSubject To")?;
        for constraint in constraints {
            write!(f, " {}:", constraint.name)?;
            self.sum(f, constraint.factors.clone().into_iter().collect())?;
            writeln!(f, " <= {}", constraint.most)?;
        }
        writeln!(f, "Bounds")?;
        for column in columns.iter().filter(|column| !column.is_binary) {
            writeln!(f, " 0 <= {} <= 1", column.name)?;
        }
        writeln!(f, "Binaries")?;
        for column in columns.iter().filter(|column| column.is_binary) {
            writeln!(f, " {}", column.name)?;
        }
        writeln!(f, "End")
    }
}

impl Lp<'_> {
    fn sum(&self, f: &mut Formatter, mut terms: Vec<(usize, i64)>) -> fmt::Result {
        // The format has no empty sum.
        terms.resize(terms.len().max(1), (0, 0));
        for (place, (column, factor)) in terms.into_iter().enumerate() {
            let gap = if place > 0 && place % TERMS_IN_A_LINE == 0 { "\n   " } else { " " };
            let sign = if factor < 0 { '-' } else { '+' };
            write!(f, "{gap}{sign} {} {}", factor.abs(), self.0.columns[column].name)?;
        }
        Ok(())
    }
}
