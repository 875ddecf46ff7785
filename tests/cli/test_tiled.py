"""Tiled's maps on the command line, as TMX and as JSON.

Usage: test_tiled.py GRIDWAVE-CLI
"""

import base64
import gzip
import json
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path
from xml.etree import ElementTree

import tap
from program import CLI, REAL_MAPS, limit_memory

# The tile whose local id is 1 collides, and its global id is 2.
IDS = [1, 2, 0, 2, 1, 3]
ROWS = [".#.", "#.."]
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress}


def convert(text, flags=(), beside=None):
    """The status, the map's rows, and what was said."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in {"map": text, **(beside or {})}.items():
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).write_bytes(content.encode())
        output = Path(folder, "out.txt")
        result = subprocess.run([CLI, "convert", Path(folder, "map"), "-o", output, *flags],
                                capture_output=True, text=True, preexec_fn=limit_memory)
        rows = output.read_text().split() if output.exists() else None
        return result.returncode, rows, result.stderr


def expect(text, rows, *notices, flags=(), beside=None):
    status, found, said = convert(text, flags, beside)
    assert status == 0, said
    assert found == rows, found[:9]
    assert said.count("\n") == len(notices) and all(notice in said for notice in notices), said


def expect_refusal(text, *words, flags=(), beside=None):
    status, rows, said = convert(text, flags, beside)
    assert (status, rows) == (2, None), (status, said)
    assert all(word in said for word in words), said


def pack(ids, compression=""):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(ids)}I", *ids))).decode()


class Tmx:
    @staticmethod
    def element(tag, inside="", **attributes):
        pairs = "".join(f' {key}="{int(value) if isinstance(value, bool) else value}"'
                        for key, value in attributes.items())
        return f"<{tag}{pairs}>\n{inside}</{tag}>\n"

    def tileset(self, tiles=(1,), name="collides", value=True, **attributes):
        value = str(value).lower() if isinstance(value, bool) else value
        properties = f'<properties><property name="{name}" value="{value}"/></properties>'
        inside = "".join(self.element("tile", properties, id=tile) for tile in tiles)
        return self.element("tileset", inside, tilewidth=8, **attributes)

    def tileset_file(self, **details):
        return self.tileset(**details)

    def reference(self, source, firstgid=1):
        return self.element("tileset", firstgid=firstgid, source=source)

    def layer(self, data=IDS, name="Ground", compression=None, **attributes):
        if compression is None:
            inside = self.element("data", ",".join(map(str, data)), encoding="csv")
        else:
            inside = self.element("data", data, encoding="base64", compression=compression)
        return self.element("layer", inside, name=name, **attributes)

    def chunks(self, *chunks, name="Ground"):
        inside = "".join(self.element("chunk", pack(ids, "zlib"), x=x, y=y, width=2, height=1)
                         for x, y, ids in chunks)
        data = self.element("data", inside, encoding="base64", compression="zlib")
        return self.element("layer", data, name=name)

    def group(self, name, *layers, **attributes):
        return self.element("group", "".join(layers), name=name, **attributes)

    def objects(self, name, count):
        return self.element("objectgroup", '<object x="1" y="2"/>' * count, name=name)

    def map(self, *layers, tilesets=None, **attributes):
        tilesets = [self.tileset(firstgid=1)] if tilesets is None else tilesets
        attributes = dict(orientation="orthogonal", width=3, height=2, tilewidth=8) | attributes
        return '<?xml version="1.0"?>\n' + self.element("map", "".join([*tilesets, *layers]),
                                                        **attributes)


class Json:
    def tileset(self, tiles=(1,), name="collides", value=True, **members):
        tiles = [dict(id=tile, properties=[dict(name=name, value=value)]) for tile in tiles]
        return dict(tiles=tiles, tilewidth=8, **members)

    def tileset_file(self, **details):
        return json.dumps(self.tileset(type="tileset", **details))

    def reference(self, source, firstgid=1):
        return dict(firstgid=firstgid, source=source)

    def layer(self, data=IDS, name="Ground", compression=None, **members):
        if compression is not None:
            members.update(encoding="base64", compression=compression)
        return dict(data=data, name=name, type="tilelayer", **members)

    def chunks(self, *chunks, name="Ground"):
        chunks = [dict(data=ids, x=x, y=y, width=2, height=1) for x, y, ids in chunks]
        return dict(chunks=chunks, name=name, type="tilelayer")

    def group(self, name, *layers, **members):
        return dict(layers=layers, name=name, type="group", **members)

    def objects(self, name, count):
        return dict(name=name, objects=[dict(x=1, y=2)] * count, type="objectgroup")

    def map(self, *layers, tilesets=None, **members):
        tilesets = [self.tileset(firstgid=1)] if tilesets is None else tilesets
        members = dict(orientation="orthogonal", width=3, height=2, tilewidth=8) | members
        # Like Tiled, this sorts the keys and escapes slashes.
        return json.dumps(dict(layers=layers, tilesets=tilesets, type="map", **members),
                          sort_keys=True).replace("/", "\\/")


TMX, JSON = FORMATS = Tmx(), Json()


def every_encoding_gives_the_same_map():
    flipped = [1 | 0xF << 28, 2 | 1 << 31, 1 << 30, 2 | 1 << 28, 0xFFFFFF, 3 | 1 << 29]
    assert "/" in pack(flipped)
    for form in FORMATS:
        for layer in [form.layer(flipped),
                      *(form.layer(pack(flipped, name), compression=name) for name in PACKERS)]:
            expect(form.map(layer), ROWS)
            expect(form.map(layer), ["..#", "..#"], flags=["--walls", "0,3"])
    cells = "".join(f'<tile gid="{tile}"/>' for tile in flipped).replace(f' gid="{1 << 30}"', "")
    expect(TMX.map(f"<layer><data>{cells}</data></layer>"), ROWS)


def other_programs_ways_of_writing_are_read():
    expect(json.dumps(dict(width=3, height=2, layers=[JSON.layer()])), ROWS, flags=["--walls", "2"])
    text = TMX.map(TMX.layer())
    expect("\ufeff" + text.replace("\n", "\r\n").replace("0,", "0,\r\n  "), ROWS)
    expect(text.replace("?>", '?><!-- a > b --><!DOCTYPE map SYSTEM "map.dtd">'), ROWS)
    expect(text.replace("1,2,0,", "<![CDATA[1,2,]]><!-- 7, -->0,"), ROWS)
    expect(text.replace("0,", "0,&#13;"), ROWS)
    expect(text.replace('"', "'"), ROWS)
    text = JSON.map(JSON.layer(name='"]😀\\'))
    expect("\ufeff" + json.dumps(json.loads(text), indent="\t").replace("\n", "\r\n"), ROWS)
    expect(text.replace('"type": "map", ', ""), ROWS)
    expect(JSON.map(JSON.layer(pack(IDS) + "\n", compression="")).replace("Q", "\\u0051"), ROWS)


def a_cell_is_a_wall_if_any_layer_collides():
    for form in FORMATS:
        top = form.group("A", form.group("B", form.layer([0, 1, 0, 0, 0, 2], "Top")))
        expect(form.map(form.layer(), top), [".#.", "#.#"])
        expect(form.map(form.layer([1] * 6)), ["...", "..."], "no walls")


def only_a_true_property_collides():
    for form in FORMATS:
        def with_property(**details):
            return form.map(form.layer(), tilesets=[form.tileset(firstgid=1, **details)])

        for value in "true", "True", 1:
            expect(with_property(value=value), ROWS)
        expect(with_property(name="Collides"), ROWS)
        for details in dict(value=False), dict(value="false"), dict(value=0), dict(name="wet"):
            expect_refusal(with_property(**details), "“1” “2” “0” “3”", "--walls")
    old = dict(firstgid=1, tiles={"0": {}},
               tileproperties={"1": {"collides": True}, "2": {"collides": False}})
    expect(JSON.map(JSON.layer(), tilesets=[old]), ROWS)


def a_tile_belongs_to_the_last_tileset_before_it():
    for form in FORMATS:
        # The first has grown since the map was saved, so its tile 2 is not the global id 3.
        tilesets = [form.tileset([1, 2], firstgid=1), form.tileset([], firstgid=3),
                    form.tileset([0], firstgid=65538)]
        expect(form.map(form.layer([1, 2, 3, 65538, 65537, 65539]), tilesets=tilesets), ROWS)


def tileset_files_of_either_format_are_read():
    for form in FORMATS:
        references = [form.reference("sets/t"), form.reference("sets/t", 3)]
        text = form.map(form.layer([1, 2, 3, 4, 0, 0]), tilesets=references)
        for other in FORMATS:
            expect(text, ROWS, beside={"sets/t": "\ufeff" + other.tileset_file()})
            expect_refusal(other.tileset_file(), "Tiled tileset, not a map", flags=["--walls", "1"])
            expect_refusal(text, "“sets/t”", "not a Tiled tileset",
                           beside={"sets/t": other.map(other.layer())})
            expect_refusal(text, "“sets/t”", "too soon",
                           beside={"sets/t": other.tileset_file()[:-3]})


def a_missing_tileset_matters_only_to_collisions():
    for form in FORMATS:
        text = form.map(form.layer(), tilesets=[form.tileset(firstgid=1), form.reference("t", 3)])
        expect_refusal(text, "“t”", "cannot be read")
        expect(text, ["...", "..#"], "“t” could not be read", flags=["--walls", "3"])


def a_layer_is_chosen_by_its_name_or_its_path():
    for form in FORMATS:
        def wall_at(place, name):
            return form.layer([7 * (i == place) for i in range(6)], name)

        text = form.map(wall_at(0, "Ground"), form.group("Up", wall_at(1, "Ground"),
                                                         wall_at(2, "Étage")),
                        wall_at(3, "Twin"), wall_at(4, "Twin"), wall_at(5, "Twin#4"),
                        width=6, height=1)
        for name, place in {"Ground": 0, "Up/Ground": 1, "up/ground": 1, "Étage": 2, "éTAGE": 2,
                            "Twin#4#4": 3, "Twin#5": 4, "Twin#4": 5}.items():
            expect(text, ["." * place + "#" + "." * (5 - place)],
                   flags=["--layer", name, "--walls", "7"])
        expect_refusal(text, "several tile layers", flags=["--walls", "7"])
        expect_refusal(text, "Several tile layers are called “Twin”", flags=["--layer", "Twin"])
        expect_refusal(text, "Several tile layers are called", flags=["--layer", "ground"])
        expect_refusal(text, "No tile layer is called “Up”", flags=["--layer", "Up"])
        expect_refusal(text, "“7” “0”", "--walls", flags=["--layer", "Ground"])
        expect_refusal(form.map(form.layer(), form.layer(), tilesets=[]), "several tile layers")


def what_tiled_shows_otherwise_is_mentioned():
    for form in FORMATS:
        expect(form.map(form.group("G", form.layer(), visible=False)), ROWS, "“G/Ground” is hidden")
        expect(form.map(form.group("G", form.layer(), offsety=8.5)), ROWS, "offset")
        expect(form.map(form.group("G", form.layer(offsetx=-8), offsetx=8)), ROWS)
        expect(form.map(form.layer(), form.layer([1] * 6, visible=False, offsetx=3)), ROWS)
        expect(form.map(form.layer(), form.objects("None", 0), form.objects("Rocks", 2)), ROWS,
               "object layer “Rocks” was")


def an_infinite_map_is_as_large_as_its_chunks():
    for form in FORMATS:
        text = form.map(form.chunks((-2, -1, [2, 1]), (0, 1, [1, 2])),
                        form.chunks((2, 0, [2, 3]), name="Top"), form.chunks(name="Empty"),
                        infinite=True)
        expect(text, ["#.....", "....#.", "...#.."], "-2,-1")
        expect(text, ["......", ".....#", "......"], "-2,-1",
               flags=["--layer", "Top", "--walls", "3"])
        expect_refusal(form.map(form.chunks(), infinite=True), "no tiles")
        expect_refusal(form.map(form.chunks((-2**31, 0, [1, 1]), (2**31, 0, [1, 1])),
                                infinite=True), "4096")


def what_cannot_be_read_is_refused_by_name():
    for form in FORMATS:
        expect(form.map(form.layer(), orientation="isometric"), ROWS)
        for name in "hexagonal", "staggered", "triangular":
            expect_refusal(form.map(form.layer(), orientation=name), name, flags=["--walls", "2"])
        for name in "zstd", "lzma":
            expect_refusal(form.map(form.layer("AAAA", compression=name)), name)
        expect_refusal(form.map(form.objects("Rocks", 1)), "no tile layers")


def other_xml_and_json_is_left_alone():
    expect('{"type": "map", "tilewidth": 8, "grid": [[0, 1, 0], [1, 0, 0]]}', ROWS,
           flags=["--walls", "1"])
    for text in ('<map version="1.0"><node TEXT="An idea"/></map>',
                 '<svg><map tilewidth="8"/></svg>',
                 '{"defs": {"layers": [{}], "tilesets": [], "type": "map"}, "levels": []}',
                 '{"layers": [{"name": "a"}], "tilesets": []}'):
        said = convert(text)[2]
        assert "Tiled map has" not in said and "each side" not in said, said


def damage_is_named():
    wrong_checksum = base64.b64encode(zlib.compress(bytes(24))[:-1] + b"?").decode()
    for form in FORMATS:
        for layer, cause in [
            (form.layer(IDS[1:]), "too few"), (form.layer(IDS + [0]), "too many"),
            (form.layer(pack(IDS[1:]), compression=""), "too few"),
            (form.layer(pack(IDS + [0]), compression=""), "too many"),
            (form.layer(pack(IDS[1:], "gzip"), compression="gzip"), "too few"),
            (form.layer(pack(IDS, "zlib")[:-8], compression="zlib"), "damaged"),
            (form.layer(wrong_checksum, compression="zlib"), "damaged"),
            (form.layer([1, -1] * 3), "“-1”"), (form.layer([1.5] * 6), "“1.5”"),
            (form.layer([2**32] * 6), "“4294967296”"),
            (form.layer(width=2, height=3), "does not fit"), (form.chunks(), "missing"),
            (form.layer(IDS[:4], width=2, height=2), "does not fit"),
            (form.chunks(*[(0, 0, [1, 2])] * 3), "does not fit"),
        ]:
            expect_refusal(form.map(layer), "“Ground”", cause)
        text = form.map(form.layer())
        for length in text.index("0,"), len(text) - 2:
            expect_refusal(text[:length], "too soon", flags=["--walls", "2"])
        expect_refusal(form.map(form.layer(), width="wide"), "“width”", "“wide”")
    for text, old, new in [
        (TMX.map(TMX.layer()).replace(",", ",\n"), "</layer>", "</lair>"),
        (TMX.map(TMX.layer()), "</map>", "</map><map/>"),
        *((json.dumps(json.loads(JSON.map(JSON.layer())), indent=1), '"Ground"', new)
          for new in ["Ground", '"a" "b"', "'a'", '"\\udc00\\udc00"', '"\\u"']),
    ]:
        line = text[:text.index(old)].count("\n") + 1
        expect_refusal(text.replace(old, new), f"Line {line}:", "damaged")


def deflate_zeros(megabytes):
    """The start of a zlib stream. A flushed block stands alone, so one can be repeated."""
    deflater = zlib.compressobj(1)
    first, block = (deflater.compress(bytes(1 << 20)) + deflater.flush(zlib.Z_FULL_FLUSH)
                    for _ in range(2))
    return first + block * (megabytes - 1)


def oversized_files_are_refused_in_little_memory():
    bomb = deflate_zeros(300)
    empty = base64.b64encode(zlib.compress(bytes(4 * 4096 * 4096), 1)).decode()
    for form in FORMATS:
        expect_refusal(form.map(form.layer(base64.b64encode(bomb).decode(), compression="zlib")),
                       "too many")
        expect_refusal(form.map(form.layer(), width=4097), "4096")
        expect_refusal(form.map(*[form.layer()] * 1001), "limit of 1000")
        expect_refusal(form.map(form.layer(), tilesets=[form.reference("t")] * 1001),
                       "limit of 1000")
        expect_refusal(form.map(*[form.layer(empty, compression="zlib")] * 5, width=4096,
                                height=4096), "limit of 4 layers")
        expect_refusal(form.map(form.layer(name="n" * (60 << 20))), "MiB")
        expect_refusal(form.map(form.layer(list(range(1, 4097))), width=64, height=64),
                       "different tiles", flags=["--walls", "1"])
        # One file is read once, but under many names it counts each time.
        beside = {"t": form.tileset_file() + " " * (1 << 20)}
        expect(form.map(form.layer(), tilesets=[form.reference("t")] * 20), ROWS, beside=beside)
        names = [form.reference("./" * count + "t") for count in range(20)]
        expect_refusal(form.map(form.layer(), tilesets=names), "MiB", beside=beside)
    expect_refusal(TMX.map("<a>" * 10**6), "nested")
    text = JSON.map(JSON.layer(), properties="?")
    for extra, cause in [("[" * 10**5 + "]" * 10**5, "nested"),
                         ("[" + "{}," * 10**6 + "0]", "more values"),
                         ("{" + '"a":0,' * 20000 + '"a":0}', "more values")]:
        expect_refusal(text.replace('"?"', extra), cause)


def the_largest_map_fits_in_little_memory():
    row = [1, 2, 2, 0] * 1024
    numbers = ",\n".join([", ".join(map(str, row))] * 4096)
    packed = base64.b64encode(zlib.compress(struct.pack("<4096I", *row) * 4096, 1)).decode()
    for form in FORMATS:
        size = dict(width=4096, height=4096)
        for text in (form.map(form.layer([777]), **size).replace("777", numbers),
                     form.map(form.layer(packed, compression="zlib"), **size)):
            expect(text, [".##." * 1024] * 4096)
    expect(JSON.map(JSON.layer(), JSON.objects("Many", 300000)), ROWS, "“Many”")


def decode_real_map(path):
    """The width, each layer's ids by its name, and the ids that collide."""
    if path.suffix == ".json":
        root = json.loads(path.read_text())
        layers = {layer["name"]: layer["data"] for layer in root["layers"] if "data" in layer}
        colliding = {tileset["firstgid"] + tile["id"]
                     for tileset in root["tilesets"] for tile in tileset["tiles"]
                     if dict(name="collides", type="bool", value=True) in tile["properties"]}
    else:
        root = ElementTree.parse(path).getroot()
        layers = {}
        for layer in root.iter("layer"):
            data = layer.find("data")
            if data.get("encoding") == "csv":
                ids = [int(number) for number in data.text.split(",")]
            else:
                raw = base64.b64decode(data.text)
                raw = zlib.decompress(raw, 47) if data.get("compression") else raw
                ids = [number for number, in struct.iter_unpack("<I", raw)]
            layers[layer.get("name")] = ids
        colliding = {int(tileset.get("firstgid")) + int(tile.get("id"))
                     for tileset in root.iter("tileset") for tile in tileset.iter("tile")
                     if tile.find("properties/property[@name='collides'][@value='true']")
                     is not None}
    layers = {name: [number % 2**28 for number in ids] for name, ids in layers.items()}
    return int(root.get("width")), layers, colliding


