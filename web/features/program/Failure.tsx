import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { ProgramFailure, Rule } from "../../engine";
import { Notice } from "../../ui/Notice";
import { Output } from "../../ui/Output";
import type { PictureGraph, WordState } from "../../ui/player/picture";
import { WordPicture } from "../../ui/player/WordPicture";
import { graphOf, linkStates, MOST_DRAWN, stepsOf } from "./pictures";

interface Props {
  failure: ProgramFailure;
  rule: Rule;
  /** What can be done about it. */
  children?: ComponentChildren;
}

/** The smallest case that went wrong. */
export function Failure({ failure, rule, children }: Props) {
  const { kind, reason, errors, output, test } = failure;
  return (
    <>
      <Notice tone={kind === "unclear" ? "warn" : "bad"}>
        <p class="program-reason">{reason}</p>
      </Notice>
      {errors && (
        <div class="program-errors">
          <Output text={errors} />
        </div>
      )}
      {children}
      {test && kind !== "unclear" && <Pictures failure={failure} rule={rule} />}
      {test && (
        <details open={kind === "unclear"}>
          <summary>What it was given, and what it {test.writes ? "wrote" : "printed"}</summary>
          <div class="program-given">
            {Object.entries(test.files).map(([name, text]) => (
              <Text key={name} title={name} text={text} />
            ))}
            {test.input && <Text title="Typed" text={test.input} />}
          </div>
          <Text title={test.writes || "Printed"} text={output || "(nothing)"} />
        </details>
      )}
    </>
  );
}

function Text({ title, text }: { title: string; text: string }) {
  return (
    <div class="field">
      <span>{title}</span>
      <Output text={text} />
    </div>
  );
}

function Pictures({ failure, rule }: Omit<Props, "children">) {
  const { right_route: right, program_route: theirs, missed_step, false_step } = failure;
  const graph = useMemo(() => graphOf(failure, rule, theirs), [failure]);
  if (graph.words.length > MOST_DRAWN) return null;
  const [missed, wrong] = [[missed_step], [false_step]];
  const hasQuery = failure.queries.length > 0;
  const answer = right.length > 0 ? `A right route: ${right.join(" → ")}` : "There is no route";
  return (
    <div class="program-pictures">
      <Picture
        graph={graph}
        route={right}
        state="route"
        steps={{ missed, wrong, route: stepsOf(right) }}
      >
        <strong>{hasQuery ? answer : "The graph"}</strong>
        {missed_step.length > 0 && <span>Dashed: the missed step, {missed_step.join(" → ")}</span>}
        {!hasQuery && false_step.length > 0 && <span>Red: not a step</span>}
      </Picture>
      {theirs.length > 0 && (
        <Picture
          graph={graph}
          route={theirs}
          state="visited"
          steps={{ wrong, followed: stepsOf(theirs) }}
        >
          <strong>Your program’s route: {theirs.join(" → ")}</strong>
          {false_step.length > 0 && <span>Red: {false_step.join(" → ")} is not a step</span>}
        </Picture>
      )}
    </div>
  );
}

interface PictureProps {
  graph: PictureGraph;
  route: string[];
  state: WordState;
  steps: Parameters<typeof linkStates>[1];
  children: ComponentChildren;
}

function Picture({ graph, route, state, steps, children }: PictureProps) {
  const looks = graph.words.map(({ word }) => ({ state: route.includes(word) ? state : "unseen" }));
  return (
    <figure style={{ "--words": graph.words.length }}>
      <WordPicture graph={graph} looks={looks} linkState={linkStates(graph, steps)} />
      <figcaption class="small">{children}</figcaption>
    </figure>
  );
}
