// A game on three rhymes whose review names them all. In a short list it would keep those that are
// still to come to itself, so longer words make this one a dictionary.

const spelled = (number) => [...`${number}`].map((digit) => "abcdefghij"[digit]).join("");
const longer = Array.from({ length: 1000 }, (_, at) => spelled(10_000 + at));

export const files = { "rhymes.txt": ["bill", "dill", "fill", ...longer].join("\n") };
export const RHYMES = "#src=rhymes.txt&length=4&opponent=perfect";
