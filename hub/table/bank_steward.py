from ..bank.state import Bank

ask_of = Bank.ask_of
