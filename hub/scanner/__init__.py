import os

# Before NumPy loads: the game needs the other cores more, and idle workers spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
