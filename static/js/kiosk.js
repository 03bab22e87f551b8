// Looks after a tablet that nobody looks after.
import { refresh } from "./connection.js";
import { onTable, table } from "./stage.js";

const LOOK_FOR_CHANGES = 5000;
const question = document.getElementById("still-playing");
let touchedAt = Date.now();
let hasEnded = false;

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
  if (left <= 0) document.getElementById("leave").requestSubmit();
}

if (question) {
  addEventListener("pointerup", touched);
  addEventListener("keyup", touched);
  question.addEventListener("close", touched);
  onTable(() => {
    if (!hasEnded && table().dataset.status === "finished") touched();
    hasEnded = table().dataset.status === "finished";
  });
  setInterval(watchIdleness, 1000);
} else {
  setInterval(refresh, LOOK_FOR_CHANGES);
}

document.addEventListener("visibilitychange", keepAwake);
addEventListener("contextmenu", (event) => event.preventDefault());
keepAwake();
