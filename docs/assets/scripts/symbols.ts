// In a pair, a symbol and its variable light up together, and say what they mean.
import { all, each, make, one } from "./page.ts";

/** KaTeX hides its drawing from screen readers. Hide all of it but the symbols. */
function exposeSymbols(element: Element): void {
  if (element.matches("[data-var]")) return;
  const holdsSymbol = element.querySelector("[data-var]");
  element.ariaHidden = holdsSymbol ? null : "true";
  if (holdsSymbol) [...element.children].forEach(exposeSymbols);
}

/** Tab stops once at a group, and the arrow keys move inside it. */
function rove(marks: HTMLElement[]): void {
  marks.forEach((mark, i) => {
    mark.tabIndex = i ? -1 : 0;
    mark.onkeydown = (event) => {
      const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
      if (!step || event.altKey) return;
      event.preventDefault();
      marks.at((i + step) % marks.length)!.focus();
    };
  });
}

each(".pair", (pair) => {
  const meanings: Record<string, string> = JSON.parse(pair.dataset.meanings!);
  const caption = pair.appendChild(make("p", { className: "meaning", role: "status" }));
  const light = (name?: string) => {
    for (const mark of all("[data-var]", pair)) {
      mark.classList.toggle("lit", mark.dataset.var === name);
    }
    const inCode = name !== "return" && pair.querySelector(`code [data-var="${name}"]`);
    caption.textContent = name ? (inCode ? `${name}: ` : "") + meanings[name] : "";
  };
  const nameAt = (target: EventTarget | null) =>
    (target as Element).closest<HTMLElement>("[data-var]")?.dataset.var;

  const symbols = all(".katex-html [data-var]", pair);
  exposeSymbols(one(".katex-html", pair));
  for (const symbol of symbols) {
    Object.assign(symbol, { role: "img", ariaLabel: meanings[symbol.dataset.var!] });
  }
  rove(symbols);
  rove(all("code [data-var]", pair));
  for (const type of ["pointerover", "click", "focusin"]) {
    pair.addEventListener(type, (event) => light(nameAt(event.target)));
  }
  pair.addEventListener("focusout", () => light());
  pair.addEventListener("mouseleave", () => light());
});
