/**
 * A failure outside the engine, in the shape of the engine's own. Its sentence is the text
 * `error.<code>.<detail>`, or else `error.<code>`, filled from `params`.
 */
export class Fault extends Error {
  /**
   * @param {string} code
   * @param {string} [detail]
   * @param {Record<string, string | number>} [params]
   * @param {ErrorOptions} [options] The sentence of its `cause` fills the placeholder `{message}`.
   */
  constructor(code, detail = "", params = {}, options = {}) {
    super(code, options);
    this.code = code;
    this.detail = detail;
    this.params = params;
  }
}

/** @param {unknown} error */
export const codeOf = (error) => /** @type {Fault} */ (error)?.code ?? "unexpected";

/** Whether it is a `Fault` or one of the engine's errors, rather than the browser's. @param {unknown} error */
export const isRefusal = (error) => error instanceof Error && "detail" in error;

/** Whether a warning says that a file's encoding is a guess. @param {{ detail: string }} warning */
export const isOfEncoding = ({ detail }) => detail === "guessed-encoding";

/** Whether a download failed, so that trying again may help. @param {unknown} error */
export const isPassing = (error) =>
  ["fetch-failed", "no-engine", "no-panel"].includes(codeOf(error));

/**
 * A module that is loaded when it is first needed.
 * @template T
 * @param {Promise<T>} imported
 */
export const loaded = (imported) => imported.catch(() => Promise.reject(new Fault("no-panel")));
