"""Counts the concepts of a FIMI file with pyfim, and prints the count and the seconds after loading.

    python closed-sets.py FILE [--oe]
"""

import sys
import time

import fim

with open(sys.argv[1]) as file:
    rows = [set(line.split()) for line in file]
items = set().union(*rows)
if "--oe" in sys.argv:
    rows = [row | {"not " + item for item in items - row} for row in rows]
    items |= {"not " + item for item in items}
rows = [sorted(row) for row in rows]

start = time.perf_counter()
spectrum = fim.eclat(rows, target="c", supp=-1, zmin=0, report="#", algo="o", mode="y")
seconds = time.perf_counter() - start

# pyfim leaves out a bottom that no row holds.
bottom = all(len(row) < len(items) for row in rows)
print(int(sum(spectrum.values())) + bottom, seconds)
