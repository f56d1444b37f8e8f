//! Style sheets, as far as they say whether text shows on a desktop screen.

use std::rc::Rc;

use cssparser::{Delimiter, ParseError, Parser, Token};

/// The properties that can hide text, besides variables. `background` is read as `background-color`.
const PROPERTIES: &str = "display visibility content-visibility opacity font-size color background background-color \
                          background-image position left top margin-left text-indent clip clip-path transform scale width \
                          height max-height overflow text-decoration text-decoration-line transition animation";
/// A nested selector of more bytes than this is dropped, since nesting can double its length at each level.
const LONGEST_NESTED_SELECTOR: usize = 2000;
/// The width in pixels of the screen that media queries are tested against.
const SCREEN_WIDTH: f32 = 1280.0;

type Parsed<T> = Result<T, ParseError<()>>;

pub(super) struct Declaration {
    /// The property and the value are both in lower case.
    pub property: Rc<str>,
    pub value: Rc<str>,
    pub is_important: bool,
}

pub(super) struct Rule {
    pub selectors: Vec<Selector>,
    pub declarations: Vec<Declaration>,
}

pub(super) struct Selector {
    pub text: String,
    /// How many ids, classes and the like, and element names it has, in that order.
    pub specificity: [usize; 3],
    /// Something that every selected element has: `#id`, `.class`, an element name, or nothing.
    pub key: String,
}

/// The rules of a sheet that set any of the [`PROPERTIES`], in order.
pub(super) fn rules(sheet: &str) -> Vec<Rule> {
    let mut rules = Vec::new();
    read_block(&mut Parser::new(sheet), "", &mut rules);
    rules
}

/// The declarations of a `style` attribute.
pub(super) fn declarations(style: &str) -> Vec<Declaration> {
    split(style, Delimiter::Semicolon).into_iter().filter_map(declaration).collect()
}

/// Reads the declarations and nested blocks of one block. `selected` is its list of selectors, or empty at the top.
fn read_block(parser: &mut Parser, selected: &str, rules: &mut Vec<Rule>) {
    let mut declarations = Vec::new();
    while !parser.is_exhausted() {
        let text = text_before(parser, Delimiter::CurlyBracketBlock | Delimiter::Semicolon);
        let opens_block = matches!(parser.next(), Ok(Token::CurlyBracketBlock));
        if !opens_block {
            declarations.extend(declaration(text));
        }
        if (opens_block || parser.is_exhausted()) && !declarations.is_empty() {
            let selectors = split(selected, Delimiter::Comma).into_iter().map(selector).collect();
            rules.push(Rule { selectors, declarations: std::mem::take(&mut declarations) });
        }
        // A sheet may be wrapped in the marks of an HTML comment.
        let prelude = text.trim_start_matches("<!--").trim_start();
        if let Some(inner) = opens_block.then(|| selected_inside(prelude, selected)).flatten() {
            let _: Parsed<()> = parser.parse_nested_block(|block| {
                read_block(block, &inner, rules);
                Ok(())
            });
        }
    }
}

/// The selectors for the block that follows `prelude`, or `None` if it does not hold on a screen.
fn selected_inside(prelude: &str, outer: &str) -> Option<String> {
    if prelude.starts_with('@') {
        let holds = prelude.strip_prefix("@media").is_some_and(suits_screen)
            || prelude.starts_with("@layer")
            || prelude.starts_with("@supports") && !prelude.contains("not");
        return (holds && outer.len() <= LONGEST_NESTED_SELECTOR).then(|| outer.to_owned());
    }
    if outer.is_empty() {
        return Some(prelude.to_owned());
    }
    if (1 + prelude.matches(['&', ',']).count()) * outer.len() > LONGEST_NESTED_SELECTOR {
        return None;
    }
    let outer = if outer.contains(',') { format!(":is({outer})") } else { outer.to_owned() };
    let nested = split(prelude, Delimiter::Comma).into_iter().map(|text| match text.contains('&') {
        true => text.replace('&', &outer),
        false => format!("{outer} {text}"),
    });
    Some(Vec::from_iter(nested).join(","))
}

