//! Lists as people type them give the words, clues and categories that they meant.

use crate::support::{expect, expect_with, read, reading, with_signs};
use evil_hangman::words::ReadOptions;

const TREES: &str = "elm=a tall tree | oak=it bears acorns | red fir=green in winter";

#[test]
fn any_separator_parts_a_word_from_its_clue() {
    let separators = [
        " - ", " – ", " — ", "—", " -- ", "- ", " -", "– ", ": ", ":", " : ", " = ", "=", " => ",
        " -> ", " → ", "\t", "\t\t", " | ", "    ", ", ", ";",
    ];
    for separator in separators {
        for marker in ["", "1. ", "• ", "- ", "1)\t"] {
            let lines =
                TREES.split(" | ").map(|row| format!("{marker}{}\n", row.replace('=', separator)));
            expect(&[(&lines.collect::<String>(), TREES)]);
        }
    }
}

#[test]
fn one_row_may_be_typed_otherwise_than_the_rest() {
    let wanted = format!("{TREES} | yew=lives for very long | ash=has black buds");
    for usual in [" - ", ": ", "\t", " = ", ",", ";"] {
        for slip in [" - ", "- ", " -", ": ", "\t", "\t\t", " = ", "   ", ", ", "-", " ", " ("] {
            let line =
                |row: &str| row.replace('=', if row.starts_with("yew") { slip } else { usual });
            let text: Vec<String> = wanted.split(" | ").map(line).collect();
            expect(&[(&text.join("\n"), &wanted)]);
        }
    }
}

#[test]
fn some_words_may_have_no_clue() {
    expect(&[
        ("elm - a tall tree\noak\nfir\nyew\nash", "elm=a tall tree | oak | fir | yew | ash"),
        ("elm\noak\nfir: green in winter\nred ash", "elm | oak | fir=green in winter | red ash"),
        ("elm\noak (it bears acorns)\nfir\nyew", "elm | oak=it bears acorns | fir | yew"),
        (
            "elm- a tall tree\noak\nfir- green\nyew\nash",
            "elm=a tall tree | oak | fir=green | yew | ash",
        ),
        (
            "elm, oak, ash\nfir - green in winter\nyew",
            "elm | oak | ash | fir=green in winter | yew",
        ),
        ("elm: tall\noak:\nfir: green\nyew: old", "elm=tall | oak | fir=green | yew=old"),
        ("elm - tall\noak -\nfir - green", "elm=tall | oak | fir=green"),
        ("elm - tall\nNew York City\nfir - green", "elm=tall | New York City | fir=green"),
        ("pre- and post-war\nelm\noak", "pre- and post-war | elm | oak"),
        ("🌳 oak\nfir 🌲\nelm", "oak=🌳 | fir=🌲 | elm"),
    ]);
}

#[test]
fn markup_and_notes_are_no_part_of_a_word() {
    expect(&[
        (
            "1. **elm** – a tall tree\n2. **oak**: it bears acorns\n3. **red fir:** green in winter",
            TREES,
        ),
        ("- **elm** a tall tree\n- **oak** it bears acorns\n- **red fir** green in winter", TREES),
        ("*elm* - a tall tree\n__oak__ - it bears acorns\n`red fir` - green in winter", TREES),
        (
            "elm (n.) - a tall tree\noak (noun) - it bears acorns\nred fir (n) - green in winter",
            TREES,
        ),
        ("elm (n.) a tall tree\noak (n.) it bears acorns\nred fir (n.) green in winter", TREES),
        ("elm (n.)\ta tall tree\noak (n.)\tit bears acorns\nred fir\tgreen in winter", TREES),
        (
            "\"elm\" - \"a tall tree\"\n\"oak\" - it bears acorns\n“red fir” - green in winter",
            TREES,
        ),
        ("\"elm - a tall tree\"\n\"oak - it bears acorns\"\n\"red fir - green in winter\"", TREES),
        ("ash (tree) - has buds\nash (dust) - is grey", "ash=(tree) has buds | ash=(dust) is grey"),
        ("elm (tall )\noak (broad - and old)", "elm=tall | oak=broad - and old"),
        (
            "elm - tall: very - tall\noak: broad - old\nfir - green",
            "elm=tall: very - tall | oak=broad - old | fir=green",
        ),
        ("x-ray - a picture\nwell-known - famous", "x-ray=a picture | well-known=famous"),
        ("**elm**\n**oak**", "elm | oak"),
    ]);
}

