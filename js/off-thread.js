// Runs one job in a worker of its own, so that the page's thread is free meanwhile.

// This runs in the worker.
/** @param {(...values: any[]) => Promise<any>} job */
function serve(job) {
  self.onmessage = async ({ data }) => {
    try {
      const result = await job(...data);
      const transfer = Object.values(result).filter((it) => it instanceof ArrayBuffer);
      self.postMessage({ result }, { transfer });
    } catch (error) {
      self.postMessage({ error: String(error) });
    }
  };
}

/**
 * @param {Function | string} job a function or its source. It sees nothing but its arguments
 * @param {unknown[]} values its arguments
 * @returns {Promise<any>} its result
 */
export default function offThread(job, ...values) {
  const url = URL.createObjectURL(new Blob([`(${serve})(${job})`], { type: "text/javascript" }));
  const worker = new Worker(url, { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(data.result));
    worker.onerror = worker.onmessageerror = reject;
    worker.postMessage(values);
  }).finally(() => {
    worker.terminate();
    URL.revokeObjectURL(url);
  });
}
