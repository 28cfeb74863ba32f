import shutil
import sys
import tarfile

import pytest

from solo.problems import SoloError
from solo.web import pins, runtime

LOADER = "pyodide/v314.0.8/full/pyodide.mjs"


def gather(given=None):
    told = []
    return runtime.gather(given, told.append), "\n".join(told)


def test_it_is_fetched_from_pyodides_own_address_once(cdn):
    first, told = gather()
    assert first["pyodide"]["pyodide.mjs"] == (cdn.root / LOADER).read_bytes()
    assert f"/{LOADER}" in cdn.asked
    assert "Fetching pyodide" in told
    cdn.asked.clear()
    assert (gather(), cdn.asked) == ((first, ""), [])


def test_the_second_address_serves_if_the_first_does_not(cdn):
    shutil.move((cdn.root / LOADER).parent, cdn.root / "npm" / "pyodide@314.0.8")
    assert gather()[0]["pyodide"].keys() == pins.PYODIDE.files.keys()


def test_a_mirror_takes_the_cdns_place(cdn, monkeypatch):
    shutil.copytree(cdn.root, cdn.root.with_name("copy")).rename(cdn.root / "mirror")
    monkeypatch.setenv(runtime.MIRROR, f"{pins.CDN}/mirror/")
    gather()
    assert {path.split("/")[1] for path in cdn.asked} == {"mirror"}


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda file: file.write_bytes(file.read_bytes() + b"//"), "wrong hash"),
        (lambda file: file.write_bytes(file.read_bytes()[:10]), "wrong hash"),
        (lambda file: file.unlink(), "pyodide.mjs didn't arrive"),
    ],
    ids=["altered", "cut short", "missing"],
)
def test_a_bad_download_is_refused_and_nothing_is_kept(cdn, solo_home, spoil, said):
    spoil(cdn.root / LOADER)
    with pytest.raises(SoloError, match=f"(?s){said}.*--runtime DIR"):
        gather()
    assert [path for path in solo_home.rglob("*") if path.is_file()] == []


def test_a_spoilt_cache_is_fetched_again(cdn):
    first, _ = gather()
    next(runtime.folder().rglob("pyodide.mjs")).write_bytes(b"rot")
    assert gather() == (first, "Fetching pyodide 314.0.8...")


def test_a_page_can_do_without_its_typeface(cdn):
    next(cdn.root.rglob("*.woff2")).unlink()
    found, told = gather()
    assert list(found) == ["pyodide", "msgspec"]
    assert "the reader's own serif" in told


def test_a_folder_serves_offline_as_files_or_as_npms_archive(cdn, tmp_path):
    fetched, _ = gather()
    folder = shutil.move(runtime.folder(), tmp_path / "carried")
    cdn.asked.clear()
    assert gather(folder) == (fetched, "")
    with tarfile.open(folder / "pyodide.tgz", "w:gz") as archive:
        archive.add(folder / "pyodide-314.0.8", "package")
    shutil.rmtree(folder / "pyodide-314.0.8")
    assert gather(folder) == (fetched, "")
    (folder / "pyodide.tgz").write_bytes(b"no archive")
    with pytest.raises(SoloError, match=r"doesn't hold pyodide 314\.0\.8: pyodide\.mjs is missing"):
        gather(folder)
    assert cdn.asked == []


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in for npm is a shell script.")
def test_a_failing_npm_gives_way_to_the_address(cdn, tmp_path, monkeypatch):
    (npm := tmp_path / "npm").write_text("#!/bin/sh\necho no such registry >&2\nexit 1\n")
    npm.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "pyodide" in gather()[0]
    shutil.rmtree(runtime.folder())
    (cdn.root / LOADER).unlink()
    with pytest.raises(SoloError, match="From npm: no such registry"):
        gather()
