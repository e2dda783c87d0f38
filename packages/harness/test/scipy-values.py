# Writes scipy-values.json, the reference for statistics.test.ts: python3 scipy-values.py > scipy-values.json
import json

import numpy as np
import scipy
from scipy import stats

random = np.random.default_rng(1)


def wilcoxon(pairs, levels):
    first, second = random.integers(levels // 5, levels, pairs), random.integers(0, levels, pairs)
    gaps = np.abs(first - second)[first != second]
    if len(gaps) > 50:
        method = "asymptotic"
    elif len(set(gaps)) == pairs:
        method = "exact"
    else:
        method = stats.PermutationMethod(n_resamples=np.inf)
    statistic, p = stats.wilcoxon(first, second, method=method)
    return dict(first=first.tolist(), second=second.tolist(), statistic=statistic, p=p)


def friedman(datasets, methods, levels):
    scores = random.integers(0, levels, (datasets, methods)) + np.arange(methods) * levels // (2 * methods)
    statistic, p = stats.friedmanchisquare(*scores.T)
    ranks = stats.rankdata(scores, axis=1).mean(axis=0)
    error = np.sqrt(methods * (methods + 1) / (12 * datasets))
    studentized = stats.studentized_range(methods, np.inf)
    return dict(
        scores=scores.tolist(),
        meanRanks=ranks.tolist(),
        statistic=statistic,
        p=p,
        criticalDifference=studentized.ppf(0.95) * error,
        nemenyiWithFirst=studentized.sf(np.abs(ranks - ranks[0]) / error).tolist(),
    )


# Few levels give ties and equal pairs.
samples = [(2, 9999), (3, 4), (5, 9999), (6, 3), (8, 5), (10, 9999), (12, 6), (25, 9999), (50, 99999), (51, 9999), (80, 6)]
tables = [(1, 3, 99), (2, 3, 99), (4, 3, 3), (6, 4, 2), (14, 5, 99), (20, 7, 4), (5, 20, 9)]
print(json.dumps(dict(
    source=f"SciPy {scipy.__version__}",
    wilcoxon=[wilcoxon(*sample) for sample in samples],
    friedman=[friedman(*table) for table in tables],
)))