#[test]
fn a_title_is_no_entry_and_an_entry_no_header() {
    let clued = "elm - a tall tree\noak - it bears acorns\nred fir - green in winter";
    let titles = [
        "Week 3 - Spelling",
        "Spelling - Week 3",
        "Trees",
        "Trees - Autumn\n",
        "Spelling words: trees",
        "Year 4, Unit 2",
        "Learn these by Friday.",
        "Word - Meaning",
        "Name: ______\nWeek 3",
        "Oakwood School\nSpelling list\n",
    ];
    for title in titles {
        expect(&[(&format!("{title}\n{clued}"), TREES)]);
    }
    for title in
        ["Week 3", "Week 3 - Spelling", "Spelling words", "Trees\n", "Word", "Trees - Autumn"]
    {
        expect(&[(&format!("{title}\nelm\noak\nfir"), "elm | oak | fir")]);
    }
    expect(&[
        ("answer - A reply\nelm - A tree", "answer=A reply | elm=A tree"),
        ("Answer: Reply\nElm: Tree\nOak: Tree", "Answer=Reply | Elm=Tree | Oak=Tree"),
        ("term\tA part of the year\nelm\tA tree", "term=A part of the year | elm=A tree"),
        ("name\tYour label\nelm\tA tall tree", "name=Your label | elm=A tall tree"),
        ("name\tnombre\nelm\tolmo", "name=nombre | elm=olmo"),
        ("elm 120\nweek 12\noak 7\nlist 3\nfir 1", "elm | week | oak | list | fir"),
        ("Elm: 120\nWeek: 512\nOak: 700", "Elm | Week | Oak"),
        ("Category,Word,Clue", ""),
        ("word - A unit\nelm - A tree", "word=A unit | elm=A tree"),
        (
            "Monday - day 1\nTuesday - day 2\nFriday - day 5",
            "Monday=day 1 | Tuesday=day 2 | Friday=day 5",
        ),
        ("London\nelm\noak", "London | elm | oak"),
    ]);
}

#[test]
fn clues_may_come_first() {
    let wanted = "elm=A very tall tree | oak=It bears acorns | red fir=Green in winter";
    expect(&[
        ("A very tall tree\telm\nIt bears acorns\toak\nGreen in winter\tred fir", wanted),
        ("A very tall tree,elm\nIt bears acorns,oak\nGreen in winter,red fir", wanted),
        (
            "1. A very tall tree - elm\n2. It bears acorns - oak\n3. Green in winter - red fir",
            wanted,
        ),
        (
            "Definition,Tree\nA very tall tree,elm\nIt bears acorns,oak\nGreen in winter,red fir",
            wanted,
        ),
        ("Question;Answer\nWhat is 2+2?;four", "four=What is 2+2?"),
        ("🌳\toak\n🌲\tfir", "oak=🌳 | fir=🌲"),
        (
            "break a leg - good luck\nonce in a while - now and then",
            "break a leg=good luck | once in a while=now and then",
        ),
    ]);
}

