"""Each form of the same data gives the same fit."""

import anndata
import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal
from scipy import sparse

import deltadag

pytestmark = pytest.mark.filterwarnings("error::deltadag.DataWarning")


def values(table):
    return table.drop(columns="group")


def named(table):
    return table.rename(index=lambda row: f"s{row}")


def annotated(table, matrix):
    obs = named(table)[["group"]].assign(depth=np.arange(len(table)) ** 2)
    return anndata.AnnData(matrix, obs=obs, var=pd.DataFrame(index=values(table).columns))


FORMS = {
    "dict": lambda t: (dict(list(values(t).groupby(t.group, sort=False))), {}),
    "series": lambda t: (values(t), {"group": t.group}),
    "series in another order": lambda t: (values(t), {"group": t.group[::-1].rename(None)}),
    "list of labels": lambda t: (values(t), {"group": list(t.group)}),
    "nullable types": lambda t: (t.convert_dtypes(), {"group": "group"}),
    "objects": lambda t: (t.astype(object), {"group": "group"}),
    "group among the columns": lambda t: (t[[*t.columns[1:5], "group", *t.columns[5:]]], {"group": "group"}),
    "concatenated": lambda t: (t.set_axis(np.arange(len(t)) % 7), {"group": "group"}),
    "records": lambda t: (t.to_records(index=False), {"group": "group"}),
    "sheet": lambda t: (values(named(t)), {"group": "group", "samples": named(t)[["group"]][::-1]}),
    "transposed": lambda t: (values(named(t)).T, {"group": named(t).group, "transpose": True}),
    "anndata": lambda t: (annotated(t, values(t).to_numpy()), {"group": "group"}),
    "sparse anndata": lambda t: (annotated(t, sparse.csr_matrix(values(t))), {"group": "group"}),
}


@pytest.mark.parametrize("form", FORMS)
def test_forms_of_data(form, table, order, result):
    data, options = FORMS[form](table)
    assert_frame_equal(deltadag.fit(data, order=order, **options).edges, result.edges, check_exact=True)


@pytest.mark.parametrize("layout", [np.ascontiguousarray, np.asfortranarray, lambda x: x[::-1].copy()[::-1]])
def test_arrays_of_any_layout(layout, table, order, result):
    fitted = deltadag.fit(layout(table[order].to_numpy()), group=table.group.to_numpy(), order="columns")
    assert list(fitted.nodes.variable) == [f"v{j + 1}" for j in range(len(order))]
    means = table[order].groupby(table.group).mean()
    assert list(fitted.nodes.mean_disease) == pytest.approx(list(means.loc["disease"]), rel=1e-5)
    assert fitted.edges.call.value_counts().to_dict() == result.edges.call.value_counts().to_dict()


@pytest.mark.parametrize("form", [np.ascontiguousarray, np.asfortranarray, pd.DataFrame])
def test_long_columns_are_copied_whole(form):
    matrix = np.random.default_rng(1).normal(size=(30_001, 11))
    means = deltadag.fit(form(matrix), order="columns").nodes.mean_all
    assert list(means) == pytest.approx(list(matrix.mean(axis=0)), rel=2e-5)


def test_a_layer_of_anndata(table, order, result):
    data = annotated(table, np.zeros(values(table).shape))
    data.layers["measured"] = values(table).to_numpy()
    assert_frame_equal(deltadag.fit(data, group="group", layer="measured", order=order).edges, result.edges)
    with pytest.raises(ValueError, match=r"obs.*Did you mean 'group'"):
        deltadag.fit(data, group="grup")


def test_the_first_category_in_use_is_the_baseline(table, order):
    table["group"] = pd.Categorical(table.group, ["unused", "disease", "healthy"])
    assert deltadag.fit(table, group="group", order=order).groups == ["disease", "healthy"]
    assert deltadag.fit(table, group="group", groups=["healthy"], order=order).groups == ["healthy"]


@pytest.mark.parametrize(("codes", "names"), [((0, 1), ["1", "0"]), ((False, True), ["True", "False"])])
def test_groups_that_are_not_text(codes, names, table, order):
    table["group"] = table.group.map(dict(zip(["healthy", "disease"], codes, strict=True)))
    assert deltadag.fit(table, group="group", groups=np.array(codes[::-1]), order=order).groups == names


def test_categories_that_look_like_numbers_are_no_measurements(table, order, result):
    table["plate"] = pd.Categorical(np.arange(len(table)) % 12 / 2)
    assert list(deltadag.fit(table, group="group", order=order).nodes.variable) == list(result.nodes.variable)
    adjusted = deltadag.fit(table, group="group", covariates="plate", order=order)
    dummies = pd.get_dummies(table.plate, drop_first=True, dtype=float)
    by_hand = deltadag.fit(table, group="group", covariates=dummies, order=order)
    assert_frame_equal(adjusted.edges, by_hand.edges, atol=1e-4)


def test_missing_values(table, order):
    table.loc[3, "group"] = None
    table.loc[5, "RAS"] = np.nan
    with pytest.warns(deltadag.DataWarning):
        fits = [deltadag.fit(data, group="group", order=order) for data in (table, table.convert_dtypes())]
    assert fits[0].run["groups"][0] == {"name": "healthy", "rows": 149}
    assert_frame_equal(fits[0].edges, fits[1].edges)


def test_the_data_are_left_alone(table, order):
    before = table.copy()
    deltadag.fit(table, group="group", order=order, transform="normal-scores")
    assert_frame_equal(table, before)


def test_doubtful_data_warn_at_the_callers_line(table, order):
    with pytest.warns(deltadag.DataWarning, match="name one with `group`") as caught:
        deltadag.fit(table, order=order)
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"group": "Grup"}, "Did you mean 'group'"),
        ({"fdr": 2}, "`fdr` must be a number above 0 and below 1"),
        ({"seed": 10**30}, "`seed` must be a whole number"),
        ({"min_probabilty": 0}, "Did you mean 'min_probability'"),
        ({"method": "best"}, "sampler, local-search, global-search"),
        ({"order": "order.txt"}, "list of names"),
        ({"order": ["RAS", "RAFF"]}, "no variable 'RAFF'"),
        ({"group": ["a", "b"]}, "`group` has 2 values, but the data have 300 samples"),
        ({"group": pd.Series(["a", "b"])}, "index of `group`"),
        ({"prior": "prior.csv"}, "prior must be a data frame"),
        ({"models": 10}, '`method="local-search"`'),
        ({"layer": "counts"}, "only with an AnnData"),
    ],
)
def test_bad_options_name_the_remedy(options, message, table):
    with pytest.raises(ValueError, match=message):
        deltadag.fit(table, **{"group": "group", **options})


@pytest.mark.parametrize("data", ["data.csv", None, np.zeros(5), [[1, 2], [3, 4]], {"a": [1, 2]}])
def test_what_is_no_table_is_refused(data):
    with pytest.raises(TypeError, match="must be a pandas DataFrame"):
        deltadag.fit(data)


@pytest.mark.parametrize("data", [pd.DataFrame(), np.zeros((0, 3)), np.zeros((3, 0)), {}])
def test_empty_data_are_refused(data):
    with pytest.raises(ValueError, match="no data"):
        deltadag.fit(data)
