#include "tests/support/fixtures.h"

namespace marey {

namespace {

TEST(SwarmCommand, WritesARowForEachBoidAndKey) {
    const Scratch scratch;
    const QStringList settings{"--set", "count=3",    "--set", "end_time=2",  "--set",     "keyframe_rate=5",
                               "--set", "pre_roll=0", "--set", "planar=true", "--threads", "1"};
    const QJsonObject result = runMarey(QStringList{"swarm", scratch.path("a.csv")} + settings).json();
    EXPECT_EQ(result["boids"], 3);
    EXPECT_EQ(result["steps"], 60);
    const QStringList rows = QString(readTextFile(scratch.path("a.csv"))).split('\n', Qt::SkipEmptyParts);
    ASSERT_EQ(rows.size(), 1 + 3 * 11);
    EXPECT_EQ(rows[0], "time,boid,x,y,z,heading,pitch,bank,speed");
    ASSERT_EQ(runMarey(QStringList{"swarm", scratch.path("a.marey")} + settings).status, 0);
    EXPECT_TRUE(mentions(runMarey({"positions", scratch.path("a.marey"), "--frames", "48"}).out,
                         "48,Swarm.2/body," + rows.back().section(',', 2, 4)));
    ASSERT_EQ(runMarey({"swarm", scratch.path("late.marey"), "--set", "start_time=3"}).status, 0);
    ASSERT_EQ(runMarey({"convert", scratch.path("late.marey"), scratch.path("late.csv"), "--fps", "10"}).status, 0);
    EXPECT_TRUE(mentions(readTextFile(scratch.path("late.csv")).left(80), "speed\n3.000000,0,"));
    EXPECT_EQ(runMarey({"swarm", "--set", "min_speed=99"}).status, 1);
    EXPECT_EQ(runMarey({"swarm", "--set", "nonsense=1"}).status, 2);
}

TEST(SwarmCommand, SetsTheRowsOfAnyListsItems) {
    const Scratch scratch;
    const QStringList settings{"swarm", scratch.path("a.csv"), "--set", "count=1",
                               "--set", "states.0.name=Slow",  "--set", "states.0.max_speed=0.5"};
    ASSERT_EQ(runMarey(settings).status, 0);
    EXPECT_NEAR(QString(readTextFile(scratch.path("a.csv"))).section(',', -1).toDouble(), 3.5, 1e-3);
    EXPECT_TRUE(mentions(runMarey(settings + QStringList{"--set", "transitions.0.to=Fast"}).err, "“Fast”"));
    EXPECT_EQ(runMarey(settings + QStringList{"--set", "states.2.name=Gap"}).status, 2);
}

TEST(SwarmCommand, TheBenchmarkPresetKeepsAboutTwentyNeighbours) {
    for (const char* count : {"count=2000", "count=30000"})
        EXPECT_NEAR(runMarey({"swarm", "--preset", "benchmark", "--set", count}).json()["mean_neighbours"].toDouble(),
                    20, 3);
}

TEST(SwarmCommand, TheManualsReferenceIsTheGeneratedOne) {
    EXPECT_TRUE(
        QString(readTextFile(MAREY_SOURCE_DIR "/docs/swarms.md")).contains(runMarey({"swarm", "--list"}).out + "\n"));
}

} // namespace

} // namespace marey
