import { signal } from "@preact/signals";
import { call, forget, provide } from "../../engine";
import { type Batch, type Picked, readBatch } from "../../engine/batches";
import { Job, type JobOptions } from "../../engine/job";
import { settledList } from "../../state/list";
import { view } from "../../state/view";
import { newId } from "../../storage/kept";
import { isEqual } from "../../storage/unchanged";
import { counted } from "../../ui/counted";
import { FileButton } from "../../ui/FileButton";
import { FolderButton } from "../../ui/FolderButton";
import { JobStatus } from "../../ui/JobStatus";
import { dropped, picked } from "../../ui/picking";
import { WindowDrop } from "../../ui/WindowDrop";
import { examineClass } from "./examining";
import { type Task, task } from "./task";
import { UseList } from "./UseList";

type Marks = { name: string; task: Task; results: Uint8Array };

export interface ClassProps {
  /** Takes a results file to where marks are shown. */
  onMarked(name: string, results: Uint8Array, options: JobOptions): Promise<void>;
}

// Outside the panel, so that a look at another view does not throw away minutes of work.
const loaded = signal<{ name: string; batch: Batch; students: number } | null>(null);
const loading = new Job<void>();
const testing = new Job<Marks>();
const opening = new Job<void>();

function load(found: Picked[] | Promise<Picked[]>) {
  testing.reset();
  void loading.start(async (options) => {
    const { batch, bytes } = await readBatch(`programs:${newId()}`, await found, options);
    provide(batch.source, bytes);
    const opened = call("exam_class.open_class", { files: batch.files }, options);
    opened.catch(() => forget(batch.source));
    const students = await opened;
    const before = loaded.peek();
    if (before) forget(before.batch.source);
    loaded.value = { name: batch.files[0]?.path.split("/")[0] ?? "", batch, students };
  });
}

async function testClass(name: string, { files }: Batch) {
  const marks = await testing.start(async (options: JobOptions) => {
    await settledList();
    const asked = task.peek();
    if (!asked) throw new Error("The word list could not be read. Choose it again.");
    return { name, task: asked, results: await examineClass(files, asked, options) };
  });
  return view.peek() === "program" ? marks : undefined;
}

export function ClassOfPrograms({ onMarked }: ClassProps) {
  function show({ name, results }: Marks) {
    void opening.start((options) => onMarked(name, results, options));
  }
  const group = loaded.value;
  const marks = isEqual(testing.value?.task, task.value) ? testing.value : undefined;
  const choose = (files: File[]) => load(picked(files));
  return (
    <div class="card stack">
      <WindowDrop hint="Drop the class’s programs" onDrop={(files) => load(dropped(files))} />
      <h2>
        {group ? `Loaded ${counted(group.students, "student")}` : "Drop the class’s programs here"}
      </h2>
      <p class="muted">
        Python files, a folder, or the zip from your learning platform. No program can reach the
        network or your files. The marks open under Check answers. For other languages, see “Java or
        C++”.
      </p>
      <div class="row">
        <FileButton label="Choose programs or a zip" multiple onFiles={choose} />
        <FolderButton onFiles={choose} />
        {group && !loading.running && (
          <button
            type="button"
            class="primary"
            onClick={() => testClass(group.name, group.batch).then((found) => found && show(found))}
          >
            Test them all
          </button>
        )}
        {marks && (
          <button type="button" onClick={() => show(marks)}>
            Show the marks
          </button>
        )}
        <UseList />
      </div>
      <JobStatus job={loading} doing="Reading" />
      <JobStatus job={testing} doing="Testing" />
      <JobStatus job={opening} doing="Opening the marks" />
    </div>
  );
}
