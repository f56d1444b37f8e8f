//! A file of tensors. It is mapped and not read, since a text needs few of the rows in a table of 250,000 words.

use std::fs::File;
use std::ops::Range;
use std::path::Path;

use memmap2::Mmap;
use safetensors::tensor::Metadata;
use safetensors::{Dtype, SafeTensors};

use crate::{Error, Result};

/// The file opens with the header's length, and the header comes next.
const HEADER_START: usize = size_of::<u64>();

pub(super) struct Weights {
    bytes: Mmap,
    data_start: usize,
    tensors: Metadata,
}

/// Where a tensor's bytes are in the file.
pub(super) struct Table {
    bytes: Range<usize>,
    row_bytes: usize,
}

impl Weights {
    pub fn open(path: &Path) -> Result<Self> {
        // SAFETY: a map is unsound only if its file is rewritten in place. Downloads replace a file by renaming.
        let bytes = unsafe { Mmap::map(&File::open(path)?)? };
        let (header, tensors) = SafeTensors::read_metadata(&bytes).map_err(|cause| {
            Error::input(format!("{} is damaged ({cause}); delete it, and fetch it again", path.display()))
        })?;
        Ok(Self { bytes, data_start: HEADER_START + header, tensors })
    }

    pub fn table(&self, name: &str, shape: &[usize]) -> Result<Table> {
        let fault = |cause: String| Error::input(format!("model.safetensors: the tensor {name} {cause}"));
        let tensor = self.tensors.info(name).or_else(|| self.tensors.info(&format!("bert.{name}")));
        let tensor = tensor.ok_or_else(|| fault("is missing".to_owned()))?;
        if tensor.dtype != Dtype::F32 || tensor.shape != shape {
            return Err(fault(format!(
                "is {:?} {:?}, but must be F32 {shape:?}",
                tensor.dtype, tensor.shape
            )));
        }
        let (start, end) = tensor.data_offsets;
        let row_bytes = shape.last().unwrap_or(&1) * size_of::<f32>();
        Ok(Table { bytes: self.data_start + start..self.data_start + end, row_bytes })
    }

    pub fn read(&self, name: &str, shape: &[usize]) -> Result<Vec<f32>> {
        Ok(numbers(&self.bytes[self.table(name, shape)?.bytes]).collect())
    }

    pub fn row(&self, table: &Table, index: usize) -> Option<impl Iterator<Item = f32>> {
        self.bytes[table.bytes.clone()].chunks(table.row_bytes).nth(index).map(numbers)
    }
}

fn numbers(bytes: &[u8]) -> impl Iterator<Item = f32> {
    bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes)
}
