/** A failure outside the engine. Its sentence is the text `error.<code>`, filled from `details`. */
export class Fault extends Error {
  /**
   * @param {string} code
   * @param {Record<string, string | number>} [details]
   */
  constructor(code, details = {}) {
    super(code);
    this.code = code;
    this.details = details;
  }
}
