//! Languages: which letters they have, in what order, and which of them a list is in.

use super::letters::Symbol;
use super::script::Script;
use crate::Error;
use crate::error::excerpt;
use crate::words::problems::BAD_LANGUAGE;
use std::str::FromStr;

/// A BCP 47 tag, such as `es` or `pt-BR`. Only its first part, and `Latn`, change how a list is
/// played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LanguageTag(String);

impl LanguageTag {
    /// The tag for a list that is in no particular language.
    pub(in crate::words) const UNDETERMINED: &str = "und";

    /// The tag as it was given, with its first part in lower case.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Its first part, or `sr-Latn`.
    pub(in crate::words) fn name(&self) -> &str {
        match self.0.get(..7) {
            Some(start) if start.eq_ignore_ascii_case("sr-Latn") => "sr-Latn",
            _ => self.primary(),
        }
    }

    fn primary(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }

    /// The language that numbers the letters, and so has a part in the list's hash.
    pub(super) fn language(&self) -> Language {
        Language::all().find(|language| language.tag == self.primary()).unwrap_or_default()
    }

    /// The language whose letters the keyboard shows.
    pub(super) fn keyboard(&self) -> Option<Language> {
        Language::named(self.name())
    }
}

impl FromStr for LanguageTag {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let primary = text.bytes().take_while(u8::is_ascii_alphabetic).count();
        let rest = &text.as_bytes()[primary..];
        let valid = matches!(primary, 2 | 3)
            && matches!(rest, [] | [b'-', .., b'0'..=b'z'])
            && rest.len() < 32
            && rest.iter().all(|byte| byte.is_ascii_alphanumeric() || *byte == b'-');
        if !valid {
            return Err(BAD_LANGUAGE.with(&[("text", &excerpt(text))]));
        }
        let mut tag = text.to_owned();
        tag[..primary].make_ascii_lowercase();
        Ok(Self(tag))
    }
}

/// One line for each language: the fields of [`Language`] in order, between spaces. Where two
/// languages fit a list equally well, the earlier is taken. A change here changes the hashes of
/// lists, and so loses their saved games: a new language goes in [`KEYBOARDS`].
const LANGUAGES: &str = "\
es nñ áéíóúü ñ
fr  àâçéèêëîïôœùûüÿ âèêëîïôœû æ
de  äöüß ß
pt  àáâãçéêíóôõúü ãõ
it  àèéìòù ìò
tr cçgğhıoösşuü  ğışİ âîûİ
az cçeəgğiıoösşuü  ə İ
sv zåäö  å é
fi zåäö   šž
da zæøå  æø é
nb zæøå
nn zæøå
no zæøå
is dðzþæö áéíóúý ðþ
et sšzžwõäöü
pl aącćeęlłnńoósśzźż  ąęłńśźż
cs cčrřsšzž áďéěíňóťúůý ěřů
sk aäcčoôsšzž áďéíĺľňóŕťúý ĺľŕ
hr cčćdđsšzž  ćđ
sl cčsšzž
hu oöőuüű áéíóú őű
ro aăâiîsșştțţ  ășțţ
lt aącčeęėiįsšuųūzž  ėįų
lv aācčeēgģiīkķlļnņsšuūzž  ģķļņ
eo cĉgĝhĥjĵsŝuŭ  ĉĝĥĵŝŭ
gl nñ
eu nñ
vi aăâdđeêoôơuư àáãèéìíĩòóõùúũý ơưạảếệộ
ru абвгдеёжзийклмнопрстуфхцчшщъыьэюя ё ёыэ
uk абвгґдеєжзиіїйклмнопрстуфхцчшщьюя  ґєії
be абвгдеёжзійклмнопрстуўфхцчшыьэюя  ў
bg абвгдежзийклмнопрстуфхцчшщъьюя
sr абвгдђежзијклљмнњопрстћуфхцчџш  ђћ
mk абвгдѓежзѕијклљмнњопрстќуфхцчџш  ѓќѕ
el αβγδεζηθικλμνξοπρστυφχψω άέήίόύώϊϋ * ΐΰ
he אבגדהוזחטיכלמנסעפצקרשת ךםןףץ *
ar ابتثجحخدذرزسشصضطظعغفقكلمنهوي ءآأؤإئةى *
fa ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی ءآأؤئ پچژکگی
hy աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ և *
ka აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ  *
";

