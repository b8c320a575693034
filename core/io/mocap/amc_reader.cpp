#include "core/io/mocap/acclaim.h"
#include "core/io/text/take_text.h"
#include "core/skeleton/stature.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace marey {

namespace {

/// The rate that our own comment notes, or the 120 Hz of most AMC files.
double notedRate(std::string_view text) {
    const std::size_t comment = text.substr(0, 4096).find(amcRateComment);
    if (comment == std::string_view::npos)
        return 120;
    const std::optional<double> rate =
        parseNumber(Scanner(text.substr(comment + amcRateComment.size()), {}, {}).wordAcrossLines());
    return rate && *rate >= limits::minRate && *rate <= limits::maxRate ? *rate : 120;
}

/// Gives every moving bone three rotations, applied in XYZ order, and returns the columns as such a file
/// lists them: a bone's own, then the missing ones.
std::vector<Column> forceThreeRotations(Skeleton& skeleton) {
    Skeleton listed = skeleton;
    for (int index = 1; index < skeleton.size(); ++index) {
        Joint& joint = skeleton.joints[index];
        if (joint.channels.empty())
            continue;
        for (const Channel& channel : channelTriple(ChannelKind::Rotation))
            if (!joint.findChannel(channel.kind, channel.axis))
                listed.joints[index].channels.push_back(channel);
        joint.channels = listed.joints[index].channels;
        std::ranges::sort(joint.channels, {},
                          [](const Channel& channel) { return std::pair(channel.kind, channel.axis); });
        joint.order = EulerOrder::XYZ;
    }
    return columnsOf(listed);
}

class AmcReader {
public:
    AmcReader(std::string_view text, const QString& file, const Asf& asf, Warnings& warnings)
        : scanner_(text, file, acclaimSyntax), warnings_(warnings), take_(asf.take), skeleton_(*asf.take.skeleton),
          radians_(asf.radians) {
        if (text.empty())
            scanner_.fail(Tr::tr("The file is empty."));
        take_.rate = notedRate(text);
    }

    Take read() {
        bool more = readHeader();
        prepareColumns();
        for (; more; more = scanner_.nextLine()) {
            const std::string_view word = scanner_.word();
            if (scanner_.peek().empty() && word.find_first_not_of("0123456789") == std::string_view::npos)
                beginFrame();
            else
                readBone(word);
        }
        endLastFrame();
        for (std::size_t index = 0; radians_ && index < rows_.size(); ++index)
            if (columns_[index % columns_.size()].channel.kind == ChannelKind::Rotation)
                rows_[index] = toDegrees(rows_[index]);
        RowCollector collector(skeleton_, columns_, frames_);
        for (std::size_t first = 0; first < rows_.size(); first += columns_.size())
            collector.add(std::span(rows_).subspan(first, columns_.size()));
        take_.tracks = collector.finish(take_.rate);
        take_.skeleton = std::move(skeleton_);
        take_.axes = guessUpAxis(take_);
        return take_;
    }

private:
    /// Stops on the first line of motion; false if there is none.
    bool readHeader() {
        columns_ = columnsOf(skeleton_);
        while (scanner_.nextLine()) {
            const std::string_view word = scanner_.peek();
            if (!word.starts_with(':'))
                return true;
            if (sameWord(word, ":DEGREES") || sameWord(word, ":RADIANS"))
                radians_ = sameWord(word, ":RADIANS");
            else if (sameWord(word, ":FORCE-ALL-JOINTS-BE-3DOF"))
                columns_ = forceThreeRotations(skeleton_);
            else if (sameWord(word, ":SAMPLES-PER-SECOND") && !scanner_.word().empty())
                take_.rate = std::clamp(scanner_.number(quotedWord(word)), limits::minRate, limits::maxRate);
        }
        return false;
    }

    void prepareColumns() {
        int column = 0;
        for (int index = 0; index < skeleton_.size(); ++index) {
            if (!skeleton_.joints[index].isTip)
                names_[skeleton_.joints[index].name.toCaseFolded()] = index;
            firstColumn_.push_back(column);
            column += countOf(skeleton_.joints[index].channels);
        }
        lastFrameOf_.resize(firstColumn_.size());
    }

    /// A moving bone that the frame just read has no line for, although it has one elsewhere or the frame is the first.
    const Joint* missingBone() const {
        for (int index = 0; index < skeleton_.size(); ++index)
            if (!skeleton_.joints[index].channels.empty() && lastFrameOf_[index] != frames_ &&
                (frames_ == 1 || lastFrameOf_[index] > 0))
                return &skeleton_.joints[index];
        return nullptr;
    }

