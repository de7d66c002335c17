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
 * @property {{screen: string}} [open]
 * @property {object} [back]
 * @property {object} [acceptChallenge]
 * @property {object} [setRules]
 * @property {object} [setTournamentRules]
 * @typedef {{id: string, label: string, pattern?: string, advice?: string}} Field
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
 * @property {boolean} [isDimmed] the page's own
 * @typedef {{text: string, tone?: string, name?: string, value?: string, countdownMs?: number, group?: string}} Note
 * @typedef {{cells: string[], yours?: boolean, hotkey?: string, time?: string}} Row
 * @typedef {{heading: Row, rows?: Row[], bracket?: boolean}} Sheet
 * @typedef {{display: string, wins?: number, away?: boolean, left?: boolean, rating?: number, provisional?: boolean}} Seat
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
 * @typedef {{code: string, stage?: string, entrants?: number, entered?: boolean, tables?: Table[]}} Tournament
 * @typedef {{chances: number[], proved?: boolean[], mistakes?: number[]}} Review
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
 * @property {{code: string, link?: string}} [invite]
 * @property {Identity} [identity]
 * @property {{url: string, qr: string[]}} [link]
 * @property {Tournament} [tournament]
 * @property {Review} [review]
 * @property {boolean} [minor]
 * @property {string} [alert]
 * @typedef {{key?: string, deviceKey?: string}} Identity
 * @typedef {object} Refusal
 * @property {string} cause
 * @property {string} text
 * @property {string} [field]
 * @property {string} [suggestion]
 * @property {View} [view]
 * @property {boolean} [closing]
 * @property {boolean} [retry]
 * @typedef {{view?: View, refusal?: Refusal, help?: {paragraphs: string[]}}} ServerMessage
 * @typedef {{action?: Action} & {[empty in "help" | "ping" | "keySaved"]?: object} &
 *   {[text in "linkKey" | "visit" | "unmatched"]?: string}} ClientMessage
 * @typedef {{heard: (message: ServerMessage) => void, lost: () => void}} WireListener
 * @typedef {{ask: (request: ClientMessage) => Promise<ServerMessage>, close: () => void}} Wire
 */

/** @param {Mark} mark */
export const letterOf = (mark) => (mark === "MARK_X" ? "X" : "O");
