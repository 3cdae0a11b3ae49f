"""Retake the pictures in docs/teachers/images/, from real pages with sample students.

Run it with the Python of the virtual environment. It needs Chromium, as the browser tests do.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SCENES = "tests/browser/screenshots.py"  # beside the fixtures that set a class up

if __name__ == "__main__":
    sys.exit(subprocess.call([sys.executable, "-m", "pytest", "-q", SCENES], cwd=ROOT))
