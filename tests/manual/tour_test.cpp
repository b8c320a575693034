#include "core/library/catalogue.h"
#include "tests/support/window_test.h"

#include <QSettings>
#include <QTabWidget>

namespace marey {

namespace {

/// What one page of the manual shows.
struct TourStop {
    const char* page;
    /// An example's name, or else steps of `marey edit`, in which @ is a folder with a walk and a route.
    const char* scene;
    int frame;
    /// Null for the first object.
    const char* selected;
    /// Commands, in turn.
    QStringList commands{};
    std::optional<Orbit> view{};
    /// Of the dialog that the commands open.
    int tab = 0;
};

const std::vector<TourStop>& tourStops() {
    static const std::vector<TourStop> stops{
        {"editor", "gate", 24, "Walker", {"camera.throughCuts"}},
        {"sequence", "gate", 200, "Tracking camera", {"camera.throughCuts", "window.shots"}},
        {"crowds", "gate", 120, "Crowd", {"swarm.properties"}, Orbit{{12, 0, -4}, 10, 35, 42}, 2},
        {"export", "gate", 540, "Flying camera", {"camera.throughCuts", "file.export"}},
        {"layout", "square", 160, "Tower", {"camera.throughCuts", "view.split"}},
        {"swarms", "birds", 120, nullptr, {"swarm.properties"}},
        {"cameras", "fly-through", 200, "Flying camera", {}, Orbit{{0, 1, 12}, -60, 25, 26}},
        {"interpolation", "fly-through", 110, "Flying camera", {"camera.throughCuts", "window.curves"}},
        {"characters", "walk", 0, "Walker", {"character.body"}},
        {"cleanup", "--import Walk=@walk.bvh", 30, "Walk", {"clean.lock"}, Orbit{{0, 0.9, 0.6}, 90, 8, 4}},
        {"formats", "--import Walk=@walk.bvh", 30, "Walk", {"file.export"}},
        {"staging",
         "--add Walker=character --add Hat=cylinder --set Hat.size=0.24,0.16,0.24 --set Hat.position=0,1.78,0.02 --set "
         "Hat.colour=0.2,0.2,0.25 --set Hat.parent=Walker/Head --add Case=box --set Case.size=0.1,0.3,0.45 --set "
         "Case.colour=0.7,0.35,0.15 --set Case.position=0.27,0.62,1.55 --attach Case@30:120=Walker/LeftHand",
         54,
         "Case",
         {},
         Orbit{{0, 1, 2.8}, 60, 10, 4}},
        {"clips",
         "--import Walk=@walk.bvh --set Walk.strips.0.length=4 --strip Walk@96=@walk.bvh --layer Walk=Wave --key "
         "Walk/LeftArm.rotation@40=0,0,0 --key Walk/LeftArm.rotation@70=-140,0,0 --key Walk/LeftArm.rotation@110=0,0,0",
         70,
         "Walk",
         {"window.layers"},
         Orbit{{0, 1, 3.6}, 60, 10, 4}},
        {"routes",
         "--add Stairs=stairs --set Stairs.position=3,0.34,5.6 --set Stairs.rotation=0,180,0 "
         "--add Landing=box --set Landing.size=1.6,0.68,2 --set "
         "Landing.position=3,0.34,7.2 --add Walker=character --set Walker.position=0,0,0 --route Walker=@way.csv",
         150,
         "Walker",
         {},
         Orbit{{1.5, 0.4, 3.6}, 70, 25, 8}}};
    return stops;
}

/// Each page's commonest job, on a small screen. docs/make-pictures keeps the English screenshots.
class TourWindow : public WindowTest, public testing::WithParamInterface<const char*> {
protected:
    void stage(const TourStop& stop) {
        restart();
        window().setGeometry(0, 0, 1366, 730);
        const QString words = QString(stop.scene).replace("=@", '=' + scratch.path({}) + '/');
        document().reset(words.startsWith('-') ? edited(words) : exampleScene(words));
        document().setFrame(stop.frame);
        const Object* selected = !stop.selected
                                     ? scene().objects.front().get()
                                     : scene().findNamed(words.startsWith('-') ? stop.selected : Tr::tr(stop.selected));
        ASSERT_TRUE(selected) << stop.page;
        document().selectNodes({{selected->id}});
        window().view().change([&](ViewSettings& view) {
            if (stop.view)
                std::tie(view.eye, view.followed, view.orbit) =
                    std::tuple(Eye::WorkingView, ObjectId::None, *stop.view);
        });
        for (const QString& command : stop.commands)
            if (const auto* action = window().findChild<QAction*>(command); !action || !action->isChecked())
                choose(command);
    }

    Scratch scratch;
};

TEST_P(TourWindow, EveryPageFitsASmallScreen) {
    ASSERT_EQ(runMarey({"example", scratch.path("walk.bvh")}).status, 0);
    scratch.write("way.csv", "x,y,z,wait,corner\n0,0,0,,\n0,0,3,1,yes\n3,0,3.5,,yes\n3,0.68,7.4,,\n");
    for (const TourStop& stop : tourStops()) {
        QSettings().clear();
        QSettings().setValue("language", GetParam());
        stage(stop);
        for (QDialog* dialog : window().findChildren<QDialog*>()) {
            if (auto* tabs = dialog->findChild<QTabWidget*>())
                tabs->setCurrentIndex(stop.tab);
            EXPECT_EQ(clippedIn(*dialog), QStringList()) << stop.page;
        }
        EXPECT_EQ(clippedIn(window()), QStringList()) << stop.page;
        EXPECT_EQ(window().size(), QSize(1366, 730)) << stop.page;
        screenshot(QString("%1-%2").arg(GetParam(), stop.page));
    }
}

INSTANTIATE_TEST_SUITE_P(Shipped, TourWindow, testing::Values("en", "de", "fr"));

} // namespace

} // namespace marey
