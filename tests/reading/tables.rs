//! Each column of a table gets its role from its header and its content together.

use crate::support::{expect, expect_with, left_out, read, rows, with_signs};
use evil_hangman::WordList;
use evil_hangman::native::NativeUnicode;

const PAIRS: &str = "olmo=elm | roble=oak | sauce=willow | tejo=yew";

/// The rows of `PAIRS` by a pattern in which `W` is the word, `C` the clue and `N` a number.
fn table(header: &str, pattern: &str) -> String {
    let pairs = PAIRS.split(" | ").filter_map(|pair| pair.split_once('='));
    let row = |(index, (word, clue)): (usize, (&str, &str))| {
        pattern.replace('N', &index.to_string()).replace('C', clue).replace('W', word) + "\n"
    };
    header.to_owned() + &pairs.enumerate().map(row).collect::<String>()
}

#[test]
fn the_category_may_come_first() {
    expect(&[
        (
            "Tree;elm\nTree;oak\nTree;red fir\nBird;heron\nBird;owl\nBird;wren",
            "elm=Tree@Tree | oak=Tree@Tree | red fir=Tree@Tree | heron=Bird@Bird | owl=Bird@Bird | wren=Bird@Bird",
        ),
        (
            "Tree,elm,is very tall\nTree,oak,has some acorns\nBird,owl,flies at night\nBird,wren,is very small",
            "elm=is very tall@Tree | oak=has some acorns@Tree | owl=flies at night@Bird | wren=is very small@Bird",
        ),
        (
            "Week 1,elm\nWeek 1,oak\nWeek 2,owl\nWeek 2,wren",
            "elm@Week 1 | oak@Week 1 | owl@Week 2 | wren@Week 2",
        ),
        (
            "Term,Spelling\nAutumn,elm\nAutumn,oak\nSpring,owl\nSpring,wren",
            "elm=Autumn@Autumn | oak=Autumn@Autumn | owl=Spring@Spring | wren=Spring@Spring",
        ),
        (
            "ash,a tree with black buds\nash,what a fire leaves",
            "ash=a tree with black buds | ash=what a fire leaves",
        ),
    ]);
}

#[test]
fn the_clue_is_no_grammar_example_placeholder_or_detail() {
    for (header, pattern) in [
        ("", "W,noun,C"),
        ("", "W\tel\tC"),
        ("", "W;C;Hay un W en el parque."),
        ("", "W;Hay un W en el parque.;C"),
        ("", "W,Ws,noun,C"),
        ("", "W,/ˈW/,C,https://example.org/N.png"),
        ("", "W,C,n/a"),
        ("word,hint,meaning\n", "W,none given,C"),
        ("Word,Part of speech,Example,Translation\n", "W,tree N,Look at that one.,C"),
        ("id,word_es,word_type,clue_en\n", "N,W,kind N,C"),
        ("Sıra,Yabancı,Tür,Anlamı\n", "N,W,noun,C"),
        ("Spanish,English,Example sentence\n", "W,C,Mira lo alto que es."),
    ] {
        expect(&[(&table(header, pattern), PAIRS)]);
    }
    expect(&[
        (
            "word,hint\nelm,n/a\noak,has acorns\nfir,n/a\nyew,none given",
            "elm | oak=has acorns | fir | yew",
        ),
        ("word,hint\nmute,no sound\nhush,no sound", "mute=no sound | hush=no sound"),
        ("word,clue\nelm,none given\noak,none given", "elm | oak"),
        ("Word\tLook\tCover\tWrite\nelm\noak\nfir", "elm | oak | fir"),
    ]);
    expect(&[(&table("Einzahl,Mehrzahl,Bedeutung\n", "W,Ws,C"), PAIRS)]);
    expect(&[("dar [algo] a [alguien]\tgive\nver\tsee", "dar=[algo] a [alguien] give | ver=see")]);
    expect(&[(&table("word,difficulty\n", "W,easy"), "olmo | roble | sauce | tejo")]);
}

