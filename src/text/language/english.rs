//! English.

use super::Class;
use super::profile::{MailPhrases, Profile};

pub(super) static PROFILE: Profile = Profile {
    dummy_pronoun: "it",
    neutral_openings: &["so far", "so long as", "so called"],
    clitics: &["'s", "'t"],
    page_labels: &["page", "p", "page of"],
    amount_questions: &[("how old", "age"), ("how big", "size"), ("how large", "size"), ("how fast", "speed"), ("how far", "distance"), ("how long", "length"), ("how many", ""), ("how much", ""), ("how often", ""), ("what year", ""), ("which year", ""), ("what percentage", ""), ("when did", ""), ("when was", ""), ("when were", ""), ("when is", ""), ("when will", ""), ("size of", "")],
    mail: Some(MailPhrases {
        wrote: &["wrote", "writes"],
        original: &["original message"],
        forwarded: &["forwarded message", "begin forwarded message"],
        from: &["from"],
        other_headers: &["sent", "to", "cc", "date", "subject"],
        farewells: &["regards", "best", "best regards", "kind regards", "warm regards", "best wishes", "all the best", "sincerely", "yours", "yours sincerely", "yours faithfully", "cheers", "thanks", "many thanks", "thank you"],
        sent_from: &["sent from my ", "get outlook for "],
        disclaimers: &["intended recipient", "intended solely", "intended only", "addressee", "to whom it is addressed", "received this", "received it in error", "notify the sender", "tell the sender", "this message is confidential", "this email is confidential", "this e-mail is confidential", "any attachments", "legally privileged", "or privileged", "strictly prohibited", "accepts no liability", "registered office", "registered in england", "consider the environment", "before printing", "unsubscribe", "you are subscribed"],
    }),
    cues: Some(&super::cues::ENGLISH),
    words: &[
        (Class::Prefix,
            "mr mrs messrs mme mlle prof rev revd hon rt fr sen gov pres lt sgt cpl pvt capt cmdr adm maj brig supt
             insp det atty amb msgr mt v vs cf e.g i.e eg ie p.s viz approx esp incl"),
        (Class::BeforeNumber,
            "no nos u/s u/ss art arts fig figs para paras par p pp s ss sec secs sect ch chap cl col vol vols ex app reg regs
             r rr sch sched pt eq eqs tab ref refs op ord rec ver ext tel est min max ca c mar sat sun id"),
        (Class::Abbreviation,
            "dr drs ms st ste jr sr esq gen col rep reps inc ltd co corp bros plc llc llp dept univ assn ave blvd rd ft
             al etc ibid cit seq ff ed eds edn trans vol pp paras subs jan feb apr jun jul aug sep sept oct nov dec
             mon tue tues thu thur thurs fri ala ariz calif colo conn fla ga ind kan ky md mich minn mo mont neb nev
             okla pa tenn va vt wis wyo cir ct supp crim cr cas civ app ch fam eur comm cong stat const dist div
             sup jj lj ljj cj govt intl natl misc mfg oz lb lbs sq ph.d
             compl dkt decl aff evid bankr transp mut cnty auth elec servs sys indus mktg prods pharm hosp sess cert tex"),
        (Class::InCitation,
            "fed doc ecf tr mot mem opp resp pet br dep proc ann rev am admin ins sec fin tech bd sch ry cal ill wash mass pen bus
             pl def defs pls ans reg rep op s.ct l.ed"),
        (Class::Cites, "see id ibid cf accord compare"),
        (Class::Auxiliary, "is are was were be been has have had must shall should will may cannot do does not"),
        (Class::Unabbreviated, "km kg cm mm mg ml ms ft mph pm bn hmm tv"),
        (Class::EtCetera, "etc"),
        (Class::Versus, "v c"),
        (Class::Capitalised, "i"),
        (Class::Opener,
            "the a an this that these those it its he his she her they their them we our i my you your there here
             but and or yet so however nevertheless moreover furthermore meanwhile thus therefore accordingly also
             then now later today yesterday still instead indeed finally although though while when where whereas if
             unless because since as after before once in on at by for from with without under during despite
             according among to both each every all some many most several few no none neither nobody nothing not
             one other others another such what which who why how is are was were do does did has have had
             mr mrs ms"),
        (Class::Article, "the a an"),
        (Class::Linking,
            "the a an of to and or nor but by from with into than that which whose as at in on for between under
             his her its their our is are was were has have had said mr mrs ms dr v"),
        (Class::Recital, "whereas considering having recalling noting that"),
        (Class::Speech,
            "said says asked asks replied answered added adds told cried shouted whispered muttered demanded
             exclaimed continued explained noted wrote called yelled snapped"),
        (Class::Personal,
            "i me my mine we us our ours you your yours"),
        (Class::Pronoun,
            "he she they it him her them his their its"),
        (Class::Anaphor,
            "but and or so yet however nevertheless nonetheless moreover furthermore besides instead otherwise
             then thus hence therefore consequently accordingly similarly likewise meanwhile still again this
             that these those such both neither another others secondly thirdly finally later afterwards nor"),
        (Class::Additive,
            "also however latter nevertheless"),
        (Class::Impersonal,
            "that to whether follows seems appears possible impossible necessary unclear"),
        (Class::Deictic,
            "appeal appeals case judgment paper article study report book document work week month year morning
             afternoon evening weekend season summer winter spring autumn court agreement contract lease licence license"),
        (Class::Conclusion,
            "conclude concluded concludes conclusion conclusions therefore accordingly follows dismiss dismissed
             allow allowed held holds overall summary findings propose appeal issue question"),
        (Class::Notice,
            "cookie cookies subscribe subscription newsletter newsletters copyright click javascript
             advertisement unsubscribe"),
        (Class::Label,
            "photo photograph image picture figure fig table caption credit source video related read
             illustration"),
        (Class::Field,
            "verdict pros cons rating note notes example examples warning caution tip important usage syntax input output returns parameters default type
             description subject date time location status title summary action result results step problem solution pros cons see ingredients"),
        (Class::Byline,
            "by reporting editing written posted published updated"),
        (Class::Annex,
            "annex annexes annexure appendix appendices"),
        (Class::NoticeHint,
            "reserved rights browser sign login privacy accept website site consent subscriber subscribers
             enable experience"),
        (Class::Forensic,
            "court courts complaint motion tribunal judge judgment appeal appeals appellant appellants appellee appellees respondent respondents applicant
             applicants claimant claimants plaintiff plaintiffs defendant defendants petitioner petitioners counsel"),
        (Class::Against, "v vs versus against"),
        (Class::Party,
            "appellant appellants appellee appellees respondent respondents applicant applicants claimant claimants
             plaintiff plaintiffs defendant defendants petitioner petitioners complainant pursuer defender accused"),
        (Class::Bench, "court courts tribunal board"),
        (Class::Docket, "case no nos number citation docket ref reference ncn"),
        (Class::Below, "from below heard hearing argued submitted"),
        (Class::Discursive,
            "case cases decision decisions ground grounds submission submissions argument arguments proceedings hearing
             paragraph paragraphs para issue issues question questions reason reasons conclusion conclusions matter matters
             fact facts finding findings circumstances view point points therefore accordingly thus consider considers
             considered consideration considerations foregoing regard present would must may could shall also mr mrs"),
        (Class::Binding, "shall agreement terms party parties liable liability terminate termination hereby act subsection amended"),
        (Class::Topical,
            "monday tuesday wednesday thursday friday saturday sunday yesterday spokesman spokeswoman spokesperson reporters
             officials according announced reported police"),
        (Class::Bibliography,
            "references bibliography"),
        (Class::Asking,
            "would could might many much please tell explain describe summarise summarize summary discuss discussed discussing
             discussion discussions say says said think thought talk talked talking happen happens happened"),
        (Class::Upshot,
            "decide decided decides decision outcome verdict won win wins conclude concluded conclusion conclusions"),
        (Class::Naming,
            "equation equations eq formula figure fig table example examples sentence sentences rule rules section step item
             paragraph subsection clause article form pair pairs tuple triple vector point interval range definition constraint
             option button key press type number like unlike versus via using following including follow follows use uses used
             extend extends"),
        (Class::Division,
            "section sections sec sect subsection chapter chapters ch part paragraph paragraphs para paras clause clauses article
             articles art schedule annex appendix page pages p pp note notes footnote equation eq methods exhibit item regulation rule"),
        (Class::Figure, "figure figures fig figs table tables"),
        (Class::Direction, "above below supra infra overleaf"),
    ],
    ..Profile::EMPTY
};
