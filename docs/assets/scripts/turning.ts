// Once Python is running, a link swaps the page in place, so that Python need not start again.
import { all, one, SITE } from "./page.ts";
import { isStarted } from "./python.ts";

declare const document$: { next(page: Document): void }; // Material's signal for a new page.
const OF_THE_PAGE = "title, meta[name^=citation], link[rel=canonical], [type$='ld+json']";
let shown = location.pathname;

async function turnTo(address: URL): Promise<void> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  const next = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const stop of all("button[name=Stop]")) stop.click();
  // What stays on the page must not be read against the new address.
  for (const link of all<HTMLAnchorElement>("header a, link[rel=icon]")) link.href += "";
  history.pushState(null, "", address);
  shown = location.pathname;
  for (const part of [".md-container", "[data-md-component=skip]", ".md-header__topic + *"]) {
    one(part, document).replaceWith(one(part, next));
  }
  for (const old of all(OF_THE_PAGE, document.head)) old.remove();
  document.head.append(...all(OF_THE_PAGE, next.head));
  for (const toggle of all<HTMLInputElement>("body > .md-toggle:checked")) toggle.click();
  document$.next(document);
  dispatchEvent(new Event("turned"));
  scrollTo(0, 0);
  document.getElementById(address.hash.slice(1))?.scrollIntoView();
  Object.assign(one("article", document), { tabIndex: -1 }).focus({ preventScroll: true });
}

addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!isStarted() || !isPlain || !link?.href.startsWith(SITE)) return;
  if (!link.pathname.endsWith("/") || link.pathname === shown) return;
  event.preventDefault();
  const address = new URL(link.href);
  turnTo(address).catch(() => location.assign(address));
});
addEventListener("popstate", () => location.pathname === shown || location.reload());
