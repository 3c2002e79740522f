import re
from urllib.parse import unquote

from comet.views.pack import pack
from comet.views.pack_picture import html_of


def test_removed_cards_leave_gaps_and_are_named():
    picture = unquote(html_of(pack("The pack", removed="8D 9S")))
    drawn = re.findall(r"<use href='#tile-(\w+)' x", picture)
    assert len(drawn) == 50 and {"8D", "9S"}.isdisjoint(drawn)
    assert picture.count("stroke-dasharray='5'") == 2
    assert 'alt="The pack, without 8♦ 9♠."' in picture
