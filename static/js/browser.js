// Turns the site into plain forms on a browser that is too old for its scripts and styles.
// It must run on any browser, so it is no module and uses nothing new.
(function (root, script) {
  // These units came with Safari 15.4, Firefox 101 and Chrome 108, as did the last of the rest.
  if (window.CSS && CSS.supports("height", "1dvh")) return;
  root.className = "plain";
  root.setAttribute("hx-disable", "");
  var sheets = document.querySelectorAll("head > link[rel=stylesheet]:not([data-plain])");
  for (var at = 0; at < sheets.length; at++) document.head.removeChild(sheets[at]);
  script.getAttribute("data-sheets").split(" ").forEach(function (address) {
    var sheet = document.head.appendChild(document.createElement("link"));
    sheet.rel = "stylesheet";
    sheet.href = address;
  });
})(document.documentElement, document.currentScript);
