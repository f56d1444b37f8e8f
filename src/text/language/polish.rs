//! Polish. The lists are model-written.

use super::Class;
use super::profile::Profile;

pub(super) static PROFILE: Profile = Profile {
    words: &[
        (Class::Prefix,
            "prof dr hab mgr inż doc ks św gen płk mjr kpt mec red dyr ul al pl im np m.in tzw tj tzn wg ds ang
             woj pow zob por godz"),
        (Class::BeforeNumber, "art ust pkt par nr str s poz tel ok rys tab rozdz lit"),
        (Class::Abbreviation, "itd itp r w tys mln mld proc br ub zł gr ww dz sp jw cd min"),
        (Class::Unabbreviated, "km kg cm mm mg ml tv"),
        (Class::EtCetera, "itd itp"),
        (Class::Opener,
            "to ten ta te ci on ona oni one my ja nie a ale i jednak w we na z ze do od po przez dla o według jak
             gdy kiedy jeśli choć teraz potem jest są jego jej ich co"),
        (Class::Linking, "w we na z ze do od po przez dla o i oraz lub albo a że który która które"),
        (Class::Speech,
            "powiedział powiedziała mówi mówił mówiła dodał dodała dodaje podkreślił podkreśliła wyjaśnił
             wyjaśniła stwierdził stwierdziła poinformował poinformowała zapytał"),
        (Class::Personal, "ja mnie mi mój moja my nas nam nasz nasza nasze ty ciebie wy"),
        (Class::Pronoun, "on ona ono oni one jego jej ich go mu niego niej nich"),
        (Class::Anaphor,
            "ale a i lub jednak jednakże natomiast ponadto także również też dlatego więc zatem potem następnie
             wtedy tam to ten ta te ci tego taki taka takie obaj oba obie inni inne dodał dodała podkreślił
             podkreśliła"),
        (Class::Additive, "jednak natomiast również także ponadto bowiem zaś"),
        (Class::Deictic, "tydzień rok roku miesiąc artykuł praca badanie"),
        (Class::Topical,
            "poniedziałek wtorek środę czwartek piątek sobotę niedzielę wczoraj rzecznik rzeczniczka"),
        (Class::Conclusion, "wniosek wnioski podsumowując zatem wyniki"),
        (Class::Notice, "cookie cookies subskrybuj copyright javascript newsletter"),
        (Class::NoticeHint, "prawa zastrzeżone prywatności akceptuj przeglądarki reklama"),
        (Class::Label, "fot zdjęcie rysunek rys tabela źródło wideo czytaj"),
        (Class::Byline, "autor opublikowano aktualizacja"),
        (Class::Annex, "załącznik aneks"),
        (Class::Bibliography, "bibliografia literatura przypisy"),
    ],
    ..Profile::EMPTY
};
