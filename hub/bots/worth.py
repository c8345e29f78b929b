"""What deeds would do to a player's total value, asked of the engine on an imagined game."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from ..engine.game import Game

NOBODY = -1


def gain(game: Game, seat: int, new_owners: Mapping[str, int]) -> int:
    """The change in this seat's total if those deeds changed hands for nothing."""
    touched = {mate for code in new_owners for mate in game.edition.set_mates[code]}
    imagined = replace(game, owners={**game.owners, **new_owners})
    return _held(imagined, seat, touched) - _held(game, seat, touched)


def loss(game: Game, seat: int, codes: Iterable[str]) -> int:
    return -gain(game, seat, dict.fromkeys(codes, NOBODY))


def missing_pieces(game: Game, seat: int, holder: int) -> list[str]:
    """The holder's deeds that would each complete a set for this seat."""
    owners = game.owners
    return [
        code
        for code, mates in game.edition.set_mates.items()
        if owners.get(code) == holder and all(owners.get(mate) == seat for mate in mates if mate != code)
    ]


def _held(game: Game, seat: int, codes: Iterable[str]) -> int:
    deeds = (game.edition.deed[code] for code in codes if game.owners.get(code) == seat)
    return sum(deed.price + game.rent(deed) for deed in deeds)
