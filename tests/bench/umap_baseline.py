"""The baseline of the map's benchmarks: umap-learn with its usual settings, on every core.

digits FILE            writes scikit-learn's digits as float32
trust FILE SPOTS       prints the trustworthiness of UMAP's layout of them, and then that of the float32 pairs in SPOTS
time INDEX DIMENSIONS  prints the seconds that UMAP takes for a flat FAISS index, after it has compiled its code
"""

import sys
import time

import numpy
from sklearn.datasets import load_digits
from sklearn.manifold import trustworthiness

FAISS_HEADER_BYTES = 45


def digits(path: str) -> None:
    load_digits().data.astype(numpy.float32).tofile(path)


def trust(path: str, spots: str) -> None:
    import umap

    vectors = numpy.fromfile(path, numpy.float32).reshape(-1, 64)
    layouts = umap.UMAP(random_state=1).fit_transform(vectors), numpy.fromfile(spots, numpy.float32).reshape(-1, 2)
    print(*(trustworthiness(vectors, layout, n_neighbors=10) for layout in layouts))


def seconds(path: str, dimensions: str) -> None:
    import umap

    vectors = numpy.fromfile(path, numpy.float32, offset=FAISS_HEADER_BYTES).reshape(-1, int(dimensions))
    # Below 4,096 vectors it would take another path, and leave this one to be compiled.
    umap.UMAP().fit_transform(vectors[:5000])
    start = time.perf_counter()
    umap.UMAP().fit_transform(vectors)
    print(time.perf_counter() - start)


{"digits": digits, "trust": trust, "time": seconds}[sys.argv[1]](*sys.argv[2:])
