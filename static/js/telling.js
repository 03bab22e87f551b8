// For someone who plays by ear: S tells how the game stands, and R repeats what happened last.
import { isForTheTable, nameOf } from "./key-names.js";
import { announce } from "./moments.js";
import { hush, speak } from "./sound.js";
import { stage } from "./stage.js";

const textOf = (selector) => stage.querySelector(selector)?.textContent;
const cues = () => [...stage.querySelectorAll("#cues > *")];
const latest = () => cues().map(({ dataset }) => dataset.announce).join(" ").trim();

const TELLINGS = {
  S: () => [stage.querySelector("#cues")?.dataset.standing, textOf(".waiting")].join(" ").trim(),
  R: () => latest() || textOf("#news p"),
};

addEventListener("keydown", (event) => {
  const told = isForTheTable(event) && !event.repeat && TELLINGS[nameOf(event)]?.();
  if (!told) return;
  event.preventDefault();
  announce(told);
  hush();
  speak(told);
});

// A page that opens on a choice says what there is to choose from, once it has been announced itself.
const AFTER_OPENING = 1000;
if (stage.querySelector(".pick, [data-answer]")) {
  const opening = latest();
  setTimeout(() => latest() === opening && announce(opening), AFTER_OPENING);
}
