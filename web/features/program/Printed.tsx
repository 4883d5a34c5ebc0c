import type { ProgramOutcome } from "../../engine";
import { download } from "../../ui/download";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Notice";
import { Output } from "../../ui/Output";
import { assignment } from "./task";

const MOST_SHOWN = 20_000;

/** What came of one run. */
export function Printed({ outcome }: { outcome: ProgramOutcome }) {
  const { ending, output, errors, written, seconds } = outcome;
  const trouble = {
    exit: "",
    "error status": "Your program ended with an error status.",
    crash: "Your program stopped with an error.",
    timeout: `Your program was still running after ${Math.round(seconds)} s, and was stopped.`,
    "endless output": "Your program printed too much, and was stopped.",
  }[ending];
  const writes = assignment.value === "graph";
  return (
    <>
      {trouble && <Notice tone="bad">{trouble}</Notice>}
      {errors && <Output text={shortened(errors)} />}
      {output && <Text title="Output" file="output.txt" text={output} />}
      {writes && written !== null && <Text title="graph.txt" file="graph.txt" text={written} />}
      <p role="status" class="small muted">
        {writes && written === null && "It wrote no graph.txt. "}
        {!writes && !output && "It printed nothing. "}
        It ran for {seconds.toFixed(2)} s.
      </p>
    </>
  );
}

/** The start of the output of a run that is going on, or was stopped. */
export function PrintedSoFar({ text }: { text: string }) {
  return (
    <>
      <h2 class="program-heading">What it printed first</h2>
      <Output text={text} />
    </>
  );
}

function Text({ title, file, text }: { title: string; file: string; text: string }) {
  return (
    <div>
      <div class="row spread">
        <h2 class="program-heading">{title}</h2>
        <button type="button" class="quiet" onClick={() => download(file, [text])}>
          <Icon name="download" />
          Save {file}
        </button>
      </div>
      <Output text={shortened(text)} />
    </div>
  );
}

/** The end stays, since that is where an answer is. */
function shortened(text: string): string {
  if (text.length <= MOST_SHOWN) return text;
  const gap = `\n⋮ ${(text.length - MOST_SHOWN).toLocaleString("en")} characters left out\n`;
  return text.slice(0, MOST_SHOWN / 2) + gap + text.slice(-MOST_SHOWN / 2);
}
