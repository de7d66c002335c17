// Text fields. They are checked against the server's pattern first, and the server has the last word.

/** @import {Field, Offer, Send} from "./protocol.js" */
import { element, shape } from "./dom.js";
import { offerButton } from "./offers.js";

/** @param {Field} field */
function input({ id }) {
  return element("input", {
    id: `field-${id}`,
    name: id,
    dir: "auto",
    autocomplete: "off",
    spellcheck: "false",
    autocapitalize: id.startsWith("name") ? "words" : "characters",
    "data-focus": id,
    "aria-describedby": "advice",
  });
}

/**
 * @param {Field} field
 * @param {string} text
 */
const fits = ({ pattern }, text) => text.trim() !== "" && (!pattern || new RegExp(pattern, "u").test(text));

/**
 * @param {Offer[]} offers the form's own, and then any others
 * @param {Field[]} fields
 * @param {Send} send
 */
export function drawForm([offer, ...others], fields, send) {
  const inputs = fields.map(input);
  const problem = element("p", { class: "problem", role: "alert" });
  const labelled = fields.map(({ id, label }, index) => {
    const letter = /^name_([xo])$/.exec(id)?.[1].toUpperCase();
    return element("label", { class: letter }, element("span", {}, letter && shape(letter), label), inputs[index]);
  });
  const form = element("form", { novalidate: true },
    element("div", { class: "fields" }, ...labelled),
    element("p", { id: "advice" }, [...new Set(fields.map(({ advice }) => advice))].join(" ")),
    problem,
    element("div", { class: "buttons" },
      element("button", { class: "primary" }, offer.label), ...others.map((other) => offerButton(other, send))));

  /**
   * @param {string | undefined} id
   * @param {string} text
   */
  function blame(id, text) {
    problem.textContent = text;
    for (const each of inputs) each.setAttribute("aria-invalid", String(each.name === id));
    inputs.find(({ name }) => name === id)?.focus();
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const wrong = fields.find((field, index) => !fits(field, inputs[index].value));
    if (wrong) return blame(wrong.id, `Sorry: check "${wrong.label}". ${wrong.advice ?? ""}`);
    const answers = inputs.map(({ name, value }) => ({ field: name, text: value }));
    const refusal = (await send({ action: { ...offer.action, answers } }))?.refusal;
    if (refusal?.field) blame(refusal.field, refusal.text);
  });
  return form;
}
