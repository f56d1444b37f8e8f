//! English cues.

use std::sync::OnceLock;

use super::{Cue, Cues, labels};

pub(crate) static CUES: Cues = Cues {
    terms: TERMS,
    patterns: PATTERNS,
    labels: &labels::ENGLISH,
    compiled: [const { OnceLock::new() }; Cue::COUNT],
};

const TERMS: &[(&str, &str)] = &[
    (
        "party",
        r"(?:appell(?:ant|ee)|respondent|applicant|claimant|plaintiff|defendant|petitioner|pursuer|defender|intervener|government|part(?:y|ie))s?",
    ),
    (
        "below",
        r"(?:the|a) (?:[\w-]+ ){0,3}judge|(?:the|a) (?:(?:learned|trial|district|deputy|summary|chief) )*(?:recorder|magistrates?|sheriff|master|arbitrators?|adjudicator|inspector|ombudsman|commissioner|majority|jury|board)
        (?:court of appeals?|courts? of first instance|court of session|inner house|outer house|lord ordinary|division bench|extra division|courts? below)
        (?:high|divisional|district|trial|county|crown|general|lower|appellate|appeal|domestic|national|referring|constitutional|local|provincial|regional|superior|circuit|sessions|labour|administrative|supreme|family|juvenile|probate|tax|bankruptcy|chancery|youth) courts?
        (?:employment|appeal|appellate|upper|first.tier|arbitral|industrial) tribunal
        the (?:ftt|eat|ut|et|chamber|\w+ circuit)
        \w+ (?:l?jj?|cj|mr)",
    ),
    ("court", r"(?:the|this) (?:court|tribunal|panel|grand chamber|board)"),
    (
        "argues",
        r"submit(?:s|ted)?|contend(?:s|ed)?|argue[sd]?|allege[sd]?|assert(?:s|ed)?|maintain(?:s|ed)?|urge[sd]?|complain(?:s|ed)?|claim(?:s|ed)|insist(?:s|ed)?|counter(?:s|ed)|respond(?:s|ed)|aver(?:s|red)|plead(?:s|ed)",
    ),
    (
        "case",
        r"appeals?|applications?|claims?|petitions?|motions?|judgments?|orders?|decisions?|convictions?|sentences?|complaints?|actions?|suits?|assessments?|decrees?|awards?|references?|interlocutor|case|matter|penalty|penalties",
    ),
    (
        "decide",
        r"allow|dismiss|refuse|affirm|reverse|vacate|remand|quash|set aside|uphold|grant|deny|acquit|convict|remit|annul|strike out",
    ),
    (
        "decided",
        r"allowed|dismissed|refused|affirmed|reversed|vacated|remanded|quashed|set aside|upheld|granted|denied|remitted|annulled|struck out|disposed of|confirmed|rejected",
    ),
    (
        "work",
        r"(?:this|the present|the current|our) (?:paper|article|study|work|research|trial|review|analysis|letter|thesis)",
    ),
    (
        "agreement",
        r"(?:this|these) (?:\w+ ){0,3}(?:agreement|contract|lease|licen[cs]e|terms|conditions|deed)",
    ),
];

