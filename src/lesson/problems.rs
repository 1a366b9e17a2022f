//! Why a transcript can be refused.

crate::problems! {
    EMPTY = "bad-transcript" "empty"
        "The transcript is empty. It needs a line for each guess, such as: {example}";
    TOO_LONG = "bad-transcript" "too-long" "A transcript can have at most {most} bytes.";
    BAD_LINE = "bad-transcript" "line"
        "Line {line} cannot be read: \"{text}\". A line has the letter, a space and the board after it, such as: {example}";
    FOREIGN_CHARACTER = "bad-transcript" "foreign-character"
        "Line {line} has \"{character}\", which is no blank and no letter of this list. A good line is: {example}";
}