#[test]
fn columns_can_be_chosen() {
    let columns = |text: &str| [ReadOptions { columns: text.parse().ok(), ..with_signs() }];
    let swapped = "tall=elm | broad=oak";
    expect_with(
        &columns("2,1"),
        &[
            ("elm,tall\noak,broad", swapped),
            ("elm - tall\noak: broad", swapped),
            ("Word\tClue\nelm\ttall\noak\tbroad", swapped),
            (r#"{"elm": "tall", "oak": "broad"}"#, swapped),
            ("# entries: exact\nelm\ttall\noak\tbroad", swapped),
        ],
    );
    expect_with(&columns("2"), &[("elm - tall\noak - broad", "tall | broad")]);
    expect_with(
        &columns("3,1,2"),
        &[("elm;tree;orme\nrose;flower;rosier", "orme=elm@tree | rosier=rose@flower")],
    );
    assert_eq!(read("elm,tall", &columns("5")[0]).err().unwrap().code, "no-such-column");
    let shape =
        read("No.,Word,Clue\n1,elm,tall", &with_signs()).unwrap().report().columns.clone().unwrap();
    assert_eq!(
        (shape.word, shape.clue, shape.samples.join("|")),
        (2, Some(3), "No.|Word|Clue".into())
    );
}

#[test]
fn signs_stay_in_words_and_sentences_stay_whole() {
    let whole = [
        "don't\no’clock\nMrs. Smith\nWorld War 2\nR2-D2\nQ&A\n-ish",
        "Apollo 11\nApollo 13\nCatch 22",
        "3 Little Pigs\n101 Dalmatians\n12 Angry Men",
        "J. K. Rowling\nA. A. Milne\nC. S. Lewis",
        "Frozen\nStar Wars: A New Hope\nToy Story 3\nUp",
        "When in Rome, do as the Romans do.",
        "When in Rome, do as the Romans do.\nIf it works, leave it alone.",
        "Haste makes waste\nEasy come, easy go\nThe early bird catches the worm",
        "Veni, vidi, vici.\nLook before you leap.\nTime is money.",
        "Hello, how are you?\nYes, please.\nWhere is the station?\nThank you very much.",
        "elm\noak\nfir\nash\nyew\nOnce bitten, twice shy.",
        "Harry Potter and the Goblet of Fire\nThe Lion, the Witch and the Wardrobe",
        "a bird in the hand is worth two in the bush\nall that glitters is not gold",
        "¿Cómo estás, amigo?\n¡Hasta luego!\nbuenos días",
    ];
    for text in whole {
        expect_with(&[with_signs()], &[(text, &text.replace('\n', " | "))]);
    }
    expect_with(
        &[with_signs()],
        &[
            ("don't, won't, can't.", "don't | won't | can't"),
            ("Elm, oak, red fir, ash.", "Elm | oak | red fir | ash"),
            ("H2O\twater\nCO2\tgas", "H2O=water | CO2=gas"),
            ("Apollo 11\tA flight.", "Apollo 11=A flight."),
            (
                "A1\telm\ta tall tree\nA2\toak\tit bears acorns",
                "elm=a tall tree | oak=it bears acorns",
            ),
            ("elm 12\noak 7\nfir 3", "elm | oak | fir"),
            ("1 elm\n2 oak\n3 fir", "elm | oak | fir"),
            (
                "1. Look before you leap.\n2. Easy come, easy go.",
                "Look before you leap. | Easy come, easy go.",
            ),
            (
                "World War 2\tIt ended in 1945\nApollo 11\tIt went to the moon",
                "World War 2=It ended in 1945 | Apollo 11=It went to the moon",
            ),
            ("l'école,the school\nÇa va ?,how are you", "l'école=the school | Ça va ?=how are you"),
            (
                "Easy come, easy go - soon lost\nLook before you leap - take some care",
                "Easy come, easy go=soon lost | Look before you leap=take some care",
            ),
            (
                "Star Wars: A New Hope - a film in space\nToy Story - a film of toys",
                "Star Wars: A New Hope=a film in space | Toy Story=a film of toys",
            ),
            ("elm\n1984\n<b>oak</b>\nf*r", "elm | !1984 | !<b>oak</b> | !f*r"),
        ],
    );
}

#[test]
fn sections_and_columns_name_categories() {
    let wanted = "elm@Trees | oak@Trees | rose@Garden flowers";
    let clued = "elm=tall@Trees | oak=broad@Trees | rose=red@Garden flowers";
    expect(&[
        ("Trees:\nelm\noak\nGarden flowers:\nrose", wanted),
        ("Trees:\nelm, oak\n\nGarden flowers:\nrose", wanted),
        ("**Trees:**\n1. elm\n2. oak\n\n**Garden flowers:**\n1. rose", wanted),
        ("Trees\n• elm\n• oak\nGarden flowers\n• rose", wanted),
        (r#"{"Trees": ["elm", "oak"], "Garden flowers": ["rose"]}"#, wanted),
        (
            r#"[{"name": "Trees", "words": ["elm", "oak"]}, {"name": "Garden flowers", "words": ["rose"]}]"#,
            wanted,
        ),
        ("Trees:\nelm - tall\noak - broad\nGarden flowers:\nrose - red", clued),
        ("Trees:\nelm: tall\noak: broad\nGarden flowers:\nrose: red", clued),
        ("Trees:,\nelm,tall\noak,broad\nGarden flowers:,\nrose,red", clued),
        ("Category,Word,Clue\nTrees,elm,tall\n,oak,broad\nGarden flowers,rose,red", clued),
        ("word;clue;topic\nelm;tall;Trees\noak;broad;Trees\nrose;red;Garden flowers", clued),
        ("Week 1\nelm\noak\nWeek 2\nrose", "elm@Week 1 | oak@Week 1 | rose@Week 2"),
        (
            "Week 1: elm, oak\nWeek 2: rose, iris",
            "elm@Week 1 | oak@Week 1 | rose@Week 2 | iris@Week 2",
        ),
        ("Week 1,Week 2\nelm,rose\noak,", "elm@Week 1 | rose@Week 2 | oak@Week 1"),
        (
            "Trees\tPets\tFruit\nelm\tcat\tfig\noak\tdog",
            "elm@Trees | cat@Pets | fig@Fruit | oak@Trees | dog@Pets",
        ),
        ("word,category\nelm,tree\nrose,flower", "elm=tree@tree | rose=flower@flower"),
        ("Monday: elm, oak\nFriday: rose, iris", "Monday=elm, oak | Friday=rose, iris"),
        ("Trees:\nelm\noak", "elm | oak"),
    ]);
    expect_with(&[reading("groups")], &[("Trees: elm,\noak\nGarden flowers: rose", wanted)]);
    expect_with(
        &[reading("groups-header")],
        &[("word,category\nelm,Trees\noak,Trees\nrose,Garden flowers", wanted)],
    );
}

#[test]
fn a_category_picks_its_words() {
    let pick =
        |text, name: &str| read(text, &ReadOptions { category: Some(name.into()), ..with_signs() });
    let sections = "Fruit:\norange\npear\nColours:\norange\nred\nÉté:\nsun";
    let list = pick(sections, " colours").unwrap();
    assert_eq!(list.text(), "# entries: exact\nred\t\tColours\norange\t\tColours\n");
    assert_eq!(list.categories().iter().map(|group| group.count).collect::<Vec<_>>(), [2, 2, 1]);
    assert_eq!(pick(sections, "éTÉ").unwrap().count(), 1);
    assert_eq!(pick("Monday: elm, oak\nFriday: rose, iris", "friday").unwrap().count(), 2);
    assert!(pick(sections, "Trees").err().unwrap().message.ends_with("Fruit, Colours, Été."));
    assert_eq!(pick("elm\noak", "Trees").err().unwrap().detail, "none");
}

#[test]
fn an_anki_export_follows_its_header_lines() {
    expect(&[
        (
            "#separator:tab\n#html:false\n#tags column:3\nelm\ttall\tplants::very_long_tag\noak\t<b>\tx",
            "elm=tall | oak=<b>",
        ),
        (
            "#separator:Semicolon\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n\
             \"#x1\";Basic;Trees;\"<b>elm</b>&nbsp;[sound:e.mp3]\";\"tall<br>&amp; <span style=\"\"a;b\"\">old</span>\"\n\
             q2;Basic;Flowers;rose;\"<div>r&#101;d &lt; pink</div><img src=r.png>\"",
            "elm=tall & old@Trees | rose=red < pink@Flowers",
        ),
        (
            "#separator:comma\n#columns:Tags,Back,Front\nplants,tall,elm\nplants,broad,oak",
            "elm=tall | oak=broad",
        ),
        (
            "#separator:tab\n#html:true\nAn {{c1::oak::tree}} bears {{c2::acorns}}\t",
            "oak=An ___ bears acorns",
        ),
        ("#separator:tab\n#html:true\nword\tpalabra\nelm\tolmo", "word=palabra | elm=olmo"),
        ("#separator:tab\n#tags column:2\nelm\tplants\noak\tplants", "elm | oak"),
    ]);
}

#[test]
fn a_spelling_dictionary_gives_its_stems() {
    expect(&[
        ("3\nelm/SM\noak\nred fir/12,7\tpo:noun", "elm | oak | red fir"),
        ("900\n\tThis is a licence\n  and so is this\nelm/S po:noun\noak st:oak", "elm | oak"),
        ("2\nelm\noak", "elm | oak"),
    ]);
}

#[test]
fn the_report_says_when_the_result_looks_wrong() {
    let clued = "elm - a tall tree in a wood\noak - the king of the wood";
    for (text, options, wanted) in [
        (clued, with_signs(), ""),
        (clued, reading("words"), "tiny-words"),
        (clued, reading("phrases"), "whole-lines"),
        ("a\nin\nthe\nto\nof\nit", with_signs(), ""),
        ("elm\noak\nfir\nash\nyew a tree that grows old", with_signs(), "whole-lines"),
        (
            "A bird in the hand is worth two in the bush\nIt is a long way to the top",
            ReadOptions::default(),
            "tiny-words",
        ),
        ("elm - tall\noak - broad\nyew it grows very old", with_signs(), "guessed-clue"),
        ("It is very tall\telm\nIt bears acorns\toak", with_signs(), "clues-first"),
        ("Monday: elm, oak\nFriday: rose, iris", with_signs(), "maybe-groups"),
    ] {
        let list = read(text, &options).unwrap();
        let found: Vec<_> = list.report().warnings.iter().map(|warning| warning.detail).collect();
        assert_eq!(found.join(" "), wanted, "{text:?}");
    }
}
