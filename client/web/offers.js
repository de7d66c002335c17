// Offers as buttons, and as a drop-down list.

/** @import {Offer, Send} from "./protocol.js" */
import { classes, element } from "./dom.js";

/**
 * @param {Offer} offer
 * @param {Send} send
 */
export function offerButton(offer, send) {
  const { action, label } = offer;
  const button = element("button", {
    type: "button",
    class: classes({ quiet: action.back, primary: action.playAgain }),
    "data-focus": label,
    "aria-pressed": action.setRules && String(Boolean(offer.current)),
  }, label);
  // The second half of a double click would land on the next screen. Only stepping is meant to repeat.
  button.addEventListener("click", ({ detail }) => (detail < 2 || action.open?.game) && send({ action }));
  return button;
}

/**
 * Choosing in the list only points: it takes the button, or Enter, to pick.
 * @param {Offer[]} offers
 * @param {{label: string, verb: string}} words
 * @param {Send} send
 */
export function offerList(offers, { label, verb }, send) {
  const options = offers.map((offer) => element("option", { value: offer.hotkey }, offer.label));
  const list = element("select", { id: "choice", "data-focus": "choice" }, ...options);
  const button = element("button", { type: "button", class: "primary", "data-focus": "choose" }, verb);
  const pick = () => send({ action: offers[list.selectedIndex].action });
  button.addEventListener("click", ({ detail }) => detail < 2 && pick());
  list.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.repeat) return;
    event.preventDefault();
    pick();
  });
  return element("div", { class: "chooser" }, element("label", { for: "choice" }, label), list, button);
}
