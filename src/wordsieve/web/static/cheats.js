// The cheat sheet: the advice after each way that the first word can be coloured.

import { post } from "./api.js";
import { $, bar, capitals, el, fill, terms } from "./dom.js";
import { adviceOptions } from "./questions.js";
import { miniRow } from "./review.js";
import { inPageWords } from "./settings.js";
import { store } from "./store.js";

let requests = new AbortController();
let asked = "";

const greyFirst = ({ colours }) => colours.replace(/./g, (colour) => ".yg".indexOf(colour));

function draw(first, replies, state) {
  const rows = replies
    .toSorted((one, other) => greyFirst(one).localeCompare(greyFirst(other)))
    .map(({ colours, count, guess, proved, claim }) =>
      el(
        "li",
        { "data-key": colours },
        miniRow(`${first}=${colours}`),
        el("span.soft", {}, `${count.toLocaleString("en")} left`),
        el("b", { title: claim }, capitals(guess), !proved && "~"),
      ),
    );
  fill(
    $("cheat-sheet"),
    el("h2", {}, first ? `After ${capitals(first)}, play…` : "Cheat sheet"),
    el("div", { role: "status" }, state),
    el("ul.cheats", {}, rows),
  );
}

/** The service works it out a slice at a time, and the page shows each as it comes. */
async function build(options, signal) {
  draw("", [], bar(0.3, "busy"));
  $("print").disabled = true;
  const replies = [];
  let slice;
  do {
    slice = await post(
      "page/cheats",
      { ...options, guess: slice?.first, done: replies.length },
      signal,
    );
    replies.push(...slice.replies);
    draw(slice.first, replies, [
      el("p.soft", {}, `Working it out: ${replies.length} of ${slice.total}`),
      bar(replies.length / slice.total),
    ]);
  } while (replies.length < slice.total);
  draw(slice.first, replies, [
    replies.some((reply) => !reply.proved) && el("p.soft", {}, slice.key),
    el("p.soft", {}, `Settings can change the first ${terms.word}, and keep to familiar ones.`),
  ]);
  asked = JSON.stringify(options);
  $("print").disabled = false;
}

export function setUpCheatSheet() {
  $("open-cheats").onclick = () => {
    const options = { ...adviceOptions(), exclude: store.game.exclude, boards: 1 };
    $("cheats").showModal();
    if (asked === JSON.stringify(options)) return;
    asked = "";
    requests = new AbortController();
    const { signal } = requests;
    build(options, signal).catch(
      (error) => signal.aborted || draw("", [], el("p.problem", {}, inPageWords(error.message))),
    );
  };
  $("cheats").addEventListener("close", () => requests.abort());
  $("print").onclick = () => print();
}