#[test]
fn the_keys_of_json_are_a_header() {
    let json = |object: &str| format!("[{}]", table("", &format!("{object},")));
    for text in [
        json(r#"{"word_description": "C", "hint": "none given", "id": N, "word": "W"}"#),
        json(r#"{"w": "W", "h": "C"}"#),
        json(r#"{"id": "kN", "es": "W", "ipa": "/W/", "en": "C", "tags": ["a", "b"]}"#),
        json(r#"{"palabra": "W", "pistas": ["C", "a tree"]}"#),
        json(r#"{"word": "W", "clue": "C", "examples": [{"text": "a"}, {"text": "b"}]}"#),
        format!("{{{}}}", table("", r#""W": {"en": "C", "score": N},"#)),
    ] {
        expect(&[(&text, PAIRS)]);
    }
    expect(&[
        (
            r##"[{"label": "Trees", "dot": "#059", "all": [{"es": "olmo", "en": "elm"}, {"es": "tejo", "en": "yew"}]},
                {"label": "Birds", "dot": "#123", "all": [{"es": "búho", "en": "owl"}]}]"##,
            "olmo=elm@Trees | tejo=yew@Trees | búho=owl@Birds",
        ),
        (
            r#"[{"language": "en", "sets": [{"topic": "Trees", "words": ["elm", "oak"]}, {"topic": "Birds", "words": ["owl"]}]}]"#,
            "elm@Trees | oak@Trees | owl@Birds",
        ),
    ]);
}

#[test]
fn a_header_may_name_languages() {
    expect(&[(&table("palabra;word\n", "C;W"), PAIRS)]);
    for header in ["Spanish,English\n", "español,inglés\n", "es,en\n", "Word (Spanish),Meaning\n"]
    {
        let text = table(header, "W,C");
        expect(&[(&text, PAIRS)]);
        let list = read(&text, &with_signs()).unwrap();
        assert!(list.report().reading.params.0.contains(&("language", "es".into())), "{header}");
    }
    expect(&[
        ("English,inglés\nFrench,francés", "English=inglés | French=francés"),
        ("German,Deutsch\ndog,Hund", "German=Deutsch | dog=Hund"),
    ]);
}

#[test]
fn a_column_that_needs_too_many_keys_gives_the_clues() {
    let characters: Vec<char> = ('一'..).take(80).collect();
    let words = ["elm", "oak", "yew", "fir"].iter().zip(characters.chunks(20));
    let text: String =
        words.map(|(word, wide)| format!("{}\t{word}\n", String::from_iter(wide))).collect();
    assert_eq!(rows(text, &with_signs())[0].spelling, "elm");
}

#[test]
fn a_row_or_a_column_may_be_a_category() {
    let weeks = "elm@Week 1 | oak@Week 1 | fir@Week 1 | owl@Week 2 | wren@Week 2";
    expect(&[
        ("Week 1,elm,oak,fir\nWeek 2,owl,wren", weeks),
        ("Week,Focus,Word 1,Word 2,Word 3\nWeek 1,trees,elm,oak,fir\nWeek 2,birds,owl,wren", weeks),
        ("Week,Words\nWeek 1,\"elm, oak, fir\"\nWeek 2,\"owl, wren\"", weeks),
        (
            "Week 1,Week 2\nelm,owl\n,\nWeek 3,Week 4\noak,wren",
            "elm@Week 1 | owl@Week 2 | oak@Week 3 | wren@Week 4",
        ),
        (
            "Week 1,,,Week 2\nWord,Meaning,,Word,Meaning\nelm,a tall tree,,owl,flies at night\noak,has some acorns,,wren,is very small",
            "elm=a tall tree@Week 1 | owl=flies at night@Week 2 | oak=has some acorns@Week 1 | wren=is very small@Week 2",
        ),
        (
            "Week 1:\nuno - 1\ndos - 2\ntres - 3\nWeek 2:\ncuatro - 4\ncinco - 5\nseis - 6\nsiete - 7",
            "uno=1@Week 1 | dos=2@Week 1 | tres=3@Week 1 | cuatro=4@Week 2 | cinco=5@Week 2 | seis=6@Week 2 | siete=7@Week 2",
        ),
        ("Week;Word 1;Word 2;Word 3\nWeek 1;elm;oak;fir\nWeek 2;owl;wren;", weeks),
        (
            "Animals,Countries\nOtter,Peru\nHeron,Chad",
            "Otter@Animals | Peru@Countries | Heron@Animals | Chad@Countries",
        ),
    ]);
}

/// A different word for each number.
pub fn word(number: usize) -> String {
    let letters = (0..5).map(|place| char::from(b'a' + (number / 26_usize.pow(place) % 26) as u8));
    letters.rev().collect()
}

#[test]
fn no_column_is_dropped_in_silence() {
    let row =
        |cell: &dyn Fn(usize) -> String, width| (0..width).map(cell).collect::<Vec<_>>().join(",");
    let year = |width| {
        let header = row(&|column| format!("Week {}", column + 1), width);
        [header, row(&word, width), row(&|column| word(column + width), width)].join("\n")
    };
    let list = read(year(2000), &with_signs()).unwrap();
    assert_eq!((list.count(), &list.categories()[39].name[..]), (4000, "Week 40"));
    assert_eq!(read(year(16_385), &with_signs()).err().unwrap().detail, "columns");
}

#[test]
fn a_grid_has_no_header_for_one_of_its_words() {
    for label in ["answer", "question", "word", "meaning"] {
        let grid = format!("elm\toak\t{label}\tfir\nyew\tash\tbox\tlime\nowl\twren\tjay\trook");
        assert_eq!(read(&grid, &with_signs()).unwrap().count(), 12, "{label}");
    }
    expect(&[
        (
            "question,answer,elm\noak,fir,yew\nash,box,owl",
            "question | answer | elm | oak | fir | yew | ash | box | owl",
        ),
        (&table("question,answer\n", "C,W"), PAIRS),
        (&table("question,answer,seen\n", "C,W,N"), PAIRS),
    ]);
}

#[test]
fn a_header_that_numbers_every_column_leaves_the_first_its_words() {
    for header in ["0,1,2,3", "Word 1,Word 2,Word 3,Word 4"] {
        let list = read(format!("{header}\nelm,oak,fir,yew\nowl,jay,wren,rook"), &with_signs());
        assert_eq!(list.unwrap().count(), 8, "{header}");
    }
}

#[test]
fn tables_may_stand_side_by_side() {
    expect(&[
        ("Word,Clue,Word,Clue\nolmo,elm,roble,oak\nsauce,willow,tejo,yew", PAIRS),
        ("olmo\telm\t\troble\toak\nsauce\twillow\t\ttejo\tyew", PAIRS),
        ("\"olmo: elm\"\t\"roble: oak\"\n\"sauce: willow\"\t\"tejo: yew\"", PAIRS),
    ]);
}

#[test]
fn underscores_and_brackets_are_no_part_of_a_word() {
    expect(&[
        ("Heidi\nBlack_Beauty\nc_t\nele__ant", "Heidi | Black Beauty | !c_t | !ele__ant"),
        ("[elm] (a tree)\n[owl] (a bird)", "elm=a tree | owl=a bird"),
        ("[elm]\n[owl]", "elm | owl"),
        ("--- Trees ---\nelm\n=== Birds ===\nowl", "elm@Trees | owl@Birds"),
        (
            "[TREES]\nelm:tall\noak:acorns\nyew:dark\n\n[BIRDS]\nowl:wise\njay:loud",
            "elm=tall@TREES | oak=acorns@TREES | yew=dark@TREES | owl=wise@BIRDS | jay=loud@BIRDS",
        ),
        ("[Trees]\nelm\noak\nfir", "elm@Trees | oak@Trees | fir@Trees"),
    ]);
}

#[test]
fn a_number_in_a_clue_is_no_count() {
    expect(&[(
        "Week 1:\ndozen - the number 12\nscore - twice 10\nWeek 2:\ndecade - ten years (page 11)\ntrio - one more than 2",
        "dozen=the number 12@Week 1 | score=twice 10@Week 1 | decade=ten years (page 11)@Week 2 | trio=one more than 2@Week 2",
    )]);
}

#[test]
fn exports_give_their_cards() {
    let cards = "elm=tall; old | oak=has acorns | fir=green";
    expect(&[
        ("elm\ttall; old;oak\thas acorns;fir\tgreen;", cards),
        ("elm - tall; old;oak - has acorns;fir - green", cards),
        ("olmo,elm;roble,oak;sauce,willow;tejo,yew", PAIRS),
        ("olmo:elm;roble:oak;sauce:willow;tejo:yew", PAIRS),
        (&table("", "W/////C"), PAIRS),
        (&table("", "W#C"), PAIRS),
        (&table("", "W/\"C\""), PAIRS),
        (&table("", "W \u{f0e0} C"), PAIRS),
        (
            "#separator:tab\n#html:true\nIt is {{c1::a tall {{c2::elm::tree}}}} here\t",
            "elm=It is a tall ___ here",
        ),
        (
            "#separator:tab\nSpanish\tEnglish\tExample\nolmo\telm\t\nroble\toak\t",
            "olmo=elm | roble=oak",
        ),
    ]);
    expect_with(&[with_signs()], &[("elm, oak; fir, yew", "elm | oak | fir | yew")]);
}

#[test]
fn a_dictionary_leaves_out_its_wrong_spellings() {
    let stems = "4\nelm/S\nelmm/Fw\n*oaak\noak/S";
    expect(&[(stems, "elm | oak")]);
    assert_eq!(left_out(stems), "forbidden 2");
    let uncounted: String = (0..20).map(|number| word(number) + "/MS\n").collect();
    assert_eq!(read(uncounted, &with_signs()).unwrap().report().reading.id, "hunspell");
}

#[test]
fn the_text_of_a_list_keeps_the_order_of_its_categories() {
    let typed = "Week 1\nbecause\nfriend\nWeek 2\nisland\npeople\nWeek 3\ncat\nanswer";
    let text = read(typed, &with_signs()).unwrap().text();
    let again = WordList::parse(text.as_bytes(), &NativeUnicode).unwrap();
    let names: Vec<_> = again.categories().iter().map(|category| &category.name).collect();
    assert_eq!(names, ["Week 1", "Week 2", "Week 3"]);
}

#[test]
fn an_anki_export_may_lack_its_header_lines() {
    expect(&[
        (&table("", "W\tC[sound:W.mp3]"), PAIRS),
        (&table("", "<b>W</b> [sound:W.mp3];C"), PAIRS),
    ]);
}

#[test]
fn numbers_that_count_up_after_a_dash_are_clues() {
    expect(&[
        ("uno - 1\ndos - 2\ntres - 3", "uno=1 | dos=2 | tres=3"),
        ("diez = 10\nveinte = 20\ncien = 100", "diez=10 | veinte=20 | cien=100"),
        ("elm - 120\noak - 75\nfir - 80", "elm | oak | fir"),
        ("elm,1\noak,2\nfir,3", "elm | oak | fir"),
    ]);
}

#[test]
fn whole_rows_may_stand_in_quotes() {
    expect(&[
        (&table("\"word,clue\"\n", "\"W,C\""), PAIRS),
        (&table("", "\"W;C\",,"), PAIRS),
        ("\"elm,\"\"tall, old\"\"\"\n\"oak,has acorns\"", "elm=tall, old | oak=has acorns"),
    ]);
    let sayings = "\"Ready, steady, go\"\n\"Well, well\"";
    expect_with(&[with_signs()], &[(sayings, "Ready, steady, go | Well, well")]);
}

#[test]
fn tabs_may_line_the_clues_up() {
    expect(&[("olmo\t\t\t\telm\nroble\t\t\toak\nsauce\t\t\t\twillow\ntejo\t\t\t\tyew", PAIRS)]);
}

#[test]
fn each_column_may_be_headed_as_a_kind_of_words() {
    expect(&[
        (
            "Short words,Long words\nelm,sycamore\noak,hornbeam",
            "elm@Short words | sycamore@Long words | oak@Short words | hornbeam@Long words",
        ),
        (&table("Spanish words,English words\n", "W,C"), PAIRS),
    ]);
}

#[test]
fn a_pronunciation_between_strokes_is_no_part_of_a_word() {
    expect(&[
        (&table("", "W /ˈW/ - C"), PAIRS),
        (
            "elm /elm/ (n): a tall tree\noak /əʊk/ (n): it has acorns",
            "elm=a tall tree | oak=it has acorns",
        ),
    ]);
}

#[test]
fn a_header_may_be_in_the_turkish_plural() {
    expect(&[(&table("kelimeler,anlamlar\n", "W,C"), PAIRS)]);
}

#[test]
fn signs_may_set_a_category_line_off() {
    expect(&[
        ("% Unit 1\nelm\noak\n== Unit 2 ==\nowl", "elm@Unit 1 | oak@Unit 1 | owl@Unit 2"),
        ("Unit 1 =\nelm\n== **Unit 2** ==\nowl", "elm@Unit 1 | owl@Unit 2"),
    ]);
}

#[test]
fn a_sign_that_parts_the_cards_of_one_file_belongs_to_the_words_of_another() {
    expect_with(
        &[with_signs()],
        &[
            ("Key of F#minor\nsonata\nfugue", "Key of F#minor | sonata | fugue"),
            ("C#major\nF#minor", "C#major | F#minor"),
            (
                "elm#tall\noak - old\nyew - dark\nfir - green",
                "elm=tall | oak=old | yew=dark | fir=green",
            ),
            ("elm\nand/\"or\"\noak", "elm | and/\"or\" | oak"),
            ("and/\"or\" - a link\nelm - a tree", "and/\"or\"=a link | elm=a tree"),
            ("\"1,000 miles\"\n\"2,000 leagues\"", "1,000 miles | 2,000 leagues"),
            ("noon;12:00;tea;16:00", "noon | !12:00 | tea | !16:00"),
            ("moo\t[sound: low] a cow\nbaa\ta ewe", "moo=[sound: low] a cow | baa=a ewe"),
        ],
    );
}

#[test]
fn a_pronunciation_may_be_all_that_parts_a_word_from_its_clue() {
    let wanted = "elm=вяз | red oak=дуб, дерево | yew=тис";
    expect(&[
        ("elm [elm] вяз\nred oak [red əʊk] дуб, дерево\nyew [juː] тис", wanted),
        ("1  elm      /elm/      вяз\n2  red oak  /red əʊk/  дуб, дерево\n3  yew/juː/тис", wanted),
        ("elm /elm/ - вяз\noak /əʊk/: дуб\nyew /juː/ (n.) = тис", "elm=вяз | oak=дуб | yew=тис"),
    ]);
    let choices = "he/she/it runs\nbig / large / huge\nelm\noak\nyew\nfir";
    expect_with(&[with_signs()], &[(choices, &choices.replace('\n', " | "))]);
}

#[test]
fn a_level_before_each_word_is_dropped() {
    let words: Vec<String> = (0..14).map(word).collect();
    let levelled = words.iter().enumerate().map(|(at, own)| format!("{} {own}\n", 2 + at / 7));
    expect(&[(&levelled.collect::<String>(), &words.join(" | "))]);
}

#[test]
fn numbers_and_brackets_that_belong_to_the_entries_stay() {
    for text in [
        "3 Little Pigs\n3 Blind Mice\n3 Billy Goats Gruff\n3 Wise Men",
        "12 Angry Men\n12 Monkeys\n13 Going on 30\n28 Days Later\n28 Weeks Later",
        "1 o'clock\n2 o'clock\n3 o'clock\n4 o'clock\n5 o'clock\nhalf past\nnoon",
        "1 partridge\n2 doves\n3 hens\n4 birds\n5 rings\nsleigh\nsnowman\nreindeer",
        "1 o'clock\n2 o'clock\n3 o'clock",
        "to go /went/ gone\nto see /saw/ seen",
    ] {
        expect_with(&[with_signs()], &[(text, &text.replace('\n', " | "))]);
    }
}

#[test]
fn numbers_that_count_up_are_dropped_though_some_lines_have_none() {
    expect(&[(
        "1 act\nactor\n2 bake\nbaker\n3 cook\n4 dive\ndiver\n5 edit\neditor",
        "act | actor | bake | baker | cook | dive | diver | edit | editor",
    )]);
}
#[test]
fn a_header_may_shorten_its_languages_or_speak_of_questions() {
    expect(&[
        (&table("Esp;Eng\n", "W;C"), PAIRS),
        (&table("pregunta,respuesta\n", "C,W"), PAIRS),
        (&table("question,pregunta\n", "W,C"), &format!("question=pregunta | {PAIRS}")),
        (&table("answer,respuesta\n", "W,C"), &format!("answer=respuesta | {PAIRS}")),
        (&table("español = english\n", "W = C"), PAIRS),
        ("english = inglés\nfrench = francés", "english=inglés | french=francés"),
        (&table("Вопрос,Ответ\n", "C,W"), PAIRS),
    ]);
}

#[test]
fn a_picture_is_no_part_of_a_word_that_has_a_clue() {
    expect(&[("word,clue\nolmo 🌳,elm\nroble,oak", "olmo=elm | roble=oak")]);
}

#[test]
fn a_cell_beyond_the_header_makes_no_column_of_clues() {
    expect(&[("word,level\nelm,1\noak,2\nyew,1,rare\nfir,2", "elm | oak | yew | fir")]);
}

#[test]
fn a_typed_line_may_have_a_category_a_word_and_a_clue() {
    let rows = [["elm", "oak", "yew"], ["owl", "jay", "wren"]];
    let each = |pattern: &str| {
        let groups = ["Trees", "Birds"].into_iter().zip(rows);
        let lines = groups.flat_map(|(name, words)| words.map(|word| (name, word)));
        lines.map(|(name, word)| pattern.replace('N', name).replace('W', word)).collect::<Vec<_>>()
    };
    expect(&[(&each("N -- W -- small").join("\n"), &each("W=small@N").join(" | "))]);
}

#[test]
fn a_name_for_words_over_a_long_list_is_its_header() {
    let words = ["sycamore\n", "elm\n"].repeat(25).concat();
    assert_eq!(rows(format!("mots\n{words}"), &with_signs()).len(), 50);
    assert_eq!(rows(format!("answer\n{words}"), &with_signs()).len(), 51);
}

#[test]
fn capitals_and_a_name_for_the_clues_make_a_header_over_short_cells() {
    let text =
        "Verb,Past,Participle,Spanish meaning\ngo,went,gone,ir\nbe,was,been,ser\ndo,did,done,hacer";
    expect(&[(text, "go=ir | be=ser | do=hacer")]);
}

#[test]
fn the_words_after_a_category_are_those_that_a_keyboard_can_hold() {
    let line = |at: usize| {
        let characters: String = ('一'..).skip(at * 2).take(2).collect();
        format!("{}\t{characters}\t{}\n", ["Trees", "Birds"][at / 20], word(at))
    };
    let first = &rows((0..40).map(line).collect::<String>(), &with_signs())[0];
    assert_eq!((&first.spelling, first.clue.as_deref()), (&word(0), Some("一丁")));
}
