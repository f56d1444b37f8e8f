//! What a phrase can show about a sentence or a heading.

macro_rules! cues {
    ($($(#[$doc:meta])* $cue:ident,)*) => {
        /// Those that end in `Heading` are looked for in headings only.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Cue {
            $($(#[$doc])* $cue,)*
        }

        pub(super) const NAMES: &[&str] = &[$(stringify!($cue)),*];
    };
}

cues! {
    // In any document.
    /// Opens a paragraph that is no part of the text: a copyright line, keywords, an address.
    Imprint,
    /// Sends the reader elsewhere, or only says what comes next.
    Signpost,
    /// Draws a conclusion: `therefore`.
    Inference,
    /// Makes a statement depend on something, or not be one: `if`, `would have`.
    Condition,
    /// Leaves a statement in doubt: `maybe`.
    Hedge,
    /// May point back: `these rules`.
    Demonstrative,
    /// One of those that does not: `this appeal`, `such as`.
    SelfReference,
    /// Names another place of the document, or something by its number there: `Ground 2`, `as follows`.
    CrossReference,
    /// The line before or after the text of a free e-book.
    TextMark,
    /// A sum of money.
    Money,
    /// Makes an exception to an earlier rule: `Clause 5 does not apply to`.
    Exception,
    /// May do so among rules, and elsewhere tells little: `however`, `exempt`, `need not`.
    Qualification,
    /// A heading over exceptions.
    ExceptionHeading,
    /// Changes a plan, in more words than one: `after all`, `push it back`.
    ChangeOfMind,
    /// Tells of another occasion: `last week we agreed`.
    Recollection,
    IntroductionHeading,
    SummaryHeading,
    ConclusionHeading,
    /// References, acknowledgements and the like.
    BackMatterHeading,

    // In a judgment.
    /// What only a court's own document says: its citation, `delivered the opinion of the Court`.
    CourtCaption,
    /// What only a party's document says: `respectfully submitted`.
    Pleading,
    /// The court takes the floor again: `Mais attendu que`.
    Resumption,
    /// Names the point that comes next, on a line that ends in a colon: `Sur les frais :`
    PointHeading,
    /// Says that the facts which follow are only alleged.
    Allegations,
    /// Says that an argument follows: `The argument runs as follows.`
    Announcement,
    /// Turns against what was just said: `however`.
    Contrast,
    /// Opens a further step of whatever was being said: `Secondly,`
    Continuation,
    /// It turns on an argument that was just set out: `That submission fails.`
    Rebuttal,
    /// Counsel, hearings, signatures and notices.
    Procedure,
    /// Within an order: it is about costs, or another matter that goes with any outcome.
    Costs,
    /// The court speaks for itself: `in our view`.
    OwnVoice,
    /// It states what it finds: `we hold that`.
    Holding,
    Argument,
    EarlierDecision,
    Issue,
    /// Says who brings the case, or against what.
    Proceedings,
    /// Says who wins.
    Disposal,
    /// Within a disposal: it concerns all of the case.
    WholeCase,
    /// Within an outcome: it says what becomes of an appeal, or of the decision below.
    OfAppeal,
    /// Opens the second line of a preliminary ruling: `must be interpreted as`.
    Interpretation,
    /// The appeal is allowed, or dismissed.
    Success,
    Failure,
    /// Opens the formal order: `Par ces motifs`.
    OrderOpening,
    /// Within the order, an item that decides the case.
    OrderVerb,
    /// Opens the grounds of appeal that are printed after a judgment.
    AnnexedGrounds,
    /// The name of a judge, at the head of that judge's opinion.
    Judge,
    /// The same with what shows that it is no citation: `Lord Reed (with whom Lady Rose agrees)`.
    AuthorLine,
    /// Another judge who joins it.
    Colleague,
    /// Opens the opinion of the court, and says so.
    CourtOpening,
    DissentOpening,
    /// Shows that such words only cite an opinion: `, per Smith J., dissenting`.
    CitesOpinion,
    /// Within an opinion: `I respectfully dissent`.
    Dissenting,
    ConcurrenceOpening,
    FactsHeading,
    ArgumentsHeading,
    ReasonsHeading,
    CostsHeading,

    // In a paper.
    AbstractHeading,
    /// Opens the line that follows an abstract.
    Keywords,
    AimHeading,
    MethodHeading,
    ResultsHeading,
    RelatedWorkHeading,
    Aim,
    Finding,
    /// The authors speak of their own work.
    OwnWork,
    /// Cites other work.
    Citation,
    /// What is left undone.
    FutureWork,

    // In a report or a notice.
    ReportTitle,
    Proposal,
    /// Says what a company or a body is and does.
    Business,
    /// A company's revenue, and its profit.
    Revenue,
    Profit,
    /// Compares a figure with an earlier one.
    Change,
    /// What every such report must say.
    BoilerplateHeading,

    // In a contract.
    ContractTitle,
    Subject,
    Duty,
    Term,
    Renewal,
    Payment,
    Liability,
    GoverningLaw,
    /// Among the sentences of a clause, marks the one that states its rule.
    ChiefTerm,
    DefinitionsHeading,
    /// Defines a term, or is in every contract.
    Boilerplate,

    // In a bill or a statute.
    Enactment,
    ShortTitle,
    /// Says where a text goes in an older act, or what a word means, but not what the rule is.
    Machinery,
    /// Over findings, definitions and housekeeping.
    RecitalsHeading,

    // In a meeting or a message.
    Courtesy,
    Purpose,
    /// A speaker gives a considered opinion.
    Opinion,
    Decision,
    /// Tells of a decision, whoever made it: `decided to`.
    Resolution,
    Action,

    // In an encyclopaedia.
    /// `is a`, `est une`.
    Definition,
    /// A heading that its articles end with: `See also`.
    SeeAlsoHeading,
}

impl Cue {
    pub const COUNT: usize = NAMES.len();

    /// Those that are features of a judgment's sentences.
    pub const OF_JUDGMENTS: [Self; 20] = {
        use Cue::*;
        [
            Inference,
            Condition,
            Procedure,
            OwnVoice,
            Holding,
            Argument,
            EarlierDecision,
            Issue,
            Proceedings,
            Disposal,
            WholeCase,
            OfAppeal,
            OrderOpening,
            OrderVerb,
            Citation,
            FactsHeading,
            ArgumentsHeading,
            ReasonsHeading,
            CostsHeading,
            ConclusionHeading,
        ]
    };

    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    pub fn is_heading(self) -> bool {
        self.name().ends_with("Heading")
    }

    /// Whether it bears on the sentences that follow, and not just on its own.
    pub fn has_lasting_effect(self) -> bool {
        self.is_heading() || self == Self::OrderOpening
    }
}
