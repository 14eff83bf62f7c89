import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from stp.tuning import exact


def test_exp_and_log_are_close_to_the_librarys():
    x = np.linspace(-50, 0, 501)
    assert np.allclose(exact.exp(x), np.exp(x), rtol=1e-5, atol=0)
    assert np.allclose(exact.log(np.exp(x)), x, atol=1e-8)


@given(st.integers(0, 1000), st.integers(1, 40))
def test_products_on_the_grid_are_the_same_in_any_order_and_invert(seed, size):
    rng = np.random.default_rng(seed)
    rows = exact.on_grid(rng.normal(0, 3, (500, size)))
    shuffled = rng.permutation(rows)
    assert np.array_equal(rows.T @ rows, shuffled.T @ shuffled)
    assert np.allclose(exact.inverse(rows.T @ rows) @ rows.T @ rows, np.eye(size))
