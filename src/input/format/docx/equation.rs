//! One of Word's equations as one line of text.

use roxmltree::Node;

use super::styles::value;
use crate::input::format::formula::{DEEPEST, fraction, joined, root, scripted};
use crate::input::format::package::{child, children, name};

pub(super) fn line(equation: Node) -> String {
    written(equation, 0)
}

fn written<'a>(node: Node<'a, 'a>, depth: usize) -> String {
    let inner = |inner| written(inner, depth + 1);
    let part = |name| child(node, name).map(inner).unwrap_or_default();
    let each = |name, separator: &str| children(node, name).map(inner).collect::<Vec<_>>().join(separator);
    let sign = |properties, name, usual| {
        child(node, properties).and_then(|properties| value(properties, name)).unwrap_or(usual)
    };
    match name(node) {
        "t" => node.text().unwrap_or_default().to_owned(),
        other if other == "del" || other.ends_with("Pr") || depth > DEEPEST => String::new(),
        "f" => fraction(&part("num"), &part("den")),
        "sSup" | "sSub" | "sSubSup" => scripted(&part("e"), &part("sub"), &part("sup")),
        "sPre" => scripted("", &part("sub"), &part("sup")) + &part("e"),
        "limLow" => scripted(&part("e"), &part("lim"), ""),
        "limUpp" => scripted(&part("e"), "", &part("lim")),
        "rad" => root(&part("deg"), &part("e")),
        "nary" => {
            format!("{} {}", scripted(sign("naryPr", "chr", "∫"), &part("sub"), &part("sup")), part("e"))
        }
        "d" => {
            [sign("dPr", "begChr", "("), &each("e", sign("dPr", "sepChr", "|")), sign("dPr", "endChr", ")")]
                .concat()
        }
        "acc" => part("e") + sign("accPr", "chr", "\u{302}"),
        "func" => format!("{} {}", part("fName"), part("e")),
        "mr" => each("e", " "),
        "m" => each("mr", "; "),
        "eqArr" => each("e", "; "),
        _ => joined(&node.children().map(inner).collect::<Vec<_>>()),
    }
}
