"""The rules of Just the bank, which holds the cash for any other board game. They have no I/O."""
