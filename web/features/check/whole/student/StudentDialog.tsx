import "./student.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { useCall } from "../../../../controls/useResult";
import { call, type Place, type SheetRow, type StudentSheet } from "../../../../engine";
import { Dialog } from "../../../../ui/Dialog";
import { Icon } from "../../../../ui/Icon";
import { JobStatus } from "../../../../ui/JobStatus";
import { Notice } from "../../../../ui/Notice";
import { useJob } from "../../../../ui/useJob";
import { withoutComments } from "../../changes";
import { Mark } from "../../Mark";
import { shownPoints } from "../figures";
import { save } from "../saving";
import type { Opened } from "../sheet";
import { Attempts } from "./Attempts";
import { Findings } from "./Findings";
import { Marks } from "./Marks";
import { Source } from "./Source";

/** The students to go through, as they stood when the first was opened, and the one on show. */
export interface Visit {
  order: string[];
  at: number;
  /** Another attempt than the one that counts. */
  work?: string;
}

interface Props {
  opened: Opened;
  visit: Visit;
  onVisit: (visit: Visit | null) => void;
}

/** One student: their mark, their faults and their files, side by side. */
export function StudentDialog({ opened, visit, onVisit }: Props) {
  const { order, at, work = "" } = visit;
  const { student, job } = useStudent(opened, order[at] ?? "", work);
  const listed = opened.sheet.rows.find(({ key }) => key === order[at]);
  const [pointedAt, pointAt] = useState<{ place: Place; work: string } | null>(null);
  function move(by: number) {
    if (order[at + by] !== undefined) onVisit({ order, at: at + by });
  }
  useMovingKeys(move);
  // Late work that has been given to its owner is no longer a row.
  useEffect(() => void (listed || onVisit(null)), [listed]);
  if (!listed) return null;
  const row = student?.row ?? listed;
  // The table has the mark already, so its fields stay, and keep the focus, from student to student.
  const attempt = student?.attempts[student.shown] ?? row;
  return (
    <Dialog title={row.label} onClose={() => onVisit(null)}>
      <div class="row spread student-bar">
        <p class="row" role="status">
          {attempt.work === row.work && <Mark outcome={row.outcome} />}
          <strong class="student-total">{attempt.total}</strong>
        </p>
        <Stepper at={at} count={order.length} onMove={move} />
      </div>
      {row.doubt && <Notice tone="warn">{row.doubt}</Notice>}
      <div class="student">
        <section class="stack" aria-label="Mark">
          {student && (
            <Attempts
              opened={opened}
              student={student}
              onShow={(other) => onVisit({ order, at, work: other })}
            />
          )}
          <Marks opened={opened} row={row} attempt={attempt} student={student} />
          <div>
            <Feedback opened={opened} row={row} />
          </div>
        </section>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must take the focus */}
        <section key={attempt.work} class="stack" aria-label="Faults" tabIndex={0}>
          {student ? (
            <Findings
              opened={opened}
              student={student}
              onPoint={(place) => pointAt({ place, work: attempt.work })}
            />
          ) : (
            <JobStatus job={job} doing="Opening" />
          )}
        </section>
        {student && (
          <Source
            key={attempt.work}
            student={student}
            kind={opened.sheet.kind}
            pointedAt={pointedAt?.work === attempt.work ? pointedAt.place : undefined}
          />
        )}
      </div>
    </Dialog>
  );
}

/** The same student's last sheet stays while a change is added up. */
function useStudent({ spec, marked }: Opened, key: string, work: string) {
  const job = useCall("marking.student", {
    spec,
    changes: withoutComments(marked.changes),
    key,
    work,
  });
  const latest = useRef<{ key: string; work: string; sheet: StudentSheet } | null>(null);
  if (job.value) latest.current = { key, work, sheet: job.value };
  const last = latest.current;
  const isUsable = last?.key === key && last.work === work && job.state.value.status !== "failed";
  return { job, student: isUsable ? last.sheet : undefined };
}

/** The arrows, where they have no other use; Alt with Page Up or Page Down, anywhere. */
function useMovingKeys(move: (by: number) => void): void {
  const latest = useRef(move);
  latest.current = move;
  useEffect(() => {
    function pressed(event: KeyboardEvent) {
      const { key, altKey, ctrlKey, metaKey, shiftKey, target } = event;
      const isInField = (target as Element).matches("input, select, textarea, [data-scrolls]");
      const moves: Record<string, number> = altKey
        ? { PageUp: -1, PageDown: 1 }
        : { ...(!isInField && { ArrowLeft: -1, ArrowRight: 1 }) };
      const by = moves[key];
      if (!by || ctrlKey || metaKey || shiftKey) return;
      event.preventDefault();
      latest.current(by);
    }
    document.addEventListener("keydown", pressed);
    return () => document.removeEventListener("keydown", pressed);
  }, []);
}

function Stepper({ at, count, onMove }: { at: number; count: number; onMove(by: number): void }) {
  return (
    <div class="row student-stepper">
      <button
        type="button"
        aria-label="Previous student"
        aria-keyshortcuts="ArrowLeft Alt+PageUp"
        title="Left arrow, or Alt+Page Up in a field"
        disabled={at === 0}
        onClick={() => onMove(-1)}
      >
        ← Previous
      </button>
      <span class="muted small">
        {shownPoints(at + 1)} / {shownPoints(count)}
      </span>
      <button
        type="button"
        aria-label="Next student"
        aria-keyshortcuts="ArrowRight Alt+PageDown"
        title="Right arrow, or Alt+Page Down in a field"
        disabled={at === count - 1}
        onClick={() => onMove(1)}
      >
        Next →
      </button>
    </div>
  );
}

function Feedback({ opened: { spec, marked }, row: { key } }: { opened: Opened; row: SheetRow }) {
  const job = useJob<void>(null, [key]);
  function start() {
    void job.start(async (options) =>
      save(await call("marking.feedback", { spec, changes: marked.changes, key }, options)),
    );
  }
  return (
    <>
      <JobStatus job={job} doing="Writing" />
      <button type="button" class="quiet" onClick={start}>
        <Icon name="download" />
        This student's feedback
      </button>
    </>
  );
}
