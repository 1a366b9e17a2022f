//! Lists in JSON, and in the programs that hold one.

use crate::support::{expect, left_out, read, rows, with_signs};

#[test]
fn json_may_have_groups_within_groups() {
    expect(&[
        (
            r#"[{"language": "en", "sets": [{"topic": "Trees", "words": ["elm", "oak"]}]},
                {"language": "es", "sets": [{"topic": "Aves", "words": ["búho"]}]}]"#,
            "elm@Trees | oak@Trees | búho@Aves",
        ),
        (
            r#"[{"es": "olmo", "en": "elm", "more": {"phrases": ["un olmo"]}},
                {"es": "tejo", "en": "yew", "more": {"phrases": ["un tejo"]}}]"#,
            "olmo=elm | tejo=yew",
        ),
    ]);
}

#[test]
fn a_list_may_be_declared_as_in_a_program() {
    expect(&[
        ("const words = [\"elm\", \"red oak\"];", "elm | red oak"),
        (
            "# Trees\ntrees: list[str] = [\n  'elm',\n  'oak',\n]\nbirds = ['owl']",
            "elm | oak | owl",
        ),
        (
            "let all = [\n{ word: 'elm', hint: 'tall' },\n{ word: 'oak', hint: 'old' }];\nexport default all;",
            "elm=tall | oak=old",
        ),
        ("module.exports = {\n  elm: 'tall',\n  oak: 'old'\n}", "elm=tall | oak=old"),
        ("apple = ['æpl] fruit\ndog = [dɒg] pet", "apple=['æpl] fruit | dog=[dɒg] pet"),
        ("elm = [a tree] tall\noak = old", "elm=[a tree] tall | oak=old"),
    ]);
}

#[test]
fn the_keys_of_a_map_are_words_unless_they_are_numbers() {
    expect(&[
        (r#"{"1": "elm", "2": "oak"}"#, "elm | oak"),
        (r#"{"a": {"word": "elm", "hint": "tall", "level": "easy", "id": "x"}}"#, "elm=tall@a"),
        (r#"{"Dune": "sand", "Emma": "tea"}"#, "Dune=sand | Emma=tea"),
        (
            r#"{"Trees": {"olmo": "elm", "roble": "oak", "tejo": "yew", "boj": "box"}, "Birds": {"búho": "owl"}}"#,
            "olmo=elm@Trees | roble=oak@Trees | tejo=yew@Trees | boj=box@Trees | búho=owl@Birds",
        ),
    ]);
}

#[test]
fn other_objects_beside_or_within_the_entries_give_no_words() {
    let beside = r#"{"groups": [{"name": "Trees"}], "words": [
        {"es": "olmo", "en": "elm"}, {"es": "roble", "en": "oak"}, {"es": "tejo", "en": "yew"}]}"#;
    expect(&[
        (beside, "olmo=elm | roble=oak | tejo=yew"),
        (
            r#"{"Trees": {"1": {"es": "olmo", "en": "elm"}, "2": {"es": "boj", "en": "box"}}, "Birds": {"1": {"es": "búho", "en": "owl"}},
                "Fish": {"1": {"es": "atún", "en": "tuna"}}}"#,
            "olmo=elm@Trees | boj=box@Trees | búho=owl@Birds | atún=tuna@Fish",
        ),
        (
            r#"[{"es": "ir", "en": "go", "forms": {"yo": "voy"}, "kind": {"yo": "a"}},
                {"es": "ser", "en": "be", "forms": {"yo": "soy"}, "kind": {"yo": "b"}},
                {"es": "dar", "en": "give", "forms": {"yo": "doy"}, "kind": {"yo": "c"}}]"#,
            "ir=go | ser=be | dar=give",
        ),
        (
            r#"[{"word": "elm", "hint": "tall"}, {"word": "oak", "hint": "old"}, {"Word": "yew"}]"#,
            "elm=tall | oak=old | yew",
        ),
        (
            r#"[{"category": "Trees", "description": "Tall", "words": [{"text": "elm", "tip": "is tall"}, {"text": "oak", "tip": "is old"}]},
                {"category": "Birds", "description": "Small", "words": [{"text": "owl", "tip": "is wise"}]}]"#,
            "elm=is tall@Trees | oak=is old@Trees | owl=is wise@Birds",
        ),
    ]);
    assert_eq!(left_out(beside), "no-list 1");
}

