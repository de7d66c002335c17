// The parts of noughts.proto that the page reads, in JSON form, where a default value is left out.

/**
 * @typedef {"MARK_NONE" | "MARK_X" | "MARK_O"} Mark
 * @typedef {{field: string, text: string}} Answer
 * @typedef {object} Action
 * @property {string} [game]
 * @property {number} [move]
 * @property {Answer[]} [answers]
 * @property {boolean} [stay]
 * @property {{cell: number}} [place]
 * @property {{mark?: Mark}} [start]
 * @property {boolean} [atMistake]
 * @property {number} [atMove]
 * @property {{screen: string}} [open]
 * @property {object} [back]
 * @property {object} [leave]
 * @property {object} [leaveForNow]
 * @property {object} [nextGame]
 * @property {object} [signIn]
 * @property {object} [acceptChallenge]
 * @property {object} [acceptOverDays]
 * @property {object} [setRules]
 * @property {object} [setTournamentRules]
 * @property {object} [setBotTime]
 * @property {object} [nameTournament]
 * @property {object} [watchTournament]
 * @typedef {{id: string, label: string, pattern?: string, advice?: string, value?: string}} Field
 * @typedef {object} Offer
 * @property {string} hotkey
 * @property {string} label
 * @property {Action} action
 * @property {Field[]} [fields]
 * @property {boolean} [current]
 * @property {string} [alias]
 * @property {string} [caution]
 * @property {string} [group]
 * @property {string} [role]
 * @property {number} [before]
 * @property {number} [sendsTo]
 * @property {string} [slot]
 * @property {string} [caption]
 * @property {string} [detail]
 * @property {Picture} [picture]
 * @property {{chances?: number, proved?: boolean}} [prospect]
 * @property {boolean} [isDimmed] the page's own
 * @typedef {{text: string, countdownMs?: number} & {[text in "tone" | "name" | "value" | "group" | "slot"]?: string}} Note
 * @typedef {{partsAcross: number, cellsAcross: number, cells: string, parts?: string}} Picture
 * @typedef {{title: string, picture?: Picture} & {[text in "detail" | "badge" | "tone" | "address"]?: string}} Card
 * @typedef {{won?: boolean, yours?: boolean} & {[text in "name" | "tag" | "points" | "mark"]?: string}} Contender
 * @typedef {{round: string, sides: Contender[], note?: string, playing?: boolean}} Pairing
 * @typedef {{cells: string[], yours?: boolean, hotkey?: string, time?: string, card?: Card, pairing?: Pairing}} Row
 * @typedef {{heading: Row, rows?: Row[], title?: string}} Sheet
 * @typedef {{display: string, wins?: number, rating?: number, says?: string} &
 *   {[flag in "yours" | "away" | "left" | "provisional"]?: boolean}} Seat
 * @typedef {{winner?: Mark, closed?: boolean, inPlay?: boolean, winning?: boolean}} Part
 * @typedef {object} Board
 * @property {number} partsAcross
 * @property {number} cellsAcross
 * @property {Mark[]} cells
 * @property {number[]} numbers
 * @property {number[]} [winning]
 * @property {number} [last]
 * @property {number} [hint]
 * @property {Part[]} [parts]
 * @property {number[]} [cleared]
 * @typedef {object} Table
 * @property {string} game
 * @property {number} move
 * @property {string} [code]
 * @property {Seat[]} seats
 * @property {Board} [board]
 * @property {Mark} [turn]
 * @property {number} [draws]
 * @property {number} [clockMs]
 * @property {boolean} [thinking]
 * @property {boolean} [slow]
 * @property {string} mode
 * @property {{clockSeconds?: number}} rules
 * @property {number[]} [moves]
 * @property {Mark} [starter]
 * @typedef {{code: string, stage?: string, entrants?: number, entered?: boolean, tables?: Table[],
 *   bracket?: Pairing[]}} Tournament
 * @typedef {{chances: number[], proved?: boolean[], mistakes?: number[]}} Review
 * @typedef {{url: string, qr?: string[]}} Link
 * @typedef {object} View
 * @property {number} number
 * @property {boolean} [pushed]
 * @property {string} screen
 * @property {string} title
 * @property {Note[]} [notes]
 * @property {Sheet[]} [sheets]
 * @property {string} [status]
 * @property {Offer[]} [offers]
 * @property {Offer[]} [dimmed]
 * @property {string} [address]
 * @property {Table} [table]
 * @property {{code: string, link?: string, page?: Link}} [invite]
 * @property {Identity} [identity]
 * @property {Link} [link]
 * @property {Tournament} [tournament]
 * @property {Review} [review]
 * @property {boolean} [minor]
 * @property {string} [alert]
 * @property {string} [caption]
 * @property {{name?: string, tag: string}} [player]
 * @property {Card[]} [games]
 * @property {string} [share]
 * @property {string} [shareText]
 * @property {number} [waiting]
 * @property {Push} [push]
 * @typedef {{key: string, player: string, on?: boolean}} Push
 * @typedef {{endpoint?: string, p256dh?: string, auth?: string}} Subscription
 * @typedef {{key?: string, deviceKey?: string}} Identity
 * @typedef {object} Refusal
 * @property {string} cause
 * @property {string} text
 * @property {string} [field]
 * @property {Answer[]} [suggestions]
 * @property {View} [view]
 * @property {boolean} [closing]
 * @property {boolean} [retry]
 * @typedef {{view?: View, refusal?: Refusal, help?: {paragraphs: string[]}}} ServerMessage
 * @typedef {{action?: Action, subscribe?: Subscription} & {[empty in "help" | "ping" | "keySaved"]?: object} &
 *   {[text in "linkKey" | "visit" | "unmatched" | "sight"]?: string}} ClientMessage
 * @typedef {{heard: (message: ServerMessage) => void, lost: () => void}} WireListener
 * @typedef {{ask: (request: ClientMessage) => Promise<ServerMessage>, close: () => void}} Wire
 */

/** @param {Mark} mark */
export const letterOf = (mark) => (mark === "MARK_X" ? "X" : "O");

/**
 * Whether two people play it, each on their own connection.
 * @param {Table} table
 */
export const isShared = ({ mode }) => ["MODE_INVITE", "MODE_QUICK", "MODE_TOURNAMENT"].includes(mode);

/**
 * Whether a move is being waited for on this screen.
 * @param {View} view
 */
export const takesMoves = ({ screen, table }) =>
  ["SCREEN_GAME", "SCREEN_PUZZLE", "SCREEN_EXPLORE"].includes(screen) && Boolean(table?.turn);

/**
 * Whether the screen is a wait for someone else, which its Back would end.
 * @param {View} view
 */
export const isWait = ({ screen }) => ["SCREEN_INVITE", "SCREEN_QUEUE", "SCREEN_CHALLENGE"].includes(screen);

/**
 * Whether someone else may be about to need this player.
 * @param {View} view
 */
export const isAwaited = (view) =>
  Boolean(view.table ?? view.tournament?.entered) || isWait(view) ||
  (view.offers ?? []).some(({ group }) => group === "GROUP_CALL");
