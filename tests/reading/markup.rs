//! Markdown and HTML give their tables and lists, and count the text around them.

use crate::support::{expect, left_out, read, rows, with_signs};

const NOTES: &str = "# Trees

We will learn these words in the autumn.

| Spanish | Class | English |
|---|:-:|---|
| **olmo** | noun | *elm* |
| [roble](https://example.org) | noun | oak \\| holm |

## Birds

Búho | Ave
---|---
lechuza | `barn` owl

We will add the rest after the holidays.
";

#[test]
fn markdown_tables_come_under_their_headings() {
    expect(&[(NOTES, "olmo=elm@Trees | roble=oak | holm@Trees | lechuza=barn owl@Birds")]);
    assert_eq!(left_out(NOTES), "no-list 1");
    let lines: Vec<u32> = rows(NOTES, &with_signs()).iter().map(|row| row.line).collect();
    assert_eq!(lines, [7, 8, 14]);
}

#[test]
fn markdown_lists_come_under_their_headings() {
    let wanted = "elm=a tall tree@Trees | oak=it has acorns@Trees | owl=it hoots@Birds";
    expect(&[
        (
            "## Trees\n- elm - a tall tree\n- oak - it has acorns\n## Birds\n- owl - it hoots",
            wanted,
        ),
        (
            "## Trees\n\nLearn these for the test on Friday.\n\n1. **elm** a tall tree\n2. **oak** it has acorns\n\n## Birds\n\n1. **owl** it hoots",
            wanted,
        ),
        ("# Words\n* **olmo** `elm`\n* **tejo** _yew_", "olmo=elm | tejo=yew"),
        ("# Trees\nelm\noak\n# a comment\nfir", "elm | oak | fir"),
    ]);
}

#[test]
fn a_web_page_gives_its_table() {
    let page = "<!doctype html><title>Trees</title><script>if (a < b) c('<td>no</td>')</script>
        <nav><ul><li>Home<li>About<li>Shop</ul></nav><h1>Trees &amp; birds</h1>
        <table><tr><th>Kind<th>Arbre<th>Sense
        <tr><td rowspan=2>tall<td>ch&ecirc;ne<sup>1</sup><td><p>the oak,</p><p>with acorns</p>
        <tr><td><b>h</b>&#234;tre<td>the<br>beech
        <tr hidden><td>old<td>orme<td>the elm</table></html>";
    expect(&[(page, "chêne=the oak, with acorns@tall | hêtre=the beech@tall")]);
    assert_eq!(left_out(page), "hidden 1");
    expect(&[(
        "<h2>Trees</h2>\n<table>\n<tr><td>olmo</td><td>the elm</td></tr>\n<tr><td>tejo</td><td>yew</td></tr></table>",
        "olmo=the elm | tejo=yew",
    )]);
    assert_eq!(read("<html><p>elm</p></html>", &with_signs()).err().unwrap().detail, "markup");
}

#[test]
fn what_is_struck_out_is_left_out_and_counted() {
    let items = "- elm - tall\n- ~~oak - acorns~~\n- ~~fir~~ - green\n- ~~yoo~~ yew - ~~red~~ dark";
    expect(&[
        (items, "elm=tall | yew=dark"),
        ("elm\n~~oak~~\nfir", "elm | fir"),
        (
            "Word|Clue\n-|-\nelm|tall\n~~oak~~|~~acorns~~\nyew|from ~here~ on",
            "elm=tall | yew=from ~here~ on",
        ),
    ]);
    assert_eq!(left_out(items), "hidden 4");
}

fn page(body: &str) -> String {
    let menu = "<ul><li><a href=a>Home</a><li><a href=b>About</a><li><a href=c>Shop</a></ul>";
    format!("<!doctype html>{menu}{body}<footer><ul><li>Terms<li>Jobs<li>Press</ul></footer>")
}

#[test]
fn a_web_page_without_a_table_gives_its_list() {
    let clued = "olmo=elm | roble=oak | tejo=yew";
    expect(&[
        (&page("<p>Learn these words by Friday.<ul><li>elm<li>oak<li>yew</ul>"), "elm | oak | yew"),
        (&page("<ol><li><a href=o>olmo</a> - elm<li>roble - oak<li>tejo - yew</ol>"), clued),
        (&page("<dl><dt>olmo<dd>elm<dt>roble<dd>oak<dt>tejo<dd>yew</dl>"), clued),
        (
            &page("<dl><dt>olmo<dd>an<dd>elm<dt>roble<dd>oak<dt>tejo<dd>a<dd>yew</dl>"),
            "olmo=an elm | roble=oak | tejo=a yew",
        ),
    ]);
    let lines: String =
        (0..10).map(|at| format!("<p>{}: a tree", crate::tables::word(at))).collect();
    assert_eq!(read(page(&lines), &with_signs()).unwrap().count(), 10);
}

#[test]
fn a_web_page_without_a_list_is_refused() {
    let story = "<p>The elm by the school was planted a hundred years ago.".repeat(12);
    for body in ["", "<p>Score: none<p>Lives: six", &"<p>Photo".repeat(12), &story] {
        assert_eq!(read(page(body), &with_signs()).err().unwrap().detail, "markup", "{body}");
    }
}

#[test]
fn an_empty_web_page_is_refused() {
    for page in ["<html></html>", "<html><dl></dl></html>", "<html><table></table></html>"] {
        assert_eq!(read(page, &with_signs()).err().unwrap().detail, "markup", "{page}");
    }
}

#[test]
fn a_footnote_names_no_table() {
    let table = |name, rows| format!("<h2>{name}</h2><p>* Hard words<table>{rows}</table>");
    let body = table("Trees", "<tr><td>elm<tr><td>oak") + &table("Birds", "<tr><td>owl<tr><td>jay");
    expect(&[(&page(&body), "elm@Trees | oak@Trees | owl@Birds | jay@Birds")]);
}

#[test]
fn markdown_may_have_front_matter() {
    expect(&[(
        "---\ntitle: Trees\ndate: 2026-05-01\n---\n* olmo - elm\n* roble - oak",
        "olmo=elm | roble=oak",
    )]);
}
