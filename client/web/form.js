// Text fields. They are checked against the server's pattern first, and the server has the last word.

/** @import {Field, Offer} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { element, shape } from "./dom.js";
import { offerButton } from "./offers.js";

/**
 * @param {Scene} scene
 * @param {Field} field
 */
function drawField({ local: { problem }, change }, { id, label }) {
  const letter = /^name_([xo])$/.exec(id)?.[1].toUpperCase();
  return element("label", { class: letter, "data-key": id }, element("span", {}, letter && shape(letter), label),
    element("input", {
      id: `field-${id}`,
      name: id,
      dir: "auto",
      autocomplete: "off",
      spellcheck: "false",
      autocapitalize: id.startsWith("name") ? "words" : "characters",
      "aria-describedby": "advice",
      "aria-invalid": problem?.field === id && "true",
      oninput: () => problem?.suggestion && change({ problem: undefined }),
    }));
}

/**
 * Text that lacks only its capitals is worth sending, since the server will suggest a spelling.
 * @param {Field} field
 * @param {string} text
 */
const mayFit = ({ pattern }, text) =>
  text.trim() !== "" && [text, text.toUpperCase()].some((spelling) => new RegExp(pattern ?? "", "u").test(spelling));

/**
 * While there is a suggestion, the form's own button takes it, and so does Enter.
 * @param {Scene} scene
 * @param {Offer[]} offers the form's own, and then any others
 * @param {Field[]} fields
 */
export function drawForm(scene, [offer, ...others], fields) {
  const { problem } = scene.local;
  const submit = (/** @type {SubmitEvent} */ event) => {
    const inputs = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("input")];
    event.preventDefault();
    for (const input of inputs) if (problem?.suggestion && input.name === problem.field) input.value = problem.suggestion;
    const wrong = fields.find((field, index) => !mayFit(field, inputs[index].value));
    if (!wrong) return scene.pick(offer, Object.fromEntries(inputs.map(({ name, value }) => [name, value])));
    scene.change({ problem: { cause: "", field: wrong.id, text: `Sorry: check "${wrong.label}". ${wrong.advice ?? ""}` } });
    return inputs[fields.indexOf(wrong)].focus();
  };
  return element("form", { novalidate: true, onsubmit: submit },
    element("div", { class: "fields" }, ...fields.map((field) => drawField(scene, field))),
    element("div", { class: "buttons" },
      element("button", { class: "primary" }, problem?.suggestion ? `${offer.label} as ${problem.suggestion}` : offer.label),
      ...others.map((other) => offerButton(scene, other))),
    element("p", { class: "problem", role: "alert" }, problem?.text),
    element("p", { id: "advice" }, [...new Set(fields.map(({ advice }) => advice))].join(" ")));
}
