// Plays scripts inside the page for bench.py. It steps the frames itself, so that time can run fast.

const { folder } = JSON.parse(document.getElementById("build").text);
const { on, send } = await import(`./${folder}/main.js`);
const canvas = document.getElementById("glcanvas");

// Software graphics would take both cores from what is being timed. Textures are still uploaded.
WebGL2RenderingContext.prototype.drawElementsInstanced = () => {};
WebGL2RenderingContext.prototype.clear = () => {};
window.requestAnimationFrame = () => {};

let status = { wantsFrames: true, isBusy: false };
on("status", (latest) => {
  status = latest;
});
const pace = { frameMs: 1000 / 60, isRealTime: false };
let time = performance.now();

function sleep(ms) {
  return new Promise((resolve) => {
    setTimeout(resolve, ms);
  });
}

/** Lets the workers' answers in, without the 4 ms that a timer would take. */
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

async function wait(ms) {
  for (let passed = 0; passed < ms || status.isBusy; passed += pace.frameMs) {
    await (pace.isRealTime || status.isBusy ? sleep(pace.frameMs) : nextTask());
    time += pace.frameMs;
    if (status.wantsFrames) send({ frame: time });
  }
}

const look = () => needledrop.dump();
const middle = ({ rect: [x, y, width, height] }) => [x + width / 2, y + height / 2];
const find = (id) => look().widgets.findLast((widget) => widget.id === id);
const inPixels = (point) => point.map((length) => (length * canvas.width) / canvas.clientWidth);
const touch = (phase, point) => send({ touch: { finger: 0, phase, at: inPixels(point) } });

/** Scrolls a list down, and then up, until the widget's middle is in it. */
async function reveal(id) {
  for (let turn = 0; turn < 120; turn++) {
    const { widgets } = look();
    const widget = widgets.findLast((each) => each.id === id);
    const list = widgets.findLast((each) => (widget ? each.id === widget.parent : true) && each.role === "list");
    if (widget && (!list || Math.abs(middle(widget)[1] - middle(list)[1]) < list.rect[3] / 2)) return widget;
    if (!list) break;
    send({ wheel: { at: inPixels(middle(list)), notches: turn < 60 ? -3 : 3 } });
    await wait(50);
  }
  throw new Error(`no ${id} among ${look().widgets.map((widget) => widget.id)}`);
}

async function tap(id) {
  const point = middle(await reveal(id));
  touch("down", point);
  touch("up", point);
  await wait(400);
}

/** Level 1, where v1 goes in slot 0. */
async function shelve() {
  const offCentre = (widget) => Math.abs(middle(widget)[0] - middle(find("carousel"))[0]);
  const [record] = look()
    .widgets.filter(({ id }) => id.startsWith("record:"))
    .sort((a, b) => offCentre(a) - offCentre(b));
  const [start, goal] = [middle(record), middle(find(`slot:${record.id.slice(8) - 1}`))];
  touch("down", start);
  touch("move", [start[0], start[1] - 40]);
  touch("move", goal);
  await wait(200);
  const seen = middle(find(record.id));
  const end = goal.map((length, axis) => 2 * length - seen[axis]);
  touch("move", end);
  touch("up", end);
  await wait(200);
}

const COMMANDS = {
  tap,
  shelve,
  wait: (ms) => wait(Number(ms)),
  type: (typed) => send({ typed }),
  back() {
    send("back");
    return wait(400);
  },
  /** Taps what only some laps show, for as long as it shows. */
  async maybe(id) {
    while (find(id)) await tap(id);
  },
  async fling() {
    touch("down", [380, 280]);
    await wait(80);
    touch("move", [600, 260]);
    touch("up", [600, 260]);
    await wait(1500);
  },
};

async function play(lines, afterEach) {
  for (const line of lines) {
    const [command, argument] = line.split(" ");
    await COMMANDS[command](argument);
    await afterEach?.(line);
  }
}

export async function frameTimes(before, lines) {
  // Copying vertices would keep the graphics process busy beside the frames. The native figure has no driver either.
  WebGL2RenderingContext.prototype.bufferSubData = () => {};
  await play(before);
  // For the workers and the reading ahead, as the desktop's benchmark waits for its own.
  await sleep(3000);
  needledrop.figures();
  await play(lines);
  return needledrop.figures().frame_ms;
}

export async function longestTask(lines) {
  pace.isRealTime = true;
  const scenes = new Set();
  let longest = { ms: 0 };
  await play(lines, (line) => {
    const ms = Math.round(needledrop.figures().longest_task_ms);
    if (ms > longest.ms) longest = { ms, at: line };
    scenes.add(look().scene);
  });
  return { ...longest, scenes: scenes.size };
}

/** One lap that takes so many minutes of the game's time. */
export async function memory(lines, minutes) {
  Object.assign(pace, { frameMs: 100, isRealTime: false });
  const megabytes = () => {
    const { page, workers } = needledrop.figures().memory_bytes;
    return { page: Math.round(page / 1e6), withWorkers: Math.round((page + workers) / 1e6) };
  };
  let peak = 0;
  await play(lines, async () => {
    // For the pictures.
    await sleep(200);
    await wait((minutes * 60_000) / lines.length);
    peak = Math.max(peak, megabytes().withWorkers);
  });
  return { page: megabytes().page, peak_with_workers: peak };
}
