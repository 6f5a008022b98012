"""`nineball site`: the offline app, as a folder of static files."""

from pathlib import Path

import click

from nineball.cli.options import language_option
from nineball.language import N_, Language, Phrase, Refusal, printable


@click.command(help=N_("Write the app that plays on a phone with no server, as static files."))
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--pyodide",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help=N_("The unpacked npm package pyodide. By default npm fetches it."),
)
@language_option
def site(folder: Path, pyodide: Path | None, language: Language) -> None:
    from nineball.offline.site.archives import compiled, sources
    from nineball.offline.site.build import site_files
    from nineball.offline.site.folder import check_folder, write_folder
    from nineball.offline.site.licences import licences, runtime_licences, saved_text
    from nineball.offline.site.pyodide import find_pyodide
    from nineball.offline.site.solving import solved_tables

    _, name = language, printable(str(folder), 200)
    try:
        check_folder(folder)
        runtime = find_pyodide(pyodide)
        archives = sources(runtime)
        archives["game"] |= solved_tables(archives["game"])
        bytecode = compiled(archives, runtime)
        texts = runtime_licences()
        write_folder(folder, site_files(runtime, bytecode or archives, licences(texts)))
    except OSError as error:
        file, why = printable(str(error.filename or folder), 200), error.strerror
        cause = Phrase("The site is not written. {file}: {why}.", file=file, why=why)
        raise Refusal("site-not-written", cause) from None
    if not bytecode:
        slow = _("Without Node.js the game is not compiled, so the app will start more slowly.")
        click.echo(slow, err=True)
    for id in (id for id, text in texts.items() if not text):
        lacking = _(
            "The app only links to the licence {name}, as npm could not fetch its text. "
            "Before you publish, save the text as {file} and build again.",
            name=id,
            file=printable(str(saved_text(id)), 200),
        )
        click.echo(lacking, err=True)
    click.echo(_("The app is in {folder}.", folder=name))
    click.echo(_("Put that folder on an HTTPS host, and open its address on a phone."))
