/** Starts a script in a worker that has no origin, and so can reach nothing that is stored. */

// A worker that this one starts has no origin either, and ends with it.
const OUTER = `onmessage = ({ data: [script, message], ports }) => {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  self.inner = new Worker(url, { name: self.name });
  self.inner.postMessage(message, ports);
}`;

/**
 * Chromium takes a quarter of a second over a long `data:` URL, so there a short one starts the
 * script. WebKit would never start it that way.
 */
export function startOriginless(script: string, message: unknown, port: MessagePort): Worker {
  const isChromium = "userAgentData" in navigator;
  const url = `data:text/javascript;base64,${btoa(isChromium ? OUTER : script)}`;
  const worker = new Worker(url, { name: "program" });
  worker.postMessage(isChromium ? [script, message] : message, [port]);
  return worker;
}
