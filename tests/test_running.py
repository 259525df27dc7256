"""The rules of tests/support/running.py, each tried on a small suite."""

import pytest

SKIPS = {
    "in a test": "def test_it(): pytest.skip('no')",
    "by a mark": "@pytest.mark.skipif(True, reason='no')\ndef test_it(): pass",
    "as expected to fail": "@pytest.mark.xfail\ndef test_it(): assert False",
    "a whole file": "pytest.importorskip('no_such_module')",
}


@pytest.fixture
def suite(pytester):
    def run(source, *options):
        pytester.makeini("[pytest]\nmarkers =\n browser\n public_samples")
        pytester.makepyfile(test_a=f"import pytest\n{source}", test_b="def test_another(): pass")
        return pytester.runpytest("-p", "tests.support.running", *options)

    return run


@pytest.mark.parametrize("source", SKIPS.values(), ids=SKIPS)
def test_a_skip_fails_the_run_only_when_asked(suite, source):
    assert suite(source).ret == 0
    strict = suite(source, "--no-skips")
    assert strict.ret != 0 and "Not run, under --no-skips" in strict.stdout.str()


def test_public_samples_are_deselected_where_there_are_none(suite, monkeypatch):
    source = "@pytest.mark.public_samples\ndef test_it(): pass"
    monkeypatch.setenv("FIELDAPP_PUBLIC_SAMPLES", "somewhere")
    suite(source, "--no-skips").assert_outcomes(passed=2)
    monkeypatch.delenv("FIELDAPP_PUBLIC_SAMPLES")
    suite(source, "--no-skips").assert_outcomes(passed=1, deselected=1)


def test_a_test_that_needs_a_browser_can_be_left_out(suite):
    source = "@pytest.fixture\ndef phone(playwright): pass\ndef test_it(phone): pass"
    suite(source, "-m", "not browser").assert_outcomes(passed=1, deselected=1)
