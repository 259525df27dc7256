import re

import zxingcpp
from PIL import Image

from fieldapp.printing.codes import for_a_terminal


def test_the_code_in_the_terminal_scans():
    url = "http://192.168.1.20:8000"
    lines = re.findall(r"\x1b\[30;107m(.*)\x1b\[0m", for_a_terminal(url))
    rows = [
        [0 if sign in dark else 255 for sign in line] for line in lines for dark in ("▀█", "▄█")
    ]
    picture = Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(map(bytes, rows)))
    larger = picture.resize((picture.width * 8, picture.height * 8), Image.Resampling.NEAREST)
    assert [code.text for code in zxingcpp.read_barcodes(larger)] == [url]
