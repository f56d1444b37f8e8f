//! French cues. Accents are not compared, so `annule` also matches `annulé`.

use std::sync::OnceLock;

use super::{Cue, Cues, labels};

pub(crate) static CUES: Cues = Cues {
    terms: TERMS,
    patterns: PATTERNS,
    labels: &labels::FRENCH,
    compiled: [const { OnceLock::new() }; Cue::COUNT],
};

const TERMS: &[(&str, &str)] = &[
    (
        "party",
        r"(?:appelant|intimé|requérant|intervenant)e?s?|d(?:emand|éfend)(?:eur|eresse)s?|parties?|gouvernement",
    ),
    (
        "below",
        r"tribunal|cour (?:administrative )?d'appel|conseil de prud'hommes|premiers? juges?|juges du fond|juge (?:des référés|de la mise en état|de l'exécution|aux affaires familiales)|chambre de l'instruction|cour d'assises|l'arrêt(?: attaqué)?|le jugement(?: attaqué| déféré| entrepris)?",
    ),
    (
        "argues",
        r"sout(?:ient|iennent|enait|enaient)|f(?:ait|ont|aisait|aisaient) (?:\w+ )?valoir|prétend(?:ent|ait)?|allègue(?:nt)?|expose(?:nt)?|plaide(?:nt)?|réplique(?:nt)?|objecte(?:nt)?|argue(?:nt)?|reproche(?:nt)?|f(?:ait|ont) grief",
    ),
    ("case", r"pourvois?|requêtes?|recours|appel|jugement|arrêt|ordonnance|décision"),
    (
        "work",
        r"(?:cet|cette|ce|le présent|la présente|notre) (?:article|étude|travail|papier|recherche|contribution|communication|expérience|thèse)",
    ),
    (
        "agreement",
        r"(?:le présent|la présente|les présentes|ces|ce) (?:contrat|convention|accord|bail|conditions)",
    ),
];

