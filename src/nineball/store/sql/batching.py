"""Many requests in one trip to the database."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import Generic, TypeVar

Question = TypeVar("Question")
Answer = TypeVar("Answer")


class Batches(Generic[Question, Answer]):
    """Whatever is asked during one trip shares the next, so no one waits for a batch to fill."""

    def __init__(
        self, threads: Executor, trip: Callable[[Sequence[Question]], Sequence[Answer]]
    ) -> None:
        self._threads, self._trip = threads, trip
        self._waiting: list[tuple[Question, asyncio.Future[Answer]]] = []
        self._running: asyncio.Task[None] | None = None

    async def ask(self, question: Question) -> Answer:
        """This question's answer, from a trip that starts after it was asked."""
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._waiting.append((question, answer))
        if self._running is None:
            self._running = asyncio.create_task(self._run())
        return await answer

    async def finish(self) -> None:
        """Wait until everything asked has been answered."""
        if self._running:
            await self._running

    async def _run(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            questions = [question for question, _ in batch]
            try:
                answers = await loop.run_in_executor(self._threads, self._trip, questions)
            except Exception as error:
                for _, waiter in batch:
                    if not waiter.cancelled():
                        waiter.set_exception(error)
            else:
                for (_, waiter), answer in zip(batch, answers, strict=True):
                    if not waiter.cancelled():
                        waiter.set_result(answer)
        self._running = None
