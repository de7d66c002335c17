// Things to take to another device: text to copy, and links with their QR codes.

/** @import {Link} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { drawing, element } from "./dom.js";

const QR_MARGIN = 4;

/**
 * It must come straight after the element that shows the text.
 * @param {Scene} scene
 * @param {string} label
 * @param {string} text
 */
export function copyButton(scene, label, text) {
  const copy = async (/** @type {{currentTarget: Element}} */ { currentTarget: { previousElementSibling: shownIn } }) => {
    if (shownIn) getSelection()?.selectAllChildren(shownIn);
    // The clipboard API is missing on plain HTTP, which is how a game at home is served.
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false) || document.execCommand("copy");
    if (copied) scene.change({ copied: text });
  };
  return element("button", { type: "button", class: "copy", "aria-live": "polite", onclick: copy },
    scene.local.copied === text ? "Copied" : label);
}

/** @param {string[]} rows */
export function drawQr(rows) {
  const side = rows.length + 2 * QR_MARGIN;
  const modules = rows.flatMap((row, y) => [...row].map((module, x) => (module === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  const viewBox = `${-QR_MARGIN} ${-QR_MARGIN} ${side} ${side}`;
  return drawing("svg", { class: "qr", role: "img", "aria-label": "QR code of the link", viewBox },
    drawing("path", { d: modules.join("") }));
}

/**
 * @param {Scene} scene
 * @param {string} label
 * @param {Link} link
 * @param {string} [text] a line to go before it
 */
export function drawLink(scene, label, { url, qr }, text) {
  const whole = text ? `${text} ${url}` : url;
  const share = () => navigator.share({ text, url }).catch(() => {});
  return element("div", { class: "link", "data-key": "link" },
    qr && drawQr(qr),
    element("output", { "aria-label": label }, whole),
    copyButton(scene, text ? "Copy" : "Copy link", whole),
    "share" in navigator && element("button", { type: "button", onclick: share }, "Share"));
}
