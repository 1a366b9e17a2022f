// A teacher and pupils, in plain Node.

import { Draft } from "../../../www/features/lists/model/draft.js";
import { fragmentsOf } from "../../../www/features/results/model/links.js";
import { ListProgress } from "../../../www/features/round/model/progress.js";
import { lengthen } from "../../../www/store/marks.js";

export const progressOf = (tab) => new ListProgress(tab.session.play);

/** The marks of the present attempt. */
export const marksOf = (tab) => progressOf(tab).state.attempt.marks.map(lengthen);

/** So many different words, each with a clue that `wordOf` can read. */
export function madeWords(count, from = 0) {
  const spelled = (number) => [...`${number}`].map((digit) => "abcdefghij"[digit]).join("");
  return Array.from({ length: count }, (_, at) => `word${spelled(10_000 + from + at)}`);
}

/** The attributes that an assignment's link gives. Each clue is its word backwards. */
export const linkTo = (assignment, words, more = {}) => ({
  words: `word\tclue\n${words.map((word) => `${word}\t${backwards(word)}\n`).join("")}`,
  "list-name": "Spelling",
  ...(assignment && { assignment }),
  ...more,
});

const backwards = (text) => [...text].reverse().join("");

/** The word of the game that is on. */
export const wordOf = (tab) => backwards(tab.view.clue);

/** Plays so many words, and stays on the last one's ending. Returns them in their order. */
export async function playWords(tab, count, wins = () => true) {
  const words = [];
  while (words.length < count) {
    if (tab.view.status !== "playing") await tab.do("again");
    const word = wordOf(tab);
    await (wins(word) ? tab.do("guess", word) : tab.do("giveUp"));
    words.push(word);
  }
  return words;
}

/** The links that "Send my result" gives, for the latest attempt or an earlier one. */
export async function send(tab, name, back = 0) {
  const { play } = tab.session;
  const names = { name, list: play.settings.listName };
  const fragments = await fragmentsOf(play, progressOf(tab).marked[back], names);
  return fragments.map((fragment) => `https://school.example/#${fragment}`);
}

/** Types a list into the editor and saves it: a new one, or over the kept list `id`. */
export async function saveList({ session, store }, text, { id, name, ...how } = {}) {
  const draft = new Draft(session);
  if (id) draft.edit(id, store.read("list", id));
  draft.replace(text);
  if (name) draft.rename(name);
  await draft.read();
  return draft.save("Mine", how);
}
