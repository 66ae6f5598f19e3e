// Stands in for a game's program, so that the page and its loader can be tested with no build for the web.
// What the page sends it is kept in `window.received`.
import * as page from "./snippets/page.js";

export default function start() {
  Object.assign(window, { page, received: [], hasTabStop: false });
  page.claim();
  const turn = () => {
    for (let event; (event = page.nextEvent()); ) window.received.push(event);
    page.place(100, 0, 200, 100);
    page.started();
  };
  page.listen(turn, () => window.hasTabStop);
}
