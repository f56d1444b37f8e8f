//! SRT and WebVTT, with their cues joined into running speech.

use regex::{Captures, regex};
use rustc_hash::FxHashMap;

use super::entity::character;
use crate::Result;
use crate::error::Unreadable;
use crate::input::Document;
use crate::input::limits::Limits;
use crate::input::warning::Warning;
use crate::input::writer::Writer;
use crate::text::{BlockKind, TERMINALS, opening_name, printed};

/// A silence of this many seconds after a full stop starts a paragraph.
const PAUSE: f64 = 2.0;
/// A silence of this many seconds starts a paragraph even in mid-sentence.
const LONG_PAUSE: f64 = 10.0;
/// A rolling caption follows the one that it repeats within this many seconds.
const ROLLING_GAP: f64 = 0.1;
/// A speaker's name has at most this many bytes.
const LONGEST_NAME: usize = 50;

struct Cue {
    start: f64,
    end: f64,
    /// The line of the file on which its text starts.
    line: usize,
    lines: Vec<Speech>,
}

#[derive(Clone)]
struct Speech {
    /// The name in a `<v>` tag.
    voice: Option<String>,
    text: String,
}

/// Whether a text opens as subtitles do.
pub(super) fn opens(text: &str) -> bool {
    let mut lines = text.trim_start().splitn(3, '\n').map(str::trim);
    let first = lines.next().unwrap_or_default();
    first.starts_with("WEBVTT") || first.parse::<u32>().is_ok() && lines.next().and_then(times).is_some()
}

pub(super) fn extract(text: &str, limits: Limits) -> Result<Document> {
    limits.check_text(text)?;
    let (cues, unread_line) = cues(&text.replace("\r\n", "\n"));
    if cues.is_empty() && !text.trim().is_empty() && !opens(text) {
        return Err(Unreadable::NotSubtitles.into());
    }
    let warning = unread_line.map(|line| Warning::LineOutsideCue { line });
    let mut document = Document::written_by(write(&cues)).with_warnings(warning);
    document.origin.kind = Some(crate::Kind::Transcript);
    Ok(document)
}

/// The cues, and the first line that belongs neither to a cue nor to a header or comment.
fn cues(text: &str) -> (Vec<Cue>, Option<usize>) {
    #[derive(PartialEq)]
    enum Within {
        Nothing,
        Cue,
        Comment,
    }
    let (mut cues, mut unread_line, mut within) = (Vec::<Cue>::new(), None, Within::Nothing);
    let mut lines = text.split(['\n', '\r']).zip(1..).peekable();
    while let Some((line, number)) = lines.next() {
        let precedes_times = lines.peek().is_some_and(|(next, _)| times(next).is_some());
        let names_cue = precedes_times && (within != Within::Cue || line.trim().parse::<u32>().is_ok());
        if let Some((start, end)) = times(line) {
            cues.push(Cue { start, end, line: number + 1, lines: Vec::new() });
            within = Within::Cue;
        } else if line.is_empty() || names_cue {
            // A blank line before a cue's text is a slip, and not its end.
            if within != Within::Cue
                || cues.last().is_some_and(|cue| !cue.lines.is_empty() || cue.line < number)
            {
                within = Within::Nothing;
            }
        } else if let Some(cue) = cues.last_mut().filter(|_| within == Within::Cue) {
            cue.lines.extend(speeches(line));
        } else if ["WEBVTT", "NOTE", "STYLE", "REGION"].iter().any(|word| line.starts_with(word)) {
            within = Within::Comment;
        } else if within == Within::Nothing && !line.trim().is_empty() {
            unread_line.get_or_insert(number);
        }
    }
    (cues, unread_line)
}

/// The start and end in seconds of a line such as `00:01:02,500 --> 00:01:04,000`.
fn times(line: &str) -> Option<(f64, f64)> {
    let seconds = |clock: &str| {
        let clock = clock.split_whitespace().next().filter(|clock| clock.contains(':'))?.replace(',', ".");
        clock.split(':').try_fold(0.0, |sum, part| Some(60.0 * sum + part.parse::<f64>().ok()?))
    };
    let (start, end) = line.split_once("-->")?;
    seconds(start).zip(seconds(end))
}

/// The words of a line, split where the voice changes, without styling and without sounds such as `[Music]`.
fn speeches(line: &str) -> Vec<Speech> {
    let voice_tag = regex!(r"<v(?:\.[^\s>]*)?\s+([^>]*)>");
    let any_markup = regex!(
        r"&(#?\w+);|(?i:</?(?:[bciuv]|br|font|lang|ruby|rt|span)\b[^<>]*>)|<\d+:[\d:.]+>|\{\\[^{}]*\}|♪"
    );
    let sound = regex!(r"^\s*(?:\[[^\[\]]*\]|\([^()]*\))\s*$");
    let plain = |text: &str| {
        let meaning = |markup: &Captures| match markup.get(1) {
            Some(entity) => character(entity.as_str()).map_or_else(|| markup[0].to_owned(), String::from),
            None => String::new(),
        };
        printed(&sound.replace(&any_markup.replace_all(text, meaning), ""))
    };
    let (mut speeches, mut voice, mut from) = (Vec::new(), None, 0);
    for tag in voice_tag.captures_iter(line).map(Some).chain([None]) {
        let span = tag.as_ref().map_or(line.len()..line.len(), |tag| tag.get_match().range());
        let text = plain(&line[from..span.start]);
        if !text.is_empty() {
            speeches.push(Speech { voice: voice.take(), text });
        }
        (voice, from) = (tag.and_then(|tag| Some(plain(tag.get(1)?.as_str()))), span.end);
    }
    speeches
}

