#include "core/edit/character/posing.h"
#include "core/edit/edits.h"
#include "core/math/splines.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

TEST(Posing, AJointTurnsAboutTheAxisThatItsGizmoShows) {
    SKIP_WITHOUT_MOCAP();
    Dice dice(6);
    for (const char* file : {"acclaim/09_06-run.amc", "bvh/pybvh_test3.bvh"}) {
        const Scene scene = sceneOfTake("A", loadTake(mocapPath(file)));
        for (int joint = 0; joint < scene.objects[0]->skeleton().size(); ++joint) {
            const NodeRef node{scene.objects[0]->id, joint};
            const Manipulator manipulator({scene, 0.5}, node);
            const int axis = dice.integer(0, 2);
            if (!manipulator.turnable()[axis])
                continue;
            const Scene posed =
                setValue({scene, 0.5}, {node, keys::rotation, manipulator.turned(axis, 25).at(0).value});
            const Quat change = rotationOf(Evaluator(posed, 0.5).worldOf(node)) *
                                rotationOf(Evaluator(scene, 0.5).worldOf(node)).conjugate();
            EXPECT_TRUE(isNear(rotationVector(change), toRadians(25) * manipulator.turnDirection(axis), 1e-6)) << joint;
        }
    }
}

} // namespace

} // namespace marey
