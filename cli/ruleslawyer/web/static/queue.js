// Everything that reads or changes the table waits here for what the user did before it.
import { attempt } from "./api.js";
import { redraw } from "./state.js";

let last = Promise.resolve();
let refusal = null; // of the latest change that was refused
let beforePress; // what that was when the finger went down, since a field may be left and refused before the click

addEventListener("pointerdown", () => (beforePress = refusal), true);
for (const name of ["click", "pointercancel", "keydown"]) addEventListener(name, () => (beforePress = undefined));

// What is being typed in a field joins the queue first.
export function enqueue(action) {
  document.activeElement?.dispatchEvent(new Event("commit"));
  const before = last;
  last = attempt(async () => {
    await before;
    try {
      return await action();
    } finally {
      redraw();
    }
  }).catch(reportError);
  return last;
}

export function noteRefusal(error) {
  return (refusal = error);
}

// For what relies on the changes before it: if one of them is refused, so is this.
export function enqueueUnlessRefused(action) {
  const seen = beforePress === undefined ? refusal : beforePress;
  return enqueue(() => {
    if (refusal !== seen) throw refusal;
    return action();
  });
}
