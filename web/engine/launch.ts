/** One worker's life, as the page sees it. */
import { damaged, embedded, inflate } from "./parts";
import { causeOf, type Report, type Request } from "./protocol";

// Ample for the slowest school laptop. Failures that announce themselves do not wait for it.
const START_LIMIT_MS = 60_000;

export type Connection = { send(request: Request): void; end(): void };

let script: string | undefined;
let address: Promise<string> | undefined;

/** Start a worker. Any failure arrives as a "died" report, and nothing arrives after `end`. */
export function launch(onReport: (report: Report) => void): Connection {
  let worker: Worker | undefined;
  let ended = false;
  const watchdog = setTimeout(() => die("it gave no answer for a minute"), START_LIMIT_MS);

  function receive(report: Report) {
    clearTimeout(watchdog);
    if (!ended) onReport(report);
  }

  function die(error: unknown) {
    receive({ type: "died", cause: causeOf(error) });
  }

  function send(request: Request) {
    worker?.postMessage(request);
  }

  async function start() {
    address ??= workerScript().then((text) =>
      URL.createObjectURL(new Blob([text], { type: "text/javascript" })),
    );
    const url = await address;
    if (ended) return;
    worker = new Worker(url);
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      die(event.message || "its worker was blocked");
    };
    send({
      type: "start",
      parts: {
        wasm: embedded("wasm"),
        library: embedded("library"),
        pycore: embedded("pycore"),
        marking: embedded("marking"),
        encodings: embedded("encodings"),
        documents: embedded("documents"),
        checker: embedded("checker"),
      },
    });
  }

  start().catch((error) => {
    address = undefined;
    die(error);
  });
  return {
    send,
    end() {
      ended = true;
      clearTimeout(watchdog);
      worker?.terminate();
    },
  };
}

/** All of it is ASCII. */
export async function workerScript(): Promise<string> {
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is turned off");
  if (typeof DecompressionStream === "undefined") throw new Error("this browser is too old");
  script ??= await inflate(embedded("worker")).text().catch(damaged);
  return script;
}
