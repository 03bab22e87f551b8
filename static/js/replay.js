// The slider holds the current flip, so it follows the buttons. Arrow keys step from anywhere.
import { stage, table } from "./stage.js";

const controls = document.getElementById("controls");
const STEPS = { ArrowLeft: "back", ArrowRight: "forward" };

stage.addEventListener("htmx:afterSettle", ({ detail }) => {
  if (detail.requestConfig.formData.get("step")) controls.flip.value = table().dataset.flip;
  stage.dataset.url = `${location.pathname}?flip=${table().dataset.flip}`;
});

addEventListener("keydown", ({ key, target, altKey }) => {
  if (key in STEPS && !altKey && target !== controls.flip) {
    controls.querySelector(`[value=${STEPS[key]}]`).click();
  }
});
