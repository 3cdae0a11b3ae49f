import pytest

from config.environment import SetupError, time_zone


def test_an_old_name_for_a_time_zone_works_where_the_system_lacks_it(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDPODS_TIME_ZONE", "US/Central")
    with pytest.raises(SetupError, match="not US/Central"):
        time_zone(tmp_path)
    (tmp_path / "America").mkdir()
    (tmp_path / "America/Chicago").touch()
    assert time_zone(tmp_path) == "America/Chicago"
    assert time_zone(tmp_path / "as on Windows") == "US/Central"
