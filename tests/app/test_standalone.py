import os
import subprocess
import sys
from pathlib import Path

import nineball


def test_a_match_and_a_tournament_need_only_the_standard_library():
    env = {**os.environ, "PYTHONPATH": str(Path(nineball.__file__).parents[1])}
    command = [sys.executable, "-S", "-P", str(Path(__file__).with_name("standalone.py"))]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    ending, champion = done.stdout.split()
    assert (ending, champion in "ABCDE") == ("race", True)
