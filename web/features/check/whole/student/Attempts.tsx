import type { AttemptSummary, StudentSheet } from "../../../../engine";
import { offerUndo } from "../../../../state/undo";
import { reversal } from "../../../../storage/reversal";
import { Choice } from "../../../../ui/Choice";
import { RemoveButton } from "../../../../ui/RemoveButton";
import { saidOf, sayOfWork } from "../../changes";
import { shownDate } from "../figures";
import type { Opened } from "../sheet";

interface Props {
  opened: Opened;
  student: StudentSheet;
  onShow: (work: string) => void;
}

/** The last attempt counts, unless it is set aside. */
export function Attempts({ opened: { marked }, student: { attempts, shown }, onShow }: Props) {
  const { work } = attempts[shown] as AttemptSummary;
  const said = saidOf(marked, work);
  function setAside(isAside: boolean) {
    sayOfWork(marked, work, { is_set_aside: isAside || undefined });
    onShow(work);
  }
  function askAgain() {
    const give = (student?: string) => () => sayOfWork(marked, work, { student });
    give()();
    offerUndo("Took back whose work it is.", reversal(give(said.student), give()));
  }
  return (
    <>
      {attempts.length > 1 && (
        <>
          <label class="field">
            <span>Attempt</span>
            <select
              value={shown}
              onChange={(event) => onShow(attempts[event.currentTarget.selectedIndex]?.work ?? "")}
            >
              {attempts.map((attempt, index) => (
                <option key={index} value={index}>
                  {described(attempt, index)}
                </option>
              ))}
            </select>
          </label>
          <Choice checked={said.is_set_aside ?? false} onChange={setAside}>
            Set this attempt aside
          </Choice>
        </>
      )}
      {said.student !== undefined && (
        <p class="row spread small">
          You said whose this is.
          <RemoveButton class="quiet" onClick={askAgain}>
            Ask me again
          </RemoveButton>
        </p>
      )}
    </>
  );
}

function described({ date, counts, total }: AttemptSummary, index: number): string {
  const when = shownDate(date) || `Attempt ${index + 1}`;
  return `${when}: ${total}${counts ? " (counts)" : ""}`;
}
