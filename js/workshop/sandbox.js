// A place for someone's code: a worker, inside a frame that has no origin and no network.
// Without an origin it has no storage and no way to the page. Only text crosses over.

/** @import { Kit, SandboxScripts } from "../types" */

// The frame and its worker must obey both this policy and the page's own. So the only inline script
// that runs is frame.js, which the page's policy names by its hash.
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' blob: 'wasm-unsafe-eval'",
  "worker-src blob:",
  "connect-src blob:",
].join("; ");

/**
 * @param {SandboxScripts} scripts @param {Promise<Kit>} kit
 * @param {(text: string) => void} hear @param {(error: unknown) => void} failed
 */
export default function makeSandbox(scripts, kit, hear, failed) {
  const { port1: port, port2: framesPort } = new MessageChannel();
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.sandbox.add("allow-scripts");
  frame.srcdoc =
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">` +
    `<script>${scripts.frame}</script>`;
  const loaded = new Promise((done) => (frame.onload = done));
  Promise.all([kit, loaded]).then(
    ([parts]) => frame.contentWindow?.postMessage([scripts.worker, parts], "*", [framesPort]),
    (error) => frame.isConnected && failed(error),
  );
  port.onmessage = ({ data }) => hear(data);
  document.body.append(frame);
  return {
    /** @param {string} order */
    send: (order) => port.postMessage(order),
    close() {
      port.onmessage = null;
      port.close();
      frame.remove(); // which ends its worker, whatever that is doing
    },
  };
}
