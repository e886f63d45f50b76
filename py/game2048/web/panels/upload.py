"""Takes a file from the player."""

from collections.abc import Callable

from js import Blob, Element, Event, FileReader

from ...errors import InputError
from ...formats.files import check_size
from ..dom import make
from ..panel import Panel
from ..tasks import Task


def file_picker(
    panel: Panel,
    decode: Callable[[bytes], str],
    take: Callable[[str, str], Task[None]],
    refuse: Callable[[InputError], object],
    element_id: str,
    accept: str = "",
) -> Element:
    """A hidden input, for a button to click. A file dropped on the panel counts as chosen.

    `take` gets its text and its name. Choosing a file ends the panel's work in hand.
    """
    picker = make("input", type="file", hidden=True, id=element_id, accept=accept)
    reader = FileReader.new()
    name = ""

    def read(files: list[Blob]) -> None:
        nonlocal name
        for file in files:
            name = file.name
            panel.runner.stop()
            reader.abort()
            try:
                check_size(file.size)
                reader.readAsArrayBuffer(file)
            except InputError as error:
                refuse(error)
        picker.value = ""  # so that choosing the same file again is a change

    def drag(event: Event) -> None:
        """Take a dropped file, which the browser would otherwise open in the game's place."""
        if "Files" in event.dataTransfer.types:
            event.preventDefault()
            if event.type == "drop" and len(event.dataTransfer.files) > 1:
                refuse(InputError("one_file"))
            elif event.type == "drop":
                read(event.dataTransfer.files)

    def hand_over() -> None:
        try:
            text = decode(reader.result.to_bytes())
        except InputError as error:
            refuse(error)
        else:
            panel.runner.run(take(text, name))

    panel.on(picker, "change", lambda _: read(picker.files))
    panel.on(panel.dialog, "dragover", drag)
    panel.on(panel.dialog, "drop", drag)
    panel.on(reader, "load", lambda _: hand_over())
    panel.on(reader, "error", lambda _: refuse(InputError("file_unreadable")))
    return picker
