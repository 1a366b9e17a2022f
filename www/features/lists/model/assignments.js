// The assignments of a kept list: each is that list as it was sent to one class, once.

import { parse, write } from "../../../model/settings.js";
import { KEPT } from "../../../model/words.js";
import { uniqueId } from "../../../store/store.js";
import { entriesOf } from "./kept.js";

/** @import { Settings } from "../../../model/settings.js" */
/** @import { Store } from "../../../store/store.js" */
/** @typedef {import("../../../store/format.js").Entries["assignment"]} Stored */

/** The latest first. @type {(store: Store, list: string) => (Stored & { id: string })[]} */
export const assignmentsOf = (store, list) =>
  entriesOf(store, "assignment")
    .filter(({ data }) => data.list === list)
    .map(({ id, data }) => ({ id, ...data }));

/** The assignment that the Share view shows. */
export class Assignment {
  /** Whether the browser has kept it, so that it can be corrected later. */
  isSaved = true;
  #store;
  #data;
  /** The ids of those that have been passed on from this view, by their class in lower case. @type {Map<string, string>} */
  #sent = new Map();

  /**
   * Stores a new assignment. Any earlier one that was only looked at, with no class and no use of its
   * link, gives way to it.
   * @type {(store: Store, list: string) => Assignment}
   */
  static begin(store, list) {
    for (const { id, sent, forClass } of assignmentsOf(store, list))
      if (!sent && !forClass) store.write("assignment", id, undefined);
    const made = new Assignment(store, { id: uniqueId(), list, forClass: "", time: Date.now() });
    made.#change({ settings: store.read("list", list)?.settings });
    return made;
  }

  /**
   * @param {Store} store
   * @param {Stored & { id: string }} stored
   */
  constructor(store, { id, ...data }) {
    this.#store = store;
    this.#data = data;
    this.id = id;
  }

  /** What its link carries. @returns {Settings} */
  get settings() {
    const { list, forClass, settings = {} } = this.#data;
    const own = { list: KEPT + list, assignment: this.id, forClass: forClass || undefined };
    return { ...parse(settings), ...own };
  }

  /** Changes how it is played. The list's other assignments stay as they were sent. @param {Settings} changes */
  adjust(changes) {
    this.#change({ settings: write({ ...parse(this.#data.settings ?? {}), ...changes }) });
  }

  noteSent() {
    this.#sent.set(this.#data.forClass.toLowerCase(), this.id);
    this.#change({ sent: true });
  }

  /**
   * An assignment is for one class. So once its link has been passed on, this switches to another
   * assignment for another class, and back for the same.
   * @param {string} forClass
   */
  switchToClass(forClass) {
    const [known, { sent }] = [this.#sent.get(forClass.toLowerCase()), this.#data];
    if (known && !sent) this.#store.write("assignment", this.id, undefined);
    this.id = known ?? (sent ? uniqueId() : this.id);
    this.#change({ forClass, sent: !!known });
  }

  /** @param {Partial<Stored>} changes */
  #change(changes) {
    this.#data = { ...this.#data, ...changes };
    this.isSaved = this.#store.write("assignment", this.id, this.#data);
  }
}
