//! English.

use std::sync::OnceLock;

use super::{Class, Profile};

pub(super) static PROFILE: Profile = Profile {
    code: "en",
    name: "English",
    stemmer: rust_stemmers::Algorithm::English,
    detected_as: whatlang::Lang::Eng,
    dotted_ordinals: false,
    words: &[
        (Class::Prefix,
            "mr mrs messrs mme mlle prof rev revd hon rt fr sen gov pres lt sgt cpl pvt capt cmdr adm maj brig supt
             insp det atty amb msgr mt v vs cf e.g i.e eg ie viz approx esp incl"),
        (Class::BeforeNumber,
            "no nos art arts fig figs para paras par p pp s ss sec secs sect ch chap cl col vol vols ex app reg regs
             r rr sch sched pt eq eqs tab ref refs op ord rec ver ext tel est min max ca c mar sat sun id"),
        (Class::Abbreviation,
            "dr drs ms st ste jr sr esq gen col rep reps inc ltd co corp bros plc llc llp dept univ assn ave blvd rd ft
             al etc ibid cit seq ff ed eds edn trans vol pp paras subs jan feb apr jun jul aug sep sept oct nov dec
             mon tue tues thu thur thurs fri ala ariz calif colo conn fla ga ind kan ky md mich minn mo mont neb nev
             okla pa tenn va vt wis wyo cir ct supp crim cr cas civ app ch fam eur comm cong stat const dist div
             sup jj lj ljj cj govt intl natl misc mfg oz lb lbs sq ph.d"),
        (Class::Opener,
            "the a an this that these those it its he his she her they their them we our i my you your there here
             but and or yet so however nevertheless moreover furthermore meanwhile thus therefore accordingly also
             then now later today yesterday still instead indeed finally although though while when where whereas if
             unless because since as after before once in on at by for from with without under during despite
             according among to both each every all some many most several few no none neither nobody nothing not
             one other others another such what which who why how is are was were do does did has have had
             mr mrs ms"),
        (Class::Linking,
            "the a an of to and or nor but by from with into than that which whose as at in on for between under
             his her its their our is are was were has have had said mr mrs ms dr v"),
        (Class::Recital, "whereas considering having recalling noting that"),
        (Class::Speech,
            "said says asked asks replied answered added adds told cried shouted whispered muttered demanded
             exclaimed continued explained noted wrote called yelled snapped"),
    ],
    index: OnceLock::new(),
};
