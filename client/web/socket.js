// A wire that is one WebSocket.

/** @import {ClientMessage, ServerMessage, WireListener} from "./protocol.js" */

const OPEN_MS = 5000; // a proxy may hold an upgrade that it will never pass

export class SocketWire {
  /** @type {{resolve: (reply: ServerMessage) => void, reject: () => void}[]} */
  #awaited = [];
  #socket;
  #opening;
  #isGreeted = false;

  /**
   * @param {URLSearchParams} query
   * @param {WireListener} listener
   * @param {() => void} blocked called instead of `lost` if the socket never opens
   */
  constructor(query, listener, blocked) {
    // The server's beats show that the link is alive. A timer here could not, since a hidden tab's are slowed.
    const address = new URL(`socket?${query}&beats=true`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.#socket = new WebSocket(address);
    this.#socket.onclose = this.#socket.onerror = blocked;
    this.#opening = setTimeout(blocked, OPEN_MS);
    this.#socket.onopen = () => {
      clearTimeout(this.#opening);
      this.#socket.onclose = this.#socket.onerror = listener.lost;
    };
    this.#socket.onmessage = ({ data }) => this.#hear(JSON.parse(data), listener);
  }

  /**
   * @param {ServerMessage} message
   * @param {WireListener} listener
   */
  #hear(message, listener) {
    const isBeat = !Object.keys(message).length;
    const isReply = this.#isGreeted && !isBeat && !message.view?.pushed && !message.refusal?.closing;
    this.#isGreeted ||= !isBeat;
    if (isReply) this.#awaited.shift()?.resolve(message);
    listener.heard(isReply ? { view: message.view ?? message.refusal?.view } : message);
  }

  /**
   * @param {ClientMessage} request
   * @returns {Promise<ServerMessage>}
   */
  ask(request) {
    this.#socket.send(JSON.stringify(request));
    return new Promise((resolve, reject) => this.#awaited.push({ resolve, reject }));
  }

  close() {
    clearTimeout(this.#opening);
    this.#socket.onclose = this.#socket.onerror = this.#socket.onmessage = null;
    this.#socket.close();
    for (const { reject } of this.#awaited) reject();
  }
}
