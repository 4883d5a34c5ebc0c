/** Runs a student's program in a `data:` worker, which has no origin and so nothing stored. */
import { EngineFailure, Stopped } from "../errors";
import { workerScript } from "../launch";
import type { ProgramOutcome } from "../messages.gen";
import { embedded } from "../parts";
import { causeOf } from "../protocol";
import type { Order, Ran, Reply, SandboxParts } from "./protocol";

export type { Program, Ran, Trace, TraceStep, Variable } from "./protocol";

// The worker keeps a run's time limit itself, except within one long operation such as 9**9**9.
const GRACE_MS = 5000;
// Longer than the page's own Python gets, as WebKit starts one slowly in a `data:` worker.
const START_LIMIT_MS = 180_000;

type Heard = Reply | { type: "silent" | "ended" };
type OnPrinted = (text: string) => void;

/** A worker, started when needed and replaced when lost. It does one run at a time. */
export class Sandbox {
  #worker: ProgramWorker | undefined;

  /** Start Python ahead of a run. */
  warm(): ProgramWorker {
    this.#worker ??= new ProgramWorker();
    return this.#worker;
  }

  /** Rejects with Stopped, or with EngineFailure if Python cannot start. */
  async run(order: Order, signal: AbortSignal, onPrinted?: OnPrinted): Promise<Ran> {
    if (signal.aborted) throw new Stopped();
    const worker = this.warm();
    const stop = () => this.#drop(worker);
    signal.addEventListener("abort", stop);
    try {
      const start = await worker.started;
      const heard = start.type === "ready" ? await worker.ask(order, onPrinted) : start;
      if (heard.type !== "ran" || heard.bloated) stop();
      if (heard.type === "ended" || signal.aborted) throw new Stopped();
      if (heard.type === "ran") return heard.ran;
      const cause = heard.type === "died" ? heard.cause : "it gave no answer";
      if (start.type !== "ready") {
        throw new EngineFailure(`Python could not start (${cause}). Close other tabs and retry.`);
      }
      return heard.type === "died" ? lost(order, "crash", cause) : lost(order, "timeout", "");
    } finally {
      signal.removeEventListener("abort", stop);
    }
  }

  close(): void {
    if (this.#worker) this.#drop(this.#worker);
  }

  #drop(worker: ProgramWorker) {
    worker.end();
    if (this.#worker === worker) this.#worker = undefined;
  }
}

function lost({ test }: Order, ending: ProgramOutcome["ending"], errors: string): Ran {
  const outcome = { ending, errors, output: "", written: null, seconds: test.seconds };
  return { outcome, unbuilt: false };
}

class ProgramWorker {
  readonly #channel = new MessageChannel();
  #hear: (heard: Heard) => void = () => {};
  #onPrinted: OnPrinted | undefined;
  #worker: Worker | undefined;
  #ended = false;
  readonly started = this.#next(START_LIMIT_MS);

  constructor() {
    this.#channel.port1.onmessage = ({ data }: MessageEvent<Reply>) =>
      data.type === "printed" ? this.#onPrinted?.(data.text) : this.#hear(data);
    this.#start().catch((error) => this.#hear({ type: "died", cause: causeOf(error) }));
  }

  async #start() {
    const url = await dataUrl(await workerScript());
    if (this.#ended) return;
    this.#worker = new Worker(url);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#hear({ type: "died", cause: event.message || "its worker was blocked" });
    };
    const [wasm, library, rest] = [embedded("wasm"), embedded("library"), embedded("rest")];
    this.#worker.postMessage({ wasm, library, rest } satisfies SandboxParts, [this.#channel.port2]);
  }

  async ask(order: Order, onPrinted?: OnPrinted): Promise<Heard> {
    if (this.#ended) return { type: "ended" };
    this.#onPrinted = onPrinted;
    this.#channel.port1.postMessage({ ...order, watched: Boolean(onPrinted) } satisfies Order);
    return this.#next(1000 * order.test.seconds + GRACE_MS);
  }

  end(): void {
    this.#ended = true;
    this.#worker?.terminate();
    this.#channel.port1.close();
    this.#hear({ type: "ended" });
  }

  #next(patience: number): Promise<Heard> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve({ type: "silent" }), patience);
      this.#hear = (heard) => {
        clearTimeout(timer);
        resolve(heard);
      };
    });
  }
}

function dataUrl(script: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(script);
  });
}