    void checkFrameIsWhole() {
        const Joint* missing = frames_ > 0 ? missingBone() : nullptr;
        if (missing && frames_ > 1)
            scanner_.fail(Tr::tr("The frame before this line has no values for the bone “%1”.").arg(missing->name));
        if (missing)
            warnings_ << scanner_.warning(
                Tr::tr("The motion has no values for the bone “%1”, which stays at rest. Is this the right ASF?")
                    .arg(missing->name));
    }

    void beginFrame() {
        checkFrameIsWhole();
        checkTakeSize(scanner_, columns_.size(), ++frames_);
        for (const auto& [joint, channel] : columns_)
            rows_.push_back(skeleton_.joints[joint].restValue(channel.kind)[channel.axis]);
    }

    void endLastFrame() {
        if (!cutShort_ && (frames_ <= 1 || !missingBone()))
            return checkFrameIsWhole();
        rows_.resize(rows_.size() - columns_.size());
        warnings_ << scanner_.warning(Tr::tr("The last frame is cut short and was left out."));
    }

    void readBone(std::string_view word) {
        if (frames_ == 0)
            scanner_.fail(Tr::tr("Expected %1, but found %2.").arg(Tr::tr("a frame number"), quotedWord(word)));
        const std::optional<int> index = scanner_.longestName(word, names_);
        values_.clear();
        const int found = index ? scanner_.appendNumbers(values_) : 0;
        const int wanted = index ? countOf(skeleton_.joints[*index].channels) : 1;
        cutShort_ = found < wanted && frames_ > 1 && scanner_.peek().empty() && scanner_.onLastLine();
        if (cutShort_)
            return;
        if (!index)
            scanner_.fail(Tr::tr("The skeleton has no bone %1. Is this the right ASF?").arg(quotedWord(word)));
        const QString& name = skeleton_.joints[*index].name;
        if (found != wanted)
            scanner_.fail(Tr::tr("The bone “%1” has %2 values here, but %3 in the skeleton. Check for the wrong ASF, "
                                 "or for decimal commas.")
                              .arg(name)
                              .arg(found)
                              .arg(wanted));
        if (std::exchange(lastFrameOf_[*index], frames_) == frames_)
            scanner_.fail(Tr::tr("The bone “%1” stands twice in one frame.").arg(name));
        std::ranges::copy(values_, rows_.end() - countOf(columns_) + firstColumn_[*index]);
    }

    Scanner scanner_;
    Warnings& warnings_;
    Take take_;
    Skeleton skeleton_;
    bool radians_;
    bool cutShort_ = false;
    int frames_ = 0;
    Scanner::Names names_;
    std::vector<Column> columns_;
    std::vector<int> firstColumn_;
    /// For each bone, the last frame, counted from 1, that had a line for it.
    std::vector<int> lastFrameOf_;
    std::vector<double> rows_;
    std::vector<double> values_;
};

/// How well a skeleton's stem fits a take's: 0 is not at all.
qsizetype stemAffinity(const QString& take, const QString& skeleton) {
    if (take.compare(skeleton, Qt::CaseInsensitive) == 0)
        return 10'000;
    static const QRegularExpression words("\\d+|[^\\W\\d_]+", QRegularExpression::UseUnicodePropertiesOption);
    const auto split = [](const QString& stem) {
        QStringList parts;
        for (const QRegularExpressionMatch& match : words.globalMatch(stem))
            parts << (match.captured().front().isDigit() ? QString::number(match.captured().toLongLong())
                                                         : match.captured().toCaseFolded());
        return parts;
    };
    const QStringList takeWords = split(take);
    const QStringList skeletonWords = split(skeleton);
    const auto shared = std::ranges::mismatch(takeWords, skeletonWords).in1 - takeWords.begin();
    // A stem that is wholly a prefix, as "HDM_tr" is, beats one that only begins alike, such as another take's.
    return shared == 0 ? 0 : shared + (shared == skeletonWords.size() ? 1000 : 0);
}

} // namespace

Take parseAmc(std::string_view text, const QString& file, const Asf& asf, Warnings& warnings) {
    return AmcReader(text, file, asf, warnings).read();
}

QString findSkeletonBeside(const QString& amcPath) {
    const QFileInfo amc(amcPath);
    std::map<qsizetype, QStringList> byAffinity;
    for (const QFileInfo& candidate : amc.dir().entryInfoList({"*.asf"}, QDir::Files))
        byAffinity[stemAffinity(amc.completeBaseName(), candidate.completeBaseName())] << candidate.filePath();
    return !byAffinity.empty() && byAffinity.rbegin()->second.size() == 1 ? byAffinity.rbegin()->second.front()
                                                                          : QString();
}

} // namespace marey
