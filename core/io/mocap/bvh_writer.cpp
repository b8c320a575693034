#include "core/io/mocap/bvh.h"
#include "core/io/text/take_text.h"
#include "core/skeleton/reshape.h"

#include <algorithm>

namespace marey {

namespace {

/// Makes each position track read back as it plays, although BVH gives all-zero channels a meaning of their own.
Take withBvhPositions(Take dense) {
    Skeleton skeleton = *dense.skeleton;
    for (auto& [id, track] : dense.tracks) {
        Joint& joint = skeleton.joints[id.node];
        if (id.key != keys::position || joint.positionReplacesOffset != isAlwaysZero(track) || joint.parent < 0)
            continue;
        if (joint.positionReplacesOffset) {
            joint.offset = masked(joint.offset, ~track.free);
            continue;
        }
        std::vector<double> values = *track.values;
        for (int index = 0; index < countOf(values); ++index)
            values[index] += joint.offset[index % 3];
        track.values = std::move(values);
    }
    dense.skeleton = std::move(skeleton);
    return dense;
}

class BvhHierarchy {
public:
    explicit BvhHierarchy(const Skeleton& skeleton) : skeleton_(skeleton), children_(skeleton.children()) {
        for (int index = 0; index < skeleton.size(); ++index)
            if (skeleton.joints[index].parent < 0)
                addJoint(index, {});
    }

    const std::string& text() const { return text_; }

    const std::vector<Column>& columns() const { return columns_; }

private:
    void addJoint(int index, const std::string& indent) {
        const Joint& joint = skeleton_.joints[index];
        const std::string name =
            QString(joint.name).replace('{', '(').replace('\n', ' ').replace('\r', ' ').toStdString();
        text_ += indent + (joint.isTip ? "End Site" : (joint.parent < 0 ? "ROOT " : "JOINT ") + name) + '\n';
        text_ += indent + "{\n" + indent + "\tOFFSET";
        appendValues(text_, joint.offset);
        if (!joint.isTip)
            text_ += '\n' + indent + "\tCHANNELS " + std::to_string(joint.channels.size());
        for (const Channel& channel : joint.channels) {
            text_ += std::string{' ', "XYZ"[channel.axis]} + trackKeyOf(channel.kind);
            columns_.push_back({index, channel});
        }
        text_ += '\n';
        for (const int child : children_[index])
            addJoint(child, indent + '\t');
        text_ += indent + "}\n";
    }

    const Skeleton& skeleton_;
    std::vector<std::vector<int>> children_;
    std::string text_ = "HIERARCHY\n";
    std::vector<Column> columns_;
};

bool hasLimits(const Skeleton& skeleton) {
    return std::ranges::any_of(columnsOf(skeleton),
                               [](const Column& column) { return column.channel.limit.has_value(); });
}

/// Needs a dense take.
Take onPlainJoints(const Take& take) {
    return isPlain(*take.skeleton) ? take : plainTake(withUprightJoints(take), take.axes, take.metresPerUnit, true);
}

} // namespace

void writeBvh(const Take& take, const QString& path, Warnings& warnings, const Progress& progress) {
    if (hasLimits(*take.skeleton))
        warnings << Tr::tr("BVH cannot hold joint limits; they were left out.");
    Take dense = denseTake(take);
    dense = withBvhPositions(onPlainJoints(dense));
    const BvhHierarchy hierarchy(*dense.skeleton);
    const RowSource rows(dense, hierarchy.columns());
    const int frames = dense.frameCount();

    FileWriter file(path);
    std::string text = hierarchy.text() + "MOTION\nFrames: " + std::to_string(frames) + "\nFrame Time: ";
    appendExact(text, 1 / dense.rate);
    for (int frame = 0; frame < frames; ++frame) {
        const std::size_t rowStart = text.size();
        for (int column = 0; column < countOf(hierarchy.columns()); ++column)
            appendValue(text, rows.at(frame, column));
        text[rowStart] = '\n';
        file.drain(text);
        progress.report(frame, frames);
    }
    file.write(text + '\n');
    file.commit();
}

Take withRestFrame(const Take& take) {
    const Take dense = denseTake(take, take.rate, std::max(take.frameCount(), 1));
    Take longer = onPlainJoints(dense);
    longer = denseTake(longer, take.rate, take.frameCount() + 1, -1 / take.rate);
    for (auto& [id, track] : longer.tracks) {
        if (id.key != keys::rotation)
            continue;
        std::vector<double> angles = *track.values;
        std::fill_n(angles.begin(), track.width, 0);
        track.values = std::move(angles);
    }
    return longer;
}

} // namespace marey
