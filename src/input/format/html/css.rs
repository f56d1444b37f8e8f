//! Style sheets, as far as they say whether text shows on a desktop screen.

use cssparser::{Delimiter, ParseError, Parser, Token};

/// The properties that can hide text. `background` is read as `background-color`.
const PROPERTIES: &str = "display visibility opacity font-size color background background-color background-image position left \
                          top text-indent clip width height max-height overflow text-decoration text-decoration-line transition animation";
/// In pixels.
const SCREEN_WIDTH: f32 = 1280.0;

type Parsed<T> = Result<T, ParseError<()>>;

pub(super) struct Declaration {
    pub property: &'static str,
    /// In lower case.
    pub value: String,
    pub is_important: bool,
}

pub(super) struct Rule<'s> {
    pub selectors: Vec<Selector<'s>>,
    pub declarations: Vec<Declaration>,
}

pub(super) struct Selector<'s> {
    pub text: &'s str,
    /// Its ids, its classes and the like, and its names of elements.
    pub specificity: [usize; 3],
    /// What every element that it selects has: `#id`, `.class`, a name, or nothing.
    pub key: String,
}

/// Those that set any of the properties, in order.
pub(super) fn rules(sheet: &str) -> Vec<Rule<'_>> {
    let mut rules = Vec::new();
    read_rules(&mut Parser::new(sheet), &mut rules);
    rules
}

fn read_rules<'s>(parser: &mut Parser<'s>, rules: &mut Vec<Rule<'s>>) {
    while !parser.is_exhausted() {
        let prelude = text_before(parser, Delimiter::CurlyBracketBlock | Delimiter::Semicolon);
        // A sheet may be wrapped in the marks of an HTML comment.
        let prelude = prelude.trim_start_matches("<!--").trim_start();
        if !matches!(parser.next(), Ok(Token::CurlyBracketBlock)) {
            continue;
        }
        let _: Parsed<()> = parser.parse_nested_block(|block| {
            let is_open = prelude.strip_prefix("@media").is_some_and(suits_screen)
                || prelude.starts_with("@layer")
                || prelude.starts_with("@supports") && !prelude.contains("not");
            if is_open {
                read_rules(block, rules);
            } else if !prelude.starts_with('@') {
                let declarations = read_declarations(block);
                rules.extend(
                    (!declarations.is_empty()).then(|| Rule { selectors: selectors(prelude), declarations }),
                );
            }
            Ok(())
        });
    }
}

/// Those of a `style` attribute.
pub(super) fn declarations(style: &str) -> Vec<Declaration> {
    read_declarations(&mut Parser::new(style))
}

fn read_declarations(parser: &mut Parser) -> Vec<Declaration> {
    let mut declarations = Vec::new();
    while !parser.is_exhausted() {
        let text =
            text_before(parser, Delimiter::Semicolon | Delimiter::CurlyBracketBlock).to_ascii_lowercase();
        // What comes before a block is the selector of a nested rule.
        let is_nested = matches!(parser.next(), Ok(Token::CurlyBracketBlock));
        let Some((name, value)) = text.split_once(':').filter(|_| !is_nested) else { continue };
        let (value, is_important) = value.split_once('!').map_or((value, false), |(value, _)| (value, true));
        let value = value.split("/*").next().unwrap_or_default().trim().to_owned();
        let property = PROPERTIES.split(' ').find(|property| *property == name.trim());
        let property = property.map(|own| if own == "background" { "background-color" } else { own });
        declarations.extend(property.map(|property| Declaration { property, value, is_important }));
    }
    declarations
}

/// Without the spaces and comments that open it.
fn text_before<'s>(parser: &mut Parser<'s>, end: cssparser::Delimiters) -> &'s str {
    parser.skip_whitespace();
    let start = parser.position();
    let _: Parsed<()> = parser.parse_until_before(end, |part| {
        while part.next().is_ok() {}
        Ok(())
    });
    parser.slice_from(start).trim_end()
}

/// Whether any of a list of media queries holds. One that asks about anything but the width does not.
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

fn selectors(list: &str) -> Vec<Selector<'_>> {
    let (mut parser, mut selectors) = (Parser::new(list), Vec::new());
    while !parser.is_exhausted() {
        selectors.push(selector(text_before(&mut parser, Delimiter::Comma)));
        _ = parser.next();
    }
    selectors
}

fn selector(text: &str) -> Selector<'_> {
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
    Selector { text, specificity, key }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_rules_that_hold_on_a_screen_are_read() {
        let sheet = "@charset 'x'; /* } */ a{margin:0} @media print{.a{display:none}} @media screen and (min-width:40em){\
                     #b > p.c:not(.d), h1{content:';}'; DISPLAY : None !important}} @font-face{color:red}";
        let [rule] = &*rules(sheet) else { panic!("one rule holds") };
        let selectors: Vec<_> =
            rule.selectors.iter().map(|own| (own.text, own.specificity, &*own.key)).collect();
        assert_eq!(selectors, [("#b > p.c:not(.d)", [1, 2, 1], ".c"), ("h1", [0, 0, 1], "h1")]);
        assert!(
            matches!(&*rule.declarations, [only] if only.property == "display" && only.value == "none" && only.is_important)
        );
    }
}
