//! What a header or a JSON key says of its column.

use super::languages;
use crate::words::import::cells::prose::is_among;
use crate::words::list::unicode::Host;

/// Likeliest first. A plural in `s`, or in Turkish `ler` or `lar`, counts too.
pub const WORD: &str = "word term answer entry phrase vocabulary vocab spelling headword \
    lemma front palabra término mot terme wort wörter begriff parola palavra woord kelime sözcük \
    слово слова λέξη מילה parole woorden vokabel vokabeln słowo słówko szó szavak vocabulario \
    vocabulaire idiom expression 単語 单词 單字 단어 كلمة الكلمة slowo slovo slovíčko cuvânt cuvant kata từ vocábulo \
    vocable termo grondwoord name text respuesta resposta réponse reponse antwort \
    risposta antwoord odpowiedź cevap ответ jawaban";
/// Those of them that are as likely to be the first word of a list.
const EVERYDAY: &str = "answer entry phrase idiom expression name text front respuesta resposta réponse \
    reponse antwort risposta antwoord odpowiedź cevap ответ jawaban";
pub const CLUE: &str = "clue hint definition meaning description question translation back \
    pista definición significado indice définition hinweis tipp bedeutung indizio dica ipucu i\u{307}pucu \
    anlam подсказка значение определение ορισμός στοιχείο רמז הגדרה explanation gloss def desc \
    traducción traduccion definicion descripción descripcion traduction signification sens \
    übersetzung uebersetzung beschreibung erklärung traduzione definizione significato tradução \
    traducao definição descrição descricao vertaling betekenis omschrijving uitleg tłumaczenie \
    znaczenie podpowiedź definicja anlamı çeviri перевод описание 意味 訳 和訳 释义 词义 意思 뜻 معنى المعنى betydelse \
    betydning pregunta pergunta frage domanda vraag pytanie soru вопрос soal pertanyaan petunjuk arti \
    podpowiedz tlumaczenie suggerimento açıklama aciklama ceviri význam překlad nápověda jelentés \
    indiciu traducere vihje käännös ledtråd översättning oversættelse переклад значення підказка nghĩa";
/// The first of these also names the clues where nothing else does.
pub const CATEGORY: &str = "category categories topic theme group section unit week lesson deck \
    categoría categoria tema catégorie thème kategorie thema gruppe categorie kategoria kategori \
    категория тема chapter lektion kapitel lección leçon lezione unidad unité semana semaine woche урок \
    argomento konu temat onderwerp kategória";
const EXAMPLE: &str = "example sentence usage context ejemplo exemple exemplo esempio beispiel \
    beispielsatz satz voorbeeld przykład örnek пример 例文 例句 예문 مثال المثال synonym antonym note comment notiz";
/// What is known of a word, and makes no clue to it.
const DETAIL: &str = "id # no nr num number index rank count frequency length level difficulty \
    score points date status tag pos type class speech gender article plural ipa phonetic \
    pronunciation transcription romanization romaji pinyin audio sound image picture url link \
    source page tipo nivel nível dificultad dificuldade género genre niveau wortart artikel genus \
    pronunciación pronúncia prononciation aussprache транскрипция 品詞 词性";
/// What a column of words in one category is often called.
const TOPICS: &str = "animal bird fruit vegetable food drink colour color country countries city \
    cities capital sport movie film job profession name plant object thing place body clothes \
    noun verb adjective easy medium hard animales frutas países colores animais cores tiere obst \
    länder farben animaux pays couleurs животные фрукты города страны";

/// The role that a label gives its column. A lower rank is a likelier name for that role.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Word(usize),
    Clue(usize),
    Category(usize),
    Language,
    /// Example sentences and remarks, which are clues only if nothing else is.
    Example,
    Detail,
}

/// The rank of a label that only has one of the names in it, as `Key term` does.
pub const PARTLY: usize = 1000;

impl Label {
    pub fn of(label: &str, unicode: Host) -> Option<Self> {
        let exact = |names| rank(label, names, unicode);
        let (word, clue) = (exact(WORD).map(Self::Word), exact(CLUE).map(Self::Clue));
        word.or(clue).or(exact(CATEGORY).map(Self::Category)).or_else(|| {
            let parts = parts_of(label, unicode);
            let has = |names| parts.iter().any(|part| position(part, names).is_some());
            let roles = [
                (has(DETAIL), Self::Detail),
                (has(EXAMPLE), Self::Example),
                (has(CLUE), Self::Clue(PARTLY)),
                (has(CATEGORY), Self::Category(PARTLY)),
                (language_in(label, unicode).is_some(), Self::Language),
                (has(WORD), Self::Word(PARTLY)),
            ];
            roles.into_iter().find(|role| role.0).map(|role| role.1)
        })
    }
}

/// The tag of the language that a label names, as `Dutch` and `Word (nl)` do.
pub fn language_in(label: &str, unicode: Host) -> Option<&'static str> {
    let parts = parts_of(label, unicode);
    // `de` and `en` are also little words, as in `Nombre de letras`.
    let may_name = |index: usize| parts[index].len() > 2 || index == 0 || index + 1 == parts.len();
    (0..parts.len()).filter(|&index| may_name(index)).find_map(|at| languages::tag_of(&parts[at]))
}

pub fn is_everyday(label: &str) -> bool {
    is_among(&label.to_lowercase(), EVERYDAY)
}

pub fn is_topic(label: &str, unicode: Host) -> bool {
    rank(label, TOPICS, unicode).is_some()
}

/// Whether a label is such as `Short words`. `Spanish words` names a language instead.
pub fn is_kind_of_words(label: &str, unicode: Host) -> bool {
    let is_qualified = |lower: String| lower.ends_with("words") && lower != "words";
    lower(label, unicode).is_some_and(is_qualified) && language_in(label, unicode).is_none()
}

/// Where `label` stands among `names`. `Spelling word`, `Hint (optional)` and `Clue 1` count.
pub fn rank(label: &str, names: &str, unicode: Host) -> Option<usize> {
    let lower = lower(label, unicode)?;
    let label = lower.split('(').next()?.trim_end_matches([' ', ':', '*', '1']);
    let label = label.trim_start_matches('*');
    position(if label.trim_end_matches('s').ends_with(" word") { "word" } else { label }, names)
}

fn position(label: &str, names: &str) -> Option<usize> {
    let singular = ["s", "ler", "lar"].iter().find_map(|ending| label.strip_suffix(ending));
    names.split(' ').position(|name| name == label || Some(name) == singular)
}

/// `None` for a text that is too long to be a label.
fn lower(label: &str, unicode: Host) -> Option<String> {
    match label.len() {
        41.. => None,
        _ if label.is_ascii() => Some(label.to_ascii_lowercase()),
        _ => Some(unicode.compose(&unicode.lower(label))),
    }
}

/// The words of a label such as `Part of speech`, `word_id` or `imageUrl`, in lower case.
fn parts_of(label: &str, unicode: Host) -> Vec<String> {
    let mut spaced = String::new();
    for character in label.chars().take(60) {
        if character.is_ascii_uppercase() && spaced.ends_with(|c: char| c.is_ascii_lowercase()) {
            spaced.push(' ');
        }
        spaced.push(if character == 'İ' { 'i' } else { character });
    }
    let lower = lower(&spaced, unicode).unwrap_or_default();
    let parts = lower.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic() && c != '#');
    let parts: Vec<_> = parts.filter(|part| !part.is_empty()).map(str::to_owned).collect();
    if parts.len() > 4 { Vec::new() } else { parts }
}
