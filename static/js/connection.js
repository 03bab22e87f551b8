// Keeps the table current, and sees every tap through. Any action is safe to send twice.
import { csrfToken } from "./csrf.js";
import { stage, table } from "./stage.js";

const SLOW = 2000;
const RETRY = 1500;
const trouble = document.getElementById("trouble");
const otherTabs = new BroadcastChannel(location.pathname);
const unsent = new Map();
let retryTimer;
let wasRefused = false;

function say(text) {
  if (trouble.textContent !== text) trouble.textContent = text;
}

export function send(verb, path, values, target = stage) {
  // htmx queues requests by their source, so each gets a source of its own.
  const source = stage.parentNode.appendChild(document.createElement("i"));
  source.hidden = true;
  return htmx
    .ajax(verb, path, { source, target, values })
    .catch(() => {})
    .finally(() => source.remove());
}

// Unless forced, the server sends nothing if the table hasn't changed.
export function refresh(forced) {
  return send("get", stage.dataset.url, forced ? {} : { revision: table().dataset.revision });
}

function settle(xhr, { verb, path, formData, target }) {
  // Something else, such as a Wi-Fi sign-in page, may answer in the server's place.
  const isOurs = target !== stage || /^(war|hx)-/im.test(xhr.getAllResponseHeaders());
  const status = xhr.status === 200 && !isOurs ? 0 : xhr.status;
  if (status >= 200 && status < 300) {
    if (verb === "post") {
      wasRefused = false;
      if (status === 200) otherTabs.postMessage(0);
    }
    if (!unsent.size) say("");
    for (const values of unsent.values()) send("post", ...values);
    return unsent.clear();
  }
  if (status === 404) return location.reload();

  // A refusal is most likely an expired CSRF cookie, which fetching the table renews.
  const isPassing = !status || status >= 500;
  if (!isPassing && (status !== 403 || wasRefused)) {
    wasRefused = false;
    return say("That didn’t work just now. Please try again in a little while.");
  }
  if (isPassing) say("Just a moment, reconnecting… Your game is safe.");
  else wasRefused = true;
  if (verb === "post" && !formData.has("once")) {
    unsent.set(path + formData.get("seat"), [path, Object.fromEntries(formData)]);
  }
  clearTimeout(retryTimer);
  retryTimer = setTimeout(refresh, isPassing ? RETRY : 0, true);
}

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "post" && csrfToken()) detail.parameters.csrfmiddlewaretoken = csrfToken();
});

// By the time a request ends, a swap may have removed its form, so listen to the request itself.
document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  const slow = setTimeout(() => trouble.textContent || say("Just a moment…"), SLOW);
  xhr.addEventListener("loadend", () => {
    clearTimeout(slow);
    settle(xhr, requestConfig);
  });
});

// Only a table may land on the stage, and never an older one.
stage.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const revision = detail.xhr.getResponseHeader("War-Revision");
  if (revision === null || +revision < +table().dataset.revision) detail.shouldSwap = false;
});

otherTabs.onmessage = () => refresh();
document.addEventListener("visibilitychange", () => document.hidden || refresh());
addEventListener("online", () => refresh());
addEventListener("pageshow", (event) => event.persisted && refresh());
