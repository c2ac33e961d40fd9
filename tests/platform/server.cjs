#!/usr/bin/env node
// A stdio server with one tool. `untyped` plants a fault, and `stubborn` makes a family that outlives its input.
const { fork } = require("node:child_process");
const { appendFileSync } = require("node:fs");
const { createInterface } = require("node:readline");

const mode = process.argv[2];
if (mode === "stubborn" || mode === "child") {
  // A process that has ended may keep its id for a while, so they show that they live by writing.
  const beat = () => appendFileSync("beats.txt", `${mode}\n`);
  beat();
  setInterval(beat, 50);
  setTimeout(() => process.exit(), 60_000);
}
if (mode === "child") process.send("alive");

const serverInfo = { name: "small", version: "1" };
const results = {
  initialize: { protocolVersion: "2025-11-25", capabilities: { tools: {} }, serverInfo },
  ping: {},
  "tools/list": { tools: [{ name: "echo", inputSchema: mode === "untyped" ? {} : { type: "object" } }] },
};
function reply(line) {
  const [, id] = /^\{.*?"id":(-?\d+|"[^"]*")/.exec(line) ?? [];
  const result = results[/"method":"([^"]*)"/.exec(line)?.[1]];
  const answer = result ? { result } : { error: { code: -32601, message: "Unknown" } };
  if (id) console.log(JSON.stringify({ jsonrpc: "2.0", id: JSON.parse(id), ...answer }));
}

const serve = () => createInterface({ input: process.stdin }).on("line", reply);
// On Windows, Node itself would end a child that is not detached.
const apart = { stdio: "ignore", detached: process.platform === "win32" };
if (mode === "stubborn") fork(__filename, ["child"], apart).once("message", serve);
else serve();
