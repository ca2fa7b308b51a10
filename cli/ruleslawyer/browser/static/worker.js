// Runs the program: Python on Pyodide, with clingo beside it. It answers one call at a time.
import { START_BYTES } from "./build.js";
import { loadClingo } from "./clingo.js";
import createPyodideModule from "./pyodide/pyodide.asm.js";
import { loadPyodide } from "./pyodide/pyodide.js";

// Pyodide and clingo fetch their own files, and tell nobody how far they are, or that one is missing.
function reportDownloads() {
  const { fetch } = self;
  let bytes = 0;
  const write = (chunk) => postMessage({ progress: (bytes += chunk.length) / START_BYTES });
  self.fetch = async (...request) => {
    const response = await fetch(...request).catch(fail);
    if (response.ok) response.clone().body.pipeTo(new WritableStream({ write })).catch(fail);
    else fail(`${response.url}: ${response.status}`);
    return response;
  };
}

async function start() {
  reportDownloads();
  const [pyodide, runClingo, program] = await Promise.all([
    loadPyodide({ indexURL: new URL("pyodide/", location).href, createPyodideModule }),
    loadClingo(),
    fetch("program.zip").then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(program, "zip");
  const host = pyodide.pyimport("ruleslawyer.browser.host");
  host.set_alarm = (work, seconds) => postMessage({ alarm: { work, seconds } });
  host.run_clingo = runClingo;
  pyodide.pyimport("ruleslawyer.browser.stand_ins").install();
  const { answer } = pyodide.pyimport("ruleslawyer.browser.calls");
  return ({ name, request, lang, overdue }) => {
    const reply = answer(name, request, lang, overdue);
    const [status, body] = reply;
    reply.destroy();
    return { status, body };
  };
}

function fail(error) {
  console.error(error);
  postMessage({ failed: true });
}

start().then((answer) => {
  onmessage = ({ data }) => postMessage({ reply: answer(data) });
  postMessage({ ready: true });
}, fail);
