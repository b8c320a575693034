"""Imports a .chan file with Blender's own add-on and "Make Z up" on, and prints the camera's world matrix on some
frames, with Y up.

Usage: blender -b --factory-startup -P blender_chan.py -- FILE ORDER FRAME...
"""
import sys

import bpy
from io_anim_nuke_chan import import_nuke_chan
from mathutils import Matrix

# The reverse of what Blender does to a glTF.
TO_Y_UP = Matrix(((1, 0, 0, 0), (0, 0, 1, 0), (0, -1, 0, 0), (0, 0, 0, 1)))


def main(path: str, order: str, *frames: str) -> None:
    camera = bpy.data.objects["Camera"]
    bpy.context.view_layer.objects.active = camera
    import_nuke_chan.read_chan(bpy.context, path, True, order, 36.0, 24.0)
    for frame in frames:
        bpy.context.scene.frame_set(int(frame))
        print("matrix", *(value for row in TO_Y_UP @ camera.matrix_world for value in row), camera.data.lens)


main(*sys.argv[sys.argv.index("--") + 1 :])
