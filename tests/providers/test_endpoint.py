import pytest
from hypothesis import given
from hypothesis import strategies as st

from stp.errors import BadInput
from stp.providers.endpoint import Endpoint, find_endpoint


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("gpu.invalid", "http://gpu.invalid:11434"),
        (" gpu.invalid:8080 ", "http://gpu.invalid:8080"),
        ('"http://gpu.invalid:8080/"', "http://gpu.invalid:8080"),
        ("HTTP://gpu.invalid:8080/v1", "http://gpu.invalid:8080"),
        ("https://gpu.invalid/ollama/api/", "https://gpu.invalid/ollama"),
    ],
)
def test_an_address_is_read_as_people_type_it(monkeypatch, typed, meant):
    monkeypatch.setenv("STP_OLLAMA", typed)
    assert find_endpoint("ollama").base == meant


@pytest.mark.parametrize("typed", ["ftp://gpu.invalid", "gpu.invalid:port", "http://", "gpu.invalid 80", "http://[gpu"])
def test_a_bad_address_is_refused_without_being_shown(monkeypatch, typed):
    monkeypatch.setenv("STP_OLLAMA", typed)
    with pytest.raises(BadInput, match="STP_OLLAMA is not a web address") as caught:
        find_endpoint("ollama")
    assert "gpu" not in str(caught.value)


def test_a_key_with_a_stray_character_is_refused_without_being_shown(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "hunter\u200b2")
    with pytest.raises(BadInput, match="Copy the key again") as caught:
        find_endpoint("openai")
    assert "hunter" not in str(caught.value)


@given(st.text(max_size=20), st.text(max_size=20), st.sampled_from(["GPU.invalid", "hunter2", "opensesame"]))
def test_a_servers_words_are_scrubbed_of_host_password_and_key(before, after, secret):
    endpoint = Endpoint("The server", "http://me:opensesame@gpu.invalid:80", "hunter2")
    assert secret not in endpoint.scrub(f"{before} {secret} {after}") + repr(endpoint)
