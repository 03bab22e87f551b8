// Tells a tap that was meant from the second half of a double tap. Times are in milliseconds.
export const DOUBLE_TAP = +document.documentElement.dataset.steady;
// At the usual setting a deck is quicker than other buttons, and its keys have no bounce at all.
export const IS_STEADIED = DOUBLE_TAP > 400;
export const BOUNCE = IS_STEADIED ? DOUBLE_TAP : 300;
const SAME_SPOT = 48;
const REMEMBERED = 24;
let recent = [];

export const isNear = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) < SAME_SPOT;

function repeats(press, earlier) {
  if (earlier.upAt > press.upAt) return false;
  const isSame = earlier.name === press.name;
  // A deck may be drummed on, so it goes by the last tap that counted. Other buttons want a pause.
  if (press.isDeck && earlier.isBounce) return false;
  if (press.isDeck && earlier.isDeck) return isSame && press.upAt - earlier.upAt < BOUNCE;
  const isThere = press.isTouch || IS_STEADIED ? isNear(press, earlier) : press.isSecondClick;
  return (isSame || isThere) && press.downAt - earlier.upAt < DOUBLE_TAP;
}

export function isBounce(press) {
  const { control } = press;
  if (control.closest("[data-repeats]")) return false;
  // An unsteady finger may come down again on the open card beside the first.
  press.name = (IS_STEADIED && control.id.match(/^pick-\d+/)?.[0]) || control.id || control;
  press.isDeck = control.matches("[data-tap]");
  press.isBounce = recent.some((earlier) => repeats(press, earlier));
  recent = [press, ...recent].slice(0, REMEMBERED);
  return press.isBounce;
}

// The second half may land on the next page.
addEventListener("pagehide", () => {
  const { x, y, upAt } = recent[0] ?? {};
  sessionStorage.press = JSON.stringify({ x, y, at: performance.timeOrigin + upAt });
});
try {
  const { x, y, at } = JSON.parse(sessionStorage.press);
  recent = [{ x, y, upAt: at - performance.timeOrigin }];
} catch {
  // This is the first page, or storage is blocked.
}
