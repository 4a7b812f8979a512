// Cards and chips in flight. They are drawn where they land, so no answer waits for them.

const FLIGHT_MS = 340;
const FLIP_MS = 220;
const STAGGER_MS = 45;
const MAX_REMEMBERED = 500;

const still = matchMedia("(prefers-reduced-motion: reduce)");

/** The flights that have been flown, so that a redraw or another tab does not repeat one. */
const flown = new Set();

/**
 * Makes an element move when it is first drawn.
 * @param {"deal" | "flip" | "bet" | "win" | "lose"} kind
 * @param {string} id tells this flight from every other
 */
export const flight = (kind, id) => ({ "data-flight": kind, "data-id": id });

/** Starts the flights that the latest drawing added. */
export function fly() {
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-flight]")]);
  const added = all.filter((it) => !flown.has(it.dataset.id));
  if (flown.size > MAX_REMEMBERED) flown.clear();
  for (const it of all) flown.add(it.dataset.id);
  if (still.matches || document.hidden) return;
  added.forEach((it, at) => start(it, Math.min(at, 16) * STAGGER_MS));
}

/** @type {(element: HTMLElement, delay: number) => unknown} */
function start(element, delay) {
  /** @type {KeyframeAnimationOptions} */
  const timing = { delay, duration: FLIGHT_MS, easing: "ease-out", fill: "backwards" };
  const slow = { ...timing, duration: FLIGHT_MS * 2.5, easing: "ease-in-out" };
  const home = { transform: "none", opacity: 1 };
  switch (element.dataset.flight) {
    case "deal":
      element.animate(
        [
          { transform: `${towards(element, ".shoe")} rotate(-35deg) scale(.6)`, opacity: 0 },
          { opacity: 1, offset: 0.1 },
          home,
        ],
        timing,
      );
      return flip(element, delay + FLIGHT_MS * 0.7);
    case "flip":
      return flip(element, 0);
    case "bet":
      return element.animate(
        [{ transform: "translateY(2rem) scale(1.5)", opacity: 0 }, home],
        timing,
      );
    case "win":
      return element.animate([{ transform: towards(element, ".dealer") }, home], slow);
    case "lose":
      return element.animate(
        [home, { opacity: 1, offset: 0.8 }, { transform: towards(element, ".dealer") }],
        slow,
      );
  }
}

/** @type {(card: HTMLElement, delay: number) => void} */
function flip(card, delay) {
  const cover = card.querySelector(".cover");
  if (!cover) return;
  cover.animate({ opacity: [1, 1] }, delay + FLIP_MS / 2);
  card.animate({ scale: ["1 1", "0 1.08", "1 1"] }, { delay, duration: FLIP_MS });
}

/** The move from `element` to the middle of `selector`, if that shows. @type {(element: Element, selector: string) => string} */
function towards(element, selector) {
  const from = element.getBoundingClientRect();
  const to = document.querySelector(selector)?.getBoundingClientRect();
  if (!to?.width) return "translateY(-1rem)";
  return `translate(${to.x - from.x + (to.width - from.width) / 2}px, ${to.y - from.y + (to.height - from.height) / 2}px)`;
}
