// What is drawn: the server's view, and what the player has done to it that the server need not know.

/** @import {Answer, Note, Offer, ServerMessage, Subscription, View} from "./protocol.js" */

/**
 * @typedef {object} Deeds
 * @property {(offer: Offer, answers?: Record<string, string>) => void} pick
 * @property {(move: number) => void} seek shows that move of a replay or a review
 * @property {(address: string) => void} visit
 * @property {() => unknown} goUp does what the arrow in the bar, and the browser's Back, do
 * @property {() => void} askHelp
 * @property {(typed: string) => void} askWhy that cannot be picked
 * @property {(subscription: Subscription) => Promise<ServerMessage | undefined>} subscribe
 * @property {(text: string) => void} complain
 *
 * @typedef {object} Showing
 * @property {View} view
 * @property {number} age the ms since it came
 * @property {Local} local
 * @property {(change: Local) => void} change draws it again
 *
 * @typedef {Showing & Deeds} Scene
 *
 * @typedef {object} Local it lasts until the screen or the move changes
 * @property {string} [chosen] the hotkey that the list and the gold square show
 * @property {string} [pointed] the hotkey of the square that the player has pointed at, by mouse, key or list
 * @property {string} [typed] the start of a longer hotkey
 * @property {string} [copied] the text that is on the clipboard
 * @property {number} [sent] the square that is on its way to the server
 * @property {boolean} [isIntroducing] a game against someone has just begun
 * @property {{text: string, fields: string[], suggestions?: Answer[]}} [problem] with a form
 */

const STEPS = ["ROLE_FIRST", "ROLE_PREVIOUS", "ROLE_NEXT", "ROLE_LAST"];

/**
 * From 0, or -1 for an offer that is not a step.
 * @param {Offer} offer
 */
export const stepOf = ({ role }) => STEPS.indexOf(role ?? "");

/**
 * Whether the offer changes a setting of the screen that it is on.
 * @param {Offer} offer
 */
export const isSetting = ({ action, group }) =>
  Boolean(group && (action.setRules ?? action.setTournamentRules ?? action.setBotTime));

/**
 * "USUAL", "OMITTED", "LEAD", "TOOL", "CARD" or "MENU".
 * @param {{slot?: string, group?: string}} offerOrNote
 */
const slotOf = ({ slot, group }) => slot?.slice("SLOT_".length) ?? (group === "GROUP_CALL" ? "CARD" : "USUAL");

/**
 * @param {View} view
 * @param {string} slot
 * @returns {Note[]}
 */
export const notesIn = ({ notes = [] }, slot) => notes.filter((note) => slotOf(note) === slot);

/**
 * A dimmed control is kept only where the others would move without it.
 * @param {Offer} offer
 */
const holdsItsPlace = (offer) => stepOf(offer) >= 0 || offer.role === "ROLE_MAIN" || offer.current || slotOf(offer) === "TOOL";

/**
 * The offers of a slot, with any dimmed ones in their places. Those have an empty action. A plain Back is in the bar.
 * @param {View} view
 * @param {string} slot
 * @returns {Offer[]}
 */
export function offersIn({ offers = [], dimmed = [] }, slot) {
  const dimmedAt = (/** @type {number} */ index) => dimmed
    .filter((offer) => (offer.before ?? 0) === index && holdsItsPlace(offer))
    .map((offer) => ({ ...offer, action: {}, isDimmed: true }));
  return [...offers.flatMap((offer, index) => [...dimmedAt(index), offer]), ...dimmedAt(offers.length)]
    .filter((/** @type {Offer} */ offer) => slotOf(offer) === slot && (!offer.action.back || offer.caption));
}

/**
 * The offer that the list shows. In a slow game that is none until the player has chosen, since a slip lasts for days.
 * @param {Scene} scene
 * @param {Offer[]} offers
 * @returns {Offer | undefined}
 */
export const chosenOf = ({ local, view }, offers) =>
  offers.find(({ hotkey }) => hotkey === local.chosen) ?? (view.table?.slow ? undefined : offers[0]);

/**
 * @param {Scene} scene
 * @param {number} givenMs
 */
export const secondsLeft = ({ age }, givenMs) => Math.ceil(Math.max(givenMs - age, 0) / 1000);
