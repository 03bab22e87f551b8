// The toolbar's pop-ups are <details>, so they open without this. It closes and updates them.
import { send } from "./connection.js";
import { onTable, stage } from "./stage.js";

const menu = document.getElementById("menu");

function close(focus) {
  for (const details of document.querySelectorAll(".toolbar details[open]")) details.open = false;
  focus?.focus();
}

addEventListener("pointerdown", ({ target }) => target.closest(".popup[open]") || close());
addEventListener("submit", ({ target }) => {
  if (target.closest(".popup")) close(stage.querySelector("[data-tap]"));
}, true);
// A click on a tool leaves the focus on the deck, so that Space still turns a card.
addEventListener("mousedown", (event) => {
  if (event.target.closest(".toolbar > button")) event.preventDefault();
});
addEventListener("keydown", ({ key }) => {
  if (key === "Escape") close(document.querySelector(".popup[open] > summary"));
});

onTable(({ dataset }) => {
  if (dataset.menu && dataset.menu !== menu.firstElementChild.dataset.version) {
    send("get", menu.dataset.url, {}, menu);
  }
});
