from bench.history import fill, seconds_to_build


def test_ten_times_the_attempts_take_nowhere_near_a_hundred_times_as_long(maya, leo):
    """measure_speed.py is the whole benchmark. This one is quick, and leaves room for noise."""
    fill(maya, 500)
    fill(leo, 5_000)

    few, many = (min(seconds_to_build([each]) for _ in range(3)) for each in (maya, leo))

    assert many < 15 * few
