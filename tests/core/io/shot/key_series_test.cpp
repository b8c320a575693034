#include "core/io/shot/key_series.h"
#include "core/io/text/spool.h"
#include "core/math/splines.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

constexpr KeyStyle lengths{3, 1e-5};
constexpr KeyStyle turns{4, 1e-5};

KeySeries seriesOf(std::span<const KeyValue> samples, const KeyStyle& style) {
    KeySeries series;
    for (int step = 0; step < countOf(samples); ++step)
        series.add(step, countOf(samples), samples[step], style);
    return series;
}

TEST(KeySeries, KeepsOnlyTheCornersOfHoldsAndRamps) {
    std::vector<KeyValue> samples(1000);
    for (int step = 0; step < 1000; ++step)
        samples[step] = {0.01F * static_cast<float>(std::clamp(step, 100, 700)), 5, 0, 0};
    const KeySeries series = seriesOf(samples, lengths);
    EXPECT_EQ(std::vector(series.steps().begin(), series.steps().end()), (std::vector{0, 100, 700, 999}));
    EXPECT_FALSE(seriesOf(std::span(samples).first(101), lengths).varies());
}

TEST(KeySeries, AnEvenTurnHasAKeyEveryTenDegrees) {
    std::vector<KeyValue> samples;
    for (int step = 0; step <= 1000; ++step)
        samples.emplace_back((step % 2 == 0 ? 1 : -1) * axisRotation(1, 0.72 * step).coeffs().cast<float>());
    const KeySeries series = seriesOf(samples, turns);
    EXPECT_EQ(series.steps().size(), 1000 / 13 + 2);
    for (std::size_t first = 4; first < series.values().size(); first += 4)
        ASSERT_GT((KeyValue::Map(&series.values()[first]) * KeyValue::Map(&series.values()[first - 4])).sum(), 0.99);
}

TEST(KeySeries, GivesEverySampleBackWithinItsTolerance) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        Dice dice(seed);
        const KeyStyle& style = seed % 2 == 0 ? lengths : turns;
        std::vector<KeyValue> samples;
        Vec3 place = dice.vector(1);
        Vec3 velocity = Vec3::Zero();
        const int count = dice.integer(1, 400);
        for (int step = 0; step < count; ++step) {
            if (dice.integer(0, 30) == 0)
                velocity = dice.vector(dice.pick(std::array{0.0, 1e-6, 1e-3, 0.1}));
            place += velocity + dice.vector(seed % 3 == 0 ? 8e-6 : 0);
            samples.emplace_back((style.isRotation() ? fromRotationVector(place).coeffs()
                                                     : Eigen::Vector4d(place.x(), place.y(), place.z(), 0))
                                     .cast<float>());
        }
        const std::vector<float> back = seriesOf(samples, style).everyStep(count, style);
        ASSERT_EQ(countOf(back), count * style.width);
        for (int step = 0; step < count; ++step) {
            KeyValue value = KeyValue::Zero();
            std::copy_n(&back[step * style.width], style.width, value.data());
            const float error =
                std::min((value - samples[step]).abs().maxCoeff(), (value + samples[step]).abs().maxCoeff());
            ASSERT_LT(error, style.tolerance + 1e-6 * (1 + place.norm())) << seed << ' ' << step;
        }
    }
}

TEST(Spool, GivesBackTextsThatGrewSideBySideAndLeavesNoFile) {
    const Scratch scratch;
    {
        Dice dice(1);
        Spool spool(scratch.path("a"), 100);
        std::array<Spool::Text, 5> texts;
        std::array<std::string, 5> expected;
        for (int round = 0; round < 2000; ++round) {
            const int which = dice.integer(0, 4);
            const std::string bytes(dice.integer(0, 150), static_cast<char>(round));
            spool.append(texts[which], bytes);
            expected[which] += bytes;
            if (round % 97 != 0)
                continue;
            std::string read;
            spool.read(texts[which], [&](std::string_view piece) { read += piece; });
            ASSERT_TRUE(read == expected[which] && texts[which].size() == read.size());
        }
    }
    EXPECT_EQ(scratch.files(), QStringList());
}

} // namespace

} // namespace marey
