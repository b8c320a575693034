#include "core/io/project/project.h"
#include "tests/support/fixtures.h"

#include <QJsonDocument>

namespace marey {

namespace {

Scene openedAsVersion1(const QByteArray& objects, Warnings& warnings) {
    return parseProject(R"({"format": "marey", "version": 1, "next_id": 9, "settings": {}, "objects": [)" + objects +
                            "]}",
                        {}, &warnings);
}

TEST(MigratingVersion1, HiddenTracksBecomeCutsAndAFrozenFlight) {
    // Two poses of one boid, at X = 1 and X = 2, which the keys play in reverse.
    const auto pose = [](float x) {
        return QByteArray(reinterpret_cast<const char*>(std::array<float, 7>{x}.data()), 28).toBase64();
    };
    Warnings warnings;
    const Scene scene = openedAsVersion1(R"(
        {"id": 1, "name": "A", "kind": "camera", "hidden": true, "parameters": {"cut": 0}, "tracks": [
            {"node": -1, "parameter": "cut", "interpolation": "bezier", "times": [0, 2], "values": [0, 0]}]},
        {"id": 2, "name": "B", "kind": "camera", "parameters": {}, "tracks": [
            {"node": -1, "parameter": "cut", "interpolation": "bezier", "times": [1, 2], "values": [0, 0]}]},
        {"id": 3, "name": "S", "kind": "swarm", "parameters": {"flight": 0}, "frozen": [")" +
                                             pose(1) + R"(", ")" + pose(2) + R"("], "tracks": [
            {"node": -1, "parameter": "flight", "interpolation": "linear", "times": [0, 1, 2], "values": [1, 0, 1]}]})",
                                         warnings);
    EXPECT_EQ(scene.cuts,
              (std::vector<Cut>{{0, ObjectId{1}, {"010"}}, {1, ObjectId{2}, {"020"}}, {2, ObjectId{2}, {"030"}}}));
    EXPECT_TRUE(!scene.objects[0]->visible && scene.objects[1]->visible && warnings.isEmpty());
    for (const auto& [time, x] : {std::pair{0, 2}, {1, 1}, {2, 2}})
        EXPECT_EQ(Evaluator(scene, time).positionOf({ObjectId{3}, 0}).x(), x);
}

TEST(MigratingVersion1, AnAttractorOnACameraThatFollowsItsFlockPullsAsItDid) {
    Warnings warnings;
    const Scene scene = openedAsVersion1(R"(
        {"id": 1, "name": "Birds", "kind": "swarm", "parameters": {"count": 3}},
        {"id": 2, "name": "Camera", "kind": "camera", "parameters": {"follow": [1, -1], "position": [0, 2, 9]}},
        {"id": 3, "name": "Lure", "kind": "attractor", "parameters": {"target": [2, -1]}})",
                                         warnings);
    EXPECT_TRUE(mentions(warnings.join(' '), "“Lure” was on “Camera”"));
    EXPECT_EQ(planCaches(scene).orders.at(0).inputs->at(0).pulls.at(0).pull.at(0).points.at(0), Vec3f(0, 2, 9));
}

} // namespace

} // namespace marey
