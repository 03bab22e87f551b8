// The stage stays put while htmx replaces the table inside it, so listeners go on the stage.
import "./modern.js";

export const stage = document.getElementById("stage");
export const table = () => stage.firstElementChild;

// Milliseconds from one word of a chant to the next. The same as --beat in motion.css.
export const BEAT = 420;

// Calls listener(table, isFirst) now, and after every swap.
export function onTable(listener) {
  stage.addEventListener("htmx:afterSettle", () => listener(table(), false));
  listener(table(), true);
}