def real_maps_match_an_independent_decoding():
    paths = sorted(path for path in REAL_MAPS.glob("tiled/*") if path.suffix in (".tmx", ".json"))
    if not paths:
        raise unittest.SkipTest("GRIDWAVE_REAL_MAPS has no Tiled maps")
    beside = {path.name: path.read_text() for path in REAL_MAPS.glob("tiled/*.tsx")}
    for path in paths:
        text = path.read_text()
        if 'orientation="hexagonal"' in text:
            expect_refusal(text, "hexagonal")
            continue
        width, layers, colliding = decode_real_map(path)

        def check(walls, *flags):
            status, rows, said = convert(text, flags, beside)
            assert status == 0 and "tileset" not in said, (path, said)
            assert len(rows[0]) == width and [cell == "#" for cell in "".join(rows)] == walls, path

        if colliding:
            check([not colliding.isdisjoint(stack) for stack in zip(*layers.values())])
        else:
            expect_refusal(text, "several tile layers" if len(layers) > 1 else "--walls",
                           beside=beside)
        for name, ids in layers.items():
            # Each bit of an id's rank makes a map, and together they tell every id apart.
            kinds = sorted(set(ids))
            for bit in range(len(kinds).bit_length()):
                walls = {kind for rank, kind in enumerate(kinds, 1) if rank >> bit & 1}
                check([number in walls for number in ids],
                      "--layer", name, "--walls", ",".join(map(str, walls)))


tap.run(
    every_encoding_gives_the_same_map,
    other_programs_ways_of_writing_are_read,
    a_cell_is_a_wall_if_any_layer_collides,
    only_a_true_property_collides,
    a_tile_belongs_to_the_last_tileset_before_it,
    tileset_files_of_either_format_are_read,
    a_missing_tileset_matters_only_to_collisions,
    a_layer_is_chosen_by_its_name_or_its_path,
    what_tiled_shows_otherwise_is_mentioned,
    an_infinite_map_is_as_large_as_its_chunks,
    what_cannot_be_read_is_refused_by_name,
    other_xml_and_json_is_left_alone,
    damage_is_named,
    oversized_files_are_refused_in_little_memory,
    the_largest_map_fits_in_little_memory,
    real_maps_match_an_independent_decoding,
)
