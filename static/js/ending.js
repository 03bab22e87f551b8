// An ending's buttons wait until a child who is still tapping away has stopped.
import { BEAT, onTable, stage } from "./stage.js";

const SHOWN_FIRST = 1800;
const QUIET = 2500;
const LONGEST = 6000;
const SAME_SPOT = 90;
let lastTap = { x: NaN, y: NaN };
let hasEnded = false;
let shownAt = 0;
let opensAt = 0;
let timer;

function setGuard(isOn) {
  stage.classList.toggle("guarded", isOn);
  for (const control of stage.querySelectorAll(".ending .button")) {
    control.setAttribute("aria-disabled", isOn);
  }
  if (!isOn && !document.activeElement.closest(".toolbar")) {
    document.getElementById("play-again")?.focus();
  }
}

function guardFor(wait) {
  opensAt = Math.max(opensAt, performance.now() + wait);
  clearTimeout(timer);
  timer = setTimeout(setGuard, opensAt - performance.now(), false);
  setGuard(true);
}

const isGuarded = () => stage.classList.contains("guarded");

// Taps where the deck was can go on for ever. Others may be meant, so hold it shut only so long.
stage.addEventListener("pointerdown", ({ x, y, target }) => {
  if (!hasEnded && target.closest("[data-tap]")) lastTap = { x, y };
  if (!isGuarded()) return;
  const isAtDeck = Math.hypot(x - lastTap.x, y - lastTap.y) < SAME_SPOT;
  guardFor(isAtDeck ? QUIET : Math.min(QUIET / 2, shownAt + LONGEST - performance.now()));
});
addEventListener("keydown", ({ key }) => isGuarded() && key !== "Tab" && guardFor(QUIET));
stage.addEventListener("click", (event) => isGuarded() && event.preventDefault(), true);

onTable((table, isFirst) => {
  const cue = table.querySelector('[data-moment="ending"][data-beat]');
  if (!cue) return;
  if (isGuarded()) setGuard(true);
  else if (isFirst) setGuard(false);
  else if (!hasEnded) {
    shownAt = performance.now() + cue.dataset.beat * BEAT;
    guardFor(cue.dataset.beat * BEAT + SHOWN_FIRST);
  }
  hasEnded = true;
});
