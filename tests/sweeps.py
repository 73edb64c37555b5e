"""`make test` tries a case or two of a long sweep, and `make test-all` the rest."""

import pytest

_Param = type(pytest.param())


def slow_except(cases, *quick):
    """The cases for `parametrize`, marked slow unless they are among `quick`. Each is one value or a `pytest.param`."""
    assert all(case in cases for case in quick)
    return [case if case in quick else _slow(case) for case in cases]


def _slow(case):
    case = case if isinstance(case, _Param) else pytest.param(case)
    return pytest.param(*case.values, id=case.id, marks=[*case.marks, pytest.mark.slow])
