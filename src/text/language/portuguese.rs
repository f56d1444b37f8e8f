//! Portuguese. The lists are model-written.

use super::Class;
use super::profile::Profile;

pub(super) static PROFILE: Profile = Profile {
    clause_openings: &["assim que", "assim como", "já que", "depois de", "depois que"],
    words: &[
        (Class::Prefix,
            "sr sra srs sras srta dr dra drs prof profa eng exmo exma ilmo ilma av gen cel ten sen dep gov pe sto
             sta ex p.ex aprox vs cf"),
        (Class::BeforeNumber, "art arts no núm pág págs p pp cap vol fig tel fl fls inc"),
        (Class::Abbreviation, "etc ltda cia jr séc ed ibid op cit jan fev abr mai jun jul ago nov"),
        (Class::Unabbreviated, "km kg cm mm mg ml tv"),
        (Class::EtCetera, "etc"),
        (Class::Particle, "de da do das dos"),
        (Class::Opener,
            "o a os as um uma este esta estes estas esse essa isso isto ele ela eles elas eu nós se seu sua não e
             mas em no na nos nas de do da desde para por com segundo após durante quando embora além também
             assim agora então há é ao como"),
        (Class::Article, "o a os as um uma"),
        (Class::Linking,
            "o a os as um uma de do da dos das em no na nos nas ao à e ou com por pelo pela para sem sobre entre
             que seu sua"),
        (Class::Speech,
            "disse diz afirmou afirma explicou explica acrescentou declarou informou contou perguntou destacou
             ressaltou completou"),
        (Class::Personal, "eu me meu minha nós nosso nossa nossos nossas tu você vocês"),
        (Class::Pronoun, "ele ela eles elas dele dela deles delas"),
        (Class::Anaphor,
            "mas e ou porém contudo entretanto todavia além também então depois assim já este esta estes estas
             isto isso esse essa esses essas aquele aquela ambos ambas outro outra outros outras seu sua seus
             suas lá ali disse afirmou acrescentou"),
        (Class::Additive, "também porém entanto contudo entretanto disso"),
        (Class::Deictic,
            "semana ano mês manhã tarde noite segunda terça quarta quinta sexta sábado domingo artigo trabalho
             estudo"),
        (Class::Topical, "feira sábado domingo ontem"),
        (Class::Conclusion, "conclusão conclusões conclui concluímos portanto resultados"),
        (Class::Notice, "cookie cookies assine copyright javascript newsletter"),
        (Class::NoticeHint, "direitos reservados privacidade aceitar navegador publicidade"),
        (Class::Label, "foto imagem figura tabela fonte vídeo leia"),
        (Class::Byline, "por publicado atualizado"),
        (Class::Annex, "anexo apêndice"),
        (Class::Bibliography, "bibliografia referências"),
    ],
    ..Profile::EMPTY
};
