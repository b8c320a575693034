"""The work of tests/check-usd. Its arguments are the marey program, and further files to check."""
import json
import math
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy
from pxr import Usd, UsdGeom, UsdLux, UsdSkel

Matrix = numpy.ndarray
MOST_METRES = 1e-3
MOST_DEGREES = 0.1
# Vertices are compared for so many of each swarm's boids.
BOIDS_WITH_VERTICES = 5
marey, *further = sys.argv[1:]


def run(*arguments: object) -> str:
    return subprocess.run([marey, *map(str, arguments)], check=True, capture_output=True, text=True).stdout


def listed(*arguments: str) -> list[str]:
    """The names that a refusal offers."""
    refusal = subprocess.run([marey, *arguments], check=False, capture_output=True, text=True).stderr
    return re.findall(r"[\w-]+", refusal.rsplit(":", 1)[1])


def name_of(prim: Usd.Prim) -> str:
    return prim.GetMetadata("displayName") or prim.GetName()


def moved(points: object, matrix: Matrix) -> Matrix:
    return numpy.array(points).reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3]


class Sighting:
    """What OpenUSD makes of one frame, under the names that the matrices use."""

    def __init__(self, stage: Usd.Stage, frame: int) -> None:
        self.time = Usd.TimeCode(frame)
        self.places = UsdGeom.XformCache(self.time)
        self.nodes: dict[str, Matrix] = {}
        self.lenses: dict[str, float] = {}
        self.hidden: set[str] = set()
        self.points: dict[str, list[Matrix]] = defaultdict(list)
        self.add_children(stage.GetDefaultPrim())

    def world(self, prim: Usd.Prim) -> Matrix:
        return numpy.array(self.places.GetLocalToWorldTransform(prim)).T

    def add_children(self, parent: Usd.Prim) -> None:
        for prim in parent.GetChildren():
            if prim.IsA(UsdGeom.PointInstancer):
                self.add_instances(UsdGeom.PointInstancer(prim))
            elif prim.GetName() == "Body" and prim.IsA(UsdSkel.Root):
                self.add_figure(prim, name_of(parent))
            elif prim.GetName() == "Model" and parent.GetName() != "Shot":
                self.add_prop(prim, name_of(parent))
            elif prim.IsA(UsdGeom.Xformable):
                self.add_object(prim)

    def add_object(self, prim: Usd.Prim) -> None:
        name = name_of(prim)
        self.nodes[name] = self.world(prim)
        if UsdGeom.Imageable(prim).ComputeVisibility(self.time) == "invisible":
            self.hidden.add(name)
        if prim.IsA(UsdGeom.Camera):
            camera = UsdGeom.Camera(prim).GetCamera(self.time)
            self.lenses[name] = camera.GetFieldOfView(camera.FOVVertical)
        if prim.HasAPI(UsdLux.LightAPI):
            # USD's lights shine along their −Z, and Marey's along their −Y.
            self.nodes[name] = self.nodes[name] @ numpy.array([[1, 0, 0, 0], [0, 0, -1, 0], [0, 1, 0, 0], [0, 0, 0, 1]])
        if prim.IsA(UsdSkel.Root):
            self.add_figure(prim, name)
        else:
            self.add_children(prim)

    def add_prop(self, model: Usd.Prim, name: str) -> None:
        self.nodes[name] = self.world(model)
        for mesh in model.GetChildren():
            self.points[name].append(moved(UsdGeom.Mesh(mesh).GetPointsAttr().Get(), self.world(mesh)))

    def add_instances(self, instancer: UsdGeom.PointInstancer) -> None:
        prim = instancer.GetPrim()
        matrices = instancer.ComputeInstanceTransformsAtTime(self.time, self.time, applyMask=instancer.IgnoreMask)
        shown = instancer.ComputeMaskAtTime(self.time)
        meshes = prim.GetStage().GetPrimAtPath(instancer.GetPrototypesRel().GetTargets()[0]).GetChildren()
        for index, number in enumerate(instancer.GetIdsAttr().Get()):
            boid = f"{name_of(prim.GetParent())}.{number}"
            world = self.nodes[f"{boid}/{name_of(prim)}"] = self.world(prim) @ numpy.array(matrices[index]).T
            if shown and not shown[index]:
                self.hidden.add(boid)
            for mesh in meshes if number < BOIDS_WITH_VERTICES else []:
                self.points[boid].append(moved(UsdGeom.Mesh(mesh).GetPointsAttr().Get(), world))

    def add_figure(self, root: Usd.Prim, name: str) -> None:
        cache = UsdSkel.Cache()
        cache.Populate(UsdSkel.Root(root), Usd.PrimDefaultPredicate)
        (binding,) = cache.ComputeSkelBindings(UsdSkel.Root(root), Usd.PrimDefaultPredicate)
        skeleton = binding.GetSkeleton()
        query = cache.GetSkelQuery(skeleton)
        for joint, world in zip(skeleton.GetJointNamesAttr().Get(), query.ComputeJointWorldTransforms(self.places)):
            self.nodes[f"{name}/{joint}"] = numpy.array(world).T
        number = re.search(r"\.(\d+)$", name)
        for skin in binding.GetSkinningTargets() if not number or int(number[1]) < BOIDS_WITH_VERTICES else []:
            points = UsdGeom.Mesh(skin.GetPrim()).GetPointsAttr().Get()
            weights = numpy.array(skin.ComputeVaryingJointInfluences(len(points))[1]).reshape(len(points), -1)
            assert skin.ComputeSkinnedPoints(query.ComputeSkinningTransforms(self.time), points)
            # Matrices cut a skin into rigid pieces, so they know only the vertices that follow one joint.
            self.points[name].append(moved(points, self.world(skeleton.GetPrim()))[weights.max(axis=1) > 0.99999])


