#include "core/library/catalogue.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

TEST(Files, AnAbandonedWriteLeavesTheOldFileWhole) {
    const Scratch scratch;
    const QString path = scratch.write("old.bvh", "old");
    std::stop_source stop;
    stop.request_stop();
    Warnings warnings;
    EXPECT_THROW(writeScene(exampleScene("walk"), path, {}, warnings, Progress(stop.get_token(), {})), Cancelled);
    EXPECT_EQ(readTextFile(path), "old");
    EXPECT_EQ(scratch.files(), QStringList{"old.bvh"});
}

} // namespace

} // namespace marey
