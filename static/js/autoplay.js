// Presses the table's hidden #advance button after a pause, so it is still one flip a request.
import { BEAT, onTable, stage, table } from "./stage.js";

const PAUSES = { slow: 3600, steady: 1900, fast: 550 };
const PACES = Object.keys(PAUSES);
const button = document.getElementById("autoplay");
const paceButton = document.getElementById("pace");
let isOn = false;
let pace = "steady";
let timer;

function schedule(isAtOnce) {
  clearTimeout(timer);
  const advance = document.getElementById("advance");
  if (!advance && table().dataset.status === "finished") isOn = false;
  button.setAttribute("aria-pressed", isOn);
  paceButton.hidden = !isOn;
  paceButton.setAttribute("aria-label", `Speed: ${pace}`);
  paceButton.dataset.pace = pace;
  stage.dataset.pace = isOn ? pace : "";

  const isWanted = isOn || advance?.hasAttribute("data-itself");
  if (!advance || !isWanted || document.hidden || document.querySelector(".popup[open]")) return;
  const chant = stage.dataset.pace === "fast" ? 0 : table().dataset.beats * 1.5 * BEAT;
  const pause = PAUSES[isOn ? pace : "steady"] + chant;
  timer = setTimeout(() => advance.click(), isAtOnce ? BEAT : pause);
}

if (button) {
  button.addEventListener("click", () => {
    isOn = !isOn;
    schedule(true);
  });
  paceButton.addEventListener("click", () => {
    pace = PACES[(PACES.indexOf(pace) + 1) % PACES.length];
    schedule();
  });
  document.addEventListener("visibilitychange", () => schedule());
  document.addEventListener("toggle", () => schedule(), true);
  onTable(() => schedule());
}
