//! Tells the code page of text that is not Unicode, by how well each one spells its words.
//!
//! A general detector would not do: it needs far more text than a short list has, knows no Mac
//! Roman, and its tables are larger than the whole WebAssembly.

use crate::Error;
use crate::words::list::language::Language;
use crate::words::list::letters::is_letterlike;
use crate::words::list::unicode::Host;
use crate::words::list::{LanguageTag, Report};
use crate::words::problems::{GUESSED_ENCODING, UNKNOWN_ENCODING};

/// A code page, the languages that it is for, and what it costs to assume it with none given.
struct Page(&'static str, &'static str, Option<usize>);

const WESTERN: &str = "es fr de pt it sv da is ca fi et";
const CENTRAL: &str = "pl cs sk hr sl hu ro bs sr-Latn sq";
const MAC_ROMAN: &str = "Macintosh";
const TURKISH: &str = "Windows-1254";

/// Of two that fit equally well, the earlier is taken.
const PAGES: [Page; 12] = [
    Page("Windows-1252", WESTERN, Some(0)),
    Page("Windows-1250", CENTRAL, Some(0)),
    Page(TURKISH, "tr az", Some(0)),
    Page(MAC_ROMAN, WESTERN, Some(0)),
    Page("ISO-8859-2", CENTRAL, Some(1)),
    Page("Windows-1257", "lt lv et", Some(1)),
    Page("Windows-1251", "ru uk be bg sr mk", None),
    Page("Windows-1253", "el", None),
    Page("Windows-1255", "he", None),
    Page("Windows-1256", "ar fa", None),
    Page("Windows-1258", "vi", None),
    Page("Windows-874", "th", None),
];

const VOWELS: &str = "aeiouyàáâãäåæèéêëìíîïòóôõöøùúûüýÿœąęěůőűăıāēėīįūų";
/// Signs that may touch a word from outside, and those that may stand within one.
const OUTER_SIGNS: &str = "’‘“”„«»–—…·•´°¿¡®™©£€²\u{a0}\u{ad}";
const INNER_SIGNS: &str = "’‘´·–—…\u{a0}\u{ad}";
/// The cost of a character that cannot be right.
const WRONG: usize = 4;

/// What is known of a file.
pub struct Evidence<'a> {
    /// Some lines that have bytes beyond ASCII.
    pub lines: &'a [u8],
    pub high_bytes: usize,
    pub ascii_letters: usize,
    pub has_mac_line_ends: bool,
}

/// How a code page reads the evidence.
struct Trial {
    name: &'static str,
    text: String,
    cost: usize,
    wrong: usize,
}

impl Evidence<'_> {
    /// The likeliest code page. Warns where that is a guess, and refuses if none fits.
    pub fn page(
        &self,
        language: Option<&LanguageTag>,
        unicode: Host,
        report: &mut Report,
    ) -> Result<&'static str, Error> {
        let name =
            language.map(LanguageTag::name).filter(|&name| name != LanguageTag::UNDETERMINED);
        let serves = |page: &&Page| page.1.split(' ').any(|own| Some(own) == name);
        let mut pages: Vec<&Page> = PAGES.iter().filter(serves).collect();
        if let [only] = pages[..] {
            return Ok(only.0);
        }
        // Cyrillic, Greek or Hebrew in a code page of its own would read as accented nonsense.
        if self.high_bytes > 4 + 3 * self.ascii_letters {
            return Err(UNKNOWN_ENCODING.error());
        }
        if pages.is_empty() {
            let fits = |page: &&Page| page.2.is_some() && (name.is_none() || page.1 == WESTERN);
            pages = PAGES.iter().filter(fits).collect();
        }
        let trials: Vec<Trial> = pages.iter().map(|page| self.try_page(page, unicode)).collect();
        let usual = &trials[0];
        let best = trials.iter().min_by_key(|trial| trial.cost).unwrap_or(usual);
        let best = if best.text == usual.text { usual } else { best };
        let judged = self.lines.iter().filter(|byte| !byte.is_ascii()).count();
        if best.wrong > 1 && best.wrong * 4 > judged && self.high_bytes * 200 > self.ascii_letters {
            return Err(UNKNOWN_ENCODING.error());
        }
        let is_rival = |other: &Trial| {
            let is_close =
                other.name == TURKISH || (other.name == MAC_ROMAN && may_be_mac(&best.text));
            is_close && other.cost == best.cost && other.text != best.text
        };
        if best.name != usual.name || trials.iter().any(is_rival) {
            report.warnings.push(GUESSED_ENCODING.with(&[("encoding", &best.name)]).into());
        }
        Ok(best.name)
    }

    fn try_page(&self, &Page(name, languages, prior): &Page, unicode: Host) -> Trial {
        let text = unicode.decode(name, self.lines);
        // The lower case of İ is two characters.
        let written: Vec<char> = text.replace('İ', "I").chars().collect();
        let lower: Vec<char> = unicode.lower(&String::from_iter(&written)).chars().collect();
        let (mut cost, mut wrong, mut letters) = (prior.unwrap_or(0), 0, Vec::new());
        for (place, &character) in lower.iter().enumerate().filter(|(_, c)| !c.is_ascii()) {
            let own = cost_at(&lower, &written, place);
            cost += own + usize::from(character == '¿' && !text.contains('?'));
            wrong += usize::from(own == WRONG);
            letters.extend(Some(character).filter(|&c| is_letter(c)));
        }
        // Western lists mix languages, as English does with its loanwords. Others seldom do.
        let strangers = |tag| {
            let language = Language::named(tag).unwrap_or_default();
            letters.iter().filter(|&&letter| !language.writes(letter)).count()
        };
        let fewest = languages.split(' ').map(strangers).min().unwrap_or(0);
        cost += fewest * if languages == WESTERN { 1 } else { 3 };
        cost += usize::from(self.has_mac_line_ends && name != MAC_ROMAN);
        Trial { name, text, cost, wrong }
    }
}

