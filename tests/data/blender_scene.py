"""Builds a small scene, and exports it in several ways into a folder.

Usage: blender -b --factory-startup -P blender_scene.py -- FOLDER
Two rigs with the same bone names stand at x = -1 and 1. Each has a triangle on its upper bone, which tips a quarter turn
forward in 24 frames. A camera moves from (0, 1, 5) to (2, 1, 5), and a lamp shines down; all with Y up.
"""

import math
import sys

import bpy

folder = sys.argv[-1]
bpy.ops.wm.read_homefile(use_empty=True)
scene = bpy.context.scene
scene.frame_start, scene.frame_end = 0, 24
bpy.context.preferences.edit.keyframe_new_interpolation_type = "LINEAR"


def add(name: str, data: bpy.types.ID, place: tuple[float, float, float]) -> bpy.types.Object:
    item = bpy.data.objects.new(name, data)
    item.location = place
    scene.collection.objects.link(item)
    return item


def add_triangle(name: str) -> bpy.types.Object:
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata([(0, 0, 1), (0.5, 0, 1), (0, 0, 2)], [], [(0, 1, 2)])
    for point in mesh.color_attributes.new("Col", "FLOAT_COLOR", "POINT").data:
        point.color = (0.214, 0.214, 0.214, 1)
    return add(name, mesh, (0, 0, 0))


def add_rig(name: str, x: float) -> None:
    rig = bpy.context.view_layer.objects.active = add(name, bpy.data.armatures.new(name), (x, 0, 0))
    bpy.ops.object.mode_set(mode="EDIT")
    lower, upper = rig.data.edit_bones.new("Lower"), rig.data.edit_bones.new("Upper")
    lower.tail, upper.head, upper.tail, upper.parent = (0, 0, 1), (0, 0, 1), (0, 0, 2), lower
    bpy.ops.object.mode_set(mode="OBJECT")
    skin = add_triangle(name + " skin")
    skin.parent = rig
    skin.vertex_groups.new(name="Upper").add([0, 1, 2], 1, "REPLACE")
    skin.modifiers.new("Skin", "ARMATURE").object = rig
    bone = rig.pose.bones["Upper"]
    bone.rotation_mode = "XYZ"
    for frame in (0, 24):
        bone.rotation_euler.x = math.pi / 2 * frame / 24
        bone.keyframe_insert("rotation_euler", frame=frame)


add_rig("A", -1)
add_rig("B", 1)
camera = add("Shot", bpy.data.cameras.new("Shot"), (0, -5, 1))
camera.rotation_euler.x = math.pi / 2
for frame in (0, 24):
    camera.location.x = frame / 12
    camera.keyframe_insert("location", frame=frame)
add("Lamp", bpy.data.lights.new("Lamp", "SUN"), (0, 0, 4)).data.energy = math.pi
scene.frame_set(0)
for up, forward in (("Y", "-Z"), ("Z", "Y"), ("X", "-Z"), ("-Y", "Z")):
    bpy.ops.export_scene.fbx(
        filepath=f"{folder}/{up}.fbx", axis_up=up, axis_forward=forward, bake_anim_use_all_actions=False, bake_anim_use_nla_strips=False
    )
bpy.ops.wm.obj_export(filepath=f"{folder}/a.obj", export_colors=True)
