// Everything that reads or changes the table waits here for what the user did before it.
import { attempt } from "./api.js";
import { redraw } from "./state.js";

let last = Promise.resolve();

// What is being typed in a field joins the queue first.
export function enqueue(action) {
  document.activeElement?.dispatchEvent(new Event("commit"));
  const before = last;
  last = attempt(async () => {
    await before;
    try {
      await action();
    } finally {
      redraw();
    }
  }).catch(reportError);
  return last;
}
