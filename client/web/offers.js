// Offers as buttons, as the rows of a list, and as a drop-down list.

/** @import {Offer} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
/** @import {Child} from "./dom.js" */
import { box, classes, element, shape } from "./dom.js";
import { chosenOf, isSetting, stepOf } from "./scene.js";

const STEP_ICONS = ["first", "previous", "next", "last"];
const LONGEST_DETAIL_BESIDE = 20;

/**
 * A button has it as its description, and so keeps it out of its name.
 * @param {Offer} offer
 */
export const drawDetail = ({ detail }) => detail && element("small", { "aria-hidden": "true" }, detail);

/**
 * One that shows only a part of the offer's label, or an arrow, has the whole label as its name.
 * @param {Scene} scene
 * @param {Offer} offer
 * @param {{look?: string, children?: Child[]}} [manner]
 */
export function offerButton(scene, offer, { look, children } = {}) {
  const { label, caption = label, role, isDimmed } = offer;
  return element("button", {
    type: "button",
    class: classes({ [look ?? ""]: look, primary: role === "ROLE_MAIN", grave: role === "ROLE_GRAVE", step: stepOf(offer) >= 0 }),
    "data-key": offer.hotkey,
    "aria-label": (look === "arrow" || (caption !== label && label.includes(caption))) && label,
    "aria-description": offer.detail,
    "aria-keyshortcuts": offer.hotkey,
    "aria-disabled": isDimmed && !offer.current && "true",
    "aria-pressed": (isSetting(offer) || offer.current) && String(Boolean(offer.current)),
    onclick: () => isDimmed || scene.pick(offer),
  }, ...(children ?? [element("span", {}, caption)]));
}

/**
 * @param {Scene} scene
 * @param {Offer} offer
 */
export function offerRow(scene, offer) {
  const detail = drawDetail(offer);
  const isBeside = (offer.detail ?? "").length <= LONGEST_DETAIL_BESIDE;
  const title = element("span", { class: "title" }, offer.label, !isBeside && detail);
  return offerButton(scene, offer, { look: "row", children: [title, isBeside && detail, shape("next")] });
}

/**
 * @param {Scene} scene
 * @param {Offer[]} offers
 * @param {string} look
 */
export const offerButtons = (scene, offers, look) => box(look, offers.map((offer) => offerButton(scene, offer)));

/**
 * The steps among these offers, in their natural order.
 * @param {Scene} scene
 * @param {Offer[]} offers
 * @param {boolean} asIcons
 */
export const stepButtons = (scene, offers, asIcons) =>
  offers.filter((offer) => stepOf(offer) >= 0).sort((a, b) => stepOf(a) - stepOf(b))
    .map((offer) => offerButton(scene, offer, asIcons ? { look: "arrow", children: [shape(STEP_ICONS[stepOf(offer)])] } : {}));

/**
 * Choosing in the list only points: it takes the button, or Enter, to pick. With no offers it waits, dimmed.
 * @param {Scene} scene
 * @param {Offer[]} offers
 * @param {{label: string, verb: string}} words
 */
export function offerList(scene, offers, { label, verb }) {
  const chosen = chosenOf(scene, offers);
  const pick = () => chosen && scene.pick(chosen);
  const list = element("select", {
    id: "choice",
    "aria-label": label,
    "aria-disabled": !offers.length && "true",
    onchange: ({ target }) => scene.change({ chosen: target.value, pointed: target.value }),
    onkeydown: (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      pick();
    },
  }, !chosen && element("option", { value: true }, offers.length ? "Choose a square" : "Not your move"),
  ...offers.map(({ hotkey, label: text }) => element("option", { value: hotkey, "data-key": hotkey }, text)));
  list.value = chosen?.hotkey ?? "";
  const confirm = { type: "button", id: "confirm", class: "primary", "aria-disabled": !chosen && "true", onclick: pick };
  return box("chooser", [list, element("button", confirm, verb)]);
}