/// Whether text has, within a word, what is ú, ó or í on the Mac, other than as in `don’t`.
fn may_be_mac(text: &str) -> bool {
    let is_ending = |rest: &str| {
        let ending = rest.split(|c| !is_letter(c)).next().unwrap_or("");
        ["", "s", "t", "d", "m", "ll", "re", "ve", "clock"].contains(&ending)
    };
    let mut signs = text.match_indices(['œ', '—', '–', '’']);
    signs.any(|(at, sign)| sign == "œ" || !is_ending(&text[at + sign.len()..]))
}

fn is_letter(character: char) -> bool {
    is_letterlike(character) && !matches!(character, '×' | '÷' | 'ƒ' | 'ˆ'..='ω')
}

/// How unlikely the character at `place` is between its neighbours.
fn cost_at(lower: &[char], written: &[char], place: usize) -> usize {
    let letter = |offset: isize| {
        lower.get(place.wrapping_add_signed(offset)).copied().filter(|&c| is_letter(c))
    };
    let is_vowel = |offset| letter(offset).is_some_and(|letter| VOWELS.contains(letter));
    let is_capital = |offset: isize| {
        let at = place.wrapping_add_signed(offset);
        written.get(at) != lower.get(at)
    };
    let (own, starts, ends) = (lower[place], letter(-1).is_none(), letter(1).is_none());
    if !is_letter(own) {
        let fits = match (starts, ends) {
            (true, true) => own >= '\u{a0}',
            (false, false) => INNER_SIGNS.contains(own),
            _ => OUTER_SIGNS.contains(own),
        };
        // Mac Roman has ñ and ó where Windows has its dashes: `ni–o`, `canci—n`.
        let is_squeezed = letter(3).is_none() || letter(-3).is_none();
        let is_doubtful = match own {
            '–' | '—' if starts || ends => starts != ends,
            '–' => is_squeezed || (is_vowel(-1) && is_vowel(1)),
            '—' => is_squeezed,
            _ => false,
        };
        return if fits { usize::from(is_doubtful) } else { WRONG };
    }
    if is_capital(0) && !starts && (!is_capital(-1) || (!ends && !is_capital(1))) {
        return WRONG;
    }
    match own {
        // Where Icelandic would not have them, these are Turkish ğ, ş and ı.
        'ð' if starts => 2,
        'þ' if !starts => 1 + usize::from(ends),
        'ý' if ends && (-3..0).all(|offset| letter(offset).is_some()) => 1,
        // Polish ć, and Hungarian ő.
        'æ' if ends && is_vowel(-1) => 2,
        'õ' if letter(1) != Some('e') && lower.iter().any(|c| "áéíó".contains(*c)) => 1,
        // Several vowels of the West are consonants further east.
        'è' | 'æ' | 'ø' | 'ì' | 'ò' | 'ù' => {
            usize::from(is_vowel(1) && (starts || is_vowel(-1)))
        }
        _ if is_vowel(0) || is_vowel(-1) || is_vowel(1) || (starts && !ends) => 0,
        'ś' | 'ć' | 'ź' | 'ł' if ends => 0,
        _ => 2,
    }
}
