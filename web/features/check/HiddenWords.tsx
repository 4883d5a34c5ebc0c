import { useCall } from "../../controls/useResult";
import type { ListSpec } from "../../engine";
import { counted } from "../../ui/counted";
import { Notice } from "../../ui/Notice";

interface Props {
  words: ListSpec;
  onUnfilter: () => void;
  onUnhide?: () => void;
}

/** Students' programs read the whole file, so words hidden for projecting would cost them marks. */
export function HiddenWords({ words, onUnfilter, onUnhide }: Props) {
  const isFiltered = words.safe && !words.source.startsWith("builtin:");
  const mayHide = isFiltered || words.hidden.length > 0;
  const job = useCall("lists.facts", mayHide ? { words } : undefined);
  const filtered = isFiltered ? (job.value?.filtered ?? 0) : 0;
  const hidden = job.value?.hidden.length ?? 0;
  const left = filtered + hidden;
  if (!left) return null;
  return (
    <Notice tone="warn">
      <div class="row spread">
        <p>
          {counted(left, "word")} of this list {left === 1 ? "is" : "are"} hidden. If the students
          had the whole list, right answers may be marked wrong.
          {hidden > 0 && !onUnhide && " Details can show the words that you chose to hide."}
        </p>
        {filtered > 0 && (
          <button type="button" onClick={onUnfilter}>
            Turn the filter off
          </button>
        )}
        {hidden > 0 && onUnhide && (
          <button type="button" onClick={onUnhide}>
            Mark with the hidden words
          </button>
        )}
      </div>
    </Notice>
  );
}
