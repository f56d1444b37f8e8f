//! The classes of words that the rules ask about.

/// What a word does, as far as the rules for boundaries and readability care.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Class {
    /// On the stop list.
    Stop,
    /// An abbreviation that never ends a sentence: `Mr.`, `cf.`
    Prefix,
    /// A plain word that is an abbreviation before a number: `no.`, `art.`
    BeforeNumber,
    /// An abbreviation that may also end a sentence: `Inc.`, `janv.`
    Abbreviation,
    /// A plain word that is an abbreviation inside a legal citation: `Fed. R. Civ. P.`
    InCitation,
    /// Opens a citation that stands as a sentence: `See`, `Id.`
    Cites,
    /// A verb such as `is` or `must`, which shows that words in capitals are a sentence and no title.
    Auxiliary,
    /// In lower case, a whole word or a unit, though it looks like an abbreviation: `km`.
    Unabbreviated,
    /// An abbreviation that ends its sentence before any capital: `etc.`
    EtCetera,
    /// In lower case, the letter between the parties to a case: `v.`
    Versus,
    /// May open a surname, and so follow an initial: `J. Le Goff`.
    Particle,
    /// A letter that stands for an unnamed party, and so has no surname after it: `M. X.`
    Anonym,
    /// Always has a capital, which therefore shows nothing: `I`.
    Capitalised,
    /// With a capital, this word opens a sentence and is no name.
    Opener,
    /// `the`, `a`.
    Article,
    /// A line that ends on this word must go on.
    Linking,
    /// Opens a clause of a ruling that is written as one sentence.
    Recital,
    /// A verb that reports speech.
    Speech,
    /// A pronoun of the first or second person.
    Personal,
    /// A pronoun of the third person, which needs someone named before it.
    Pronoun,
    /// At the start of a sentence, this word points back at the one before.
    Anaphor,
    /// Near the start of a sentence, this word adds to the one before: `also`.
    Additive,
    /// After `it`, `il` or `es`, this word shows that the pronoun stands for nothing.
    Impersonal,
    /// After `this` or `ce`, this word shows that nothing earlier is meant: `this week`.
    Deictic,
    /// Marks a conclusion or a ruling.
    Conclusion,
    /// Typical of cookie, copyright and subscription notices.
    Notice,
    /// Common in those, but also in ordinary prose.
    NoticeHint,
    /// Opens a caption, a credit or a pointer to another article.
    Label,
    /// Before a colon, it heads a part of a form or a manual, and names no speaker: `Note:`
    Field,
    /// Opens a byline.
    Byline,
    /// Heads an annex.
    Annex,
    /// Heads a list of works.
    Bibliography,
    /// Common in judgments.
    Forensic,
    // On a judgment's cover.
    /// Stands between the two sides.
    Against,
    /// Says which side someone is on: `appellant`.
    Party,
    /// Is in a court's name.
    Bench,
    /// Comes before a case's number.
    Docket,
    /// Brings in another decision, or a hearing: `from`, `heard`.
    Below,
    /// Common in any argued text, whatever its subject: `issue`, `ground`.
    Discursive,
    /// Common in contracts and statutes.
    Binding,
    /// Dates an event as news does, or names its source: `Tuesday`, `spokesman`.
    Topical,
    /// In a query, it asks and says nothing of the answer: `explain`, `would`.
    Asking,
    /// In a query, it asks what a document decides or finds: `outcome`.
    Upshot,

    // For comparing sentences. Their words are in `particulars.rs`.
    /// Denies: `not`, `without`, `refused`.
    Negation,
    /// Says how sure or how binding something is: `may`, `must`, `will`.
    Modal,
    /// Lays down a rule: `must`.
    Obligation,
    /// Makes a statement hold only sometimes: `unless`, `only`.
    Proviso,
    /// A number in letters.
    Numeral,
    /// A month, a day or a unit of time.
    Date,
    /// Settles something: `decided`.
    Deciding,
    /// Goes back on something: `cancelled`, `instead`.
    Reversing,

    // For shortening.
    /// What follows it in brackets is its number or its object: `equation`, `using`.
    Naming,
    /// A numbered part of a document: `section`, `page`.
    Division,
    /// `figure`, `table`.
    Figure,
    /// Says where in the document: `above`, `infra`.
    Direction,
}

/// A set of [`Class`]es.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Classes(u64);

impl Classes {
    pub fn has(self, class: Class) -> bool {
        self.0 >> class as u32 & 1 == 1
    }

    pub fn with(self, class: Class) -> Self {
        Self(self.0 | 1 << class as u32)
    }
}
