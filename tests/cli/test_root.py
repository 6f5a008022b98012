"""What all commands share: help, usage errors, completion and a quick start."""

import os
import subprocess
import sys

import click
import pytest
from click.testing import CliRunner

from nineball.cli import main
from nineball.cli.root import COMMANDS
from nineball.language import Language


def run(*args, **env):
    return CliRunner().invoke(main, args, env=env, catch_exceptions=False)


def help_texts(command):
    yield from (command.help, command.epilog, *(getattr(p, "help", None) for p in command.params))
    for sub in getattr(command, "commands", {}).values():
        yield from help_texts(sub)


@pytest.mark.parametrize("name", COMMANDS)
def test_every_commands_help_comes_in_polish(name):
    command = main.get_command(click.Context(main), name)
    assert set(filter(None, help_texts(command))) <= set(Language("pl").messages)
    shown = " ".join(run(name, "--help", LANGUAGE="pl").stdout.split())
    assert shown.startswith("Użycie:")
    assert "Pokaż tę pomoc" in shown
    assert Language("pl").messages[command.help][0][:20] in shown


@pytest.mark.parametrize("line", ["--lang pl play -h", "play -h --lang pl", "play --lang=PL -h"])
def test_the_language_may_be_named_anywhere_and_does_not_linger(line):
    assert "Zagraj mecz" in run(*line.split()).stdout
    assert "Show this message and exit." in run("play", "-h").stdout


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("plya", "Nie ma polecenia 'plya'. (Czy chodzi"),
        ("play --partty", "Nie ma opcji '--partty'."),
        ("play --race", "Opcja '--race' wymaga wartości."),
        ("play --party=1", "nie przyjmuje wartości"),
        ("rules more", "Nadmiarowy argument (more)"),
        ("completion", "Brak argumentu"),
        ("completion dos", "'dos' nie pasuje"),
        ("rules --rule jump", "Nie ma zasady domowej"),
    ],
)
def test_usage_errors_come_in_polish(line, said):
    result = run("--lang", "pl", *line.split())
    assert result.exit_code != 0
    assert said in result.stderr


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_each_shell_has_a_completion_script(shell):
    assert f"_NINEBALL_COMPLETE={shell}_complete" in run("completion", shell).stdout


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("play --rule s", ["same-number", "scratch"]),
        ("play --rule nonsense --computer p", ["perfect", "potter"]),
        ("odds --breaks w", ["winner"]),
        ("pl", ["play"]),
    ],
)
def test_completion_knows_commands_house_rules_and_levels(typed, offered):
    words = {"COMP_WORDS": f"nineball {typed}", "COMP_CWORD": str(len(typed.split()))}
    result = run(_NINEBALL_COMPLETE="bash_complete", **words)
    assert result.stdout.split() == [f"plain,{word}" for word in offered]


@pytest.mark.parametrize("line", ["--help", "replay -", "play"])
def test_a_light_command_starts_without_the_web_sql_or_numpy(line):
    watch = (
        "import atexit, sys; from nineball.cli import main;"
        "atexit.register(lambda: print(*sys.modules, file=sys.stderr)); main()"
    )
    command = [sys.executable, "-c", watch, *line.split()]
    done = subprocess.run(command, input=b"256\n", capture_output=True, check=True)
    imported = set(done.stderr.decode().split())
    assert "click" in imported
    assert not imported & {"fastapi", "starlette", "uvicorn", "sqlalchemy", "numpy"}


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe as another error")
@pytest.mark.parametrize("line", ["--help", "rules", "play", "replay -"])
def test_a_closed_pipe_ends_a_command_quietly(line):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "nineball", *line.split()]
    done = subprocess.run(command, input=b"256\n", stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


def test_suggested_commands_are_spelt_as_the_user_started_the_program():
    runner = CliRunner(env={"NINEBALL_COMMAND": "python start.py"})
    assert runner.invoke(main, ["--help"]).output.startswith("Usage: python start.py ")
    goodbye = runner.invoke(main, ["play", "--real-dice"], input="256\n").output
    assert "  python start.py play --resume " in goodbye
