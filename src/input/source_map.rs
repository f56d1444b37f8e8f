//! Maps offsets in a document's text back to its file: to a page, a line or a time.

/// A value that changes along a text, stored with the offset of each change.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Track<T>(Vec<(usize, T)>);

impl<T> Default for Track<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: PartialEq> Track<T> {
    /// Sets the value from `offset` on. Offsets must be set in order.
    pub fn set(&mut self, offset: usize, value: T) {
        if self.0.last().is_none_or(|(_, last)| *last != value) {
            self.0.push((offset, value));
        }
    }

    /// Follows a text that was shortened to this length: any change that came later now comes at its end.
    #[cfg(feature = "formats")]
    pub fn end_at(&mut self, length: usize) {
        let offsets = self.0.iter_mut().rev().map(|(offset, _)| offset);
        offsets.take_while(|offset| **offset > length).for_each(|offset| *offset = length);
    }

    pub fn changes(&self) -> impl Iterator<Item = (usize, &T)> {
        self.0.iter().map(|(offset, value)| (*offset, value))
    }

    pub fn at(&self, offset: usize) -> Option<&T> {
        self.0[..self.0.partition_point(|&(start, _)| start <= offset)].last().map(|(_, value)| value)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct SourceMap {
    /// Pages as counted from the start of the file.
    pub pages: Track<usize>,
    pub printed_pages: Track<Option<String>>,
    /// Lines of the file. This is empty if they are the same as the text's.
    pub lines: Track<usize>,
    pub seconds: Track<u64>,
}
