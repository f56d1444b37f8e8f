//! The blocks of plain text: which line breaks end something, and which only wrap it.

use std::ops::Range;

use super::boundary::{BoundaryDetector, CLOSERS, first_word, last_word};
use super::mark::{TERMINALS, is_non_ascii_stop, usual_mark};
use super::marker::marker_length;
use super::speaker::{is_dialogue, is_name_alone, opening_name};
use super::word::{is_capitalised, is_space, is_unspaced, trimmed};
use super::{BlockKind, BlockSpan, Class, Language, Script, table};

/// Lines shorter than this were broken on purpose, unless their grammar says otherwise.
const NARROWEST_WRAP: usize = 25;
/// In a script without capitals, a line of more columns than this is not taken to be wrapped.
const WIDEST_WRAP: usize = 160;

/// A line without the white space around it.
struct Line<'t> {
    span: Range<usize>,
    text: &'t str,
    follows_blank: bool,
    /// It is a row of a table, with bars between its cells.
    has_cells: bool,
}

impl Line<'_> {
    fn width(&self) -> usize {
        self.text.chars().count()
    }

    /// Its width on a terminal, where a Chinese or Japanese character takes two columns.
    fn columns(&self) -> usize {
        self.text.chars().map(|c| 1 + usize::from(c >= '\u{3000}' && is_unspaced(c))).sum()
    }

    fn ends_with(&self, marks: &[char]) -> bool {
        self.text.trim_end_matches(|c| CLOSERS.contains(&c) || is_space(c)).ends_with(marks)
    }

    fn is_item(&self) -> bool {
        marker_length(self.text).is_some()
    }

    fn is_capitals(&self) -> bool {
        self.text.contains(char::is_uppercase) && !self.text.contains(char::is_lowercase)
    }

    /// The line as a block. Its kind is the one that its markup gives it, or else `unmarked`.
    fn block(&self, unmarked: BlockKind) -> BlockSpan {
        let kind = self.marked_kind().unwrap_or(unmarked);
        // `## Title` and `== Title ==` are both at level 2, and a line of nothing but marks is a rule.
        let title = self.text.trim_start_matches(['#', '=']);
        let has_level = kind == BlockKind::Heading && title.contains(char::is_alphanumeric);
        let level = u8::try_from(self.text.len() - title.len()).ok().filter(|_| has_level);
        BlockSpan { level, ..BlockSpan::new(self.span.clone(), kind) }
    }

    /// The kind that a line's own markup gives it.
    fn marked_kind(&self) -> Option<BlockKind> {
        let is_heading = self.text.starts_with("==")
            || (self.text.starts_with('#') && self.text.trim_start_matches('#').starts_with(' '));
        let is_rule = self.text.len() > 2 && self.text.bytes().all(|byte| b"-=_*~ ".contains(&byte));
        let has_tabs = memchr::memchr_iter(b'\t', self.text.as_bytes()).nth(1).is_some();
        if is_heading || is_rule {
            Some(BlockKind::Heading)
        } else if self.has_cells || (has_tabs && !self.ends_with(&TERMINALS) && !self.is_item()) {
            Some(BlockKind::TableRow)
        } else {
            None
        }
    }
}

fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let (mut start, mut follows_blank) = (0, true);
    for end in memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).chain([text.len()]) {
        let span = trimmed(text, start..end);
        if !span.is_empty() {
            lines.push(Line { text: &text[span.clone()], span, follows_blank, has_cells: false });
            follows_blank = false;
        } else if !(start == end && text[..end].ends_with('\r') && text[end..].starts_with('\n')) {
            follows_blank = true;
        }
        start = end + 1;
    }
    if text.contains('|') {
        for paragraph in lines.chunk_by_mut(|_, next| !next.follows_blank) {
            let rows = table::rows(&Vec::from_iter(paragraph.iter().map(|line| line.text)));
            paragraph.iter_mut().zip(rows).for_each(|(line, is_row)| line.has_cells = is_row);
        }
    }
    lines
}

/// Each line that is not blank, as a block of its own.
pub(crate) fn line_blocks(text: &str) -> Vec<BlockSpan> {
    lines(text).iter().map(|line| line.block(BlockKind::Paragraph)).collect()
}

