import numpy as np

from stp.providers.onnx import DIMENSIONS
from stp.situations.builtin import weights_path
from stp.situations.classifier.features import ADAPTED, MEANS, StateReader
from stp.situations.classifier.model import load


def test_an_adapter_changes_its_own_layer_and_none_below():
    model = load(weights_path())
    last_undone = model.up.copy()
    last_undone[:, -model.up.shape[1] // len(ADAPTED) :] = 0
    full, undone = (StateReader(model.down, up, 1)(["Pay me."])[0, MEANS] for up in (model.up, last_undone))
    assert np.array_equal(full[:-DIMENSIONS], undone[:-DIMENSIONS])
    assert np.abs(full - undone).max() > 0.05
