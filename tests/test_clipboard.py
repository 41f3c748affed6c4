"""Files and pictures as each system's clipboard hands them over, and photos' orientation."""

import sys
from io import BytesIO

import pygame
import pytest
from PIL import ExifTags, Image, ImageGrab, ImageOps

from game.formats.picture.loading import load_picture
from tests.shapes import grid_picture

DOMINO = "+-+-+\n| | |\n+-+-+"


@pytest.mark.parametrize("form", ["{path}", '"{path}"', "{path}\n{path}.bak\n", "{address}\r\n"])
def test_a_file_copied_as_a_path_or_an_address_opens(game, tmp_path, form):
    if "address" in form and tmp_path.drive:
        pytest.skip("Windows copies no addresses")
    (file := tmp_path / "Über mich.txt").write_text(DOMINO)
    game.paste(form.format(path=file, address=file.as_uri()))
    assert game.title.startswith("Über mich: 0 found")


def test_a_file_copied_on_windows_opens(game, monkeypatch, tmp_path):
    (file := tmp_path / "Mine.txt").write_text(DOMINO)
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: [str(file)])
    game.paste("")
    assert game.title.startswith("Mine: 0 found")


def test_a_file_copied_in_finder_is_not_taken_for_its_icon(game, monkeypatch):
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: grid_picture(2, 1))
    game.paste("My puzzle.PNG")
    assert game.screen == "Menu"
    assert "only the name My puzzle.PNG. Drop the file" in game.notices


@pytest.mark.skipif(sys.platform != "linux", reason="other systems need no program for it")
def test_pasting_a_picture_names_the_program_that_linux_lacks(game, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    game.paste("")
    assert "install xclip (or wl-paste on Wayland)" in game.notices


def test_an_empty_clipboard_does_not_ask_for_a_program(game, monkeypatch):
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: None)
    game.paste("")
    assert "no text or picture. Copy a figure or a code" in game.notices


def test_a_copied_cmyk_picture_is_pasted(game, monkeypatch):
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: grid_picture(2, 1).convert("CMYK"))
    game.paste("")
    game.key("return")
    assert game.hunt.total == 3


def test_a_copied_picture_that_proves_damaged_is_refused(game, monkeypatch):
    grid_picture(2, 1).save(file := BytesIO(), "PNG")
    half = file.getvalue()[: file.tell() // 2]
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: Image.open(BytesIO(half)))
    game.paste("")
    assert game.notices == "The pasted picture: the picture is damaged or cut short."


@pytest.mark.parametrize("orientation", range(1, 9))
def test_each_orientation_is_turned_as_pillow_turns_it(orientation):
    picture = Image.frombytes("L", (3, 2), bytes([0, 50, 100, 150, 200, 250])).convert("RGB")
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    picture.save(file := BytesIO(), "PNG", exif=exif)
    upright = ImageOps.exif_transpose(Image.open(file))
    loaded = load_picture(file.getvalue())
    assert (loaded.size, loaded.tobytes()) == (upright.size, upright.tobytes())


def test_a_photo_with_an_odd_tag_is_still_turned_upright(game, tmp_path):
    orientation_6 = "0112 0003 00000001 00060000"
    resolution_as_text = "011a 0002 00000003 37320000"
    tags = bytes.fromhex(f"00000008 0002 {orientation_6} {resolution_as_text} 00000000")
    sideways = grid_picture(3, 1).transpose(Image.Transpose.ROTATE_90)
    sideways.save(file := tmp_path / "Photo.jpg", exif=b"Exif\0\0MM\0*" + tags)
    game.send(pygame.DROPFILE, file=str(file))
    game.finish_jobs()
    game.key("return")
    assert len({region.box[0] for region in game.hunt.figure.regions}) == 3
