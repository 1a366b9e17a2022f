//! What holds for every word file: no panic, words that can be won, and text that reads back.

use evil_hangman::native::NativeUnicode;
use evil_hangman::random::{Random, hash};
use evil_hangman::words::{HIDDEN, Importer, MAX_BYTES, ReadOptions, Reading, Row, problems};
use evil_hangman::work::{Work, finish};
use evil_hangman::{Game, Opponent, Options, Outcome, Status, WordList};
use std::rc::Rc;

/// Pieces of files, between `¦`: chosen to steer the reader into each of its branches.
const PIECES: &str = "\n¦\n¦\n¦\r\n¦\r¦ ¦ ¦\t¦\t¦,¦, ¦;¦|¦:¦: ¦ - ¦—¦=¦\"¦\"\"¦'¦#¦ # ¦[¦]¦{¦}¦\\¦\\u00e9¦\
    \\ud83d¦1. ¦2)¦12¦•¦-¦*¦.¦(¦word¦Word¦clue¦hint¦name¦sep=¦a¦of¦elm¦Oak¦red fir¦I¦İ¦ı¦ğ¦ñ¦É¦ê¦ß¦ẞ¦ø¦ǿ¦ấ¦\
    ﬃ¦\u{301}¦\u{307}¦\u{308}¦Σ¦ς¦ά¦й¦ё¦ы¦ם¦מ¦פ¦\u{5b4}¦\u{fb2a}¦أ¦ا¦\u{654}¦\u{64e}¦ெ¦ா¦न¦\u{93c}¦ᄀ¦ᅡ¦が¦\u{200d}¦\
    \u{200b}¦\u{a0}¦\u{feff}¦\u{1b}¦🌳¦\u{fe0f}¦# language: tr\n¦\
    :\n¦Week 3¦)¦ (¦**¦- ¦  ¦?¦’¦/¦category¦#html:true\n¦#tags column:1\n¦<b>¦&amp;¦{{c1::¦}}¦# entries: exact\n";

fn pick<'a, T>(random: &mut Random, items: &'a [T]) -> &'a T {
    &items[random.below(items.len() as u64) as usize]
}

/// Up to `most` pieces, drawn from a few so that they repeat as in a real file.
fn jumble(random: &mut Random, most: u64) -> String {
    let all: Vec<&str> = PIECES.split('¦').collect();
    let few: Vec<&str> = (0..2 + random.below(12)).map(|_| *pick(random, &all)).collect();
    (0..=random.below(most)).map(|_| *pick(random, &few)).collect()
}

fn any_file(random: &mut Random) -> Vec<u8> {
    let rows = 1 + random.below(6);
    let mut each = |row: &dyn Fn(String, String) -> String| -> String {
        (0..rows).map(|_| row(jumble(random, 3), jumble(random, 6))).collect()
    };
    let texts = [
        each(&|word, _| format!("{word}\n")),
        format!("word,clue\n{}", each(&|word, clue| format!("elm{word},{clue}\n"))),
        format!("[{}]", each(&|word, clue| format!("{},", serde_json::json!([word, clue])))),
        jumble(random, 60),
    ];
    let text = pick(random, &texts);
    let mut bytes = match random.below(12) {
        0 => (0..random.below(200)).map(|_| random.bits() as u8).collect(),
        1 => "\u{feff}"
            .encode_utf16()
            .chain(text.encode_utf16())
            .flat_map(u16::to_le_bytes)
            .collect(),
        _ => text.clone().into_bytes(),
    };
    if random.below(8) == 0 && !bytes.is_empty() {
        let place = random.below(bytes.len() as u64) as usize;
        bytes[place] = random.bits() as u8;
    }
    bytes
}

fn any_options(random: &mut Random) -> ReadOptions {
    let (reading, language) =
        (*pick(random, &Reading::ids()), pick(random, &["tr", "es", "ru", "und"]));
    ReadOptions {
        reading: reading.parse().ok().filter(|_| random.below(4) == 0),
        plain_letters: random.below(2) == 0,
        language: language.parse().ok().filter(|_| random.below(4) == 0),
        punctuation: random.below(2) == 0,
        category: (random.below(16) == 0).then(|| "elm".into()),
        columns: pick(random, &["1", "2,1", "1,3,2"]).parse().ok().filter(|_| random.below(8) == 0),
    }
}

/// Reads seeded files of every sort, and checks those that are accepted.
fn for_any_list(files: u32, check: impl Fn(WordList, &ReadOptions, &str)) {
    let mut accepted = 0;
    for seed in 0..files {
        let mut random = Random::new(seed, 0);
        let (bytes, options) = (any_file(&mut random), any_options(&mut random));
        let case = format!("seed {seed}, {options:?}: {:?}", String::from_utf8_lossy(&bytes));
        match WordList::parse_with(&bytes, &options, &NativeUnicode) {
            Ok(list) => {
                accepted += 1;
                check(list, &options, &case);
            }
            Err(error) => assert!(error.message.ends_with('.'), "{case}"),
        }
    }
    assert!(accepted > files / 4, "only {accepted} of {files} were accepted");
}

