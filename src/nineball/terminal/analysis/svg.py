"""The course of a match as an SVG picture that stands alone."""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from nineball.language import Language
from nineball.review import Review
from nineball.terminal.analysis.course import Course, course
from nineball.terminal.analysis.review import chart_title, moment

_WIDTH, _HEIGHT = 800, 400
_LEFT, _RIGHT, _TOP, _BOTTOM = 60, 780, 70, 330
_LEVEL = (_TOP + _BOTTOM) / 2
_COLOURS = ("#0b6fa4", "#b3530b")
_INK, _FAINT = "#222222", "#dddddd"
_DIGIT_WIDTH = 7
_MOST_ROUND_LINES = 120
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def svg(review: Review, names: Sequence[str], _: Language) -> str:
    """The chart, with its turning points as dots and its mistakes as rings."""
    shape, title = course(review, _), chart_title(review, _)
    root = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
    root.attrib |= {"viewBox": f"0 0 {_WIDTH} {_HEIGHT}", "font-family": "sans-serif"}
    _add(root, "title", f"{names[0]} – {names[1]}: {title}")
    _add(root, "rect", width=_WIDTH, height=_HEIGHT, fill="white")
    _add(root, "text", title, x=_LEFT, y=30, fill=_INK, font_size=18)
    _add(root, "text", names[0], x=_LEFT, y=_TOP - 10, fill=_COLOURS[0], font_size=15)
    _add(root, "text", names[1], x=_LEFT, y=_BOTTOM + 42, fill=_COLOURS[1], font_size=15)
    legend = f"● {_('Turning points')} · ○ {_('Mistakes')}"
    _add(root, "text", legend, x=_RIGHT, y=30, fill=_INK, font_size=13, text_anchor="end")
    _axes(root, shape)

    points = [_point(shape, place) for place in range(len(shape.heights))]
    line = " ".join(f"{x},{y}" for x, y in points)
    area = f"{_LEFT},{_LEVEL} {line} {points[-1][0]},{_LEVEL}"
    for side, top in enumerate((0, _LEVEL)):
        half = _add(root, "clipPath", id=f"side-{side}")
        _add(half, "rect", y=top, width=_WIDTH, height=_LEVEL)
        clip = f"url(#side-{side})"
        _add(root, "polygon", points=area, fill=_COLOURS[side], opacity=0.3, clip_path=clip)
    _add(root, "polyline", points=line, fill="none", stroke=_INK, stroke_linejoin="round")
    for entries, radius, fill in ((review.turning_points, 4, _INK), (review.mistakes, 3, "white")):
        for entry in entries:
            x, y = points[entry.number]
            mark = _add(root, "circle", cx=x, cy=y, r=radius, fill=fill, stroke=_INK)
            _add(mark, "title", moment(entry, names, _))
    indent(root)
    return tostring(root, "unicode") + "\n"


def _axes(root: Element, shape: Course) -> None:
    for label, y in zip(shape.labels, (_TOP, _LEVEL, _BOTTOM), strict=True):
        _add(root, "line", x1=_LEFT, x2=_RIGHT, y1=y, y2=y, stroke=_FAINT)
        _add(root, "text", label, x=_LEFT - 8, y=y + 4, fill=_INK, font_size=12, text_anchor="end")
    starts = [_point(shape, place)[0] for place in shape.rounds.values()]
    for number, x, end in zip(shape.rounds, starts, [*starts[1:], _WIDTH], strict=False):
        if len(starts) <= _MOST_ROUND_LINES:
            _add(root, "line", x1=x, x2=x, y1=_TOP, y2=_BOTTOM + 18, stroke=_FAINT)
        if end - x >= 4 + _DIGIT_WIDTH * len(str(number)):
            _add(root, "text", str(number), x=x + 3, y=_BOTTOM + 16, fill=_INK, font_size=12)


def _point(shape: Course, place: int) -> tuple[float, float]:
    x = _LEFT + (_RIGHT - _LEFT) * place / max(len(shape.heights) - 1, 1)
    return round(x, 2), round(_LEVEL - shape.heights[place] * (_LEVEL - _TOP), 1)


def _add(parent: Element, tag: str, text: str = "", **attributes: object) -> Element:
    named = {name.replace("_", "-"): str(value) for name, value in attributes.items()}
    element = SubElement(parent, tag, named)
    element.text = _NOT_XML.sub("\ufffd", text)
    return element