const PATTERNS: &[(Cue, &str)] = &[
    (
        Cue::Imprint,
        r"^(?:key ?words|index terms|copyright|doi|coordinates|correspondence|academic editor|paper type)\b(?: ?[:(\d-]| should| is held)
        ^(?:received|accepted|revised|retrieved)(?: on|:)? (?:\d|\w+ \d)
        archived from the original|creative commons|open access article|all rights reserved|full text archive|permission to make digital
        [\w.]+@\w+\.\w+",
    ),
    (
        Cue::Signpost,
        r"^(?:please )?(?:see|refer to|cf|for (?:more|further|additional) (?:information|details?))
        (?:see|refer to) (?:also )?(?:note|item|part|section|chapter|appendix|annex) [\divx]+[^()]*$
        (?:shown|summari[sz]ed|listed|presented|given|reported|illustrated|depicted|seen) (?:in|by) (?:table|fig(?:ure|\.))
        ^(?:in )?(?:table|fig(?:ure|\.)|section|chapter) [\divx.]+,? (?:we )?(?:shows?|presents?|describes?|lists?|gives?|summari[sz]es?|illustrates?|discuss(?:es)?|introduces?|concludes?|reports?|reviews?)
        (?:is|are) (?:organi[sz]ed|structured) as follows|(?:is|are) available (?:at|on|online)|click here|(?:next|following|previous) (?:section|table|chapter)s?
        (?:i|we) (?:will |shall |now |next |first |then )*(?:turn|return|come) to|^we do not (?:assess|examine|cover)|^(?:many|several|numerous) (?:assignments|questions|points|grounds)",
    ),
    (
        Cue::Inference,
        r"therefore|accordingly|it follows|consequently|thus|in (?:the result|conclusion|summary|sum|short)|overall|taken together
        for (?:all )?(?:of )?(?:these|those|the|this|that) (?:\w+ )?reasons?|in (?:view|the light) of the (?:foregoing|above|aforesaid)",
    ),
    (
        Cue::Condition,
        r"if|whether|unless|would have|had (?:i|we|it)|were (?:i|we|it) to|provided that|even assuming|only (?:where|when)",
    ),
    (Cue::Money, r"(?:\$|\xc2\xa3|\xe2\x82\xac|usd|eur|gbp|rs\.?) ?\d+|\d+ ?(?:euros?|dollars|pounds)"),
    (
        Cue::Recollection,
        r"^(?:\w+,? ){0,2}(?:last (?:week|time|month|year)|at (?:the|our) (?:last|previous) meeting)|i(?:'ve| have)? (?:already said|said (?:before|earlier))|we (?:have |had )?(?:previously|last) \w+|(?:our|a|an) (?:previous|earlier) (?:work|study|report|paper)",
    ),
    (Cue::Contrast, r"^(?:but|however|yet)|, however,|; but"),
    (
        Cue::Exception,
        r"^(?:notwithstanding|despite|regardless of) (?:the (?:foregoing|above|preceding|previous)|(?:this|that),|(?:sub-?)?(?:clause|section|paragraph|article)s? \(?\w+)
        notwithstanding (?:\w+ ){0,6}(?:sub-?)?(?:clause|section|paragraph|article)s? \d+
        ^nothing (?:contained )?in (?:this )?(?:sub-?)?(?:clause|section|paragraph|article)s?
        ^(?:by way of (?:exception|derogation)|as an exception|provided,? (?:however|further|always)|(?:save|except) that|(?:the |an |one )?(?:only |sole )?exceptions?(?::| to| is| are| appl\w+| may))
        ^(?:(?:however|but),? )?(?:th(?:is|at|ese|ose)|the (?:foregoing|above|preceding|previous)|(?:sub-?)?(?:clause|section|paragraph|article)s?)\b.{1,40}\b(?:do|does|shall|will)(?: not|n't) (?:apply|extend)",
    ),
    (
        Cue::ExceptionHeading,
        r"^(?:permitted )?(?:exceptions?|exemptions?|derogations?|carve-outs?)(?:$|[.:]| to| from)",
    ),
    (
        Cue::Qualification,
        r"^(?:but|however|yet|that said|even so|despite|otherwise|provided that)|^(?:\S+ ){0,12}(?:\S+, however[,.]|nevertheless|nonetheless|instead)
        (?:is|are|be) (?:\w+ly |also )?(?:exempt(?:ed)?|excepted|excluded|excused|relieved|waived|inapplicable|an exception)|(?:is|be) a defen[cs]e|may waive|\d+\)? notwithstanding
        (?:do|does|shall|will)(?: not|n't) (?:apply|extend|cover|include|affect|limit|prevent|preclude|prohibit|restrict|require|constitute|count)
        need not|not (?:be )?(?:deemed|considered|treated|required|obliged|obligated|liable|guilty|entitled|eligible|available)
        ^no (?:\w+ ){1,4}(?:is|are|shall be|will be) (?:needed|required|necessary|due|payable|owed|charged|given|made)
        ^(?:(?:th(?:is|at|ese|ose)|such|the (?:foregoing|above|said)) (?:\w+ ){0,3}(?:not|cannot)|no such)",
    ),
    (
        Cue::ChangeOfMind,
        r"after all\W*$|in (?:its|their|his|her) place|change of plans?|on second thoughts?|changed? (?:my|our) minds?|no longer|call(?:ed|ing)? (?:\w+ )?off
        (?:scratch|strike|ignore) (?:that|what|my)|^(?:\w+, )?forget (?:it|that|the|about|what)|take (?:that|it) back|go(?:ing)? back on
        (?:push|pushed|pushing|move|moved|moving|bring|bringing|brought) (?:\w+ ){0,3}(?:back|forward) (?:to|by|until)|let's (?:drop|make (?:it|that))
        (?:are|is|am|'re|'m|have|has|'ve|will|'ll|let's)(?: now| been)? (?:mov|switch|chang|cut|cutt|rais|lower|reduc)(?:e|ed|ing)? (?:it|that|everything|them|(?:the|our) (?:\w+ ){0,2}\w+) to
        (?:are|'re|have|'ve|will|'ll|let's) switch(?:ed|ing)? to",
    ),
    (Cue::Cause, r"because|since|on the (?:ground|basis) that|the reason"),
    (Cue::Hedge, r"might|maybe|perhaps|probably|(?:i|we) (?:think|guess|suppose)|would need|could foresee"),
    (
        Cue::Demonstrative,
        r"(?:this|these|those|such|the said|the same|the other|the latter|the former) \w+|(?:of|in|for|on|to|by|under|from|because) that \w+|^there,? (?:we|the)|^(?:on|in|at|by) [^,]{3,30}, (?:he|she|they)|^true,|here|^\w+,? (?:nonetheless|nevertheless|instead|likewise)|^the (?:ground|subsection|section|provision|paragraph|clause|passage) [a-z]+s|(?:compared?|doing|do|about|than) that|do(?:es|ing)? so|as well\W*$",
    ),
    (
        Cue::SelfReference,
        r"(?:this|these) (?:(?:is|was) an?|decision|appeals?|case|court|tribunal|judgment|proceedings|reasons|paper|article|study|work|research|report|proposed|rule|agreement|terms|act|section|subsection|title|part|chapter|book|week|year|month|morning|afternoon)
        such (?:as|that)|those (?:who|which|of|in)",
    ),
    (
        Cue::CrossReference,
        r"(?:ground|issue|condition|question|step|limb|point|para(?:graph)?s?|table|fig(?:ure|\.)|equation|exhibit|note) \(?(?:\d+|[b-hj-z]\b)|as follows|the following|(?:set out|described|mentioned|stated|noted|given|explained|discussed|cited) (?:above|below|earlier)
        (?:first|second|third|fourth|last) (?:ground|issue|point|plea|argument|submission|limb)|(?:advanced|made|relied on) by m[rs]s? \w+|m[rs]s? \w+'s (?:argument|submission)s?|supra|ibid|aforesaid|emphasis added|inaudible|^(?:second|third|fourth)(?:ly)?,|^(?:well|yes|no|yeah|okay|right),|as (?:is )?shown|(?:described|discussed) in section",
    ),
    (Cue::TextMark, r"(?:start|end) of … ebook"),
    (Cue::IntroductionHeading, r"^(?:introduction|background(?: and \w+)?|motivation)\W*$"),
    (
        Cue::SummaryHeading,
        r"^(?:executive |management |brief )?summary(?: of (?:the )?(?:findings|recommendations|report|results|propos\w+))?\W*$
        ^(?:(?:\w+ )?overview|abstract|(?:\w+ )?highlights|at a glance|in brief|(?:key|main|principal) (?:findings|points|messages|results)|what \w+ (?:found|recommends))\W*$",
    ),
    (
        Cue::ConclusionHeading,
        r"^(?:\w+ and |overall |general |our |my )?(?:conclusions?|concluding remarks|recommendations?|disposition|disposal|outcome|result|decision)(?: and [\w ]+)?\W*$|^overall conclusions? on|^conclusions? on (?:value|performance)
        ^(?:summary(?: and [\w ]+)?|(?:general )?discussion and [\w ]+|\w+ implications|originality/value|interpretation|significance)\W*$",
    ),
    (
        Cue::BackMatterHeading,
        r"^(?:references?|bibliography|works cited|literature cited|(?:foot|end)?notes(?: and references)?|citations|sources|see also|external links|further reading|(?:table of )?contents|index)\W*$
        ^(?:acknowledge?ments?|funding|(?:competing|conflicts? of|declaration of) interests?|authors?'?s? (?:contributions?|details|information)|about the authors?|abbreviations|(?:author |acm classification )?key ?words|index terms|data availability)",
    ),
    (
        Cue::CourtCaption,
        r#"neutral citation|\[\d+\] (?:uk|ew|cs|ni|ie|hca|fca|nz)[a-z]+ |delivered the opinion|per curiam|(?:gives|delivers) the following judgment|judgment of the court was delivered
        ^(?:in the )?(?:united states |supreme |high |county |district )*court of (?:appeals?|justice|the united states|judicature|india)[^.]*$|^(?:in the )?united states \w+ court[^.]*$
        ^(?:approved )?judgment(?: of the court)?(?: \(.*\))?$|^(?:memorandum )?(?:opinion|decision) (?:and|&) order$|^leave granted|it is so ordered"#,
    ),
    (
        Cue::Pleading,
        r"^respectfully submitted|^(?:\w+ ){0,3}respectfully (?:requests?|asks?|prays?|moves?)|^(?:reply |opening )?brief (?:for|of) [^\d.]*$|^wherefore|^(?:\w+'s? )?skeleton argument|^particulars of claim",
    ),
    (Cue::CaseName, r"\w+\W{0,3} (?:v|vs|versus)\.? \W?\w+"),
    (
        Cue::Procedure,
        r"instructed by|(?:was|were|is|are) represented by|, represented by|acting as agents?|composed of|having deliberated|after hearing the|heard (?:the )?(?:learned )?counsel|appeared (?:for|before|on behalf)
        hearing (?:was|took place) (?:\w+ ){0,3}(?:public|video|remote\w*|private)|(?:video|remote) (?:hearing|platform)|form of the hearing|notice of the hearing|(?:hearing|documents?|authorities|open) bundles?|grateful (?:to|for)|pay tribute
        subject to (?:formal|editorial) revision|syllabus (?:\(headnote\)|constitutes)|readers are requested|should not be published|language of the case|took no part|delivered the opinion|filed a (?:dissenting|concurring)
        dissatisfied with this decision|full findings of fact and reasons|accompanies and forms part|application must be received|was (?:assigned|allocated) to the \w+ section|rules of court|^leave granted|^for the (?:\w+ )?{party} ?:|^it is so ordered|^order accordingly|^i agree\W*$|^pp?\. \d+
        will become final|^all (?:the )?(?:justices|judges) concur|made returnable|^heard (?:finally|the)|(?:refer to|call) the parties|^we review … (?:de novo|for (?:clear error|abuse|correction))",
    ),
    (
        Cue::Ancillary,
        r"(?:pay|bear|order as to|decision on|applied for|reserves?|sought|submissions on) ~ costs|\d+ in costs|request for attorney'?s?'? fees|^no costs|^costs|just satisfaction|default interest|joins? to the merits|(?:declares?|decides?),? … admissible|(?:preliminary|government's) objection|declared admissible",
    ),
    (
        Cue::OwnVoice,
        r"in (?:my|our) (?:\w+ )?(?:view|judgment|opinion)|to my mind|(?:seems|appears|clear) to (?:me|us)
        (?:i|we) ~ (?:(?:dis)?agree|consider|conclude|find|hold|think|accept|reject|would|cannot|see|note|doubt|prefer|believe|decline|am|are|{decide})
        {court} ~ (?:considers?|finds?|holds?|notes?|observes|reiterates|discerns|recalls|stresses|emphasises|concludes?|agrees?|accepts?|rejects?|sees|is (?:not )?(?:satisfied|persuaded|of the))
        it (?:must|should) ~ be (?:held|concluded|noted|observed|recalled|pointed out)|^held:",
    ),
    (
        Cue::Appraisal,
        r"(?:was|were|is|are) ~ (?:right|wrong|correct|incorrect|mistaken|misconceived|unfounded|unpersuasive|unavailing|justified|in error)|erred|rightly|wrongly|correctly|properly (?:concluded|held|found|dismissed)
        (?:must|cannot|should) ~ be (?:rejected|accepted|sustained|upheld)|(?:argument|submission|claim|ground|contention|plea)s? ~ fails?|(?:no|without|lacks?|devoid of) (?:any )?merits?|no error|contrary to what",
    ),
    (
        Cue::Holding,
        r"^held:|(?:i|we|{court}) ~ (?:holds?|concludes?|driven to conclude|finds?|considers?|agrees? with|(?:am|are|is) (?:satisfied|of the (?:\w+ )?(?:view|opinion)))
        the answer to (?:the|that|this) ~ questions? (?:is|must)|it must ~ be (?:held|concluded)|(?:my|our) conclusion|in (?:my|our) (?:\w+ )?(?:view|judgment|opinion)",
    ),
    (
        Cue::Argument,
        r"{argues}(?:,? [\w']+){0,5},? that|{argues}(?: as follows)? ?:|(?:submits|contends|argues|contended|argued)|(?:arguing|contending|submitting) that
        (?:submission|contention|argument|complaint|ground of appeal|plea|proposition|allegation|\w+'s? (?:\w+ )?(?:case|position|point|theory))s? (?:\w+ ){0,5}(?:is|was|are|were)(?: \w+)?,? (?:that|as follows)
        it (?:is|was) (?:\w+ )?(?:said|submitted|argued|contended|alleged|urged|suggested)|according to (?:the )?(?:{party}|counsel|him|her|them)|in (?:his|her|its|their|the {party}'s?) (?:submission|view|opinion)
        (?:counsel|{party}|m[rs]s? \w+(?:, [\w ]{3,50},)?) ~ (?:says?|relies|rely|relied|suggests?|suggested|points? (?:out|to)|stressed|emphasi[sz]e[sd]|invite[sd]|asks? (?:us|the court))|, (?:it|he|she|they) (?:says?|claims?),
        grounds? of appeal (?:\w+ ){0,3}(?:are|is|were|was)|on the (?:following )?grounds? ?:
        ^(?:\w+,? ){0,2}(?:the )?(?:(?:learned|leading|senior|junior|additional|assistant|government) )*(?:counsel|pleader) (?:for|appearing|has|had|would|then|\w+ed)|^per contra
        ^(?:the |\w+'s? )(?:defen[cs]e|argument|theory|submission|contention)s? (?:runs?|goes|puts?|(?:is|was) (?:put|simple|straightforward|this))|^as (?:it|he|she|they) (?:tells?|sees?) (?:it|the)
        ^(?:the {party}|\w+) (?:contest|dispute)[sd]? (?:that (?:argument|claim)|the admissibility)|^the {party} (?:disagree[sd]?|contested)|(?:offers?|advances?|puts? forward) (?:an?|two|three|several) (?:[\w-]+ )?(?:defen[cs]e|argument)s?",
    ),
    (
        Cue::EarlierDecision,
        r"{below}(?:,? [\w'()]+){0,5},? (?:held|found|concluded|decided|ruled|considered|reasoned|thought|said|stated|observed|noted|accepted|agreed|disagreed|awarded|ordered|determined|(?:issued|entered) (?:an? )?(?:\w+ )?(?:judgment|order|injunction)|took (?:the|a different)|saw (?:the|it|things)|was (?:not )?(?:satisfied|of the)|{decided}|convicted|acquitted|sentenced)
        (?:lord|lady) \w+ ~ (?:held|said|stated|observed|concluded|considered|thought)|(?:was|were) ~ {decided} by {below}|^(?:he|she) ~ (?:ruled|directed the jury|sentenced)|^on appeal,|according to {below}|in {below}'s? (?:view|opinion|judgment)|at first instance,",
    ),
    (
        Cue::Provision,
        r"(?:section|article|regulation|rule|paragraph|clause|schedule|act|directive)s? … (?:provide[sd]?|states?|reads?|defines?|is worded|stipulates?)
        ^(?:under|by|pursuant to|according to) (?:section|article|regulation|rule|paragraph)|the following (?:terms|words|passage|language|statement|provisions?) ?:$",
    ),
    (
        Cue::Issue,
        r"(?:issues?|questions?|point|dispute) … (?:is|are|was|concerns?|as to),? (?:whether|what|how|when|the extent)|(?:issue|question)s? (?:of )?whether
        (?:this|these|the present|the) (?:appeals?|cases?|applications?|proceedings|reference|request for a preliminary ruling|dispute) ~ (?:concerns?|raises?|(?:is|are) (?:about|concerned)|turns? on|involves?|presents?|relates? to|requires? us|concerned|asks)
        we (?:must |are asked to |now )?(?:consider|decide|granted certiorari to \w+) (?:here )?whether|^the applicants? (?:alleged|complained)|(?:at|in) issue (?:here|in this \w+) (?:is|are)",
    ),
    (
        Cue::Proceedings,
        r"this (?:is|was) (?:an?|the|\w+'s) (?:\w+ )?(?:appeal|application|claim|action|petition)|(?:now )?appeals? (?:\w+ ){0,4}(?:against|from|to this court|to the supreme court)|now appeals?
        (?:this|these|the present) (?:\w+ )?(?:appeals?|case|action) ~ (?:arises?|(?:is|are) (?:directed|brought|preferred)|ha(?:s|ve) been (?:preferred|filed))|by (?:its|his|her|their) (?:appeal|action)
        (?:filed|brought|issued) (?:a |an |this )?(?:\w+ )?(?:suit|action|claim|proceedings)|sued|moves (?:to|for)|request has been made in proceedings|challenge in this appeal",
    ),
    (
        Cue::Disposal,
        r"(?:i|we) ~ {decide}|(?:and|would|but) (?:\w+,? ){0,2}(?:allow|dismiss) ~ appeals?|(?:i|we) ~ (?:give|enter) judgment
        {case} … (?:is|are|must|should|will|shall|stands?|falls? to) ~ {decided}|{case},? (?:is|are|must|should|will|shall|stands?) ~ {decided}|appeals?,? ~ (?:fails?|succeeds?)
        (?:^|- |: )(?:the )?(?:appeals?|application|petition|claim)s? (?:\w+ )?{decided}\b[^.]{0,30}\W*$|^order: appeals? {decided}|^(?:affirmed|reversed|vacated)
        {court} ~ (?:{decide}(?:e?s)?|denies) ~ {case}|judgment (?:is entered )?(?:for|in favou?r of) the {party}\W*$|there (?:will|must|shall) ~ be judgment|(?:finding|decision|judgment|conviction) … cannot stand|counts? [\divx]+ ~ (?:is|are) {decided}|^(?:i|we) ~ find (?:for|in favou?r of)
        the answer to the (?:\w+ )?questions? (?:referred )?is that|(?:i|we) … no merits? in (?:the|this|these) {case}|(?:i|we) … any merits? in (?:the|this|these) {case}",
    ),
    (Cue::VersusLine, r"^\W*(?:v|vs|versus|and|against)\W*$"),
    (Cue::PartyLine, r"^\W*(?:(?:first|second|{party})\W*)+$"),
    (
        Cue::Resumption,
        r"^(?:i|we) (?:dis)?agree\W*$|^(?:i|we) (?:do not|cannot|am unable to|are unable to) (?:agree|accept)",
    ),
    (
        Cue::Answer,
        r"^held ?:|(?:i|we) ~ holds? that|the answer to (?:the|that|this) ~ (?:question|issue)s? (?:\w+ ){0,3}(?:is|must be) that",
    ),
    (
        Cue::Aside,
        r"(?:unnecessary|not necessary|no need) to|for completeness|need not (?:decide|consider)|obiter|reopen\w*|in any event|even if|^had (?:i|we)|alternatively|advocate general|for the avoidance",
    ),
    (
        Cue::Rebuttal,
        r"^not so|^(?:but |however,? )?(?:i|we) (?:disagree|(?:do not|cannot|am unable to|are unable to) (?:agree|accept)|(?:am|are) (?:not |un)persuaded)(?:\W*$| th(?:at|is|ese|ose) (?:argument|submission|contention))
        ^(?:but |however,? )?(?:the|this|that|these|those|neither|none of these) (?:argument|submission|contention|theory|point)s? ~ (?:fails?|confuses?|ignores?|overlooks?|miss(?:es)?|cannot|(?:is|are) (?:\w+ )?(?:wrong|unfounded|misconceived|unpersuasive|unavailing|without|flawed)|lacks?)
        ^(?:attractive|ingenious|forceful|able|ably)\w* (?:though|as)",
    ),
    (
        Cue::Continuation,
        r"^(?:first|second|third|fourth|fifth|last)(?:ly)?,|^(?:finally|further(?:more)?|moreover|alternatively|in the alternative|in addition|next),|^in the (?:first|second|third) place",
    ),
    (
        Cue::Allegations,
        r"(?:facts?|following|allegations?) … (?:drawn|taken) from the (?:\w+ ){0,2}complaint|^(?:according to|as alleged in) the (?:\w+ ){0,2}complaint",
    ),
    (Cue::PointHeading, r"^(?:on|as to) the \w+(?: of [\w ]+)? ?:$"),
    (Cue::WholeCase, r"appeals?|petitions?|motions?|judgments?|affirm|reverse"),
    (
        Cue::PartOfCase,
        r"cross.?appeals?|grounds? \w+\W*$|(?:this|that|first|second|third|fourth) (?:ground|point|issue|plea|head)|permission|leave to|certiorari|adjourn\w*|extension of time",
    ),
    (Cue::Success, r"allow(?:ed|s)?|succeeds?|reversed?|vacated?|quash(?:ed)?|set aside"),
    (Cue::Failure, r"dismiss(?:ed|es)?|fails?|affirm(?:ed)?"),
    (
        Cue::OrderOpening,
        r"^(?:on those grounds|for these reasons),? the (?:general )?court(?: \(.*\))?(?:,? (?:hereby|unanimously|rules))*\W*$|it is (?:hereby |therefore )*ordered(?: and adjudged)?(?: that| as follows)? ?:$|(?:i|we) (?:pass|make) the following orders? ?:$|(?:i|we) pass the following ?:$",
    ),
    (
        Cue::OrderVerb,
        r"(?:has|have) been (?:no|a) violation|must be interpreted|^(?:dismisses|annuls|sets aside|allows)|^declares that|{decided}|inadmissible",
    ),
    (
        Cue::OrderClosing,
        r"^(?:delivered in open court|done in (?:english|french)|\W?signatures|dated|so ordered|in accordance with article 45)",
    ),
    (Cue::AnnexedGrounds, r"^(?:annex|appendix)\W+(?:\w+\W+)?grounds of appeal\W*$"),
    (Cue::Judge, r"^(?:the )?(?:lord|lady|(?:mrs?\.? |chief )?justice|sir|dame|baroness) [\w -]+"),
    (Cue::Colleague, r"lord|lady|justice"),
    (
        Cue::DissentOpening,
        r"(?:, |\( ?)dissenting(?: in part)?\W*$|\(dissenting|^(?:joint |partly )*dissenting (?:opinion|judgment)|, concurring in part and dissenting in part\W*$",
    ),
    (
        Cue::ConcurrenceOpening,
        r"(?:, |\( ?)(?:specially )?concurring(?: in [\w ]+)?\W*$|^(?:joint |partly )*(?:concurring|separate) (?:opinion|judgment)|^(?:joint )?partly concurring",
    ),
    (
        Cue::FactsHeading,
        r"^(?:the )?(?:\w+ )?(?:facts|background|history|circumstances of the case|dispute in the main proceedings|findings of fact|evidence)|^(?:introduction|procedure)\W*$",
    ),
    (
        Cue::EarlierHeading,
        r"(?:judgments?|decisions?|proceedings|courts?) below|(?:judgment|decision|order) under appeal|first instance|^the tribunal's (?:decision|judgment|reasons)|^(?:the )?(?:arbitral award|chamber judgment|decision notice)
        ^(?:the )?(?:(?:proceedings|judgment|decision|reasoning) (?:before|of|in) (?:the )?)?{below}(?:'?s?'? (?:judgment|decision|reasoning|reasons|findings|conclusions|approach))?\W*$",
    ),
    (
        Cue::ArgumentsHeading,
        r"submissions?|contentions|arguments (?:of|for|on behalf)|(?:{party}|\w+'s?)'? (?:\w+ )?(?:arguments?|case|response|reply|position)s?\W*$|forms? of order sought|^(?:the )?(?:grounds of appeal|arguments)\W*$",
    ),
    (
        Cue::LawHeading,
        r"^(?:the )?(?:relevant |applicable )*(?:legal (?:context|framework|background)|(?:statutory|legislative) \w+|legislation|standard of review)|^(?:the )?(?:relevant|applicable) (?:\w+ ){0,3}(?:law|materials|provisions)",
    ),
    (
        Cue::ReasonsHeading,
        r"^(?:the |our |my )?(?:discussion|analysis|reasons|assessment|consideration of|findings of the|merits|determination)|(?:court|tribunal)'s (?:assessment|analysis|findings|view)",
    ),
    (
        Cue::CostsHeading,
        r"^(?:postscript\W+)?costs(?: and expenses)?\W*$|^attorney\S* fees\W*$|right (?:to apply for permission )?(?:to|of) appeal|application of article 41",
    ),
    (Cue::AbstractHeading, r"^(?:abstract|summary)(?:\W*$| ?[-:.])"),
    (Cue::Keywords, r"^(?:key ?words|index terms) ?[-:]"),
    (Cue::AimHeading, r"^(?:aims?|objectives?|purpose|goals?)\W*$"),
    (
        Cue::MethodHeading,
        r"^(?:materials? and |patients and |data and )?method(?:s|ology)?|^(?:design|setting|participants|experimental (?:set.?up|design)|experiments?)",
    ),
    (Cue::ResultsHeading, r"^(?:\w+ (?:and )?)?(?:results|findings|evaluation|discussion)"),
    (
        Cue::RelatedWorkHeading,
        r"(?:related|previous|prior) (?:works?|research|studies)|literature review|state of the art",
    ),
    (
        Cue::Aim,
        r"in {work}|{work} ~ (?:presents?|proposes?|describes?|introduces?|aim(?:s|ed)|examine[sd]|investigate[sd]|explore[sd]|focus(?:es|ed)|addresse[sd]|reports?|considers?|assesse[sd]|evaluate[sd]|sought|seeks)
        (?:we|i) ~ (?:present(?:ed)?|proposed?|introduced?|described?|investigated?|developed|examined?|aim(?:ed)?|sought)|(?:aim|goal|purpose|objective)s? (?:of {work}|(?:is|was) to)|(?:study|analysis|survey|trial|review) was (?:performed|conducted|undertaken|carried out) to|^here,? we",
    ),
    (
        Cue::Finding,
        r"(?:we|{work}|results?|findings?|experiments?|analys[ie]s|data|evaluations?) ~ (?:show(?:s|ed|n)?|finds?|found|demonstrate[sd]?|proves?|conclude[sd]?|suggest(?:s|ed)?|indicate[sd]?|reveal(?:s|ed)?|confirm(?:s|ed)?|identified|argues?)
        outperform(?:s|ed|ing)?|(?:our|the proposed) ~ (?:achieves?|improves?|reduces?|yields?|obtains?)|significant(?:ly)? (?:improve|reduc|increas|better|higher|lower)\w*|(?:was|were) (?:found|identified|associated)",
    ),
    (Cue::OwnWork, r"we|our|{work}"),
    (Cue::Citation, r"et al|[,(] ?(?:19|20)\d\d[a-z]?[);]|\[\d+(?:[,-] ?\d+)*\]|\w+ v\.? \w+|\d+ u\. ?s\."),
    (
        Cue::FutureWork,
        r"(?:future|further) (?:work|research|stud(?:y|ies)|directions?)|in (?:the )?future|we (?:plan|intend|hope|would like)",
    ),
    (
        Cue::ReportTitle,
        r"(?:annual|quarterly|interim|final|audit|inspection|technical|progress|committee|evaluation) report|^report (?:of|on|to|by)|^form (?:10-[kq]|20-f)|proposed rule(?:s|making)?|^final rule|white paper|consultation (?:paper|document)|^executive summary",
    ),
    (
        Cue::Proposal,
        r"proposes? to|is proposing|(?:this|the) propos(?:ed \w+|al) would|(?:we|\w+) recommends? that|we recommend|this (?:final )?(?:rule|notice|document) (?:\w+ )?(?:amends|requires|establishes|announces|adopts)|is (?:adopting|amending|issuing)",
    ),
    (
        Cue::Business,
        r"^(?:we are|[\w ,.]{3,40} is) an? (?:[\w-]+,? ){0,6}(?:company|provider|manufacturer|developer|leader|supplier|retailer|operator|bank|producer|business|group|charity)
        ^(?:we|the company) (?:designs?|develops?|manufactures?|operates?)(?:,| and)",
    ),
    (Cue::Revenue, r"revenues?|net sales|turnover|total income"),
    (
        Cue::Profit,
        r"(?:net (?:income|loss|profit|earnings)|(?:income|loss) from operations|(?:operating|pre-tax) (?:income|profit|loss)|profit before tax) (?:of|for|was|were|rose|fell|grew|\w+ed)",
    ),
    (Cue::Change, r"compared (?:to|with)|increased?|decreased?|rose|fell|grew|declined|up from|down from"),
    (
        Cue::BoilerplateHeading,
        r"forward.looking|risk factors|comments invited|^(?:addresses|for further information|examining the|confidential business|list of subjects|authority|signatures|exhibits?|disclaimer|regulatory findings|paperwork reduction)
        accounting (?:policies|pronouncements|standards)|controls and procedures|independent registered|^certifications?",
    ),
    (
        Cue::ContractTitle,
        r"terms (?:of (?:service|use|sale|business)|(?:and|&) conditions)|^(?:[\w-]+ ){0,5}(?:agreement|contract|lease|licen[cs]e)\W*$|{agreement} … (?:is made|is entered into|is dated|between|governs?)|the parties (?:hereby )?agree",
    ),
    (
        Cue::Subject,
        r"{agreement} … (?:is made|is entered into|between|governs?|appl(?:y|ies) to|sets? out)|hereby (?:leases|lets|sells|appoints|engages|employs)|agrees to (?:sell|provide|supply|lease|let|lend|employ)",
    ),
    (
        Cue::Duty,
        r"(?:you|supplier|customer|tenant|landlord|licensee|contractor|employee|buyer|seller|recipient|party) (?:must|shall|may not|agrees? (?:not )?to|(?:are|is) (?:solely )?responsible)|you (?:own|retain)",
    ),
    (
        Cue::Term,
        r"(?:may|can|right to) ~ (?:terminate|cancel|suspend|close your)|(?:initial )?term (?:of … )?(?:is|shall|will|begins|commences)|for a (?:term|period) of|^(?:term|duration|termination|cancellation)",
    ),
    (
        Cue::Payment,
        r"(?:shall|must|will|agrees? to) pay|payable|(?:is|are|be) (?:billed|charged|invoiced)|non.?refundable|no refunds?|^(?:payments?|fees|price|rent|billing|charges)",
    ),
    (
        Cue::Liability,
        r"(?:not|no event … |neither … )(?: ?be| be held)? ?liable|liability … (?:limited to|not exceed)|no liability|^(?:limitations? (?:of|on) )?liability",
    ),
    (
        Cue::GoverningLaw,
        r"governed by … laws?|laws? of … governs?|exclusive jurisdiction|(?:binding|resolved by|settled by) arbitration|^(?:governing|applicable) law",
    ),
    (
        Cue::DefinitionsHeading,
        r"definitions?|^interpretation|^(?:notices|severability|entire agreement|counterparts|questions|contact)",
    ),
    (
        Cue::Boilerplate,
        r#"" \W?(?:\w+ ){0,2}(?:means?|refers? to|represents?|includes?)|entire agreement|headings|counterparts|in witness|unenforceable|please (?:read|contact|review|see)|^(?:thank you|welcome)"#,
    ),
    (
        Cue::Enactment,
        r"be it (?:therefore )?enacted|this act may be cited as|^sec(?:tion|\.) 1\. (?:short title|findings)|is amended(?: by (?:striking|adding|inserting)|--)",
    ),
    (
        Cue::ShortTitle,
        r"(?:this|these) (?:act|regulations|order) may be cited as|and for (?:connected|other) purposes\W*$",
    ),
    (
        Cue::RecitalsHeading,
        r"findings|definitions|table of contents|sense of (?:the )?(?:congress|senate|house)|(?:clerical|conforming|technical|consequential) amendments?|^meaning of|^interpretation|^commencement
        definition|defined|effective date|compensation|travel expenses|quorum|vacanc(?:y|ies)|meetings|staff|personnel|severability|regulations\W*$|short title",
    ),
    (
        Cue::Machinery,
        r"(?:the following|as follows)[\w ()]*[:-]+$|is amended(?: by \w+)?-+$|^\W*(?:the )?terms? \W|for (?:the )?purposes of (?:this|the preceding)|amendments? made by|by (?:striking|redesignating)",
    ),
    (
        Cue::Courtesy,
        r"thank(?:s| you)|^(?:good (?:morning|afternoon|evening)|hello|hi|dear|welcome|bye|goodbye|sorry|apologies|cheers)|apologies (?:for absence|from)|hope (?:you|this|all)|^(?:i )?hope the|on mute|see my screen|can (?:you|everyone) hear|(?:next|first|some) questions? (?:are|is|now|from)|declarations? of interest|like and subscribe",
    ),
    (
        Cue::Purpose,
        r"(?:purpose|aim|point|subject|topic) of (?:this|the|today's) (?:meeting|call|session|talk|video)|(?:today|in this \w+),? (?:we|i)(?:'re|'ll|'m| are| will| am)|let's talk about|we(?:'re| are) here to|(?:pleased|delighted|like) to (?:welcome|introduce)|item \d+ ~ is|i(?:'m| am) writing (?:to|about)|(?:i'm|i am) (?:calling|ringing) (?:about|because|to)",
    ),
    (
        Cue::Decision,
        r"(?:we|committee|board|council)(?:'ve| have| has)? (?:\w+ )?(?:decided|agreed|resolved|approved)|(?:it's|it is|it was|that's|that is) (?:\w+ )?(?:agreed|decided|resolved|settled)|(?:motion|vote|proposal|budget|plan) (?:is|was|has been) (?:carried|passed|approved|rejected|defeated)|(?:let's|we'll|we will) go (?:with|for|ahead)|the decision is|where we've landed|we(?:'ll| will|'re| are)? (?:mov(?:e|ing)|postpon(?:e|ing)|cancel(?:l?ing)?|switch(?:ing)?) the \w+(?: \w+)? (?:to|until)|^(?:agreed|decision|resolved) ?:",
    ),
    (
        Cue::Action,
        r"(?:will|'ll|shall|going to|needs? to|must) ~ (?:send|write|draft|prepare|circulate|follow up|book|arrange|schedule|report back|get back|refund|deliver|submit|contact|update|fix|order)|action (?:items?|points?)|^action ?:|deadline is
        by (?:next )?(?:monday|tuesday|wednesday|thursday|friday|tomorrow|week|the end of)|(?:please|(?:could|can) you(?: please)?) (?:send|confirm|review|sign|approve|let me know|reply|pay|return)",
    ),
    (
        Cue::Resolution,
        r"(?:decide[sd]|resolve[sd]|voted|agreed)(?: \w+ly| instead)? (?:to|not to|that|against)",
    ),
    (Cue::Definition, r"(?:is|was|are|were) (?:an?|the|one of|any)|refers to"),
    (
        Cue::ChiefTerm,
        r"non.?refundable|no refunds?|at any time|days'? (?:\w+ )?notice|(?:per|each|every|a) (?:month|year|annum)|monthly|governed by|not exceed|at least \d+",
    ),
    (
        Cue::Renewal,
        r"renews? automatically|automatically renew\w*|(?:until|unless) (?:terminated|cancell?ed|you cancel)",
    ),
    (
        Cue::Opinion,
        r"(?:my|our) (?:\w+ )?(?:view|position|concern|recommendation|assessment|conclusion) is|(?:i|we) (?:strongly |firmly |do not |don't )?(?:believe|support|oppose|recommend|expect|anticipate) \w+|i(?:'d| would) be (?:\w+ )?surprised|the (?:main|key|important) (?:point|thing|issue|problem) is|most importantly",
    ),
    (Cue::SeeAlsoHeading, r"^(?:see also|external links)\W*$"),
];
