// Tells an old or locked-down browser what it lacks. This is no module, and keeps to old syntax, so
// that it runs where nothing else does.

(() => {
  const NEWER = "wordsieve needs iOS 16.4, Chrome 112 or Firefox 115, or anything later.";
  // A module whose one function makes a vector of 128 bits.
  const SIMD = "\0asm\x01\0\0\0\x01\x05\x01`\0\x01{\x03\x02\x01\0\n\x08\x01\x06\0A\0\xfd\x0f\x0b";

  function lack() {
    if (!(window.HTMLDialogElement && [].toSorted)) return `This browser is too old. ${NEWER}`;
    if (!document.getElementById("site")) return ""; // the server does the thinking
    if (!window.WebAssembly) {
      return "This browser has WebAssembly turned off, as in Lockdown Mode, and the solver needs it. Make an exception for this site, or use another browser.";
    }
    if (!WebAssembly.validate(Uint8Array.from(SIMD, (letter) => letter.charCodeAt(0)))) {
      return `This browser lacks WebAssembly SIMD. ${NEWER}`;
    }
    return window.DecompressionStream ? "" : `This browser cannot unpack the solver. ${NEWER}`;
  }

  const message = lack();
  document.getElementById("lack").textContent = message;
  document.body.classList.toggle("lacking", Boolean(message));
})();
