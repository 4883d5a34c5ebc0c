import { Notice } from "../../../ui/Notice";
import { say } from "../changes";
import type { KeptClass } from "../classes";

/** Changes from an earlier release that belong to no attempt of the class as it is now. */
export function Unplaced({ marked }: { marked: KeptClass }) {
  const { unplaced = [] } = marked.changes;
  if (unplaced.length === 0) return null;
  return (
    <Notice tone="warn">
      <p>
        Wordtrail 1.1 sorted some of these files into other students, so these changes of yours were
        not carried over:
      </p>
      <ul>
        {unplaced.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
      <button type="button" onClick={() => say(marked, { unplaced: [] })}>
        I have made them again
      </button>
    </Notice>
  );
}
