//! The text that one paragraph shows.

use roxmltree::Node;

use super::styles::{Styles, is_on, value};
use super::{colours, equation};
use crate::input::format::package::{attribute, child, children, name};
use crate::input::format::script::Height;
use crate::input::format::symbol::{PRIVATE_CODES, from_symbol_font};

/// The content of these elements is deleted text, a second copy, settings, or a gloss over a word.
const UNREAD: [&str; 6] = ["del", "moveFrom", "Fallback", "pPr", "sdtPr", "rt"];

#[derive(Default)]
pub(super) struct ParagraphText<'a> {
    pub text: String,
    /// Some of its letters are neither bold nor underlined.
    pub has_plain_type: bool,
    /// The text boxes that are anchored in it.
    pub boxes: Vec<Node<'a, 'a>>,
}

/// Whether a node is one of [`UNREAD`], a deleted row, or a content control that still shows its prompt, such as "Click
/// here to enter text".
pub(super) fn is_unread(node: Node) -> bool {
    let has = |settings, switch| is_on(child(node, settings).and_then(|settings| child(settings, switch)));
    UNREAD.contains(&name(node)) || has("sdtPr", "showingPlcHdr") || has("trPr", "del")
}

pub(super) fn shown<'a>(paragraph: Node<'a, 'a>, styles: &Styles<'a>) -> ParagraphText<'a> {
    let mut shown = ParagraphText::default();
    // Word cuts its runs anywhere, so the `−` and the `4` of one exponent may come apart.
    let mut stretches: Vec<(Height, String)> = Vec::new();
    // For each open field, whether it is still giving its instructions, which may hold text that never shows.
    let mut open_fields: Vec<bool> = Vec::new();
    let mut nodes: Vec<_> = paragraph.children().rev().collect();
    while let Some(node) = nodes.pop() {
        let setting = |name| styles.of_run(node.parent()?, paragraph, name);
        let text = match (name(node), attribute(node, "fldCharType")) {
            _ if is_unread(node) => continue,
            ("txbxContent", _) => {
                shown.boxes.push(node);
                continue;
            }
            ("fldChar", step) => {
                if step != Some("begin") {
                    open_fields.pop();
                }
                open_fields.extend((step != Some("end")).then_some(step == Some("begin")));
                stretches
                    .extend(child(node, "ffData").and_then(form_answer).map(|text| (Height::Level, text)));
                continue;
            }
            _ => match leaf_text(node, || attribute(setting("rFonts")?, "ascii")) {
                Some(text) => text,
                None => {
                    nodes.extend(node.children().rev());
                    continue;
                }
            },
        };
        let is_withdrawn = ["vanish", "strike", "dstrike"].into_iter().any(|switch| is_on(setting(switch)));
        if is_withdrawn || open_fields.last() == Some(&true) {
            continue;
        }
        let replacement = node.parent().and_then(|run| colours::in_place_of(run, paragraph, styles));
        let text = match replacement.filter(|_| !text.trim().is_empty()) {
            None => text,
            Some(sign) => {
                let space = |is_there: bool| if is_there { " " } else { "" };
                let (before, after) = (space(text.starts_with(' ')), space(text.ends_with(' ')));
                match stretches.last_mut() {
                    // Several such runs make one bar.
                    Some((_, last)) if !sign.is_empty() && last.trim_end().ends_with(sign) => {
                        last.truncate(last.trim_end().len());
                        after.to_owned()
                    }
                    _ => [before, sign, after].concat(),
                }
            }
        };
        shown.has_plain_type |=
            text.contains(char::is_alphabetic) && !is_on(setting("b")) && !is_on(setting("u"));
        let height = match setting("vertAlign").and_then(|setting| attribute(setting, "val")) {
            Some("superscript") => Height::Raised,
            Some("subscript") => Height::Lowered,
            _ => Height::Level,
        };
        match stretches.last_mut() {
            Some((last, stretch)) if *last == height => *stretch += &text,
            _ => stretches.push((height, text)),
        }
    }
    for (height, stretch) in stretches {
        height.append(&stretch, &mut shown.text);
    }
    shown
}

/// The answer in a drop-down list or a tick box of an older form. It is stored as a setting, and is in no run.
fn form_answer<'a>(field: Node<'a, 'a>) -> Option<String> {
    if let Some(list) = child(field, "ddList") {
        let chosen =
            value(list, "result").or(value(list, "default")).map_or(Some(0), |index| index.parse().ok())?;
        return attribute(children(list, "listEntry").nth(chosen)?, "val").map(str::to_owned);
    }
    let tick_box = child(field, "checkBox")?;
    let is_ticked = is_on(child(tick_box, "checked").or(child(tick_box, "default")));
    Some(if is_ticked { "☒" } else { "☐" }.to_owned())
}

/// The text that an element itself gives, or `None` if it only holds other elements.
fn leaf_text<'a>(node: Node<'a, 'a>, font: impl Fn() -> Option<&'a str>) -> Option<String> {
    match name(node) {
        "t" => Some(in_unicode(node.text().unwrap_or_default(), font())),
        "sym" => {
            let code = char::from_u32(u32::from_str_radix(attribute(node, "char")?, 16).ok()?)?;
            Some(in_unicode(&code.to_string(), attribute(node, "font")))
        }
        "oMath" => Some(equation::line(node)),
        "tab" | "ptab" | "br" | "cr" => Some(" ".to_owned()),
        "noBreakHyphen" => Some("-".to_owned()),
        _ => None,
    }
}

fn in_unicode(text: &str, font: Option<&str>) -> String {
    let is_symbol_font = font.is_some_and(|font| font.eq_ignore_ascii_case("symbol"));
    let is_wingdings = font.is_some_and(|font| font.starts_with("Wingdings"));
    let meaning = |c: char| match c {
        _ if is_symbol_font && (c.is_ascii() || PRIVATE_CODES.contains(&c)) => {
            from_symbol_font(c).unwrap_or(c)
        }
        '\u{f0a8}' | '\u{f06f}' if is_wingdings => '☐',
        '\u{f0fd}' | '\u{f078}' if is_wingdings => '☒',
        '\u{f0fe}' if is_wingdings => '☑',
        '\u{f0fc}' if is_wingdings => '✓',
        '\u{f0fb}' if is_wingdings => '✗',
        '\u{f0e0}' | '\u{f0e8}' if is_wingdings => '→',
        // Any other picture is most often a bullet.
        _ if PRIVATE_CODES.contains(&c) => '•',
        _ => c,
    };
    text.chars().map(meaning).collect()
}
