//! Where two readings are close, a warning holds the options that choose the other.

use crate::support::{read, rows, shown, with_signs};
use crate::tables::word;
use evil_hangman::words::ReadOptions;

/// The warning's detail, the first row as it was read, and that row by the other reading.
fn question(text: &str, options: ReadOptions) -> Option<[String; 3]> {
    let list = read(text, &options).unwrap();
    let mut other = options.clone();
    let is_option = |name| ["reading", "columns"].contains(&name);
    let warning =
        list.report().warnings.iter().find(|own| own.params.0.iter().any(|p| is_option(p.0)))?;
    for (name, value) in &warning.params.0 {
        match *name {
            "reading" => other.reading = Some(value.parse().unwrap()),
            "columns" => other.columns = Some(value.parse().unwrap()),
            "punctuation" => other.punctuation = true,
            _ => {}
        }
    }
    let kept = ReadOptions { reading: list.report().reading.id.parse().ok(), ..options.clone() };
    assert_eq!(rows(text, &kept), rows(text, &options), "{text}");
    assert_eq!([question(text, kept), question(text, other.clone())], [None, None], "{text}");
    Some([
        warning.detail.to_owned(),
        shown(&rows(text, &options)[..1]),
        shown(&rows(text, &other)[..1]),
    ])
}

#[test]
fn a_close_reading_is_offered_until_one_is_chosen() {
    let grid = "olmo,elm,orme\nroble,oak,chêne\nsauce,willow,saule\ntejo,yew,if\npino,pine,sapin\nhaya,beech,hêtre";
    for (text, wanted) in [
        (
            "Spanish,English,French\nolmo,elm,orme\nroble,oak,chêne",
            ["other-clues", "olmo=elm", "olmo=orme"],
        ),
        (
            "walk,walks,walked (on foot)\njump,jumps,jumped (up high)\ntalk,talks,talked (with words)",
            ["other-clues", "walk=walks", "walk=walked (on foot)"],
        ),
        (
            "Country,Capital\nPeru,Lima\nChad,Ndjamena\nItaly,Rome",
            ["maybe-groups", "Peru=Lima", "Peru@Country"],
        ),
        (
            "Animals,Cities\nOtter,Lima\nHeron,Oslo\nStoat,Rome",
            ["maybe-table", "Otter@Animals", "Otter=Lima"],
        ),
        (
            "River;Nile\nCity;Rome\nRiver;Po\nLake;Garda\nSea;Red",
            ["other-words", "River=Nile", "Nile=River@River"],
        ),
        ("Tree,elm\nTree,oak\nBird,owl\nBird,wren", ["other-words", "elm=Tree@Tree", "Tree=elm"]),
        (
            "It is very tall\telm\nIt bears acorns\toak",
            ["clues-first", "elm=It is very tall", "It is very tall=elm"],
        ),
        ("Monday: elm, oak\nFriday: rose, iris", ["maybe-groups", "Monday=elm, oak", "elm@Monday"]),
        ("Monday,elm,oak,fir\nFriday,rose,iris,lily", ["maybe-groups", "Monday", "elm@Monday"]),
        (
            "great white shark\nred sea urchin\ngiant sea turtle",
            ["maybe-phrases", "great white shark", "great"],
        ),
        ("great white shark\nblue ringed octopus", ["maybe-phrases", "great", "great white shark"]),
        ("Room 101\nFahrenheit 451", ["maybe-numbers", "Room", "Room 101"]),
        ("word\nelm\noak", ["maybe-header", "word", "elm"]),
        (
            "elm;olmo;olma\noak;roble\nyew;tejo\nbox;boj\nfir;abeto\nash;fresno",
            ["maybe-table", "elm", "elm=olmo;olma"],
        ),
        (
            "Short a\ncat, hat, map\nShort e\nbed, hen, net\nShort i\npig, lid, fin\nShort o\ndog, pot, fox",
            ["maybe-table", "Short a", "Short a=cat, hat, map"],
        ),
        (
            "Emma\nPride and Prejudice\nHeidi\nThe Secret Garden\nDracula\nLord of the Flies\nKim\nThe Jungle Book",
            ["maybe-table", "Emma", "Emma=Pride and Prejudice"],
        ),
        (
            "look\nlook forward to\nput\nput up with\nget\nget on with\ncome\ncome up to",
            ["maybe-table", "look", "look=look forward to"],
        ),
        ("elm\nвяз\noak\nдуб\nyew\nтис", ["maybe-table", "elm", "elm=вяз"]),
        ("elm\nUlme\noak\nEiche\nyew\nEibe", ["maybe-table", "elm", "elm=Ulme"]),
        ("elm\nolmo\n\noak\nroble\n\nyew\ntejo", ["maybe-table", "elm", "elm=olmo"]),
        (
            r#"{"elm": ["It is tall", "It likes rivers"], "oak": ["It bears acorns", "It is old"],
                "yew": ["It is dark", "It makes bows"], "fir": ["It has cones", "It stays green"]}"#,
            ["odd-category", "It is tall@elm", "elm=It is tall"],
        ),
        (
            r#"{"elm": ["olmo"], "oak": ["roble", "encina"], "yew": ["tejo"]}"#,
            ["odd-category", "olmo@elm", "elm=olmo"],
        ),
        (
            "elm\tAn elm is a tall tree.\tolmo\noak\tAn oak bears acorns.\troble",
            ["other-clues", "elm=olmo", "elm=An elm is a tall tree."],
        ),
        (
            "Sport:RUGBY\nFruit:MANGO\nCity:PARIS",
            ["other-words", "Sport=RUGBY", "RUGBY=Sport@Sport"],
        ),
        (grid, ["maybe-table", "olmo", "olmo=elm"]),
    ] {
        assert_eq!(question(text, with_signs()), Some(wanted.map(str::to_owned)), "{text}");
    }
    let films = question("Catch 22\nApollo 13\nRoom 101", ReadOptions::default());
    assert_eq!(films.unwrap(), ["maybe-numbers", "Catch", "Catch 22"]);
}

