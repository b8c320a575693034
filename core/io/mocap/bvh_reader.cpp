#include "core/base/unique_names.h"
#include "core/io/mocap/bvh.h"
#include "core/io/text/take_text.h"
#include "core/keys/key_edits.h"
#include "core/skeleton/anatomy.h"
#include "core/skeleton/stature.h"

#include <algorithm>

namespace marey {

namespace {

/// The rate that a frame time stands for: a customary one, if it rounds or truncates to the digits given.
double rateOfFrameTime(double seconds, std::string_view digits) {
    const std::size_t point = digits.find('.');
    const bool plain = point != std::string_view::npos && digits.find_first_of("eE") == std::string_view::npos;
    // Trailing zeros are often padding on a value that was rounded earlier.
    const double places = plain ? std::max(static_cast<double>(digits.find_last_not_of('0') - point), 3.0) : 6;
    const double tolerance = std::max(std::pow(10.0, -places), seconds * 1e-6);
    const double whole = std::round(1 / seconds);
    if (std::abs(whole * seconds - 1) < 1e-6)
        return whole;
    for (const double rate : {24.0, 30.0, 60.0, 120.0, 240.0, whole, whole / 1.001})
        if (rate > 0 && std::abs(1 / rate - seconds) < std::min(tolerance, seconds * 0.045))
            return rate;
    return 1 / seconds;
}

std::optional<Channel> bvhChannel(std::string_view word) {
    const auto axis = word.empty() ? std::string_view::npos : std::string_view("XYZxyz").find(word.front());
    if (axis == std::string_view::npos)
        return std::nullopt;
    for (const ChannelKind kind : {ChannelKind::Position, ChannelKind::Rotation, ChannelKind::Scale})
        if (sameWord(word.substr(1), trackKeyOf(kind)))
            return Channel{kind, static_cast<int>(axis % 3)};
    return std::nullopt;
}

class BvhReader {
public:
    BvhReader(std::string_view text, const QString& file, Warnings& warnings)
        : scanner_(text, file, {.punctuation = "{}:"}), textSize_(text.size()), warnings_(warnings) {}

    Take read() {
        readHierarchy();
        Take take;
        expect("Frames");
        const double statedFrames = scanner_.toNumber(wordAfterColon());
        expect("Frame");
        expect("Time");
        const std::string_view frameTime = wordAfterColon();
        const double seconds = scanner_.toNumber(frameTime);
        // A lone pose has no rate to state.
        take.rate = seconds == 0 && statedFrames <= 1 ? 24 : rateOfFrameTime(seconds, frameTime);
        if (!(take.rate >= limits::minRate && take.rate <= limits::maxRate))
            scanner_.fail(Tr::tr("The frame time %1 is not between %2 and %3 seconds.")
                              .arg(quotedWord(frameTime))
                              .arg(1 / limits::maxRate)
                              .arg(1 / limits::minRate));

        take.tracks = readRows(statedFrames).finish(take.rate);
        keepOffsetsOfStillChildren(take.tracks);
        take.skeleton = std::move(skeleton_);
        take.axes = guessUpAxis(take);
        take.metresPerUnit = guessMetresPerUnit(take);
        return take;
    }

private:
    [[noreturn]] void unexpected(std::string_view found, const QString& wanted) const {
        scanner_.fail(found.empty() ? Tr::tr("The file ends where %1 should follow.").arg(wanted)
                                    : Tr::tr("Expected %1, but found %2.").arg(wanted, quotedWord(found)));
    }

    /// The next word of the header, past any comment lines.
    std::string_view keyword() {
        std::string_view word = scanner_.wordAcrossLines();
        for (; word.starts_with('#') || word.starts_with("//"); word = scanner_.wordAcrossLines())
            scanner_.restOfLine();
        return word;
    }

    void expect(std::string_view wanted) {
        if (const std::string_view found = keyword(); !sameWord(found, wanted))
            unexpected(found, quotedWord(wanted));
    }

    std::string_view wordAfterColon() {
        std::string_view word = scanner_.wordAcrossLines();
        if (word == ":")
            word = scanner_.wordAcrossLines();
        if (word.empty())
            unexpected(word, Tr::tr("a number"));
        return word;
    }

    void readHierarchy() {
        expect("HIERARCHY");
        expect("ROOT");
        std::string_view word;
        do {
            readJoint(-1, false);
            word = keyword();
        } while (sameWord(word, "ROOT"));
        if (!sameWord(word, "MOTION"))
            unexpected(word, quotedWord("MOTION"));
    }

    QString uniqueJointName(const QString& wanted, bool warn) {
        QString name = names_.claim(wanted);
        if (name != wanted && warn)
            warnings_ << scanner_.warning(Tr::tr("A second joint is called “%1”; it is now “%2”.").arg(wanted, name));
        return name;
    }

