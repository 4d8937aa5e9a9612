// Checking answers. The build has worked out every verdict on a number or a choice.
import { edit } from "./editor.ts";
import { all, button, codeOf, each, one } from "./page.ts";
import { halt, run, verdict } from "./running.ts";
import { keep, recall } from "./storage.ts";

type Verdict = [message: string, isRight: boolean];
type Save = (text: string, isRight?: boolean) => void;

/** What a typed number may mean: a comma can mark decimals or thousands. */
function readings(typed: string): number[] {
  const text = typed.replace(/\s/g, "").replace(/[−–]/g, "-");
  const forms = [text.replace(",", ".")];
  if (/^-?[1-9]\d{0,2}(,\d{3})+$/.test(text)) forms.push(text.replaceAll(",", ""));
  return text ? forms.map(Number).filter(Number.isFinite) : [];
}

function judge(field?: HTMLInputElement): Verdict {
  if (!field) return ["Choose an answer first.", false];
  if (field.dataset.verdict) return JSON.parse(field.dataset.verdict);
  const ranges: [number, number, ...Verdict][] = JSON.parse(field.dataset.verdicts!);
  const numbers = readings(field.value);
  const found = ranges.find(([low, high]) => numbers.some((n) => low <= n && n <= high));
  return found ? [found[2], found[3]] : ["Type one number, such as -0.25, with no unit.", false];
}

function prepareForm(form: HTMLElement, saved: string | undefined, save: Save): void {
  const fields = all<HTMLInputElement>("input", form), output = one("output", form);
  const answer = () => fields.find((field) => field.type === "text" || field.checked);
  for (const field of fields) {
    if (field.type === "text") field.value = saved ?? "";
    else field.checked = field.value === saved;
  }
  form.oninput = () => {
    output.replaceChildren();
    save(answer()!.value);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    const [message, isRight] = judge(answer());
    output.replaceChildren(verdict(message, isRight));
    save(answer()?.value ?? "", isRight);
  };
}

function prepareFunction(box: HTMLElement, saved: string | undefined, save: Save): void {
  const check = button("Check", box), starter = codeOf(box), task = JSON.parse(box.dataset.task!);
  const editor = edit(box, saved ?? starter, (code) => save(code), () => check.click());
  check.onclick = async () => {
    const { right } = await run(box, check, { action: "check", code: editor.value, task });
    save(editor.value, right);
  };
  button("Reset", box).onclick = async () => {
    editor.setOptions({ value: starter });
    await halt(box);
    one("output", box).replaceChildren();
  };
}

each(".exercise", (exercise) => {
  const saved = recall(exercise.id);
  let solved = saved?.solved ?? false;
  const show = () => one(".solved", exercise).hidden = !solved;
  const save: Save = (text, isRight = false) => {
    solved ||= isRight;
    keep(exercise, { text, solved });
    show();
  };
  show();
  for (const form of all("form", exercise)) prepareForm(form, saved?.text, save);
  for (const box of all("[data-task]", exercise)) prepareFunction(box, saved?.text, save);
});