fn declaration(text: &str) -> Option<Declaration> {
    let (name, value) = text.split_once(':')?;
    let name = name.trim().to_ascii_lowercase();
    if !name.starts_with("--") && !PROPERTIES.split(' ').any(|property| property == name) {
        return None;
    }
    let (value, is_important) = value.split_once('!').map_or((value, false), |(value, _)| (value, true));
    Some(Declaration {
        property: if name == "background" { "background-color" } else { &name }.into(),
        value: value.split("/*").next().unwrap_or_default().trim().to_ascii_lowercase().into(),
        is_important,
    })
}

/// The source text up to a delimiter, without the spaces and comments that open it.
fn text_before<'s>(parser: &mut Parser<'s>, end: cssparser::Delimiters) -> &'s str {
    parser.skip_whitespace();
    let start = parser.position();
    let _: Parsed<()> = parser.parse_until_before(end, |part| {
        while part.next().is_ok() {}
        Ok(())
    });
    parser.slice_from(start).trim_end()
}

/// Whether any of a list of media queries holds on a desktop screen. One that asks about anything but the width does
/// not.
pub(super) fn suits_screen(queries: &str) -> bool {
    let holds = |term: &str| {
        let term = term.trim().trim_matches(['(', ')']).trim();
        let pixels = |length: &str| match length.trim().strip_suffix("em") {
            Some(ems) => Some(16.0 * ems.trim_end_matches('r').parse::<f32>().ok()?),
            None => length.trim().trim_end_matches("px").parse().ok(),
        };
        match term.split_once(':').map(|(feature, length)| (feature.trim(), pixels(length))) {
            Some(("min-width", Some(least))) => least <= SCREEN_WIDTH,
            Some(("max-width", Some(most))) => most >= SCREEN_WIDTH,
            _ => matches!(term.trim_start_matches("only "), "" | "all" | "screen" | "not print"),
        }
    };
    queries.to_ascii_lowercase().split(',').any(|query| query.split(" and").all(holds))
}

/// The parts of a list, whose delimiter does not count inside brackets or strings.
fn split(list: &str, delimiter: cssparser::Delimiters) -> Vec<&str> {
    let (mut parser, mut parts) = (Parser::new(list), Vec::new());
    while !parser.is_exhausted() {
        parts.push(text_before(&mut parser, delimiter));
        _ = parser.next();
    }
    parts
}

fn selector(text: &str) -> Selector {
    let (mut parser, mut specificity, mut key, mut mark) = (Parser::new(text), [0; 3], String::new(), None);
    while let Ok(token) = parser.next_including_whitespace() {
        match (token, mark.take()) {
            (Token::IDHash(id), _) => (key, specificity[0]) = (format!("#{id}"), specificity[0] + 1),
            (Token::Ident(class), Some('.')) => {
                (key, specificity[1]) = (format!(".{class}"), specificity[1] + 1)
            }
            (Token::Ident(name), None) => {
                (key, specificity[2]) = (name.to_ascii_lowercase(), specificity[2] + 1)
            }
            (Token::Ident(_) | Token::Function(_) | Token::SquareBracketBlock, _) => specificity[1] += 1,
            (Token::Delim('.'), _) => mark = Some('.'),
            (Token::Colon, _) => mark = Some(':'),
            _ => key.clear(),
        }
    }
    Selector { text: text.to_owned(), specificity, key }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_rules_that_hold_on_a_screen_are_read() {
        let sheet = "@charset 'x'; /* } */ a{margin:0} @media print{.a{display:none}} @media screen and (min-width:40em){\
                     #b > p.c:not(.d), h1{content:';}'; DISPLAY : None !important}} @font-face{color:red}";
        let [rule] = &*rules(sheet) else { panic!("one rule holds") };
        let selectors: Vec<_> = rule
            .selectors
            .iter()
            .map(|selector| (&*selector.text, selector.specificity, &*selector.key))
            .collect();
        assert_eq!(selectors, [("#b > p.c:not(.d)", [1, 2, 1], ".c"), ("h1", [0, 0, 1], "h1")]);
        assert!(
            matches!(&*rule.declarations, [only] if &*only.property == "display" && &*only.value == "none" && only.is_important)
        );
    }
}
