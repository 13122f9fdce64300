// This script tells an old or locked-down browser what it lacks. It is not a module, and avoids new
// syntax, so that it runs where the other scripts cannot.

(() => {
  const REQUIREMENTS = "wordsieve needs iOS 16.4, Chrome 112 or Firefox 115, or anything later.";
  // This WebAssembly module makes a 128-bit vector, so it is valid only where SIMD is supported.
  const SIMD_TEST_MODULE =
    "\0asm\x01\0\0\0\x01\x05\x01`\0\x01{\x03\x02\x01\0\n\x08\x01\x06\0A\0\xfd\x0f\x0b";

  /** Return a message about the first needed feature that this browser lacks, or "" if none. */
  function describeMissingFeature() {
    if (!(window.HTMLDialogElement && [].toSorted)) {
      return `This browser is too old. ${REQUIREMENTS}`;
    }
    if (!document.getElementById("site")) return ""; // the solver runs on the server
    if (!window.WebAssembly) {
      return "This browser has WebAssembly turned off, as in Lockdown Mode, and the solver needs it. Make an exception for this site, or use another browser.";
    }
    if (
      !WebAssembly.validate(Uint8Array.from(SIMD_TEST_MODULE, (letter) => letter.charCodeAt(0)))
    ) {
      return `This browser lacks WebAssembly SIMD. ${REQUIREMENTS}`;
    }
    return window.DecompressionStream
      ? ""
      : `This browser cannot unpack the solver. ${REQUIREMENTS}`;
  }

  const message = describeMissingFeature();
  document.getElementById("lack").textContent = message;
  document.body.classList.toggle("unsupported", Boolean(message));
})();
