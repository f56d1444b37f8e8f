//! Languages with only the few words that their sentences most need. The lists are model-written.

use super::Class;
use super::profile::Profile;

pub(super) static ARABIC: Profile = Profile {
    words: &[
        (Class::Stop, "وقد وفي ومن وكان وكانت كانت تم خلال أنه أنها"),
        (Class::Anaphor, "لكن ولكن كما وأضاف وأضافت أضاف ثم لذلك كذلك وهو وهي وهذا وهذه"),
        (Class::Label, "صورة المصدر شكل جدول"),
        (Class::Bibliography, "المراجع مراجع المصادر"),
    ],
    ..Profile::EMPTY
};

pub(super) static CHINESE: Profile = Profile {
    words: &[
        (
            Class::Stop,
            "這 這個 這些 們 我們 他們 個 為 與 對 於 從 說 會 將 來 後 時 還 沒有
             但 並",
        ),
        (Class::Personal, "我 我们 我們 我的 咱们 你 你们 你們 您 大家 各位 呢 啊 吧 嘛"),
        (Class::Pronoun, "他 她 它 他们 她们 它们 他們 她們"),
        (
            Class::Anaphor,
            "但 但是 然而 不过 不過 而且 此外 另外 因此 于是 於是 同时 同時 其中 对此
             對此",
        ),
        (Class::Label, "图 圖 图片 来源 來源"),
    ],
    ..Profile::EMPTY
};

pub(super) static CZECH: Profile = Profile {
    words: &[
        (Class::Prefix, "prof doc ing mgr bc mudr judr phdr rndr sv gen např tzv tj tzn mj resp ul nám"),
        (Class::BeforeNumber, "č čl odst písm str obr tab tel"),
        (Class::Abbreviation, "atd apod tis mil mld kč st stol sb hod min"),
        (
            Class::Anaphor,
            "ale avšak však a proto také navíc poté potom ten ta ti tento tato toto tyto jeho její jejich",
        ),
        (Class::Label, "foto zdroj obrázek tabulka"),
    ],
    ..Profile::EMPTY
};

pub(super) static GREEK: Profile = Profile {
    words: &[
        (Class::Stop, "της τους τις από ότι είναι ένα μια στον στα στις στους έχει ήταν"),
        (Class::Prefix, "κ κα δρ καθ π.χ δηλ βλ αγ"),
        (Class::BeforeNumber, "αρ αριθ σελ παρ τηλ"),
        (Class::Abbreviation, "κλπ κ.λπ κ.ά εκατ δισ χλμ"),
    ],
    ..Profile::EMPTY
};

pub(super) static HINDI: Profile = Profile {
    words: &[
        (Class::Stop, "गया गई गए रहा रही रहे लेकिन हूँ सकता सकती जाएगा होगा"),
        (Class::Prefix, "डॉ डा प्रो श्री पं स्व रु"),
        (Class::Anaphor, "लेकिन परंतु परन्तु और इसलिए इसके इससे इसमें उन्होंने उसने उनके उनका उनकी वह वे"),
    ],
    ..Profile::EMPTY
};

pub(super) static JAPANESE: Profile = Profile {
    words: &[
        (Class::Pronoun, "彼 彼女 彼ら"),
        (
            Class::Anaphor,
            "しかし また さらに そして だが 一方 なお ただし その それ これ このため
             そのため",
        ),
        (Class::Linking, "と っ の を が は に"),
        (Class::Label, "写真 図 出典"),
    ],
    ..Profile::EMPTY
};

pub(super) static KOREAN: Profile = Profile {
    words: &[
        (Class::Stop, "있다 있는 했다 한다 하는 하고 된다 됐다 것으로 것이다 대한 위해 통해 수"),
        (Class::Pronoun, "그는 그녀는 그들은 그의"),
        (Class::Anaphor, "그러나 하지만 그리고 또 또한 그래서 따라서 이어 한편 이에 이는 그러면서"),
    ],
    ..Profile::EMPTY
};

pub(super) static THAI: Profile = Profile {
    words: &[(
        Class::Linking,
        "และ หรือ ซึ่ง ที่ เพื่อ โดย ของ ใน กับ แต่ ว่า จึง ก็ เพราะ เนื่องจาก ได้ จะ เป็น คือ เช่น จาก ให้
             มี ได้แก่ พร้อม",
    )],
    ..Profile::EMPTY
};

pub(super) static UKRAINIAN: Profile = Profile {
    words: &[
        (Class::Stop,
            "і в у на не що а по за о об але або як це цей ця ці який яка яке які його їх ми я ви він вони було
             був була були буде є ж же чи ще вже також для при під над через після між щоб якщо коли тому"),
        (Class::Prefix, "проф акад доц ім вул просп пров св напр див т.зв"),
        (Class::BeforeNumber, "ст стор п ч рис табл тел"),
        (Class::Abbreviation, "грн коп тис млн млрд р рр ін т.д обл"),
        (Class::Anaphor, "але однак проте також тому крім потім це цей ця ці він вона вони його її їх"),
    ],
    ..Profile::EMPTY
};
