"""Collect every notebook as one pytest test."""

import os
import tempfile
from pathlib import Path

import pytest
from execnb.shell import CaptureShell
from fastcore.nbio import read_nb

CACHE = tempfile.TemporaryDirectory(prefix="erisk-tests-")
os.environ |= {"ERISK_CACHE": CACHE.name, "ERISK_JOB_CACHE": "", "ERISK_SMOKE": "1", "TQDM_DISABLE": "1"}
for name in {"ERISK_DATA", "ERISK_SCORING", "ERISK_INPUTS"} & os.environ.keys():
    os.environ[name] = str(Path(os.environ[name]).resolve())


def pytest_collect_file(parent, file_path):
    if file_path.suffix == ".ipynb":
        return NotebookFile.from_parent(parent, path=file_path)


class NotebookFile(pytest.File):
    def collect(self):
        yield Notebook.from_parent(self, name="all cells")


class Notebook(pytest.Item):
    def runtest(self):
        """Run the cells in order. One that lacks something prints `Skipped: ...`, which is reported."""
        skipped = []
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(self.path.parent)
            shell = CaptureShell(self.path)
            for cell in read_nb(self.path).cells:
                if cell.cell_type != "code":
                    continue
                printed = ["".join(output.get("text", "")) for output in shell.run(cell.source)]
                skipped += [text.strip() for text in printed if text.startswith("Skipped: ")]
                if shell.exc:
                    pytest.fail(f"{cell.source}\n\n{shell.prettytb()}", pytrace=False)
        if skipped:
            pytest.skip(f"The rest of {self.path.name} passed. {' '.join(skipped)}")

    def reportinfo(self):
        return self.path, 0, self.path.name
