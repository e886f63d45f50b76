"""The workshop's sample bots, which are the ones that docs/bots.md shows."""

import re
from pathlib import Path


def read_samples(source: Path) -> dict[str, str]:
    """Each one's code, by the key of its name. The page gives the third as a change."""
    page = (source / "docs/bots.md").read_text("utf-8")
    first, second, change = re.findall(r"```python\n(?!>>>)(.*?)```", page, re.S)
    return {
        "sample_order": first,
        "sample_value": second,
        "sample_search": second[: second.index("def choose")] + change,
    }
