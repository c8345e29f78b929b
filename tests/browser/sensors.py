"""A phone's accelerometer and tilt, through Chromium's virtual sensors."""

import math
import time

ANDROID, IOS = 1, -1  # iOS reports acceleration with the opposite sign
GRAVITY = 9.81
STEP = 0.02


def flick(peak):
    """Out and back in a third of a second, pausing at each peak so that no sampling can miss it."""
    return [(peak * share, 0, 0) for share in (0.5, *[1] * 6, 0.3, -0.5, *[-1] * 6, -0.3)]


def walking(seconds):
    steps = (2 * math.pi * 2 * n * STEP for n in range(round(seconds / STEP)))
    return [(1.5 * math.sin(step / 2), 4 * math.sin(step), 2 * math.cos(step)) for step in steps]


def setting_down():
    return [*[(0, 0, -2)] * 8, *[(0, 0, 2.5)] * 6, (2, 1, 28), (0, 0, -5), (0, 0, 1)]


class Sensors:
    def __init__(self, sign):
        self.sign = sign

    def fit(self, page):
        self._cdp = page.context.new_cdp_session(page)
        for sensor in "accelerometer", "linear-acceleration", "gyroscope", "relative-orientation":
            self._cdp.send("Emulation.setSensorOverrideEnabled", {"enabled": True, "type": sensor})
        self._set("gyroscope", (0, 0, 0))
        self._set("accelerometer", (0, 0, GRAVITY))
        self._set("linear-acceleration", (0, 0, 0))
        self.hold(0, 0)

    def play(self, readings):
        for reading in [*readings, *[(0, 0, 0)] * 12]:
            began = time.monotonic()
            self._set("linear-acceleration", reading)
            time.sleep(max(0, STEP - (time.monotonic() - began)))

    def hold(self, pitch, lean):
        """The top raised by `pitch` degrees, then leant to the right like a steering wheel."""
        a, b = math.radians(pitch) / 2, math.radians(lean) / 2
        x, y, z, w = (
            math.cos(b) * math.sin(a),
            math.sin(b) * math.cos(a),
            -math.sin(b) * math.sin(a),
            math.cos(b) * math.cos(a),
        )
        self._send("relative-orientation", {"quaternion": {"x": x, "y": y, "z": z, "w": w}})

    def _set(self, sensor, reading):
        self._send(sensor, {"xyz": dict(zip("xyz", (self.sign * value for value in reading), strict=True))})

    def _send(self, sensor, reading):
        self._cdp.send("Emulation.setSensorOverrideReadings", {"type": sensor, "reading": reading})
