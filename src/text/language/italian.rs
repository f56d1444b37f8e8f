//! Italian. The lists are model-written.

use super::Class;
use super::profile::Profile;

pub(super) static PROFILE: Profile = Profile {
    clause_openings: &["anche se", "anche quando", "così come"],
    words: &[
        (Class::Prefix,
            "sig sigg dott dr prof avv ing arch geom rag on sen mons gen egr gent spett cfr es p.es ca vs"),
        (Class::BeforeNumber, "art artt n nn pag pagg p pp cap vol fig tab tel co lett"),
        (Class::Abbreviation,
            "ecc etc cass civ pen cod proc cost sez sent trib d.lgs lgs ss segg sec ed ibid op cit feb apr giu
             lug sett ott nov dic"),
        (Class::Unabbreviated, "km kg cm mm mg ml tv"),
        (Class::EtCetera, "ecc etc"),
        (Class::Particle, "di de del della da"),
        (Class::Opener,
            "il lo la i gli le l un uno una questo questa questi queste quello ciò lui lei loro egli io noi si
             non e ma in nel nella di da per con secondo dopo durante quando se anche inoltre così ora poi è al a
             come"),
        (Class::Article, "il lo la i gli le un uno una"),
        (Class::Linking,
            "il lo la i gli le un uno una di del della dei delle a al alla da dal in nel nella e ed o con per su
             tra fra che"),
        (Class::Speech,
            "detto dice disse affermato afferma spiegato spiega aggiunto aggiunge dichiarato sottolineato chiesto"),
        (Class::Personal, "io mi mio mia noi nostro nostra nostri nostre tu ti voi"),
        (Class::Pronoun, "lui lei egli ella esso essa essi esse"),
        (Class::Anaphor,
            "ma e ed o però tuttavia inoltre anche quindi dunque infatti invece poi allora così perciò pertanto
             questo questa questi queste ciò quello quella tale tali entrambi entrambe altri altre lì"),
        (Class::Additive, "inoltre però tuttavia invece infatti altresì"),
        (Class::Deictic, "settimana anno mese mattina sera articolo lavoro studio"),
        (Class::Topical, "lunedì martedì mercoledì giovedì venerdì sabato domenica ieri portavoce"),
        (Class::Conclusion, "conclusione conclusioni pertanto dunque risultati"),
        (Class::Notice, "cookie abbonati copyright javascript newsletter riproduzione"),
        (Class::NoticeHint, "diritti riservati riservata privacy accetta browser pubblicità"),
        (Class::Label, "foto immagine figura tabella fonte video leggi"),
        (Class::Byline, "di pubblicato aggiornato"),
        (Class::Annex, "allegato appendice"),
        (Class::Bibliography, "bibliografia"),
    ],
    ..Profile::EMPTY
};
