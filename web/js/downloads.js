// Fetching the game with its progress, and then what it can start without. docs/web.md says what that is.

import { on } from "./bridge.js";
import { build, element, retractNote, showNote } from "./page.js";

const MODULE = "needledrop.wasm";
const PICTURES = "pictures.wasm";
const REST = "rest.bin";
const WORKER = "worker.js";
const RETRY_MS = 3000;

/** @type {Record<string, number>} */
const received = {};
/** What the loading screen waits for. */
const awaited = new Set([MODULE]);

/** @param {string} name */
async function request(name) {
  const response = await fetch(`${build.folder}/${name}`);
  if (!response.ok || !response.body) throw new Error(`${name}: status ${response.status}`);
  return response;
}

function showProgress() {
  const total = (/** @type {Record<string, number>} */ sizes) => [...awaited].reduce((sum, name) => sum + (sizes[name] ?? 0), 0);
  element("progress", HTMLProgressElement).value = total(received) / total(build.sizes);
}

/**
 * Counts the bytes as they come, and gives them the module's type, which not every host knows.
 * @param {string} name
 */
async function download(name) {
  const response = await request(name);
  received[name] = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      received[name] += chunk.length;
      showProgress();
      controller.enqueue(chunk);
    },
    flush() {
      if (received[name] !== build.sizes[name]) throw new TypeError(`${name} is cut short`);
    },
  });
  return new Response(response.body?.pipeThrough(counter), { headers: { "content-type": "application/wasm" } });
}

export async function downloadModule() {
  return (await kept.module) ?? WebAssembly.compileStreaming(download(MODULE));
}

export function hasWholeModule() {
  return received[MODULE] === build.sizes[MODULE];
}

/** As an address of its own, which outlasts this version's folder on the host. */
export async function downloadWorker() {
  return URL.createObjectURL(new Blob([await (await request(WORKER)).text()], { type: "text/javascript" }));
}

/** @typedef {[address: number, bytes: Bytes][]} Pieces */

/** @type {Promise<Pieces> | undefined} */
let rest;
/** It stays in memory for new workers, so that neither an update nor a lost connection can reach a running game. */
export const downloaded = { rest: /** @type {Pieces | undefined} */ (undefined) };
let isPlayerWaiting = false;
/** @type {((pieces: Pieces) => void) | undefined} */
let restListener;

/**
 * For a file that the game is already running without.
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
async function keepTrying(name) {
  try {
    const file = await (await download(name)).arrayBuffer();
    retractNote("late-download");
    return file;
  } catch {
    if (isPlayerWaiting || awaited.has(name) || name === PICTURES) showNote("late-download");
    await new Promise((resolve) => {
      setTimeout(resolve, RETRY_MS);
    });
    return keepTrying(name);
  }
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let pictures;

/** The code that only workers run. */
export function downloadPictures() {
  pictures ??= keepTrying(PICTURES).then(WebAssembly.compile);
  return pictures;
}

async function readTheRest() {
  const file = new DataView((await kept.rest) ?? (await keepTrying(REST)));
  /** @type {Pieces} */
  const pieces = [];
  for (let at = 0; at < file.byteLength; at += 8 + file.getUint32(at + 4, true)) {
    pieces.push([file.getUint32(at, true), new Uint8Array(file.buffer, at + 8, file.getUint32(at + 4, true))]);
  }
  downloaded.rest = pieces;
  restListener?.(pieces);
  return pieces;
}

export function downloadTheRest() {
  rest ??= readTheRest();
  return rest;
}

/**
 * It hears before anyone who has waited for the rest, and at once if that is here.
 * @param {(pieces: Pieces) => void} listener
 */
export function whenTheRestComes(listener) {
  restListener = listener;
  if (downloaded.rest) listener(downloaded.rest);
}

/** For whatever may hold a case: a save, a link or a file. */
export function waitForTheRest() {
  awaited.add(REST);
  return downloadTheRest();
}

on("status", ({ isBusy }) => {
  isPlayerWaiting = isBusy;
});
