#include "tests/support/readers.h"

#include "core/edit/camera_edits.h"
#include "core/edit/character/layer_edits.h"
#include "core/edit/character/strip_edits.h"
#include "core/edit/edits.h"
#include "core/edit/route/route_edits.h"
#include "core/edit/values.h"
#include "core/evaluate/baking.h"
#include "core/io/camera/bryce_table.h"
#include "core/io/camera/chan.h"
#include "core/io/formats.h"
#include "core/io/mocap/acclaim.h"
#include "core/io/mocap/bvh.h"
#include "core/io/mocap/joint_map.h"
#include "core/io/project/preset_files.h"
#include "core/io/project/project.h"
#include "core/io/text/files.h"
#include "core/io/text/json_fields.h"
#include "core/io/text/number_list.h"
#include "core/io/text/route_csv.h"
#include "core/library/preset_objects.h"
#include "core/scene/kinds/swarm_presets.h"
#include "core/skeleton/walker.h"
#include "core/view/composer.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace marey {

namespace {

QByteArray walkerAs(const QString& extension) {
    const QTemporaryDir folder;
    Warnings warnings;
    writeScene(sceneOfTake("a", trimmedTake(walkingTake(1, 8, 24), {0, 2})), folder.filePath("a." + extension), {},
               warnings);
    return readBinaryFile(folder.filePath("a." + extension));
}

/// A project with all that a character can play, on a short take, so that most of its text is about that.
QByteArray layeredProject() {
    const Clip clip{"Walk", trimmedTake(walkingTake(1, 8, 8), {0, 8})};
    const ObjectId id{1};
    Scene scene = addStrip(sceneOfTake("a", *clip.take), {id}, clip, 1).scene;
    scene = addStrip(addLayer(withStripEnd(scene, {id, LayerId::Base, 1}, 3), id, {.name = "Over"}), {id, LayerId{1}},
                     clip, 0)
                .scene;
    scene = keyValue(scene, {id, 1}, keys::rotation, Vec3(9, 9, 9), 0.25);
    for (const ValueEdit& edit : ValueEdits{{{id}, "pinned", true, {id, LayerId::Base, 0}},
                                            {{id}, "heading", 20, {id, LayerId::Base, 1}},
                                            {{id}, "keep_feet_planted", true}})
        scene = setValue({scene, 0}, edit);
    return projectText(scene);
}

/// A character on a route, who looks at a camera on another.
QByteArray routedProject() {
    const Clip clip{"Walk", walkingTake(2, 8, 8)};
    const Route route{{{Vec3::Zero()}, {Vec3(1, 0, 1), true, true, 1.5, 0.25}, {Vec3(1.5, 0, 1)}}};
    Scene scene = addRouteStrip(sceneOfTake("a", *clip.take), ObjectId{1}, route, std::array{clip}, 1).scene;
    scene = withOwnRoute(addObject(scene, blankObject("camera")), ObjectId{2}, route);
    return projectText(setValue({scene, 0}, {{ObjectId{1}}, "look_at", NodeRef{ObjectId{2}}}));
}

/// A crowd with states, under a marker and two shots.
QByteArray directedProject() {
    Scene scene =
        withPresetObjects(addObject({.settings = {.frames = 12}}, presetSwarm("street")), ObjectId{1}, "street");
    scene = addObject(scene, blankObject("camera"));
    const ObjectId camera = scene.objects.back()->id;
    scene = addCut(addCut(scene, camera, 0).scene, camera, 0.25).scene;
    scene.extraShots = {{{0, 0.25}, camera, {.name = "Again"}}};
    scene.markers = {{.time = 0.25, .name = "Beat"}};
    return projectText(addObject(scene, {.name = "Hum", .data = Sound{.bytes = "RIFF", .duration = 1}}));
}

/// The path of a file with these bytes, which lasts until the next is asked for.
QString fileOf(const QByteArray& bytes, const QString& extension) {
    static const QTemporaryDir folder;
    writeFile(folder.filePath("a." + extension), viewOf(bytes));
    return folder.filePath("a." + extension);
}

Scene modelScene(const QByteArray& bytes, const QString& extension) {
    Warnings warnings;
    return readScene(fileOf(bytes, extension), {.followsCurves = bytes.size() % 2 == 0}, warnings);
}

Scene parsed(char reader, const QByteArray& text) {
    static const Asf skeleton = parseAsf(viewOf(walkerAs("asf")), {});
    Warnings warnings;
    switch (static_cast<unsigned char>(reader) % 13) {
    case 0:
        return sceneOfTake("a", parseBvh(viewOf(text), {}, warnings));
    case 1:
        return sceneOfTake("a", parseAsf(viewOf(text), {}).take);
    case 2:
        return sceneOfTake("a", parseAmc(viewOf(text), {}, skeleton, warnings));
    case 3:
        return parseChan(viewOf(text), {}, {});
    case 4:
        return keyBryceRows(addObject({}, {.name = "a", .data = Camera{}}), static_cast<ObjectId>(1), 0,
                            parseBryceTable(text, {}));
    case 5:
        parseNumberList(viewOf(text), {});
        return {};
    case 7:
        return modelScene(text, "fbx");
    case 8:
        return modelScene(text, "gltf");
    case 9:
        return withOwnRoute(addObject({}, blankObject("marker")), ObjectId{1}, {parseRouteCsv(text, {}, warnings)});
    case 10:
        return modelScene(text, "glb");
    case 11:
        readJointMap(fileOf(text, "json"));
        return {};
    case 12:
        return addObject({}, readPresetFile(fileOf(text, "json")));
    default:
        return parseProject(text, {});
    }
}

} // namespace

