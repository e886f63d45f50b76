// CodeMirror, set up for Python. Its colours are the page's, so it follows the theme.

import * as commands from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import * as language from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const COLOURS = language.HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--serious)" },
  { tag: tags.comment, color: "var(--soft-ink)", fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--focus)" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" }, // the page outlines its parent
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.5" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--ink)" },
  ".cm-gutters": { border: "none", background: "var(--card)", color: "var(--soft-ink)" },
  ".faulty": { background: "var(--fault)", boxShadow: "inset 3px 0 var(--warning)" },
});

// The line of an error is marked until the code changes.
/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const mark = StateEffect.define();
const MARKED_LINE = StateField.define({
  create: () => Decoration.none,
  update(marked, { docChanged, effects }) {
    return effects.find((it) => it.is(mark))?.value ?? (docChanged ? Decoration.none : marked);
  },
  provide: (field) => EditorView.decorations.from(field),
});

// Code that is shown again can be undone as before, even in another editor.
const KEPT = { history: commands.historyField };
const leftStates = new Map();

/** @param {EditorState} state */
function putAside(state) {
  if (commands.undoDepth(state)) leftStates.set(state.doc.toString(), state.toJSON(KEPT));
}

// Left to itself, Chromium would add an inline style, which the page's policy reports as an error.
/** @param {InputEvent} event @param {EditorView} view */
function typeOverSelection({ inputType, data }, view) {
  if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), {
    userEvent: "input.type",
    scrollIntoView: true,
  });
  return true;
}

/**
 * @param {HTMLElement} element @param {string} label
 * @param {(length: number) => boolean} allows @param {(text: string) => void} changed
 */
export default function makeEditor(element, label, allows, changed) {
  const extensions = [
    pythonLanguage,
    language.syntaxHighlighting(COLOURS),
    language.indentOnInput(),
    language.bracketMatching(),
    commands.history(),
    lineNumbers(),
    keymap.of([...commands.defaultKeymap, ...commands.historyKeymap, commands.indentWithTab]),
    THEME,
    MARKED_LINE,
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorView.domEventHandlers({
      drop: (event) => Boolean(event.dataTransfer?.files.length), // the page opens it as a draft
      beforeinput: typeOverSelection,
    }),
    EditorState.changeFilter.of((change) => !change.docChanged || allows(change.newDoc.length)),
    EditorView.updateListener.of((update) => {
      if (update.docChanged) changed(update.state.doc.toString());
    }),
  ];
  // The page's policy allows no <style> element. In a shadow root, CodeMirror needs none.
  const view = new EditorView({ parent: element.attachShadow({ mode: "open" }) });
  return {
    /** @param {string} doc @param {string} indent */
    show(doc, indent) {
      putAside(view.state);
      const config = { doc, extensions: [extensions, language.indentUnit.of(indent)] };
      const left = leftStates.get(doc);
      view.setState(left ? EditorState.fromJSON(left, config, KEPT) : EditorState.create(config));
    },
    /** @param {number} number */
    markLine(number) {
      const { doc } = view.state;
      if (!number) return view.dispatch({ effects: mark.of(Decoration.none) });
      const { from } = doc.line(Math.max(1, Math.min(number, doc.lines)));
      const marked = Decoration.set(Decoration.line({ class: "faulty" }).range(from));
      view.dispatch({ effects: [mark.of(marked), EditorView.scrollIntoView(from)] });
    },
    destroy() {
      putAside(view.state);
      view.destroy();
    },
  };
}
