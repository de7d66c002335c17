// Turns what the player does into requests, one at a time, and sees that no move is lost with a connection.

/** @import {Action, ClientMessage, Offer, ServerMessage, Subscription, View} from "./protocol.js" */
/** @import {Deeds, Scene} from "./scene.js" */
import { askFirst, closeDialog, dialogIsOpen } from "./dialog.js";
import { byId } from "./dom.js";
import { isWait, takesMoves } from "./protocol.js";
import { isSetting, stepOf } from "./scene.js";
import { complain } from "./tray.js";

/**
 * The action that stands by now in the place of an offer's. Only a player who moves both sides can have
 * meant a move for a later turn than the one on show.
 * @param {Offer} wanted
 * @param {View} view
 */
function actionAnew({ label, action: { place, game, move } }, { offers = [], table }) {
  const movesBothSides = table?.seats.every(({ yours }) => yours);
  const isSameMove = (/** @type {Action} */ action) =>
    action.place?.cell === place?.cell && action.game === game && (action.move === move || movesBothSides);
  const found = offers.find((offer) => (place ? isSameMove(offer.action) : [offer.label, offer.alias].includes(label)));
  return found && (isSetting(found) ? { ...found.action, stay: true } : found.action);
}

/**
 * It never gives up a game or a wait, and at a live table it only asks.
 * @param {View} view
 * @returns {Offer | undefined}
 */
function wayUp(view) {
  const find = (/** @type {(action: Action) => unknown} */ test) => view.offers?.find(({ action }) => test(action));
  const leave = find((action) => action.leave);
  return (isWait(view) ? undefined : find(({ back }) => back)) ??
    find(({ leaveForNow, nextGame }) => leaveForNow ?? nextGame) ?? find(({ open }) => open?.screen === "SCREEN_RESIGN") ??
    (leave && (view.table?.seats.some(({ left }) => left) ? leave : { caution: "Leave this table?", ...leave }));
}

/** @implements {Deeds} */
export class Picks {
  /** @type {View | undefined} */
  #pickedFrom;
  /** @type {{action: Action, from?: View} | undefined} a pick that has had no answer */
  #undelivered;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #send;
  #scene;

  /**
   * @param {(message: ClientMessage) => Promise<ServerMessage | undefined>} send
   * @param {() => Scene | undefined} scene the one on show
   * @param {Action} [move] one that had no answer before the page was loaded again
   */
  constructor(send, scene, move) {
    this.#undelivered = move && { action: move };
    this.#send = send;
    this.#scene = scene;
  }

  get moveToSend() {
    return this.#undelivered?.action.place && this.#undelivered.action;
  }

  /** @type {(offer: Offer, answers?: Record<string, string>) => unknown} */
  pick = (offer, answers = {}) => {
    const scene = this.#scene();
    const { action, caution } = offer;
    const given = Object.entries(answers).map(([field, text]) => ({ field, text }));
    if (caution && scene) {
      const anew = (/** @type {View} */ view) => actionAnew(offer, view) ?? void complain("Sorry: that is no longer on offer.");
      return askFirst(scene, caution, () => this.#actInTurn(anew));
    }
    closeDialog();
    if (stepOf(offer) >= 0 || isSetting(offer) || action.place) return this.#actInTurn((view) => actionAnew(offer, view));
    if (action.open?.screen === "SCREEN_REVIEW" && scene?.view.screen !== "SCREEN_REVIEW") {
      return this.#act({ ...action, atMistake: true });
    }
    return this.#act({ ...action, ...given.length && { answers: given }, ...action.nameTournament && { stay: true } });
  };

  /** @param {number} atMove */
  seek = (atMove) => this.#actInTurn(({ offers }) => {
    const step = offers?.find((offer) => stepOf(offer) >= 0);
    return step && { ...step.action, atMove };
  });

  /** @param {string} address */
  visit = (address) => this.#send({ visit: address });

  goUp = () => {
    const view = this.#scene()?.view;
    const way = view && wayUp(view);
    if (dialogIsOpen()) return closeDialog();
    return way ? this.pick(way) : this.visit("screen=home");
  };

  /** @param {Subscription} subscription */
  subscribe = (subscription) => this.#send({ subscribe: subscription });

  complain = complain;

  askHelp = () => this.#send({ help: {} });

  /** @param {string} typed */
  askWhy = (typed) => {
    const view = this.#scene()?.view;
    if (view && takesMoves(view) && !view.table?.thinking && !this.#pickedFrom) this.#send({ unmatched: typed });
  };

  /**
   * A move names its game and its turn, so it is safe to send twice.
   * @param {View} view the first on a new connection
   */
  deliver({ offers = [], table, screen }) {
    if (!this.#undelivered) return;
    const { action, from } = this.#undelivered;
    const isUnchanged = screen === from?.screen && table?.game === from.table?.game && table?.move === from.table?.move;
    this.#undelivered = undefined;
    if (!action.place) {
      if (isUnchanged && !byId("complaint").textContent) complain("Sorry: that may not have reached the server. Try again.");
    } else if (offers.some((offer) => JSON.stringify(offer.action) === JSON.stringify(action))) {
      this.#act(action);
    } else if (table?.game !== action.game || (table?.move ?? 0) <= (action.move ?? 0)) {
      complain("Sorry: your move did not arrive in time.");
    }
  }

  /**
   * One from each view: until it is answered, the screen that it was picked on is out of date.
   * @param {Action} action
   */
  async #act(action) {
    const from = this.#scene()?.view;
    if (!from || from === this.#pickedFrom) return;
    this.#pickedFrom = from;
    if (action.place || !this.moveToSend) this.#undelivered = { action, from };
    this.#scene()?.change({ sent: this.#undelivered?.action.place?.cell });
    const reply = await this.#send({ action });
    if (this.#pickedFrom === from) this.#pickedFrom = undefined;
    if (!reply) return;
    if (this.#undelivered?.action === action) this.#undelivered = undefined;
    this.#scene()?.change({ sent: undefined });
  }

  /**
   * Waits for the picks before it, and then sends what `choose` finds in the view that there is by then.
   * @param {(view: View) => Action | undefined} choose
   */
  #actInTurn(choose) {
    this.#queue = this.#queue.then(() => {
      const view = this.#scene()?.view;
      const action = view && choose(view);
      return action && this.#act(action);
    });
    return this.#queue;
  }
}
