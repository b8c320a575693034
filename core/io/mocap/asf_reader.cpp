#include "core/io/mocap/acclaim.h"
#include "core/io/text/take_text.h"
#include "core/skeleton/stature.h"

#include <algorithm>
#include <limits>
#include <set>

namespace marey {

namespace {

std::optional<Channel> asfChannel(std::string_view word) {
    if (sameWord(word, "l"))
        return Channel{ChannelKind::Length, 0};
    for (int axis = 0; axis < 3; ++axis) {
        if (sameWord(word, std::string{'t', "xyz"[axis]}))
            return Channel{ChannelKind::Position, axis};
        if (sameWord(word, std::string{'r', "xyz"[axis]}))
            return Channel{ChannelKind::Rotation, axis};
    }
    return std::nullopt;
}

class AsfReader {
public:
    AsfReader(std::string_view text, const QString& file) : scanner_(text, file, acclaimSyntax) {}

    Asf read() {
        while (scanner_.nextLine())
            readLine();
        if (!sawRoot_)
            scanner_.fail(Tr::tr("This is not an ASF skeleton: it has no “:root” section."));
        if (section_ == Section::Bones && inBone_)
            scanner_.fail(Tr::tr("The file ends inside the bone “%1”.").arg(bones_.back().name));
        Skeleton skeleton;
        place(skeleton, 0, -1);
        for (int bone = 1; bone < countOf(bones_); ++bone)
            if (!placed_.contains(bone))
                scanner_.fail(
                    Tr::tr("The “:hierarchy” does not join the bone “%1” to the root.").arg(bones_[bone].name));
        Take take{.skeleton = std::move(skeleton), .metresPerUnit = acclaimInch / lengthUnit_};
        take.axes = guessUpAxis(take);
        // Only some labs count in inches. Where that gives no believable size, the size decides.
        if (const double height = figureHeight(*take.skeleton, {}) * take.metresPerUnit;
            height > 0 && lengthUnit_ == 1 && (height < 0.6 || height > 3.5))
            take.metresPerUnit = guessMetresPerUnit(take);
        return {std::move(take), radians_};
    }

private:
    enum class Section : std::uint8_t { Other, Units, Root, Bones, Hierarchy };

    void readLine() {
        if (section_ == Section::Bones && awaitedLimits_ > 0 && limitValue(scanner_.peek()))
            return readLimits();
        const std::string_view word = scanner_.word();
        if (word.starts_with(':'))
            return enterSection(word.substr(1));
        switch (section_) {
        case Section::Units:
            return readUnit(word);
        case Section::Root:
            return readRootField(word);
        case Section::Bones:
            return readBoneField(word);
        case Section::Hierarchy:
            return readChildren(word);
        case Section::Other:
            return;
        }
    }

    void enterSection(std::string_view name) {
        const std::array<std::string_view, 5> names{"", "units", "root", "bonedata", "hierarchy"};
        const auto* found = std::ranges::find_if(names, [&](std::string_view known) { return sameWord(known, name); });
        section_ = found == names.end() ? Section::Other : static_cast<Section>(found - names.begin());
        sawRoot_ = sawRoot_ || section_ == Section::Root;
    }

    void readUnit(std::string_view word) {
        if (sameWord(word, "angle")) {
            radians_ = sameWord(scanner_.word().substr(0, 3), "rad");
        } else if (sameWord(word, "length")) {
            lengthUnit_ = scanner_.number("length");
            if (lengthUnit_ < 1e-7 || lengthUnit_ > 1e7)
                scanner_.fail(Tr::tr("The unit of length must be between 1e-7 and 1e7."));
            expectLineEnd();
        }
    }

    void readRootField(std::string_view word) {
        Joint& root = bones_.front();
        if (sameWord(word, "order"))
            readChannels(root);
        else if (sameWord(word, "axis"))
            root.orientation.order = readOrder();
        else if (sameWord(word, "position"))
            root.offset = readVector(word);
        else if (sameWord(word, "orientation"))
            root.orientation.degrees = readVector(word);
        else
            return;
        expectLineEnd();
    }

    void readBoneField(std::string_view word) {
        if (sameWord(word, "begin")) {
            if (countOf(bones_) >= limits::joints)
                scanner_.fail(tooManyJoints());
            bones_.emplace_back();
            bone_ = {};
            awaitedLimits_ = 0;
            inBone_ = true;
        } else if (!inBone_) {
            scanner_.fail(Tr::tr("Expected %1, but found %2.").arg(quotedWord("begin"), quotedWord(word)));
        } else if (sameWord(word, "end")) {
            if (bones_.back().name.isEmpty())
                scanner_.fail(Tr::tr("This bone has no name."));
            bones_.back().bone = bone_;
            inBone_ = false;
        } else if (readBoneValue(word, bones_.back())) {
            expectLineEnd();
        }
    }

    /// False for a field that does not matter here, such as a mass.
    bool readBoneValue(std::string_view word, Joint& joint) {
        if (sameWord(word, "name")) {
            const QString name = toQString(scanner_.restOfLine());
            if (!indices_.try_emplace(name.toCaseFolded(), countOf(bones_) - 1).second)
                scanner_.fail(
                    Tr::tr("Two bones are called “%1”, so the hierarchy and the motion cannot tell them apart.")
                        .arg(name));
            joint.name = name;
        } else if (sameWord(word, "direction")) {
            bone_.direction = readVector(word);
        } else if (sameWord(word, "length")) {
            bone_.length = scanner_.number("length");
        } else if (sameWord(word, "axis")) {
            joint.axis.degrees = readVector(word);
            joint.axis.order = readOrder();
        } else if (sameWord(word, "dof")) {
            readChannels(joint);
        } else if (sameWord(word, "limits")) {
            awaitedLimits_ = countOf(joint.channels);
            readLimits();
        } else {
            return false;
        }
        return true;
    }

