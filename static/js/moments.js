// A swap brings the whole table again. Each moment in it has a name, and plays out only once.
import { slidePot } from "./pot.js";
import { hush, play, speak } from "./sound.js";
import { BEAT, onTable } from "./stage.js";

const LONG_AGO = 60_000;
const announcer = document.getElementById("announcer");
let starts = new Map();
let timers = [];

function perform(cues) {
  if (cues.some((cue) => cue.speak)) {
    timers.forEach(clearTimeout);
    timers = [];
    hush();
  }
  for (const cue of cues) {
    const sound = () => {
      play(cue.sound);
      speak(cue.speak);
    };
    timers.push(setTimeout(sound, cue.beat * BEAT));
  }
  const told = cues.map((cue) => cue.announce).join(" ").trim();
  // A new node, so that the same sentence twice running is still read out.
  if (told) announcer.replaceChildren(told);
}

onTable((table, isFirst) => {
  const now = performance.now();
  const earlier = starts;
  const named = [table, ...table.querySelectorAll("[data-moment]")].map((part) => part.dataset);
  starts = new Map(
    named.map(({ moment }) => [moment, earlier.get(moment) ?? now - isFirst * LONG_AGO]),
  );
  for (const animation of table.getAnimations({ subtree: true })) {
    const { moment } = animation.effect.target.closest("[data-moment]").dataset;
    animation.currentTime = now - starts.get(moment);
  }
  if (isFirst) return;
  perform(named.filter(({ moment, sound }) => sound && !earlier.has(moment)));
  if (!earlier.has(table.dataset.moment)) slidePot(table);
});
