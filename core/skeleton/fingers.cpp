#include "core/skeleton/fingers.h"

#include <QRegularExpression>

namespace marey {

namespace {

/// Each run of joints from an end up to where the hand branches, without tips and bones of the palm.
std::vector<std::vector<int>> digitsBelow(const JointTree& tree, int wrist) {
    std::vector<std::vector<int>> digits;
    for (int end = wrist + 1; end < tree.skeleton.size(); ++end) {
        if (!tree.children[end].empty() || !isBelow(tree.skeleton, end, wrist))
            continue;
        std::vector<int> digit;
        for (int joint = end; joint != wrist && tree.children[joint].size() <= 1; joint = tree.parentOf(joint))
            if (!tree.skeleton.joints[joint].isTip && !isNameOf(BodyPart::Wrist, tree.names[joint].stem))
                digit.insert(digit.begin(), joint);
        if (!digit.empty())
            digits.push_back(std::move(digit));
    }
    return digits;
}

/// A finger that begins near the wrist begins with its bone in the palm.
std::span<const int> fromKnuckle(const JointTree& tree, int wrist, std::span<const int> digit) {
    return digit.subspan(digit.size() > 1 && tree.distance(wrist, digit[0]) < tree.distance(digit[0], digit[1]) ? 1
                                                                                                                : 0);
}

std::optional<int> fingerNamed(const JointTree& tree, std::span<const int> digit) {
    static const std::array words{QRegularExpression("thumb"), QRegularExpression("index"), QRegularExpression("mid"),
                                  QRegularExpression("(?<!finge)ring"), QRegularExpression("pinky|pinkie|little")};
    for (int finger = 0; finger < countOf(words); ++finger)
        if (tree.names[digit.back()].stem.contains(words[finger]))
            return finger;
    return std::nullopt;
}

/// The thumb is the shortest way from the wrist, and the rest follow from it. A lone finger is the index.
std::map<int, std::vector<int>> fingersByPlace(const JointTree& tree, int wrist, std::vector<std::vector<int>> digits) {
    std::erase_if(digits, [&](const std::vector<int>& digit) {
        return digit.size() < 2 || (digits.size() < 3 && fromKnuckle(tree, wrist, digit).size() < 2);
    });
    if (digits.size() < 2)
        return digits.empty() ? std::map<int, std::vector<int>>()
                              : std::map<int, std::vector<int>>{{1, digits.front()}};
    const auto knuckle = [&](const std::vector<int>& digit) { return fromKnuckle(tree, wrist, digit).front(); };
    std::ranges::sort(digits, {}, [&](const std::vector<int>& digit) {
        return tree.distance(wrist, digit.front()) + tree.distance(wrist, digit.back()) +
               tree.distance(wrist, knuckle(digit));
    });
    std::ranges::sort(std::span(digits).subspan(1), {},
                      [&](const std::vector<int>& digit) { return tree.distance(knuckle(digit), digits.front()[1]); });
    std::map<int, std::vector<int>> fingers;
    for (int finger = 0; finger < std::min(countOf(digits), 5); ++finger)
        fingers[finger] = digits[finger];
    return fingers;
}

} // namespace

bool isHandLoose(const JointTree& tree, int wrist) {
    const auto isBeside = [&](int joint) {
        return !tree.children[joint].empty() && tree.distance(joint, wrist) < 0.25 * tree.lengthOf(wrist);
    };
    return tree.parentOf(wrist) >= 0 && std::ranges::count_if(tree.children[tree.parentOf(wrist)], isBeside) >= 3;
}

Fingers findFingers(const JointTree& tree, int wrist) {
    const std::vector<std::vector<int>> digits =
        digitsBelow(tree, isHandLoose(tree, wrist) ? tree.parentOf(wrist) : wrist);
    std::map<int, std::vector<int>> found;
    for (const std::vector<int>& digit : digits)
        if (const std::optional<int> finger = fingerNamed(tree, digit))
            found.try_emplace(*finger, digit);
    Fingers fingers;
    for (const auto& [finger, digit] : found.empty() ? fingersByPlace(tree, wrist, digits) : found) {
        const std::span<const int> joints = finger == 0 ? digit : fromKnuckle(tree, wrist, digit);
        fingers[finger].assign(joints.begin(), joints.begin() + std::min(countOf(joints), 3));
    }
    return fingers;
}

} // namespace marey
