import type { Example, Finding, Part, Place, Result, StudentSheet } from "../../../../engine";
import { counted } from "../../../../ui/counted";
import { Notice } from "../../../../ui/Notice";
import { Output } from "../../../../ui/Output";
import { Excerpt, GraphFaults, Traces } from "../../Evidence";
import { Picture } from "../Picture";
import type { Opened } from "../sheet";
import { Teaching } from "../Teaching";
import { fileAt, placeInFiles } from "./places";

const WORDS_LISTED = 40;
const LETTERS_SHOWN = 20_000;

interface Props {
  opened: Opened;
  student: StudentSheet;
  onPoint: (place: Place) => void;
}

/** Each distinct fault once, and then what costs nothing. */
export function Findings({ opened, student, onPoint }: Props) {
  const { result, pictures, files } = student;
  const shapes = result.findings.map(({ question }) => question?.shape);
  const questions = opened.sheet.questions.filter(({ question }) =>
    shapes.includes(question.shape),
  );
  return (
    <>
      {result.findings.length === 0 && (
        <Notice tone={result.outcome === "right" ? "good" : "info"}>No fault was found.</Notice>
      )}
      <Teaching opened={opened} only={questions} />
      {result.findings.map((finding, index) => {
        const place = placeInFiles(finding, opened.sheet.kind);
        const canPoint = place && place.line > 0 && fileAt(files, place);
        return (
          <Fault key={index} finding={finding} picture={pictures[index] ?? ""}>
            {canPoint && (
              <div>
                <button type="button" class="quiet" onClick={() => onPoint({ ...place })}>
                  Show line {place.line} of {canPoint.path.split("/").at(-1)}
                </button>
              </div>
            )}
          </Fault>
        );
      })}
      <Remarks result={result} />
    </>
  );
}

interface FaultProps {
  finding: Finding;
  picture: string;
  children: preact.ComponentChildren;
}

function Fault({ finding, picture, children }: FaultProps) {
  const { kind, title, part, errors, example, printed_at, trace } = finding;
  const outcome = kind === "unclear" ? "unclear" : "wrong";
  return (
    <article class={`stack student-fault ${kind === "unclear" ? "warn" : "bad"}`}>
      <div>
        <h3>
          {title} {!title.endsWith(part) && <small class="muted">{part}</small>}
        </h3>
        <p class="student-reason">{finding.reason}</p>
      </div>
      {errors && (
        <Text title={kind === "build" ? "The compiler's message" : "Error output"} text={errors} />
      )}
      <Picture svg={picture} example={example} />
      {printed_at && !example?.output && <Excerpt place={printed_at} outcome={outcome} />}
      {children}
      {example && <Run example={example} />}
      <GraphFaults faults={finding.graph_faults} />
      {trace && <Traces trace={trace} />}
    </article>
  );
}

function Run({ example: { words, typed, output, expected } }: { example: Example }) {
  const more = words.length - WORDS_LISTED;
  const listed = words.slice(0, WORDS_LISTED).join(" ");
  return (
    <div class="student-run">
      <Text title="Words" text={more > 0 ? `${listed} … ${counted(more, "more word")}` : listed} />
      <Text title="Typed" text={typed} />
      <Text title="Printed" text={output} />
      <Text title="Expected" text={expected} />
    </div>
  );
}

function Text({ title, text }: { title: string; text: string }) {
  if (!text.trim()) return null;
  const shown = text.length > LETTERS_SHOWN ? `${text.slice(0, LETTERS_SHOWN)}\n…` : text;
  return (
    <div class="field">
      <span>{title}</span>
      <Output text={shown.trimEnd()} />
    </div>
  );
}

function Remarks({ result: { remarks, parts, findings, habits } }: { result: Result }) {
  const ofParts = parts.flatMap(({ name, remarks = [] }) => remarks.map((r) => `${name}: ${r}`));
  const all = [...new Set([...remarks, ...ofParts])];
  const isShown = ({ name }: Part) => findings.some(({ part, trace }) => trace && part === name);
  const trace = parts.find((part) => part.trace && !isShown(part))?.trace;
  return (
    <>
      {all.length > 0 && (
        <div class="student-remarks">
          <h3>Remarks</h3>
          <ul>
            {all.map((remark) => (
              <li key={remark}>{remark}</li>
            ))}
          </ul>
        </div>
      )}
      {trace && <Traces trace={trace} />}
      {habits && (
        <details>
          <summary>How the program was driven</summary>
          <Output text={habits} />
        </details>
      )}
    </>
  );
}
