/** Classes that were marked elsewhere: by the command, or under Test my program. */
import { type CheckFile, call, type ResultsSummary } from "../../engine";
import type { Batch, Picked } from "../../engine/batches";
import type { JobOptions } from "../../engine/job";
import { go, place } from "../../state/place";
import { offerUndo } from "../../state/undo";
import { view } from "../../state/view";
import { type Reversal, together } from "../../storage/reversal";
import { isEqual } from "../../storage/unchanged";
import { bytesOf, dropBatch, eraseBatch, readFiles, storeBatch } from "./batches";
import { merged } from "./changes";
import { classes, emptyClass, type KeptClass, showClass } from "./classes";
import { ruleOf } from "./task";

export function isResultsFile(files: Picked[]): boolean {
  return files.length === 1 && /\.json$/i.test(files[0]?.path ?? "");
}

/** Keep a results file as a class, or as the latest run of one that is kept, and show it. Gives its id. */
export async function openResultsFile(
  file: Picked,
  options: JobOptions,
  show: (id: string) => void = goToClass,
): Promise<string> {
  const batch = await readFiles([file], options);
  const summary = await call("marking.results", { file: onlyFile(batch) }, options).catch(
    (error) => {
      dropBatch(batch);
      throw error;
    },
  );
  const { id, name } = summary;
  if (await isKeptAlready(id, batch)) {
    dropBatch(batch);
    show(id);
    return id;
  }
  await storeBatch(batch);
  const kept = classes.get(id);
  const renewal = kept ? renew(kept, batch, summary) : add(batch, summary);
  // First, as Undo is offered on the page that is open.
  show(id);
  if (renewal && view.peek() === "check") {
    offerUndo(`${name} now has this run's results. Your changes to unchanged work stay.`, renewal);
  }
  return id;
}

export function goToClass(id: string): void {
  const { rule: shown, pair } = place.peek();
  const rule = classes.get(id)?.rule ?? shown;
  go({ view: "check", rule, pair: rule === shown ? pair : null });
  showClass(id);
}

/** Keep and show a class of programs that the page has tested. */
export async function openTested(name: string, results: Uint8Array, options: JobOptions) {
  await openResultsFile({ path: name, file: new Blob([results as BlobPart]) }, options);
}

async function isKeptAlready(id: string, batch: Batch): Promise<boolean> {
  const first = classes.get(id)?.batches[0];
  const before = first && (await bytesOf(first).catch(() => undefined));
  return isEqual(before, await bytesOf(batch));
}

function add(batch: Batch, { id, name, rule, changes }: ResultsSummary): undefined {
  const loaded = { id, name, madeAt: Date.now(), batches: [batch], isResults: true };
  void classes.add(id, { ...emptyClass(ruleOf(rule)), ...loaded, changes, savedChanges: changes });
}

function renew(kept: KeptClass, batch: Batch, { changes }: ResultsSummary): Reversal {
  const [first, ...late] = kept.batches as [Batch, ...Batch[]];
  void classes.change(kept.id, (before) => ({
    ...before,
    changes: merged(kept.savedChanges, changes, before.changes),
  }));
  const replaced = classes.replaceFields(kept.id, {
    batches: [batch, ...late],
    savedChanges: changes,
  });
  // Taking it back erases the newer file in its turn.
  return together([replaced, eraseBatch(first), () => eraseBatch(batch)]);
}

function onlyFile({ files }: Batch): CheckFile {
  return files[0] as CheckFile;
}
