//! What covsum itself prints among a document's sentences, in that document's language.

// Only the command writes briefs.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) struct Labels {
    // Before a sentence.
    pub ruling: &'static str,
    pub argument: &'static str,
    /// A party as the text names it, and the label of its argument.
    pub arguments: &'static [(&'static str, &'static str)],
    pub allegation: &'static str,
    pub earlier_decision: &'static str,
    pub quotation: &'static str,
    /// It may be any of those.
    pub doubtful: &'static str,
    pub dissent: &'static str,
    pub separate_opinion: &'static str,
    pub annexed_grounds: &'static str,

    /// Between the parties, in the name of a case.
    pub versus: &'static str,

    // Over the parts of a brief.
    pub outcome: &'static str,
    pub case: &'static str,
    pub reasons: &'static str,
    pub aim: &'static str,
    pub findings: &'static str,
    pub main_terms: &'static str,
    pub payment: &'static str,
    pub term: &'static str,
    pub liability: &'static str,
    pub governing_law: &'static str,
    pub decisions: &'static str,
    pub actions: &'static str,
    pub discussion: &'static str,
    /// Of a brief without a title, and the line that ends every brief.
    pub summary: &'static str,
    pub colophon: &'static str,
    /// Before that line, if any sentence was shortened.
    pub shortened: &'static str,
}

pub(super) static ENGLISH: Labels = Labels {
    ruling: "[Ruling]",
    argument: "[Party's argument]",
    arguments: &[
        ("appellant", "[Appellant's argument]"),
        ("respondent", "[Respondent's argument]"),
        ("applicant", "[Applicant's argument]"),
        ("claimant", "[Claimant's argument]"),
        ("plaintiff", "[Plaintiff's argument]"),
        ("defendant", "[Defendant's argument]"),
        ("petitioner", "[Petitioner's argument]"),
        ("government", "[Government's argument]"),
    ],
    allegation: "[Alleged]",
    earlier_decision: "[Earlier decision]",
    quotation: "[Quoted]",
    doubtful: "[Perhaps another's words]",
    dissent: "[Dissent]",
    separate_opinion: "[Separate opinion]",
    annexed_grounds: "[Ground of appeal]",
    versus: "v",
    outcome: "Decision",
    case: "The case",
    reasons: "Reasons",
    aim: "Aim and method",
    findings: "Findings",
    main_terms: "Main terms",
    payment: "Payment",
    term: "Term and ending",
    liability: "Liability",
    governing_law: "Governing law",
    decisions: "Decided",
    actions: "To do",
    discussion: "Discussed",
    summary: "Summary",
    colophon: "Sentences chosen by covsum, word for word. Headings and labels are its own reading.",
    shortened: "Some sentences are shortened: citations or cross-references are left out.",
};

pub(super) static FRENCH: Labels = Labels {
    ruling: "[Décision]",
    argument: "[Thèse d'une partie]",
    arguments: &[
        ("appelant", "[Thèse de l'appelant]"),
        ("intime", "[Thèse de l'intimé]"),
        ("requerant", "[Thèse du requérant]"),
        ("demandeur", "[Thèse du demandeur]"),
        ("defendeur", "[Thèse du défendeur]"),
        ("gouvernement", "[Thèse du Gouvernement]"),
    ],
    allegation: "[Allégué]",
    earlier_decision: "[Décision antérieure]",
    quotation: "[Citation]",
    doubtful: "[Propos peut-être rapporté]",
    dissent: "[Opinion dissidente]",
    separate_opinion: "[Opinion séparée]",
    annexed_grounds: "[Moyen annexé]",
    versus: "c.",
    outcome: "Décision",
    case: "L'affaire",
    reasons: "Motifs",
    aim: "Objet et méthode",
    findings: "Résultats",
    main_terms: "Clauses principales",
    payment: "Paiement",
    term: "Durée et résiliation",
    liability: "Responsabilité",
    governing_law: "Droit applicable",
    decisions: "Décisions",
    actions: "À faire",
    discussion: "Échanges",
    summary: "Résumé",
    colophon: "Phrases choisies par covsum, mot pour mot. Les intertitres et les étiquettes sont de lui.",
    shortened: "Certaines phrases sont abrégées : des références ou des renvois y manquent.",
};
