//! What a teacher hands on: a spreadsheet, a zip archive and a QR code.

mod archive;
mod qr;
mod workbook;

pub use archive::add_to_zip;
pub use qr::{LONGEST_QR_TEXT, qr_code};
pub use workbook::{Value, workbook};
