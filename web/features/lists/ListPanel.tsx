import { useState } from "preact/hooks";
import { waitingLink } from "../../state/arrivals";
import { isListComing } from "../../state/coming";
import { isBuiltin, isPassing, library, type WordList } from "../../state/library";
import {
  AWAITED,
  chosenList,
  currentList,
  listFacts,
  listLoading,
  openListId,
} from "../../state/list";
import { chooseExamples, chooseList, loadFile, refused, retryRefused } from "../../state/loading";
import { place } from "../../state/place";
import { counted } from "../../ui/counted";
import { FileButton } from "../../ui/FileButton";
import { JobStatus } from "../../ui/JobStatus";
import { Notice } from "../../ui/Notice";
import { FilterOffer } from "./FilterOffer";
import { ListDetails } from "./ListDetails";
import { LowerCaseOffer } from "./LowerCaseOffer";
import { menuName } from "./names";
import { Origin } from "./Origin";
import { Overrides } from "./Overrides";
import { PasteDialog } from "./PasteDialog";
import { useReaderInTime } from "./useReaderInTime";

const NOTES_SHOWN = 2;
const OWN = "Your lists";
const LINKED = "From links, not kept";

/** Which list is in use, what it holds, and the ways to load another. */
export function ListPanel() {
  const [dialog, setDialog] = useState<"paste" | "details" | null>(null);
  const close = () => setDialog(null);
  useReaderInTime(dialog === "paste");
  return (
    <div class="stack list-panel">
      <ListMenu />
      <div class="row list-actions">
        <FileButton label="Word file" onFiles={([file]) => file && loadFile(file)} />
        <button type="button" onClick={() => setDialog("paste")}>
          Paste
        </button>
        <button type="button" onClick={() => setDialog("details")}>
          Details
        </button>
      </div>
      {!dialog && <JobStatus job={listLoading} doing="Reading the list" />}
      {!dialog && refused.value && (
        <details>
          <summary>Say how to read it</summary>
          <Overrides spec={refused.value.list.spec} report={null} onChange={retryRefused} />
        </details>
      )}
      {!waitingLink.value && !isListComing.value && <Summary />}
      {dialog === "paste" && <PasteDialog onClose={close} />}
      {dialog === "details" && <ListDetails onClose={close} />}
    </div>
  );
}

function ListMenu() {
  const [choosing, setChoosing] = useState<string | null>(null);
  const wanted = waitingLink.value?.list;
  const shownId = isListComing.value ? place.value.list : openListId.value;
  async function chosen(id: string) {
    if (!id) return chooseExamples();
    // The menu shows the new choice while it is read, or the arrow keys could not move past it.
    setChoosing(id);
    await chooseList({ id });
    setChoosing((latest) => (latest === id ? null : latest));
  }
  const options = (group: string) =>
    library.value
      .filter((list) => groupOf(list) === group)
      .filter((list) => !list.isReplaced || list.id === shownId)
      .map((list) => (
        <option key={list.id} value={list.id}>
          {menuName(list)}
        </option>
      ));
  return (
    <div class="field">
      <label for="word-list">Word list</label>
      <select
        id="word-list"
        value={choosing ?? (wanted ? AWAITED : shownId)}
        onChange={(event) => chosen(event.currentTarget.value)}
      >
        {wanted && (
          <option value={AWAITED} disabled>
            {wanted.name} (not loaded yet)
          </option>
        )}
        <option value="">The assignment's example</option>
        {options("")}
        {[OWN, LINKED].map(
          (group) =>
            options(group).length > 0 && (
              <optgroup key={group} label={group}>
                {options(group)}
              </optgroup>
            ),
        )}
      </select>
    </div>
  );
}

function groupOf(list: WordList): string {
  if (isPassing(list)) return LINKED;
  return isBuiltin(list) && list.id === list.spec.source ? "" : OWN;
}

function Summary() {
  const facts = listFacts.value;
  const list = currentList.value;
  const { report, filtered = 0, hidden = [] } = facts ?? {};
  const warnings = report?.warnings ?? [];
  const notes = report?.notes.filter((note) => !warnings.includes(note)) ?? [];
  const parts = facts && [
    counted(facts.words, "word"),
    chosenList.value && report?.container,
    chosenList.value && report?.format_label,
    chosenList.value && report?.encoding_label,
    list.spec.lowercase_only && "a to z only",
    list.spec.safe && `classroom filter hides ${filtered.toLocaleString("en")}`,
    hidden.length > 0 && `${hidden.length.toLocaleString("en")} hidden by you`,
    list.spec.withheld && `${list.spec.withheld.length.toLocaleString("en")} hidden by its sender`,
  ];
  return (
    <div class="stack small list-summary" role="status">
      <div class="muted">
        <p>{parts?.filter(Boolean).join(" · ")}</p>
        <p class="preview">{facts?.preview.join(", ")}</p>
      </div>
      {warnings.length > 0 && (
        <Notice tone="warn">
          <strong>Check these words.</strong> {warnings.join(" ")} The choices are under Details.
        </Notice>
      )}
      <Origin />
      {isBuiltin(list) && !list.spec.safe && (
        <Notice tone="warn">The classroom filter is off: routes may hold offensive words.</Notice>
      )}
      {facts && chosenList.value && !isBuiltin(list) && !list.spec.safe && (
        <FilterOffer spec={facts.spec} />
      )}
      {report && chosenList.value && !list.spec.lowercase_only && (
        <LowerCaseOffer report={report} />
      )}
      {notes.length > 0 && (
        <Notice>
          {notes.slice(0, NOTES_SHOWN).join(" ")}
          {notes.length > NOTES_SHOWN && " There is more under Details."}
        </Notice>
      )}
    </div>
  );
}
