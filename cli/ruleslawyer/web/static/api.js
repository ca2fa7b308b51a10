// Calls the API; docs/api.md describes it.
import { byId } from "./dom.js";
import { countWork, state } from "./state.js";
import { send } from "./transport.js";
import { say } from "./words.js";

export class Refusal extends Error {
  constructor(body) {
    super(body.error);
    this.body = body;
  }
}

export async function call(name, request = {}) {
  const { ok, body } = await send(name, request, state.lang);
  if (!ok) throw new Refusal(body);
  return body;
}

// Runs what the user asked for, and shows that it is under way or why it was refused.
export async function attempt(action) {
  countWork(1);
  byId("error").hidden = true;
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { line } = error.body;
    byId("error").hidden = false;
    byId("error").firstChild.textContent = line ? say("atLine", line, error.message) : error.message;
  } finally {
    countWork(-1);
  }
}
