#include "core/document/document.h"
#include "core/edit/edits.h"
#include "core/edit/lane_clipboard.h"
#include "core/edit/lane_edits.h"
#include "core/edit/values.h"
#include "core/io/project/project.h"
#include "core/library/catalogue.h"
#include "core/skeleton/walker.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

Scene randomKeyEdit(const Scene& scene, ObjectId id, Dice& dice) {
    const double time = dice.real(0, 8);
    const LaneSelection keys = itemsIn(scene, {id}, {time, time + dice.real(0, 2)});
    if (keys.empty())
        return keyNode(scene, {id}, time);
    switch (dice.integer(0, 3)) {
    case 0:
        return shiftItems(scene, keys, dice.real(-3, 3)).scene;
    case 1:
        return scaleItems(scene, keys, time, dice.real(-2, 2)).scene;
    case 2:
        return duplicateItems(scene, keys, dice.real(0, 9)).scene;
    default:
        return deleteItems(scene, keys).scene;
    }
}

Scene randomEdit(const Scene& scene, Dice& dice) {
    const int choice = dice.integer(0, 11);
    if (scene.objects.empty() || choice == 0)
        return addObject(scene, dice.pick(addables()).make(scene, {Orbit{dice.vector(5)}}));
    const ObjectId id = dice.pick(scene.objects)->id;
    switch (choice) {
    case 1:
        return removeObjects({scene, 0}, {id});
    case 2:
        return duplicateObjects(scene, {id});
    case 3:
        return renameObject(scene, id, "Name " + QString::number(dice.integer(0, 3)));
    case 4:
        return shiftTake(scene, id, dice.real(-2, 2));
    case 5:
        return setValue({scene, dice.real(0, 9)}, {{id}, keys::position, dice.vector(5)}, dice.integer(0, 1) == 0);
    case 6:
        return keyNode(scene, {id}, dice.real(0, 9));
    default:
        return randomKeyEdit(scene, id, dice);
    }
}

TEST(History, RandomEditsUndoRedoAndSave) {
    for (const unsigned seed : {1, 2, 3}) {
        Dice dice(seed);
        Document document;
        std::vector<Scene> history{document.scene()};
        for (int step = 0; step < 150; ++step) {
            document.apply("Edit", randomEdit(document.scene(), dice));
            if (document.scene() != history.back())
                history.push_back(document.scene());
        }
        ASSERT_EQ(document.undoStack().count(), countOf(history) - 1);
        EXPECT_TRUE(parseProject(projectText(document.scene()), {}) == document.scene());
        for (int step = countOf(history) - 2; step >= 0; --step) {
            document.undoStack().undo();
            ASSERT_TRUE(document.scene() == history[step]);
        }
        for (int step = 1; step < countOf(history); ++step) {
            document.undoStack().redo();
            ASSERT_TRUE(document.scene() == history[step]);
        }
    }
}

} // namespace

} // namespace marey
