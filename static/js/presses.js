// Every button, for unsteady hands. Browsers fire no click when two fingers land together, a wrist
// rests or a finger slides. So this follows each press from down to up, and does the clicking.
// It listens to touches because pointers are all cancelled as soon as any finger starts to pan.
import "./modern.js";
import { IS_STEADIED, isBounce } from "./bounces.js";

const CONTROLS = "button, summary, a[href]";
const FURTHEST_SLIDE = 90;
const FURTHEST_SCROLL = 24;
const held = new Map();
const listeners = { down: [], up: [] };
let expectsEcho = false;

// The press that the click in hand comes from. Keys and screen readers click without one.
export let clicking;
// A listener may set a press's `isRefused`, and it then clicks nothing.
export const onPress = (when, listener) => listeners[when].push(listener);
export const isHeld = (control) => [...held.values()].some((press) => current(press) === control);

// A swap may have replaced it since the finger came down.
const current = ({ control }) => (control?.id && document.getElementById(control.id)) || control;

function placeOnScreen(control) {
  const { x, y } = control.getBoundingClientRect();
  const { offsetLeft, offsetTop, scale } = visualViewport;
  return [(x - offsetLeft) * scale, (y - offsetTop) * scale];
}

function isMeant(press, { clientX, clientY }) {
  if (press.control.matches("#table [data-tap]")) return true;
  const [x, y] = placeOnScreen(press.control);
  const hasScrolled = Math.hypot(x - press.place[0], y - press.place[1]) > FURTHEST_SCROLL;
  const hasLeft = Math.hypot(clientX - press.x, clientY - press.y) > FURTHEST_SLIDE;
  return !hasScrolled && !hasLeft;
}

function down(finger, { target, clientX: x, clientY: y }, { type, detail, timeStamp }) {
  const isTouch = type === "touchstart";
  const choice = (isTouch || IS_STEADIED) && target.closest("label");
  const isChoice = choice?.control?.matches("[type=radio], [type=checkbox]");
  const control = isChoice ? choice : target.closest(CONTROLS);
  const press = { target, control, x, y, isTouch, isSecondClick: detail > 1, downAt: timeStamp };
  press.place = control && placeOnScreen(control);
  control?.classList.add("pressed");
  held.set(finger, press);
  for (const listener of listeners.down) listener(press);
}

// Says whether the press was on a control. Without a `point`, the system took the touch away.
function up(finger, point, { timeStamp }) {
  const press = held.get(finger);
  if (!held.delete(finger)) return false;
  const control = (press.control = current(press));
  press.upAt = timeStamp;
  control?.classList.remove("pressed");
  for (const listener of listeners.up) listener(press);
  if (control && point && isMeant(press, point) && !press.isRefused && !isBounce(press)) {
    clicking = press;
    control.click();
    clicking = undefined;
  }
  return Boolean(control);
}

function lift(event) {
  for (const touch of event.changedTouches) {
    const wasOnControl = up(touch.identifier, event.type === "touchend" && touch, event);
    if (wasOnControl && event.cancelable) event.preventDefault();
  }
}

addEventListener("touchstart", (event) => {
  for (const touch of event.changedTouches) {
    down(touch.identifier, touch, event);
    // A touch ends at the element where it began, even if a swap has taken that off the page.
    for (const type of ["touchend", "touchcancel"]) touch.target.addEventListener(type, lift);
  }
}, { passive: true });

addEventListener("mousedown", (event) => {
  const { button, ctrlKey, metaKey, shiftKey, altKey } = event;
  up("mouse", null, event);
  if (!(button || ctrlKey || metaKey || shiftKey || altKey)) down("mouse", event, event);
});
addEventListener("mouseup", (event) => (expectsEcho = up("mouse", event, event)));
addEventListener("dragstart", (event) => up("mouse", null, event));
addEventListener("keydown", () => (expectsEcho = false), true);

addEventListener("click", (event) => {
  if (clicking) return;
  const { target, isTrusted, timeStamp } = event;
  const control = target.closest(CONTROLS);
  const isEcho = isTrusted && expectsEcho;
  if (isTrusted) expectsEcho = false;
  const canBounce = control && !control.hidden && (IS_STEADIED || !control.matches("[data-tap]"));
  if (isEcho || (canBounce && isBounce({ control, downAt: timeStamp, upAt: timeStamp }))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}, true);

// A long press is a slow tap.
addEventListener("contextmenu", (event) => {
  const button = event.target.closest("button, .button, .tool");
  if (button && isHeld(button)) event.preventDefault();
});
