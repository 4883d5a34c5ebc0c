/** The lists that the user can choose from, and the actions that change them. */
import { computed } from "@preact/signals";
import { forget, type ListFacts, type ListSpec, provide, type Rule, type Travel } from "../engine";
import ladderWords from "../examples/ladder.txt";
import snakeWords from "../examples/snake.txt";
import transformWords from "../examples/transform.txt";
import { upgradeList } from "../migrations/lists";
import { idOf, Kept } from "../storage/kept";
import { type Reversal, reversal, together } from "../storage/reversal";
import { eraseBytes, storeBytes, storedBytes } from "../storage/store";
import { isEqual } from "../storage/unchanged";

export type ReadingChoices = Omit<ListSpec, "source" | "safe" | "hidden" | "withheld">;

export interface WordList {
  id: string;
  name: string;
  /** What every call about this list is given. Several lists can share a `source`. */
  spec: ListSpec;
  /** The name and size of its file, and when it was loaded; none for a list that had no file. */
  file?: string;
  size: number;
  loadedAt: number;
  /** Whether the user has put a later file in its place in the menu. */
  isReplaced?: boolean;
  /** Before any are left out, once worked out for the present reading choices. */
  words?: number;
  fingerprint?: string;
  /** What a link holds of it. `travelOf` knows whether that is up to date. */
  travel?: Travel & { of: string };
  /** Set while its words rest on the guesses of an earlier release. */
  isFromEarlierReader?: boolean;
  /** Set if it has been given choices that keep the words that it had there. */
  hasEarlierReading?: boolean;
  /** Set if no choices give the words that it had there, until the user has been told. */
  isReadDifferently?: boolean;
}

export const GUESSED: ReadingChoices = {
  format: null,
  column: null,
  encoding: null,
  header: null,
  lowercase_only: false,
};

const EXAMPLE_WORDS: Record<Rule, string> = {
  snake: snakeWords,
  ladder: ladderWords,
  transform: transformWords,
};
const BUILTIN_NAMES = { "builtin:everyday": "Everyday English", "builtin:large": "Large English" };

const lists = new Kept<WordList>("list", { version: 3, upgrade: upgradeList });

/** The bytes that Python has been given, by source. */
const bytesAtHand = new Map<string, Uint8Array>();

/** Every list but the examples, the latest first. */
export const library = computed(() =>
  [...lists.all.value.values()]
    .filter((list) => !isExample(list))
    .sort((a, b) => b.loadedAt - a.loadedAt || a.name.localeCompare(b.name)),
);

export function plainSpec(source: string): ListSpec {
  return { source, ...GUESSED, safe: false, hidden: [] };
}

export function readingOf({
  source,
  safe,
  hidden,
  withheld,
  ...reading
}: ListSpec): ReadingChoices {
  return reading;
}

/** Undefined until it has been worked out for the list's present choices and hidden words. */
export function travelOf({ spec, travel }: WordList): Travel | undefined {
  return travel?.of === idOf(spec) ? travel : undefined;
}

export function listById(id: string): WordList | undefined {
  return lists.get(id);
}

export function exampleList(of: Rule): WordList {
  return lists.get(`example:${of}`) as WordList;
}

export const isExample = ({ id }: WordList) => id.startsWith("example:");
export const isBuiltin = ({ spec }: WordList) => spec.source.startsWith("builtin:");

/** Whether it came in a link or a class copy, and will go when the page is closed. */
export function isPassing(list: WordList): boolean {
  return !isExample(list) && !(list.id in BUILTIN_NAMES) && !lists.isKept(list.id);
}

/** An example's name starts with "The", which needs a small letter inside a sentence. */
export function nameInSentence(list: WordList): string {
  return isExample(list) ? list.name.toLowerCase() : list.name;
}

export function offerStandardLists(): void {
  const offer = (name: string, spec: ListSpec, bytes?: Uint8Array) =>
    offerList({ id: spec.source, name, spec, size: 0, loadedAt: 0 }, bytes);
  for (const [of, words] of Object.entries(EXAMPLE_WORDS)) {
    offer(`The ${of} example`, plainSpec(`example:${of}`), new TextEncoder().encode(words));
  }
  for (const [source, name] of Object.entries(BUILTIN_NAMES)) {
    offer(name, { ...plainSpec(source), safe: true });
  }
}

/** Put a list beside the user's own until the page is closed, or until it is changed or kept. */
export function offerList(list: WordList, bytes?: Uint8Array): void {
  if (bytes) supply(list.spec.source, bytes);
  lists.offer(list.id, list);
}

/** Store a list whose bytes have been supplied. */
export function addList(list: WordList): void {
  const { source } = list.spec;
  const bytes = bytesAtHand.get(source);
  // First, so that no tab hears of a list whose file is not there yet.
  if (bytes) void storeBytes(source, bytes);
  void lists.add(list.id, list);
}

