//! German.

use super::Class;
use super::profile::{MailPhrases, Profile};

pub(super) static PROFILE: Profile = Profile {
    dotted_ordinals: true,
    capitalised_nouns: true,
    dummy_pronoun: "es",
    clause_openings: &["auch wenn"],
    clitics: &["'s"],
    page_labels: &["seite", "seite von"],
    amount_questions: &[("wie alt", "alter"), ("wie groß", "größe"), ("wie viele", ""), ("wie viel", ""), ("wie lange", ""), ("wie oft", ""), ("welchem jahr", ""), ("wann", "")],
    mail: Some(MailPhrases {
        wrote: &["schrieb"],
        original: &["ursprüngliche nachricht"],
        forwarded: &["weitergeleitete nachricht", "anfang der weitergeleiteten nachricht"],
        from: &["von"],
        other_headers: &["gesendet", "an", "datum", "betreff"],
        farewells: &["mit freundlichen grüßen", "freundliche grüße", "viele grüße", "beste grüße", "liebe grüße", "gruß"],
        sent_from: &["von meinem iphone", "gesendet von meinem "],
        disclaimers: &["richtige adressat", "irrtümlich erhalten", "vertrauliche und", "den absender", "nicht gestattet", "sitz der gesellschaft", "registergericht"],
    }),
    words: &[
        (Class::Prefix,
            "hr hrn fr frl dr prof dipl ing med jur phil rer nat st hl bzw vgl ca ggf evtl inkl exkl zzgl bzgl gem
             sog insb bspw z.b d.h u.a z.t i.v.m i.s.d i.d.r v.a geb gest lt ehem eigtl"),
        (Class::BeforeNumber, "art abs nr s satz kap abb tab bd rn rz ziff lit az tel max min jan"),
        (Class::Abbreviation,
            "usw etc ff jh jhd chr mio mrd tsd str co hrsg aufl anm ebd urt beschl bgbl rn abs nr feb febr apr aug
             sep sept okt nov dez engl franz frz lat griech ital span dt allg bes dgl kath ev röm gebr jr sen abk
             einschl urspr zus entspr"),
        (Class::Unabbreviated, "km kg cm mm mg ml ms tv"),
        (Class::Versus, "v"),
        (Class::Opener,
            "der die das den dem des ein eine einer einen einem eines er sie es wir ich du ihr man sein seine ihre
             dies diese dieser dieses diesen aber und oder doch denn dann danach daher deshalb dabei damit dazu dort
             da hier heute später auch so nun jedoch allerdings außerdem zudem im in am an auf aus bei beim mit nach
             seit von vom vor zu zum zur für über unter um durch bis ab als wenn weil obwohl während wie was wer wo
             warum alle viele einige kein keine nicht nur noch erst"),
        (Class::Article, "der die das ein eine"),
        (Class::Cites, "vgl siehe"),
        (Class::Auxiliary, "ist sind wird werden hat haben muss müssen darf dürfen kann nicht"),
        (Class::Linking,
            "der die das den dem des eine einer einen einem eines und oder von vom mit für im in am zum zur bei
             beim durch über unter gegen zwischen als dass seine ihre seiner ihrer"),
        (Class::Recital, "dass"),
        (Class::Speech, "sagte sagt fragte fragt rief antwortete erklärte betonte ergänzte meinte fügte"),
        (Class::Personal,
            "ich mich mir mein meine wir uns unser unsere unseren unserer du dich dir euch"),
        (Class::Pronoun,
            "er sie es ihm ihn ihnen seine seiner seinen seinem ihre ihrer ihren ihrem"),
        (Class::Anaphor,
            "aber und oder doch jedoch dennoch trotzdem außerdem zudem dann danach daher deshalb deswegen darum
             dabei dazu damit dadurch dafür dagegen daneben davon daraus darauf hierbei hierzu dort dies diese
             dieser dieses diesen diesem solche ebenso auch so somit also andere weitere später"),
        (Class::Additive,
            "jedoch ebenfalls außerdem hingegen letztere"),
        (Class::Impersonal,
            "gibt gab handelt gilt scheint möglich"),
        (Class::Deictic,
            "woche jahr monat artikel arbeit studie"),
        (Class::Conclusion,
            "fazit ergebnis ergebnisse daher somit folglich insgesamt zurückgewiesen aufgehoben verurteilt"),
        (Class::Notice,
            "cookie cookies abonnieren newsletter copyright klicken javascript"),
        (Class::Label,
            "foto bild abbildung abb tabelle quelle video"),
        (Class::Field,
            "hinweis anmerkung beispiel achtung betreff datum ort titel"),
        (Class::Byline,
            "von veröffentlicht aktualisiert"),
        (Class::Annex,
            "anhang anlage"),
        (Class::NoticeHint,
            "vorbehalten rechte browser anzeige anmelden datenschutz akzeptieren webseite website"),
        (Class::Bibliography,
            "literatur literaturverzeichnis einzelnachweise"),
        (Class::Asking,
            "wer wen wem wessen wann warum weshalb wieso viele erkläre erklären beschreibe beschreiben sagt sagte"),
    ],
    ..Profile::EMPTY
};
