/** "Ask the class": what is asked at a step, what is covered meanwhile, and the answer. */
import type { WordState } from "../../ui/player/picture";
import { NONE, type Replay } from "./replay";

// No class could call out a longer queue.
const LONGEST_QUEUE = 8;
// A class can work a search of this many visits out from its picture.
const MOST_VISITS_IN_SIGHT = 36;
const CHOICES = 3;
const TOP_WORDS = 3;

/** The stack or queue, the depth-first block, or the picture's words that are in a state. */
export type Cover = "holder" | "block" | WordState;

/** Text is plain text and words by turns, as a step's sentence is. */
export interface Question {
  answeredAt: number;
  text: string[];
  answer: string[];
  /** Left out where the sentence of the answer's step says why. */
  why?: string[];
  /** What would give the answer away. */
  covers: Cover[];
}

type Asker = (replay: Replay, step: number) => Question | undefined;

/** It depends on the search and the step alone, so a bookmark need hold nothing else. */
export function questionAt(replay: Replay, step: number): Question | undefined {
  if (step < 0 || step + 1 >= replay.ended) return undefined;
  if (replay.hasStack) return inTurn([topWord, pushOrPop, topWords], step)(replay, step);
  const inThisTurn = aboutTurn(replay, step);
  if (inThisTurn) return inThisTurn;
  // A turn of a queue gets one question: about what it adds, or else about whose turn it is.
  const isNextTaken = replay.removes(step + 1) && !aboutTurn(replay, step + 1);
  return isNextTaken ? takenNext(replay, step) : undefined;
}

function inTurn(askers: Asker[], turn: number): Asker {
  return askers[turn % askers.length] as Asker;
}

function listed(replay: Replay, visits: number[]): string {
  return visits.map(replay.word).join(", ");
}

function topWord(replay: Replay, step: number): Question {
  const top = replay.current(step + 1);
  return {
    answeredAt: step + 1,
    text: ["Which word will be on top of the stack after the next step?"],
    answer: top === NONE ? ["none"] : ["", replay.word(top), ""],
    covers: ["holder", "block", "unseen"],
  };
}

/** The block stays, as it is what the class reasons from. */
function pushOrPop(replay: Replay, step: number): Question {
  return {
    answeredAt: step + 1,
    text: [
      "With ",
      replay.word(replay.current(step)),
      " on top, is the next step a push or a pop?",
    ],
    answer: [replay.removes(step + 1) ? "a pop" : "a push"],
    covers: ["unseen"],
  };
}

function topWords(replay: Replay, step: number): Question {
  const { size, next } = replay.waiting(step + 1, 0, TOP_WORDS);
  const move = replay.removes(step + 1) ? "popped" : "pushed";
  const asking = size > TOP_WORDS ? "Which are the top three words" : "What does the stack hold";
  return {
    answeredAt: step + 1,
    text: ["", replay.word(replay.moved(step + 1)), ` is ${move} next. ${asking} then, top first?`],
    answer: size ? ["", listed(replay, next), ""] : ["nothing"],
    covers: ["holder", "block"],
  };
}

/** Two turns in three, of those that add words and do not end the search, are asked about. */
function aboutTurn(replay: Replay, step: number): Question | undefined {
  if (!replay.removes(step)) return undefined;
  const end = replay.endOfTurn(step);
  if (end === step || end + 1 === replay.ended) return undefined;
  const isQueueShort = replay.isBreadthFirst && (replay.held[end] ?? 0) <= LONGEST_QUEUE;
  const askers = [isQueueShort ? queueAfterwards : wordsAdded, () => undefined, distanceOfNext];
  return inTurn(askers, replay.takenBefore(step))(replay, step);
}

function addedIn(replay: Replay, step: number): number[] {
  return replay.trace.events.slice(step + 1, replay.endOfTurn(step) + 1);
}

function queueAfterwards(replay: Replay, step: number): Question {
  const end = replay.endOfTurn(step);
  const asking =
    replay.trace.holder === "ladders"
      ? `In which words will the queue’s ${replay.trace.noun}s end`
      : "What will the queue hold";
  const taken = replay.word(replay.moved(step));
  const added = listed(replay, addedIn(replay, step));
  return {
    answeredAt: end,
    text: [`${asking} once the neighbours of `, taken, " have been tried?"],
    answer: ["", listed(replay, replay.waiting(end, 0, LONGEST_QUEUE).next), ""],
    why: ["Only unvisited neighbours join, and at the back: ", added, "."],
    covers: ["unseen"],
  };
}

function wordsAdded(replay: Replay, step: number): Question {
  const added = addedIn(replay, step);
  const more = added.length - LONGEST_QUEUE;
  const taken = replay.word(replay.moved(step));
  return {
    answeredAt: replay.endOfTurn(step),
    text: ["", taken, " has been taken. Which words will join the queue?"],
    answer: [
      "",
      listed(replay, added.slice(0, LONGEST_QUEUE)),
      more > 0 ? ` and ${more.toLocaleString("en")} more` : "",
    ],
    why: ["They are the neighbours of ", taken, " to which no way as short was known."],
    covers: ["unseen"],
  };
}

function distanceOfNext(replay: Replay, step: number): Question {
  const [taken, added] = [replay.moved(step), replay.moved(step + 1)];
  return {
    answeredAt: step + 1,
    text: ["", replay.word(added), " joins the queue next. What are its distance and its parent?"],
    answer: [`${replay.depth(added)} and `, replay.word(taken), ""],
    why: ["It is one step further out than ", replay.word(taken), ", the word just taken."],
    covers: [],
  };
}

function takenNext(replay: Replay, step: number): Question {
  const taken = replay.moved(step + 1);
  const isLadders = replay.trace.holder === "ladders";
  const asking = isLadders
    ? `In which word does the next ${replay.trace.noun} taken end?`
    : "Which word is taken next?";
  return {
    answeredAt: step + 1,
    text: choicesFor(replay, step, asking) ?? [asking],
    answer: ["", replay.word(taken), ""],
    covers: ["holder", "waiting"],
  };
}

/** Where the class cannot work the queue out: a few of its words, each with what decides its turn. */
function choicesFor(replay: Replay, step: number, asking: string): string[] | undefined {
  if (replay.trace.words.length <= MOST_VISITS_IN_SIGHT) return undefined;
  const side = replay.side(replay.moved(step + 1));
  const choices = replay.waiting(step, side, CHOICES).next;
  if (choices.length < 2) return undefined;
  const isByCost = replay.trace.holder === "priority queue";
  const noteOn = (visit: number) =>
    `${isByCost ? `${replay.depth(visit)}+${replay.estimate(visit)}, ` : ""}joined at step ${replay.arrival(visit) + 1}`;
  // Alphabetical order is often the queue's own, so the answer's place changes with the turn.
  const first = replay.takenBefore(step + 1) % 5;
  const turned = choices.map((_, place) => choices[(first + place) % choices.length] as number);
  const parts = turned.flatMap((visit, place) => [
    replay.word(visit),
    ` (${noteOn(visit)})${place + 1 < turned.length ? ", " : "."}`,
  ]);
  return [`${asking} It is one of `, ...parts];
}
