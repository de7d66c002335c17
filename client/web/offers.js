// Offers as buttons, and as a drop-down list.

/** @import {Offer} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { classes, element } from "./dom.js";
import { chosenOf, isSetting, stepOf } from "./scene.js";

/**
 * @param {Scene} scene
 * @param {Offer} offer
 * @param {string} [shortLabel]
 */
export function offerButton(scene, offer, shortLabel) {
  const { action, label, role, isDimmed } = offer;
  return element("button", {
    type: "button",
    class: classes({ quiet: action.back, primary: role === "ROLE_MAIN", grave: role === "ROLE_GRAVE", step: stepOf(offer) >= 0 }),
    "data-key": offer.hotkey,
    "aria-label": shortLabel && label,
    "aria-keyshortcuts": offer.hotkey,
    "aria-disabled": isDimmed && "true",
    "aria-pressed": isSetting(offer) && String(Boolean(offer.current)),
    onclick: () => isDimmed || scene.pick(offer),
  }, shortLabel ?? label);
}

/**
 * The steps go in a row of their own, in their natural order, above the rest.
 * @param {Scene} scene
 * @param {Offer[]} offers
 * @param {string} look
 */
export function offerButtons(scene, offers, look) {
  const steps = offers.filter((offer) => stepOf(offer) >= 0).sort((a, b) => stepOf(a) - stepOf(b));
  const row = (/** @type {Offer[]} */ some, /** @type {string} */ name) =>
    some.length > 0 && element("div", { class: name, "data-key": name }, ...some.map((offer) => offerButton(scene, offer)));
  return [row(steps, "steps"), row(offers.filter((offer) => stepOf(offer) < 0), look)];
}

/**
 * Choosing in the list only points: it takes the button, or Enter, to pick. With no offers it is dimmed.
 * @param {Scene} scene
 * @param {Offer[]} offers
 * @param {{label: string, verb: string}} words
 */
export function offerList(scene, offers, { label, verb }) {
  const chosen = chosenOf(scene, offers);
  const pick = () => chosen && scene.pick(chosen);
  const list = element("select", {
    id: "choice",
    "aria-disabled": !chosen && "true",
    onchange: ({ target }) => scene.change({ chosen: target.value }),
    onkeydown: (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      if (!event.repeat) pick();
    },
  }, ...offers.map(({ hotkey, label: text }) => element("option", { value: hotkey, "data-key": hotkey }, text)));
  list.value = chosen?.hotkey ?? "";
  return element("div", { class: "chooser", "data-key": "chooser" }, element("label", { for: "choice" }, label), list,
    element("button", { type: "button", class: "primary", "aria-disabled": !chosen && "true", onclick: pick }, verb));
}
