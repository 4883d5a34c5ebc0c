// Runs before the built page's own code, so that the benchmark can talk to the page's own worker.
(() => {
  const KEEP_MEMORY = `{
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...parts) => {
      const made = await instantiate(...parts);
      const { memory } = (made.instance ?? made).exports;
      self.heap ??= memory ?? parts[1]?.env?.memory;
      return made;
    };
  }`;
  const makeUrl = URL.createObjectURL;
  URL.createObjectURL = (blob) => makeUrl(new Blob([KEEP_MEMORY, blob], { type: blob.type }));

  const waiting = new Map();
  let lastId = 1e9;
  let worker;
  const ready = Promise.withResolvers();
  const died = Promise.withResolvers();
  const orDeath = (promise) => Promise.race([promise, died.promise]);
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      worker = this;
      this.addEventListener("message", ({ data }) => {
        if (data.type === "ready") ready.resolve();
        if (data.type === "died") died.reject(new Error(data.cause));
        if (data.type !== "progress" && data.type !== "running") waiting.get(data.id)?.(data);
      });
    }
  };

  function reply(request) {
    const id = ++lastId;
    worker.postMessage(request(id));
    return orDeath(new Promise((resolve) => waiting.set(id, resolve)));
  }

  async function call(name, args) {
    const packed = { json: JSON.stringify(args), attachments: [] };
    const { type, value } = await reply((id) => ({
      type: "call",
      call: { id, name, args: packed, background: false },
    }));
    if (type !== "result") throw new Error(value.json);
    return JSON.parse(value.json);
  }

  /** The file under a new name, so that nothing of an earlier reading is used. */
  function provide(bytes = bench.bytes) {
    const source = `bench:${++lastId}`;
    if (bench.words) worker.postMessage({ type: "forget", id: bench.words.source });
    worker.postMessage({ type: "provide", id: source, bytes });
    bench.words = { source, format: null, column: null, encoding: null, safe: false, hidden: [] };
  }

  /** Loads short lists until the worker has let go of earlier ones, which takes time too. */
  async function clear() {
    for (const word of ["one", "two"]) {
      provide(new TextEncoder().encode(word));
      await solve("transform", word, word);
    }
  }

  async function solve(rule, start, end, search = "bfs") {
    const query = { rule, words: bench.words, start, end, min_length: 4 };
    const { steps } = await call("solving.solve", { query, search });
    return steps.map(({ word }) => word);
  }

  async function timed(work) {
    const began = performance.now();
    const result = await work();
    return [(performance.now() - began) / 1000, result];
  }

  /** How long each Stop would have waited, had one been sent at every moment of some work. */
  async function stopWaits(work) {
    let done = false;
    const working = work().finally(() => {
      done = true;
    });
    const waits = [];
    while (!done) waits.push((await timed(() => reply((id) => ({ type: "cancel", id }))))[0]);
    await working;
    return waits;
  }

  /** Watches for the longest time for which the page's own thread could not take a key. */
  function watchForStalls() {
    let last = performance.now();
    bench.longestStall = 0;
    setInterval(() => {
      bench.longestStall = Math.max(bench.longestStall, (performance.now() - last) / 1000);
      last = performance.now();
    }, 4);
  }

  const prepare = (rule) => call("solving.prepare", { words: bench.words, rule, min_length: 4 });
  const onList = (name) => call(`lists.${name}`, { words: bench.words });
  const bench = {
    clear,
    onList,
    ready: orDeath(ready.promise),
    provide,
    solve,
    prepare,
    timed,
    stopWaits,
    watchForStalls,
  };
  window.bench = bench;
})();
