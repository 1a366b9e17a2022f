//! Scripts and languages: which letters they have, in what order, and which of them a list is in.

use super::collect::Symbol;
use super::text::{among, characters, owned, take_until};
use crate::Error;
use std::str::FromStr;

/// A BCP 47 tag, such as `es` or `pt-BR`. Only its first part changes how a list is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LanguageTag(String);

impl LanguageTag {
    /// The tag for a list that is in no particular language.
    pub(super) const UNDETERMINED: &str = "und";

    /// The tag as it was given, with its first part in lower case.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn language(&self) -> Language {
        let primary = take_until(&mut self.as_str(), b'-');
        Language::all().find(|language| language.tag == primary).unwrap_or_default()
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
            let text = super::report::excerpt(text);
            return Err(Error::bad_option(format!(
                "\"{text}\" is not a language tag. Give one such as es, tr or pt-BR."
            )));
        }
        let mut tag = owned(text);
        if let Some(primary) = tag.get_mut(..primary) {
            primary.make_ascii_lowercase();
        }
        Ok(Self(tag))
    }
}

/// One line for each language: the fields of [`Language`] in order, between spaces. Where two
/// languages fit a list equally well, the earlier is taken.
const LANGUAGES: &str = "\
es nñ áéíóúü ñ
fr  àâæçéèêëîïôœùûüÿ âèêëîïôœû
de  äöüß ß
pt  àáâãçéêíóôõúü ãõ
it  àèéìòù ìò
tr cçgğhıoösşuü âîûİ ğışİ
az cçeəgğiıoösşuü İ ə
sv zåäö é å
fi zåäö šž
da zæøå é æø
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
el αβγδεζηθικλμνξοπρστυφχψω άέήίόύώϊϋΐΰ *
he אבגדהוזחטיכלמנסעפצקרשת ךםןףץ *
ar ابتثجحخدذرزسشصضطظعغفقكلمنهوي ءآأؤإئةى *
fa ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی ءآأؤئ پچژکگی
hy աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ և *
ka აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ  *
";

/// The letters of a language. The default stands for one that is unknown.
#[derive(Clone, Copy, Default)]
pub(super) struct Language {
    tag: &'static str,
    /// Its alphabet in order. Of a Latin one, only its own letters and those that they follow.
    pub alphabet: &'static str,
    /// Other letters that it writes, mostly accented forms.
    forms: &'static str,
    /// Letters that suggest it, or `*` for any.
    telltales: &'static str,
}

impl Language {
    fn all() -> impl Iterator<Item = Self> {
        let mut rest = LANGUAGES;
        std::iter::from_fn(move || {
            let mut line = take_until(&mut rest, b'\n');
            let [tag, alphabet, forms, telltales] = [(); 4].map(|()| take_until(&mut line, b' '));
            (!tag.is_empty()).then_some(Self { tag, alphabet, forms, telltales })
        })
    }

    /// The language that writes nearly all of a list's letters beyond a to z, if one of them is a
    /// telltale and they are too common to be a few loanwords.
    pub fn suggested_by(symbols: &[Symbol]) -> Option<LanguageTag> {
        let uses = |wanted: &dyn Fn(char) -> bool| -> u64 {
            symbols.iter().filter(|s| wanted(s.character)).map(|s| u64::from(s.uses)).sum()
        };
        let (all, foreign) = (uses(&|_| true), uses(&|letter| !letter.is_ascii()));
        let mut best = (0, "");
        for language in Self::all().take_while(|_| foreign > 0) {
            let written = uses(&|letter| !letter.is_ascii() && language.writes(letter));
            let told = language.telltales == "*" || uses(&|l| among(l, language.telltales)) > 0;
            let one_in = if language.script() == Script::Latin { 400 } else { 2 };
            if told && written * 10 >= foreign * 9 && written * one_in >= all && written > best.0 {
                best = (written, language.tag);
            }
        }
        (best.0 > 0).then(|| LanguageTag(owned(best.1)))
    }

    fn writes(self, letter: char) -> bool {
        among(letter, self.alphabet)
            || among(letter, self.forms)
            || (self.tag == "vi" && matches!(letter, 'ạ'..='ỹ'))
    }

    /// Whether a letter keeps its own key when plain letters stand for accented ones.
    pub fn keeps_apart(self, letter: char) -> bool {
        among(letter, "йїў") || (among(letter, self.alphabet) && !among(letter, self.forms))
    }

    /// Whether the lower case of `I` is `ı`.
    pub fn has_dotless_i(self) -> bool {
        among('ı', self.alphabet)
    }

    /// The code page in which Windows saves it, unless that is the Western one.
    pub fn code_page(self) -> Option<&'static str> {
        Some(match (self.script(), self.tag.as_bytes()) {
            (_, b"cs" | b"hr" | b"hu" | b"pl" | b"ro" | b"sk" | b"sl") => "Windows-1250",
            (Script::Cyrillic, _) => "Windows-1251",
            (Script::Greek, _) => "Windows-1253",
            (_, b"az" | b"tr") => "Windows-1254",
            (Script::Hebrew, _) => "Windows-1255",
            (Script::Arabic, _) => "Windows-1256",
            (_, b"et" | b"lt" | b"lv") => "Windows-1257",
            _ => return None,
        })
    }

    pub fn script(self) -> Script {
        characters(self.alphabet).next().map_or(Script::Latin, Script::of)
    }
}

/// A way of writing, as far as it decides the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Script {
    Latin,
    Greek,
    Cyrillic,
    Armenian,
    Hebrew,
    Arabic,
    Georgian,
    OtherRightToLeft,
    Other,
}

impl Script {
    pub fn of(letter: char) -> Self {
        match u32::from(letter) {
            0..0x370 | 0x1E00..0x1F00 => Self::Latin,
            0x370..0x400 | 0x1F00..0x2000 => Self::Greek,
            0x400..0x530 => Self::Cyrillic,
            0x530..0x590 => Self::Armenian,
            0x590..0x600 => Self::Hebrew,
            0x600..0x700 => Self::Arabic,
            0x700..0x900 | 0x1E900..0x1E960 => Self::OtherRightToLeft,
            0x10A0..0x1100 => Self::Georgian,
            _ => Self::Other,
        }
    }

    /// The script that has most of these letters. A tie goes to the earlier letter.
    pub fn of_most(letters: &[char]) -> Self {
        let mut best = (0, Self::Latin);
        for script in letters.iter().map(|&letter| Self::of(letter)) {
            let count = letters.iter().filter(|&&letter| Self::of(letter) == script).count();
            if count > best.0 {
                best = (count, script);
            }
        }
        best.1
    }

    /// The letters that every keyboard in this script has, in order.
    pub fn basic_letters(self, language: Language) -> &'static str {
        match self {
            Self::Latin => "abcdefghijklmnopqrstuvwxyz",
            _ if language.script() == self => language.alphabet,
            _ => Language::all().find(|first| first.script() == self).unwrap_or_default().alphabet,
        }
    }

    pub fn is_right_to_left(self) -> bool {
        matches!(self, Self::Hebrew | Self::Arabic | Self::OtherRightToLeft)
    }
}
