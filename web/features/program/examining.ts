/** Carries runs from pycore's worker to the program's, and their outcomes back to be judged. */
import {
  type CheckFile,
  call,
  type Entry,
  type ExamStep,
  type ExamTask,
  type Result,
  type RunOrder,
  type RunOutcome,
} from "../../engine";
import type { JobOptions } from "../../engine/job";
import { type Program, Sandbox } from "../../engine/sandbox";
import type { Task } from "./task";

// Outcomes go back this often, so that progress shows and needless runs are dropped.
const TURN_MS = 50;
// Under a longer limit, the loading of modules is too small a share to decide a run.
const LOADING_MATTERS_SECONDS = 5;
// Each holds a Python of its own.
const MOST_STUDENTS_AT_ONCE = 4;

let lastExam = 0;

type Made = { test: RunOrder; outcome: RunOutcome };

/** Whether a run would end as it did, under the limits of another order. */
function stands({ test, outcome }: Made, other: RunOrder): boolean {
  if (outcome.ending === "timeout") return other.seconds <= test.seconds;
  if (outcome.ending === "waiting") return other.grace <= test.grace;
  return true;
}

function keyOf(test: RunOrder, { source }: Entry): string {
  return JSON.stringify([source, test.arguments, test.files, test.input]);
}

/** One submission in a sandbox. Every run there starts alike, so none is made twice. */
export class Examinee {
  readonly #made = new Map<string, Made>();

  constructor(
    readonly sandbox: Sandbox,
    readonly files: Program["files"],
  ) {}

  async examine(task: ExamTask, { signal, onProgress }: JobOptions): Promise<Result> {
    const exam = ++lastExam;
    try {
      let step = await call("exam.begin", { exam, task, files: this.files }, { signal });
      let sentAt = performance.now();
      while (!step.result) {
        onProgress(step);
        const outcomes = await this.#turn(step, sentAt + TURN_MS, signal);
        sentAt = performance.now();
        const judging = call("exam.proceed", { exam, outcomes }, { signal });
        [step] = await Promise.all([judging, this.#runAhead(step, outcomes, judging, signal)]);
      }
      return step.result;
    } finally {
      call("exam.end", { exam }).catch(() => {});
    }
  }

  async #turn({ orders, entries }: ExamStep, until: number, signal: AbortSignal) {
    const outcomes: RunOutcome[] = [];
    for (const order of orders) {
      const entry = entries[order.entry] as Entry;
      const isLate = outcomes.length > 0 && performance.now() > until;
      if (isLate && !this.#madeBefore(order, entry)) break;
      const outcome = await this.#outcome(order, entry, signal);
      outcomes.push(outcome);
      if (outcome.ending === "timeout") break;
    }
    return outcomes;
  }

  /** While quick runs are judged, make the next ones, which the next turn will find made. */
  async #runAhead(
    step: ExamStep,
    sent: RunOutcome[],
    judging: Promise<unknown>,
    signal: AbortSignal,
  ) {
    let isJudged = false;
    const noteIt = () => {
      isJudged = true;
    };
    judging.then(noteIt, noteIt);
    let last = sent.at(-1) as RunOutcome;
    for (const order of step.orders.slice(sent.length)) {
      if (isJudged || 1000 * last.seconds > TURN_MS) break;
      last = await this.#outcome(order, step.entries[order.entry] as Entry, signal);
    }
  }

  #madeBefore(test: RunOrder, entry: Entry): RunOutcome | undefined {
    const made = this.#made.get(keyOf(test, entry));
    return made && stands(made, test) ? made.outcome : undefined;
  }

  async #outcome(test: RunOrder, entry: Entry, signal: AbortSignal) {
    const known = this.#madeBefore(test, entry);
    if (known) return known;
    const program = { files: this.files, main: entry.source, folder: entry.folder };
    const order = { program, test };
    let ran = await this.sandbox.run(order, signal);
    // Loading a module is slow in a browser, and is not the program's doing.
    const wasCutShort = ran.outcome.ending === "timeout" || ran.outcome.ending === "waiting";
    if (wasCutShort && ran.wasCold && test.seconds <= LOADING_MATTERS_SECONDS) {
      ran = await this.sandbox.run(order, signal);
    }
    this.#made.set(keyOf(test, entry), { test, outcome: ran.outcome });
    return ran.outcome;
  }
}

/** The class's results file. */
export async function examineClass(
  files: CheckFile[],
  asked: Task,
  { signal, onProgress }: JobOptions,
): Promise<Uint8Array> {
  const task = { ...asked, is_first_look: false, is_one_file: false };
  const total = await call("exam_class.open_class", { files }, { signal });
  const results: Result[] = [];
  let [next, done] = [0, 0];
  async function takeTurns() {
    while (next < total) {
      const place = next++;
      onProgress({ label: "Programs tested", done, total });
      results[place] = await examineStudent(place, task, signal);
      done++;
    }
  }
  // Limits go by the clock here, so a core is left for the judging.
  const spare = (navigator.hardwareConcurrency || 1) - 1;
  const length = Math.min(Math.max(spare, 1), MOST_STUDENTS_AT_ONCE);
  await Promise.all(Array.from({ length }, takeTurns)).finally(() => {
    next = total;
  });
  const { rule, course } = task;
  return call("marking.tested", { rule, course, files, results }, { signal });
}

/** In a new worker, so that no student's program can touch another's. */
async function examineStudent(place: number, task: ExamTask, signal: AbortSignal) {
  const { problem, files } = await call("exam_class.student", { place }, { signal });
  if (problem) return call("exam.skipped", { task, problem }, { signal });
  const sandbox = new Sandbox();
  return new Examinee(sandbox, files)
    .examine(task, { signal, onProgress() {} })
    .finally(() => sandbox.close());
}
