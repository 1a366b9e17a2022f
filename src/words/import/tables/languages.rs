//! The names by which a header calls a language.

/// Each tag, and the language's names in itself and in the languages of the interface. Short forms
/// that are common words, such as `spa` and `por`, are left out.
const NAMES: [(&str, &str); 31] = [
    (
        "en",
        "english eng englisch inglés ingles inglês anglais inglese engels angielski английский ingilizce ingilizcesi engelska engelsk englanti anglicky angol 英語 英语 英文 영어",
    ),
    (
        "es",
        "spanish esp español espanol spanisch espagnol spagnolo espanhol spaans hiszpański испанский ispanyolca castellano",
    ),
    (
        "fr",
        "french fre fra français francais französisch francés frances francês francese frans francuski французский fransızca",
    ),
    (
        "de",
        "german ger deu deutsch alemán aleman alemão allemand tedesco duits niemiecki немецкий almanca almancası",
    ),
    ("it", "italian ita italiano italienisch italien italiaans włoski итальянский italyanca"),
    (
        "pt",
        "portuguese português portugues portugués portugiesisch portugais portoghese portugees portugalski португальский portekizce",
    ),
    (
        "nl",
        "dutch nld nederlands niederländisch neerlandés holandés holandês néerlandais olandese niderlandzki нидерландский felemenkçe",
    ),
    ("pl", "polish pol polski polnisch polaco polonês polonais polacco pools польский lehçe"),
    ("ru", "russian rus русский russisch ruso russo russe rosyjski rusça"),
    ("tr", "turkish türkçe türkçesi turkce türkisch turco turc turks turecki турецкий"),
    ("cs", "czech čeština česky tschechisch checo tchèque czeski чешский"),
    ("hu", "hungarian magyar ungarisch húngaro hongrois ungherese węgierski венгерский"),
    ("ro", "romanian română rumänisch rumano roumain"),
    ("sv", "swedish swe svenska schwedisch sueco suédois zweeds szwedzki шведский"),
    ("da", "danish dansk dänisch danés danois deens"),
    ("nb", "norwegian norsk norwegisch noruego norvégien noors"),
    ("fi", "finnish suomi finnisch finés finnois"),
    ("is", "icelandic íslenska isländisch"),
    ("uk", "ukrainian ukr українська ukrainisch ucraniano ukrainien ukraiński украинский"),
    ("bg", "bulgarian български bulgarisch búlgaro"),
    ("sr", "serbian српски srpski serbisch"),
    ("el", "greek ελληνικά griechisch griego grec greco grieks греческий"),
    ("he", "hebrew עברית hebräisch hebreo hébreu иврит"),
    ("ar", "arabic العربية arabisch árabe arabe arabo арабский arapça"),
    ("la", "latin lat latina latein latín latim latino latijn łacina латынь"),
    (
        "ja",
        "japanese jpn 日本語 japanisch japonés japonês japonais giapponese японский kanji kana hiragana",
    ),
    ("ko", "korean kor 한국어 koreanisch coreano coréen корейский hangul"),
    ("zh", "chinese mandarin 中文 chinesisch chino chinês chinois cinese китайский hanzi"),
    ("vi", "vietnamese việt vietnamesisch"),
    ("hi", "hindi हिन्दी"),
    ("id", "indonesian indonesisch"),
];

/// Tags that a header more often uses for something else.
const NO_NAMES: [&str; 3] = ["id", "is", "hi"];

/// The tag of the language that a word in lower case names. A tag names its language too.
pub fn tag_of(name: &str) -> Option<&'static str> {
    let is_meant = |&&(tag, names): &&(&str, &str)| {
        (tag == name && !NO_NAMES.contains(&tag)) || names.split(' ').any(|known| known == name)
    };
    NAMES.iter().find(is_meant).map(|language| language.0)
}