/// Paragraphs, headlines and list items, with hard-wrapped lines joined.
pub(crate) fn blocks(text: &str, language: Language) -> Vec<BlockSpan> {
    let lines = lines(text);
    let wrap_width =
        if language.script().has_capitals() { wrap_width(&lines) } else { caseless_wrap_width(&lines) };
    let layout = Layout { text, language, wrap_width, has_turns: has_turns(&lines) };
    let mut blocks: Vec<BlockSpan> = Vec::new();
    for paragraph in lines.chunk_by(|_, next| !next.follows_blank) {
        // Notes, lyrics and transcripts without punctuation have only their lines to go by.
        let is_unpunctuated = paragraph.len() > 2
            && language.script() != Script::Thai
            && paragraph
                .iter()
                .all(|line| !line.text.contains(TERMINALS) && !line.ends_with(&[',', ';', ':']));
        for (index, line) in paragraph.iter().enumerate() {
            match blocks.last_mut() {
                Some(open)
                    if index > 0 && !is_unpunctuated && layout.goes_on(open, &paragraph[index - 1], line) =>
                {
                    open.span.end = line.span.end;
                }
                _ => {
                    let kind = if line.is_item() { BlockKind::ListItem } else { BlockKind::Paragraph };
                    blocks.push(line.block(kind));
                }
            }
        }
    }
    blocks
}

/// The usual width of lines that break in mid-sentence, if enough of them do.
fn wrap_width(lines: &[Line]) -> Option<usize> {
    let breaks = || lines.windows(2).filter(|pair| !pair[1].follows_blank);
    let mut widths: Vec<usize> = breaks()
        .filter(|pair| pair[0].text.ends_with(|c: char| c.is_alphanumeric() || c == ','))
        .filter(|pair| pair[1].text.starts_with(char::is_lowercase) && !pair[1].is_item())
        .map(|pair| pair[0].width())
        .collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().filter(|_| widths.len() * 6 >= breaks().count())
}

/// The usual width of wrapped lines in a script without capitals. There a headline looks like a wrapped line, so there
/// must be several lines of about the same width, and few that are much longer.
fn caseless_wrap_width(lines: &[Line]) -> Option<usize> {
    let unended = lines.windows(2).filter(|pair| !pair[1].follows_blank && !pair[0].ends_with(&TERMINALS));
    let mut widths: Vec<_> = unended.map(|pair| pair[0].columns()).collect();
    widths.sort_unstable();
    let usual = *widths.get(widths.len() / 2).filter(|&&usual| usual >= NARROWEST_WRAP)?;
    let alike = widths.iter().filter(|&&width| 5 * width.abs_diff(usual) <= usual).count();
    let longer = lines.iter().filter(|line| 2 * line.columns() > 3 * usual).count();
    (alike >= 2 && 5 * longer < alike && usual <= WIDEST_WRAP).then_some(usual)
}

/// Whether the text is a transcript. Lines that start in lower case are left out, since a wrapped turn has many of
/// those and none could open a turn.
fn has_turns(lines: &[Line]) -> bool {
    is_dialogue(lines.iter().map(|line| line.text).filter(|line| !line.starts_with(char::is_lowercase)))
}

struct Layout<'t> {
    text: &'t str,
    language: Language,
    wrap_width: Option<usize>,
    /// It is a transcript, in which a name opens each turn.
    has_turns: bool,
}

