// The connection: it keeps this device's key, asks one thing at a time, and comes back when it is lost.

/** @import {ClientMessage, Identity, Refusal, ServerMessage, View, Wire, WireListener} from "./protocol.js" */
import { EventWire } from "./events.js";
import { SILENCE_MS, post } from "./post.js";
import { isAwaited } from "./protocol.js";
import { SocketWire } from "./socket.js";
import { announceNewKey, watchKey } from "./tabs.js";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 4000;
const LARGEST_REQUEST = 4096;
const OK = 200;
const ANSWER_MS = 5000; // after which a new connection is the quicker way
const TAB = String(1 + Math.floor(Math.random() * 2 ** 52));

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} shown each view, once
 * @property {(refusal: Refusal) => void} refused a refusal that answers no request
 * @property {(unsaved?: Identity) => void} lost
 * @property {(version: string | null) => void} served the version of the page that the server has now
 * @property {() => string} address where a new connection should begin
 */

export class Link {
  /** @type {Wire | undefined} */
  #wire;
  /** @type {object | undefined} stands for the attempt that is under way or open */
  #attempt;
  /** @type {Identity | undefined} a key that the cookie has yet to hold */
  #unsaved;
  /** @type {View[]} those that have come since. They are not true until it does */
  #held = [];
  #newest = 0;
  #timer = 0;
  #pause = FIRST_PAUSE_MS;
  #wanted = false;
  #isAwaited = false;
  #isDozing = false;
  #hasPlayed = false; // as against only showing a projector
  #hasLeft = false;
  #hasStalled = false;
  #saidHidden = false;
  #greeted = () => {};
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Promise<unknown> | undefined} */
  #saving;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    // A phone that was locked comes back at once.
    document.addEventListener("visibilitychange", () => {
      this.#reopen();
      this.#reportSight();
    });
    addEventListener("online", () => this.#reopen());
    // A socket would take half a minute to notice. If the server is on this machine, it is reached again at once.
    addEventListener("offline", () => this.#attempt && this.#lose());
    // A browser may keep a page that was left, connections and all, and the player would seem to be here.
    addEventListener("pagehide", () => {
      this.#hasLeft = true;
      this.#drop();
    });
    addEventListener("pageshow", () => {
      this.#hasLeft = false;
      this.#reopen();
    });
    watchKey(() => this.#attempt && this.open());
  }

  /** Whether the page could go without losing a key. */
  get isSettled() {
    return this.#newest > 0 && !this.#unsaved;
  }

  async open() {
    this.#drop();
    this.#wanted = true;
    this.#isDozing = false;
    const attempt = (this.#attempt = {});
    const isCurrent = () => attempt === this.#attempt;
    try {
      // After a stall, a POST may be sent on another connection that is dead. A socket is always new.
      const isDirect = this.#hasStalled && !this.#unsaved;
      this.#hasStalled = false;
      const { refusal } = isDirect ? {} : await this.#saveKey();
      if (!isCurrent()) return;
      if (refusal) this.#listener.refused(refusal);
      const lost = () => isCurrent() && this.#lose();
      this.#connect({ heard: (message) => isCurrent() && this.#hear(message), lost }, isDirect);
    } catch {
      if (isCurrent()) this.#lose();
    }
  }

  /**
   * Resolves to the reply, or to nothing if the request was not sent or not answered.
   * @param {ClientMessage} request
   * @returns {Promise<ServerMessage | undefined>}
   */
  async send(request) {
    if (new Blob([JSON.stringify(request)]).size > LARGEST_REQUEST) {
      return { refusal: { cause: "CAUSE_TOO_LARGE", text: "Sorry: that is too long." } };
    }
    if (this.#isDozing) {
      await new Promise((resolve) => {
        this.#greeted = () => resolve(undefined);
        this.open();
      });
    }
    const reply = await this.#inTurn((wire) => new Promise((resolve, reject) => {
      setTimeout(reject, ANSWER_MS);
      wire.ask(request).then(resolve, reject);
    }));
    await this.#saving;
    return this.#unsaved ? undefined : reply;
  }

  /**
   * If the server has just answered a POST, and a socket does not open, something between is in its way.
   * @param {WireListener} listener
   * @param {boolean} isDirect there was no POST
   */
  #connect(listener, isDirect) {
    const query = new URLSearchParams({
      address: this.#listener.address(), tab: TAB, shares: "true", resumes: String(this.#hasPlayed),
      [document.hidden ? "hidden" : "shown"]: "true",
    });
    this.#saidHidden = document.hidden;
    const fallBack = () => {
      this.#wire?.close();
      this.#wire = new EventWire(query, listener, () => this.#doze());
    };
    this.#expectLife();
    try {
      this.#wire = new SocketWire(query, listener, isDirect ? listener.lost : fallBack);
    } catch {
      fallBack();
    }
  }

  /** The server sends notifications only for what no window in sight shows. */
  #reportSight() {
    if (!this.#newest || this.#saidHidden === document.hidden) return;
    this.#saidHidden = document.hidden;
    this.send({ sight: document.hidden ? "SIGHT_HIDDEN" : "SIGHT_SHOWN" });
  }

  /** A tab that no one is waiting for gives up its connection until it is used again. */
  #doze() {
    if (this.#isAwaited) return;
    this.#drop();
    this.#isDozing = true;
  }

  /** @param {(wire: Wire) => Promise<ServerMessage>} work */
  #inTurn(work) {
    const wire = this.#newest ? this.#wire : undefined;
    const done = this.#queue.then(() => (wire && wire === this.#wire ? work(wire) : undefined)).catch(() => {
      if (wire === this.#wire) {
        this.#hasStalled = wire instanceof SocketWire;
        this.#lose();
      }
      return undefined;
    });
    this.#queue = done;
    return done;
  }

  /** With nothing to save, this makes sure that the cookie has a key before one is needed. */
  async #saveKey() {
    const identity = this.#unsaved;
    const { status, message, headers } = await post("device", identity ?? {}, 2 * ANSWER_MS);
    if (status !== OK) {
      if (message.refusal) this.#listener.refused(message.refusal);
      throw new Error("the key was not saved");
    }
    if (identity === this.#unsaved) this.#unsaved = undefined;
    if (identity) announceNewKey();
    this.#listener.served(headers.get("Noughts-Page"));
    return message;
  }

  /** @param {ServerMessage} message */
  #hear({ view, refusal }) {
    const latest = view ?? refusal?.view;
    this.#expectLife();
    if (latest && latest.number > this.#newest) {
      this.#newest = latest.number;
      this.#pause = FIRST_PAUSE_MS;
      this.#isAwaited = isAwaited(latest);
      this.#hasPlayed ||= !["SCREEN_PROJECTOR", "SCREEN_STANDINGS"].includes(latest.screen);
      this.#held.push(latest);
      if (latest.identity) {
        this.#unsaved = latest.identity;
        this.#saving = this.#inTurn(() => this.#saveKey().finally(() => this.#showHeld()));
        this.#inTurn((wire) => wire.ask({ keySaved: {} }));
      }
      this.#showHeld();
      this.#reportSight();
    }
    if (refusal?.closing) {
      this.#wanted = Boolean(refusal.retry);
      this.#lose();
    }
    if (refusal) this.#listener.refused(refusal);
  }

  /** Only the latest is shown, with the news that the others brought. */
  #showHeld() {
    if (this.#unsaved || !this.#held.length) return;
    const [latest, ...earlier] = this.#held.splice(0).reverse();
    const news = earlier.flatMap(({ notes = [] }) => notes.filter(({ tone }) => tone === "TONE_NEWS"));
    this.#listener.shown(news.length ? { ...latest, notes: [...news, ...latest.notes ?? []] } : latest);
    this.#greeted();
  }

  #expectLife() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), SILENCE_MS);
  }

  #drop() {
    this.#wire?.close();
    this.#wire = this.#attempt = undefined;
    this.#newest = 0;
    this.#queue = Promise.resolve();
    clearTimeout(this.#timer);
  }

  #lose() {
    this.#drop();
    if (!this.#wanted) return;
    this.#timer = setTimeout(() => this.#reopen(), this.#pause * (1 + Math.random()) / 2);
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE_MS);
    this.#listener.lost(this.#unsaved);
  }

  #reopen() {
    if (this.#wanted && !this.#attempt && !(document.hidden && this.#isDozing) && !this.#hasLeft) this.open();
  }
}
