/** From a kept class to what Python is sent. */
import { type ClassSpec, call, type SheetRow } from "../../engine";
import type { Batch, Picked } from "../../engine/batches";
import type { JobOptions } from "../../engine/job";
import { openList } from "../../state/list";
import { offerUndo } from "../../state/undo";
import { bytesOf, dropBatch, eraseBatch, nameOf, readFiles, storeBatch } from "./batches";
import { addTo, type ClassList, classes, type KeptClass, type TaughtLine } from "./classes";
import { someOf } from "./someOf";
import { taskFor } from "./task";

/** All that the verdicts rest on: a class without its name and the marker's say. */
export type Basis = Omit<
  KeptClass,
  "name" | "madeAt" | "roster" | "enclosedRoster" | "changes" | "savedChanges"
>;

export function basisOf(marked: KeptClass): Basis {
  const { name, madeAt, roster, enclosedRoster, changes, savedChanges, ...basis } = marked;
  return basis;
}

/** Python has the class's files and list once this resolves. */
export async function specOf(basis: Basis, options: JobOptions): Promise<ClassSpec> {
  const { rule, list, batches, level } = basis;
  for (const batch of batches) await bytesOf(batch);
  const files = { pairs: basis.queries ?? "", batches: batches.map(({ files }) => files), level };
  if (!list) return { ...files, task: null };
  await openList(list.id, options);
  const course = await withLines(basis.course ?? "", basis.taught, options);
  const setting = { rule, words: list.spec, course, min_length: basis.minLength };
  return { ...files, task: taskFor(setting, basis) };
}

export async function withLines(course: string, lines: TaughtLine[], options: JobOptions) {
  let text = course;
  for (const { meaning, shape } of lines) {
    text = await call("course.teach", { course: text, meaning, shape }, options);
  }
  return text;
}

/** Finish what web/migrations/classes.ts began. */
export async function finishUpgrade(basis: Basis, options: JobOptions): Promise<void> {
  if (!basis.earlier) return;
  const list = basis.list && (await asItWasRead(basis.list, options));
  const spec = await specOf({ ...basis, list }, options);
  const changes = await call("marking.upgrade", { spec, old: basis.earlier }, options);
  void classes.change(basis.id, (before) =>
    before.earlier ? { ...before, list, changes, earlier: null } : before,
  );
}

async function asItWasRead(list: ClassList, options: JobOptions): Promise<ClassList> {
  const { hasEarlierReading, spec } = await openList(list.id, options);
  return hasEarlierReading ? { ...list, spec: { ...list.spec, encoding: spec.encoding } } : list;
}

/** Files that the class cannot take are refused, and leave it as it was. */
export async function addLate(marked: KeptClass, files: Picked[], options: JobOptions) {
  async function rowsWith(batches: Batch[]): Promise<SheetRow[]> {
    const spec = await specOf({ ...marked, batches }, options);
    return (await call("marking.sheet", { spec, changes: marked.changes }, options)).rows;
  }
  const before = await rowsWith(marked.batches);
  const [batch, after] = await accepted(files, options, (late) =>
    rowsWith([...marked.batches, late]),
  );
  const what = `Added ${nameOf(files)}. ${whereItWent(before, after)}`;
  offerUndo(what, () => eraseBatch(batch), addTo(marked.id, "batches", batch));
}

/** Said at once, because a misspelt name makes a new student and leaves the old mark standing. */
function whereItWent(before: SheetRow[], after: SheetRow[]): string {
  const counted = new Map(before.map(({ key, work }) => [key, work]));
  const changed = after.filter(({ key, work }) => counted.get(key) !== work);
  const groups = {
    "It now counts for": changed.filter(({ key }) => counted.has(key)),
    "New to the class:": changed.filter((row) => !counted.has(row.key) && !row.may_be.length),
    "Say who is meant by": changed.filter((row) => row.may_be.length > 0),
  };
  const said = Object.entries(groups).filter(([, rows]) => rows.length > 0);
  return said.map(([words, rows]) => `${words} ${someOf(rows)}.`).join(" ") || "No mark changes.";
}

/** What the roster says is late becomes so, unless the marker has said otherwise. */
export async function takeRoster(marked: KeptClass, file: Picked, options: JobOptions) {
  const [roster, { late }] = await accepted([file], options, async (batch) => {
    const [spec, bytes] = [await specOf(marked, options), await bytesOf(batch)];
    const asked = { spec, changes: marked.changes, roster: bytes };
    return call("marking.roster", asked, options);
  });
  const replaced = classes.replaceFields(marked.id, { roster });
  void classes.change(marked.id, (before) => {
    const work = { ...before.changes.work };
    for (const key of late) work[key] = { is_late: true, ...work[key] };
    return { ...before, changes: { ...before.changes, work } };
  });
  if (marked.roster) offerUndo("Replaced the roster.", replaced, eraseBatch(marked.roster));
}

export function removeRoster({ id, roster }: KeptClass): void {
  if (!roster) return;
  offerUndo("Removed the roster.", classes.replaceFields(id, { roster: null }), eraseBatch(roster));
}

async function accepted<T>(
  files: Picked[],
  options: JobOptions,
  check: (batch: Batch) => Promise<T>,
): Promise<[Batch, T]> {
  const batch = await readFiles(files, options);
  const found = await check(batch).catch((error) => {
    dropBatch(batch);
    throw error;
  });
  await storeBatch(batch);
  return [batch, found];
}
