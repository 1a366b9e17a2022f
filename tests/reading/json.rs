//! Lists in JSON, and in the programs that hold one.

use crate::support::{expect, left_out, read, rows, shown, with_signs};
use crate::tables::word;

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
        (
            r#"{"Trees": {"olmo": "elm", "roble": "oak"}, "Birds": {"búho": "owl"}}"#,
            "olmo=elm@Trees | roble=oak@Trees | búho=owl@Birds",
        ),
    ]);
}

#[test]
fn many_short_arrays_hold_the_clues_of_their_keys() {
    let first = |keys: usize, array: &str| {
        let members: Vec<_> = (0..keys).map(|at| format!(r#""{}": {array}"#, word(at))).collect();
        shown(&rows(format!("{{{}}}", members.join(",\n")), &with_signs())[..1])
    };
    let key = word(0);
    assert_eq!(first(40, r#"["olmo", "ulmo"]"#), format!("{key}=olmo"));
    assert_eq!(first(12, r#"["It is very tall"]"#), format!("{key}=It is very tall"));
    assert_eq!(first(12, r#"["olmo", "ulmo"]"#), format!("olmo@{key}"));
    assert_eq!(first(40, r#"["a", "b", "c", "d", "e", "f", "g"]"#), format!("a@{key}"));
}

#[test]
fn other_objects_beside_or_within_the_entries_give_no_words() {
    let beside = r#"{"groups": [{"name": "Trees"}], "words": [
        {"es": "olmo", "en": "elm"}, {"es": "roble", "en": "oak"}, {"es": "tejo", "en": "yew"}]}"#;
    expect(&[
        (beside, "olmo=elm | roble=oak | tejo=yew"),
        (
            r#"[{"verb": "ir", "translation": "go", "uses": [{"x": "voy"}, {"x": "vas"}]},
                {"verb": "ser", "translation": "be", "uses": [{"x": "soy"}, {"x": "eres"}]}]"#,
            "ir=go | ser=be",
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
