"""The sum that a child works out before paying or collecting, and its picture in coins."""

from random import Random
from typing import Literal, NamedTuple

Kind = Literal["left", "more", "double", "change"]

ROUND_NUMBERS, TYPED = 1, 3  # the level between them picks among near misses


class Payment(NamedTuple):
    id: str  # the same whenever this payment comes up again
    cash: int | None  # the balance before it; None if balances are hidden, which only a payer's can be
    change: int  # negative when paying
    doubled: bool = False
    follows_cash: bool = False  # whether the sum is set again when the balance changes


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
    rng = Random(payment.id)

    sums = _sums(payment, ten)
    if level != ROUND_NUMBERS:
        it = sums[0] if sums[0].kind == "double" else rng.choice(sums)
        return it if level == TYPED else _with_choices(it, rng.choice([ten, 10 * ten]), rng)
    it = next((it for it in sums if not (it.first % ten or it.second % ten)), sums[-1])
    if it.kind in ("left", "more"):
        second = max(round(it.second / ten), 1) * ten
        first = round(it.first / (10 * ten)) * 10 * ten
        first = first if first >= second else max(round(it.first / ten) * ten, 0 if it.adds else second)
        it = Sum(it.kind, first, second, rounded=(first, second) != (it.first, it.second))
    return _with_choices(it, 2 * ten if it.answer <= 20 * ten else 20 * ten, rng)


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


def _with_choices(it: Sum, step: int, rng: Random) -> Sum:
    """Adds two wrong answers. The right one is in a random position."""
    lowest = it.answer - step * min(rng.randrange(3), it.answer // step)
    return it._replace(choices=(lowest, lowest + step, lowest + 2 * step))


def in_coins(it: Sum) -> list[CoinRow]:
    """What is not crossed out adds up to the answer."""
    first = it.first if it.adds else it.answer
    values = (10**power for power in reversed(range(len(str(max(first, it.second))))))
    rows = (CoinRow(value, first // value % 10, it.second // value % 10) for value in values)
    return [row for row in rows if row.first or row.second]
