import { counted } from "../../ui/counted";
import { Holder, MOST_CHIPS } from "../../ui/player/Holder";
import type { Replay } from "./replay";

const TITLES = {
  stack: ["Stack"],
  queue: ["Queue"],
  ladders: ["Queue"],
  "two queues": ["Start’s queue", "End’s queue"],
  "priority queue": ["Priority queue"],
};

const LONGEST_LADDER = 7;

interface Props {
  replay: Replay;
  step: number;
  /** The class is being asked what it would give away. */
  covered: boolean;
}

/** The stack, the queue or the two queues, with what leaves next at the head. */
export function Holders({ replay, step, covered }: Props) {
  const { holder } = replay.trace;
  return (
    <div class="watch-holders">
      {TITLES[holder].map((title, side) => {
        const { size, next } = replay.waiting(step, side, MOST_CHIPS);
        const chips = next.map((visit) => ({
          words: holder === "ladders" ? ladderTo(replay, visit) : [replay.word(visit)],
          note:
            holder === "priority queue" ? `${replay.depth(visit)}+${replay.estimate(visit)}` : "",
          state: replay.state(step, [visit]),
          fromEnd: side === 1,
        }));
        const count = counted(size, holder === "ladders" ? replay.trace.noun : "word");
        const summary = size ? `${count}, ${replay.hasStack ? "top" : "front"} first` : "empty";
        const shown = covered ? { summary: "covered", chips: [] } : { summary, chips, size };
        return <Holder key={title} title={title} {...shown} />;
      })}
    </div>
  );
}

function ladderTo(replay: Replay, visit: number): string[] {
  const words = replay.chain(visit, LONGEST_LADDER).map(replay.word).reverse();
  return replay.depth(visit) < LONGEST_LADDER ? words : [replay.word(0), "…", ...words.slice(2)];
}
