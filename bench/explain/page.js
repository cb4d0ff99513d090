// Everything that comes from one source line has the same data-line.
function mark(line, origin) {
  for (const old of document.querySelectorAll(".marked")) old.classList.remove("marked");
  const selector = `[data-line="${line}"]`;
  for (const element of document.querySelectorAll(selector)) element.classList.add("marked");
  for (const pane of document.querySelectorAll("#panes pre")) {
    const first = pane.querySelector(selector);
    if (first && !pane.contains(origin)) pane.scrollTop = first.offsetTop - pane.clientHeight / 3;
  }
  if (!origin?.closest("main")) document.querySelector(`main ${selector}`)?.closest(".card").scrollIntoView();
}
document.addEventListener("click", event => {
  const element = event.target.closest("[data-line]");
  if (element) mark(element.dataset.line, element);
});
const start = document.querySelector("main p[data-line]") ?? document.querySelector("main [data-line]");
if (start) mark(start.dataset.line, null);
