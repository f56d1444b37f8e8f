//! A MathML formula as one line of text.

use dom_query::NodeRef;

use crate::input::format::formula::{DEEPEST, fraction, joined, root, scripted};

pub(super) fn line(formula: &NodeRef) -> String {
    written(formula, 0)
}

fn written(node: &NodeRef, depth: usize) -> String {
    let children = node.element_children();
    let name = node.node_name().unwrap_or_default();
    let name = name.rsplit(':').next().unwrap_or_default();
    if matches!(name, "annotation" | "annotation-xml" | "mphantom") {
        return String::new();
    }
    if children.is_empty() || depth > DEEPEST {
        // These four are MathML's invisible operators, such as "times".
        let text = node.text().replace(|c| ('\u{2061}'..='\u{2064}').contains(&c), "");
        return match name {
            "mtext" => text,
            "mspace" => " ".to_owned(),
            _ => text.trim().to_owned(),
        };
    }
    let parts: Vec<_> = children.iter().map(|child| written(child, depth + 1)).collect();
    match (name, &*parts) {
        ("mfrac", [above, below]) => fraction(above, below),
        ("msup", [base, upper]) => scripted(base, "", upper),
        ("msub" | "munder", [base, lower]) => scripted(base, lower, ""),
        ("msubsup" | "munderover", [base, lower, upper]) => scripted(base, lower, upper),
        ("mroot", [radicand, degree]) => root(degree, radicand),
        ("msqrt", _) => root("", &joined(&parts)),
        ("mfenced", _) => {
            format!("{}{}{}", node.attr_or("open", "("), parts.join(","), node.attr_or("close", ")"))
        }
        ("mtr", _) => parts.join(" "),
        ("mtable", _) => parts.join("; "),
        _ => joined(&parts),
    }
}
