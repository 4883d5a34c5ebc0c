import "./check.css";
import { computed } from "@preact/signals";
import type { Rule } from "../../engine";
import type { WordList } from "../../state/library";
import { field, go, setFields } from "../../state/place";
import { Tabs } from "../../ui/Tabs";
import { WindowDrop } from "../../ui/WindowDrop";
import { asClassList, shownClass, startClass } from "./classes";
import { takeStrayDrop } from "./loading";
import { OneOutput } from "./one/OneOutput";
import { WholeClass } from "./whole/WholeClass";

export { openEnclosedClass } from "./loading";
export { openTested } from "./results";

/** Begin a class of outputs on a list and its queries, and show it. */
export function checkClassOn(rule: Rule, list: WordList, queries: string): void {
  go({ view: "check" });
  startClass(rule, { list: asClassList(list), queries });
}

const MODES = { one: "One output", many: "A whole class" };
const PANELS = { one: OneOutput, many: WholeClass };
const modeInAddress = field("mode");

/** Whether what is on show is a class that was marked elsewhere, under a course of its own. */
export const showsResults = computed(
  () => modeInAddress.value === "many" && shownClass.value.isResults,
);

/** Verdicts on what students' programs print. */
export function Check() {
  const { value } = modeInAddress;
  const mode = value === "many" ? value : "one";
  const Panel = PANELS[mode];
  return (
    <>
      <div class="check-modes no-print">
        <Tabs
          label="What to check"
          panel="check"
          names={MODES}
          chosen={mode}
          onChoose={(chosen) => setFields({ mode: chosen === "one" ? "" : chosen })}
        />
      </div>
      <div id="check" class="check stack" role="tabpanel" aria-labelledby={`check-${mode}`}>
        <Panel />
      </div>
      <WindowDrop hint="Drop a class's zip or folder, or a word file" onDrop={takeStrayDrop} />
    </>
  );
}
