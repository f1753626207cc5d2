// The errors that the engine's callers see.

/** @typedef {import("./types.js").FailureCode} FailureCode */

export class Failure extends Error {
  /** @param {FailureCode} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** Anything thrown, in a form that postMessage() keeps whole. @param {unknown} error */
export function describe(error) {
  /** @type {FailureCode} */
  const code = error instanceof Failure ? error.code : "internal";
  return { code, message: error instanceof Error ? error.message : String(error) };
}
