//! Why an option, a saved game or a call can be refused.

use crate::error::{Error, excerpt};

crate::problems! {
    UNKNOWN_NAME = "bad-option" "unknown-name"
        "There is no {kind} called \"{name}\". Choose one of: {choices}.";
    OUT_OF_RANGE = "bad-option" "out-of-range"
        "\"{name}\" must be from {least} to {most}, not {value}.";
    LIVES_AND_SPARE = "bad-option" "lives-and-spare"
        "Give \"lives\" or \"spare\", not both: \"spare\" sets the lives from par.";
    CROSSED_LENGTHS = "bad-option" "crossed-lengths"
        "The least length, {least}, is above the greatest, {most}.";
    FOREIGN_CHARACTER = "bad-option" "foreign-character"
        "\"{text}\" has a character outside the list's alphabet.";
    NOTHING_FITS = "bad-option" "nothing-fits"
        "No word in the list is left to find with that board and those missed letters.";
    NOT_AN_OBJECT = "bad-option" "not-an-object" "\"{name}\" must be an object, not {value}.";
    NOT_A_FLAG = "bad-option" "not-a-flag" "\"{name}\" must be true or false, not {value}.";
    NOT_AN_ARRAY = "bad-option" "not-an-array" "\"{name}\" must be an array, not {value}.";
    NOT_TEXT = "bad-option" "not-text" "\"{name}\" must be text, not {value}.";
    NOT_A_COUNT = "bad-option" "not-a-count"
        "\"{name}\" must be a whole number that is not negative, not {value}.";
    HUGE_NUMBER = "bad-option" "huge-number" "\"{name}\" must be below 4294967296, not {value}.";
    NOT_GIVEN = "bad-option" "not-given" "\"{name}\" must be given.";
    UNKNOWN_OPTION = "unknown-option" "name"
        "There is no option called \"{name}\". Choose one of: {choices}.";
    NO_SUCH_LENGTH = "no-such-length" "single"
        "The list has no word of length {length}. Its lengths are {lengths}.";
    NO_SUCH_LENGTHS = "no-such-length" "range"
        "The list has no word of length {least} to {most}. Its lengths are {lengths}.";
    NO_WORD_LIST = "missing-list" "game" "A game needs a WordList that has not been freed.";
    LIST_CHANGED = "list-changed" "hash" "The word list has changed since this game was saved.";
    RECORD_MOVES = "bad-record" "moves"
        "The saved game is damaged: its moves do not fit its words.";
    RECORD_FIELD = "bad-record" "field" "The saved game is damaged. {cause}";
    BAD_ARCHIVE = "bad-archive" "damaged"
        "The zip archive is damaged, or already has a file of that name.";
    STALE_TASK = "stale-task" "moved-on" "The game moved on before this task finished.";
    NO_RANDOMNESS = "no-randomness" "system" "This system gives no random numbers. Give a seed.";
}

impl Error {
    /// `name` is none of the `known` names of a `kind` of thing, such as `level`.
    pub fn unknown_name(kind: &str, name: &str, known: &[&str]) -> Self {
        let (name, choices) = (excerpt(name), known.join(", "));
        UNKNOWN_NAME.with(&[("kind", &kind), ("name", &name), ("choices", &choices)])
    }
}
