"""Times fuzzy three-way learning in NumPy.

    python3 learning.py FILE OBJECTS ATTRIBUTES LOGIC

FILE holds doubles: the table column after column, then a clue's X, B and C. Prints the seconds of the 10 operator
calls and of the 16 routes with the operators as they are usually written, the seconds of the 10 calls with tuned
ones, and the sum of the degrees in the lowest concept's extent.
"""
import json
import sys
import time

import numpy as np

path, n, m, logic = sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4]
data = np.fromfile(path)
table = data[: n * m].reshape(m, n)
X, b = data[n * m : n * m + n], data[n * m + n :]
np.seterr(all="ignore")


def usual_operators():
    has = np.ascontiguousarray(table.T)
    lacks = (1 - has).round(12)
    implies = {
        "lukasiewicz": lambda p, q: np.minimum(1, 1 - p + q),
        "goedel": lambda p, q: np.where(p <= q, 1.0, q),
        "product": lambda p, q: np.where(p <= q, 1.0, q / p),
    }[logic]
    return (
        lambda extent: np.concatenate([implies(extent[:, None], side).min(0) for side in (has, lacks)]),
        lambda intent: np.minimum(implies(intent[:m], has).min(1), implies(intent[m:], lacks).min(1)),
    )


def tuned_operators(order):
    # The table beside its complement, and one buffer, are made once and outside the timing.
    both = np.array(np.vstack([table, (1 - table).round(12)]), order=order)
    work = np.empty_like(both)

    def least(premise, axis):
        if logic == "lukasiewicz":
            return np.minimum(1, 1 + np.subtract(both, premise, out=work).min(axis))
        if logic == "product":
            return np.fmin(1, np.fmin.reduce(np.divide(both, premise, out=work), axis))
        return np.minimum(1, np.maximum(both, both >= premise, out=work).min(axis))

    return lambda extent: least(extent[None, :], 1), lambda intent: least(intent[:, None], 0)


def ten_calls(L, H):
    LX, Hb = L(X), H(b)
    HLX, LHb = H(LX), L(Hb)
    L(np.minimum(HLX, Hb))
    H(np.minimum(LX, LHb))
    L(H(np.minimum(b, LX)))
    return H(L(np.minimum(X, Hb)))


def sixteen_routes(L, H):
    meet, join = np.minimum, np.maximum
    for Y, c, toward in [
        (meet(X, H(b)), join(b, L(X)), join),
        (join(X, H(b)), meet(b, L(X)), join),
        (H(b), meet(b, L(X)), join),
        (meet(X, H(b)), L(X), join),
        (H(L(X)), meet(b, L(X)), join),
        (meet(X, H(b)), L(H(b)), join),
        (H(L(X)), join(b, L(X)), meet),
        (join(X, H(b)), L(H(b)), meet),
    ]:
        L(toward(Y, H(c)))
        H(toward(c, L(Y)))


def seconds(method, pair):
    best, until = float("inf"), time.perf_counter() + 0.03
    while best == float("inf") or time.perf_counter() < until:
        start = time.perf_counter()
        method(*pair)
        best = min(best, time.perf_counter() - start)
    return best


usual = usual_operators()
result = {
    "tenCalls": seconds(ten_calls, usual),
    "routes": seconds(sixteen_routes, usual),
    # Whichever memory layout suits the table's shape.
    "tuned": min(seconds(ten_calls, tuned_operators(order)) for order in "CF"),
    "checksum": ten_calls(*tuned_operators("C")).sum(),
}
print(json.dumps(result))
