from bench.history import create_attempts, seconds_to_build


def test_ten_times_the_attempts_take_nowhere_near_a_hundred_times_as_long(maya, leo):
    """measure_speed.py is the whole benchmark. This one is quick, and leaves room for noise."""
    create_attempts(maya, 500)
    create_attempts(leo, 5_000)

    few, many = (min(seconds_to_build([each]) for _ in range(3)) for each in (maya, leo))

    assert many < 15 * few
