"""Times Blender at the benchmarks' jobs, and prints "seconds=". Run with Blender's -P, and after "--" one of:

    import IN.bvh          imports a take
    fbx IN.bvh OUT.fbx     imports it, and exports it as FBX
    boids COUNT            a step of boids that separate and flock, with about 20 neighbours each
"""
import math
import sys
import time

import bpy
from io_anim_bvh import import_bvh

import_bvh.open = lambda path, _mode: open(path, encoding="utf-8")  # Python 3.11 dropped its mode "rU".


def time_import(source: str) -> float:
    start = time.time()
    bpy.ops.import_anim.bvh(filepath=source, update_scene_fps=True, update_scene_duration=True)
    return time.time() - start


def time_fbx(source: str, target: str) -> float:
    start = time.time()
    time_import(source)
    bpy.ops.export_scene.fbx(filepath=target, bake_anim_use_all_actions=False, bake_anim_use_nla_strips=False)
    return time.time() - start


def time_boids(count: str) -> float:
    boids_in_a_cubic_metre = 22 / (4 / 3 * math.pi)  # Those near the cube's faces have fewer neighbours.
    bpy.ops.mesh.primitive_cube_add(size=(int(count) / boids_in_a_cubic_metre) ** (1 / 3))
    bpy.ops.object.particle_system_add()
    flock = bpy.context.object.particle_systems[0].settings
    # All start at once. Two boids of half a metre keep apart within one, and they are too slow to thin out.
    for key, value in {"count": int(count), "frame_end": 1, "emit_from": "VOLUME", "distribution": "RAND",
                       "physics_type": "BOIDS", "particle_size": 0.5}.items():
        setattr(flock, key, value)
    flock.boids.air_speed_max = 1
    flock.boids.states[0].ruleset_type = "AVERAGE"
    clock = []
    for frame in range(1, 14):
        bpy.context.scene.frame_set(frame)
        clock.append(time.time())
    return (clock[-1] - clock[-11]) / 10


job, *arguments = sys.argv[sys.argv.index("--") + 1:]
bpy.ops.wm.read_factory_settings(use_empty=True)
print("seconds=%f" % {"import": time_import, "fbx": time_fbx, "boids": time_boids}[job](*arguments))
