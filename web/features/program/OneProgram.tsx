import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useCall } from "../../controls/useResult";
import { WordField } from "../../controls/WordField";
import type { Example } from "../../engine";
import type { Picked } from "../../engine/batches";
import { course } from "../../state/course";
import { rule } from "../../state/rule";
import { DropArea } from "../../ui/DropArea";
import { Icon } from "../../ui/Icon";
import { JobStatus } from "../../ui/JobStatus";
import { Notice } from "../../ui/Notice";
import { OutOfDate } from "../../ui/OutOfDate";
import { useJob } from "../../ui/useJob";
import { draftOf } from "./drafts";
import { languageOfText } from "./languages";
import { loadSource, type OtherSource } from "./loading";
import { Printed, PrintedSoFar } from "./Printed";
import { Report } from "./Report";
import { SelfCheck } from "./SelfCheck";
import { Source } from "./Source";
import { type Recording, record, StepThrough } from "./stepping";
import { isStageOne, subject } from "./task";
import { lastLineIn, sandbox } from "./trying";
import { UseList } from "./UseList";
import { useTrials } from "./useTrials";

type Trials = ReturnType<typeof useTrials>;

export function OneProgram() {
  const wanted = { rule: rule.value, course: course.value, is_stage_one: isStageOne.value };
  const starter = useCall("exam.starter", wanted);
  const text = draftOf(subject.value)?.text ?? starter.value;
  const loading = useJob<OtherSource | undefined>(null);
  const hasNoStarter = starter.state.value.status === "failed";
  const trials = useTrials(loading.running ? undefined : (text ?? (hasNoStarter ? "" : undefined)));
  const recording = useJob<Recording>(null, [trials.job, trials.shown === null]);
  const selfCheck = useRef<HTMLElement>(null);
  useLayoutEffect(() => void sandbox.warm(), []);

  // A press that waited for a file is not made on the text that the file failed to replace.
  const { status } = loading.state.value;
  const loadedOther = loading.value;
  useLayoutEffect(() => {
    if (status === "failed" || status === "stopped" || loadedOther) trials.withdraw();
  }, [status]);
  const pastedLanguage = languageOfText(text ?? "");
  const other = loadedOther ?? (pastedLanguage && { language: pastedLanguage, name: "" });

  const load = (found: Picked[] | Promise<Picked[]>) =>
    loading.start(async (options) => loadSource(await found, starter.value, options));
  function press(action: "test" | "run") {
    if (!other) trials.press(action);
  }
  function stepThrough(source: string, example: Example) {
    trials.job.stop();
    void recording.start((options) => record(source, example, options));
  }
  useEffect(() => {
    if (other) selfCheck.current?.scrollIntoView({ block: "nearest" });
  }, [other?.language]);
  return (
    <>
      <DropArea class="program-columns" onDrop={load}>
        <Source
          text={text}
          starter={starter}
          loading={loading}
          line={trials.isOutOfDate ? 0 : failingLine(trials.shown)}
          onLoad={load}
          onEdit={() => loading.running || loading.reset()}
          onSubmit={() => press("test")}
        />
        {other ? (
          <section class="card stack" aria-label="Self-check" ref={selfCheck}>
            <h2>
              <span role="status">
                {other.name || "This program"} is in {other.language}
              </span>
            </h2>
            <SelfCheck />
            {loadedOther && (
              <button type="button" class="quiet" onClick={() => loading.reset()}>
                Back to testing Python
              </button>
            )}
          </section>
        ) : (
          <div class="card stack">
            <Controls onTest={() => press("test")} onRun={() => press("run")} />
            <Outcome trials={trials} onStepThrough={stepThrough} />
          </div>
        )}
      </DropArea>
      <StepThrough job={recording} />
    </>
  );
}

interface OutcomeProps {
  trials: Trials;
  onStepThrough: (source: string, example: Example) => void;
}

function Outcome({ trials: { job, shown, isOutOfDate, press }, onStepThrough }: OutcomeProps) {
  const region = useRef<HTMLElement>(null);
  useEffect(() => {
    if (shown) region.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [shown === null]);
  function testAgain() {
    region.current?.focus({ preventScroll: true });
    press("test");
  }
  return (
    <section class="stack program-result" aria-label="Result" ref={region} tabIndex={-1}>
      {!shown && <JobStatus job={job} doing="Running your program" />}
      {!shown && job.state.value.status === "idle" && <Introduction />}
      {isOutOfDate && <Notice tone="warn">This result is from before your latest changes.</Notice>}
      {shown && (
        <OutOfDate when={isOutOfDate}>
          {"result" in shown ? (
            <Report
              tested={shown}
              onStepThrough={(example) => onStepThrough(shown.question.source, example)}
              onTaught={testAgain}
            >
              <JobStatus job={job} doing="Running the full tests" />
            </Report>
          ) : "outcome" in shown ? (
            <Printed outcome={shown.outcome} />
          ) : (
            <>
              <JobStatus job={job} doing="Running your program" />
              <PrintedSoFar text={shown.soFar} />
            </>
          )}
        </OutOfDate>
      )}
    </section>
  );
}

function Controls({ onTest, onRun }: { onTest: () => void; onRun: () => void }) {
  function run(event: Event) {
    event.preventDefault();
    onRun();
  }
  return (
    <form class="program-controls no-print" onSubmit={run}>
      <button type="button" class="primary" onClick={onTest}>
        <Icon name="good" />
        Test
      </button>
      <UseList />
      <button type="submit">
        <Icon name="play" />
        Run
      </button>
      {isStageOne.value ? (
        <span class="small">on the word list above</span>
      ) : (
        <div class="program-pair">
          <WordField label="Start word" name="start" />
          <WordField label="End word" name="end" />
        </div>
      )}
    </form>
  );
}

function Introduction() {
  return (
    <p class="muted">
      <strong>Test</strong> tries your Python program on many word lists, and shows the smallest
      that breaks it. <strong>Run</strong> shows what it prints for the word list above.
    </p>
  );
}

function failingLine(shown: Trials["shown"]): number {
  if (!shown || "soFar" in shown) return 0;
  if ("outcome" in shown) return lastLineIn(shown.outcome.errors);
  const [first] = shown.result.findings;
  return first?.source_at?.line ?? lastLineIn(first?.errors ?? "");
}
