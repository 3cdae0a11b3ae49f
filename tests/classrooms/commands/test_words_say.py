from tests.harness.processes import ROOT
from tests.harness.site import manage


def test_words_say_gives_each_entrys_clip_sentence_and_picture(tmp_path):
    result = manage(
        "words", "say", data=tmp_path, input="\ufeffFrog\r\n\n zorblat\tblip \nthey’re\n"
    )

    frog, unknown, homophone = (line.split("\t") for line in result.stdout.splitlines())
    entry, clip, sentence, picture = frog
    assert (entry, "frog" in sentence) == ("Frog", True)
    assert clip.endswith(".mp3")
    assert all((ROOT / "static" / path).is_file() for path in (clip, picture))
    assert unknown == ["zorblat blip", "", "", ""]
    assert (homophone[0], homophone[2]) == ("they’re", "They're my two best friends.")
    assert (result.returncode, result.stderr) == (0, "")
