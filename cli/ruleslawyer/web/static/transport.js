// Carries a call to `serve`. The static site has a file of its own in this one's place.
import { say } from "./words.js";

// Gives the answer's JSON and whether it is no refusal. It never throws.
export async function send(name, request, lang) {
  try {
    const response = await fetch(`api/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "Accept-Language": lang },
      body: JSON.stringify(request),
    });
    return { ok: response.ok, body: await response.json() };
  } catch {
    return { ok: false, body: { error: say("offline") } };
  }
}
