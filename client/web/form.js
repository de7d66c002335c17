// Text fields. They are checked against the server's pattern first, and the server has the last word.

/** @import {Field, Offer} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { byId, element, shape } from "./dom.js";

/**
 * @param {Scene} scene
 * @param {Field} field
 */
function drawField({ local: { problem }, change }, { id, label, value }) {
  const letter = /^name_([xo])$/.exec(id)?.[1].toUpperCase();
  const forgetFault = () => {
    const fields = problem?.fields.filter((field) => field !== id) ?? [];
    const suggestions = problem?.suggestions?.filter(({ field }) => field !== id);
    change({ problem: problem && fields.length ? { ...problem, fields, suggestions } : undefined });
  };
  return element("label", { class: letter, "data-key": id }, element("span", {}, letter && shape(letter), label),
    element("input", {
      id: `field-${id}`,
      name: id,
      value,
      dir: "auto",
      autocomplete: "off",
      spellcheck: "false",
      autocapitalize: id === "code" || id === "key" ? "characters" : "words",
      "aria-describedby": "advice",
      "aria-invalid": problem?.fields.includes(id) && "true",
      oninput: forgetFault,
    }));
}

/**
 * Text that lacks only its capitals is worth sending, since the server will suggest a spelling.
 * @param {Field} field
 * @param {string} text
 */
const mayFit = ({ pattern }, text) =>
  text.trim() !== "" && [text, text.toUpperCase()].some((spelling) => new RegExp(pattern ?? "", "u").test(spelling));

/** @param {Offer} offer */
const typedFor = ({ fields = [] }) => Object.fromEntries(fields
  .map(({ id }) => [id, /** @type {HTMLInputElement} */ (byId(`field-${id}`)).value]).filter(([, text]) => text.trim()));

/**
 * While there are suggestions, the form's own button takes them all, and so does Enter.
 * @param {Scene} scene
 * @param {Offer} offer
 * @param {Field[]} fields
 * @param {Offer} [other] another use for some of the same text
 */
export function drawForm(scene, offer, fields, other) {
  const { problem } = scene.local;
  const suggestions = problem?.suggestions ?? [];
  const submit = (/** @type {SubmitEvent} */ event) => {
    const inputs = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("input")];
    event.preventDefault();
    for (const input of inputs) input.value = suggestions.find(({ field }) => field === input.name)?.text ?? input.value;
    const wrong = fields.filter((field, index) => !mayFit(field, inputs[index].value));
    if (!wrong.length) return scene.pick(offer, Object.fromEntries(inputs.map(({ name, value }) => [name, value])));
    const verb = wrong.some((field) => inputs[fields.indexOf(field)].value.trim()) ? "check" : "fill in";
    const text = `Sorry: ${verb} ${wrong.map(({ label }) => `"${label}"`).join(" and ")}.`;
    scene.change({ problem: { fields: wrong.map(({ id }) => id), text } });
    return inputs[fields.indexOf(wrong[0])].focus();
  };
  return element("form", { class: "panel", novalidate: true, onsubmit: submit },
    element("div", { class: "fields" }, ...fields.map((field) => drawField(scene, field))),
    element("button", { class: "primary" }, offer.label,
      suggestions.length > 0 && ` as ${suggestions.map(({ text }) => text).join(" and ")}`),
    other && element("button", { type: "button", onclick: () => scene.pick(other, typedFor(other)) }, other.label),
    element("p", { class: "problem", role: "alert" }, problem?.text),
    element("p", { id: "advice" }, [...new Set(fields.map(({ advice }) => advice))].join(" ")));
}
