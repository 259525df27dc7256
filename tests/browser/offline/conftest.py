import shutil
import sys

import pytest

from tests.support.servers import ROOT

COMPRESSED = shutil.ignore_patterns("*.br", "*.gz")
IN_STORE = """([name, change, given]) => new Promise((done, failed) => {
  const opening = indexedDB.open("fieldapp");
  opening.onsuccess = () => {
    const writing = opening.result.transaction(name, "readwrite");
    const store = writing.objectStore(name);
    const all = store.getAll();
    all.onsuccess = () => {
      for (const row of all.result) {
        if (change === "delete" && row.event.number === given) store.delete([row.game, given]);
        if (change !== "rate" || row.kind !== "character") continue;
        row.sheet.traits.find(({ name }) => name === given[0]).rating = given[1];
        store.put(row);
      }
    };
    writing.oncomplete = () => (opening.result.close(), done(all.result));
    writing.onerror = failed;
  };
})"""


class Tamper:
    """What a player could do to their own phone's storage."""

    def stored(self, page, store):
        return page.evaluate(IN_STORE, [store, None, None])

    def raise_trait(self, page, name, rating):
        page.evaluate(IN_STORE, ["records", "rate", [name, rating]])
        page.reload()

    def delete_event(self, page, number):
        page.evaluate(IN_STORE, ["events", "delete", number])
        page.reload()


@pytest.fixture
def tamper():
    return Tamper()


class Upgradable:
    """A server that runs from its own copy of the built app, so that a test can release another."""

    def __init__(self, fieldapp, copy):
        for folder in ("fieldapp", "templates", "static/dist"):
            shutil.copytree(ROOT / folder, copy / folder, ignore=COMPRESSED)
        run = f"import sys; sys.path.insert(0, {str(copy)!r}); import fieldapp.__main__"
        fieldapp.command = (sys.executable, "-c", run)
        self.server, self.built = fieldapp.start(), copy / "static/dist"

    def change(self, *names):
        """Each changed script adds its name to `window.changed` when a page runs it."""
        for name in names:
            with (self.built / name).open("a") as script:
                script.write(f";(window.changed ??= []).push({name!r});")


@pytest.fixture
def upgradable(fieldapp, tmp_path):
    return Upgradable(fieldapp, tmp_path / "release")
