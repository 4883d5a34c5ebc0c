/** The classes that are kept. Each owns its list, queries and course, and the marker's changes. */
import { computed } from "@preact/signals";
import type { Changes, FirstChanges, LineMeaning, ListSpec, Rule } from "../../engine";
import type { Batch, Picked } from "../../engine/batches";
import type { JobOptions } from "../../engine/job";
import { course } from "../../state/course";
import { keepList, nameInSentence, type WordList } from "../../state/library";
import { field, setFields } from "../../state/place";
import { minLength, typed } from "../../state/puzzle";
import { rule } from "../../state/rule";
import { offerUndo } from "../../state/undo";
import { Kept, newId } from "../../storage/kept";
import { type Reversal, together } from "../../storage/reversal";
import { eraseBatch, keepBatch, nameOf } from "./batches";
import { TERMS, type Terms } from "./task";

/** A list as it was when a class was given it, whatever is hidden or chosen later. */
export interface ClassList {
  id: string;
  name: string;
  spec: ListSpec;
}

/** What the marker said that an unread line means. */
export interface TaughtLine {
  text: string;
  shape: string;
  meaning: LineMeaning;
}

export interface KeptClass extends Terms {
  id: string;
  rule: Rule;
  name: string;
  madeAt: number;
  /** Null until it has files: the list in use stands in. A results file needs none. */
  list: ClassList | null;
  /** Null until then too: the two typed words stand in. */
  queries: string | null;
  /** And so is this. A results file holds its own. */
  course: string | null;
  /** Apart from the course, so that they outlast a change of it. */
  taught: TaughtLine[];
  minLength: number;
  /** The class's files, and then each late submission's. */
  batches: Batch[];
  /** Whether each batch is a results file. */
  isResults: boolean;
  /** How far inside the folder the students are; 0 is to work it out. */
  level: number;
  /** The gradebook that the teacher exported. */
  roster: Batch | null;
  /** Stands for the roster that last came inside a page, which is taken only once. */
  enclosedRoster?: string;
  changes: Changes;
  /** Those that came in its results file, by which the marker's own are told from them. */
  savedChanges: Changes;
  /** An earlier release's changes, until the class is first opened. */
  earlier: FirstChanges | null;
}

export const classes = new Kept<KeptClass>("class", { version: 2 });
const classInAddress = field("class");

/** The open tab's classes, the latest first. */
export const keptClasses = computed(() =>
  [...classes.all.value.values()]
    .filter((each) => each.rule === rule.value)
    .sort((a, b) => b.madeAt - a.madeAt),
);

/** The class that the address names, or else the latest, or else an empty one. */
export const shownClass = computed(
  () =>
    keptClasses.value.find(({ id }) => id === classInAddress.value) ??
    keptClasses.value[0] ??
    emptyClass(rule.value),
);

export const classQueries = computed(
  () => shownClass.value.queries ?? `${typed.value.start} ${typed.value.end}\n`,
);

export function asClassList({ id, name, spec }: WordList): ClassList {
  return { id, name, spec };
}

export function emptyClass(of: Rule): KeptClass {
  return {
    ...TERMS,
    id: "",
    rule: of,
    name: "",
    madeAt: 0,
    list: null,
    queries: null,
    course: null,
    taught: [],
    minLength: minLength.value,
    batches: [],
    isResults: false,
    level: 0,
    roster: null,
    changes: {},
    savedChanges: {},
    earlier: null,
  };
}

export function showClass(id: string): void {
  setFields({ mode: "many", class: id });
}

function addClass(made: KeptClass, id = newId()): void {
  void classes.add(id, { ...made, id, madeAt: Date.now() });
  if (made.rule === rule.peek()) showClass(id);
}

/** The empty class is kept from its first change. */
export function changeClass(
  marked: KeptClass,
  change: (before: KeptClass) => Partial<KeptClass>,
): void {
  if (marked.id) void classes.change(marked.id, (before) => ({ ...before, ...change(before) }));
  else addClass({ ...marked, ...change(marked) });
}

/** Add to one of a class's lists. Taking it back leaves what others have added since. */
export function addTo<Name extends "batches" | "taught">(
  id: string,
  name: Name,
  item: KeptClass[Name][number],
  place = Infinity,
): Reversal {
  void classes.change(id, (before) => ({
    ...before,
    [name]: (before[name] as unknown[]).toSpliced(place, 0, item),
  }));
  return () => takeFrom(id, name, item);
}

export function takeFrom<Name extends "batches" | "taught">(
  id: string,
  name: Name,
  item: KeptClass[Name][number],
): Reversal {
  const isIt = (each: unknown) => JSON.stringify(each) === JSON.stringify(item);
  const place = classes.get(id)?.[name].findIndex(isIt) ?? -1;
  void classes.change(id, (before) => ({
    ...before,
    [name]: before[name].filter((each) => !isIt(each)),
  }));
  return () => addTo(id, name, item, place < 0 ? Infinity : place);
}

/** Begin another class, with no files yet. Those that have files stay as they are. */
export function startClass(of: Rule, setup: Partial<KeptClass> = {}): void {
  for (const each of classes.all.peek().values()) {
    if (each.rule === of && each.batches.length === 0 && each.queries === null) {
      classes.remove(each.id);
    }
  }
  addClass({ ...emptyClass(of), ...setup });
}

/** Files for the class on show, or if it has some, for another that is set the same work. */
export async function loadClass(
  files: Promise<Picked[]>,
  list: Promise<WordList>,
  options: JobOptions,
): Promise<void> {
  const [shown, queries, inUse] = [shownClass.peek(), classQueries.peek(), course.peek()];
  const all = await files;
  const batch = await keepBatch(all, options);
  const own = shown.list ?? asClassList(await list);
  keepList(own.id);
  const loaded = { name: nameOf(all), list: own, course: inUse, batches: [batch] };
  if (shown.batches.length === 0 && classes.get(shown.id)) {
    changeClass(shown, (before) => ({ ...loaded, queries: before.queries ?? queries }));
  } else {
    addClass({ ...emptyClass(shown.rule), ...settingOf(shown), ...loaded, queries });
  }
}

/** What a second section shares with the first: nothing that is about a student or a date. */
function settingOf(marked: KeptClass): Partial<KeptClass> {
  if (marked.isResults) return {};
  const { shortest, isStageOne, graphLength, minLength, taught } = marked;
  const changes = { points: marked.changes.points ?? {} };
  return { shortest, isStageOne, graphLength, minLength, taught, changes };
}

export function replaceQueries(marked: KeptClass, queries: string): void {
  if (!marked.queries) changeClass(marked, () => ({ queries }));
  else offerUndo("Replaced the queries.", classes.replaceFields(marked.id, { queries }));
}

export function markOn({ id }: KeptClass, list: WordList): void {
  keepList(list.id);
  const replaced = classes.replaceFields(id, { list: asClassList(list) });
  offerUndo(`Marked the class again, on ${nameInSentence(list)}.`, replaced);
}

export function markUnder({ id }: KeptClass, text: string): void {
  const replaced = classes.replaceFields(id, { course: text });
  offerUndo("Marked the class again, under the course in use.", replaced);
}

export function removeLate({ id }: KeptClass, batch: Batch): void {
  offerUndo(`Took out ${nameOf(batch.files)}.`, takeFrom(id, "batches", batch), eraseBatch(batch));
}

export function removeClass({ id, name, batches, roster }: KeptClass): void {
  const files = roster ? [...batches, roster] : batches;
  const removed = classes.remove(id);
  offerUndo(`Removed ${name || "the class"}.`, removed, together(files.map(eraseBatch)));
}
