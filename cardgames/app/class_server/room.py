"""Who has which kernel. A pupil has one, however many tabs they open and however they reload."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass

from cardgames.app.class_server.pool import Pool, Warm
from cardgames.classroom.seats import Seat

TEACHERS_PAGES = 3
MOST_TABS = 6
FEW_SPARE = 2
# Seconds for which a seat with no page connected is kept.
AFTER_CLOSING, WHILE_LOADING, AFTER_SILENCE = 5, 60, 120
# Seconds without a page after which a seat is given to a newcomer who would find the class full.
NEEDED_AFTER = 30


class ClassFullError(Exception):
    pass


@dataclass(eq=False)
class Desk:
    seat: Seat
    kernel: asyncio.Task[Warm]
    tabs: int = 0
    """Pages that are connected."""
    unclosed: int = 0
    """Pages sent that have not said they are closed. On a reload the new one is sent first."""
    heard: float = 0
    kept_for: float = WHILE_LOADING

    @property
    def warm(self) -> Warm | None:
        task = self.kernel
        return task.result() if task.done() and not (task.cancelled() or task.exception()) else None


class Room:
    def __init__(self, pool: Pool, size: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._pool, self._size, self._clock = pool, size, clock
        self._desks: list[Desk] = []
        self._ending: set[asyncio.Task[None]] = set()

    async def warm_up(self) -> None:
        self._pool.keep_spare(self._size + 1)  # One is for the teacher.
        await self._pool.warmed()

    async def admit(self, seat: Seat) -> str:
        """The page for this visitor."""
        for _ in range(self._size + TEACHERS_PAGES):
            desk = self._desk_for(seat)
            desk.unclosed += 1
            self._keep(desk, WHILE_LOADING)
            try:
                warm = await asyncio.shield(desk.kernel)
            except Exception:
                self._clear(desk)
                raise
            if await self._pool.is_alive(warm) and desk in self._desks:
                seat.write(warm.note)
                self._keep(desk, WHILE_LOADING)
                return warm.page
            self._clear(desk)
        raise RuntimeError("Every kernel that was started for a page has died.")

    def desk_at(self, kernel_id: str, device: str) -> Desk | None:
        """None for anybody else's kernel, just as for one that does not exist."""
        own = (desk for desk in self._desks if desk.seat.device == device)
        return next((desk for desk in own if desk.warm and desk.warm.kernel_id == kernel_id), None)

    def connected(self, desk: Desk) -> None:
        desk.tabs += 1
        desk.unclosed = desk.tabs
        self._keep(desk, 0)

    def disconnected(self, desk: Desk, for_good: bool) -> None:
        desk.tabs -= 1
        self._keep(desk, max(desk.kept_for, AFTER_CLOSING if for_good else AFTER_SILENCE))

    def page_closed(self, desk: Desk) -> None:
        desk.unclosed -= 1
        if desk.unclosed <= 0:
            self._keep(desk, AFTER_CLOSING)

    def tidy(self) -> None:
        """Clear the desks of those who have gone, and warm kernels for those who may come."""
        for desk in [d for d in self._desks if self._absence(d) > d.kept_for]:
            self._clear(desk)
        free = self._size - len(self._pupils)
        # While the teacher has a page open, another class may be on its way.
        teacher_is_here = len(self._desks) > len(self._pupils)
        self._pool.keep_spare(free if teacher_is_here else min(free, FEW_SPARE))

    @property
    def _pupils(self) -> list[Desk]:
        return [desk for desk in self._desks if desk.seat.invitation is None]

    def _desk_for(self, seat: Seat) -> Desk:
        pupils = self._pupils
        if seat.invitation:
            # Each of a teacher's pages has its own, so one can be projected and another not.
            pages = [desk for desk in self._desks if desk not in pupils]
            if len(pages) >= TEACHERS_PAGES:
                self._clear(max(pages, key=self._absence))
        elif own := next((desk for desk in pupils if desk.seat == seat), None):
            return own
        elif len(pupils) >= self._size:
            longest_gone = max(pupils, key=self._absence)
            if self._absence(longest_gone) < NEEDED_AFTER:
                raise ClassFullError
            self._clear(longest_gone)
        self._desks.append(Desk(seat, self._pool.take()))
        return self._desks[-1]

    def _keep(self, desk: Desk, seconds: float) -> None:
        desk.heard, desk.kept_for = self._clock(), seconds

    def _absence(self, desk: Desk) -> float:
        return 0 if desk.tabs or not desk.kernel.done() else self._clock() - desk.heard

    def _clear(self, desk: Desk) -> None:
        if desk in self._desks:
            self._desks.remove(desk)
            task = asyncio.create_task(self._end(desk))
            self._ending.add(task)
            task.add_done_callback(self._ending.discard)

    async def _end(self, desk: Desk) -> None:
        await asyncio.wait([desk.kernel])
        if desk.warm:
            await self._pool.end(desk.warm)
