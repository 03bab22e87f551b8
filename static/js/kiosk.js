// Looks after a tablet that nobody looks after.
import { refresh } from "./connection.js";
import { onTable, table } from "./stage.js";

const LOOK_FOR_CHANGES = 5000;
const LAST_TAP_SECONDS = 0.5;
const question = document.getElementById("still-playing");
let touchedAt = Date.now();
let hasEnded = false;
let isDone = false;

function keepAwake() {
  if (!document.hidden) navigator.wakeLock?.request().catch(() => {});
}

function touched() {
  touchedAt = Date.now();
  question.close();
}

function watchIdleness() {
  const { idle, asksFor, ending } = question.dataset;
  const quiet = (Date.now() - touchedAt) / 1000;
  if (!hasEnded && quiet >= idle && !question.open) {
    question.showModal();
    // A tablet that slept through the idle time still asks for the whole while.
    touchedAt = Date.now() - idle * 1000;
    return;
  }
  const left = (hasEnded ? +ending : +idle + +asksFor) - quiet;
  question.querySelector("progress").value = left;
  if (left <= 0 || (isDone && quiet > LAST_TAP_SECONDS)) document.getElementById("leave").requestSubmit();
}

if (question) {
  addEventListener("pointerup", touched);
  addEventListener("keyup", touched);
  question.addEventListener("close", touched);
  // "Done" waits for the taps to stop, or the second of a double tap would deal a game.
  addEventListener("click", (event) => {
    if (!event.target.closest("[form=leave]") || event.defaultPrevented) return;
    event.preventDefault();
    isDone = true;
  });
  onTable(() => {
    if (!hasEnded && table().dataset.status === "finished") touched();
    hasEnded = table().dataset.status === "finished";
  });
  setInterval(watchIdleness, 500);
} else {
  setInterval(refresh, LOOK_FOR_CHANGES);
}

document.addEventListener("visibilitychange", keepAwake);
addEventListener("contextmenu", (event) => event.preventDefault());
keepAwake();
