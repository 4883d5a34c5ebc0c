/** The ways in which a class arrives. */
import type { Picked } from "../../engine/batches";
import { Job, type JobOptions } from "../../engine/job";
import { settledList } from "../../state/list";
import { loadFile } from "../../state/loading";
import { go, place, setFields } from "../../state/place";
import { idOf } from "../../storage/kept";
import { dropped } from "../../ui/picking";
import { classes, loadClass } from "./classes";
import { takeRoster } from "./opening";
import { goToClass, isResultsFile, openResultsFile } from "./results";

export const loading = new Job<void>();

/** The reading of the class that came inside this page. */
export const arriving = new Job<void>();

/** Students' files, or the results of running their programs. */
export function takeClass(found: Promise<Picked[]>): void {
  setFields({ mode: "many" });
  void loading.start(async (options) => {
    const files = await found;
    if (isResultsFile(files)) await openResultsFile(files[0] as Picked, options);
    else await loadClass(found, settledList(), options);
  });
}

/** A zip, a folder or several files are a class's wherever they fall, and never the word list. */
export function takeStrayDrop(transfer: DataTransfer): void {
  const [first, ...others] = transfer.files;
  const isFolder = transfer.items[0]?.webkitGetAsEntry()?.isDirectory;
  if (isFolder || others.length > 0 || /(\.zip|^results.*\.json)$/i.test(first?.name ?? "")) {
    takeClass(dropped(transfer));
  } else if (first) void loadFile(first);
}

/** The page in a folder that `wordtrail run --out` wrote holds its class's results and roster. */
export function openEnclosedClass(): void {
  const [results, roster] = [takeBlock("marked-class"), takeBlock("class-roster")];
  if (!results) return;
  const file = { path: "results.json", file: new Blob([results]) };
  if (!location.hash) go({ view: "check", fields: { mode: "many" } });
  void arriving.start(async (options) => {
    const id = await openResultsFile(file, options, showIfAwaited);
    if (roster) await takeEnclosedRoster(id, JSON.parse(roster), options);
  });
}

function takeBlock(id: string): string | undefined {
  const block = document.getElementById(id);
  block?.remove();
  return block?.textContent;
}

/** Only once, so that opening the page again does not undo the marker's choice of another. */
async function takeEnclosedRoster(
  id: string,
  roster: { name: string; base64: string },
  options: JobOptions,
): Promise<void> {
  const [marked, enclosedRoster] = [classes.get(id), idOf(roster)];
  if (!marked || marked.enclosedRoster === enclosedRoster) return;
  const bytes = Uint8Array.from(atob(roster.base64), (byte) => byte.charCodeAt(0));
  await takeRoster(marked, { path: roster.name, file: new Blob([bytes]) }, options);
  await classes.change(id, (before) => ({ ...before, enclosedRoster }));
}

/** A bookmark of an example, opened at the projector, must not bring up the marks. */
function showIfAwaited(id: string): void {
  const { view, fields } = place.peek();
  if (view === "check" && fields.mode === "many" && (fields.class ?? id) === id) goToClass(id);
}
