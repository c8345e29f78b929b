"""A photo as the hub keeps it: upright, small, square, and without its time and place."""

from io import BytesIO

from ..engine.refusal import Refusal

MOST_SELFIE_BYTES = 25_000_000
MOST_SELFIE_PIXELS = 110_000_000
# Other formats cannot be decoded at a reduced size.
MOST_UNPACKED_PIXELS = 16_000_000
SIDE = 320


def shrink(photo: bytes) -> bytes:
    from PIL import Image, ImageOps  # late: most games start without a selfie

    Image.MAX_IMAGE_PIXELS = None  # the limits above come first, and refuse in our words
    try:
        image = Image.open(BytesIO(photo), formats=("JPEG", "PNG", "WEBP", "GIF", "BMP"))
        declared = image.width * image.height
        image.draft("RGB", (SIDE, SIDE))
        if declared > MOST_SELFIE_PIXELS or image.width * image.height > MOST_UNPACKED_PIXELS:
            raise Refusal("photo_too_big")
        square = ImageOps.fit(ImageOps.exif_transpose(image).convert("RGBA"), (SIDE, SIDE))
    except Refusal:
        raise
    except Exception as error:  # Pillow's decoders and its EXIF reader fail in many ways
        raise Refusal("not_a_photo") from error
    clean = Image.new("RGB", square.size, "white")
    clean.paste(square, mask=square)
    jpeg = BytesIO()
    clean.save(jpeg, "JPEG", quality=82)
    return jpeg.getvalue()