/// Languages that only fill and order the keyboard.
const KEYBOARDS: &str = "\
bs cčćdđsšzž
sr-Latn cčćdđsšzž
ca  àçèéíïòóúü
sq cçeë
ga  áéíóú
mt cċgġhħzż àèìòù
";

/// The letters of a language. The default stands for one that is unknown.
#[derive(Clone, Copy, Default)]
pub struct Language {
    tag: &'static str,
    /// Its alphabet in order. Of a Latin one, only its own letters and those that they follow.
    pub alphabet: &'static str,
    /// Other letters that it writes, mostly accented forms.
    pub forms: &'static str,
    /// Letters that suggest it, or `*` for any.
    telltales: &'static str,
    /// Forms that are too rare for the keyboard of a list that has none of them.
    pub rare: &'static str,
}

impl Language {
    fn parse(line: &'static str) -> Self {
        let mut fields = line.split(' ');
        let [tag, alphabet, forms, telltales, rare] = [(); 5].map(|()| fields.next().unwrap_or(""));
        Self { tag, alphabet, forms, telltales, rare }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.split_terminator('\n').map(Self::parse)
    }

    pub fn named(tag: &str) -> Option<Self> {
        let keyboards = KEYBOARDS.split_terminator('\n').map(Self::parse);
        Self::all().chain(keyboards).find(|language| language.tag == tag)
    }

    /// The language that writes nearly all of a list's letters beyond a to z, if one of them is a
    /// telltale and they are too common to be a few loanwords.
    pub fn suggested_by(symbols: &[Symbol]) -> Option<LanguageTag> {
        let uses = |wanted: &dyn Fn(char) -> bool| -> u64 {
            let symbols = symbols.iter().filter(|s| !s.spelt.is_sign && wanted(s.spelt.lower));
            symbols.map(|symbol| u64::from(symbol.uses)).sum()
        };
        let (all, foreign) = (uses(&|_| true), uses(&|letter| !letter.is_ascii()));
        let mut best = (0, "");
        for language in Self::all().take_while(|_| foreign > 0) {
            let written = uses(&|letter| !letter.is_ascii() && language.writes(letter));
            let told = language.telltales == "*" || uses(&|l| language.telltales.contains(l)) > 0;
            let one_in = if language.script() == Script::Latin { 400 } else { 2 };
            if told && written * 10 >= foreign * 9 && written * one_in >= all && written > best.0 {
                best = (written, language.tag);
            }
        }
        (best.0 > 0).then(|| LanguageTag(best.1.to_owned()))
    }

    pub fn writes(self, letter: char) -> bool {
        [self.alphabet, self.forms, self.rare].iter().any(|letters| letters.contains(letter))
            || (self.tag == "vi" && matches!(letter, 'ạ'..='ỹ'))
    }

    /// Whether a letter keeps its own key when plain letters stand for accented ones.
    pub fn keeps_apart(self, letter: char) -> bool {
        "йїў".contains(letter) || (self.alphabet.contains(letter) && !self.forms.contains(letter))
    }

    /// Whether the lower case of `I` is `ı`.
    pub fn has_dotless_i(self) -> bool {
        self.alphabet.contains('ı')
    }

    pub(super) fn script(self) -> Script {
        self.alphabet.chars().next().map_or(Script::Latin, Script::of)
    }

    /// The letters that every keyboard in `script` has, in order.
    pub(super) fn basic_letters(self, script: Script) -> &'static str {
        match script {
            Script::Latin => "abcdefghijklmnopqrstuvwxyz",
            _ if self.script() == script => self.alphabet,
            _ => Self::all().find(|first| first.script() == script).unwrap_or_default().alphabet,
        }
    }
}