const PATTERNS: &[(Cue, &str)] = &[
    (
        Cue::Imprint,
        r"^(?:mots.clés|mots.clefs|keywords|doi|coordonnées) ?:|^(?:reçu|accepté|consulté) le \d+|tous droits réservés|creative commons|[\w.]+@\w+\.\w+",
    ),
    (
        Cue::Signpost,
        r"^(?:voir|cf|lire aussi|revivez|pour (?:en savoir plus|plus d'informations?|plus de détails))|(?:est|sont) disponibles? (?:sur|en ligne)|cliquez|articles? (?:détaillés?|connexes?) ?:
        (?:présenté|résumé|donné|illustré|indiqué|repris)e?s? (?:dans|par|à|sur) l[ea] (?:tableau|table|figure)
        ^(?:dans )?l[ea] (?:tableau|table|figure|section|partie) [\divx]+|(?:section|partie)s? (?:suivante|précédente|qui suit)s?|(?:première|deuxième|dernière) (?:section|partie),? nous|plan suivant|organisé comme suit|(?:enquête|rapport) ne porte pas sur",
    ),
    (
        Cue::Inference,
        r"donc|dès lors|par (?:suite|conséquent)|en (?:conséquence|conclusion|définitive|résumé|statuant ainsi)|il s'(?:ensuit|en déduit)|d'où il suit|il résulte de (?:tout )?ce qui précède",
    ),
    (Cue::Condition, r"si|s'ils?|à supposer|aurai(?:en)?t|à moins"),
    (Cue::Money, r"\d+ ?(?:\xe2\x82\xac|euros?|(?:millions?|milliards?) d'euros|m\xe2\x82\xac)"),
    (
        Cue::Recollection,
        r"(?:on avait|nous avions) (?:\w+ )?(?:décidé|convenu|dit)|la dernière fois|nous avons (?:déjà|précédemment)|(?:un|notre) précédent (?:rapport|travail|article)",
    ),
    (Cue::Contrast, r"^(?:mais|or|cependant|toutefois)"),
    (
        Cue::Exception,
        r"^(?:par (?:dérogation|exception)|à titre (?:d'exception|dérogatoire)|nonobstant (?:ce qui|l'a(?:rticle|linéa)|le paragraphe|les (?:disposi|stipula)tions)|(?:la )?seule exception|exceptions? ?:)
        (?:par dérogation|nonobstant) (?:\w+ ){0,4}(?:l')?articles? \d+
        ^(?:(?:toutefois|cependant|mais),? )?(?:ce(?:la|ci|t|tte|s)?|l'a(?:rticle|linéa)|le (?:paragraphe|point|présent|[ivx]+|\w+ alinéa)|la (?:clause|présente)|les (?:disposi|stipula)tions)\b.{1,60}\b(?:ne s'appliquen?t?|n'est pas applicable|ne sont pas applicables|ne vaut pas)",
    ),
    (Cue::ExceptionHeading, r"^(?:exceptions?|exemptions?|dérogations?)(?:$| ?[.:]| à| aux?)"),
    (
        Cue::Qualification,
        r"^(?:mais|malgré|hormis)|^(?:\S+ ){0,12}(?:toutefois|cependant|néanmoins|en revanche|par contre)|en (?:va|est|sera) autrement
        (?:est|sont|sera|seront|reste|restent) (?:\w+ )?(?:dispens|exempt|exonér|except)ée?s?|(?:est|sont) (?:\w+ )?exclue?s?|(?:fait|font) exception
        ne s'(?:applique|étend)\w* pas|ne (?:couvre|concerne|vise|comprend)\w* pas|ne f(?:ait|ont) pas obstacle
        (?:est|sont|sera|seront) pas (?:tenu|requis|exigé|dû|due|applicable|responsable|nécessaire|soumis)e?s?
        ^aucune? (?:\w+ ){1,4}(?:n'est|ne sera) (?:dû|due|requis|exigé|nécessaire|facturé)e?|^(?:cet?|cette|ces|ledit|ladite) (?:\w+ ){1,3}(?:ne|n'\w+)",
    ),
    (
        Cue::ChangeOfMind,
        r"repouss(?:e|er|ons|ée?s?)|(?:reviens|revient|revenons|revenant|revenir) sur|à (?:la|sa|leur) place|tout compte fait|réflexion faite|en fin de compte
        changement de (?:programme|plan)|chang\w+ d'avis|oubli(?:ez|ons) (?:ce|le|la|les|mon|ma)|laiss\w+ tomber|remplac(?:e|era|erons|ons|ée?s?)
        (?:on|nous) (?:descend|mont|pass|ram[eè]n|avanc|rédui)\w* (?:\w+ ){0,3}(?:à|au)|(?:avancée?|ramenée?|déplacée?) (?:à|au)",
    ),
    (Cue::Cause, r"parce qu\w*|puisqu\w*|dès lors qu\w*|car|faute d\w*|en l'absence d\w*"),
    (Cue::Hedge, r"peut-être|sans doute|je (?:pense|crois|suppose)|pourrai(?:en)?t|faudrait"),
    (
        Cue::Demonstrative,
        r"(?:cet?|cette|ces|le?a?dite?|lesdite?s|de tel(?:le)?s|une? tel(?:le)?) \w+|ce(?:lui|lle|ux|lles)-ci|ici|^de l'autre|^(?:le|en|par|après) [^,]{3,40}, (?:il|elle|ils|elles) (?:a|ont)|^pour autant|toutefois|en outre|du même",
    ),
    (
        Cue::SelfReference,
        r"{work}|{agreement}|ce (?:qui|que|qu'\w+|rapport|document|lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche|matin|soir)|cette (?:année|semaine)|ces (?:textes|motifs)",
    ),
    (
        Cue::CrossReference,
        r"^(?:oui|non|bon|eh bien),|(?:point|paragraphe|tableau|figure|équation|pièce|note)[sx]? (?:n\W+)?\d+|ce qui suit|suivante?s? ?:|ci-(?:dessus|dessous|après)|susvisée?s?,? \w+|(?:du|au|le) (?:second|premier) ?(?:[,;.]|$| et)|précitée?s?|(?:statuant|déterminant) ainsi, la
        (?:premier|deuxième|second|troisième|première|seconde) (?:moyen|branche|grief)|inaudible",
    ),
    (Cue::TextMark, r"(?:start|end) of … ebook"),
    (Cue::IntroductionHeading, r"^(?:introduction|contexte)\W*$"),
    (
        Cue::SummaryHeading,
        r"^(?:résumé(?: exécutif)?|synthèse|l'essentiel|en bref|faits marquants|(?:points|chiffres).clés|principa(?:ux|les) (?:résultats|constats|conclusions))\W*$",
    ),
    (
        Cue::ConclusionHeading,
        r"^(?:\w+ et )?(?:conclusions?|recommandations?|bilan)(?: et [\w ]+| générale)?\W*$",
    ),
    (
        Cue::BackMatterHeading,
        r"^(?:(?:notes et )?références(?: bibliographiques)?|bibliographie|notes|sources|voir aussi|liens externes|articles connexes|sommaire|table des matières|remerciements|financement|mots.clés|mots.clefs|keywords|(?:conflits?|liens?) d'intérêts?)\W*$",
    ),
    (
        Cue::CourtCaption,
        r"au nom du peuple fran|a rendu (?:l'arrêt suivant|le présent arrêt|la décision suivante)|vu la procédure suivante|^considérant ce qui suit|^le conseil constitutionnel (?:a été saisi|décide)|^par ces motifs|^d ?é ?c ?i ?d ?e ?:",
    ),
    (
        Cue::Pleading,
        r"^plaise (?:à la cour|au tribunal|au conseil)|^sous toutes réserves|^il est demandé (?:à la cour|au tribunal) de",
    ),
    (
        Cue::CaseName,
        r"\w+\W{0,3} c[./] \W?\w+|^arrêt (?:du|de la cour|n)|^(?:jugement|ordonnance) du|^décision n|^la cour de cassation, ",
    ),
    (
        Cue::Procedure,
        r"^(?:\W*au )?vu|^considérant ce qui suit|^après (?:avoir entendu|en avoir délibéré)|^et après avoir|^sur le rapport de|^la parole ayant|représentée?s? par|avocats? (?:au barreau|aux conseils|au conseil)|greffi(?:er|ère)|ordonnance de clôture|mise à disposition|plus ample exposé|où siégeaient|^composition d[eu]
        ^(?:il est )?donné acte|^donne acte|dossier a été communiqué|^les? (?:secondes )?observations|invoquen?t?, à l'appui de|^rendue? (?:public )?le|^signé|en avoir délibéré|a rendu l'arrêt suivant|a formé le pourvoi n|article 1014|effet dévolutif|fin de non-recevoir doit être écartée|^sur le (?:\w+ )?moyen[^;]*:$|article 1015|bonne administration de la justice|désistement",
    ),
    (
        Cue::Ancillary,
        r"dépens|article (?:700|618-1|475-1)|impression du présent|l\. ?761-1|frais irrépétibles|sera (?:notifiée?|publiée?|transmis|signifiée?)|lieu à renvoi|^copie en sera|partie perdante|^y ajoutant|^statuant|^la cour,|^le tribunal,|surplus des|exécution provisoire|^remet, |(?:déclare|dit) … recevable|intervention … admise",
    ),
    (
        Cue::OwnVoice,
        r"la cour ~ (?:estime|considère|constate|relève|observe|ajoute|retient|rappelle|adopte|conclut|note) qu|la cour adopte|^(?:qu')?en statuant ainsi|^(?:qu')?en se déterminant ainsi|^d'où il suit|^sur ce\b|^il (?:convient|y a lieu|sera ajouté|appartient)|contrairement à ce qu",
    ),
    (
        Cue::Appraisal,
        r"à (?:bon droit|juste titre|tort)|(?:exactement|justement) (?:déduit|retenu|décidé|jugé)|(?:a|ont) (?:\w+ )?(?:violé|méconnu|commis une erreur|entaché|dénaturé|légalement justifié|pu (?:en )?déduire)|n'a pas (?:donné de base légale|commis)
        (?:est|sont|n'est pas|ne sont pas) (?:\w+ )?fondée?s?|(?:être|qu'être) (?:écarté|rejeté|accueilli)e?s?|(?:sera|seront) (?:donc )?(?:confirmé|infirmé|rejeté|débouté)e?s?",
    ),
    (
        Cue::Holding,
        r"^(?:attendu qu')?il résulte de (?:ces|ce|cet|cette|l'article|la combinaison|tout)|^mais attendu|^(?:qu')?en (?:statuant|se déterminant|jugeant|estimant) ainsi|il s'en déduit|la cour ~ (?:estime|considère|conclut)|erreur de droit|(?:exactement|justement) déduit|à bon droit",
    ),
    (
        Cue::Argument,
        r"{argues}|selon (?:le moyen|le pourvoi|lui|elle|eux|l[ea'] ?{party}|les {party})|demanden?t? (?:à la cour|au conseil d'état|au tribunal)|demandant à la cour|(?:sollicite|invoque)(?:nt)?|conclu(?:t|ent) (?:à|au)
        ^(?:il|elle|ils|elles) (?:\w+ )?(?:ajoute|précise|souligne|affirme|indique|estime|considère|conteste|rappelle|explique)(?:nt)?|^(?:\d\W* )?alors,? (?:d'une part|d'autre part|que|qu')|aurait (?:méconnu|violé|dû)|a requis|contesten?t? la recevabilité",
    ),
    (
        Cue::EarlierDecision,
        r"{below}(?:,? [\w'\[\]-]+){0,7},? (?:a|ont|avait|avaient)(?:,.{1,60},)? (?:\w+ )?(?:rejeté|jugé|retenu|estimé|considéré|condamné|débouté|annulé|confirmé|infirmé|prononcé|déclaré|ordonné|relevé|fait droit|dit|décidé|accordé)
        {below}(?:,? [\w'\[\]-]+){0,7},? (?:rejet|jug|estim|considér|condamn|débout|annul|confirm|infirm|déclar|ordonn|relev|relax|acquitt)(?:a|èrent)
        ^par (?:un |une )?(?:jugement|arrêt|ordonnance)|l'arrêt (?:retient|relève|énonce|constate)|^(?:attendu que, )?pour (?:rejeter|déclarer|condamner|débouter|dire|annuler|accueillir|juger)",
    ),
    (
        Cue::Provision,
        r"^(?:considérant qu'|attendu qu')?(?:aux termes d|selon (?:l'article|le \w+ alinéa)|en vertu de l'article)\w*|l'article … (?:dispose|prévoit|énonce|stipule)|(?:dispose|prévoit) ?:",
    ),
    (
        Cue::Issue,
        r"(?:question|litige) … (?:porte sur|de savoir)|aux fins de|^(?:attendu, )?selon l'arrêt attaqué|a demandé (?:au|à la) (?:tribunal|cour)|(?:requérante?s?) … (?:reproche|se plai|allègu)\w+|a refusé de",
    ),
    (
        Cue::Proceedings,
        r"f(?:ait|ont) grief|se pourvoi(?:en)?t|(?:interjeté|relevé) appel|a (?:fait )?assign(?:é|er)|a saisi|a été saisi|demanden?t? (?:\w+ )?l'annulation",
    ),
    (
        Cue::Disposal,
        r"(?:le |la |l')?(?:jugement|décision|ordonnance)\b.{1,150}\b(?:sera|doit être) (?:donc )?(?:confirmé|infirmé|réformé|annulé)e?|(?:convient|y a lieu) … (?:confirmer|infirmer|réformer|annuler)
        (?:est|sont|n'est pas|ne sont pas) (?:\w+ )?fondée?s? à (?:demander|soutenir)|(?:requête|pourvoi) … (?:doit|ne peut qu') ?être rejetée?|dispositions\b.{1,150}\b(?:conformes|contraires) à la constitution",
    ),
    (Cue::VersusLine, r"^\W*(?:c|contre)\W*$"),
    (Cue::PartyLine, r"^\W*{party}\W*$"),
    (
        Cue::Resumption,
        r"^(?:mais |et )?attendu|^considérant|^sur (?:ce|quoi)\b|^par ces motifs|^vu (?:les autres|:)|^vu\W*$|^après avoir entendu|^d'où il suit|^que,? de ces",
    ),
    (
        Cue::Answer,
        r"^(?:mais )?(?:attendu qu')?il résulte (?:de (?:ces|ce|cet|cette) (?:textes?|articles?|dispositions?)|de la combinaison|des dispositions)|^il s'en déduit|il y a lieu de répondre|^(?:qu')?en \w+ant\b.{60,}(?:a|ont) (?:commis une erreur|entaché|dénaturé|méconnu|violé)",
    ),
    (
        Cue::Aside,
        r"au surplus|surabondan\w+|en tout état de cause|à titre subsidiaire|à supposer|avocat général|parquet général",
    ),
    (
        Cue::Rebuttal,
        r"^(?:mais |or,? |cependant,? |toutefois,? )?ce(?:t|tte|s)? (?:moyen|argument|argumentation|thèse|grief)s? ~ (?:ne (?:peu(?:ven)?t|saurai(?:en)?t)|doi(?:ven)?t être écarté\w*|(?:est|sont) inopérant\w*|manquen?t?)|^il n'en est rien",
    ),
    (
        Cue::Continuation,
        r"^(?:en (?:premier|deuxième|second|troisième|dernier) lieu|en outre|de plus|par ailleurs|enfin|subsidiairement|à titre subsidiaire)",
    ),
    (Cue::Allegations, r"faits … tels qu'(?:ils sont )?allégués"),
    (
        Cue::PointHeading,
        r"^(?:mais |et )?(?:sur l(?:e |a |es |')|en ce qui concerne |s'agissant d|procédure )[^;]*:$",
    ),
    (Cue::WholeCase, r"{case}|constitution"),
    (Cue::PartOfCase, r"dépens|article 700|sur ce point|de ce chef|incident"),
    (Cue::Success, r"infirm(?:é|ée|er)|annul(?:é|ée|er)|(?:est|sont) fondée?s?"),
    (Cue::Failure, r"confirm(?:é|ée|er)|rejetée?|pas fondée?s?"),
    (
        Cue::OrderOpening,
        r"^par ces motifs|^(?:le conseil constitutionnel )?(?:d ?é ?c ?i ?d ?e|o ?r ?d ?o ?n ?n ?e)\W*$|dit pour droit ?:$",
    ),
    (
        Cue::OrderVerb,
        r"^(?:par ces motifs\W+(?:la cour\W+)?)?(?:casse|rejette (?:le|les) pourvois?|confirme|infirme|réforme|annule)|(?:est|sont) (?:annulé|rejeté|déchargé)e?s?|(?:conformes?|contraires?) à la constitution|(?:y a eu|pas eu) violation|doi(?:ven)?t être interprétée?s?|irrecevable",
    ),
    (
        Cue::OrderClosing,
        r"^(?:ainsi (?:fait|jugé|prononcé|délibéré)|délibéré (?:à l'issue|après|par|dans)|jugé par le conseil|fait (?:en français|à)|le greffier|la greffière|lu en (?:séance|audience)|rendue? (?:public )?le|en conséquence, la république|la république mande)",
    ),
    (Cue::AnnexedGrounds, r"^moyens? annexés?|^moyens? produits? (?:par|au|à)"),
    (Cue::Judge, r"^opinion d(?:u|e la|es) juges?"),
    (Cue::Colleague, r"juge"),
    (Cue::DissentOpening, r"^opinion (?:\w+ ){0,3}dissidente"),
    (Cue::ConcurrenceOpening, r"^opinion (?:\w+ ){0,3}(?:concordante|séparée)"),
    (
        Cue::FactsHeading,
        r"^(?:les |rappel des |exposé des )?faits|^(?:exposé du litige|en fait|procédure)|circonstances de l'espèce|litige au principal|antécédents du litige",
    ),
    (
        Cue::EarlierHeading,
        r"^(?:l'|le |la )?(?:arrêt|jugement|décision) (?:attaquée?|de la chambre|de première instance)\W*$",
    ),
    (
        Cue::ArgumentsHeading,
        r"^énoncé d(?:u|es) moyens?|^(?:les )?(?:prétentions|moyens|thèses?|arguments?|argumentation|conclusions) (?:et \w+ )?(?:des?|du) ",
    ),
    (Cue::LawHeading, r"^(?:le )?cadre juridique|droit (?:\w+ ){0,4}pertinents?"),
    (
        Cue::ReasonsHeading,
        r"^(?:motifs|motivation|discussion|sur ce|sur quoi|sur le fond|réponse de la cour|appréciation de la cour|examen d(?:u|es) moyens?|considérant ce qui suit|en droit)|s'est fondé sur ce qui suit",
    ),
    (
        Cue::CostsHeading,
        r"^sur (?:les|l') ?(?:dépens|frais|demandes accessoires|mesures accessoires|article 700|admission des interventions|conclusions … 761-1)|^désistement",
    ),
    (Cue::AbstractHeading, r"^(?:résumé|abstract)(?:\W*$| ?[-:.])"),
    (Cue::Keywords, r"^mots.cl(?:és|efs) ?[-:]"),
    (Cue::AimHeading, r"^(?:objectifs?|buts?)\W*$"),
    (
        Cue::MethodHeading,
        r"^(?:matériels? et |patients et )?méthod(?:es?|ologie)|^(?:protocole|procédure expérimentale|expériences?|expérimentations?)",
    ),
    (Cue::ResultsHeading, r"^(?:\w+ et )?(?:résultats|évaluation|discussion)"),
    (
        Cue::RelatedWorkHeading,
        r"état de l'art|travaux (?:connexes|antérieurs|précédents|liés)|revue de (?:la )?littérature",
    ),
    (
        Cue::Aim,
        r"dans {work}|{work} ~ (?:présente|propose|décrit|vise|examine|étudie|envisage|explore|porte sur|traite|s'intéresse|analyse)|nous ~ (?:présentons|proposons|décrivons|étudions|introduisons|avons (?:proposé|présenté))|(?:objectif|but) (?:de {work}|est d)\w*",
    ),
    (
        Cue::Finding,
        r"(?:nous|{work}|résultats?|expériences?|analyses?|évaluations?) ~ (?:(?:dé)?montr(?:ons|e|ent)|conclu(?:ons|t|ent)|suggèren?t?|indiquen?t?|révèlen?t?|confirmen?t?|constatons|obtenons)|montrons|concluent|se sont révélée?s|s'avèren?t?|surpassen?t?|amélioration significative",
    ),
    (Cue::OwnWork, r"nous|notre|nos|{work}"),
    (Cue::Citation, r"et al|[,(] ?(?:19|20)\d\d[a-z]?[);]|\[\d+(?:[,-] ?\d+)*\]"),
    (
        Cue::FutureWork,
        r"travaux futurs|(?:défi|piste|prolongement) (?:\w+ )?serait|perspectives?|à l'avenir|nous (?:envisageons|prévoyons|comptons|souhaitons)",
    ),
    (
        Cue::ReportTitle,
        r"^rapport (?:annuel|d'activité|d'information|public|final|financier|de|du|sur)|livre blanc|document d'enregistrement universel|consultation publique|^synthèse\W*$",
    ),
    (
        Cue::Proposal,
        r"(?:propose|recommande|préconise)(?:nt)? (?:de|d'|que)|nous (?:recommandons|préconisons)|il est proposé|a pour objet de",
    ),
    (
        Cue::Business,
        r"^[\w ,.'-]{3,40} est une? (?:\w+ ){0,3}(?:société|entreprise|groupe|acteur|leader|fabricant|établissement|association)",
    ),
    (Cue::Revenue, r"chiffre d'affaires|produit net bancaire|recettes"),
    (Cue::Profit, r"(?:résultat|bénéfice|perte) (?:net|nette|opérationnel|d'exploitation)"),
    (Cue::Change, r"contre|par rapport|hausse|baisse|progress\w+|recul\w*|augment\w+|diminu\w+"),
    (
        Cue::BoilerplateHeading,
        r"facteurs de risques?|^avertissement|déclarations prospectives|(?:méthodes|principes) comptables|personnes (?:auditionnées|entendues|rencontrées)",
    ),
    (
        Cue::ContractTitle,
        r"conditions (?:générales|d'utilisation|de vente)|^(?:contrat|convention|bail|accord) (?:de|d'|à|commercial)\w*|entre les soussignée?s|il a été (?:arrêté et )?convenu",
    ),
    (
        Cue::Subject,
        r"{agreement} … (?:régi(?:ssen)?t|a pour objet|ont pour objet|s'appliquen?t?|défini(?:ssen)?t)|(?:offre|propose|fournit) un service|donne (?:à bail|en location)|^objet",
    ),
    (
        Cue::Duty,
        r"vous (?:devez|ne devez pas|ne pouvez pas|vous engagez|acceptez de ne pas)|s'(?:engage|oblige|interdit)(?:nt)?|est tenue? de|ne doivent pas",
    ),
    (
        Cue::Term,
        r"(?:peut|pouvez|pouvons|pourra) ~ (?:résilier|annuler|mettre fin)|pour une durée|consenti pour|donner congé|^(?:durée|résiliation)",
    ),
    (
        Cue::Payment,
        r"payables?|vous serez facturée?s?|(?:sera|seront|est|sont) (?:facturé|prélevé)e?s?|non remboursables?|aucun remboursement|(?:prix|loyer|rémunération) … (?:fixée?|s'élève)|^(?:prix|paiement|loyer|facturation|rémunération)",
    ),
    (
        Cue::Liability,
        r"(?:ne|n') ?… (?:tenue?s? (?:pour )?)?responsables?|responsabilité … (?:limitée|engagée|exclue)|décline toute|sans (?:aucune )?garantie|^(?:limitation de )?responsabilité",
    ),
    (
        Cue::GoverningLaw,
        r"(?:régie?s?|soumise?s?) … (?:droit|lois?)|compétence exclusive|seuls? compétents?|^(?:droit|loi) applicable",
    ),
    (Cue::Resolution, r"(?:décid(?:e|ent|ons)|convenu|voté) (?:\w+ment )?(?:de|d'\w+|que|qu'\w+|contre)"),
    (Cue::DefinitionsHeading, r"définitions?|^(?:élection de domicile|notifications|contact)"),
    (
        Cue::Boilerplate,
        r#"" (?:\w+ ){0,2}(?:désigne|signifie|s'entend)\w*|intégralité de l'accord|en \w+ exemplaires|élection de domicile|fait partie intégrante|veuillez (?:lire|consulter|contacter)|^bienvenue"#,
    ),
    (
        Cue::Enactment,
        r"l'assemblée nationale (?:et le sénat ont|a) adopté|promulgue la loi|est ainsi (?:modifiée?|rédigée?) ?:",
    ),
    (
        Cue::ShortTitle,
        r"la présente loi (?:a pour objet|vise)|la présente proposition de loi (?:a pour objet|vise)",
    ),
    (
        Cue::Machinery,
        r"ainsi (?:modifiée?|rédigée?)s? ?:|sont remplacés par les mots|au sens d(?:u|e la) présente?|entren?t? en vigueur",
    ),
    (Cue::RecitalsHeading, r"définitions|dispositions (?:diverses|de coordination)"),
    (
        Cue::Courtesy,
        r"merci|je vous remercie|^(?:bonjour|bonsoir|salut|bienvenue|au revoir|pardon|excusez-moi|cher|chère)|j'espère que (?:tu|vous)|la parole est à|vous avez la parole|vous m'entendez",
    ),
    (
        Cue::Purpose,
        r"ordre du jour appelle|(?:objet|but|sujet) de (?:cette|la|notre) (?:réunion|séance|vidéo)|aujourd'hui,? (?:nous allons|on va|je vais)|nous sommes réunis|nous (?:accueillons|recevons|auditionnons)|je (?:vous |t')(?:écris|appelle) (?:pour|au sujet)",
    ),
    (
        Cue::Decision,
        r"(?:nous avons|on a|il a été|il est) (?:donc )?(?:décidé|convenu|acté)|(?:conseil|comité|bureau) (?:\w+ )?(?:décide|approuve|adopte)|c'est (?:donc )?(?:décidé|acté|entendu)|(?:amendement|motion|délibération|budget|proposition) … (?:est|n'est pas) (?:adopté|rejeté|approuvé)e?|on part (?:donc )?sur|^(?:donc,? |alors,? |bon,? )?on (?:ne )?(?:renouvelle|signe|lance|arrête|garde|reporte|annule|retient|valide) (?:pas )?l[\w\x27]+|^décision ?:",
    ),
    (
        Cue::Action,
        r"(?:je|tu|il|elle|on) (?:m'en|t'en|s'en|me|te|se) (?:occupe|charge)s?|(?:enverr|préparer|rédiger|transmettr|contacter)(?:ai|a|ons|ez)|d'ici (?:à )?(?:lundi|mardi|mercredi|jeudi|vendredi|demain|la fin)|avant (?:lundi|mardi|mercredi|jeudi|vendredi)|date limite|^action ?:|(?:peux-tu|pouvez-vous|pourriez-vous|merci de) ~ (?:envoyer|confirmer|valider|signer|relire)",
    ),
    (Cue::Definition, r"(?:est|était|sont|fut) (?:une?|l[ea']|les|des)|désigne"),
    (
        Cue::ChiefTerm,
        r"non remboursables?|aucun remboursement|à tout moment|préavis|(?:par|chaque) (?:mois|an)|mensuel\w*|régie?s? par|ne (?:saurait|pourra) excéder|au moins \d+",
    ),
    (
        Cue::Renewal,
        r"tacite reconduction|jusqu'à (?:sa )?résiliation|renouvel\w+ automatiquement|automatiquement (?:renouvel|reconduit)\w*|à moins que vous ne résili\w+",
    ),
    (
        Cue::Opinion,
        r"(?:ma|notre) (?:position|conviction|recommandation) est|je suis (?:favorable|opposée?|convaincue?)|nous sommes (?:favorables|opposés|convaincus)|l'essentiel,? (?:c')?est",
    ),
    (Cue::SeeAlsoHeading, r"^(?:voir aussi|liens externes|articles connexes)\W*$"),
];
