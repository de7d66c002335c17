// A wire on which views come down an event stream, and requests go up by POST.

/** @import {ClientMessage, WireListener} from "./protocol.js" */
import { post } from "./post.js";
import { claimStream } from "./tabs.js";

const GONE = 410;

export class EventWire {
  #events;
  #stream = "";
  #listener;
  #release;

  /**
   * @param {URLSearchParams} query
   * @param {WireListener} listener
   * @param {() => void} crowded called when newer tabs need this one's connection
   */
  constructor(query, listener, crowded) {
    this.#events = new EventSource(`events?${query}`);
    this.#release = claimStream(crowded);
    this.#listener = listener;
    this.#events.addEventListener("stream", ({ data }) => (this.#stream = data));
    this.#events.addEventListener("message", ({ data }) => listener.heard(JSON.parse(data)));
    this.#events.addEventListener("beat", () => listener.heard({}));
    this.#events.addEventListener("error", listener.lost);
  }

  /** @param {ClientMessage} request */
  async ask(request) {
    const { status, message } = await post(`actions?stream=${this.#stream}`, request);
    if (status === GONE) throw new Error("the stream has closed");
    this.#listener.heard({ view: message.view ?? message.refusal?.view });
    return message;
  }

  close() {
    this.#release();
    this.#events.close();
  }
}
