// Calls Ludex itself, which is compiled to WebAssembly. All rules, and all that a search means, are there.
"use strict";

/**
 * Returns a function that takes a request as JSON, and gives its answer or throws its error.
 * It uses nothing around it, so that a worker can be made from its text.
 * @param {string} encoded The module, as base 64 in JSON.
 * @returns {Promise<(request: string) => any>}
 */
async function loadModule(encoded) {
  const binary = atob(JSON.parse(encoded));
  const { instance } = await WebAssembly.instantiate(
    new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at)),
  );
  const { memory, buffer, call, answer } = /** @type {ModuleExports} */ (instance.exports);
  return (request) => {
    const bytes = new TextEncoder().encode(request);
    const place = buffer(bytes.length);
    new Uint8Array(memory.buffer, place, bytes.length).set(bytes);
    const length = call();
    const result = JSON.parse(new TextDecoder().decode(new Uint8Array(memory.buffer, answer(), length)));
    if ("Err" in result) throw new Error(result.Err);
    return result.Ok;
  };
}

/**
 * As `loadModule`, but in a worker, so that long work does not hold up the page.
 * @param {string} encoded
 * @returns {(request: string) => Promise<any>}
 */
function loadModuleApart(encoded) {
  // A page that is opened from disk may start a worker only from a blob.
  const source = `
    const loading = (${loadModule.toString()})(${JSON.stringify(encoded)});
    onmessage = ({ data, ports: [port] }) => loading.then((call) => call(data)).then(
      (answer) => port.postMessage({ answer }),
      (error) => port.postMessage({ error: error.message }),
    );`;
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  return (request) =>
    new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.addEventListener("message", ({ data }) =>
        "error" in data ? reject(new Error(data.error)) : resolve(data.answer),
      );
      port1.start();
      worker.postMessage(request, [port2]);
    });
}
