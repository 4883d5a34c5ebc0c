import type { CheckOutcome } from "../../engine";
import { Icon } from "../../ui/Icon";

export const OUTCOMES = {
  right: { name: "Right", tone: "good" },
  wrong: { name: "Wrong", tone: "bad" },
  unclear: { name: "Not understood", tone: "warn" },
} as const;

export function Mark({ outcome }: { outcome: CheckOutcome }) {
  const { name, tone } = OUTCOMES[outcome];
  return (
    <span class={`check-mark ${tone}`}>
      <Icon name={tone} />
      {name}
    </span>
  );
}
