//! The MPS format. Fields stand in the fixed format's places where they fit, since some readers go by those.

use std::fmt::{self, Display, Formatter};

use super::Linear;

pub(super) struct Mps<'l>(pub &'l Linear);

impl Display for Mps<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Linear { columns, rows } = self.0;
        writeln!(f, "NAME          covsum\nOBJSENSE\n    MAX\nROWS\n N  weight")?;
        let mut entries: Vec<_> = columns.iter().map(|column| vec![("weight", column.worth)]).collect();
        for row in rows {
            writeln!(f, " L  {}", row.name)?;
            row.factors.iter().for_each(|(&column, &factor)| entries[column].push((&row.name, factor)));
        }

        writeln!(f, "COLUMNS")?;
        let write_columns = |f: &mut Formatter, are_binary: bool| {
            let wanted = columns.iter().zip(&entries).filter(|(column, _)| column.is_binary == are_binary);
            wanted.into_iter().try_for_each(|(column, entries)| {
                entries.iter().try_for_each(|&(row, factor)| entry(f, "", &column.name, row, factor))
            })
        };
        writeln!(f, "    MARKER    'MARKER'                 'INTORG'")?;
        write_columns(f, true)?;
        writeln!(f, "    MARKER    'MARKER'                 'INTEND'")?;
        write_columns(f, false)?;

        writeln!(f, "RHS")?;
        rows.iter()
            .filter(|row| row.most != 0)
            .try_for_each(|row| entry(f, "", "RHS", &row.name, row.most))?;
        writeln!(f, "BOUNDS")?;
        columns.iter().try_for_each(|column| entry(f, "UP", "BOUND", &column.name, 1))?;
        writeln!(f, "ENDATA")
    }
}

fn entry(f: &mut Formatter, kind: &str, first: &str, second: &str, number: i64) -> fmt::Result {
    writeln!(f, " {kind:<2} {first:<8}  {second:<8}  {number}")
}