/// What a cue adds to the one before. Rolling captions show each line twice, or grow a word at a time.
fn fresh_lines(before: Option<&Cue>, cue: &Cue) -> Vec<Speech> {
    let Some(before) = before.filter(|before| cue.start - before.end <= ROLLING_GAP) else {
        return cue.lines.clone();
    };
    let grows_from = |old: &Speech, new: &Speech| {
        let added = new.text.strip_prefix(&old.text);
        old.voice == new.voice
            && !new.text.starts_with('-')
            && added.is_some_and(|added| added.is_empty() || added.starts_with(' '))
    };
    // No screen shows more lines than this.
    const MOST_LINES: usize = 8;
    let last_of_before = |count: usize| &before.lines[before.lines.len() - count..];
    let mut counts = (1..=before.lines.len().min(cue.lines.len()).min(MOST_LINES)).rev();
    let repeats =
        |&count: &usize| last_of_before(count).iter().zip(&cue.lines).all(|(old, new)| grows_from(old, new));
    let repeated = counts.find(repeats).unwrap_or(0);
    let mut lines = cue.lines.clone();
    for (line, old) in lines.iter_mut().zip(last_of_before(repeated)) {
        line.text.drain(..old.text.len());
    }
    lines.retain(|line| !line.text.is_empty());
    lines
}

/// The text after the dash or `>>` that opens another person's turn, if it has one.
fn after_turn_sign(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(">>").or_else(|| text.strip_prefix(['-', '–', '—']))?;
    (!rest.starts_with(|c: char| c.is_ascii_digit())).then(|| rest.trim_start())
}

/// What stands before a colon, if it is short enough to be a name.
fn before_colon(text: &str) -> Option<&str> {
    text.split_once(": ").map(|(name, _)| name).filter(|name| name.len() <= LONGEST_NAME)
}

fn write(cues: &[Cue]) -> Writer {
    // Meeting programs type the speaker's name at the start of every cue. Names repeat, while another phrase before a
    // colon seldom does.
    let mut turns = FxHashMap::<&str, usize>::default();
    for Speech { text, .. } in cues.iter().flat_map(|cue| &cue.lines) {
        let name = opening_name(after_turn_sign(text).unwrap_or(text));
        name.into_iter().for_each(|name| *turns.entry(name).or_default() += 1);
    }
    let names_speakers = 2 * turns.values().filter(|&&count| count > 1).count() >= turns.len().max(1);

    // If nearly every cue opens with a name, anything before a colon is one, such as `jsmith`, and a cue without one
    // has no speaker.
    let is_named = |cue: &&Cue| {
        cue.lines.first().is_some_and(|line| line.voice.is_some() || before_colon(&line.text).is_some())
    };
    let names_every_cue = cues.len() > 2 && 4 * cues.iter().filter(is_named).count() >= 3 * cues.len();

    let (mut writer, mut speaker) = (Writer::default(), None);
    for (index, cue) in cues.iter().enumerate() {
        let before = cues[..index].last();
        let mut silence = before.map_or(0.0, |before| cue.start - before.end);
        for Speech { voice, text } in fresh_lines(before, cue) {
            let turn = after_turn_sign(&text);
            let text = turn.unwrap_or(&text);
            let typed_name = match voice {
                Some(_) => None,
                None if names_every_cue => before_colon(text),
                None => {
                    opening_name(text).filter(|name| names_speakers || !name.contains(char::is_lowercase))
                }
            };
            let words = typed_name.and_then(|_| text.split_once(": ")).map_or(text, |(_, words)| words);
            let follows_stop = writer.text.ends_with(TERMINALS);
            let is_same_turn = turn.is_none() && !(names_every_cue && follows_stop);
            let named = voice.or(typed_name.map(str::to_owned));
            let now_speaking = named.or_else(|| speaker.clone().filter(|_| is_same_turn));
            let pause = if follows_stop { PAUSE } else { LONG_PAUSE };
            if std::mem::take(&mut silence) >= pause || now_speaking != speaker || turn.is_some() {
                writer.close(BlockKind::Paragraph);
            }
            speaker = now_speaking;
            writer.speaker.clone_from(&speaker);
            writer.source_map.seconds.set(writer.text.len(), cue.start as u64);
            writer.source_map.lines.set(writer.text.len(), cue.line);
            writer.write(" ");
            writer.write(words);
        }
    }
    writer
}
