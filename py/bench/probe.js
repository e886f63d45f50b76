// Runs before the page's own scripts. It only watches: the page is the one that ships.
new MutationObserver(() => {
  if (document.documentElement?.dataset.state === "ready")
    window.readyAt ??= performance.mark("ready").startTime;
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });

// The page does not expose Pyodide, but any Python listener leads to the interpreter.
window.addEventListener = function (kind, listener, ...rest) {
  if (kind === "hashchange") window.pythonListener = listener;
  return EventTarget.prototype.addEventListener.call(window, kind, listener, ...rest);
};

window.python = (code) => {
  window.pythonRun ??= pythonListener.__globals__.get("__builtins__").get("eval")(
    "lambda code, scope={}: exec(code, scope) or scope.pop('result', None)",
    pythonListener.__globals__,
  );
  return pythonRun(code);
};
