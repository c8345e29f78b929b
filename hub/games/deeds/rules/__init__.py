"""The rules, with one topic in each file. `decide.py` finds every file here by itself."""
