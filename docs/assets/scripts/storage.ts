// The reader's work stays in their browser. Format 1: under "neuralmath/1/" and an element's id,
// the JSON of { text, solved }. Every later release must still open it.
import { make } from "./page.ts";

export type Work = { text: string; solved?: boolean };
const PREFIX = "neuralmath/1/";

export function recall(id: string): Work | undefined {
  try {
    const work = JSON.parse(localStorage.getItem(PREFIX + id)!);
    return typeof work.text === "string" ? work : undefined;
  } catch {
    return undefined; // Nothing is stored, or nothing can be.
  }
}

/** Store the work that belongs to an element, or with none, forget it. */
export function keep(owner: HTMLElement, work?: Work): void {
  try {
    if (work) localStorage.setItem(PREFIX + owner.id, JSON.stringify(work));
    else localStorage.removeItem(PREFIX + owner.id);
  } catch {
    if (!work || owner.querySelector(".notice")) return;
    const textContent = "This browser's storage is blocked or full, so your work is not saved. " +
      "All else works. Copy what you want to keep before you leave the page.";
    owner.append(make("p", { className: "notice", role: "status", textContent }));
  }
}
