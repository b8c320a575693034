#include "core/io/mocap/acclaim.h"
#include "core/io/text/take_text.h"
#include "core/skeleton/reshape.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace marey {

namespace {

/// Names that are one word, differ in more than case, and cannot be taken for a keyword or a number.
Skeleton withAcclaimNames(Skeleton skeleton, Warnings& warnings) {
    static const QRegularExpression forbidden("[\\s,()#]|^:");
    static const QRegularExpression reserved("^(begin|end|[-+.\\d]+)$", QRegularExpression::CaseInsensitiveOption);
    QStringList taken;
    QStringList changes;
    for (Joint& joint : skeleton.joints) {
        if (joint.isTip)
            continue;
        const QString word = joint.parent < 0 && joint.name.toLower() != "root"
                                 ? "root"
                                 : QString(joint.name).replace(forbidden, "_").replace(reserved, "\\1_");
        taken << uniqueName(word, taken, '_', Qt::CaseInsensitive);
        if (taken.back() != joint.name)
            changes << joint.name + " → " + taken.back();
        joint.name = taken.back();
    }
    if (!changes.isEmpty())
        warnings << Tr::tr("ASF cannot hold some joint names, which were changed: %1.").arg(changes.join(", "));
    return skeleton;
}

Take acclaimTake(const Take& take, Warnings& warnings) {
    Take dense = denseTake(take);
    if (!isBoned(*take.skeleton)) {
        const bool scales = std::ranges::any_of(
            columnsOf(*take.skeleton), [](const Column& column) { return column.channel.kind == ChannelKind::Scale; });
        if (scales)
            warnings << Tr::tr("ASF cannot hold scale channels; their effect was written as positions.");
        dense = bonedTake(scales || !isPlain(*take.skeleton) ? plainTake(dense, take.axes, take.metresPerUnit, false)
                                                             : dense);
    }
    dense.skeleton = withAcclaimNames(*dense.skeleton, warnings);
    return dense;
}

std::string channelWords(const Joint& joint, const char* letters) {
    std::string text;
    for (const Channel& channel : joint.channels) {
        text += ' ';
        text += channel.kind == ChannelKind::Length
                    ? std::string("l")
                    : std::string{letters[channel.kind == ChannelKind::Position ? 3 : 4], letters[channel.axis]};
    }
    return text;
}

void appendLimits(std::string& text, const Joint& joint) {
    if (std::ranges::none_of(joint.channels, [](const Channel& channel) { return channel.limit.has_value(); }))
        return;
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const char* lead = "\n    limits (";
    for (const Channel& channel : joint.channels) {
        const Limit limit = channel.limit.value_or(Limit{-infinity, infinity});
        text += std::exchange(lead, "\n           (");
        appendExact(text, limit.min);
        text += ' ';
        appendExact(text, limit.max);
        text += ')';
    }
}

void appendBone(std::string& text, const Joint& joint, int id) {
    const Bone bone = joint.bone.value_or(Bone{});
    text += "  begin\n    id " + std::to_string(id) + "\n    name " + joint.name.toStdString() + "\n    direction";
    appendValues(text, bone.direction);
    text += "\n    length";
    appendValue(text, bone.length);
    text += "\n    axis";
    appendValues(text, joint.axis.degrees);
    text += std::string(" ") + eulerOrderNames[static_cast<std::size_t>(joint.axis.order)];
    if (!joint.channels.empty())
        text += "\n    dof" + channelWords(joint, "xyztr");
    appendLimits(text, joint);
    text += "\n  end\n";
}

std::string asfText(const Take& take) {
    const std::vector<Joint>& joints = take.skeleton->joints;
    const Joint& root = joints.front();
    std::string text = ":version 1.10\n:name Marey\n:units\n  mass 1.0\n  length";
    appendValue(text, acclaimInch / take.metresPerUnit);
    text += "\n  angle deg\n:root\n  order" + channelWords(root, "XYZTR") + "\n  axis " +
            eulerOrderNames[static_cast<std::size_t>(root.orientation.order)] + "\n  position";
    appendValues(text, root.offset);
    text += "\n  orientation";
    appendValues(text, root.orientation.degrees);
    text += "\n:bonedata\n";
    std::string hierarchy;
    const std::vector<std::vector<int>> children = take.skeleton->children();
    for (int index = 0, id = 0; index < countOf(joints); ++index) {
        if (index > 0 && !joints[index].isTip)
            appendBone(text, joints[index], ++id);
        std::string names;
        for (const int child : children[index])
            names += joints[child].isTip ? "" : ' ' + joints[child].name.toStdString();
        if (!names.empty())
            hierarchy += "    " + joints[index].name.toStdString() + names + '\n';
    }
    return text + ":hierarchy\n  begin\n" + hierarchy + "  end\n";
}

/// Whether the ASF at `path` means the same as `text`, and reads an AMC's numbers the same way.
bool holdsSkeleton(const QString& path, const std::string& text) {
    try {
        return !path.isEmpty() &&
               asfText(parseAsf(viewOf(readTextFile(path)), path).take) == asfText(parseAsf(text, {}).take);
    } catch (const Error&) {
        return false;
    }
}

/// Where the skeleton must be written; empty if it is in place already.
QString skeletonPathFor(const QString& amcPath, const std::string& skeleton, bool force) {
    const QString found = findSkeletonBeside(amcPath);
    if (holdsSkeleton(found, skeleton))
        return {};
    const QFileInfo amc(amcPath);
    const bool sameStem = QFileInfo(found).completeBaseName().compare(amc.completeBaseName(), Qt::CaseInsensitive) == 0;
    QString path = sameStem ? found : amc.dir().filePath(amc.completeBaseName() + ".asf");
    if (QFileInfo::exists(path) && !force)
        throw SkeletonInTheWay(Tr::tr("This file holds a different skeleton, which other takes may need. Choose "
                                      "another name, or replace it with --force."),
                               path);
    return path;
}

} // namespace

void writeAsf(const Take& take, const QString& path, Warnings& warnings) {
    if (take.frameCount() > 0)
        warnings << Tr::tr("ASF holds only the skeleton; write an AMC for the motion.");
    writeFile(path, asfText(acclaimTake(take, warnings)));
}

void writeAmc(const Take& take, const QString& path, bool force, Warnings& warnings, const Progress& progress) {
    const Take dense = acclaimTake(take, warnings);
    const std::string skeleton = asfText(dense);
    const QString skeletonPath = skeletonPathFor(path, skeleton, force);
    const std::vector<Column> columns = columnsOf(*dense.skeleton);
    const RowSource rows(dense, columns);
    std::vector<std::string> lineStarts;
    for (const Joint& joint : dense.skeleton->joints)
        lineStarts.push_back('\n' + joint.name.toStdString());

    FileWriter file(path);
    std::string text(amcRateComment);
    text += ' ';
    appendExact(text, dense.rate);
    text += "\n:FULLY-SPECIFIED\n:DEGREES";
    for (int frame = 0, frames = dense.frameCount(); frame < frames; ++frame) {
        text += '\n' + std::to_string(frame + 1);
        for (int column = 0; column < countOf(columns); ++column) {
            if (column == 0 || columns[column].joint != columns[column - 1].joint)
                text += lineStarts[columns[column].joint];
            appendValue(text, rows.at(frame, column));
        }
        file.drain(text);
        progress.report(frame, frames);
    }
    file.write(text + '\n');
    if (!skeletonPath.isEmpty())
        writeFile(skeletonPath, skeleton);
    file.commit();
}

} // namespace marey
