//! The few words by which two sentences that are otherwise alike say different things, folded. They are model-written.

use super::Class::{self, Date, Deciding, Modal, Negation, Numeral, Obligation, Proviso, Reversing};

/// A language's code, a class, and its words.
pub(super) static WORDS: &[(&str, Class, &str)] = &[
    ("en", Negation,
        "not no never none nor neither nobody nothing nowhere without cannot t non hardly scarcely unable
         deny denies denied refuse refuses refused fail fails failed reject rejects rejected decline declines"),
    ("en", Modal, "can could may might must shall should will ll would ought"),
    ("en", Obligation, "shall must prohibited forbidden"),
    ("en", Proviso, "if unless except excepting excluding only until"),
    ("en", Numeral,
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
         eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion trillion
         half twice double dozen first second third fourth fifth sixth seventh eighth ninth tenth"),
    ("en", Date,
        "january february march april may june july august september october november december jan feb apr jun jul aug sep
         sept oct nov dec monday tuesday wednesday thursday friday saturday sunday yesterday today tomorrow
         minute minutes hour hours day days week weeks month months year years daily weekly monthly yearly annually am pm"),
    ("en", Deciding, "decide decides decided agreed resolved resolves approved approves voted"),
    ("en", Reversing,
        "cancel cancels cancelled canceled cancelling canceling postpone postpones postponed postponing scrap scrapped
         scrapping abandon abandoned abandoning shelve shelved reverse reversed reversing rescind rescinded revoke revoked
         withdraw withdrawn withdrew withdrawing overturned reschedule rescheduled rescheduling instead correction
         disregard"),
    ("fr", Negation,
        "ne n pas non jamais aucun aucune aucuns rien ni sans nullement guère nie nié refuse refusé refusée rejette rejeté rejetée"),
    ("fr", Modal,
        "peut peuvent peux pouvons pouvez pourra pourront pourrez pourrait pourraient doit doivent dois devons devez devra
         devront devrez devrait devraient faut faudra faudrait serait seraient aurait auraient"),
    ("fr", Obligation, "doit doivent devra devront interdit interdite interdits interdites tenu tenus"),
    ("fr", Proviso, "si sauf hormis excepté seulement uniquement"),
    ("fr", Numeral,
        "zéro deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize vingt vingts trente
         quarante cinquante soixante cent cents mille million millions milliard milliards moitié tiers quart double
         premier première deuxième second seconde troisième quatrième cinquième"),
    ("fr", Date,
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre lundi mardi mercredi jeudi
         vendredi samedi dimanche hier aujourd demain minute minutes heure heures jour jours semaine semaines mois an ans"),
    ("fr", Deciding, "décide décident décidons décidé décidée convenu acté approuve approuvé approuvée adopte adopté adoptée voté votée
         validons validé validée"),
    ("fr", Reversing,
        "annuler annule annulons annulé annulée reporter reporte reportons reporté reportée renoncer renonce renonçons renoncé
         abandonner abandonne abandonnons abandonné abandonnée décaler décalé décalée finalement rectificatif"),
    ("de", Negation, "nicht kein keine keinen keinem keiner keines nie niemals nichts niemand ohne weder"),
    ("de", Modal, "kann können könnte könnten muss müssen darf dürfen soll sollen sollte sollten würde würden"),
    ("de", Numeral, "zwei drei vier fünf sechs sieben acht neun zehn elf zwölf zwanzig dreißig hundert tausend million millionen milliarde milliarden"),
    ("de", Date,
        "januar februar märz april mai juni juli august september oktober november dezember montag dienstag mittwoch
         donnerstag freitag samstag sonntag tage tagen wochen monate monaten jahre jahren"),
    ("es", Negation, "no nunca jamás ni nada nadie ningún ninguno ninguna sin tampoco"),
    ("es", Modal, "puede pueden podrá podrán podría podrían debe deben deberá deberán debería deberían"),
    ("es", Numeral, "dos tres cuatro cinco seis siete ocho nueve diez doce quince veinte treinta cien mil millón millones"),
    ("es", Date,
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre lunes martes miércoles
         jueves viernes sábado domingo días semanas meses años"),
    ("it", Negation, "non mai né niente nulla nessun nessuno nessuna senza"),
    ("it", Modal, "può possono potrà potranno potrebbe deve devono dovrà dovranno dovrebbe"),
    ("it", Numeral, "due tre quattro cinque sei sette otto nove dieci dodici quindici venti trenta cento mille milioni miliardi"),
    ("it", Date,
        "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre lunedì martedì
         mercoledì giovedì venerdì sabato domenica giorni settimane mesi anni"),
    ("pt", Negation, "não nunca jamais nem nada ninguém nenhum nenhuma sem"),
    ("pt", Modal, "pode podem poderá poderão poderia deve devem deverá deverão deveria"),
    ("pt", Numeral, "dois duas três quatro cinco seis sete oito nove dez doze quinze vinte trinta cem mil milhões bilhões"),
    ("pt", Date,
        "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro segunda terça quarta
         quinta sexta sábado domingo dias semanas meses anos"),
    ("nl", Negation, "niet geen nooit niets niemand zonder noch"),
    ("nl", Modal, "kan kunnen mag mogen moet moeten zal zullen zou zouden"),
    ("nl", Numeral, "twee drie vier vijf zes zeven acht negen tien twaalf twintig dertig honderd duizend miljoen miljard"),
    ("nl", Date,
        "januari februari maart april mei juni juli augustus september oktober november december maandag dinsdag woensdag
         donderdag vrijdag zaterdag zondag dagen weken maanden jaar"),
    ("ar", Negation, "لا لم لن ليس ليست غير بدون عدم ولا ولم ولن"),
    ("bg", Negation, "не няма без никога нито"),
    ("ca", Negation, "no mai ni sense cap tampoc"),
    ("cs", Negation, "ne není nejsou nebyl nebyla nebylo nebude nebudou nelze nesmí nemá nikdy bez žádný žádná žádné"),
    ("da", Negation, "ikke ingen intet aldrig uden"),
    ("el", Negation, "δεν μην μη όχι ποτέ χωρίς ούτε"),
    ("fa", Negation, "نه نیست نیستند نمی نشد نکرد نخواهد ندارد بدون هرگز"),
    ("fi", Negation, "ei en et emme ette eivät eikä ilman koskaan"),
    ("he", Negation, "לא אין אינו אינה ללא בלי שלא ולא"),
    ("hi", Negation, "नहीं न मत बिना"),
    ("hr", Negation, "ne nije nisu neće nema nikada bez"),
    ("hu", Negation, "nem ne sem nincs soha nélkül"),
    ("id", Negation, "tidak bukan belum tak tanpa jangan"),
    ("ja", Negation, "ない なかっ なく ません せん ず"),
    ("ko", Negation, "안 못 않다 않는다 않았다 않습니다 않기로 않을 없다 없습니다 아니다"),
    ("no", Negation, "ikke ingen intet aldri uten"),
    ("pl", Negation, "nie nigdy bez ani żaden żadna żadne"),
    ("ro", Negation, "nu nici fără niciodată niciun nicio"),
    ("ru", Negation, "не нет ни никогда без нельзя"),
    ("sv", Negation, "inte ej ingen inget inga aldrig"),
    ("tr", Negation, "değil değildir yok yoktur hiç asla"),
    ("uk", Negation, "не ні немає ніколи без"),
    ("vi", Negation, "không chưa chẳng"),
    ("zh", Negation, "不 没 没有 未 无 非 不会 不能 不是 不再 不得 不在 无法 并未 沒 沒有 不會 無"),
];
