"""The licences. They are a file of the site, so that the single file carries them too."""

from ..app import App
from ..dom import make
from ..downloads import download
from ..panel import Panel


def show(app: App) -> None:
    panel = Panel(app, "licences")
    text = make("pre", "licences", lang="en")
    panel.open(text)
    download(app.host, "notices", lambda data: text.append(data.decode()), panel.tell)
