//! Dutch. The lists are model-written.

use super::Class;
use super::profile::Profile;

pub(super) static PROFILE: Profile = Profile {
    clause_openings: &["ook al", "ook als"],
    words: &[
        (Class::Prefix,
            "dhr mevr mw mr dr drs ir ing prof ds st bijv bv o.a m.b.t t.a.v i.v.m d.w.z n.a.v m.a.w i.p.v o.b.v
             t.o.v ca resp zgn incl excl vgl evt"),
        (Class::BeforeNumber, "art nr blz p pag hfst fig tel max min jan"),
        (Class::Abbreviation, "enz etc e.d e.a jl jr sr mln mld red feb mrt apr aug sep sept okt nov dec"),
        (Class::Unabbreviated, "km kg cm mm mg ml tv"),
        (Class::EtCetera, "enz etc"),
        (Class::Particle, "van de den der ter"),
        (Class::Opener,
            "de het een deze dit die dat hij zij ze wij we ik je u men er zijn haar hun en maar of want toen dan
             daarna daarom ook nu hier daar in op aan bij met na naar sinds van voor door om uit volgens als
             omdat hoewel tijdens niet geen alle veel"),
        (Class::Article, "de het een"),
        (Class::Linking, "de het een van in op aan bij met naar voor door om uit en of dat die te"),
        (Class::Speech,
            "zei zegt zeiden zeggen aldus vertelde vertelt verklaarde vroeg meldt meldde benadrukte"),
        (Class::Personal, "ik mij me mijn wij we ons onze jij je jouw u uw jullie"),
        (Class::Pronoun, "hij zij ze hem hen hun"),
        (Class::Anaphor,
            "maar en of want toch echter bovendien daarnaast daarna daarom daardoor daarbij daarmee daarvoor
             daarin daar dan dus ook deze dit die dat zulke beide andere verder vervolgens hierdoor hierbij zo"),
        (Class::Additive, "echter bovendien daarnaast eveneens daarentegen"),
        (Class::Deictic, "week jaar maand weekend ochtend avond artikel onderzoek"),
        (Class::Topical,
            "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag gisteren woordvoerder"),
        (Class::Conclusion, "conclusie conclusies kortom derhalve resultaten"),
        (Class::Notice, "cookie cookies abonneer copyright javascript nieuwsbrief"),
        (Class::NoticeHint, "rechten voorbehouden privacy accepteren browser advertentie"),
        (Class::Label, "foto beeld afbeelding figuur tabel bron video lees"),
        (Class::Byline, "door gepubliceerd bijgewerkt"),
        (Class::Annex, "bijlage"),
        (Class::Bibliography, "literatuur literatuurlijst referenties bronnen"),
    ],
    ..Profile::EMPTY
};