def degrees_between(ours: Matrix, theirs: Matrix) -> float:
    axes = [matrix[:3, :3] / numpy.linalg.norm(matrix[:3, :3], axis=0) for matrix in (ours, theirs)]
    return math.degrees(numpy.linalg.norm(axes[0] - axes[1], axis=0).max())


def farthest(points: Matrix, cloud: Matrix) -> float:
    sample = points[:: max(len(points) // 100, 1)]
    return max((numpy.linalg.norm(cloud - point, axis=1).min() for point in sample), default=0)


def compare(seen: Sighting, matrices: dict, frame: dict) -> tuple[float, float, int]:
    """The worst distance in the file's unit, the worst angle, and how many nodes were compared."""
    ours = {name: numpy.array(cells).reshape(4, 4) for name, cells in frame["matrices"].items()}
    kinds = {node["name"]: node["kind"] for node in matrices["nodes"]}
    clouds = defaultdict(list)
    for node in matrices["nodes"]:
        owner = node["name"].rsplit("/", 1)[0]
        is_needed = node["kind"] not in ("part", "swarm") or (node.get("meshes") and kinds.get(owner) != "prop")
        assert node["name"] in seen.nodes or not is_needed, f"{node['name']} is missing"
        for mesh in node.get("meshes", []) if owner in seen.points else []:
            clouds[owner].append(moved(matrices["meshes"][mesh]["positions"], ours[node["name"]]))
    assert seen.hidden == set(frame["hidden"]), "Other things are hidden."
    shared = seen.nodes.keys() & ours.keys()
    distances = [numpy.linalg.norm((ours[name] - seen.nodes[name])[:3, 3]) for name in shared]
    distances += [farthest(numpy.concatenate(seen.points[name]), numpy.concatenate(clouds[name])) for name in seen.points]
    angles = [degrees_between(ours[name], seen.nodes[name]) for name in shared]
    angles += [abs(seen.lenses[name] - lens["vertical_fov"]) for name, lens in frame["cameras"].items()]
    return max(distances), max(angles), len(shared)


def check(label: str, source: Path, folder: Path, frames: list[int], *options: str) -> bool:
    usd = folder / "shot.usda"
    run("convert", source, usd, "--frames", f"{frames[0]}:{frames[-1]}", *options)
    checker = subprocess.run(["usdchecker", "--strict", usd], check=False, capture_output=True, text=True)
    stage = Usd.Stage.Open(str(usd))
    stage.Reload()
    results = []
    for frame in frames:
        run("convert", source, folder / "frame.json", "--frames", frame, *options)
        matrices = json.loads((folder / "frame.json").read_text(encoding="utf-8"))
        results.append(compare(Sighting(stage, frame), matrices, matrices["frames"][0]))
    distance, degrees, nodes = numpy.max(results, axis=0)
    metres = distance * UsdGeom.GetStageMetersPerUnit(stage)
    passes = checker.returncode == 0 and metres < MOST_METRES and degrees < MOST_DEGREES
    print(f"{'ok  ' if passes else 'FAIL'} {label}: {nodes:.0f} nodes, within {1000 * metres:.3f} mm and {degrees:.4f}°", flush=True)
    if checker.returncode != 0:
        print(checker.stdout[:2000], checker.stderr[:2000])
    return passes


def spread_over(source: Path, folder: Path) -> list[int]:
    run("convert", source, folder / "copy.marey")
    count = json.loads((folder / "copy.marey").read_text(encoding="utf-8"))["settings"]["frames"]
    return sorted({0, count // 3, count - 1})


def main() -> int:
    passed = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        project = folder / "shot.marey"
        for name in listed("example", str(project), "--name", "?"):
            run("example", project, "--name", name)
            passed.append(check(f"example {name}", project, folder, spread_over(project, folder)))
        run("example", project)
        passed.append(check("Z up, in centimetres", project, folder, [10, 30], "--axes", "z-up", "--unit", "cm", "--ground"))
        for name in listed("swarm", "--preset", "?"):
            run("swarm", project, "--preset", name)
            passed.append(check(f"preset {name}", project, folder, [46, 47] if name == "benchmark" else spread_over(project, folder)))
        for path in map(Path, further):
            passed.append(check(path.name, path, folder, spread_over(path, folder)))
    return 0 if all(passed) else 1


sys.exit(main())
