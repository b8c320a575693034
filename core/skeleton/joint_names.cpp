#include "core/skeleton/joint_names.h"

#include <QHash>
#include <QRegularExpression>

namespace marey {

namespace {

/// In lower case and with spaces between: "J_Bip_L_UpperArm" is "j bip l upper arm".
QString wordsOf(const QString& name) {
    static const QRegularExpression gaps(
        R"([\W_]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})|(?<=\d)(?=\D)|(?<=\D)(?=\d))",
        QRegularExpression::UseUnicodePropertiesOption);
    return name.section(':', -1).replace(gaps, " ").simplified().toLower();
}

/// Pairs the joints that have no side yet, and whose words differ only in `mark`, which captures a left one.
void pairBy(const QRegularExpression& mark, const QStringList& words, std::vector<NameHint>& hints) {
    std::array<QHash<QString, int>, 2> sides;
    for (int joint = 0; joint < countOf(hints); ++joint)
        if (const QRegularExpressionMatch match = mark.match(words[joint]); match.hasMatch() && hints[joint].side < 0)
            sides[match.hasCaptured(1) ? 0 : 1].insert(
                QString(words[joint]).replace(match.capturedStart(), match.capturedLength(), ' '), joint);
    for (auto left = sides[0].cbegin(); left != sides[0].cend(); ++left) {
        if (const int right = sides[1].value(left.key(), -1); right >= 0) {
            hints[left.value()] = {0, right, left.key()};
            hints[right] = {1, left.value(), left.key()};
        }
    }
}

} // namespace

std::vector<NameHint> nameHintsOf(const Skeleton& skeleton) {
    static const std::array marks{QRegularExpression("(left|左)|right|右"),
                                  QRegularExpression(R"(\b(?:(l|lf|lt)|r|rt)\b)"), QRegularExpression("^(?:(l)|r)"),
                                  QRegularExpression("(?:(l)|r)(?=( end)?$)")};
    static const QRegularExpression lastNumber(R"( \d+$)");
    static const QRegularExpression noise(R"(\b(bind|bn|bone|def|jnt|joint)\b|[\d ])");
    QStringList words;
    std::vector<NameHint> hints;
    for (const Joint& joint : skeleton.joints) {
        words << wordsOf(joint.name);
        hints.push_back({-1, countOf(hints), words.back()});
    }
    // Some exporters end every name with a running number, so a second round does without.
    for (int round = 0; round < 2; ++round) {
        for (const QRegularExpression& mark : marks)
            pairBy(mark, words, hints);
        for (QString& name : words)
            name.remove(lastNumber);
    }
    for (NameHint& hint : hints)
        hint.stem.remove(noise);
    return hints;
}

bool isNameOf(BodyPart part, const QString& stem) {
    static const std::map<BodyPart, QStringList> endings{
        {BodyPart::Head, {"head"}},
        {BodyPart::Shoulder, {"upperarm", "uparm", "armupper", "humerus"}},
        {BodyPart::Hip, {"thigh", "upperleg", "upleg", "legupper", "femur"}},
        {BodyPart::Elbow, {"elbow", "forearm", "lowerarm", "lowarm", "armlower", "radius"}},
        {BodyPart::Wrist, {"hand", "wrist"}},
        {BodyPart::Knee, {"knee", "shin", "calf", "tibia", "lowerleg", "lowleg", "leglower"}},
        {BodyPart::Ankle, {"foot", "ankle"}}};
    return std::ranges::any_of(endings.at(part), [&](const QString& ending) { return stem.endsWith(ending); });
}

QString plainJointName(const QString& name) {
    return name.section(':', -1).toLower().removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
}

} // namespace marey
