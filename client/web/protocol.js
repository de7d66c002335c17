// The parts of noughts.proto that the page reads, in JSON form, where a default value is left out.

/**
 * @typedef {"MARK_NONE" | "MARK_X" | "MARK_O"} Mark
 * @typedef {{field: string, text: string}} Answer
 * @typedef {object} Action
 * @property {Answer[]} [answers]
 * @property {{cell: number}} [place]
 * @property {{mark?: Mark}} [start]
 * @property {{screen: string, game?: string, page?: number}} [open]
 * @property {object} [back]
 * @property {object} [join]
 * @property {object} [playAgain]
 * @property {object} [setRules]
 * @typedef {{id: string, label: string, pattern?: string, advice?: string}} Field
 * @typedef {{hotkey: string, label: string, action: Action, fields?: Field[], current?: boolean}} Offer
 * @typedef {{text: string, tone?: string}} Note
 * @typedef {{cells: string[], yours?: boolean, hotkey?: string}} Row
 * @typedef {{heading: Row, rows?: Row[]}} Sheet
 * @typedef {{display: string, wins?: number, away?: boolean, left?: boolean}} Seat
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
 * @typedef {object} View
 * @property {number} number
 * @property {boolean} [pushed]
 * @property {string} screen
 * @property {string} title
 * @property {Note[]} [notes]
 * @property {Sheet[]} [sheets]
 * @property {string} [status]
 * @property {Offer[]} [offers]
 * @property {Table} [table]
 * @property {{code: string, link?: string}} [invite]
 * @property {Identity} [identity]
 * @property {{url: string, qr: string[]}} [link]
 * @typedef {{key?: string, deviceKey?: string}} Identity
 * @typedef {{cause: string, text: string, field?: string, view?: View, closing?: boolean, retry?: boolean}} Refusal
 * @typedef {{view?: View, refusal?: Refusal, help?: {paragraphs: string[]}}} ServerMessage
 * @typedef {{action?: Action, help?: object, ping?: object, keySaved?: object, linkKey?: string}} ClientMessage
 * @typedef {{heard: (message: ServerMessage) => void, lost: () => void}} WireListener
 * @typedef {{ask: (request: ClientMessage) => Promise<ServerMessage>, close: () => void}} Wire
 * @typedef {(message: ClientMessage) => Promise<ServerMessage | undefined>} Send
 */

/** @param {Mark} mark */
export const letterOf = (mark) => (mark === "MARK_X" ? "X" : "O");
