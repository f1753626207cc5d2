// Runs one request at a time, and of those that arrive meanwhile only the newest.

export class LatestOnly {
  /** @type {(() => Promise<() => void>) | null} */
  #wanted = null;
  #isRunning = false;

  /**
   * @param {() => Promise<() => void>} request never rejects; resolves to the step that shows its outcome,
   *   which is skipped if the request has been overtaken
   */
  submit(request) {
    this.#wanted = request;
    if (!this.#isRunning) void this.#drain();
  }

  async #drain() {
    this.#isRunning = true;
    try {
      while (this.#wanted) {
        const request = this.#wanted;
        const show = await request();
        if (request !== this.#wanted) continue;
        this.#wanted = null;
        show();
      }
    } finally {
      this.#isRunning = false;
    }
  }
}
