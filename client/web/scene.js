// What is drawn: the server's view, and what the player has done to it that the server need not know.

/** @import {Offer, Refusal, View} from "./protocol.js" */

/**
 * @typedef {object} Scene
 * @property {View} view
 * @property {number} age the ms since it came
 * @property {Local} local
 * @property {(change: Local) => void} change draws it again
 * @property {(offer: Offer, answers?: Record<string, string>) => void} pick
 * @property {(typed: string) => void} askWhy that cannot be picked
 *
 * @typedef {object} Local it lasts until the screen or the move changes
 * @property {string} [chosen] the hotkey that the list and the gold square show
 * @property {string} [pointed] the hotkey of the square under the mouse
 * @property {string} [typed] the start of a longer hotkey
 * @property {string} [copied] the text that is on the clipboard
 * @property {number} [sent] the square that is on its way to the server
 * @property {Refusal} [problem] with a field
 */

const STEPS = ["ROLE_FIRST", "ROLE_PREVIOUS", "ROLE_NEXT", "ROLE_LAST"];

/**
 * From 0, or -1 for an offer that is not a step.
 * @param {Offer} offer
 */
export const stepOf = ({ role }) => STEPS.indexOf(role ?? "");

/**
 * The offers with the dimmed ones in their places. Those have an empty action. Calls are drawn apart.
 * @param {View} view
 * @returns {Offer[]}
 */
export function controlsOf({ offers: all = [], dimmed = [] }) {
  const offers = all.filter((offer) => !isCall(offer));
  const dimmedAt = (/** @type {number} */ index) =>
    dimmed.filter(({ before = 0 }) => before === index).map((offer) => ({ ...offer, action: {}, isDimmed: true }));
  return [...offers.flatMap((offer, index) => [...dimmedAt(index), offer]), ...dimmedAt(offers.length)];
}

/**
 * The offer that the list shows.
 * @param {Scene} scene
 * @param {Offer[]} offers
 * @returns {Offer | undefined}
 */
export const chosenOf = ({ local }, offers) => offers.find(({ hotkey }) => hotkey === local.chosen) ?? offers[0];

/**
 * @param {Scene} scene
 * @param {number} givenMs
 */
export const secondsLeft = ({ age }, givenMs) => Math.ceil(Math.max(givenMs - age, 0) / 1000);

/**
 * Whether the offer changes a setting of the screen that it is on.
 * @param {Offer} offer
 */
export const isSetting = ({ action, group }) => Boolean(group && (action.setRules ?? action.setTournamentRules));

/** @param {{group?: string}} offerOrNote */
export const isCall = ({ group }) => group === "GROUP_CALL";
