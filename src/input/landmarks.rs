//! What a file says of where its text stands: on which page, on which line, at what time.

/// A value that changes along a text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Track<T>(Vec<(usize, T)>);

impl<T> Default for Track<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: PartialEq> Track<T> {
    /// Holds from `offset` on. Offsets must not go back.
    pub fn set(&mut self, offset: usize, value: T) {
        if self.0.last().is_none_or(|(_, last)| *last != value) {
            self.0.push((offset, value));
        }
    }

    pub fn changes(&self) -> impl Iterator<Item = (usize, &T)> {
        self.0.iter().map(|(offset, value)| (*offset, value))
    }

    pub fn at(&self, offset: usize) -> Option<&T> {
        self.0[..self.0.partition_point(|&(start, _)| start <= offset)].last().map(|(_, value)| value)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Landmarks {
    /// Counted from the first page of the file.
    pub pages: Track<usize>,
    pub printed_pages: Track<Option<String>>,
    /// Of the file, where they are not those of the text.
    pub lines: Track<usize>,
    pub seconds: Track<u64>,
}

impl Landmarks {
    /// For a text that was shortened to this length. The pages that turned after it now turn there.
    #[cfg(feature = "formats")]
    pub fn end_at(&mut self, length: usize) {
        let offsets =
            self.pages.0.iter_mut().rev().map(|(offset, _)| offset).take_while(|offset| **offset > length);
        let printed = self
            .printed_pages
            .0
            .iter_mut()
            .rev()
            .map(|(offset, _)| offset)
            .take_while(|offset| **offset > length);
        offsets.chain(printed).for_each(|offset| *offset = length);
    }
}
