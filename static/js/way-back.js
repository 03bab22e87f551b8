// A kiosk never rests on an error page: it goes back to its start as soon as that answers.
const RETRY = 4000;
const { href } = document.getElementById("way-back");

setInterval(async () => {
  const response = await fetch(href).catch(() => null);
  if (response?.ok) location.replace(href);
}, RETRY);
