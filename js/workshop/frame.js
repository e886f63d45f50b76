// Runs in the sandbox's frame. It starts the worker, and stands between that and the page.
// A bot can post messages of its own, so a worker that would flood the page is ended here.

// Well above what py/game2048/bots/worker.py sends for one order.
const MOST_MESSAGES = 1000;
const LONGEST_MESSAGE = 200_000;

/** @param {MessageEvent} event */
function start({ data: [script, kit], ports: [port] }) {
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  let messages = 0;
  /** @param {string} cause */
  function crash(cause) {
    worker.onmessage = null;
    worker.terminate();
    port.postMessage(JSON.stringify({ crashed: cause }));
  }
  worker.onerror = ({ message }) => crash(message ?? "");
  worker.onmessage = ({ data }) => {
    const isShortText = typeof data === "string" && data.length <= LONGEST_MESSAGE;
    if (isShortText && ++messages <= MOST_MESSAGES) port.postMessage(data);
    else crash("");
  };
  worker.postMessage(kit);
  port.onmessage = ({ data }) => {
    messages = 0;
    worker.postMessage(data);
  };
}

export default function awaitKit() {
  addEventListener("message", (event) => event.source === parent && start(event));
}
