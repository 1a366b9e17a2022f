//! Spare keys: letters that no word has, among which those of the words do not stand out.

use super::language::Language;
use super::letters::Speller;
use super::script::Script;
use super::unicode::Host;
use crate::random::mix;

/// A list with more letters than this has so many words that an odd key tells little.
const SHORT_LIST: usize = 2000;
/// Odd letters need no company once there are this many.
const ENOUGH_ODD: usize = 6;
/// The spare keys for odd letters that are not all of one language, or are strangers in the list's.
const FEW: usize = 3;
/// Latin letters that are no accented form of another.
const UNACCENTED: &str = "ßæœðþ";
/// The keys of a script of which nothing more is known than its block in Unicode.
const BLOCK_KEYS: usize = 40;

/// The letters of scripts that have no table in `language`, by the first and last character that
/// calls for them. Earlier rows are served first, as 64 keys do not hold all kana.
const STOCKS: [(char, char, &str); 8] = [
    ('ぁ', 'ゖ', HIRAGANA),
    ('ァ', 'ー', KATAKANA),
    ('ぁ', 'ゖ', "がぎぐげござじずぜぞだでどばびぶべぼぱぴぷぺぽっゃゅょ"),
    ('ァ', 'ー', "ガギグゲゴザジズゼゾダデドバビブベボパピプペポッャュョ"),
    (
        '가',
        '힣',
        "가고구기나눈다달도두라리마무물바보비사산소수시아어오우이자주지집차코토파하학해호",
    ),
    (
        '一',
        '龥',
        "一人大小山川日月火水木金土天中上下子女学生年手口目花草牛羊白雨田本文心力王石米门",
    ),
    ('\u{900}', '\u{97f}', "अआइईउऊएऐओऔकखगघचछजझटठडढणतथदधनपफबभमयरलवशषसहािीुूृेैोौंँ़्"),
    ('ก', '๛', "กขคฆงจฉชซญฐณดตถทธนบปผฝพฟภมยรลวศษสหอฮะัาำิีึืุูเแโใไ็่้๊๋์"),
];
const HIRAGANA: &str =
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん";
const KATAKANA: &str =
    "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワンー";

/// The letters to offer beside those that are `used`, `uses` times in all, most wanted first. Some
/// may have keys already.
pub(super) fn letters(
    used: &[char],
    uses: usize,
    basic: &str,
    known: Option<Language>,
    unicode: Host,
) -> Vec<char> {
    let mut spare = known.map(|language| whole_alphabet(language, used)).unwrap_or_default();
    let mut odd = used.to_vec();
    odd.retain(|&letter| !basic.contains(letter) && !known.is_some_and(|l| l.writes(letter)));
    if basic.is_empty() {
        for (first, last, stock) in STOCKS {
            if used.iter().any(|letter| (first..=last).contains(letter)) {
                odd.retain(|letter| !(first..=last).contains(letter));
                spare.extend(shuffled(stock.chars().collect()));
            }
        }
    }
    let Some(&first) = odd.first().filter(|_| uses < SHORT_LIST) else { return spare };
    let likeliest = ["de", "es", "fr"].into_iter().filter_map(Language::named);
    let writes_all = |language: &Language| odd.iter().all(|&letter| language.writes(letter));
    let (others, wanted) = match likeliest.chain(Language::all()).find(writes_all) {
        Some(language) if known.is_none() => (whole_alphabet(language, used), usize::MAX),
        _ if basic.is_empty() => (block(first, unicode), BLOCK_KEYS.saturating_sub(odd.len())),
        _ if odd.len() >= ENOUGH_ODD => return spare,
        Some(language) => (whole_alphabet(language, used), FEW),
        None => (block(first, unicode), FEW),
    };
    let is_new = |letter: &char| !basic.contains(*letter) && !used.contains(letter);
    spare.extend(others.into_iter().filter(is_new).take(wanted));
    spare
}

/// Where plain letters will do, accented ones have no keys, and so are no company for a letter such
/// as `ß`. If the list uses such a letter and it stands nearly alone among the `keys`, its key would
/// give the word away. This returns similar letters to stand beside it as spare keys.
pub(super) fn company(keys: &[char], used: &[char], uses: usize, language: Language) -> Vec<char> {
    // The letters of the language have keys whatever the word, except for `œ`.
    let is_usual = |letter| language.alphabet.contains(letter) || language.forms.contains(letter);
    let is_odd = |letter: &char| *letter == 'œ' || !(letter.is_ascii() || is_usual(*letter));
    let stands_out = used.iter().any(is_odd) && keys.iter().filter(|key| is_odd(key)).count() < FEW;
    let others = UNACCENTED.chars().filter(|letter| !keys.contains(letter));
    others.filter(|_| stands_out && uses < SHORT_LIST).collect()
}

fn whole_alphabet(language: Language, used: &[char]) -> Vec<char> {
    let has_rare = used.iter().any(|&letter| language.rare.contains(letter));
    let rare = if has_rare { language.rare } else { "" };
    [language.alphabet, language.forms, rare].concat().chars().collect()
}

/// The lower-case letters among the 128 characters around `letter`.
fn block(letter: char, unicode: Host) -> Vec<char> {
    let start = u32::from(letter) & !0x7F;
    let (mut speller, mut places) = (Speller::new(unicode, false, 1), Vec::new());
    let is_key = |&other: &char| {
        let typed = unicode.compose(&other.to_string());
        Script::of(other) == Script::of(letter)
            && speller.spell_word(&typed, &mut places).is_ok()
            && matches!(places[..], [only] if only.lower == other)
    };
    shuffled((start..start + 0x80).filter_map(char::from_u32).filter(is_key).collect())
}

/// The same order each time, but not the alphabet's: where only some fit, they are spread over it.
fn shuffled(mut letters: Vec<char>) -> Vec<char> {
    for end in 1..letters.len() {
        letters.swap(end, (mix(end as u64) % (end as u64 + 1)) as usize);
    }
    letters
}
