"""The fault run at Just the bank, where eight phones pay at the same moment."""

from concurrent.futures import ThreadPoolExecutor

from msgspec import to_builtins

from hub.games.bank.commands import Send
from hub.games.bank.kind import PLAIN_BANK
from hub.games.shared.commands import PlayerCommand, StartGame
from tests.bank.random_play import any_command
from tests.faults.fault_run import FaultRun

PAYMENTS_IN_A_GAME = 300


class BankFaultRun(FaultRun):
    kind = PLAIN_BANK
    names = *FaultRun.names, "Dee", "Eli", "Fay", "Gus", "Hal"

    def play(self, kills, steps=0):
        self.hub.host().do("choose_game", kind=self.kind.name)
        return super().play(kills, steps)

    def _move(self, journal):
        bank, luck = journal.game, self._luck
        if journal.stage == "lobby":
            return self._send(self.host, to_builtins(StartGame()))
        if bank.payments > PAYMENTS_IN_A_GAME:
            return self._send(self.host, {"do": "end_game"})
        if luck.random() < 0.6:
            command = any_command(bank, luck, self.hub.now())
            screen = self.phones[command.seat] if isinstance(command, PlayerCommand) else self.host
            return self._send(screen, to_builtins(command))
        parties = [*bank.players, "pot", "everyone"]
        payments = [Send(seat, luck.choice(parties), luck.randint(1, 400)) for seat in bank.players]
        with ThreadPoolExecutor(len(payments)) as pool:
            refusals = [*pool.map(self._send, self.phones, to_builtins(payments))]
        assert "late" not in refusals
        self.figures["times that eight paid at once"] += 1
        return None

    def _compare_screens(self):
        super()._compare_screens()
        statement, bank = self._journal.statement(), self._journal.game
        moves = [move for entry in statement["entries"] for move in entry["moves"]]
        issued = sum(move["cash"] * ((move["from"] == "bank") - (move["to"] == "bank")) for move in moves)
        held = [bank.pot, *(player.cash for player in bank.players.values())]
        assert (sum(held), min(held) >= 0) == (issued, True)