    void expectLineEnd() {
        if (!scanner_.peek().empty())
            scanner_.fail(Tr::tr("%1 is one value too many. Decimal commas split a number in two; use points.")
                              .arg(quotedWord(scanner_.peek())));
    }

    Vec3 readVector(std::string_view field) {
        Vec3 vector;
        for (double& coordinate : vector)
            coordinate = scanner_.number(quotedWord(field));
        return vector;
    }

    EulerOrder readOrder() {
        const std::string_view word = scanner_.word();
        const auto* found = std::ranges::find_if(
            eulerOrderNames, [&](const char* name) { return sameWord(name, word.empty() ? "XYZ" : word); });
        if (found == eulerOrderNames.end())
            scanner_.fail(Tr::tr("%1 is not a rotation order such as XYZ.").arg(quotedWord(word)));
        return static_cast<EulerOrder>(found - eulerOrderNames.begin());
    }

    void readChannels(Joint& joint) {
        joint.channels.clear();
        awaitedLimits_ = 0;
        std::vector<int> applied;
        for (std::string_view word = scanner_.word(); !word.empty(); word = scanner_.word()) {
            const std::optional<Channel> channel = asfChannel(word);
            if (!channel || joint.findChannel(channel->kind, channel->axis))
                scanner_.fail(
                    Tr::tr("%1 is not one of tx, ty, tz, rx, ry, rz and l, or is listed twice.").arg(quotedWord(word)));
            joint.channels.push_back(*channel);
            if (channel->kind == ChannelKind::Rotation)
                applied.push_back(channel->axis);
        }
        joint.order = orderApplying(applied);
    }

    static std::optional<double> limitValue(std::string_view word) {
        constexpr double infinity = std::numeric_limits<double>::infinity();
        if (sameWord(word, "inf") || sameWord(word, "+inf"))
            return infinity;
        return sameWord(word, "-inf") ? -infinity : parseNumber(word);
    }

    void readLimits() {
        std::vector<Channel>& channels = bones_.back().channels;
        for (; awaitedLimits_ > 0 && !scanner_.peek().empty(); --awaitedLimits_) {
            const std::optional<double> min = limitValue(scanner_.word());
            const std::optional<double> max = limitValue(scanner_.word());
            if (!min || !max)
                scanner_.fail(Tr::tr("A limit needs two numbers, or “-inf” and “inf”."));
            channels[channels.size() - awaitedLimits_].limit = Limit{*min, *max};
        }
    }

    /// The bone named by `first` and as many further words as it takes, since names may hold spaces.
    int readBoneName(std::string_view first) {
        const std::optional<int> bone = scanner_.longestName(first, indices_);
        if (!bone)
            scanner_.fail(
                Tr::tr("The hierarchy names the bone %1, which “:bonedata” does not have.").arg(quotedWord(first)));
        return *bone;
    }

    void readChildren(std::string_view word) {
        if ((sameWord(word, "begin") || sameWord(word, "end")) && scanner_.peek().empty())
            return;
        const int parent = readBoneName(word);
        for (word = scanner_.word(); !word.empty(); word = scanner_.word())
            children_[parent].push_back(readBoneName(word));
    }

    void toDegreesIfRadians(Joint& joint) const {
        const double factor = radians_ ? toDegrees(1) : 1;
        joint.axis.degrees *= factor;
        joint.orientation.degrees *= factor;
        for (Channel& channel : joint.channels)
            if (channel.limit && channel.kind == ChannelKind::Rotation)
                channel.limit = Limit{channel.limit->min * factor, channel.limit->max * factor};
    }

    void place(Skeleton& skeleton, int bone, int parent) {
        checkSkeletonSize(scanner_, skeleton, parent);
        if (!placed_.insert(bone).second)
            scanner_.fail(Tr::tr("The “:hierarchy” gives the bone “%1” more than one parent.").arg(bones_[bone].name));
        const auto endOf = [&](int joint) -> Vec3 {
            const Bone placed = skeleton.joints[joint].bone.value_or(Bone{});
            return placed.direction * placed.length;
        };
        Joint joint = bones_[bone];
        toDegreesIfRadians(joint);
        joint.parent = parent;
        if (parent >= 0)
            joint.offset = endOf(parent);
        const int index = skeleton.size();
        skeleton.joints.push_back(joint);
        for (const int child : children_[bone])
            place(skeleton, child, index);
        if (children_[bone].empty() && parent >= 0) {
            QString name = joint.name + "_end";
            while (indices_.contains(name.toCaseFolded()))
                name += "_end";
            skeleton.joints.push_back({.name = name, .parent = index, .offset = endOf(index), .isTip = true});
        }
    }

    Scanner scanner_;
    Section section_ = Section::Other;
    bool sawRoot_ = false;
    bool inBone_ = false;
    bool radians_ = false;
    double lengthUnit_ = 1;
    int awaitedLimits_ = 0;
    Bone bone_;
    /// In the file's order, after the root.
    std::vector<Joint> bones_{{.name = "root", .bone = Bone{}}};
    Scanner::Names indices_{{"root", 0}};
    std::map<int, std::vector<int>> children_;
    std::set<int> placed_;
};

} // namespace

Asf parseAsf(std::string_view text, const QString& file) {
    return AsfReader(text, file).read();
}

} // namespace marey
