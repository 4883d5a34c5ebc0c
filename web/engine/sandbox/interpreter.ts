/**
 * A Python that forgets. Its memory is copied once and put back before each run, so a run can end
 * at any point and leave nothing to the next. docs/boot.md lists what this needs of Pyodide.
 */
import type { PyodideAPI } from "pyodide";
import type { ProgramOutcome, ProgramTest } from "../messages.gen";
import { causeOf } from "../protocol";
import harness from "./harness.py";
import type { Order, Program, Ran, Trace } from "./protocol";
import tracer from "./tracer.py";

export const HOME = "/home/program";
const [INPUT, OUTPUT, ERRORS, RESULT] = ["/tmp/.in", "/tmp/.out", "/tmp/.err", "/tmp/.result"];
const SIGINT = 2;
const SHOWING_MS = 250;
const MOST_SHOWN = 10_000;

type Stream = { node: { usedBytes: number } };
type Result = { ending: ProgramOutcome["ending"] | "build"; preload?: string[]; trace?: Trace };

interface Emscripten {
  HEAPU8: Uint8Array;
  stackSave(): number;
  stackRestore(pointer: number): void;
  _emscripten_stack_get_end(): number;
  _sbrk(growth: 0): number;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
  FS: PyodideAPI["FS"] & { streams: (Stream | null)[]; close(stream: Stream): void };
}

export class Interpreter {
  readonly #wasm: Emscripten;
  readonly #stack: number;
  #memory: [start: number, bytes: Uint8Array][] = [];
  #toPreload: string[] | undefined;
  #deadline = Infinity;
  #outputLimit = 0;
  #watched: Stream[] = [];
  #passed: "timeout" | "endless output" | undefined;
  #nextShowing = Infinity;
  #show: (printed: string) => void = () => {};

  constructor(pyodide: PyodideAPI, restOfLibrary: Uint8Array) {
    this.#wasm = (pyodide as unknown as { _module: Emscripten })._module;
    this.#stack = this.#wasm.stackSave();
    pyodide.FS.writeFile("/lib/rest.zip", restOfLibrary, { canOwn: true });
    const packages = "/lib/python3/site-packages";
    this.#write(`${packages}/_harness.py`, harness);
    this.#write(`${packages}/_tracer.py`, tracer);
    this.#clear("");
    this.#python(`import sys; sys.path.append("${packages}"); import _harness; _harness.prepare()`);
    // Python reads this often as it runs. A getter needs no shared memory, which file:// lacks.
    const signals = Object.defineProperty({}, 0, { get: () => this.#signal(), set() {} });
    pyodide.setInterruptBuffer(signals as Uint8Array);
    this.#remember();
  }

  get bytesHeld(): number {
    return this.#wasm.HEAPU8.length;
  }

  run({ program, test, traced, watched }: Order, show: (printed: string) => void): Ran {
    this.#forget();
    if (this.#toPreload) {
      this.#furnish(program, test);
      this.#python(`_harness.preload(*${JSON.stringify([this.#toPreload, program.main])})`);
      this.#remember();
    }
    this.#furnish(program, test);
    this.#outputLimit = test.output_limit;
    if (watched) this.#python("sys.stdout.reconfigure(line_buffering=True)");
    const started = performance.now();
    this.#show = show;
    this.#nextShowing = watched ? started + SHOWING_MS : Infinity;
    this.#deadline = started + 1000 * test.seconds;
    const { result, fault } = this.#execute(traced ? [program.main, traced] : [program.main]);
    this.#deadline = Infinity;
    this.#toPreload = result.preload;
    const ending = result.ending === "build" ? "crash" : result.ending;
    const outcome: ProgramOutcome = {
      ending: this.#passed ?? (this.#overflowing() ? "endless output" : ending),
      output: this.#read(OUTPUT, test.output_limit) ?? "",
      errors: (this.#read(ERRORS, test.output_limit) ?? "") + fault,
      written: test.writes ? this.#read(`${HOME}/${test.writes}`, test.output_limit) : null,
      seconds: (performance.now() - started) / 1000,
    };
    return { outcome, unbuilt: result.ending === "build", trace: result.trace };
  }

  /** The harness always leaves by os._exit, which arrives here as an exception. */
  #execute(args: unknown[]): { result: Result; fault: string } {
    try {
      this.#python(`_harness.run(*${JSON.stringify(args)})`);
      return { result: { ending: "crash" }, fault: "" };
    } catch (error) {
      if ((error as Error).name === "ExitStatus") {
        const written = this.#read(RESULT);
        const ending = (error as { status: number }).status ? "error status" : "exit";
        return { result: written ? JSON.parse(written) : { ending }, fault: "" };
      }
      const cause = causeOf(error);
      const kind = /call stack|recursion/i.test(cause) ? "RecursionError" : "SystemError";
      return { result: { ending: "crash" }, fault: `${kind}: ${cause}\n` };
    }
  }

  #python(code: string) {
    this.#wasm._PyRun_SimpleString(this.#wasm.stringToNewUTF8(code));
  }

  /** All but the unused parts of the stack and the heap. */
  #remember() {
    const wasm = this.#wasm;
    this.#memory = [
      [0, wasm.HEAPU8.slice(0, wasm._emscripten_stack_get_end())],
      [this.#stack, wasm.HEAPU8.slice(this.#stack, wasm._sbrk(0))],
    ];
  }

