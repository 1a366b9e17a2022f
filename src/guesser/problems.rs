//! Why an answer, a revealed word or a position can be refused.

crate::problems! {
    ONLY_PHRASES = "no-such-length" "only-phrases"
        "The list has phrases of length {length}, but no single word.";
    NO_QUESTION = "bad-answer" "no-question" "No guess is waiting for an answer.";
    NO_SUCH_PLACE = "bad-answer" "no-such-place"
        "There is no place {place}. The places go from 1 to {length}.";
    PLACE_TAKEN = "bad-answer" "place-taken" "Place {place} already holds \"{letter}\".";
    PART_OF_WORD = "bad-answer" "part-of-word"
        "A whole word is right or wrong: give all the blank places, or none.";
    NOT_STUMPED = "bad-answer" "not-stumped" "The computer has not asked for the word.";
    OTHER_LENGTH = "bad-answer" "other-length"
        "That word has a length of {typed}, but the board has a length of {length}.";
    NO_BOARD = "bad-position" "no-board" "Type the board, with _ for each blank.";
    BOARD_TOO_LONG = "bad-position" "too-long" "A board can have at most {most} characters.";
    DASH_FOR_BLANK = "bad-position" "dash-for-blank"
        "Write each blank as _ or ? or . or *. A dash stands for a hyphen.";
    NO_BLANK = "bad-position" "no-blank" "The board has no blank. Write _ for each hidden letter.";
    NOT_A_LETTER = "bad-position" "not-a-letter"
        "\"{character}\" is not a letter of this word list.";
    SHOWN_AND_MISSED = "bad-position" "shown-and-missed"
        "\"{letter}\" is on the board, so it cannot also be a miss.";
    SHOWN_IN_BLANK = "no-fit" "shown-in-blank"
        "No word fits. \"{word}\" would, but \"{letter}\" is on the board, so no blank can hide \
         another.";
    NO_FIT = "no-fit" "none" "No word in the list fits that board and those missed letters.";
}
