import "./make.css";
import "./paper.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Shortfall } from "../../../engine";
import { isBuiltin } from "../../../state/library";
import { chosenList, currentList } from "../../../state/list";
import { chooseList } from "../../../state/loading";
import { RULE_NAMES, rule } from "../../../state/rule";
import { Notice } from "../../../ui/Notice";
import { useJob } from "../../../ui/useJob";
import { titleOf } from "../lesson";
import { currentLesson, type KeptLesson, showWorksheet } from "../sets";
import { RecipeForm } from "./RecipeForm";
import { Worksheet } from "./Worksheet";
import { YourSets } from "./YourSets";

/** Make a set of puzzles and hand it out. `children` stand beside Print. */
export function Make({ children }: { children?: ComponentChildren }) {
  const making = useJob<Shortfall | null>(null, [rule.value]);
  const set = currentLesson.value;
  const mine = set?.lesson.rule === rule.value ? set : undefined;
  useEffect(() => {
    // What one list could not supply says nothing of the next.
    if (!making.running) making.reset();
  }, [currentList.value.spec]);
  const top = useRef<HTMLDivElement>(null);
  const isMade = making.state.value.status === "done";
  useEffect(() => {
    // On a projector the new set would otherwise be below the fold.
    if (isMade) top.current?.scrollIntoView();
  }, [isMade]);
  return (
    <div class="make" data-has-set={Boolean(mine)} ref={top}>
      <section class="card stack no-print" aria-labelledby="make-heading">
        <div class="row">
          <h2 id="make-heading">Make {rule.value} puzzles</h2>
          {isBuiltin(currentList.value) && (
            <p class="muted small">Set from everyday words. Answers may use the large list.</p>
          )}
        </div>
        {!chosenList.value && <TinyList />}
        <RecipeForm job={making} mine={mine} />
        {mine && <YourSets current={mine} />}
        {set && !mine && <OtherLesson set={set} />}
      </section>
      {mine && (
        <Worksheet key={mine.id} set={mine}>
          {children}
        </Worksheet>
      )}
    </div>
  );
}

function TinyList() {
  function chooseEveryday() {
    document.querySelector<HTMLElement>(".recipe button")?.focus();
    void chooseList({ id: "builtin:everyday" });
  }
  return (
    <Notice>
      <div class="row spread">
        <p>The example list is too small for varied puzzles.</p>
        <button type="button" onClick={chooseEveryday}>
          Use everyday English words
        </button>
      </div>
    </Notice>
  );
}

/** The set stays while the teacher looks at another rule. */
function OtherLesson({ set: { id, lesson: other } }: { set: KeptLesson }) {
  function goBack() {
    document.querySelector<HTMLElement>(".recipe button")?.focus();
    showWorksheet(id);
  }
  return (
    <Notice>
      <div class="row spread">
        <p>“{titleOf(other)}” is kept.</p>
        <button type="button" onClick={goBack}>
          Back to its {RULE_NAMES[other.rule].toLowerCase()}s
        </button>
      </div>
    </Notice>
  );
}
