// Buttons for unsteady hands. The main ones count a touch that slides, or that comes while a wrist
// rests on the glass, when browsers fire no click. And a double tap is one tap, so undoes nothing.
const DOUBLE_TAP = 400;
const FURTHEST_SLIDE = 90;
const touches = new Map();
let alreadyClicked;
let last = {};

addEventListener("pointerdown", ({ target, pointerId, pointerType, x, y }) => {
  const button = target.closest(".go, .tool");
  alreadyClicked = null;
  if (button && pointerType !== "mouse") touches.set(pointerId, { button, x, y });
});

addEventListener("pointerup", ({ pointerId, x, y }) => {
  const touch = touches.get(pointerId);
  touches.delete(pointerId);
  if (!touch || Math.hypot(x - touch.x, y - touch.y) > FURTHEST_SLIDE) return;
  alreadyClicked = document.getElementById(touch.button.id) ?? touch.button;
  alreadyClicked.click();
});

addEventListener("pointercancel", ({ pointerId }) => touches.delete(pointerId));

function filterClick(event) {
  const { target, detail, timeStamp, isTrusted } = event;
  const button = target.closest(".button, .tool, summary");
  if (!button || (isTrusted && !detail)) return;
  const isEcho = isTrusted && button === alreadyClicked;
  const isDouble = isTrusted ? detail > 1 : timeStamp - last.at < DOUBLE_TAP;
  if (isEcho || (isDouble && button === last.button && !button.closest("[data-repeats]"))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    last = { button, at: timeStamp };
  }
}
addEventListener("click", filterClick, true);
