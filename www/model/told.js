// What an ending says only once.

/**
 * Returns nothing if another game's ending has said this already. Otherwise it returns the function to
 * call on saying it. That ending may say it again, so that a reload does not change it.
 * @param {Pick<import("./session.js").Play, "store" | "save">} play
 * @param {string} topic
 */
export function tellOnce({ store, save }, topic) {
  const told = store.read("note", "told") ?? {};
  if ((told[topic] ?? save.id) !== save.id) return;
  return () => void (topic in told || store.write("note", "told", { ...told, [topic]: save.id }));
}
