// A real textarea, colored as the printed code is.
import { createEditor, type PrismEditor } from "prism-code-editor";
import "prism-code-editor/prism/languages/python";
import { insertText } from "prism-code-editor/utils";
import { one } from "./page.ts";

/** Put an editor in place of a box's code. Tab is left alone, to move on through the page. */
export function edit(
  box: HTMLElement,
  value: string,
  onChange: (code: string) => void,
  run: () => void,
): PrismEditor {
  const options = { language: "python", value, wordWrap: true, lineNumbers: false };
  const editor = createEditor(box, options);
  one("pre.code", box).replaceWith(editor.container);
  editor.on("update", onChange);
  editor.textarea.ariaLabel = "Python code";
  editor.textarea.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.shiftKey) return run();
    const line = editor.value.slice(0, editor.textarea.selectionStart).split("\n").at(-1)!;
    insertText(editor, "\n" + line.match(/^ */)![0] + (line.trimEnd().endsWith(":") ? "    " : ""));
  });
  return editor;
}
