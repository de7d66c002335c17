// A POST to the server, with a limit on how long it may take.

/** @import {ServerMessage} from "./protocol.js" */

export const SILENCE_MS = 25_000; // the server beats every ten seconds

/**
 * Rejects unless the answer is a message of the protocol, or a limit on connections.
 * @param {string} route
 * @param {object} body
 * @returns {Promise<{status: number, message: ServerMessage, headers: Headers}>}
 */
export async function post(route, body, patienceMs = SILENCE_MS) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), patienceMs);
  try {
    const response = await fetch(route, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: patience.signal,
    });
    const text = await response.text();
    const message = text.startsWith("Sorry: ") ? { refusal: { cause: "CAUSE_LIMIT", text } } : JSON.parse(text);
    return { status: response.status, message, headers: response.headers };
  } finally {
    clearTimeout(timer);
  }
}
