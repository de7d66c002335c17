// Things to take to another device: text to copy, and links with their QR codes.

import { element } from "./dom.js";

const QR_MARGIN = 4;

/**
 * @param {string} label
 * @param {string} text
 * @param {HTMLElement} shownIn
 */
export function copyButton(label, text, shownIn) {
  const button = element("button", { type: "button", class: "primary", "aria-live": "polite" }, label);
  button.addEventListener("click", async () => {
    if (shownIn instanceof HTMLInputElement) shownIn.select();
    else getSelection()?.selectAllChildren(shownIn);
    // The clipboard API is missing on plain HTTP, which is how a game at home is served.
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false) || document.execCommand("copy");
    button.textContent = copied ? "Copied" : "Copy the selected text";
  });
  return button;
}

/** @param {string[]} rows */
function drawQr(rows) {
  const namespace = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(namespace, "svg");
  const side = rows.length + 2 * QR_MARGIN;
  const modules = rows.flatMap((row, y) => [...row].map((module, x) => (module === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  picture.setAttribute("class", "qr");
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", "QR code of the link");
  picture.setAttribute("viewBox", `${-QR_MARGIN} ${-QR_MARGIN} ${side} ${side}`);
  picture.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", modules.join(""));
  return picture;
}

/**
 * @param {string} label
 * @param {{url: string, qr?: string[]}} link
 */
export function drawLink(label, { url, qr }) {
  const field = element("input", { readonly: true, value: url, "aria-label": label });
  const share = "share" in navigator && element("button", { type: "button" }, "Share");
  if (share) share.addEventListener("click", () => navigator.share({ url }).catch(() => {}));
  return element("div", { class: "link" }, qr && drawQr(qr), field, copyButton("Copy link", url, field), share);
}