QByteArray textFbx(const QByteArray& settings, const QByteArray& thigh, const QByteArray& objects,
                   const QByteArray& connections) {
    return "; A leg\nFBXHeaderExtension: { FBXVersion: 7400 }\nGlobalSettings: { Properties70: {\n" + settings + R"(
P: "TimeMode", "enum", "", "", 6 } }
Objects: {)" +
           objects + R"(
Model: 10, "Model::Hips", "LimbNode" { Properties70: { P: "Lcl Translation", "", "", "A", 0, 100, 0 } }
Model: 11, "Model::Thigh", "LimbNode" { Properties70: {
)" + thigh +
           R"(
P: "Lcl Translation", "", "", "A", 10, -5, 0 } }
Model: 12, "Model::Knee", "LimbNode" { Properties70: { P: "Lcl Translation", "", "", "A", 0, 40, 0 } }
AnimationStack: 20, "AnimStack::Kick", "" { }
AnimationLayer: 21, "AnimLayer::Base", "" { }
AnimationCurveNode: 30, "AnimCurveNode::R", "" { }
AnimationCurve: 40, "AnimCurve::", "" { KeyTime: *2 { a: 0, 46186158000 } KeyValueFloat: *2 { a: 0, 90 } }
}
Connections: { C: "OO", 11, 10 C: "OO", 12, 11 C: "OO", 21, 20 C: "OO", 30, 21
C: "OP", 30, 11, "Lcl Rotation" C: "OP", 40, 30, "d|X"
)" + connections +
           "\n}\n";
}

const QByteArray fbxFlag = R"(
Model: 13, "Model::Flag", "Mesh" { Properties70: { P: "GeometricTranslation", "", "", "", 0, 50, 0 } }
Geometry: 50, "Geometry::", "Mesh" { Vertices: *9 { a: 0, 0, 0, 20, 0, 0, 0, 100, 0 } PolygonVertexIndex: *3 { a: 0, 1, -3 } }
Deformer: 60, "Deformer::", "Skin" { }
Deformer: 61, "SubDeformer::", "Cluster" { Indexes: *3 { a: 0, 1, 2 } Weights: *3 { a: 1, 1, 1 }
Transform: *16 { a: 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -10, -95, 0, 1 }
TransformLink: *16 { a: 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 10, 95, 0, 1 } })";
const QByteArray fbxFlagLinks = R"(C: "OO", 50, 13 C: "OO", 60, 50 C: "OO", 61, 60 C: "OO", 11, 61)";

bool feedReader(const QByteArray& input) {
    Scene scene;
    try {
        scene = parsed(input.isEmpty() ? '\0' : input[0], input.mid(1));
    } catch (const Error&) {
        return false;
    }
    // Whatever is read must show, and must open again once it is saved.
    Composer().compose({scene, defaultView(scene)}, 0.1);
    planCaches(scene);
    parseProject(projectText(scene), {});
    return true;
}

std::vector<QByteArray> readerSeeds() {
    return {'\0' + walkerAs("bvh"),
            '\1' + walkerAs("asf"),
            '\2' + walkerAs("amc"),
            QByteArray("\3") + "0 1 2 3 4 5 6 40\n1 1.5 2 3 4 5 7 41\n",
            "\4id,angle_x,angle_y,origin_x,origin_y,origin_z\n1000,4,-68,394,-123,1e4\n",
            "\5frames\n1, 5\n9 # last\n",
            '\6' + readTextFile(MAREY_SOURCE_DIR "/tests/data/version1.marey"),
            '\6' + layeredProject(),
            '\7' + textFbx({}, {}, fbxFlag, fbxFlagLinks),
            '\10' + walkerAs("gltf"),
            "\11x, y,z,time,wait,corner\n0,0,0,,0.5,\n1.5,0,2,4,,yes\n-2,0.5,3,,1,\n",
            '\6' + routedProject(),
            '\6' + directedProject(),
            '\7' + walkerAs("fbx"),
            '\12' + walkerAs("glb"),
            '\13' + QByteArray(R"({"Hips": "root", "Head": "head", "Tail": ""})"),
            '\14' + QJsonDocument(valuesToJson(presetValues(presetSwarm("birds")))).toJson()};
}

} // namespace marey
