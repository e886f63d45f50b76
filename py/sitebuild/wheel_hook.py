"""Builds the site into the wheel, so that using the wheel needs no Node."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._site = Path(tempfile.mkdtemp())
        if version == "editable":  # it serves the checkout's dist/
            return
        sys.path.insert(0, str(Path(self.root, "py")))
        from sitebuild.site import build

        build(self._site)
        build_data["force_include"][str(self._site)] = "game2048/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._site)