impl Layout<'_> {
    /// Whether `next` continues the open block, whose last line is `line`.
    fn goes_on(&self, open: &BlockSpan, line: &Line, next: &Line) -> bool {
        if matches!(open.kind, BlockKind::Heading | BlockKind::TableRow) || next.marked_kind().is_some() {
            return false;
        }

        if self.has_turns && (opening_name(next.text).is_some() || is_name_alone(line.text)) {
            return false;
        }
        if line.ends_with(&TERMINALS) {
            return !self.ends_sentence(open, line, next);
        }
        if !self.language.script().has_capitals() {
            return !next.is_item() && self.is_wrapped_without_capitals(line);
        }
        if line.is_capitals()
            && next.is_capitals()
            && !next.is_item()
            && is_wrapped_in_capitals(line, next, self.text)
        {
            return true;
        }
        let is_full = self.wrap_width.is_some_and(|width| is_full(line, next, width));
        let last = last_word(line.text, self.language);
        // A lone capital is a label, as in `Schedule A`, even where that letter is also a word.
        let is_letter = last.len() == 1 && is_capitalised(last);
        let must_go_on = line.text.ends_with(['(', '«', '\'', '’']) && !line.text.ends_with("''")
            || (self.language.is(Class::Linking, last) && !line.is_capitals() && !is_letter);
        if next.is_item() {
            let is_initial = is_capitalised(next.text) && next.text.get(1..2) == Some(".");
            let in_mid_phrase = open.kind != BlockKind::ListItem && !line.ends_with(&[':', ';', ',']);
            return (is_full || (must_go_on && is_initial))
                && (in_mid_phrase || is_initial)
                && !line.is_capitals();
        }
        if line.ends_with(&[':', ';']) {
            return is_full && !is_capitalised(next.text);
        }
        if next.text.starts_with(|c: char| c.is_lowercase() || ",;:.?!)»".contains(c)) {
            return true;
        }
        let word = first_word(next.text.trim_start_matches(['"', '“', '«', '`', ' ']));
        let surely_opens = is_capitalised(word)
            && !self.language.is(Class::Capitalised, word)
            && self.language.is(Class::Opener, word);
        let is_first_line = open.span.start == line.span.start && !line.text.contains(". ");
        if line.is_capitals() != next.is_capitals() && is_first_line && !must_go_on {
            return false;
        }
        if must_go_on || line.text.ends_with([',', '-']) {
            return is_full || !surely_opens;
        }
        let seems_wrapped = line.text.contains(". ")
            && self::is_full(line, next, next.width().max(line.width()))
            && line.width() < 100;
        if surely_opens {
            is_full && !is_first_line
        } else {
            is_full || (seems_wrapped && line.text.ends_with(char::is_alphabetic))
        }
    }

    fn is_wrapped_without_capitals(&self, line: &Line) -> bool {
        let is_full = self.wrap_width.is_some_and(|width| 4 * line.columns() >= 3 * width);
        // No headline has a full stop inside it.
        let has_stop = line.text.contains(|c| is_non_ascii_stop(c) && usual_mark(c) == '.');
        is_full || has_stop && line.columns() <= WIDEST_WRAP || line.text.ends_with(|c| usual_mark(c) == ',')
    }

    fn ends_sentence(&self, open: &BlockSpan, line: &Line, next: &Line) -> bool {
        let body = line.text.trim_end_matches(|c| CLOSERS.contains(&c) || is_space(c));
        let stop = body.trim_end_matches(TERMINALS).len();
        let is_unwrapped = self.wrap_width.is_none() && line.width() > 100 && is_capitalised(next.text);
        // Starting one line back keeps a wrapped `12.` from passing for a paragraph's number.
        let from = open.span.start.max(self.text.floor_char_boundary(line.span.start.saturating_sub(40)));
        let detector = BoundaryDetector::new(&self.text[from..next.span.end], self.language);
        detector.examine(0, line.span.start + stop - from).1
            || (next.is_item() && next.text.starts_with(|c: char| !c.is_alphanumeric()))
            || (is_unwrapped
                && !self.language.is(Class::Prefix, last_word(&body[..stop], self.language))
                && last_word(&body[..stop], self.language).len() > 1)
    }
}

/// Whether the next word would not have fitted on the line, give or take a proportional font.
fn is_full(line: &Line, next: &Line, width: usize) -> bool {
    let word = next.text.split(is_space).next().unwrap_or_default();
    let used = line.width();
    used >= NARROWEST_WRAP && used < 2 * width && (used + 1 + word.chars().count()) * 10 >= width * 9
}

/// Whether a line in capitals is wrapped. Capitals hide the usual signs, so the line must be long and its sentence must
/// end within the next few lines, all in capitals. That rules out titles that stand over each other, since they have no
/// full stop.
fn is_wrapped_in_capitals(line: &Line, next: &Line, text: &str) -> bool {
    const NARROWEST: usize = 40;
    const MOST_LINES: usize = 20;
    let ahead = text[next.span.start..text.floor_char_boundary(next.span.start + 100 * MOST_LINES)]
        .lines()
        .map(str::trim);
    let mut in_capitals = ahead.take_while(|line| !line.is_empty() && !line.contains(char::is_lowercase));
    let comes_to_a_stop = in_capitals.any(|line| line.ends_with(TERMINALS) || line.contains(". "));
    line.width() >= NARROWEST
        && is_full(line, next, next.width().max(line.width()) * 9 / 10)
        && comes_to_a_stop
}
