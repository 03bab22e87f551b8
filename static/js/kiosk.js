// On every screen of a kiosk: it stays awake, has no menu of the browser's, and says that it is there.
import { csrfToken } from "./csrf.js";

const SAY_HERE = 60_000;
const { here } = document.getElementById("kiosk").dataset;
let wakeLock;

// Safari grants it only during a gesture, and every browser takes it back from a hidden page.
async function keepAwake() {
  if (document.hidden || wakeLock?.released === false) return;
  wakeLock = await navigator.wakeLock?.request().catch(() => {});
}

for (const type of ["visibilitychange", "touchend", "mouseup", "keydown"]) {
  document.addEventListener(type, keepAwake);
}
addEventListener("contextmenu", (event) => event.preventDefault());
keepAwake();

function sayHere() {
  fetch(here, { method: "POST", headers: { "X-CSRFToken": csrfToken() } }).catch(() => {});
}

if (here) {
  setInterval(sayHere, SAY_HERE);
  if (document.querySelector(".head-counts")) sayHere();
}
