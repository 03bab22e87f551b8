// A kiosk's Comfort panel that nobody is using goes back to where it was opened.
const { href, dataset } = document.getElementById("way-back");
let timer;

function wait() {
  clearTimeout(timer);
  timer = setTimeout(() => location.replace(href), dataset.idle * 1000);
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, wait, true);
addEventListener("contextmenu", (event) => event.preventDefault());
wait();
