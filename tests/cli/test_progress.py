from game2048.cli.progress import Progress


def test_progress_goes_to_standard_error_once_the_work_is_long(capsys):
    with Progress("Short", quiet_seconds=3600) as short, Progress("Long", quiet_seconds=0) as long:
        short.show(0.5)
        long.show(0.5, "detail")
    assert capsys.readouterr() == ("", "Long [############------------]  50% detail\n")
