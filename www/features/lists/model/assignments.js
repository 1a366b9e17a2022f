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
  /** The ids of those that have been passed on from this view, by their purpose. @type {Map<string, string>} */
  #sent = new Map();
  /** Whether it was stored before this view. It then keeps its id, whatever is changed. */
  isCorrection = true;

  /**
   * Stores a new assignment. Any earlier one that was only looked at, with no class and no use of its
   * link, gives way to it.
   * @type {(store: Store, list: string) => Assignment}
   */
  static begin(store, list) {
    for (const { id, sent, forClass } of assignmentsOf(store, list))
      if (!sent && !forClass) store.write("assignment", id, undefined);
    const made = new Assignment(store, { id: uniqueId(), list, forClass: "", time: Date.now() });
    made.isCorrection = false;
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

  /** @param {string} forClass */
  switchToClass(forClass) {
    this.#change({ forClass });
  }

  noteSent() {
    this.#sent.set(this.#purpose, this.id);
    this.#data.sent = true;
    this.#save();
  }

  /** An assignment is for one class and one category. */
  get #purpose() {
    const { forClass, settings } = this.#data;
    return JSON.stringify([forClass.toLowerCase(), settings?.category]);
  }

  /** @param {Partial<Stored>} changes */
  #change(changes) {
    const before = this.#purpose;
    this.#data = { ...this.#data, ...changes };
    if (!this.isCorrection && this.#purpose !== before) this.#followPurpose();
    // One that was passed on stays as it was until it is passed on again: the change may be meant for the next class.
    if (!this.#data.sent) this.#save();
  }

  /** Once its link has been passed on, another purpose gets another assignment, and an earlier purpose its own again. */
  #followPurpose() {
    const [known, { sent }] = [this.#sent.get(this.#purpose), this.#data];
    if (known && !sent) this.#store.write("assignment", this.id, undefined);
    this.id = known ?? (sent ? uniqueId() : this.id);
    this.#data.sent = !!known;
  }

  #save() {
    this.isSaved = this.#store.write("assignment", this.id, this.#data);
  }
}
