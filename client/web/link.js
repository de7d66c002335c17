// The connection: views come down an event stream, and requests go up by POST, one at a time.

/** @import {ClientMessage, ServerMessage} from "./protocol.js" */

const SILENCE_MS = 25_000; // the server beats every ten seconds
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 4000;

export class Link {
  /** @type {EventSource | undefined} */
  #events;
  #stream = "";
  #timer = 0;
  #pause = FIRST_PAUSE_MS;
  #wanted = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #listener;

  /** @param {{opened: () => void, heard: (message: ServerMessage) => void, lost: () => void}} listener */
  constructor(listener) {
    this.#listener = listener;
    // A phone that was locked comes back at once. A hidden tab waits, or it would take the seat.
    document.addEventListener("visibilitychange", () => this.#events || this.#reopen());
    addEventListener("online", () => this.#events || this.#reopen());
  }

  open() {
    this.close();
    this.#wanted = true;
    this.#events = new EventSource("events");
    this.#events.addEventListener("stream", ({ data }) => {
      this.#stream = data;
      this.#listener.opened();
    });
    this.#events.addEventListener("message", ({ data }) => {
      const message = JSON.parse(data);
      if (message.view) this.#pause = FIRST_PAUSE_MS;
      this.#expectLife();
      this.#listener.heard(message);
    });
    this.#events.addEventListener("beat", () => this.#expectLife());
    this.#events.addEventListener("error", () => this.#lose());
    this.#expectLife();
  }

  /** Stays closed until open() is called. */
  close() {
    this.#events?.close();
    this.#events = undefined;
    this.#stream = "";
    this.#wanted = false;
    clearTimeout(this.#timer);
  }

  /**
   * Resolves to the reply, or to nothing if the request was not sent or not answered.
   * @param {ClientMessage} message
   */
  send(message) {
    const stream = this.#stream;
    const reply = this.#queue.then(() => (stream && stream === this.#stream ? this.#post(stream, message) : undefined));
    this.#queue = reply;
    return reply;
  }

  /**
   * @param {string} stream
   * @param {ClientMessage} message
   * @returns {Promise<ServerMessage | undefined>}
   */
  async #post(stream, message) {
    try {
      const response = await fetch(`actions?stream=${stream}`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(message),
        signal: AbortSignal.timeout(SILENCE_MS),
      });
      if (response.status === 413) return { refusal: { cause: "CAUSE_TOO_LARGE", text: "Sorry: that is too long." } };
      if (response.status === 410) throw new Error("the stream has closed");
      const reply = await response.json();
      return stream === this.#stream ? reply : undefined;
    } catch {
      if (stream === this.#stream) this.#lose();
      return undefined;
    }
  }

  #expectLife() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), SILENCE_MS);
  }

  #lose() {
    this.close();
    this.#wanted = true;
    this.#timer = setTimeout(() => this.#reopen(), this.#pause * (1 + Math.random()) / 2);
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE_MS);
    this.#listener.lost();
  }

  #reopen() {
    if (this.#wanted && !document.hidden) this.open();
  }
}