#[test]
fn the_sounds_forms_or_examples_of_the_clues_suggest_that_those_are_the_words() {
    let pairs = "elm=olmo oak=roble yew=tejo fir=abeto ash=fresno lime=tilo willow=sauce pine=pino beech=haya";
    let table = |detail: &str, of_clue: bool| -> String {
        let row = |(word, clue)| {
            format!("{word}\t{clue}\t{}\n", detail.replace('_', if of_clue { clue } else { word }))
        };
        let rows = pairs.split(' ').filter_map(|pair| pair.split_once('=')).map(row);
        ["English\tSpanish\tMore\n".to_owned()].into_iter().chain(rows).collect()
    };
    for detail in ["/ˈ_/", "_s", "Look at that _ there."] {
        let wanted = ["other-words", "elm=olmo", "olmo=elm"].map(str::to_owned);
        assert_eq!(question(&table(detail, true), with_signs()), Some(wanted), "{detail}");
        assert_eq!(question(&table(detail, false), with_signs()), None, "{detail}");
    }
}

#[test]
fn many_short_lines_are_asked_about_though_a_few_are_long() {
    let line = |at: usize| {
        (0..3 + at / 10 * 3).map(|own| word(at * 9 + own) + " ").collect::<String>() + "\n"
    };
    let [detail, ..] = question(&(0..12).map(line).collect::<String>(), with_signs()).unwrap();
    assert_eq!(detail, "maybe-phrases");
}

#[test]
fn a_plain_list_asks_nothing() {
    for text in [
        "elm\noak\nred fir",
        "elm oak fir yew ash box\nowl jay wren rook crow",
        "answer\nelm\noak",
        "elm 120\noak 75",
        "elm - a tall tree\noak - it bears acorns",
        "Word,Clue,Example\nelm,a tall tree,Look up.\noak,it bears acorns,Look down.",
        "elm,tree\noak,tree\nowl,bird\nwren,bird",
        "Which tree is tall?;elm\nWhich bears acorns?;oak",
        "It is very tall\tPOPLAR\nIt has white bark\tBIRCH",
        "elm\tAn elm is a tall tree with rough leaves.\tWe sat under an elm.\n\
         oak\tAn oak is a large tree that bears acorns.\tThe oak fell down.",
        &(0..90).map(|at| format!("{};{}\n", word(at * 2 / 3), word(at + 99))).collect::<String>(),
    ] {
        assert_eq!(question(text, with_signs()), None, "{text}");
    }
}

#[test]
fn a_stroke_is_said_to_stay() {
    let list = read("elm\ncolour/color", &with_signs()).unwrap();
    let [warning] = &list.report().warnings[..] else { panic!("{:?}", list.report().warnings) };
    assert!(warning.message.contains("\"colour/color\" on line 2 is played whole"));
}

#[test]
fn a_line_without_a_clue_among_many_with_one_is_pointed_out() {
    let clued = |count| (0..count).map(|at| format!("{} - a tall tree\n", word(at)));
    let details = |count| {
        let text: String = clued(count).chain(["ASK THE TEACHER\n".to_owned()]).collect();
        let list = read(text, &with_signs()).unwrap();
        list.report().warnings.iter().map(|warning| warning.detail).collect::<Vec<_>>()
    };
    assert_eq!((details(9), details(3)), (vec!["no-clue"], vec![]));
}

