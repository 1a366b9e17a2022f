//! All that is said of a word list: refusals, causes of skipping, readings and warnings.

crate::problems! {
    BAD_LANGUAGE = "bad-option" "language"
        "\"{text}\" is not a language tag. Give one such as es, tr or pt-BR.";
    BAD_ENCODING = "bad-option" "encoding"
        "\"{text}\" is not an encoding. Give one such as utf-8, windows-1251 or macintosh.";
    BAD_COLUMNS = "bad-option" "columns"
        "Number the columns from 1, and give the words and the clues different ones.";
    NO_SUCH_COLUMN = "no-such-column" "word"
        "The list has no column {column}. It has {count}.";
    NO_SOURCE = "missing-list" "source"
        "There is no list to read. Give its text, or its bytes as a Uint8Array.";
    TOO_LARGE = "too-large" "file" "The list is larger than 64 MiB. Use a part of it.";
    TOO_LARGE_UNPACKED = "too-large" "unpacked"
        "The file is larger than 64 MiB once it is unpacked. Use a part of it.";
    TOO_MANY_COLUMNS = "too-large" "columns"
        "A table has more than {most} columns. Use a part of it.";
    TOO_MANY_TABLES = "too-large" "tables"
        "The file has more than {most} sheets, tables and texts between them. Use a part of it.";
    EMPTY = "empty-list" "empty" "The list has no words in it. Write one word on each line.";
    NO_USABLE_WORDS = "no-usable-words" "skipped"
        "The list has no word that can be played. {reason} ({count} skipped, such as \
         \"{example}\" on line {line}.) Write one word on each line.";
    NO_SUCH_CATEGORY = "no-such-category" "other"
        "The list has no category called \"{name}\". Choose one of: {choices}.";
    NO_CATEGORIES = "no-such-category" "none"
        "The list has no category called \"{name}\", nor any other. A line such as \"Animals:\" \
         starts one.";
    TOO_MANY_LETTERS = "too-many-letters" "alphabets"
        "The list needs a keyboard of more than 64 letters. Keep to one alphabet, or let plain \
         letters stand for accented ones.";
    TOO_MANY_SYLLABLES = "too-many-letters" "korean"
        "In Korean each syllable needs a key of its own, and the list has more than 64 different \
         ones. Use fewer words at a time.";
    TOO_MANY_CHARACTERS = "too-many-letters" "characters"
        "In Chinese and Japanese each character needs a key of its own, and the list has more \
         than 64 different ones. Use fewer words at a time.";
    TOO_MANY_SIGNS = "too-many-letters" "signs"
        "The words have more than 61 different signs and digits. Leave out the rarer ones.";

    PICTURE = "picture" "picture" "This is a picture. Type or paste the words instead.";
    PACKED = "document" "packed"
        "This is a Word, Excel or other office file, or a zip archive. Open it and paste the \
         words, or save it as plain text or CSV.";
    OLD_OFFICE = "document" "old-office"
        "This is an older Word or Excel file, or one with a password. Save it as .docx or .xlsx \
         without a password, or paste the words.";
    OTHER_ARCHIVE = "document" "archive"
        "This is a zip archive, or an office file of a kind that cannot be read. Export the words \
         as .xlsx, .docx or CSV, or paste them.";
    ANKI_PACKAGE = "document" "anki"
        "This is an Anki package. In Anki choose File, Export, \"Notes in Plain Text\", and open \
         that file.";
    PDF = "document" "pdf"
        "This is a PDF file. Copy the words from it and paste them, or export the document that \
         it was made from as .docx or plain text.";
    MARKUP = "document" "markup"
        "This is an XML file or a web page in HTML, and no list of words was found in it. Open it \
         and paste the words.";
    DAMAGED_DOCUMENT = "document" "damaged"
        "The file is damaged, cut short or locked with a password. Save it again, or paste the \
         words.";
    BINARY = "not-text" "binary"
        "This is not a text file. Paste the words, or save them as plain text or CSV.";
    UNKNOWN_ENCODING = "unknown-encoding" "unknown"
        "This text is in an encoding that cannot be read. Save it as UTF-8.";
    BAD_JSON = "bad-json" "damaged"
        "The list looks like JSON, but is damaged or cut short near line {line}. Mend it, or \
         write one word on each line.";

    SKIPPED_APOSTROPHE = "skipped" "apostrophe"
        "An apostrophe cannot be guessed. With the punctuation option it shows from the start.";
    SKIPPED_DIGIT = "skipped" "digit"
        "A digit cannot be guessed. With the punctuation option it shows from the start.";
    SKIPPED_SIGN = "skipped" "sign"
        "Only letters, with spaces or hyphens between them, can be played. With the punctuation \
         option other signs show from the start.";
    SKIPPED_MARKUP = "skipped" "markup"
        "A word cannot hold an emoji, a star, an underscore or markup.";
    SKIPPED_NO_LETTER = "skipped" "no-letter" "There is no letter to guess.";
    SKIPPED_ACCENT = "skipped" "loose-accent" "An accent does not make one letter with its base.";
    SKIPPED_LONG_WORD = "skipped" "too-long"
        "A word can be at most 32 letters long, or 64 with the punctuation option.";
    SKIPPED_LONG_PHRASE = "skipped" "too-long-phrase" "A phrase can be at most 64 characters long.";
    SKIPPED_UNREADABLE = "skipped" "unreadable" "A character is damaged, or is a control code.";
    SKIPPED_NO_WORD = "skipped" "no-word" "The place for the word is empty.";
    SKIPPED_HIDDEN = "skipped" "hidden" "The file hides this sheet, row, column or text.";
    SKIPPED_NO_LIST = "skipped" "no-list"
        "This text or table does not look like part of the list. If it is, paste it by itself.";
    SKIPPED_FORBIDDEN = "skipped" "forbidden" "The dictionary marks this spelling as wrong.";

    READ_PHRASES = "reading" "phrases"
        "Each line, or each part between commas, semicolons or tabs, is one entry.";
    READ_WORDS = "reading" "words" "Each word is one entry, so spaces split phrases.";
    READ_LINES = "reading" "lines" "Each line is one entry, commas and all.";
    READ_NUMBERS = "reading" "numbers" "Each line is one entry, numbers and all.";
    READ_CLUES = "reading" "clues" "Column {word} has the words, and column {clue} their clues.";
    READ_COLUMN = "reading" "column" "Column {word} has the words, and the rest is left out.";
    READ_CATEGORIES = "reading" "categories"
        "Column {word} has the words, and column {category} their categories.";
    READ_GROUPS = "reading" "groups" "Each line names a category, and then lists its words.";
    READ_COLUMN_GROUPS = "reading" "column-groups" "Each column has the words of one category.";
    READ_JSON = "reading" "json" "The file is JSON.";
    READ_HUNSPELL = "reading" "hunspell" "The file is a spelling dictionary.";
    READ_EXACT = "reading" "exact"
        "Each line is a word as it stands, with any clue and category after tabs.";
    READ_HEADER = "reading" "header" "The first row is a header.";

    TINY_WORDS = "warning" "tiny-words"
        "Many of the words are tiny, such as \"{example}\" on line {line}. Sentences or clues may \
         have been cut into words.";
    WHOLE_LINES = "warning" "whole-lines"
        "Some answers look like a word and its clue together, such as \"{example}\" on line \
         {line}. Put \" - \" between a word and its clue.";
    GUESSED_CLUE = "warning" "guessed-clue"
        "Nothing parts the word from its clue on line {line}, so \"{example}\" was taken as the \
         word.";
    CLUES_FIRST = "warning" "clues-first"
        "The clues seem to come first, so the words were taken from column {word}.";
    MAYBE_GROUPS = "warning" "maybe-groups"
        "The clues look like lists of words. If \"{example}\" names a category, choose that \
         reading.";
    OTHER_WORDS = "warning" "other-words"
        "The words were taken from column {word}, but may be those of column {other}.";
    OTHER_CLUES = "warning" "other-clues"
        "The clues were taken from column {clue}, but may be those of column {other}.";
    MAYBE_TABLE = "warning" "maybe-table"
        "Every cell was taken as a word, but \"{example}\" may be a clue.";
    MAYBE_PHRASES = "warning" "maybe-phrases" "\"{example}\" may be one phrase, or several words.";
    MAYBE_HEADER = "warning" "maybe-header" "\"{example}\" was taken as a word, but may be a header.";
    MAYBE_NUMBERS = "warning" "maybe-numbers"
        "The number in \"{example}\" was left out as a count, but may belong to the word.";
    NO_CLUE = "warning" "no-clue"
        "Nearly every word has a clue, but \"{example}\" on line {line} has none. If it is a heading \
         or a remark, remove it.";
    ODD_ENTRY = "warning" "odd-entry"
        "\"{example}\" on line {line} is unlike the other words. If it is a title, a label or a \
         clue, change or remove it.";
    ODD_CATEGORY = "warning" "odd-category"
        "\"{example}\" was taken as the category of line {line}, but may be a word.";
    SPILT_ROW = "warning" "spilt-row"
        "Line {line} has more cells than the header, so \"{example}\" was left out. Put a text that \
         has commas or semicolons in quotes.";
    HAS_STROKE = "warning" "stroke"
        "An entry such as \"{example}\" on line {line} is played whole, with its stroke.";
    GUESSED_ENCODING = "warning" "guessed-encoding"
        "The file does not say how its letters are encoded, and was read as {encoding}. If they \
         look wrong, choose another encoding or save it as UTF-8.";
}
