// The top of the window: the way back, the heading, and the menu that has whatever is tucked away.

/** @import {Offer} from "./protocol.js" */
/** @import {Scene} from "./scene.js" */
import { closeButton, openDialog } from "./dialog.js";
import { box, element, shape } from "./dom.js";
import { offerRow } from "./offers.js";
import { drawPushRow } from "./push.js";
import { offersIn } from "./scene.js";
import { drawLink } from "./share.js";
import { hasCard } from "./tray.js";

const LONGEST_NAME_SHOWN = 14;

/**
 * @param {string} label
 * @param {string} icon
 * @param {() => unknown} onclick
 */
const iconButton = (label, icon, onclick) =>
  element("button", { type: "button", class: "icon", "data-key": icon, "aria-label": label, onclick }, shape(icon));

/**
 * @param {Scene} scene
 * @param {string} heading
 * @param {(scene: Scene) => Offer[]} listed
 * @param {boolean} withHelp
 */
const openMenu = (scene, heading, listed, withHelp) => openDialog(scene, heading, (now) => [
  box("rows", [
    ...listed(now).map((offer) => offerRow(now, offer)),
    drawPushRow(now),
    withHelp && element("button", { type: "button", class: "row", onclick: now.askHelp }, "Help"),
  ]),
  closeButton(),
]);

/** @param {Scene} scene */
export const ownAffairs = ({ view }) => offersIn(view, "USUAL")
  .filter(({ group, action }) => group === "GROUP_ME" && (view.player || action.signIn));

/**
 * A visitor's only affair is to sign in.
 * @param {Scene} scene
 */
function nameButton(scene) {
  const { player } = scene.view;
  const [first] = ownAffairs(scene);
  const name = player?.name ?? "Guest";
  const onclick = () => (player ? openMenu(scene, `${name} #${player.tag}`, ownAffairs, false) : scene.pick(first));
  return first && element("button", { type: "button", class: "pill", id: "me", "aria-label": !player && first.label, onclick },
    element("bdi", {}, !player ? first.caption : name.length > LONGEST_NAME_SHOWN ? "Me" : name));
}

/** @param {Scene} scene */
function shareButton(scene) {
  const { screen, table, shareText } = scene.view;
  const draw = (/** @type {Scene} */ now) =>
    [drawLink(now, "Link", { url: new URL(`?${now.view.share}`, location.href).href }, now.view.shareText), closeButton()];
  const heading = `Share this ${shareText ? "puzzle" : screen === "SCREEN_WATCH" || table?.move === 1 ? "game" : "move"}`;
  const onclick = () => openDialog(scene, heading, draw);
  return element("button", { type: "button", class: "quiet", "data-key": "share", onclick }, "Share");
}

/**
 * At a table, a card may be in the tools' place.
 * @param {Scene} scene
 */
function tucked({ view }) {
  const tools = view.table?.board && hasCard(view) ? offersIn(view, "TOOL") : [];
  return [...tools.filter(({ isDimmed }) => !isDimmed), ...offersIn(view, "MENU")];
}

/** @param {Scene} scene */
export function drawBar(scene) {
  const { screen, title, caption, share } = scene.view;
  const isHome = screen === "SCREEN_HOME";
  return [
    !isHome && iconButton("Back", "previous", scene.goUp),
    element(screen === "SCREEN_PROJECTOR" ? "span" : "h1", { class: "heading", tabindex: "-1" },
      screen !== "SCREEN_PROJECTOR" && (caption ?? title)),
    isHome && nameButton(scene),
    Boolean(share) && shareButton(scene),
    tucked(scene).length ? iconButton("Menu", "more", () => openMenu(scene, "Menu", tucked, true))
      : iconButton("Help", "help", scene.askHelp),
  ];
}
