// A game on three rhymes whose review names them all. In a short list it would keep those that are
// still to come to itself, so longer words make this one a dictionary.

const spelled = (number) => [...`${number}`].map((digit) => "abcdefghij"[digit]).join("");
const longer = Array.from({ length: 1000 }, (_, at) => spelled(10_000 + at));

export const RHYMES = `#words=bill,dill,fill,${longer}&length=4&opponent=perfect`;