fn read(text: &str) -> WordList {
    WordList::parse(text.as_bytes(), &NativeUnicode).unwrap()
}

fn read_plainly(text: &str) -> WordList {
    let options = ReadOptions { plain_letters: true, ..ReadOptions::default() };
    WordList::parse_with(text.as_bytes(), &options, &NativeUnicode).unwrap()
}

#[test]
fn arbitrary_bytes_give_sorted_words_or_a_refusal() {
    for_any_list(12_000, |list, _, case| {
        for pool in list.pools() {
            assert!(pool.ids().all(|id| pool.find(pool.word(id)) == Some(id)), "{case}");
        }
        let examples = list.report().skipped.iter().flat_map(|group| &group.examples);
        let clues = list.entries().filter_map(|(_, clue)| clue);
        for text in examples.map(|example| example.text.as_str()).chain(clues) {
            assert!(!text.contains(char::is_control), "{case}");
        }
    });
}

#[test]
fn every_accepted_word_can_be_won_by_its_keys_or_typed_whole() {
    for_any_list(4_000, |list, _, case| {
        let list = Rc::new(list);
        for (word, _) in list.entries() {
            let used = list.entries().map(|entry| entry.0).filter(|other| *other != word).collect();
            let opponent = Some(Opponent::Honest);
            let options = Options { opponent, lives: Some(64), used, ..Options::default() };
            let mut game = Game::new(list.clone(), &options).unwrap();
            for letter in list.alphabet().letters() {
                game.guess(&list.alphabet().show(&[letter.0]));
            }
            assert_eq!((game.status(), game.word()), (Status::Won, Some(word.clone())), "{case}");
            let mut game = Game::new(list.clone(), &options).unwrap();
            assert_eq!((game.guess(&word), game.status()), (Outcome::Hit, Status::Won), "{case}");
        }
    });
}

#[test]
fn whatever_is_shown_reads_back_as_the_same_cells() {
    for_any_list(4_000, |list, _, case| {
        let mut random = Random::new(list.count() as u32, 1);
        let mut keys: Vec<u8> = list.alphabet().letters().map(|letter| letter.0).collect();
        keys.push(HIDDEN);
        let cells: Vec<u8> = (0..12).map(|_| *pick(&mut random, &keys)).collect();
        assert_eq!(list.cells(&list.alphabet().show(&cells)), Ok(cells), "{case}");
    });
}

#[test]
fn the_text_of_a_list_reads_back_as_the_same_list() {
    for_any_list(12_000, |list, options, case| {
        let (text, options) =
            (list.text(), ReadOptions { reading: None, columns: None, ..options.clone() });
        assert!(is_written(&text), "{case}");
        let again = WordList::parse_with(text.as_bytes(), &options, &NativeUnicode);
        let again = again.unwrap_or_else(|error| panic!("{case}: {error}"));
        assert_eq!((again.text(), again.hash()), (text, list.hash()), "{case}");
        assert_eq!(again.alphabet().language(), list.alphabet().language(), "{case}");
    });
}

/// All that a game or the page can tell of a list.
fn facts(list: &WordList) -> impl PartialEq + std::fmt::Debug {
    let keys: Vec<u8> = list.alphabet().letters().map(|letter| letter.0).collect();
    (list.hash(), list.text(), list.alphabet().show(&keys), list.categories().to_vec())
}

fn read_written(text: &str, options: &ReadOptions) -> Result<WordList, evil_hangman::Error> {
    finish(async |pace| {
        WordList::read_written(text, &options.for_list(), &NativeUnicode, pace).await
    })
}

fn is_written(text: &str) -> bool {
    finish(async |pace| WordList::is_written(text, pace).await)
}

#[test]
fn the_player_builds_from_a_converted_file_what_the_importer_builds() {
    for seed in 0..4_000 {
        let mut random = Random::new(seed, 0);
        let (bytes, options) = (any_file(&mut random), any_options(&mut random));
        let case = format!("seed {seed}, {options:?}: {:?}", String::from_utf8_lossy(&bytes));
        let importer = Importer::new(options.clone(), &NativeUnicode);
        let converted = finish(async |pace| importer.convert((&bytes).into(), pace).await);
        let played = converted.map(|file| read_written(&file.text, &options).expect(&case));
        let imported = WordList::parse_with(&bytes, &options, &NativeUnicode);
        assert_eq!(played.as_ref().map(facts), imported.as_ref().map(facts), "{case}");
    }
}

