"""Takes a file from the player."""

from collections.abc import Callable

from js import Element, FileReader

from ..errors import InputError
from ..formats.files import check_size
from .dom import make
from .panel import Panel


def file_picker(
    panel: Panel,
    decode: Callable[[bytes], str],
    take: Callable[[str], object],
    refuse: Callable[[InputError], object],
    element_id: str,
    accept: str = "",
) -> Element:
    """A hidden input, for a button to click. Choosing a file drops the panel's work in hand."""
    picker = make("input", type="file", hidden=True, id=element_id, accept=accept)
    reader = FileReader.new()

    def read_chosen() -> None:
        for file in picker.files:
            panel.runner.stop()
            reader.abort()
            try:
                check_size(file.size)
                reader.readAsArrayBuffer(file)
            except InputError as error:
                refuse(error)
        picker.value = ""  # so that choosing the same file again is a change

    def hand_over() -> None:
        try:
            text = decode(reader.result.to_bytes())
        except InputError as error:
            refuse(error)
        else:
            take(text)

    panel.on(picker, "change", lambda _: read_chosen())
    panel.on(reader, "load", lambda _: hand_over())
    panel.on(reader, "error", lambda _: refuse(InputError("file_unreadable")))
    return picker
