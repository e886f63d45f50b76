"""The licences. They are a file of the site, so that the single file carries them too."""

from ..dom import make
from ..host import SiteFile
from ..panel import Panel


def show(panel: Panel, file: SiteFile) -> None:
    text = make("pre", "licences", lang="en")
    panel.open(text)
    file.download(
        done=lambda data: text.append(data.decode()),
        failed=lambda error: panel.tell(error.message(panel.words)),
    )
