// The link that a teacher sends to a class, for the budget and the benchmark of the first load.

import { fragmentOf } from "../../../www/model/links.js";

/** In the order in which `WordList.text()` writes them. */
const CLUES = {
  "I'm": "I am",
  "it's": "it is",
  "can't": "cannot",
  "we'll": "we will",
  "won't": "will not",
  "X-ray": "a picture of your bones",
  "didn't": "did not",
  "o'clock": "says that the hour is full",
  "they're": "they are",
  "T-shirt": "a top with short sleeves",
  "ice cream": "cold and sweet, in a cone",
  "merry-go-round": "a ride with wooden horses",
};

/** A list with clues and signs, packed as Share packs it. With its `#`. */
export const PUPIL_LINK = `#${await fragmentOf({
  words: `# entries: exact\n${Object.entries(CLUES)
    .map(([word, clue]) => `${word}\t${clue}\n`)
    .join("")}`,
  punctuation: true,
  listName: "Week 12",
})}`;
