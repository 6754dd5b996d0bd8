// Stands in for the iii engine inside agentmemory's own process. It loads the folder STORE as the engine does, serves
// the state functions, runs SCRIPT once the worker is ready, stops the worker and writes the changed scopes.
// Reads of the key FAILKEY fail, as they do when the engine times out. It opens no socket.
import fs from "node:fs";
import http from "node:http";
import path from "node:path";

const store = process.env.STORE;
const scopes = new Map();
const changed = new Set();
const functions = new Map();
const report = { skipped: [], embedded: 0 };
let activity = 0;

function fileOf(scope) {
  const escape = (character) => "%" + character.charCodeAt(0).toString(16).toUpperCase();
  return path.join(store, encodeURIComponent(scope).replace(/[!'()*~]/g, escape) + ".bin");
}

function unwrap(bytes) {
  const end = bytes.length - 8;
  const word = bytes.readUInt32LE(end);
  if ((word & 0xc0) !== 0x80) return bytes.subarray(end).filter((byte) => byte !== 0xff);
  const start = end + bytes.readInt32LE(end + 4);
  const size = (word & 0x3f) | ((word >>> 8) << 6);
  if (bytes.length % 4 !== 0 || start < 0 || start + size > end) throw new Error("no trailer");
  return bytes.subarray(start, start + size);
}

function wrap(payload) {
  if (payload.length <= 8) return Buffer.concat([payload, Buffer.alloc(8 - payload.length, 0xff)]);
  const padded = (payload.length + 3) & ~3;
  const bytes = Buffer.alloc(padded + 8);
  payload.copy(bytes);
  bytes.writeUInt32LE(((payload.length & 0x3f) | 0x80 | ((payload.length >> 6) << 8)) >>> 0, padded);
  bytes.writeInt32LE(-padded, padded + 4);
  return bytes;
}

function sorted(value) {
  if (Array.isArray(value)) return value.map(sorted);
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(Object.keys(value).sort().map((key) => [key, sorted(value[key])]));
}

function load() {
  fs.mkdirSync(store, { recursive: true });
  for (const name of fs.readdirSync(store).filter((each) => each.endsWith(".bin"))) {
    try {
      const rows = JSON.parse(unwrap(fs.readFileSync(path.join(store, name))).toString());
      scopes.set(decodeURIComponent(name.slice(0, -".bin".length)), new Map(Object.entries(rows)));
    } catch {
      report.skipped.push(name);
    }
  }
}

function flush() {
  for (const scope of changed) {
    const rows = [...rowsOf(scope)].map(([key, value]) => JSON.stringify(key) + ":" + JSON.stringify(sorted(value)));
    if (rows.length === 0) fs.rmSync(fileOf(scope), { force: true });
    else fs.writeFileSync(fileOf(scope), wrap(Buffer.from(`{${rows.join(",")}}`)));
  }
}

const copy = (value) => JSON.parse(JSON.stringify(value ?? null));
const rowsOf = (scope) => scopes.get(scope) ?? scopes.set(scope, new Map()).get(scope);

function set({ scope, key, value }) {
  rowsOf(scope).set(key, copy(value));
  changed.add(scope);
  return { new_value: value };
}

functions.set("state::set", set);
functions.set("state::list", ({ scope }) => copy([...rowsOf(scope).values()]));
functions.set("state::get", ({ scope, key }) => {
  if (key === process.env.FAILKEY) throw new Error("timeout");
  return copy(rowsOf(scope).get(key));
});
functions.set("state::delete", ({ scope, key }) => {
  if (rowsOf(scope).delete(key)) changed.add(scope);
  return null;
});
functions.set("state::update", ({ scope, key, ops }) => {
  const value = rowsOf(scope).get(key) ?? {};
  for (const operation of ops.filter(({ type }) => type === "set")) value[operation.path] = operation.value;
  return set({ scope, key, value });
});

// The embedding provider counts hashed words, in 16 dimensions.
globalThis.fetch = async (url, request) => {
  if (!String(url).startsWith(process.env.OPENAI_EMBEDDING_BASE_URL)) throw new Error("no network");
  ++activity;
  const texts = [JSON.parse(request.body).input].flat();
  report.embedded += texts.length;
  const embed = (text) => {
    const vector = Array(16).fill(0.01);
    for (const word of text.toLowerCase().split(/\W+/))
      vector[[...word].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 16, 0)] += 1;
    return vector;
  };
  return { ok: true, status: 200, json: async () => ({ data: texts.map((text, index) => ({ index, embedding: embed(text) })) }) };
};

// The worker would serve its viewer on a port.
http.Server.prototype.listen = function () {
  return this;
};

async function call(id, payload) {
  ++activity;
  return functions.has(id) ? functions.get(id)(payload) : null;
}

// The worker is ready once it handles signals. A rebuild goes on after that, without waiting for anything outside.
async function untilIdle() {
  for (let seen = -1; seen !== activity || process.listenerCount("SIGTERM") === 0; ) {
    seen = activity;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

async function drive() {
  await untilIdle();
  report.embeddedAtStart = report.embedded;
  const AsyncFunction = drive.constructor;
  report.value = await new AsyncFunction("call", process.env.SCRIPT ?? "")(call);
  await untilIdle();
  process.emit("SIGTERM");
}

export const TriggerAction = { Void: () => ({ type: "void" }), Enqueue: () => ({ type: "void" }) };

export function registerWorker() {
  load();
  process.on("exit", () => {
    flush();
    fs.writeFileSync(process.env.REPORT, JSON.stringify(report));
  });
  drive().catch((error) => {
    console.error(error);
    process.exit(1);
  });
  return {
    registerFunction: (id, handler) => functions.set(id.id ?? id, handler),
    registerTrigger() {},
    on() {},
    async shutdown() {},
    trigger: ({ function_id, payload }) => call(function_id, payload),
  };
}
