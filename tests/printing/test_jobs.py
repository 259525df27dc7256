import os
import threading

import pytest

from fieldapp.play.games import games
from fieldapp.refusal import Refusal
from fieldapp.web import identity
from fieldapp.web.desk import jobs


@pytest.fixture
def begin(table):
    """Starts work as the head storyteller, and gives the address of its page."""

    def begin(work):
        cookie = f"{identity.COOKIE}={table.head.client.get_cookie(identity.COOKIE).value}"
        with table.app.test_request_context("/desk/", headers={"Cookie": cookie}):
            table.app.preprocess_request()
            return jobs.begin("Counting", work, back="/desk/").location

    return begin


def ended(caller, address):
    while "Refresh" in (page := caller.client.get(address)).headers:
        pass
    return page


def test_a_job_shows_progress_and_then_its_file(table, begin):
    may_end = threading.Event()

    def work(progress):
        progress(3, 1200)
        may_end.wait()
        return jobs.Done(games.named(None).name, notes=["<one>"], file=("n.txt", b"1200"))

    address = begin(work)
    while "3 of 1,200" not in (page := table.head.client.get(address)).text:
        assert page.headers["Refresh"]
    assert table.head.client.get(f"{address}/file").status_code == 404
    table.lucia.do("roll.made", **table.lucia.solo(7, trait="Wits"))
    may_end.set()
    assert "&lt;one&gt;" in ended(table.head, address).text
    with table.head.client.get(f"{address}/file") as file:
        assert (file.data, file.headers["Cache-Control"]) == (b"1200", "no-store")


def test_a_job_belongs_to_the_device_that_began_it(table, begin):
    address = begin(lambda _: jobs.Done(file=("n.txt", b"1")))
    assert ended(table.head, address).status_code == 200
    for path in (address, f"{address}/file"):
        assert table.storyteller.client.get(path).status_code == 404
        assert table.lucia.client.get(path).status_code == 403


def test_a_job_can_send_the_browser_onward(table, begin):
    address = begin(lambda _: jobs.Done(onward="/desk/rules"))
    assert ended(table.head, address).location == "/desk/rules"


@pytest.mark.parametrize(
    ("error", "status", "said"),
    [
        (Refusal("conflict", "Row 3 is twice there."), 409, "Row 3 is twice there."),
        (OSError(28, "No space left on device"), 503, "No space left"),
        (KeyError("a secret"), 503, "went wrong"),
    ],
)
def test_a_job_that_fails_says_why(table, begin, error, status, said):
    def work(_):
        raise error

    page = ended(table.head, begin(work))
    assert page.status_code == status
    assert said in page.text and "a secret" not in page.text


def test_a_job_whose_server_stopped_says_so_and_is_later_forgotten(table, begin, tmp_path):
    before = set(threading.enumerate())
    address = begin(lambda _: jobs.Done())
    for thread in set(threading.enumerate()) - before:
        thread.join()
    [folder] = (tmp_path / "data" / "jobs").iterdir()
    (folder / "ended").unlink()
    os.utime(folder / "running", (0, 0))
    assert "stopped before" in table.head.client.get(address).text
    os.utime(folder, (0, 0))
    assert table.head.client.get(address).status_code == 404
    assert not folder.exists()
