// Buttons, keys and the mouse, and the start of the page.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const MOVE_KEYS = {
  ArrowLeft: "back",
  ArrowRight: "next",
  ArrowUp: "far-back",
  ArrowDown: "far-next",
  Home: "start",
  End: "end",
  PageUp: "leap-back",
  PageDown: "leap",
};

function listenToBoard(player) {
  const { board, film } = player;
  const redraw = () => board.draw({ ...player.moment, cursor: player.cursor });
  const turn = (across, down) => {
    board.space.turnBy(-across, down);
    board.drawSpace(player.moment);
  };
  const onKey = (element, act) =>
    element.addEventListener("keydown", (event) => {
      if (ARROWS[event.key] || event.key === "Enter") {
        act(ARROWS[event.key]);
        event.preventDefault();
      }
    });
  for (const element of [board.imagePane, board.spacePane, ...board.counters]) {
    // A click leaves the focus alone, so that the arrows still step.
    element.addEventListener("mousedown", (event) => event.preventDefault());
  }
  board.imagePane.addEventListener("pointerdown", (event) =>
    player.goToPixel(board.screen.sampleUnder(board.pointOf(event))),
  );
  onKey(board.imagePane, (arrow) => {
    const { left, right, top, bottom } = film.focus;
    player.cursor ??= [(left + right) >> 1, (top + bottom) >> 1];
    if (arrow) {
      player.cursor = [
        clamp(player.cursor[0] + arrow[0], left, right - 1),
        clamp(player.cursor[1] + arrow[1], top, bottom - 1),
      ];
      redraw();
    } else {
      player.goToPixel(player.cursor);
    }
  });
  board.element.addEventListener("focusout", () => {
    player.cursor = null;
    redraw();
  });
  board.spacePane.addEventListener("pointerdown", (event) => board.spacePane.setPointerCapture(event.pointerId));
  board.spacePane.addEventListener(
    "pointermove",
    (event) => board.spacePane.hasPointerCapture(event.pointerId) && turn(event.movementX / 100, event.movementY / 100),
  );
  onKey(board.spacePane, (arrow) => arrow && turn(...times(arrow, 0.15)));
  for (const counter of board.counters) {
    counter.addEventListener("pointerdown", () => player.goToCounter(counter.dataset.name));
    counter.addEventListener("keydown", (event) => event.key === "Enter" && player.goToCounter(counter.dataset.name));
  }
}

function listenToControls(player) {
  const changeSpeed = (by) =>
    (byId("speed").selectedIndex = clamp(byId("speed").selectedIndex + by, 0, byId("speed").length - 1));
  const keys = {
    " ": () => player.togglePlay(),
    q: () => byId("quiz").click(),
    s: () => player.save(),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
    ...Object.fromEntries(upTo(0, 9).map((number) => [number + 1, () => player.answer(number)])),
    ...Object.fromEntries(Object.entries(MOVE_KEYS).map(([key, name]) => [key.toLowerCase(), () => player.move(name)])),
  };
  addEventListener("keydown", (event) => {
    const isTheControls =
      event.target.matches("select") || (event.key === " " && event.target.matches("button, summary, #quiz"));
    const action = keys[event.key.toLowerCase()];
    if (action && !isTheControls && !event.defaultPrevented && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  });
  // After a click, space plays and does not press that control again.
  document
    .querySelector("footer")
    .addEventListener(
      "click",
      (event) => event.detail > 0 && !event.target.closest("select") && setTimeout(() => document.activeElement.blur()),
    );
  Object.keys(player.moves).forEach((name) => byId(name)?.addEventListener("click", () => player.move(name)));
  let isSpeedClicked = false;
  byId("speed").onpointerdown = () => (isSpeedClicked = true);
  byId("speed").onblur = () => (isSpeedClicked = false);
  byId("speed").onchange = () => isSpeedClicked && byId("speed").blur();
  byId("board").addEventListener("pointerdown", () => byId("speed").blur());
  byId("play").onclick = () => player.togglePlay();
  byId("save").onclick = () => player.save();
  byId("quiz").onchange = () => player.show(player.position, { asks: byId("quiz").checked });
  byId("scrub").max = player.last;
  byId("scrub").oninput = () => {
    player.pause();
    player.show(Number(byId("scrub").value));
  };
  addEventListener("hashchange", () => player.readAddress());
}

function introduce({ title, summary, guide }) {
  document.title = byId("title").textContent = guide?.title ?? title;
  byId("summary").textContent = guide ? title : summary;
  if (guide) {
    Object.assign(byId("guide"), { textContent: guide.text, hidden: false });
    byId("links").append(...guide.links.map(({ label, href }) => html("a", { href }, label)));
    byId("command").hidden = false;
    byId("command").lastChild.textContent = guide.command;
  }
}

Film.read(byId("data").textContent).then((film) => {
  introduce(film);
  const player = new Player(film);
  listenToBoard(player);
  listenToControls(player);
  player.readAddress();
});
