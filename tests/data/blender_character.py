"""Imports a glTF or an FBX, and writes where its bones and its vertices are on some frames, with Y up.

Usage: blender -b --factory-startup -P blender_character.py -- FILE FPS REQUEST.json OUT.json
The request is a list of {"animations": [names that play together], "frames": [...]}; an FBX plays its first animation.
The answer has, for each of those and each frame, {"bones": {name: [x, y, z]}, "vertices": [x, y, z, x, ...]}.
"""

import json
import sys

import bpy
import numpy
from io_scene_gltf2.blender.imp.gltf2_blender_gltf import BlenderGlTF
from mathutils import Vector

numpy.bool = bool  # Blender 3.4's importer uses this name, which NumPy 1.24 dropped.
create_scene = BlenderGlTF.create


def y_up(point: Vector) -> list[float]:
    return [point.x, point.z, -point.y]


def import_gltf(path: str, names: list[str]) -> None:
    """With these animations only, so that what they do not key stands as the file has it."""

    def create(gltf: object) -> None:
        gltf.data.animations = [one for one in gltf.data.animations or [] if not one.name or one.name in names]
        create_scene(gltf)

    BlenderGlTF.create = create
    bpy.ops.import_scene.gltf(filepath=path)
    for item in bpy.context.scene.objects:
        if item.animation_data and item.animation_data.nla_tracks:
            item.animation_data.action = item.animation_data.nla_tracks[0].strips[0].action


def load(path: str, rate: int, names: list[str]) -> float:
    """Returns Blender's frame for the animation's first."""
    bpy.ops.wm.read_homefile(use_empty=True)
    bpy.context.scene.render.fps = rate
    if not path.lower().endswith(".fbx"):
        import_gltf(path, names)
        return 0
    bpy.ops.import_scene.fbx(filepath=path)
    return min((action.frame_range[0] for action in bpy.data.actions), default=0)


def sample(frame: float) -> dict[str, object]:
    bpy.context.scene.frame_set(round(frame))
    bones, vertices = {}, []
    for stored in bpy.context.scene.objects:
        item = stored.evaluated_get(bpy.context.evaluated_depsgraph_get())
        for bone in item.pose.bones if item.pose else []:
            bones[bone.name] = y_up(item.matrix_world @ bone.head)
        for vertex in item.data.vertices if item.type == "MESH" else []:
            vertices += y_up(item.matrix_world @ vertex.co)
    return {"bones": bones, "vertices": vertices}


def main(path: str, rate: str, request: str, out: str) -> None:
    answers = []
    with open(request, encoding="utf-8") as wanted:
        for clip in json.load(wanted):
            first = load(path, int(rate), clip["animations"])
            answers.append([sample(first + frame) for frame in clip["frames"]])
    with open(out, "w", encoding="utf-8") as answer:
        json.dump(answers, answer)


main(*sys.argv[sys.argv.index("--") + 1 :])