#[test]
fn the_player_and_the_importer_agree_on_every_written_text() {
    const WORDS: [&str; 16] = [
        "elm",
        "Oak",
        "word",
        "Word",
        "Words",
        "clue",
        "name",
        "Term",
        "of",
        "week",
        "list",
        "Spelling",
        "well-known",
        "ёж",
        "еж",
        "été",
    ];
    for seed in 0..6_000 {
        let mut random = Random::new(seed, 0);
        let options = ReadOptions { reading: None, columns: None, ..any_options(&mut random) };
        let [longest, clues, odd_words, categories] = [6, 3, 4, 8].map(|most| random.below(most));
        let row = |_| {
            let words: Vec<_> =
                (0..=random.below(longest)).map(|_| *pick(&mut random, &WORDS)).collect();
            let mut some =
                |wanted: bool| (wanted && random.below(4) > 0).then(|| jumble(&mut random, 5));
            let spelling = some(odd_words == 0).unwrap_or(words.join(" "));
            Row {
                spelling,
                clue: some(clues > 0),
                category: some(categories == 0),
                ..Row::default()
            }
        };
        let rows: Vec<Row> = (0..=seed % 6).map(row).collect();
        let text = Row::write(&rows, "ru".parse().ok().filter(|_| seed % 7 == 0).as_ref());
        let case = format!("seed {seed}, {options:?}: {text:?}");
        assert!(is_written(&text), "{case}");
        let imported = WordList::parse_with(text.as_bytes(), &options, &NativeUnicode);
        let played = read_written(&text, &options);
        assert_eq!(played.as_ref().map(facts), imported.as_ref().map(facts), "{case}");
    }
}

#[test]
fn a_text_that_would_be_written_otherwise_is_left_to_the_importer() {
    for text in [
        "elm\noak",
        "elm\r\noak\r\n",
        "elm, oak\n",
        "red fir\n",
        "Word\nelm\n",
        "elm\n\noak\n",
        "\u{feff}elm\n",
        "elm\ttall\n",
        "word\tclue\nelm\n",
        "word\tclue\nelm\t\"tall\"\n",
        "word\tclue\nelm\ttall \n",
        "# entries: exact\nelm\n",
        "# language:tr\nelm\n",
    ] {
        assert!(!is_written(text), "{text:?}");
    }
}

