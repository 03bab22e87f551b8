// A screen that is worked with a mouse isn't lying flat on a table.
if (matchMedia("(pointer: fine)").matches && !document.querySelector(".problems")) {
  document.getElementById("id_layout").value = "upright";
}
