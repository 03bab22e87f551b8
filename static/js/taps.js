// Browsers fire no click when two fingers land together, a wrist rests or a finger slides.
// So decks follow each pointer from down to up, and the keyboard has a path of its own.
import { onTable, stage, table } from "./stage.js";

const BOUNCE = 300;
const presses = new Map();
const tappedAt = new Map();
const sending = new Set();
let releasedAt = -Infinity;

const decks = () => [...stage.querySelectorAll("[data-tap]")];
const thisTurn = (id) => `${id} ${table().dataset.flip}`;
const isReady = (deck) =>
  deck.getAttribute("aria-disabled") !== "true" && !sending.has(thisTurn(deck.id));

function paint() {
  const held = [...presses.values()].map((press) => press.id);
  for (const deck of decks()) {
    deck.classList.toggle("pressed", held.includes(deck.id) || sending.has(thisTurn(deck.id)));
  }
}

function tap(deck) {
  deck.focus({ preventScroll: true });
  if (isReady(deck)) deck.form.requestSubmit(deck);
}

stage.addEventListener("pointerdown", (event) => {
  const deck = event.target.closest("[data-tap]");
  if (!deck || event.button) return;
  event.preventDefault();
  presses.set(event.pointerId, { id: deck.id, turn: isReady(deck) && thisTurn(deck.id) });
  paint();
  // A swap may remove the deck from under the finger, but not the stage.
  stage.setPointerCapture(event.pointerId);
});

function release({ pointerId, timeStamp, type }) {
  const { id, turn } = presses.get(pointerId) ?? {};
  if (!id) return;
  presses.delete(pointerId);
  releasedAt = timeStamp;
  const isBounce = timeStamp - tappedAt.get(id) < BOUNCE;
  const isOvertaken = turn && turn !== thisTurn(id);
  if (type === "pointerup" && !isBounce && !isOvertaken) {
    tappedAt.set(id, timeStamp);
    tap(document.getElementById(id));
  }
  paint();
}
stage.addEventListener("pointerup", release);
stage.addEventListener("pointercancel", release);

// Screen readers and voice control click with no pointer.
stage.addEventListener("click", (event) => {
  const deck = event.target.closest("[data-tap]");
  if (!deck) return;
  event.preventDefault();
  if (!event.detail || event.timeStamp - releasedAt > 2 * BOUNCE) tap(deck);
});

addEventListener("keydown", (event) => {
  const { target, key, code } = event;
  if (target.closest(".popup[open], dialog") || event.ctrlKey || event.altKey || event.metaKey) return;
  // A keyboard with no Latin letters goes by where they would be.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  const isSwitch = key === " " || key === "Enter";
  const all = decks();
  if (isSwitch && target !== document.body && !all.includes(target)) return;
  const deck = isSwitch
    ? (all.includes(target) && isReady(target) ? target : (all.find(isReady) ?? target))
    : all.find((deck) => deck.getAttribute("aria-keyshortcuts") === letter);
  if (!all.includes(deck)) return;
  event.preventDefault();
  if (!event.repeat) tap(deck);
});

stage.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr } }) => {
  const turn = thisTurn(elt.querySelector("[data-tap]")?.id);
  sending.add(turn);
  paint();
  xhr.addEventListener("loadend", () => {
    sending.delete(turn);
    paint();
  });
});

stage.addEventListener("contextmenu", (event) => {
  if (!event.target.closest("a, code")) event.preventDefault();
});

// The focus ring is for those who use a keyboard.
addEventListener("keydown", () => stage.classList.add("keyed"), { once: true });
onTable(paint);
