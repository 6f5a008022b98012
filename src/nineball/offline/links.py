"""Where the served game's paths lead from a page of the app, `FOLDER/pages/LANGUAGE/NAME.html`."""


def url(path: str) -> str:
    """A link to a page, or to one of this version's files.

    >>> url("/rules"), url("/static/icons.svg")
    ('../../../#/rules', '../../static/icons.svg')
    """
    is_file = "." in path.partition("?")[0]
    return f"../..{path}" if is_file else f"../../../#{path}"
