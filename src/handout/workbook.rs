//! A table as an Excel workbook. Unlike CSV, that has no separator or encoding to be guessed, and its
//! texts are never taken for formulas, numbers or dates.

use super::add_to_zip;
use crate::Error;
use quick_xml::escape::escape;

const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE: &str = "http://schemas.openxmlformats.org/package/2006";
const MAIN: &str = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const TYPES: &str = "application/vnd.openxmlformats";

/// What a cell holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// An empty text is an empty cell.
    Text(String),
    /// A number that a spreadsheet can add up.
    Number(f64),
}

/// The `.xlsx` file of these rows. The first row and the first column stay in view as it scrolls.
pub fn workbook(rows: &[Vec<Value>]) -> Result<Vec<u8>, Error> {
    let types = format!(
        r#"<Types xmlns="{PACKAGE}/content-types">
        <Default Extension="rels" ContentType="{TYPES}-package.relationships+xml"/>
        <Override PartName="/xl/workbook.xml" ContentType="{TYPES}-officedocument.spreadsheetml.sheet.main+xml"/>
        <Override PartName="/xl/worksheets/sheet1.xml" ContentType="{TYPES}-officedocument.spreadsheetml.worksheet+xml"/>
        </Types>"#
    );
    let book = format!(
        r#"<workbook xmlns="{MAIN}" xmlns:r="{OFFICE}">
        <sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>"#
    );
    let parts = [
        ("[Content_Types].xml", types),
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", book),
        ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/sheet1.xml")),
        ("xl/worksheets/sheet1.xml", sheet(rows)),
    ];
    add_to_zip(Vec::new(), &parts.each_ref().map(|(name, xml)| (*name, xml.as_bytes())))
}

fn relation(kind: &str, target: &str) -> String {
    format!(
        r#"<Relationships xmlns="{PACKAGE}/relationships">
        <Relationship Id="rId1" Type="{OFFICE}/{kind}" Target="{target}"/></Relationships>"#
    )
}

fn sheet(rows: &[Vec<Value>]) -> String {
    let row = |row: &Vec<Value>| format!("<row>{}</row>", row.iter().map(cell).collect::<String>());
    let rows: String = rows.iter().map(row).collect();
    format!(
        r#"<worksheet xmlns="{MAIN}"><sheetViews><sheetView workbookViewId="0">
        <pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>
        </sheetView></sheetViews><sheetFormatPr defaultColWidth="14" defaultRowHeight="15"/>
        <cols><col min="1" max="1" width="24" customWidth="1"/></cols>
        <sheetData>{rows}</sheetData></worksheet>"#
    )
}

fn cell(value: &Value) -> String {
    match value {
        Value::Number(number) if number.is_finite() => format!("<c><v>{number}</v></c>"),
        Value::Text(text) if !text.is_empty() => {
            // XML cannot hold control codes, and Excel reads `_x0041_` as the letter A.
            let is_barred = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
            let text = text.replace(is_barred, " ").replace("_x", "_x005F_x");
            format!(r#"<c t="inlineStr"><is><t xml:space="preserve">{}</t></is></c>"#, escape(text))
        }
        _ => "<c/>".to_owned(),
    }
}
