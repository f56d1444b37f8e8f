//! Many short lists in one allocation.

use std::marker::PhantomData;
use std::ops::Index;

use crate::ids::Id;

/// A list of `T` for each `I`.
#[derive(Debug, Clone)]
pub(crate) struct Rows<T, I = usize> {
    /// Row `i` is `items[starts[i]..starts[i + 1]]`.
    starts: Vec<u32>,
    items: Vec<T>,
    row_id: PhantomData<fn(I)>,
}

impl<T, I> Default for Rows<T, I> {
    fn default() -> Self {
        Self::with_capacity(0, 0)
    }
}

impl<T, I> Rows<T, I> {
    pub fn with_capacity(rows: usize, items: usize) -> Self {
        let mut starts = Vec::with_capacity(rows + 1);
        starts.push(0);
        Self { starts, items: Vec::with_capacity(items), row_id: PhantomData }
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = T>) {
        self.items.extend(row);
        self.close();
    }

    /// Adds to the row that the next [`Rows::close`] ends.
    pub fn add(&mut self, item: T) {
        self.items.push(item);
    }

    pub fn close(&mut self) {
        self.starts.push(self.items.len() as u32);
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[T]> + Clone {
        self.starts.windows(2).map(|span| &self.items[span[0] as usize..span[1] as usize])
    }
}

impl<T: Copy + Default> Rows<T> {
    /// Groups `(row, item)` pairs into `rows` rows, keeping their order.
    pub fn grouped(rows: usize, pairs: impl Iterator<Item = (usize, T)> + Clone) -> Self {
        let mut starts = vec![0u32; rows + 2];
        pairs.clone().for_each(|(row, _)| starts[row + 2] += 1);
        for row in 2..starts.len() {
            starts[row] += starts[row - 1];
        }
        let mut items = vec![T::default(); starts[rows + 1] as usize];
        pairs.for_each(|(row, item)| {
            items[starts[row + 1] as usize] = item;
            starts[row + 1] += 1;
        });
        starts.pop();
        Self { starts, items, row_id: PhantomData }
    }
}

impl<T, I: Id> Index<I> for Rows<T, I> {
    type Output = [T];

    #[inline]
    fn index(&self, row: I) -> &[T] {
        let row = row.index();
        &self.items[self.starts[row] as usize..self.starts[row + 1] as usize]
    }
}
