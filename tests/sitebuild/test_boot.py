"""js/boot.js leans on Pyodide's private API. This names the part that an upgrade has changed."""

import re

import pytest

from sitebuild.toolchain import PYODIDE

LOADER = "pyodide.mjs"
CORE = "pyodide.asm.mjs"
RELIED_ON = {
    "the loader takes a module factory": (LOADER, r"return \w+\.createPyodideModule"),
    "the loader calls instantiateStreaming": (LOADER, r"WebAssembly\.instantiateStreaming\("),
    "_loadSnapshot keeps Python from starting": (LOADER, r"\._loadSnapshot.{,99}noInitialRun=!0"),
    "the loader passes it to API.restoreSnapshot": (LOADER, r"=\w+\.restoreSnapshot\("),
    "_makeSnapshot notes the names of globals": (CORE, r"_makeSnapshot&&\(API\.config\.jsglobals="),
    "makeMemorySnapshot exists": (CORE, r"static makeMemorySnapshot\("),
    "a snapshot is a header and then all of memory": (
        CORE,
        r"\.subarray\(\w+\)\.set\(Module\.HEAP8\)",
    ),
    "the header's second word is its length": (CORE, r"\[1\]=(\w+),.{,120}\.subarray\(\1\)\.set\("),
    "a header with no memory can be restored": (CORE, r"return Module\.HEAP8\.set\(\w+\),\w+\}"),
    "the first three objects held are not the event loop's": (
        CORE,
        r"getExpectedKeys=function\(\)\{return\[null,API\.config\.jsglobals,API\.public_api,API,",
    ),
    "onRuntimeInitialized comes just before Python starts": (
        CORE,
        r'\["onRuntimeInitialized"\]\?\.\(\).{,99}callMain\(',
    ),
}


@pytest.mark.parametrize("fact", RELIED_ON)
def test_pyodide_is_as_the_boot_expects(fact):
    file, pattern = RELIED_ON[fact]
    is_so = bool(re.search(pattern, (PYODIDE / file).read_text("utf-8")))
    assert is_so, f"js/boot.js relies on this in {file}, and it seems to have changed: {fact}."
