// The kept lists, as Settings offers them.

import { KEPT, keptId } from "../../../model/words.js";

/** @type {import("../../../model/features.js").WordChoices} */
export const choices = (_, store) =>
  store.ids("list").flatMap((id) => {
    const list = store.read("list", id);
    if (!list) return [];
    return {
      value: KEPT + id,
      name: () => list.name,
      settings: { list: KEPT + id },
      isChosen: (settings) => keptId(settings) === id,
    };
  });
