/** Runs a student's program in a `data:` worker, which has no origin and so nothing stored. */
import { EngineFailure, Stopped } from "../errors";
import { workerScript } from "../launch";
import type { RunOutcome } from "../messages.gen";
import { embedded } from "../parts";
import { causeOf } from "../protocol";
import { startOriginless } from "./originless";
import type { Order, Ran, Reply, SandboxParts } from "./protocol";

export type { Program, Ran, Trace, TraceStep, Variable } from "./protocol";

// The worker keeps a run's time limit itself, except within one long operation such as 9**9**9.
const GRACE_MS = 5000;
// Most runs end sooner than this, and then stopping one does not cost a new Python.
const LAST_MOMENT_MS = 300;
// Longer than the page's own Python gets, as WebKit starts one slowly in a `data:` worker.
const START_LIMIT_MS = 180_000;

type Heard = Reply | { type: "silent" | "ended" };
type OnPrinted = (text: string) => void;

/** A worker, started when needed and replaced when lost. It does one run at a time. */
export class Sandbox {
  #worker: ProgramWorker | undefined;
  #latest: Promise<unknown> = Promise.resolve();

  /** Start Python ahead of a run. */
  warm(): ProgramWorker {
    this.#worker ??= new ProgramWorker();
    return this.#worker;
  }

  /** Rejects with Stopped, or with EngineFailure if Python cannot start. */
  run(order: Order, signal: AbortSignal, onPrinted?: OnPrinted): Promise<Ran> {
    const ran = this.#latest.then(() => this.#run(order, signal, onPrinted));
    this.#latest = ran.catch(() => {});
    return ran;
  }

  close(): void {
    if (this.#worker) this.#drop(this.#worker);
  }

  async #run(order: Order, signal: AbortSignal, onPrinted?: OnPrinted): Promise<Ran> {
    if (signal.aborted) throw new Stopped();
    const worker = await this.#started();
    if (signal.aborted) throw new Stopped();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = () => {
      timer = setTimeout(() => this.#drop(worker), LAST_MOMENT_MS);
    };
    signal.addEventListener("abort", stop);
    const heard = await worker.ask(order, onPrinted);
    signal.removeEventListener("abort", stop);
    clearTimeout(timer);
    if (heard.type !== "ran" || heard.bloated) this.#drop(worker);
    if (heard.type === "ended" || signal.aborted) throw new Stopped();
    if (heard.type === "ran") return heard.ran;
    if (heard.type !== "died") return lost(order, "timeout", "");
    return lost(order, "not run", `The page's Python failed (${heard.cause}).`);
  }

  async #started(): Promise<ProgramWorker> {
    const worker = this.warm();
    const start = await worker.started;
    if (start.type === "ready") return worker;
    this.#drop(worker);
    if (start.type === "ended") throw new Stopped();
    const cause = start.type === "died" ? start.cause : "it gave no answer";
    throw new EngineFailure(`Python could not start (${cause}). Close other tabs and retry.`);
  }

  #drop(worker: ProgramWorker) {
    worker.end();
    if (this.#worker === worker) this.#worker = undefined;
  }
}

function lost({ test }: Order, ending: RunOutcome["ending"], errors: string): Ran {
  const nothing = { output: "", written: {}, asked_at: null, prompts: [] };
  return { outcome: { ...nothing, ending, errors, seconds: test.seconds }, wasCold: false };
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
    const script = await workerScript();
    if (this.#ended) return;
    const [wasm, library, rest] = [embedded("wasm"), embedded("library"), embedded("rest")];
    const parts: SandboxParts = { wasm, library, rest };
    this.#worker = startOriginless(script, parts, this.#channel.port2);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#hear({ type: "died", cause: event.message || "its worker was blocked" });
    };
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
