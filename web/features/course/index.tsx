import "./course.css";
import { useState } from "preact/hooks";
import { course, keptCourse } from "../../state/course";
import { CourseFields } from "./CourseFields";
import { CourseFile } from "./CourseFile";

interface Props {
  startsOpen?: boolean;
  /** The class above it keeps its own course. */
  isForLater?: boolean;
}

/** Another course's rules, points and wording. The one in use serves every view. */
export function CourseForm({ startsOpen = false, isForLater = false }: Props) {
  const [isOpen, setOpen] = useState(startsOpen);
  const name = keptCourse.value?.name ?? (course.value && "your own rules");
  return (
    <details
      class="course no-print"
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        {isForLater ? "This class keeps its own course. For other work" : "Course"}:{" "}
        {name ? <strong>{name}</strong> : "the assignments' own rules"}
      </summary>
      {isOpen && (
        <section class="card stack" aria-label="Course">
          <p class="muted">
            If your course sets these puzzles differently, say how. Answers, tests and the kit then
            follow it. Your courses are kept on this computer.
          </p>
          <CourseFile />
          <CourseFields />
        </section>
      )}
    </details>
  );
}
