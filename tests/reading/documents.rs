//! Workbooks and documents, each made here with the one thing that it tests.

use crate::support::{left_out, pack, read, rows, shown, with_signs};
use crate::tables::word;
use evil_hangman::words::ReadOptions;

#[track_caller]
fn expect(file: &[u8], wanted: &str, causes: &str) {
    assert_eq!((&shown(&rows(file, &with_signs()))[..], &left_out(file)[..]), (wanted, causes));
}

fn relations(all: impl IntoIterator<Item = (&'static str, String)>) -> String {
    let one = |(id, (kind, target))| {
        format!("<Relationship Id='r{id}' Type='x/{kind}' Target='{target}'/>")
    };
    format!(
        "<Relationships>{}</Relationships>",
        all.into_iter().enumerate().map(one).collect::<String>()
    )
}

/// The XML of a sheet whose rows are lines, with `|` between cells. A `~` hides its row.
fn sheet(text: &str) -> String {
    let row = |line: &str| {
        let cell = |text| format!("<c t='inlineStr'><is><t>{text}</t></is></c>");
        let cells: String = line.trim_start_matches('~').split('|').map(cell).collect();
        format!("<row hidden='{}'>{cells}</row>", line.starts_with('~'))
    };
    format!("<worksheet>{}</worksheet>", text.lines().map(row).collect::<String>())
}

fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let named =
        |(id, (name, _)): (usize, &(&str, &str))| format!("<sheet name='{name}' id='r{id}'/>");
    let names: String = sheets.iter().enumerate().map(named).collect();
    let targets = (0..sheets.len()).map(|id| ("worksheet", format!("{id}.xml")));
    let mut parts = vec![
        ("xl/workbook.xml".to_owned(), format!("<workbook>{names}</workbook>")),
        ("xl/_rels/workbook.xml.rels".to_owned(), relations(targets)),
    ];
    for (id, (_, text)) in sheets.iter().enumerate() {
        let xml = if text.starts_with('<') { text.to_string() } else { sheet(text) };
        parts.push((format!("xl/{id}.xml"), xml));
    }
    pack(&parts)
}

const TREES: &str = "Word|Clue\nelm|is very tall\noak|bears acorns\nfir|stays green";
const TREE_ROWS: &str = "elm=is very tall | oak=bears acorns | fir=stays green";

#[test]
fn each_sheet_is_judged_by_itself() {
    let sheets = [
        ("Trees", "Spelling list Autumn\n\nWord\nelm\noak"),
        ("Birds", "No.|Meaning|Word\n1|it hoots|owl\n2|it wades|heron"),
        ("More", "3|it sings|wren"),
        ("Fish", "palabra\ntrucha\ncarpa"),
    ];
    let wanted = "elm@Trees | oak@Trees | owl=it hoots@Birds | heron=it wades@Birds | wren=it sings@More | trucha@Fish | carpa@Fish";
    expect(&workbook(&sheets), wanted, "");
}

#[test]
fn a_sheet_that_is_no_list_is_left_out_and_counted() {
    for (other, causes) in [
        (
            "Our Word Book\nClass 4\nLearn one page every week, and bring it to school on Friday.",
            "no-list 3",
        ),
        ("Teacher:|Oakwood School\nYear:|2026", "no-list 2"),
        ("||to sing|to eat\nI|yo|canto|como\nwe|nosotros|cantamos|comemos", "no-list 3"),
    ] {
        expect(&workbook(&[("First", other), ("Trees", TREES)]), TREE_ROWS, causes);
    }
    for other in [("Read me", "Room|Maple\nTerm|Autumn"), ("Scores", "Name|Score\nPupil|7")] {
        expect(&workbook(&[other, ("Trees", TREES)]), TREE_ROWS, "no-list 2");
    }
    let films = [
        ("Instructions", "Do not change the header row of a sheet."),
        ("Films", "Toy Story\nStar Wars"),
    ];
    expect(&workbook(&films), "Toy Story | Star Wars", "no-list 1");
}

#[test]
fn a_sheet_that_nobody_named_is_no_category() {
    let file =
        workbook(&[("Sheet1", "elm\noak"), ("Tabelle2", "owl\nwren"), ("Week 3", "cod\neel")]);
    expect(&file, "elm | oak | owl | wren | cod@Week 3 | eel@Week 3", "");
}

#[test]
fn chosen_columns_hold_for_the_sheets_that_are_alike() {
    let file =
        workbook(&[("A", TREES), ("B", "Word|Clue\nowl|hoots"), ("C", "Clue|Word\nswims|cod")]);
    let swapped = ReadOptions { columns: "2,1".parse().ok(), ..with_signs() };
    assert_eq!(shown(&rows(file, &swapped)[3..]), "hoots=owl@B | cod=swims@C");
    let file = workbook(&[
        ("A", "Spanish|English|French\nolmo|elm|orme\ntejo|yew|if"),
        ("B", "Spanish|English\nbúho|owl"),
    ]);
    let french = ReadOptions { columns: "1,3".parse().ok(), ..with_signs() };
    assert_eq!(shown(&rows(file, &french)[1..]), "tejo=if@A | búho=owl@B");
}

