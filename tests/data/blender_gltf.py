"""Imports a glTF file, then reports on it. Run with Blender's -P, and after "--" one of:

    FILE poses OUT.json FRAME...       world matrices of all objects and bones, by frame and name, with Y up
    FILE picture OUT.png FRAME CAMERA  a small Cycles render of base colours, on a transparent ground
    FILE shadows OUT FRAME CAMERA      only the lights' direct light, into OUT-on.png and, without shadows, OUT-off.png
    FILE time CAMERA                   Workbench's seconds a frame at 720p with anti-aliasing and shadows
"""
import json
import sys
import time

import bpy
import numpy
from mathutils import Matrix

numpy.bool = bool  # Blender 3.4's importer uses this name, which NumPy 1.24 dropped.
TO_Y_UP = Matrix(((1, 0, 0, 0), (0, 0, 1, 0), (0, -1, 0, 0), (0, 0, 0, 1)))
scene = bpy.context.scene


def poses(frame: int) -> dict[str, list[float]]:
    scene.frame_set(frame)
    found = {}
    for item in scene.objects:
        aimed = item.type in ("CAMERA", "LIGHT")
        if aimed or item.name not in found:
            found[item.data.name if aimed else item.name] = item.matrix_world @ (Matrix() if aimed else TO_Y_UP.inverted())
        for bone in item.pose.bones if item.pose else []:
            found["bone " + bone.name] = item.matrix_world @ bone.matrix
    return {name: [cell for row in TO_Y_UP @ matrix for cell in row] for name, matrix in found.items()}


def look_through(camera: str, width: int, height: int) -> None:
    scene.camera = next(item for item in scene.objects if item.type == "CAMERA" and item.data.name == camera)
    scene.render.resolution_x, scene.render.resolution_y = width, height


def render_picture(path: str, frame: str, camera: str) -> None:
    look_through(camera, 320, 180)
    scene.frame_set(int(frame))
    scene.render.engine = "CYCLES"
    scene.cycles.samples = 16
    scene.cycles.use_denoising = False
    scene.render.film_transparent = True
    scene.view_settings.view_transform = "Standard"
    scene.render.filepath = path
    bpy.ops.render.render(write_still=True)


def render_shadows(stem: str, frame: str, camera: str) -> None:
    look_through(camera, 640, 360)
    scene.frame_set(int(frame))
    scene.render.engine = "CYCLES"
    scene.cycles.samples = 8
    scene.cycles.max_bounces = 0
    scene.cycles.use_denoising = False
    scene.view_settings.view_transform = "Standard"
    scene.world = None
    for light in bpy.data.lights:
        light.shadow_soft_size = 0
        # This version's importer does not convert glTF's units.
        light.energy = 2 if light.type == "SUN" else 600
    for name, cast in (("on", True), ("off", False)):
        for item in scene.objects:
            item.visible_shadow = cast
        scene.render.filepath = f"{stem}-{name}.png"
        bpy.ops.render.render(write_still=True)


def time_workbench(camera: str) -> None:
    look_through(camera, 1280, 720)
    scene.render.engine = "BLENDER_WORKBENCH"
    scene.display.shading.show_shadows = True
    scene.render.filepath = bpy.app.tempdir + "frame.png"
    seconds = []
    for frame in range(0, 240, 40):
        start = time.time()
        scene.frame_set(frame)
        bpy.ops.render.render(write_still=True)
        seconds.append(time.time() - start)
    # The first frame compiles shaders.
    print(f"seconds_per_frame={sum(seconds[1:]) / len(seconds[1:])}")


source, task, *rest = sys.argv[sys.argv.index("--") + 1:]
for unwanted in list(scene.objects):
    bpy.data.objects.remove(unwanted)
bpy.data.orphans_purge(do_recursive=True)
bpy.ops.import_scene.gltf(filepath=source)
if task == "poses":
    with open(rest[0], "w", encoding="utf-8") as out:
        json.dump({frame: poses(int(frame)) for frame in rest[1:]}, out)
elif task == "picture":
    render_picture(*rest)
elif task == "shadows":
    render_shadows(*rest)
else:
    time_workbench(*rest)