#[test]
fn a_row_without_its_word_takes_none_from_another_column() {
    let text = r#"[{"word": "elm", "clue": "tall", "use": "Look up."},
        {"word": "", "clue": "dark", "use": "Look out."}, {"word": "oak", "clue": "old", "use": "Look."}]"#;
    assert_eq!(left_out(text), "no-word 1");
    assert_eq!(read(text, &with_signs()).unwrap().entries().count(), 2);
}

#[test]
fn a_program_may_have_tuples_or_split_one_string() {
    expect(&[
        ("_words = ['elm']\n_more = ['oak']", "elm | oak"),
        ("words = ('elm', 'red oak')", "elm | red oak"),
        ("words = [('elm', 'tall (very)'),\n  ('oak', 'old')]", "elm=tall (very) | oak=old"),
        ("[(\"elm\", \"tall\"), (\"oak\", \"old\")]", "elm=tall | oak=old"),
        ("const words =\n[\n'elm', 'oak']", "elm | oak"),
        ("words = 'elm oak'.split()", "elm | oak"),
        ("words = 'elm:red oak:yew'.split(':');", "elm | red oak | yew"),
        (r#"words = "elm\nred oak".split("\n")"#, "elm | red oak"),
        ("words = \'\'\'elm oak\nyew fir\'\'\'.split()", "elm | oak | yew | fir"),
        ("words = \"\"\"elm\nred oak\n\"\"\".split(\"\\n\")", "elm | red oak"),
        (r#"["elm, red oak, yew, fir"]"#, "elm | red oak | yew | fir"),
        ("elm = (\"the tall one\") a tree\noak = old", "elm=(\"the tall one\") a tree | oak=old"),
    ]);
}

#[test]
fn the_objects_within_an_entry_are_its_details() {
    let entry = |word, clue| {
        format!(
            r#"{{"text": "{word}", "translations": ["{clue}"], "definitions": [{{"pos": "noun", "def": "a tree"}}, {{"pos": "noun", "def": "its wood"}}]}}"#
        )
    };
    expect(&[(
        &format!("[{}, {}]", entry("elm", "olmo"), entry("oak", "roble")),
        "elm=olmo | oak=roble",
    )]);
}

#[test]
fn short_lists_may_stand_under_several_keys() {
    expect(&[
        (
            r#"{"one": {"Trees": ["elm", "oak", "yew"], "Birds": ["owl", "jay", "tit"]},
                "two": {"Trees": ["ash", "box", "bay"], "Birds": ["hen", "emu", "kea"]}}"#,
            "elm@Trees | oak@Trees | yew@Trees | owl@Birds | jay@Birds | tit@Birds | \
             ash@Trees | box@Trees | bay@Trees | hen@Birds | emu@Birds | kea@Birds",
        ),
        (
            r#"{"elm": {"es": ["olmo"], "facts": ["tall", "old", "rare"]},
                "oak": {"es": ["roble"], "facts": ["wide", "old", "hard"]}}"#,
            "elm=olmo | oak=roble",
        ),
        (r#"[{"1": {"topic": "Trees", "list": ["elm", "oak"]}}]"#, "elm@Trees | oak@Trees"),
    ]);
}

#[test]
fn the_words_of_one_string_keep_the_numbers_of_their_lines() {
    let found = rows("# Trees\n\nwords = \'\'\'elm oak\nyew\'\'\'.split()", &with_signs());
    assert_eq!(found.iter().map(|row| row.line).collect::<Vec<_>>(), [3, 3, 4]);
}
