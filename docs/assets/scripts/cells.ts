// An example can be edited in place, run, and put back as it was printed.
import { addCopy } from "./copy.ts";
import { edit } from "./editor.ts";
import { button, codeOf, each, one } from "./page.ts";
import { halt, run } from "./running.ts";
import { keep, recall } from "./storage.ts";

function prepare(cell: HTMLElement): void {
  const printed = one("pre.code", cell), output = one("output", cell), start = button("Run", cell);
  const original = codeOf(cell), result = output.textContent;
  let editor: ReturnType<typeof edit> | undefined;

  const changed = (text: string) => {
    cell.classList.toggle("edited", text !== original);
    keep(cell, text === original ? undefined : { text });
    output.classList.toggle("stale", text !== original || output.textContent !== result);
  };
  const open = (text = original) => editor ??= edit(cell, text, changed, () => start.click());

  button("Edit", cell).onclick = () => open().textarea.focus();
  printed.onclick = () => {
    const selection = getSelection()!;
    if (!selection.isCollapsed) return; // The reader is selecting text.
    const before = new Range();
    before.selectNodeContents(printed);
    if (selection.focusNode) before.setEnd(selection.focusNode, selection.focusOffset);
    const caret = before.toString().length, { textarea } = open();
    textarea.setSelectionRange(caret, caret);
    textarea.focus({ preventScroll: true });
  };
  start.onclick = () => {
    output.classList.remove("stale");
    run(cell, start, { action: "run", code: open().value, setup: cell.dataset.setup });
  };
  button("Reset", cell).onclick = async () => {
    editor?.setOptions({ value: original });
    await halt(cell);
    output.textContent = result;
    changed(original);
  };

  const saved = recall(cell.id);
  if (saved) {
    open(saved.text);
    changed(saved.text);
  }
}

each(".cell", prepare);

// A pair keeps the book's function, and opens the reader's version of it underneath.
each(".pair", (pair) => {
  const cell = one(".cell", one<HTMLTemplateElement>("template", pair).content);
  const open = () => {
    if (cell.isConnected) return;
    prepare(pair.appendChild(cell));
    addCopy(button("Copy", cell));
  };
  button("Edit", pair).onclick = () => {
    open();
    button("Edit", cell).click();
  };
  if (recall(cell.id)) open();
});
