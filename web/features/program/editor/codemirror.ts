/** The editor's own bundle, which the page unpacks when it is first shown. See load.ts. */
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { CreateEditor } from "./load";

const DRAWING_MS = 100;

const fromOutside = Annotation.define<boolean>();

const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "0.9rem" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
  "&.cm-editor .cm-content": { caretColor: "var(--ink)" },
  "&.cm-editor .cm-gutters": { border: "none", background: "var(--sunken)", color: "var(--muted)" },
  ".marked": { background: "var(--warn-soft)", boxShadow: "inset 4px 0 var(--mark-edge)" },
  ".tok-keyword": { color: "var(--focus)", fontWeight: "700" },
  ".tok-string, .tok-string2": { color: "var(--good)" },
  ".tok-number, .tok-bool": { color: "var(--bad)" },
  ".tok-comment": { color: "var(--muted)" },
  ".tok-definition": { fontWeight: "700" },
});

const READING = [
  EditorState.readOnly.of(true),
  EditorView.editable.of(false),
  EditorView.lineWrapping,
  // The rest of a wrapped line must not look like a statement at the left margin.
  EditorView.theme({ ".cm-content .cm-line": { paddingLeft: "12ch", textIndent: "-11.4ch" } }),
];

const handlers = EditorView.domEventHandlers({
  // The page loads a dropped file in place of the text, where CodeMirror would insert it.
  drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
  // Left to type over a selection itself, Chromium adds inline styles, which the policy refuses.
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type" });
    return true;
  },
});

const createEditor: CreateEditor = (host, { label, text, onChange, onSubmit }) => {
  const marking = new Compartment();
  let secondLook = 0;
  const editing = [
    history(),
    indentOnInput(),
    indentUnit.of("    "),
    bracketMatching(),
    keymap.of([
      { key: "Mod-Enter", run: () => onSubmit?.() !== false },
      ...defaultKeymap,
      ...historyKeymap,
      indentWithTab,
    ]),
    handlers,
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      const typed = transactions.some((each) => !each.annotation(fromOutside));
      if (docChanged && typed) onChange?.(state.doc.toString());
    }),
  ];
  // The page's policy forbids a new <style>. In a shadow root CodeMirror needs none.
  const root = host.attachShadow({ mode: "open" });
  const view = new EditorView({
    root,
    parent: root,
    doc: text,
    extensions: [
      theme,
      lineNumbers(),
      pythonLanguage,
      syntaxHighlighting(classHighlighter),
      marking.of([]),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      onChange ? editing : READING,
    ],
  });
  return {
    setText(insert) {
      if (insert === view.state.doc.toString()) return;
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, annotations: fromOutside.of(true) });
    },
    mark(line) {
      const { doc } = view.state;
      const at = line >= 1 && line <= doc.lines ? doc.line(line).from : undefined;
      const marks = at === undefined ? [] : [Decoration.line({ class: "marked" }).range(at)];
      view.dispatch({
        effects: marking.reconfigure(EditorView.decorations.of(Decoration.set(marks))),
      });
      clearTimeout(secondLook);
      if (at === undefined) return;
      bringIntoView(view, at);
      // The heights of wrapped lines are known only once they have been drawn.
      secondLook = window.setTimeout(() => bringIntoView(view, at), DRAWING_MS);
    },
    destroy() {
      clearTimeout(secondLook);
      view.destroy();
    },
  };
};

/** Scrolls the editor alone, where scrollIntoView would move the page too. */
function bringIntoView(view: EditorView, at: number) {
  view.requestMeasure({
    read: () => view.lineBlockAt(Math.min(at, view.state.doc.length)),
    write({ top, height }) {
      const { scrollTop, clientHeight } = view.scrollDOM;
      const seen = top >= scrollTop + height && top + 3 * height <= scrollTop + clientHeight;
      if (!seen) view.scrollDOM.scrollTop = top - clientHeight / 2;
    },
  });
}

document.currentScript?.dispatchEvent(new CustomEvent("ready", { detail: createEditor }));
