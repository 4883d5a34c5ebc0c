import type { Replay } from "./replay";

/** A depth-first or breadth-first search as the table that a student fills in. */
export function tracingTable(replay: Replay): {
  rowIs: string;
  headings: string[];
  rows: string[][];
} {
  const steps = [...replay.trace.events.keys()];
  const word = (step: number) => replay.word(replay.moved(step));
  const held = (step: number) => replay.waiting(step, 0, Infinity).next;
  const listed = (texts: string[]) => texts.join(", ") || "–";
  if (replay.hasStack) {
    return {
      rowIs: "push or pop",
      headings: ["Push or pop", "Stack afterwards, bottom first"],
      rows: steps.map((step) => [
        `${replay.removes(step) ? "pop" : "push"} ${word(step)}`,
        listed(held(step).reverse().map(replay.word)),
      ]),
    };
  }
  const ladders = replay.trace.holder === "ladders";
  const ladder = (visit: number) => `[${replay.chain(visit).reverse().map(replay.word).join(" ")}]`;
  const item = ladders ? ladder : replay.word;
  const noted = (visit: number) => `${replay.word(visit)}\u00a0(${replay.depth(visit)})`;
  const turns = steps.filter(replay.removes).map((step) => {
    const end = replay.endOfTurn(step);
    const added = replay.trace.events.slice(step + 1, end + 1);
    return [item(replay.moved(step)), listed(added.map(noted)), listed(held(end).map(item))];
  });
  const rowIs = `${ladders ? replay.trace.noun : "word"} taken`;
  return {
    rowIs,
    headings: [
      rowIs.charAt(0).toUpperCase() + rowIs.slice(1),
      "Newly visited (distance)",
      "Queue afterwards, front first",
    ],
    rows: [["–", noted(0), item(0)], ...turns],
  };
}