#[test]
fn hidden_rows_and_columns_are_left_out_and_counted() {
    let xml = sheet(
        "old|elm|is very tall\n~old|ash|is hidden\nold|oak|bears acorns\n|fir|stays_x000D_green",
    );
    let xml = xml.replacen("<row", "<cols><col min='1' max='1' hidden='1'/></cols><row", 1);
    expect(&workbook(&[("A", &xml)]), TREE_ROWS, "hidden 3");

    let row = |word, hides| {
        format!(
            "<table-row visibility='{hides}'><table-cell><p>old</p></table-cell><table-cell><p>{word}</p></table-cell></table-row>"
        )
    };
    let rows = [
        row("elm", "visible"),
        row("ash", "collapse"),
        row("box", "filter"),
        row("oak", "visible"),
    ];
    let content = format!(
        "<spreadsheet><table><table-column visibility='collapse'/>{}</table></spreadsheet>",
        rows.concat()
    );
    expect(&pack(&[("content.xml", content)]), "elm | oak", "hidden 4");
}

#[test]
fn a_part_is_found_by_any_path_to_it() {
    for target in ["/data/Sheet.xml", "../data/sheet.xml", "./../data/./sheet.xml"] {
        let file = pack(&[
            ("_rels/.rels", relations([("officeDocument", "/book/main.xml".to_owned())])),
            ("book/main.xml", "<workbook><sheet name='A' id='r0'/></workbook>".to_owned()),
            ("book/_rels/main.xml.rels", relations([("worksheet", target.to_owned())])),
            ("data\\sheet.xml", sheet(TREES)),
        ]);
        expect(&file, TREE_ROWS, "");
    }
}

#[test]
fn a_long_sheet_and_a_wide_one_read_whole() {
    let long: String = (0..100_000).map(|number| word(number) + "\n").collect();
    let row = |first: usize| (first..first + 2000).map(word).collect::<Vec<_>>().join("|") + "\n";
    for (text, count) in [(long, 100_000), (row(0) + &row(2000) + &row(4000), 6000)] {
        assert_eq!(read(workbook(&[("A", &text)]), &with_signs()).unwrap().count(), count);
    }
}

#[test]
fn too_many_columns_or_tables_are_refused() {
    let refusal = |file: Vec<u8>| read(file, &with_signs()).err().unwrap().detail;
    assert_eq!(refusal(workbook(&[("A", &"elm|".repeat(16_385))])), "columns");
    assert_eq!(refusal(document(&table(&["elm"]).repeat(5001))), "tables");
}

const STYLES: &str = "<styles>
    <style styleId='1'><name val='heading 1'/></style>
    <style styleId='Mine'><name val='Mine'/><basedOn val='1'/></style>
    <style styleId='Kopfzeile'><name val='header'/></style>
    <style styleId='Key'><name val='Key'/><rPr><vanish/></rPr></style>
    <style styleId='Contents'><name val='toc 1'/></style></styles>";

fn document(body: &str) -> Vec<u8> {
    pack(&[
        ("word/document.xml", format!("<document>{body}</document>")),
        ("word/_rels/document.xml.rels", relations([("styles", "styles.xml".to_owned())])),
        ("word/styles.xml", STYLES.to_owned()),
    ])
}

fn paragraph(style: &str, text: &str) -> String {
    format!("<p><pPr><pStyle val='{style}'/></pPr><r><t>{text}</t></r></p>")
}

/// Rows with `|` between their cells, and `¶` between the paragraphs of one.
fn table(rows: &[&str]) -> String {
    let cell = |cell: &str| {
        format!("<tc>{}</tc>", cell.split('¶').map(|text| paragraph("", text)).collect::<String>())
    };
    let row = |row: &&str| format!("<tr>{}</tr>", row.split('|').map(cell).collect::<String>());
    format!("<tbl>{}</tbl>", rows.iter().map(row).collect::<String>())
}

#[test]
fn a_symbol_or_a_tab_of_any_kind_parts_a_word_from_its_clue() {
    for between in
        ["<sym font='Wingdings' char='F0E0'/>", "<sym font='Symbol' char='F0AE'/>", "<ptab/>"]
    {
        let line = |row: &str| {
            format!("<p><r><t>{}</t></r></p>", row.replace('=', &format!("</t>{between}<t>")))
        };
        expect(&document(&TREE_ROWS.split(" | ").map(line).collect::<String>()), TREE_ROWS, "");
    }
}

#[test]
fn a_heading_is_known_by_its_style_in_any_language() {
    let lines = [
        ("Contents", "Trees 1"),
        ("1", "Trees"),
        ("", "elm"),
        ("Kopfzeile", "oak"),
        ("Mine", "Birds"),
        ("", "owl"),
    ];
    let body = lines.map(|(style, text)| paragraph(style, text)).concat();
    expect(&document(&body), "elm@Trees | oak@Trees | owl@Birds", "");
}

