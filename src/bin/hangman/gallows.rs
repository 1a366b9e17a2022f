//! The text gallows.

const PICTURE: [&str; 7] =
    ["  +----+ ", "  |/   | ", "  |    O ", "  |   /|\\", "  |    | ", "  |   / \\", "==+======"];

/// The part that each character of the picture belongs to, in drawing order.
const PARTS: [&str; 7] =
    ["  233333 ", "  24   5 ", "  2    6 ", "  2   879", "  2    7 ", "  2   a b", "111111111"];
const PART_COUNT: u32 = 11;
const BODY_PARTS: u32 = 6;

/// The picture after `misses` of `lives`. It is complete exactly when they are equal. With few
/// lives the scaffold stands from the start, so that the misses draw the figure.
fn draw(misses: u32, lives: u32) -> Vec<String> {
    let to_draw = lives.clamp(BODY_PARTS, PART_COUNT);
    let shown = PART_COUNT - to_draw + (misses * to_draw / lives).max(misses.min(1));
    let is_shown = |part: char| part.to_digit(16).is_some_and(|part| part <= shown);
    let row = |(picture, parts): (&str, &str)| {
        picture
            .chars()
            .zip(parts.chars())
            .map(|(c, part)| if is_shown(part) { c } else { ' ' })
            .collect()
    };
    PICTURE.into_iter().zip(PARTS).map(row).collect()
}

/// The picture between empty lines, with one of `notes` to the right of each row.
pub fn beside(misses: u32, lives: u32, notes: &[String]) -> String {
    let row = |(index, picture)| {
        let note = notes.get(index).map_or("", String::as_str);
        format!("  {picture}    {note}").trim_end().to_owned()
    };
    let rows: Vec<String> = draw(misses, lives).into_iter().enumerate().map(row).collect();
    format!("\n{}\n", rows.join("\n"))
}

#[test]
fn the_figure_is_complete_exactly_at_the_last_life() {
    for lives in 1..=64 {
        assert_eq!(draw(lives, lives), PICTURE);
        assert_ne!(draw(lives - 1, lives), PICTURE);
        assert_ne!(draw(0, lives), draw(1, lives));
    }
}
