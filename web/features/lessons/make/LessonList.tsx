import { listById, nameInSentence } from "../../../state/library";
import { currentList } from "../../../state/list";
import { Notice } from "../../../ui/Notice";
import { type KeptLesson, lessonList, setUpLesson } from "../sets";

/** Which list a set belongs with, whenever that is not the one in use. */
export function LessonList({ set }: { set: KeptLesson }) {
  const [own, current] = [lessonList(set), currentList.value];
  const isLost = !listById(set.list);
  if (!isLost && own.id === current.id) return null;
  function move() {
    document.getElementById("lesson-title")?.focus();
    setUpLesson(set.id, { list: current.id });
  }
  return (
    <Notice tone={isLost ? "warn" : "info"}>
      <p>
        {isLost
          ? `This set's own list is no longer here, so ${nameInSentence(current)} stands in.`
          : `This set uses ${own.isReplaced ? "an earlier version of " : ""}${nameInSentence(own)}.`}
      </p>
      <button type="button" class="quiet" onClick={move}>
        Use {nameInSentence(current)} for this set
      </button>
    </Notice>
  );
}
