import { ASSIGNMENTS } from "../../engine/assignments.gen";
import "../../ui/player/player.css";
import "./watch.css";
import "./lane.css";
import "./screens.css";
import { useMemo, useRef, useState } from "preact/hooks";
import { useCall, useResult } from "../../controls/useResult";
import { call, type Query, type Watched } from "../../engine";
import type { Job, JobOptions } from "../../engine/job";
import { search as ladderSearch } from "../../state/puzzle";
import { Icon } from "../../ui/Icon";
import { JobStatus } from "../../ui/JobStatus";
import { Legend, type Meanings } from "../../ui/player/Legend";
import { Playback } from "../../ui/player/playback";
import { Transport } from "../../ui/player/Transport";
import { useKeys } from "../../ui/player/useKeys";
import {
  chosenOf,
  isAsking,
  setAsking,
  setLadders,
  showsLadders,
  useStepInAddress,
} from "./bookmark";
import { Choosers, Switch } from "./Choosers";
import { Exercise } from "./Exercise";
import { Lane } from "./Lane";
import { Presentation } from "./Presentation";
import { Quiz } from "./quiz";
import { Replay } from "./replay";

const TRACED_BY_HAND: Watched[] = ["dfs", "dfs-textbook", "bfs"];

/** The player: one search, or two side by side, a step at a time. */
export function Watch({ query }: { query: Query }) {
  const [showing, show] = useState<"player" | "presentation" | "exercise">("player");
  const options = useCall("watch.options", { query });
  // At first it shows the search that gave the answer.
  const chosen = chosenOf(
    options.value ?? [],
    ASSIGNMENTS[query.rule].is_depth_first ? ladderSearch.value : "bfs",
  );
  const named = options.value ? [chosen.first, chosen.second].filter((search) => !!search) : [];
  const searches = named.map((search) =>
    search === "bfs" && showsLadders.value ? "bfs-ladders" : search,
  );
  const replays = useResult(options.value && { query, searches }, record);
  const shown = replays.value ?? [];
  const only = shown.length === 1 ? shown[0] : undefined;
  const sizes = useMemo(() => shown.map(({ held }) => held), [replays.value]);

  const playback = useMemo(() => new Playback(), []);
  const asking = isAsking.value;
  const quiz = useMemo(
    () => (asking && only ? new Quiz(only, playback) : undefined),
    [asking, only],
  );
  playback.intercept = quiz?.forward;
  useStepInAddress(playback, replays.value);
  const root = useRef<HTMLDivElement>(null);
  useKeys(root, playback);

  function leave() {
    show("player");
    setTimeout(() => document.getElementById(`watch-${showing}`)?.focus());
  }
  const presenting = showing === "presentation";
  const isTraceable = !chosen.second && TRACED_BY_HAND.includes(chosen.first);
  if (showing === "exercise" && only && isTraceable) {
    return <Exercise query={query} replay={only} onClose={leave} />;
  }
  const player = (
    <div class={`watch ${chosen.second ? "paired" : "alone"}`} ref={root}>
      <div class="watch-tools no-print">
        <Choosers options={options.value ?? []} chosen={chosen} />
        {named.includes("bfs") && (
          <Switch
            label={`Partial ${ASSIGNMENTS[query.rule].noun}s`}
            on={showsLadders.value}
            turn={setLadders}
          />
        )}
        {!chosen.second && <Switch label="Ask the class" on={asking} turn={setAsking} />}
        {isTraceable && !presenting && (
          <button type="button" id="watch-exercise" onClick={() => show("exercise")}>
            Tracing exercise
          </button>
        )}
        <button
          type="button"
          id="watch-presentation"
          onClick={presenting ? leave : () => show("presentation")}
        >
          <Icon name={presenting ? "close" : "play"} />
          {presenting ? "Leave" : "Present"}
        </button>
      </div>
      {shown.length > 0 && (
        <Legend
          meanings={meanings(shown)}
          badge={shown.some((one) => !one.hasStack) && "distance"}
        />
      )}
      <div class="watch-lanes">
        {shown.length === 0 && <Unready job={options.value ? replays : options} />}
        {shown.map((replay) => (
          <Lane
            key={replay}
            query={query}
            replay={replay}
            playback={playback}
            rivals={shown}
            quiz={quiz}
          />
        ))}
      </div>
      {shown.length > 0 && <Transport playback={playback} sizes={sizes} />}
    </div>
  );
  if (presenting) return <Presentation onClose={leave}>{player}</Presentation>;
  return (
    <>
      {player}
      {options.value?.map(
        ({ search, refusal }) =>
          refusal && (
            <p key={search} class="muted small">
              {refusal}
            </p>
          ),
      )}
    </>
  );
}

function meanings(replays: Replay[]): Meanings {
  const stacks = replays.some((replay) => replay.hasStack);
  const queues = replays.some((replay) => !replay.hasStack);
  return {
    current: "current",
    waiting: stacks && queues ? "stack or queue" : stacks ? "on the stack" : "in the queue",
    fromEnd: replays.some((replay) => replay.trace.holder === "two queues") && "end’s queue",
    visited: queues && "taken",
    dead: "dead end",
    route: "route",
    unseen: "not visited",
  };
}

function Unready({ job }: { job: Job<unknown> & { ask(): void } }) {
  return (
    <div class="stack watch-unready">
      <JobStatus job={job} doing="Recording the search" />
      {["stopped", "failed"].includes(job.state.value.status) && (
        <button type="button" onClick={() => job.ask()}>
          Record it again
        </button>
      )}
    </div>
  );
}

async function record(wanted: { query: Query; searches: Watched[] }, options: JobOptions) {
  const { query, searches } = wanted;
  const replays = [];
  for (const search of searches) {
    replays.push(new Replay(await call("watch.trace", { query, search }, options)));
  }
  return replays;
}
