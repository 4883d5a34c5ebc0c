import { useLayoutEffect, useState } from "preact/hooks";
import type { ListFacts } from "../../engine";
import { hideWords, isBuiltin, setFilter, type WordList } from "../../state/library";
import { offerUndo } from "../../state/undo";
import { Kept } from "../../storage/kept";
import { reversal } from "../../storage/reversal";
import { counted } from "../../ui/counted";

/** Words that are being typed, by list, and the hidden words that the typing began from. */
const drafts = new Kept<{ text: string; from: string[] }>("hiding", { version: 1 });

function applyDraft(id: string): void {
  const draft = drafts.get(id);
  if (!draft) return;
  const words = draft.text.split(/[\s,;]+/).filter(Boolean);
  const added = words.filter((word) => !draft.from.includes(word));
  const removed = draft.from.filter((word) => !words.includes(word));
  if (added.length + removed.length > 0) hideWords(id, added, removed);
  drafts.remove(id);
  if (removed.length === 0) return;
  const shown = reversal(
    () => hideWords(id, removed),
    () => hideWords(id, [], removed),
  );
  // Counted and not named, as the page may be on a projector.
  offerUndo(`Stopped hiding ${counted(removed.length, "word")}.`, shown);
}

/** The classroom filter and the words to hide. Typed words count however the dialog is closed. */
export function LeaveOut({ list, facts }: { list: WordList; facts: ListFacts | undefined }) {
  const { id, spec } = list;
  // The page may be on a projector, so until the hidden words are asked for the field only adds.
  const [revealed, reveal] = useState("");
  const isRevealed = revealed === id;
  const from = isRevealed ? spec.hidden : [];
  const draft = drafts.get(id);
  const isEditable = draft && (isRevealed || draft.from.length === 0);
  useLayoutEffect(() => () => applyDraft(id), [id]);
  function typed(text: string) {
    if (!isEditable) applyDraft(id);
    void drafts.change(id, (before) => ({ ...before, text }), { text, from });
  }
  function submitted(event: Event) {
    event.preventDefault();
    applyDraft(id);
  }
  function toggle() {
    applyDraft(id);
    reveal(isRevealed ? "" : id);
  }
  return (
    <div class="stack list-section">
      <h3>Leave words out</h3>
      <div>
        <label class="choice">
          <input type="checkbox" checked={spec.safe} onChange={() => setFilter(id, !spec.safe)} />
          Classroom filter
        </label>
        <p class="muted small">
          Hides obscenities and slurs in English. It is model-labelled and can miss some.
          {!isBuiltin(list) && " It can change answers, so leave it off for marking."}
        </p>
      </div>
      <form class="row hide-words" onSubmit={submitted}>
        <label class="field">
          <span>Words to hide</span>
          <input
            type="text"
            autocapitalize="none"
            spellcheck={false}
            value={isEditable ? draft.text : from.join(" ")}
            onInput={(event) => typed(event.currentTarget.value)}
          />
        </label>
        <button type="submit">Hide these</button>
      </form>
      <div class="row">
        <p class="muted small" role="status">
          {spec.hidden.length > 0 && facts && `Hidden: ${described(facts.hidden, isRevealed)}.`}
        </p>
        {spec.hidden.length > 0 && (
          <button type="button" class="quiet" onClick={toggle}>
            {isRevealed ? "Cover the hidden words" : "Show the hidden words"}
          </button>
        )}
      </div>
    </div>
  );
}

function described(hidden: string[], isRevealed: boolean): string {
  if (hidden.length === 0) return "none, as the list has none of them";
  return isRevealed ? hidden.join(", ") : counted(hidden.length, "word");
}
