//! Every problem keeps its path, and the code, detail and parameters that a host's texts rely on.

use evil_hangman::error::Problem;

/// The module has these problems in its `ALL`, and their sentences still quote these parameters.
macro_rules! keeps {
    ($module:path: $($name:ident = $code:literal $detail:literal $($parameter:ident)*;)*) => {{
        use $module::{ALL, $($name),*};
        $(check(ALL, &$name, $code, $detail, &[$(stringify!($parameter)),*]);)*
    }};
}

fn check(all: &[Problem], problem: &Problem, code: &str, detail: &str, parameters: &[&str]) {
    assert_eq!((problem.code, problem.detail), (code, detail));
    assert!(all.contains(problem), "{code} {detail} is not in ALL");
    for name in parameters {
        assert!(problem.template.contains(&format!("{{{name}}}")), "{code} {detail} lost {name}");
    }
}

#[test]
fn a_program_declares_its_own() {
    evil_hangman::problems! {
        LATE = "late" "bedtime" "It is {hour} o'clock.";
    }
    check(ALL, &LATE, "late", "bedtime", &["hour"]);
}

#[test]
fn of_a_friends_word() {
    keeps! { evil_hangman::friend::problems:
        NO_LETTER = "bad-secret" "no-letter";
        TOO_LONG = "bad-secret" "too-long" most;
        UNPLAYABLE = "bad-secret" "unplayable";
        CLUE_TOO_LONG = "bad-secret" "clue-too-long" most;
    }
}

#[test]
fn of_the_guesser() {
    keeps! { evil_hangman::guesser::problems:
        ONLY_PHRASES = "no-such-length" "only-phrases" length;
        NO_QUESTION = "bad-answer" "no-question";
        NO_SUCH_PLACE = "bad-answer" "no-such-place" place length;
        PLACE_TAKEN = "bad-answer" "place-taken" place letter;
        PART_OF_WORD = "bad-answer" "part-of-word";
        NOT_STUMPED = "bad-answer" "not-stumped";
        OTHER_LENGTH = "bad-answer" "other-length" typed length;
        NO_BOARD = "bad-position" "no-board";
        BOARD_TOO_LONG = "bad-position" "too-long" most;
        DASH_FOR_BLANK = "bad-position" "dash-for-blank";
        NO_BLANK = "bad-position" "no-blank";
        NOT_A_LETTER = "bad-position" "not-a-letter" character;
        SHOWN_AND_MISSED = "bad-position" "shown-and-missed" letter;
        SHOWN_IN_BLANK = "no-fit" "shown-in-blank" word letter;
        NO_FIT = "no-fit" "none";
    }
}

#[test]
fn of_the_engine() {
    keeps! { evil_hangman::problems:
        UNKNOWN_NAME = "bad-option" "unknown-name" kind name choices;
        OUT_OF_RANGE = "bad-option" "out-of-range" name least most value;
        LIVES_AND_SPARE = "bad-option" "lives-and-spare";
        CROSSED_LENGTHS = "bad-option" "crossed-lengths" least most;
        FOREIGN_CHARACTER = "bad-option" "foreign-character" text;
        NOTHING_FITS = "bad-option" "nothing-fits";
        NOT_AN_OBJECT = "bad-option" "not-an-object" name value;
        NOT_A_FLAG = "bad-option" "not-a-flag" name value;
        NOT_AN_ARRAY = "bad-option" "not-an-array" name value;
        NOT_TEXT = "bad-option" "not-text" name value;
        NOT_A_COUNT = "bad-option" "not-a-count" name value;
        HUGE_NUMBER = "bad-option" "huge-number" name value;
        NOT_GIVEN = "bad-option" "not-given" name;
        UNKNOWN_OPTION = "unknown-option" "name" name choices;
        NO_SUCH_LENGTH = "no-such-length" "single" length lengths;
        NO_SUCH_LENGTHS = "no-such-length" "range" least most lengths;
        NO_WORD_LIST = "missing-list" "game";
        LIST_CHANGED = "list-changed" "hash";
        RECORD_MOVES = "bad-record" "moves";
        RECORD_FIELD = "bad-record" "field" cause;
        STALE_TASK = "stale-task" "moved-on";
        NO_RANDOMNESS = "no-randomness" "system";
    }
}

#[test]
fn of_words() {
    keeps! { evil_hangman::words::problems:
        BAD_LANGUAGE = "bad-option" "language" text;
        BAD_COLUMNS = "bad-option" "columns";
        NO_SUCH_COLUMN = "no-such-column" "word" column count;
        NO_SOURCE = "missing-list" "source";
        TOO_LARGE = "too-large" "file";
        TOO_LARGE_UNPACKED = "too-large" "unpacked";
        EMPTY = "empty-list" "empty";
        NO_USABLE_WORDS = "no-usable-words" "skipped" reason count example line;
        NO_SUCH_CATEGORY = "no-such-category" "other" name choices;
        NO_CATEGORIES = "no-such-category" "none" name;
        TOO_MANY_LETTERS = "too-many-letters" "alphabets";
        TOO_MANY_SYLLABLES = "too-many-letters" "korean";
        TOO_MANY_CHARACTERS = "too-many-letters" "characters";
        TOO_MANY_SIGNS = "too-many-letters" "signs";
        PICTURE = "picture" "picture";
        PACKED = "document" "packed";
        OLD_OFFICE = "document" "old-office";
        OTHER_ARCHIVE = "document" "archive";
        ANKI_PACKAGE = "document" "anki";
        PDF = "document" "pdf";
        MARKUP = "document" "markup";
        DAMAGED_DOCUMENT = "document" "damaged";
        BINARY = "not-text" "binary";
        UNKNOWN_ENCODING = "unknown-encoding" "unknown";
        BAD_JSON = "bad-json" "damaged" line;
        SKIPPED_APOSTROPHE = "skipped" "apostrophe";
        SKIPPED_DIGIT = "skipped" "digit";
        SKIPPED_SIGN = "skipped" "sign";
        SKIPPED_MARKUP = "skipped" "markup";
        SKIPPED_NO_LETTER = "skipped" "no-letter";
        SKIPPED_ACCENT = "skipped" "loose-accent";
        SKIPPED_LONG_WORD = "skipped" "too-long";
        SKIPPED_LONG_PHRASE = "skipped" "too-long-phrase";
        SKIPPED_UNREADABLE = "skipped" "unreadable";
        SKIPPED_NO_WORD = "skipped" "no-word";
        READ_PHRASES = "reading" "phrases";
        READ_WORDS = "reading" "words";
        READ_LINES = "reading" "lines";
        READ_CLUES = "reading" "clues" word clue;
        READ_COLUMN = "reading" "column" word;
        READ_CATEGORIES = "reading" "categories" word category;
        READ_GROUPS = "reading" "groups";
        READ_COLUMN_GROUPS = "reading" "column-groups";
        READ_JSON = "reading" "json";
        READ_HUNSPELL = "reading" "hunspell";
        READ_EXACT = "reading" "exact";
        READ_HEADER = "reading" "header";
        TINY_WORDS = "warning" "tiny-words" example line;
        WHOLE_LINES = "warning" "whole-lines" example line;
        GUESSED_CLUE = "warning" "guessed-clue" line example;
        CLUES_FIRST = "warning" "clues-first" word;
        MAYBE_GROUPS = "warning" "maybe-groups" example;
        GUESSED_ENCODING = "warning" "guessed-encoding";
    }
}
