import { useCall } from "../../../controls/useResult";
import type { CheckTask, Finding, Part } from "../../../engine";
import { JobStatus } from "../../../ui/JobStatus";
import { Notice } from "../../../ui/Notice";
import { Output } from "../../../ui/Output";
import { Route } from "../../../ui/Route";
import { Excerpt, GraphFaults, Traces } from "../Evidence";
import { Mark, OUTCOMES } from "../Mark";

interface Props {
  part: Part;
  /** The first of those about this part. */
  finding: Finding | undefined;
  task: CheckTask;
}

/** The verdict and its evidence. A solution is fetched only when it is asked for. */
export function VerdictView({ part, finding, task }: Props) {
  const { outcome, printed_at, remarks = [], trace, query } = part;
  return (
    <>
      <div class={`check-verdict ${OUTCOMES[outcome].tone}`}>
        <h2>
          <Mark outcome={outcome} />
        </h2>
        <p>{part.reason}</p>
      </div>
      {printed_at && <Excerpt place={printed_at} outcome={outcome} />}
      <GraphFaults faults={finding?.graph_faults} />
      {remarks.map((remark) => (
        <Notice key={remark}>{remark}</Notice>
      ))}
      {trace && <Traces trace={trace} />}
      {query && <OnRequest task={task} query={query} missed={finding?.missed} />}
    </>
  );
}

function OnRequest({ task, query, missed }: { task: CheckTask; query: string[]; missed?: string }) {
  const { words, rule, course, min_length } = task;
  const [start = "", end = ""] = query;
  const asked = { words, rule, course, min_length, start, end };
  const job = useCall("solving.solve", { query: asked, search: "bfs" }, "on request");
  const solution = job.value;
  return (
    <>
      <div>
        <button
          type="button"
          aria-expanded={Boolean(solution)}
          onClick={() => (solution ? job.reset() : job.ask())}
        >
          {solution ? "Hide the solution" : "Show a solution"}
        </button>
      </div>
      <JobStatus job={job} doing="Searching" />
      {solution && missed && <Notice>{missed}</Notice>}
      {solution && <Route steps={solution.steps} notes={false} />}
      {solution && <Output text={solution.text} />}
    </>
  );
}