  #forget() {
    for (const [start, bytes] of this.#memory) this.#wasm.HEAPU8.set(bytes, start);
    this.#wasm.stackRestore(this.#stack);
  }

  #furnish(program: Program, test: ProgramTest) {
    this.#clear(test.input);
    for (const [path, content] of Object.entries({ ...program.files, ...test.files })) {
      if (path !== test.writes) this.#write(`${HOME}/${path}`, content);
    }
  }

  #signal(): number {
    if (this.#passed || this.#deadline === Infinity) return 0;
    const now = performance.now();
    if (now > this.#nextShowing) this.#showOutput();
    if (this.#overflowing()) this.#passed = "endless output";
    else if (now > this.#deadline) this.#passed = "timeout";
    return this.#passed ? SIGINT : 0;
  }

  #showOutput() {
    const printed = this.#read(OUTPUT, MOST_SHOWN) ?? "";
    this.#nextShowing = printed.length < MOST_SHOWN ? performance.now() + SHOWING_MS : Infinity;
    this.#show(printed);
  }

  #overflowing(): boolean {
    return this.#watched.some(({ node }) => node.usedBytes > this.#outputLimit);
  }

  /** Empty folders, and new standard streams, which take the three lowest descriptors. */
  #clear(input: string) {
    const { FS } = this.#wasm;
    for (const stream of FS.streams) if (stream) FS.close(stream);
    FS.chdir("/");
    for (const folder of [HOME, "/tmp"]) {
      FS.mkdirTree(folder);
      this.#empty(folder);
    }
    FS.chdir(HOME);
    FS.writeFile(INPUT, input);
    FS.open(INPUT, "r");
    this.#watched = [OUTPUT, ERRORS].map((path) => FS.open(path, "a") as unknown as Stream);
    this.#passed = undefined;
  }

  #empty(folder: string) {
    const { FS } = this.#wasm;
    for (const name of FS.readdir(folder)) {
      if (name === "." || name === "..") continue;
      const path = `${folder}/${name}`;
      if (FS.isDir(FS.lstat(path).mode)) {
        this.#empty(path);
        FS.rmdir(path);
      } else FS.unlink(path);
    }
  }

  #write(path: string, content: string | Uint8Array) {
    this.#wasm.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.#wasm.FS.writeFile(path, content);
  }

  #read(path: string, mostBytes = Infinity): string | null {
    try {
      return new TextDecoder().decode(this.#wasm.FS.readFile(path).subarray(0, mostBytes));
    } catch {
      return null;
    }
  }
}
