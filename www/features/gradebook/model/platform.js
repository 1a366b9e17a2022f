// Talks to a learning platform through the `API` object of SCORM 1.2.

/** @typedef {Record<`LMS${"Initialize" | "GetValue" | "SetValue" | "Commit" | "Finish" | "GetLastError"}`, (...values: string[]) => unknown>} Api */
/** @typedef {{ API?: Api, parent: Frame, opener?: Frame | null }} Frame */

/**
 * Looks in a window and its parents, and then in the same way from the window that opened the topmost.
 * @param {Frame} frame
 * @param {Frame[]} [seen]
 * @returns {Api | undefined}
 */
export function findApi(frame, seen = []) {
  try {
    if (frame.API) return frame.API;
  } catch {
    // A window of another origin shows nothing but the way to its parent and its opener.
  }
  const next = frame.parent === frame ? frame.opener : frame.parent;
  return next && !seen.includes(next) ? findApi(next, [...seen, frame]) : undefined;
}

export class Platform {
  /** Whether there is a platform, and it has taken every call so far. */
  isRecording = true;
  #api;

  /** @param {Api} [api] */
  constructor(api) {
    this.#api = api;
    this.#tell("LMSInitialize", "");
    if (!this.isRecording) this.#api = undefined;
  }

  /** After a reading that failed nothing more is sent, as it could replace marks that we have not seen. @param {string} name */
  get(name) {
    const value = this.#call("LMSGetValue", name);
    if (this.#call("LMSGetLastError") !== "0") [this.isRecording, this.#api] = [false, undefined];
    return (this.#api && value) ?? "";
  }

  /** @param {Record<string, string | number>} values */
  set(values) {
    for (const [name, value] of Object.entries(values)) this.#tell("LMSSetValue", name, `${value}`);
  }

  commit() {
    this.#tell("LMSCommit", "");
  }

  finish() {
    this.#tell("LMSFinish", "");
    [this.isRecording, this.#api] = [false, undefined];
  }

  /** @type {(method: keyof Api, ...values: string[]) => void} */
  #tell = (method, ...values) => {
    if (this.#call(method, ...values) !== "true") this.isRecording = false;
  };

  /** @type {(method: keyof Api, ...values: string[]) => string | undefined} */
  #call = (method, ...values) => {
    try {
      return this.#api && `${this.#api[method](...values)}`;
    } catch {
      return undefined;
    }
  };
}
