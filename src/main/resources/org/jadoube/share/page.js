"use strict";
const byId = id => document.getElementById(id);
const start = byId("m0");
let shown = start;

function piece(letter, square) {
  const place = `translate(${square % 8 * 100} ${Math.floor(square / 8) * 100})`;
  return letter === "." ? "" : `<g transform="${place}"><use href="#${letter}"/></g>`;
}

function show(move) {
  const data = move.dataset;
  shown.classList.remove("shown");
  shown = move;
  move.classList.add("shown");
  byId("position").innerHTML = data.under + [...data.men].map(piece).join("") + data.over;
  byId("now").textContent = `${data.name || move.textContent} ${data.comment}`;
  byId("first").disabled = byId("back").disabled = move === start;
  byId("last").disabled = byId("next").disabled = data.next === move.id;
  const score = byId("score");
  score.scrollTop = move.offsetTop - Math.max(8, (score.clientHeight - 200) / 3);
}

function end(move) {
  while (move.dataset.next !== move.id) {
    move = byId(move.dataset.next);
  }
  return move;
}

// Steps to the next or the previous of the moves that could be played here.
function alternative(step) {
  const moves = [...document.querySelectorAll(`.move[data-back="${shown.dataset.back}"]`)];
  return shown === start ? start : moves[(moves.indexOf(shown) + step + moves.length) % moves.length];
}

const actions = {
  first: () => show(start),
  back: () => show(byId(shown.dataset.back)),
  next: () => show(byId(shown.dataset.next)),
  last: () => show(end(shown)),
  flip: () => document.body.classList.toggle("flipped"),
};
const keys = {
  Home: actions.first,
  ArrowLeft: actions.back,
  ArrowRight: actions.next,
  End: actions.last,
  ArrowUp: () => show(alternative(-1)),
  ArrowDown: () => show(alternative(1)),
  f: actions.flip,
};

for (const [id, action] of Object.entries(actions)) {
  byId(id).addEventListener("click", action);
}
document.addEventListener("keydown", event => {
  if (Object.hasOwn(keys, event.key) && !event.ctrlKey && !event.altKey && !event.metaKey) {
    event.preventDefault();
    keys[event.key]();
  }
});
byId("score").addEventListener("click", event => {
  if (event.target.matches(".move")) {
    show(event.target);
  }
});
byId("board").addEventListener("pointerup", event => {
  const box = byId("board").getBoundingClientRect();
  (event.clientX < box.left + box.width / 3 ? actions.back : actions.next)();
});
document.querySelector("nav").hidden = byId("now").hidden = false;
document.body.classList.add("live");
show(start);
