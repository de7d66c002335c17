// Node loads this before a bot, to give it the globals that it has on CodinGame.
const { readSync, writeSync } = require("fs");

// Left to itself, Node drops or refuses output while a pipe is full, and these bots never yield to it.
for (const stream of [process.stdout, process.stderr]) Reflect.get(stream, "_handle")?.setBlocking?.(true);

let unread = "";

/** @returns {string} */
function readline() {
  const bytes = Buffer.alloc(1024);
  while (!unread.includes("\n")) {
    const size = readSync(0, bytes, 0, bytes.length, null);
    if (!size) process.exit();
    unread += bytes.toString("latin1", 0, size);
  }
  const line = unread.slice(0, unread.indexOf("\n"));
  unread = unread.slice(line.length + 1);
  return line;
}

/** @param {number} descriptor */
const printer = (descriptor) => (/** @type {unknown[]} */ ...values) => {
  writeSync(descriptor, `${values.map(String).join(" ")}\n`);
};

Object.assign(globalThis, { readline, print: printer(1), printErr: printer(2) });
