import { ASSIGNMENTS } from "../engine/assignments.gen";
import "./shell.css";
import type { ComponentChildren } from "preact";
import { engineState, restart } from "../engine";
import { Check, checkClassOn, openTested, showsResults } from "../features/check";
import { CourseForm } from "../features/course";
import { Kit } from "../features/kit";
import { Make, Play } from "../features/lessons";
import { DropZone, ListPanel } from "../features/lists";
import { Program } from "../features/program";
import { builtPage, LinkNotices, SaveCopy, ShareButton, SolversChoice } from "../features/share";
import { Answer, GraphFile, HowThisWorks, ManyPairs, PuzzleForm } from "../features/solve";
import { isListAwaited, isListOpen } from "../state/list";
import { chooseRule, RULE_NAMES, RULE_SUMMARIES, rule } from "../state/rule";
import { isPupilView, view } from "../state/view";
import { DialogEnd } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { Tabs } from "../ui/Tabs";
import { CloserLook, WaysOn } from "./CloserLook";
import { Footer } from "./Footer";
import { Header } from "./Header";
import { UndoBar } from "./UndoBar";

/** The shell: the one place where features meet. */
export function App() {
  return (
    <DialogEnd.Provider value={<UndoBar isInDialog />}>
      <div class="shell">
        <Header />
        <main class="stack">
          <EngineProblem />
          <LinkNotices showLoading={view.value === "play"} />
          <Page />
          {!isPupilView.value && <DropZone />}
          <UndoBar />
        </main>
        <Footer />
      </div>
    </DialogEnd.Provider>
  );
}

function Page() {
  switch (view.value) {
    case "play":
      return isListOpen.value ? <Play /> : null;
    case "check":
      return (
        <ToolPage>
          <Check />
          <CourseForm isForLater={showsResults.value} />
        </ToolPage>
      );
    case "program":
      return (
        <ToolPage>
          <Program onMarked={openTested} />
          <CourseForm />
        </ToolPage>
      );
    case "kit":
      return (
        <ToolPage>
          <Kit builtPage={builtPage} onCheckClass={checkClassOn} />
          <CourseForm key="open" startsOpen />
        </ToolPage>
      );
    case "make":
      return (
        <ToolPage>
          <Make>
            <ShareButton label="Share a link" />
            <SaveCopy />
            <SolversChoice />
          </Make>
        </ToolPage>
      );
    default:
      return <SolverPage />;
  }
}

function SolverPage() {
  return (
    <>
      <div class="solver">
        <div class="card stack no-print">
          <RuleTabs />
          <div class="stack" id="puzzle" role="tabpanel" aria-labelledby={`puzzle-${rule.value}`}>
            <HowThisWorks />
            <ListPanel />
            <PuzzleForm />
          </div>
        </div>
        {view.value === "pairs" ? (
          <ManyPairs />
        ) : (
          <div class="stack">
            {ASSIGNMENTS[rule.value].has_graph_file && <GraphFile />}
            <Answer>{(solution) => <WaysOn solution={solution} />}</Answer>
          </div>
        )}
      </div>
      <CloserLook />
      <CourseForm />
    </>
  );
}

function ToolPage({ children }: { children: ComponentChildren }) {
  return (
    <>
      <div class="card tool-bar no-print">
        <div class="stack">
          <RuleTabs />
          <p class="muted">{RULE_SUMMARIES[rule.value]}</p>
        </div>
        <ListPanel />
      </div>
      <div class="stack" id="puzzle" role="tabpanel" aria-labelledby={`puzzle-${rule.value}`}>
        {!isListAwaited.value && children}
      </div>
    </>
  );
}

function RuleTabs() {
  return (
    <Tabs
      label="Puzzle"
      panel="puzzle"
      names={RULE_NAMES}
      chosen={rule.value}
      onChoose={chooseRule}
    />
  );
}

function EngineProblem() {
  const { phase, message } = engineState.value;
  if (phase !== "failed") return message ? <Notice tone="warn">{message}</Notice> : null;
  return (
    <Notice tone="bad">
      <div class="row spread">
        <p>{message} Your list and words are kept.</p>
        <button type="button" onClick={() => restart()}>
          Try again
        </button>
      </div>
    </Notice>
  );
}
