//! The text that is trimmed, with its blocks: Markdown and plain text as they were written, and other formats as they were
//! read.

use regex::regex;

use super::markdown::{self, Markup};
use crate::text::{BlockKind, BlockSpan, Source, front_matter_length, plain_blocks};
use crate::{Document, Language};

pub(crate) struct Form<'d> {
    pub text: &'d str,
    language: Language,
    pub(super) markup: Markup,
}

impl<'d> Form<'d> {
    pub fn of(document: &'d Document, language: Language) -> Self {
        let markdown_syntax = regex!(
            r"(?m)^ {0,3}(?:```|~~~|#{1,6} |\|? *:?-{3,}:? *\||\[[^\]\n]+\]: +\S+\r?$|\[\^[^\]\n]+\]: |1[.)] .*\n(?:[ \t\r].*\n|\n)* {0,3}1[.)] )|\]\([a-z#./]"
        );
        let text = document.own_form();
        let markup = match &*document.blocks {
            _ if document.markdown.is_some() => markdown::scan(text),
            [] if markdown_syntax.is_match(text) || front_matter_length(text) > 0 => markdown::scan(text),
            [] => with_whole_tables(&plain_blocks(text, language)),
            blocks => with_whole_tables(blocks),
        };
        Self { text, language, markup }
    }

    /// The fence that closes a block of code that the text ends in. Without it, the next document would be taken for code.
    pub fn open_fence(&self) -> Option<&str> {
        self.markup.open_fence.as_deref()
    }

    pub fn source(&self) -> Source<'_> {
        Source { text: self.text, blocks: &self.markup.blocks, language: Some(self.language) }
    }
}

fn with_whole_tables(blocks: &[BlockSpan]) -> Markup {
    let are_rows =
        |above: &BlockSpan, below: &BlockSpan| above.kind == BlockKind::TableRow && below.kind == above.kind;
    let joined = |run: &[BlockSpan]| BlockSpan {
        span: run[0].span.start..run[run.len() - 1].span.end,
        ..run[0].clone()
    };
    let blocks: Vec<_> = blocks.chunk_by(are_rows).map(joined).collect();
    Markup { parents: vec![None; blocks.len()], blocks, ..Markup::default() }
}
