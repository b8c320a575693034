"""Imports FBX files, and tells where everything is, in metres with Y up.

Usage: blender -b -P blender_fbx.py -- REQUEST.json OUT.json
A request is a list of {"path", "frames"}; the answer has a list for each.
"""
import json
import sys

import bpy
import numpy
from mathutils import Matrix

TO_Y_UP = Matrix(((1, 0, 0, 0), (0, 0, 1, 0), (0, -1, 0, 0), (0, 0, 0, 1)))


def cells(matrix: Matrix) -> list[float]:
    return [cell for row in TO_Y_UP @ matrix for cell in row]


def sighting(frame: int) -> dict[str, object]:
    scene = bpy.context.scene
    scene.frame_set(frame)
    graph = bpy.context.evaluated_depsgraph_get()
    nodes, lenses, points = {}, {}, []
    for item in scene.objects:
        nodes[item.name] = cells(item.matrix_world)
        for bone in item.pose.bones if item.pose else []:
            nodes[bone.name] = cells(item.matrix_world @ bone.matrix)
        if item.type == "CAMERA":
            lenses[item.name] = numpy.degrees(item.data.angle_y)
        if item.type == "MESH":
            vertices = item.evaluated_get(graph).data.vertices
            own = numpy.empty(3 * len(vertices))
            vertices.foreach_get("co", own)
            world = numpy.array(TO_Y_UP @ item.matrix_world)
            points += (own.reshape(-1, 3) @ world[:3, :3].T + world[:3, 3]).round(6).ravel().tolist()
    lights = [item.name for item in scene.objects if item.type == "LIGHT"]
    return {"nodes": nodes, "lenses": lenses, "lights": lights, "points": points}


def report(path: str, frames: list[int]) -> list[dict[str, object]]:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.fbx(filepath=path, anim_offset=0)
    return [sighting(frame) for frame in frames]


source, target = sys.argv[-2:]
with open(source, encoding="utf-8") as request, open(target, "w", encoding="utf-8") as out:
    out.write(json.dumps([report(**entry) for entry in json.load(request)]))
