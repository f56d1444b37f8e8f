//! French.

use super::Class;
use super::profile::{MailPhrases, Profile};

pub(super) static PROFILE: Profile = Profile {
    dummy_pronoun: "il",
    clause_openings: &["même si", "même s", "même quand", "même lorsque", "même lorsqu", "alors même que", "alors même qu", "aussi longtemps que", "aussi longtemps qu"],
    clitics: &["'s"],
    page_labels: &["page", "p", "page sur"],
    amount_questions: &[("quel âge", ""), ("combien", ""), ("quelle année", ""), ("quel pourcentage", ""), ("quel montant", ""), ("quel délai", ""), ("quelle date", "")],
    mail: Some(MailPhrases {
        wrote: &["a écrit"],
        original: &["message d'origine", "message original"],
        forwarded: &["message transféré", "début du message transféré", "début du message réexpédié"],
        from: &["de"],
        other_headers: &["envoyé", "à", "pour", "objet", "sujet"],
        farewells: &["cordialement", "bien cordialement", "très cordialement", "bien à vous", "bien à toi", "amicalement", "salutations", "sincères salutations", "bonne journée", "merci", "cdlt"],
        sent_from: &["envoyé de mon ", "envoyé depuis mon "],
        disclaimers: &["pas le destinataire", "pas destinataire", "intention exclusive", "exclusivement à", "message par erreur", "reçu par erreur", "avertir l'expéditeur", "informer l'expéditeur", "immédiatement l'expéditeur", "sont confidentiels", "est confidentiel", "strictement interdit", "décline toute responsabilité", "n'imprimez", "désabonner"],
    }),
    cues: Some(&super::cues::FRENCH),
    words: &[
        (Class::Prefix,
            "mm mme mmes mlle mlles mgr dr drs pr prof st ste cf vs c.-à-d c-à-d c.à.d p.ex ex av apr env resp"),
        (Class::BeforeNumber,
            "art arts al n no nos p pp t vol fig tab chap ch sect par para ann liv tit col tel tél min max sept
             not ord arr rec app req aff déc doc réf note"),
        (Class::Abbreviation,
            "etc cass civ com crim soc ass plén bull cons const trib corr adm gaz pal obs concl comm préc ibid op
             cit loc suiv ss éd coll dir trad rev rép req aff pén proc pr trav consom rur urb mon fin jur chron somm
             ch al chap pp janv févr fév avr juil juill oct nov déc bd boul fg cie sté éts dép hab sq
             j.-c"),
        (Class::Cites, "voir cf ibid"),
        (Class::Auxiliary, "est sont sera seront être été ont doit doivent peut peuvent ne pas"),
        (Class::Unabbreviated, "km kg cm mm mg ml ms tv"),
        (Class::EtCetera, "etc"),
        (Class::Versus, "c v"),
        (Class::Particle, "le la de du des d"),
        (Class::Anonym, "x y z"),
        (Class::Opener,
            "le la les l un une des du de d ce cet cette ces c cela ceci ça celui celle ceux celles il ils elle
             elles on nous vous je j tu son sa ses leur leurs notre nos mon ma mes mais et or donc car puis ensuite
             enfin alors ainsi aussi cependant toutefois pourtant néanmoins en dans sur sous par pour avec sans
             selon après avant depuis dès lors lorsque quand si s comme à au aux tout tous toute toutes aucun aucune
             chaque certains certaines plusieurs personne rien que qu qui quel quelle pourquoi comment voici voilà
             attendu considérant vu"),
        (Class::Article, "le la les un une"),
        (Class::Linking,
            "le la les un une des du de à au aux et ou par pour avec sans dans sur sous en que qui dont ce cet cette
             ces son sa ses leur leurs est sont a ont entre chez contre selon mme me"),
        (Class::Recital, "attendu considérant vu que qu mais et alors d par"),
        (Class::Speech,
            "dit dis déclaré déclare affirmé affirme ajouté ajoute ajouta précisé précise expliqué explique indiqué
             indique souligné souligne estimé estime assuré assure poursuivi poursuit conclu conclut demanda demande
             répondit répond lancé lance confié confie raconte insisté insiste commenté noté note rappelé rappelle"),
        (Class::Personal,
            "je j me moi mon ma mes nous notre nos tu te toi vous votre vos"),
        (Class::Pronoun,
            "il elle ils elles lui eux sa son ses leur leurs celui celle ceux celles"),
        (Class::Anaphor,
            "mais et or ou donc car puis ensuite enfin alors ainsi aussi cependant toutefois pourtant néanmoins
             ce cet cette ces c cela ceci ça autre sinon bref même tel telle oui non voilà là"),
        (Class::Additive,
            "également aussi outre ailleurs revanche cependant toutefois néanmoins pourtant ci ensuite"),
        (Class::Impersonal,
            "faut reste faudra faudrait fallait y agit agissait résulte ressort convient semble appartient existe
             suffit incombe importe ensuit suit pleut apparaît possible impossible nécessaire constant probable
             clair"),
        (Class::Deictic,
            "lundi mardi mercredi jeudi vendredi samedi dimanche matin soir week semaine mois année article
             étude travail papier rapport document contrat bail"),
        (Class::Conclusion,
            "conclusion conclusions conclut concluons donc conséquent conséquence motifs rejette casse annule
             condamne confirme infirme décide déboute résulte résultats proposons présentons montrons"),
        (Class::Notice,
            "cookie cookies abonnez abonner abonnement newsletter copyright cliquez javascript inscrivez
             connectez"),
        (Class::Label,
            "photo photographie image figure fig tab tableau légende crédit crédits source vidéo lire
             illustration"),
        (Class::Field,
            "note remarque exemple attention objet date lieu titre résumé description statut action résultat problème solution étape voir"),
        (Class::Byline,
            "par propos publié mis"),
        (Class::Annex,
            "annexe annexes"),
        (Class::NoticeHint,
            "abonnés réservés réservé droits navigateur publicité confidentialité acceptez accepter site
             navigation expérience"),
        (Class::Forensic,
            "cour tribunal juge jugement arrêt appel appelant appelante intimé intimée pourvoi requérant requérante requérants
             requête cassation dépens moyen attendu considérant grief constitutionnel"),
        (Class::Against, "c contre"),
        (Class::Party,
            "appelant appelante appelants appelantes intimé intimée intimés intimées demandeur demanderesse demandeurs
             défendeur défenderesse défendeurs requérant requérante requérants recourant recourante"),
        (Class::Bench, "cour tribunal conseil"),
        (Class::Docket, "affaire n no nos nº numéro rg rôle dossier"),
        (Class::Below, "déférée déféré attaqué attaquée instance débats"),
        (Class::Discursive,
            "a être décision moyens motifs motif espèce question point fait faits article articles dispositions texte textes
             procédure conclusions donc ainsi dès lors cette cet conséquence lieu résulte précède"),
        (Class::Binding,
            "contrat conditions parties résiliation résilier responsabilité présentes engage bailleur preneur prestataire alinéa rédigé"),
        (Class::Topical,
            "lundi mardi mercredi jeudi vendredi samedi dimanche hier afp reuters annoncé police"),
        (Class::Bibliography,
            "références bibliographie"),
        (Class::Asking,
            "quel quelle quels quelles quoi comment pourquoi combien quand où puis peux dois faut faudrait pourrait a avoir cette
             expliquer explique expliquez décrire décris décrivez résumer résume résumez discussion dit disent passe"),
        (Class::Upshot,
            "décide décidé décision issue verdict gagné conclut conclusion conclusions"),
        (Class::Naming,
            "équation formule figure fig tableau exemple exemples phrase règle section étape article alinéa couple intervalle
             option touche numéro comme suivant"),
        (Class::Division,
            "section sections chapitre chap partie paragraphe paragraphes point points article articles art alinéa annexe annexes
             page pages p pp note notes équation encadré pièce"),
        (Class::Figure, "figure figures fig tableau tableaux graphique"),
        (Class::Direction, "dessus dessous supra infra"),
    ],
    ..Profile::EMPTY
};
