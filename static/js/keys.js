// The keyboard, and switches that act as one.
import { answers, decks, focusTable, isEnabled, openCards } from "./controls.js";
import { onTable, stage } from "./stage.js";

const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const CHOICES = "[id^=pick-], [data-answer]";
let chosen;

// Space turns the focused deck, or else the next that is waited for. It chooses nothing unfocused.
function nextDeck(target) {
  const waiting = decks().filter((deck) => isEnabled(deck) && !deck.matches(".pressed"));
  return waiting.includes(target) ? target : waiting[0];
}

// A keyboard with no Latin letters, or with its digits shifted, goes by where they would be.
function namedBy({ key, code }) {
  const name = /^[a-z\d]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, "");
  const deck = decks().find((deck) => deck.getAttribute("aria-keyshortcuts") === name);
  return deck ?? openCards()[name - 1];
}

function move(target, step) {
  const choices = [...openCards(), ...answers()];
  const from = choices.indexOf(target);
  const to = choices.at(from < 0 ? 0 : (from + step) % choices.length);
  to?.focus();
  return to;
}

addEventListener("keydown", (event) => {
  const { target, key, repeat } = event;
  stage.classList.add("keyed"); // The focus ring is for those who use a keyboard.
  if (target.closest(".popup[open], dialog") || event.ctrlKey || event.altKey || event.metaKey) return;
  const isSwitch = key === " " || key === "Enter";
  if (key in ARROWS) {
    if (move(target, ARROWS[key])) event.preventDefault();
  } else if (isSwitch && target.matches(CHOICES)) {
    event.preventDefault();
    if (!repeat) target.click();
  } else if (!isSwitch || target === document.body || decks().includes(target)) {
    const control = isSwitch ? nextDeck(target) : namedBy(event);
    if (control || (isSwitch && decks().length)) event.preventDefault();
    if (!repeat) control?.click();
  }
});

// Firefox clicks a button as Space comes up, whatever became of its going down.
addEventListener("keyup", (event) => {
  if (event.key === " " && event.target.matches(`[data-tap], ${CHOICES}`)) event.preventDefault();
});

// A card that has been chosen, or an answer that has been given, may take the focus away with it.
stage.addEventListener("htmx:beforeSwap", () => (chosen = document.activeElement.closest(CHOICES)));
onTable(() => {
  const focused = document.activeElement;
  if (chosen && !(focused.matches(CHOICES) && isEnabled(focused))) focusTable();
});
