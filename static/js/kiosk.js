// On every screen of a kiosk: it stays awake, and has no menu of the browser's.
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
