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

const WESTERN: &str = "es fr de pt it sv da is ca";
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
        // Icelandic and Turkish can be told apart only by the letters that one of them lacks.
        let is_rival = |t: &Trial| t.name == TURKISH && t.cost == best.cost && t.text != best.text;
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

fn is_letter(character: char) -> bool {
    is_letterlike(character) && !matches!(character, '×' | '÷' | 'ƒ' | 'ˆ'..='ω')
}

/// How unlikely the character at `place` is between its neighbours.
fn cost_at(lower: &[char], written: &[char], place: usize) -> usize {
    let letter_at = |place: usize| lower.get(place).copied().filter(|&c| is_letter(c));
    let is_capital = |place: usize| written.get(place) != lower.get(place);
    let (own, before, after) =
        (lower[place], letter_at(place.wrapping_sub(1)), letter_at(place + 1));
    let is_vowel = |letter: Option<char>| letter.is_some_and(|letter| VOWELS.contains(letter));
    if !is_letter(own) {
        let fits = match (before, after) {
            (None, None) => own >= '\u{a0}',
            (Some(_), Some(_)) => INNER_SIGNS.contains(own),
            _ => OUTER_SIGNS.contains(own),
        };
        // A dash or a quote that touches a word may well be a letter of Mac Roman.
        let is_doubtful = "–—".contains(own) && before.is_some() != after.is_some();
        return if fits { usize::from(is_doubtful) } else { WRONG };
    }
    if is_capital(place) && before.is_some() && !is_capital(place - 1) {
        return WRONG;
    }
    match (is_vowel(Some(own)), before, after) {
        // Icelandic starts no word with ð, and ends none with þ and no long one with ý.
        (_, None, _) if own == 'ð' => 2,
        (_, _, None) if own == 'þ' => 2,
        (_, _, None)
            if own == 'ý'
                && place > 2
                && lower[place - 3..].iter().take(3).all(|&c| is_letter(c)) =>
        {
            1
        }
        (false, _, None) | (false, Some(_), _) if !is_vowel(before) && !is_vowel(after) => {
            if after.is_some() || !"śćźł".contains(own) { 2 } else { 0 }
        }
        (true, ..)
            if "èæøìòùï".contains(own)
                && is_vowel(after)
                && (before.is_none() || is_vowel(before)) =>
        {
            1
        }
        _ => 0,
    }
}
