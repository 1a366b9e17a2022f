// The assignments of a kept list: each is that list as it was sent to one class, once.

import { uniqueId } from "../../../store/store.js";
import { entriesOf } from "./kept.js";

/** @import { Store } from "../../../store/store.js" */

/** The latest first. @type {(store: Store, list: string) => { id: string, forClass: string, time: number }[]} */
export const assignmentsOf = (store, list) =>
  entriesOf(store, "assignment")
    .filter(({ data }) => data.list === list)
    .map(({ id, data }) => ({ id, ...data }));

export class Assignment {
  #store;
  #data;
  /** Whether its link has been passed on since it was made. */
  #isSent = false;
  #isNew;

  /**
   * @param {Store} store
   * @param {string} list The id of the kept list.
   * @param {string} [id] Of an earlier assignment, whose link is to be corrected.
   */
  constructor(store, list, id) {
    const earlier = id === undefined ? undefined : store.read("assignment", id);
    this.#store = store;
    this.#isNew = !earlier;
    this.#data = earlier ?? { list, forClass: "", time: Date.now() };
    this.id = id ?? uniqueId();
    this.#keep();
  }

  /** What its link carries. @returns {import("../../../model/settings.js").Settings} */
  get settings() {
    return { assignment: this.id, forClass: this.#data.forClass || undefined };
  }

  noteSent() {
    this.#isSent = true;
  }

  /**
   * Names the class. A teacher who has just sent a new link and then types another class means
   * another assignment, so that starts one.
   * @param {string} forClass
   */
  name(forClass) {
    if (forClass === this.#data.forClass) return;
    if (this.#isNew && this.#isSent) [this.id, this.#isSent] = [uniqueId(), false];
    this.#data = { ...this.#data, forClass };
    this.#keep();
  }

  #keep() {
    this.#store.write("assignment", this.id, this.#data);
  }
}
