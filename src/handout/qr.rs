//! A link as a QR code.

use qrcode::{Color, EcLevel, QrCode};

/// The bytes that fit in 117 squares a side. A phone cannot read a finer code across a classroom.
pub const LONGEST_QR_TEXT: usize = 1273;

/// The rows of a text's QR code, with `true` for a dark square. `None` if it is too long to scan.
pub fn qr_code(text: &str) -> Option<Vec<Vec<bool>>> {
    if text.len() > LONGEST_QR_TEXT {
        return None;
    }
    // A screen has no stains or creases, so the least error correction gives the largest squares.
    let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
    let row = |colors: &[Color]| colors.iter().map(|&color| color == Color::Dark).collect();
    Some(code.to_colors().chunks(code.width()).map(row).collect())
}
