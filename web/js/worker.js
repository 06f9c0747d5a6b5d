// Runs jobs in an instance of the game's module. The first message has that module and its picture code, and each later one a job.

/** @type {Promise<GameExports> | undefined} */
let instance;
/** @type {{ output?: Bytes, cause?: string }} */
let outcome = {};

/** @param {{ module: WebAssembly.Module, pictures: WebAssembly.Module }} source */
async function instantiateForJobs({ module, pictures }) {
  /** @type {Record<string, WebAssembly.ModuleImports>} */
  const imports = { env: {}, needledrop: {}, placeholder: {} };
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    imports[group][name] = () => {
      throw new Error(`a job called ${name}`);
    };
  }
  /** @type {(start: number, length: number) => Bytes} */
  const view = (start, length) => new Uint8Array(game.memory.buffer, start >>> 0, length);
  imports.needledrop.attach = (/** @type {number} */ start, /** @type {number} */ length) => {
    outcome.output = view(start, length).slice();
  };
  imports.needledrop.deliver = (/** @type {number} */ start, /** @type {number} */ length) => {
    outcome.cause = JSON.parse(new TextDecoder().decode(view(start, length))).cause;
  };
  const { exports } = await WebAssembly.instantiate(module, imports);
  // It puts its functions in the places of the placeholders.
  await WebAssembly.instantiate(pictures, { primary: exports });
  const game = /** @type {GameExports} */ (/** @type {unknown} */ (exports));
  return game;
}

addEventListener("message", async ({ data }) => {
  if (!instance) {
    instance = instantiateForJobs(data);
    return;
  }
  try {
    const game = await instance;
    outcome = {};
    for (const [address, bytes] of data.rest ?? []) new Uint8Array(game.memory.buffer).set(bytes, address);
    const start = game.needledrop_buffer(data.input.length) >>> 0;
    new Uint8Array(game.memory.buffer).set(data.input, start);
    game.needledrop_work(data.entry);
    const transfer = outcome.output ? [outcome.output.buffer] : [];
    postMessage({ output: outcome.output, memoryBytes: game.memory.buffer.byteLength }, { transfer });
  } catch (error) {
    postMessage({ cause: outcome.cause ?? String(error), memoryBytes: 0 });
  }
});