    void readJoint(int parent, bool isTip) {
        checkSkeletonSize(scanner_, skeleton_, parent);
        const QString written = toQString(scanner_.restOfLine('{'));
        const QString wanted = isTip               ? skeleton_.joints[parent].name + "_end"
                               : written.isEmpty() ? QString("joint")
                                                   : written;
        const int index = skeleton_.size();
        skeleton_.joints.push_back({.name = uniqueJointName(wanted, !isTip),
                                    .parent = parent,
                                    .positionReplacesOffset = true,
                                    .isTip = isTip});
        expect("{");
        for (std::string_view word = keyword(); word != "}"; word = keyword()) {
            if (sameWord(word, "OFFSET")) {
                for (double& coordinate : skeleton_.joints[index].offset)
                    coordinate = scanner_.number("OFFSET");
            } else if (!isTip && sameWord(word, "CHANNELS")) {
                readChannels(index);
            } else if (!isTip && (sameWord(word, "JOINT") || sameWord(word, "End") || sameWord(word, "EndSite"))) {
                readJoint(index, !sameWord(word, "JOINT"));
            } else {
                unexpected(word, isTip ? Tr::tr("OFFSET or “}”") : Tr::tr("OFFSET, CHANNELS, JOINT, End Site or “}”"));
            }
        }
    }

    void readChannels(int index) {
        Joint& joint = skeleton_.joints[index];
        const double count = scanner_.number("CHANNELS");
        std::vector<int> applied;
        for (int listed = 0; listed < count; ++listed) {
            const std::string_view word = scanner_.wordAcrossLines();
            const std::optional<Channel> channel = bvhChannel(word);
            if (!channel)
                unexpected(word, Tr::tr("a channel such as Xposition or Zrotation"));
            if (joint.findChannel(channel->kind, channel->axis))
                scanner_.fail(Tr::tr("“%1” lists the channel %2 twice.").arg(joint.name, quotedWord(word)));
            joint.channels.push_back(*channel);
            columns_.push_back({index, *channel});
            if (channel->kind == ChannelKind::Rotation)
                applied.insert(applied.begin(), channel->axis);
        }
        joint.order = orderApplying(applied);
    }

    /// Reads one row; false if it is the last and was cut short.
    bool readRow(std::vector<double>& row) {
        row.clear();
        const int width = countOf(columns_);
        const int found = scanner_.appendNumbers(row);
        if (found == width)
            return true;
        if (found > width || !scanner_.onLastLine())
            scanner_.fail(Tr::tr("The row has %1 values, but the skeleton has %2 channels.").arg(found).arg(width));

        return false;
    }

    RowCollector readRows(double statedFrames) {
        // A number and its space seldom take under six bytes; the header's count is not to be trusted.
        RowCollector rows(skeleton_, columns_, textSize_ / 6 / std::max<std::size_t>(columns_.size(), 1));
        std::vector<double> row;
        int frames = 0;
        while (scanner_.nextLine()) {
            if (scanner_.peek().starts_with('#'))
                continue;
            if (!readRow(row)) {
                warnings_ << scanner_.warning(Tr::tr("The last row is cut short and was left out."));
                break;
            }
            checkTakeSize(scanner_, row.size(), ++frames);
            rows.add(row);
        }
        if (frames != statedFrames && !columns_.empty())
            warnings_ << scanner_.warning(
                Tr::tr("The header says %1 frames, but the file has %2 whole rows, which were all read.")
                    .arg(statedFrames, 0, 'g', 15)
                    .arg(frames));
        return rows;
    }

    /// Some exporters give children position channels that are always zero, and mean the OFFSET.
    void keepOffsetsOfStillChildren(const TrackSet& tracks) {
        for (int index = 0; index < skeleton_.size(); ++index) {
            Joint& joint = skeleton_.joints[index];
            const Track* track = findTrack(tracks, {index, keys::position});
            if (joint.parent >= 0 && track && isAlwaysZero(*track))
                joint.positionReplacesOffset = false;
        }
    }

    Scanner scanner_;
    std::size_t textSize_;
    Warnings& warnings_;
    Skeleton skeleton_;
    std::vector<Column> columns_;
    UniqueNames names_;
};

} // namespace

bool isAlwaysZero(const Track& positions) {
    return std::ranges::all_of(*positions.values, [](double value) { return value == 0; });
}

Take parseBvh(std::string_view text, const QString& file, Warnings& warnings) {
    return BvhReader(text, file, warnings).read();
}

Take withRootOffsetAdded(Take take) {
    for (auto& [id, track] : take.tracks) {
        const Joint& joint = take.skeleton->joints[id.node];
        if (joint.parent >= 0 || id.key != keys::position)
            continue;
        track = offsetKeys(track, ChosenKeys::run(0, track.size()), masked(joint.offset, track.free));
    }
    return take;
}

bool seemsToLackRootOffset(const Take& take) {
    const Vec3 up = upOf(take);
    const double lift = up.dot(take.skeleton->joints.front().offset);
    const double height = figureHeight(*take.skeleton, take.tracks);
    const auto heightOf = [&](const Affine& joint) { return up.dot(joint.translation()); };
    const double lowest = heightOf(std::ranges::min(take.sampler().worldAt(take.duration() / 2), {}, heightOf));
    return lift > 0.25 * height && std::abs(lowest + lift) < 0.1 * height;
}

QString rootOffsetAdvice() {
    return Tr::tr(
        "The figure is as far under the floor as its root's OFFSET is high. If the file means the two to be added, "
        "give --input-root-offset, or tick it in the import dialog.");
}

} // namespace marey
