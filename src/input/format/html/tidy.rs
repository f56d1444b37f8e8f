//! A page reduced to what a reader sees as its text.

use dom_query::{Document as Page, NodeRef};

use super::{hidden, mathml};
use crate::Result;
use crate::input::format::script::is_note_mark;
use crate::input::limits::Limits;

/// An attribute that marks a footnote. Readability keeps attributes, but drops classes.
pub(super) const NOTE: &str = "data-covsum-note";

/// Each of these holds a formula twice: as MathML for screen readers, and as a picture or as placed letters.
const FORMULA_WRAPPERS: &str =
    ".mwe-math-element, .katex, mjx-container, .MathJax, .MathJax_SVG, .MathJax_CHTML";
const UNSEEN: &str = "head > :not(meta, title), script, style, noscript, template, svg, iframe, object, canvas, audio, \
    video, select, textarea, rt, rp, [hidden]:not([hidden=until-found]), .MathJax_Preview, .mw-editsection, .headerlink, .sr-only, .visually-hidden";
const DELETED: &str = "del, s, strike";
const NOTE_MARKS: &str = "sup.reference, sup.footnote-reference, sup.footnote-definition-label, sup.noprint, \
    [role=doc-noteref], [role=doc-backlink], [epub\\:type~=noteref], a.footnote-ref, a.footnote-reference";
const NOTES: &str = "[role=doc-footnote], [role=doc-endnotes], [epub\\:type~=footnote], [epub\\:type~=endnotes], \
    .footnotes, .footnote-definition, div.footnote, p.footnote, aside.footnote, ol.references";

/// `linked` has the page's style sheets that are in other files, if they are at hand.
pub(super) fn tidy(page: &Page, linked: Option<&str>, limits: Limits) -> Result<()> {
    write_out_formulas(page);
    hidden::remove(page, linked, limits)?;
    for selector in [UNSEEN, DELETED, NOTE_MARKS] {
        page.select(selector).remove();
    }
    for link in page.select("a[href*='#']").nodes().iter().filter(|link| leads_to_note(link)) {
        link.parent().filter(|parent| parent.has_name("sup")).unwrap_or(*link).remove_from_parent();
    }
    page.select(NOTES).set_attr(NOTE, "");
    Ok(())
}

fn write_out_formulas(page: &Page) {
    let replace = |node: &NodeRef, text: &str| node.replace_with(&page.tree.new_text(text));
    for wrapper in page.select(FORMULA_WRAPPERS).iter() {
        if let (Some(node), Some(formula)) = (wrapper.nodes().first(), wrapper.select("math").nodes().first())
        {
            replace(node, &mathml::line(formula));
        }
    }
    for formula in page.select("math, mml\\:math, m\\:math").nodes() {
        replace(formula, &mathml::line(formula));
    }
    // A page that was saved before MathJax ran has only the source of each formula.
    let is_unrendered = !page.select(".MathJax, .MathJax_SVG, .MathJax_CHTML").exists()
        && !page.select("[id^=MathJax-Element]").exists();
    for source in page.select("script[type^='math/tex']").nodes().iter().filter(|_| is_unrendered) {
        replace(source, &source.text());
    }
}

/// A link is a footnote's mark if it is raised or in square brackets. `see <a>12</a>` is a cross-reference.
fn leads_to_note(link: &NodeRef) -> bool {
    let text = link.text();
    let is_raised = link.parent().is_some_and(|parent| parent.has_name("sup"))
        || link.element_children().iter().any(|child| child.has_name("sup"));
    let target = link.attr_or("href", "").to_ascii_lowercase();
    let names_note = ["#fn", "#_ftn", "#_edn", "#footnote", "#note"].iter().any(|name| target.contains(name));
    is_note_mark(text.trim()) && (is_raised || names_note && text.trim().starts_with(['[', '(']))
}
