from games.realtime.reader import TableCache


def test_a_teachers_pages_load_only_the_tables_that_have_changed(make_driver):
    driver = make_driver("peas", 8).begin()
    held_by_a_stream = TableCache.of(driver.id)
    _, before = held_by_a_stream.read(driver.session)

    driver.move(before[1].players[0].student, type="cant-go")
    versions, after = TableCache.of(driver.id).read(driver.session)

    assert after[0] is before[0]
    assert after[1].game.version > before[1].game.version
    assert versions.tables == {live.table.pk: live.table.version for live in driver.tables}


def test_nothing_is_kept_once_no_stream_holds_it(make_driver):
    driver = make_driver("peas", 2).begin()

    _, [first] = TableCache.of(driver.id).read(driver.session)
    _, [second] = TableCache.of(driver.id).read(driver.session)

    assert first is not second
