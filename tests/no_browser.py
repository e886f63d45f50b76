"""Lets the page's modules be imported without a browser. A call to the DOM does nothing."""

import sys
from unittest.mock import MagicMock

js = MagicMock()
js.document.createElement = lambda tag: MagicMock(nextElementSibling=None)
js.document.getElementById = lambda name: MagicMock(textContent="")
js.document.documentElement.getAttribute = {"data-language": "en"}.get
ffi = MagicMock(create_proxy=lambda call: MagicMock(side_effect=call), JsException=OSError)
ffi.create_once_callable = lambda call: call
sys.modules.update({"js": js, "pyodide": MagicMock(), "pyodide.ffi": ffi})
