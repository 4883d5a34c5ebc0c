import type { ComponentChildren } from "preact";
import type { ExamLine, Example, Result } from "../../engine";
import { counted } from "../../ui/counted";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Notice";
import { Failure } from "./Failure";
import type { Tested } from "./trying";

const SIGNS = { right: "good", wrong: "bad", unclear: "warn" } as const;

interface Props {
  tested: Tested;
  onStepThrough: (example: Example) => void;
  onTaught: () => void;
  /** How the rest of the tests are going. */
  children: ComponentChildren;
}

/** The verdict, each fault on the smallest list that shows it, and the score. */
export function Report({ tested: { result, score, isWhole }, children, ...actions }: Props) {
  const failures = result.findings.map((finding, place) => (
    <Failure key={place} finding={finding} exhibits={score.exhibits[place] ?? []} {...actions} />
  ));
  return (
    <>
      <h2 class="program-heading">
        <span role="status">{verdict(result, isWhole)}</span>
      </h2>
      {failures[0]}
      {result.findings.slice(1).map(({ title, kind, fault, part }, place) => (
        <details key={`${fault} ${part}`}>
          <summary>
            {kind === "unclear" ? "Not understood" : "Another fault"}: {title}
          </summary>
          <div class="stack">{failures[place + 1]}</div>
        </details>
      ))}
      {result.remarks.map((remark) => (
        <Notice key={remark}>{remark}</Notice>
      ))}
      {isWhole ? (
        <>
          <h3 class="program-heading">{score.total ? `Score: ${score.total}` : "No score yet"}</h3>
          <ul class="program-criteria small" aria-label="Criteria">
            {score.lines.map((line) => (
              <Criterion key={line.name} {...line} />
            ))}
          </ul>
        </>
      ) : (
        <p class="muted">
          The score comes after the full tests, which allow more time and use long lists.
        </p>
      )}
      {children}
    </>
  );
}

function verdict({ outcome, tests, passed, parts }: Result, isWhole: boolean): string {
  const all = counted(tests, isWhole ? "test" : "quick test");
  if (outcome === "right") return `Passed all ${all}`;
  if (outcome === "unclear") {
    return passed ? `Passed ${passed} of ${all}; the others could not be read` : "I cannot tell";
  }
  const builds = parts.every((part) => part.name !== "builds" || part.outcome === "right");
  return builds ? `Passed ${passed} of ${all}` : "Your program does not start";
}

function Criterion({ name, outcome, points, reason }: ExamLine) {
  return (
    <li data-outcome={outcome}>
      <Icon name={outcome ? SIGNS[outcome] : "pencil"} />
      <strong>{name}</strong>
      <span>{points}</span>
      <span class="muted">{reason}</span>
    </li>
  );
}
