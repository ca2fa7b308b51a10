// clingo's command line, as a function that answers at once.
import createModule from "./clingo-wasm/clingo.js";

export async function loadClingo() {
  let input, place, output, messages;
  const module = await createModule({
    stdin: () => input[place++] ?? null,
    print: (line) => output.push(line),
    printErr: (line) => messages.push(line),
  });
  return (program, options) => {
    [input, place, output, messages] = [new TextEncoder().encode(program), 0, [], []];
    // As an argument the program would lie on the stack, and one of more than 1 MB would overwrite clingo's data.
    const status = module.ccall("run", "number", ["string", "string"], ["", `/dev/stdin ${options}`]);
    return [status, output.join("\n"), messages.join("\n")];
  };
}
