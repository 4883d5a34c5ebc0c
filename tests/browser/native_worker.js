// The page's own worker, as web/engine/protocol.ts describes it, answered by native.py.
// A student's program has a data: worker, which stays real.
class NativeWorker {
  #name = Math.random();
  #wanted = new Set();
  #isEnded = false;

  postMessage(request) {
    const { type, id, bytes, call } = request;
    if (type === "start") setTimeout(() => this.#report({ type: "ready" }));
    else if (type === "call") this.#perform(call);
    else this.#ask({ type, id, bytes: bytes?.toBase64() });
    if (type === "cancel") {
      this.#wanted.delete(id);
      setTimeout(() => this.#report({ type: "cancelled", id }));
    }
  }

  terminate() {
    this.#isEnded = true;
  }

  async #perform({ id, name, args }) {
    this.#wanted.add(id);
    const attachments = args.attachments.map((bytes) => bytes.toBase64());
    let request = { type: "call", id, name, json: args.json, attachments };
    while (!this.#isEnded) {
      const [type, json, ...files] = await this.#ask(request);
      if (!this.#wanted.has(id)) return;
      const value = { json, attachments: files.map((file) => Uint8Array.fromBase64(file)) };
      this.#report({ type, id, value });
      if (type !== "progress" || !this.#wanted.has(id)) return;
      request = { type: "advance", id };
    }
  }

  #ask(request) {
    return askPython(this.#name, request);
  }

  #report(data) {
    if (!this.#isEnded) this.onmessage?.({ data });
  }
}

window.Worker = new Proxy(Worker, {
  construct: (Real, [url, options]) =>
    url.startsWith("blob:") ? new NativeWorker() : new Real(url, options),
});