/// The detail, the example and the line of each warning.
fn warnings(text: &str) -> String {
    let list = read(text, &with_signs()).unwrap();
    let each = list.report().warnings.iter().flat_map(|warning| {
        [warning.detail].into_iter().chain(warning.params.0.iter().map(|param| &param.1[..]))
    });
    each.collect::<Vec<_>>().join(", ")
}

#[test]
fn what_is_unlike_the_rest_is_pointed_out() {
    for (text, wanted) in [
        ("Tree Names\nElm - tall\nOak - acorns\nYew - dark", "odd-entry, Tree Names, 1"),
        ("Trees\nelm\noak\nfir\nyew\nash\nbox\nbay", "odd-entry, Trees, 1"),
        ("Our Trees\nElm\nOak\nFir\nYew\nAsh\nBox\nBay", "odd-entry, Our Trees, 1"),
        (&format!("{}@next\nyew", "elm\n".repeat(9)), "odd-entry, @next, 10"),
        ("elm\noak\nдуб\nfir", "odd-entry, дуб, 3"),
        (
            "elm - tall\nAn elm grew there.\noak - acorns\nThe oak fell down.\nyew - dark",
            "odd-entry, An elm grew there., 2",
        ),
        (
            "elm: a tall tree\nSee: ash\noak: it bears acorns\nSee: the copper beech\nyew: dark and old\nSee: the red fir",
            "odd-entry, See, 2",
        ),
        ("elm - tall\noak - acorns\nfir:\nyew - dark\nash - grey", "odd-category, fir, 4"),
        (
            "elm\nAn elm grew there.\nAll our elms are gone.\noak\nThe oak fell down.\nTwo oaks stand here.",
            "odd-entry, An elm grew there., 2",
        ),
        (&format!("{}fir:\nyew", "elm\n".repeat(3000)), "odd-category, fir, 3002"),
        (
            "elm\nAn elm grew there.\nAll our elms are gone.\noak- it bears acorns\nThe oak fell down.",
            "whole-lines, oak- it bears acorns, 4, odd-entry, An elm grew there., 2",
        ),
        ("Elm:\ntall\nOak:\nacorns\nYew:\ndark", "odd-category, Elm, 2"),
        ("word,clue,topic\nelm,tall,Trees\nowl,wise,old,Birds", "spilt-row, Birds, 3"),
    ] {
        assert_eq!(warnings(text), wanted, "{text}");
    }
}

#[test]
fn a_list_may_vary_without_a_warning() {
    for text in [
        "London\nelm\noak\nParis\nyew\nash\nbox\nbay",
        "Carpe diem\nLook before you leap.\nA stitch in time saves nine.\nLet sleeping dogs lie.",
        "bank - side of a river\nbank - it keeps money\nbank - to tilt a plane\nelm - a tall tree",
        "\u{f0b7} Elm\n\u{f0b7} Oak\n\u{f0b7} Fir\n\u{f0b7} Yew\n\u{f0b7} Ash\n\u{f0b7} Box",
        "word,category\nelm,Trees\nowl,Birds\ncod,Fish",
        "euro\t€\nolmo\telm\nroble\toak\ntejo\tyew\nboj\tbox\npino\tpine\nhaya\tbeech\nabeto\tfir",
        "elm\noak\nHard words:\nsycamore\nhornbeam",
        "Monday\nTuesday\nWednesday\nChallenge:\nFebruary\nAugust",
        "Week 1\ncat\ndog\nWeek 2\nsun\nmoon\nWeek 3\nred\nblue",
        "A:\napple\nant\nB:\nball\nbat\nC:\ncat\ncup\nD:\ndog\nduck\nE:\negg\nelf",
        "Films:\nThe Lion King\nBack to the Future\nBooks:\nThe Secret Garden\nLord of the Flies",
        "Emma\nThe Lion King\nHarry Potter and the Goblet of Fire\nKim",
        "red oak\nelm\nfir\nyew\nash\nbox\nbay\npine",
        "Trees:\nelm - tall\noak - acorns\nBirds:\nowl - wise",
        "word,clue\nelm,tall, and old\noak,acorns,,",
        r#"{"Trees": ["elm", "red oak"], "Birds": ["great crested grebe", "owl"]}"#,
    ] {
        assert_eq!(warnings(text), "", "{text}");
    }
}
