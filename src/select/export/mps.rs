//! The MPS format. Fields stand in the fixed format's places where they fit, since some readers go by those.

use std::fmt::{self, Display, Formatter};

use super::Linear;

pub(super) struct Mps<'l>(pub &'l Linear);

impl Display for Mps<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Linear { columns, constraints } = self.0;
        writeln!(f, "NAME          covsum\nOBJSENSE\n    MAX\nROWS\n N  weight")?;
        let mut entries: Vec<_> = columns.iter().map(|column| vec![("weight", column.weight)]).collect();
        for constraint in constraints {
            writeln!(f, " L  {}", constraint.name)?;
            for (&column, &factor) in &constraint.factors {
                entries[column].push((&constraint.name, factor));
            }
        }

        writeln!(f, "COLUMNS")?;
        // The columns between the two markers are the binary ones.
        for (marker, are_binary) in [("INTORG", true), ("INTEND", false)] {
            writeln!(f, "    MARKER    'MARKER'                 '{marker}'")?;
            for (column, entries) in
                columns.iter().zip(&entries).filter(|(column, _)| column.is_binary == are_binary)
            {
                entries.iter().try_for_each(|&(row, factor)| entry(f, "", &column.name, row, factor))?;
            }
        }

        writeln!(f, "RHS")?;
        for constraint in constraints.iter().filter(|constraint| constraint.most != 0) {
            entry(f, "", "RHS", &constraint.name, constraint.most)?;
        }
        writeln!(f, "BOUNDS")?;
        columns.iter().try_for_each(|column| entry(f, "UP", "BOUND", &column.name, 1))?;
        writeln!(f, "ENDATA")
    }
}

fn entry(f: &mut Formatter, kind: &str, first: &str, second: &str, number: i64) -> fmt::Result {
    writeln!(f, " {kind:<2} {first:<8}  {second:<8}  {number}")
}
