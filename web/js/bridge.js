// Passing messages and bytes to and from the game. src/hosts/web/bridge.rs is the other end.

import { setCover } from "./page.js";

/** @type {GameExports | undefined} */
let game;
/** @type {Map<string, ((message: any, attachments: Bytes[]) => void)[]>} */
const listeners = new Map();
/** @type {[{ type: string, cause?: string }, Bytes[]][]} */
const unheard = [];
/** @type {Bytes[]} */
let attached = [];
let isDispatching = false;
let longestTaskMs = 0;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * @template {keyof FromGame} Type
 * @param {Type} type
 * @param {(message: FromGame[Type], attachments: Bytes[]) => void} listener
 */
export function on(type, listener) {
  listeners.set(type, [...(listeners.get(type) ?? []), listener]);
}

function refusePictureCode() {
  throw new Error("the page called a function of pictures.wasm, which only workers have");
}

/** @param {WebAssembly.Module} module */
export async function instantiate(module) {
  /** @type {(start: number, length: number) => Bytes} */
  const view = (start, length) => new Uint8Array(wasm_memory.buffer, start >>> 0, length);
  const own = {
    /** @type {(start: number, length: number) => void} */
    attach: (start, length) => void attached.push(view(start, length).slice()),
    /** @type {(start: number, length: number) => void} */
    deliver(start, length) {
      unheard.push([JSON.parse(decoder.decode(view(start, length))), attached]);
      attached = [];
    },
    uptime_ms: () => performance.now(),
    unix_time_ms: () => Date.now(),
    minutes_ahead_of_utc: () => -new Date().getTimezoneOffset(),
  };
  // The page sizes the canvas, and has its own listeners and frame loop.
  const env = { ...importObject.env, setup_canvas_size() {}, run_animation_loop() {} };
  const placeholder = new Proxy({}, { get: () => refusePictureCode });
  const { exports } = await WebAssembly.instantiate(module, { env, needledrop: own, placeholder });
  game = /** @type {GameExports} */ (/** @type {unknown} */ (exports));
  globalThis.wasm_exports = exports;
  globalThis.wasm_memory = game.memory;
  return game;
}

/** @param {unknown} error */
function crash(error) {
  game = undefined;
  const panic = unheard.splice(0).find(([message]) => message.type === "panic");
  const cause = panic?.[0].cause ?? String(error);
  setCover("crashed", cause);
  for (const listener of listeners.get("panic") ?? []) listener({ cause }, []);
}

/**
 * Whatever the game asks for in return is done before this returns, and so within the event that caused it.
 * @param {string | object} message
 * @param {Bytes[]} [attachments]
 */
export function send(message, attachments = []) {
  if (!game) return;
  const began = performance.now();
  try {
    for (const bytes of [encoder.encode(JSON.stringify(message, wellFormed)), ...attachments]) {
      const start = game.needledrop_buffer(bytes.length) >>> 0;
      new Uint8Array(game.memory.buffer).set(bytes, start);
    }
    game.needledrop_receive();
  } catch (error) {
    crash(error);
  }
  dispatch();
  if (message !== "dump") longestTaskMs = Math.max(longestTaskMs, performance.now() - began);
}

/** The longest that a message and all that it set off have taken, since the last call. */
export function takeLongestTask() {
  const longest = longestTaskMs;
  longestTaskMs = 0;
  return longest;
}

/** A listener may send in its turn, and the others must still hear the older message first. */
function dispatch() {
  if (isDispatching) return;
  isDispatching = true;
  try {
    for (let next = unheard.shift(); next; next = unheard.shift()) {
      for (const listener of listeners.get(next[0].type) ?? []) listener(...next);
    }
  } finally {
    isDispatching = false;
  }
}

/**
 * A field that is cut to length can end in half a character, which JSON would pass on and the game refuse.
 * @param {string} _key
 * @param {unknown} value
 */
function wellFormed(_key, value) {
  return typeof value === "string" ? decoder.decode(encoder.encode(value)) : value;
}
