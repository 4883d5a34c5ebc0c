import { useEffect, useState } from "preact/hooks";
import { call } from "../../engine";
import { useJob } from "../../ui/useJob";

const SIGNS = ["click", "dragenter"];

/** Loads the reader of files while one is being chosen, dragged or pasted. Nothing depends on it. */
export function useReaderInTime(isPasting: boolean): void {
  const [isFileComing, setFileComing] = useState(false);
  useEffect(() => {
    function notice({ type, target }: Event) {
      const isChooser = target instanceof HTMLInputElement && target.type === "file";
      if (isChooser || type === "dragenter") setFileComing(true);
    }
    for (const type of SIGNS) addEventListener(type, notice);
    return () => {
      for (const type of SIGNS) removeEventListener(type, notice);
    };
  }, []);
  const isWanted = isFileComing || isPasting;
  useJob(isWanted ? () => call("lists.prepare_reader", {}, { background: true }) : null, [
    isWanted,
  ]);
}
