"""Windows programs under Wine, in a throwaway prefix."""

import os
import subprocess

from tests.servers import program

# Libraries built with Rust ask Windows 10 for random bytes by a name that Wine 8 lacks.
RANDOM_BYTES = """
unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *to, unsigned long long size) {
    return SystemFunction036(to, size);
}
"""


class Wine:
    def __init__(self, folder):
        self._wine, self._prefix = program("wine"), folder
        self.drive = folder / "drive_c"
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(folder),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winedbg.exe=d;winemenubuilder.exe=d;ucrtbase=n,b",
        }

    def start(self, *command, cwd=None, stdin=subprocess.DEVNULL, **variables):
        """Python under Wine takes only a pipe for its output."""
        return subprocess.Popen(
            [self._wine, *map(str, command)],
            cwd=cwd or self.drive,
            env=self.environment | variables,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def run(self, *command, typed="", **options):
        """The exit status, and the output as UTF-8."""
        with self.start(*command, stdin=subprocess.PIPE, **options) as process:
            try:
                output = process.communicate(typed.encode(), timeout=300)[0]
            finally:
                process.kill()
        return process.returncode, output.decode(errors="replace")

    def _quietly(self, *command, **options):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(command, env=self.environment, timeout=600, **quiet, **options)

    def boot(self):
        """Wine's own services start first, so that they hold none of a test's pipes."""
        self._quietly(program("wineserver"), "--persistent")
        self._quietly(self._wine, "winecfg", "-v", "win10", check=True)

    def power_off(self):
        """Kill every program in this prefix, and no other."""
        self._quietly(program("wineserver"), "--kill")
        self._quietly(program("wineserver"), "--wait")

    def __enter__(self):
        self.boot()
        library = self.drive / "windows" / "system32" / "bcryptprimitives.dll"
        if not library.exists():
            compiler = [program("x86_64-w64-mingw32-gcc"), "-shared", "-xc", "-", "-ladvapi32"]
            subprocess.run([*compiler, "-o", library], input=RANDOM_BYTES.encode(), check=True)
        return self

    def __exit__(self, *exception):
        self.power_off()
