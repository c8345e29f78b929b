"""The sums that children are asked before a payment. The rules do not know of them, so none blocks play."""

from typing import NamedTuple

from ..helps.sums import Payment, Sum, sum_for
from ..refusal import Refusal
from .controller import GameController
from .requests import AnswerSum, Routes, SkipSum

WRONG_ANSWERS_KEPT = 3


class AskedSum(NamedTuple):
    payment: Payment
    level: int
    sum: Sum
    wrong: tuple[int, ...] = ()  # the latest wrong answers
    solved: bool = False
    skipped: bool = False


class Sums:
    def __init__(self, controller: GameController) -> None:
        self._controller = controller
        self._table = controller.table
        self._latest: dict[int, AskedSum] = {}

    def add_routes(self, routes: Routes) -> None:
        routes.add(AnswerSum, lambda it, _: self.answer(it.seat, it.cash))
        routes.add(SkipSum, lambda it, _: self.answer(it.seat, None))

    @property
    def asked(self) -> dict[int, AskedSum]:
        """By seat."""
        asked = {}
        for seat, details in self._table.seats.details.items():
            level = details.preferences.sums
            if level and self._table.game.is_seated(seat) and (payment := self._controller.payment_of(seat)):
                solved = payment.id in details.sums_right
                it = self._latest[seat] = self._set(self._latest.get(seat), payment, level, solved)
                if not it.skipped:
                    asked[seat] = it._replace(solved=solved)
        return asked

    def _set(self, last: AskedSum | None, payment: Payment, level: int, solved: bool) -> AskedSum:
        if last and (last.payment.id, last.level) == (payment.id, level):
            if last.payment.cash == payment.cash or not payment.follows_cash:
                return last
            if solved or last.skipped:
                return last._replace(skipped=True)  # its answer is no longer what they will have
        return AskedSum(payment, level, sum_for(payment, level, self._table.game.edition.round_unit))

    def answer(self, seat: int, answer: int | None) -> None:
        """None skips it."""
        if self._table.journal.paused:
            raise Refusal("paused")
        asked = self.asked.get(seat)
        if not asked or asked.solved:
            raise Refusal("not_now")
        if answer is None:
            self._latest[seat] = asked._replace(skipped=True)
        elif answer == asked.sum.answer:
            self._table.seats.change(seat, sums_right=self._table.seats[seat].sums_right | {asked.payment.id})
        else:
            self._latest[seat] = asked._replace(wrong=(*asked.wrong, answer)[-WRONG_ANSWERS_KEPT:])
