// Carries a call to the worker. The build puts this file in the place of the one that calls `serve`.
import { CALLS_PER_WORKER, SECONDS } from "./build.js";
import { showProgress, showFailure, say } from "./notices.js";
import { keepOffline } from "./offline.js";

const OUR_FAULT = 500;

let turns = Promise.resolve();
let worker = startWorker();

// Gives the answer's JSON and whether it is no refusal. It never throws.
export function send(name, request, lang) {
  const call = { name, request: JSON.stringify(request), lang, overdue: [] };
  return (turns = turns.then(() => ask(call)));
}

// Gives the worker once it is ready, or else null.
function startWorker() {
  const starting = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  showProgress(0);
  return new Promise((resolve) => {
    const fail = () => {
      starting.terminate();
      showFailure();
      resolve(null);
    };
    starting.onerror = fail;
    starting.onmessage = ({ data }) => {
      if (data.failed) fail();
      else if (data.ready) resolve({ thread: starting, calls: 0 });
      else showProgress(data.progress);
    };
  });
}

async function ask(call) {
  const refusal = (word) => ({ ok: false, body: { error: say(word, call.lang) } });
  const current = await worker; // after a failed start, the notice offers to load the page again
  if (!current) return refusal("notStarted");
  const { reply, overdue, tooSlow } = await outcome(current.thread, call);
  // A failure may have left clingo's memory in any state, and clingo never frees a symbol.
  const failed = !reply || reply.status === OUR_FAULT;
  if (failed || ++current.calls === CALLS_PER_WORKER) {
    current.thread.terminate();
    worker = startWorker();
    worker.then((started) => started && showProgress(null));
  } else if (current.calls === 1) {
    showProgress(null);
    keepOffline();
  }
  if (overdue) return ask({ ...call, overdue: [...call.overdue, overdue] });
  if (failed) return refusal(tooSlow ? "tooSlow" : "failed");
  return { ok: reply.status < 400, body: JSON.parse(reply.body) };
}

function outcome(thread, call) {
  let limit, alarm;
  return new Promise((resolve) => {
    limit = setTimeout(resolve, SECONDS * 1000, { tooSlow: true });
    thread.onerror = (event) => {
      event.preventDefault();
      console.error(event.message);
      resolve({});
    };
    thread.onmessage = ({ data }) => {
      clearTimeout(alarm);
      if (!data.alarm) resolve(data);
      else if (data.alarm.seconds) alarm = setTimeout(resolve, data.alarm.seconds * 1000, { overdue: data.alarm.work });
    };
    thread.postMessage(call);
  }).finally(() => [limit, alarm].forEach((timer) => clearTimeout(timer)));
}