/// A Word and an OpenDocument file of these lines. Those that start with `*` are bold.
fn with_bold(text: &str) -> [Vec<u8>; 2] {
    let body = |write: &dyn Fn(&str, bool) -> String| -> String {
        text.split('|')
            .map(|line| write(line.trim_start_matches('*'), line.starts_with('*')))
            .collect()
    };
    let word =
        body(&|text, bold| format!("<p><r><rPr><b val='{bold}'/></rPr><t>{text}</t></r></p>"));
    let open = body(&|text, bold| format!("<p><span style-name='{bold}'>{text}</span></p>"));
    let style = "<style name='true'><text-properties font-weight='bold'/></style>";
    [document(&word), pack(&[("content.xml", format!("<text>{style}{open}</text>"))])]
}

#[test]
fn a_bold_line_over_several_entries_is_a_heading() {
    for (text, wanted) in [
        (
            "*Trees|elm|oak|yew||*Birds||owl|jay",
            "elm@Trees | oak@Trees | yew@Trees | owl@Birds | jay@Birds",
        ),
        (
            "*Our words|elm|oak|yew|*February|owl|jay|hen",
            "elm | oak | yew | February | owl | jay | hen",
        ),
        ("*Word, Clue|elm, tall|oak, old|yew, dark", "elm=tall | oak=old | yew=dark"),
        (
            "Fir - green||*--- Old trees ---|Elm - tall|Oak - old|Yew - dark",
            "Fir=green | Elm=tall@Old trees | Oak=old@Old trees | Yew=dark@Old trees",
        ),
        ("*cat|bat|hat|mat||*dog|log|fog|hog", "cat | bat | hat | mat | dog | log | fog | hog"),
        ("*Because|Friend|Island|People", "Because | Friend | Island | People"),
        ("elm|*sycamore|oak|yew|fir", "elm | sycamore | oak | yew | fir"),
        ("*elm|*oak|*yew|*fir", "elm | oak | yew | fir"),
        (
            "*elm|a very tall tree||*oak|the one with acorns||*yew|a very dark tree||*fir|it has long cones",
            "elm=a very tall tree | oak=the one with acorns | yew=a very dark tree | fir=it has long cones",
        ),
    ] {
        for file in with_bold(text) {
            expect(&file, wanted, "");
        }
    }
}

#[test]
fn hidden_text_is_left_out_and_counted() {
    let body =
        "<p><pPr><rPr><vanish/></rPr></pPr><r><t>elm</t></r><r><rPr><vanish/></rPr><t>x</t></r></p>
        <p><r><rPr><rStyle val='Key'/></rPr><t>ash</t></r></p>
        <p><r><rPr><rStyle val='Key'/><vanish val='0'/></rPr><t>oak</t></r></p>";
    expect(&document(body), "elm | oak", "hidden 2");
    let content = "<text><style name='T1'><text-properties display='none'/></style>
        <p>elm<span style-name='T1'>x</span></p><section display='none'><p>ash</p></section>
        <p>oak<frame><image/><title>A tree</title><desc>It is tall</desc></frame></p></text>";
    expect(&pack(&[("content.xml", content)]), "elm | oak", "hidden 2");
}

#[test]
fn a_cell_may_have_two_paragraphs() {
    let rows = ["elm¶(noun)|is very tall", "oak¶noun|bears acorns", "fir|stays¶green"];
    expect(&document(&table(&rows)), TREE_ROWS, "");
    let weeks = table(&["Week 1|Week 2", "elm¶oak|owl¶wren"]);
    expect(&document(&weeks), "elm@Week 1 | owl@Week 2 | oak@Week 1 | wren@Week 2", "");
}

#[test]
fn each_table_of_a_document_is_judged_by_itself() {
    let merged = "<tbl><tr><tc><gridSpan val='2'/><p><r><t>Fish</t></r></p></tc></tr>";
    let body = [
        paragraph("", "Learn these words for the test."),
        paragraph("", "Trees"),
        table(&["Word|Clue", "elm|is very tall", "oak|bears acorns"]),
        table(&["cod|it swims"]).replace("<tbl>", merged),
        paragraph("", "Ask someone at home to test you on them."),
        paragraph("1", "Birds"),
        table(&["Meaning|Word", "it hoots|owl"]),
    ];
    let wanted =
        "elm=is very tall@Trees | oak=bears acorns@Trees | cod=it swims@Fish | owl=it hoots@Birds";
    expect(&document(&body.concat()), wanted, "no-list 1");
}

#[test]
fn a_sheet_may_have_a_row_of_csv_in_each_cell() {
    expect(&workbook(&[("Sheet1", "word;clue\nolmo;elm\ntejo;yew")]), "olmo=elm | tejo=yew", "");
}
