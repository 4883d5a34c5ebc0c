import type {
  AttemptSummary,
  CheckOutcome,
  ScoreLine,
  SheetRow,
  StudentSheet,
} from "../../../../engine";
import { Choice } from "../../../../ui/Choice";
import { Icon } from "../../../../ui/Icon";
import { RemoveButton } from "../../../../ui/RemoveButton";
import {
  giveId,
  givePoints,
  hasChangedMark,
  overrule,
  resetMark,
  saidOf,
  sayOfWork,
} from "../../changes";
import type { KeptClass } from "../../classes";
import { OUTCOMES } from "../../Mark";
import { besideMedian, shownDate, shownPoints, shownSeconds } from "../figures";
import { NumberField } from "../NumberField";
import type { Opened } from "../sheet";

type Attempt = Omit<AttemptSummary, "counts">;

interface Props {
  opened: Opened;
  row: SheetRow;
  attempt: Attempt;
  /** Undefined while it is on its way. */
  student: StudentSheet | undefined;
}

/** The rubric's lines, and all that the marker can say of this work. */
export function Marks({ opened: { marked, sheet }, row, attempt, student }: Props) {
  const { work, score } = attempt;
  const said = saidOf(marked, work);
  const judged = score.lines.filter((line) => line.outcome).map(({ name }) => name);
  const seconds = student?.result.seconds;
  return (
    <>
      <div class="student-lines">
        {score.lines.map((line) => (
          <Line
            key={line.name}
            {...{ marked, work, line }}
            reason={student?.result.parts.find(({ name }) => name === line.name)?.reason}
            shortfall={student?.shortfalls[line.name]}
          />
        ))}
        {judged.length > 1 && (
          <div class="student-line">
            <span class="muted">All</span>
            <Overrule label="Overrule all" marked={marked} work={work} lines={judged} />
          </div>
        )}
      </div>
      <label class="field">
        <span>Comment</span>
        <textarea
          rows={3}
          placeholder="It goes into the student's feedback."
          value={said.comment ?? ""}
          onInput={(event) => sayOfWork(marked, work, { comment: event.currentTarget.value })}
        />
      </label>
      <Lateness marked={marked} attempt={attempt} />
      {typeof seconds === "number" && (
        <p class="small">
          Processor time at real size: <strong>{shownSeconds(seconds)}</strong>,{" "}
          {besideMedian(seconds, sheet.median_seconds)}.
        </p>
      )}
      <label class="choice student-id">
        Id in the gradebook
        <input
          type="text"
          autocomplete="off"
          value={marked.changes.ids?.[row.key] ?? ""}
          placeholder={row.id}
          onInput={(event) => giveId(marked, row.key, event.currentTarget.value)}
        />
      </label>
      {hasChangedMark(said) && (
        <div>
          <RemoveButton class="quiet" onClick={() => resetMark(marked, work, row.label)}>
            Clear my changes
          </RemoveButton>
        </div>
      )}
    </>
  );
}

interface LineProps {
  marked: KeptClass;
  work: string;
  line: ScoreLine;
  reason: string | undefined;
  shortfall: string | undefined;
}

function Line({ marked, work, line, reason, shortfall }: LineProps) {
  const { name, points, out_of, outcome } = line;
  const verdict = outcome && OUTCOMES[outcome];
  const given = saidOf(marked, work).points?.[name];
  // Python scales a part mark whose line has since changed its worth.
  const typed = given && (given.out_of === out_of ? given.points : (points ?? undefined));
  return (
    <div class={`student-line ${verdict?.tone ?? ""}`}>
      <span class="student-line-name" title={reason}>
        <Icon name={verdict?.tone ?? "pencil"} />
        {name}
        <span class="visually-hidden">: {verdict?.name ?? "for you to fill in"}</span>
      </span>
      {outcome && (
        <Overrule label={`Overrule ${name}`} marked={marked} work={work} lines={[name]} />
      )}
      <span class="student-points">
        <NumberField
          aria-label={`Points for ${name}`}
          subject={work}
          value={typed}
          max={out_of}
          placeholder={points === null ? "" : shownPoints(points)}
          onChange={(value) => givePoints(marked, work, line, value)}
        />
        <span>/ {shownPoints(out_of)}</span>
      </span>
      {outcome && shortfall && <small class="muted">{shortfall}</small>}
    </div>
  );
}

interface OverruleProps {
  label: string;
  marked: KeptClass;
  work: string;
  lines: string[];
}

function Overrule({ label, marked, work, lines }: OverruleProps) {
  const { outcomes } = saidOf(marked, work);
  const said = new Set(lines.map((name) => outcomes?.[name] ?? ""));
  const choose = (value: string) =>
    overrule(marked, work, lines, (value || undefined) as CheckOutcome | undefined);
  return (
    <select
      aria-label={label}
      value={said.size > 1 ? "mixed" : [...said][0]}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {said.size > 1 && (
        <option value="mixed" disabled>
          Mixed
        </option>
      )}
      <option value="">As checked</option>
      <option value="right">Mark it right</option>
      <option value="wrong">Mark it wrong</option>
    </select>
  );
}

function Lateness({ marked, attempt }: { marked: KeptClass; attempt: Attempt }) {
  const { work, date, score } = attempt;
  const said = saidOf(marked, work);
  return (
    <>
      <div class="row spread">
        <Choice
          checked={said.is_late ?? attempt.is_late}
          onChange={(is_late) => sayOfWork(marked, work, { is_late })}
        >
          Late
        </Choice>
        {/* biome-ignore lint/a11y/noLabelWithoutControl: NumberField is an input */}
        <label class="choice">
          Points deducted
          <NumberField
            subject={work}
            value={said.deduction}
            placeholder={shownPoints(score.deduction)}
            onChange={(deduction) => sayOfWork(marked, work, { deduction })}
          />
        </label>
      </div>
      {date && <p class="small">Handed in {shownDate(date)}.</p>}
    </>
  );
}
