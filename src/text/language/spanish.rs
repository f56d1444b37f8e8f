//! Spanish. The lists are model-written.

use super::Class;
use super::profile::Profile;

pub(super) static PROFILE: Profile = Profile {
    clause_openings: &["así como"],
    amount_questions: &[("cuántos", ""), ("cuántas", ""), ("cuánto", ""), ("cuánta", ""), ("qué edad", ""), ("qué año", ""), ("qué porcentaje", ""), ("cuándo", "")],
    words: &[
        (Class::Prefix,
            "sr sra sres sras srta dr dra dña prof profa lic ing arq gral excmo excma ilmo ilma sto sta avda av
             pza ee cc rr ss ej p.ej aprox vs cf cfr"),
        (Class::BeforeNumber, "art arts núm no nro pág págs p pp cap vol fig tel apdo"),
        (Class::Abbreviation,
            "etc uu aa hh ud uds vd vds cía ltda dpto depto admón ed edit ibid op cit ene feb abr jun jul ago
             sept oct nov dic"),
        (Class::Unabbreviated, "km kg cm mm mg ml tv"),
        (Class::EtCetera, "etc"),
        (Class::Particle, "de del la"),
        (Class::Opener,
            "el la los las un una unos unas este esta estos estas esto eso ese esa él ella ellos ellas yo se su
             sus lo le no y pero sin en de desde para por con según tras durante cuando si aunque además también
             así ahora entonces hay es al a como"),
        (Class::Article, "el la los las un una"),
        (Class::Linking,
            "el la los las un una de del a al y e o u en con por para sin sobre entre que su sus"),
        (Class::Speech,
            "dijo dice dicho afirmó afirma explicó explica añadió añade agregó señaló señala aseguró asegura
             declaró indicó comentó advirtió preguntó"),
        (Class::Personal,
            "yo me mi mis nosotros nosotras nos nuestro nuestra nuestros nuestras tú te tu tus usted ustedes"),
        (Class::Pronoun, "él ella ellos ellas ello"),
        (Class::Anaphor,
            "pero y o además también tampoco asimismo entonces luego después así este esta estos estas esto eso
             ese esa esos esas aquel aquella dicho dicha dichos dichas ambos ambas otro otra otros otras su sus
             allí ahí añadió agregó explicó señaló afirmó aseguró dijo indicó"),
        (Class::Additive, "también tampoco además embargo obstante asimismo"),
        (Class::Deictic,
            "semana año mes mañana tarde noche lunes martes miércoles jueves viernes sábado domingo artículo
             trabajo estudio"),
        (Class::Topical, "lunes martes miércoles jueves viernes sábado domingo ayer portavoz"),
        (Class::Conclusion, "conclusión conclusiones concluye concluimos resultados"),
        (Class::Notice, "cookie cookies suscríbete suscribirse copyright javascript newsletter"),
        (Class::NoticeHint, "derechos reservados privacidad aceptar navegador publicidad"),
        (Class::Label, "foto imagen figura tabla fuente vídeo video"),
        (Class::Byline, "por publicado actualizado"),
        (Class::Annex, "anexo apéndice"),
        (Class::Bibliography, "bibliografía referencias"),
        (Class::Asking,
            "cuál cuáles quién quiénes cómo dónde cuándo cuánto cuánta cuántos cuántas debo puedo explica describe resume"),
    ],
    ..Profile::EMPTY
};
