"""The sum that a child works out before paying or collecting, and its picture in coins."""

from random import Random
from typing import Literal, NamedTuple

Kind = Literal["left", "more", "double", "change"]

ROUND_NUMBERS, TYPED = 1, 3  # the level between them picks among near misses


class Payment(NamedTuple):
    id: str  # the same whenever this payment comes up again
    cash: int | None  # before it. None if it is secret, and then it is paid.
    change: int  # negative when paying
    doubled: bool = False
    follows_cash: bool = False  # or else money that comes in, at any time, does not change its sum halfway


class Sum(NamedTuple):
    kind: Kind
    first: int
    second: int
    choices: tuple[int, ...] = ()  # none when the answer is typed
    rounded: bool = False

    @property
    def adds(self) -> bool:
        return self.kind in ("more", "double")

    @property
    def answer(self) -> int:
        return self.first + self.second if self.adds else self.first - self.second


class CoinRow(NamedTuple):
    """Coins of one value. Those of the `second` amount are added, or crossed out."""

    value: int
    first: int
    second: int


def sum_for(payment: Payment, level: int, ten: int) -> Sum:
    """`ten` is the smallest round amount."""
    luck = Random(payment.id)

    sums = _sums(payment, ten)
    if level != ROUND_NUMBERS:
        it = sums[0] if sums[0].kind == "double" else luck.choice(sums)
        return it if level == TYPED else _with_choices(it, luck.choice([ten, 10 * ten]), luck)
    it = next((it for it in sums if not (it.first % ten or it.second % ten)), sums[-1])
    if it.kind in ("left", "more"):
        second = max(round(it.second / ten), 1) * ten
        first = round(it.first / (10 * ten)) * 10 * ten
        first = first if first >= second else max(round(it.first / ten) * ten, 0 if it.adds else second)
        it = Sum(it.kind, first, second, rounded=(first, second) != (it.first, it.second))
    return _with_choices(it, 2 * ten if it.answer <= 20 * ten else 20 * ten, luck)


def _sums(payment: Payment, ten: int) -> list[Sum]:
    """The easiest first."""
    amount = -payment.change
    note = (amount // (10 * ten) + 1) * 10 * ten
    if payment.cash is None:
        return [Sum("change", note, amount)]
    if payment.change > 0:
        return [Sum("more", payment.cash, payment.change)]
    return [
        *[Sum("double", amount // 2, amount // 2)] * payment.doubled,
        *[Sum("change", note, amount)] * (note <= payment.cash and amount % (10 * ten) > 0),
        Sum("left", payment.cash, amount),
    ]


def _with_choices(it: Sum, step: int, luck: Random) -> Sum:
    """The right one is as often first as last, so that its place gives nothing away."""
    lowest = it.answer - step * min(luck.randrange(3), it.answer // step)
    return it._replace(choices=(lowest, lowest + step, lowest + 2 * step))


def in_coins(it: Sum) -> list[CoinRow]:
    """What is not crossed out adds up to the answer."""
    first = it.first if it.adds else it.answer
    values = (10**power for power in reversed(range(len(str(max(first, it.second))))))
    rows = (CoinRow(value, first // value % 10, it.second // value % 10) for value in values)
    return [row for row in rows if row.first or row.second]
