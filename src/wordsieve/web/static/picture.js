// A screenshot that is pasted, dropped or chosen.

import { $ } from "./dom.js";

export function setUpPictures(onPicture) {
  const take = (event, files) => {
    if (!files?.length) return;
    event.preventDefault();
    onPicture(files[0]);
  };
  document.addEventListener("paste", (event) => take(event, event.clipboardData?.files));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => take(event, event.dataTransfer?.files));
  $("choose-picture").onclick = () => $("picture").click();
  $("picture").onchange = (event) => {
    take(event, event.target.files);
    event.target.value = ""; // so that the same file can be chosen again
  };
}
