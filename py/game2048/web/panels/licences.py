"""The licences. They are a file of the site, so that the single file carries them too."""

from ...formats.licences import read_licences
from ..controls import folded
from ..dom import make
from ..host import SiteFile
from ..panel import Panel


def show(panel: Panel, file: SiteFile) -> None:
    def fill(data: bytes) -> None:
        for number, (title, paragraphs) in enumerate(read_licences(data.decode())):
            parts = (make("pre" if is_table else "p", "", text) for text, is_table in paragraphs)
            licences.append(folded(title, *parts, is_open=number == 0))

    licences = make("div", "licences stack", lang="en")
    panel.open(licences)
    file.download(done=fill, failed=panel.warn)