#[test]
fn the_text_of_awkward_lists_reads_back() {
    let long_clue = format!(r#"[["elm", "{}"]]"#, r#"\"é "#.repeat(900));
    for json in [
        r#"["word"]"#,
        r#"["word", "maple"]"#,
        r#"["word count", "word clue"]"#,
        r#"["elm oak fir yew ash box"]"#,
        r#"["well-known old song", "never-ending long story"]"#,
        r#"[["word", "clue"], ["maple", "12"]]"#,
        r##"[["elm", "\"a\tb\"\nc,"], ["oak", "# 1"]]"##,
        &long_clue,
    ] {
        let list = read(json);
        assert!(read(&list.text()).entries().eq(list.entries()), "{json}");
    }
    assert_eq!(read("Oak, elm, maple").text(), "elm\nOak\nmaple\n");
}

#[test]
fn typed_letters_find_their_keys_in_any_case_and_form() {
    let shown =
        |list: &WordList, typed| list.cells(typed).map(|cells| list.alphabet().show(&cells));
    for (list, typed, wanted) in [
        (read("ılık\niğde"), "I", "ı"),
        (read("ılık\niğde"), "İ", "i"),
        (read("ılık\niğde"), "I\u{307}", "i"),
        (read("fir"), " FIR\n", "fir"),
        (read("weiß"), "ẞ", "ß"),
        (read("chêne"), "E\u{302}", "ê"),
        (read("κεδρος"), "ς", "σ"),
        (read("κεδρος"), "Σ**Σ *Σ", "σ**ς *ς"),
        (read("אלון"), "ן", "נ"),
        (read("אלון"), "נ*נ", "נ*ן"),
        (read_plainly("caña\nálamo"), "ÁÑÜ", "añu"),
        (read_plainly("клён\nмой"), "ЁЙ", "ей"),
    ] {
        assert_eq!(shown(&list, typed).as_deref(), Ok(wanted));
    }
    assert_eq!(shown(&read("elm"), "é"), Err('é'));
    assert_eq!(shown(&read("elm"), "e1"), Err('1'));
}

#[test]
fn the_hash_follows_words_and_clues_but_not_order_or_format() {
    let list = read("elm\ttall\noak\tbroad");
    assert_eq!(list.hash(), read(r#"{"Oak": "broad", "elm": "tall"}"#).hash());
    for other in ["elm\noak", "elm\tbroad\noak\ttall", "elm\ttall\noak", "elm\ttall\nash\tbroad"] {
        assert_ne!(list.hash(), read(other).hash(), "{other}");
    }
}

#[test]
fn a_long_shuffled_list_is_sorted_and_hashed_as_a_whole() {
    let mut random = Random::new(1, 0);
    let mut words: Vec<Vec<u8>> =
        (0..80_000).map(|_| (0..5).map(|_| random.below(26) as u8).collect()).collect();
    let text: Vec<u8> =
        words.iter().flat_map(|word| word.iter().map(|cell| b'a' + cell).chain([b' '])).collect();
    let list = WordList::parse(&text, &NativeUnicode).unwrap();
    words.sort();
    words.dedup();
    assert_eq!(list.pools()[0].hash(), hash(5, &words.concat()));
    assert_eq!(list.report().duplicates as usize, 80_000 - words.len());
}

#[test]
fn a_repeated_word_of_any_length_counts_once_and_keeps_its_first_clue() {
    let (mut random, mut text) = (Random::new(2, 0), String::from("word\tclue\n"));
    let mut clues = std::collections::BTreeMap::new();
    for line in 0..3000 {
        let length = 1 + random.below(4);
        let word: String = (0..length).map(|_| *pick(&mut random, &['x', 'y', 'z', 'Z'])).collect();
        let clue = (random.below(9) == 0).then(|| format!("number {line}"));
        text += &format!("{word}\t{}\n", clue.as_deref().unwrap_or(""));
        let first: &mut Option<String> = clues.entry(word.to_lowercase()).or_default();
        *first = first.take().or(clue);
    }
    let list = WordList::parse(text.as_bytes(), &NativeUnicode).unwrap();
    assert_eq!(list.report().duplicates as usize, 3000 - clues.len());
    let written = list.text().to_lowercase();
    for (word, clue) in clues {
        let line = format!("{word}\t{}", clue.unwrap_or_default());
        assert!(written.lines().any(|own| own.trim_end() == line.trim_end()), "{line}");
    }
}

#[test]
fn characters_survive_the_ends_of_blocks() {
    for shift in 0..8 {
        let text = "\n".repeat(shift) + &"𐐨e\u{301}ß\r\n".repeat(20_000) + "k2";
        let wide = "\u{feff}".encode_utf16().chain(text.encode_utf16());
        for bytes in [wide.flat_map(u16::to_be_bytes).collect(), text.clone().into_bytes()] {
            let list = WordList::parse(&bytes, &NativeUnicode).unwrap();
            assert!(list.entries().eq([("𐐨éß".to_owned(), None)]));
            assert_eq!(list.report().skipped_count(), 1);
            assert_eq!(list.report().skipped[0].examples[0].line as usize, 20_001 + shift);
        }
    }
}

#[test]
fn no_shape_of_file_is_read_in_one_long_slice() {
    const SIZE: usize = 1 << 20;
    for (start, filler) in [
        ("", "a"),
        ("", " "),
        ("", "\n"),
        ("#", "a"),
        ("", "elm "),
        ("", "\"a\"\","),
        ("word,clue\nelm,\"", "a"),
        ("[\"", "a"),
        ("[", "\"elm\","),
        ("# entries: exact\n", "elm\n"),
    ] {
        let text = start.to_owned() + &filler.repeat(SIZE / filler.len());
        let mut work = Work::new(async |pace| {
            let options = ReadOptions::default();
            WordList::read(text.as_bytes().into(), &options, &NativeUnicode, pace).await
        });
        let (mut slices, mut progress) = (0, 0.0);
        while work.step().is_none() {
            assert!(work.progress() >= progress && work.progress() <= 1.0);
            (slices, progress) = (slices + 1, work.progress());
        }
        assert!(slices > SIZE / (8 << 10), "{start}{filler}: {slices} slices");
    }
}

#[test]
fn the_limits_are_64_mib_and_64_letters() {
    let refusal =
        |bytes: &[u8]| WordList::parse(bytes, &NativeUnicode).err().map(|error| error.code);
    assert_eq!(refusal(&vec![b'a'; MAX_BYTES + 1]), Some("too-large"));
    for problem in [problems::TOO_LARGE, problems::TOO_LARGE_UNPACKED] {
        assert!(problem.template.contains(&format!("{} MiB", MAX_BYTES >> 20)));
    }
    let letters = |count| {
        ('a'..='z').chain('一'..='龥').take(count).flat_map(|c| [c, '\n']).collect::<String>()
    };
    assert_eq!(read(&letters(64)).alphabet().letters().len(), 64);
    for count in [65, 80, 3000] {
        assert_eq!(refusal(letters(count).as_bytes()), Some("too-many-letters"));
    }
}
