// Runs each command that the page posts, in a new instance of the module, and posts the result.
import { FINDINGS, Process } from './process.js';

let compiled;

self.onmessage = async ({ data: { code, words, inputs, wantsFindings } }) => {
  try {
    compiled = compiled || WebAssembly.compile(code);
    const process = new Process(inputs);
    const status = await process.run(await compiled, words, wantsFindings);
    const [err, findings] = [2, FINDINGS].map((fd) => new TextDecoder().decode(process.output(fd)));
    const out = process.output(1);
    self.postMessage({ status, out, err, findings }, [out.buffer]);
  } catch (failure) {
    self.postMessage({ status: 3, out: new Uint8Array(), err: `ERROR: the browser gave up: ${failure}\n` });
  }
};
