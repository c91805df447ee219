// Runs each command that the page posts, in a new instance of the module, and posts the result.
import { Process } from './process.js';

let compiled;

self.onmessage = async ({ data: { code, words, inputs } }) => {
  try {
    compiled = compiled || WebAssembly.compile(code);
    const process = new Process(inputs);
    const ending = await process.run(await compiled, words);
    const { 1: out, 2: err } = process.outputs;
    const bytes = await new Blob(out).arrayBuffer();
    self.postMessage({ ...ending, out: new Uint8Array(bytes), err: await new Blob(err).text() }, [bytes]);
  } catch (failure) {
    self.postMessage({ status: 3, out: new Uint8Array(), err: `ERROR: the browser gave up: ${failure}\n` });
  }
};