/** Store a list that came in a link. Whatever is kept and names a list calls this for it. */
export function keepList(id: string): void {
  const list = lists.get(id);
  if (list && isPassing(list)) addList(list);
}

export function changeList(id: string, change: (before: WordList) => Partial<WordList>): void {
  keepList(id);
  void lists.change(id, (before) => ({ ...before, ...change(before) }));
}

export function renameList(id: string, name: string): void {
  const unique = unusedName(name, id);
  changeList(id, () => ({ name: unique }));
}

export function acceptReading(id: string): void {
  changeList(id, () => ({ isReadDifferently: false }));
}

export function setFilter(id: string, safe: boolean): void {
  changeList(id, ({ spec }) => ({ spec: { ...spec, safe } }));
}

export function isHiddenIn(list: WordList | undefined, word: string): boolean {
  const isSame = (hidden: string) =>
    hidden.localeCompare(word, "en", { sensitivity: "accent" }) === 0;
  return list?.spec.hidden.some(isSame) ?? false;
}

/** As a difference, so that words which another tab has hidden meanwhile stay hidden. */
export function hideWords(id: string, hide: string[], show: string[] = []): void {
  changeList(id, ({ spec }) => {
    const hidden = new Set([...spec.hidden.filter((word) => !show.includes(word)), ...hide]);
    return { spec: { ...spec, hidden: [...hidden] } };
  });
}

export function setReading(id: string, choices: Partial<ReadingChoices>): void {
  const unknown = { words: undefined, fingerprint: undefined };
  changeList(id, ({ spec }) => ({ spec: { ...spec, ...choices }, ...unknown }));
}

/** Note what the menu and links know a list by, if it is still read as it was for `facts`. */
export function noteFacts(list: WordList, { report, words, fingerprint, travel }: ListFacts): void {
  const { spec } = list;
  const noted = { travel: { ...travel, of: idOf(spec) } };
  if (isExample(list) || (isBuiltin(list) && spec.hidden.length === 0)) return;
  const facts = isBuiltin(list) ? {} : { words: report?.words ?? words, fingerprint };
  noteOnReading(list, (before) => ({ ...facts, ...(isEqual(before.spec, spec) && noted) }));
}

/** Settle an earlier release's list, with the choices that give its words of then, if any do. */
export function noteRecovery(list: WordList, found: ListSpec | null): void {
  noteOnReading(list, ({ spec, isReadDifferently }) => ({
    spec: { ...spec, ...(found && readingOf(found)) },
    isFromEarlierReader: false,
    hasEarlierReading: Boolean(found && found.encoding !== spec.encoding),
    isReadDifferently: isReadDifferently || !found,
  }));
}

/** What has been worked out is no edit: it keeps no passing list, and yields to a later choice. */
function noteOnReading(list: WordList, note: (before: WordList) => Partial<WordList>): void {
  const noted = (before: WordList) =>
    isEqual(readingOf(before.spec), readingOf(list.spec)) ? { ...before, ...note(before) } : before;
  const now = lists.get(list.id);
  if (!now || isEqual(now, noted(now))) return;
  if (isPassing(now)) lists.offer(list.id, noted(now));
  else void lists.change(list.id, noted);
}

export function replaceInList(id: string, fields: Partial<WordList>): Reversal {
  return lists.replaceFields(id, fields);
}

export function removeList({ id, spec: { source } }: WordList): Reversal {
  const bytes = bytesAtHand.get(source);
  const removed = lists.remove(id);
  const others = library.peek().filter(({ spec }) => spec.source === source);
  const erased = others.every(isPassing) ? [eraseBytes(source)] : [];
  const release = () => releaseBytes(source);
  release();
  // The database may never have had the bytes.
  return together([removed, ...erased, reversal(() => bytes && supply(source, bytes), release)]);
}

/** `name`, numbered if another list in the menu has it. */
export function unusedName(name: string, id = ""): string {
  const others = library.peek().filter((list) => list.id !== id && !list.isReplaced);
  const taken = new Set(others.map((list) => list.name));
  let unused = name;
  for (let number = 2; taken.has(unused); number++) unused = `${name} (${number})`;
  return unused;
}

export function supply(source: string, bytes: Uint8Array): void {
  if (bytesAtHand.get(source) === bytes) return;
  bytesAtHand.set(source, bytes);
  provide(source, bytes);
}

/** Let go of bytes that no list is made of. */
export function releaseBytes(source: string): void {
  if (library.peek().some(({ spec }) => spec.source === source)) return;
  bytesAtHand.delete(source);
  forget(source);
}

export async function bytesOf({ name, spec }: WordList): Promise<Uint8Array> {
  const bytes = bytesAtHand.get(spec.source) ?? (await storedBytes(spec.source));
  if (!bytes) throw new Error(`The browser no longer has ${name}. Load the file again.`);
  return bytes;
}
