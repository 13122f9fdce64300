// The cheat sheet: the advice after each way that the first word can be coloured.

import { post } from "./api.js";
import { $, bar, capitals, el, fill } from "./dom.js";
import { adviceOptions } from "./questions.js";
import { miniRow } from "./review.js";
import { inPageWords } from "./settings.js";

let requests = new AbortController();
let asked = "";

const greyFirst = ({ colours }) => colours.replace(/./g, (colour) => ".yg".indexOf(colour));

function draw(first, groups, state) {
  const rows = groups
    .filter((group) => group.guess)
    .sort((one, other) => greyFirst(one).localeCompare(greyFirst(other)))
    .map(({ colours, count, guess }) =>
      el(
        "li",
        { "data-key": colours },
        miniRow(`${first}=${colours}`),
        el("span.soft", {}, `${count.toLocaleString("en")} left`),
        el("b", {}, capitals(guess)),
      ),
    );
  fill(
    $("cheat-sheet"),
    el("h2", {}, first ? `After ${capitals(first)}, play…` : "Cheat sheet"),
    el("div", { role: "status" }, state),
    el("ul.cheats", {}, rows),
  );
}

/** The likeliest colours are worked out first. */
async function build(options, signal) {
  const advise = (clues) => post("suggest", { ...options, clues, seconds: 0.5, limit: 0 }, signal);
  draw("", [], bar(0.3, "busy"));
  $("print").disabled = true;
  const { guess, groups } = await advise([]);
  const open = groups.filter(({ colours }) => /[^g]/.test(colours));
  for (const [done, group] of open.entries()) {
    draw(guess, open, [
      el("p.soft", {}, `Working it out: ${done} of ${open.length}`),
      bar(done / open.length),
    ]);
    group.guess = (await advise([`${guess}=${group.colours}`])).guess;
  }
  draw(
    guess,
    open,
    el("p.soft", {}, "Settings can change the first word, and keep to familiar ones."),
  );
  asked = JSON.stringify(options);
  $("print").disabled = false;
}

export function setUpCheatSheet() {
  $("open-cheats").onclick = () => {
    const options = { ...adviceOptions(), boards: 1 };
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
