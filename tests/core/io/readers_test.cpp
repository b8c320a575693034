#include "tests/support/fixtures.h"
#include "tests/support/readers.h"

#include <QRegularExpression>

namespace marey {

namespace {

QByteArray mutated(QByteArray text, Dice& dice) {
    static const std::vector<QByteArray> oddities{"",   "0", "-1", "1e308", "-1e11", "99999999999", "nan", "1e-300",
                                                  "\n", "{", "}",  "[]",    "null",  "\xff",        "2",   "0.5"};
    const int at = dice.integer(1, countOf(text) - 1);
    const QRegularExpressionMatch number =
        QRegularExpression("(?<=[ \\t:,[])-?[0-9.]+").match(QString::fromLatin1(text), at);
    switch (dice.integer(0, 5)) {
    case 0:
        return text.left(at);
    case 1:
        return text.insert(at, text.mid(dice.integer(1, countOf(text) - 1), dice.integer(1, 60)));
    case 2:
        return text.replace(at, dice.integer(0, 8), dice.pick(oddities));
    default:
        return number.hasMatch() ? text.replace(number.capturedStart(), number.capturedLength(), dice.pick(oddities))
                                 : text;
    }
}

TEST(Readers, TakeOrRefuseSeededMutationsAndNeverFailOtherwise) {
    Dice dice(2026);
    for (const QByteArray& seed : readerSeeds()) {
        ASSERT_TRUE(feedReader(seed)) << int{seed[0]};
        int taken = 0;
        for (int round = 0; round < 400; ++round)
            ASSERT_NO_THROW(taken += feedReader(mutated(seed, dice)) ? 1 : 0) << int{seed[0]} << ", round " << round;
        EXPECT_TRUE(taken > 0 && taken < 400) << int{seed[0]};
    }
}

} // namespace

} // namespace marey
