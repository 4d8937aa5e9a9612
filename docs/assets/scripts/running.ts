// Showing a run: its progress, its output as it comes, and how it ended.
import { button, make, one } from "./page.ts";
import { ask } from "./python.ts";

type Result = { picture: string; message: string; right: boolean };

export function statusOf(words: string, progress?: number): (string | Node)[] {
  if (progress === undefined) return [words];
  return [words, make("progress", { value: progress, ariaLabel: words })];
}

export function verdict(textContent: string, isRight = false): HTMLElement {
  return make("span", { className: `verdict ${isRight ? "right" : "wrong"}`, textContent });
}

export async function run(
  box: HTMLElement,
  start: HTMLButtonElement,
  request: object,
): Promise<Partial<Result>> {
  const output = one("output", box), stop = button("Stop", box), stopper = new AbortController();
  const swap = (off: HTMLButtonElement, on: HTMLButtonElement) => {
    on.disabled = false;
    if (document.activeElement === off) on.focus({ preventScroll: true });
    off.disabled = true;
  };
  const printed = new Text();
  swap(start, stop);
  stop.onclick = () => stopper.abort();
  output.replaceChildren(printed);
  output.ariaBusy = "true";
  const answer = await ask<Result>({ ...request, then: box.dataset.then }, {
    signal: stopper.signal,
    readsFile: /read_table|parse_table/.test(JSON.stringify(request)),
    onStatus: (words, progress) => output.replaceChildren(...statusOf(words, progress)),
    onText: (text) => text ? printed.appendData(text) : output.replaceChildren(printed),
  });
  output.replaceChildren(printed);
  const ending = answer.error ?? answer.message;
  if (ending) output.append(verdict(ending, answer.right));
  // The book's own code draws this from numbers. What the reader prints is only ever text.
  if (answer.picture) output.insertAdjacentHTML("beforeend", answer.picture);
  if (!output.textContent) output.append("It ran, and printed nothing.");
  output.ariaBusy = null;
  swap(stop, start);
  return answer;
}

/** Stop a box's run, if it has one, and wait until that has been shown. */
export async function halt(box: HTMLElement): Promise<void> {
  button("Stop", box).click();
  await new Promise((resolve) => setTimeout(resolve));
}
