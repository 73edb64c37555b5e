"""How a lesson looks: a wide caption for those who watch, and a narrow tip for those who play."""

from pygame import FRect

from game.text.teaching.lessons import Lesson
from game.ui.paint import art, lettering
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.theme import CREAM, HEADING, HERO_BLUE, INK, NAME, PAPER_DARK, SEPIA
from game.ui.play.world.layout import Layout

_ZOOMS = (1.25, 1.1, 1)
_HEAD, _PADDING = 66, 24


def caption_area(layout: Layout) -> FRect:
    return layout.hand.move_to(height=layout.screen.bottom - layout.hand.y).move(0, -6)


def zoom_of_words(lesson: Lesson, size: tuple[float, float]) -> float | None:
    """The largest zoom at which a lesson's words fit in a caption of this size, if any."""
    width, height = size[0] - 2 * _PADDING, size[1] - _HEAD - 4
    return next((zoom for zoom in _ZOOMS if paragraph_height(lesson.words, width / zoom) * zoom <= height), None)


def tip_height(lesson: Lesson, width: float) -> float:
    body = sum(paragraph_height(words, width - 28) for words in (lesson.words, lesson.task))
    return paragraph_height(lesson.title, width - 78) + body + 34 + 10 * bool(lesson.task)


def paint_caption(lesson: Lesson, progress: tuple[int, int] | None, canvas: Canvas) -> None:
    """Paint a caption. `progress` is the number of its chapter, and of the last."""
    panel = canvas.rect
    width, zoom = panel.width - 2 * _PADDING, zoom_of_words(lesson, panel.size) or _ZOOMS[-1]
    canvas.panel(panel, CREAM, 22, width=5)
    canvas.picture(f"icons/{lesson.icon}", (_PADDING + 24, 38), 50)
    right = _paint_progress(canvas, *progress) if progress else panel.right
    canvas.text(lesson.title, (_PADDING + 60, 38), HERO_BLUE, HEADING, width=right - 2 * _PADDING - 60)
    canvas.zoomed(zoom).paragraph(lesson.words, (_PADDING / zoom, _HEAD / zoom), width / zoom, INK)


def _paint_progress(canvas: Canvas, number: int, last: int) -> float:
    """Paint how far the tour has come, in the top right corner. Returns its left edge."""
    words, right = f"{number}/{last}", canvas.rect.right - _PADDING
    canvas.text(words, (right, 38), SEPIA, NAME, "midright")
    widest = lettering.width_of(f"{last}/{last}", NAME)
    bar = FRect(0, 0, round(canvas.rect.width / 6), 14).move_to(midright=(right - widest - 20, 38))
    canvas.panel(bar.inflate(8, 8), PAPER_DARK, 6, SEPIA, 2)
    canvas.fill(bar.move_to(width=bar.width * number / last), HERO_BLUE)
    return bar.x


def paint_tip(lesson: Lesson, canvas: Canvas) -> None:
    panel = canvas.rect
    width, heading = panel.width - 28, paragraph_height(lesson.title, panel.width - 78)
    canvas.panel(panel, CREAM)
    canvas.blit(art.picture(f"icons/{lesson.icon}", canvas.px(38)), (32, 12 + heading / 2))
    if heading > 40:
        canvas.paragraph(lesson.title, (58, 12), panel.width - 78, HERO_BLUE)
    else:
        canvas.text(lesson.title, (58, 28), HERO_BLUE, NAME, width=panel.width - 70)
    y = heading + 20
    y += canvas.paragraph(lesson.words, (14, y), width, SEPIA if lesson.task else INK)
    canvas.paragraph(lesson.task, (14, y + 10), width, INK)
