// Copies of the cards slide to their taker, while the cards themselves stay in view.
import { BEAT } from "./stage.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let slides = [];

export function slidePot(table) {
  slides.forEach((slide) => slide.finish());
  slides = [];
  const taker = [...table.querySelectorAll(".taker .deck, .taker .picture")].findLast(
    (part) => part.getBoundingClientRect().width,
  );
  if (!taker || stillness.matches) return;

  const to = taker.getBoundingClientRect();
  const beats = +table.dataset.beats;
  // Measure them all first: each copy that is added would otherwise cost a layout.
  const laid = [...table.querySelectorAll(".slot:has(.up), .fan")];
  for (const [cards, from] of laid.map((cards) => [cards, cards.getBoundingClientRect()])) {
    const copy = (cards.querySelector(".card") ?? cards).cloneNode(true);
    copy.setAttribute("class", `sliding ${cards.closest(".seat").classList[1]}`);
    copy.setAttribute("aria-hidden", true);
    copy.style.cssText = `left:${from.x}px;top:${from.y}px;width:${from.width}px;height:${from.height}px`;
    document.body.append(copy);
    const x = to.x + to.width / 2 - from.x - from.width / 2;
    const y = to.y + to.height / 2 - from.y - from.height / 2;
    const slide = copy.animate(
      { translate: ["0 0", `${x}px ${y}px`], scale: [1, 0.55], opacity: [1, 1, 1, 1, 0] },
      { delay: (beats ? beats + 4 : 1.7) * BEAT, duration: 1.3 * BEAT, easing: "ease-in-out" },
    );
    slide.onfinish = () => copy.remove();
    slides.push(slide);
  }
}
