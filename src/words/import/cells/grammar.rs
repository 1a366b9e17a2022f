//! What dictionaries say of a word's grammar.

const PARTS_OF_SPEECH: &str = "n v adj adv noun verb adjective adverb pronoun preposition m f pl";
/// Further ones, which a column has but a bracket seldom does, and the articles that show a gender.
const IN_COLUMNS: &str = "prep conj conjunction pron interj interjection det determiner article \
    phrase phrasal idiom num numeral vt vi nm nf masculine feminine neuter sustantivo substantivo \
    verbo adjetivo adverbio advérbio nom verbe adjectif adverbe nomen substantiv adjektiv sostantivo \
    aggettivo существительное глагол прилагательное наречие сущ 名詞 動詞 形容詞 名词 动词 形容词 \
    der die das el la le un une de het il lo o a en ett";

fn is_among(word: &str, names: &str) -> bool {
    let is_meant = |name: &str| name.eq_ignore_ascii_case(word);
    names.split(' ').any(|name| {
        is_meant(name)
            || word
                .strip_suffix('s')
                .is_some_and(|one| one.len() > 3 && name.eq_ignore_ascii_case(one))
    })
}

/// Whether what a bracket says after a word is its part of speech. All that is shortened counts.
pub fn is_part_of_speech(note: &str) -> bool {
    (note.ends_with('.') && note.len() <= 8) || is_among(note, PARTS_OF_SPEECH)
}

/// Whether a cell has only grammar, such as `noun`, `(v.)`, `n, adj` or `das`.
pub fn is_grammar(text: &str) -> bool {
    let mut words = text.split([' ', ',', ';', '/', '.', '(', ')']).filter(|word| !word.is_empty());
    words.all(|word| is_among(word, PARTS_OF_SPEECH) || is_among(word, IN_COLUMNS))
}
