use crate::{OTHERS, keys, played};
use evil_hangman::catalogue::{CATEGORIES, Language};
use evil_hangman::solver::book::{SHORT_PAGES, ShortPage, author};
use std::collections::BTreeSet;

fn words(language: &Language, list: &str) -> BTreeSet<&'static str> {
    language.lists.iter().find(|own| own.0 == list).unwrap().1.lines().collect()
}

#[test]
fn each_list_has_its_promised_size_and_loses_no_word_in_reading() {
    for language in OTHERS {
        for (name, least) in [("easy", 1_000), ("standard", 8_000)] {
            let count = language.list(name).unwrap().count();
            assert!(count >= least, "{} {name}: {count}", language.tag);
            assert_eq!(count, words(language, name).len(), "{} {name}", language.tag);
        }
        assert!(words(language, "easy").is_subset(&words(language, "standard")));
    }
}

#[test]
fn no_list_has_a_word_that_is_labelled_blocked_or_unfair() {
    for language in OTHERS {
        let standard = words(language, "standard");
        for label in ["blocked", "unfair"] {
            let root = env!("CARGO_MANIFEST_DIR");
            let path = format!("{root}/scripts/words/languages/{}/{label}.txt", language.tag);
            let text = std::fs::read_to_string(path).unwrap();
            let labelled: BTreeSet<_> = text.lines().skip(1).flat_map(|l| l.split(' ')).collect();
            assert!(labelled.len() > 100);
            assert_eq!(&labelled & &standard, BTreeSet::new(), "{}", language.tag);
        }
    }
}

#[test]
fn the_lists_have_base_forms_and_no_names() {
    for (tag, has, lacks) in [
        ("es", "árbol niño correr", "árboles corrió milton madrid carlos"),
        ("fr", "école coeur manger", "écoles mangeait johnson paris"),
        ("de", "Hund Straße laufen", "hund Hunde Strasse lief Berlin Peter"),
        ("it", "città gatto correre", "gatti correva milano giuseppe"),
        ("pt", "coração gato correr", "gatos correu lisboa pedro"),
        ("nl", "fiets ijsbeer lopen", "fietsjes liep amsterdam"),
        ("pl", "żółw kot biegać", "kotami biegał warszawa"),
        ("ru", "ёлка кошка бежать", "елка кошки бежал картер москва"),
        ("tr", "ışık kedi gelmek", "kediler geldi istanbul ahmet"),
    ] {
        let standard = words(Language::named(tag).unwrap(), "standard");
        assert_eq!(has.split(' ').find(|word| !standard.contains(word)), None);
        assert_eq!(lacks.split(' ').find(|word| standard.contains(word)), None);
    }
}

#[test]
fn letters_follow_each_languages_habit() {
    for (tag, word, guesses, pattern) in [
        ("es", "añadió", &["o", "n"][..], "*****o"),
        ("es", "añadió", &["ñ"], "*ñ****"),
        ("fr", "façade", &["c"], "**c***"),
        ("it", "città", &["a"], "****a"),
        ("pt", "coração", &["a", "c"], "c**aca*"),
        ("nl", "pinguïn", &["i"], "*i***i*"),
        ("de", "Größe", &["o", "s", "ö"], "**ö**"),
        ("pl", "żółw", &["z", "o", "l", "ł"], "**ł*"),
        ("ru", "ёжик", &["е"], "е***"),
        ("ru", "йогурт", &["и"], "******"),
        ("tr", "ışıltılı", &["i"], "********"),
        ("tr", "kâğıt", &["a", "I"], "*a*ı*"),
    ] {
        let list = Language::named(tag).unwrap().read(word).unwrap();
        assert_eq!(played(list, guesses).view().pattern, pattern, "{word}");
    }
}

#[test]
fn every_list_has_the_keys_that_the_catalogue_names() {
    let catalogue: serde_json::Value =
        serde_json::from_str(include_str!("../../www/words/catalogue.json")).unwrap();
    for (language, entry) in Language::ALL.iter().zip(catalogue["languages"].as_array().unwrap()) {
        for (name, _) in language.lists {
            assert_eq!(keys(&language.list(name).unwrap()), entry["alphabet"]);
        }
        for name in CATEGORIES {
            assert_eq!(keys(&language.category(name).unwrap()), entry["alphabet"], "{name}");
        }
    }
}

#[test]
fn the_book_has_true_pages_for_every_length_and_no_others() {
    let mut pages = Vec::new();
    for language in OTHERS {
        for (name, _) in language.lists {
            pages.extend(language.list(name).unwrap().pools().iter().map(|pool| {
                let hint = author::opening(pool);
                assert!(hint.par.exact);
                (pool.hash(), hint.par.misses as u8)
            }));
        }
    }
    let stale = "run `cargo run --release --example make_book others`";
    assert_eq!(pages.len(), SHORT_PAGES.len(), "{stale}");
    for ((pool, par), page) in pages.into_iter().zip(SHORT_PAGES) {
        assert_eq!(page.expand(pool).map(|page| page.par), Some(par), "{stale}");
    }
}

#[test]
fn a_short_page_opens_only_for_its_pool() {
    let pool = 0x0123_4567_89ab_cdef;
    for letter in [None, Some(0), Some(63)] {
        let short = ShortPage::new(pool, 12, letter);
        let page = short.expand(pool).unwrap();
        assert_eq!((page.pool, page.par, page.letter), (pool, 12, letter));
        assert!(short.expand(pool ^ 1 << 16).is_none());
    }
}

#[test]
fn a_tag_may_have_a_region_and_an_unknown_name_is_refused() {
    assert_eq!(Language::named("PT-br").unwrap().name, "Português");
    assert!(Language::named("sv").unwrap_err().message.contains("en, es, fr"));
    let spanish = Language::named("es").unwrap();
    assert!(spanish.list("large").err().unwrap().message.ends_with("easy, standard."));
    assert!(spanish.category("perros").err().unwrap().message.contains("animals, food"));
}
