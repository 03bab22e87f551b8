// Looks after a tablet that nobody looks after.
import { DOUBLE_TAP } from "./bounces.js";
import { refresh } from "./connection.js";
import { onPress } from "./presses.js";
import { onTable, table } from "./stage.js";

const LOOK_FOR_CHANGES = 5000;
const TICK = 500;
const question = document.getElementById("still-playing");
// These follow performance.now(), since the wall clock can be put back or on.
let touchedAt = performance.now();
let secondsLeft, closing, wakeLock;
let hasEnded = false;
let isDone = false;

// Safari grants it only during a gesture, and every browser takes it back from a hidden page.
async function keepAwake() {
  if (document.hidden || wakeLock?.released === false) return;
  wakeLock = await navigator.wakeLock?.request().catch(() => {});
}

function touched() {
  touchedAt = performance.now();
  question.classList.add("answered");
}

// The question stays a moment longer, to take a double tap or the other players' answers.
function released() {
  touched();
  if (question.open) closing ??= setTimeout(() => question.close(), DOUBLE_TAP);
}

function ask() {
  secondsLeft = +question.dataset.asksFor;
  closing = undefined;
  question.className = "flat" in table().dataset ? "flat" : "";
  question.showModal();
}

function watchIdleness() {
  if (document.hidden) return;
  const { idle, ending } = question.dataset;
  const quiet = performance.now() - touchedAt;
  let isOver = false;
  if (hasEnded) isOver = quiet > (isDone ? DOUBLE_TAP : ending * 1000);
  // Counted in ticks, so that a tablet that has slept still asks for the whole while.
  else if (question.open) isOver = !question.matches(".answered") && (secondsLeft -= TICK / 1000) <= 0;
  else if (quiet >= idle * 1000) ask();
  if (question.open) for (const bar of question.querySelectorAll("progress")) bar.value = secondsLeft;
  if (isOver) htmx.trigger("#leave", "submit");
}

if (question) {
  onPress("down", touched);
  onPress("up", released);
  addEventListener("keyup", released);
  question.addEventListener("close", touched);
  addEventListener("click", (event) => {
    if (question.contains(event.target)) released();
    // "Done" waits for the taps to stop, or the next would deal a game.
    if (!event.target.closest("[form=leave]") || event.defaultPrevented) return;
    event.preventDefault();
    isDone = true;
  });
  onTable(({ dataset }) => {
    if (!hasEnded && dataset.status === "finished") released();
    hasEnded = dataset.status === "finished";
  });
  setInterval(watchIdleness, TICK);
} else {
  setInterval(refresh, LOOK_FOR_CHANGES);
}

for (const type of ["visibilitychange", "touchend", "mouseup", "keydown"]) {
  document.addEventListener(type, keepAwake);
}
addEventListener("contextmenu", (event) => event.preventDefault());
keepAwake();
